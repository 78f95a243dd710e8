// Lowers the graph level to contractions.

#include "Views.h"

#include "conv/Conversion/Passes.h"
#include "conv/Dialect/IGemm/IR/IGemmOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/TypeSwitch.h"

namespace conv {
#define GEN_PASS_DEF_FORMCONTRACTIONSPASS
#include "conv/Conversion/Passes.h.inc"
} // namespace conv

using namespace conv;
using namespace conv::igemm;
using namespace mlir;

static Value createCopy(ImplicitLocOpBuilder &builder, Value tensor) {
  TensorSpec spec = getTensorSpec(tensor.getType());
  return ContractionOp::create(builder, tensor.getType(), tensor,
                               formElementwise(spec, spec))
      .getResult(0);
}

static void divideByWindow(ContractionOp op, const Pooling &pooling) {
  float taps = 1;
  for (const WindowAxis &axis : pooling.axes)
    taps *= axis.taps;
  extendRegion(op.getEpilogue(), [&](OpBuilder &builder) -> SmallVector<Value> {
    Value scale = arith::ConstantOp::create(builder, op.getLoc(),
                                            builder.getF32FloatAttr(1 / taps));
    return {arith::MulFOp::create(builder, op.getLoc(),
                                  op.getBody()->getArgument(0), scale)};
  });
}

static ContractionOp formPool(ImplicitLocOpBuilder &builder, Operation *op,
                              const Pooling &pooling) {
  Combiner combiner = pooling.mode == PoolMode::Max       ? Combiner::Max
                      : pooling.mode == PoolMode::ArgMax  ? Combiner::ArgMax
                      : pooling.mode == PoolMode::Average ? Combiner::Mean
                                                          : Combiner::Sum;
  return ContractionOp::create(builder, op->getResult(0).getType(),
                               op->getOperands(),
                               formWindows(pooling, combiner));
}

static ContractionOp formPoolGradient(ImplicitLocOpBuilder &builder,
                                      Operation *op, const Pooling &pooling) {
  Value input = op->getOperand(0), gradient = op->getOperand(1);
  auto formPerWindow = [&](Contraction contraction, ElementType type,
                           ValueRange operands) {
    contraction.result.type = type;
    TensorSpec spec{type, pooling.getOutput().shape};
    return ContractionOp::create(builder, getType(op->getContext(), spec),
                                 operands, contraction);
  };
  SmallVector<Value> inputs = {gradient};
  if (pooling.mode == PoolMode::Max) {
    inputs.push_back(formPerWindow(formWindows(pooling, Combiner::ArgMax),
                                   ElementType::I32, input)
                         .getResult(0));
  } else if (pooling.mode == PoolMode::Average) {
    Contraction count = formWindows(pooling, Combiner::Count);
    count.operands.push_back(count.result);
    ContractionOp fractions =
        formPerWindow(count, ElementType::F32, {input, gradient});
    extendRegion(
        fractions.getEpilogue(), [&](OpBuilder &body) -> SmallVector<Value> {
          return {arith::DivFOp::create(body, op->getLoc(),
                                        fractions.getBody()->getArgument(1),
                                        fractions.getBody()->getArgument(0))};
        });
    inputs = fractions.getResults();
  }
  auto types = llvm::map_to_vector(inputs, [](Value tensor) {
    return getTensorSpec(tensor.getType()).type;
  });
  Combiner combiner = inputs.size() == 2 ? Combiner::Match : Combiner::Sum;
  return ContractionOp::create(builder, op->getResult(0).getType(), inputs,
                               formWindowGather(pooling, combiner, types));
}

static ContractionOp formMap(ImplicitLocOpBuilder &builder, MapOp map) {
  auto specs = llvm::map_to_vector(map.getOperandTypes(), getTensorSpec);
  auto op = ContractionOp::create(
      builder, map.getType(), map.getInputs(),
      formElementwise(specs, getTensorSpec(map.getType())));
  extendRegion(op.getEpilogue(), [&](OpBuilder &body) -> SmallVector<Value> {
    return {map.inlineBody(body, op.getBody()->getArguments())};
  });
  return op;
}

/// Whether the moments of another reduction give the mean that `reduce` takes.
static bool hasSiblingVariance(ReduceOp reduce) {
  return llvm::any_of(reduce.getInput().getUsers(), [&](Operation *user) {
    auto sibling = dyn_cast<ReduceOp>(user);
    return sibling && sibling.getKind() == ReduceKind::Variance &&
           sibling.getAxes() == reduce.getAxes();
  });
}

static ContractionOp formReduce(ImplicitLocOpBuilder &builder,
                                ReduceOp reduce) {
  ReduceKind kind = reduce.getKind();
  bool usesMoments = kind == ReduceKind::Variance ||
                     (kind == ReduceKind::Mean && hasSiblingVariance(reduce));
  TensorSpec input = getTensorSpec(reduce.getInput().getType());
  TensorSpec result = getTensorSpec(reduce.getType());
  auto op = ContractionOp::create(builder, reduce.getType(), reduce.getInput(),
                                  formReduction(input, reduce.getAxes(),
                                                usesMoments ? Reduction::Moments
                                                : kind == ReduceKind::Max
                                                    ? Reduction::Max
                                                    : Reduction::Sum,
                                                result.type));
  extendRegion(op.getEpilogue(), [&](OpBuilder &body) -> SmallVector<Value> {
    bool isQuotient =
        kind == (usesMoments ? ReduceKind::Variance : ReduceKind::Mean);
    // Moments are the count, the mean and the sum of squared deviations.
    Value value = op.getBody()->getArgument(usesMoments ? 1 + isQuotient : 0);
    if (!isQuotient)
      return {value};
    // A reciprocal would make the mean of equal elements differ from them.
    int64_t length = input.getNumElements() / result.getNumElements();
    Value count = arith::ConstantOp::create(body, op.getLoc(),
                                            body.getF32FloatAttr(length));
    return {arith::DivFOp::create(body, op.getLoc(), value, count)};
  });
  return op;
}

static Operation *formContraction(Operation *op) {
  ImplicitLocOpBuilder builder(op->getLoc(), op);
  auto create = [&](const Contraction &contraction) {
    return ContractionOp::create(builder, op->getResult(0).getType(),
                                 op->getOperands(), contraction);
  };
  return llvm::TypeSwitch<Operation *, Operation *>(op)
      .Case([&](ConvolutionOpInterface convolution) {
        return create(formConvolution(convolution.getConvolution()));
      })
      .Case([&](PoolingOpInterface pool) {
        Pooling pooling = pool.getPooling();
        // Without padding every window has the same count.
        if (pooling.mode == PoolMode::Average &&
            llvm::all_of(pooling.axes, [](const WindowAxis &axis) {
              return axis.padLow <= 0 && axis.padHigh <= 0;
            }))
          pooling.mode = PoolMode::AverageWithPadding;
        ContractionOp formed = pooling.direction == Direction::Forward
                                   ? formPool(builder, op, pooling)
                                   : formPoolGradient(builder, op, pooling);
        if (pooling.mode == PoolMode::AverageWithPadding)
          divideByWindow(formed, pooling);
        return formed;
      })
      .Case([&](ShuffleOp shuffle) {
        return create(formShuffle(shuffle.getShuffle()));
      })
      .Case([&](ReduceOp reduce) { return formReduce(builder, reduce); })
      .Case([&](MapOp map) { return formMap(builder, map); })
      .Case<PadOp, SliceOp, ConcatOp, UpsampleOp>(
          [&](auto view) { return formView(builder, view).getDefiningOp(); })
      .Default(nullptr);
}

static LogicalResult formFunction(func::FuncOp function) {
  if (!function.getBody().hasOneBlock())
    return function.emitError("the function needs a body of one block");
  for (Type type : function.getArgumentTypes())
    if (failed(report(function, validateTensorType(type))))
      return failure();
  Block &body = function.front();
  SmallVector<Operation *> replaced;
  for (Operation &op : llvm::make_early_inc_range(body.without_terminator())) {
    if (isa<ReshapeOp, ContractionOp, JoinOp>(op))
      continue;
    Operation *formed = formContraction(&op);
    if (!formed)
      return op.emitOpError("is not an operation that convc can compile");
    op.replaceAllUsesWith(formed);
    replaced.push_back(&op);
  }
  // Only now, since a mean looks for a variance that may precede it.
  for (Operation *op : replaced)
    op->erase();
  // Each result needs a launch of its own to write it.
  ImplicitLocOpBuilder builder(function.getLoc(), body.getTerminator());
  llvm::SmallDenseSet<Value> written;
  for (OpOperand &result : body.getTerminator()->getOpOperands())
    if (Value storage = getStorage(result.get());
        isa<BlockArgument>(storage) || !written.insert(storage).second)
      result.set(createCopy(builder, result.get()));
  return success();
}

namespace {
struct FormContractions
    : conv::impl::FormContractionsPassBase<FormContractions> {
  void runOnOperation() override {
    ModuleOp module = getOperation();
    if (module->hasAttr(sourceAttrName))
      return;
    std::string source;
    llvm::raw_string_ostream stream(source);
    module.print(stream, OpPrintingFlags().assumeVerified());
    module->setAttr(sourceAttrName, StringAttr::get(&getContext(), source));
    module->setAttr(versionAttrName,
                    Builder(module).getI64IntegerAttr(syntaxVersion));
    for (auto function : module.getOps<func::FuncOp>())
      if (failed(formFunction(function)))
        return signalPassFailure();
  }
};
} // namespace
