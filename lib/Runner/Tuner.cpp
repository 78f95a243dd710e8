#include "Tuner.h"

using namespace conv;
using namespace conv::runner;
using llvm::formatv;

namespace {
struct Timing {
  double microseconds;
  const Variant *variant;
  // Candidates lie in the cost model's order, which breaks ties.
  auto operator<=>(const Timing &) const = default;
};

/// Keeps its progress in the checkpoint log, so it resumes after a crash.
class Tuner {
public:
  Tuner(const Trial &trial, const std::string &id)
      : trial(trial), session(trial.session), checkpoints(session.checkpoints),
        id(id) {}

  Report run();

private:
  void timeCandidates();
  std::optional<double> timeCandidate(size_t rank);
  void retimeFastest();
  void storeResult(const Report &winner) const;

  const Trial &trial;
  const Session &session;
  CheckpointLog &checkpoints;
  const std::string &id;
  TuningCounts search;
  /// Fastest first.
  std::vector<Timing> ranking;
};
} // namespace

static std::string describeFailure(const Report &report) {
  bool isWrong = report.verified == false;
  return formatv("{0}: {1}: candidate {2} {3}: {4}\n",
                 isWrong ? "error" : "warning", report.getHeading(),
                 report.variant->config, isWrong ? "is miscompiled" : "failed",
                 report.failure.message);
}

std::optional<double> Tuner::timeCandidate(size_t rank) {
  const Variant &candidate = trial.plan.candidates[rank];
  std::string key = candidate.id + " time";
  if (!checkpoints.lookup(key)) {
    checkpoints.showProgress(formatv("candidate {0} of {1}: {2}", rank + 1,
                                     trial.plan.candidates.size(),
                                     trial.job.name)
                                 .str());
    Report report = trial.time(candidate, TimingMode::Brief);
    checkpoints.record(
        key, report.microseconds,
        session.options.printCandidates ? report.toCandidateJson(rank) : "",
        report.failure ? describeFailure(report) : "");
  }
  return checkpoints.lookup(key)->getAsNumber();
}

void Tuner::timeCandidates() {
  std::string startKey = id + " search start";
  if (!checkpoints.lookup(startKey))
    checkpoints.record(startKey, getSeconds());
  double deadline = *checkpoints.lookup(startKey)->getAsNumber() +
                    session.options.tuneSeconds.value_or(INFINITY);
  for (auto [rank, candidate] : llvm::enumerate(trial.plan.candidates)) {
    // The deadline applies only once a candidate has run.
    if (getSeconds() > deadline && !ranking.empty() &&
        !checkpoints.lookup(candidate.id + " time"))
      break;
    ++search.tried;
    if (std::optional<double> microseconds = timeCandidate(rank))
      ranking.push_back({*microseconds, &candidate});
    else
      ++search.failed;
  }
  llvm::sort(ranking);
}

void Tuner::retimeFastest() {
  // Brief timings cannot tell apart candidates this close.
  constexpr double margin = 1.04;
  constexpr size_t maxFinalists = 4;
  auto finalists =
      llvm::MutableArrayRef(ranking)
          .take_while([&](const Timing &timing) {
            return timing.microseconds <= margin * ranking.front().microseconds;
          })
          .take_front(maxFinalists);
  if (finalists.size() < 2)
    return;
  for (Timing &finalist : finalists)
    finalist.microseconds = trial.time(*finalist.variant, TimingMode::Thorough)
                                .microseconds.value_or(INFINITY);
  llvm::sort(finalists);
}

void Tuner::storeResult(const Report &winner) const {
  if (llvm::Error error = session.compiler.storeTuning(
          *trial.plan.source, session.makeCompileOptions(trial.job.config),
          {winner.variant->config, session.machine.isGpu(), search.tried,
           session.options.tuneSeconds.value_or(0)}))
    checkpoints.record(id + " unsaved", nullptr, "",
                       formatv("warning: the tuning result is not saved: {0}\n",
                               toString(std::move(error)))
                           .str());
}

Report Tuner::run() {
  timeCandidates();
  trial.plan.cancelsBuilds = true;
  if (session.machine.isGpu())
    retimeFastest();
  for (const Timing &timing : ranking) {
    std::string key = timing.variant->id + " was wrong";
    if (!checkpoints.lookup(key)) {
      Report report = trial.evaluate(*timing.variant);
      if (!report.failure) {
        report.search = search;
        storeResult(report);
        return report;
      }
      checkpoints.record(key, report.verified == false, "",
                         describeFailure(report));
    }
    ++(*checkpoints.lookup(key)->getAsBoolean() ? search.wrong : search.failed);
  }
  Report report{session, trial.job, &trial.plan};
  report.search = search;
  report.failure = Failure(
      makeError("no candidate works: {0} failed and {1} gave wrong results",
                search.failed, search.wrong));
  return report;
}

Report runner::tune(const Trial &trial, const std::string &id) {
  return Tuner(trial, id).run();
}
