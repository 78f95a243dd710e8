// A vendor's code generation, from LLVM IR to a binary that its driver loads.

#ifndef CONV_TARGET_LLVM_BACKEND_H
#define CONV_TARGET_LLVM_BACKEND_H

#include "conv/Target/TargetInfo/TargetInfo.h"

#include "mlir/IR/Operation.h"

namespace llvm {
class Module;
} // namespace llvm

namespace conv {

class Backend {
public:
  virtual ~Backend() = default;

  virtual void registerDialect(mlir::DialectRegistry &registry) const = 0;
  virtual mlir::Attribute
  getTargetAttribute(mlir::MLIRContext *context,
                     const TargetInfo &targetInfo) const = 0;

  /// Registers the LLVM target, and returns its features.
  virtual std::string initializeTarget(const TargetInfo &targetInfo) const = 0;
  /// Returns passes to append to the optimiser's pipeline.
  virtual llvm::StringRef prepareModule(llvm::Module &module) const {
    return "";
  }
  /// Whether the driver takes assembly text; if not, `link` gets an object.
  virtual bool loadsAssembly() const = 0;
  virtual llvm::Expected<std::string> link(llvm::StringRef code) const {
    return code.str();
  }
  /// Whether a kernel in what `link` returned spills registers.
  virtual bool usesScratch(llvm::StringRef code) const { return false; }
};

const Backend &getAMDGPUBackend();
const Backend &getNVPTXBackend();
const Backend &getBackend(const TargetInfo &targetInfo);
/// Adds the dialects that kernels are lowered to, with their translations.
void registerBackends(mlir::DialectRegistry &registry);

enum class CodeFormat : uint8_t { LlvmIr, Assembly, Loadable };
/// Compiles a `gpu.module` of the LLVM dialect.
mlir::FailureOr<std::string> generateCode(mlir::Operation *kernels,
                                          CodeFormat format);

} // namespace conv

#endif // CONV_TARGET_LLVM_BACKEND_H
