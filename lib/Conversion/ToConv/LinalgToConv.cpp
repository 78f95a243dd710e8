// Imports linalg and tensor ops. A structured op is recognised by its indexing
// maps and its body, so its name does not matter.

#include "Indexing.h"
#include "MapBuilder.h"
#include "Views.h"
#include "Windows.h"

#include "conv/Conversion/ToConv/Dialects.h"
#include "conv/Dialect/Conv/Transforms/Passes.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/IRMapping.h"

namespace conv {
#define GEN_PASS_DEF_IMPORTLINALGPASS
#include "conv/Dialect/Conv/Transforms/Passes.h.inc"
} // namespace conv

using namespace mlir;
using namespace conv;
using linalg::LinalgOp;

//===----------------------------------------------------------------------===//
// Constants
//===----------------------------------------------------------------------===//

/// The number in `value`, which may also be a fill, or a scalar input of a
/// structured op.
static std::optional<double> findNumber(Value value) {
  if (auto scalar = dyn_cast<BlockArgument>(value))
    if (auto op = dyn_cast<LinalgOp>(scalar.getOwner()->getParentOp());
        op && scalar.getArgNumber() < op.getNumDpsInputs())
      return findNumber(op->getOperand(scalar.getArgNumber()));
  if (auto fill = value.getDefiningOp<linalg::FillOp>();
      fill && fill.value().getType() == getElementTypeOrSelf(value))
    return findNumber(fill.value());
  if (auto extension = value.getDefiningOp<arith::ExtSIOp>())
    return findNumber(extension.getIn());
  if (TypedAttr number = getSplat(value))
    return getNumber(number);
  return std::nullopt;
}

static std::optional<double> findPaddingNumber(tensor::PadOp pad) {
  Value padding = pad.getConstantPaddingValue();
  if (!padding || !pad.getLow().empty() || !pad.getHigh().empty() ||
      !pad.getSourceType().hasStaticShape())
    return std::nullopt;
  return findNumber(padding);
}

//===----------------------------------------------------------------------===//
// Elementwise ops
//===----------------------------------------------------------------------===//

/// Gives `tensor` the axes of a result whose indexing map is `target`.
static Imported align(ImplicitLocOpBuilder &builder, Value tensor,
                      AffineMap map, AffineMap target) {
  if (!map.isProjectedPermutation(/*allowZeroInResults=*/true))
    return makeError("an operand's indices must be distinct loops, or 0");
  SmallVector<int64_t> permutation, shape;
  for (auto [axis, index] : llvm::enumerate(map.getResults())) {
    if (isa<AffineDimExpr>(index))
      continue;
    if (getShape(tensor)[axis] != 1)
      return makeError("it reads only a slice of an operand");
    permutation.push_back(axis);
  }
  for (AffineExpr loop : target.getResults()) {
    std::optional<unsigned> axis = map.getResultPosition(loop);
    shape.push_back(axis ? getShape(tensor)[*axis] : 1);
    if (axis)
      permutation.push_back(*axis);
  }
  return createReshape(builder, createShuffle(builder, tensor, permutation),
                       shape);
}

/// A map of `type`, indexed by `target`, that computes the scalar `computed` of
/// the body of `op`. The ops that depend on `accumulator` are left out.
static Imported importScalar(ImplicitLocOpBuilder &builder, LinalgOp op,
                             Value computed, AffineMap target, Type type,
                             Value accumulator = nullptr) {
  MapBuilder map(builder);
  IRMapping scalars;
  for (OpOperand *operand : op.getOpOperandsMatchingBBargs()) {
    Value scalar = op.getMatchingBlockArgument(operand);
    if (scalar.use_empty() || scalar == accumulator ||
        !isa<TensorType>(operand->get().getType()))
      continue;
    Imported aligned = align(builder, operand->get(),
                             op.getMatchingIndexingMap(operand), target);
    if (!aligned || (scalar == computed && aligned->getType() == type))
      return aligned;
    scalars.map(scalar, map.read(*aligned));
  }

  auto translateOperand = [&](Value operand) -> Imported {
    if (!scalars.contains(operand)) {
      std::optional<double> number = findNumber(operand);
      if (!number)
        return makeError("the scalars that it reads must be constants");
      scalars.map(operand, map.getConstant(operand.getType(), *number));
    }
    return scalars.lookup(operand);
  };
  for (Operation &step : op.getBlock()->without_terminator()) {
    if (llvm::is_contained(step.getOperands(), accumulator))
      continue;
    SmallVector<Value> operands;
    for (Value operand : step.getOperands())
      if (llvm::Error error =
              translateOperand(operand).moveInto(operands.emplace_back()))
        return error;
    Imported value = map.translate(&step, operands);
    if (!value)
      return value;
    scalars.map(step.getResult(0), *value);
  }
  Imported yielded = translateOperand(computed);
  if (!yielded)
    return yielded;
  return map.finish(type, *yielded);
}

static Imported importElementwise(ImplicitLocOpBuilder &builder, LinalgOp op) {
  AffineMap target = op.getIndexingMapMatchingResult(op->getResult(0));
  if (!target.isPermutation())
    return makeError("its result's indices must be its loops");
  return importScalar(builder, op,
                      op.getBlock()->getTerminator()->getOperand(0), target,
                      op->getResult(0).getType());
}

//===----------------------------------------------------------------------===//
// Convolutions, pools and reduces
//===----------------------------------------------------------------------===//

namespace {
/// An operand's element as a body uses it: converted, less a zero point.
struct Factor {
  Operation *conversion = nullptr;
  double zeroPoint = 0;
};
} // namespace

static std::optional<Factor> matchFactor(Value value, Value element) {
  Factor factor;
  if (auto difference = value.getDefiningOp<arith::SubIOp>()) {
    std::optional<double> zeroPoint = findNumber(difference.getRhs());
    if (!zeroPoint)
      return std::nullopt;
    factor.zeroPoint = *zeroPoint;
    value = difference.getLhs();
  }
  if (isa_and_present<CastOpInterface>(value.getDefiningOp())) {
    factor.conversion = value.getDefiningOp();
    value = factor.conversion->getOperand(0);
  }
  return value == element ? std::optional(factor) : std::nullopt;
}

static Imported convert(ImplicitLocOpBuilder &builder, Value tensor,
                        Operation *conversion) {
  if (!conversion)
    return tensor;
  MapBuilder map(builder);
  Imported element = map.translate(conversion, map.read(tensor));
  if (!element)
    return element;
  return map.finish(
      getTensorType(tensor).clone(conversion->getResult(0).getType()),
      *element);
}

/// The op's indexing, with any padding that `isNeutral` taken off its input.
static llvm::Expected<Indexing> analyse(LinalgOp op, bool isPool,
                                        function_ref<bool(double)> isNeutral) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  llvm::Expected<Indexing> indexing =
      Indexing::analyse({maps[0], maps[1], maps.back()},
                        op.getStaticLoopRanges(), op->getOperand(0), isPool);
  auto pad = op->getOperand(0).getDefiningOp<tensor::PadOp>();
  std::optional<double> number = pad ? findPaddingNumber(pad) : std::nullopt;
  if (indexing && number && isNeutral(*number))
    indexing->absorbPadding(pad.getSource(), pad.getStaticLow(),
                            pad.getStaticHigh());
  return indexing;
}

static llvm::Error makeBodyError() {
  return makeError("its body is not a sum of products, a sum, a maximum or a "
                   "minimum (zero points must be constants)");
}

/// Combines `reduced`, which has the result's shape, with the op's `outs`.
static Imported accumulate(ImplicitLocOpBuilder &builder, LinalgOp op,
                           Operation *combiner, Value reduced,
                           double identity) {
  Value initial = op.getDpsInits().front();
  Type element = getElementTypeOrSelf(initial);
  if (element == getElementTypeOrSelf(reduced) &&
      (initial.getDefiningOp<tensor::EmptyOp>() ||
       findNumber(initial) == identity))
    return reduced;
  MapBuilder map(builder);
  Value first = map.read(reduced);
  std::optional<double> number = findNumber(initial);
  Value second = number ? map.getConstant(element, *number) : map.read(initial);
  Imported total = map.translate(combiner, {first, second});
  if (!total)
    return total;
  return map.finish(initial.getType(), *total);
}

static Imported importConvolution(ImplicitLocOpBuilder &builder, LinalgOp op,
                                  Operation *combiner, Operation *product) {
  std::optional<Factor> x, w;
  for (int first : {0, 1})
    if (!x || !w) {
      x = matchFactor(product->getOperand(first),
                      op.getBlock()->getArgument(0));
      w = matchFactor(product->getOperand(1 - first),
                      op.getBlock()->getArgument(1));
    }
  if (!x || !w || !isa<arith::AddFOp, arith::AddIOp>(combiner))
    return makeBodyError();
  llvm::Expected<Indexing> indexing =
      analyse(op, /*isPool=*/false,
              [&](double number) { return number == x->zeroPoint; });
  if (!indexing)
    return indexing.takeError();

  // Our sums widen their operands already; other conversions come first.
  Value input = indexing->input, filter = op->getOperand(1);
  auto onlyWidens = [](const Factor &factor) {
    return !factor.conversion ||
           isa<arith::ExtFOp, arith::ExtSIOp>(factor.conversion);
  };
  if (!onlyWidens(*x) || !onlyWidens(*w) ||
      getElementTypeOrSelf(input) != getElementTypeOrSelf(filter))
    for (auto [tensor, factor] : {std::pair{&input, *x}, {&filter, *w}})
      if (llvm::Error error =
              convert(builder, *tensor, factor.conversion).moveInto(*tensor))
        return error;
  if (llvm::Error error = validateTensorType(input.getType()))
    return error;

  Value result = op->getResult(0);
  View inputView = indexing->getView(0, input),
       filterView = indexing->getView(1, filter),
       outputView = indexing->getView(2, result);
  ElementType type = getTensorSpec(input.getType()).type;
  Convolution problem{.operandType = type,
                      .resultType = isFloat(type)
                                        ? getTensorSpec(result.getType()).type
                                        : ElementType::I32,
                      .batch = inputView.getSize('N'),
                      .inputChannels = inputView.getSize('C'),
                      .outputChannels = outputView.getSize('C'),
                      .groups = indexing->groups,
                      .axes = indexing->axes,
                      .inputLayout = inputView.layout,
                      .filterLayout = filterView.layout,
                      .outputLayout = outputView.layout};
  input = inputView.apply(builder, input);
  Imported sum = createConvolution(builder, problem, input,
                                   filterView.apply(builder, filter),
                                   {x->zeroPoint, w->zeroPoint});
  if (!sum)
    return sum;
  return accumulate(builder, op, combiner, outputView.undo(builder, *sum), 0);
}

namespace {
/// Minimum and unsigned pools are max pools on elements in another order.
class Ordering {
public:
  explicit Ordering(Operation *combiner)
      : isReversed(
            isa<arith::MinimumFOp, arith::MinSIOp, arith::MinUIOp>(combiner)),
        type(combiner->getResult(0).getType()) {
    mask = isReversed ? -1 : 0;
    if (isa<arith::MaxUIOp, arith::MinUIOp>(combiner))
      mask ^= getLowestInteger();
  }

  /// These two are their own inverses.
  double apply(double number) const {
    if (isa<IntegerType>(type))
      return static_cast<int64_t>(number) ^ mask;
    return isReversed ? -number : number;
  }
  Value apply(ImplicitLocOpBuilder &builder, Value tensor) const {
    if (mask == 0)
      return tensor;
    MapBuilder map(builder);
    Value element = map.read(tensor);
    if (isa<FloatType>(type))
      return map.finish(tensor.getType(), arith::NegFOp::create(map, element));
    return map.finish(
        tensor.getType(),
        arith::XOrIOp::create(map, element, map.getConstant(type, mask)));
  }
  double getLowest() const {
    return isa<FloatType>(type) ? -HUGE_VAL : getLowestInteger();
  }

private:
  int64_t getLowestInteger() const {
    return llvm::minIntN(type.getIntOrFloatBitWidth());
  }

  bool isReversed;
  Type type;
  int64_t mask;
};
} // namespace

static Imported importPool(ImplicitLocOpBuilder &builder, LinalgOp op,
                           Operation *combiner, Value term) {
  std::optional<Factor> x = matchFactor(term, op.getBlock()->getArgument(0));
  bool isSum = isa<arith::AddFOp, arith::AddIOp>(combiner);
  if (!x || x->zeroPoint != 0 ||
      (!isSum &&
       !isa<arith::MaximumFOp, arith::MinimumFOp, arith::MaxSIOp,
            arith::MinSIOp, arith::MaxUIOp, arith::MinUIOp>(combiner)))
    return makeBodyError();
  Ordering ordering(combiner);
  // Padding cannot win a maximum if it is no greater than where that starts.
  std::optional<double> initial = findNumber(op.getDpsInits().front());
  double lowerBound = initial ? ordering.apply(*initial) : ordering.getLowest();
  llvm::Expected<Indexing> indexing =
      analyse(op, /*isPool=*/true, [&](double number) {
        if (isSum)
          return number == 0;
        return !x->conversion && ordering.apply(number) <= lowerBound;
      });
  if (!indexing)
    return indexing.takeError();

  Imported input = convert(builder, indexing->input, x->conversion);
  if (!input)
    return input;
  // Our i8 sums saturate, and linalg's wrap.
  if (isSum && getElementTypeOrSelf(*input).isInteger(8)) {
    MapBuilder map(builder);
    *input = map.finish(getTensorType(*input).clone(map.getI32Type()),
                        map.read(*input));
  }
  View inputView = indexing->getView(0, *input),
       outputView = indexing->getView(2, op->getResult(0));
  Pooling problem{.mode = isSum ? PoolMode::Sum : PoolMode::Max,
                  .type = getTensorSpec(input->getType()).type,
                  .batch = inputView.getSize('N'),
                  .channels = inputView.getSize('C'),
                  .axes = indexing->axes,
                  .inputLayout = inputView.layout,
                  .outputLayout = outputView.layout};
  Imported pooled =
      createChecked(builder, problem,
                    ordering.apply(builder, inputView.apply(builder, *input)));
  if (!pooled)
    return pooled;
  return accumulate(builder, op, combiner,
                    outputView.undo(builder, ordering.apply(builder, *pooled)),
                    isSum ? 0 : ordering.apply(ordering.getLowest()));
}

/// The operand of `op` whose indices are all of its loops, if there is one.
static OpOperand *findFullOperand(LinalgOp op) {
  for (OpOperand *operand : op.getDpsInputOperands())
    if (op.getMatchingIndexingMap(operand).isPermutation())
      return operand;
  return nullptr;
}

/// Imports a sum or a maximum of `term` over whole axes of `full`.
static Imported importReduce(ImplicitLocOpBuilder &builder, LinalgOp op,
                             Operation *combiner, Value term, OpOperand *full) {
  AffineMap target = op.getMatchingIndexingMap(full),
            result = op.getIndexingMapMatchingResult(op->getResult(0));
  if (!isa<arith::AddFOp, arith::MaximumFOp>(combiner))
    return makeError("a reduction over whole axes must be arith.addf or "
                     "arith.maximumf");
  if (!result.isProjectedPermutation(/*allowZeroInResults=*/true))
    return makeIndexingError();
  Imported terms =
      importScalar(builder, op, term, target,
                   getTensorType(full->get()).clone(term.getType()),
                   op.getBlock()->getArguments().back());
  if (!terms)
    return terms;
  SmallVector<int64_t> axes, permutation;
  for (auto [axis, loop] : llvm::enumerate(target.getResults()))
    if (!result.getResultPosition(loop))
      axes.push_back(axis);
  for (AffineExpr loop : result.getResults())
    if (std::optional<unsigned> axis = target.getResultPosition(loop))
      permutation.push_back(*axis);
  permutation.append(axes);
  bool isSum = isa<arith::AddFOp>(combiner);
  Imported reduced = createVerified<ReduceOp>(
      builder, isSum ? ReduceKind::Sum : ReduceKind::Max, *terms, axes,
      term.getType());
  if (!reduced)
    return reduced;
  Value shuffled = createShuffle(builder, *reduced, permutation);
  if (getTensorType(shuffled).getNumElements() !=
      getTensorType(op->getResult(0)).getNumElements())
    return makeError("it writes only a slice of its result");
  return accumulate(
      builder, op, combiner,
      createReshape(builder, shuffled, getShape(op->getResult(0))),
      isSum ? 0 : -HUGE_VAL);
}

static Imported importReduction(ImplicitLocOpBuilder &builder, LinalgOp op) {
  if (llvm::Error error = validateTensorType(op->getResult(0).getType()))
    return error;
  Operation *combiner =
      op.getBlock()->getTerminator()->getOperand(0).getDefiningOp();
  Value total = op.getBlock()->getArguments().back();
  if (!combiner || combiner->getNumOperands() != 2 || !total.hasOneUse() ||
      !llvm::is_contained(combiner->getOperands(), total))
    return makeBodyError();
  Value term = combiner->getOperand(combiner->getOperand(0) == total);
  if (OpOperand *full = findFullOperand(op))
    return importReduce(builder, op, combiner, term, full);
  if (op.getNumDpsInputs() < 2 ||
      !isa<TensorType>(op->getOperand(0).getType()) ||
      !isa<TensorType>(op->getOperand(1).getType()))
    return makeIndexingError();
  if (isa_and_present<arith::MulFOp, arith::MulIOp>(term.getDefiningOp()))
    return importConvolution(builder, op, combiner, term.getDefiningOp());
  return importPool(builder, op, combiner, term);
}

//===----------------------------------------------------------------------===//
// The pass
//===----------------------------------------------------------------------===//

static Imported importSlice(ImplicitLocOpBuilder &builder,
                            tensor::ExtractSliceOp slice) {
  if (slice->getNumOperands() > 1)
    return makeError("its offsets, sizes and strides must be constants");
  Imported sliced = createVerified<SliceOp>(
      builder, slice.getSourceType().clone(slice.getStaticSizes()),
      slice.getSource(), slice.getStaticOffsets(), slice.getStaticStrides());
  if (!sliced)
    return sliced;
  return createReshape(builder, *sliced, getShape(slice));
}

static Imported importOp(ImplicitLocOpBuilder &builder, Operation *op) {
  Value result = op->getResult(0);
  if (auto structured = dyn_cast<LinalgOp>(op))
    return structured.getNumReductionLoops() == 0
               ? importElementwise(builder, structured)
               : importReduction(builder, structured);
  if (isa<tensor::CollapseShapeOp, tensor::ExpandShapeOp, tensor::CastOp>(op))
    return createReshape(builder, op->getOperand(0), getShape(result));
  if (isa<tensor::EmptyOp>(op))
    return createSplat(builder, result.getType(), 0);
  if (auto slice = dyn_cast<tensor::ExtractSliceOp>(op))
    return importSlice(builder, slice);
  if (auto concat = dyn_cast<tensor::ConcatOp>(op))
    return createVerified<ConcatOp>(builder, result.getType(),
                                    concat.getInputs(), concat.getDim());
  auto pad = dyn_cast<tensor::PadOp>(op);
  if (!pad)
    return makeError("the conv dialect has nothing like it");
  std::optional<double> number = findPaddingNumber(pad);
  if (!number)
    return makeError("its amounts and its value must be constants");
  return createPad(builder, pad.getSource(), pad.getStaticLow(),
                   pad.getStaticHigh(), *number);
}

static bool isLinalgOrTensor(Operation *op) {
  return isa_and_present<linalg::LinalgDialect, tensor::TensorDialect>(
      op->getDialect());
}

namespace {
struct ImportLinalgPass : conv::impl::ImportLinalgPassBase<ImportLinalgPass> {
  using ImportLinalgPassBase::ImportLinalgPassBase;

  void runOnOperation() override {
    if (failed(importOps(getOperation(), keepUnsupported, isLinalgOrTensor,
                         importOp)))
      signalPassFailure();
  }
};
} // namespace

void conv::registerImportDialects(DialectRegistry &registry) {
  registry.insert<linalg::LinalgDialect, tensor::TensorDialect>();
  registerTosaDialect(registry);
}
