// Brings reduces next to the ops that compute their elements.

#include "Utilities.h"

#include "conv/Dialect/Conv/Transforms/Passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace conv {
#define GEN_PASS_DEF_SIMPLIFYREDUCTIONSPASS
#include "conv/Dialect/Conv/Transforms/Passes.h.inc"
} // namespace conv

using namespace mlir;
using namespace conv;

/// The float tensor that `tensor` is an exact copy of, or itself.
static Value skipWidening(Value tensor) {
  auto map = tensor.getDefiningOp<MapOp>();
  if (!map || !map.getType().getElementType().isF32() ||
      !map.getYieldedValue().getType().isF32())
    return tensor;
  Value source = getScalarSource(map, map.getYieldedValue());
  return source && getShape(source) == getShape(tensor) ? source : tensor;
}

/// The tensor whose element `scalar` is, if it is an argument of a map's body.
static Value getSourceTensor(Value scalar) {
  return getScalarSource(cast<MapOp>(scalar.getParentBlock()->getParentOp()),
                         scalar);
}

/// The scalar op that computes the elements of `tensor`, if it is a float map
/// of `shape` that ends in an `Op`.
template <typename Op>
static Op getLastScalarOp(Value tensor, ArrayRef<int64_t> shape) {
  auto map = tensor.getDefiningOp<MapOp>();
  if (!map || getShape(tensor) != shape ||
      !isa<FloatType>(map.getType().getElementType()))
    return nullptr;
  return map.getYieldedValue().getDefiningOp<Op>();
}

/// `x`, if the input of `reduce` is the square of `x` minus its mean over the
/// same axes.
static Value matchSquaredDeviation(ReduceOp reduce) {
  ArrayRef<int64_t> shape = getShape(reduce.getInput());
  auto square = getLastScalarOp<arith::MulFOp>(reduce.getInput(), shape);
  if (!square || square.getLhs() != square.getRhs())
    return nullptr;
  auto deviation = square.getLhs().getDefiningOp<arith::SubFOp>();
  if (Value source = getSourceTensor(square.getLhs()))
    deviation = getLastScalarOp<arith::SubFOp>(source, shape);
  if (!deviation)
    return nullptr;
  Value tensor = getSourceTensor(deviation.getLhs());
  Value center = getSourceTensor(deviation.getRhs());
  auto mean = center ? center.getDefiningOp<ReduceOp>() : nullptr;
  if (!tensor || !mean || mean.getKind() != ReduceKind::Mean ||
      mean.getAxes() != reduce.getAxes() || getShape(tensor) != shape ||
      mean.getInput() != skipWidening(tensor))
    return nullptr;
  return mean.getInput();
}

static void recognizeVariance(ReduceOp reduce) {
  if (reduce.getKind() != ReduceKind::Mean)
    return;
  Value input = matchSquaredDeviation(reduce);
  if (!input)
    return;
  ImplicitLocOpBuilder builder(reduce.getLoc(), reduce);
  Value variance = ReduceOp::create(builder, ReduceKind::Variance, input,
                                    reduce.getAxes(), builder.getF32Type());
  reduce.replaceAllUsesWith(createCopy(builder, variance, reduce.getType()));
}

/// What gives the reduce of a tensor, by the reduce's attributes and element
/// type.
using KnownReduces = DenseMap<std::tuple<Value, Attribute, Type>, Value>;

/// `reduce` of `input`, which is done part by part for a concatenation along
/// another axis.
static Value reduceParts(ImplicitLocOpBuilder &builder, ReduceOp reduce,
                         Value input, KnownReduces &known) {
  Type element = reduce.getType().getElementType();
  std::tuple key(input, reduce->getPropertiesAsAttribute(), element);
  if (Value result = known.lookup(key))
    return result;
  auto concat = input.getDefiningOp<ConcatOp>();
  if (!concat ||
      llvm::is_contained(reduce.getAxes(), int64_t(concat.getAxis())))
    return known[key] = ReduceOp::create(builder, reduce.getKind(), input,
                                         reduce.getAxes(), element);
  auto parts = llvm::map_to_vector(concat.getInputs(), [&](Value part) {
    return reduceParts(builder, reduce, part, known);
  });
  return known[key] = ConcatOp::create(builder, parts, concat.getAxis());
}

static void splitAtConcatenations(Block &block) {
  KnownReduces known;
  for (ReduceOp reduce : block.getOps<ReduceOp>()) {
    ImplicitLocOpBuilder builder(reduce.getLoc(), reduce);
    if (reduce.getInput().getDefiningOp<ConcatOp>())
      reduce.replaceAllUsesWith(
          reduceParts(builder, reduce, reduce.getInput(), known));
  }
}

namespace {
struct SimplifyReductionsPass
    : conv::impl::SimplifyReductionsPassBase<SimplifyReductionsPass> {
  void runOnOperation() override {
    simplifyGraph(getOperation());
    for (ReduceOp reduce : getOperation().getOps<ReduceOp>()) {
      reduce.getInputMutable().assign(skipWidening(reduce.getInput()));
      recognizeVariance(reduce);
    }
    for (Block &block : getOperation().getBody())
      splitAtConcatenations(block);
    simplifyGraph(getOperation());
  }
};
} // namespace
