// Changes the operands and results of a contraction, for the fusion passes.

#ifndef CONV_LIB_DIALECT_IGEMM_TRANSFORMS_CONTRACTIONEDITOR_H
#define CONV_LIB_DIALECT_IGEMM_TRANSFORMS_CONTRACTIONEDITOR_H

#include "conv/Analysis/Contraction/DimensionMap.h"
#include "conv/Dialect/IGemm/IR/IGemmOps.h"

namespace conv::igemm {

/// Edits the regions of an op in place, and then moves them to a new op. The
/// old one is invalid in between.
class ContractionEditor {
public:
  /// `contraction` is `op`'s, or has its dimensions merged or split.
  ContractionEditor(ContractionOp op, Contraction contraction);

  /// Each returns the region's argument for the element of `tensor`.
  mlir::Value addEpilogueOperand(mlir::Value tensor, const Access &access);
  mlir::Value addPrologueOperand(unsigned input, mlir::Value tensor,
                                 const Access &access);
  /// Makes `input` read `tensor`, and gives it a prologue that yields that.
  void resetInput(unsigned input, mlir::Value tensor, const Access &access);
  /// Returns the prologue of `input`, which at first yields the input.
  mlir::Region &getOrCreatePrologue(unsigned input);
  /// `addEpilogueOperand`, or the value of one of the op's own results. If that
  /// `isStored` it is rounded, so that all its readers see the same.
  mlir::Value readInEpilogue(mlir::Value tensor, const Access &access,
                             bool isStored);
  /// Adds a result that `scalar` of the epilogue gives, and that takes the uses
  /// of `replaced`, if any.
  void addResult(mlir::Value scalar, ExtraResult result, mlir::Type type,
                 mlir::Value replaced = nullptr);
  /// Records that `other` was fused into this op.
  void addLocation(mlir::Operation *other);

  /// Creates the new op before `position`, without the results and operands
  /// that are no longer used, and erases the old one.
  ContractionOp commit(mlir::Operation *position);

  Contraction contraction;
  /// Inserts at the end of the epilogue.
  mlir::OpBuilder builder;

private:
  struct Result {
    mlir::Value scalar;
    ExtraResult result;
    mlir::Type type;
    mlir::Value replaced;
  };

  void dropUnusedResults();
  void dropUnusedOperands();

  ContractionOp op;
  mlir::Location location;
  llvm::SmallVector<mlir::Value> operands;
  std::array<llvm::SmallVector<mlir::Value>, 2> prologueOperands;
  llvm::SmallVector<Result, 0> results;
};

/// Restates the `reads` of `tensors` for the epilogue of `op`, whose nest is
/// `contraction`. Fails if `readInEpilogue` does not support one.
std::optional<llvm::SmallVector<Access, 0>>
restateForEpilogue(ContractionOp op, const Contraction &contraction,
                   const DimensionMap &map, mlir::ValueRange tensors,
                   llvm::ArrayRef<Access> reads, bool isStored);

/// The contractions under `root` with that combiner and no config, in order.
llvm::SmallVector<ContractionOp> collectContractions(mlir::Operation *root,
                                                     Combiner combiner);

/// The indices of those `tensors` that a contraction produces, the latest
/// first.
Ints sortByProducer(mlir::ValueRange tensors);

/// `tryMoveDefinitionsBefore`, for the `tensors` that are not `producer`'s.
bool tryMoveOperandsBefore(mlir::ValueRange tensors, ContractionOp producer);

/// Moves the ops that `values` depend on to before `anchor`. Fails, and moves
/// nothing, if one depends on `anchor`.
bool tryMoveDefinitionsBefore(mlir::ValueRange values, mlir::Operation *anchor);

/// The result of a contraction that `tensor` is, or is a reshaped view of.
mlir::OpResult findProducedStorage(mlir::Value tensor);

/// The uses of `tensor` and of its reshaped views, other than by reshapes.
llvm::SmallVector<mlir::OpOperand *> collectReads(mlir::Value tensor);

/// Erases `op`, whose results only unused reshapes may use.
void eraseWithViews(mlir::Operation *op);

} // namespace conv::igemm

#endif // CONV_LIB_DIALECT_IGEMM_TRANSFORMS_CONTRACTIONEDITOR_H
