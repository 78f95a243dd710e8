#include "Indexing.h"

using namespace mlir;
using namespace conv;

View::View(ArrayRef<AxisRole> roles, ArrayRef<int64_t> sizes) {
  for (AxisRole role : roles)
    if (!StringRef(layout).contains(role.letter))
      layout += role.letter;
  if (!StringRef(layout).contains('N'))
    layout.insert(0, "N");
  if (!StringRef(layout).contains('C'))
    layout += 'C';
  // A matrix product is a 1-D convolution of width 1.
  if (layout.size() == 2)
    layout.insert(1, "W");
  permutation = llvm::to_vector(llvm::seq<int64_t>(roles.size()));
  llvm::sort(permutation, [&](int64_t left, int64_t right) {
    return std::pair(layout.find(roles[left].letter), roles[left].order) <
           std::pair(layout.find(roles[right].letter), roles[right].order);
  });
  permutedShape = applyPermutation(sizes, permutation);
  shape.assign(layout.size(), 1);
  for (auto [role, size] : llvm::zip(roles, sizes))
    shape[layout.find(role.letter)] *= size;
}

/// The loop and the factor of `loop * factor`.
static std::optional<std::pair<unsigned, int64_t>> matchTerm(AffineExpr term) {
  if (auto loop = dyn_cast<AffineDimExpr>(term))
    return std::pair(loop.getPosition(), int64_t{1});
  if (term.getKind() != AffineExprKind::Mul)
    return std::nullopt;
  auto loop = dyn_cast<AffineDimExpr>(cast<AffineBinaryOpExpr>(term).getLHS());
  auto factor =
      dyn_cast<AffineConstantExpr>(cast<AffineBinaryOpExpr>(term).getRHS());
  if (!loop || !factor)
    return std::nullopt;
  return std::pair(loop.getPosition(), factor.getValue());
}

llvm::Error conv::makeIndexingError() {
  return makeError(
      "its indices are not those of an elementwise op, a reduction, "
      "a matrix product, or a convolution or pool with 1 to 3 spatial axes");
}

llvm::Error Indexing::readLoops() {
  if (!maps[1].isProjectedPermutation() || !maps[2].isProjectedPermutation())
    return makeIndexingError();
  uses.assign(extents.size(), 0);
  for (unsigned loop = 0; loop < extents.size(); ++loop)
    uses[loop] = maps[1].isFunctionOfDim(loop) * InFilter |
                 maps[2].isFunctionOfDim(loop) * InOutput;
  for (auto [axis, index] : llvm::enumerate(maps[0].getResults())) {
    if (auto loop = dyn_cast<AffineDimExpr>(index)) {
      if (uses[loop.getPosition()] & (InInput | Slides))
        return makeIndexingError();
      uses[loop.getPosition()] |= InInput;
      continue;
    }
    if (index.getKind() != AffineExprKind::Add)
      return makeIndexingError();
    auto output = matchTerm(cast<AffineBinaryOpExpr>(index).getLHS());
    auto tap = matchTerm(cast<AffineBinaryOpExpr>(index).getRHS());
    if (output && uses[output->first] == InFilter)
      std::swap(output, tap);
    if (!output || !tap || uses[output->first] != InOutput ||
        uses[tap->first] != InFilter)
      return makeIndexingError();
    uses[output->first] = uses[tap->first] = Slides;
    sliding.push_back({unsigned(axis), output->first, tap->first,
                       output->second, tap->second});
  }
  auto isKnown = [&](unsigned use) {
    return use == Slides || use == (InInput | InOutput) ||
           (!isPool && (use & InFilter) && use != InFilter);
  };
  if ((isPool && sliding.empty()) || sliding.size() > 3 ||
      !llvm::all_of(uses, isKnown))
    return makeIndexingError();
  return llvm::Error::success();
}

llvm::Expected<Indexing> Indexing::analyse(std::array<AffineMap, 3> maps,
                                           ArrayRef<int64_t> loopExtents,
                                           Value input, bool isPool) {
  Indexing indexing;
  indexing.maps = maps;
  indexing.extents.assign(loopExtents);
  indexing.isPool = isPool;
  indexing.input = input;
  if (llvm::Error error = indexing.readLoops())
    return error;
  for (auto [use, extent] : llvm::zip(indexing.uses, indexing.extents))
    indexing.groups *= use == groupUse ? extent : 1;
  for (const SlidingIndex &index : indexing.sliding) {
    WindowAxis axis{.input = getShape(indexing.input)[index.inputAxis],
                    .taps = indexing.extents[index.tapLoop],
                    .stride = index.stride,
                    .dilation = index.dilation};
    int64_t outputs = indexing.extents[index.outputLoop];
    if (std::min(axis.stride, axis.dilation) < 1 ||
        std::max({axis.stride, axis.dilation, axis.taps, outputs}) > maxExtent)
      return makeError("its strides, dilations and sizes must be from 1 to {0}",
                       maxExtent);
    // The result may be smaller than the input allows.
    if (axis.getOutput() > outputs)
      axis.padHigh = axis.getInput(outputs - 1, axis.taps - 1) + 1 - axis.input;
    indexing.axes.push_back(axis);
  }
  if (indexing.axes.empty())
    indexing.axes.emplace_back();
  return indexing;
}

void Indexing::absorbPadding(Value source, ArrayRef<int64_t> low,
                             ArrayRef<int64_t> high) {
  for (auto [axis, index] : llvm::enumerate(maps[0].getResults()))
    if (isa<AffineDimExpr>(index) && (low[axis] != 0 || high[axis] != 0))
      return;
  input = source;
  for (auto [axis, index] : llvm::zip(axes, sliding)) {
    axis.input = getShape(input)[index.inputAxis];
    axis.padLow += low[index.inputAxis];
    axis.padHigh += high[index.inputAxis];
  }
}

AxisRole Indexing::getRole(unsigned operand, unsigned axis) const {
  AffineExpr index = maps[operand].getResult(axis);
  StringRef letters = getChannelsFirstLayout(axes.size()).drop_front(2);
  for (auto [letter, slide] : llvm::zip(letters, sliding))
    if (index.isFunctionOfDim(slide.outputLoop) ||
        index.isFunctionOfDim(slide.tapLoop))
      return {letter, 0};
  int64_t loop = cast<AffineDimExpr>(index).getPosition();
  unsigned use = uses[loop];
  // Of the axes that a pool passes through, the first is its batch.
  if (use == (InInput | InOutput))
    return {isPool && llvm::is_contained(ArrayRef(uses).take_front(loop), use)
                ? 'C'
                : 'N',
            loop};
  return {operand == 1 && (use & InOutput) ? 'N' : 'C',
          use == groupUse ? loop : loop + std::ssize(uses)};
}

View Indexing::getView(unsigned operand, Value tensor) const {
  SmallVector<AxisRole> roles;
  for (unsigned axis = 0; axis < maps[operand].getNumResults(); ++axis)
    roles.push_back(getRole(operand, axis));
  return {roles, getShape(tensor)};
}
