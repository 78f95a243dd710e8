// Counts the resource usage of a direct kernel.

#include "ResourceUsage.h"

using namespace conv;
using namespace llvm;

// A thread's instructions for each of these.
constexpr double loopInstructions = 10, accessInstructions = 3;
constexpr double resultInstructions = 2, indexInstructions = 8;
/// The instructions that count as one product in the issue time.
constexpr double productInstructions = 5;
/// Registers for addresses and indices, and the estimate above which spills
/// halve the rate.
constexpr double baseRegisters = 24, spillRegisters = 200;
/// A smaller operand stays in L1, which serves half the sectors of a larger
/// one.
constexpr double l1ResidentBytes = 64 << 10, l1MissFraction = 0.5;
/// Accesses of this width lose as much bandwidth as runs of one line.
constexpr double scatterBytes = 8;
/// The least part of a sector's cost that each access to it has.
constexpr double minSectorFraction = 0.25;

/// The vectors that a thread of a direct kernel needs for one tile access.
static double countVectors(const TileAccess &tileAccess, ThreadVector vector) {
  double count = 1;
  for (auto [index, axis] : enumerate(tileAccess.access.axes)) {
    if (!axis.stride)
      continue;
    SmallVector<int64_t, 128> offsets = {axis.offset};
    for (int64_t dim : axis.getDims()) {
      size_t inner = offsets.size();
      for (size_t i = inner; i < inner * tileAccess.tileShape[dim]; ++i)
        offsets.push_back(offsets[i - inner] + axis.coefficients[dim]);
    }
    if (int64_t(index) == vector.axis)
      for (int64_t &offset : offsets)
        offset >>= Log2_64(vector.width);
    std::sort(offsets.begin(), offsets.end());
    count *= unique(offsets) - offsets.begin();
  }
  return count;
}

/// The lines and the sectors that one access of `accessThreads` threads
/// touches.
static std::pair<double, double> countTouched(const Access &access,
                                              const Tiling &tiling) {
  SmallVector<int64_t, 32> offsets = {0};
  auto addMode = [&](int64_t dim, int64_t count, int64_t tileStep) {
    int64_t step = access.getStride(dim) * tiling.tileShape[dim] * tileStep *
                   access.getBytes();
    size_t inner = offsets.size(),
           total = std::min<size_t>(inner * count, accessThreads);
    while (offsets.size() < total)
      offsets.push_back(offsets[offsets.size() - inner] + step);
  };
  const Ints &lanes = tiling.lanes.counts;
  for (int64_t dim : tiling.lanes.order)
    addMode(dim, lanes[dim], 1);
  for (int64_t dim : tiling.order)
    addMode(dim, tiling.counts[dim] / lanes[dim], lanes[dim]);
  std::sort(offsets.begin(), offsets.end());
  auto count = [&](int64_t bytes) {
    return 1 + count_if(zip(offsets, drop_begin(offsets)), [&](auto pair) {
             return floorDiv(std::get<0>(pair), bytes) !=
                    floorDiv(std::get<1>(pair), bytes);
           });
  };
  return {count(lineBytes), count(sectorBytes)};
}

/// A thread's instructions for merging its states with those of other lanes.
static double countExchangeInstructions(const Contraction &contraction,
                                        const Tiling &tiling) {
  // A shuffle issues at a quarter of the rate, and an addition follows.
  constexpr double exchangeInstructions = 5;
  Ints dims = getLaneReducedDims(contraction);
  double values = sum_of(map_range(contraction.reductions, getStateSize));
  for (const ExtraResult &extra : contraction.extraResults)
    if (extra.reduction != Reduction::None)
      values += getStateSize(extra.reduction);
  for (int64_t dim : tiling.order)
    if (!is_contained(dims, dim))
      values *= tiling.tileShape[dim];
  return exchangeInstructions * values * tiling.lanes.getMasks(dims).size();
}

ResourceUsage conv::getDirectUsage(const Contraction &contraction,
                                   const Tiling &tiling,
                                   const TargetInfo &targetInfo) {
  ResourceUsage usage{.kernelClass = &CostWeights::direct};
  addMemory(usage, contraction, targetInfo,
            tiling.getPartialCount(contraction.getEpilogueReducedDims()));
  usage.steps = ceilDiv(tiling.steps, contraction.getExtent(Role::Split));
  double results = 1, threads = tiling.threads;
  for (int64_t dim : tiling.order)
    results *= tiling.tileShape[dim];
  int64_t pointInstructions = std::max<int64_t>(
      sum_of(map_range(contraction.reductions, countReductionInstructions)), 1);
  double instructions = pointInstructions * product_of(tiling.tileShape) +
                        loopInstructions,
         registers = baseRegisters +
                     results * std::max(contraction.getAccumulatorCount(), 1u);
  SmallVector<const Access *> accesses = contraction.getReads();
  size_t readCount = accesses.size();
  accesses.push_back(&contraction.result);
  for (const ExtraResult &extra : contraction.extraResults)
    accesses.push_back(&extra.access);
  for (auto [index, pointer] : enumerate(accesses)) {
    const Access &access = *pointer;
    bool isInput = index < contraction.getInputs().size();
    TileAccess tileAccess =
        getTileAccess(contraction, access, tiling.tileShape, tiling.counts);
    ThreadVector vector = getThreadVector(tileAccess);
    double vectors = countVectors(tileAccess, vector);
    double bytes = vector.width * access.getBytes();
    // Each element that is narrower than a word has to be converted.
    double own = vectors * (accessInstructions +
                            (access.getBytes() < wordBytes) * vector.width);
    // Only vectors that have no masks can join.
    if (double run = tileAccess.getRunBytes();
        targetInfo.mergesLoads && none_of(access.axes, [&](const Axis &axis) {
          return tileAccess.needsCheck(axis);
        })) {
      double joined = std::max(run / std::ceil(run / vectorBytes) / bytes, 1.0);
      own -= accessInstructions * (vectors - vectors / joined);
      vectors /= joined;
      bytes *= joined;
    }
    auto [lineCount, sectorCount] = countTouched(access, tiling);
    double lines = threads / accessThreads * vectors * (1 + lineCount);
    // A sector that holds several of a thread's vectors is fetched once.
    double sectors = vectors *
                     std::max(bytes / std::min<double>(tileAccess.getRunBytes(),
                                                       sectorBytes),
                              minSectorFraction) *
                     sectorCount;
    double cache = contraction.getTouchedBytes(access) < l1ResidentBytes
                       ? 0
                       : threads / accessThreads * sectors * sectorBytes *
                             l1MissFraction / targetInfo.cacheBytesPerCycle;
    // About half of the vectors are live at a time.
    registers += vectors * std::ceil(bytes / wordBytes) / 2;
    // A prologue runs once for each element that a thread loads, and masks it.
    if (isInput && contraction.prologues[index])
      own += vectors * bytes / access.getBytes() *
             (contraction.prologues[index]->instructions + 1);
    if (isInput ||
        (index >= contraction.operands.size() && index < readCount)) {
      instructions += own;
      usage.copyInstructions += vectors;
      usage.globalLines += lines;
      usage.cacheCycles += cache;
    } else {
      usage.storeInstructions += own;
      usage.storeLines += lines;
      usage.storeCycles += cache;
    }
    usage.scatter += scatterBytes / bytes *
                     getMemoryMicroseconds(contraction, access, targetInfo) /
                     (usage.readTime + usage.writeTime);
  }
  usage.matrix = threads * instructions / targetInfo.fmasPerCycle *
                 (registers > spillRegisters ? 2 : 1);
  usage.staging =
      threads *
      (resultInstructions * results + indexInstructions * tiling.order.size()) /
      targetInfo.fmasPerCycle;
  usage.epilogueMath =
      getEpilogueMath(contraction, threads * results, targetInfo) +
      threads * countExchangeInstructions(contraction, tiling) /
          targetInfo.fmasPerCycle;
  usage.products = instructions / productInstructions;
  // Loops of up to two steps are unrolled.
  if (targetInfo.throttlesLoopLoads && usage.steps > 2 &&
      tiling.tiles > targetInfo.getSparseThreadCount())
    usage.throttledLoads = usage.copyInstructions;
  // In a sparse launch all threads are resident, which limits their registers.
  if (tiling.tiles <= targetInfo.getSparseThreadCount())
    usage.registers.maySpill =
        targetInfo.registerAllocator.perDirectEstimated * registers *
            ceilDiv(tiling.workgroups, targetInfo.computeUnits) * threads >
        targetInfo.registersPerSimd * targetInfo.getSimdThreadCount();
  // The last workgroups run on a partly idle device.
  usage.onceCycles = instructions + usage.storeInstructions;
  usage.registerSteps = 1;
  usage.tileBytes = threads * results * contraction.result.getBytes();
  usage.waveCount =
      std::max(double(tiling.workgroups) / targetInfo.computeUnits, 1.0);
  usage.concurrentTiles =
      std::clamp(std::min(targetInfo.registersPerSimd / registers *
                              targetInfo.getSimdThreadCount(),
                          double(targetInfo.maxThreadsPerUnit)) /
                     threads,
                 1.0, usage.waveCount);
  return usage;
}
