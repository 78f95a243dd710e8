#include "conv/Analysis/Contraction/Redirection.h"

using namespace conv;
using namespace llvm;

bool Redirection::coversTensor(int64_t elementCount) const {
  int64_t stride = 1;
  for (int64_t dim : from.sortByStride(iota(extents.size())))
    if (from.getStride(dim) != std::exchange(stride, stride * extents[dim]))
      return false;
  return stride == elementCount && all_of(from.axes, [&](const Axis &axis) {
           return axis.staysInBounds(extents);
         });
}

bool Redirection::addsPadding() const {
  return !all_of(to.axes,
                 [&](const Axis &axis) { return axis.staysInBounds(extents); });
}

bool Redirection::broadcasts() const {
  return any_of(iota(extents.size()),
                [&](int64_t dim) { return !to.getStride(dim); });
}

bool Redirection::reverses() const {
  return any_of(iota(extents.size()),
                [&](int64_t dim) { return to.getStride(dim) < 0; });
}

int64_t Redirection::getTransposedWidth() const {
  Ints dims = iota(extents.size());
  erase_if(dims, [&](int64_t dim) { return !to.getStride(dim); });
  if (dims.empty())
    return 1;
  int64_t fromDim = from.sortByStride(dims).front();
  int64_t toDim = to.sortByStride(dims).front();
  return fromDim == toDim ? 1 : std::min(extents[fromDim], extents[toDim]);
}

/// The dimension of the copy that a step of `stride` in `from` moves along.
static std::optional<unsigned> findCopyDim(const Redirection &redirection,
                                           int64_t stride) {
  for (auto [dim, extent] : enumerate(redirection.extents))
    if (int64_t unit = redirection.from.getStride(dim);
        stride % unit == 0 && stride < unit * extent)
      return dim;
  return std::nullopt;
}

/// Whether `axis` moves within the tensor.
static bool isMoving(const Axis &axis) {
  return axis.stride && axis.size > 1 && !axis.getDims().empty();
}

/// Splits dimensions of `user` until each axis of `access` lies within one
/// dimension of the copy.
static bool alignAxes(const Redirection &redirection, Contraction &user,
                      const Access &access) {
  for (size_t index = 0; index < access.axes.size();) {
    const Axis &axis = access.axes[index++];
    if (!isMoving(axis))
      continue;
    std::optional<unsigned> copyDim = findCopyDim(redirection, axis.stride);
    if (!copyDim)
      return false;
    int64_t span =
        redirection.from.getStride(*copyDim) * redirection.extents[*copyDim];
    if ((axis.size - 1) * axis.stride < span)
      continue;
    if (span % axis.stride ||
        !splitPlainDim(user, axis.getDims().front(), span / axis.stride))
      return false;
    index = 0;
  }
  return true;
}

/// Gives `axis`, which is all of the copy's dimension `dim`, the bounds of the
/// padded axis `inner`. They must imply its own.
static bool adoptBounds(Axis &axis, const Axis &inner, unsigned dim) {
  if (inner.getDims().size() != 1 || inner.coefficients[dim] != 1 ||
      inner.offset > 0 || inner.offset + axis.size < inner.size)
    return false;
  axis.size = inner.size;
  axis.offset += inner.offset;
  return true;
}

bool Redirection::redirect(Contraction &user, Access &access) const {
  if (!alignAxes(*this, user, access))
    return false;
  int64_t start = 0, base = 0;
  erase_if(access.axes, [&](const Axis &axis) {
    bool isFixed = axis.getDims().empty() && axis.staysInBounds(user.extents);
    start += isFixed * axis.offset * axis.stride;
    return isFixed;
  });
  // The greatest index that `access` reaches along each dimension of the copy.
  Ints reach;
  for (auto [dim, extent] : enumerate(extents)) {
    reach.push_back(start / from.getStride(dim) % extent);
    base += reach.back() * to.getStride(dim);
  }
  SmallVector<const Axis *> padded;
  for (const Axis &axis : to.axes) {
    if (axis.staysInBounds(extents))
      base += axis.offset * axis.stride;
    else
      padded.push_back(&axis);
  }

  for (Axis &axis : make_filter_range(access.axes, isMoving)) {
    unsigned dim = *findCopyDim(*this, axis.stride);
    int64_t step = axis.stride / from.getStride(dim);
    reach[dim] += step * (axis.size - 1);
    axis.stride = step * to.getStride(dim);
    auto *inner =
        find_if(padded, [&](const Axis *a) { return a->coefficients[dim]; });
    if (inner != padded.end()) {
      if (axis.size != extents[dim] || !adoptBounds(axis, **inner, dim))
        return false;
      padded.erase(inner);
    }
    // Strides are not negative, so the coordinate is reversed instead.
    if (axis.stride < 0) {
      base += (axis.size - 1) * axis.stride;
      axis.stride = -axis.stride;
      axis.offset = axis.size - 1 - axis.offset;
      for (int64_t &coefficient : axis.coefficients)
        coefficient = -coefficient;
    }
  }
  // An axis of its own holds the base. The others keep their bounds, which mask
  // padding and the overhang of tiles.
  if (base)
    access.axes.push_back({2, base, 1, Ints(user.getRank())});
  return padded.empty() && std::ranges::equal(reach, extents, std::less());
}
