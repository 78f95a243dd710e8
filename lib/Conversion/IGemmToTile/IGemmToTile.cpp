// Turns each contraction into a kernel and its launch.

#include "Kernels.h"

#include "conv/Analysis/Schedule/Expansion.h"
#include "conv/Conversion/Passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/OperationSupport.h"
#include "mlir/IR/TypeUtilities.h"

namespace conv {
#define GEN_PASS_DEF_TILECONTRACTIONSPASS
#include "conv/Conversion/Passes.h.inc"
} // namespace conv

using namespace conv;
using namespace conv::tile;
using namespace mlir;
using igemm::ContractionOp;

/// Whether the first element of a thread's tile is a NaN or an infinity.
static Value isSpeculativeResultNonFinite(KernelContext &context,
                                          const Tiling &tiling,
                                          IntList indices) {
  KernelBuilder &builder = context.builder;
  const Access &speculative = context.contraction.result;
  for (auto [index, extent] : llvm::zip(indices, tiling.tileShape))
    index = index * extent;
  Int address, valid = 1;
  for (const Axis &axis : speculative.axes) {
    Int coordinate = dot(axis.coefficients, indices) + axis.offset;
    valid = valid && coordinate < axis.size;
    address += coordinate.widen() * axis.stride;
  }
  Type type = getType(builder.getContext(), speculative.type);
  auto load =
      LoadOp::create(builder, type, context.getResult(), builder.get(address),
                     0, builder.getFlag(valid), builder.getZero(type));
  Value size = math::AbsFOp::create(builder, builder.widen(load.getResult(0)));
  return arith::CmpFOp::create(
      builder, arith::CmpFPredicate::UEQ, size,
      arith::ConstantOp::create(builder, builder.getF32FloatAttr(HUGE_VALF)));
}

IntList KernelContext::enterTileLoop(const Tiling &tiling, bool perThread,
                                     std::optional<unsigned> pairedDim,
                                     IntList *laneIndices) {
  // Adjacent lanes, or the workgroups of a cluster, vary fastest.
  LaneLayout inner = tiling.lanes;
  inner.counts.resize(contraction.getRank(), 1);
  if (pairedDim)
    inner.counts[inner.order.emplace_back(*pairedDim)] = 2;
  Ints counts;
  for (int64_t dim : inner.order)
    counts.push_back(inner.counts[dim]);
  for (int64_t dim : tiling.order)
    counts.push_back(tiling.counts[dim] / inner.counts[dim]);
  auto tileLoop = ForEachTileOp::create(builder, counts, perThread);
  Block *body = builder.createBlock(&tileLoop.getRegion());
  auto addIndex = [&] {
    return builder.wrap(
        body->addArgument(builder.getI32Type(), tileLoop.getLoc()));
  };
  IntList indices(contraction.getRank()), innerIndices = indices;
  for (int64_t dim : inner.order)
    innerIndices[dim] = addIndex();
  for (int64_t dim : tiling.order) {
    Int index = addIndex();
    if (tiling.counts[dim] > 1)
      indices[dim] = index * inner.counts[dim] + innerIndices[dim];
  }
  if (laneIndices)
    *laneIndices = innerIndices;
  if (source.getFixup())
    builder.setInsertionPointToStart(
        scf::IfOp::create(builder,
                          isSpeculativeResultNonFinite(*this, tiling, indices),
                          /*withElseRegion=*/false)
            .thenBlock());
  return indices;
}

std::pair<Int, Int>
KernelContext::getSplitKSlice(Int steps, const IntList &indices) const {
  Ints split = contraction.getDims(Role::Split);
  if (split.empty())
    return {0, steps};
  int64_t total = steps.getConstant();
  int64_t sliceSteps = ceilDiv(total, contraction.extents[split[0]]);
  Int first = indices[split[0]] * sliceSteps;
  return {first,
          total % sliceSteps ? minimum(sliceSteps, total - first) : sliceSteps};
}

Value KernelContext::allocate(const Transfer &transfer, int64_t stageCount,
                              bool zeroed) {
  const SharedLayout &layout = transfer.layout;
  MLIRContext *context = builder.getContext();
  auto type =
      SharedType::get(context, {stageCount, layout.rows, layout.columns},
                      getType(context, transfer.tileAccess.access.type),
                      layout.panel, layout.pitch, layout.swizzle);
  return AllocOp::create(builder, type, zeroed, nullptr);
}

static Method convertCopyMethod(CopyMethod method) {
  switch (method) {
  case CopyMethod::Registers:
    return Method::Registers;
  case CopyMethod::Async:
    return Method::Async;
  case CopyMethod::Bulk:
    return Method::Bulk;
  case CopyMethod::Runs:
    return Method::Runs;
  }
  llvm_unreachable("unknown copy method");
}

Value KernelContext::createTileIterator(Value memory, const Transfer &transfer,
                                        int64_t threads, Value buffer,
                                        const IntList &indices) {
  Values fixed;
  for (auto [index, stepped] : llvm::zip(indices, transfer.tileAccess.stepped))
    if (!stepped)
      fixed.push_back(builder.get(index));
  MLIRContext *context = builder.getContext();
  auto type = IteratorType::get(
      context, convertCopyMethod(transfer.method),
      TileAccessAttr::get(context, transfer.tileAccess),
      cast<SharedType>(buffer.getType()),
      transfer.method == CopyMethod::Bulk
          ? nullptr
          : CopyLayoutAttr::get(context, transfer.threadCopy, threads),
      /*source=*/0);
  return MakeIteratorOp::create(builder, type, memory, fixed, buffer);
}

ValueRange KernelContext::getPrologueOperands(unsigned input) {
  OperandRange tensors = source.getPrologueOperands(input);
  if (tensors.empty())
    return {};
  return kernel.getBody()->getArguments().slice(tensors.getBeginOperandIndex(),
                                                tensors.size());
}

Values KernelContext::evaluate(ValueRange values, IRMapping &mapping) {
  // A copy keeps the bits of a NaN.
  if (contraction.isCopy)
    return {mapping.lookup(values[0])};
  DenseSet<Value> needed = igemm::collectDependencies(
      values, [&](Value value) { return mapping.contains(value); });
  auto widen = [&](Value value) {
    if (needed.contains(value))
      mapping.map(value, builder.widen(mapping.lookup(value)));
  };
  Block *block = Value(values[0]).getParentBlock();
  llvm::for_each(block->getArguments(), widen);
  for (Operation &op : block->without_terminator()) {
    Value result = op.getResult(0);
    if (!needed.contains(result))
      continue;
    auto round = dyn_cast<igemm::RoundOp>(op);
    if (!round) {
      builder.clone(op, mapping);
      continue;
    }
    if (!mapping.contains(result))
      mapping.map(result, builder.narrow(mapping.lookup(round.getValue()),
                                         round.getElement()));
    widen(result);
  }
  return llvm::map_to_vector(
      values, [&](Value value) { return mapping.lookup(value); });
}

Value KernelContext::narrowResult(Value value, unsigned index) {
  if (contraction.isCopy)
    return value;
  return builder.narrow(value, getElementTypeOrSelf(source.getType(index)));
}

static void buildTransposeKernel(KernelContext context,
                                 const TransposeSchedule &schedule) {
  KernelBuilder &builder = context.builder;
  IntList indices = context.enterTileLoop(schedule, /*perThread=*/false);
  Value buffer = context.allocate(schedule.input, 1);
  Value stage = builder.get(0);
  Value source = context.createTileIterator(
      context.getOperand(0), schedule.input, schedule.threads, buffer, indices);
  CopyOp::create(builder, source, ValueRange(), stage, nullptr, ValueRange());
  BarrierOp::create(builder);
  StoreGlobalOp::create(
      builder,
      context.createTileIterator(context.getResult(), schedule.output,
                                 schedule.threads, buffer, indices),
      stage);
}

static bool followsSecondInput(ContractionOp op) {
  if (op.getNumOperands() < 2)
    return false;
  auto producer = op.getOperand(1).getDefiningOp<ContractionOp>();

  // A result of constants alone may be prepared long before the launch.
  auto isVariable = [](Value tensor) {
    return isa<BlockArgument>(tensor) && !igemm::isConstant(tensor);
  };
  return producer && producer == op->getPrevNode() && producer->hasOneUse() &&
         llvm::any_of(producer.getOperands(), isVariable);
}

static FailureOr<KernelOp> buildKernel(ContractionOp op,
                                       gpu::GPUModuleOp module,
                                       const TargetInfo &targetInfo) {
  FailureOr<Config> config = igemm::getConfig(op);
  if (failed(config))
    return failure();
  if (config->detach || config->merge || config->pack || config->split > 1 ||
      (config->kernel == KernelKind::Matrix && !op.getInstruction()))
    return op.emitOpError(
        "is not ready to tile; run igemm-insert-shuffles, "
        "igemm-split-reductions and igemm-select-instruction");
  if (op.getInstruction())
    config->mma = op.getInstruction()->getName();
  Contraction contraction = op.getContraction();
  if (op.getFixup() && *config != getFixUpConfig(contraction))
    return op.emitOpError("is a fix-up, so its config must be ")
           << getFixUpConfig(contraction).str();
  if (contraction.findReducedResult()) {
    int64_t count = 0;
    if (failed(report(
            op,
            countPartials(contraction, *config, targetInfo).moveInto(count))))
      return failure();
    for (auto [index, type] : llvm::enumerate(op.getResultTypes()))
      if (op.getResultReduction(index) != Reduction::None &&
          cast<ShapedType>(type).getDimSize(0) != count)
        return op.emitOpError("writes ")
               << count << " partial states, but has a result of type " << type
               << "; run igemm-split-reductions";
  }
  KernelBuilder builder(op.getLoc(), op.getContext());
  builder.setInsertionPointToEnd(module.getBody());
  auto build = [&](auto schedule, StringRef kind,
                   auto buildBody) -> FailureOr<KernelOp> {
    if (!schedule)
      return report(op, schedule.takeError());
    std::string name =
        (kind + "_" + Twine(module.getBody()->getOperations().size())).str();
    auto kernel = KernelOp::create(builder, name, schedule->threads,
                                   schedule->workgroups, 1, nullptr);
    Block *body = builder.createBlock(&kernel.getRegion());
    for (Value tensor :
         llvm::concat<Value>(op->getOperands(), op->getResults()))
      body->addArgument(
          builder.getType<GlobalType>(getElementTypeOrSelf(tensor)),
          op.getLoc());
    buildBody(
        {builder, op, contraction, targetInfo, kernel, followsSecondInput(op)},
        *schedule);
    return kernel;
  };
  if (config->kernel == KernelKind::Matrix)
    return build(scheduleMatrix(contraction, *config, targetInfo), "matrix",
                 buildMatrixKernel);
  if (config->kernel == KernelKind::Direct)
    return build(scheduleDirect(contraction, *config), "direct",
                 buildDirectKernel);
  return build(scheduleTranspose(contraction, *config, targetInfo), "transpose",
               buildTransposeKernel);
}

static bool haveSameRegions(ContractionOp a, ContractionOp b) {
  return llvm::equal(a->getRegions(), b->getRegions(),
                     [](Region &x, Region &y) {
                       return OperationEquivalence::isRegionEquivalentTo(
                           &x, &y, OperationEquivalence::IgnoreLocations);
                     });
}

namespace {
struct TileContractions
    : conv::impl::TileContractionsPassBase<TileContractions> {
  void runOnOperation() override {
    SmallVector<ContractionOp> ops;
    getOperation().walk([&](ContractionOp op) { ops.push_back(op); });
    if (ops.empty())
      return;
    FailureOr<TargetInfo> targetInfo = igemm::getTargetInfo(getOperation());
    if (failed(targetInfo))
      return signalPassFailure();
    OpBuilder builder(&getContext());
    auto module =
        gpu::GPUModuleOp::create(builder, getOperation().getLoc(), "kernels");
    SymbolTable(getOperation()).insert(module);

    DenseMap<Attribute, SmallVector<std::pair<ContractionOp, KernelOp>>> built;
    SmallVector<KernelOp> kernels;
    for (ContractionOp op : ops) {
      auto &similar = built[op->getPropertiesAsAttribute()];
      auto *same = llvm::find_if(similar, [&](auto entry) {
        return haveSameRegions(entry.first, op) &&
               followsSecondInput(entry.first) == followsSecondInput(op);
      });
      if (same == similar.end()) {
        FailureOr<KernelOp> kernel = buildKernel(op, module, *targetInfo);
        if (failed(kernel))
          return signalPassFailure();
        same = &similar.emplace_back(op, *kernel);
      }
      kernels.push_back(same->second);
    }
    for (auto [op, kernel] : llvm::zip(ops, kernels)) {
      builder.setInsertionPoint(op);
      op->replaceAllUsesWith(LaunchOp::create(
          builder, op.getLoc(), op->getResultTypes(), kernel.getSymName(),
          op.getOperands(), op.getFixup(), /*buffers=*/nullptr));
      op.erase();
    }
  }
};
} // namespace
