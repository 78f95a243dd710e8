// Orders and registers the passes.

#include "Pipeline.h"

#include "conv/Conversion/Passes.h"
#include "conv/Conversion/ToConv/Dialects.h"
#include "conv/Dialect/Conv/Transforms/Passes.h"
#include "conv/Dialect/IGemm/Transforms/Passes.h"
#include "conv/Dialect/Tile/IR/TileOps.h"
#include "conv/Dialect/Tile/Transforms/Passes.h"
#include "conv/Support/TargetName.h"
#include "conv/Target/LLVM/Backend.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Support/DebugStringHelper.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/ADT/StringSwitch.h"

using namespace conv;
using namespace mlir;

namespace {

#define GEN_PASS_REGISTRATION
#include "conv/Conversion/Passes.h.inc"
#define GEN_PASS_REGISTRATION
#include "conv/Dialect/Tile/Transforms/Passes.h.inc"
#define GEN_PASS_REGISTRATION
#include "conv/Dialect/IGemm/Transforms/Passes.h.inc"

struct PipelineOptions : PassPipelineOptions<PipelineOptions> {
  Option<std::string> target{
      *this, "target", llvm::cl::desc("The architecture, such as gfx942")};
  Option<int64_t> computeUnits{*this, "compute-units",
                               llvm::cl::desc("The device's compute units")};
  Option<std::string> config{*this, "config",
                             llvm::cl::desc("Config keys to fix")};
};

} // namespace

static void addLowering(OpPassManager &manager, Stage stage,
                        const CompileOptions &options) {
  if (stage == Stage::Graph)
    return;
  manager.addPass(createFormContractionsPass());
  manager.addPass(createFuseEpiloguesPass());
  manager.addPass(createFuseProloguesPass());
  manager.addPass(createFuseReductionsPass());
  // Last, so that no result is stored that a prologue could have computed.
  manager.addPass(createFuseEpiloguesPass({.multipleResults = true}));
  manager.addPass(createSimplifyPass());
  manager.addPass(createFoldViewsPass());
  manager.addPass(createApproximateMathPass());
  if (stage == Stage::Contractions)
    return;
  manager.addPass(
      createChooseConfigPass({dropTargetFeatures(options.target).str(),
                              options.computeUnits, options.config}));
  manager.addPass(createInsertShufflesPass());
  manager.addPass(createSplitReductionsPass());
  manager.addPass(createSelectInstructionPass());
  if (stage == Stage::ConfiguredContractions)
    return;
  manager.addPass(createTileContractionsPass());
  manager.addPass(createPlanBuffersPass());
  manager.addPass(createPipelinePass());
  manager.addPass(createAllocateSharedPass());
  if (stage == Stage::Tiles)
    return;
  manager.addPass(createTileToLLVMPass());
  if (stage == Stage::Binary)
    manager.addPass(createSerializePass({options.threadCount}));
}

static LogicalResult runLowering(PassManager &manager, ModuleOp ir, Stage stage,
                                 const CompileOptions &options) {
  // The tests verify between passes, through conv-opt.
  manager.enableVerifier(false);
  if (getRecordedSource(ir).empty())
    buildGraphPipeline(manager);
  addLowering(manager, stage, options);
  return manager.run(ir);
}

LogicalResult conv::lowerTo(ModuleOp ir, Stage stage,
                            const CompileOptions &options) {
  PassManager manager(ir.getContext());
  return runLowering(manager, ir, stage, options);
}

LogicalResult conv::lowerGraphTo(ModuleOp ir, Stage stage) {
  PassManager manager(ir.getContext());
  addLowering(manager, stage, {});
  return manager.run(ir);
}

static bool isLoweredPast(ModuleOp ir, Stage stage) {
  if (stage == Stage::Graph)
    return !getRecordedSource(ir).empty();
  return ir
      .walk([&](Operation *op) {
        bool isLower = stage == Stage::ConfiguredContractions
                           ? isa<tile::LaunchOp>(op)
                           : isa<LLVM::LLVMFuncOp, gpu::BinaryOp>(op);
        return isLower ? WalkResult::interrupt() : WalkResult::advance();
      })
      .wasInterrupted();
}

FailureOr<std::string> conv::compileToText(ModuleOp ir,
                                           const CompileOptions &options,
                                           StringRef stageName) {
  Stage stage = llvm::StringSwitch<Stage>(stageName)
                    .Case("conv", Stage::Graph)
                    .Case("igemm", Stage::ConfiguredContractions)
                    .Case("tile", Stage::Tiles)
                    .Default(Stage::LlvmDialect);
  if (stage != Stage::LlvmDialect && isLoweredPast(ir, stage))
    return emitError(ir.getLoc())
           << "this IR is already lowered past the " << stageName << " dialect";
  if (failed(lowerTo(ir, stage, options)))
    return failure();
  if (stageName != "llvm" && stageName != "asm")
    return debugString(ir);
  auto kernels = ir.getOps<gpu::GPUModuleOp>();
  if (kernels.empty())
    return emitError(ir.getLoc(), "this IR has no gpu.module to translate");
  return generateCode(*kernels.begin(), stageName == "llvm"
                                            ? CodeFormat::LlvmIr
                                            : CodeFormat::Assembly);
}

std::string conv::traceLowering(ModuleOp ir, const CompileOptions &options) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  PassManager manager(ir.getContext());
  manager.enableIRPrinting(
      /*shouldPrintBeforePass=*/nullptr,
      /*shouldPrintAfterPass=*/[](Pass *, Operation *) { return true; },
      /*printModuleScope=*/false, /*printAfterOnlyOnChange=*/true,
      /*printAfterOnlyOnFailure=*/false, stream);
  std::ignore = runLowering(manager, ir, Stage::LlvmDialect, options);
  return text;
}

void conv::registerDialects(DialectRegistry &registry) {
  registry.insert<ConvDialect, igemm::IGemmDialect, tile::TileDialect,
                  arith::ArithDialect, func::FuncDialect, gpu::GPUDialect,
                  math::MathDialect, scf::SCFDialect>();
  registerImportDialects(registry);
  registerBackends(registry);
}

void conv::registerPasses() {
  registerConvPasses();
  registerIGemmPasses();
  registerTilePasses();
  registerConvConversionPasses();
  registerCanonicalizerPass();
  registerCSEPass();
  PassPipelineRegistration<PipelineOptions>(
      "conv-compile", "Compile to a gpu.binary and its launches",
      [](OpPassManager &manager, const PipelineOptions &options) {
        buildGraphPipeline(manager);
        addLowering(manager, Stage::Binary,
                    {options.target, options.computeUnits, options.config,
                     /*threadCount=*/1});
      });
}
