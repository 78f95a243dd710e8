// The one implementation behind the convolution and pooling ops of every rank.

#ifndef CONV_LIB_DIALECT_CONV_IR_WINDOWOPS_H
#define CONV_LIB_DIALECT_CONV_IR_WINDOWOPS_H

#include "conv/Support/Problem.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"

namespace conv::detail {

/// What an op's name says.
struct WindowOpForm {
  size_t rank;
  Direction direction;
};

/// An attribute that lists one field of every axis.
struct AxisList {
  llvm::StringLiteral name;
  int64_t WindowAxis::*field;
};

constexpr AxisList windowList{"window", &WindowAxis::taps};
constexpr AxisList strideList{"strides", &WindowAxis::stride};
constexpr AxisList dilationList{"dilations", &WindowAxis::dilation};
constexpr AxisList padLowList{"pad_low", &WindowAxis::padLow};
constexpr AxisList padHighList{"pad_high", &WindowAxis::padHigh};
/// The lists that convolutions and pools both have.
constexpr AxisList sharedLists[] = {strideList, dilationList, padLowList,
                                    padHighList};

llvm::SmallVector<int64_t> collect(llvm::ArrayRef<WindowAxis> axes,
                                   const AxisList &list);

/// In PoolMode's order.
constexpr llvm::StringLiteral poolModeNames[] = {
    "max", "average", "average_with_padding", "sum", "argmax"};

void build(mlir::OpBuilder &builder, mlir::OperationState &state,
           const Convolution &problem, mlir::ValueRange operands);
void build(mlir::OpBuilder &builder, mlir::OperationState &state,
           const Pooling &problem, mlir::ValueRange operands);

Convolution readConvolution(mlir::Operation *op, WindowOpForm form);
Pooling readPooling(mlir::Operation *op, WindowOpForm form);

llvm::LogicalResult verifyConvolution(mlir::Operation *op, WindowOpForm form);
llvm::LogicalResult verifyPooling(mlir::Operation *op, WindowOpForm form);

mlir::ParseResult parseConvolution(mlir::OpAsmParser &parser,
                                   mlir::OperationState &state, size_t rank);
mlir::ParseResult parsePooling(mlir::OpAsmParser &parser,
                               mlir::OperationState &state, size_t rank);

void print(mlir::OpAsmPrinter &printer, mlir::Operation *op,
           const Convolution &problem);
void print(mlir::OpAsmPrinter &printer, mlir::Operation *op,
           const Pooling &problem);

} // namespace conv::detail

#endif // CONV_LIB_DIALECT_CONV_IR_WINDOWOPS_H
