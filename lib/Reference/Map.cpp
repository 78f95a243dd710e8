// Interprets the body of a conv.map on estimates.

#include "Ops.h"

using namespace conv;
using namespace conv::reference;

/// What kernels' approximations may lose, relative to the result.
constexpr double divisionError = 0x1p-21;
constexpr double functionError = 0x1p-18;
/// The same in absolute terms, for functions that cancel near their zero.
constexpr double cancellationError = 0x1p-20;

/// Adds an op's own error to what its operands brought, and overflows as f32
/// does.
static Estimate addError(Estimate result, double relative,
                         double absolute = 0) {
  if (result.isUnknown())
    return {result.value, infinity};
  if (!std::isfinite(result.value))
    return {result.value};
  if (result.value != 0)
    result.radius += relative * std::abs(result.value) + negligible;
  result.radius += absolute;
  double highest = getFormat(ElementType::F32).highest;
  if (std::abs(result.value) + result.radius <= highest)
    return result;
  bool surelyOverflows = std::abs(result.value) - result.radius > highest;
  return {roundTo(ElementType::F32, result.value),
          surelyOverflows ? 0 : infinity};
}

/// A kernel may round this result, or fuse it into the next op.
static Estimate roundToF32(Estimate result) {
  if (result.radius == 0 &&
      roundTo(ElementType::F32, result.value) == result.value)
    return result;
  return addError(result, roundingSlack * 0x1p-24);
}

static Estimate negate(Estimate x) { return {-x.value, x.radius}; }

static Estimate add(Estimate x, Estimate y) {
  return {x.value + y.value, addInQuadrature(x.radius, y.radius)};
}

static Estimate multiply(Estimate x, Estimate y) {
  if (x.radius == 0 && y.radius == 0)
    return {x.value * y.value};
  if (std::isnan(x.value * y.value))
    return add(x, y).isUnknown() ? Estimate{0, infinity} : Estimate{NAN};
  return {x.value * y.value, x.radius * (std::abs(y.value) + y.radius) +
                                 y.radius * std::abs(x.value)};
}

static Estimate divide(Estimate x, Estimate y) {
  double value = x.value / y.value;
  if (add(x, y).isUnknown() || (y.radius > 0 && y.radius >= std::abs(y.value)))
    return {value, infinity};
  if (!std::isfinite(value))
    return {value, std::abs(x.value) < x.radius ? infinity : 0};
  return {value, (x.radius + std::abs(value) * y.radius) /
                     (std::abs(y.value) - y.radius)};
}

static Estimate getMinimum(Estimate x, Estimate y) {
  return negate(getMaximum(negate(x), negate(y)));
}

/// `pick(x, y)`, or the one that is not NaN.
template <typename Pick>
static Estimate pickNumber(Estimate x, Estimate y, Pick pick) {
  if (std::isnan(x.value) && !x.isUnknown())
    return y;
  return std::isnan(y.value) && !y.isUnknown() ? x : pick(x, y);
}

static Estimate applyMonotonic(Estimate x, double (*function)(double)) {
  double value = function(x.value);
  if (x.radius == 0 || x.isUnknown())
    return {value, x.radius};
  return spanning(value, function(x.getLow()), function(x.getHigh()));
}

static Estimate applyExponential(Estimate x, double (*function)(double)) {
  // Scaling the argument to base 2 loses its last bits.
  if (std::isfinite(x.value))
    x.radius += 0x1p-22 * std::abs(x.value);
  return addError(applyMonotonic(x, function), functionError);
}

/// A boolean that could go either way is unknown.
static Estimate compare(const Instruction &instruction, Estimate x,
                        Estimate y) {
  double margin = x.radius + y.radius;
  if (instruction.isUnsigned) {
    x.value = static_cast<uint32_t>(static_cast<int64_t>(x.value));
    y.value = static_cast<uint32_t>(static_cast<int64_t>(y.value));
    margin = margin > 0 ? infinity : 0;
  }
  Outcome outcome = Unordered;
  if (x.value == y.value)
    outcome = Equal;
  else if (!std::isunordered(x.value, y.value))
    outcome = x.value < y.value ? Less : Greater;
  int ordered = instruction.outcomes & (Less | Equal | Greater);
  bool dependsOnOrder = ordered != 0 && ordered != (Less | Equal | Greater);
  bool isOpen = !(margin < infinity) || (dependsOnOrder && margin > 0 &&
                                         std::abs(x.value - y.value) <= margin);
  return {instruction.outcomes & outcome ? 1.0 : 0.0, isOpen ? infinity : 0};
}

static Estimate select(Estimate condition, Estimate x, Estimate y) {
  if (condition.value == 0)
    std::swap(x, y);
  if (condition.radius == 0)
    return x;
  double distance = roundingSlack * std::abs(x.value - y.value) + y.radius;
  return {x.value,
          std::isfinite(distance) ? std::max(x.radius, distance) : infinity};
}

/// `function` wraps. `bound` is the result without wrapping, if it has one.
template <typename Function>
static Estimate applyInteger(Estimate x, Estimate y, Function function,
                             Estimate bound = {0, infinity}) {
  double value = wrapToI32(
      function(static_cast<int64_t>(x.value), static_cast<int64_t>(y.value)));
  if (x.radius == 0 && y.radius == 0)
    return {value};
  return {value, value == bound.value ? bound.radius : infinity};
}

static Estimate shiftRight(Estimate x, Estimate y) {
  auto shift = [](int64_t a, int64_t b) { return a >> (b & 31); };
  Estimate result = applyInteger(x, y, shift);
  if (x.radius > 0 && y.radius == 0)
    result.radius = std::ceil(std::ldexp(x.radius, -(int64_t(y.value) & 31)));
  return result;
}

static Estimate execute(const Instruction &instruction, Estimate x, Estimate y,
                        Estimate z) {
  using enum ScalarOp;
  switch (instruction.op) {
  case Constant:
    return {instruction.constant};
  case Select:
    return select(x, y, z);
  case AddF:
    return roundToF32(add(x, y));
  case SubF:
    return roundToF32(add(x, negate(y)));
  case MulF:
    return roundToF32(multiply(x, y));
  case Fma:
    return roundToF32(add(multiply(x, y), z));
  case DivF:
    return addError(divide(x, y), divisionError);
  case NegF:
    return negate(x);
  case AbsF:
    return {std::abs(x.value), x.radius};
  case MaximumF:
  case MaxSI:
    return getMaximum(x, y);
  case MinimumF:
  case MinSI:
    return getMinimum(x, y);
  case MaxNumF:
    return pickNumber(x, y, getMaximum);
  case MinNumF:
    return pickNumber(x, y, getMinimum);
  case CmpF:
  case CmpI:
    return compare(instruction, x, y);
  case AddI:
    return applyInteger(x, y, std::plus(), add(x, y));
  case SubI:
    return applyInteger(x, y, std::minus(), add(x, negate(y)));
  case MulI:
    return applyInteger(x, y, std::multiplies(), multiply(x, y));
  case AndI:
    return applyInteger(x, y, std::bit_and());
  case OrI:
    return applyInteger(x, y, std::bit_or());
  case XOrI:
    return applyInteger(x, y, std::bit_xor());
  case ShLI:
    return applyInteger(x, y,
                        [](int64_t a, int64_t b) { return a << (b & 31); });
  case ShRSI:
    return shiftRight(x, y);
  case ShRUI:
    return applyInteger(x, y,
                        [](uint32_t a, int64_t b) { return a >> (b & 31); });
  case SIToFP:
    return roundToF32(x);
  case UIToFP:
    return roundToF32({x.value < 0 ? x.value + 0x1p32 : x.value, x.radius});
  case ExtUI:
    return {x.value, x.radius > 0 ? 1.0 : 0.0};
  case FPToSI:
    return applyMonotonic(
        x, [](double a) { return roundTo(ElementType::I32, std::trunc(a)); });
  case Exp:
    return applyExponential(x, std::exp);
  case Exp2:
    return applyExponential(x, std::exp2);
  case Log:
    return addError(applyMonotonic(x, std::log), functionError,
                    cancellationError);
  case Tanh:
    return addError(applyMonotonic(x, std::tanh), functionError,
                    cancellationError);
  case Erf:
    return addError(applyMonotonic(x, std::erf), functionError,
                    cancellationError);
  case Sqrt:
    return addError(applyMonotonic(x, std::sqrt), divisionError);
  case Rsqrt:
    return addError(
        applyMonotonic(x, [](double a) { return 1 / std::sqrt(a); }),
        2 * divisionError);
  case RoundEven:
    return applyMonotonic(x, std::nearbyint);
  case Floor:
    return applyMonotonic(x, std::floor);
  case Ceil:
    return applyMonotonic(x, std::ceil);
  }
  llvm_unreachable("unknown scalar op");
}

llvm::ArrayRef<Estimate> MapInterpreter::run() {
  for (auto [number, instruction] : llvm::enumerate(map.body)) {
    Estimate *result = getScalar(numOperands + number).data();
    const Estimate *operands[] = {result, result, result};
    for (auto [operand, scalar] : llvm::zip(operands, instruction.operands))
      operand = getScalar(scalar).data();
    auto [x, y, z] = operands;
    for (int64_t element = 0; element < length; ++element)
      result[element] =
          execute(instruction, x[element], y[element], z[element]);
  }
  return getScalar(map.yielded);
}

Sample reference::getBroadcastDemand(const TensorSpec &operand,
                                     const Sample &result) {
  std::vector<AxisSample> axes = result.getAxes();
  for (auto [axis, size] : llvm::zip(axes, operand.shape))
    if (size == 1)
      axis = AxisSample(1);
  return Sample(std::move(axes));
}

double reference::getWork(const Map &op, const Sample &result) {
  return fetchWork * (2 + op.body.size()) * result.getCount();
}

void reference::compute(const Map &op, Operands operands, Field &result) {
  const Sample &sample = result.getSample();
  forEachRun(sample.getCount(), [&](int64_t first, int64_t length) {
    MapInterpreter interpreter(op, operands.size(), length);
    for (auto [number, operand] : llvm::enumerate(operands)) {
      const Sample &source = operand->getSample();
      int64_t offsets[runLength];
      sample.translate(first, {offsets, offsets + length},
                       [&](size_t axis, int64_t index) {
                         return source.getAxes()[axis].getCount() == 1
                                    ? 0
                                    : source.getOffset(axis, index);
                       });
      for (auto [scalar, offset] :
           llvm::zip(interpreter.getScalar(number), offsets))
        scalar = operand->get(offset);
    }
    for (Estimate estimate : interpreter.run())
      result.set(first++, estimate);
  });
}
