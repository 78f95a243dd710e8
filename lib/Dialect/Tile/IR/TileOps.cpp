// The verifiers of the `tile` dialect's ops.

#include "conv/Dialect/Tile/IR/TileOps.h"

#include "Limits.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"

using namespace conv;
using namespace conv::tile;
using namespace mlir;

#define GET_OP_CLASSES
#include "conv/Dialect/Tile/IR/TileOps.cpp.inc"

/// Reports the first of `actual` that differs; `kind` names one of them.
static LogicalResult verifyTypes(Operation *op, StringRef kind,
                                 TypeRange actual, TypeRange expected) {
  if (actual.size() != expected.size())
    return op->emitOpError() << "needs " << expected.size() << " " << kind
                             << "s, but has " << actual.size();
  for (auto [index, type] : llvm::enumerate(actual))
    if (type != expected[index])
      return op->emitOpError() << kind << " #" << index << " must be "
                               << expected[index] << ", but is " << type;
  return success();
}

static LogicalResult verifyArguments(Region &region, TypeRange expected) {
  return verifyTypes(region.getParentOp(), "region argument",
                     region.getArgumentTypes(), expected);
}

static LogicalResult verifyRegion(Region &region, TypeRange arguments,
                                  TypeRange results) {
  if (failed(verifyArguments(region, arguments)))
    return failure();
  Block &body = region.front();
  if (body.empty() || !isa<tile::YieldOp>(body.back()))
    return region.getParentOp()->emitOpError(
        "needs a tile.yield in its region");
  return verifyTypes(&body.back(), "operand", body.back().getOperandTypes(),
                     results);
}

static SmallVector<Type> getIndexTypes(Operation *op, size_t count) {
  return SmallVector<Type>(count, IntegerType::get(op->getContext(), 32));
}

/// Whether `op` is arithmetic on scalars.
static bool isScalarOp(Operation *op) {
  auto isScalar = [](Type type) {
    return getElementType(type) || type.isSignlessInteger(1) ||
           type.isSignlessInteger(16) || type.isSignlessInteger(64);
  };
  return isa_and_nonnull<arith::ArithDialect, math::MathDialect>(
             op->getDialect()) &&
         llvm::all_of(op->getOperandTypes(), isScalar) &&
         llvm::all_of(op->getResultTypes(), isScalar);
}

static LogicalResult verifyElementwise(Region &region, TypeRange arguments,
                                       Type result) {
  if (failed(verifyRegion(region, arguments, result)))
    return failure();
  for (Operation &op : region.front().without_terminator())
    if (!isScalarOp(&op))
      return op.emitOpError("is not scalar arithmetic, which its region needs");
  return success();
}

Value LaunchOp::getOverwritten() {
  return getInPlace() && getNumOperands() ? getOperands().back() : nullptr;
}

LogicalResult LaunchOp::verify() {
  if (failed(igemm::verifyInFunction(*this)))
    return failure();
  Value overwritten = getOverwritten();
  if (getInPlace() &&
      (!overwritten || !overwritten.getDefiningOp<LaunchOp>() ||
       !overwritten.hasOneUse() || getResultTypes() != TypeRange(overwritten)))
    return emitOpError("with 'in_place' needs a last operand that is a launch "
                       "of the same type with no other use");
  if (!getNumResults() ||
      (getBuffers() && getBuffers()->size() != getNumResults()))
    return emitOpError("needs a result, and an entry of 'buffers' for each");
  if (!getBuffers())
    return success();
  int64_t outputCount =
      cast<func::FuncOp>((*this)->getParentOp()).getNumResults();
  for (auto buffer : getBuffers()->getAsRange<BufferAttr>()) {
    int64_t limit =
        buffer.getKind() == BufferKind::Output ? outputCount : INT64_MAX / 2;
    if (!areWithin(buffer.getPosition(), 0, limit - 1))
      return emitOpError("has ")
             << buffer << ", whose position is not in [0, " << limit << ")";
  }
  return success();
}

/// Once a kernel is serialised, only the runtime can check its launch.
LogicalResult LaunchOp::verifySymbolUses(SymbolTableCollection &symbols) {
  Block &siblings = *(*this)->getParentOp()->getBlock();
  for (auto kernels : siblings.getOps<gpu::GPUModuleOp>()) {
    Operation *symbol = symbols.lookupSymbolIn(kernels, getKernelAttr());
    if (!symbol)
      continue;
    auto kernel = dyn_cast<KernelOp>(symbol);
    auto isPointerTo = [](Type pointer, Value tensor) {
      return pointer ==
             GlobalType::get(tensor.getContext(), getElementTypeOrSelf(tensor));
    };
    if (kernel &&
        !std::ranges::equal(
            llvm::to_vector(kernel.getBody()->getArgumentTypes()),
            llvm::to_vector(llvm::concat<Value>(getOperands(), getResults())),
            isPointerTo))
      return emitOpError("needs a kernel that takes its operands and results");
    return success();
  }
  if (siblings.getOps<gpu::BinaryOp>().empty())
    return emitOpError() << "names the unknown kernel " << getKernelAttr();
  return success();
}

LogicalResult KernelOp::verify() {
  if (!isa<gpu::GPUModuleOp>((*this)->getParentOp()))
    return emitOpError("must be in a gpu.module");
  if (!llvm::all_of(getBody()->getArgumentTypes(), llvm::IsaPred<GlobalType>))
    return emitOpError("takes only arguments of type !tile.global");
  if (getThreads() > maxThreads || getWorkgroups() > INT32_MAX ||
      !areWithin(getCluster(), 1, 2) ||
      getSharedBytes().value_or(0) > maxSharedBytes)
    return emitOpError("exceeds the launch limits: threads <= ")
           << maxThreads
           << ", workgroups < 2^31, cluster of 1 or 2, and shared_bytes <= "
           << maxSharedBytes;
  return success();
}

LogicalResult KernelOp::verifyRegions() {
  WalkResult result = getBody()->walk([](Operation *op) -> WalkResult {
    // Allocation and the lowering need to see where these come from.
    bool isControlFlow =
        isa<scf::ForOp, scf::IfOp, scf::YieldOp>(op) &&
        llvm::none_of(op->getResultTypes(),
                      llvm::IsaPred<GlobalType, SharedType, IteratorType>);
    if (!isControlFlow && !isScalarOp(op) &&
        !isa_and_nonnull<TileDialect>(op->getDialect()))
      return op->emitOpError("is not supported in a kernel");
    return success();
  });
  return failure(result.wasInterrupted());
}

LogicalResult ForEachTileOp::verify() {
  if (!fitIn(getCounts(), INT32_MAX))
    return emitOpError("needs positive counts, and fewer than 2^31 tiles");
  if (llvm::range_size(getOps<MainLoopOp>()) > !getPerThread())
    return emitOpError(
        "may contain one tile.main_loop, or none with 'per_thread'");
  return verifyArguments(getRegion(), getIndexTypes(*this, getCounts().size()));
}

static LogicalResult verifyMainLoopAttributes(MainLoopOp mainLoop) {
  if (mainLoop.getStages() > maxStages || mainLoop.getPrefetch() > maxStages)
    return mainLoop.emitOpError()
           << "needs 'stages' and 'prefetch' of at most " << maxStages;
  if (!mainLoop.getProducerGroups())
    return success();
  int64_t producers = mainLoop.getProducerGroups(),
          each = mainLoop.getProducerThreads();
  int64_t threads = mainLoop->getParentOfType<KernelOp>().getThreads();
  if (!fitIn({producers, each}, threads) ||
      !areWithin(mainLoop.getConsumerGroups(), 1, threads - producers * each))
    return mainLoop.emitOpError("has producer_groups = ")
           << producers << ", producer_threads = " << each
           << " and consumer_groups = " << mainLoop.getConsumerGroups()
           << ", which do not fit " << threads << " threads";
  if (mainLoop.getRegisters() && !isPair(*mainLoop.getRegisters(), INT32_MAX))
    return mainLoop.emitOpError("needs two positive numbers in 'registers'");
  return success();
}

LogicalResult MainLoopOp::verifyRegions() {
  SmallVector<Type> consumed = getIndexTypes(*this, 2);
  consumed.push_back(getType());
  if (failed(verifyRegion(getProduce(),
                          getIndexTypes(*this, 2 + getLower().size()), {})) ||
      failed(verifyRegion(getConsume(), consumed, getType())))
    return failure();
  if (!llvm::all_of(getProduce().front().without_terminator(),
                    llvm::IsaPred<CopyOp>))
    return emitOpError("needs only tile.copy ops in 'produce'");
  auto isLoaded = [&](Value operand) {
    return operand.getDefiningOp() &&
           operand.getParentRegion() == &getConsume();
  };
  auto isStep = [&](Operation &op) {
    auto mma = dyn_cast<MmaOp>(op);
    return mma ? mma.getType() == getType() && isLoaded(mma.getA()) &&
                     isLoaded(mma.getB())
               : isa<LoadOperandOp, tile::YieldOp>(op);
  };
  if (getConsume().getOps<MmaOp>().empty() ||
      !llvm::all_of(getConsume().front(), isStep))
    return emitOpError("needs only tile.mma ops of its type, and their "
                       "tile.load_operand ops, in 'consume'");
  return verifyMainLoopAttributes(*this);
}

LogicalResult WarpSpecializeOp::verify() {
  if (!isPair(getGroups(), maxThreads) || !isPair(getThreads(), INT32_MAX) ||
      (getRegisters() && !isPair(*getRegisters(), INT32_MAX)))
    return emitOpError("needs two positive numbers each in 'groups', 'threads' "
                       "and 'registers'");
  return success();
}

LogicalResult ScaleOperandsOp::verifyRegions() {
  Type f16 = Float16Type::get(getContext()), probe = VectorType::get(2, f16);
  return verifyRegion(getRegion(), {f16, f16, probe, probe},
                      {getResult().getType(), probe, probe});
}

static LogicalResult verifyIndices(Operation *op, TileAccessAttr access,
                                   ValueRange indices, bool stepped) {
  size_t count = llvm::count(access.getStepped().asArrayRef(), stepped);
  if (indices.size() != count)
    return op->emitOpError()
           << "needs " << count << " indices, but has " << indices.size();
  return success();
}

static LogicalResult verifyStep(auto op) {
  return verifyIndices(op, op.getIterator().getType().getAccess(),
                       op.getIndices(), /*stepped=*/true);
}

LogicalResult MakeIteratorOp::verify() {
  return verifyIndices(*this, getType().getAccess(), getIndices(),
                       /*stepped=*/false);
}

/// Verifies that `iterators` are those of all sources of one access.
static LogicalResult verifyPrologue(Region &region, TypeRange iterators) {
  Operation *op = region.getParentOp();
  auto input = cast<IteratorType>(iterators.front());
  SmallVector<Type> expected = {input}, elements;
  if (input.getSource() || input.getMethod() != Method::Registers)
    return op->emitOpError("needs an input with the method registers");
  TileAccess tile = input.getAccess().getValue();
  ThreadCopy copy = input.getLayout().getValue();
  int64_t threads = input.getLayout().getThreads();
  for (unsigned source = 1; source <= tile.operands.size(); ++source)
    expected.push_back(input.getSourceType(
        planOperandCopy(tile, source, copy, threads), source));
  for (Type type : expected)
    elements.push_back(cast<IteratorType>(type).getElement());
  return failure(failed(verifyTypes(op, "iterator", iterators, expected)) ||
                 failed(verifyElementwise(region, elements, elements[0])));
}

LogicalResult PrologueOp::verifyRegions() {
  if (getIterators().empty() || getPart() >= getPartCount() ||
      getPartCount() > INT32_MAX)
    return emitOpError("needs an iterator, and part < part_count < 2^31");
  auto fragments =
      llvm::map_to_vector(getIterators().getTypes(), [](Type type) -> Type {
        return cast<IteratorType>(type).getFragmentType();
      });
  auto input = cast<IteratorType>(getIterators()[0].getType());
  return failure(
      failed(verifyPrologue(getRegion(), getIterators().getTypes())) ||
      failed(verifyTypes(*this, "fragment", getFragments().getTypes(),
                         fragments)) ||
      failed(verifyTypes(*this, "result", getType(), fragments[0])) ||
      failed(verifyIndices(*this, input.getAccess(), getIndices(),
                           /*stepped=*/true)));
}

LogicalResult CopyOp::verifyRegions() {
  if (getPrologue().empty() && getSources().empty())
    return success();
  if (getPrologue().empty() || !isa<MainLoopOp>((*this)->getParentOp()))
    return emitOpError("may have a prologue only in a tile.main_loop, and "
                       "sources only with a prologue");
  return verifyPrologue(getPrologue(), ValueRange(getIterators()).getTypes());
}

SmallVector<Value> CopyOp::getIterators() {
  SmallVector<Value> iterators = {getIterator()};
  llvm::append_range(iterators, getSources());
  return iterators;
}

LogicalResult CopyOp::verify() {
  auto mainLoop = dyn_cast<MainLoopOp>((*this)->getParentOp());
  if (getMethod() == Method::Bulk &&
      !(mainLoop && mainLoop.getProducerGroups()))
    return emitOpError("needs a tile.main_loop with producers for a bulk copy");
  return verifyStep(*this);
}

LogicalResult BulkCopyOp::verify() { return verifyStep(*this); }

LogicalResult PrefetchOp::verify() { return verifyStep(*this); }

LogicalResult FetchOp::verify() {
  return failure(
      failed(verifyStep(*this)) ||
      failed(verifyTypes(*this, "result", getType(),
                         getIterator().getType().getFragmentType())));
}

LogicalResult StoreSharedOp::verify() {
  return verifyTypes(*this, "operand", getFragment().getType(),
                     getIterator().getType().getFragmentType());
}

LogicalResult StoreScaledOp::verify() {
  if (!getFragment().getType().getElement().isF16())
    return emitOpError("needs a tile of f16");
  return verifyTypes(*this, "operand", getFragment().getType(),
                     getIterator().getType().getFragmentType());
}

static LogicalResult verifyVector(auto op, Type type) {
  size_t count = op.getElements().size();
  if (!llvm::isPowerOf2_64(count) || count * type.getIntOrFloatBitWidth() > 128)
    return op.emitOpError("needs 1, 2, 4, 8 or 16 bytes of elements");
  return verifyTypes(op, "element", op.getElements().getTypes(),
                     SmallVector<Type>(count, type));
}

LogicalResult LoadOp::verify() {
  return verifyVector(*this, getMemory().getType().getElement());
}

LogicalResult LoadSharedOp::verify() {
  return verifyVector(*this, getBuffer().getType().getElement());
}

LogicalResult StoreOp::verify() {
  return verifyVector(*this, getMemory().getType().getElement());
}

LogicalResult LoadOperandOp::verify() {
  SharedType buffer = getBuffer().getType();
  if (getType().getElement() != buffer.getElement())
    return emitOpError("has the element type ")
           << getType().getElement() << ", but its buffer has "
           << buffer.getElement();
  if (getRow() >= uint64_t(buffer.getShape()[1]) ||
      getColumn() >= uint64_t(buffer.getShape()[2]))
    return emitOpError("starts at [") << getRow() << ", " << getColumn()
                                      << "], outside its buffer " << buffer;
  if (getRowExtents().size() != getRowPitches().size() ||
      !fitIn(getRowExtents(), INT32_MAX))
    return emitOpError("needs positive row extents, each with a pitch");
  return success();
}

LogicalResult MmaOp::verify() {
  FragmentType type = getType();
  return verifyTypes(*this, "operand", getOperandTypes(),
                     {type.getOperandType(0), type.getOperandType(1), type});
}

void MmaOp::getEffects(
    SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  if (getType().getMma().getAsync())
    effects.emplace_back(MemoryEffects::Read::get(), SharedMemory::get());
}

LogicalResult EpilogueOp::verifyRegions() {
  FragmentType accumulator = getAccumulator().getType();
  if (getSubtileDim() > 1 || getSubtile() >= getSubtileCount() ||
      accumulator.getRepeatCount(getSubtileDim()) % getSubtileCount())
    return emitOpError("has no subtile ")
           << getSubtile() << " of subtile_count = " << getSubtileCount()
           << " along subtile_dim = " << getSubtileDim();
  if (getScale() && !accumulator.getElement().isF32())
    return emitOpError("can scale only an accumulator of f32");
  SmallVector<Type> memories, elements = {accumulator.getElement()};
  for (auto access : getAccesses().getAsRange<TileAccessAttr>()) {
    if (failed(verifyIndices(*this, access, getIndices(), /*stepped=*/false)))
      return failure();
    elements.push_back(access.getAccess().getElement());
    memories.push_back(GlobalType::get(getContext(), elements.back()));
  }
  if (failed(verifyTypes(*this, "memory operand", getMemories().getTypes(),
                         memories)) ||
      failed(verifyElementwise(getRegion(), elements,
                               getBuffer().getType().getElement())))
    return failure();
  return success();
}
