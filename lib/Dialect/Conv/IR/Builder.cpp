#include "conv/Dialect/Conv/IR/Builder.h"

#include "conv/Dialect/Conv/IR/ConvOps.h"
#include "conv/Support/Error.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "llvm/ADT/StringExtras.h"

#include <numbers>

using namespace mlir;
using namespace conv;

/// The steps that give a float whatever they are given.
static constexpr StringLiteral floatActivations[] = {
    "gelu", "gelu_tanh", "hardswish", "sigmoid", "silu", "tanh"};

/// The bounds of `relu6`, `clamp` or `clamp:LOW:HIGH`; empty for any other
/// text.
static std::optional<std::pair<float, float>> parseClampBounds(StringRef step) {
  if (step == "relu6" || step == "clamp")
    return std::pair(0.0F, 6.0F);
  float low = 0, high = 0;
  if (!step.consume_front("clamp:"))
    return std::nullopt;
  auto [lowText, highText] = step.split(':');
  if (lowText.empty() || highText.empty() || !llvm::to_float(lowText, low) ||
      !llvm::to_float(highText, high) || !(low <= high))
    return std::nullopt;
  return std::pair(low, high);
}

namespace {
struct Argument {
  TensorSpec spec;
  bool isWeight = false;
};

/// Emits an epilogue's scalar code. A value stays an i32 until it meets a
/// float.
class EpilogueEmitter {
public:
  EpilogueEmitter(OpBuilder &builder, Location location, ValueRange scalars)
      : builder(location, builder), value(scalars.front()),
        operands(scalars.drop_front()) {}

  Value emit(ArrayRef<std::string> steps) {
    for (StringRef step : steps)
      value = emitStep(step);
    return value;
  }

private:
  Value emitStep(StringRef step);
  Value emitActivation(StringRef step);

  Value takeOperand() {
    Value operand = operands.front();
    operands = operands.drop_front();
    return operand;
  }
  Value toFloat(Value scalar) {
    if (scalar.getType().isF32())
      return scalar;
    return arith::SIToFPOp::create(builder, builder.getF32Type(), scalar);
  }
  Value getFloat(float number) {
    return arith::ConstantOp::create(builder, builder.getF32FloatAttr(number));
  }
  Value getLikeValue(float number) {
    if (value.getType().isF32())
      return getFloat(number);
    return arith::ConstantIntOp::create(builder, int64_t(number), 32);
  }
  template <typename FloatOp, typename IntegerOp>
  Value combine(Value left, Value right) {
    if (!left.getType().isF32() && !right.getType().isF32())
      return IntegerOp::create(builder, left, right);
    left = toFloat(left);
    return FloatOp::create(builder, left, toFloat(right));
  }

  ImplicitLocOpBuilder builder;
  Value value;
  ValueRange operands;
};
} // namespace

Value EpilogueEmitter::emitStep(StringRef step) {
  if (step == "bias" || step == "residual")
    return combine<arith::AddFOp, arith::AddIOp>(value, takeOperand());
  if (step == "scale" || step == "requantise")
    return arith::MulFOp::create(builder, toFloat(value), takeOperand());
  if (llvm::is_contained(floatActivations, step))
    return emitActivation(step);
  if (step == "relu")
    return combine<arith::MaximumFOp, arith::MaxSIOp>(value, getLikeValue(0));
  auto bounds = parseClampBounds(step);
  if (!bounds)
    return toFloat(value);
  Value raised = combine<arith::MaximumFOp, arith::MaxSIOp>(
      value, getLikeValue(bounds->first));
  return combine<arith::MinimumFOp, arith::MinSIOp>(
      raised, getLikeValue(bounds->second));
}

Value EpilogueEmitter::emitActivation(StringRef step) {
  Value x = toFloat(value);
  auto add = [&](Value left, float right) -> Value {
    return arith::AddFOp::create(builder, left, getFloat(right));
  };
  auto multiply = [&](Value left, Value right) -> Value {
    return arith::MulFOp::create(builder, left, right);
  };
  if (step == "tanh")
    return math::TanhOp::create(builder, x);
  if (step == "silu" || step == "sigmoid") {
    Value divisor =
        add(math::ExpOp::create(builder, arith::NegFOp::create(builder, x)), 1);
    return arith::DivFOp::create(builder, step == "silu" ? x : getFloat(1),
                                 divisor);
  }
  if (step == "hardswish") {
    Value gate = add(x, 3);
    gate = arith::MaximumFOp::create(builder, gate, getFloat(0));
    gate = multiply(x, arith::MinimumFOp::create(builder, gate, getFloat(6)));
    return arith::DivFOp::create(builder, gate, getFloat(6));
  }
  using std::numbers::sqrt2, std::numbers::inv_sqrtpi;
  Value gate;
  if (step == "gelu") {
    gate = math::ErfOp::create(builder, multiply(x, getFloat(sqrt2 / 2)));
  } else {
    Value square = multiply(x, x);
    Value cubic = multiply(x, add(multiply(square, getFloat(0.044715)), 1));
    gate = math::TanhOp::create(builder,
                                multiply(cubic, getFloat(sqrt2 * inv_sqrtpi)));
  }
  gate = add(gate, 1);
  return multiply(multiply(x, getFloat(0.5)), gate);
}

/// One value for each channel of the problem's result.
static llvm::Expected<TensorSpec> getPerChannel(Problem problem,
                                                StringRef step) {
  SmallVector<std::string *, 3> layouts = getLayouts(problem);
  if (layouts.empty())
    return makeError("a shuffle has no channels for the epilogue's '{0}'",
                     step);
  TensorSpec spec = getResult(problem);
  for (auto [size, axis] : llvm::zip(spec.shape, *layouts.back()))
    if (axis != 'C')
      size = 1;
  return spec;
}

static llvm::Error checkClampBounds(StringRef step, ElementType type) {
  auto bounds = parseClampBounds(step);
  if (!bounds)
    return makeError(
        "expected clamp:LOW:HIGH with numbers LOW <= HIGH, not '{0}'", step);
  // A float holds every integer up to this one.
  constexpr float maxInteger = 1 << 24;
  for (float bound : {bounds->first, bounds->second})
    if (!isFloat(type) &&
        (bound != std::trunc(bound) || std::abs(bound) >= maxInteger))
      return makeError("for an {0} result, the bounds of '{1}' must be "
                       "integers of magnitude below 2^24",
                       getName(type), step);
  return llvm::Error::success();
}

/// Appends the arguments of `step`, and updates the type of `result`.
static llvm::Error planStep(const Problem &problem, StringRef step,
                            SmallVectorImpl<Argument> &arguments,
                            TensorSpec &result) {
  static constexpr StringLiteral steps[] = {
      "bias",  "scale", "residual", "relu", "relu6",
      "clamp", "f16",   "bf16",     "f32",  "requantise"};
  if (step.starts_with("clamp:"))
    return checkClampBounds(step, result.type);
  bool isActivation = llvm::is_contained(floatActivations, step);
  if (!isActivation && !llvm::is_contained(steps, step))
    return makeError("unknown epilogue step '{0}'; the steps are {1}, {2}",
                     step, llvm::join(ArrayRef(steps), ", "),
                     llvm::join(ArrayRef(floatActivations), ", "));
  if (step == "residual")
    arguments.push_back({result});
  if (step == "bias" || step == "scale" || step == "requantise") {
    llvm::Expected<TensorSpec> spec = getPerChannel(problem, step);
    if (!spec)
      return spec.takeError();
    if (step == "requantise" || (step == "scale" && !isFloat(spec->type)))
      spec->type = ElementType::F32;
    arguments.push_back({*spec, /*isWeight=*/true});
  }

  if (step == "requantise")
    result.type = ElementType::I8;
  if (result.type == ElementType::I32 && (step == "scale" || isActivation))
    result.type = ElementType::F32;
  for (ElementType type :
       {ElementType::F16, ElementType::BF16, ElementType::F32})
    if (step == getName(type))
      result.type = type;
  return llvm::Error::success();
}

llvm::Expected<OwningOpRef<ModuleOp>>
conv::buildModule(MLIRContext &context, const Problem &problem,
                  const BuildOptions &options) {
  if (llvm::Error error = validate(problem))
    return error;
  SmallVector<Argument> arguments;
  for (const TensorSpec &spec : getOperands(problem))
    arguments.push_back({spec});
  size_t numOperands = arguments.size();
  if (const auto *convolution = std::get_if<Convolution>(&problem))
    arguments[1].isWeight =
        convolution->direction != Direction::BackwardWeights;
  TensorSpec result = getResult(problem);
  for (StringRef step : options.epilogue)
    if (llvm::Error error = planStep(problem, step, arguments, result))
      return error;

  context.loadDialect<ConvDialect, func::FuncDialect>();
  OpBuilder builder(&context);
  Location location = NameLoc::get(builder.getStringAttr(options.functionName));
  OwningOpRef<ModuleOp> module = ModuleOp::create(location);
  builder.setInsertionPointToEnd(module->getBody());
  auto types = llvm::map_to_vector(arguments, [&](const Argument &argument) {
    return Type(getType(&context, argument.spec));
  });
  Type resultType = getType(&context, result);
  auto function =
      func::FuncOp::create(builder, location, options.functionName,
                           builder.getFunctionType(types, resultType));
  for (auto [index, argument] : llvm::enumerate(arguments))
    if (argument.isWeight && options.constantWeights)
      function.setArgAttr(index, constantAttrName, builder.getUnitAttr());

  builder.setInsertionPointToEnd(function.addEntryBlock());
  ValueRange values = function.getArguments();
  Value value =
      createOp(builder, location, problem, values.take_front(numOperands));
  if (!options.epilogue.empty()) {
    SmallVector<Value> inputs = {value};
    llvm::append_range(inputs, values.drop_front(numOperands));
    value = MapOp::create(builder, location, resultType, inputs,
                          [&](OpBuilder &body, Location, ValueRange scalars) {
                            return EpilogueEmitter(body, location, scalars)
                                .emit(options.epilogue);
                          });
  }
  func::ReturnOp::create(builder, location, value);
  return module;
}
