// The path from one compute unit to memory, as a chain of queues.

#ifndef CONV_LIB_SIMULATOR_TIMING_MEMORYMODEL_H
#define CONV_LIB_SIMULATOR_TIMING_MEMORYMODEL_H

#include "CacheModel.h"

namespace conv::sim {

/// Something that serves one request at a time. Times are in cycles.
struct Server {
  double freeAt = 0, busy = 0;

  /// Returns when the request is done.
  double serve(double arrival, double duration) {
    busy += duration;
    return freeAt = std::max(freeAt, arrival) + duration;
  }
};

/// The other compute units are taken to do as this one does, so it gets an even
/// fraction of whatever they have in common.
class MemoryModel {
public:
  MemoryModel(const Dispatch &dispatch, const WorkgroupSample &sample,
              const Traces &replayed, double clockMHz);

  /// Returns when the instruction counts as done.
  double access(double now, TraceStep step, const uint64_t *lines,
                bool isStore);
  /// Returns when memory has served all misses, and all written lines.
  double finishAccesses() {
    return memory.serve(0, std::exchange(dirty, 0) +
                               std::exchange(missesOwed, 0) * cyclesPerMiss);
  }

  Server l1, l2, memory;
  /// Whether the way to the last-level cache is tighter than memory itself.
  bool isFabricTighter = false;

private:
  unsigned lineBytes, waveSize, addressesPerCycle;
  /// The two L1 caches of a WGP hold the same lines, and serve in parallel.
  unsigned l1Count;
  Cache l1Cache;
  double l2CyclesPerLine;
  /// Averages over the lines that are asked for, whether they hit L1 or not.
  double missesPerReadLine = 0, missesPerWrittenLine = 0, cyclesPerMiss = 0;
  /// L2 misses that are due, which the next L1 miss takes on.
  double missesOwed = 0;
  /// The cycles it would take to write back what L2 holds, and the most it can.
  double dirty = 0, dirtyLimit;
};

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_TIMING_MEMORYMODEL_H
