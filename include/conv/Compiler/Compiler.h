// The compiler's API, for conv-runner, conv-opt and the C interface.

#ifndef CONV_COMPILER_COMPILER_H
#define CONV_COMPILER_COMPILER_H

#include "conv/ExecutionEngine/Module.h"
#include "conv/Support/InvalidInputError.h"
#include "conv/Support/Problem.h"

namespace mlir {
class DialectRegistry;
class ModuleOp;
} // namespace mlir

namespace conv {

struct CompileOptions {
  /// An architecture such as gfx942 or sm_90. Lowered IR names its own; then
  /// this must be empty or the same.
  std::string target;
  /// 0 means those of the architecture's default device.
  int64_t computeUnits = 0;
  /// `key=value` pairs joined by commas; the cost model chooses the other keys.
  std::string config;
  /// Threads that generate code; 0 means one for each core. Unless it is 1,
  /// many kernels are divided among several code objects.
  unsigned threadCount = 0;
};

/// A config for all contractions of a function.
struct Candidate {
  std::string config;
  /// The cost model's time, for ranking only.
  double modelledMicroseconds = 0;
  /// The time, with a penalty for resembling a better config. Tuning tries the
  /// lowest first.
  double priority = 0;
};

/// An op of the function that the user wrote.
struct SourceOp {
  /// The name in its location, or else "LINE:COLUMN".
  std::string name;
  /// Without the dialect, such as "conv2d".
  std::string op;
};

struct LaunchInfo {
  std::string kernel;
  /// Whether it belongs to `Module::preparation`.
  bool isPreparation = false;
  /// What it computes, in the function's order.
  std::vector<SourceOp> sources;
  /// The multiplications plus additions of its sums of products.
  double operationCount = 0;
  /// The size of its operands and results.
  int64_t byteCount = 0;
};

void registerDialects(mlir::DialectRegistry &registry);
/// Registers every pass and the `conv-compile` pipeline.
void registerPasses();
/// Fails, listing the supported architectures, if `target` is not one of them.
llvm::Error checkTarget(llvm::StringRef target);

/// A function as MLIR text, from any stage. Each call parses it in a context of
/// its own, so all are thread-safe. Diagnostics become an InvalidInputError.
class Source {
public:
  static llvm::Expected<Source>
  fromProblem(const Problem &problem, llvm::ArrayRef<std::string> epilogue,
              bool constantWeights);
  /// `path` names the file's `bytes` in diagnostics. IR that another version
  /// lowered is lowered again from the source that it records.
  static llvm::Expected<Source>
  fromBytes(llvm::StringRef bytes, llvm::StringRef path, bool constantWeights);

  /// Says on standard error if the IR was lowered again.
  void printWarning() const;
  const std::string &getText() const { return text; }
  /// Equal fingerprints give equal code under equal options.
  std::string getFingerprint() const;
  /// The architecture that the IR is lowered for; empty at the graph level.
  llvm::Expected<std::string> getCommittedTarget() const;
  /// Visits the function in the conv dialect; for lowered IR, its recorded
  /// source.
  llvm::Error
  visitGraph(llvm::function_ref<llvm::Error(mlir::ModuleOp)> visit) const;

  llvm::Expected<Module> compile(const CompileOptions &options) const;
  /// `stage` is "conv", "igemm", "tile", "mlir", "llvm" or "asm".
  llvm::Expected<std::string> compileToText(const CompileOptions &options,
                                            llvm::StringRef stage) const;
  /// The IR after each pass that changes it, up to the first that fails.
  llvm::Expected<std::string>
  traceLowering(const CompileOptions &options) const;
  /// The launches that `compile` gives, in order, without generating code.
  llvm::Expected<std::vector<LaunchInfo>>
  listLaunches(const CompileOptions &options) const;
  /// The valid configs that agree with `options.config`, in a stable order.
  llvm::Expected<std::vector<Candidate>>
  listConfigs(const CompileOptions &options) const;
  /// Describes each contraction's config and its estimated cost.
  llvm::Expected<std::string>
  explainConfig(const CompileOptions &options) const;

private:
  class ParsedModule;

  std::string text, warning;
  /// Empty if the text was generated from a problem.
  std::string path;
  bool marksWeights = false;
};

} // namespace conv

#endif // CONV_COMPILER_COMPILER_H
