// The units of work that the command line asks for.

#ifndef CONV_LIB_RUNNER_JOB_H
#define CONV_LIB_RUNNER_JOB_H

#include "Failure.h"
#include "Options.h"
#include "conv/ExecutionEngine/Module.h"
#include "conv/Runner/CommandLine/Command.h"

namespace conv::runner {

/// One problem in one direction, one MLIR file, or one saved module.
struct Job {
  std::string name;
  /// The list that it comes from, its line there, and how often it appears.
  std::string file;
  int64_t line = 0;
  int64_t count = 1;
  /// Why its line was rejected.
  Failure failure;

  /// Empty for a file.
  std::optional<Command::Part> part;
  llvm::SmallVector<std::string> epilogue;
  /// The contents of the MLIR file.
  std::string text;
  std::optional<Module> module;

  std::string config;
  bool verify = true;
  bool tune = false;
  bool printsPerfLine = false;
  std::vector<std::string> assumptions;
};

struct JobList {
  std::vector<Job> jobs;
  /// The number of commands for unsupported operations.
  int64_t skipped = 0;
};

/// A bad line of a list becomes a job with a `failure`; the rest still run.
llvm::Expected<JobList> collectJobs(const Options &options);

} // namespace conv::runner

#endif // CONV_LIB_RUNNER_JOB_H
