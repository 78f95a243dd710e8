// What the import passes share.

#ifndef CONV_LIB_CONVERSION_TOCONV_IMPORTER_H
#define CONV_LIB_CONVERSION_TOCONV_IMPORTER_H

#include "conv/Dialect/Conv/IR/ConvOps.h"
#include "conv/Support/Error.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace conv {

using Imported = llvm::Expected<mlir::Value>;

/// Gives the value that replaces an op's one result, or says why there is none.
using OpImporter = llvm::function_ref<Imported(mlir::ImplicitLocOpBuilder &,
                                               mlir::Operation *)>;

/// Replaces the ops that `isSelected` picks. It goes from the last to the
/// first, so an op still sees its original producers, and those that it absorbs
/// are never imported. What `import` leaves unused is erased.
mlir::LogicalResult
importOps(mlir::func::FuncOp function, bool keepUnsupported,
          llvm::function_ref<bool(mlir::Operation *)> isSelected,
          OpImporter import);

/// The number in a constant scalar, or in every element of a constant tensor.
mlir::TypedAttr getSplat(mlir::Value value);
/// A float's value, or an integer's as signed.
double getNumber(mlir::TypedAttr number);

mlir::RankedTensorType getTensorType(mlir::Value tensor);

mlir::Value createReshape(mlir::ImplicitLocOpBuilder &builder,
                          mlir::Value tensor, llvm::ArrayRef<int64_t> shape);
mlir::Value createShuffle(mlir::ImplicitLocOpBuilder &builder,
                          mlir::Value tensor,
                          llvm::ArrayRef<int64_t> permutation);
/// A tensor of one number.
mlir::Value createSplat(mlir::ImplicitLocOpBuilder &builder, mlir::Type type,
                        double number);
/// Only a constant of one number can be imported.
Imported importConstant(mlir::ImplicitLocOpBuilder &builder,
                        mlir::Value tensor);

/// A map has no tensors of i1, so they are imported as i8 behind this cast. The
/// casts cancel once both sides are imported.
mlir::Value castTensor(mlir::ImplicitLocOpBuilder &builder, mlir::Value tensor,
                       unsigned width);

void registerTosaDialect(mlir::DialectRegistry &registry);

} // namespace conv

#endif // CONV_LIB_CONVERSION_TOCONV_IMPORTER_H
