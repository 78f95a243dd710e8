// What waves did: totals for every workgroup, and a record of sampled ones.

#ifndef CONV_LIB_SIMULATOR_EXECUTION_TRACE_H
#define CONV_LIB_SIMULATOR_EXECUTION_TRACE_H

#include "Instruction.h"

namespace conv::sim {

struct Counters {
  std::array<uint64_t, unitCount> instructions{};
  uint64_t ldsCycles = 0, ldsConflictCycles = 0;
  uint64_t globalBytesRequested = 0, globalBytesTouched = 0;

  void operator+=(const Counters &other) {
    for (unsigned unit = 0; unit < unitCount; ++unit)
      instructions[unit] += other.instructions[unit];
    ldsCycles += other.ldsCycles;
    ldsConflictCycles += other.ldsConflictCycles;
    globalBytesRequested += other.globalBytesRequested;
    globalBytesTouched += other.globalBytesTouched;
  }
};

/// One executed instruction.
struct TraceStep {
  uint32_t position;
  uint16_t ldsCycles = 0;
  /// How many of the trace's lines are its own.
  uint8_t lines = 0;
  /// The bytes that each lane moves through the L1 cache.
  uint8_t laneBytes = 0;
};

struct WaveTrace {
  std::vector<TraceStep> steps;
  /// The numbers of the cache lines that the steps touch, in order.
  std::vector<uint64_t> lines;
  /// More than the steps, if the wave ran too long to record it all.
  uint64_t executed = 0;

  size_t size() const { return steps.size() + lines.size(); }
};

using WorkgroupTrace = std::vector<WaveTrace>;

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_EXECUTION_TRACE_H
