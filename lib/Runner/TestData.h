// A job's operands and expected results, on the host.

#ifndef CONV_LIB_RUNNER_TESTDATA_H
#define CONV_LIB_RUNNER_TESTDATA_H

#include "Graph.h"
#include "Job.h"
#include "Machine.h"

namespace conv::runner {

struct DataSet {
  /// For messages: "small integers".
  llvm::StringRef label;
  std::vector<HostTensor> inputs;
  /// Empty if the job is not verified.
  std::optional<Expectation> expected;
};

/// The fraction of this host's memory that `makeTestData` would fill. Rejects a
/// job that does not fit the host or the device.
llvm::Expected<double> checkMemory(const Job &job, const Graph &graph,
                                   const Machine &machine);

/// The sets to run on, in order. The last is the one to time and to save the
/// results of. There is none if the simulator only has to model the time.
llvm::Expected<std::vector<DataSet>> makeTestData(const Options &options,
                                                  const Job &job,
                                                  const Graph &graph,
                                                  const Machine &machine);

} // namespace conv::runner

#endif // CONV_LIB_RUNNER_TESTDATA_H
