// Searches the matrix kernels in three phases. The most promising tiles are
// scheduled with one K extent, the best of those with every K extent, and the
// best of those with all pipeline parameters.

#include "LoadStrategy.h"

using namespace conv;
using namespace llvm;

/// A quick search's budget of schedules for each phase. One takes about 10 us.
constexpr int64_t tileSchedules = 440, kStepSchedules = 180,
                  pipelineSchedules = 80;

/// A candidate enters a phase if its time is within this factor of the cutoff.
constexpr double tileSlack = 1.3, kStepSlack = 2, pipelineSlack = 1.25;

namespace {

/// What scheduling one config has shown.
struct Outcome {
  double microseconds = HUGE_VAL;
  bool hasThreadCopy = false, hasThreadStore = false;
  /// The result takes more shared memory than the stages do.
  bool isStagingLarger = false;

  bool isValid() const { return microseconds < HUGE_VAL; }
};

class MatrixSearch {
public:
  explicit MatrixSearch(Candidates &candidates)
      : candidates(candidates), targetInfo(candidates.targetInfo),
        strategies(getLoadStrategies(candidates)) {}
  void run();

private:
  /// Splits aim at half, one and two tiles for each compute unit.
  Ints getSplits(int64_t tiles, const KStep &kStep) const {
    int64_t units = targetInfo.computeUnits;
    return candidates.getSplits(tiles, kStep.steps,
                                {units / 2, units, 2 * units});
  }
  bool mayFit(const LoadStrategy &strategy, const Config &config) const;
  Outcome addPipeline(const LoadStrategy &strategy, Config config);
  double addMultistagePipelines(const LoadStrategy &strategy, Config config);
  double addWarpSpecializedPipelines(const LoadStrategy &strategy,
                                     Config config, int64_t tiles);
  double addPipelines(const PartialConfig &partial) {
    return partial.strategy->isWarpSpecialized
               ? addWarpSpecializedPipelines(*partial.strategy, partial.config,
                                             partial.tiles *
                                                 partial.config.split)
               : addMultistagePipelines(*partial.strategy, partial.config);
  }
  void evaluateTile(PartialConfig &partial);
  void searchTiles();
  void searchKSteps(PartialConfig partial);
  void searchPipelines(const PartialConfig &partial);
  /// Whether a quick search has used up `budget` schedules in this phase.
  bool hasSpent(int64_t budget) const {
    return !candidates.isThorough && scheduled >= budget &&
           !candidates.found.empty();
  }

  Candidates &candidates;
  const TargetInfo &targetInfo;
  std::deque<LoadStrategy> strategies;
  /// What the current phase has found, for the next.
  std::vector<PartialConfig> partials;
  int64_t scheduled = 0;
};

} // namespace

/// Checks a lower bound on the inputs' shared memory.
bool MatrixSearch::mayFit(const LoadStrategy &strategy,
                          const Config &config) const {
  const Contraction &contraction = strategy.contraction;
  double kExtent = product_of(config.k) * config.stages;
  double first = product_of(config.m) * kExtent;
  double second =
      product_of(config.n) *
      (config.resident ? double(contraction.getExtent(Role::K)) / config.split
       : strategy.hasHaloAlongK ? kExtent
                                : kExtent * strategy.taps);
  return (first / (strategy.hasHaloAlongK ? strategy.taps : 1) + second) *
             contraction.operands[0].getBytes() <=
         targetInfo.sharedBytesPerWorkgroup;
}

/// Adds `config` with the stage counts that are worth trying.
Outcome MatrixSearch::addPipeline(const LoadStrategy &strategy, Config config) {
  // Deeper pipelines gain nothing, and buffers may need padding for alignment.
  constexpr int64_t maxMultistage = 4, maxPersistent = 12,
                    alignmentBytes = 1024;
  config = candidates.pin(std::move(config));
  if (!candidates.found.empty() && !mayFit(strategy, config))
    return {};
  ++scheduled;
  const Contraction &contraction = candidates.rewrite(config).contraction;
  Expected<MatrixSchedule> schedule =
      scheduleMatrix(contraction, config, targetInfo);
  if (!schedule)
    return {candidates.reject(schedule.takeError(), config)};
  Outcome outcome{.hasThreadStore =
                      schedule->output.method == CopyMethod::Registers};
  int64_t stageBytes = 0;
  bool runsAhead = schedule->isWarpSpecialized();
  for (const MatrixOperand &operand : schedule->inputs) {
    stageBytes += operand.isResident ? 0 : operand.layout.getBytes();
    runsAhead |= operand.method == CopyMethod::Async;
    outcome.hasThreadCopy |= operand.method != CopyMethod::Bulk;
  }
  int64_t staging = schedule->output.layout.getBytes();
  outcome.isStagingLarger =
      staging > stageBytes * config.stages &&
      staging * (schedule->occupancy + 1) > targetInfo.sharedBytesPerUnit;
  int64_t spareBytes = targetInfo.sharedBytesPerWorkgroup -
                       schedule->sharedBytes - alignmentBytes;
  int64_t steps = ceilDiv(schedule->steps, config.split) *
                  ceilDiv(schedule->tiles, schedule->workgroups);
  int64_t maxStages = std::min<int64_t>(
      {config.stages + std::max<int64_t>(spareBytes, 0) / stageBytes, steps,
       schedule->isWarpSpecialized() ? maxPersistent : maxMultistage});
  auto record = [&](double microseconds) {
    outcome.microseconds = std::min(outcome.microseconds, microseconds);
  };
  auto addWithStages = [&](int64_t stages) {
    schedule->sharedBytes +=
        (stages - std::exchange(config.stages, stages)) * stageBytes;
    for (MatrixOperand &operand : schedule->inputs)
      if (!operand.isResident)
        operand.stageCount = stages;
    record(candidates.add(config,
                          getMatrixUsage(contraction, *schedule, targetInfo)));
  };
  if (!runsAhead || maxStages <= config.stages ||
      candidates.getPinned(&Config::stages)) {
    addWithStages(config.stages);
  } else if (!schedule->isWarpSpecialized()) {
    // Asynchronous copies run a step ahead only from three stages on.
    for (config.stages = 3; config.stages <= maxStages;
         ++config.stages, ++scheduled)
      record(candidates.add(config));
  } else {
    // A persistent workgroup can take all the stages that fit. But thread
    // copies load through L1, which shrinks as shared memory grows, so try half
    // too.
    if (outcome.hasThreadCopy) {
      addWithStages(std::clamp<int64_t>(maxStages / 2, 2, maxMultistage));
      ++scheduled;
    }
    addWithStages(maxStages);
  }
  return outcome;
}

/// Fewer stages and more epilogue subtiles may raise the occupancy.
double MatrixSearch::addMultistagePipelines(const LoadStrategy &strategy,
                                            Config config) {
  const Access &result = candidates.rewrite(config).contraction.result;
  int64_t staging =
      product_of(config.m) * product_of(config.n) * result.getBytes();
  int64_t fewest =
      PowerOf2Ceil(ceilDiv(staging, targetInfo.sharedBytesPerWorkgroup));
  double best = HUGE_VAL;
  for (config.stages = 1; config.stages <= 2; ++config.stages) {
    // Only asynchronous copies fit two stages where they do not fit one.
    if (config.stages == 2 && best == HUGE_VAL && !targetInfo.hasAsyncCopy)
      break;
    config.subtileCount = fewest;
    Outcome outcome = addPipeline(strategy, config);
    best = std::min(best, outcome.microseconds);
    config.subtileCount *= 2;
    // Above three quarters of shared memory, padding may be what did not fit.
    if (outcome.isValid()
            ? outcome.isStagingLarger
            : 4 * staging > 3 * fewest * targetInfo.sharedBytesPerWorkgroup)
      best = std::min(best, addPipeline(strategy, config).microseconds);
  }
  return best;
}

/// Adds the first pipeline that fits. Each needs less memory than the one
/// before.
double MatrixSearch::addWarpSpecializedPipelines(const LoadStrategy &strategy,
                                                 Config config, int64_t tiles) {
  for (config.resident = tiles > targetInfo.computeUnits; config.resident >= 0;
       --config.resident) {
    for (config.subtileCount = 2; config.subtileCount >= 1;
         --config.subtileCount) {
      Outcome outcome = addPipeline(strategy, config);
      if (!outcome.isValid())
        continue;
      // Thread copies with the default keys are slow, and would hide a good
      // tile.
      double best = outcome.microseconds;
      auto tryWith = [&](int64_t Config::*key, int64_t value) {
        Config variation = config;
        variation.*key = value;
        double time = addPipeline(strategy, variation).microseconds;
        if (time < best)
          std::tie(best, config) = std::tie(time, variation);
        return time < HUGE_VAL;
      };
      if (outcome.hasThreadStore)
        tryWith(&Config::compact, 2);
      if (outcome.hasThreadCopy && !tryWith(&Config::producers, 2) &&
          config.consumerGroups > 1) {
        config.consumerGroups = 1;
        tryWith(&Config::producers, 2);
      }
      return best;
    }
  }
  return HUGE_VAL;
}

/// Tries the largest K step that fits, with the split that gives one wave of
/// tiles.
void MatrixSearch::evaluateTile(PartialConfig &partial) {
  partial.microseconds = HUGE_VAL;
  for (; !partial.kSteps.empty(); partial.kSteps.consume_front()) {
    partial.config.k = partial.kSteps.front().tileShape;
    for (int64_t slices : getSplits(partial.tiles, partial.kSteps.front()))
      if (slices == 1 ||
          (partial.splits && slices * partial.tiles <= targetInfo.computeUnits))
        partial.config.split = slices;
    partial.microseconds = addPipelines(partial);
    if (partial.microseconds < HUGE_VAL)
      break;
  }
  // A halo tile's step has many taps, so a smaller K extent is often better.
  if (!partial.strategy->haloWindows.empty() &&
      !partial.strategy->hasHaloAlongK && partial.kSteps.size() > 1) {
    partial.config.k = partial.kSteps[1].tileShape;
    partial.microseconds =
        std::min(partial.microseconds, addPipelines(partial));
  }
}

/// The rough estimate ignores copy methods, so each strategy's is scaled by the
/// full estimates of its tiles. The one with the lowest prediction is next.
void MatrixSearch::searchTiles() {
  struct Progress {
    LoadStrategy *strategy;
    double scale = HUGE_VAL, prediction = 0;
    int64_t tried = 0, valid = 0;
  };
  // Predictions are optimistic: about helpers, about a strategy with no valid
  // tile yet, and by `optimism` over the root of the count of valid ones.
  constexpr double helperCopyFraction = 0.8, helperLaunchFraction = 0.5;
  constexpr double initialScale = 0.85, optimism = 0.65, penaltyPerTile = 0.003;
  // A strategy with no valid tile may exceed the budget up to `minTiles`.
  constexpr int64_t minTiles = 12, maxTiles = 60;
  auto getHelperTime = [&](const Progress &own) {
    const Helpers &helpers = own.strategy->rewritten.helpers;
    return helperCopyFraction * helpers.copies +
           helperLaunchFraction * helpers.launches *
               targetInfo.launchMicroseconds;
  };
  auto update = [&](Progress &own) {
    double scale = own.valid ? own.scale * (1 - optimism / std::sqrt(own.valid))
                             : initialScale;
    own.prediction = getHelperTime(own) + scale * own.strategy->getBound() *
                                              (1 + penaltyPerTile * own.tried);
  };
  SmallVector<Progress, 0> progress;
  for (LoadStrategy &strategy : strategies)
    update(progress.emplace_back(Progress{&strategy}));
  while (!progress.empty()) {
    Progress &own = *min_element(
        progress, [](auto &a, auto &b) { return a.prediction < b.prediction; });
    if (own.prediction > tileSlack * candidates.getCutoff())
      return;
    bool isOver =
        own.tried >= maxTiles ||
        (hasSpent(tileSchedules) && (own.valid || own.tried >= minTiles));
    std::optional<PartialConfig> candidate =
        isOver ? std::nullopt : own.strategy->takeCandidate();
    if (!candidate) {
      progress.erase(&own);
      continue;
    }
    ++own.tried;
    double rough = candidate->microseconds;
    evaluateTile(*candidate);
    if (candidate->microseconds < HUGE_VAL) {
      ++own.valid;
      own.scale = std::min(
          own.scale, (candidate->microseconds - getHelperTime(own)) / rough);
      partials.push_back(std::move(*candidate));
    }
    update(own);
  }
}

void MatrixSearch::searchKSteps(PartialConfig partial) {
  const Contraction &contraction = partial.strategy->contraction;
  // If the input takes over half of the cache, a tap's pixels may be evicted
  // before the next tap.
  bool sweeps = partial.strategy->haloWindows.empty() &&
                !getHaloWindows(contraction).empty() &&
                2 * contraction.getTouchedBytes(contraction.operands[0]) >
                    targetInfo.cacheBytes;
  constexpr double maxSweptRatio = 0.99;
  for (; !partial.kSteps.empty(); partial.kSteps.consume_front()) {
    const KStep &kStep = partial.kSteps.front();
    partial.config.k = kStep.tileShape;
    for (int64_t slices : getSplits(partial.tiles, kStep)) {
      partial.config.split = slices;
      partial.microseconds = addPipelines(partial);
      if (partial.microseconds == HUGE_VAL)
        continue;
      partials.push_back(partial);
      if (!sweeps || kStep.bytes < lineBytes || slices > 1)
        continue;
      PartialConfig swept = partial;
      swept.config.sweep = 1;
      swept.microseconds = addPipelines(swept);
      if (swept.microseconds < maxSweptRatio * partial.microseconds)
        partials.push_back(std::move(swept));
    }
  }
}

void MatrixSearch::searchPipelines(const PartialConfig &partial) {
  // Less work than this does not repay a cluster's launch.
  constexpr int64_t minClusterSteps = 4, minClusterTiles = 32;
  const LoadStrategy &strategy = *partial.strategy;
  Config config = partial.config;
  int64_t tiles = partial.tiles * config.split, steps = partial.kSteps[0].steps;
  for (auto [resident, cluster] : {std::pair(0, 0), {1, 0}, {0, 1}, {0, 2}}) {
    if ((resident && tiles <= targetInfo.computeUnits) ||
        (cluster && (steps < minClusterSteps || tiles < minClusterTiles)))
      continue;
    config.resident = resident;
    config.cluster = cluster;
    // The epilogue's and the producers' keys are nearly independent.
    config.producers = 1;
    config.prefetch = 0;
    SmallVector<std::pair<double, Config>, 4> withThreadCopy;
    for (config.subtileCount = 1; config.subtileCount <= 2;
         ++config.subtileCount) {
      for (int64_t compact : {0, 2, 1}) {
        config.compact = compact;
        Outcome outcome = addPipeline(strategy, config);
        if (outcome.hasThreadCopy)
          withThreadCopy.emplace_back(outcome.microseconds, config);
        // Without the skew, a compact result only takes less memory.
        if (outcome.isValid() && (compact || !outcome.hasThreadStore))
          break;
      }
    }
    stable_sort(withThreadCopy, less_first());
    if (!candidates.isThorough && !withThreadCopy.empty())
      withThreadCopy.truncate(1);
    for (Config &variation : make_second_range(withThreadCopy))
      for (auto [producers, prefetch] : {std::pair(1, 2), {2, 0}, {2, 4}}) {
        variation.producers = producers;
        variation.prefetch = prefetch;
        variation.consumerGroups = config.consumerGroups;
        // The second consumer warp group may have to leave its registers to the
        // producer.
        if (!addPipeline(strategy, variation).isValid() && producers > 1 &&
            std::exchange(variation.consumerGroups, 1) > 1)
          addPipeline(strategy, variation);
      }
  }
}

void MatrixSearch::run() {
  constexpr size_t maxPipelineCandidates = 160;
  auto startPhase = [&] {
    scheduled = 0;
    std::ranges::stable_sort(partials, {}, &PartialConfig::microseconds);
    return std::exchange(partials, {});
  };
  searchTiles();
  for (const PartialConfig &partial : startPhase())
    if (!hasSpent(kStepSchedules) &&
        partial.microseconds < kStepSlack * candidates.getCutoff())
      searchKSteps(partial);
  for (auto [rank, partial] : enumerate(startPhase()))
    if (rank < maxPipelineCandidates && partial.strategy->isWarpSpecialized &&
        !hasSpent(pipelineSchedules) &&
        partial.microseconds < pipelineSlack * candidates.getCutoff())
      searchPipelines(partial);
}

void conv::searchMatrixKernels(Candidates &candidates) {
  MatrixSearch(candidates).run();
}
