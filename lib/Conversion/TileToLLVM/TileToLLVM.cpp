// Converts each kernel to an LLVM function.

#include "Lowering.h"

#include "conv/Conversion/Passes.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/LLVMIR/NVVMDialect.h"
#include "mlir/Dialect/LLVMIR/ROCDLDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/SCF/Transforms/Patterns.h"

namespace conv {
#define GEN_PASS_DEF_TILETOLLVMPASS
#include "conv/Conversion/Passes.h.inc"
} // namespace conv

using namespace conv;
using namespace conv::tile;
using namespace mlir;

namespace {

class KernelLowering {
public:
  KernelLowering(Emitter &emitter, KernelOp kernel)
      : emitter(emitter), builder(emitter.builder),
        targetInfo(emitter.targetInfo), patterns(emitter), kernel(kernel) {}

  LogicalResult run();

private:
  LogicalResult collectTensorMap(MakeIteratorOp op);
  void declareFunction();
  void lowerKernel();
  void lowerWarpSpecialize(WarpSpecializeOp op);
  void addStructurePatterns();
  void addMemoryPatterns();

  Emitter &emitter;
  KernelBuilder &builder;
  const TargetInfo &targetInfo;
  KernelPatterns patterns;
  KernelOp kernel;
  LLVM::LLVMFuncOp function;
  /// For each pointer argument and bulk iterator.
  llvm::MapVector<std::pair<unsigned, Type>, TensorMapAttr> maps;
};

} // namespace

/// Names the capability that `op` needs and `target` lacks, if any.
static StringRef findMissingCapability(Operation *op,
                                       const TargetInfo &target) {
  auto iterator = dyn_cast<MakeIteratorOp>(op);
  Method method = iterator ? iterator.getType().getMethod() : Method::Registers;
  if (!target.hasAsyncCopy &&
      (method == Method::Async || isa<AsyncCommitOp, AsyncWaitOp>(op)))
    return "asynchronous copies";
  if (!target.hasBulkCopy &&
      (method == Method::Bulk || method == Method::Runs ||
       isa<ProxyFenceOp, BulkStoreWaitOp>(op)))
    return "bulk copies";
  if (!target.hasWarpSpecialization &&
      isa<WarpSpecializeOp, AllocBarriersOp, PingPongWaitOp, PingPongArriveOp>(
          op))
    return "warp specialization";
  if (!target.hasClusters && isa<ClusterBarrierOp>(op))
    return "clusters";
  if (!target.hasDependentLaunch && isa<WaitPreviousLaunchOp>(op))
    return "dependent launches";
  if (isa<MmaFenceOp, MmaCommitOp, MmaWaitOp, WaitAccumulatorOp>(op) &&
      llvm::none_of(target.instructions,
                    std::mem_fn(&MatrixInstruction::isAsync)))
    return "asynchronous MMA";
  return "";
}

static int64_t getGroupThreadCount(Operation *op) {
  if (auto roles = op->getParentOfType<WarpSpecializeOp>())
    return roles
        .getThreads()[roles.getProducers().isAncestor(op->getParentRegion())];
  return op->getParentOfType<KernelOp>().getThreads();
}

/// Rejects IR that skipped a pass, or that the target does not support.
static LogicalResult checkSupported(Operation *op, const TargetInfo &target) {
  if (isa<ForEachTileOp>(op))
    return op->emitOpError("is not pipelined; run tile-pipeline first");
  if (isa<AllocOp, AllocBarriersOp>(op) && !op->hasAttr("offset"))
    return op->emitOpError("has no offset; run tile-allocate-shared first");
  if (isa<ZeroOp, LoadOperandOp>(op))
    if (MmaAttr mma = cast<FragmentType>(op->getResultTypes()[0]).getMma();
        !mma.findInstruction(target))
      return op->emitOpError() << "needs the instruction " << mma << ", which "
                               << target.name << " lacks";
  if (auto iterator = dyn_cast<MakeIteratorOp>(op))
    if (CopyLayoutAttr layout = iterator.getType().getLayout();
        layout && layout.getThreads() != getGroupThreadCount(op))
      return op->emitOpError()
             << "has a layout for " << layout.getThreads()
             << " threads, but runs in " << getGroupThreadCount(op);
  if (auto shuffle = dyn_cast<ShuffleXorOp>(op);
      shuffle && shuffle.getMask() >= uint64_t(target.waveSize))
    return op->emitOpError("needs a mask below the wave size of ")
           << target.waveSize;
  if (StringRef missing = findMissingCapability(op, target); !missing.empty())
    return op->emitOpError()
           << "needs " << missing << ", which " << target.name << " lacks";
  return success();
}

LogicalResult KernelLowering::collectTensorMap(MakeIteratorOp op) {
  IteratorType type = op.getType();
  if (type.getMethod() != Method::Bulk)
    return success();
  std::optional<BulkCopy> plan =
      planBulkCopy(type.getAccess().getValue(), type.getBuffer().getLayout(),
                   llvm::any_of(op->getUsers(), llvm::IsaPred<StoreGlobalOp>));
  if (!plan)
    return op.emitOpError("has a tile access that no tensor map can store");
  unsigned pointer = cast<BlockArgument>(op.getMemory()).getArgNumber();
  maps[{pointer, type}] =
      TensorMapAttr::get(op.getContext(), pointer, plan->map);
  return success();
}

void KernelLowering::declareFunction() {
  constexpr int64_t mapBytes = 128, mapAlignment = 64;
  MLIRContext *context = builder.getContext();
  unsigned pointers = kernel.getBody()->getNumArguments();
  SmallVector<Type> types(pointers, LLVM::LLVMPointerType::get(context, 1));
  types.append(maps.size(), LLVM::LLVMPointerType::get(context));
  function = LLVM::LLVMFuncOp::create(
      builder, kernel.getSymName(),
      LLVM::LLVMFunctionType::get(LLVM::LLVMVoidType::get(context), types));
  for (unsigned index = pointers; index < types.size(); ++index) {
    function.setArgAttr(
        index, LLVM::LLVMDialect::getByValAttrName(),
        TypeAttr::get(LLVM::LLVMArrayType::get(builder.getI8Type(), mapBytes)));
    function.setArgAttr(index, LLVM::LLVMDialect::getAlignAttrName(),
                        builder.getI64IntegerAttr(mapAlignment));
  }
  emitter.declareKernel(function, kernel);
  int64_t sharedBytes = kernel.getSharedBytes().value_or(0);
  bool startsEarly = false;
  kernel.walk([&](WaitPreviousLaunchOp) { startsEarly = true; });
  function->setAttr(
      launchInfoAttrName,
      LaunchInfoAttr::get(context, kernel.getThreads(), kernel.getWorkgroups(),
                          kernel.getCluster(), sharedBytes,
                          emitter.usesDynamicSharedMemory() ? sharedBytes : 0,
                          startsEarly,
                          llvm::to_vector(llvm::make_second_range(maps))));
}

void KernelLowering::lowerKernel() {
  declareFunction();
  LLVM::GlobalOp shared;
  if (int64_t bytes = kernel.getSharedBytes().value_or(0)) {
    // Memory that the launch provides is declared with no size.
    bool isDynamic = emitter.usesDynamicSharedMemory();
    shared = LLVM::GlobalOp::create(
        builder,
        LLVM::LLVMArrayType::get(builder.getI8Type(), isDynamic ? 0 : bytes),
        /*isConstant=*/false,
        isDynamic ? LLVM::Linkage::External : LLVM::Linkage::Internal,
        (kernel.getSymName() + "_shared").str(), Attribute(),
        /*alignment=*/1024, /*addrSpace=*/3);
  }
  unsigned pointers = kernel.getBody()->getNumArguments();
  TypeConverter::SignatureConversion signature(pointers);
  for (unsigned index = 0; index < pointers; ++index)
    signature.addInputs(index, function.getArgumentTypes()[index]);
  if (!maps.empty())
    signature.addInputs(function.getArgumentTypes().drop_front(pointers));
  Region &body = function.getBody();
  patterns.rewriter->inlineRegionBefore(kernel.getRegion(), body, body.end());
  Block *entry =
      patterns.rewriter->applySignatureConversion(&body.front(), signature);
  builder.setInsertionPointToEnd(entry);
  LLVM::ReturnOp::create(builder, ValueRange());

  builder.setInsertionPointToStart(entry);
  if (shared)
    emitter.shared = LLVM::AddressOfOp::create(builder, shared);
  ThreadGroup &group = emitter.group;
  Int thread = emitter.getThreadId();
  group = {int64_t(kernel.getThreads()), thread, thread / targetInfo.waveSize};
  if (!entry->getOps<WarpSpecializeOp>().empty())
    group.wave = emitter.makeUniform(group.wave);
  patterns.groups[entry] = group;
  if (!maps.empty())
    emitter.bulkCopy->emitInOneThread([&] {
      for (Value map : entry->getArguments().drop_front(pointers))
        emitter.bulkCopy->prefetchTensorMap(map);
    });
}

void KernelLowering::lowerWarpSpecialize(WarpSpecializeOp op) {
  const ThreadGroup &workgroup = emitter.group;
  int64_t consumers = op.getGroups()[0] * op.getThreads()[0];
  Int waveStart = workgroup.wave * targetInfo.waveSize;
  auto branch =
      scf::IfOp::create(builder, builder.getFlag(waveStart < consumers),
                        /*withElseRegion=*/true);
  for (unsigned role : {0, 1}) {
    Block *body = branch.getBody(role);
    builder.setInsertionPointToStart(body);
    if (std::optional<ArrayRef<int64_t>> counts = op.getRegisters())
      emitter.setRegisterCount((*counts)[role],
                               (*counts)[role] > (*counts)[!role]);
    int64_t threads = op.getThreads()[role], first = role * consumers;
    patterns.groups[body] = {
        threads, (workgroup.thread - first) % threads,
        (waveStart - first) % threads / targetInfo.waveSize,
        op.getGroups()[role] == 1 ? 0 : (waveStart - first) / threads,
        /*isRole=*/true};
    patterns.rewriter->inlineBlockBefore(op.getBody(role),
                                         body->getTerminator());
  }
}

void KernelLowering::addStructurePatterns() {
  patterns.addLowering<KernelOp>([&](KernelOp, auto) { lowerKernel(); });
  patterns.addLowering<WarpSpecializeOp>(
      [&](WarpSpecializeOp op, auto) { lowerWarpSpecialize(op); });
  patterns.addLowering<BarrierOp>(
      [&](BarrierOp, auto) { emitter.emitBarrier(); });
  patterns.addLowering<ShuffleXorOp>([&](ShuffleXorOp op, auto) {
    Value bits = emitter.bitcast(op.getValue(), builder.getI32Type());
    return Values{
        emitter.bitcast(emitter.shuffleXor(bits, op.getMask()), op.getType())};
  });
  patterns.addLowering<IdOp>([&](IdOp op, auto) {
    Unit unit = op.getUnit();
    return Values{builder.get(unit == Unit::Workgroup ? emitter.getWorkgroupId()
                              : unit == Unit::Group   ? emitter.group.index
                              : unit == Unit::Wave    ? emitter.group.wave
                                                      : emitter.group.thread)};
  });
}

static void emitZeroFill(Emitter &emitter, int64_t address, int64_t bytes) {
  const ThreadGroup &group = emitter.group;
  int64_t chunks = bytes / 16;
  Value zeros = emitter.builder.getZero(emitter.getDataType(16));
  for (int64_t first = 0; first < chunks; first += group.threads)
    emitter.storeShared(
        (group.thread + first) * 16 + address, zeros,
        first + group.threads > chunks ? group.thread < chunks - first : 1);
}

void KernelLowering::addMemoryPatterns() {
  patterns.addLowering<AllocOp>([&](AllocOp op, auto) {
    if (op.getZeroed())
      emitZeroFill(emitter, *op.getOffset(), op.getType().getBytes());
    return Values{builder.get(*op.getOffset())};
  });
  patterns.addLowering<LoadOp>([&](LoadOp op, auto operands) {
    Value memory = operands.getMemory()[0];
    Type type = op.getFill().getType();
    int64_t bytes = type.getIntOrFloatBitWidth() / 8;
    Value fill = emitter.pack(Values(op.getNumResults(), op.getFill()));
    Value pointer = emitter.offsetPointer(
        memory, builder.wrap(op.getOffset()).widen() * bytes);
    return emitter.unpack(emitter.loadIf(pointer, op.getDisplacement() * bytes,
                                         builder.wrap(op.getValid()), fill,
                                         memory),
                          type);
  });
  patterns.addLowering<LoadSharedOp>([&](LoadSharedOp op, auto operands) {
    SharedLayout layout = op.getBuffer().getType().getLayout();
    Int address = getSharedOffset(layout, builder.wrap(op.getRow()),
                                  builder.wrap(op.getColumn()));
    address += builder.wrap(op.getStage()) * layout.getBytes() +
               builder.wrap(operands.getBuffer()[0]);
    Type type = emitter.getDataType(op.getNumResults() * layout.elementBytes);
    return emitter.unpack(emitter.loadShared(address, type), op.getType(0));
  });
  patterns.addLowering<StoreOp>([&](StoreOp op, auto operands) {
    int64_t bytes = op.getElements()[0].getType().getIntOrFloatBitWidth() / 8;
    Value pointer = emitter.offsetPointer(
        operands.getMemory()[0], builder.wrap(op.getOffset()).widen() * bytes);
    pointer = emitter.offsetPointer(pointer, op.getDisplacement() * bytes);
    emitter.storeIf(pointer, emitter.pack(op.getElements()),
                    builder.wrap(op.getValid()));
  });
  addThreadCopyPatterns(patterns);
  addBulkCopyPatterns(patterns, [&](Value memory, IteratorType type) {
    auto *entry = maps.find({cast<BlockArgument>(memory).getArgNumber(), type});
    return function.getArguments().end()[entry - maps.end()];
  });
}

LogicalResult KernelLowering::run() {
  auto check = [&](Operation *op) -> WalkResult {
    auto iterator = dyn_cast<MakeIteratorOp>(op);
    return failure(failed(checkSupported(op, targetInfo)) ||
                   (iterator && failed(collectTensorMap(iterator))));
  };
  if (kernel.walk<WalkOrder::PreOrder>(check).wasInterrupted())
    return failure();

  addStructurePatterns();
  addMemoryPatterns();
  addMmaPatterns(patterns);
  addProloguePatterns(patterns);
  addEpiloguePatterns(patterns);
  addOperandScalingPatterns(patterns);
  emitter.addPatterns(patterns);
  TypeConverter converter;
  converter.addConversion([](Type type) { return type; });
  converter.addConversion([&](FragmentType type, SmallVectorImpl<Type> &types) {
    SmallVector<Type> registers = getRegisterTypes(emitter, type);
    types.append(registers);
    return failure(registers.empty());
  });
  ConversionTarget target(*builder.getContext());
  target.addIllegalDialect<TileDialect>();
  target.markUnknownOpDynamicallyLegal([](Operation *) { return true; });
  scf::populateSCFStructuralTypeConversionsAndLegality(converter, patterns,
                                                       target);
  if (failed(applyPartialConversion(kernel, target, std::move(patterns),
                                    getConversionConfig())))
    return failure();
  emitter.finishKernel(function);
  return lowerScalarOps(function, emitter);
}

namespace {
struct TileToLLVM : conv::impl::TileToLLVMPassBase<TileToLLVM> {
  void runOnOperation() override {
    SmallVector<KernelOp> kernels;
    getOperation().walk([&](KernelOp kernel) { kernels.push_back(kernel); });
    if (kernels.empty())
      return;
    FailureOr<TargetInfo> targetInfo = igemm::getTargetInfo(kernels.front());
    if (failed(targetInfo))
      return signalPassFailure();
    for (KernelOp kernel : kernels) {
      KernelBuilder builder(kernel.getLoc(), kernel);
      std::unique_ptr<Emitter> emitter =
          targetInfo->triple.starts_with("amdgcn")
              ? createROCDLEmitter(builder, *targetInfo)
              : createNVVMEmitter(builder, *targetInfo);
      if (failed(KernelLowering(*emitter, kernel).run()))
        return signalPassFailure();
    }
  }
};
} // namespace
