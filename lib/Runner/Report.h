// Formats one result as text or as JSON.

#ifndef CONV_LIB_RUNNER_REPORT_H
#define CONV_LIB_RUNNER_REPORT_H

#include "Planner.h"
#include "Profile.h"
#include "conv/ExecutionEngine/Executable.h"
#include "conv/Simulator/Simulator.h"

namespace conv::runner {

struct TuningCounts {
  int64_t tried = 0;
  /// Candidates that did not compile or run, and ones with wrong results.
  int64_t failed = 0;
  int64_t wrong = 0;
};

struct Report {
  std::string toText() const;
  std::string toJson() const;
  /// One of the tuner's candidates, with its rank in the cost model's order.
  std::string toCandidateJson(size_t rank) const;
  /// "list.txt:12: name (backward-data)".
  std::string getHeading() const;
  llvm::StringRef getTimeKind() const;
  /// These need `microseconds`.
  double getTeraflops() const;
  double getGigabytesPerSecond() const;

  const Session &session;
  const Job &job;
  const Plan *plan = nullptr;
  const Variant *variant = nullptr;
  /// Null unless the variant compiled.
  const Build *build = nullptr;

  Failure failure;
  /// By kernel, once the module has been loaded.
  std::vector<KernelResources> resources;
  std::optional<bool> verified;
  bool sampled = false;
  /// The least `CheckReport::unbounded` of the data sets.
  int64_t unbounded = 0;
  std::vector<llvm::StringRef> checkedOn;
  std::optional<double> microseconds;
  std::vector<sim::LaunchStatistics> statistics;
  /// In launch order; empty without --profile.
  std::vector<TimedLaunch> profile;
  std::optional<TuningCounts> search;
  std::string modulePath;
};

/// Prints `report` through the checkpoint log, and keeps what the summary
/// needs.
void recordReport(const Report &report, const std::string &id);
bool isReportRecorded(const CheckpointLog &checkpoints, const std::string &id);

/// The counts and the slowest problems of a batch; empty for a single result.
std::string summarize(const CheckpointLog &checkpoints, int64_t skipped);
/// The most severe status of all records.
ExitStatus getExitStatus(const CheckpointLog &checkpoints);
/// Records an error that ends the whole batch.
void recordFailure(CheckpointLog &checkpoints, const Failure &failure,
                   bool asJson);

} // namespace conv::runner

#endif // CONV_LIB_RUNNER_REPORT_H
