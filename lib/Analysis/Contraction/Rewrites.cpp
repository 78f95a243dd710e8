// Rewrites of a contraction that keep its result.

#include "conv/Analysis/Contraction/Contraction.h"

using namespace conv;
using namespace llvm;

static void eraseDim(Contraction &contraction, unsigned dim) {
  contraction.extents.erase(contraction.extents.begin() + dim);
  contraction.roles.erase(contraction.roles.begin() + dim);
  for (Access *access : contraction.getAccesses())
    for (Axis &axis : access->axes)
      axis.coefficients.erase(axis.coefficients.begin() + dim);
}

void conv::separateAxes(Access &access, ArrayRef<int64_t> extents) {
  SmallVector<Axis, 0> axes;
  for (const Axis &axis : access.axes) {
    if (axis.offset || !axis.staysInBounds(extents) || axis.overlaps(extents)) {
      axes.push_back(axis);
      continue;
    }
    // With no offset, only a dimension of extent 1 can run backwards.
    for (int64_t dim : axis.getDims())
      if (axis.stride)
        axes.push_back(
            Axis::plain(extents.size(), dim, extents[dim],
                        axis.stride * std::abs(axis.coefficients[dim])));
  }
  access.axes = std::move(axes);
}

bool conv::splitPlainDim(Contraction &contraction, unsigned dim,
                         int64_t innerExtent) {
  int64_t extent = contraction.extents[dim];
  if (extent % innerExtent || contraction.domain.uses(dim))
    return false;
  contraction.extents[dim] = innerExtent;
  contraction.extents.insert(contraction.extents.begin() + dim,
                             extent / innerExtent);
  Role role = contraction.roles[dim];
  contraction.roles.insert(contraction.roles.begin() + dim, role);
  for (Access *access : contraction.getAccesses()) {
    SmallVector<Axis, 0> axes;
    for (Axis &axis : access->axes) {
      if (axis.coefficients[dim]) {
        if (axis.getPlainDim() != dim || axis.size != extent)
          return false;
        axes.push_back(Axis::plain(contraction.getRank(), dim,
                                   extent / innerExtent,
                                   axis.stride * innerExtent));
        axis.size = innerExtent;
      }
      axis.coefficients.insert(axis.coefficients.begin() + dim, 0);
      axes.push_back(axis);
    }
    access->axes = std::move(axes);
  }
  return true;
}

/// The axis that is `dim` and nothing else, if no other axis uses `dim`.
static Axis *findOwnAxis(Access &access, unsigned dim, int64_t extent) {
  Axis *found = nullptr;
  for (Axis &axis : access.axes) {
    if (!axis.coefficients[dim])
      continue;
    if (found || axis.getPlainDim() != dim || axis.size != extent)
      return nullptr;
    found = &axis;
  }
  return found;
}

static bool tryMerge(Contraction &contraction, unsigned outer, unsigned inner) {
  Ints &extents = contraction.extents;
  // Indices are 32-bit.
  if (contraction.roles[outer] != contraction.roles[inner] ||
      extents[outer] * extents[inner] > INT32_MAX / 2)
    return false;
  SmallVector<std::tuple<Access *, Axis *, Axis *>> pairs;
  for (Access *access : contraction.getAccesses()) {
    if (!access->uses(outer) && !access->uses(inner))
      continue;
    Axis *high = findOwnAxis(*access, outer, extents[outer]);
    Axis *low = findOwnAxis(*access, inner, extents[inner]);
    if (!high || !low || high->stride != low->stride * low->size)
      return false;
    pairs.push_back({access, high, low});
  }
  // The merged dimension takes the higher index, which keeps channels inside
  // taps.
  auto [dropped, kept] = std::minmax(outer, inner);
  for (auto [access, high, low] : pairs) {
    *low =
        Axis::plain(extents.size(), kept, low->size * high->size, low->stride);
    access->axes.erase(high);
  }
  extents[kept] *= extents[dropped];
  eraseDim(contraction, dropped);
  return true;
}

static bool mergeOnePair(Contraction &contraction) {
  for (unsigned inner = 0; inner < contraction.getRank(); ++inner)
    for (unsigned outer = 0; outer < contraction.getRank(); ++outer)
      if (outer != inner && tryMerge(contraction, outer, inner))
        return true;
  return false;
}

static bool isInWindow(const Contraction &contraction, unsigned dim) {
  for (const Access &input : contraction.getInputs())
    for (const Axis &axis : input.axes)
      if (axis.coefficients[dim] && axis.overlaps(contraction.extents))
        return true;
  return false;
}

/// Without sliding windows nothing favours channels as the innermost reduced
/// dimension, so the first input's own order wins.
static void sortReduction(Contraction &contraction) {
  Ints dims = contraction.getDims(Role::K);
  if (contraction.combiner != Combiner::Product ||
      any_of(dims, [&](int64_t dim) { return isInWindow(contraction, dim); }))
    return;
  Ints sorted = contraction.operands[0].sortByStride(dims);
  auto permute = [&](Ints &values) {
    Ints old = values;
    for (auto [to, from] : zip(dims, reverse(sorted)))
      values[to] = old[from];
  };
  permute(contraction.extents);
  for (Access *access : contraction.getAccesses())
    for (Axis &axis : access->axes)
      permute(axis.coefficients);
}

/// An input's axis of size 1 is met by only one step of a reduced dimension;
/// the others add padding. Substitutes that step for the dimension.
static void solveFor(Contraction &contraction, Axis axis) {
  for (int64_t dim : axis.getDims()) {
    int64_t sign = axis.coefficients[dim];
    if (contraction.roles[dim] != Role::K || std::abs(sign) != 1 ||
        contraction.domain.uses(dim))
      continue;
    Axis step{contraction.extents[dim], 0, -sign * axis.offset,
              axis.coefficients};
    for (int64_t &coefficient : step.coefficients)
      coefficient *= -sign;
    step.coefficients[dim] = 0;
    if (!step.staysInBounds(contraction.extents))
      continue;
    for (Access *access : contraction.getAccesses()) {
      for (Axis &user : access->axes) {
        int64_t scale = std::exchange(user.coefficients[dim], 0);
        user.offset += scale * step.offset;
        for (auto [sum, term] : zip(user.coefficients, step.coefficients))
          sum += scale * term;
      }
    }
    contraction.extents[dim] = 1;
    return contraction.assignRoles();
  }
}

void conv::simplify(Contraction &contraction) {
  if (contraction.combiner == Combiner::Product)
    for (const Axis &axis : contraction.operands[0].axes)
      if (axis.size == 1)
        solveFor(contraction, axis);
  for (unsigned dim = contraction.getRank(); dim-- > 0;)
    if (contraction.extents[dim] == 1)
      eraseDim(contraction, dim);
  for (Access *access : contraction.getAccesses())
    separateAxes(*access, contraction.extents);
  sortReduction(contraction);
  while (mergeOnePair(contraction)) {
  }
}

/// The result's first element among those that read the same first input.
static Access getFirstColumn(const Contraction &contraction) {
  Access first = contraction.result;
  for (Axis &axis : first.axes)
    for (int64_t dim : contraction.getDims(Role::N))
      axis.coefficients[dim] = 0;
  return first;
}

int64_t conv::countMergeablePhases(const Contraction &contraction) {
  if (contraction.combiner != Combiner::Product ||
      any_of(contraction.result.axes,
             [](const Axis &axis) { return axis.offset < 0; }))
    return 0;
  // The second input has to read zeros wherever the condition fails.
  ArrayRef<Axis> conditions = contraction.domain.axes;
  return find_if_not(reverse(conditions),
                     [&](const Axis &condition) {
                       return any_of(contraction.operands[1].axes,
                                     [&](const Axis &axis) {
                                       return axis.hasSameCoordinate(condition);
                                     });
                     }) -
         conditions.rbegin();
}

Contraction conv::mergePhases(Contraction &contraction, int64_t phases) {
  simplify(contraction);
  Contraction fixUp = contraction;
  contraction.domain.axes.pop_back_n(phases);
  contraction.assignRoles();
  fixUp.operands.push_back(getFirstColumn(contraction));
  simplify(contraction);
  return fixUp;
}

bool conv::hidesNonFinite(const Contraction &contraction) {
  return isFloat(contraction.operands[0].type) &&
         (contraction.hasEpilogue || !isFloat(contraction.result.type));
}

Helper conv::detachPrologue(Contraction &contraction, unsigned index) {
  Access &input = contraction.operands[index];
  Prologue prologue = *std::exchange(contraction.prologues[index], {});
  // In this order, all readers of one map get the same helper.
  SmallVector<Axis, 0> axes = input.axes;
  erase_if(axes,
           [](Axis &axis) { return !axis.stride || axis.getDims().empty(); });
  stable_sort(axes, [](auto &a, auto &b) { return a.stride > b.stride; });

  Contraction map{.hasEpilogue = true,
                  .epilogueInstructions = prologue.instructions};
  for (const Axis &axis : axes)
    map.addDim(axis.size, Role::Batch);
  auto restate = [&](Access access) {
    erase_if(access.axes, [](const Axis &axis) { return !axis.stride; });
    for (Axis &axis : access.axes) {
      auto *same = find_if(
          axes, [&](const Axis &own) { return own.hasSameCoordinate(axis); });
      axis.coefficients.assign(axes.size(), 0);
      if (same != axes.end())
        axis = Axis::plain(axes.size(), same - axes.begin(), axis.size,
                           axis.stride);
    }
    return access;
  };
  map.result = restate(input);
  map.operands = {map.result};
  append_range(map.operands, map_range(prologue.operands, restate));
  input.isConstant = false;
  simplify(map);
  return {std::move(map), {input.type, {input.getSpan()}}};
}

/// The dimension that a packed input should be contiguous in.
static int64_t getPackedInnerDim(const Contraction &contraction, unsigned index,
                                 bool forMatrix) {
  const Access &input = contraction.operands[index];
  Ints preferred;
  if (forMatrix) {
    Ints reduced = contraction.getDims(Role::K);
    if (!reduced.empty())
      preferred.push_back(reduced.back());
    append_range(preferred,
                 reverse(contraction.getDims(index ? Role::N : Role::M)));
  } else {
    preferred = contraction.getThreadOrder();
  }
  for (int64_t dim : preferred)
    if (input.uses(dim) && !isInWindow(contraction, dim))
      return dim;
  return -1;
}

Helper conv::packInput(Contraction &contraction, unsigned index,
                       bool forMatrix) {
  Access &input = contraction.operands[index];
  const Ints &extents = contraction.extents;

  // Windows stay windows, so the temporary is never an im2col buffer. Every
  // other dimension gets an axis, which leaves out what a stride skips.
  Contraction copy;
  copy.isCopy = true;
  copy.operands = {{.type = input.type, .isConstant = input.isConstant}};
  SmallVector<Axis, 0> packed;
  auto addPackedAxis = [&](Axis axis, int64_t coefficient) {
    unsigned dim = copy.addDim(axis.size, Role::Batch);
    copy.operands[0].axes.back().coefficients[dim] = coefficient;
    packed.push_back(std::move(axis));
  };
  for (const Axis &axis : input.axes) {
    bool isWindow = axis.overlaps(extents);
    copy.operands[0].axes.push_back({axis.size, axis.stride,
                                     isWindow ? 0 : axis.offset,
                                     Ints(copy.getRank())});
    if (isWindow) {
      addPackedAxis(axis, 1);
      continue;
    }
    for (int64_t dim : axis.getDims())
      addPackedAxis(Axis::plain(extents.size(), dim, extents[dim], 0),
                    axis.coefficients[dim]);
  }

  int64_t inner = getPackedInnerDim(contraction, index, forMatrix);
  auto getKey = [&](int64_t position) {
    const Axis &axis = packed[position];
    int64_t dim = axis.getDims().front();
    Role role = contraction.roles[dim];
    bool isReducedRun = inner >= 0 && role == Role::K &&
                        contraction.roles[inner] == Role::K &&
                        axis.getPlainDim();
    return std::tuple(dim == inner, isReducedRun, role != Role::Batch, dim);
  };
  Ints order = iota(packed.size());
  sort(order, [&](int64_t a, int64_t b) { return getKey(a) > getKey(b); });

  // Rows start on 16-byte boundaries. A row is the whole reduction if that can
  // then be one dimension.
  bool keepsTaps = !contraction.domain.axes.empty() ||
                   any_of(contraction.getDims(Role::K), [&](int64_t dim) {
                     return isInWindow(contraction, dim);
                   });
  int64_t stride = 1;
  copy.result.type = input.type;
  for (int64_t position : order) {
    if (stride > 1 && (keepsTaps || !std::get<1>(getKey(position))))
      stride = roundUp(stride, 16 / input.getBytes());
    Axis &axis = packed[position];
    axis.stride = std::exchange(stride, stride * axis.size);
    // The copy also writes a short row's padding, so that it stores whole
    // vectors.
    int64_t &extent = copy.extents[position];
    if (axis.stride == 1 && keepsTaps && order.size() > 1)
      stride = extent = roundUp(extent, 16 / input.getBytes());
    copy.result.axes.push_back(
        Axis::plain(copy.getRank(), position, extent, axis.stride));
  }
  input.axes = std::move(packed);
  simplify(copy);
  return {std::move(copy), {input.type, {stride}}};
}

Helper conv::packResult(Contraction &contraction) {
  Contraction copy = contraction;
  for (int64_t dim : contraction.getDims(Role::K))
    copy.extents[dim] = 1;
  // Phases that meet no tap are zeros, which the copy gives by itself.
  erase_if(contraction.domain.axes, [&](const Axis &axis) {
    std::optional<unsigned> dim = axis.getPlainDim();
    if (!dim || contraction.roles[*dim] == Role::K || contraction.hasEpilogue)
      return false;
    contraction.extents[*dim] = axis.size;
    return true;
  });
  Access packed{contraction.result.type};
  int64_t stride = 1;
  Ints dims;
  for (Role role : {Role::N, Role::M, Role::Batch})
    append_range(dims, reverse(contraction.getDims(role)));
  // Positions in windows cannot merge in the product anyway. In the result's
  // own order they do in the copy.
  Ints positions = contraction.getDims(Role::M);
  if (positions.size() > 1 && all_of(drop_begin(positions), [&](int64_t dim) {
        return isInWindow(contraction, dim);
      })) {
    size_t columns = contraction.getDims(Role::N).size();
    llvm::copy(
        contraction.result.sortByStride(ArrayRef(dims).drop_front(columns)),
        dims.begin() + columns);
  }
  for (int64_t dim : dims) {
    int64_t extent = contraction.extents[dim];
    packed.axes.push_back(
        Axis::plain(contraction.getRank(), dim, extent, stride));
    stride = roundUp(stride * extent, 16 / packed.getBytes());
  }
  contraction.result = packed;

  copy.combiner = Combiner::None;
  copy.operands = {packed};
  copy.prologues = {};
  copy.domain = {};
  copy.isCopy = true;
  copy.hasEpilogue = false;
  copy.epilogueInstructions = 0;
  copy.assignRoles();
  simplify(copy);
  return {std::move(copy), {packed.type, {stride}}};
}

Helper conv::splitReduction(Contraction &contraction, int64_t sliceCount) {
  Ints dims = contraction.result.sortByStride(contraction.getParallelDims());
  // A filter's taps may be contiguous, but no tile is wide along them. With
  // many slices it is better that only their sum is scattered.
  if (sliceCount >= 8)
    std::stable_partition(dims.begin(), dims.end(), [&](int64_t dim) {
      return contraction.extents[dim] > 7 || !isInWindow(contraction, dim);
    });
  unsigned part = contraction.addDim(sliceCount, Role::Split);
  dims.push_back(part);
  Access partials{contraction.getAccumulatorType()};
  int64_t stride = 1;
  for (int64_t dim : dims) {
    int64_t extent = contraction.extents[dim];
    partials.axes.push_back(
        Axis::plain(contraction.getRank(), dim, extent, stride));
    stride *= extent;
  }

  Contraction total = contraction;
  if (total.combiner == Combiner::Product)
    total.combiner = Combiner::Sum;
  total.operands = {partials};
  append_range(total.operands, contraction.getEpilogueOperands());
  total.domain = total.position = {};
  size_t otherCount = contraction.getAccumulatorCount() - 1;
  total.prologues = {};
  if (otherCount)
    total.prologues[0] = Prologue{SmallVector<Access, 0>(otherCount, partials)};
  transform(total.reductions, total.reductions.begin(), getMerging);
  for (int64_t dim : contraction.getDims(Role::K))
    total.extents[dim] = 1;
  total.roles[part] = Role::K;
  total.assignRoles();
  simplify(total);

  contraction.operands.truncate(contraction.getInputs().size());
  contraction.result = partials;
  contraction.extraResults.assign(otherCount, {partials});
  contraction.hasEpilogue = false;
  contraction.epilogueInstructions = 0;
  return {std::move(total), {partials.type, {stride}}};
}
