// conv-runner: compiles, runs, verifies, times and tunes problems.

#ifndef CONV_RUNNER_RUNNER_H
#define CONV_RUNNER_RUNNER_H

#include <string>
#include <vector>

namespace conv::runner {

/// `arguments` excludes the program's name. Returns the exit status. The
/// process must have no other threads, since it forks.
int runMain(const std::vector<std::string> &arguments);

} // namespace conv::runner

#endif // CONV_RUNNER_RUNNER_H
