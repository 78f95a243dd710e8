// Copies tiles between global and shared memory with a copy engine (TMA). Such
// an iterator becomes its tensor map, its buffer's address and its indices.

#include "Lowering.h"

using namespace conv;
using namespace conv::tile;
using namespace mlir;

/// Loads if `barrier` is given, and stores otherwise.
static void emitCopies(Emitter &emitter, IteratorType type, ValueRange iterator,
                       ValueRange indices, Value stage,
                       std::optional<Int> barrier, bool multicast) {
  KernelBuilder &builder = emitter.builder;
  TileAccess tileAccess = type.getAccess().getValue();
  SharedLayout layout = type.getBuffer().getLayout();
  BulkCopy plan = *planBulkCopy(tileAccess, layout, /*isStore=*/false);
  IntList origins, corner, stepped = builder.wrap(indices);
  stepped.resize(llvm::sum_of(tileAccess.stepped));
  for (auto [a, b, step] :
       llvm::zip(spreadIndices(tileAccess, builder.wrap(iterator.drop_front(2)),
                               false),
                 spreadIndices(tileAccess, stepped, true), tileAccess.steps))
    origins.push_back((a + b) * step);
  for (const Axis &axis : plan.axes)
    corner.push_back(dot(axis.coefficients, origins) + axis.offset);
  Int start =
      builder.wrap(stage) * layout.getBytes() + builder.wrap(iterator[1]);
  for (const BulkCopy::Piece &piece : plan.pieces) {
    IntList coordinates = corner;
    for (auto [coordinate, shift] : llvm::zip(coordinates, piece.coordinates))
      coordinate += shift;
    emitter.bulkCopy->copyBulk(iterator[0], coordinates,
                               start + piece.sharedOffset, barrier, multicast);
  }
}

static void lowerBulkCopy(Emitter &emitter, BulkCopyOp op, ValueRange iterator,
                          Value barriers) {
  KernelBuilder &builder = emitter.builder;
  IteratorType type = op.getIterator().getType();
  int64_t bytes = llvm::product_of(type.getAccess().getShape().asArrayRef()) *
                  type.getBuffer().getLayout().elementBytes;
  Int barrier = builder.wrap(barriers) + builder.wrap(op.getBarrier()) * 8;
  Int live = builder.wrap(op.getLive());
  Int issues = op.getMulticast() ? builder.wrap(op.getMulticast()) : 1;
  emitter.bulkCopy->emitInOneThread([&] {
    emitter.bulkCopy->arriveExpectBytes(barrier, live.select(bytes, 0));
    builder.buildIf(live && issues, [&] {
      emitCopies(emitter, type, iterator, op.getIndices(), op.getStage(),
                 barrier, bool(op.getMulticast()));
    });
  });
}

void tile::addBulkCopyPatterns(
    KernelPatterns &patterns,
    std::function<Value(Value, IteratorType)> getTensorMap) {
  Emitter &emitter = patterns.emitter;
  patterns.addLowering<MakeIteratorOp>(
      [=](MakeIteratorOp op, auto operands) {
        Values values = {getTensorMap(operands.getMemory()[0], op.getType()),
                         operands.getBuffer()[0]};
        llvm::append_range(values, op.getIndices());
        return values;
      },
      [](MakeIteratorOp op) { return !op.getType().getLayout(); });
  patterns.addLowering<BulkCopyOp>([&](BulkCopyOp op, auto operands) {
    lowerBulkCopy(emitter, op, operands.getIterator(),
                  operands.getBarriers()[0]);
  });
  patterns.addLowering<StoreGlobalOp>(
      [&](StoreGlobalOp op, auto operands) {
        emitter.bulkCopy->emitInOneThread([&] {
          emitCopies(emitter, op.getIterator().getType(),
                     operands.getIterator(), {}, op.getStage(), std::nullopt,
                     /*multicast=*/false);
          emitter.bulkCopy->commitBulkStores();
        });
      },
      [](StoreGlobalOp op) { return !op.getIterator().getType().getLayout(); });
}
