#include "Views.h"

#include "conv/Dialect/IGemm/IR/IGemmOps.h"

using namespace conv;
using namespace conv::igemm;
using namespace mlir;

namespace {
/// A copy between two tensors of one rank. Dimension `i` starts as the
/// coordinate along axis `i` of both.
struct Copy {
  Copy(Value source, Type resultType, ArrayRef<int64_t> extents)
      : source(source), resultType(resultType) {
    for (int64_t extent : extents)
      contraction.addDim(extent, Role::Batch);
    contraction.operands = {getPlainAccess(source.getType())};
    contraction.result = getPlainAccess(resultType);
  }

  Axis &getReadAxis(size_t axis) { return contraction.operands[0].axes[axis]; }
  Axis &getWriteAxis(size_t axis) { return contraction.result.axes[axis]; }
  Value create(ImplicitLocOpBuilder &builder) const {
    return ContractionOp::create(builder, resultType, source, contraction)
        ->getResult(0);
  }

  /// Unlike `Access::dense`, this keeps the bounds of an axis of size 1.
  static Access getPlainAccess(Type type) {
    TensorSpec spec = getTensorSpec(type);
    Access access{spec.type};
    for (const auto &[axis, size, stride] :
         llvm::enumerate(spec.shape, spec.getStrides()))
      access.axes.push_back(Axis::plain(spec.shape.size(), axis, size, stride));
    return access;
  }

  Value source;
  Type resultType;
  Contraction contraction;
};

/// Along one axis of a padded tensor, index `destination + i` of the border
/// repeats index `source + i * step`.
struct Border {
  int64_t size, destination, source, step;
};
} // namespace

static SmallVector<Border, 2> getBorders(PadOp op, size_t axis) {
  int64_t low = op.getLow()[axis], size = getShape(op.getInput())[axis];
  Border before{low, 0, low, 0};
  Border after{op.getHigh()[axis], low + size, low + size - 1, 0};
  if (op.getMode() == PadMode::Reflect) {
    before.source = 2 * low;
    after.source = low + size - 2;
    before.step = after.step = -1;
  } else if (op.getMode() == PadMode::Circular) {
    before.source = size;
    after.source = low;
    before.step = after.step = 1;
  }
  return llvm::filter_to_vector<2>(ArrayRef({before, after}),
                                   [](Border border) { return border.size; });
}

/// Fills `borders`, which have one size, along `axis` of `padded`. The axes
/// before `axis` already have theirs.
static Value fillBorders(ImplicitLocOpBuilder &builder, PadOp op, Value padded,
                         size_t axis, ArrayRef<Border> borders) {
  const Border &first = borders.front(), &last = borders.back();
  Ints extents(getShape(op.getInput()));
  llvm::copy(getShape(op).take_front(axis), extents.begin());
  extents[axis] = first.size;
  Copy copy(padded, op.getType(), extents);
  for (size_t inner = axis + 1; inner < extents.size(); ++inner)
    copy.getReadAxis(inner).offset = copy.getWriteAxis(inner).offset =
        op.getLow()[inner];
  unsigned side = copy.contraction.addDim(borders.size(), Role::Batch);
  Axis &read = copy.getReadAxis(axis), &write = copy.getWriteAxis(axis);
  read.offset = first.source;
  read.coefficients[axis] = first.step;
  read.coefficients[side] = last.source - first.source;
  write.offset = first.destination;
  write.coefficients[side] = last.destination - first.destination;
  return copy.create(builder);
}

Value conv::formView(ImplicitLocOpBuilder &builder, PadOp op) {
  Value input = op.getInput();
  if (op.getMode() == PadMode::Zero) {
    Copy copy(input, op.getType(), getShape(op));
    for (auto [axis, low] : llvm::enumerate(op.getLow()))
      copy.getReadAxis(axis).offset = -low;
    return copy.create(builder);
  }
  Copy interior(input, op.getType(), getShape(input));
  for (auto [axis, low] : llvm::enumerate(op.getLow()))
    interior.getWriteAxis(axis).offset = low;
  Value padded = interior.create(builder);
  for (size_t axis = 0; axis < op.getLow().size(); ++axis) {
    SmallVector<Border, 2> borders = getBorders(op, axis);
    if (borders.empty())
      continue;
    SmallVector<Value> parts = {padded};
    if (borders.front().size == borders.back().size)
      parts.push_back(fillBorders(builder, op, padded, axis, borders));
    else
      for (const Border &border : borders)
        parts.push_back(fillBorders(builder, op, padded, axis, border));
    padded = JoinOp::create(builder, op.getType(), parts);
  }
  return padded;
}

Value conv::formView(ImplicitLocOpBuilder &builder, SliceOp op) {
  Copy copy(op.getInput(), op.getType(), getShape(op));
  for (const auto &[axis, offset, stride] :
       llvm::enumerate(op.getOffsets(), op.getStrides())) {
    copy.getReadAxis(axis).offset = offset;
    // The stride of a single element may be any number.
    if (getShape(op)[axis] > 1)
      copy.getReadAxis(axis).coefficients[axis] = stride;
  }
  return copy.create(builder);
}

Value conv::formView(ImplicitLocOpBuilder &builder, ConcatOp op) {
  SmallVector<Value> parts;
  int64_t offset = 0;
  for (Value input : op.getInputs()) {
    Copy copy(input, op.getType(), getShape(input));
    copy.getWriteAxis(op.getAxis()).offset = offset;
    offset += getShape(input)[op.getAxis()];
    parts.push_back(copy.create(builder));
  }
  return JoinOp::create(builder, op.getType(), parts);
}

Value conv::formView(ImplicitLocOpBuilder &builder, UpsampleOp op) {
  Copy copy(op.getInput(), op.getType(), getShape(op.getInput()));
  for (auto [axis, factor] : llvm::enumerate(op.getFactors())) {
    if (factor == 1)
      continue;
    unsigned repeat = copy.contraction.addDim(factor, Role::Batch);
    copy.getWriteAxis(axis).coefficients[axis] = factor;
    copy.getWriteAxis(axis).coefficients[repeat] = 1;
  }
  return copy.create(builder);
}
