#include "conv/Dialect/Conv/Transforms/Passes.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Pass/PassManager.h"

using namespace mlir;

namespace {
using namespace conv;
#define GEN_PASS_REGISTRATION
#include "conv/Dialect/Conv/Transforms/Passes.h.inc"
} // namespace

void conv::buildImportPipeline(OpPassManager &manager) {
  OpPassManager &functions = manager.nest<func::FuncOp>();
  functions.addPass(createImportTosaPass());
  functions.addPass(createImportLinalgPass());
  // Last, since the others read the constants that it would replace.
  functions.addPass(createRaiseElementwisePass());
}

void conv::buildGraphPipeline(OpPassManager &manager) {
  buildImportPipeline(manager);
  OpPassManager &functions = manager.nest<func::FuncOp>();
  auto addMerging = [&] {
    functions.addPass(createFoldReshapesPass());
    functions.addPass(createMergeMapsPass());
  };
  functions.addPass(createSimplifyReductionsPass());
  functions.addPass(createFoldShufflesPass());
  addMerging();
  functions.addPass(createFoldIntoConvolutionsPass());
  functions.addPass(createAssignLayoutsPass());
  addMerging();
  functions.addPass(createSimplifyReductionsPass());
  functions.addPass(createRecomputeMapsPass());
  functions.addPass(createHoistBroadcastsPass());
  // This merges the new small maps with their producers.
  addMerging();
  functions.addPass(createRecomputeMapsPass());
}

void conv::registerConvPasses() {
  registerConvGraphPasses();
  PassPipelineRegistration<>(
      "conv-import", "Turn linalg, TOSA and tensor arithmetic into conv ops",
      buildImportPipeline);
  PassPipelineRegistration<>("conv-graph", "Import and optimise the graph",
                             buildGraphPipeline);
}
