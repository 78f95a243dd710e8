#include "MemoryOrder.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace conv;
using namespace llvm;

/// Gives each axis of size 1 a part before that of the next axis. The first
/// axis stays outermost.
static void insertUnitAxes(AxisParts &parts, ShapeRef shape) {
  for (int64_t axis : reverse(seq<int64_t>(shape.size()))) {
    if (shape[axis] != 1)
      continue;
    auto *next =
        find_if(parts, [&](AxisPart part) { return part.axis == axis + 1; });
    parts.insert(axis ? next : parts.begin(), {axis, 1, 1});
  }
}

std::optional<AxisParts> conv::splitOrder(const MemoryOrder &order,
                                          ShapeRef shape) {
  SmallVector<int64_t> strides = mlir::computeSuffixProduct(shape);
  AxisParts parts;
  for (Mode mode :
       order.empty() ? MemoryOrder{{product_of(shape), 1}} : order) {
    for (const auto &[axis, size, stride] : enumerate(shape, strides)) {
      int64_t end = mode.stride * mode.size;
      int64_t low = std::max(mode.stride, stride);
      int64_t high = std::min(end, stride * size);
      if (low >= high)
        continue;
      if (low % mode.stride || low % stride || high % low || end % high ||
          stride * size % high)
        return std::nullopt;
      parts.push_back({int64_t(axis), high / low, low / stride});
    }
  }
  insertUnitAxes(parts, shape);
  if (parts.size() > maxRank)
    return std::nullopt;
  return parts;
}

MemoryOrder conv::joinParts(const AxisParts &parts, ShapeRef shape) {
  SmallVector<int64_t> strides = mlir::computeSuffixProduct(shape);
  MemoryOrder order;
  for (auto [axis, size, axisStride] : parts) {
    int64_t stride = axisStride * strides[axis];
    if (size == 1)
      continue;
    if (!order.empty() && order.back().stride == stride * size)
      order.back() = {order.back().size * size, stride};
    else
      order.push_back({size, stride});
  }
  return order.size() == 1 ? MemoryOrder() : order;
}

AxisParts conv::getBroadcastParts(AxisParts parts, ShapeRef shape) {
  for (AxisPart &part : parts)
    if (shape[part.axis] == 1)
      part.size = 1;
  return parts;
}

SmallVector<int64_t> conv::getPartSizes(const AxisParts &parts) {
  return map_to_vector(parts, [](AxisPart part) { return part.size; });
}

std::optional<Permutation> conv::getAxisOrder(const MemoryOrder &order,
                                              ShapeRef shape) {
  std::optional<AxisParts> parts = splitOrder(order, shape);
  if (!parts || parts->size() != shape.size())
    return std::nullopt;
  return map_to_vector(*parts, [](AxisPart part) { return part.axis; });
}

MemoryOrder conv::getMemoryOrder(ShapeRef axisOrder, ShapeRef shape) {
  AxisParts parts;
  for (int64_t axis : axisOrder)
    parts.push_back({axis, shape[axis], 1});
  return joinParts(parts, shape);
}

std::optional<MemoryOrder> conv::shuffleOrder(const MemoryOrder &order,
                                              ShapeRef shape,
                                              ShapeRef permutation) {
  std::optional<AxisParts> parts = splitOrder(order, shape);
  if (!parts)
    return std::nullopt;
  Permutation inverse = mlir::invertPermutationVector(permutation);
  for (AxisPart &part : *parts)
    part.axis = inverse[part.axis];
  return joinParts(*parts, mlir::applyPermutation(shape, permutation));
}

std::optional<MemoryOrder> conv::getRelativeOrder(const MemoryOrder &order,
                                                  const MemoryOrder &stored) {
  if (stored.empty())
    return order;
  SmallVector<int64_t> shape = getModeShape(stored);
  return shuffleOrder(order, shape, *getAxisOrder(stored, shape));
}

SmallVector<int64_t> conv::getModeShape(const MemoryOrder &order) {
  MemoryOrder sorted = order;
  sort(sorted, [](Mode a, Mode b) { return a.stride > b.stride; });
  return map_to_vector(sorted, [](Mode mode) { return mode.size; });
}
