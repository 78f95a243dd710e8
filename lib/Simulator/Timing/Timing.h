// From a sample of workgroups to a launch's modelled time and profile.

#ifndef CONV_LIB_SIMULATOR_TIMING_TIMING_H
#define CONV_LIB_SIMULATOR_TIMING_TIMING_H

#include "Sample.h"

#include "conv/Simulator/Simulator.h"

namespace conv::sim {

/// Fills in the modelled fields of `statistics`, at the clock that it gives.
void modelTime(const Dispatch &dispatch, const WorkgroupSample &sample,
               LaunchStatistics &statistics);

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_TIMING_TIMING_H
