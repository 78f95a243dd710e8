#ifndef CONV_DIALECT_IGEMM_TRANSFORMS_PASSES_H
#define CONV_DIALECT_IGEMM_TRANSFORMS_PASSES_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"

namespace conv {
#define GEN_PASS_DECL
#include "conv/Dialect/IGemm/Transforms/Passes.h.inc"
} // namespace conv

#endif // CONV_DIALECT_IGEMM_TRANSFORMS_PASSES_H
