// Assigns lanes, waves and loops to the dimensions of a tile.

#include "conv/Analysis/Schedule/ThreadLayout.h"

#include <numeric>

using namespace conv;
using namespace llvm;

Ints LaneLayout::getMasks(ArrayRef<int64_t> dims) const {
  Ints masks;
  int64_t mask = 1;
  for (int64_t dim : order)
    for (int64_t end = mask * counts[dim]; mask < end; mask *= 2)
      if (is_contained(dims, dim))
        masks.push_back(mask);
  return masks;
}

/// Multiplies `counts` by each prime factor of `total`, and divides `remaining`
/// by it, along the first of `dims` where that leaves few threads idle.
static void distribute(int64_t total, ArrayRef<int64_t> dims, Ints &counts,
                       Ints &remaining) {
  constexpr double tolerablePadding = 1.07;
  for (int64_t factor = 2; total > 1 && !dims.empty(); total /= factor) {
    while (total % factor)
      ++factor;
    auto getPadding = [&](int64_t dim) {
      return std::max(double(roundUp(remaining[dim], factor)) / remaining[dim],
                      tolerablePadding);
    };
    int64_t dim = *min_element(dims, [&](int64_t a, int64_t b) {
      return getPadding(a) < getPadding(b);
    });
    counts[dim] *= factor;
    remaining[dim] = ceilDiv(remaining[dim], factor);
  }
}

static void setOrder(LaneLayout &lanes, ArrayRef<int64_t> dims) {
  lanes.order = Ints(make_filter_range(
      dims, [&](int64_t dim) { return lanes.counts[dim] > 1; }));
}

Ints conv::getLaneReducedDims(const Contraction &contraction) {
  if (contraction.combiner == Combiner::Reduce)
    return contraction.operands[0].sortByStride(contraction.getDims(Role::K));
  return contraction.result.sortByStride(contraction.getEpilogueReducedDims());
}

LaneLayout conv::planReducingLanes(const Contraction &contraction,
                                   ArrayRef<int64_t> tileCounts,
                                   int64_t laneCount) {
  // The lanes that exchange values fit in the smallest wave of any target.
  constexpr int64_t minWaveSize = 32;
  LaneLayout lanes{Ints(contraction.getRank(), 1)};
  if (laneCount == 1)
    return lanes;
  Ints dims = getLaneReducedDims(contraction), remaining(tileCounts);
  distribute(laneCount, dims, lanes.counts, remaining);
  // The first lanes stay along the contiguous dimension, to coalesce.
  const Access &streamed = contraction.combiner == Combiner::Reduce
                               ? contraction.operands[0]
                               : contraction.result;
  if (int64_t inner = streamed.sortByStride(iota(contraction.getRank()))[0];
      !is_contained(dims, inner) && contraction.roles[inner] != Role::K) {
    lanes.counts[inner] = std::gcd(tileCounts[inner], minWaveSize / laneCount);
    dims.insert(dims.begin(), inner);
  }
  setOrder(lanes, dims);
  return lanes;
}

int64_t StagedLayout::getPartialCount(ArrayRef<int64_t> reducedDims) const {
  return product_of(map_range(
      reducedDims, [&](int64_t dim) { return tileCounts[dim] * waves[dim]; }));
}

StagedLayout conv::planStagedLayout(const Contraction &contraction,
                                    const TileAccess &staged, int64_t waveCount,
                                    int64_t waveSize) {
  // As many as a thread of a direct kernel holds.
  constexpr int64_t maxPoints = 64;
  // Fewer lanes than this along a row use part of each sector, or exchange
  // more.
  constexpr int64_t minRowLanes = 4, minVector = 4;
  Ints ones(contraction.getRank(), 1);
  StagedLayout layout{ones, ones, ones, ones, ones, ones, {ones}};
  Ints dims = contraction.result.sortByStride(contraction.getParallelDims());
  erase_if(dims, [&](int64_t dim) { return !contraction.result.uses(dim); });
  for (int64_t dim : dims) {
    layout.tileShape[dim] = staged.tileShape[dim];
    layout.tileCounts[dim] =
        staged.counts[dim] * staged.steps[dim] / staged.tileShape[dim];
  }
  Ints reduced = contraction.getEpilogueReducedDims(), kept;
  auto isReduced = [&](int64_t dim) { return is_contained(reduced, dim); };
  copy_if(dims, std::back_inserter(kept), std::not_fn(isReduced));
  Ints keptFirst = kept;
  copy_if(dims, std::back_inserter(keptFirst), isReduced);

  Ints &remaining = layout.loops = layout.tileShape;
  const auto *inner = find_if(dims, [&](int64_t dim) {
    return staged.columns[dim] == 1 && staged.tileShape[dim] > 1;
  });
  if (inner != dims.end()) {
    int64_t &width = layout.vector[*inner] =
        std::gcd(vectorBytes / staged.access.getBytes(), remaining[*inner]);
    for (int64_t dim : dims)
      if (dim != *inner && staged.tileShape[dim] > 1)
        width = std::gcd(width, staged.columns[dim]);
    if (remaining[*inner] < width * minRowLanes * waveCount)
      width = std::min(width, minVector);
    remaining[*inner] /= width;
  }
  // Waves that differ along a reduced dimension each write a partial state.
  Ints waveDims = keptFirst;
  std::reverse(waveDims.begin(), waveDims.begin() + kept.size());
  distribute(waveCount, waveDims, layout.waves, remaining);
  if (inner != dims.end()) {
    int64_t count = layout.lanes.counts[*inner] =
        std::gcd(remaining[*inner], minRowLanes);
    remaining[*inner] /= count;
    waveSize /= count;
  }
  distribute(waveSize, keptFirst, layout.lanes.counts, remaining);
  setOrder(layout.lanes, dims);

  int64_t capacity = maxPoints / product_of(layout.vector);
  std::rotate(keptFirst.begin(), keptFirst.begin() + kept.size(),
              keptFirst.end());
  for (int64_t dim : keptFirst) {
    int64_t &repeats = layout.repeats[dim] = std::min(capacity, remaining[dim]);
    while (remaining[dim] % repeats)
      --repeats;
    remaining[dim] /= repeats;
    capacity /= repeats;
  }
  return layout;
}
