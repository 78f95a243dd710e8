// The multistage pipeline, in which every wave both copies and multiplies.
//
// A step is a sequence of MMAs. Each one's operands are read while the previous
// one runs, so the step's only barrier precedes its last MMA, which hides the
// first read of the next stage. Copies through registers are stored one step
// ahead, and loaded one or two steps before that; asynchronous copies run
// `stages - 1` steps ahead. The prologue of a copy runs in parts, each beside
// an MMA.

#include "MainLoops.h"

#include <numeric>

using namespace conv;
using namespace conv::tile;
using namespace mlir;

namespace {

class MultistageLoop {
  /// A copy through registers, with the steps it has fetched, the oldest first.
  using RegisterCopy = std::pair<CopyOp, SmallVector<Values, 2>>;

public:
  MultistageLoop(KernelBuilder &builder, MainLoopOp mainLoop,
                 IRMapping &mapping, ValueRange scaling)
      : builder(builder), parts(builder, mainLoop, mapping),
        stages(mainLoop.getStages()),
        prefetchSteps(mainLoop.getPrefetch() ? 2 : 1),
        steps(parts.lookupInt(mainLoop.getSteps())),
        fetching(parts.getCounter()), copying(fetching),
        isAsync(parts.usesMethod(Method::Async)),
        accumulator(parts.lookup(mainLoop.getInit())),
        factors(scaling.take_front(scaling.size() / 2)),
        probes(scaling.drop_front(factors.size())) {
    for (CopyOp copy : parts.copies)
      if (copy.getMethod() == Method::Registers)
        registerCopies.push_back({copy, {}});
    if (llvm::any_of(parts.copies,
                     [](CopyOp copy) { return !copy.getPrologue().empty(); }))
      transforming = fetching;
  }

  Values emit() {
    emitPreamble();
    // Unrolled by `stages`, a short step has constant stage indices. Register
    // sets alternate only in unrolled steps.
    int64_t period =
        std::lcm(isShort() && steps.isConstant() ? stages : 1, prefetchSteps);
    // A peeled last step is known to have no stage to fill.
    bool peels = prefetchSteps > 1 && steps.isConstant() && !steps.is(0);
    Int tripCount = (steps - peels) / period;
    emitLoop(0, tripCount, period);
    if (Int first = tripCount * period; steps.isConstant()) {
      for (int64_t step = first.getConstant(); step < steps.getConstant();
           ++step) {
        stage = step % stages;
        emitStep(step);
      }
    } else if (period > 1) {
      emitLoop(first, steps % period, 1);
    }
    if (isAsync)
      AsyncWaitOp::create(builder, 0);
    probes.insert(probes.begin(), accumulator);
    return probes;
  }

private:
  void emitLoop(Int first, Int tripCount, int64_t period) {
    restore(builder.buildLoop(tripCount, save(),
                              [&](Int iteration, ValueRange state) {
                                restore(state);
                                if (period % stages == 0)
                                  stage = 0;
                                for (int64_t step = 0; step < period; ++step)
                                  emitStep(first + iteration * period + step);
                                return save();
                              }));
  }

  bool isShort() {
    constexpr size_t maxInstructions = 32;
    auto type = cast<FragmentType>(accumulator.getType());
    return !isAsync && parts.mmaOps.size() * type.getRepeatCount(0) *
                               type.getRepeatCount(1) <=
                           maxInstructions;
  }

  Values save() {
    Values state = {accumulator, reads[0], reads[1], builder.get(stage)};
    for (auto &[copy, fetched] : registerCopies)
      for (const Values &fragments : fetched)
        state.append(fragments);
    fetching.save(builder, state);
    copying.save(builder, state);
    if (transforming)
      transforming->save(builder, state);
    state.append(probes);
    return state;
  }

  void restore(ValueRange state) {
    accumulator = state[0];
    reads = state.slice(1, 2);
    stage = builder.wrap(state[3]);
    state = state.drop_front(4);
    for (auto &[copy, fetched] : registerCopies)
      for (Values &fragments : fetched) {
        fragments = state.take_front(fragments.size());
        state = state.drop_front(fragments.size());
      }
    fetching.restore(builder, state);
    copying.restore(builder, state);
    if (transforming)
      transforming->restore(builder, state);
    probes = state;
  }

  void storeToShared(CopyOp copy, Value fragment) {
    size_t index = llvm::find(parts.copies, copy) - parts.copies.begin();
    if (index >= probes.size())
      return parts.emitSharedStore(copy, fragment);
    probes[index] = StoreScaledOp::create(
        builder, fragment, parts.lookup(copy.getIterator()),
        parts.lookup(copy.getStage()), factors[index], probes[index]);
  }

  void copyAsync(Int step, Int target) {
    if (!isAsync)
      return;
    Int live = step < steps;
    parts.bindArguments(target, step, copying.getIndices());
    for (CopyOp copy : parts.copies)
      if (copy.getMethod() == Method::Async && !live.is(0))
        parts.emitCopy(copy, live);
    AsyncCommitOp::create(builder);
    copying.advance();
  }

  /// Applies a part of each copy's prologue to what it has fetched for `step`.
  void transform(Int step, int64_t part, int64_t partCount) {
    if (!transforming || part >= partCount)
      return;
    if (Int live = step < steps; !live.is(0)) {
      parts.bindArguments(0, step, transforming->getIndices());
      for (auto &[copy, fetched] : registerCopies)
        fetched.front()[0] =
            parts.emitPrologue(copy, fetched.front(), live, part, partCount);
    }
    if (part + 1 == partCount)
      transforming->advance();
  }

  /// Stores `step` of `copies` to shared memory, and loads a later step into
  /// the same registers.
  void advanceRegisterCopies(MutableArrayRef<RegisterCopy> copies, Int step,
                             Int target) {
    parts.bindArguments(target, step, fetching.getIndices());
    for (auto &[copy, fetched] : copies) {
      if (!(step < steps).is(0))
        storeToShared(copy, fetched.front()[0]);
      if (Int live = step + prefetchSteps < steps; !live.is(0))
        fetched.front() = parts.emitFetch(copy, live);
      std::rotate(fetched.begin(), fetched.begin() + 1, fetched.end());
    }
  }

  Values enterStage(Int next) {
    if (isAsync)
      AsyncWaitOp::create(builder, stages - 2);
    BarrierOp::create(builder);
    parts.bindArguments(next, 0);
    return parts.emitReads(parts.mmaOps.front());
  }

  void emitPreamble() {
    for (int64_t step = 0; step < prefetchSteps; ++step) {
      parts.bindArguments(0, step, fetching.getIndices());
      for (auto &[copy, fetched] : registerCopies)
        fetched.push_back(parts.emitFetch(copy, step < steps));
      fetching.advance();
      // Loads return in order, so two steps' loads must not be interleaved.
      InterleaveOp::create(builder);
    }
    for (int64_t step = 0; step + 1 < stages; ++step)
      copyAsync(step, step);
    transform(0, 0, 1);
    advanceRegisterCopies(registerCopies, 0, 0);
    fetching.advance();
    reads = enterStage(0);
    InterleaveOp::create(builder);
  }

  void emitStep(Int step) {
    Int next = equals(stage, stages - 1).select(0, stage + 1);
    Int previous = equals(stage, 0).select(stages - 1, stage - 1);
    size_t last = parts.mmaOps.size() - 1;
    // The next load starts after the last part. Without a further step in
    // registers, half of the step is left for its latency.
    size_t partCount =
        std::max<size_t>(prefetchSteps > 1 ? last : (last + 1) / 2, 1);
    auto getStorePosition = [&](size_t index) {
      return registerCopies[index].first.getPrologue().empty()
                 ? std::min(index, last ? last - 1 : 0)
                 : partCount - 1;
    };
    for (size_t position = 0; position <= last; ++position) {
      Values following = reads;
      if (position < last) {
        parts.bindArguments(stage, step);
        following = parts.emitReads(parts.mmaOps[position + 1]);
      }
      if (position == 0)
        copyAsync(step + (stages - 1), previous);
      transform(step + 1, position, partCount);
      // The copies are spread over the MMAs before the barrier.
      for (size_t index = 0; index < registerCopies.size() && stages > 1;
           ++index)
        if (position == getStorePosition(index))
          advanceRegisterCopies(registerCopies[index], step + 1, next);
      if (position == last && !(step + 1 < steps).is(0)) {
        if (stages == 1) {
          BarrierOp::create(builder);
          advanceRegisterCopies(registerCopies, step + 1, next);
        }
        following = enterStage(next);
        fetching.advance();
      }
      accumulator = MmaOp::create(builder, reads[0], reads[1], accumulator);
      // Hiding a change of stage takes two MMAs.
      if (position + 1 != last)
        InterleaveOp::create(builder);
      reads = following;
    }
    stage = next;
  }

  KernelBuilder &builder;
  MainLoopParts parts;
  int64_t stages;
  /// The number of steps that a copy holds in registers.
  int64_t prefetchSteps;
  Int steps, stage;
  StepCounter fetching, copying;
  /// Set if a copy has a prologue.
  std::optional<StepCounter> transforming;
  bool isAsync;
  SmallVector<RegisterCopy> registerCopies;
  Value accumulator;
  Values reads;
  /// For each copy, if the operands are scaled.
  Values factors, probes;
};

} // namespace

Values tile::emitMultistageLoop(KernelBuilder &builder, MainLoopOp mainLoop,
                                IRMapping &mapping, ValueRange scaling) {
  return MultistageLoop(builder, mainLoop, mapping, scaling).emit();
}
