// The `igemm` dialect: contractions on tensors.

#ifndef CONV_DIALECT_IGEMM_IR_IGEMMOPS_H
#define CONV_DIALECT_IGEMM_IR_IGEMMOPS_H

#include "conv/Analysis/Schedule/Config.h"
#include "conv/Dialect/Conv/IR/ConvOps.h"

#include "conv/Dialect/IGemm/IR/IGemmDialect.h.inc"

namespace conv {
// NOLINTNEXTLINE(readability-identifier-naming): LLVM looks this name up.
llvm::hash_code hash_value(const Config &config);
} // namespace conv

#define GET_ATTRDEF_CLASSES
#include "conv/Dialect/IGemm/IR/IGemmAttrs.h.inc"

#define GET_OP_CLASSES
#include "conv/Dialect/IGemm/IR/IGemmOps.h.inc"

namespace conv::igemm {

/// In the order of `Role`.
constexpr llvm::StringLiteral roleLetters = "BMNKS";

/// The version of the syntax of the igemm and tile dialects. IR that records
/// another one, or none, is lowered again from its recorded source.
constexpr int64_t syntaxVersion = 2;

constexpr llvm::StringLiteral versionAttrName = "igemm.version";
constexpr llvm::StringLiteral sourceAttrName = "igemm.source";
constexpr llvm::StringLiteral targetAttrName = "igemm.target";
constexpr llvm::StringLiteral computeUnitsAttrName = "igemm.compute_units";
constexpr llvm::StringLiteral configAttrName = "igemm.config";

/// The argument types of the prologue of `input`, or else of the epilogue.
llvm::SmallVector<mlir::Type>
getRegionArgumentTypes(mlir::MLIRContext *context,
                       const Contraction &contraction,
                       std::optional<unsigned> input);
/// Gives that region a block that yields its first arguments.
void fillRegion(mlir::Region &region, mlir::Location location,
                const Contraction &contraction, std::optional<unsigned> input);
/// What a prologue or an epilogue yields.
mlir::OperandRange getYieldedValues(mlir::Region &region);
/// Makes `region` yield what `build` creates at its end.
void extendRegion(
    mlir::Region &region,
    llvm::function_ref<llvm::SmallVector<mlir::Value>(mlir::OpBuilder &)>
        build);
/// Copies `region` to the builder's position, and returns what it yields.
llvm::SmallVector<mlir::Value> inlineRegion(mlir::OpBuilder &builder,
                                            mlir::Region &region,
                                            mlir::ValueRange arguments);
/// The arguments and op results of their region that `values` are computed
/// from, themselves included. The search stops at values that are leaves.
llvm::DenseSet<mlir::Value>
collectDependencies(mlir::ValueRange values,
                    llvm::function_ref<bool(mlir::Value)> isLeaf = nullptr);

/// The target that the module around `op` is committed to.
mlir::FailureOr<TargetInfo> getTargetInfo(mlir::Operation *op);
/// `op`'s config; an error if it has none.
mlir::FailureOr<Config> getConfig(ContractionOp op);
/// An argument or a computed tensor that has the buffer of `tensor`: what it is
/// a reshape of, the first part of a join, or itself.
mlir::Value getStorage(mlir::Value tensor);
/// Whether `tensor` is a constant argument, or is a few ops away from such.
bool isConstant(mlir::Value tensor);
/// Verifies the parent and the tensor types of a contraction or a launch.
mlir::LogicalResult verifyInFunction(mlir::Operation *op);

} // namespace conv::igemm

#endif // CONV_DIALECT_IGEMM_IR_IGEMMOPS_H
