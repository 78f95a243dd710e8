// The two pipelines that implement a `tile.main_loop`.

#ifndef CONV_LIB_DIALECT_TILE_TRANSFORMS_MAINLOOPS_H
#define CONV_LIB_DIALECT_TILE_TRANSFORMS_MAINLOOPS_H

#include "conv/Dialect/Tile/IR/TileOps.h"
#include "conv/Dialect/Tile/Utils/KernelBuilder.h"

#include "mlir/IR/IRMapping.h"

namespace conv::tile {

/// Clones the ops of a main loop's regions to their positions in a pipeline.
class MainLoopParts {
public:
  /// `mapping` maps the values that are defined outside `mainLoop`.
  MainLoopParts(KernelBuilder &builder, MainLoopOp mainLoop,
                mlir::IRMapping &mapping);

  mlir::Value lookup(mlir::Value value) const {
    return mapping.lookupOrDefault(value);
  }
  Values lookupAll(mlir::ValueRange values) const;
  Int lookupInt(mlir::Value value) const;
  StepCounter getCounter(Int step = 0);
  bool usesMethod(Method method) const;

  /// Binds the regions' arguments for the ops that are emitted next.
  void bindArguments(Int stage, Int step, llvm::ArrayRef<Int> indices = {});
  void emitCopy(CopyOp copy, Int live);
  /// Returns the fragments of the input and of its prologue's operands.
  Values emitFetch(CopyOp copy, Int live);
  /// Returns the input's fragment after a part of its prologue, if it has one.
  mlir::Value emitPrologue(CopyOp copy, mlir::ValueRange fragments, Int live,
                           int64_t part = 0, int64_t partCount = 1);
  void emitSharedStore(CopyOp copy, mlir::Value fragment);
  Values emitReads(MmaOp mma);

  llvm::SmallVector<CopyOp> copies;
  llvm::SmallVector<MmaOp> mmaOps;

private:
  KernelBuilder &builder;
  MainLoopOp mainLoop;
  mlir::IRMapping &mapping;
};

/// Maps the arguments of `tileLoop` to the indices of tile `number`.
void bindTile(KernelBuilder &builder, ForEachTileOp tileLoop, Int number,
              mlir::IRMapping &mapping);

/// Clones `ops`, but their tile iterators only if `needsIterators`.
void cloneOps(KernelBuilder &builder,
              llvm::iterator_range<mlir::Block::iterator> ops,
              mlir::IRMapping &mapping, bool needsIterators = true);

/// Returns the accumulator. `scaling` is empty, or the arguments of a
/// `tile.scale_operands`; then the final probes follow the accumulator.
Values emitMultistageLoop(KernelBuilder &builder, MainLoopOp mainLoop,
                          mlir::IRMapping &mapping,
                          mlir::ValueRange scaling = {});
/// Emits all of `tileLoop`, which contains `mainLoop`.
void emitWarpSpecializedLoop(KernelBuilder &builder, ForEachTileOp tileLoop,
                             MainLoopOp mainLoop, const TargetInfo &targetInfo);

} // namespace conv::tile

#endif // CONV_LIB_DIALECT_TILE_TRANSFORMS_MAINLOOPS_H
