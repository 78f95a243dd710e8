// Lowers the ops that only move elements to copies and joins.

#ifndef CONV_LIB_CONVERSION_CONVTOIGEMM_VIEWS_H
#define CONV_LIB_CONVERSION_CONVTOIGEMM_VIEWS_H

#include "conv/Dialect/Conv/IR/ConvOps.h"

namespace conv {

/// Each returns the tensor that replaces the result of `op`.
mlir::Value formView(mlir::ImplicitLocOpBuilder &builder, PadOp op);
mlir::Value formView(mlir::ImplicitLocOpBuilder &builder, SliceOp op);
mlir::Value formView(mlir::ImplicitLocOpBuilder &builder, ConcatOp op);
mlir::Value formView(mlir::ImplicitLocOpBuilder &builder, UpsampleOp op);

} // namespace conv

#endif // CONV_LIB_CONVERSION_CONVTOIGEMM_VIEWS_H
