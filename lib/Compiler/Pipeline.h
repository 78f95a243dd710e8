// The compiler on parsed IR. Errors are MLIR diagnostics. The methods of Source
// with the same names document most of these functions.

#ifndef CONV_LIB_COMPILER_PIPELINE_H
#define CONV_LIB_COMPILER_PIPELINE_H

#include "conv/Compiler/Compiler.h"
#include "conv/Dialect/IGemm/Transforms/Configs.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"

namespace conv {

enum class Stage : uint8_t {
  Graph,
  Contractions,
  ConfiguredContractions,
  Tiles,
  LlvmDialect,
  Binary,
};

/// Runs the passes up to `stage`. Each skips what is already lowered,
/// so `ir` may come from any earlier stage.
llvm::LogicalResult lowerTo(mlir::ModuleOp ir, Stage stage,
                            const CompileOptions &options);
/// The same without the graph passes, for IR that has a target if it needs one.
llvm::LogicalResult lowerGraphTo(mlir::ModuleOp ir, Stage stage);
/// Gives each contraction of `function` a config that has the keys of `config`.
llvm::LogicalResult chooseConfigs(mlir::Operation *function,
                                  llvm::StringRef config);
/// If another version lowered `text`, replaces it by this version's IR for the
/// same stage and returns a warning that says so. Otherwise returns "".
mlir::FailureOr<std::string> migrate(std::string &text, llvm::StringRef name,
                                     mlir::MLIRContext &context);

mlir::FailureOr<mlir::func::FuncOp> getOnlyFunction(mlir::ModuleOp ir);
llvm::StringRef getCommittedTarget(mlir::ModuleOp ir);
/// The graph-level IR that `ir` was lowered from; empty at the graph level.
llvm::StringRef getRecordedSource(mlir::ModuleOp ir);

/// These lower `ir` in place.
mlir::FailureOr<Module> compile(mlir::ModuleOp ir,
                                const CompileOptions &options);
mlir::FailureOr<std::string> compileToText(mlir::ModuleOp ir,
                                           const CompileOptions &options,
                                           llvm::StringRef stage);
std::string traceLowering(mlir::ModuleOp ir, const CompileOptions &options);
mlir::FailureOr<std::vector<LaunchInfo>>
listLaunches(mlir::ModuleOp ir, const CompileOptions &options);

/// The cheapest config with the keys of `pinned`. Where the back end allocates
/// registers itself, it is the cheapest whose kernels do not spill.
llvm::Expected<RankedConfig> chooseDefaultConfig(igemm::ContractionOp op,
                                                 const TargetInfo &targetInfo,
                                                 llvm::StringRef pinned);

mlir::FailureOr<std::vector<Candidate>>
listConfigs(mlir::ModuleOp ir, const CompileOptions &options);
mlir::FailureOr<std::string> explainConfig(mlir::ModuleOp ir,
                                           const CompileOptions &options);

} // namespace conv

#endif // CONV_LIB_COMPILER_PIPELINE_H
