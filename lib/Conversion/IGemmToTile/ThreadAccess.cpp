// Forms the addresses, masks and vectors of one thread's accesses.

#include "ThreadAccess.h"

#include "conv/Dialect/Tile/IR/TileOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace conv;
using namespace conv::tile;
using namespace mlir;

Int ThreadTile::contains(ArrayRef<int64_t> point,
                         ArrayRef<int64_t> dims) const {
  Int valid = 1;
  for (int64_t dim : dims)
    if (!limits.empty() && limits[dim])
      valid = valid && origin[dim] + point[dim] < limits[dim];
  return valid;
}

ThreadAccess::ThreadAccess(KernelBuilder &builder, const ThreadTile &tile,
                           const Access &access, Value memory,
                           ArrayRef<int64_t> guarded, ArrayRef<int64_t> extents)
    : builder(builder), tileAccess{access, tile.shape, tile.steps, tile.counts},
      memory(memory) {
  tileAccess.guard(guarded, extents);
  vector = getThreadVector(tileAccess);
  int64_t last = 0;
  for (const Axis &axis : getAxes())
    last += 2 * axis.size * axis.stride;
  for (const Axis &axis : getAxes()) {
    Int corner;
    for (int64_t dim : axis.getDims())
      corner += tile.indices[dim] * (axis.coefficients[dim] * tile.steps[dim]);
    corners.push_back(corner);
    offset += (last > INT32_MAX ? corner.widen() : corner) * axis.stride;
  }
}

Ints ThreadAccess::getCoordinate(ArrayRef<int64_t> point) const {
  return Ints(llvm::map_range(getAxes(), [&](const Axis &axis) {
    return axis.offset + conv::dot(axis.coefficients, point);
  }));
}

Int ThreadAccess::getAddressAt(ArrayRef<int64_t> coordinate) const {
  Int address = offset;
  for (auto [axis, distance] : llvm::zip(getAxes(), coordinate))
    address += distance * axis.stride;
  return address;
}

int64_t ThreadAccess::align(Ints &coordinate) const {
  if (vector.axis < 0)
    return 0;
  int64_t position = llvm::mod(coordinate[vector.axis], vector.width);
  coordinate[vector.axis] -= position;
  return position;
}

Int ThreadAccess::isInBoundsAlong(size_t index, int64_t distance) {
  auto [check, isNew] = checks.try_emplace({index, distance});
  if (!isNew)
    return check->second;
  const Axis &axis = getAxes()[index];
  Axis corner{axis.size, 0, distance, axis.coefficients};
  for (auto [coefficient, step] :
       llvm::zip(corner.coefficients, tileAccess.steps))
    coefficient *= step;
  return check->second = corner.staysInBounds(tileAccess.counts)
                             ? 1
                             : corners[index] + distance < axis.size;
}

Int ThreadAccess::isInBoundsAt(ArrayRef<int64_t> coordinate) {
  Int valid = 1;
  for (auto [index, distance] : llvm::enumerate(coordinate))
    valid = valid && isInBoundsAlong(index, distance);
  return valid;
}

Value ThreadAccess::load(ArrayRef<int64_t> point, TypedAttr fill) {
  Ints coordinate = getCoordinate(point);
  int64_t position = align(coordinate);
  Values &elements = vectors[coordinate];
  if (!elements.empty())
    return elements[position];
  Type type = getType(builder.getContext(), tileAccess.access.type);
  Value padding =
      fill ? arith::ConstantOp::create(builder, fill) : builder.getZero(type);
  Int valid = isInBoundsAt(coordinate), address = getAddressAt(coordinate);
  if (valid.is(0))
    elements.assign(vector.width, padding);
  else
    elements =
        LoadOp::create(builder, SmallVector<Type>(vector.width, type), memory,
                       builder.get(address.getVariablePart()),
                       address.getConstant(), builder.getFlag(valid), padding)
            .getResults();
  return elements[position];
}

Value ThreadAccess::loadWide(ArrayRef<int64_t> point, TypedAttr fill) {
  Value element = load(point, fill);
  auto [entry, isNew] = widened.try_emplace(element);
  return isNew ? entry->second = builder.widen(element) : entry->second;
}

void ThreadAccess::store(ArrayRef<Ints> points, ValueRange elements,
                         function_ref<Int(const Ints &)> isActive) {
  // By vector and by coordinate, the index of the point. A guard is an axis
  // too, so a vector never crosses it.
  std::map<Ints, std::map<Ints, size_t>> groups;
  for (auto [index, point] : llvm::enumerate(points)) {
    Ints coordinate = getCoordinate(point), start = coordinate;
    align(start);
    groups[start][coordinate] = index;
  }
  auto emit = [&](const Ints &coordinate, size_t index, ValueRange values) {
    Int valid = isInBoundsAt(coordinate), address = getAddressAt(coordinate);
    valid = valid && isActive(points[index]);
    if (!valid.is(0))
      StoreOp::create(builder, memory, builder.get(address.getVariablePart()),
                      address.getConstant(), builder.getFlag(valid), values);
  };
  for (auto &[start, group] : groups) {
    if (int64_t(group.size()) == vector.width)
      emit(start, group.begin()->second,
           llvm::map_to_vector(
               group, [&](auto &entry) { return elements[entry.second]; }));
    else
      for (auto &[coordinate, index] : group)
        emit(coordinate, index, elements[index]);
  }
}
