// LLVM installs none of the AMDGPU target's operand tables, so the printed form
// is the only stable view of what its disassembler decoded.

#include "Assembly.h"

#include "Floats.h"
#include "Message.h"

#include "llvm-c/Disassembler.h"
#include "llvm-c/Target.h"
#include "llvm/Support/CrashRecoveryContext.h"

#include <mutex>

using llvm::StringRef;

namespace conv::sim {

namespace {
struct NamedRegister {
  llvm::StringLiteral name;
  RegisterRange registers;
};
} // namespace

static constexpr NamedRegister namedRegisters[] = {
    {"vcc", vccRange},
    {"exec", execRange},
    {"m0", {m0Register, 1}},
    {"ttmp7", {ttmp7Register, 1}},
    {"ttmp8", {ttmp8Register, 1}},
    {"ttmp9", {ttmp9Register, 1}},
    {"flat_scratch", {flatScratchRegister, 2}},
    {"xnack_mask", {xnackMaskRegister, 2}}};

std::string getRegisterName(unsigned index) {
  for (auto [name, registers] : namedRegisters)
    if (registers.overlaps({uint16_t(index), 1}))
      return name.str();
  if (index >= firstAgpr)
    return formatMessage("a%u", index - firstAgpr);
  return index >= firstVgpr ? formatMessage("v%u", index - firstVgpr)
                            : formatMessage("s%u", index);
}

uint64_t Operand::getBits(Type type) const {
  if (kind == Kind::Literal && type == Type::F64)
    return uint64_t(integer) >> 32 ? integer : uint64_t(integer) << 32;
  if (kind == Kind::Literal && type == Type::I64)
    return int32_t(integer);
  if (kind != Kind::Float)
    return integer;
  if (is64Bit(type))
    return std::bit_cast<uint64_t>(real);
  if (type == Type::F16 || type == Type::RawF16 || type == Type::PairF16)
    return toHalf(real);
  return asBits(real) >> (type == Type::PairBF16 ? 16 : 0);
}

static std::optional<RegisterRange> parseRegisters(StringRef text) {
  for (auto [name, registers] : namedRegisters) {
    if (!text.consume_front(name))
      continue;
    if (text.empty())
      return registers;
    return RegisterRange{uint16_t(registers.first + (text == "_hi")), 1};
  }
  unsigned base = 0, size = 256;
  if (text.consume_front("v"))
    base = firstVgpr;
  else if (text.consume_front("a"))
    base = firstAgpr;
  else if (text.consume_front("s"))
    size = vccRegister;
  else
    return std::nullopt;
  Halves halves = text.consume_back(".l")   ? Halves::Low
                  : text.consume_back(".h") ? Halves::High
                                            : Halves::Both;
  auto [firstText, lastText] = text.trim("[]").split(':');
  unsigned first, last;
  if (firstText.getAsInteger(10, first) ||
      (lastText.empty() ? firstText : lastText).getAsInteger(10, last) ||
      last < first || last >= size)
    return std::nullopt;
  return RegisterRange{uint16_t(base + first), uint16_t(last - first + 1),
                       halves};
}

static bool unwrap(StringRef &text, StringRef open, StringRef close) {
  return text.consume_front(open) && text.consume_back(close);
}

static std::optional<Operand> parseOperand(StringRef text) {
  Operand operand;
  if (text == "off")
    return operand;
  bool isNumber = text.find_first_of("0123456789") == 1;
  operand.negate =
      unwrap(text, "neg(", ")") || (!isNumber && text.consume_front("-"));
  operand.absolute = unwrap(text, "|", "|");
  operand.signExtend = unwrap(text, "sext(", ")");
  unwrap(text, "lit(", ")");

  uint64_t literal;
  operand.kind = Operand::Kind::Integer;
  if (std::optional<RegisterRange> registers = parseRegisters(text)) {
    operand.kind = Operand::Kind::Register;
    operand.registers = *registers;
  } else if (text == "null") {
    operand.kind = Operand::Kind::Null;
  } else if (text == "src_shared_base") {
    operand.integer = sharedAperture;
  } else if (text == "src_private_base") {
    operand.integer = privateAperture;
  } else if (text.starts_with("0x") && !text.getAsInteger(0, literal)) {
    operand.kind = Operand::Kind::Literal;
    operand.integer = literal;
  } else if (text.contains('.') && !text.getAsDouble(operand.real)) {
    operand.kind = Operand::Kind::Float;
  } else if (text.getAsInteger(0, operand.integer)) {
    return std::nullopt;
  }
  return operand;
}

/// Takes what precedes the first space or comma outside any bracket.
static StringRef takeToken(StringRef &text) {
  size_t size = 0;
  for (int depth = 0; size < text.size(); ++size) {
    char next = text[size];
    depth += (next == '(' || next == '[') - (next == ')' || next == ']');
    if (depth == 0 && (next == ' ' || next == ','))
      break;
  }
  StringRef token = text.take_front(size);
  text = text.drop_front(size).ltrim(" ,");
  return token;
}

Assembly::Assembly(StringRef text, uint32_t firstWord)
    : name(takeToken(text)), immediate(firstWord) {
  auto [stem, suffix] = name.rsplit('_');
  if (llvm::is_contained({"e32", "e64", "sdwa", "dpp"}, suffix)) {
    name = stem;
    name.consume_back("_e64");
    encoding = suffix;
  }
  while (!text.empty()) {
    StringRef token = takeToken(text);
    if (std::optional<Operand> operand = parseOperand(token))
      operands.push_back(*operand);
    else
      modifiers.push_back(token);
  }
}

std::optional<StringRef> Assembly::find(StringRef modifier) const {
  for (StringRef token : modifiers)
    if (auto [key, value] = token.split(':'); key == modifier)
      return value;
  return std::nullopt;
}

int64_t Assembly::getInteger(StringRef modifier, int64_t otherwise) const {
  int64_t value;
  return find(modifier).value_or("").getAsInteger(0, value) ? otherwise : value;
}

unsigned Assembly::getList(StringRef modifier, unsigned otherwise,
                           unsigned itemBits) const {
  std::optional<StringRef> list = find(modifier);
  if (!list)
    return otherwise;
  unsigned packed = 0;
  for (char item : llvm::reverse(*list))
    if (item >= '0' && item <= '9')
      packed = packed << itemBits | (item - '0');
  return packed;
}

Disassembler::Disassembler(const Architecture &architecture, unsigned waveSize)
    : hasSdwa(architecture.generation < Generation::Rdna3) {
  static std::once_flag initialized;
  std::call_once(initialized, [] {
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUDisassembler();
  });
  // Without real-true16, LLVM prints the high half of v1 as v129.
  std::string features = formatMessage(
      "+wavefrontsize%u%s", waveSize,
      architecture.generation >= Generation::Rdna3 ? ",+real-true16" : "");
  context = LLVMCreateDisasmCPUFeatures(
      "amdgcn-amd-amdhsa", architecture.name.data(), features.c_str(), nullptr,
      0, nullptr, nullptr);
  llvm::CrashRecoveryContext::Enable();
}

Disassembler::~Disassembler() {
  llvm::CrashRecoveryContext::Disable();
  LLVMDisasmDispose(context);
}

/// LLVM's printer takes the reserved values of these fields to be unreachable.
static bool hasReservedSdwaField(llvm::ArrayRef<uint32_t> code) {
  if (code.size() < 2 || (code[0] & 0x800001ff) != 0xf9)
    return false;
  auto isAllOnes = [&](unsigned shift, unsigned mask) {
    return (code[1] >> shift & mask) == mask;
  };
  bool isCompare = code[0] >> 25 == 0x3e;
  return isAllOnes(16, 7) || isAllOnes(24, 7) ||
         (!isCompare && (isAllOnes(8, 7) || isAllOnes(11, 3)));
}

size_t Disassembler::disassemble(llvm::ArrayRef<uint32_t> code,
                                 std::string &text) {
  if (hasSdwa && hasReservedSdwaField(code))
    return 0;
  char buffer[256];
  auto *bytes =
      reinterpret_cast<uint8_t *>(const_cast<uint32_t *>(code.data()));
  size_t size = 0;
  // LLVM follows a null pointer on many encodings with a misplaced literal.
  llvm::CrashRecoveryContext().RunSafely([&] {
    size = LLVMDisasmInstruction(context, bytes, code.size() * 4, 0, buffer,
                                 sizeof(buffer));
  });
  if (size)
    text = StringRef(buffer).trim();
  return size / 4;
}

} // namespace conv::sim
