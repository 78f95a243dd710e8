// Tiles in general, and the direct and transposing kernels.

#include "conv/Analysis/Schedule/Schedule.h"

#include "conv/Support/Error.h"

#include <numeric>

using namespace conv;
using namespace llvm;

void Tiling::count(const Contraction &contraction) {
  counts.clear();
  steps = tiles = 1;
  for (auto [extent, role, size] :
       zip(contraction.extents, contraction.roles, tileShape)) {
    counts.push_back(ceilDiv(extent, size));
    (role == Role::K ? steps : tiles) *= counts.back();
  }
}

void Tiling::assignLanes(const Contraction &contraction, int64_t laneCount) {
  lanes = planReducingLanes(contraction, counts, laneCount);
  for (int64_t dim : lanes.order) {
    int64_t groups = ceilDiv(counts[dim], lanes.counts[dim]);
    int64_t &total = contraction.roles[dim] == Role::K ? steps : tiles;
    total = total / counts[dim] * groups;
    tiles *= lanes.counts[dim];
    counts[dim] = groups * lanes.counts[dim];
  }
}

int64_t Tiling::getPartialCount(ArrayRef<int64_t> reducedDims) const {
  return product_of(map_range(reducedDims, [&](int64_t dim) {
    return counts[dim] / lanes.counts[dim];
  }));
}

Error Tiling::check(const Contraction &contraction) const {
  if (any_of(contraction.extents,
             [](int64_t extent) { return extent > INT32_MAX - (1 << 24); }))
    return makeError("an axis of extent {0} is too long for 32-bit coordinates",
                     *max_element(contraction.extents));
  if (tiles > INT32_MAX || steps > INT32_MAX ||
      workgroups * threads > UINT32_MAX)
    return makeError(
        "{0} tiles of {1} steps exceed the 32-bit limits of one launch", tiles,
        steps);
  int64_t sliceCount = contraction.getExtent(Role::Split);
  if ((sliceCount - 1) * ceilDiv(steps, sliceCount) >= steps)
    return makeError(
        "split={1}: {0} steps do not split into {1} non-empty slices", steps,
        sliceCount);
  return Error::success();
}

static Error setTileShape(Tiling &tiling, const Contraction &contraction,
                          const Config &config) {
  tiling.tileShape = config.tileShape;
  // A scalar has no dimensions, but its config has to set `box`.
  if (contraction.extents.empty())
    tiling.tileShape.clear();
  tiling.tileShape.append(contraction.getDims(Role::Split).size(), 1);
  if (tiling.tileShape.size() != contraction.getRank())
    return makeError(
        "'box' needs one extent for each of the dimensions {0:$[x]}",
        iterator_range(contraction.extents));
  tiling.count(contraction);
  tiling.order = contraction.getThreadOrder();
  return Error::success();
}

ThreadVector conv::getThreadVector(const TileAccess &tileAccess) {
  const Access &access = tileAccess.access;
  ThreadVector vector{-1, 16 / access.getBytes()};
  int64_t reach = 1;
  for (auto [index, axis] : enumerate(access.axes)) {
    if (axis.stride != 1 || vector.axis >= 0) {
      vector.width = std::gcd(vector.width, axis.stride);
      continue;
    }
    vector.axis = index;
    vector.width = std::gcd(vector.width, axis.size);
    for (int64_t dim : axis.getDims()) {
      int64_t coefficient = std::abs(axis.coefficients[dim]);
      reach += coefficient * (tileAccess.tileShape[dim] - 1);
      if (tileAccess.counts[dim] > 1)
        vector.width =
            std::gcd(vector.width, coefficient * tileAccess.steps[dim]);
    }
  }
  vector.width = std::min<int64_t>(vector.width, PowerOf2Ceil(reach));
  return vector;
}

Expected<Tiling> conv::scheduleDirect(const Contraction &contraction,
                                      const Config &config) {
  constexpr int64_t maxResults = 64, maxPoints = 4096;
  Tiling tiling;
  if (Error error = setTileShape(tiling, contraction, config))
    return error;
  int64_t results = 1;
  for (int64_t dim : tiling.order)
    results *= tiling.tileShape[dim];
  if (results > maxResults || product_of(tiling.tileShape) > maxPoints)
    return makeError("'box' has {0} results and {1} points; a thread takes at "
                     "most {2} and {3}",
                     results, product_of(tiling.tileShape), maxResults,
                     maxPoints);
  if (config.lanes > 1 &&
      (!isPowerOf2_64(config.lanes) || getLaneReducedDims(contraction).empty()))
    return makeError(
        "lanes={0} must be a power of two, and needs a conv.reduce",
        config.lanes);
  tiling.assignLanes(contraction, config.lanes);
  tiling.threads = 128;
  tiling.workgroups = ceilDiv(tiling.tiles, tiling.threads);
  if (Error error = tiling.check(contraction))
    return error;
  return tiling;
}

Expected<int64_t> conv::countPartials(const Contraction &contraction,
                                      const Config &config,
                                      const TargetInfo &targetInfo) {
  Ints dims = contraction.getEpilogueReducedDims();
  if (config.kernel != KernelKind::Matrix) {
    Expected<Tiling> tiling = scheduleDirect(contraction, config);
    if (!tiling)
      return tiling.takeError();
    return tiling->getPartialCount(dims);
  }
  Expected<MatrixSchedule> schedule =
      scheduleMatrix(contraction, config, targetInfo);
  if (!schedule)
    return schedule.takeError();
  return schedule->getStagedLayout(contraction, targetInfo.waveSize)
      .getPartialCount(dims);
}

/// Lays the tile out in the order of `guide`, whose contiguous run is a row.
static std::pair<int64_t, int64_t> assignStridesLike(TileAccess &tileAccess,
                                                     const Access &guide) {
  int64_t rows = 1, columns = 1;
  for (int64_t dim : guide.sortByStride(iota(tileAccess.getRank()))) {
    bool continuesRun =
        rows == 1 && (columns == 1 || guide.getStride(dim) == columns);
    tileAccess.rows[dim] = continuesRun ? 0 : rows;
    tileAccess.columns[dim] = continuesRun ? columns : 0;
    (continuesRun ? columns : rows) *= tileAccess.tileShape[dim];
  }
  return {rows, columns};
}

/// Sets the vector width that costs the fewest cycles, and returns those.
static double chooseVectorBytes(Transfer &transfer, int64_t threads,
                                const TargetInfo &targetInfo) {
  double best = HUGE_VAL;
  for (int64_t bytes : {16, 4}) {
    ThreadCopy copy =
        planThreadCopy(transfer.tileAccess, transfer.layout, threads, bytes);
    auto getCycles = [&](ArrayRef<int64_t> vector) {
      int64_t words =
          ceilDiv(product_of(vector) * transfer.layout.elementBytes, 4);
      return threads / 32.0 * words * copy.getAccessesPerThread(vector);
    };
    // A conflict counts double, to break near ties.
    double conflicts =
        copy.getBankConflicts(transfer.layout, targetInfo.bankBytes);
    double cycles =
        getCycles(copy.globalVector) +
        getCycles(copy.sharedVector) * (2 * conflicts - 1) +
        2 * threads / 32.0 * copy.getAccessesPerThread(copy.globalVector);
    if (cycles < best) {
      best = cycles;
      transfer.maxVectorBytes = bytes;
      transfer.threadCopy = std::move(copy);
    }
  }
  return best;
}

Expected<TransposeSchedule>
conv::scheduleTranspose(const Contraction &contraction, const Config &config,
                        const TargetInfo &targetInfo) {
  if (!contraction.isCopy)
    return makeError("kernel=transpose supports only a plain copy");
  TransposeSchedule schedule;
  if (Error error = setTileShape(schedule, contraction, config))
    return error;
  const Access &source = contraction.operands[0];
  int64_t bytes = source.getBytes(), elements = product_of(schedule.tileShape);
  if (elements * bytes > 32 << 10)
    return makeError(
        "'box' covers {0} bytes; the limit for kernel=transpose is 32 KiB",
        elements * bytes);
  schedule.threads = elements * bytes > 8 << 10 ? 256 : 128;
  schedule.workgroups = schedule.tiles;

  Transfer input{
      getTileAccess(contraction, source, schedule.tileShape, schedule.counts)};
  Transfer output{getTileAccess(contraction, contraction.result,
                                schedule.tileShape, schedule.counts)};
  output.tileAccess.guard(schedule.order, contraction.extents);
  if (input.tileAccess.tileShape != output.tileAccess.tileShape)
    return makeError("kernel=transpose does not support a broadcast");

  double least = HUGE_VAL;
  for (const Access *guide : {&contraction.result, &source}) {
    auto [rows, columns] = assignStridesLike(input.tileAccess, *guide);
    assignStridesLike(output.tileAccess, *guide);
    SmallVector<SharedLayout> layouts;
    if (columns * bytes % 128 == 0)
      layouts.push_back(SharedLayout::swizzled(bytes, rows, columns, 128,
                                               targetInfo.bankBytes));
    for (int64_t padBytes : {0, 4, 16})
      layouts.push_back(SharedLayout::padded(bytes, rows, columns, padBytes));
    for (const SharedLayout &layout : layouts) {
      input.layout = output.layout = layout;
      double cycles = chooseVectorBytes(input, schedule.threads, targetInfo) +
                      chooseVectorBytes(output, schedule.threads, targetInfo);
      if (cycles < least && layout.getBytes() <= 48 << 10)
        std::tie(least, schedule.input, schedule.output) =
            std::tie(cycles, input, output);
    }
  }
  if (least == HUGE_VAL)
    return makeError("'box' does not fit in 48 KiB of shared memory");
  if (Error error = schedule.check(contraction))
    return error;
  return schedule;
}
