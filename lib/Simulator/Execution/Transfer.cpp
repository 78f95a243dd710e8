#include "Transfer.h"

#include "ISA/Floats.h"
#include "ISA/IntegerMath.h"
#include "Workgroup.h"

#include <atomic>

using llvm::StringRef;

namespace conv::sim {

std::optional<DataFormat> DataFormat::parse(StringRef name,
                                            const Target &target) {
  struct Width {
    llvm::StringLiteral names;
    uint8_t bytes;
    bool isSigned = false;
  };
  static constexpr Width widths[] = {{"byte ubyte b8 u8", 1},
                                     {"sbyte i8", 1, true},
                                     {"short ushort b16 u16", 2},
                                     {"sshort i16", 2, true},
                                     {"dword b32", 4},
                                     {"dwordx2 b64", 8},
                                     {"dwordx3 b96", 12},
                                     {"dwordx4 b128", 16}};
  bool isUpper = name.consume_back("_hi") || name.consume_front("d16_hi_");
  bool isHalf =
      name.consume_back("_d16") || name.consume_front("d16_") || isUpper;
  const Width *width = findOpcode(widths, name);
  if (!width)
    return std::nullopt;
  return DataFormat{width->bytes, width->isSigned, isHalf, isUpper,
                    isHalf && !target.hasSramEcc};
}

uint32_t DataFormat::extend(uint32_t loaded) const {
  unsigned spare = 32 - bytes * 8;
  return isSigned ? I32(loaded << spare) >> spare : loaded << spare >> spare;
}

template <unsigned Count>
static void transpose(const LaneData &data, Lanes *__restrict registers) {
  for (unsigned lane = 0; lane < maxWaveSize; ++lane)
    for (unsigned index = 0; index < Count; ++index)
      registers[index][lane] = data[lane][index];
}

void DataFormat::moveToRegisters(const LaneData &data, Wave &wave,
                                 unsigned first, LaneMask lanes) const {
  Lanes *registers = &wave.vector(first);
  if (bytes == 16 && lanes == allLanes)
    return transpose<4>(data, registers);
  Lanes values[4];
  transpose<4>(data, values);
  if (bytes < 4) {
    unsigned shift = isUpper ? 16 : 0;
    uint32_t fresh = isHalf ? 0xffffu << shift : UINT32_MAX;
    uint32_t kept = keepsOtherHalf ? ~fresh : 0;
    for (unsigned lane = 0; lane < maxWaveSize; ++lane)
      values[0][lane] = (extend(values[0][lane]) << shift & fresh) |
                        (registers[0][lane] & kept);
  }
  for (unsigned index = 0; index < countRegisters(); ++index)
    copyLanes(registers[index], values[index], lanes);
}

void DataFormat::moveFromRegisters(Wave &wave, unsigned first,
                                   LaneData &data) const {
  // Always four words, since the compiler vectorises only a whole transpose.
  const Lanes *registers[4];
  for (unsigned index = 0; index < 4; ++index)
    registers[index] = &wave.vector(first + index % countRegisters());
  unsigned shift = isUpper ? 16 : 0;
#pragma GCC ivdep
  for (unsigned lane = 0; lane < maxWaveSize; ++lane)
    data[lane] = {(*registers[0])[lane] >> shift, (*registers[1])[lane],
                  (*registers[2])[lane], (*registers[3])[lane]};
}

namespace {
struct AtomicOpcode {
  llvm::StringLiteral names;
  Atomic atomic;
};

template <typename Function, typename T>
constexpr Atomic describe(T (Function::*)(T, T) const) {
  using Bits = std::conditional_t<sizeof(T) == 4, U32, U64>;
  auto update = [](U64 old, U64 operand, U64) -> U64 {
    return std::bit_cast<Bits>(Function()(std::bit_cast<T>(Bits(old)),
                                          std::bit_cast<T>(Bits(operand))));
  };
  return {update, sizeof(T), false};
}

template <typename Function>
constexpr Atomic atomic(Function) {
  return describe(&Function::operator());
}

template <float (*Widen)(U32), U32 (*Round)(float)>
constexpr auto addPairs = [](U32 a, U32 b) {
  return packHalves(Round(Widen(a) + Widen(b)),
                    Round(Widen(a >> 16) + Widen(b >> 16)));
};

/// gfx9's names for memory, then the names that end in a size, without it.
template <typename U, typename I = std::make_signed_t<U>>
constexpr AtomicOpcode integerAtomics[] = {
    {"swap swap_b wrxchg_b", atomic([](U, U b) { return b; })},
    {"cmpswap cmpswap_b cmpst_b cmpstore_b",
     {[](U64 a, U64 b, U64 c) { return a == c ? b : a; }, sizeof(U), true}},
    {"add add_u", atomic([](U a, U b) { return a + b; })},
    {"sub sub_u", atomic([](U a, U b) { return a - b; })},
    {"smin min_i", atomic([](I a, I b) { return std::min(a, b); })},
    {"umin min_u", atomic([](U a, U b) { return std::min(a, b); })},
    {"smax max_i", atomic([](I a, I b) { return std::max(a, b); })},
    {"umax max_u", atomic([](U a, U b) { return std::max(a, b); })},
    {"and and_b", atomic([](U a, U b) { return a & b; })},
    {"or or_b", atomic([](U a, U b) { return a | b; })},
    {"xor xor_b", atomic([](U a, U b) { return a ^ b; })},
    {"inc inc_u", atomic([](U a, U b) -> U { return a >= b ? 0 : a + 1; })},
    {"dec dec_u", atomic([](U a, U b) { return !a || a > b ? b : a - 1; })},
};

constexpr AtomicOpcode floatAtomics[] = {
    {"add_f32", atomic([](float a, float b) { return a + b; })},
    {"min_f32 fmin", atomic([](float a, float b) { return std::fmin(a, b); })},
    {"max_f32 fmax", atomic([](float a, float b) { return std::fmax(a, b); })},
    {"add_f64", atomic([](double a, double b) { return a + b; })},
    {"pk_add_f16", atomic(addPairs<fromHalf, toHalf>)},
    {"pk_add_bf16", atomic(addPairs<fromBfloat, toBfloat>)},
};
} // namespace

std::optional<Atomic> Atomic::find(StringRef name) {
  const AtomicOpcode *opcode = findOpcode(floatAtomics, name);
  if (!opcode && (name.consume_back("_x2") || name.consume_back("64")))
    opcode = findOpcode(integerAtomics<U64>, name);
  name.consume_back("32");
  if (!opcode)
    opcode = findOpcode(integerAtomics<U32>, name);
  return opcode ? std::optional(opcode->atomic) : std::nullopt;
}

uint64_t Atomic::apply(void *memory, uint64_t operand,
                       uint64_t expected) const {
  auto exchange = [&]<typename T>(T *word) -> uint64_t {
    std::atomic_ref<T> shared(*word);
    T old = shared.load();
    while (!shared.compare_exchange_weak(old, update(old, operand, expected)))
      continue;
    return old;
  };
  return bytes == 4 ? exchange(static_cast<U32 *>(memory))
                    : exchange(static_cast<U64 *>(memory));
}

bool readLds(Wave &wave, const LdsAccess &access, LaneData &data,
             WordMasks &undefined) {
  wave.group.countLdsAccess(wave, access);
  return wave.check(wave.group.lds.read(access, wave.index, data, undefined));
}

bool writeLds(Wave &wave, const LdsAccess &access, const LaneData &data,
              RegisterRange source) {
  wave.group.countLdsAccess(wave, access);
  if (!wave.check(wave.group.lds.write(access, wave.index, data)))
    return false;
  if (wave.undefined.isTracking())
    for (uint16_t index = 0; index < source.count; ++index)
      wave.group.lds.forget(
          access, index,
          wave.undefined.get({uint16_t(source.first + index), 1}).lanes);
  return true;
}

void noteUndefined(Wave &wave, RegisterRange result,
                   const WordMasks &undefined) {
  for (uint16_t index = 0; index < result.count; ++index)
    if (LaneMask lanes = undefined[index])
      wave.undefined.assign({uint16_t(result.first + index), 1}, lanes,
                            {lanes, wave.current});
}

bool updateLds(Wave &wave, const LdsAccess &access, const Atomic &atomic,
               LaneData &operands) {
  wave.group.countLdsAccess(wave, access);
  if (!wave.check(wave.group.lds.claimAtomic(access, wave.index)))
    return false;
  for (unsigned lane : EachLane{access.lanes}) {
    uint64_t old = atomic.apply(wave.group.lds.at(access.addresses[lane]),
                                getValue(operands, lane, atomic.bytes),
                                getValue(operands, lane, atomic.bytes, 1));
    std::memcpy(operands[lane].data(), &old, sizeof(old));
  }
  return true;
}

} // namespace conv::sim
