// Merges sums, maxima and moments in a fixed order.

#include "Reductions.h"

#include "conv/Dialect/Tile/IR/TileOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"

using namespace conv;
using namespace conv::tile;
using namespace mlir;
using arith::CmpFPredicate;

namespace {

class ReductionBuilder {
public:
  ReductionBuilder(KernelBuilder &builder, ArrayRef<int64_t> laneMasks)
      : builder(builder), laneMasks(laneMasks) {}

  Value createConstant(float number) {
    return create<arith::ConstantOp>(builder.getF32FloatAttr(number));
  }
  /// Folds the valid terms, and then the lanes, with `Op`.
  template <typename Op>
  Value fold(ArrayRef<ReductionTerm> terms, float identity);
  Values mergeMoments(ArrayRef<ReductionTerm> terms);

private:
  template <typename Op, typename... Arguments>
  Value create(Arguments... arguments) {
    return Op::create(builder, arguments...);
  }
  Int compare(CmpFPredicate predicate, Value value, float bound) {
    return builder.wrap(
        create<arith::CmpFOp>(predicate, value, createConstant(bound)));
  }
  Int isFinite(Value value) {
    return compare(CmpFPredicate::OLT, create<math::AbsFOp>(value), HUGE_VALF);
  }
  Value select(Int condition, Value value, Value other) {
    if (condition.isConstant())
      return condition.is(0) ? other : value;
    return create<arith::SelectOp>(builder.get(condition), value, other);
  }
  template <typename Op>
  Value foldLanes(Value value) {
    for (int64_t mask : laneMasks)
      value = create<Op>(value, create<ShuffleXorOp>(value, mask));
    return value;
  }
  Value choosePivot(ArrayRef<ReductionTerm> terms);

  KernelBuilder &builder;
  ArrayRef<int64_t> laneMasks;
};

} // namespace

template <typename Op>
Value ReductionBuilder::fold(ArrayRef<ReductionTerm> terms, float identity) {
  Value masked = createConstant(identity), total;
  // The running state comes first and is added last, which rounds less.
  for (const ReductionTerm &term : llvm::reverse(terms)) {
    Value value = select(term.valid, term.values[0], masked);
    total = total ? create<Op>(total, value) : value;
  }
  return foldLanes<Op>(total);
}

/// A finite value near the mean, and the same in all lanes. Sums of deviations
/// from it do not cancel, as sums of the elements and their squares would.
Value ReductionBuilder::choosePivot(ArrayRef<ReductionTerm> terms) {
  const auto *last =
      llvm::find_if(terms.drop_back(), [](const ReductionTerm &term) {
        return term.values.size() == 1 && term.valid.is(1);
      });
  Value pivot = createConstant(-HUGE_VALF);
  for (const ReductionTerm &term :
       llvm::reverse(ArrayRef(terms.begin(), last + 1))) {
    bool isState = term.values.size() > 1;
    Int counts = isState ? compare(CmpFPredicate::OGT, term.values[0], 0) : 1;
    pivot = select(term.valid && counts, term.values[isState], pivot);
  }
  pivot = foldLanes<arith::MaxNumFOp>(pivot);
  Value zero = createConstant(0);
  return select(isFinite(pivot), pivot, zero);
}

Values ReductionBuilder::mergeMoments(ArrayRef<ReductionTerm> terms) {
  Value pivot = choosePivot(terms), zero = createConstant(0);
  // Negative zero is the identity of addition, so these first terms fold away.
  Value count = createConstant(-0.0f), sum = count, squares = count;
  Int elementCount = 0;
  for (const ReductionTerm &term : llvm::reverse(terms)) {
    bool isState = term.values.size() > 1;
    Value deviation = create<arith::SubFOp>(term.values[isState], pivot);
    if (term.values.size() == getRegisterCount(Reduction::Moments))
      deviation = create<arith::AddFOp>(deviation, term.values.back());
    Value weighted = deviation = select(term.valid, deviation, zero);
    if (isState) {
      Value weight = select(term.valid, term.values[0], zero);
      count = create<arith::AddFOp>(count, weight);
      weighted = create<arith::MulFOp>(weight, deviation);
      squares = create<arith::AddFOp>(squares,
                                      select(term.valid, term.values[2], zero));
    } else {
      elementCount += term.valid.select(1, 0);
    }
    sum = create<arith::AddFOp>(sum, weighted);
    squares = create<math::FmaOp>(weighted, deviation, squares);
  }
  if (!elementCount.is(0))
    count = create<arith::AddFOp>(
        count, builder.narrow(builder.get(elementCount), builder.getF32Type()));
  count = foldLanes<arith::AddFOp>(count);
  sum = foldLanes<arith::AddFOp>(sum);
  squares = foldLanes<arith::AddFOp>(squares);

  // The shift is a small correction, so an approximate reciprocal is enough.
  Value divisor = create<arith::MaxNumFOp>(count, createConstant(1));
  Value shift = create<arith::DivFOp>(sum, divisor, arith::FastMathFlags::afn);
  squares = create<math::FmaOp>(create<arith::NegFOp>(sum), shift, squares);
  Value mean = create<arith::AddFOp>(pivot, shift);
  Value error =
      create<arith::AddFOp>(create<arith::SubFOp>(pivot, mean), shift);
  // Rounding may leave a tiny negative number. A NaN stays.
  squares = select(compare(CmpFPredicate::OLT, squares, 0), zero, squares);
  // An infinite mean has no error, and must not become a NaN.
  return {count, mean, squares, select(isFinite(error), error, zero)};
}

Values tile::createInitialState(KernelBuilder &builder, Reduction reduction) {
  return Values(
      getRegisterCount(reduction),
      ReductionBuilder(builder, {})
          .createConstant(reduction == Reduction::Max ? -HUGE_VALF : 0));
}

Values tile::mergeTerms(KernelBuilder &builder, Reduction reduction,
                        ArrayRef<ReductionTerm> terms,
                        ArrayRef<int64_t> laneMasks) {
  if (terms.size() == 1 && terms[0].valid.is(1) && laneMasks.empty() &&
      terms[0].values.size() == getRegisterCount(reduction))
    return terms[0].values;
  ReductionBuilder merger(builder, laneMasks);
  if (reduction == Reduction::Sum)
    return {merger.fold<arith::AddFOp>(terms, 0)};
  if (reduction == Reduction::Max)
    return {merger.fold<arith::MaximumFOp>(terms, -HUGE_VALF)};
  return merger.mergeMoments(terms);
}
