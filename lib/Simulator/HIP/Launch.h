// Runs a whole grid on all of the host's cores.

#ifndef CONV_LIB_SIMULATOR_HIP_LAUNCH_H
#define CONV_LIB_SIMULATOR_HIP_LAUNCH_H

#include "Execution/Workgroup.h"

#include "conv/Simulator/Simulator.h"

namespace conv::sim {

/// Says why a device would reject the launch; empty if it would not.
std::string checkLaunch(const Dispatch &dispatch);

/// `arguments` points at the value of each argument that is not hidden. The
/// error is the diagnostic of the first workgroup that has one.
llvm::Expected<LaunchStatistics> launch(Dispatch dispatch,
                                        llvm::ArrayRef<const void *> arguments,
                                        const Options &options);

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_HIP_LAUNCH_H
