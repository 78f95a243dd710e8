// Searches for tile shapes that cover a loop nest with little waste.

#include "TileShapes.h"

#include <numeric>
#include <set>

using namespace conv;
using namespace llvm;

/// A later tile shape has to cost less than this fraction of the best so far.
constexpr double tieRatio = 0.999;
/// The rows of the groups in which instructions read shared memory.
constexpr int64_t groupRows = 8;
/// The most points of a direct kernel's tile, all of which are unrolled.
constexpr int64_t maxDirectPoints = 2048;

namespace {

/// Weighs tile shapes over some dimensions by their number and by how well
/// their runs suit the accesses that are contiguous along them.
class TileShapeCost {
public:
  TileShapeCost(const Contraction &contraction, ArrayRef<int64_t> dims)
      : extents(map_range(dims,
                          [&](int64_t d) { return contraction.extents[d]; })) {
    auto add = [&](const Access &access) {
      Run run{access.getBytes()};
      for (int64_t dim : access.sortByStride(dims))
        if (int64_t stride = std::abs(access.getStride(dim)))
          run.strides.push_back({find(dims, dim) - dims.begin(), stride});
      if (!run.strides.empty() &&
          run.strides[0].second * run.bytes < vectorBytes)
        runs.push_back(run);
    };
    for_each(contraction.getInputs(), add);
    add(contraction.result);
  }

  double operator()(ArrayRef<int64_t> tileShape) const {
    double cost = 1;
    for (auto [extent, size] : zip(extents, tileShape))
      cost *= ceilDiv(extent, size);
    for (const Run &run : runs) {
      int64_t length = run.strides[0].second;
      for (auto [position, stride] : run.strides)
        if (stride <= length)
          length +=
              stride * (std::min(tileShape[position], extents[position]) - 1);
      int64_t inner = run.strides[0].first;
      // Each run wastes about a vector. Alignment breaks ties, and a whole
      // dimension counts as aligned to two vectors.
      int64_t aligned =
          tileShape[inner] == extents[inner]
              ? 2 * vectorBytes
              : std::gcd(tileShape[inner] * run.bytes, int64_t(lineBytes));
      cost *= 1 + double(vectorBytes) / (length * run.bytes) + 1.0 / aligned;
    }
    return cost;
  }

  Ints extents;

private:
  struct Run {
    int64_t bytes;
    SmallVector<std::pair<int64_t, int64_t>> strides;
  };
  SmallVector<Run> runs;
};

} // namespace

/// The size up to `limit` that covers `extent` most evenly.
static int64_t balance(int64_t extent, int64_t limit) {
  return ceilDiv(extent, ceilDiv(extent, std::max<int64_t>(limit, 1)));
}

/// The sizes up to `limit` that are the least for their number of tiles, and
/// the aligned ones.
static Ints getSizes(int64_t extent, int64_t limit, int64_t granule) {
  Ints sizes;
  for (int64_t size = std::min(extent, limit); size >= 1;) {
    int64_t least = balance(extent, size);
    for (int64_t multiple : {int64_t(1), granule, groupRows * granule})
      if (int64_t rounded = roundUp(least, multiple);
          rounded <= limit && !is_contained(sizes, rounded))
        sizes.push_back(rounded);
    size = least - 1;
  }
  return sizes;
}

Ints conv::chooseParallelTileShape(const Contraction &contraction, Role role,
                                   int64_t capacity,
                                   ArrayRef<Window> haloWindows, int64_t align,
                                   bool skipsHalo) {
  Ints dims = contraction.getDims(role);
  if (dims.size() == 1 && haloWindows.empty())
    return {capacity};
  Ints halos(dims.size()), granules(dims.size(), 1);
  for (const Axis &axis : contraction.operands[0].axes)
    for (auto [output, tap] : haloWindows) {
      if (!axis.coefficients[tap])
        continue;
      size_t position = find(dims, output) - dims.begin();
      int64_t multiple = axis.stride == 1 ? align : 1;
      int64_t stride = axis.coefficients[output];
      halos[position] =
          (mod(axis.offset, multiple) +
           (contraction.extents[tap] - 1) * axis.coefficients[tap]) /
          stride;
      granules[position] = ceilDiv(multiple, stride);
    }

  TileShapeCost getCost(contraction, dims);
  Ints tileShape(dims.size(), 1), best = tileShape;
  double least = HUGE_VAL;
  Ints outer = getCost.extents;
  std::partial_sum(outer.begin(), outer.end(), outer.begin(),
                   std::multiplies());
  // The cost of loading a row, relative to that of multiplying it.
  constexpr double loadCost = 0.1;
  // `span` accumulator rows are taken, and the next dimension's are `step`
  // apart; `loaded` counts the rows of the halo tile. There would be `fewest`
  // tiles if the tile had an extent of 1 along the other dimensions.
  auto visit = [&](auto &visit, int position, int64_t span, int64_t step,
                   int64_t loaded, double fewest) -> void {
    if (position < 0) {
      double cost = getCost(tileShape) * (1 + loadCost * loaded / capacity);
      if (cost < least * tieRatio)
        std::tie(least, best) = std::tie(cost, tileShape);
      return;
    }
    int64_t remaining = (capacity - span) / step + 1,
            extent = getCost.extents[position];
    if (std::max(fewest / remaining, fewest / outer[position]) *
            (1 + loadCost * loaded / capacity) >=
        least)
      return;
    bool isInner = position + 1 == int(dims.size());
    Ints sizes = position == 0 && !isInner
                     ? Ints{balance(extent, std::min(extent, remaining))}
                     : getSizes(extent, remaining, isInner ? groupRows : 1);
    for (int64_t size : sizes) {
      if (size % granules[position] && size < extent)
        continue;
      tileShape[position] = size;
      int64_t width = roundUp(size + halos[position], granules[position]);
      visit(visit, position - 1, span + (size - 1) * step,
            step * (skipsHalo || (isInner && size == groupRows) ? size : width),
            loaded * width, fewest / extent * ceilDiv(extent, size));
    }
  };
  visit(visit, int(dims.size()) - 1, 1, 1, 1, product_of(getCost.extents));
  return best;
}

Ints conv::chooseTapTileShape(const Contraction &contraction, int64_t capacity,
                              ArrayRef<Window> haloWindows) {
  Ints tileShape, dims = contraction.getDims(Role::M);
  for (int64_t dim : dims)
    tileShape.push_back(hasTap(haloWindows, dim) ? contraction.extents[dim]
                                                 : 1);
  // A panel is one, two or four quarters of the widest swizzled row.
  int64_t widest = maxSwizzleBytes / contraction.operands[0].getBytes();
  tileShape.back() =
      std::clamp<int64_t>(bit_floor(uint64_t(capacity / product_of(tileShape))),
                          widest / 4, widest);
  return tileShape;
}

Ints conv::chooseKTileShape(const Contraction &contraction, int64_t kExtent,
                            ArrayRef<Window> haloWindows, bool prefersOneDim) {
  constexpr double maskPenalty = 1.3, extraDimPenalty = 1.02;
  Ints dims = contraction.getDims(Role::K);
  TileShapeCost getCost(contraction, dims);
  Ints tileShape(dims.size(), 1), best;
  double least = HUGE_VAL;
  auto visit = [&](auto &visit, int position, int64_t rest,
                   double penalty) -> void {
    if (position < 0) {
      double cost = getCost(tileShape) * penalty;
      // A halo tile along the reduction needs whole groups of rows.
      bool slides = !haloWindows.empty() &&
                    contraction.roles[haloWindows[0].position] == Role::K;
      if (rest == 1 && cost < least * tieRatio &&
          (!slides ||
           std::max(tileShape.front(), tileShape.back()) >= groupRows))
        std::tie(least, best) = std::tie(cost, tileShape);
      return;
    }
    int64_t dim = dims[position];
    bool isFixed = contraction.domain.uses(dim) || hasTap(haloWindows, dim);
    bool isPlain = all_of(contraction.getInputs(), [&](const Access &input) {
      return any_of(input.axes, [&](const Axis &axis) {
        return axis.getPlainDim() == dim;
      });
    });
    for (int64_t size = isFixed ? 1 : rest; size >= 1; size /= 2) {
      tileShape[position] = size;
      // Only thread copies can mask the ragged end of a window.
      bool needsMask = !isPlain && contraction.extents[dim] % size;
      double factor = needsMask ? maskPenalty : 1;
      for (auto [slid, tap] : haloWindows)
        if (slid == dim)
          factor = needsMask
                       ? HUGE_VAL
                       : std::sqrt(1 + (contraction.extents[tap] - 1.0) / size);
      visit(visit, position - 1, rest / size,
            penalty * factor *
                (prefersOneDim && size > 1 ? extraDimPenalty : 1));
    }
  };
  visit(visit, int(dims.size()) - 1, kExtent, 1);
  return best;
}

/// The largest divisor of `extent` up to `limit`, unless that is half or less.
static int64_t divideEvenly(int64_t extent, int64_t limit) {
  int64_t size = std::min(extent, limit);
  while (extent % size)
    --size;
  return 2 * size > std::min(extent, limit) ? size : limit;
}

/// A weight gradient's thread takes whole windows over a block of positions, so
/// that it uses each input many times.
static std::vector<Ints> getGradientTileShapes(const Contraction &contraction,
                                               ArrayRef<Window> windows) {
  const Ints &extents = contraction.extents;
  int64_t inner = contraction.getThreadOrder()[0];
  bool isVector = !hasTap(windows, inner);
  constexpr int64_t maxTaps = 8;
  std::set<Ints> tileShapes;
  for (int64_t width : {1, 2, 4})
    for (size_t whole : {1, 2})
      for (Ints block :
           {Ints{8, 1}, {8, 2}, {8, 4}, {16, 1}, {16, 2}, {32, 1}, {64, 1}}) {
        Ints tileShape(extents.size(), 1);
        if (isVector)
          tileShape[inner] = std::min(width, extents[inner]);
        for (auto [position, tap] : windows.take_back(whole))
          tileShape[tap] = balance(extents[tap], maxTaps);
        for (auto [window, size] : zip(reverse(windows), block))
          tileShape[window.position] =
              divideEvenly(extents[window.position], size);
        if (product_of(tileShape) <= maxDirectPoints)
          tileShapes.insert(tileShape);
      }
  return {tileShapes.begin(), tileShapes.end()};
}

std::vector<Ints> conv::getDirectTileShapes(const Contraction &contraction) {
  if (auto windows = getReducedWindows(contraction, /*mayStride=*/true);
      !windows.empty())
    return getGradientTileShapes(contraction, windows);
  const Ints &extents = contraction.extents;
  if (extents.empty())
    return {{1}};
  Ints order = contraction.getThreadOrder();
  // Neighbours along a window's outputs share inputs, so a thread takes
  // several.
  Ints blocked;
  for (int64_t dim : ArrayRef(order).drop_front(!order.empty()))
    for (const Access &input : contraction.getInputs())
      for (const Axis &axis : input.axes)
        if (axis.coefficients[dim] && axis.overlaps(extents) &&
            !contraction.domain.uses(dim) && !is_contained(blocked, dim))
          blocked.push_back(dim);
  if (blocked.empty() && order.size() > 1)
    blocked.push_back(order[1]);

  Ints reduced = contraction.getDims(Role::K);
  std::set<Ints> tileShapes;
  SmallVector<std::pair<int64_t, int64_t>> blocks = {
      {1, 1}, {2, 1}, {4, 1}, {2, 2}, {4, 2}, {8, 1}, {4, 4}, {8, 2}, {8, 4}};
  // A longer reduced dimension than `maxTaps` is not a window.
  constexpr int64_t fewChannels = 4, maxTaps = 16;
  // With few channels, threads follow a row and each takes part of a
  // column.
  if (blocked.size() > 1 && extents[order[0]] <= fewChannels)
    blocks.push_back({1, 8});
  for (int64_t width : {1, 2, 4, 7, 8, 16})
    for (auto [first, second] : blocks)
      for (int64_t unrolled : {8, 32, 64}) {
        Ints tileShape(extents.size(), 1);
        if (!order.empty()) {
          int64_t extent = extents[order[0]];
          // Two vectors at most; an odd width only where it divides.
          if (width * contraction.result.getBytes() > 2 * vectorBytes ||
              (width == 7 && extent % width))
            continue;
          tileShape[order[0]] = std::min(width, extent);
        }
        for (auto [dim, size] : zip(blocked, std::array{first, second}))
          tileShape[dim] = balance(extents[dim], size);
        int64_t remaining =
            std::min(unrolled, maxDirectPoints / product_of(tileShape));
        for (int64_t dim : reverse(reduced)) {
          // A ragged step needs masks, so windows are taken whole or not at
          // all.
          tileShape[dim] = extents[dim] <= remaining ? extents[dim]
                           : extents[dim] > maxTaps
                               ? int64_t(bit_floor(uint64_t(remaining)))
                               : 1;
          remaining = std::max<int64_t>(remaining / extents[dim], 1);
        }
        tileShapes.insert(tileShape);
      }
  return {tileShapes.begin(), tileShapes.end()};
}

/// Grows `tileShape` along `access`'s shortest strides until it covers
/// `elements`. It takes a whole dimension if that is at most twice as many.
static void growAlong(Ints &tileShape, const Contraction &contraction,
                      const Access &access, int64_t elements) {
  // A cut is aligned for vectors of any type, if the run has two of them.
  constexpr int64_t granule = vectorBytes;
  for (int64_t dim : access.sortByStride(contraction.getParallelDims())) {
    int64_t extent = contraction.extents[dim], size = extent;
    if (extent > 2 * elements || (extent > elements && extent % elements == 0))
      size = roundUp(balance(extent, elements),
                     elements >= 2 * granule ? granule
                                             : bit_floor(uint64_t(elements)));
    tileShape[dim] = std::max(tileShape[dim], size);
    elements /= tileShape[dim];
    if (tileShape[dim] < extent || elements <= 1)
      return;
  }
}

std::vector<Ints> conv::getTransposeTileShapes(const Contraction &contraction) {
  Ints dims = contraction.getParallelDims();
  if (!contraction.isCopy || dims.size() < 2)
    return {};
  const Access &source = contraction.operands[0], &result = contraction.result;
  // Threads copy common runs of half a line directly.
  int64_t inner = result.sortByStride(dims)[0];
  if (inner == source.sortByStride(dims)[0] &&
      (contraction.extents[inner] * source.getBytes() >= lineBytes / 2 ||
       result.sortByStride(dims) == source.sortByStride(dims)))
    return {};
  std::set<Ints> tileShapes;
  for (int64_t runBytes : {64, 128, 256, 512})
    for (int64_t tileBytes : {4 << 10, 8 << 10, 16 << 10})
      for (auto [first, second] :
           {std::pair(&source, &result), std::pair(&result, &source)}) {
        Ints tileShape(contraction.getRank(), 1);
        growAlong(tileShape, contraction, *first, runBytes / source.getBytes());
        // The tile may overshoot `tileBytes` by a quarter.
        for (int64_t run = groupRows; run <= tileBytes; run *= 2) {
          Ints grown = tileShape;
          growAlong(grown, contraction, *second, run);
          if (product_of(grown) * source.getBytes() > tileBytes * 5 / 4)
            break;
          tileShape = grown;
        }
        tileShapes.insert(tileShape);
      }
  return {tileShapes.begin(), tileShapes.end()};
}
