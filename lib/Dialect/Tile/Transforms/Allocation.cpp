// Allocates buffers by their lifetimes: in shared memory, and in the workspace.

#include "conv/Dialect/Tile/IR/TileOps.h"
#include "conv/Dialect/Tile/Transforms/Passes.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/EquivalenceClasses.h"

namespace conv {
#define GEN_PASS_DEF_ALLOCATESHAREDPASS
#define GEN_PASS_DEF_PLANBUFFERSPASS
#include "conv/Dialect/Tile/Transforms/Passes.h.inc"
} // namespace conv

using namespace conv;
using namespace conv::tile;
using namespace mlir;

namespace {

/// First-fit allocation for buffers that are requested in program order.
class Arena {
public:
  /// The buffer lives from now until `last`, in the same block, has run.
  int64_t allocate(int64_t bytes, int64_t alignment, Operation *now,
                   Operation *last) {
    llvm::erase_if(live, [&](const Block &block) {
      return block.last && block.last->getBlock() == now->getBlock() &&
             block.last->isBeforeInBlock(now);
    });
    int64_t offset = 0;
    auto *next = live.begin();
    for (; next != live.end() && offset + bytes > next->begin; ++next)
      offset = roundUp(next->end, alignment);
    live.insert(next, {offset, offset + bytes, last});
    size = std::max(size, offset + bytes);
    return offset;
  }

  int64_t size = 0;

private:
  struct Block {
    int64_t begin, end;
    /// Null for a buffer that is never freed.
    Operation *last;
  };
  SmallVector<Block> live;
};

} // namespace

/// The last op in `value`'s block that uses it, itself or through a view.
static Operation *findLastUse(Value value) {
  Operation *last = value.getDefiningOp();
  for (Operation *user : value.getUsers()) {
    if (isa<MakeIteratorOp>(user))
      user = findLastUse(user->getResult(0));
    user = value.getParentBlock()->findAncestorOpInBlock(*user);
    if (last->isBeforeInBlock(user))
      last = user;
  }
  return last;
}

static LogicalResult allocateShared(KernelOp kernel) {
  Arena arena;
  kernel.walk([&](Operation *op) {
    if (auto alloc = dyn_cast<AllocOp>(op)) {
      SharedType type = alloc.getType();
      alloc.setOffset(arena.allocate(
          type.getBytes(),
          std::clamp<int64_t>(type.getLayout().getAlignment(), 128, 1024), op,
          findLastUse(alloc)));
    } else if (auto barriers = dyn_cast<AllocBarriersOp>(op)) {
      barriers.setOffset(
          arena.allocate(8 * barriers.getCount(), 8, op, nullptr));
    }
  });
  kernel.setSharedBytes(arena.size);
  FailureOr<TargetInfo> targetInfo = igemm::getTargetInfo(kernel);
  if (succeeded(targetInfo) && arena.size > targetInfo->sharedBytesPerWorkgroup)
    return emitError(kernel.getLoc())
           << "the kernel needs " << arena.size << " bytes of shared memory; "
           << targetInfo->name << " has "
           << targetInfo->sharedBytesPerWorkgroup;
  return targetInfo;
}

/// The operands that share a buffer with the result of `op`.
static MutableArrayRef<OpOperand> getAliasedOperands(Operation *op) {
  auto launch = dyn_cast<LaunchOp>(op);
  return launch ? op->getOpOperands().take_back(launch.getInPlace())
                : op->getOpOperands();
}

/// Clones the launches and views that produce the buffer of `tensor`.
static Value cloneProducers(Value tensor) {
  Operation *op = tensor.getDefiningOp(), *clone = OpBuilder(op).clone(*op);
  for (OpOperand &storage : getAliasedOperands(clone))
    if (isa<OpResult>(storage.get()))
      storage.set(cloneProducers(storage.get()));
  return clone->getResult(cast<OpResult>(tensor).getResultNumber());
}

/// CSE may have merged the launches of two results or of two joins' parts,
/// which need separate buffers.
static void separateDestinations(Block &body) {
  DenseSet<Value> claimed;
  for (Operation &op : llvm::reverse(body)) {
    if (!isa<func::ReturnOp, igemm::JoinOp>(op))
      continue;
    for (OpOperand &operand : op.getOpOperands()) {
      Value tensor = skipReshapes(operand.get());
      if (isa<OpResult>(tensor) && !claimed.insert(tensor).second)
        operand.set(cloneProducers(operand.get()));
    }
  }
}

namespace {
/// The memory of tensors that reshapes, joins and in-place launches connect.
struct Buffer {
  SmallVector<Value> tensors;
  Operation *lastUse = nullptr;
  std::optional<uint64_t> output, offset;
  bool isPrepared = true;
};
} // namespace

/// Marks `buffer` and all that is computed from it as written in every run.
static void markVariable(Buffer &buffer,
                         function_ref<Buffer &(Value)> getBuffer) {
  SmallVector<Buffer *> worklist = {&buffer};
  while (!worklist.empty()) {
    Buffer *next = worklist.pop_back_val();
    if (!std::exchange(next->isPrepared, false))
      continue;
    for (Value tensor : next->tensors) {
      // One launch writes all its results at the same time.
      SmallVector<Operation *> ops(tensor.getUsers());
      if (Operation *producer = tensor.getDefiningOp())
        ops.push_back(producer);
      for (Operation *op : ops)
        for (Value result : op->getResults())
          worklist.push_back(&getBuffer(result));
    }
  }
}

static void planBuffers(func::FuncOp function) {
  constexpr int64_t alignment = 256;
  Block &body = function.front();
  separateDestinations(body);
  SmallVector<Value> tensors(body.getArguments());
  llvm::EquivalenceClasses<Value> aliases;
  for (Operation &op : body.without_terminator()) {
    llvm::append_range(tensors, op.getResults());
    if (isa<LaunchOp, ReshapeOp, igemm::JoinOp>(op))
      for (OpOperand &operand : getAliasedOperands(&op))
        aliases.unionSets(op.getResult(0), operand.get());
  }
  DenseMap<Value, Buffer> buffers;
  auto getBuffer = [&](Value tensor) -> Buffer & {
    return buffers[aliases.getOrInsertLeaderValue(tensor)];
  };
  for (Value tensor : tensors)
    getBuffer(tensor).tensors.push_back(tensor);
  for (Operation &op : body)
    for (Value tensor : llvm::concat<Value>(op.getOperands(), op.getResults()))
      getBuffer(tensor).lastUse = &op;

  for (OpOperand &result : body.getTerminator()->getOpOperands())
    if (isa<OpResult>(igemm::getStorage(result.get())))
      getBuffer(result.get()).output = result.getOperandNumber();
  for (Value tensor : tensors) {
    Operation *op = tensor.getDefiningOp();
    if (Buffer &buffer = getBuffer(tensor);
        op ? buffer.output || !op->getNumOperands()
           : !igemm::isConstant(tensor))
      markVariable(buffer, getBuffer);
  }

  Arena workspace, prepared;
  for (LaunchOp launch : function.getOps<LaunchOp>()) {
    SmallVector<Attribute> planned;
    for (Value result : launch.getResults()) {
      Buffer &buffer = getBuffer(result);
      int64_t bytes = getTensorSpec(result.getType()).getNumBytes();
      if (!buffer.output && !buffer.offset)
        buffer.offset =
            buffer.isPrepared
                ? prepared.allocate(bytes, alignment, launch, nullptr)
                : workspace.allocate(bytes, alignment, launch, buffer.lastUse);
      planned.push_back(
          BufferAttr::get(function.getContext(),
                          buffer.output       ? BufferKind::Output
                          : buffer.isPrepared ? BufferKind::Prepared
                                              : BufferKind::Workspace,
                          buffer.output ? *buffer.output : *buffer.offset));
    }
    launch.setBuffersAttr(ArrayAttr::get(function.getContext(), planned));
  }
}

namespace {

struct AllocateShared : conv::impl::AllocateSharedPassBase<AllocateShared> {
  void runOnOperation() override {
    getOperation().walk([&](KernelOp kernel) {
      if (failed(allocateShared(kernel)))
        signalPassFailure();
    });
  }
};

struct PlanBuffers : conv::impl::PlanBuffersPassBase<PlanBuffers> {
  void runOnOperation() override {
    for (auto function : getOperation().getOps<func::FuncOp>())
      if (!function.isExternal())
        planBuffers(function);
  }
};

} // namespace
