// Queries on contractions and their accesses.

#include "conv/Analysis/Contraction/Contraction.h"

#include <numeric>

using namespace conv;
using namespace llvm;

SmallVector<Ints, 0> conv::getAllIndices(ArrayRef<int64_t> extents) {
  SmallVector<Ints, 0> all(product_of(extents), Ints(extents.size()));
  for (auto [number, index] : enumerate(all)) {
    int64_t rest = number;
    for (size_t i = extents.size(); i-- > 0; rest /= extents[i])
      index[i] = rest % extents[i];
  }
  return all;
}

int64_t conv::dot(ArrayRef<int64_t> a, ArrayRef<int64_t> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), int64_t(0));
}

Axis Axis::plain(unsigned rank, unsigned dim, int64_t size, int64_t stride) {
  Axis axis{size, stride, 0, Ints(rank)};
  axis.coefficients[dim] = 1;
  return axis;
}

Ints Axis::getDims() const {
  Ints dims;
  for (auto [dim, coefficient] : enumerate(coefficients))
    if (coefficient)
      dims.push_back(dim);
  return dims;
}

std::optional<unsigned> Axis::getPlainDim() const {
  Ints dims = getDims();
  if (offset || dims.size() != 1 || coefficients[dims[0]] != 1)
    return std::nullopt;
  return dims[0];
}

bool Axis::staysInBounds(ArrayRef<int64_t> extents) const {
  int64_t low = offset, high = offset;
  for (auto [coefficient, extent] : zip(coefficients, extents))
    (coefficient < 0 ? low : high) += coefficient * (extent - 1);
  return low >= 0 && high < size;
}

bool Axis::overlaps(ArrayRef<int64_t> extents) const {
  Ints dims = getDims();
  stable_sort(dims, [&](int64_t a, int64_t b) {
    return std::abs(coefficients[a]) < std::abs(coefficients[b]);
  });
  int64_t reach = 0;
  for (int64_t dim : dims) {
    if (extents[dim] > 1 && std::abs(coefficients[dim]) <= reach)
      return true;
    reach += std::abs(coefficients[dim]) * (extents[dim] - 1);
  }
  return false;
}

Access Access::dense(const TensorSpec &tensor, unsigned rank,
                     ArrayRef<int64_t> dims) {
  Access access{tensor.type};
  int64_t stride = tensor.getNumElements();
  for (auto [size, dim] : zip(tensor.shape, dims)) {
    stride /= size;
    access.axes.push_back(size == 1 ? Axis{1, stride, 0, Ints(rank)}
                                    : Axis::plain(rank, dim, size, stride));
  }
  return access;
}

bool Access::uses(unsigned dim) const {
  return any_of(axes, [&](const Axis &axis) { return axis.coefficients[dim]; });
}

int64_t Access::getStride(unsigned dim) const {
  int64_t stride = 0;
  for (const Axis &axis : axes)
    stride += axis.coefficients[dim] * axis.stride;
  return stride;
}

int64_t Access::getOffset() const {
  int64_t offset = 0;
  for (const Axis &axis : axes)
    offset += axis.offset * axis.stride;
  return offset;
}

int64_t Access::getSpan() const {
  int64_t span = 1;
  for (const Axis &axis : axes)
    span += (axis.size - 1) * axis.stride;
  return span;
}

bool Access::staysInBounds(ArrayRef<int64_t> extents) const {
  return all_of(axes,
                [&](const Axis &axis) { return axis.staysInBounds(extents); });
}

bool Access::hasSameAddresses(const Access &other,
                              ArrayRef<int64_t> extents) const {
  return getOffset() == other.getOffset() &&
         all_of(iota(extents.size()), [&](int64_t dim) {
           return extents[dim] == 1 || getStride(dim) == other.getStride(dim);
         });
}

bool Access::readsSameElements(const Access &other,
                               ArrayRef<int64_t> extents) const {
  auto hasBoundsOf = [&](const Access &a, const Access &b) {
    return all_of(b.axes, [&](const Axis &bound) {
      return bound.staysInBounds(extents) ||
             any_of(a.axes, [&](const Axis &axis) {
               return axis.hasSameCoordinate(bound);
             });
    });
  };
  return hasSameAddresses(other, extents) && hasBoundsOf(*this, other) &&
         hasBoundsOf(other, *this);
}

Ints Access::sortByStride(ArrayRef<int64_t> dims) const {
  // Taking 1 away puts a stride of 0 last.
  SmallVector<std::pair<uint64_t, int64_t>, 10> keys;
  for (int64_t dim : dims)
    keys.emplace_back(std::abs(getStride(dim)) - 1, -dim);
  std::sort(keys.begin(), keys.end());
  return Ints(map_range(keys, [](auto key) { return -key.second; }));
}

unsigned conv::getNumInputs(Combiner combiner) {
  if (combiner == Combiner::None)
    return 0;
  return combiner == Combiner::Product || combiner == Combiner::Match ? 2 : 1;
}

Ints Contraction::getDims(Role role) const {
  Ints dims;
  for (unsigned dim = 0; dim < getRank(); ++dim)
    if (roles[dim] == role)
      dims.push_back(dim);
  return dims;
}

Ints Contraction::getParallelDims() const {
  Ints dims;
  for (unsigned dim = 0; dim < getRank(); ++dim)
    if (roles[dim] != Role::K)
      dims.push_back(dim);
  return dims;
}

int64_t Contraction::getExtent(Role role) const {
  int64_t extent = 1;
  for (int64_t dim : getDims(role))
    extent *= extents[dim];
  return extent;
}

ElementType Contraction::getAccumulatorType() const {
  bool isInteger = combiner == Combiner::ArgMax ||
                   operands[0].type == ElementType::I8 ||
                   operands[0].type == ElementType::I32;
  return isInteger ? ElementType::I32 : ElementType::F32;
}

unsigned Contraction::getAccumulatorCount() const {
  return combiner == Combiner::Reduce
             ? sum_of(map_range(reductions, getStateSize))
             : combiner != Combiner::None;
}

unsigned Contraction::getPrologueValueCount() const {
  if (combiner != Combiner::Reduce)
    return 1;
  return reductions.size() + 2 * count(reductions, Reduction::MergedMoments);
}

SmallVector<const Access *> Contraction::getReads() const {
  SmallVector<const Access *> reads(make_pointer_range(operands));
  for (const std::optional<Prologue> &prologue : prologues)
    if (prologue)
      append_range(reads, make_pointer_range(prologue->operands));
  return reads;
}

const ExtraResult *Contraction::findReducedResult() const {
  for (const ExtraResult &extra : extraResults)
    if (extra.reduction != Reduction::None)
      return &extra;
  return nullptr;
}

Ints Contraction::getEpilogueReducedDims() const {
  const ExtraResult *reduced = findReducedResult();
  if (!reduced)
    return {};
  Ints dims = getParallelDims();
  erase_if(dims, [&](int64_t dim) { return reduced->access.uses(dim); });
  return dims;
}

bool Contraction::canMaskEpilogueReduction() const {
  Ints reduced = getEpilogueReducedDims();
  return all_of(result.axes, [&](const Axis &axis) {
    Ints dims = axis.getDims();
    erase_if(dims, [&](int64_t dim) { return extents[dim] == 1; });
    size_t reducedCount =
        count_if(dims, [&](int64_t dim) { return is_contained(reduced, dim); });
    return !reducedCount || reducedCount == dims.size() ||
           axis.staysInBounds(extents);
  });
}

double Contraction::getTouchedBytes(const Access &access) const {
  double bytes = access.getBytes();
  for (const Axis &axis : access.axes) {
    int64_t points = 1;
    for (int64_t dim : axis.getDims())
      points *= extents[dim];
    bytes *= std::min(points, axis.size);
  }
  return bytes;
}

Ints Contraction::getThreadOrder() const {
  const Access *leading = &result;
  for (const Access &input : getInputs())
    if (getTouchedBytes(input) > 3 * getTouchedBytes(*leading))
      leading = &input;
  Ints dims = result.sortByStride(getParallelDims());
  // Only the contiguous dimension has to follow the input.
  if (!dims.empty()) {
    int64_t *inner = find(dims, leading->sortByStride(dims).front());
    if (leading->getStride(*inner) == 1 && extents[*inner] > 7)
      std::rotate(dims.begin(), inner, inner + 1);
  }
  return dims;
}

SmallVector<Access *> Contraction::getAccesses() {
  SmallVector<Access *> accesses = {&result, &domain, &position};
  for (const Access *read : getReads())
    accesses.push_back(const_cast<Access *>(read));
  for (ExtraResult &extra : extraResults)
    accesses.push_back(&extra.access);
  return accesses;
}

unsigned Contraction::addDim(int64_t extent, Role role) {
  extents.push_back(extent);
  roles.push_back(role);
  for (Access *access : getAccesses())
    for (Axis &axis : access->axes)
      axis.coefficients.push_back(0);
  return getRank() - 1;
}

void Contraction::assignRoles() {
  for (auto [dim, role] : enumerate(roles)) {
    if (role == Role::K || role == Role::Split)
      continue;
    role = Role::Batch;
    if (combiner == Combiner::Product && !domain.uses(dim) &&
        operands[0].uses(dim) != operands[1].uses(dim))
      role = operands[0].uses(dim) ? Role::M : Role::N;
  }
}
