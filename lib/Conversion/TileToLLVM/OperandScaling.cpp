// Lowers `tile.scale_operands`, which keeps subnormal f16 operands away from a
// matrix instruction that flushes them.

#include "Lowering.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace conv;
using namespace conv::tile;
using namespace mlir;

/// The ratio of f16's least normal number to its least subnormal one.
static constexpr double scaleFactor = 0x1p10;

Value tile::scaleElements(Emitter &emitter, Value data, Value factor,
                          Value &probe) {
  KernelBuilder &builder = emitter.builder;
  Type pairType = probe.getType();
  factor = emitter.bitcast(emitter.pack({factor, factor}), pairType);
  // A lone element is scaled as a pair.
  Type type = data.getType();
  if (type.isInteger(16))
    data = arith::ExtUIOp::create(builder, builder.getI32Type(), data);
  Values words = emitter.unpack(data, builder.getI32Type());
  for (Value &word : words) {
    Value pair =
        LLVM::FMulOp::create(builder, emitter.bitcast(word, pairType), factor);
    probe =
        LLVM::FMAOp::create(builder, pair, builder.getZero(pairType), probe);
    word = emitter.bitcast(pair, builder.getI32Type());
  }
  data = emitter.pack(words);
  return type.isInteger(16) ? arith::TruncIOp::create(builder, type, data)
                            : data;
}

/// A mask of the operands that overflowed in any thread.
static Int reduceOverflows(Emitter &emitter, ValueRange probes) {
  KernelBuilder &builder = emitter.builder;
  const ThreadGroup &group = emitter.group;
  constexpr int64_t magnitudeBits = 0x7fff7fff;
  Int overflows;
  for (auto [index, probe] : llvm::enumerate(probes)) {
    Int bits = builder.wrap(emitter.bitcast(probe, builder.getI32Type()));
    overflows =
        overflows |
        emitter.voteAny(!equals(bits & magnitudeBits, 0)).select(1 << index, 0);
  }
  int64_t waveCount = group.threads / emitter.targetInfo.waveSize;
  if (waveCount == 1)
    return overflows;
  emitter.emitBarrier();
  emitter.storeShared(group.wave * 4, builder.get(overflows), 1);
  emitter.emitBarrier();
  // Each thread reads the mask of one wave.
  Int waveMask = builder.wrap(
      emitter.loadShared(group.thread % waveCount * 4, builder.getI32Type()));
  overflows = 0;
  for (size_t index = 0; index < probes.size(); ++index)
    overflows = overflows | emitter.voteAny(!equals(waveMask & (1 << index), 0))
                                .select(1 << index, 0);
  return overflows;
}

/// Returns the arguments of the op's body. `unscaled` is a mask of operands.
static Values emitFactors(KernelBuilder &builder, Int unscaled,
                          Value &inverse) {
  auto createConstant = [&](Type type, double number) -> Value {
    return arith::ConstantOp::create(builder,
                                     builder.getFloatAttr(type, number));
  };
  Type f16 = builder.getF16Type(), f32 = builder.getF32Type();
  inverse = createConstant(f32, 1);
  Values arguments;
  for (int64_t bit : {1, 2}) {
    Value isScaled = builder.getFlag(equals(unscaled & bit, 0));
    auto selectFactor = [&](Type type, double factor) -> Value {
      Value one = createConstant(type, 1);
      return arith::SelectOp::create(builder, isScaled,
                                     createConstant(type, factor), one);
    };
    arguments.push_back(selectFactor(f16, scaleFactor));
    inverse = arith::MulFOp::create(builder, inverse,
                                    selectFactor(f32, 1 / scaleFactor));
  }
  arguments.append(2, builder.getZero(VectorType::get(2, f16)));
  return arguments;
}

static Values lowerScaleOperands(KernelPatterns &patterns, ScaleOperandsOp op) {
  Emitter &emitter = patterns.emitter;
  KernelBuilder &builder = emitter.builder;
  ThreadGroup &group = emitter.group;
  Block *entry = op->getBlock();
  Block *done = patterns.rewriter->splitBlock(entry, op->getIterator());
  Block *attempt =
      builder.createBlock(done, builder.getI32Type(), builder.getLoc());
  Int unscaled = builder.wrap(attempt->getArgument(0));
  Value inverse;
  Values arguments = emitFactors(builder, unscaled, inverse);
  // Hoisted out of the repetition, the first loads' addresses would hold
  // registers throughout the main loop.
  group.thread = emitter.makeOpaque(group.thread) &
                 (llvm::PowerOf2Ceil(group.threads) - 1);
  patterns.groups[attempt] = group;
  patterns.groups[done] = group;
  patterns.rewriter->mergeBlocks(op.getBody(), attempt, arguments);
  Values yielded = attempt->back().getOperands();
  patterns.rewriter->eraseOp(&attempt->back());

  Int next =
      unscaled | reduceOverflows(emitter, ArrayRef(yielded).drop_front());
  Value isDone = builder.getFlag(equals(next, unscaled));
  Block *retry = builder.createBlock(done);
  emitter.emitBarrier();
  LLVM::BrOp::create(builder, builder.get(next), attempt);
  builder.setInsertionPointToEnd(attempt);
  LLVM::CondBrOp::create(builder, isDone, done, retry);
  builder.setInsertionPointToEnd(entry);
  LLVM::BrOp::create(builder, builder.get(0), attempt);
  return {yielded[0], inverse};
}

void tile::addOperandScalingPatterns(KernelPatterns &patterns) {
  patterns.addLowering<ScaleOperandsOp>([&](ScaleOperandsOp op, auto) {
    return lowerScaleOperands(patterns, op);
  });
}
