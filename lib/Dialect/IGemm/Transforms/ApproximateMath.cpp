// Rewrites activation functions in terms of the hardware's 2^x and 1/x.
//
// Ops with the `afn` flag stand for those instructions, which flush subnormal
// numbers. Every rewrite stays within the bounds in docs/verification.md.

#include "conv/Dialect/IGemm/IR/IGemmOps.h"
#include "conv/Dialect/IGemm/Transforms/Passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/ADT/TypeSwitch.h"

#include <numbers>

namespace conv {
#define GEN_PASS_DEF_APPROXIMATEMATHPASS
#include "conv/Dialect/IGemm/Transforms/Passes.h.inc"
} // namespace conv

using namespace conv;
using namespace mlir;
using arith::CmpFPredicate;
using std::numbers::log2e;

// Minimax fits, lowest degree first.

/// log2(erfc(a)) / a for a in [0, 4.2]; both keep falling past that. The error
/// of erfc is below 2^-18 and, down to 2^-13, below 2^-11 of its value.
static constexpr double shortErfcExponent[] = {
    -1.62786102, -0.918864667, -0.147627592, 0.0285985190, -0.00266317837};
/// The same with an error below 2^-24.
static constexpr double longErfcExponent[] = {
    -1.62791002,    -0.918391049,   -0.148622215,   0.0286053196,
    -0.00122304389, -0.00118921942, 0.000345842651, -3.25281544e-5};
/// tanh(x) / x in x^2 for |x| <= 0.55, with a relative error below 2^-24.
static constexpr double tanhSeries[] = {1, -0.333329469, 0.133207232,
                                        -0.0526717305, 0.0164374188};

static std::optional<double> getConstant(Value value) {
  APFloat number(0.0f);
  if (!matchPattern(value, m_ConstantFloat(&number)))
    return std::nullopt;
  return number.convertToDouble();
}

static Value getOtherOperand(Operation *op, Value operand) {
  return op->getOperand(op->getOperand(0) == operand);
}

/// The op of type `Op` if `value` is `1 + Op(...)`.
template <typename Op>
static Op matchOnePlus(Value value) {
  if (auto sum = value.getDefiningOp<arith::AddFOp>())
    for (Value term : sum->getOperands())
      if (getConstant(getOtherOperand(sum, term)) == 1.0)
        return term.getDefiningOp<Op>();
  return nullptr;
}

/// Splits `value` into a variable and a constant factor. The factor stays near
/// 1, so that it cannot overflow the coefficients that it is folded into.
static std::pair<Value, double> splitFactor(Value value) {
  if (auto negation = value.getDefiningOp<arith::NegFOp>()) {
    auto [variable, factor] = splitFactor(negation.getOperand());
    return {variable, -factor};
  }
  if (auto product = value.getDefiningOp<arith::MulFOp>())
    for (Value variable : product->getOperands())
      if (double factor =
              getConstant(getOtherOperand(product, variable)).value_or(0);
          std::abs(factor) >= 0x1p-4 && std::abs(factor) <= 0x1p4)
        return {variable, factor};
  return {value, 1};
}

namespace {

class RegionRewriter {
public:
  /// `wideResults` are the yielded values that keep more than 16 bits.
  RegionRewriter(Region &region, ValueRange wideResults);
  void run();

private:
  void rewrite(arith::AddFOp sum);
  void rewrite(arith::DivFOp quotient);
  void rewrite(math::TanhOp op);
  void replaceWithDouble(Value value, Value half);

  template <typename Op, typename... Arguments>
  Value create(Arguments... arguments) {
    return Op::create(builder, arguments...);
  }
  Value createConstant(double number) {
    return create<arith::ConstantOp>(builder.getF32FloatAttr(number));
  }
  Value createScaled(Value value, double factor) {
    return create<arith::MulFOp>(value, createConstant(factor));
  }
  Value createFma(Value a, Value b, double c) {
    return create<math::FmaOp>(a, b, createConstant(c));
  }
  Value createExp2(Value value) {
    return create<math::Exp2Op>(value, arith::FastMathFlags::afn);
  }
  Value createQuotient(Value dividend, Value divisor) {
    return create<arith::DivFOp>(dividend, divisor, arith::FastMathFlags::afn);
  }
  Value createComparison(CmpFPredicate predicate, Value value, double bound) {
    return create<arith::CmpFOp>(predicate, value, createConstant(bound));
  }
  Value createPolynomial(ArrayRef<double> coefficients, Value variable);
  Value createLogistic(Value dividend, Value exponent, double factor,
                       bool mayFlush);
  Value createHalfErfc(Value argument, bool isShort);

  /// Whether only a rounding to 16 bits or fewer follows, which hides the last
  /// bits of `value` and everything below 2^-126.
  bool isTolerant(Value value) const {
    return !sensitiveValues.contains(value);
  }

  Block &body;
  ImplicitLocOpBuilder builder;
  DenseSet<Value> sensitiveValues;
};

} // namespace

RegionRewriter::RegionRewriter(Region &region, ValueRange wideResults)
    : body(region.front()), builder(region.getLoc(), region.getContext()),
      sensitiveValues(wideResults.begin(), wideResults.end()) {
  auto isNarrowRounding = [](Operation &op) {
    auto round = dyn_cast<igemm::RoundOp>(op);
    return round && !round.getElement().isF32();
  };
  // These ops are discontinuous, or magnify tiny operands.
  for (Operation &scalarOp : llvm::reverse(body.without_terminator()))
    if (isa<arith::CmpFOp, arith::FPToSIOp, math::FloorOp, math::CeilOp,
            math::RoundEvenOp, math::LogOp, math::SqrtOp, math::RsqrtOp>(
            scalarOp) ||
        (sensitiveValues.contains(scalarOp.getResult(0)) &&
         !isNarrowRounding(scalarOp)))
      sensitiveValues.insert_range(scalarOp.getOperands());
}

Value RegionRewriter::createPolynomial(ArrayRef<double> coefficients,
                                       Value variable) {
  Value sum = createConstant(coefficients.back());
  for (double coefficient : llvm::reverse(coefficients.drop_back()))
    sum = createFma(sum, variable, coefficient);
  return sum;
}

/// `dividend / (1 + exp(factor * exponent))`.
Value RegionRewriter::createLogistic(Value dividend, Value exponent,
                                     double factor, bool mayFlush) {
  auto [variable, innerFactor] = splitFactor(exponent);
  factor *= innerFactor * log2e;
  if (mayFlush) {
    Value power = createExp2(createScaled(variable, factor));
    return createQuotient(dividend,
                          create<arith::AddFOp>(power, createConstant(1)));
  }
  // A quarter of any finite divisor has a normal reciprocal.
  Value power = createExp2(createFma(variable, createConstant(factor), -2));
  Value divisor = create<arith::AddFOp>(power, createConstant(0.25));
  return create<arith::MulFOp>(dividend,
                               createQuotient(createConstant(0.25), divisor));
}

/// `(1 + erf(argument)) / 2`, which has no cancellation in its lower tail.
Value RegionRewriter::createHalfErfc(Value argument, bool isShort) {
  auto [variable, factor] = splitFactor(argument);
  SmallVector<double> coefficients = {-1};
  double power = 1;
  for (double coefficient : isShort ? ArrayRef<double>(shortErfcExponent)
                                    : ArrayRef<double>(longErfcExponent))
    coefficients.push_back(coefficient * (power *= std::abs(factor)));
  Value tail = createExp2(
      createPolynomial(coefficients, create<math::AbsFOp>(variable)));
  Value isPositive = createComparison(
      factor > 0 ? CmpFPredicate::OGT : CmpFPredicate::OLT, variable, 0);
  return create<arith::SelectOp>(
      isPositive, create<arith::SubFOp>(createConstant(1), tail), tail);
}

/// Replaces `value` by `2 * half`. The 2 cancels against a factor of 0.5 in the
/// product that `value` is part of, as GELU has one.
void RegionRewriter::replaceWithDouble(Value value, Value half) {
  auto cancelHalf = [](Value product) {
    auto op = product.getDefiningOp<arith::MulFOp>();
    for (Value factor : op ? op->getOperands() : ValueRange())
      if (getConstant(getOtherOperand(op, factor)) == 0.5) {
        product.replaceAllUsesWith(factor);
        return true;
      }
    return false;
  };
  for (Value part = value; part.hasOneUse();) {
    auto product = dyn_cast<arith::MulFOp>(*part.user_begin());
    if (!product)
      break;
    Value other = getOtherOperand(product, part);
    if (cancelHalf(product) || (other.hasOneUse() && cancelHalf(other)))
      return value.replaceAllUsesWith(half);
    part = product;
  }
  value.replaceAllUsesWith(createScaled(half, 2));
}

void RegionRewriter::rewrite(arith::AddFOp sum) {
  if (auto erf = matchOnePlus<math::ErfOp>(sum))
    replaceWithDouble(sum, createHalfErfc(erf.getOperand(), isTolerant(sum)));
  else if (auto tanh = matchOnePlus<math::TanhOp>(sum))
    replaceWithDouble(sum, createLogistic(createConstant(1), tanh.getOperand(),
                                          -2, /*mayFlush=*/true));
}

void RegionRewriter::rewrite(arith::DivFOp quotient) {
  Value dividend = quotient.getLhs(), divisor = quotient.getRhs();
  if (quotient.getFastmath() == arith::FastMathFlags::afn)
    return;
  if (auto exp = matchOnePlus<math::ExpOp>(divisor)) {
    // A huge dividend would magnify a flushed reciprocal.
    bool isSmall = getConstant(dividend) == 1.0 ||
                   splitFactor(exp.getOperand()).first == dividend;
    return quotient.replaceAllUsesWith(createLogistic(
        dividend, exp.getOperand(), 1, isSmall && isTolerant(quotient)));
  }
  if (!isTolerant(quotient))
    return;
  if (double number = getConstant(divisor).value_or(0);
      std::isnormal(float(number)) && std::isnormal(float(1 / number)))
    return quotient.replaceAllUsesWith(createScaled(dividend, 1 / number));
  // Scale both operands, so that the divisor and its reciprocal are normal.
  Value magnitude = create<math::AbsFOp>(divisor), scale = createConstant(1);
  for (auto [predicate, bound, factor] :
       {std::tuple(CmpFPredicate::OGT, 0x1p126, 0x1p-2),
        std::tuple(CmpFPredicate::OLT, 0x1p-126, 0x1p24)}) {
    Value isOutside = createComparison(predicate, magnitude, bound);
    scale = create<arith::SelectOp>(isOutside, createConstant(factor), scale);
  }
  dividend = create<arith::MulFOp>(dividend, scale);
  quotient.replaceAllUsesWith(
      createQuotient(dividend, create<arith::MulFOp>(divisor, scale)));
}

void RegionRewriter::rewrite(math::TanhOp op) {
  Value x = op.getOperand();
  Value logistic = createLogistic(createConstant(1), x, 2, /*mayFlush=*/true);
  Value large = createFma(logistic, createConstant(-2), 1);
  // That cancels near 0.
  Value small = x;
  if (!isTolerant(op))
    small = create<arith::MulFOp>(
        x, createPolynomial(tanhSeries, create<arith::MulFOp>(x, x)));
  Value isSmall = createComparison(CmpFPredicate::OLT, create<math::AbsFOp>(x),
                                   isTolerant(op) ? 0x1p-7 : 0.55);
  op.replaceAllUsesWith(create<arith::SelectOp>(isSmall, small, large));
}

void RegionRewriter::run() {
  // Users come first, so that `1 + tanh(x)` is seen before its `tanh` is.
  for (Operation *op : llvm::to_vector(llvm::make_pointer_range(
           llvm::reverse(body.without_terminator())))) {
    builder.setInsertionPoint(op);
    builder.setLoc(op->getLoc());
    if (!op->use_empty())
      llvm::TypeSwitch<Operation *>(op)
          .Case<arith::AddFOp, arith::DivFOp, math::TanhOp>(
              [&](auto op) { rewrite(op); });
    if (op->use_empty())
      op->erase();
  }
  // A cancelled factor may have left a later op unused.
  IRRewriter rewriter(builder.getContext());
  (void)runRegionDCE(rewriter, *body.getParent());
}

static void approximateMath(igemm::ContractionOp op) {
  auto isWide = [](Type tensor) {
    return cast<ShapedType>(tensor).getElementTypeBitWidth() > 16;
  };
  SmallVector<Value> wideResults;
  for (auto [value, type] : llvm::zip(igemm::getYieldedValues(op.getEpilogue()),
                                      op.getResultTypes()))
    if (isWide(type))
      wideResults.push_back(value);
  RegionRewriter(op.getEpilogue(), wideResults).run();
  for (unsigned input : {0, 1})
    if (Region &prologue = op.getPrologue(input); !prologue.empty())
      RegionRewriter(prologue,
                     op.getCombiner() == Combiner::Reduce ||
                             isWide(op.getOperand(input).getType())
                         ? ValueRange(igemm::getYieldedValues(prologue))
                         : ValueRange())
          .run();
}

namespace {
struct ApproximateMath : conv::impl::ApproximateMathPassBase<ApproximateMath> {
  void runOnOperation() override { getOperation().walk(approximateMath); }
};
} // namespace
