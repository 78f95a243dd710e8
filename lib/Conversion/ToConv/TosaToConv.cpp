// Imports TOSA's convolutions and pools, and the ops that usually surround
// them.

#include "MapBuilder.h"
#include "Views.h"
#include "Windows.h"

#include "conv/Dialect/Conv/Transforms/Passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/TypeSwitch.h"

namespace conv {
#define GEN_PASS_DEF_IMPORTTOSAPASS
#include "conv/Dialect/Conv/Transforms/Passes.h.inc"
} // namespace conv

using namespace mlir;
using namespace conv;

/// The numbers in two constant operands.
static llvm::Expected<std::pair<double, double>> getZeroPoints(Value first,
                                                               Value second) {
  if (!getSplat(first) || !getSplat(second))
    return makeError("its zero points must be constants");
  return std::pair(getNumber(getSplat(first)), getNumber(getSplat(second)));
}

static bool passesNaN(Operation *op) {
  auto mode = op->getAttrOfType<tosa::NanPropagationModeAttr>("nan_mode");
  return !mode || mode.getValue() == tosa::NanPropagationMode::PROPAGATE;
}

template <typename FloatOp, typename IntegerOp>
static Value combine(MapBuilder &map, Value left, Value right) {
  if (left.getType().isF32())
    return FloatOp::create(map, left, right);
  return IntegerOp::create(map, left, right);
}

//===----------------------------------------------------------------------===//
// Convolutions and pools
//===----------------------------------------------------------------------===//

static ArrayRef<int64_t> getList(Operation *op, StringRef name) {
  auto list = op->getAttrOfType<DenseI64ArrayAttr>(name);
  return list ? list.asArrayRef() : ArrayRef<int64_t>();
}

/// `input` is channels-last.
static SmallVector<WindowAxis, 3> readAxes(Operation *op, Value input,
                                           ArrayRef<int64_t> taps) {
  ArrayRef<int64_t> padding = getList(op, "pad"),
                    dilations = getList(op, "dilation");
  // A transposed convolution's padding grows what is our input.
  int64_t sign = padding.empty() ? -1 : 1;
  if (padding.empty())
    padding = getList(op, "out_pad");
  SmallVector<WindowAxis, 3> axes;
  for (auto [axis, stride] : llvm::enumerate(getList(op, "stride")))
    axes.push_back({.input = getShape(input)[1 + axis],
                    .taps = taps[axis],
                    .stride = stride,
                    .dilation = dilations.empty() ? 1 : dilations[axis],
                    .padLow = sign * padding[2 * axis],
                    .padHigh = sign * padding[2 * axis + 1]});
  return axes;
}

static Value addBias(ImplicitLocOpBuilder &builder, Value sum, Value bias) {
  SmallVector<int64_t> shape(getShape(sum).size(), 1);
  shape.back() = getShape(bias).front();
  MapBuilder map(builder);
  Value element = map.read(sum);
  TypedAttr number = getSplat(bias);
  if (number && getNumber(number) == 0)
    return sum;
  Value offset = number ? map.getConstant(number.getType(), getNumber(number))
                        : map.read(createReshape(builder, bias, shape));
  return map.finish(sum.getType(), combine<arith::AddFOp, arith::AddIOp>(
                                       map, element, offset));
}

/// The operands are the input, the filter, the bias and two zero points.
static Imported importConvolution(ImplicitLocOpBuilder &builder,
                                  Operation *op) {
  Value input = op->getOperand(0), filter = op->getOperand(1),
        result = op->getResult(0);
  auto zeroPoints = getZeroPoints(op->getOperand(3), op->getOperand(4));
  if (!zeroPoints)
    return zeroPoints.takeError();
  bool isTransposed = isa<tosa::TransposeConv2DOp>(op);
  Value x = isTransposed ? result : input, y = isTransposed ? input : result;
  std::string layout = getChannelsLastLayout(getShape(x).size() - 2).str();
  Convolution problem{.direction = isTransposed ? Direction::BackwardData
                                                : Direction::Forward,
                      .operandType = getTensorSpec(input.getType()).type,
                      .resultType = getTensorSpec(result.getType()).type,
                      .batch = getShape(x).front(),
                      .inputChannels = getShape(x).back(),
                      .outputChannels = getShape(y).back(),
                      .inputLayout = layout,
                      .filterLayout = isTransposed ? "CHWN" : layout,
                      .outputLayout = layout};
  if (isa<tosa::DepthwiseConv2DOp>(op)) {
    ArrayRef<int64_t> shape = getShape(filter);
    problem.groups = problem.inputChannels;
    problem.filterLayout = "CHWN";
    filter = createReshape(builder, filter,
                           {1, shape[0], shape[1], shape[2] * shape[3]});
  }
  problem.axes = readAxes(op, x, getShape(filter).drop_front());
  Imported sum = createConvolution(builder, problem, input, filter,
                                   {zeroPoints->first, zeroPoints->second});
  if (!sum)
    return sum;
  return addBias(builder, *sum, op->getOperand(2));
}

static Imported createPool(ImplicitLocOpBuilder &builder, Operation *op,
                           PoolMode mode, Value input) {
  Pooling problem{.mode = mode,
                  .type = getTensorSpec(input.getType()).type,
                  .batch = getShape(input).front(),
                  .channels = getShape(input).back(),
                  .axes = readAxes(op, input, getList(op, "kernel")),
                  .inputLayout = "NHWC",
                  .outputLayout = "NHWC"};
  return createChecked(builder, problem, input);
}

/// TOSA rounds an integer average's ties away from zero.
static Imported importIntegerAverage(ImplicitLocOpBuilder &builder,
                                     tosa::AvgPool2dOp op) {
  auto zeroPoints = getZeroPoints(op.getInputZp(), op.getOutputZp());
  if (!zeroPoints)
    return zeroPoints.takeError();
  constexpr double maxWindow = 2048;
  double window = double(op.getKernel()[0]) * op.getKernel()[1];
  if (window > maxWindow)
    return makeError(
        "an integer average's window may have at most {0} elements",
        int(maxWindow));
  Type f32 = builder.getF32Type();
  MapBuilder before(builder);
  Value element =
      arith::SIToFPOp::create(before, f32, before.read(op.getInput()));
  element = arith::SubFOp::create(before, element,
                                  before.getConstant(f32, zeroPoints->first));
  Imported average = createPool(
      builder, op, PoolMode::Average,
      before.finish(getTensorType(op.getInput()).clone(f32), element));
  if (!average)
    return average;

  // Averages are at least 1 / (2 * window) from any tie that they are not on,
  // so half of that breaks the ties and nothing else.
  MapBuilder after(builder);
  element = after.read(*average);
  Value isNegative = arith::CmpFOp::create(after, arith::CmpFPredicate::OLT,
                                           element, after.getConstant(f32, 0));
  Value down = after.getConstant(f32, zeroPoints->second - 0.25 / window);
  Value up = after.getConstant(f32, zeroPoints->second + 0.25 / window);
  Value offset = arith::SelectOp::create(after, isNegative, down, up);
  return after.finish(
      getTensorType(*average).clone(getElementTypeOrSelf(op.getInput())),
      arith::AddFOp::create(after, element, offset));
}

//===----------------------------------------------------------------------===//
// Elementwise ops
//===----------------------------------------------------------------------===//

static Value createMaximum(MapBuilder &map, Operation *op, Value left,
                           Value right) {
  return passesNaN(op)
             ? combine<arith::MaximumFOp, arith::MaxSIOp>(map, left, right)
             : combine<arith::MaxNumFOp, arith::MaxSIOp>(map, left, right);
}

static Value createMinimum(MapBuilder &map, Operation *op, Value left,
                           Value right) {
  return passesNaN(op)
             ? combine<arith::MinimumFOp, arith::MinSIOp>(map, left, right)
             : combine<arith::MinNumFOp, arith::MinSIOp>(map, left, right);
}

static Value translateFloatOp(MapBuilder &map, Operation *op, Value x) {
  auto getOne = [&] { return map.getConstant(x.getType(), 1); };
  return llvm::TypeSwitch<Operation *, Value>(op)
      .Case([&](tosa::AbsOp) { return math::AbsFOp::create(map, x); })
      .Case([&](tosa::CeilOp) { return math::CeilOp::create(map, x); })
      .Case([&](tosa::ErfOp) { return math::ErfOp::create(map, x); })
      .Case([&](tosa::ExpOp) { return math::ExpOp::create(map, x); })
      .Case([&](tosa::FloorOp) { return math::FloorOp::create(map, x); })
      .Case([&](tosa::LogOp) { return math::LogOp::create(map, x); })
      .Case([&](tosa::NegateOp) { return arith::NegFOp::create(map, x); })
      .Case([&](tosa::RsqrtOp) { return math::RsqrtOp::create(map, x); })
      .Case([&](tosa::TanhOp) { return math::TanhOp::create(map, x); })
      .Case([&](tosa::ReciprocalOp) {
        return arith::DivFOp::create(map, getOne(), x);
      })
      .Case([&](tosa::SigmoidOp) {
        Value decay = math::ExpOp::create(map, arith::NegFOp::create(map, x));
        Value one = getOne();
        return arith::DivFOp::create(map, one,
                                     arith::AddFOp::create(map, decay, one));
      })
      .Default(Value());
}

/// Null if `op` is not an elementwise op that we know.
static Value translateElementwise(MapBuilder &map, Operation *op) {
  Value x = map.read(op->getOperand(0));
  Type type = getElementTypeOrSelf(op->getResult(0));
  auto readSecond = [&] { return map.read(op->getOperand(1)); };
  auto wrap = [&](Value value) {
    return type.isInteger() ? map.wrap(value, type) : value;
  };
  if (isa<tosa::CastOp>(op))
    return wrap(x);
  if (isa<tosa::AddOp>(op))
    return wrap(combine<arith::AddFOp, arith::AddIOp>(map, x, readSecond()));
  if (isa<tosa::SubOp>(op))
    return wrap(combine<arith::SubFOp, arith::SubIOp>(map, x, readSecond()));
  if (auto product = dyn_cast<tosa::MulOp>(op)) {
    TypedAttr shift = getSplat(product.getShift());
    if (!shift || getNumber(shift) != 0)
      return nullptr;
    return wrap(combine<arith::MulFOp, arith::MulIOp>(map, x, readSecond()));
  }
  if (isa<tosa::MaximumOp>(op))
    return createMaximum(map, op, x, readSecond());
  if (isa<tosa::MinimumOp>(op))
    return createMinimum(map, op, x, readSecond());
  if (auto clamp = dyn_cast<tosa::ClampOp>(op)) {
    auto getBound = [&](Attribute bound) {
      return map.getConstant(type, getNumber(cast<TypedAttr>(bound)));
    };
    x = createMaximum(map, op, x, getBound(clamp.getMinVal()));
    return createMinimum(map, op, x, getBound(clamp.getMaxVal()));
  }
  return x.getType().isF32() ? translateFloatOp(map, op, x) : nullptr;
}

//===----------------------------------------------------------------------===//
// Views and reductions
//===----------------------------------------------------------------------===//

/// The numbers in a constant `!tosa.shape`; empty if it is not constant.
static SmallVector<int64_t> readShape(Value shape) {
  DenseIntElementsAttr numbers;
  if (!matchPattern(shape, m_Constant(&numbers)))
    return {};
  return llvm::map_to_vector(numbers.getValues<APInt>(),
                             std::mem_fn(&APInt::getSExtValue));
}

static Imported importPad(ImplicitLocOpBuilder &builder, tosa::PadOp pad) {
  SmallVector<int64_t> amounts = readShape(pad.getPadding()), sides[2];
  TypedAttr number = getSplat(pad.getPadConst());
  if (!number || amounts.empty())
    return makeError("its amounts and its value must be constants");
  for (auto [index, amount] : llvm::enumerate(amounts))
    sides[index % 2].push_back(amount);
  return createPad(builder, pad.getInput1(), sides[0], sides[1],
                   getNumber(number));
}

static Imported importSlice(ImplicitLocOpBuilder &builder,
                            tosa::SliceOp slice) {
  SmallVector<int64_t> offsets = readShape(slice.getStart());
  if (offsets.empty())
    return makeError("its start must be constant");
  return createVerified<SliceOp>(builder, slice.getType(), slice.getInput1(),
                                 offsets,
                                 SmallVector<int64_t>(offsets.size(), 1));
}

static Imported importReverse(ImplicitLocOpBuilder &builder,
                              tosa::ReverseOp reverse) {
  SmallVector<int64_t> offsets, strides;
  for (auto [axis, size] : llvm::enumerate(getShape(reverse.getInput1()))) {
    offsets.push_back(axis == reverse.getAxis() ? size - 1 : 0);
    strides.push_back(axis == reverse.getAxis() ? -1 : 1);
  }
  return createVerified<SliceOp>(builder, reverse.getType(),
                                 reverse.getInput1(), offsets, strides);
}

/// Whether output `i` of a resize is input `floor(i / factor)`, along an axis
/// whose scale is `factor` and whose offset is in units of `1 / factor`.
static bool repeatsElements(double factor, double offset) {
  // TOSA rounds (i + offset) / factor to nearest, with ties upwards.
  return factor == std::floor(factor) && 2 * offset >= -factor &&
         2 * offset < 2 - factor;
}

static Imported importResize(ImplicitLocOpBuilder &builder,
                             tosa::ResizeOp resize) {
  SmallVector<int64_t> scales = readShape(resize.getScale()),
                       offsets = readShape(resize.getOffset());
  auto isUpsampled = [&](size_t axis) {
    double factor = double(scales[2 * axis]) / scales[2 * axis + 1];
    return repeatsElements(factor,
                           double(offsets[axis]) / scales[2 * axis + 1]) &&
           getShape(resize)[1 + axis] ==
               factor * getShape(resize.getInput())[1 + axis];
  };
  if (resize.getMode() != tosa::ResizeMode::NEAREST_NEIGHBOR ||
      scales.empty() || offsets.empty() || !isUpsampled(0) || !isUpsampled(1))
    return makeError("it must be NEAREST_NEIGHBOR, with a constant scale and "
                     "offset that repeat each element equally often");
  return createVerified<UpsampleOp>(builder, resize.getType(),
                                    UpsampleMode::Nearest, resize.getInput());
}

template <typename TosaOp>
static Imported importReduce(ImplicitLocOpBuilder &builder, TosaOp reduce,
                             ReduceKind kind) {
  if (!isa<FloatType>(getElementTypeOrSelf(reduce.getInput())))
    return makeError("it must work on floats");
  return createVerified<ReduceOp>(builder, reduce.getType(), kind,
                                  reduce.getInput(),
                                  ArrayRef<int64_t>({reduce.getAxis()}));
}

//===----------------------------------------------------------------------===//
// The pass
//===----------------------------------------------------------------------===//

static Imported importOp(ImplicitLocOpBuilder &builder, Operation *op) {
  Value result = op->getResult(0);
  if (isa<tosa::ConstOp>(op))
    return importConstant(builder, result);
  if (op->getNumOperands() == 0)
    return makeError("the conv dialect has nothing like it");
  Value input = op->getOperand(0);
  for (Value tensor : {input, result})
    if (llvm::Error error = validateTensorType(tensor.getType()))
      return error;

  if (isa<tosa::Conv2DOp, tosa::Conv3DOp, tosa::DepthwiseConv2DOp,
          tosa::TransposeConv2DOp>(op))
    return importConvolution(builder, op);
  if (isa<tosa::MaxPool2dOp, tosa::ReduceMaxOp>(op) && !passesNaN(op))
    return makeError("its nan_mode must be PROPAGATE");
  if (isa<tosa::MaxPool2dOp>(op))
    return createPool(builder, op, PoolMode::Max, input);
  if (auto average = dyn_cast<tosa::AvgPool2dOp>(op))
    return getElementTypeOrSelf(input).isInteger()
               ? importIntegerAverage(builder, average)
               : createPool(builder, op, PoolMode::Average, input);
  if (isa<tosa::ReshapeOp, tosa::IdentityOp>(op))
    return createReshape(builder, input, getShape(result));
  if (auto transpose = dyn_cast<tosa::TransposeOp>(op))
    return createShuffle(builder, input,
                         llvm::to_vector_of<int64_t>(transpose.getPerms()));
  if (auto pad = dyn_cast<tosa::PadOp>(op))
    return importPad(builder, pad);
  if (auto slice = dyn_cast<tosa::SliceOp>(op))
    return importSlice(builder, slice);
  if (auto reverse = dyn_cast<tosa::ReverseOp>(op))
    return importReverse(builder, reverse);
  if (auto concat = dyn_cast<tosa::ConcatOp>(op))
    return createVerified<ConcatOp>(builder, result.getType(),
                                    concat.getInput1(), concat.getAxis());
  if (auto resize = dyn_cast<tosa::ResizeOp>(op))
    return importResize(builder, resize);
  if (auto sum = dyn_cast<tosa::ReduceSumOp>(op))
    return importReduce(builder, sum, ReduceKind::Sum);
  if (auto maximum = dyn_cast<tosa::ReduceMaxOp>(op))
    return importReduce(builder, maximum, ReduceKind::Max);

  MapBuilder map(builder);
  if (Value element = translateElementwise(map, op))
    return map.finish(result.getType(), element);
  return makeError("the conv dialect has nothing like it");
}

static bool isTosa(Operation *op) {
  return isa_and_present<tosa::TosaDialect>(op->getDialect());
}

namespace {
struct ImportTosaPass : conv::impl::ImportTosaPassBase<ImportTosaPass> {
  using ImportTosaPassBase::ImportTosaPassBase;

  void runOnOperation() override {
    if (failed(importOps(getOperation(), keepUnsupported, isTosa, importOp)))
      signalPassFailure();
  }
};
} // namespace

void conv::registerTosaDialect(DialectRegistry &registry) {
  registry.insert<tosa::TosaDialect>();
}
