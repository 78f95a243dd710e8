// Lets the stock mlir-opt load our dialects and passes.

#include "conv/Compiler/Compiler.h"

#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/Config/llvm-config.h"

extern "C" mlir::DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "convc", LLVM_VERSION_STRING,
          [](mlir::DialectRegistry *registry) {
            conv::registerDialects(*registry);
          }};
}

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "convc", LLVM_VERSION_STRING,
          conv::registerPasses};
}
