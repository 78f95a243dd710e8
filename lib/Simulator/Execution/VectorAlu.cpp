#include "VectorAlu.h"

#include "ISA/Floats.h"
#include "Workgroup.h"

#include <cfenv>

namespace conv::sim {

template <typename Function>
static const Lanes *mapLanes(const Wave &wave, const Lanes &from, Lanes &to,
                             Function function) {
  // `from` may be `to`, but never overlaps it otherwise.
  forEachLane(wave.size, [&](size_t lane) { to[lane] = function(from[lane]); });
  return &to;
}

static constexpr auto flushBits = [](U32 bits) {
  return asBits(flushDenormal(asFloat(bits)));
};

/// Applies a word's modifiers, and widens a 16-bit type.
static const Lanes *convert(const Wave &wave, const SourceWord &source,
                            const Lanes *values, Lanes &buffer) {
  if (!source.isPlain()) {
    unsigned left = 32 - source.field.offset - source.field.width;
    unsigned right = 32 - source.field.width;
    U32 keep = ~source.clear, flip = source.flip;
    if (!source.field.isSigned)
      keep &= UINT32_MAX >> right;
    values = mapLanes(wave, *values, buffer, [=](U32 bits) {
      return ((I32(bits << left) >> right) & keep) ^ flip;
    });
  }
  switch (source.type) {
  case Type::U16:
    return mapLanes(wave, *values, buffer,
                    [](U32 bits) { return bits & 0xffff; });
  case Type::I16:
    return mapLanes(wave, *values, buffer,
                    [](U32 bits) { return int16_t(bits); });
  case Type::F16:
    return mapLanes(wave, *values, buffer,
                    [](U32 bits) { return asBits(fromHalf(bits)); });
  case Type::F32:
    return wave.flushesInputs() ? mapLanes(wave, *values, buffer, flushBits)
                                : values;
  default:
    return values;
  }
}

static const Lanes *fetch(Wave &wave, const SourceWord &source, Lanes &buffer) {
  if (source.registers.isVector())
    return &wave.vector(source.registers.first);
  U64 value = wave.get({source.registers, source.constant});
  if (source.type != Type::Mask) {
    buffer.fill(value);
    return &buffer;
  }
  for (unsigned half = 0; half < maxWaveSize; half += 32)
    for (unsigned lane = 0; lane < 32; ++lane)
      buffer[half + lane] = U32(value >> half) >> lane & 1;
  return &buffer;
}

/// Returns the lanes that may be written.
LaneMask VectorAlu::evaluate(Wave &wave, const Pass &pass,
                             LaneOutputs &outputs) const {
  LaneMask written = wave.getExec();
  LaneInputs inputs;
  Lanes buffers[maxVectorSources][2];
  for (unsigned index = 0; index < sourceCount; ++index) {
    for (unsigned word = 0; word < 2; ++word) {
      const SourceWord &source = pass.sources[index][word];
      if (source.type == Type::None)
        break;
      Lanes &buffer = buffers[index][word];
      const Lanes *values = fetch(wave, source, buffer);
      if (dpp && index == 0) {
        written = dpp->gather(Lanes(*values), wave.getExec(), buffer);
        values = &buffer;
      }
      inputs[index][word] = convert(wave, source, values, buffer);
    }
  }
  run(inputs, outputs, wave.size);
  return written;
}

/// Applies the output modifiers, and rounds an f16 result.
void VectorAlu::finishFloat(const Wave &wave, LaneOutputs &outputs) const {
  Lanes &low = outputs.words[0];
  auto modify = [scale = outputScale, clamps = clamps](auto value) {
    value *= scale;
    return !clamps ? value : value > 1 ? 1 : value > 0 ? value : 0;
  };
  if (clamps || outputScale != 1) {
    if (resultType != Type::F64)
      mapLanes(wave, low, low,
               [&](U32 bits) { return asBits(modify(asFloat(bits))); });
    else
      for (unsigned lane = 0; lane < wave.size; ++lane)
        detail::storeLane(
            outputs, lane,
            modify(detail::loadLane<F64>({&low, &outputs.words[1]}, lane)));
  }
  if (resultType == Type::F16)
    mapLanes(wave, low, low, [](U32 bits) { return toHalf(asFloat(bits)); });
  else if (resultType == Type::F32 && wave.flushesOutputs())
    mapLanes(wave, low, low, flushBits);
}

void VectorAlu::store(Wave &wave, const Pass &pass, LaneOutputs &outputs,
                      LaneMask written) const {
  if (resultType == Type::F32 || resultType == Type::F16 ||
      resultType == Type::F64)
    finishFloat(wave, outputs);
  Lanes &values = outputs.words[0], &target = wave.vector(pass.resultRegister);
  Field field = pass.resultField;
  if (is16Bit(resultType) && field.width == 32)
    field = lowHalf;
  if (field.width != 32) {
    unsigned spare = 32 - field.width, offset = field.offset;
    U32 fresh = field.isSigned ? UINT32_MAX << offset : field.getMask();
    U32 kept = pass.preserves ? ~fresh : 0;
    forEachLane(wave.size, [&](size_t lane) {
      values[lane] = ((I32(values[lane] << spare) >> spare << offset) & fresh) |
                     (target[lane] & kept);
    });
  }
  copyLanes(target, values, written);
  if (is64Bit(resultType))
    copyLanes(wave.vector(pass.resultRegister + 1), outputs.words[1], written);
}

/// Adds M0 to the numbers of the VGPRs that s_set_gpr_idx_on or v_movrel chose.
std::optional<Passes> VectorAlu::getIndexedPasses(Wave &wave) const {
  unsigned operands = wave.indexedOperands | indexedOperands;
  uint64_t offset =
      wave.scalars[m0Register] & (indexedOperands ? UINT32_MAX : 0xff);
  bool fits = true;
  auto move = [&](unsigned operand, uint16_t &first, unsigned count) {
    if (!(operands >> operand & 1) || first < firstVgpr)
      return;
    fits &= first + offset + count <= firstVgpr + wave.vgprLimit;
    first += offset;
  };
  Passes indexed = passes;
  for (Pass &pass : llvm::MutableArrayRef(indexed).take_front(passCount)) {
    for (unsigned index = 0; index < 3; ++index)
      for (SourceWord &word : pass.sources[index])
        move(index, word.registers.first, 1);
    move(3, pass.resultRegister, is64Bit(resultType) ? 2 : 1);
  }
  return fits ? std::optional(indexed) : std::nullopt;
}

void VectorAlu::executeUniform(Wave &wave) const {
  LaneOutputs outputs;
  evaluate(wave, passes[0], outputs);
  if (resultType == Type::F32 || resultType == Type::F16)
    finishFloat(wave, outputs);
  if (resultType == Type::None)
    wave.scc = outputs.flags[0];
  else
    wave.set(result, outputs.words[0][0]);
}

void VectorAlu::executeSpecial(Wave &wave) const {
  if (isUniform)
    return executeUniform(wave);
  if (std::optional<Passes> indexed = getIndexedPasses(wave))
    return executePasses(wave, *indexed);
  wave.fail("register out of range", "M0 indexes past the kernel's last VGPR");
}

void VectorAlu::execute(Wave &wave) const {
  if (!(wave.getRounding() | wave.indexedOperands | indexedOperands |
        isUniform))
    return executePasses(wave, passes);
  if (!wave.getRounding())
    return executeSpecial(wave);
  // The host rounds as the MODE register's field for the result type says.
  static constexpr int hostModes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD,
                                      FE_TOWARDZERO};
  unsigned field = resultType == Type::F32 ? wave.getRounding() % 4
                   : resultType == Type::F16 || resultType == Type::F64
                       ? wave.getRounding() / 4
                       : 0;
  std::fesetround(hostModes[field]);
  executeSpecial(wave);
  std::fesetround(FE_TONEAREST);
}

void VectorAlu::executePasses(Wave &wave, const Passes &passes) const {
  // Both passes read before either writes.
  LaneOutputs outputs[2];
  LaneMask written = 0;
  for (unsigned pass = 0; pass < passCount; ++pass)
    written = evaluate(wave, passes[pass], outputs[pass]);
  if (result.count)
    for (unsigned pass = 0; pass < passCount; ++pass)
      store(wave, passes[pass], outputs[pass], written);
  if (!mask.count)
    return;
  LaneMask flags = 0;
  for (size_t half = 0; half < wave.size; half += 32) {
    U32 bits = 0;
    for (unsigned lane = 0; lane < 32; ++lane)
      bits |= outputs[0].flags[half + lane] << lane;
    flags |= LaneMask(bits) << half;
  }
  wave.set(mask, flags & written);
  if (writesExec)
    wave.set({execRegister, mask.count}, flags & written);
}

void VectorAlu::trackUndefined(Wave &wave) const {
  if (writesExec || isUniform)
    return Instruction::trackUndefined(wave);
  std::array<Undefined, 2> values;
  for (unsigned pass = 0; pass < passCount; ++pass) {
    const auto &sources = passes[pass].sources;
    for (unsigned index = 0; index < sourceCount; ++index) {
      Undefined source = wave.undefined.get(sources[index][0].registers);
      source |= wave.undefined.get(sources[index][1].registers);
      if (dpp && index == 0)
        source.lanes = dpp->route.gather(source.lanes);
      if (isSelect && index < 2) {
        LaneMask second =
            wave.get({sources[2][0].registers, sources[2][0].constant});
        source.lanes &= index ? second : ~second;
      }
      values[pass] |= source;
    }
  }
  LaneMask written = wave.getExec() & (dpp ? dpp->enabled : allLanes);
  bool isSplit = passCount == 2 && result.count == 2;
  if (!isSplit)
    values[0] |= values[1];
  wave.undefined.assign(mask, written, values[0]);
  wave.undefined.assign(result, written, values[0]);
  if (isSplit)
    wave.undefined.assign({passes[1].resultRegister, 1}, written, values[1]);
}

} // namespace conv::sim
