// Applies the rewrites that each contraction's config asks for.

#include "conv/Analysis/Schedule/Expansion.h"
#include "conv/Dialect/IGemm/Transforms/Configs.h"
#include "conv/Dialect/IGemm/Transforms/Passes.h"
#include "conv/Tuning/Search.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/SetVector.h"

namespace conv {
#define GEN_PASS_DEF_SIMPLIFYPASS
#define GEN_PASS_DEF_INSERTSHUFFLESPASS
#define GEN_PASS_DEF_SPLITREDUCTIONSPASS
#define GEN_PASS_DEF_SELECTINSTRUCTIONPASS
#include "conv/Dialect/IGemm/Transforms/Passes.h.inc"
} // namespace conv

using namespace conv;
using namespace conv::igemm;
using namespace mlir;

FailureOr<SmallVector<std::pair<ContractionOp, StringRef>>>
conv::distributeConfig(Operation *root, StringRef text) {
  SmallVector<std::pair<ContractionOp, StringRef>> pairs;
  root->walk([&](ContractionOp op) {
    if (!op.getConfig() && !op.mergesPartials())
      pairs.push_back({op, ""});
  });
  auto isProduct = [](auto pair) {
    return pair.first.getCombiner() == Combiner::Product;
  };
  bool hasProducts = llvm::any_of(pairs, isProduct);
  SmallVector<StringRef> parts;
  text.split(parts, configSeparator);
  if (parts.size() > 1 && !pairs.empty() && parts.size() != pairs.size())
    return emitError(root->getLoc())
           << "the config has " << parts.size() << " parts for " << pairs.size()
           << " contractions";
  for (auto [index, pair] : llvm::enumerate(pairs))
    if (parts.size() > 1 || !hasProducts || isProduct(pair))
      pair.second = parts[parts.size() > 1 ? index : 0];
  return pairs;
}

LogicalResult conv::commitToTarget(Operation *module, StringRef target,
                                   int64_t computeUnits) {
  Builder builder(module->getContext());
  if (auto committed = module->getAttrOfType<StringAttr>(targetAttrName)) {
    if (target.empty() || committed == target)
      return success();
    return emitError(module->getLoc())
           << "this IR is already lowered for " << committed.getValue()
           << ", not " << target;
  }
  if (target.empty())
    return emitError(module->getLoc(), "the option target= is missing, as in "
                                       "--conv-compile=target=gfx942");
  module->setAttr(targetAttrName, builder.getStringAttr(target));
  if (computeUnits)
    module->setAttr(computeUnitsAttrName,
                    builder.getI64IntegerAttr(computeUnits));
  return getTargetInfo(module);
}

LogicalResult conv::setConfig(ContractionOp op,
                              llvm::Expected<RankedConfig> best,
                              StringRef pinned) {
  if (!best)
    return emitError(op.getLoc())
           << (pinned.empty() ? "this operation is beyond the compiler's limits"
                              : "invalid config")
           << ": " << toString(best.takeError());
  op.setConfig(best->config);
  return success();
}

static LogicalResult configure(ContractionOp op, const TargetInfo &targetInfo,
                               StringRef pinned = "") {
  return setConfig(op, chooseConfig(op.getContraction(), targetInfo, pinned),
                   pinned);
}

/// Calls `rewrite` for each contraction, with its config and target.
static LogicalResult forEachConfigured(
    ModuleOp module,
    function_ref<LogicalResult(ContractionOp, Config &, const TargetInfo &)>
        rewrite) {
  SmallVector<ContractionOp> ops;
  module.walk([&](ContractionOp op) { ops.push_back(op); });
  if (ops.empty())
    return success();
  FailureOr<TargetInfo> targetInfo = getTargetInfo(module);
  if (failed(targetInfo))
    return failure();
  for (ContractionOp op : ops) {
    if (!op.getConfig() && op.mergesPartials())
      continue;
    FailureOr<Config> config = getConfig(op);
    if (failed(config) ||
        failed(report(op, checkRewrites(op.getContraction(), *config))) ||
        failed(rewrite(op, *config, *targetInfo)))
      return failure();
  }
  return success();
}

/// Replaces `helper` by an equal op before it, if there is one, as when a data
/// gradient and a weight gradient both detach the same prologue.
static Value reuseEarlierResult(ContractionOp helper) {
  for (Operation *other : helper.getOperand(0).getUsers()) {
    if (other->isBeforeInBlock(helper) &&
        OperationEquivalence::isEquivalentTo(
            other, helper, OperationEquivalence::IgnoreLocations)) {
      helper.erase();
      return other->getResult(0);
    }
  }
  return helper.getResult(0);
}

/// Removes the prologue of `input`, and moves it to `target`.
static void movePrologue(ContractionOp op, unsigned input, Region &target) {
  OperandRange operands = op.getPrologueOperands(input);
  if (!operands.empty())
    op->eraseOperands(operands.getBeginOperandIndex(), operands.size());
  target.takeBody(op.getPrologue(input));
}

/// Makes `op` the contraction of `sum`, which reads partial results and keeps
/// the epilogue. Returns a new op for `partial`, which gets the inputs.
static ContractionOp splitOffInputs(ContractionOp op,
                                    const Contraction &partial,
                                    const Helper &sum) {
  OpBuilder builder(op);
  size_t inputCount = partial.operands.size();
  SmallVector<Value> operands = op.getOperands().take_front(inputCount);
  for (unsigned input : {0, 1})
    llvm::append_range(operands, op.getPrologueOperands(input));
  auto created = ContractionOp::create(
      builder, op.getLoc(),
      SmallVector<Type>(partial.getAccumulatorCount(),
                        getType(op.getContext(), sum.temporary)),
      operands, partial);
  for (unsigned input : {0, 1})
    movePrologue(op, input, created.getPrologue(input));
  op->setOperands(0, inputCount, created.getResult(0));
  op->insertOperands(op.getNumOperands(), created.getResults().drop_front());
  if (sum.contraction.prologues[0])
    fillRegion(op.getPrologueA(), op.getLoc(), sum.contraction, 0);
  op.setContraction(sum.contraction);
  return created;
}

/// Replaces `op` by the expansion for `applied`. The main contraction gets the
/// config `remaining`. `op` stays as the one that has the epilogue.
static LogicalResult expandOp(ContractionOp op, const Config &applied,
                              const Config &remaining,
                              const TargetInfo &targetInfo) {
  Expansion expansion = expand(op.getContraction(), applied);
  OpBuilder builder(op);
  auto create = [&](Type type, ValueRange operands,
                    const Contraction &contraction) {
    return ContractionOp::create(builder, op.getLoc(), type, operands,
                                 contraction);
  };
  auto getTemporaryType = [&](const Helper &helper) -> Type {
    if (failed(report(op, helper.temporary.validate())))
      return nullptr;
    return getType(op.getContext(), helper.temporary);
  };

  for (auto [input, map] : llvm::enumerate(expansion.prologues)) {
    if (!map)
      continue;
    SmallVector<Value> operands = {op.getOperand(input)};
    llvm::append_range(operands, op.getPrologueOperands(input));
    ContractionOp helper = create(getType(op.getContext(), map->temporary),
                                  operands, map->contraction);
    movePrologue(op, input, helper.getEpilogue());
    if (failed(configure(helper, targetInfo)))
      return failure();
    op.setOperand(input, reuseEarlierResult(helper));
  }
  // No pass applies both merge and split.
  if (const std::optional<Helper> &sum =
          expansion.epilogue ? expansion.epilogue : expansion.reduction) {
    if (!getTemporaryType(*sum))
      return failure();
    ContractionOp partials = splitOffInputs(op, expansion.main, *sum);
    if (failed(configure(op, targetInfo,
                         applied.split > maxSerialSlices ? "" : "split=1")))
      return failure();
    op = partials;
  }
  if (expansion.fixUp) {
    builder.setInsertionPointAfter(op);
    ContractionOp fixUp = create(
        op.getType(0), {op.getOperand(0), op.getOperand(1), op.getResult(0)},
        *expansion.fixUp);
    op.getResult(0).replaceAllUsesExcept(fixUp.getResult(0), fixUp);
    fixUp.setFixup(true);
    fixUp.setConfig(getFixUpConfig(*expansion.fixUp));
  }
  builder.setInsertionPoint(op);
  for (auto [index, copy] : llvm::enumerate(expansion.packs)) {
    if (!copy)
      continue;
    Type temporary = getTemporaryType(*copy);
    if (!temporary)
      return failure();
    ContractionOp shuffle;
    if (index < 2) {
      shuffle = create(temporary, op.getOperand(index), copy->contraction);
      op.setOperand(index, shuffle.getResult(0));
    } else {
      builder.setInsertionPointAfter(op);
      shuffle = create(op.getType(0), op.getResult(0), copy->contraction);
      op.getResult(0).replaceAllUsesExcept(shuffle.getResult(0), shuffle);
      op.getResult(0).setType(cast<TensorType>(temporary));
    }
    if (failed(configure(shuffle, targetInfo)))
      return failure();
  }
  op.setContraction(expansion.main);
  op.setConfig(remaining);
  return success();
}

static LogicalResult insertShuffles(ContractionOp op, Config &config,
                                    const TargetInfo &targetInfo) {
  Config applied = config;
  applied.split = 1;
  config.detach = config.merge = config.pack = 0;
  return expandOp(op, applied, config, targetInfo);
}

/// Gives the reduced results of `op` the partial states that its kernel writes,
/// and the ops that merge them a dimension for those, and a config.
static LogicalResult applyPartialCount(ContractionOp op, const Config &config,
                                       const TargetInfo &targetInfo) {
  if (!op.getResultReductions() || op.getInstruction())
    return success();
  int64_t count = 0;
  if (failed(report(op, countPartials(op.getContraction(), config, targetInfo)
                            .moveInto(count))))
    return failure();
  SetVector<ContractionOp> merges;
  for (OpResult result : op.getResults()) {
    if (op.getResultReduction(result.getResultNumber()) == Reduction::None)
      continue;
    TensorSpec spec = getTensorSpec(result.getType());
    spec.shape[0] = count;
    if (failed(report(op, spec.validate())))
      return failure();
    result.setType(getType(op.getContext(), spec));
    for (Operation *user : result.getUsers())
      if (auto merge = dyn_cast<ContractionOp>(user);
          merge && !merge.getConfig())
        merges.insert(merge);
  }
  for (ContractionOp merge : merges) {
    Contraction contraction = merge.getContraction();
    unsigned dim = contraction.addDim(count, Role::K);
    auto addAxis = [&](Access &read, Value partials) {
      read.axes.push_back(Axis::plain(
          dim + 1, dim, count,
          cast<ShapedType>(partials.getType()).getNumElements() / count));
    };
    addAxis(contraction.operands[0], merge.getOperand(0));
    for (auto [index, partials] : llvm::enumerate(merge.getPrologueOperands(0)))
      addAxis(contraction.prologues[0]->operands[index], partials);
    simplify(contraction);
    merge.setContraction(contraction);
    if (failed(configure(merge, targetInfo)))
      return failure();
  }
  return success();
}

static LogicalResult insertSplit(ContractionOp op, Config &config,
                                 const TargetInfo &targetInfo) {
  if (config.detach || config.merge || config.pack)
    return op.emitOpError(
        "has a prologue to detach, phases to merge or operands "
        "to pack; run igemm-insert-shuffles first");
  if (config.split == 1)
    return applyPartialCount(op, config, targetInfo);
  Config applied{.split = std::exchange(config.split, 1)};
  if (failed(expandOp(op, applied, config, targetInfo)))
    return failure();
  return insertSplit(op, config = *getConfig(op), targetInfo);
}

static LogicalResult selectInstruction(ContractionOp op, Config &config,
                                       const TargetInfo &targetInfo) {
  if (config.kernel != KernelKind::Matrix || op.getInstruction() ||
      op.getCombiner() != Combiner::Product)
    return success();
  auto operands = op.getContraction().operands;
  ElementType type = operands[config.swap].type;
  if (!targetInfo.findInstruction(config.mma,
                                  {type, operands[!config.swap].type}))
    return op.emitOpError("has mma=")
           << config.mma << ", which " << targetInfo.name << " lacks for "
           << getName(type) << " operands";
  op.setInstructionAttr(
      InstructionAttr::get(op.getContext(), std::exchange(config.mma, "")));
  op.setConfig(config);
  return success();
}

namespace {

struct Simplify : conv::impl::SimplifyPassBase<Simplify> {
  void runOnOperation() override {
    getOperation().walk([](ContractionOp op) {
      // A config refers to the dimensions as they are.
      if (op.getConfig())
        return;
      Contraction contraction = op.getContraction();
      simplify(contraction);
      op.setContraction(contraction);
    });
  }
};

struct InsertShuffles : conv::impl::InsertShufflesPassBase<InsertShuffles> {
  void runOnOperation() override {
    if (failed(forEachConfigured(getOperation(), insertShuffles)))
      signalPassFailure();
  }
};

struct SplitReductions : conv::impl::SplitReductionsPassBase<SplitReductions> {
  void runOnOperation() override {
    if (failed(forEachConfigured(getOperation(), insertSplit)))
      signalPassFailure();
  }
};

struct SelectInstruction
    : conv::impl::SelectInstructionPassBase<SelectInstruction> {
  void runOnOperation() override {
    if (failed(forEachConfigured(getOperation(), selectInstruction)))
      signalPassFailure();
  }
};

} // namespace
