#ifndef CONV_DIALECT_TILE_TRANSFORMS_PASSES_H
#define CONV_DIALECT_TILE_TRANSFORMS_PASSES_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"

namespace conv {
#define GEN_PASS_DECL
#include "conv/Dialect/Tile/Transforms/Passes.h.inc"
} // namespace conv

#endif // CONV_DIALECT_TILE_TRANSFORMS_PASSES_H
