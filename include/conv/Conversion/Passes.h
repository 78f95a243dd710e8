#ifndef CONV_CONVERSION_PASSES_H
#define CONV_CONVERSION_PASSES_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"

namespace conv {
#define GEN_PASS_DECL
#include "conv/Conversion/Passes.h.inc"
} // namespace conv

#endif // CONV_CONVERSION_PASSES_H
