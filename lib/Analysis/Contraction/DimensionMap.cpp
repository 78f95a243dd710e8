// Matches two loop nests by the strides with which they access one tensor.

#include "conv/Analysis/Contraction/DimensionMap.h"

using namespace conv;
using namespace llvm;

std::optional<DimensionMap> DimensionMap::matchStrides(
    const Contraction &source, const Access &sourceAccess,
    const Contraction &target, const Access &targetAccess) {
  DimensionMap map;
  map.sourceExtents = source.extents;
  map.targetExtents = target.extents;
  map.terms.resize(source.getRank());
  Ints dims = iota(source.getRank()), covered(source.getRank(), 1);
  for (Axis axis : targetAccess.axes) {
    if (!axis.stride || axis.size == 1) {
      map.conditions.push_back(axis);
      continue;
    }
    const auto *dim = find_if(dims, [&](int64_t d) {
      int64_t stride = sourceAccess.getStride(d);
      return stride > 0 && axis.stride % stride == 0 &&
             axis.stride / stride * axis.size <= source.extents[d];
    });
    if (dim == dims.end())
      return std::nullopt;
    axis.stride /= sourceAccess.getStride(*dim);
    covered[*dim] *= axis.size;
    map.terms[*dim].push_back(axis);
  }
  for (int64_t dim : dims)
    if (source.extents[dim] > 1 && !sourceAccess.getStride(dim))
      covered[map.broadcastDims.emplace_back(dim)] = source.extents[dim];
  return covered == source.extents ? std::optional(map) : std::nullopt;
}

std::optional<DimensionMap> DimensionMap::match(Contraction &source,
                                                const Access &sourceAccess,
                                                Contraction &target,
                                                Access &targetAccess) {
  if (sourceAccess.getOffset() || !sourceAccess.staysInBounds(source.extents))
    return std::nullopt;
  if (auto map = matchStrides(source, sourceAccess, target, targetAccess))
    return map;
  simplify(source);
  for (Access *access : target.getAccesses())
    separateAxes(*access, target.extents);
  for (unsigned dim = 0; dim < source.getRank(); ++dim) {
    int64_t stride = sourceAccess.getStride(dim);
    const Axis *spanning = find_if(targetAccess.axes, [&](const Axis &axis) {
      return axis.stride < stride && stride < axis.stride * axis.size;
    });
    if (spanning != targetAccess.axes.end() &&
        (stride % spanning->stride || !spanning->getPlainDim() ||
         !splitPlainDim(target, *spanning->getPlainDim(),
                        stride / spanning->stride)))
      return std::nullopt;
  }
  return matchStrides(source, sourceAccess, target, targetAccess);
}

void DimensionMap::addBroadcastDims(Contraction &target) {
  for (int64_t dim : std::exchange(broadcastDims, {})) {
    int64_t extent = sourceExtents[dim];
    // An earlier broadcast may have added one that the matched access ignores.
    auto *repeated = find_if(conditions, [&](const Axis &axis) {
      std::optional<unsigned> plain = axis.getPlainDim();
      return axis.size == 1 && !axis.stride && plain &&
             target.extents[*plain] == extent &&
             none_of(target.getInputs(),
                     [&](const Access &input) { return input.uses(*plain); });
    });
    unsigned added = target.getRank();
    if (repeated != conditions.end()) {
      added = *repeated->getPlainDim();
      conditions.erase(repeated);
    } else {
      target.addDim(extent, Role::Batch);
      for (size_t index = 0; index <= target.extraResults.size(); ++index)
        target.getWrite(index).axes.push_back(
            Axis::plain(added + 1, added, 1, 0));
    }
    terms[dim] = {Axis::plain(target.getRank(), added, extent, 1)};
  }
  targetExtents = target.extents;
  for (Axis &axis : conditions)
    axis.coefficients.resize(target.getRank());
  for (auto &axes : terms)
    for (Axis &axis : axes)
      axis.coefficients.resize(target.getRank());
}

Access DimensionMap::restateRead(Access access) const {
  for (Axis &axis : access.axes) {
    Axis restated{axis.size, axis.stride, axis.offset,
                  Ints(targetExtents.size())};
    for (auto [scale, axes] : zip(axis.coefficients, terms)) {
      for (const Axis &term : axes) {
        restated.offset += scale * term.stride * term.offset;
        for (auto [sum, coefficient] :
             zip(restated.coefficients, term.coefficients))
          sum += scale * term.stride * coefficient;
      }
    }
    axis = restated;
  }
  return access;
}

Access DimensionMap::restateWrite(const Access &access) const {
  Access write = restateRead(access);
  auto keepBounds = [&](const Axis &bound) {
    if (!bound.staysInBounds(targetExtents) &&
        none_of(write.axes, [&](const Axis &axis) {
          return axis.hasSameCoordinate(bound);
        }))
      write.axes.push_back({bound.size, 0, bound.offset, bound.coefficients});
  };
  bool isReduced = false;
  for (auto [dim, axes] : enumerate(terms)) {
    if (access.uses(dim))
      for_each(axes, keepBounds);
    else
      isReduced |= !axes.empty();
  }
  for (const Axis &condition : conditions)
    if (!isReduced || all_of(condition.getDims(),
                             [&](int64_t dim) { return write.uses(dim); }))
      keepBounds(condition);
  return write;
}

std::optional<Access> DimensionMap::restateByAxis(const Access &access) const {
  if (!access.staysInBounds(sourceExtents))
    return std::nullopt;
  Access restated{.type = access.type, .isConstant = access.isConstant};
  if (int64_t offset = access.getOffset())
    restated.axes.push_back({2, offset, 1, Ints(targetExtents.size())});
  for (auto [dim, axes] : enumerate(terms)) {
    for (Axis axis : axes) {
      axis.stride *= access.getStride(dim);
      if (axis.stride < 0)
        return std::nullopt;
      if (axis.stride)
        restated.axes.push_back(axis);
    }
  }
  return restated;
}
