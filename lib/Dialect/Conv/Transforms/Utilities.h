// Queries and rewrites that several graph passes share.

#ifndef CONV_LIB_DIALECT_CONV_TRANSFORMS_UTILITIES_H
#define CONV_LIB_DIALECT_CONV_TRANSFORMS_UTILITIES_H

#include "conv/Dialect/Conv/IR/ConvOps.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace conv {

/// Whether `op` is one of the dialect's ops on tensors.
bool isGraphOp(mlir::Operation *op);
/// Whether `op` is a convolution, a pool or a gradient of either.
bool isWindowOp(mlir::Operation *op);
/// Whether `op` only moves elements.
bool isViewOp(mlir::Operation *op);

/// Whether `operand` of a map has the shape of its result.
bool isFullSize(mlir::OpOperand &operand);
/// Whether a pass over `shape` costs little next to one over `fullShape`.
bool isMuchSmaller(llvm::ArrayRef<int64_t> shape,
                   llvm::ArrayRef<int64_t> fullShape);
/// The operand of `map` that is `scalar` in its body, if there is one.
mlir::Value getScalarSource(MapOp map, mlir::Value scalar);

/// Drops the operands of `map` that repeat or that its body does not use.
void dropRedundantOperands(MapOp map);
void setShape(mlir::Value tensor, llvm::ArrayRef<int64_t> shape);
/// Records in the location of `op` that it does the work of `absorbed` too.
void fuseLocation(mlir::Operation *op, mlir::Operation *absorbed);
/// A map that converts and broadcasts `input` to `type`.
mlir::Value createCopy(mlir::ImplicitLocOpBuilder &builder, mlir::Value input,
                       mlir::Type type);
/// The op of `problem`, with the location and the discardable attributes of
/// `original`.
mlir::Value recreateWindowOp(mlir::OpBuilder &builder,
                             mlir::Operation *original, const Problem &problem,
                             mlir::ValueRange operands);

/// Applies the ops' folders, and erases repeated and unused ops and operands.
void simplifyGraph(mlir::func::FuncOp function);

} // namespace conv

#endif // CONV_LIB_DIALECT_CONV_TRANSFORMS_UTILITIES_H
