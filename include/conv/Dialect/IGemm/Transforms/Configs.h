// How one config text maps onto the contractions of a function.

#ifndef CONV_DIALECT_IGEMM_TRANSFORMS_CONFIGS_H
#define CONV_DIALECT_IGEMM_TRANSFORMS_CONFIGS_H

#include "conv/Dialect/IGemm/IR/IGemmOps.h"
#include "conv/Tuning/Search.h"

namespace conv {

constexpr llvm::StringLiteral configSeparator = "/";

/// Pairs each contraction under `root` that has no config yet with the keys
/// that `text` fixes for it. A single config applies to the convolutions if
/// there are any, and else to everything.
mlir::FailureOr<
    llvm::SmallVector<std::pair<igemm::ContractionOp, llvm::StringRef>>>
distributeConfig(mlir::Operation *root, llvm::StringRef text);

/// Gives `op` the result of a search with the keys of `pinned`, or reports why
/// there is none.
llvm::LogicalResult setConfig(igemm::ContractionOp op,
                              llvm::Expected<RankedConfig> best,
                              llvm::StringRef pinned);

/// Records the target in `module`, unless it is committed to another one.
llvm::LogicalResult commitToTarget(mlir::Operation *module,
                                   llvm::StringRef target,
                                   int64_t computeUnits);

} // namespace conv

#endif // CONV_DIALECT_IGEMM_TRANSFORMS_CONFIGS_H
