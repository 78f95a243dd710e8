// Builds graph-level IR from a problem given as plain numbers.

#ifndef CONV_DIALECT_CONV_IR_BUILDER_H
#define CONV_DIALECT_CONV_IR_BUILDER_H

#include "conv/Support/Problem.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace conv {

struct BuildOptions {
  std::string functionName = "main";
  /// Elementwise steps applied in order to the problem's result. Those marked
  /// with a star append an argument to the function:
  ///   bias*, scale*   add or multiply by one value per channel
  ///   residual*       add a tensor of the result's shape
  ///   relu, relu6, clamp (the same as relu6), gelu, silu
  ///   f16, bf16, f32  give the result this element type
  ///   requantise*     multiply by one f32 per channel, round, saturate to i8
  llvm::SmallVector<std::string> epilogue;
  /// Marks filters, biases and scales with `conv.constant`.
  bool constantWeights = false;
};

/// A module with one function, whose arguments are the problem's operands and
/// then the epilogue's. Fails on an invalid problem or an unknown step. Loads
/// the dialects that it needs.
llvm::Expected<mlir::OwningOpRef<mlir::ModuleOp>>
buildModule(mlir::MLIRContext &context, const Problem &problem,
            const BuildOptions &options = {});

} // namespace conv

#endif // CONV_DIALECT_CONV_IR_BUILDER_H
