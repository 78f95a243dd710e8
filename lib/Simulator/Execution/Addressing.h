// Works out and checks where the lanes of a memory instruction point.

#ifndef CONV_LIB_SIMULATOR_EXECUTION_ADDRESSING_H
#define CONV_LIB_SIMULATOR_EXECUTION_ADDRESSING_H

#include "Wave.h"

namespace conv::sim {

/// Where each lane of a vector memory instruction goes.
struct LaneTargets {
  /// Lanes in none of these are out of a buffer's range.
  LaneMask global = 0, scratch = 0, lds = 0;
  /// In the lane's own address space.
  std::array<uint64_t, maxWaveSize> addresses;
  /// Set for global and scratch lanes. A buffer's range may cut `bytes` short.
  std::array<char *, maxWaveSize> hosts;
  std::array<uint8_t, maxWaveSize> bytes;
};

/// The address operands of an instruction.
struct Addressing {
  enum class Space : uint8_t { Buffer, Global, Flat, Scratch };
  Space space;
  /// Any of these may be empty.
  RegisterRange vector, descriptor;
  ScalarSource scalar;
  int32_t offset = 0;
  uint8_t bytes = 0;
  /// Atomics are range-checked as a whole and must be aligned.
  bool isAtomic = false;

  /// Returns false after a diagnostic.
  bool resolve(Wave &wave, LaneTargets &targets) const;

private:
  bool addressBuffer(Wave &wave, LaneTargets &targets) const;
  void addressPointer(Wave &wave, LaneTargets &targets) const;
};

/// Adds the access to the coalescing totals and to the wave's trace.
void countTraffic(Wave &wave, const LaneTargets &targets, unsigned bytes);

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_EXECUTION_ADDRESSING_H
