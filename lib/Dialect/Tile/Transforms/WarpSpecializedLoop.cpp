// The warp-specialised pipeline, with producer and consumer warps.
//
// Workgroups are persistent, and both roles iterate over the same tiles. Each
// stage has a full and an empty barrier, so producers start the next tile
// during an epilogue. With two consumer warp groups (ping-pong), one multiplies
// while the other stores.

#include "MainLoops.h"

using namespace conv;
using namespace conv::tile;
using namespace mlir;

namespace {

/// An index in `[0, 2 * stages)`, which gives a stage and a barrier's parity.
struct Position {
  Int value;
  int64_t stages;

  Int getParity() const { return (value < stages).select(0, 1); }
  Int getStage() const {
    return (value < stages).select(value, value - stages);
  }
  Int getNext() const {
    return equals(value, 2 * stages - 1).select(0, value + 1);
  }
};

class WarpSpecializedLoop {
public:
  WarpSpecializedLoop(KernelBuilder &builder, ForEachTileOp tileLoop,
                      MainLoopOp mainLoop, const TargetInfo &targetInfo)
      : builder(builder), targetInfo(targetInfo), tileLoop(tileLoop),
        mainLoop(mainLoop), parts(builder, mainLoop, mapping),
        kernel(tileLoop->getParentOfType<KernelOp>()),
        stages(mainLoop.getStages()), isClustered(kernel.getCluster() > 1) {}

  void emit();

private:
  /// Emits the ops that precede the main loop.
  void enterTile(Int number, IRMapping &values, bool needsIterators);
  /// Enters each tile, and calls `body` with its ordinal, its first position
  /// and whether another follows.
  void forEachTile(bool needsIterators, function_ref<void(Int, Int, Int)> body);
  void produce(Int ordinal, Position position, Int step,
               const IntList &indices);
  void prefetch(Int ordinal, Int step);
  void emitProducers(Int group);
  Value multiply(MmaOp mma, Value accumulator);
  Value consumeAsyncStep(Value accumulator, Int step, Value previousStage);
  Value consumeSyncStep(Value accumulator, Int stage);
  Value consume(Int start, Int hasNextTile);
  void emitConsumers(Int consumerGroup);

  void wait(Value barriers, Int stage, Int parity) {
    BarrierWaitOp::create(builder, barriers, builder.get(stage),
                          builder.get(parity));
  }
  void arrive(Value barriers, Int stage, Arrival kind, Int live = 1) {
    BarrierArriveOp::create(builder, barriers, builder.get(stage),
                            builder.getFlag(live), kind);
  }
  void release(Int stage, Int live) {
    arrive(empty, stage, isClustered ? Arrival::Cluster : Arrival::Wave, live);
  }

  KernelBuilder &builder;
  const TargetInfo &targetInfo;
  ForEachTileOp tileLoop;
  MainLoopOp mainLoop;
  IRMapping mapping;
  MainLoopParts parts;
  KernelOp kernel;
  int64_t stages;
  bool isClustered;
  Value full, empty;
  Int workgroup;
};

} // namespace

void WarpSpecializedLoop::enterTile(Int number, IRMapping &values,
                                    bool needsIterators) {
  bindTile(builder, tileLoop, number, values);
  cloneOps(builder, {tileLoop.getBody()->begin(), Block::iterator(mainLoop)},
           values, needsIterators);
}

void WarpSpecializedLoop::forEachTile(bool needsIterators,
                                      function_ref<void(Int, Int, Int)> body) {
  int64_t tiles = llvm::product_of(tileLoop.getCounts());
  int64_t workgroups = kernel.getWorkgroups();
  Int count = tiles == workgroups
                  ? 1
                  : (Int(tiles + workgroups - 1) - workgroup) / workgroups;
  builder.buildLoop(count, builder.get(0), [&](Int ordinal, ValueRange state) {
    enterTile(workgroup + ordinal * workgroups, mapping, needsIterators);
    Int start = builder.wrap(state[0]);
    body(ordinal, start, ordinal + 1 < count);
    return Values{builder.get((start + parts.lookupInt(mainLoop.getSteps())) %
                              (2 * stages))};
  });
}

/// Producer threads have too few loads in flight to hide DRAM latency. The
/// prefetched step may belong to a later tile.
void WarpSpecializedLoop::prefetch(Int ordinal, Int step) {
  Int steps = parts.lookupInt(mainLoop.getSteps());
  if (!mainLoop.getPrefetch() || !steps.isConstant())
    return;
  step += mainLoop.getPrefetch();
  Int tile = workgroup + (ordinal + step / steps) * kernel.getWorkgroups();
  IRMapping ahead;
  enterTile(tile, ahead, /*needsIterators=*/true);
  StepCounter counter =
      MainLoopParts(builder, mainLoop, ahead).getCounter(step % steps);
  for (CopyOp copy : parts.copies)
    if (copy.getMethod() != Method::Bulk && !copy.getResident())
      PrefetchOp::create(
          builder, ahead.lookup(copy.getIterator()),
          builder.get(counter.getIndices()),
          builder.getFlag(tile < llvm::product_of(tileLoop.getCounts())));
}

void WarpSpecializedLoop::produce(Int ordinal, Position position, Int step,
                                  const IntList &indices) {
  Int stage = position.getStage();
  parts.bindArguments(stage, step, indices);
  auto isLive = [&](CopyOp copy) {
    return copy.getResident() ? equals(ordinal, 0) : 1;
  };
  // Loads into registers need no stage, so they start before one is empty.
  DenseMap<CopyOp, Values> fetched;
  for (CopyOp copy : parts.copies)
    if (copy.getMethod() == Method::Registers && !copy.getResident())
      fetched[copy] = parts.emitFetch(copy, 1);
  prefetch(ordinal, step);
  wait(empty, stage, position.getParity() ^ 1);

  for (CopyOp copy : parts.copies) {
    if (copy.getMethod() != Method::Bulk)
      continue;
    Value barrier = builder.get(stage);
    // The workgroups of a cluster alternate in issuing the multicast copy.
    Value issues =
        copy.getMulticast()
            ? builder.getFlag(equals(position.value % 2, workgroup % 2))
            : nullptr;
    if (copy.getLate() && targetInfo.hasDependentLaunch)
      builder.buildIf(ordinal < mainLoop.getProducerGroups(),
                      [&] { WaitPreviousLaunchOp::create(builder); });
    BulkCopyOp::create(builder, parts.lookup(copy.getIterator()),
                       parts.lookupAll(copy.getIndices()),
                       parts.lookup(copy.getStage()),
                       builder.getFlag(isLive(copy)), full, barrier, issues);
  }
  for (CopyOp copy : parts.copies) {
    if (fetched.contains(copy))
      parts.emitSharedStore(copy, parts.emitPrologue(copy, fetched[copy], 1));
    else if (copy.getMethod() != Method::Bulk)
      builder.buildIf(isLive(copy), [&] { parts.emitCopy(copy, 1); });
  }
  if (parts.usesMethod(Method::Async))
    arrive(full, stage, Arrival::Copies);
  if (parts.usesMethod(Method::Registers)) {
    ProxyFenceOp::create(builder);
    arrive(full, stage, Arrival::Thread);
  }
}

void WarpSpecializedLoop::emitProducers(Int group) {
  forEachTile(/*needsIterators=*/true, [&](Int ordinal, Int start, Int) {
    StepCounter counter = parts.getCounter();
    Values state = {builder.get(start)};
    counter.save(builder, state);
    builder.buildLoop(
        parts.lookupInt(mainLoop.getSteps()), state,
        [&](Int step, ValueRange state) {
          Position position{builder.wrap(state[0]), stages};
          state = state.drop_front();
          counter.restore(builder, state);
          builder.buildIf(
              equals(position.value % mainLoop.getProducerGroups(), group),
              [&] { produce(ordinal, position, step, counter.getIndices()); });
          counter.advance();
          Values next = {builder.get(position.getNext())};
          counter.save(builder, next);
          return next;
        });
  });
  if (parts.usesMethod(Method::Async)) {
    AsyncCommitOp::create(builder);
    AsyncWaitOp::create(builder, 0);
  }
}

Value WarpSpecializedLoop::multiply(MmaOp mma, Value accumulator) {
  Values reads = parts.emitReads(mma);
  return MmaOp::create(builder, reads[0], reads[1], accumulator);
}

/// The previous stage is released once enough MMAs of this step are queued to
/// keep the matrix units busy during the wait.
Value WarpSpecializedLoop::consumeAsyncStep(Value accumulator, Int step,
                                            Value previousStage) {
  size_t queued = std::min<size_t>(parts.mmaOps.size(), 4);
  if (parts.usesMethod(Method::Async))
    ProxyFenceOp::create(builder);
  MmaFenceOp::create(builder);
  for (auto [index, mma] : llvm::enumerate(parts.mmaOps)) {
    accumulator = multiply(mma, accumulator);
    if (index + 1 == queued || index + 1 == parts.mmaOps.size())
      MmaCommitOp::create(builder);
    if (index + 1 == queued) {
      MmaWaitOp::create(builder, 1);
      release(builder.wrap(previousStage), Int(0) < step);
      if (queued < parts.mmaOps.size())
        MmaFenceOp::create(builder);
    }
  }
  return accumulator;
}

/// Operands are read into registers, so the step releases its own stage.
Value WarpSpecializedLoop::consumeSyncStep(Value accumulator, Int stage) {
  for (MmaOp mma : parts.mmaOps)
    accumulator = multiply(mma, accumulator);
  // The reads of all lanes must precede the copy that refills the stage, and
  // only one lane arrives.
  if (parts.usesMethod(Method::Bulk))
    ProxyFenceOp::create(builder);
  WaveBarrierOp::create(builder);
  release(stage, 1);
  return accumulator;
}

Value WarpSpecializedLoop::consume(Int start, Int hasNextTile) {
  bool isAsync = mainLoop.getType().getMma().getAsync();
  Int steps = parts.lookupInt(mainLoop.getSteps());
  Values state = {parts.lookup(mainLoop.getInit()), builder.get(start),
                  builder.get(0)};
  state = builder.buildLoop(steps, state, [&](Int step, ValueRange state) {
    Position position{builder.wrap(state[1]), stages};
    Int stage = position.getStage();
    wait(full, stage, position.getParity());
    parts.bindArguments(stage, step);
    return Values{isAsync ? consumeAsyncStep(state[0], step, state[2])
                          : consumeSyncStep(state[0], stage),
                  builder.get(position.getNext()), builder.get(stage)};
  });
  if (mainLoop.getConsumerGroups() > 1)
    builder.buildIf(hasNextTile, [&] { PingPongArriveOp::create(builder); });
  if (!isAsync)
    return state[0];
  Value result = WaitAccumulatorOp::create(builder, state[0]);
  release(builder.wrap(state[2]), Int(0) < steps);
  return result;
}

void WarpSpecializedLoop::emitConsumers(Int consumerGroup) {
  forEachTile(
      /*needsIterators=*/false, [&](Int ordinal, Int start, Int hasNext) {
        builder.buildIf(
            equals(ordinal % mainLoop.getConsumerGroups(), consumerGroup), [&] {
              if (mainLoop.getConsumerGroups() > 1)
                builder.buildIf(Int(0) < ordinal,
                                [&] { PingPongWaitOp::create(builder); });
              mapping.map(mainLoop.getResult(), consume(start, hasNext));
              cloneOps(builder,
                       {++Block::iterator(mainLoop), tileLoop.getBody()->end()},
                       mapping);
            });
      });
  // Shared memory has to outlive the bulk stores, and the other workgroup's
  // arrivals.
  BulkStoreWaitOp::create(builder);
  if (isClustered)
    ClusterBarrierOp::create(builder);
}

void WarpSpecializedLoop::emit() {
  int64_t consumerGroups = mainLoop.getConsumerGroups(),
          producers = mainLoop.getProducerGroups();
  int64_t producerThreads = mainLoop.getProducerThreads();
  int64_t consumerThreads =
      (kernel.getThreads() - producers * producerThreads) / consumerGroups;
  int64_t arrivals = llvm::count_if(parts.copies,
                                    [](CopyOp copy) {
                                      return copy.getMethod() == Method::Bulk;
                                    }) +
                     producerThreads * (parts.usesMethod(Method::Async) +
                                        parts.usesMethod(Method::Registers));
  full = AllocBarriersOp::create(builder, stages, arrivals, nullptr);
  empty = AllocBarriersOp::create(
      builder, stages,
      consumerThreads / targetInfo.waveSize * kernel.getCluster(), nullptr);
  if (isClustered)
    ClusterBarrierOp::create(builder);
  else
    BarrierOp::create(builder);
  // Every store of this kernel depends on the late copy, which then waits for
  // the previous launch.
  if (targetInfo.hasDependentLaunch &&
      llvm::none_of(parts.copies, [](CopyOp copy) { return copy.getLate(); }))
    WaitPreviousLaunchOp::create(builder);
  workgroup = builder.getId(Unit::Workgroup);

  auto roles = WarpSpecializeOp::create(
      builder, builder.getDenseI64ArrayAttr({consumerGroups, producers}),
      builder.getDenseI64ArrayAttr({consumerThreads, producerThreads}),
      mainLoop.getRegistersAttr());
  auto enter = [&](Region &region, int64_t groups) -> Int {
    builder.createBlock(&region);
    return groups == 1 ? 0 : builder.getId(Unit::Group);
  };
  emitConsumers(enter(roles.getConsumers(), consumerGroups));
  Int group = enter(roles.getProducers(), producers);
  // One wave issues the bulk copies.
  bool usesThreadCopies =
      parts.usesMethod(Method::Async) || parts.usesMethod(Method::Registers);
  builder.buildIf(usesThreadCopies ? 1 : equals(builder.getId(Unit::Wave), 0),
                  [&] { emitProducers(group); });
}

void tile::emitWarpSpecializedLoop(KernelBuilder &builder,
                                   ForEachTileOp tileLoop, MainLoopOp mainLoop,
                                   const TargetInfo &targetInfo) {
  WarpSpecializedLoop(builder, tileLoop, mainLoop, targetInfo).emit();
}
