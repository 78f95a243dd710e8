// From a lane-wise instruction's text to its opcode, operands and modifiers.

#include "VectorAlu.h"

using llvm::StringRef;

namespace conv::sim {

/// Parses an SDWA selector such as "WORD_1".
static Field getSelectedField(const Assembly &assembly, StringRef modifier) {
  StringRef name = assembly.find(modifier).value_or("DWORD");
  uint8_t width = name.starts_with("BYTE") ? 8 : name[0] == 'W' ? 16 : 32;
  return {uint8_t(width == 32 ? 0 : (name.back() - '0') * width), width};
}

void VectorAlu::decodeSource(const Assembly &assembly, const Target &target,
                             unsigned index, const Operand &operand,
                             Type type) {
  auto has = [&](StringRef list, unsigned otherwise = 0) -> bool {
    return assembly.getList(list, otherwise) >> index & 1;
  };
  bool isPacked = passCount == 2;
  if (assembly.name.contains("_mix"))
    type = has("op_sel_hi") ? Type::F16 : Type::F32;
  bool isPackedWide = isPacked && !is16Bit(type);
  unsigned count = type == Type::Mask              ? target.countMaskRegisters()
                   : is64Bit(type) || isPackedWide ? 2
                                                   : 1;
  if (operand.kind == Operand::Kind::Register)
    read(require(operand, operand.registers.isVector() && type != Type::Mask,
                 count));

  U64 constant = operand.getBits(type);
  auto getWord = [&](unsigned word) {
    SourceWord source{operand.registers, U32(constant >> 32 * word), type};
    if (source.registers.count)
      source.registers = {uint16_t(source.registers.first + word), 1};
    return source;
  };
  for (unsigned pass = 0; pass < passCount; ++pass) {
    auto &[low, high] = passes[pass].sources[index];
    bool isUpper = pass ? has("op_sel_hi", ~0u) : has("op_sel");
    low = type == Type::Mask ? SourceWord{operand.registers, constant, type}
                             : getWord(isPackedWide && isUpper);
    if (is64Bit(type))
      high = getWord(1);
    if (assembly.encoding == "sdwa" && index < 2) {
      low.field = getSelectedField(assembly, index ? "src1_sel" : "src0_sel");
      low.field.isSigned = operand.signExtend;
    } else if (operand.registers.halves == Halves::High ||
               (isUpper && is16Bit(type) &&
                operand.registers.halves == Halves::Both)) {
      low.field = highHalf;
    }

    SourceWord &signWord = is64Bit(type) ? high : low;
    bool isPair = type == Type::PairF16 || type == Type::PairBF16;
    U32 sign = is16Bit(type) || isPair ? 0x8000 : 0x80000000;
    signWord.clear = operand.absolute ? sign : 0;
    signWord.flip =
        operand.negate || has(pass ? "neg_hi" : "neg_lo") ? sign : 0;
    if (isPair && has("neg_hi"))
      signWord.flip |= 0x80000000;
  }
}

void VectorAlu::decodeResultFields(const Assembly &assembly,
                                   const Target &target,
                                   unsigned operandCount) {
  Pass &first = passes[0], &second = passes[1];
  first.resultRegister = second.resultRegister = result.first;
  if (passCount == 2 && !is16Bit(resultType)) {
    ++second.resultRegister;
  } else if (passCount == 2) {
    first.resultField = lowHalf;
    second.resultField = highHalf;
    second.preserves = true;
  } else if (assembly.encoding == "sdwa") {
    first.resultField = getSelectedField(assembly, "dst_sel");
    first.resultField.isSigned = assembly.find("dst_unused") == "UNUSED_SEXT";
    first.preserves = assembly.find("dst_unused") == "UNUSED_PRESERVE";
  } else if (is16Bit(resultType)) {
    StringRef name = assembly.name;
    bool isUpper = result.halves != Halves::Both
                       ? result.halves == Halves::High
                       : name.contains("mixhi") ||
                             assembly.getList("op_sel") >> operandCount & 1;
    first.resultField = isUpper ? highHalf : lowHalf;
    // Opcodes that gfx9 added keep the other half; older ones clear it,
    // except on RDNA.
    bool isOld = !assembly.encoding.empty() || name.contains("legacy") ||
                 name.ends_with("k_f16");
    first.preserves = isUpper || !isOld || target.architecture.isRdna();
  }
}

/// Returns how many operands the results take.
unsigned VectorAlu::decodeResults(const Assembly &assembly,
                                  const Target &target, bool writesMask) {
  unsigned next = 0;
  if (isUniform) {
    if (resultType != Type::None)
      result = writeScalar(assembly[next++], 1);
    return next;
  }
  if (resultType != Type::None)
    result = writeVector(
        assembly[next++],
        is64Bit(resultType) || (passCount == 2 && !is16Bit(resultType)) ? 2
                                                                        : 1);
  // RDNA's v_cmpx writes only EXEC.
  if (writesExec && target.architecture.isRdna())
    mask = write({execRegister, target.countMaskRegisters()});
  else if (writesMask)
    mask = writeScalar(assembly[next++], target.countMaskRegisters());
  return next;
}

VectorAlu::VectorAlu(const Assembly &assembly, const Target &target,
                     const VectorSemantics &semantics,
                     std::optional<U32> implied)
    : Instruction(assembly.name.starts_with("s_") ? Unit::Scalar
                                                  : Unit::Vector),
      run(semantics.run), resultType(semantics.result),
      passCount(assembly.name.starts_with("v_pk_") ? 2 : 1),
      writesExec(assembly.name.starts_with("v_cmpx")),
      isSelect(assembly.name.starts_with("v_cndmask")),
      isUniform(unit == Unit::Scalar || assembly.name.starts_with("v_s_")) {
  slots = vectorSlots = semantics.slots;
  if (semantics.isTranscendental)
    role = Role::Transcendental;
  if (writesExec)
    role = Role::CompareToExec;
  if (StringRef moved = assembly.name; moved.consume_front("v_movrel"))
    indexedOperands = moved.contains('s') | moved.contains('d') << 3;
  unsigned next = decodeResults(assembly, target, semantics.writesMask);
  unsigned operandCount = assembly.operands.size() - next;

  // The text leaves out an accumulator, and the VCC of v_div_fmas and of a
  // dual-issued v_cndmask.
  bool accumulates = assembly.name.contains("mac_") ||
                     assembly.name.contains("c_f32_") ||
                     assembly.name.contains("c_i32_");
  for (Type type : semantics.sources) {
    if (type == Type::None)
      break;
    Operand operand = assembly[next++];
    if (operand.kind == Operand::Kind::Off) {
      if (implied)
        operand = {Operand::Kind::Integer, {}, *std::exchange(implied, {})};
      else if (std::exchange(accumulates, false))
        operand = assembly[0];
      else if (type == Type::Mask)
        operand = {Operand::Kind::Register,
                   {vccRegister, target.countMaskRegisters()}};
      else
        isWellFormed = false;
    }
    decodeSource(assembly, target, sourceCount++, operand, type);
  }
  isWellFormed &= next >= assembly.operands.size() && !implied;
  if (!isWellFormed)
    return;
  decodeResultFields(assembly, target, operandCount);

  outputScale =
      F32(assembly.getInteger("mul", 1)) / assembly.getInteger("div", 1);
  if (resultType == Type::F32 || resultType == Type::F16 ||
      resultType == Type::F64)
    clamps = assembly.has("clamp");
  else if (assembly.has("clamp") && resultType != Type::None)
    run = semantics.runClamped;
  isWellFormed &= run != nullptr;
  if (assembly.encoding == "dpp") {
    std::optional<Dpp> parsed = Dpp::parse(assembly);
    isWellFormed &= parsed.has_value();
    dpp = std::make_unique<Dpp>(parsed.value_or(Dpp()));
  }
}

static Type narrow(Type type) {
  return type == Type::F32   ? Type::F16
         : type == Type::I32 ? Type::I16
         : type == Type::U32 ? Type::U16
                             : type;
}

static std::optional<VectorSemantics>
findSemantics(StringRef name, const Architecture &architecture) {
  const VectorOpcode *opcode =
      architecture.isGfx11() ? findOpcode(getGfx11Opcodes(), name) : nullptr;
  if (!opcode)
    opcode = findOpcode(getIntegerOpcodes(), name);
  if (!opcode)
    opcode = findOpcode(getFloatOpcodes(), name);
  if (!opcode)
    return std::nullopt;
  VectorSemantics semantics = opcode->semantics;
  if (name.ends_with("16") && opcode->names.split(' ').first.ends_with("32")) {
    semantics.result = narrow(semantics.result);
    llvm::transform(semantics.sources, semantics.sources.begin(), narrow);
  }
  return semantics;
}

/// The name under which a uniform float opcode's semantics are listed.
static std::string getVectorName(StringRef name) {
  bool isFloat = name.contains("_f16") || name.contains("_f32");
  if (isFloat && (name.consume_front("s_") || name.consume_front("v_s_")))
    return "v_" + name.str();
  return name.str();
}

InstructionPtr decodeVector(const Assembly &assembly, const Target &target) {
  const std::string vectorName = getVectorName(assembly.name);
  StringRef rest = vectorName;
  std::string name = vectorName;
  Assembly stripped = assembly;
  std::optional<U32> implied;
  if (rest.consume_front("v_cmp_") || rest.consume_front("v_cmpx_")) {
    auto [condition, type] = rest.split('_');
    implied = findPredicate(condition);
    name = "v_cmp_" + (implied ? type : rest).str();
  } else if (rest.consume_front("v_pk_")) {
    name = "v_" + rest.str();
  } else if (rest.starts_with("v_bitop3")) {
    implied = assembly.getInteger("bitop3");
  } else if (rest.contains("_i32_iu")) {
    // Here the neg bits say which factors are signed.
    implied = assembly.getList("neg_lo");
    llvm::erase_if(stripped.modifiers,
                   [](StringRef token) { return token.starts_with("neg_lo"); });
  }
  std::optional<VectorSemantics> semantics =
      findSemantics(name, target.architecture);
  return semantics ? std::make_unique<VectorAlu>(stripped, target, *semantics,
                                                 implied)
                   : nullptr;
}

} // namespace conv::sim
