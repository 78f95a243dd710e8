// Estimates a kernel's time from its resource usage.

#include "conv/Analysis/CostModel/CostModel.h"

using namespace conv;
using namespace llvm;

Granularity::Granularity(const TiledProduct &product) {
  double idealM = product.m / product.tileM, idealN = product.n / product.tileN;
  double tilesM = product.tilesM ? product.tilesM : std::ceil(idealM);
  double tilesN = product.tilesN ? product.tilesN : std::ceil(idealN);
  tilesPerUnit = product.batch * tilesM * tilesN * product.globalSplit *
                 product.localSplit / product.computeUnits;
  tileM = idealM / tilesM;
  tileN = idealN / tilesN;
  unit = tilesPerUnit / std::ceil(tilesPerUnit);
  wave = std::min(1.0, std::floor(tilesPerUnit + 1) * product.threads /
                           (product.waveSize * product.simdsPerUnit));
}

namespace {

/// The p-norm of the times of overlapped resources. The busiest dominates, and
/// those close behind it add some, since overlap is never perfect.
class Resources {
public:
  explicit Resources(double power) : power(power) {}

  void add(StringRef name, double time) {
    if (time > most)
      std::tie(most, busiest) = std::tie(time, name);
    sum += std::pow(time, power);
  }
  double getTime() const { return std::pow(sum, 1 / power); }
  StringRef getBusiest() const { return busiest; }

private:
  double power, sum = 0, most = 0;
  StringRef busiest;
};

/// What depends on the pipeline kind, in cycles for one tile.
struct TileTimes {
  Resources step;
  /// The main loop beyond its steps, the epilogue, and the wait before step 0.
  double loopOverhead = 0, epilogue = 0, start = 0;
  /// What concurrent tiles fail to overlap because their step counts differ.
  double imbalance = 0;
  /// Device memory time that adds to the compute time, for the whole kernel.
  double exposedMicroseconds = 0;
};

} // namespace

/// A compute unit gets more L2 bandwidth while others are idle.
static double getCacheCycles(const ResourceUsage &usage,
                             const KernelWeights &w) {
  return (usage.cacheCycles + w.multicast * usage.multicastCycles) /
         (1 + w.idleCacheGain * (1 - usage.busyUnits));
}

/// The cycles of a step's arithmetic, with its contention penalties.
static double getMatrixCycles(const ResourceUsage &usage,
                              const KernelWeights &w) {
  // The fraction of a prologue that the matrix units do not hide.
  constexpr double prologueContention = 0.35;
  return w.matrix * usage.matrix + prologueContention * usage.prologueMath +
         w.cacheContention * getCacheCycles(usage, w) +
         w.readContention * usage.operandReads +
         w.issueContention * usage.copyInstructions * usage.copyingWaves;
}

/// The cycles that threads' copies spend in L1 and shared memory in a step.
static double getCopyPathCycles(const ResourceUsage &usage,
                                const KernelWeights &w) {
  return w.globalLines * usage.globalLines +
         w.sharedWrites * usage.sharedWrites +
         w.prefetchLookup * usage.prefetchedLines;
}

/// Adds the throughput limits that do not depend on the pipeline kind.
static void addBandwidths(Resources &step, const ResourceUsage &usage,
                          const KernelWeights &w) {
  step.add("load-store path", w.operandReads * usage.operandReads +
                                  w.bulkWrites * usage.bulkWrites +
                                  getCopyPathCycles(usage, w));
  step.add("cache bandwidth", w.cacheBytes * getCacheCycles(usage, w) +
                                  w.cacheRequest * usage.cacheRequests +
                                  w.prefetchRequest * usage.prefetchedLines);
  step.add("first-level cache", w.globalLines * usage.separateGlobalLines);
  step.add("the prologue", usage.prologueMath);
}

static double getIssueCycles(const ResourceUsage &usage,
                             const KernelWeights &w) {
  return w.step + w.product * usage.products +
         usage.usesAsync * w.asyncIssue * w.copyIssue * usage.copyInstructions /
             std::max(usage.registerSteps, 1.0);
}

/// The cycles per step that copies through registers wait for their data.
static double getRegisterCopyCycles(const ResourceUsage &usage,
                                    const TargetInfo &targetInfo,
                                    const KernelWeights &w) {
  if (!usage.registerSteps)
    return 0;
  double latencies = (usage.prefetches ? w.prefetchedLatency : w.loadLatency) +
                     w.throttledLatency * usage.throttledLoads;
  // The average load queues behind half of the step's other accesses.
  return (latencies * targetInfo.memoryLatencyCycles +
          w.copyIssue * usage.copyInstructions + usage.prologueMath +
          getCopyPathCycles(usage, w) / 2) /
         usage.registerSteps;
}

static double getEpilogueCycles(const ResourceUsage &usage,
                                const KernelWeights &w) {
  return w.subtile * usage.subtileCount + w.staging * usage.staging +
         w.storeIssue * usage.storeInstructions +
         w.storeLines * usage.storeLines + w.storeBytes * usage.storeCycles +
         usage.epilogueMath;
}

/// Concurrent workgroups hide each other's barriers, issue time and latency.
static TileTimes estimateMultistage(const ResourceUsage &usage,
                                    const TargetInfo &targetInfo,
                                    const KernelWeights &w) {
  double latency = targetInfo.memoryLatencyCycles,
         concurrent = usage.concurrentTiles;
  Resources step(w.stepNorm);
  step.add(usage.kernelClass == &CostWeights::direct ? "arithmetic"
                                                     : "matrix units",
           getMatrixCycles(usage, w) + w.barrier * usage.barriers / concurrent);
  addBandwidths(step, usage, w);
  step.add("issue", getIssueCycles(usage, w) / concurrent);
  if (usage.asyncSteps)
    step.add("memory latency",
             w.asyncLatency * latency / usage.asyncSteps / concurrent);
  step.add("memory latency",
           getRegisterCopyCycles(usage, targetInfo, w) / concurrent);
  return {.step = step,
          .epilogue = getEpilogueCycles(usage, w),
          .start = w.tileLatency * latency,
          .exposedMicroseconds = w.lastWrites * usage.lastWrites};
}

/// One persistent workgroup, whose producers fill the stages across tiles.
static TileTimes estimateWarpSpecialized(const ResourceUsage &usage,
                                         const TargetInfo &targetInfo,
                                         const KernelWeights &w) {
  // An L2 hit's latency relative to a miss, and an mbarrier round trip.
  constexpr double prefetchedLatencyRatio = 0.6, mbarrierCycles = 100;
  double latency = targetInfo.memoryLatencyCycles,
         path = getCopyPathCycles(usage, w);
  Resources step(w.stepNorm);
  step.add("matrix units", getMatrixCycles(usage, w) +
                               w.producerContention * path +
                               w.barrier * usage.barriers);
  addBandwidths(step, usage, w);
  step.add("issue", getIssueCycles(usage, w) +
                        usage.pieces * (w.bulkCopy +
                                        w.clusterBulkCopy * usage.isClustered));
  if (usage.asyncSteps)
    step.add("memory latency", (w.asyncLatency * latency +
                                usage.usesAsync * w.producerPath * path) /
                                   usage.asyncSteps);
  step.add("first-level cache",
           w.pendingLatency * usage.pendingLines * latency *
               (usage.prefetches ? prefetchedLatencyRatio : 1));
  step.add("memory latency", getRegisterCopyCycles(usage, targetInfo, w));
  // A stage is released only about halfway through the next step.
  if (usage.registerSteps)
    step.add("the stage count",
             (usage.matrix / 2 +
              w.stageRelease *
                  (mbarrierCycles + w.copyIssue * usage.copyInstructions) +
              usage.prologueMath) /
                 (usage.stageCount - 1));

  TileTimes times{.step = step, .start = w.consumerTile};
  times.loopOverhead = w.producerTile +
                       w.producerSetup * usage.copyInstructions +
                       w.storeContention * usage.storeLines +
                       w.conflictContention * usage.stagingConflicts;
  times.epilogue = getEpilogueCycles(usage, w) +
                   w.storeRequest * usage.storeRequests +
                   w.storeRun * usage.storeRuns +
                   w.stagingConflicts * usage.stagingConflicts;
  // A short tile cannot hide the other consumer warp group's epilogue.
  if (usage.concurrentTiles > 1)
    times.imbalance = w.unevenEpilogue * times.epilogue * usage.extraSteps /
                      (usage.steps + usage.extraSteps);
  times.exposedMicroseconds =
      w.lastWrites * usage.lastWrites + w.firstReads * usage.firstReads +
      w.memoryContention * (usage.readTime + usage.writeTime);
  return times;
}

/// The microseconds that device memory takes.
static double estimateMemory(const ResourceUsage &usage,
                             const TargetInfo &targetInfo,
                             const KernelWeights &w) {
  // Tiles below this size lose no further bandwidth.
  constexpr double minTileBytes = 4096, coldStartLatencies = 2;
  double traffic =
      w.memoryReads * usage.readTime + w.memoryWrites * usage.writeTime +
      w.prefetchWaste * usage.prefetchWaste +
      w.partialWrites * usage.partialWrites + w.haloReads * usage.haloReads;
  double loss =
      w.shortRunLoss * (usage.scatter + w.shortWriteLoss * usage.writeScatter) +
      w.prefetchLoss * usage.prefetchedFraction +
      w.smallTileBytes / std::max(usage.tileBytes, minTileBytes);
  return traffic * (1 + loss) +
         targetInfo.toMicroseconds(coldStartLatencies * usage.coldStarts *
                                   targetInfo.memoryLatencyCycles);
}

TimeEstimate conv::estimate(const ResourceUsage &usage,
                            const TargetInfo &targetInfo) {
  const KernelWeights &w = targetInfo.costWeights->*usage.kernelClass;
  // Direct and transposing kernels are costed as multistage ones.
  TileTimes times =
      is_contained({&CostWeights::bulkProducer, &CostWeights::threadProducer},
                   usage.kernelClass)
          ? estimateWarpSpecialized(usage, targetInfo, w)
          : estimateMultistage(usage, targetInfo, w);
  double step = times.step.getTime();
  // Over many waves, long and short tiles average out.
  double loop =
      (usage.steps + w.unevenSteps * usage.extraSteps / usage.waveCount) *
          step +
      times.loopOverhead;
  double pause = times.epilogue + times.start,
         concurrent = usage.concurrentTiles;
  double tile = concurrent == 1
                    ? loop + pause
                    : std::max(loop + w.exposedEpilogue * times.epilogue,
                               (loop + pause) / concurrent);
  // Concurrent epilogues compete for the vector ALUs.
  tile = std::max(tile, usage.epilogueMath +
                            (pause - usage.epilogueMath) / concurrent) +
         times.imbalance;

  double cycles = usage.waveCount * tile;
  if (const std::optional<Granularity> &fractions = usage.granularity) {
    // The useful work per compute unit, in tiles, over the projected rate.
    double work = fractions->tilesPerUnit * fractions->tileM * fractions->tileN;
    cycles = work / fractions->project(1 / tile);
  }
  cycles += pause * (1 - 1 / concurrent) + w.onceCycles * usage.onceCycles +
            w.residentRequest * usage.residentRequests +
            w.residentIssue * usage.residentInstructions +
            w.hotRequest * usage.hotRequests;

  Resources time(w.kernelNorm);
  time.add(loop < pause ? "the epilogue" : times.step.getBusiest(),
           targetInfo.toMicroseconds(cycles) + times.exposedMicroseconds);
  time.add("memory bandwidth", estimateMemory(usage, targetInfo, w));
  // Nothing overlaps the first half step's loads or the last tile's stores.
  constexpr double storeBytesPerCycle = 256;
  double rampUp = w.rampUp * (step / 2 + usage.tileBytes / storeBytesPerCycle) +
                  w.clusterStart * usage.isClustered;
  const Helpers &helpers = usage.helpers;
  return {time.getTime() + targetInfo.toMicroseconds(rampUp) +
              targetInfo.launchMicroseconds *
                  (w.launch + w.helperLaunch * helpers.launches) +
              w.helperMemory *
                  (helpers.copies + w.sliceMemory * helpers.slices),
          time.getBusiest(), usage.granularity};
}
