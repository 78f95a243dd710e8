// The graph-level passes and their pipelines.

#ifndef CONV_DIALECT_CONV_TRANSFORMS_PASSES_H
#define CONV_DIALECT_CONV_TRANSFORMS_PASSES_H

#include "mlir/Pass/Pass.h"

namespace conv {

#define GEN_PASS_DECL
#include "conv/Dialect/Conv/Transforms/Passes.h.inc"

/// Turns linalg, TOSA and whole-tensor arithmetic into `conv` ops. `manager`
/// runs on a module.
void buildImportPipeline(mlir::OpPassManager &manager);
/// The import, and then all graph-level optimisation. Function types are kept.
void buildGraphPipeline(mlir::OpPassManager &manager);

/// Registers the passes, and the pipelines as `conv-import` and `conv-graph`.
void registerConvPasses();

} // namespace conv

#endif // CONV_DIALECT_CONV_TRANSFORMS_PASSES_H
