// Expands tile loops and main loops into explicit loops and synchronisation.

#include "MainLoops.h"

#include "conv/Dialect/Tile/Transforms/Passes.h"

namespace conv {
#define GEN_PASS_DEF_PIPELINEPASS
#include "conv/Dialect/Tile/Transforms/Passes.h.inc"
} // namespace conv

using namespace conv;
using namespace conv::tile;
using namespace mlir;

MainLoopParts::MainLoopParts(KernelBuilder &builder, MainLoopOp mainLoop,
                             IRMapping &mapping)
    : copies(mainLoop.getProduce().getOps<CopyOp>()),
      mmaOps(mainLoop.getConsume().getOps<MmaOp>()), builder(builder),
      mainLoop(mainLoop), mapping(mapping) {}

Values MainLoopParts::lookupAll(ValueRange values) const {
  return Values(llvm::map_range(values, [&](Value v) { return lookup(v); }));
}

Int MainLoopParts::lookupInt(Value value) const {
  return builder.wrap(lookup(value));
}

StepCounter MainLoopParts::getCounter(Int step) {
  return {builder.wrap(lookupAll(mainLoop.getLower())),
          builder.wrap(lookupAll(mainLoop.getCounts())),
          lookupInt(mainLoop.getFirst()) + step};
}

bool MainLoopParts::usesMethod(Method method) const {
  return llvm::any_of(copies,
                      [&](CopyOp copy) { return copy.getMethod() == method; });
}

void MainLoopParts::bindArguments(Int stage, Int step, ArrayRef<Int> indices) {
  Values values = builder.get({stage, step});
  mapping.map(mainLoop.getConsume().getArguments(), values);
  values.append(builder.get(indices));
  mapping.map(mainLoop.getProduce().getArguments(), values);
}

void MainLoopParts::emitCopy(CopyOp copy, Int live) {
  if (!copy.getPrologue().empty())
    return emitSharedStore(copy,
                           emitPrologue(copy, emitFetch(copy, live), live));
  CopyOp::create(builder, lookup(copy.getIterator()),
                 lookupAll(copy.getIndices()), lookup(copy.getStage()),
                 builder.getFlag(live), ValueRange());
}

Values MainLoopParts::emitFetch(CopyOp copy, Int live) {
  Value flag = builder.getFlag(live);
  Values fragments;
  for (Value iterator : lookupAll(copy.getIterators()))
    fragments.push_back(FetchOp::create(
        builder, cast<IteratorType>(iterator.getType()).getFragmentType(),
        iterator, lookupAll(copy.getIndices()), flag));
  return fragments;
}

Value MainLoopParts::emitPrologue(CopyOp copy, ValueRange fragments, Int live,
                                  int64_t part, int64_t partCount) {
  if (copy.getPrologue().empty())
    return fragments[0];
  auto op = PrologueOp::create(builder, fragments[0].getType(), fragments,
                               lookupAll(copy.getIterators()),
                               lookupAll(copy.getIndices()),
                               builder.getFlag(live), part, partCount);
  IRMapping scalars;
  copy.getPrologue().cloneInto(&op.getRegion(), scalars);
  return op;
}

void MainLoopParts::emitSharedStore(CopyOp copy, Value fragment) {
  StoreSharedOp::create(builder, fragment, lookup(copy.getIterator()),
                        lookup(copy.getStage()));
}

Values MainLoopParts::emitReads(MmaOp mma) {
  Values reads;
  for (Value read : {mma.getA(), mma.getB()})
    reads.push_back(
        builder.clone(*read.getDefiningOp(), mapping)->getResult(0));
  return reads;
}

void tile::cloneOps(KernelBuilder &builder,
                    llvm::iterator_range<Block::iterator> ops,
                    IRMapping &mapping, bool needsIterators) {
  for (Operation &op : ops)
    if (needsIterators || !isa<MakeIteratorOp>(op))
      builder.clone(op, mapping);
}

void tile::bindTile(KernelBuilder &builder, ForEachTileOp tileLoop, Int number,
                    IRMapping &mapping) {
  mapping.map(tileLoop.getBody()->getArguments(),
              builder.get(delinearize(number, tileLoop.getCounts())));
}

/// Workgroups are assigned to chiplets round-robin. This gives each chiplet a
/// range of adjacent tiles, which reuse operands in its L2.
static Int gatherByChiplet(Int workgroup, int64_t tiles, int64_t chiplets) {
  Int chiplet = workgroup % chiplets;
  return chiplet * (tiles / chiplets) + minimum(chiplet, tiles % chiplets) +
         workgroup / chiplets;
}

/// Emits `mainLoop` and the ops before it, with its operands scaled.
static ScaleOperandsOp emitScaledLoop(KernelBuilder &builder,
                                      MainLoopOp mainLoop, IRMapping &mapping) {
  // Addresses are computed inside, so that they hold no registers across runs.
  Block::iterator end(mainLoop),
      begin = mainLoop->getBlock()->begin(),
      middle = std::find_if(begin, end, llvm::IsaPred<MakeIteratorOp>);
  cloneOps(builder, {begin, middle}, mapping);
  Type f16 = builder.getF16Type(), probe = VectorType::get(2, f16);
  auto op = ScaleOperandsOp::create(builder, mainLoop.getType(),
                                    builder.getF32Type());
  Block *body =
      builder.createBlock(&op.getRegion(), {}, {f16, f16, probe, probe},
                          SmallVector(4, builder.getLoc()));
  cloneOps(builder, {middle, end}, mapping);
  Values results =
      emitMultistageLoop(builder, mainLoop, mapping, body->getArguments());
  tile::YieldOp::create(builder, results);
  builder.setInsertionPointAfter(op);
  // Ending the last scheduling region outside issues the test for overflow
  // before the last MMAs.
  if (Operation *last = results[0].getDefiningOp()->getNextNode();
      isa<InterleaveOp>(last))
    last->moveAfter(op);
  // The epilogue may use these values too.
  cloneOps(builder, {middle, end}, mapping, /*needsIterators=*/false);
  return op;
}

/// Emits the body of the tile loop around `mainLoop`.
static void emitMultistageTile(KernelBuilder &builder, MainLoopOp mainLoop,
                               IRMapping &mapping,
                               const TargetInfo &targetInfo) {
  Block &body = *mainLoop->getBlock();
  const MatrixInstruction *instruction =
      mainLoop.getType().getMma().findInstruction(targetInfo);
  Value result, scale;
  if (instruction && instruction->flushesSubnormals) {
    ScaleOperandsOp op = emitScaledLoop(builder, mainLoop, mapping);
    result = op.getResult();
    scale = op.getScale();
  } else {
    cloneOps(builder, {body.begin(), Block::iterator(mainLoop)}, mapping);
    result = emitMultistageLoop(builder, mainLoop, mapping)[0];
  }
  if (targetInfo.hasSplitRegisterFile)
    result = PinAccumulatorOp::create(builder, result);
  mapping.map(mainLoop.getResult(), result);
  cloneOps(builder, {++Block::iterator(mainLoop), body.end()}, mapping);
  for (Operation *user : llvm::to_vector(result.getUsers()))
    if (auto epilogue = dyn_cast<EpilogueOp>(user); epilogue && scale)
      epilogue.getScaleMutable().assign(scale);
}

/// Assigns each tile to one workgroup, or to one thread.
static void emitTileLoop(KernelBuilder &builder, ForEachTileOp tileLoop,
                         MainLoopOp mainLoop, const TargetInfo &targetInfo) {
  auto kernel = tileLoop->getParentOfType<KernelOp>();

  int64_t tiles = llvm::product_of(tileLoop.getCounts());
  int64_t workgroups = kernel.getWorkgroups(), threads = kernel.getThreads();
  Int number = gatherByChiplet(builder.getId(Unit::Workgroup), workgroups,
                               targetInfo.getChipletCount());
  Int exists = 1;
  if (tileLoop.getPerThread()) {
    number = number * threads + builder.getId(Unit::Thread);
    exists = tiles % threads ? number < tiles : 1;
  }
  if (targetInfo.hasDependentLaunch)
    WaitPreviousLaunchOp::create(builder);
  builder.buildIf(exists, [&] {
    IRMapping mapping;
    bindTile(builder, tileLoop, number, mapping);
    if (mainLoop)
      emitMultistageTile(builder, mainLoop, mapping, targetInfo);
    else
      cloneOps(builder, *tileLoop.getBody(), mapping);
  });
}

namespace {
struct Pipeline : conv::impl::PipelinePassBase<Pipeline> {
  void runOnOperation() override {
    SmallVector<ForEachTileOp> loops;
    getOperation().walk(
        [&](ForEachTileOp tileLoop) { loops.push_back(tileLoop); });
    for (ForEachTileOp tileLoop : loops) {
      FailureOr<TargetInfo> targetInfo = igemm::getTargetInfo(tileLoop);
      if (failed(targetInfo))
        return signalPassFailure();
      KernelBuilder builder(tileLoop.getLoc(), tileLoop);
      auto mainLoops = tileLoop.getOps<MainLoopOp>();
      MainLoopOp mainLoop = mainLoops.empty() ? nullptr : *mainLoops.begin();
      if (mainLoop && mainLoop.getProducerGroups())
        emitWarpSpecializedLoop(builder, tileLoop, mainLoop, *targetInfo);
      else
        emitTileLoop(builder, tileLoop, mainLoop, *targetInfo);
      tileLoop.erase();
    }
  }
};
} // namespace
