#include "Instruction.h"

#include "ISA/Message.h"
#include "ISA/Mnemonics.h"
#include "Wave.h"

#include "llvm/ADT/StringExtras.h"

namespace conv::sim {

void Instruction::noteEnd(RegisterRange registers) {
  if (registers.first >= firstAgpr)
    agprEnd = std::max<unsigned>(agprEnd, registers.end() - firstAgpr);
  else if (registers.isVector())
    vgprEnd = std::max<unsigned>(vgprEnd, registers.end() - firstVgpr);
}

RegisterRange Instruction::read(RegisterRange registers) {
  noteEnd(registers);
  if (registers.count)
    reads.push_back(registers);
  return registers;
}

RegisterRange Instruction::write(RegisterRange registers) {
  noteEnd(registers);
  if (registers.count)
    writes.push_back(registers);
  return registers;
}

RegisterRange Instruction::require(const Operand &operand, bool isVector,
                                   unsigned count) {
  isWellFormed &= operand.registers.count == count && count > 0 &&
                  operand.registers.isVector() == isVector;
  return operand.registers;
}

RegisterRange Instruction::readVector(const Operand &operand, unsigned count) {
  return read(require(operand, /*isVector=*/true, count));
}

RegisterRange Instruction::writeVector(const Operand &operand, unsigned count) {
  return write(require(operand, /*isVector=*/true, count));
}

RegisterRange Instruction::writeScalar(const Operand &operand, unsigned count) {
  if (operand.kind == Operand::Kind::Null)
    return {};
  return write(require(operand, /*isVector=*/false, count));
}

ScalarSource Instruction::readScalar(const Operand &operand, Type type) {
  isWellFormed &=
      operand.kind != Operand::Kind::Off && !operand.registers.isVector();
  return {read(operand.registers), operand.getBits(type)};
}

void Instruction::trackUndefined(Wave &wave) const {
  for (RegisterRange registers : reads)
    wave.requireDefined(registers, wave.getExec());
  for (RegisterRange registers : writes)
    wave.undefined.assign(registers, wave.getExec(), {});
}

namespace {
/// Stands where the simulator has nothing to run, and is a diagnostic only if a
/// wave gets there: padding between kernels need not decode.
struct Unknown : Instruction {
  explicit Unknown(const char *reason)
      : Instruction(Unit::Control), reason(reason) {}
  void execute(Wave &wave) const override {
    wave.fail("unknown opcode", reason);
  }
  const char *reason;
};
} // namespace

static bool namesUnknownRegister(const Assembly &assembly) {
  for (llvm::StringRef token : assembly.modifiers)
    for (const char *prefix : {"src_", "ttmp", "tba", "tma"})
      if (token.starts_with(prefix))
        return true;
  return false;
}

static InstructionPtr decodeSingle(const Assembly &assembly,
                                   const Target &target) {
  for (auto *family : {decodeControl, decodeMfma, decodeWmma, decodeCrossLane,
                       decodeLds, decodeMemory, decodeScalar, decodeVector})
    if (InstructionPtr instruction = family(assembly, target))
      return instruction;
  return nullptr;
}

static InstructionPtr decode(llvm::StringRef text, uint32_t firstWord,
                             const Target &target) {
  llvm::SmallVector<std::string, 2> texts;
  for (llvm::StringRef part : llvm::split(text, " :: "))
    texts.push_back(target.architecture.isRdna() ? normalizeMnemonic(part)
                                                 : part.str());
  llvm::SmallVector<Assembly, 2> parts;
  for (const std::string &part : texts)
    parts.emplace_back(part, firstWord);
  if (llvm::any_of(parts, namesUnknownRegister))
    return std::make_unique<Unknown>(
        "the simulator lacks a register that it names");
  InstructionPtr instruction = parts.size() == 2
                                   ? decodeDualIssue(parts[0], parts[1], target)
                                   : decodeSingle(parts[0], target);
  if (!instruction)
    return std::make_unique<Unknown>("the simulator does not implement it");
  if (!instruction->isWellFormed)
    return std::make_unique<Unknown>(
        "the simulator does not implement these operands");
  return instruction;
}

Program::Program(llvm::ArrayRef<uint32_t> code, uint64_t address,
                 const Target &target)
    : instructions(code.size()), address(address) {
  Disassembler disassembler(target.architecture, target.waveSize);
  for (size_t position = 0; position < code.size();) {
    InstructionPtr &instruction = instructions[position];
    std::string text;
    size_t words = disassembler.disassemble(code.drop_front(position), text);
    // LLVM marks operands that the encoding forbids with a comment.
    if (words && !llvm::StringRef(text).contains("/*")) {
      instruction = decode(text, code[position], target);
    } else {
      instruction =
          std::make_unique<Unknown>("this architecture has no such encoding");
      text = formatMessage(".long %#010x", code[position]);
    }
    instruction->words = std::max<size_t>(words, 1);
    instruction->immediate = code[position];
    instruction->position = position;
    instruction->text = std::move(text);
    position += instruction->words;
  }
}

} // namespace conv::sim
