// NVPTX target features.

#include "conv/Target/LLVM/Backend.h"

#include "mlir/Dialect/LLVMIR/NVVMDialect.h"
#include "mlir/Target/LLVMIR/Dialect/NVVM/NVVMToLLVMIRTranslation.h"
#include "llvm/Support/TargetSelect.h"

using namespace conv;
using namespace mlir;

namespace {
class NVPTXBackend : public Backend {
  void registerDialect(DialectRegistry &registry) const override {
    registerNVVMDialectTranslation(registry);
  }
  Attribute getTargetAttribute(MLIRContext *context,
                               const TargetInfo &targetInfo) const override {
    return NVVM::NVVMTargetAttr::get(context, 3, targetInfo.triple,
                                     targetInfo.processor, targetInfo.features);
  }
  std::string initializeTarget(const TargetInfo &targetInfo) const override {
    LLVMInitializeNVPTXTargetInfo();
    LLVMInitializeNVPTXTarget();
    LLVMInitializeNVPTXTargetMC();
    LLVMInitializeNVPTXAsmPrinter();
    return targetInfo.features.str();
  }
  bool loadsAssembly() const override { return true; }
};
} // namespace

const Backend &conv::getNVPTXBackend() {
  static const NVPTXBackend backend;
  return backend;
}
