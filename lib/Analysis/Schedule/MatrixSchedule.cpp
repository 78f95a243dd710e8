// Derives the tiles and steps of a matrix kernel from a config.

#include "MatrixScheduler.h"

#include "conv/Support/Error.h"

#include <numeric>

using namespace conv;
using namespace llvm;

constexpr int64_t maxTaps = 49, maxConsumerThreads = 512;

Windows conv::getHaloWindows(const Contraction &contraction) {
  Windows windows;
  for (const Axis &axis : contraction.operands[0].axes) {
    Ints dims = axis.getDims();
    if (dims.size() != 2 || !axis.overlaps(contraction.extents))
      continue;
    unsigned output = dims[0], tap = dims[1];
    if (contraction.roles[output] == Role::M &&
        contraction.roles[tap] == Role::K && !contraction.domain.uses(tap) &&
        std::min(axis.coefficients[output], axis.coefficients[tap]) == 1)
      windows.push_back({output, tap});
  }
  sort(windows);
  return windows;
}

Error MatrixScheduler::findInstruction() {
  if (contraction.combiner != Combiner::Product || kDims.empty())
    return makeError("a matrix kernel needs a sum of products");
  if (config.lanes > 1)
    return makeError("lanes={0} needs kernel=direct", config.lanes);
  const MatrixInstruction *instruction = targetInfo.findInstruction(
      config.mma, {contraction.operands[config.swap].type,
                   contraction.operands[!config.swap].type});
  if (!instruction)
    return makeError("{0} has no instruction '{1}' for {2} operands",
                     targetInfo.name, config.mma,
                     getName(contraction.operands[0].type));
  if (instruction->isTf32 && !contraction.allowTf32)
    return makeError("mma={0} drops mantissa bits, and needs math mode tf32",
                     config.mma);
  schedule.instruction = instruction;
  schedule.rowInput = config.swap;
  if (config.waves.size() != 2)
    return makeError("'waves' needs 2 extents, but has {0}",
                     config.waves.size());
  schedule.waves = {config.waves[0], config.waves[1]};
  schedule.threads = product_of(config.waves) * instruction->getThreadCount();
  schedule.consumerGroups = config.consumerGroups;
  if (int64_t threads = schedule.threads * config.consumerGroups;
      threads > maxConsumerThreads)
    return makeError("waves={0}x{1} with teams={2} needs {3} consumer threads; "
                     "the limit is {4}",
                     config.waves[0], config.waves[1], config.consumerGroups,
                     threads, maxConsumerThreads);
  return Error::success();
}

/// Checks the pipeline kind against the target, the instruction and the config.
Error MatrixScheduler::selectPipeline() {
  const MatrixInstruction &instruction = *schedule.instruction;
  if (instruction.maxFusedRows && config.waves[1] > 1)
    return makeError("mma={0} needs waves=Nx1, not waves={1}x{2}", config.mma,
                     config.waves[0], config.waves[1]);
  if (!config.isWarpSpecialized(instruction)) {
    if (instruction.isAsync)
      return makeError(
          "mma={0} is asynchronous, and needs the warp-specialized pipeline",
          config.mma);
    Config unsupported{.consumerGroups = config.consumerGroups,
                       .producers = config.producers,
                       .resident = config.resident,
                       .cluster = config.cluster,
                       .prefetch = config.prefetch};
    if (unsupported != Config())
      return makeError("{0} needs the warp-specialized pipeline",
                       unsupported.str());
    return Error::success();
  }
  if (!targetInfo.hasWarpSpecialization)
    return makeError("pipeline=warp_specialized is unsupported on {0}",
                     targetInfo.name);
  if (config.cluster && !targetInfo.hasClusters)
    return makeError("'cluster' is unsupported on {0}", targetInfo.name);
  schedule.producerThreads = targetInfo.getSimdThreadCount();
  if (schedule.threads % schedule.producerThreads || config.stages < 2)
    return makeError("the warp-specialized pipeline needs at least 2 stages "
                     "and a multiple of {0} consumer threads, not {1} and {2}",
                     schedule.producerThreads, config.stages, schedule.threads);
  schedule.pipeline = PipelineKind::WarpSpecialized;
  schedule.producers = config.producers;
  schedule.prefetch = config.prefetch;
  return Error::success();
}

Error MatrixScheduler::setTileShape() {
  schedule.tileShape.assign(contraction.getRank(), 1);
  for (auto [key, dims, extents] :
       {std::tuple("m", &parallelDims[0], &config.m),
        std::tuple("n", &parallelDims[1], &config.n),
        std::tuple("k", &kDims, &config.k)}) {
    if (dims->size() != extents->size())
      return makeError(
          "'{0}' needs {1} extents for this contraction, but has {2}", key,
          dims->size(), extents->size());
    for (auto [dim, extent] : zip(*dims, *extents))
      schedule.tileShape[dim] = extent;
  }
  schedule.kExtent = product_of(config.k);
  int64_t readKExtent = schedule.instruction->getReadKExtent();
  if (!isPowerOf2_64(schedule.kExtent) || schedule.kExtent < readKExtent)
    return makeError("the product of 'k' must be a power of two and at least "
                     "{0}, but is {1}",
                     readKExtent, schedule.kExtent);
  for (int64_t dim : kDims)
    if (schedule.tileShape[dim] > 1 && contraction.domain.uses(dim))
      return makeError(
          "'k' must be 1 along the taps of a stride phase, but is {0}",
          schedule.tileShape[dim]);

  haloWindows = getHaloWindows(contraction);
  erase_if(haloWindows,
           [&](Window window) { return schedule.tileShape[window.tap] > 1; });
  if (haloWindows.empty())
    reductionHaloWindows = getReducedWindows(contraction);
  auto &windows = haloWindows.empty() ? reductionHaloWindows : haloWindows;
  if (int64_t(windows.size()) < config.haloAxes)
    return makeError("patch={0}, but only {1} window axes can form a halo tile",
                     config.haloAxes, windows.size());
  windows.erase(windows.begin(), windows.end() - config.haloAxes);
  // Eight K indices must be adjacent rows at every tap. If a row of positions
  // is too short for that, they come from the batch.
  if (!reductionHaloWindows.empty() && schedule.tileShape[kDims.back()] < 8)
    std::rotate(kDims.begin(), kDims.begin() + 1, kDims.end());
  int64_t taps = 1;
  for (auto [output, tap] : haloWindows) {
    taps *= schedule.tileShape[tap] = contraction.extents[tap];
    tapDims.push_back(tap);
    erase(kDims, tap);
  }
  if (taps > maxTaps)
    return makeError("patch={0} covers {1} taps; the limit is {2}",
                     config.haloAxes, taps, maxTaps);
  if (!isPowerOf2_64(config.align) || (config.align > 1 && haloWindows.empty()))
    return makeError("align={0} must be a power of two, and needs a halo tile "
                     "along M ('patch')",
                     config.align);
  schedule.count(contraction);

  if (config.cluster) {
    // Workgroups that share one input differ along the other's dimensions.
    // An odd count gets a tile that lies wholly out of bounds.
    const Ints &dims = parallelDims[config.cluster == 1];
    auto getWaste = [&](int64_t dim) {
      // Both have to take the same steps.
      if (config.skip && any_of(getHaloWindows(contraction),
                                [&](Window w) { return w.position == dim; }))
        return HUGE_VAL;
      return double(schedule.counts[dim] % 2) / schedule.counts[dim];
    };
    if (dims.empty())
      return makeError("'cluster' needs an {0} dimension, but there is none",
                       config.cluster == 1 ? "N" : "M");
    unsigned dim = *min_element(reverse(dims), [&](int64_t a, int64_t b) {
      return getWaste(a) < getWaste(b);
    });
    schedule.pairedDim = dim;
    schedule.tiles /= schedule.counts[dim];
    schedule.tiles *= schedule.counts[dim] = roundUp(schedule.counts[dim], 2);
  }
  return Error::success();
}

/// Steps outside the domain are left out, and on request those at which the
/// first input's window is all padding.
Error MatrixScheduler::findConditions() {
  schedule.conditions = contraction.domain.axes;
  for (Axis axis : contraction.operands[0].axes) {
    Ints dims = axis.getDims();
    if (!config.skip || axis.staysInBounds(contraction.extents) ||
        dims.size() != 2 || contraction.roles[dims[0]] != Role::M ||
        !is_contained(kDims, dims[1]) || schedule.tileShape[dims[1]] > 1 ||
        contraction.domain.uses(dims[1]))
      continue;
    int64_t reach =
        axis.coefficients[dims[0]] * (schedule.tileShape[dims[0]] - 1);
    axis.coefficients[dims[0]] *= schedule.tileShape[dims[0]];
    axis.offset += reach;
    axis.size += reach;
    schedule.conditions.push_back(axis);
  }
  if (config.skip &&
      schedule.conditions.size() == contraction.domain.axes.size())
    return makeError("skip=1, but no step reads only padding");
  for (const Axis &axis : schedule.conditions)
    if (schedule.pairedDim && axis.coefficients[*schedule.pairedDim])
      return makeError(
          "'cluster' needs adjacent tiles that take the same steps");
  if (!schedule.conditions.empty() &&
      (config.resident || contraction.getExtent(Role::Split) > 1))
    return makeError("tiles skip different steps (stride phases or skip=1), so "
                     "'split' and 'resident' are unsupported");
  return Error::success();
}

Error MatrixScheduler::orderTiles() {
  // Concurrent tiles read the same part of the first input, which is the large
  // one. With split-K, all tiles of a slice read the same part of both.
  Ints &steps = schedule.stepOrder = contraction.getDims(Role::K);
  if (config.sweep)
    std::rotate(steps.begin(), steps.end() - 1, steps.end());
  Ints outputs(reverse(parallelDims[0]));
  // If the planes of a 3-D window would be evicted before their next use,
  // adjacent planes run concurrently.
  auto windows = getHaloWindows(contraction);
  const Access &input = contraction.operands[0];
  if (windows.size() > 2) {
    int64_t *planes = find(outputs, windows[0].position);
    double bytes = contraction.getTouchedBytes(input);
    for (int64_t dim : make_range(planes, outputs.end()))
      bytes /= contraction.extents[dim];
    constexpr double livePlanes = 6;
    if (livePlanes * bytes > targetInfo.cacheBytes)
      std::rotate(outputs.begin(), planes, planes + 1);
  }
  for (Role role : {Role::N, Role::Batch, Role::M, Role::Split})
    append_range(schedule.order,
                 role == Role::M ? outputs
                                 : Ints(reverse(contraction.getDims(role))));
  std::stable_partition(
      schedule.order.begin(), schedule.order.end(),
      [&](int64_t dim) { return contraction.domain.uses(dim); });
  schedule.workgroups = schedule.tiles;
  int64_t sliceCount = contraction.getExtent(Role::Split);

  if (schedule.isWarpSpecialized() &&
      schedule.tiles > targetInfo.computeUnits) {
    int64_t period = 1;
    for (int64_t dim : schedule.order)
      if (contraction.roles[dim] != Role::M)
        period *= schedule.counts[dim];
    int64_t &workgroups = schedule.workgroups = targetInfo.computeUnits;
    if (config.resident) {
      // A workgroup must read the same part of that input in all its tiles.
      if (period > workgroups || sliceCount > 1)
        return makeError("resident=1 needs split=1 and at most {0} distinct "
                         "tiles of input b, but there are {1}",
                         workgroups, period);
      workgroups -= workgroups % period;
    } else {
      // Stride phases differ in length, so each workgroup has to get every
      // phase.
      int64_t size = config.cluster ? 2 : 1;
      workgroups /= size;
      while (!contraction.domain.axes.empty() &&
             std::gcd(workgroups, period) > 1)
        --workgroups;
      workgroups *= size;
    }
  }
  return schedule.check(contraction);
}

Expected<MatrixSchedule> conv::scheduleMatrix(const Contraction &contraction,
                                              const Config &config,
                                              const TargetInfo &targetInfo) {
  return MatrixScheduler(contraction, config, targetInfo).run();
}
