// The launches of a function, for --profile and --emit launches.

#ifndef CONV_LIB_RUNNER_PROFILE_H
#define CONV_LIB_RUNNER_PROFILE_H

#include "conv/Compiler/Compiler.h"

#include "llvm/Support/JSON.h"

namespace conv::runner {

struct TimedLaunch : LaunchInfo {
  double microseconds = 0;
};

/// A table with the slowest launch first.
std::string formatProfile(llvm::ArrayRef<TimedLaunch> launches);

/// Writes the attributes of an object that `out` has begun.
void writeLaunch(llvm::json::OStream &out, const LaunchInfo &launch);
/// One JSON array, on one line.
std::string formatLaunches(llvm::ArrayRef<LaunchInfo> launches);

} // namespace conv::runner

#endif // CONV_LIB_RUNNER_PROFILE_H
