// The DS instructions that reach LDS memory.

#include "ISA/Message.h"
#include "Transfer.h"

using llvm::StringRef;

namespace conv::sim {
namespace {

/// One access, or the two of a read2 or write2.
class LdsInstruction : public Instruction {
protected:
  LdsInstruction(const Assembly &assembly, unsigned addressOperand,
                 DataFormat format, unsigned pairStride)
      : Instruction(Unit::Lds), format(format), parts(pairStride ? 2 : 1),
        address(readVector(assembly[addressOperand], 1)) {
    offsets = {uint32_t(assembly.immediate)};
    if (pairStride)
      offsets = {(assembly.immediate & 0xffu) * pairStride * format.bytes,
                 (assembly.immediate >> 8u) * pairStride * format.bytes};
    isWellFormed &= !assembly.has("gds");
  }

  llvm::ArrayRef<LdsAccess> start(Wave &wave, LdsAccess::Kind kind) const {
    LdsAccess *accesses = wave.scoreboard.startLds(wave, parts);
    const Lanes &bases = wave.vector(address.first);
    for (unsigned part = 0; part < parts; ++part) {
      LdsAccess &access = accesses[part];
      uint32_t offset = offsets[part];
#pragma GCC ivdep
      for (unsigned lane = 0; lane < maxWaveSize; ++lane)
        access.addresses[lane] = bases[lane] + offset;
      access.lanes = wave.getExec();
      access.kind = kind;
      access.bytes = format.bytes;
    }
    return {accesses, parts};
  }

  DataFormat format;
  unsigned parts;
  RegisterRange address;
  std::array<uint32_t, 2> offsets;
};

class LdsRead : public LdsInstruction {
public:
  LdsRead(const Assembly &assembly, DataFormat format, unsigned pairStride,
          unsigned transposedBytes)
      : LdsInstruction(assembly, 1, format, pairStride),
        result(writeVector(assembly[0], parts * format.countRegisters())),
        transposedBytes(transposedBytes) {}

  void execute(Wave &wave) const override {
    uint16_t first = result.first, count = format.countRegisters();
    for (const LdsAccess &access : start(wave, LdsAccess::Kind::Read)) {
      LaneData data;
      WordMasks undefined;
      if (!readLds(wave, access, data, undefined))
        return;
      if (transposedBytes) {
        checkTransposable(wave, access);
        if (transposedBytes == 2)
          transpose<uint16_t>(data, undefined);
        else
          transpose<uint8_t>(data, undefined);
      }
      format.moveToRegisters(data, wave, first, access.lanes);
      noteUndefined(wave, {first, count}, undefined);
      first += count;
    }
  }

private:
  static void checkTransposable(Wave &wave, const LdsAccess &access) {
    wave.requireAllLanes("a transposing read");
    for (unsigned lane = 0; lane < maxWaveSize; ++lane)
      if (access.addresses[lane] % access.bytes)
        wave.fail("misaligned access",
                  formatMessage("a transposing read of LDS address %u",
                                access.addresses[lane]),
                  lane);
  }

  template <typename Element>
  static void transpose(LaneData &data, WordMasks &undefined) {
    constexpr unsigned rows = 8 / sizeof(Element);
    using Transpose = LaneTranspose<Element, rows, 16>;
    Transpose::apply(data);
    WordMasks before = std::exchange(undefined, {});
    for (unsigned lane = 0; (before[0] | before[1]) && lane < maxWaveSize;
         ++lane)
      for (unsigned row = 0; row < rows; ++row)
        if (unsigned source = Transpose::getSource(lane, row);
            hasLane(before[source % rows * 2 / rows], source / rows))
          undefined[row * 2 / rows] |= laneBit(lane);
  }

  RegisterRange result;
  /// The element size of a transposing read; otherwise 0.
  unsigned transposedBytes;
};

class LdsWrite : public LdsInstruction {
public:
  LdsWrite(const Assembly &assembly, DataFormat format, unsigned pairStride)
      : LdsInstruction(assembly, 0, format, pairStride) {
    for (unsigned part = 0; part < parts; ++part)
      sources[part] = readVector(assembly[1 + part], format.countRegisters());
  }

  void execute(Wave &wave) const override {
    const RegisterRange *source = sources.data();
    for (const LdsAccess &access : start(wave, LdsAccess::Kind::Write)) {
      LaneData data;
      format.moveFromRegisters(wave, source->first, data);
      if (!writeLds(wave, access, data, *source++))
        return;
    }
  }
  /// Undefined data may go back to LDS, where it stays undefined.
  void trackUndefined(Wave &wave) const override {
    wave.requireDefined(address, wave.getExec());
  }

private:
  std::array<RegisterRange, 2> sources;
};

class LdsAtomic : public LdsInstruction {
public:
  LdsAtomic(const Assembly &assembly, Atomic atomic, bool returns)
      : LdsInstruction(assembly, returns, {atomic.bytes}, 0), atomic(atomic) {
    unsigned count = format.countRegisters();
    if (returns)
      result = writeVector(assembly[0], count);
    // Until gfx11's ds_cmpstore, the value to compare with comes first.
    bool isExpectedFirst = !assembly.name.contains("cmpstore");
    expected = readVector(assembly[returns + 1 + !isExpectedFirst], count);
    operand = readVector(
        assembly[returns + 1 + (atomic.compares && isExpectedFirst)], count);
  }

  void execute(Wave &wave) const override {
    const LdsAccess &access = start(wave, LdsAccess::Kind::Atomic).front();
    LaneData data;
    format.moveFromRegisters(wave, operand.first, data);
    for (unsigned word = 0; word < expected.count; ++word)
      for (unsigned lane = 0; lane < maxWaveSize; ++lane)
        data[lane][operand.count + word] =
            wave.vector(expected.first + word)[lane];
    if (updateLds(wave, access, atomic, data) && result.count)
      format.moveToRegisters(data, wave, result.first, access.lanes);
  }

private:
  Atomic atomic;
  RegisterRange result, expected, operand;
};

} // namespace

InstructionPtr decodeLds(const Assembly &assembly, const Target &target) {
  StringRef rest = assembly.name;
  if (!rest.consume_front("ds_"))
    return nullptr;
  bool isRead = rest.consume_front("read");
  if (!isRead && !rest.consume_front("write")) {
    auto [stem, type] = rest.split("_rtn");
    std::optional<Atomic> atomic = Atomic::find(stem.str() + type.str());
    return atomic
               ? std::make_unique<LdsAtomic>(assembly, *atomic, !type.empty())
               : nullptr;
  }
  unsigned pairStride =
      rest.consume_front("2st64") ? 64 : rest.consume_front("2");
  unsigned transposedBytes =
      rest.consume_back("_tr_b16") ? 2 : rest.consume_back("_tr_b8");
  std::optional<DataFormat> format = DataFormat::parse(rest.ltrim('_'), target);
  if (!format)
    return nullptr;
  if (isRead)
    return std::make_unique<LdsRead>(assembly, *format, pairStride,
                                     transposedBytes);
  return std::make_unique<LdsWrite>(assembly, *format, pairStride);
}

} // namespace conv::sim
