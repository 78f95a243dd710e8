// One numbering for all of a wave's registers, and helpers for lanes.

#ifndef CONV_LIB_SIMULATOR_ISA_REGISTERS_H
#define CONV_LIB_SIMULATOR_ISA_REGISTERS_H

#include "Architecture.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace conv::sim {

/// Scalar registers keep gfx10's encodings, and gfx9's special ones take those
/// of trap temporaries. The vector files follow them.
constexpr uint16_t vccRegister = 106, flatScratchRegister = 108,
                   xnackMaskRegister = 110, ttmp7Register = 115,
                   ttmp8Register = 116, ttmp9Register = 117, m0Register = 124,
                   execRegister = 126, firstVgpr = 128, firstAgpr = 384,
                   registerCount = 640;

/// The 16-bit halves of a VGPR, as bits.
enum class Halves : uint8_t { Low = 1, High = 2, Both = 3 };

struct RegisterRange {
  uint16_t first = 0, count = 0;
  /// One half for an operand such as v1.h, from gfx11 on.
  Halves halves = Halves::Both;

  unsigned end() const { return first + count; }
  bool isVector() const { return first >= firstVgpr; }
  bool overlaps(RegisterRange other) const {
    return first < other.end() && other.first < end();
  }
};

constexpr RegisterRange vccRange{vccRegister, 2}, execRange{execRegister, 2};

/// The assembler's name for a register.
std::string getRegisterName(unsigned index);

/// A 32-bit value in every lane.
struct alignas(64) Lanes : std::array<uint32_t, maxWaveSize> {};

using LaneMask = uint64_t;
constexpr LaneMask allLanes = ~LaneMask(0);

inline bool hasLane(LaneMask mask, unsigned lane) { return mask >> lane & 1; }
inline LaneMask laneBit(unsigned lane) { return LaneMask(1) << lane; }
inline LaneMask getFirstLanes(unsigned count) {
  return allLanes >> (maxWaveSize - count);
}

/// The numbers of the lanes in a mask, for a range-based loop.
struct EachLane {
  LaneMask mask;

  EachLane begin() const { return *this; }
  EachLane end() const { return {0}; }
  bool operator==(const EachLane &) const = default;
  unsigned operator*() const { return std::countr_zero(mask); }
  void operator++() { mask &= mask - 1; }
};

/// Copies the lanes in `mask`.
inline void copyLanes(Lanes &to, const Lanes &from, LaneMask mask) {
  if (mask == allLanes) {
    to = from;
    return;
  }
  if (mask == getFirstLanes(32)) {
    std::copy_n(from.begin(), 32, to.begin());
    return;
  }
  for (unsigned half = 0; half < maxWaveSize; half += 32)
    for (unsigned lane = 0; lane < 32; ++lane)
      if (uint32_t(mask >> half) >> lane & 1)
        to[half + lane] = from[half + lane];
}

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_ISA_REGISTERS_H
