// The `conv` dialect: convolutions, pools and their neighbours on tensors.

#ifndef CONV_DIALECT_CONV_IR_CONVOPS_H
#define CONV_DIALECT_CONV_IR_CONVOPS_H

#include "conv/Support/Problem.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace conv {

/// Marks a function's argument as one that rarely changes.
constexpr llvm::StringLiteral constantAttrName = "conv.constant";

using MapBodyBuilder = llvm::function_ref<mlir::Value(
    mlir::OpBuilder &, mlir::Location, mlir::ValueRange)>;

mlir::Type getType(mlir::MLIRContext *context, ElementType type);
mlir::RankedTensorType getType(mlir::MLIRContext *context,
                               const TensorSpec &spec);
/// Empty if the dialect has no such element type.
std::optional<ElementType> getElementType(mlir::Type type);
/// Says why `type` is not one of the dialect's tensors.
llvm::Error validateTensorType(mlir::Type type);
/// `type` must be one of the dialect's tensors.
TensorSpec getTensorSpec(mlir::Type type);
/// `tensor` must be ranked.
llvm::ArrayRef<int64_t> getShape(mlir::Value tensor);
/// The tensor that `tensor` is a reshape of, or itself.
mlir::Value skipReshapes(mlir::Value tensor);
/// What a `conv.map`'s body sees of a tensor or element type: f32 or i32.
mlir::Type getScalarType(mlir::Type type);
/// Says why `op` may not be in a `conv.map`'s body, as the end of a sentence.
llvm::Error validateScalarOp(mlir::Operation *op);

/// Turns `error`, if it is one, into a diagnostic on `op`.
llvm::LogicalResult report(mlir::Operation *op, llvm::Error error);
/// Reports the first operand or result that `validateTensorType` rejects.
llvm::LogicalResult verifyTensorTypes(mlir::Operation *op);

/// Creates the op of a valid problem's rank and direction.
mlir::Value createOp(mlir::OpBuilder &builder, mlir::Location location,
                     const Problem &problem, mlir::ValueRange operands);
/// The inverse of `createOp`; empty for any other op.
std::optional<Problem> getProblem(mlir::Operation *op);

} // namespace conv

#include "conv/Dialect/Conv/IR/ConvDialect.h.inc"
#include "conv/Dialect/Conv/IR/ConvEnums.h.inc"
#include "conv/Dialect/Conv/IR/ConvInterfaces.h.inc"

#define GET_OP_CLASSES
#include "conv/Dialect/Conv/IR/ConvOps.h.inc"

#endif // CONV_DIALECT_CONV_IR_CONVOPS_H
