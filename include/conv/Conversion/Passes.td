// The passes between the levels, and down to a binary.

#ifndef CONV_CONVERSION_PASSES_TD
#define CONV_CONVERSION_PASSES_TD

include "mlir/Pass/PassBase.td"

def FormContractionsPass : Pass<"convert-conv-to-igemm", "::mlir::ModuleOp"> {
  let summary = "State every graph op as a contraction";
  let description = [{
    A convolution's dimensions get their implicit-GEMM roles. Backward data
    becomes one forward window per stride phase, with the phases as dimensions.
    A pool's gradient takes two contractions. The graph is recorded in the
    module, so that any later stage can still be verified.
  }];
  let dependentDialects = ["::conv::igemm::IGemmDialect"];
}

def TileContractionsPass : Pass<"convert-igemm-to-tile", "::mlir::ModuleOp"> {
  let summary = "Tile each contraction into a kernel and a launch";
  let description = "Identical contractions share one kernel.";
  let dependentDialects = ["::conv::tile::TileDialect"];
}

def TileToLLVMPass : Pass<"convert-tile-to-llvm", "::mlir::ModuleOp"> {
  let summary = "Lower kernels to the LLVM dialect with ROCDL or NVVM";
  let dependentDialects = [
    "::mlir::cf::ControlFlowDialect", "::mlir::NVVM::NVVMDialect",
    "::mlir::ROCDL::ROCDLDialect"
  ];
}

def SerializePass : Pass<"tile-serialize", "::mlir::ModuleOp"> {
  let summary = "Compile the kernels into a gpu.binary: an hsaco file or PTX";
  let options = [
    Option<"threadCount", "threads", "unsigned", "1",
           "Unless 1, many kernels become several objects; 0 uses all cores">
  ];
}

#endif // CONV_CONVERSION_PASSES_TD
