// The ops that only move elements: shuffle, reshape, pad, slice, concat and
// upsample.

#include "conv/Dialect/Conv/IR/ConvOps.h"

using namespace mlir;
using namespace conv;

static LogicalResult verifyResult(Operation *op, const TensorSpec &expected) {
  TensorSpec result = getTensorSpec(op->getResult(0).getType());
  if (result != expected)
    return op->emitOpError()
           << "gives " << expected.str() << ", not " << result.str();
  return success();
}

/// Verifies that each operand has the result's element type and rank, and that
/// each list attribute has an entry for each axis.
static LogicalResult verifyAxisCounts(Operation *op) {
  if (failed(verifyTensorTypes(op)))
    return failure();
  TensorSpec result = getTensorSpec(op->getResult(0).getType());
  for (TensorSpec input : llvm::map_range(op->getOperandTypes(), getTensorSpec))
    if (input.type != result.type || input.shape.size() != result.shape.size())
      return op->emitOpError()
             << "must keep the element type and the rank, but turns "
             << input.str() << " into " << result.str();
  for (StringAttr name : op->getName().getAttributeNames())
    if (auto list = op->getAttrOfType<DenseI64ArrayAttr>(name);
        list && list.size() != std::ssize(result.shape))
      return op->emitOpError()
             << "needs " << result.shape.size() << " entries in "
             << name.getValue() << ", one for each axis, not " << list.size();
  return success();
}

//===----------------------------------------------------------------------===//
// ShuffleOp
//===----------------------------------------------------------------------===//

void ShuffleOp::build(OpBuilder &builder, OperationState &state, Value input,
                      ArrayRef<int64_t> permutation) {
  Shuffle shuffle{getTensorSpec(input.getType()),
                  SmallVector<int64_t, 5>(permutation)};
  state.addOperands(input);
  state.addAttribute(getPermutationAttrName(state.name),
                     builder.getDenseI64ArrayAttr(permutation));
  state.addTypes(conv::getType(builder.getContext(), shuffle.getResult()));
}

Shuffle ShuffleOp::getShuffle() {
  return {getTensorSpec(getInput().getType()),
          SmallVector<int64_t, 5>(getPermutation())};
}

LogicalResult ShuffleOp::verify() {
  Shuffle shuffle = getShuffle();
  if (failed(verifyTensorTypes(*this)) ||
      failed(report(*this, shuffle.validate())))
    return failure();
  return verifyResult(*this, shuffle.getResult());
}

OpFoldResult ShuffleOp::fold(FoldAdaptor) {
  if (llvm::is_sorted(getPermutation()))
    return getInput();
  auto producer = getInput().getDefiningOp<ShuffleOp>();
  if (!producer)
    return {};
  auto merged = llvm::map_to_vector(getPermutation(), [&](int64_t axis) {
    return producer.getPermutation()[axis];
  });
  if (llvm::is_sorted(merged))
    return producer.getInput();
  setPermutation(merged);
  getInputMutable().assign(producer.getInput());
  return getResult();
}

//===----------------------------------------------------------------------===//
// ReshapeOp
//===----------------------------------------------------------------------===//

void ReshapeOp::build(OpBuilder &, OperationState &state, Value input,
                      ArrayRef<int64_t> shape) {
  state.addOperands(input);
  state.addTypes(cast<RankedTensorType>(input.getType()).clone(shape));
}

LogicalResult ReshapeOp::verify() {
  if (failed(verifyTensorTypes(*this)))
    return failure();
  TensorSpec input = getTensorSpec(getInput().getType()),
             result = getTensorSpec(getType());
  if (input.type != result.type ||
      input.getNumElements() != result.getNumElements())
    return emitOpError() << "must keep the elements' type and number, but "
                         << "turns " << input.str() << " into " << result.str();
  return success();
}

OpFoldResult ReshapeOp::fold(FoldAdaptor) {
  auto producer = getInput().getDefiningOp<ReshapeOp>();
  Value source = producer ? producer.getInput() : getInput();
  if (source.getType() == getType())
    return source;
  if (!producer)
    return {};
  getInputMutable().assign(source);
  return getResult();
}

//===----------------------------------------------------------------------===//
// PadOp
//===----------------------------------------------------------------------===//

void PadOp::build(OpBuilder &builder, OperationState &state, PadMode mode,
                  Value input, ArrayRef<int64_t> low, ArrayRef<int64_t> high) {
  SmallVector<int64_t> shape(getShape(input));
  for (auto [size, before, after] : llvm::zip_equal(shape, low, high))
    size += before + after;
  build(builder, state, cast<RankedTensorType>(input.getType()).clone(shape),
        mode, input, low, high);
}

LogicalResult PadOp::verify() {
  if (failed(verifyAxisCounts(*this)))
    return failure();
  TensorSpec expected = getTensorSpec(getInput().getType());
  for (auto [axis, size, low, high] :
       llvm::enumerate(expected.shape, getLow(), getHigh())) {
    int64_t limit = getMode() == PadMode::Reflect    ? size - 1
                    : getMode() == PadMode::Circular ? size
                                                     : maxElements;
    for (int64_t amount : {low, high})
      if (amount < 0 || amount > limit)
        return emitOpError()
               << "needs " << stringifyPadMode(getMode()) << " padding in [0, "
               << limit << "] along axis " << axis << ", not " << amount;
    size += low + high;
  }
  return verifyResult(*this, expected);
}

OpFoldResult PadOp::fold(FoldAdaptor) {
  if (getInput().getType() == getType())
    return getInput();
  auto producer = getInput().getDefiningOp<PadOp>();
  if (!producer || producer.getMode() != getMode())
    return {};
  SmallVector<int64_t> low(getLow()), high(getHigh());
  bool isPeriodic =
      getMode() == PadMode::Reflect || getMode() == PadMode::Circular;
  for (auto [before, after, innerBefore, innerAfter] :
       llvm::zip(low, high, producer.getLow(), producer.getHigh())) {
    // The period changes with the size of the axis.
    if (isPeriodic && before + after && innerBefore + innerAfter)
      return {};
    before += innerBefore;
    after += innerAfter;
  }
  setLow(low);
  setHigh(high);
  getInputMutable().assign(producer.getInput());
  return getResult();
}

//===----------------------------------------------------------------------===//
// SliceOp
//===----------------------------------------------------------------------===//

LogicalResult SliceOp::verify() {
  if (failed(verifyAxisCounts(*this)))
    return failure();
  for (const auto &[axis, size, count, offset, stride] :
       llvm::enumerate(getShape(getInput()), getShape(getResult()),
                       getOffsets(), getStrides())) {
    if (!stride || stride < -maxElements || stride > maxElements)
      return emitOpError() << "needs a stride of magnitude 1 to 2^40 along "
                           << "axis " << axis << ", not " << stride;
    if (offset < 0 || offset >= size ||
        count - 1 > (stride < 0 ? -offset : size - 1 - offset) / stride)
      return emitOpError() << "is out of bounds along axis " << axis
                           << " of size " << size << ": it takes " << count
                           << " element(s) from offset " << offset
                           << " with stride " << stride;
  }
  return success();
}

/// The operand of a concatenation or a padding that holds all of `slice`, if
/// there is one. Makes `offsets` relative to it.
static Value findEnclosingOperand(SliceOp slice,
                                  MutableArrayRef<int64_t> offsets) {
  auto isInside = [&](Value operand) {
    return llvm::all_of(llvm::seq(offsets.size()), [&](size_t axis) {
      int64_t last = offsets[axis] +
                     (getShape(slice)[axis] - 1) * slice.getStrides()[axis];
      return std::min(offsets[axis], last) >= 0 &&
             std::max(offsets[axis], last) < getShape(operand)[axis];
    });
  };
  if (auto pad = slice.getInput().getDefiningOp<PadOp>()) {
    for (auto [offset, low] : llvm::zip(offsets, pad.getLow()))
      offset -= low;
    return isInside(pad.getInput()) ? pad.getInput() : Value();
  }
  if (auto concat = slice.getInput().getDefiningOp<ConcatOp>()) {
    for (Value operand : concat.getInputs()) {
      if (isInside(operand))
        return operand;
      offsets[concat.getAxis()] -= getShape(operand)[concat.getAxis()];
    }
  }
  return nullptr;
}

OpFoldResult SliceOp::fold(FoldAdaptor) {
  if (getInput().getType() == getType() &&
      llvm::all_of(getOffsets(), [](int64_t offset) { return offset == 0; }))
    return getInput();
  SmallVector<int64_t> offsets(getOffsets()), strides(getStrides());
  Value source = findEnclosingOperand(*this, offsets);
  if (auto producer = getInput().getDefiningOp<SliceOp>()) {
    source = producer.getInput();
    for (auto [count, offset, stride, innerOffset, innerStride] :
         llvm::zip(getShape(getResult()), offsets, strides,
                   producer.getOffsets(), producer.getStrides())) {
      offset = innerOffset + offset * innerStride;
      // The strides of a single element have no bound on their product.
      stride = count == 1 ? 1 : stride * innerStride;
    }
  }
  if (!source)
    return {};
  setOffsets(offsets);
  setStrides(strides);
  getInputMutable().assign(source);
  return getResult();
}

//===----------------------------------------------------------------------===//
// ConcatOp
//===----------------------------------------------------------------------===//

static TensorSpec getConcatenatedSpec(ValueRange inputs, int64_t axis) {
  TensorSpec spec = getTensorSpec(inputs.front().getType());
  for (Value input : inputs.drop_front())
    spec.shape[axis] += getShape(input)[axis];
  return spec;
}

void ConcatOp::build(OpBuilder &builder, OperationState &state,
                     ValueRange inputs, int64_t axis) {
  build(builder, state,
        conv::getType(builder.getContext(), getConcatenatedSpec(inputs, axis)),
        inputs, axis);
}

LogicalResult ConcatOp::verify() {
  if (getInputs().empty())
    return emitOpError("needs at least one operand");
  if (failed(verifyAxisCounts(*this)))
    return failure();
  if (getAxis() >= uint64_t(getType().getRank()))
    return emitOpError() << "needs an axis in [0, " << getType().getRank()
                         << "), not " << int64_t(getAxis());
  for (Value input : getInputs())
    for (const auto &[axis, size, expected] :
         llvm::enumerate(getShape(input), getShape(getInputs().front())))
      if (axis != getAxis() && size != expected)
        return emitOpError() << "needs operands of one size along axis " << axis
                             << ", not " << expected << " and " << size;
  return verifyResult(*this, getConcatenatedSpec(getInputs(), getAxis()));
}

/// The tensor that `concat` reassembles from consecutive slices, if any.
static Value findSplitTensor(ConcatOp concat) {
  SmallVector<int64_t> offsets(concat.getType().getRank()),
      strides(offsets.size(), 1);
  Value source;
  for (Value input : concat.getInputs()) {
    auto slice = input.getDefiningOp<SliceOp>();
    if (!slice || slice.getInput().getType() != concat.getType() ||
        (source && slice.getInput() != source) ||
        !llvm::equal(slice.getOffsets(), offsets) ||
        !llvm::equal(slice.getStrides(), strides))
      return nullptr;
    source = slice.getInput();
    offsets[concat.getAxis()] += getShape(input)[concat.getAxis()];
  }
  return source;
}

OpFoldResult ConcatOp::fold(FoldAdaptor) {
  if (getInputs().size() == 1)
    return getInputs().front();
  return findSplitTensor(*this);
}

//===----------------------------------------------------------------------===//
// UpsampleOp
//===----------------------------------------------------------------------===//

SmallVector<int64_t> UpsampleOp::getFactors() {
  SmallVector<int64_t> factors(getShape(getResult()));
  for (auto [factor, size] : llvm::zip(factors, getShape(getInput())))
    factor /= size;
  return factors;
}

LogicalResult UpsampleOp::verify() {
  if (failed(verifyAxisCounts(*this)))
    return failure();
  for (const auto &[axis, size, resultSize] :
       llvm::enumerate(getShape(getInput()), getShape(getResult())))
    if (resultSize % size)
      return emitOpError() << "needs a whole factor along axis " << axis
                           << ", but turns size " << size << " into "
                           << resultSize;
  return success();
}

OpFoldResult UpsampleOp::fold(FoldAdaptor) {
  if (getInput().getType() == getType())
    return getInput();
  auto producer = getInput().getDefiningOp<UpsampleOp>();
  if (!producer)
    return {};
  getInputMutable().assign(producer.getInput());
  return getResult();
}

Value conv::skipReshapes(Value tensor) {
  while (auto reshape = tensor.getDefiningOp<ReshapeOp>())
    tensor = reshape.getInput();
  return tensor;
}
