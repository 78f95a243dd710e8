// Folds views into convolutions, and drops taps that meet only padding.

#include "Utilities.h"

#include "conv/Dialect/Conv/Transforms/Passes.h"

namespace conv {
#define GEN_PASS_DEF_FOLDINTOCONVOLUTIONSPASS
#include "conv/Dialect/Conv/Transforms/Passes.h.inc"
} // namespace conv

using namespace mlir;
using namespace conv;

using Ints = SmallVector<int64_t>;

/// The index in `layout` of each spatial axis, in the order D, H, W.
static Ints getSpatialAxes(StringRef layout) {
  auto axes =
      getLayoutPermutation(layout, getChannelsFirstLayout(layout.size() - 2));
  return Ints(llvm::drop_begin(axes, 2));
}

/// Whether `view` keeps the sizes of the axes N and C of `layout`.
static bool keepsBatchAndChannels(Operation *view, StringRef layout) {
  return llvm::all_of(StringRef("NC"), [&](char letter) {
    size_t axis = layout.find(letter);
    return getShape(view->getOperand(0))[axis] ==
           getShape(view->getResult(0))[axis];
  });
}

/// Sets the high padding that gives `axis` exactly `outputCount` outputs.
static void setOutputCount(WindowAxis &axis, int64_t outputCount) {
  axis.padHigh = (outputCount - 1) * axis.stride + axis.getSpan() - axis.input -
                 axis.padLow;
}

static bool isValid(const Convolution &problem) {
  return !llvm::errorToBool(problem.validate());
}

namespace {
/// Rewrites one convolution. Each step leaves `op` equivalent to `result`,
/// which it replaces.
class ConvolutionFolder {
public:
  explicit ConvolutionFolder(ConvolutionOpInterface op)
      : op(op), problem(op.getConvolution()), operands(op->getOperands()),
        result(op->getResult(0)), builder(op.getLoc(), op) {}

  void foldConvolution();

private:
  bool foldPadding();
  bool foldResultSlice();
  bool foldUpsampling();
  bool dropPaddingTaps();
  Value splitFilterGradient();
  Value createSummedFilter(ArrayRef<int64_t> factors);
  Value swapFilterChannels(Value filter);

  Operation *op;
  Convolution problem;
  SmallVector<Value> operands;
  Value result;
  ImplicitLocOpBuilder builder;
};
} // namespace

bool ConvolutionFolder::foldPadding() {
  auto pad = operands[0].getDefiningOp<PadOp>();
  if (!pad || pad.getMode() != PadMode::Zero ||
      problem.direction == Direction::BackwardData ||
      !keepsBatchAndChannels(pad, problem.inputLayout))
    return false;
  Convolution folded = problem;
  for (auto [axis, index] :
       llvm::zip(folded.axes, getSpatialAxes(problem.inputLayout))) {
    axis.input = getShape(pad.getInput())[index];
    axis.padLow += pad.getLow()[index];
    axis.padHigh += pad.getHigh()[index];
  }
  if (!isValid(folded))
    return false;
  problem = folded;
  operands[0] = pad.getInput();
  fuseLocation(op, pad);
  return true;
}

bool ConvolutionFolder::foldResultSlice() {
  auto slice =
      result.hasOneUse() ? dyn_cast<SliceOp>(*result.user_begin()) : SliceOp();
  if (!slice || problem.direction == Direction::BackwardWeights ||
      !keepsBatchAndChannels(slice, problem.getResultLayout()) ||
      llvm::any_of(slice.getStrides(), [](int64_t n) { return n != 1; }))
    return false;
  Convolution folded = problem;
  for (auto [axis, index] :
       llvm::zip(folded.axes, getSpatialAxes(problem.getResultLayout()))) {
    int64_t offset = slice.getOffsets()[index], size = getShape(slice)[index];
    if (problem.direction == Direction::Forward) {
      axis.padLow -= offset * axis.stride;
      setOutputCount(axis, size);
    } else {
      axis.padLow += offset;
      axis.padHigh += std::exchange(axis.input, size) - size - offset;
    }
  }
  if (!isValid(folded))
    return false;
  problem = folded;
  result = slice;
  fuseLocation(op, slice);
  return true;
}

/// The filter reversed along its spatial axes, with each tap the sum of those
/// that meet the same element of the input before upsampling.
Value ConvolutionFolder::createSummedFilter(ArrayRef<int64_t> factors) {
  TensorSpec filter = problem.getFilter();
  Pooling sum{.mode = PoolMode::Sum,
              .type = filter.type,
              .batch = problem.outputChannels,
              .channels = problem.inputChannels / problem.groups,
              .inputLayout = problem.filterLayout,
              .outputLayout = problem.filterLayout};
  Ints offsets(filter.shape.size(), 0), strides(filter.shape.size(), 1);
  for (auto [axis, factor, index] :
       llvm::zip(problem.axes, factors, getSpatialAxes(problem.filterLayout))) {
    offsets[index] = axis.taps - 1;
    strides[index] = -1;
    sum.axes.push_back({.input = axis.taps,
                        .taps = factor,
                        .padLow = factor - 1,
                        .padHigh = factor - 1});
  }
  Value reversed = builder.createOrFold<SliceOp>(operands[1].getType(),
                                                 operands[1], offsets, strides);
  return createOp(builder, builder.getLoc(), sum, reversed);
}

/// Exchanges the input and the output channels within each group of `filter`.
Value ConvolutionFolder::swapFilterChannels(Value filter) {
  size_t outputAxis = problem.filterLayout.find('N');
  size_t inputAxis = problem.filterLayout.find('C');
  Ints shape(getShape(filter)), grouped = shape;
  grouped[outputAxis] /= problem.groups;
  shape[outputAxis] = problem.inputChannels;
  shape[inputAxis] = grouped[outputAxis];
  grouped.insert(grouped.begin() + outputAxis, problem.groups);
  auto permutation = llvm::to_vector(llvm::seq<int64_t>(grouped.size()));
  std::swap(permutation[outputAxis + 1],
            permutation[inputAxis + (inputAxis > outputAxis)]);
  filter = builder.createOrFold<ReshapeOp>(filter, grouped);
  filter = builder.createOrFold<ShuffleOp>(filter, permutation);
  return builder.createOrFold<ReshapeOp>(filter, shape);
}

/// An upsampling and a window of stride 1 are a transposed convolution whose
/// stride is the factor.
bool ConvolutionFolder::foldUpsampling() {
  auto upsample = operands[0].getDefiningOp<UpsampleOp>();
  if (!upsample || problem.direction != Direction::Forward ||
      !isFloat(problem.operandType) ||
      !keepsBatchAndChannels(upsample, problem.inputLayout))
    return false;
  Convolution folded = problem;
  folded.direction = Direction::BackwardData;
  std::swap(folded.inputChannels, folded.outputChannels);
  std::swap(folded.inputLayout, folded.outputLayout);
  Ints factors;
  for (auto [axis, index] :
       llvm::zip(folded.axes, getSpatialAxes(problem.inputLayout))) {
    int64_t factor = factors.emplace_back(upsample.getFactors()[index]);
    if (axis.stride > 1 || (axis.dilation > 1 && factor > 1))
      return false;
    axis = {.input = axis.getOutput(),
            .taps = axis.taps + factor - 1,
            .stride = factor,
            .dilation = axis.dilation,
            .padLow = axis.getSpan() - 1 - axis.padLow};
    setOutputCount(axis, getShape(upsample.getInput())[index]);
  }
  if (!isValid(folded))
    return false;
  operands = {upsample.getInput(),
              swapFilterChannels(createSummedFilter(factors))};
  problem = folded;
  fuseLocation(op, upsample);
  return true;
}

bool ConvolutionFolder::dropPaddingTaps() {
  if (problem.direction == Direction::BackwardWeights)
    return false;
  Convolution folded = problem;
  Ints offsets(problem.filterLayout.size(), 0), strides(offsets.size(), 1);
  for (auto [axis, index] :
       llvm::zip(folded.axes, getSpatialAxes(problem.filterLayout))) {
    int64_t first = llvm::divideCeilSigned(
        -axis.getInput(axis.getOutput() - 1, 0), axis.dilation);
    // The low padding of a forward convolution cannot be negative.
    first = std::max<int64_t>(std::min(first, axis.padLow / axis.dilation), 0);
    int64_t last = std::min(
        llvm::divideFloorSigned(axis.input - 1 + axis.padLow, axis.dilation),
        axis.taps - 1);
    if (last < first)
      continue;
    offsets[index] = first;
    axis.padLow -= first * axis.dilation;
    axis.padHigh -= (axis.taps - 1 - last) * axis.dilation;
    axis.taps = last - first + 1;
  }
  if (folded.getFilter() == problem.getFilter() || !isValid(folded))
    return false;
  problem = folded;
  operands[1] = builder.createOrFold<SliceOp>(
      getType(op->getContext(), problem.getFilter()), operands[1], offsets,
      strides);
  return true;
}

/// The filter gradient for each part of a concatenation of channels, if reading
/// the output gradient again costs less than copying the parts; else null.
Value ConvolutionFolder::splitFilterGradient() {
  auto concat = operands[0].getDefiningOp<ConcatOp>();
  auto isArgument = [](Value part) {
    return isa<BlockArgument>(skipReshapes(part));
  };
  if (!concat || !concat->hasOneUse() || problem.groups > 1 ||
      problem.direction != Direction::BackwardWeights ||
      problem.inputLayout[concat.getAxis()] != 'C' ||
      llvm::none_of(concat.getInputs(), isArgument) ||
      problem.getInput().getNumElements() <
          (concat.getNumOperands() - 1) * problem.getOutput().getNumElements())
    return nullptr;
  fuseLocation(op, concat);
  auto gradients = llvm::map_to_vector(concat.getInputs(), [&](Value part) {
    Convolution partial = problem;
    partial.inputChannels = getShape(part)[concat.getAxis()];
    return recreateWindowOp(builder, op, partial, {part, operands[1]});
  });
  return ConcatOp::create(builder, gradients, problem.filterLayout.find('C'));
}

void ConvolutionFolder::foldConvolution() {
  bool isChanged = foldPadding();
  isChanged |= foldResultSlice();
  isChanged |= foldUpsampling();
  isChanged |= dropPaddingTaps();
  if (Value gradient = splitFilterGradient())
    result.replaceAllUsesWith(gradient);
  else if (isChanged)
    result.replaceAllUsesWith(recreateWindowOp(builder, op, problem, operands));
}

/// Moves an upsampling behind a map that reads only repeated elements, where
/// it can meet a convolution.
static void sinkUpsampling(MapOp map) {
  auto fullSize = llvm::find_if(map->getOpOperands(), isFullSize);
  auto upsample = fullSize == map->getOpOperands().end()
                      ? nullptr
                      : fullSize->get().getDefiningOp<UpsampleOp>();
  if (!upsample)
    return;
  ArrayRef<int64_t> shape = getShape(upsample.getInput());
  SmallVector<Value> inputs;
  for (Value input : map.getInputs()) {
    if (auto other = input.getDefiningOp<UpsampleOp>();
        other && getShape(other.getInput()) == shape)
      input = other.getInput();
    for (auto [size, smallSize] : llvm::zip(getShape(input), shape))
      if (size != 1 && size != smallSize)
        return;
    inputs.push_back(input);
  }
  ImplicitLocOpBuilder builder(upsample.getLoc(), map->getNextNode());
  auto sunk =
      UpsampleOp::create(builder, map.getType(), upsample.getMode(), map);
  map.getResult().replaceAllUsesExcept(sunk, sunk);
  map->setOperands(inputs);
  setShape(map, shape);
}

/// Moves a concatenation of convolutions' results behind a map that has no
/// other operand, which can then be the epilogue of each.
static void sinkConcatenation(MapOp map) {
  auto concat = map.getNumOperands() == 1 && isFullSize(map->getOpOperand(0))
                    ? map.getOperand(0).getDefiningOp<ConcatOp>()
                    : nullptr;
  auto takesEpilogue = [](Value part) {
    return part.hasOneUse() && part.getDefiningOp<ConvolutionOpInterface>();
  };
  if (!concat || !concat->hasOneUse() ||
      !llvm::all_of(concat.getInputs(), takesEpilogue))
    return;
  ImplicitLocOpBuilder builder(concat.getLoc(), map);
  auto parts =
      llvm::map_to_vector(concat.getInputs(), [&](Value part) -> Value {
        auto clone = cast<MapOp>(builder.clone(*map));
        clone->setOperands(part);
        setShape(clone, getShape(part));
        return clone;
      });
  map.replaceAllUsesWith(
      ConcatOp::create(builder, parts, concat.getAxis()).getResult());
}

namespace {
struct FoldIntoConvolutionsPass
    : conv::impl::FoldIntoConvolutionsPassBase<FoldIntoConvolutionsPass> {
  void runOnOperation() override {
    for (Operation &op : getOperation().getOps()) {
      if (auto map = dyn_cast<MapOp>(op)) {
        sinkUpsampling(map);
        sinkConcatenation(map);
      } else if (auto convolution = dyn_cast<ConvolutionOpInterface>(op)) {
        ConvolutionFolder(convolution).foldConvolution();
      }
    }
    simplifyGraph(getOperation());
  }
};
} // namespace
