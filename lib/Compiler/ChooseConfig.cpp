// Chooses each contraction's config by cost, passing over those that spill.

#include "Pipeline.h"

#include "conv/Conversion/Passes.h"
#include "conv/Dialect/IGemm/Transforms/Passes.h"
#include "conv/Dialect/Tile/IR/TileOps.h"
#include "conv/Target/LLVM/Backend.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/StringExtras.h"

namespace conv {
#define GEN_PASS_DEF_CHOOSECONFIGPASS
#include "conv/Dialect/IGemm/Transforms/Passes.h.inc"
} // namespace conv

using namespace conv;
using namespace conv::igemm;
using namespace mlir;

/// Compiles `op` by itself with `config`, and returns whether a kernel spills.
static bool compilesWithSpills(ContractionOp op, const Config &config,
                               const TargetInfo &targetInfo) {
  OwningOpRef<ModuleOp> module = ModuleOp::create(op.getLoc());
  (*module)->setAttrs(op->getParentOfType<ModuleOp>()->getAttrDictionary());
  auto builder = OpBuilder::atBlockEnd(module->getBody());
  auto function = func::FuncOp::create(
      builder, op.getLoc(), "trial",
      builder.getFunctionType(op.getOperandTypes(), op.getType(0)));
  builder.setInsertionPointToEnd(function.addEntryBlock());
  auto copy = cast<ContractionOp>(builder.clone(*op));
  copy->setOperands(function.getArguments());
  copy.setConfig(config);
  func::ReturnOp::create(builder, op.getLoc(), copy.getResult(0));
  if (failed(lowerTo(*module, Stage::Binary, {})))
    return false;
  auto binary = *module->getOps<gpu::BinaryOp>().begin();
  return getBackend(targetInfo)
      .usesScratch(cast<gpu::ObjectAttr>(binary.getObjects()[0]).getObject());
}

llvm::Expected<RankedConfig>
conv::chooseDefaultConfig(ContractionOp op, const TargetInfo &targetInfo,
                          StringRef pinned) {
  Contraction contraction = op.getContraction();
  llvm::Expected<RankedConfig> best =
      chooseConfig(contraction, targetInfo, pinned);
  Config given;
  // A pinned tile has no alternative.
  if (!best || targetInfo.registerAllocator.runsInDriver ||
      llvm::errorToBool(given.set(pinned)) || given.hasTile())
    return best;
  TargetInfo limited = targetInfo;
  while (best->registers.maySpill &&
         compilesWithSpills(op, best->config, targetInfo)) {
    limited.registersPerWave =
        best->registers.estimate - targetInfo.registerGranule;
    std::optional<RankedConfig> next =
        llvm::expectedToOptional(chooseConfig(contraction, limited, pinned));
    if (!next)
      break;
    *best = std::move(*next);
  }
  return best;
}

LogicalResult conv::chooseConfigs(Operation *function, StringRef config) {
  FailureOr<TargetInfo> targetInfo = getTargetInfo(function);
  if (failed(targetInfo))
    return failure();
  auto pairs = distributeConfig(function, config);
  if (failed(pairs) || pairs->empty())
    return pairs;
  // Attributes are uniqued, so identical layers are searched once.
  DenseMap<std::tuple<Attribute, int64_t, int64_t, int64_t, StringRef>,
           ConfigAttr>
      chosen;
  SmallVector<std::string> texts;
  for (auto [op, pinned] : *pairs) {
    Contraction contraction = op.getContraction();
    auto countInstructions = [&](unsigned input) {
      const std::optional<Prologue> &prologue = contraction.prologues[input];
      return prologue ? prologue->instructions : -1;
    };
    auto [entry, isNew] = chosen.try_emplace(
        {op->getPropertiesAsAttribute(), contraction.epilogueInstructions,
         countInstructions(0), countInstructions(1), pinned});
    if (!isNew && op.getCombiner() != Combiner::None)
      op.setConfigAttr(entry->second);
    else if (failed(setConfig(op, chooseDefaultConfig(op, *targetInfo, pinned),
                              pinned)))
      return failure();
    entry->second = op.getConfigAttr();
    texts.push_back(entry->second.getValue().str());
  }
  function->setAttr(configAttrName,
                    StringAttr::get(function->getContext(),
                                    llvm::join(texts, configSeparator)));
  return success();
}

namespace {
struct ChooseConfig : conv::impl::ChooseConfigPassBase<ChooseConfig> {
  using Base::Base;

  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<tile::TileDialect>();
    registerBackends(registry);
    createTileToLLVMPass()->getDependentDialects(registry);
  }

  void runOnOperation() override {
    if (failed(commitToTarget(getOperation(), target, computeUnits)))
      return signalPassFailure();
    for (auto function : getOperation().getOps<func::FuncOp>())
      if (failed(chooseConfigs(function, config)))
        return signalPassFailure();
  }
};
} // namespace
