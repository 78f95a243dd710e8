// Decides which configs each job needs, and compiles them and makes their test
// data on other threads, several jobs ahead of the device.

#ifndef CONV_LIB_RUNNER_PLANNER_H
#define CONV_LIB_RUNNER_PLANNER_H

#include "CheckpointLog.h"
#include "Graph.h"
#include "TestData.h"
#include "conv/Compiler/CachingCompiler.h"

#include "llvm/Support/ThreadPool.h"

#include <map>

namespace conv::runner {

/// What one worker process shares among its jobs.
struct Session {
  const Options &options;
  CheckpointLog &checkpoints;
  Machine machine;
  CachingCompiler &compiler;
  /// Whether the input is an MLIR file that is already lowered for a target.
  bool isInputLowered;

  CompileOptions makeCompileOptions(llvm::StringRef config) const;
  /// A step's timeout: `seconds`, unless --timeout is given.
  double getTimeout(double seconds) const {
    return options.timeout.value_or(seconds);
  }
};

struct Build : CompileResult {
  Failure failure;
  double milliseconds = 0;
};

/// A job's function under one config.
struct Variant : Candidate {
  /// Where the config comes from, for reports.
  llvm::StringRef origin;
  /// Names its steps and records in the checkpoint log.
  std::string id;
  std::shared_future<Build> build;
};

struct Plan {
  Failure failure;
  /// Empty for a saved module.
  std::optional<Source> source;
  /// Empty if nothing runs.
  std::optional<Graph> graph;
  /// The fraction of the host's memory that the test data takes.
  double memoryFraction = 0;

  /// Each of these gets a report.
  std::vector<Variant> variants;
  /// In order of priority. Only the fastest gets a report.
  std::vector<Variant> candidates;
  /// Set once the builds that have not started are no longer needed.
  mutable std::atomic<bool> cancelsBuilds = false;
};

class Planner {
public:
  /// `pending` indexes the jobs that are going to be taken, in order.
  Planner(Session &session, llvm::ArrayRef<Job> jobs,
          std::vector<size_t> pending);

  size_t getNumJobs() const { return jobs.size(); }

  /// Waits for the plan of the next pending job.
  std::shared_ptr<Plan> takePlan();
  /// Waits for the test data of the job that was taken last.
  llvm::Expected<std::vector<DataSet>> takeData(const Plan &plan);

  /// Waits for all threads, and bounds the cache if it has grown.
  void finish();

private:
  struct Data {
    Failure failure;
    std::vector<DataSet> sets;
  };

  llvm::Error makePlan(size_t index, const std::shared_ptr<Plan> &plan);
  llvm::Error checkDataFits(const Job &job, Plan &plan) const;
  llvm::Error planModule(size_t index, Plan &plan) const;
  llvm::Error chooseVariants(const Job &job, Plan &plan) const;
  llvm::Error build(const Source &source, const std::string &config,
                    Build &result) const;
  std::shared_ptr<Data> makeData(size_t index, const Plan &plan) const;

  Session &session;
  llvm::ArrayRef<Job> jobs;
  std::vector<size_t> pending;

  size_t numTaken = 0;
  std::vector<std::shared_future<std::shared_ptr<Plan>>> plans;
  /// By job; null where the data would take too much memory to prefetch.
  std::map<size_t, std::shared_future<std::shared_ptr<Data>>> prefetchedData;
  /// One thread plans, so builds queue up in the order of the jobs.
  llvm::StdThreadPool compilers, planning, dataGeneration;
};

} // namespace conv::runner

#endif // CONV_LIB_RUNNER_PLANNER_H
