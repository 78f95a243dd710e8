// AMDGPU target features, and the linking of code objects.

#include "conv/Support/Files.h"
#include "conv/Target/LLVM/Backend.h"

#include "lld/Common/Driver.h"
#include "mlir/Dialect/LLVMIR/ROCDLDialect.h"
#include "mlir/Target/LLVMIR/Dialect/ROCDL/ROCDLToLLVMIRTranslation.h"
#include "llvm/Frontend/Offloading/Utility.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/TargetSelect.h"

#include <mutex>

LLD_HAS_DRIVER(elf)

using namespace conv;
using namespace mlir;

namespace {
class AMDGPUBackend : public Backend {
  void registerDialect(DialectRegistry &registry) const override {
    registerROCDLDialectTranslation(registry);
  }
  Attribute getTargetAttribute(MLIRContext *context,
                               const TargetInfo &targetInfo) const override {
    return ROCDL::ROCDLTargetAttr::get(context, 3, targetInfo.triple,
                                       targetInfo.processor, "", "500");
  }
  std::string initializeTarget(const TargetInfo &targetInfo) const override {
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTarget();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUAsmPrinter();
    LLVMInitializeAMDGPUAsmParser();
    // On gfx11, LLVM 22 pairs instructions into VOPDs that may read a stale
    // register. Only this global option stops that; the feature -vopd crashes.
    // lld resets every option to its initial value at each link.
    static std::once_flag once;
    std::call_once(once, [] {
      static_cast<llvm::cl::opt<bool> *>(
          llvm::cl::getRegisteredOptions().lookup("amdgpu-enable-vopd"))
          ->setInitialValue(false);
    });
    // With dot7 LLVM 22 forms v_dot4 from sums of byte products, and takes any
    // op on a product for a sum. Explicit dot products remain.
    return ("-dot7-insts," + targetInfo.features).str();
  }
  StringRef prepareModule(llvm::Module &module) const override {
    // Version 5 loads on ROCm 5.6 to 7; LLVM's default needs 6.3.
    module.addModuleFlag(llvm::Module::Error, "amdhsa_code_object_version",
                         500);
    // Finds that kernels need no implicit arguments.
    return ",amdgpu-attributor";
  }
  bool loadsAssembly() const override { return false; }
  llvm::Expected<std::string> link(StringRef code) const override;
  bool usesScratch(StringRef code) const override;
};
} // namespace

llvm::Expected<std::string> AMDGPUBackend::link(StringRef code) const {
  SmallString<128> directory, input, output;
  llvm::sys::path::system_temp_directory(/*erasedOnReboot=*/true, directory);
  auto makeDirectoryError = [&](const Twine &reason) {
    return llvm::createStringError("cannot write to the temporary directory '" +
                                   directory +
                                   "', which TMPDIR sets: " + reason);
  };
  llvm::FileRemover removers[2];
  for (auto [path, remover] :
       llvm::zip(std::array{&input, &output}, removers)) {
    if (std::error_code error =
            llvm::sys::fs::createTemporaryFile("convc", "o", *path))
      return makeDirectoryError(error.message());
    remover.setFile(*path);
  }
  if (llvm::Error error = writeFile(input, {code}))
    return makeDirectoryError(toString(std::move(error)));

  // lld keeps its state in globals.
  static std::mutex mutex;
  std::lock_guard lock(mutex);
  // lld's --threads would otherwise hold for every later parallel loop.
  llvm::SaveAndRestore threads(llvm::parallel::strategy);
  std::string log;
  llvm::raw_string_ostream stream(log);
  if (lld::lldMain({"ld.lld", "-shared", "--threads=1", input.c_str(), "-o",
                    output.c_str()},
                   stream, stream, {{lld::Gnu, &lld::elf::link}})
          .retCode)
    return llvm::createStringError("cannot link the code object: " + log);
  auto linked = llvm::MemoryBuffer::getFile(output);
  if (!linked)
    return llvm::createFileError(output, linked.getError());
  return (*linked)->getBuffer().str();
}

bool AMDGPUBackend::usesScratch(StringRef code) const {
  namespace amdgpu = llvm::offloading::amdgpu;
  llvm::StringMap<amdgpu::AMDGPUKernelMetaData> kernels;
  uint16_t version;
  // The ELF reader needs an aligned buffer.
  auto buffer = llvm::MemoryBuffer::getMemBufferCopy(code);
  llvm::cantFail(amdgpu::getAMDGPUMetaDataFromImage(*buffer, kernels, version));
  return llvm::any_of(kernels, [](auto &kernel) {
    return kernel.second.PrivateSegmentSize > 0;
  });
}

const Backend &conv::getAMDGPUBackend() {
  static const AMDGPUBackend backend;
  return backend;
}
