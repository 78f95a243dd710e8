// Builds a direct kernel, in which each thread reduces a small tile of results
// straight from global memory. It loads each vector of the tile once, so a
// sliding window's overlap stays in registers.

#include "Reductions.h"
#include "ResultWriter.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace conv;
using namespace conv::tile;
using namespace mlir;

namespace {

/// An input's elements for one step, after its prologue.
class ThreadInput : KernelContext {
public:
  ThreadInput(KernelContext context, const ThreadTile &tile, unsigned index);

  /// As `f32` or `i32`. Padding is `fill`, or else 0.
  Value load(const Ints &point, TypedAttr fill = {});
  /// The values of the prologue, which are arbitrary where the input is
  /// padding.
  const Values &loadUnmasked(const Ints &point);

  ThreadAccess access;

private:
  Region &prologue;
  std::vector<ThreadAccess> operands;
  std::map<Ints, Values> unmasked;
  std::map<Ints, Value> masked;
};

class DirectKernel : KernelContext {
public:
  DirectKernel(KernelContext context, const Tiling &tiling)
      : KernelContext(context), tiling(tiling),
        reduced(contraction.getDims(Role::K)),
        scalarType(contraction.operands.empty()
                       ? builder.getF32Type()
                       : getScalarType(getType(builder.getContext(),
                                               contraction.operands[0].type))) {
    chooseRun();
  }

  void build();

private:
  ThreadTile getThreadTile() const {
    return {tiling.tileShape, tiling.tileShape, tiling.counts, indices};
  }
  void chooseRun();
  TypedAttr getLowest(Type type);
  Values getInitialState();
  void combine(MutableArrayRef<Value> state,
               MutableArrayRef<ThreadInput> inputs, const Ints &point,
               Int counts, Int position);
  void buildStep(MutableArrayRef<Value> state);
  void buildReduceStep(MutableArrayRef<Value> state);
  Values buildReduction();
  Values getAccumulators(ArrayRef<Value> state);
  SmallVector<Ints, 0> getStepPoints() const;

  const Tiling &tiling;
  Ints reduced;
  Type scalarType;
  IntList indices, laneIndices;
  /// The tile's points along the parallel dimensions.
  SmallVector<Ints, 0> results;
  /// A pool combines `runLength` taps along `runDim` before it accumulates
  /// them. Overlapping windows have such runs in common, which LLVM's CSE
  /// merges.
  int64_t runDim = 0, runLength = 1;
};

} // namespace

ThreadInput::ThreadInput(KernelContext context, const ThreadTile &tile,
                         unsigned index)
    : KernelContext(context),
      access(builder, tile, contraction.operands[index], getOperand(index),
             contraction.getDims(Role::K), contraction.extents),
      prologue(source.getPrologue(index)) {
  if (!prologue.empty())
    for (auto [read, memory] : llvm::zip(contraction.prologues[index]->operands,
                                         getPrologueOperands(index)))
      operands.emplace_back(builder, tile, read, memory);
}

const Values &ThreadInput::loadUnmasked(const Ints &point) {
  Values &values = unmasked[access.getCoordinate(point)];
  if (!values.empty())
    return values;
  if (prologue.empty())
    return values = {access.loadWide(point)};
  IRMapping mapping;
  mapping.map(prologue.getArgument(0), access.loadWide(point));
  for (auto [argument, operand] :
       llvm::zip(prologue.getArguments().drop_front(), operands))
    mapping.map(argument, operand.loadWide(point));
  return values = evaluate(igemm::getYieldedValues(prologue), mapping);
}

Value ThreadInput::load(const Ints &point, TypedAttr fill) {
  if (prologue.empty())
    return access.loadWide(point, fill);
  Value &element = masked[access.getCoordinate(point)];
  if (element)
    return element;
  Type type = access.load(point).getType();
  element = builder.widen(builder.narrow(loadUnmasked(point)[0], type));
  if (Int valid = access.isInBounds(point); !valid.is(1)) {
    Value padding =
        builder.widen(fill ? arith::ConstantOp::create(builder, fill)
                           : builder.getZero(type));
    element = arith::SelectOp::create(builder, builder.getFlag(valid), element,
                                      padding);
  }
  return element;
}

void DirectKernel::chooseRun() {
  if (!llvm::is_contained({Combiner::Max, Combiner::Sum, Combiner::Mean},
                          contraction.combiner) ||
      !contraction.domain.axes.empty() || reduced.size() < 2)
    return;
  runDim = reduced.back();
  runLength = tiling.tileShape[runDim];
}

TypedAttr DirectKernel::getLowest(Type type) {
  if (isa<FloatType>(type))
    return builder.getFloatAttr(type, -HUGE_VAL);
  return builder.getIntegerAttr(
      type, APInt::getSignedMinValue(type.getIntOrFloatBitWidth()));
}

/// The running value of one result, and then its count or position.
Values DirectKernel::getInitialState() {
  Combiner combiner = contraction.combiner;
  if (combiner == Combiner::Reduce) {
    Values state;
    for (Reduction reduction : contraction.reductions)
      state.append(createInitialState(builder, reduction));
    return state;
  }
  Value start = combiner == Combiner::Max || combiner == Combiner::ArgMax
                    ? arith::ConstantOp::create(builder, getLowest(scalarType))
                    : builder.getZero(scalarType);
  if (combiner == Combiner::Mean || combiner == Combiner::Count)
    return {start, builder.get(0)};
  if (combiner == Combiner::ArgMax)
    return {start, builder.get(-1)};
  return {start};
}

void DirectKernel::combine(MutableArrayRef<Value> state,
                           MutableArrayRef<ThreadInput> inputs,
                           const Ints &point, Int counts, Int position) {
  Combiner combiner = contraction.combiner;
  bool isFloat = isa<FloatType>(scalarType);
  auto load = [&](unsigned input, TypedAttr fill = {}) {
    return inputs[input].load(point, fill);
  };
  auto isInBounds = [&](const Ints &tap) {
    return inputs[0].access.isInBounds(tap);
  };
  SmallVector<Ints> run(runLength, point);
  for (int64_t tap = 1; tap < runLength; ++tap)
    run[tap][runDim] += tap;
  auto merge = [&](Value a, Value b) -> Value {
    if (combiner == Combiner::Max)
      return isFloat ? arith::MaximumFOp::create(builder, a, b).getResult()
                     : arith::MaxSIOp::create(builder, a, b);
    return isFloat ? arith::AddFOp::create(builder, a, b).getResult()
                   : arith::AddIOp::create(builder, a, b);
  };
  auto mergeRun = [&](TypedAttr fill = {}) {
    Value merged = load(0, fill);
    for (const Ints &tap : llvm::drop_begin(run))
      merged = merge(merged, inputs[0].load(tap, fill));
    return merge(state[0], merged);
  };
  Value next = state[0];
  switch (combiner) {
  case Combiner::None:
  case Combiner::Reduce:
    llvm_unreachable("the combiner does not take one point at a time");
  case Combiner::Product: {
    Value first = load(0);
    next = builder.multiplyAdd(first, load(1), state[0]);
    break;
  }
  case Combiner::Match:
    counts = counts && equals(builder.wrap(load(1)), position);
    [[fallthrough]];
  case Combiner::Sum:
    next = mergeRun();
    break;
  case Combiner::Mean:
    next = mergeRun();
    [[fallthrough]];
  case Combiner::Count:
    for (const Ints &tap : run)
      state[1] =
          builder.get(builder.wrap(state[1]) + isInBounds(tap).select(1, 0));
    break;
  case Combiner::Max:
    next = mergeRun(
        getLowest(getType(builder.getContext(), contraction.operands[0].type)));
    break;
  case Combiner::ArgMax: {
    next = load(0);
    auto compare = [&](arith::CmpFPredicate predicate, Value other) {
      return builder.wrap(
          arith::CmpFOp::create(builder, predicate, next, other).getResult());
    };
    Int best = builder.wrap(state[1]);
    Int wins = isFloat ? compare(arith::CmpFPredicate::OGT, state[0]) |
                             compare(arith::CmpFPredicate::UNO, next)
                       : builder.wrap(arith::CmpIOp::create(
                                          builder, arith::CmpIPredicate::sgt,
                                          next, state[0])
                                          .getResult());
    counts = counts && isInBounds(point) && (wins | equals(best, -1));
    state[1] = builder.get(counts.select(position, best));
    break;
  }
  }
  if (!counts.is(0))
    state[0] = counts.is(1) ? next
                            : arith::SelectOp::create(
                                  builder, builder.get(counts), next, state[0]);
}

/// The points of a step along the reduced dimensions, one for each run.
SmallVector<Ints, 0> DirectKernel::getStepPoints() const {
  Ints extents = tiling.tileShape;
  for (int64_t dim : tiling.order)
    extents[dim] = 1;
  if (runLength > 1)
    extents[runDim] = 1;
  return getAllIndices(extents);
}

static Ints addPoints(Ints a, const Ints &b) {
  llvm::transform(llvm::zip(a, b), a.begin(), [](auto pair) {
    return std::get<0>(pair) + std::get<1>(pair);
  });
  return a;
}

void DirectKernel::buildReduceStep(MutableArrayRef<Value> state) {
  ThreadInput input(*this, getThreadTile(), 0);
  SmallVector<Ints, 0> taps = getStepPoints();
  for (const Ints &corner : results) {
    size_t first = 0;
    for (Reduction reduction : contraction.reductions) {
      size_t size = getRegisterCount(reduction),
             count = reduction == Reduction::MergedMoments
                         ? getStateSize(reduction)
                         : 1;
      SmallVector<ReductionTerm> terms = {{Values(state.take_front(size))}};
      for (const Ints &tap : taps) {
        Ints point = addPoints(corner, tap);
        terms.push_back(
            {Values(ArrayRef(input.loadUnmasked(point)).slice(first, count)),
             input.access.isInBounds(point)});
      }
      llvm::copy(mergeTerms(builder, reduction, terms), state.begin());
      state = state.drop_front(size);
      first += count;
    }
  }
}

void DirectKernel::buildStep(MutableArrayRef<Value> state) {
  if (contraction.combiner == Combiner::Reduce)
    return buildReduceStep(state);
  ThreadTile tile = getThreadTile();
  SmallVector<ThreadInput, 2> inputs;
  for (unsigned index = 0; index < contraction.getInputs().size(); ++index)
    inputs.emplace_back(static_cast<KernelContext>(*this), tile, index);
  ThreadAccess domain(builder, tile, contraction.domain);
  ThreadAccess position(builder, tile, contraction.position);
  struct Term {
    Ints point;
    size_t result;
    int64_t address;
  };
  std::vector<Term> terms;
  for (const Ints &tap : getStepPoints())
    for (auto [result, corner] : llvm::enumerate(results)) {
      Ints point = addPoints(corner, tap);
      terms.push_back(
          {point, result, inputs[0].access.getAddress(point).getConstant()});
    }
  // In address order, each loaded vector has a short live range.
  if (contraction.combiner != Combiner::ArgMax)
    llvm::stable_sort(terms,
                      [](auto &a, auto &b) { return a.address < b.address; });
  size_t width = state.size() / results.size();
  for (const Term &term : terms)
    combine(state.slice(term.result * width, width), inputs, term.point,
            domain.isInBounds(term.point), position.getAddress(term.point));
}

/// What the epilogue gets of one result's final `state`.
Values DirectKernel::getAccumulators(ArrayRef<Value> state) {
  if (contraction.combiner == Combiner::Reduce || state.size() <= 1)
    return Values(state);
  if (contraction.combiner == Combiner::ArgMax)
    return {state.back()};
  Value count = builder.narrow(state[1], scalarType);
  if (contraction.combiner == Combiner::Count)
    return {count};
  // Results with the same window share the reciprocal.
  Value one = arith::ConstantOp::create(builder, builder.getF32FloatAttr(1));
  return {arith::MulFOp::create(builder, state[0],
                                arith::DivFOp::create(builder, one, count))};
}

/// Returns the final states of all results.
Values DirectKernel::buildReduction() {
  Values state, initial = getInitialState();
  for (size_t result = 0; result < results.size(); ++result)
    state.append(initial);
  size_t size = state.size();
  const Ints &lanes = tiling.lanes.counts;
  auto [first, steps] = getSplitKSlice(tiling.steps, indices);
  IntList counts(llvm::map_range(
      reduced, [&](int64_t dim) { return tiling.counts[dim] / lanes[dim]; }));
  StepCounter counter(IntList(reduced.size()), counts, first);
  counter.save(builder, state);
  state = builder.buildLoop(steps, state, [&](Int, ValueRange carried) {
    Values next = carried.take_front(size);
    carried = carried.drop_front(size);
    counter.restore(builder, carried);
    for (auto [dim, index] : llvm::zip(reduced, counter.getIndices()))
      indices[dim] = index * lanes[dim] + laneIndices[dim];
    buildStep(next);
    counter.advance();
    counter.save(builder, next);
    return next;
  });
  state.truncate(size);
  for (int64_t dim : reduced)
    indices[dim] = 0;
  if (contraction.combiner != Combiner::Reduce)
    return state;

  Values merged;
  for (ArrayRef<Value> rest = state; !rest.empty();) {
    for (Reduction reduction : contraction.reductions) {
      Values total =
          mergeTerms(builder, reduction,
                     {{Values(rest.take_front(getRegisterCount(reduction)))}},
                     tiling.lanes.getMasks(reduced));
      rest = rest.drop_front(total.size());
      llvm::append_range(merged,
                         ArrayRef(total).take_front(getStateSize(reduction)));
    }
  }
  return merged;
}

void DirectKernel::build() {
  indices =
      enterTileLoop(tiling, /*perThread=*/true, std::nullopt, &laneIndices);
  Int partial, isFirstLane = 1;
  for (int64_t dim : contraction.getEpilogueReducedDims()) {
    int64_t lanes = tiling.lanes.counts[dim];
    partial = partial * (tiling.counts[dim] / lanes) + indices[dim] / lanes;
  }
  Ints block = tiling.tileShape;
  for (int64_t dim : reduced) {
    block[dim] = 1;
    isFirstLane = isFirstLane && equals(laneIndices[dim], 0);
  }
  results = getAllIndices(block);
  Values state;
  if (contraction.combiner != Combiner::None)
    state = buildReduction();

  size_t width = state.size() / results.size();
  auto bind = [&](size_t result, IRMapping &mapping) {
    mapping.map(source.getBody()->getArguments(),
                getAccumulators(ArrayRef(state).slice(result * width, width)));
  };
  ResultWriter writer(*this, results, /*firstResult=*/0);
  Values partialStates = writer.createInitialStates();
  writer.write(getThreadTile(), isFirstLane, bind, partialStates);
  writer.storePartials(getThreadTile(), partialStates, tiling.lanes,
                       laneIndices, partial);
}

void tile::buildDirectKernel(KernelContext context, const Tiling &tiling) {
  DirectKernel(context, tiling).build();
}
