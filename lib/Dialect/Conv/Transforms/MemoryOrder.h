// The order of a tensor's elements in memory, in a form that reshapes keep.

#ifndef CONV_LIB_DIALECT_CONV_TRANSFORMS_MEMORYORDER_H
#define CONV_LIB_DIALECT_CONV_TRANSFORMS_MEMORYORDER_H

#include "conv/Support/Tensor.h"

#include "llvm/ADT/ArrayRef.h"

#include <optional>

namespace conv {

/// As `Shuffle::permutation`.
using Permutation = llvm::SmallVector<int64_t>;
using ShapeRef = llvm::ArrayRef<int64_t>;

/// `size` elements of a tensor whose row-major indices are `stride` apart.
struct Mode {
  int64_t size, stride;
  bool operator==(const Mode &) const = default;
};

/// The modes that memory runs through, outermost first, with none of size 1 and
/// no two that could merge. Row-major order is the empty list. A channels-last
/// 2x8x3x5 tensor has {2, 120}, {15, 1}, {8, 15} under any shape.
using MemoryOrder = llvm::SmallVector<Mode, 3>;

/// A mode within one axis, whose `stride` counts indices along that axis.
struct AxisPart {
  int64_t axis, size, stride;
};
using AxisParts = llvm::SmallVector<AxisPart, maxRank>;

/// Splits `order` at the axes of `shape`, each of which gets one part or more.
/// Fails if they do not divide its modes, or give more than `maxRank` parts.
std::optional<AxisParts> splitOrder(const MemoryOrder &order, ShapeRef shape);
/// The inverse of `splitOrder`.
MemoryOrder joinParts(const AxisParts &parts, ShapeRef shape);
/// The parts of a tensor of `shape` that is broadcast to the one of `parts`.
AxisParts getBroadcastParts(AxisParts parts, ShapeRef shape);
llvm::SmallVector<int64_t> getPartSizes(const AxisParts &parts);

/// The axes of `shape` from outermost to innermost, if `order` splits none.
std::optional<Permutation> getAxisOrder(const MemoryOrder &order,
                                        ShapeRef shape);
/// The inverse of `getAxisOrder`.
MemoryOrder getMemoryOrder(ShapeRef axisOrder, ShapeRef shape);

/// The order of a shuffle's result that has the memory of its input, which has
/// `order` and `shape`.
std::optional<MemoryOrder> shuffleOrder(const MemoryOrder &order,
                                        ShapeRef shape, ShapeRef permutation);
/// `order`, for the row-major tensor that is the memory in the order `stored`.
std::optional<MemoryOrder> getRelativeOrder(const MemoryOrder &order,
                                            const MemoryOrder &stored);
/// The shape with one axis for each mode of `order`.
llvm::SmallVector<int64_t> getModeShape(const MemoryOrder &order);

} // namespace conv

#endif // CONV_LIB_DIALECT_CONV_TRANSFORMS_MEMORYORDER_H
