// Lists a contraction's configs, and chooses among them by cost.

#include "Candidates.h"
#include "TileShapes.h"

#include "conv/Support/Error.h"

#include "llvm/ADT/StringMap.h"

#include <set>

using namespace conv;
using namespace llvm;

std::optional<int64_t> Candidates::getPinned(int64_t Config::*key) const {
  Config unset;
  unset.*key = -1;
  int64_t value = pin(std::move(unset)).*key;
  return value < 0 ? std::nullopt : std::optional(value);
}

const Rewritten &Candidates::rewrite(const Config &config) {
  auto [entry, isNew] = rewrites.try_emplace(
      {config.kernel, config.merge, config.pack, config.split});
  if (isNew) {
    Expansion expansion = expand(original, config);
    expansion.prologues = detached.prologues;
    entry->second = {expansion.main,
                     getHelperUsage(expansion, config, targetInfo)};
  }
  return entry->second;
}

/// Whether a copy does no more than a kernel's own loads would.
static bool isRedundantCopy(const Contraction &copy) {
  constexpr int64_t longRunElements = 32;
  const Access &source = copy.operands[0];
  Ints dims = copy.result.sortByStride(copy.getParallelDims());
  bool isAligned = all_of(source.axes, [&](const Axis &axis) {
    return axis.stride == 1 ||
           axis.stride * source.getBytes() % vectorBytes == 0;
  });
  return dims.empty() ||
         (isAligned && source.getStride(dims[0]) == 1 &&
          (dims.size() == 1 || copy.extents[dims[0]] >= longRunElements));
}

/// Whether stride phases interleave along the result's contiguous axis, so that
/// each would store every other element.
static bool interleavesPhases(const Contraction &contraction) {
  Ints dims = contraction.result.sortByStride(contraction.getParallelDims());
  return !dims.empty() && contraction.domain.uses(dims[0]);
}

Ints Candidates::getMerges() const {
  if (std::optional<int64_t> given = getPinned(&Config::merge))
    return {*given};
  Ints merges = {0};
  int64_t phases =
      original.getPrologueMask() ? 0 : countMergeablePhases(original);
  if (phases > 1 && interleavesPhases(original))
    merges.push_back(1);
  // The zeros cost nothing where the columns would not fill a tile anyway.
  constexpr int64_t fewColumns = 64;
  if (phases && (original.getExtent(Role::N) <= fewColumns ||
                 interleavesPhases(original)))
    merges.push_back(phases);
  return merges;
}

Ints Candidates::getPacks(const Config &base) {
  if (std::optional<int64_t> given = getPinned(&Config::pack);
      given || original.combiner != Combiner::Product)
    return {given.value_or(0)};
  const Contraction &unpacked = rewrite(base).contraction;
  bool forMatrix = base.kernel == KernelKind::Matrix;
  Ints packs = {0};
  auto offer = [&](unsigned tensorIndex) {
    for (size_t i = 0, count = packs.size(); i < count; ++i)
      packs.push_back(packs[i] | 1 << tensorIndex);
  };
  for (unsigned input : {0, 1}) {
    if (unpacked.prologues[input])
      continue;
    Contraction packed = unpacked;
    if (!isRedundantCopy(packInput(packed, input, forMatrix).contraction) ||
        (input == 1 && base.merge))
      offer(input);
  }
  if (forMatrix && interleavesPhases(unpacked) && unpacked.extraResults.empty())
    offer(/*tensorIndex=*/2);
  return packs;
}

Ints Candidates::getSplits(int64_t tiles, int64_t steps,
                           ArrayRef<int64_t> goals) const {
  constexpr int64_t minSliceSteps = 2, maxSlices = 1024;
  Ints splits = {1};
  for (int64_t goal : goals) {
    int64_t slices = std::min({goal / tiles, steps / minSliceSteps, maxSlices});
    if (slices <= 1 || !original.isSplittable())
      continue;
    slices = ceilDiv(steps, ceilDiv(steps, slices));
    if (!is_contained(splits, slices))
      splits.push_back(slices);
  }
  return splits;
}

double Candidates::reject(Error reason, const Config &config) {
  if (!firstRejection.empty())
    consumeError(std::move(reason));
  else if (config.hasTile() && !given.hasTile())
    firstRejection = "no tile is valid; for example, with " + config.str() +
                     ": " + toString(std::move(reason));
  else
    firstRejection = toString(std::move(reason));
  return HUGE_VAL;
}

double Candidates::add(const Config &config, ResourceUsage usage) {
  usage.helpers = rewrite(config).helpers;
  TimeEstimate cost = estimate(usage, targetInfo);
  // Only the driver would show a spill, so a default config avoids the risk.
  if (usage.registers.maySpill && targetInfo.registerAllocator.runsInDriver &&
      !isThorough && !given.hasTile()) {
    if (!fallback || cost.microseconds < fallback->estimate.microseconds)
      fallback = {config, cost, usage.registers};
    return HUGE_VAL;
  }
  best = std::min(best, cost.microseconds);
  if (cost.microseconds <= getCutoff())
    found.push_back({config, cost, usage.registers});
  return cost.microseconds;
}

double Candidates::add(const Config &proposed) {
  Config config = pin(proposed);
  Expected<ResourceUsage> usage =
      getKernelUsage(rewrite(config).contraction, config, targetInfo);
  return usage ? add(config, *usage) : reject(usage.takeError(), config);
}

static void searchDirectKernels(Candidates &candidates) {
  const TargetInfo &targetInfo = candidates.targetInfo;
  double cycles = getDomainDensity(candidates.original) /
                  targetInfo.fmasPerCycle / targetInfo.computeUnits;
  for (int64_t extent : candidates.original.extents)
    cycles *= extent;
  if (targetInfo.toMicroseconds(cycles) + targetInfo.launchMicroseconds >
      candidates.getCutoff())
    return;
  // Splits aim at a little below, at and well above this many threads.
  int64_t sparse = targetInfo.getSparseThreadCount();
  Config config{.kernel = KernelKind::Direct, .merge = candidates.given.merge};
  for (int64_t pack : candidates.getPacks(config)) {
    config.pack = pack;
    config.split = 1;
    const Contraction &contraction = candidates.rewrite(config).contraction;
    Ints laneCounts = {1};
    if (!getLaneReducedDims(contraction).empty())
      laneCounts = candidates.getPinned(&Config::lanes)
                       ? Ints{candidates.pin({}).lanes}
                       : Ints{1, 4, 8, 32};
    for (const Ints &tileShape : getDirectTileShapes(contraction)) {
      for (int64_t laneCount : laneCounts) {
        Tiling tiling{.tileShape = config.tileShape = tileShape};
        tiling.count(contraction);
        tiling.assignLanes(contraction, laneCount);
        for (int64_t slices :
             candidates.getSplits(tiling.tiles, tiling.steps,
                                  {2 * sparse / 3, sparse, 3 * sparse})) {
          config.split = slices;
          // A split leaves reduced results to the launch that adds the slices.
          config.lanes =
              slices > 1 && contraction.findReducedResult() ? 1 : laneCount;
          candidates.add(config);
        }
      }
    }
  }
}

/// Searches the configs that leave the prologues of `candidates.original`.
static Expected<std::vector<RankedConfig>>
searchKernels(Candidates candidates) {
  const Contraction &contraction = candidates.original;
  const Config &given = candidates.given;
  auto allows = [&](KernelKind kernel) {
    // Naming a key of one kind of kernel asks for that kind.
    Config own{.kernel = given.kernel,
               .merge = given.merge,
               .pack = given.pack,
               .split = given.split,
               .detach = given.detach,
               .tileShape = given.tileShape,
               .lanes = given.lanes};
    return candidates.pin({.kernel = kernel}).kernel == kernel &&
           (kernel == KernelKind::Matrix
                ? given.tileShape.empty() && given.lanes == 1
                : given == own);
  };

  if (given.hasTile()) {
    for (KernelKind kernel :
         {KernelKind::Matrix, KernelKind::Transpose, KernelKind::Direct})
      if (allows(kernel) && (kernel != KernelKind::Transpose ||
                             contraction.isCopy || given.kernel == kernel))
        candidates.add({.kernel = kernel});
  } else {
    if (contraction.combiner == Combiner::Product && allows(KernelKind::Matrix))
      searchMatrixKernels(candidates);
    if (allows(KernelKind::Transpose))
      for (const Ints &tileShape : getTransposeTileShapes(contraction))
        candidates.add(
            {.kernel = KernelKind::Transpose, .tileShape = tileShape});
    if (allows(KernelKind::Direct) &&
        (candidates.found.empty() || !contraction.isCopy))
      searchDirectKernels(candidates);
  }

  // The pinned keys may allow nothing safer.
  if (candidates.found.empty() && candidates.fallback)
    return std::vector{*candidates.fallback};
  if (candidates.found.empty())
    return createStringError(
        candidates.firstRejection.empty()
            ? "no kernel with these config keys supports this operation"
            : candidates.firstRejection);
  return std::move(candidates.found);
}

static Expected<std::vector<RankedConfig>>
search(const Contraction &contraction, const TargetInfo &targetInfo,
       StringRef pinned, bool isThorough) {
  Config given;
  if (Error error = given.set(pinned))
    return error;
  if (Error error = checkRewrites(contraction, given))
    return error;
  Config unset{.detach = -1};
  cantFail(unset.set(pinned));
  int64_t required = getDetachedMask(contraction, given),
          allowed = getDetachedMask(contraction, unset);
  std::vector<RankedConfig> all;
  std::string rejection;
  for (int64_t mask = required; mask <= allowed; ++mask) {
    if (mask & ~allowed || ~mask & required)
      continue;
    Expansion detached = expand(contraction, {.detach = mask});
    auto found =
        searchKernels({detached, targetInfo, pinned, given, isThorough});
    if (!found) {
      rejection = toString(found.takeError());
      continue;
    }
    for (RankedConfig &ranked : *found) {
      ranked.config.detach = mask;
      all.push_back(std::move(ranked));
    }
    // A config with a tile is taken as it is, wherever that is valid.
    if (given.hasTile())
      break;
  }
  if (all.empty())
    return createStringError(rejection);
  // Where no trial compile follows, a config that may spill was some search's
  // last resort.
  bool avoidsSpills = !isThorough && targetInfo.registerAllocator.runsInDriver;
  auto getKey = [&](const RankedConfig &ranked) {
    return std::pair(avoidsSpills && ranked.registers.maySpill,
                     ranked.estimate.microseconds);
  };
  auto cutoff = getKey(*min_element(
      all, [&](auto &a, auto &b) { return getKey(a) < getKey(b); }));
  cutoff.second *= isThorough ? maxListedRatio : 1;
  erase_if(all,
           [&](const RankedConfig &ranked) { return getKey(ranked) > cutoff; });
  return all;
}

/// Similar configs have correlated model errors, so each is penalized for the
/// better ones with the same load strategy, pipeline or tile.
static void assignPriorities(MutableArrayRef<RankedConfig> configs) {
  SmallVector<RankedConfig *, 0> order(make_pointer_range(configs));
  stable_sort(order, [](auto *a, auto *b) {
    return a->estimate.microseconds < b->estimate.microseconds;
  });
  // Each is a fraction of the time, per e-fold count of better configs.
  constexpr double strategyPenalty = 0.02, pipelinePenalty = 0.04,
                   tilePenalty = 0.04;
  StringMap<int64_t> strategies, pipelines, tiles;
  for (RankedConfig *ranked : order) {
    const Config &c = ranked->config;
    Config key{.kernel = c.kernel,
               .merge = c.merge,
               .pack = c.pack,
               .split = c.split,
               .detach = c.detach,
               .haloAxes = c.haloAxes,
               .skip = c.skip,
               .sweep = c.sweep};
    double penalty = strategyPenalty * std::log1p(strategies[key.str()]++);
    for (auto field : {&Config::swap, &Config::compact, &Config::consumerGroups,
                       &Config::resident, &Config::cluster, &Config::prefetch})
      key.*field = c.*field;
    key.k = c.k;
    penalty += pipelinePenalty * std::log1p(pipelines[key.str()]++);
    std::tie(key.m, key.n, key.tileShape) = std::tie(c.m, c.n, c.tileShape);
    penalty += tilePenalty * std::log1p(tiles[key.str()]++);
    ranked->priority = ranked->estimate.microseconds * (1 + penalty);
  }
}

Expected<std::vector<RankedConfig>>
conv::enumerateConfigs(const Contraction &contraction,
                       const TargetInfo &targetInfo, StringRef pinned) {
  Expected<std::vector<RankedConfig>> found =
      search(contraction, targetInfo, pinned, /*isThorough=*/true);
  if (!found)
    return found;
  std::map<std::string, RankedConfig> byText;
  std::set<std::pair<std::string, double>> distinct;
  for (RankedConfig &ranked : *found) {
    // An alignment or a skew that changes nothing gives the same kernel again.
    Config plain = ranked.config;
    plain.compact = plain.compact > 0;
    plain.align = 1;
    if (distinct.insert({plain.str(), ranked.estimate.microseconds}).second)
      byText.try_emplace(ranked.config.str(), std::move(ranked));
  }
  auto values = make_second_range(byText);
  std::vector<RankedConfig> configs(values.begin(), values.end());
  assignPriorities(configs);
  return configs;
}

Expected<RankedConfig> conv::chooseConfig(const Contraction &contraction,
                                          const TargetInfo &targetInfo,
                                          StringRef pinned) {
  Expected<std::vector<RankedConfig>> found =
      search(contraction, targetInfo, pinned, /*isThorough=*/false);
  if (!found)
    return found.takeError();
  return found->front();
}
