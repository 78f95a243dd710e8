// Counts the resource usage of matrix and transposing kernels.

#include "ResourceUsage.h"

#include <numeric>

using namespace conv;
using namespace llvm;

// A thread's instructions for each of these.
constexpr double plainAccessInstructions = 1.5, maskedAccessInstructions = 3;
constexpr double sharedAccessInstructions = 2, passInstructions = 4;
constexpr double transposedElementInstructions = 0.5;
constexpr double resultInstructions = 3, epilogueOperandInstructions = 2;
constexpr double transposeSetupInstructions = 40;
/// Runs longer than this gain no further memory bandwidth.
constexpr double longRunBytes = 4 * lineBytes;

/// The cycles of a first-level cache that looks up one sector in each, for one
/// access by a wave.
static double countLookups(const ThreadCopy &copy, int64_t elementBytes,
                           const TargetInfo &targetInfo) {
  auto sectors =
      copy.getThreadOffsets(targetInfo.waveSize, &ThreadCopy::Edge::stride);
  for (int64_t &offset : sectors)
    offset = floorDiv(offset * elementBytes, targetInfo.sectorBytes);
  sort(sectors);
  constexpr int64_t addressesPerCycle = 16;
  return std::max(unique(sectors) - sectors.begin(),
                  targetInfo.waveSize / addressesPerCycle);
}

namespace {

/// The resource usage of one tile copy.
struct Traffic {
  Traffic(const Transfer &transfer, int64_t threads,
          const TargetInfo &targetInfo, bool isStore = false) {
    const TileAccess &tileAccess = transfer.tileAccess;
    double elementBytes = transfer.layout.elementBytes;
    bytes = tileAccess.getNumElements() * elementBytes;
    run = tileAccess.getRunBytes();
    // A run that may start anywhere in a sector takes part of one more.
    int64_t alignment =
        std::gcd(targetInfo.sectorBytes,
                 tileAccess.access.getOffset() * tileAccess.access.getBytes());
    int64_t step = INT64_MAX;
    for (unsigned dim = 0; dim < tileAccess.getRank(); ++dim) {
      int64_t stride =
          std::abs(tileAccess.access.getStride(dim)) * elementBytes;
      if (tileAccess.tileShape[dim] > 1 && stride)
        step = std::min(step, stride);
      if (tileAccess.tileShape[dim] > 1 && stride > run)
        alignment = std::gcd(alignment, stride);
      if (tileAccess.counts[dim] > 1)
        alignment = std::gcd(alignment, stride * tileAccess.steps[dim]);
    }
    double spread = step < sectorBytes ? step / elementBytes : 1;
    run *= spread > 1 ? tileAccess.tileShape[tileAccess.access.sortByStride(
                            iota(tileAccess.getRank()))[0]] *
                            spread
                      : 1;
    // Taps in one step overlap in memory.
    double distinct = elementBytes;
    for (const Axis &axis : tileAccess.access.axes) {
      int64_t points = 1, span = 1;
      for (int64_t dim : axis.getDims()) {
        points *= tileAccess.tileShape[dim];
        span +=
            std::abs(axis.coefficients[dim]) * (tileAccess.tileShape[dim] - 1);
      }
      distinct *= axis.stride ? std::min(points, span) : 1;
    }
    double runs = std::max(distinct * spread / run, 1.0);
    double sector = targetInfo.sectorBytes;
    cacheCycles = runs * std::ceil((run + (sector - alignment) / 2) / sector) *
                  sector / targetInfo.cacheBytesPerCycle;
    if (transfer.method == CopyMethod::Bulk) {
      run = std::min<double>(run, transfer.layout.panel * elementBytes);
      requests = bytes / run;
      return;
    }
    requests = runs * std::ceil(run / lineBytes);
    if (transfer.method == CopyMethod::Runs)
      return;
    const ThreadCopy &copy = transfer.threadCopy;
    double global = copy.getAccessesPerThread(copy.globalVector);
    double shared = copy.getAccessesPerThread(copy.sharedVector);
    double reach =
        accessThreads * product_of(copy.globalVector) * elementBytes * spread;
    double groups = double(threads) / accessThreads;
    constexpr double minRunBytes = 2 * wordBytes;
    globalLines =
        groups * global * (1 + reach / std::clamp(run, minRunBytes, lineBytes));
    if (targetInfo.hasSectorLookup) {
      globalLines = global * threads / targetInfo.waveSize *
                    countLookups(copy, elementBytes, targetInfo);
      // Adjacent tiles each fetch the sectors that they have in common.
      constexpr double misalignedRunPenalty = 4;
      run /= alignment < targetInfo.sectorBytes ? misalignedRunPenalty : 1;
    }
    sharedCycles = groups * shared *
                   std::max(1.0, product_of(copy.sharedVector) * elementBytes /
                                     wordBytes) *
                   copy.getBankConflicts(transfer.layout, targetInfo.bankBytes);
    instructions = global * (copy.checks.empty() ? plainAccessInstructions
                                                 : maskedAccessInstructions) +
                   passInstructions * copy.passes;
    if (transfer.method == CopyMethod::Registers)
      instructions += sharedAccessInstructions * shared;
    if (copy.globalVector != copy.sharedVector)
      instructions += copy.getBlocksPerThread() * product_of(copy.block) *
                      transposedElementInstructions;
    if (!isStore)
      return;
    // Realignment costs instructions, and leaves partial sectors only at the
    // ends of a run. The cache is slow to merge those.
    constexpr double realignedInstructionRatio = 1.5,
                     realignedPartialSectors = 3;
    instructions *= copy.realignsStores ? realignedInstructionRatio : 1;
    partialSectors =
        alignment < sectorBytes ? std::min(sectorBytes / run, 1.0) : 0;
    cacheCycles *=
        spread * (1 + (alignment < sectorBytes) * sectorBytes /
                          (copy.realignsStores ? run / realignedPartialSectors
                                               : std::min(run, reach)));
  }

  double bytes, run, cacheCycles, requests;
  double globalLines = 0, sharedCycles = 0;
  /// The fraction of the sectors that a store fills only in part.
  double partialSectors = 0;
  /// Per thread.
  double instructions = 0;
};

} // namespace

/// The fractions of all steps that the average tile and the longest tile take.
static std::pair<double, double>
getStepDensities(const Contraction &contraction,
                 const MatrixSchedule &schedule) {
  constexpr int64_t maxSamples = 64;
  double average = 1, longest = 1;
  for (const Axis &axis : schedule.conditions) {
    // With the steps last, those of a tile follow each other.
    Ints dims = axis.getDims(), counts, coefficients;
    auto *stepped =
        std::stable_partition(dims.begin(), dims.end(), [&](int64_t dim) {
          return contraction.roles[dim] != Role::K;
        });
    for (int64_t dim : dims) {
      counts.push_back(std::min<int64_t>(schedule.counts[dim], maxSamples));
      coefficients.push_back(axis.coefficients[dim] * schedule.counts[dim] /
                             counts.back());
    }
    int64_t steps = stepped == dims.end() ? 1 : counts.back();
    Ints taken(product_of(counts) / steps);
    for (auto [index, point] : enumerate(getAllIndices(counts)))
      taken[index / steps] += uint64_t(axis.offset + dot(coefficients, point)) <
                              uint64_t(axis.size);
    average *= double(sum_of(taken)) / product_of(counts);
    longest *= double(*max_element(taken)) / steps;
  }
  return {average, longest};
}

static Granularity getGranularity(const Contraction &contraction,
                                  const MatrixSchedule &schedule,
                                  const TargetInfo &targetInfo) {
  auto countTiles = [&](Role role) {
    double tiles = 1;
    for (int64_t dim : contraction.getDims(role))
      tiles *= schedule.counts[dim];
    return tiles;
  };
  return Granularity(
      {.m = double(contraction.getExtent(Role::M)),
       .n = double(contraction.getExtent(Role::N)),
       .batch = countTiles(Role::Batch),
       .tileM = double(schedule.extents[schedule.rowInput]),
       .tileN = double(schedule.extents[!schedule.rowInput]),
       .tilesM = countTiles(Role::M),
       .tilesN = countTiles(Role::N),
       .globalSplit = countTiles(Role::Split),
       .threads = double(schedule.threads),
       .computeUnits = double(schedule.workgroups < schedule.tiles
                                  ? schedule.workgroups
                                  : targetInfo.computeUnits),
       .waveSize = double(targetInfo.waveSize),
       .simdsPerUnit = double(targetInfo.simdsPerUnit)});
}

static void addProducts(ResourceUsage &usage, const MatrixSchedule &schedule,
                        const TargetInfo &targetInfo) {
  const MatrixInstruction &instruction = *schedule.instruction;
  double waves = product_of(schedule.waves);
  double kExtent = schedule.kExtent * schedule.inputs[0].tapRows.size();
  double reads = kExtent / instruction.getReadKExtent();
  usage.matrix = waves * product_of(schedule.repeats) * kExtent /
                 instruction.kExtent * instruction.cycles /
                 targetInfo.simdsPerUnit;
  usage.products = reads * (instruction.maxFusedRows ? schedule.repeats[0] : 1);
  // For the vector ALUs, pairs of lanes read the same address.
  double bytes =
      instruction.readsSharedMemory()
          ? schedule.repeats[0] * instruction.kExtent *
                getByteWidth(instruction.getOperandType()) *
                (instruction.shape[0] + schedule.extents[1])
          : (schedule.repeats[0] * instruction.operands[0].bytesPerThread +
             schedule.repeats[1] * instruction.operands[1].bytesPerThread) *
                instruction.getThreadCount() /
                (instruction.usesVectorAlu() ? 2 : 1);
  usage.operandReads = waves * reads * bytes / targetInfo.bankBytes;
  // A barrier idles the matrix units, as does the MMA wait of a lone warp
  // group. Both are counted in the barriers of a double-buffered loop.
  constexpr double singleStageBarriers = 3, mmaWaitBarriers = 0.25;
  if (schedule.isWarpSpecialized())
    usage.barriers = waves == 1 ? mmaWaitBarriers : 0;
  else
    usage.barriers =
        schedule.inputs[0].stageCount == 1 ? singleStageBarriers : 1;
}

/// The capacity of a unified L1 cache beside `sharedBytes` of shared memory.
static int64_t getL1Bytes(int64_t sharedBytes, const TargetInfo &targetInfo) {
  // Shared memory is carved out of the array in steps, each with some slack.
  constexpr int64_t minL1Bytes = 24 << 10, stepBytes = 32 << 10,
                    slackBytes = 3 << 10;
  return targetInfo.sharedBytesPerUnit + minL1Bytes -
         roundUp(sharedBytes - slackBytes, stepBytes);
}

/// Adds the arithmetic of a prologue, and the loads of its operands.
static void addPrologue(ResourceUsage &usage, const Prologue &prologue,
                        const MatrixOperand &input, int64_t threads,
                        const TargetInfo &targetInfo) {
  // Each element is also widened, rounded, packed and masked.
  constexpr double conversionInstructions = 4;
  double math = (prologue.instructions + conversionInstructions) * threads *
                input.threadCopy.getAccessesPerThread({}) /
                targetInfo.fmasPerCycle;
  if (input.isResident) {
    usage.onceCycles += usage.steps * math;
    return;
  }
  usage.prologueMath += math;
  for (auto [index, copy] : enumerate(input.operandCopies)) {
    Transfer transfer{input.tileAccess.getSource(index + 1)};
    transfer.layout.elementBytes = transfer.tileAccess.access.getBytes();
    transfer.threadCopy = copy;
    transfer.threadCopy.sharedVector = copy.globalVector;
    for (auto [dim, extent] : enumerate(transfer.tileAccess.tileShape))
      extent = transfer.tileAccess.access.getStride(dim) ? extent : 1;
    // Like that method, it issues no stores to shared memory.
    transfer.method = CopyMethod::Async;
    Traffic traffic(transfer, threads, targetInfo);
    usage.cacheCycles += traffic.cacheCycles;
    usage.cacheRequests += traffic.requests;
    (targetInfo.hasUnifiedL1 ? usage.globalLines : usage.separateGlobalLines) +=
        traffic.globalLines;
    usage.copyInstructions += traffic.instructions;
  }
}

static void addInputs(ResourceUsage &usage, const Contraction &contraction,
                      const MatrixSchedule &schedule,
                      const TargetInfo &targetInfo) {
  usage.copyingWaves = double(schedule.getCopyThreads()) / targetInfo.waveSize;
  usage.prefetches = schedule.prefetch;
  usage.isClustered = schedule.pairedDim.has_value();
  for (auto [operand, access] : zip(schedule.inputs, contraction.operands)) {
    Traffic traffic(operand, schedule.getCopyThreads(), targetInfo);
    // Persistent workgroups all request a small input from the same L2 slices.
    constexpr double maxHotLines = 256, residentLatencies = 2;
    if (double lines = contraction.getTouchedBytes(access) / lineBytes;
        schedule.isWarpSpecialized() && lines < maxHotLines)
      usage.hotRequests +=
          usage.steps * traffic.requests / std::max(lines, 1.0) *
          (operand.isResident ? schedule.workgroups : schedule.tiles);
    if (operand.isResident) {
      usage.onceCycles =
          usage.steps *
          (traffic.cacheCycles +
           (operand.method != CopyMethod::Bulk) *
               (traffic.globalLines +
                residentLatencies * targetInfo.memoryLatencyCycles));
      usage.residentRequests = usage.steps * traffic.requests;
      usage.residentInstructions = usage.steps * traffic.instructions;
      continue;
    }
    (operand.isMulticast ? usage.multicastCycles : usage.cacheCycles) +=
        traffic.cacheCycles;
    usage.cacheRequests += traffic.requests / (operand.isMulticast ? 2 : 1);
    (targetInfo.hasUnifiedL1 ? usage.globalLines : usage.separateGlobalLines) +=
        traffic.globalLines;
    usage.sharedWrites += traffic.sharedCycles;
    usage.copyInstructions += traffic.instructions;
    usage.scatter += lineBytes / std::min(traffic.run, longRunBytes) *
                     getMemoryMicroseconds(contraction, access, targetInfo) /
                     (usage.readTime + usage.writeTime);
    if (schedule.isWarpSpecialized() && operand.method != CopyMethod::Bulk)
      usage.pendingLines += traffic.requests * lineBytes /
                            getL1Bytes(schedule.sharedBytes, targetInfo);
    if (schedule.isWarpSpecialized() && schedule.prefetch &&
        operand.method != CopyMethod::Bulk) {
      usage.prefetchedLines += traffic.requests;
      usage.prefetchedFraction += traffic.requests * lineBytes *
                                  schedule.prefetch * targetInfo.computeUnits /
                                  targetInfo.cacheBytes;
      usage.prefetchWaste +=
          getMemoryMicroseconds(contraction, access, targetInfo) * lineBytes /
          std::max(traffic.run, lineBytes);
    }
    usage.usesAsync |= operand.method == CopyMethod::Async;
    if (operand.method == CopyMethod::Registers)
      usage.registerSteps = std::max<double>(schedule.producers, 1);
    else
      usage.asyncSteps = operand.stageCount - 1;
    if (operand.method == CopyMethod::Bulk) {
      usage.bulkWrites += traffic.bytes / targetInfo.bankBytes;
      usage.pieces += operand.pieces;
    }
  }
  for (auto [prologue, input] : zip(contraction.prologues, schedule.inputs))
    if (prologue)
      addPrologue(usage, *prologue, input, schedule.getCopyThreads(),
                  targetInfo);
  if (usage.usesAsync && !usage.registerSteps && schedule.producers > 1)
    usage.copyInstructions /= schedule.producers;
}

/// The stall, in barriers, of a multistage loop that copies only through
/// registers. It switches stages during a step's last two products, and the
/// matrix units wait for whatever that takes beyond them. Half of a barrier is
/// exposed in any case, and a whole one with a single stage.
static double getBarrierCost(const ResourceUsage &usage, int64_t stages) {
  constexpr double barrierCycles = 80;
  double fraction = std::min(2 / usage.products, 1.0);
  double change = fraction * usage.operandReads + 2 * barrierCycles;
  if (stages == 1 || fraction == 1)
    change += usage.sharedWrites + (stages == 1) * barrierCycles;
  return (stages == 1 ? 1 : 0.5) +
         std::max(change - fraction * usage.matrix, 0.0) / barrierCycles;
}

/// The cycles beyond the least that bank conflicts add to compact staging.
static double getStagingConflicts(const MatrixSchedule &schedule,
                                  const TargetInfo &targetInfo) {
  const TileAccess &compacted = *schedule.compacted,
                   &row = schedule.output.tileAccess;
  auto getPitch = [&](const Ints &steps) {
    for (auto [step, pitch, extent] : zip(steps, row.columns, row.tileShape))
      if (step == 1 && extent > 1)
        return pitch * row.access.getBytes();
    return int64_t(0);
  };
  int64_t down = getPitch(compacted.rows), across = getPitch(compacted.columns);
  // In the accumulator's layout, each 4 lanes hold a row as pairs of columns.
  SmallVector<int64_t, 32> words, hits(targetInfo.bankBytes / wordBytes);
  for (int64_t lane : seq(accessThreads))
    if (int64_t word = (lane / 4 * down + lane % 4 * 2 * across) / wordBytes;
        !is_contained(words, word))
      ++hits[words.emplace_back(word) % hits.size()];
  // A contiguous pair is one store.
  double stores = double(product_of(schedule.extents)) / accessThreads /
                  (across == row.access.getBytes() ? 2 : 1);
  return stores * (*max_element(hits) - 1);
}

static void addEpilogue(ResourceUsage &usage, const Contraction &contraction,
                        const MatrixSchedule &schedule,
                        const TargetInfo &targetInfo) {
  double elements = product_of(schedule.extents),
         subtileCount = schedule.subtileCount;
  Traffic store(schedule.output, schedule.threads, targetInfo,
                /*isStore=*/true);
  usage.subtileCount = subtileCount;
  usage.epilogueMath = getEpilogueMath(contraction, elements, targetInfo);
  usage.tileBytes = store.bytes * subtileCount;
  usage.staging =
      elements * schedule.output.layout.elementBytes / targetInfo.bankBytes +
      (resultInstructions +
       epilogueOperandInstructions * contraction.getEpilogueOperands().size()) *
          elements / schedule.threads;

  if (schedule.compacted) {
    usage.staging += elements / accessThreads;
    usage.stagingConflicts = getStagingConflicts(schedule, targetInfo);
  }
  // Stores across a thread's runs of results are scalar, at two cycles each.
  const MatrixInstruction &instruction = *schedule.instruction;
  if (!instruction.hasMatrixStore &&
      (instruction.usesVectorAlu() ||
       (instruction.accumulator.registers[0].rowStep != 0) !=
           schedule.transposesOutput))
    usage.staging += 2 * elements / accessThreads;
  usage.storeInstructions = subtileCount * store.instructions;
  // The stages of a store overlap, so each counts half.
  usage.storeLines =
      subtileCount * (store.globalLines + store.sharedCycles) / 2;
  // The last subtile's bulk store overlaps the next tile. L2 takes two requests
  // a cycle.
  usage.storeCycles =
      (subtileCount - (schedule.output.method >= CopyMethod::Bulk)) *
      (store.cacheCycles + store.requests / 2) / 2;
  usage.storeRequests = subtileCount * store.requests;
  if (schedule.output.method == CopyMethod::Runs)
    usage.storeRuns = subtileCount *
                      schedule.output.tileAccess.getNumElements() /
                      schedule.output.threadCopy.edges[0].extent;
  if (schedule.isWarpSpecialized())
    usage.partialWrites = store.partialSectors * usage.writeTime;
  usage.writeScatter = lineBytes / std::min(store.run, longRunBytes) *
                       usage.writeTime / (usage.readTime + usage.writeTime);
}

/// Each tap reads the first input again. That reaches device memory if the
/// steps in between, of all concurrent tiles, evict it from the cache.
static void addRereads(ResourceUsage &usage, const Contraction &contraction,
                       const MatrixSchedule &schedule,
                       const TargetInfo &targetInfo) {
  const TileAccess &tileAccess = schedule.inputs[0].tileAccess;
  double between =
      double(tileAccess.getNumElements()) * tileAccess.access.getBytes() *
      std::min<double>(schedule.tiles,
                       targetInfo.computeUnits * schedule.occupancy);
  for (int64_t dim : contraction.getDims(Role::N))
    between /= schedule.counts[dim];
  Windows windows = getHaloWindows(contraction);
  // Eviction starts at this fraction of the cache, and is complete at twice it.
  constexpr double retainedFraction = 0.25, maxRereadsPerAxis = 0.5;
  double reads = 1;
  for (int64_t dim : reverse(schedule.stepOrder)) {
    for (auto [output, tap] : windows) {
      double overlap = schedule.counts[tap] *
                       std::min(1.0, double(tileAccess.access.getStride(tap)) /
                                         tileAccess.access.getStride(output));
      if (tap == dim && overlap > 1)
        reads *=
            1 + std::min(overlap - 1, maxRereadsPerAxis) *
                    std::clamp(
                        between / retainedFraction / targetInfo.cacheBytes - 1,
                        0.0, 1.0);
    }
    between *= schedule.counts[dim];
  }
  double once =
      getMemoryMicroseconds(contraction, tileAccess.access, targetInfo);
  usage.readTime += (reads - 1) * once;
  // A halo is read by several compute units at the same time.
  const MatrixOperand &haloTile = schedule.inputs[0];
  if (!schedule.isWarpSpecialized() || haloTile.method == CopyMethod::Bulk ||
      haloTile.tapRows.size() == 1)
    return;
  double own = schedule.kExtent;
  for (int64_t dim : contraction.getDims(Role::M))
    own *= schedule.tileShape[dim];
  // Under a stride, a tile has that many planes.
  for (auto [output, tap] : windows)
    if (tileAccess.tileShape[tap] > 1)
      own *= std::max(1.0, double(tileAccess.access.getStride(output)) /
                               tileAccess.access.getStride(tap));
  usage.haloReads =
      once * std::pow(std::max(tileAccess.getNumElements() / own - 1, 0.0), 2);
}

ResourceUsage conv::getMatrixUsage(const Contraction &contraction,
                                   const MatrixSchedule &schedule,
                                   const TargetInfo &targetInfo) {
  ResourceUsage usage{.kernelClass = &CostWeights::multistage,

                      .granularity =
                          getGranularity(contraction, schedule, targetInfo)};
  usage.registers = {schedule.registers, schedule.maySpill};
  usage.waveCount = std::ceil(usage.granularity->tilesPerUnit);
  usage.busyUnits = std::min(usage.granularity->tilesPerUnit, 1.0);
  usage.concurrentTiles = std::min<double>(
      schedule.occupancy * schedule.consumerGroups, usage.waveCount);
  double steps = ceilDiv(schedule.steps, contraction.getExtent(Role::Split));
  auto [average, longest] = getStepDensities(contraction, schedule);
  // If no tap reaches any tile there are no steps, but this is a divisor.
  constexpr double minSteps = 1e-3;
  usage.steps = std::max(steps * average, minSteps);
  usage.extraSteps = steps * (longest - average);
  usage.stageCount = schedule.inputs[0].stageCount;
  addMemory(usage, contraction, targetInfo,
            contraction.findReducedResult()
                ? schedule.getStagedLayout(contraction, targetInfo.waveSize)
                      .getPartialCount(contraction.getEpilogueReducedDims())
                : 0);
  addProducts(usage, schedule, targetInfo);
  addInputs(usage, contraction, schedule, targetInfo);
  addEpilogue(usage, contraction, schedule, targetInfo);
  addRereads(usage, contraction, schedule, targetInfo);
  usage.lastWrites = usage.writeTime / usage.waveCount;
  if (schedule.isWarpSpecialized()) {
    usage.firstReads =
        usage.readTime / usage.waveCount / std::sqrt(usage.steps);
    usage.kernelClass = usage.copyInstructions ? &CostWeights::threadProducer
                                               : &CostWeights::bulkProducer;
  } else if (targetInfo.interleavesMainLoop) {
    usage.barriers = getBarrierCost(usage, schedule.inputs[0].stageCount);
    usage.coldStarts = usage.concurrentTiles > 1 ? 1 : usage.waveCount;
  }
  return usage;
}

ResourceUsage conv::getTransposeUsage(const Contraction &contraction,
                                      const TransposeSchedule &schedule,
                                      const TargetInfo &targetInfo) {
  // The occupancy that a transposing kernel's registers allow.
  constexpr double residentThreads = 1536;
  ResourceUsage usage{.kernelClass = &CostWeights::transpose};
  addMemory(usage, contraction, targetInfo);
  Traffic input(schedule.input, schedule.threads, targetInfo),
      output(schedule.output, schedule.threads, targetInfo, /*isStore=*/true);
  usage.copyInstructions = input.instructions;
  usage.matrix =
      (input.instructions + output.instructions + transposeSetupInstructions) *
      schedule.threads / targetInfo.fmasPerCycle;
  usage.globalLines = input.globalLines + output.globalLines;
  usage.sharedWrites = input.sharedCycles + output.sharedCycles;
  usage.cacheCycles = input.cacheCycles + output.cacheCycles;
  usage.registerSteps = usage.subtileCount = 1;
  usage.tileBytes = output.bytes;
  usage.scatter = lineBytes / input.run + lineBytes / output.run;
  usage.waveCount = ceilDiv(schedule.tiles, targetInfo.computeUnits);
  usage.concurrentTiles =
      std::min<double>({double(floorDiv(targetInfo.sharedBytesPerUnit,
                                        schedule.input.layout.getBytes())),
                        residentThreads / schedule.threads, usage.waveCount});
  return usage;
}
