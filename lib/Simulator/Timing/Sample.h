// Which workgroups the timing model looks at.

#ifndef CONV_LIB_SIMULATOR_TIMING_SAMPLE_H
#define CONV_LIB_SIMULATOR_TIMING_SAMPLE_H

#include "Execution/Workgroup.h"

#include <map>

namespace conv::sim {

/// What a workgroup is assigned to, which the timing model calls a compute
/// unit. In RDNA's WGP mode it is two of the architecture's.
struct ComputeUnitShape {
  explicit ComputeUnitShape(const Kernel &kernel)
      : width(kernel.usesWgpMode ? 2 : 1),
        count(kernel.architecture->computeUnits / width),
        simdCount(width * (kernel.architecture->isRdna() ? 2 : 4)) {}

  /// How many LDS units and L1 caches it has.
  unsigned width;
  /// How many the device has.
  unsigned count;
  unsigned simdCount;
};

/// How many of the launch's workgroups fit on a compute unit at once.
unsigned getOccupancy(const Dispatch &dispatch);

using Traces = std::vector<const WorkgroupTrace *>;

uint64_t countExecuted(const WorkgroupTrace &trace);
/// Fewer than were executed, if the traces were cut short.
uint64_t countRecorded(const Traces &traces);

struct WorkgroupSample {
  WorkgroupSample() { traces[0]; }
  /// Picks the other workgroups, as many as the size of the first one's trace
  /// allows, and gives each an empty trace.
  void choose(const Dispatch &dispatch);
  /// Once they have run, a typical mix of long, short and ragged ones. It
  /// stands for the `perComputeUnit` workgroups that the busiest compute unit
  /// gets.
  Traces getTypical() const;

  /// By workgroup number.
  std::map<uint64_t, WorkgroupTrace> traces;
  /// From all over the grid, in its order.
  Traces survey;
  uint64_t typicalCount = 0, perComputeUnit = 0;
  /// The first of `perCache` workgroups that share an L2 cache at one time.
  Traces neighbours;
  uint64_t perCache = 0;
};

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_TIMING_SAMPLE_H
