// One thread's loads and stores for the points of its tile.

#ifndef CONV_LIB_CONVERSION_IGEMMTOTILE_THREADACCESS_H
#define CONV_LIB_CONVERSION_IGEMMTOTILE_THREADACCESS_H

#include "conv/Analysis/Schedule/Schedule.h"
#include "conv/Dialect/Tile/Utils/KernelBuilder.h"

#include <map>

namespace conv::tile {

/// A thread's points lie in `indices * steps + [0, shape)`, and each index is
/// below its `counts`. Points are given relative to that corner.
struct ThreadTile {
  Ints shape, steps, counts;
  IntList indices;
  /// If the tiles of threads overhang the workgroup's: the corner within that,
  /// and its shape.
  IntList origin;
  Ints limits;

  /// Whether `point` is within `limits` along `dims`.
  Int contains(llvm::ArrayRef<int64_t> point,
               llvm::ArrayRef<int64_t> dims) const;
};

/// One access of a thread's tile. It loads each vector once.
class ThreadAccess {
public:
  /// Points past `extents` along the `guarded` dimensions are out of bounds.
  ThreadAccess(KernelBuilder &builder, const ThreadTile &tile,
               const Access &access, mlir::Value memory = nullptr,
               llvm::ArrayRef<int64_t> guarded = {},
               llvm::ArrayRef<int64_t> extents = {});

  Ints getCoordinate(llvm::ArrayRef<int64_t> point) const;
  Int getAddress(llvm::ArrayRef<int64_t> point) const {
    return getAddressAt(getCoordinate(point));
  }
  Int isInBounds(llvm::ArrayRef<int64_t> point) {
    return isInBoundsAt(getCoordinate(point));
  }
  /// The raw element, and the same as `f32` or `i32`.
  mlir::Value load(llvm::ArrayRef<int64_t> point, mlir::TypedAttr fill = {});
  mlir::Value loadWide(llvm::ArrayRef<int64_t> point,
                       mlir::TypedAttr fill = {});
  /// Stores the `elements` of those `points` that are in bounds and active.
  /// The points of a vector must all be active, or none.
  void store(llvm::ArrayRef<Ints> points, mlir::ValueRange elements,
             llvm::function_ref<Int(const Ints &)> isActive);

private:
  llvm::ArrayRef<Axis> getAxes() const { return tileAccess.access.axes; }
  Int getAddressAt(llvm::ArrayRef<int64_t> coordinate) const;
  Int isInBoundsAt(llvm::ArrayRef<int64_t> coordinate);
  Int isInBoundsAlong(size_t index, int64_t distance);
  /// Rounds `coordinate` down to its vector, and returns the remainder.
  int64_t align(Ints &coordinate) const;

  KernelBuilder &builder;
  TileAccess tileAccess;
  mlir::Value memory;
  ThreadVector vector;
  IntList corners;
  Int offset;
  std::map<std::pair<size_t, int64_t>, Int> checks;
  std::map<Ints, Values> vectors;
  llvm::DenseMap<mlir::Value, mlir::Value> widened;
};

} // namespace conv::tile

#endif // CONV_LIB_CONVERSION_IGEMMTOTILE_THREADACCESS_H
