// The lowering of a tile iterator whose threads copy the tile themselves.

#ifndef CONV_LIB_CONVERSION_TILETOLLVM_THREADTILEITERATOR_H
#define CONV_LIB_CONVERSION_TILETOLLVM_THREADTILEITERATOR_H

#include "Lowering.h"

#include <map>

namespace conv::tile {

/// An address is the tile's uniform base, plus the thread's offset, plus a
/// constant. Only the base and one uniform word for the masks change per step.
class ThreadTileIterator {
public:
  /// `state` is what `create` returned, or empty before that.
  ThreadTileIterator(Emitter &emitter, IteratorType type,
                     mlir::ValueRange state = {});

  /// Computes the addresses and masks, and returns the iterator's state.
  Values create(MakeIteratorOp op, mlir::Value pointer, Int bufferAddress);
  Values fetch(mlir::ValueRange indices, Int live);
  void prefetch(mlir::ValueRange indices, Int live);
  /// Applies `transform` to each vector before it is stored.
  void
  storeToShared(mlir::ValueRange data, mlir::Value stage,
                llvm::function_ref<mlir::Value(mlir::Value)> transform = {});
  void copy(CopyOp op);
  void storeToGlobal(mlir::Value stage);

  /// One vector of a fetched tile.
  struct Vector {
    size_t pass;
    /// Its elements' positions along the edges, past those of the thread.
    llvm::SmallVector<Ints, 0> points;
  };
  std::vector<Vector> getVectors();
  /// Selects the step for `isValid`.
  void enterMasks(const IntList &given, Int live);
  /// Whether the vector at `point` is in the tile and in the tensor.
  Int isValid(size_t pass, const Ints &point);
  const ThreadCopy &getPlan() const { return plan; }

private:
  /// The thread-dependent values of one pass.
  struct Pass {
    IntList positions, checks;
    Int offset, row, column, exists;
  };
  using Key = std::pair<size_t, Ints>;

  /// The start of the tile's run `number`; runs lie along the first edge.
  Pass locateRun(Int number);
  void storeRuns(Int start);
  void storeRealigned(Int start);
  Pass locatePass(Int number);
  void forEachStateInt(llvm::function_ref<void(Int &)> visit);
  Int getStageAddress(mlir::Value stage) {
    return builder.wrap(stage) * layout.getBytes() + buffer;
  }
  void findSteppedChecks();
  /// Calls `body` with the pass and the corner of each of the thread's blocks.
  void forEachBlock(llvm::function_ref<void(size_t, const Ints &)> body);
  /// The corners of a block's vectors, and the points of one vector in the
  /// order that `step` gives them.
  llvm::SmallVector<Ints, 0> getCorners(const Ints &block,
                                        const Ints &vector) const;
  llvm::SmallVector<Ints, 0> getPoints(const Ints &corner, const Ints &vector,
                                       int64_t ThreadCopy::Edge::*step) const;
  int64_t project(const Ints &point, int64_t ThreadCopy::Edge::*step) const;
  Key getCheckKey(size_t pass, const Ints &point) const;
  Int isOnEdge(size_t pass, const Ints &point);
  Int isInTile(size_t pass, const Ints &point) {
    return passes[pass].exists && isOnEdge(pass, point);
  }
  void prepareMask(const Key &key);
  void enterStep(const IntList &given, Int live);
  GlobalAddress getGlobal(size_t pass, const Ints &point);
  Int getShared(size_t pass, const Ints &point);
  /// Converts one block's vectors between the global and the shared vector
  /// shape.
  Values regroup(llvm::ArrayRef<mlir::Value> vectors, bool toShared);
  /// `position * stride`, in 64 bits if `isWide`.
  Int getOffset(Int position, int64_t stride) const {
    return (isWide ? position.widen() : position) * stride;
  }
  mlir::Value load(const GlobalAddress &address, mlir::Type type);
  void store(const GlobalAddress &address, mlir::Value data);
  mlir::Type getDataType(const Ints &vector) {
    return emitter.getDataType(llvm::product_of(vector) * layout.elementBytes);
  }

  Emitter &emitter;
  KernelBuilder &builder;
  const ThreadGroup &group;
  Method method;
  TileAccess tileAccess;
  SharedLayout layout;
  ThreadCopy plan;
  /// Offsets take 64 bits, so accesses use plain pointers, not a buffer
  /// resource.
  bool isWide;
  llvm::SmallVector<Pass> passes;
  /// The element offset of the tile at step 0; `base` is its address.
  Int origin;
  /// The thread, and the uniform part of each check.
  Int thread;
  IntList checkStarts;
  mlir::Value memory, base;
  Int buffer;

  /// The bounds checks that depend on the step, and the dimensions that they
  /// use.
  llvm::SmallVector<size_t> steppedChecks;
  Ints steppedDims;
  /// Those checks are folded into one bit per step.
  bool usesBits = false;
  /// The step-invariant predicate, and a bit for each out-of-bounds step.
  llvm::MapVector<Key, std::pair<Int, Int>, std::map<Key, unsigned>> masks;

  // Valid for the step that was entered last.
  mlir::Value stepResource;
  Int stepLive, stepBit;
  IntList stepChecks;
  std::map<Key, Int> stepMasks;
};

} // namespace conv::tile

#endif // CONV_LIB_CONVERSION_TILETOLLVM_THREADTILEITERATOR_H
