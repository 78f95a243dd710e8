// Describes a tile access as a TMA tensor map. All of TMA's limits are here.

#include "conv/Analysis/Schedule/TileAccess.h"

using namespace conv;
using namespace llvm;

namespace {

constexpr int64_t maxAxes = 5, maxBox = 256, maxTraversalStride = 8;
constexpr int64_t globalAlignment = 16, sharedAlignment = 128, minSwizzle = 32;
/// Past this, one thread takes longer to issue the pieces than they take to
/// move.
constexpr int64_t maxPieces = 64;

/// `count` positions of a dimension, `step` apart there and `bytes` apart in
/// shared memory.
struct Span {
  int64_t dim, count, step, bytes;
};

} // namespace

static std::optional<SmallVector<Span>> getSpans(const TileAccess &tileAccess,
                                                 const SharedLayout &layout) {
  SmallVector<Span> spans;
  for (auto [dim, count] : enumerate(tileAccess.tileShape)) {
    int64_t row = tileAccess.rows[dim], column = tileAccess.columns[dim];
    int64_t inner = count;
    if (column % layout.panel && column * count > layout.panel) {
      inner = layout.panel / column;
      if (layout.panel % column || count % inner)
        return std::nullopt;
    }
    spans.push_back(
        {int64_t(dim), inner, 1, layout.getUnswizzledOffset(row, column)});
    spans.push_back(
        {int64_t(dim), count / inner, inner, layout.getPanelBytes()});
  }
  erase_if(spans, [](Span span) { return span.count == 1; });
  sort(spans, [](Span a, Span b) { return a.bytes < b.bytes; });
  return spans;
}

/// Lowers the rank by counting an axis outside the box in units of another,
/// where neither has bounds to check.
static bool foldOneAxis(SmallVectorImpl<Axis> &axes,
                        const TileAccess &tileAccess) {
  for (Axis &outer : axes) {
    if (tileAccess.needsCheck(outer) ||
        any_of(outer.getDims(),
               [&](int64_t dim) { return tileAccess.tileShape[dim] > 1; }))
      continue;
    for (Axis &inner : axes) {
      if (&inner == &outer || inner.stride <= 1 ||
          outer.stride % inner.stride || tileAccess.needsCheck(inner))
        continue;
      int64_t ratio = outer.stride / inner.stride;
      if (outer.size * ratio + inner.size > INT32_MAX)
        continue;
      inner.size += (outer.size - 1) * ratio;
      inner.offset += outer.offset * ratio;
      for (auto [sum, coefficient] :
           zip(inner.coefficients, outer.coefficients))
        sum += coefficient * ratio;
      axes.erase(&outer);
      return true;
    }
  }
  return false;
}

/// Moves the axis of `span` from `axes` to the map, if it continues the box
/// densely.
static bool tryAddToBox(BulkCopy &copy, SmallVectorImpl<Axis> &axes, Span span,
                        int64_t boxBytes) {
  auto moves = [&](const Axis &axis) { return axis.coefficients[span.dim]; };
  Axis *axis = find_if(axes, moves);
  if (span.bytes != boxBytes || count_if(axes, moves) != 1 ||
      any_of(copy.axes, moves))
    return false;
  int64_t traversal = axis->coefficients[span.dim] * span.step;
  if (traversal < 1 || traversal > maxTraversalStride ||
      span.count * traversal > maxBox)
    return false;
  copy.axes.push_back(*axis);
  axes.erase(axis);
  copy.map.box.push_back(span.count * traversal);
  copy.map.traversalStrides.push_back(traversal);
  return true;
}

/// Every box must start on a 16-byte boundary of the contiguous axis.
static bool startsAligned(const TileAccess &tileAccess, const BulkCopy &copy) {
  const Axis &axis = copy.axes[0];
  Ints starts = {axis.offset};
  for (unsigned dim = 0; dim < tileAccess.getRank(); ++dim)
    if (tileAccess.counts[dim] > 1)
      starts.push_back(axis.coefficients[dim] * tileAccess.steps[dim]);
  for (const BulkCopy::Piece &piece : copy.pieces)
    starts.push_back(piece.coordinates[0]);
  return all_of(starts, [&](int64_t start) {
    return start * copy.map.elementBytes % globalAlignment == 0;
  });
}

std::optional<BulkCopy> conv::planBulkCopy(const TileAccess &tileAccess,
                                           const SharedLayout &layout,
                                           bool isStore) {
  SmallVector<Axis, 0> axes = tileAccess.access.axes;
  while (int64_t(axes.size()) > maxAxes && foldOneAxis(axes, tileAccess)) {
  }
  std::optional<SmallVector<Span>> spans = getSpans(tileAccess, layout);
  if (!layout.swizzle || int64_t(axes.size()) > maxAxes || !spans)
    return std::nullopt;

  BulkCopy copy;
  TensorMap &map = copy.map;
  map.elementBytes = layout.elementBytes;
  map.swizzleBytes = layout.panel * layout.elementBytes;
  ArrayRef<Span> rest = *spans;
  for (int64_t bytes = map.elementBytes;
       !rest.empty() && tryAddToBox(copy, axes, rest.front(), bytes);
       rest = rest.drop_front())
    bytes *= rest.front().count;
  if (copy.axes.empty() || map.swizzleBytes < minSwizzle ||
      map.box[0] != layout.panel || map.traversalStrides[0] != 1 ||
      copy.axes[0].stride != 1)
    return std::nullopt;

  copy.axes.append(axes);
  map.box.resize(copy.axes.size(), 1);
  map.traversalStrides.resize(copy.axes.size(), 1);
  for (const Axis &axis : copy.axes) {
    int64_t bytes = axis.stride * map.elementBytes;
    if (isStore && axis.offset < 0)
      return std::nullopt;
    if (!map.sizes.empty()) {
      if (bytes <= 0 || bytes % globalAlignment)
        return std::nullopt;
      map.byteStrides.push_back(bytes);
    }
    map.sizes.push_back(axis.size);
  }

  Ints counts(map_range(rest, [](Span span) { return span.count; }));
  if (product_of(counts) > maxPieces)
    return std::nullopt;
  for (const Ints &positions : getAllIndices(counts)) {
    BulkCopy::Piece piece{Ints(copy.axes.size()), 0};
    for (auto [span, position] : zip(rest, positions)) {
      piece.sharedOffset += position * span.bytes;
      for (auto [coordinate, axis] : zip(piece.coordinates, copy.axes))
        coordinate += position * span.step * axis.coefficients[span.dim];
    }
    if (piece.sharedOffset % sharedAlignment)
      return std::nullopt;
    copy.pieces.push_back(piece);
  }
  if (!startsAligned(tileAccess, copy))
    return std::nullopt;
  return copy;
}
