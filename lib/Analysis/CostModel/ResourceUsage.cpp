// Counts memory traffic and helper launches, for every kind of kernel.

#include "ResourceUsage.h"

using namespace conv;
using namespace llvm;

double conv::getMemoryMicroseconds(const Contraction &contraction,
                                   const Access &access,
                                   const TargetInfo &targetInfo) {
  // A short stride leaves holes, of up to two sectors, that are fetched too.
  double bytes = access.getBytes(), covered = bytes;
  for (int64_t dim : access.sortByStride(iota(contraction.getRank()))) {
    double stride = std::abs(access.getStride(dim)) * access.getBytes();
    if (!stride || stride > covered + 2 * sectorBytes)
      break;
    if (stride > covered)
      bytes *= stride / covered;
    covered =
        std::max(covered, stride) + stride * (contraction.extents[dim] - 1);
  }
  double size = access.getBytes();
  for (const Axis &axis : access.axes)
    size += double(axis.size - 1) * axis.stride * access.getBytes();
  return std::min(size, contraction.getTouchedBytes(access) * bytes /
                            access.getBytes()) /
         targetInfo.memoryGigabytesPerSecond / 1e3;
}

void conv::addMemory(ResourceUsage &usage, const Contraction &contraction,
                     const TargetInfo &targetInfo, int64_t partialCount) {
  for (const Access *read : contraction.getReads())
    usage.readTime += getMemoryMicroseconds(contraction, *read, targetInfo);
  usage.writeTime =
      getMemoryMicroseconds(contraction, contraction.result, targetInfo);
  // The partial states are read once more, to be merged.
  for (const ExtraResult &extra : contraction.extraResults)
    usage.writeTime +=
        getMemoryMicroseconds(contraction, extra.access, targetInfo) *
        (extra.reduction == Reduction::None
             ? 1
             : 2 * partialCount * getStateSize(extra.reduction));
}

int64_t conv::countReductionInstructions(Reduction reduction) {
  // Moments take a difference, a sum and a multiply-add; merging also weights.
  return reduction == Reduction::MergedMoments ? 6 : getStateSize(reduction);
}

static double getTrafficMicroseconds(const Contraction &contraction,
                                     const TargetInfo &targetInfo) {
  ResourceUsage usage;
  addMemory(usage, contraction, targetInfo);
  return usage.readTime + usage.writeTime;
}

double conv::getEpilogueMath(const Contraction &contraction, double results,
                             const TargetInfo &targetInfo) {
  int64_t included = 1 + contraction.getEpilogueOperands().size();
  int64_t instructions =
      std::max<int64_t>(contraction.epilogueInstructions - included, 0);
  for (const ExtraResult &extra : contraction.extraResults)
    instructions += countReductionInstructions(extra.reduction);
  return instructions * results / targetInfo.fmasPerCycle;
}

double conv::getDomainDensity(const Contraction &contraction) {
  double density = 1;
  for (const Axis &axis : contraction.domain.axes) {
    double points = 1;
    for (int64_t dim : axis.getDims())
      points *= contraction.extents[dim];
    density *= std::min(1.0, axis.size / points);
  }
  return density;
}

double conv::getRooflineMicroseconds(const Contraction &contraction,
                                     const TargetInfo &targetInfo) {
  double rate = targetInfo.fmasPerCycle, points = getDomainDensity(contraction);
  for (int64_t extent : contraction.extents)
    points *= extent;
  for (const MatrixInstruction &instruction : targetInfo.instructions)
    if (instruction.supports(contraction))
      rate = std::max(rate, targetInfo.simdsPerUnit * instruction.getRate());
  return std::max(
      targetInfo.toMicroseconds(points / rate / targetInfo.computeUnits),
      getTrafficMicroseconds(contraction, targetInfo));
}

/// The time for reading the sentinel of each tile of `fixUp`. Each read fetches
/// two sectors at most.
static double getSentinelMicroseconds(const Contraction &fixUp,
                                      const TargetInfo &targetInfo) {
  const Access &result = fixUp.result;
  TileAccess tile = getTileAccess(
      fixUp, result, getFixUpConfig(fixUp).tileShape, Ints(fixUp.getRank(), 1));
  double fetched = std::min(tile.getRunBytes(), 2 * targetInfo.sectorBytes);
  return getMemoryMicroseconds(fixUp, result, targetInfo) * fetched /
         (tile.getNumElements() * result.getBytes());
}

/// A helper is costed by its traffic, without a search for its own config.
Helpers conv::getHelperUsage(const Expansion &expansion, const Config &config,
                             const TargetInfo &targetInfo) {
  Helpers helpers;
  auto add = [&](const Contraction &helper, double &time) {
    ++helpers.launches;
    // Loads of less than a word, in short runs, stay below the bandwidth.
    constexpr double shortRunElements = 16, narrowPenalty = 1.5;
    const Access &source = helper.operands[0];
    Ints dims = source.sortByStride(helper.getParallelDims());
    TileAccess whole = getTileAccess(helper, source, helper.extents,
                                     Ints(helper.getRank(), 1));
    bool isNarrow =
        getThreadVector(whole).width * source.getBytes() < wordBytes &&
        !dims.empty() && helper.extents[dims[0]] < shortRunElements;
    time += getTrafficMicroseconds(helper, targetInfo) *
            (isNarrow ? narrowPenalty : 1);
  };
  for (const std::optional<Helper> &map : expansion.prologues)
    if (map)
      add(map->contraction, helpers.copies);
  if (expansion.epilogue)
    add(expansion.epilogue->contraction, helpers.copies);
  if (expansion.fixUp) {
    ++helpers.launches;
    helpers.copies += getSentinelMicroseconds(*expansion.fixUp, targetInfo);
  }
  for (const std::optional<Helper> &copy : expansion.packs)
    if (copy && !copy->contraction.operands[0].isConstant)
      add(copy->contraction, helpers.copies);
  if (expansion.reduction) {
    add(expansion.reduction->contraction, helpers.slices);
    // A thread adds its slices in order, and waits for each batch of loads.
    constexpr int64_t loadsInFlight = 64;
    helpers.slices += targetInfo.toMicroseconds(
        floorDiv(std::min(config.split, 2 * maxSerialSlices), loadsInFlight) *
        targetInfo.memoryLatencyCycles);
  }
  return helpers;
}

Expected<ResourceUsage> conv::getKernelUsage(const Contraction &contraction,
                                             const Config &config,
                                             const TargetInfo &targetInfo) {
  auto apply = [&](auto schedule, auto count) -> Expected<ResourceUsage> {
    if (!schedule)
      return schedule.takeError();
    return count(contraction, *schedule, targetInfo);
  };
  if (config.kernel == KernelKind::Matrix)
    return apply(scheduleMatrix(contraction, config, targetInfo),
                 getMatrixUsage);
  if (config.kernel == KernelKind::Direct)
    return apply(scheduleDirect(contraction, config), getDirectUsage);
  return apply(scheduleTranspose(contraction, config, targetInfo),
               getTransposeUsage);
}

Expected<ResourceUsage> conv::getResourceUsage(const Contraction &contraction,
                                               const Config &config,
                                               const TargetInfo &targetInfo) {
  if (Error error = checkRewrites(contraction, config))
    return error;
  Expansion expansion = expand(contraction, config);
  Expected<ResourceUsage> usage =
      getKernelUsage(expansion.main, config, targetInfo);
  if (usage)
    usage->helpers = getHelperUsage(expansion, config, targetInfo);
  return usage;
}
