// Removes copies: their readers read the source, or the source's producer
// writes the destination.

#include "conv/Analysis/Contraction/Redirection.h"
#include "conv/Dialect/IGemm/IR/IGemmOps.h"
#include "conv/Dialect/IGemm/Transforms/Passes.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

namespace conv {
#define GEN_PASS_DEF_FOLDVIEWSPASS
#include "conv/Dialect/IGemm/Transforms/Passes.h.inc"
} // namespace conv

using namespace conv;
using namespace conv::igemm;
using namespace mlir;

using Tensors = llvm::SetVector<Value>;
/// The new loop nest of each op.
using Updates = llvm::MapVector<ContractionOp, Contraction>;

/// `op` as a simplified contraction, if it is a copy that may be removed.
static std::optional<Contraction> getCopy(Operation *op) {
  auto copy = dyn_cast<ContractionOp>(op);
  if (!copy || copy.getConfig())
    return std::nullopt;
  Contraction contraction = copy.getContraction();
  if (!contraction.isCopy || copy.getNumResults() > 1)
    return std::nullopt;
  simplify(contraction);
  return contraction;
}

/// `tensor`, and those that reshapes and joins connect it with.
static Tensors collectAliases(Value tensor) {
  Tensors aliases;
  auto addTensorsOf = [&](Operation *op) {
    if (!isa_and_present<ReshapeOp, JoinOp>(op))
      return;
    aliases.insert_range(op->getOperands());
    aliases.insert(op->getResult(0));
  };
  aliases.insert(tensor);
  for (size_t index = 0; index < aliases.size(); ++index) {
    Value alias = aliases[index];
    addTensorsOf(alias.getDefiningOp());
    for (Operation *user : alias.getUsers())
      addTensorsOf(user);
  }
  return aliases;
}

/// The loop nest of `op` in `updates`; null if `op` cannot change.
static Contraction *getUpdate(Updates &updates, Operation *op) {
  auto contraction = dyn_cast_if_present<ContractionOp>(op);
  if (!contraction || contraction.getConfig())
    return nullptr;
  if (!updates.contains(contraction))
    updates[contraction] = contraction.getContraction();
  return &updates[contraction];
}

/// Whether the kernel of `reader` supports `redirection` for operand `index`.
static bool isSupported(const Contraction &reader, unsigned index,
                        const Redirection &redirection) {
  bool isInput = index < reader.getInputs().size();
  // A prologue's input and operands have to keep the same coordinates.
  if (index >= reader.operands.size() || (isInput && reader.prologues[index]))
    return !redirection.addsPadding() && !redirection.reverses() &&
           !redirection.broadcasts();
  // A matrix kernel stages every element of an input's tile, and its epilogue
  // clamps coordinates.
  if (reader.combiner == Combiner::Product)
    return isInput ? !redirection.broadcasts() : !redirection.addsPadding();
  return !isInput || reader.combiner == Combiner::Sum ||
         !redirection.addsPadding();
}

/// Redirects each read of `aliases`, other than that of `copy`.
static LogicalResult redirectReads(Updates &updates, const Tensors &aliases,
                                   const Redirection &redirection,
                                   Operation *copy) {
  for (Value alias : aliases) {
    for (OpOperand &use : alias.getUses()) {
      if (isa<ReshapeOp, JoinOp>(use.getOwner()) || use.getOwner() == copy)
        continue;
      Contraction *reader = getUpdate(updates, use.getOwner());
      unsigned index = use.getOperandNumber();
      if (!reader || !isSupported(*reader, index, redirection) ||
          !redirection.redirect(
              *reader, const_cast<Access &>(*reader->getReads()[index])))
        return failure();
    }
  }
  return success();
}

static LogicalResult redirectWrites(Updates &updates, const Tensors &aliases,
                                    const Redirection &redirection) {
  for (Value alias : aliases) {
    if (isa_and_present<ReshapeOp, JoinOp>(alias.getDefiningOp()))
      continue;
    Contraction *writer = getUpdate(updates, alias.getDefiningOp());
    if (!writer ||
        !redirection.redirect(
            *writer, writer->getWrite(cast<OpResult>(alias).getResultNumber())))
      return failure();
  }
  return success();
}

/// Applies `updates`, and erases `copy` and the reshapes among `aliases`.
static void removeCopy(Operation *copy, const Tensors &aliases,
                       Updates &updates) {
  for (auto &[op, contraction] : updates) {
    simplify(contraction);
    op.setContraction(contraction);
    op->setLoc(FusedLoc::get(op.getContext(), {op.getLoc(), copy->getLoc()}));
  }
  auto bypass = [](Operation *op) {
    op->getResult(0).replaceAllUsesWith(op->getOperand(0));
    op->erase();
  };
  for (Value alias : aliases)
    if (auto reshape = alias.getDefiningOp<ReshapeOp>())
      bypass(reshape);
  bypass(copy);
}

/// Whether `reader`, whose loop nest would become `updated`, stays about as
/// fast as it is when it reads `copied`.
static bool isProfitable(ContractionOp reader, const Contraction &updated,
                         const TensorSpec &copied,
                         const Redirection &redirection) {
  // Strided loads from a tensor of this size cost less than a launch.
  constexpr int64_t maxStridedBytes = 64 << 10;
  // A thread's tile and its neighbours' cover runs of this length.
  constexpr int64_t maxElementwiseWidth = 32;
  int64_t resultCount =
      llvm::product_of(updated.extents) / updated.getExtent(Role::K);
  // A split narrows every vector, which a broadcast operand is not worth.
  if (updated.getRank() > reader.getExtents().size() &&
      copied.getNumElements() < resultCount)
    return false;
  return copied.getNumBytes() <= maxStridedBytes ||
         redirection.getTransposedWidth() <=
             (updated.combiner == Combiner::None ? maxElementwiseWidth : 1);
}

static void foldIntoReaders(Operation *op) {
  std::optional<Contraction> copy = getCopy(op);
  if (!copy)
    return;
  Redirection redirection{copy->extents, copy->result, copy->operands[0]};
  TensorSpec result = getTensorSpec(op->getResult(0).getType());
  if (!redirection.coversTensor(result.getNumElements()) ||
      llvm::any_of(op->getUsers(), llvm::IsaPred<JoinOp>))
    return;
  Tensors aliases = collectAliases(op->getResult(0));
  Updates updates;
  if (succeeded(redirectReads(updates, aliases, redirection, op)) &&
      llvm::all_of(updates, [&](const auto &update) {
        return isProfitable(update.first, update.second, result, redirection);
      }))
    removeCopy(op, aliases, updates);
}

static void foldIntoProducers(Operation *op) {
  std::optional<Contraction> copy = getCopy(op);
  if (!copy)
    return;
  Redirection redirection{copy->extents, copy->operands[0], copy->result};
  Value source = op->getOperand(0);
  if (!redirection.coversTensor(
          getTensorSpec(source.getType()).getNumElements()) ||
      redirection.addsPadding())
    return;
  Tensors aliases = collectAliases(source);
  Updates updates;
  if (aliases.contains(op->getResult(0)) ||
      failed(redirectWrites(updates, aliases, redirection)) ||
      failed(redirectReads(updates, aliases, redirection, op)))
    return;
  for (Value alias : aliases)
    alias.setType(op->getResult(0).getType());
  removeCopy(op, aliases, updates);
}

static void foldViews(Block &body) {
  for (ContractionOp op : llvm::to_vector(body.getOps<ContractionOp>()))
    foldIntoReaders(op);
  // The outermost join comes first, so that the inner ones become parts of it.
  for (JoinOp join : llvm::reverse(llvm::to_vector(body.getOps<JoinOp>())))
    for (OpOperand &part : join->getOpOperands())
      foldIntoProducers(part.get().getDefiningOp());
}

namespace {
struct FoldViews : conv::impl::FoldViewsPassBase<FoldViews> {
  void runOnOperation() override {
    for (auto function : getOperation().getOps<func::FuncOp>())
      for (Block &body : function.getBody())
        foldViews(body);
  }
};
} // namespace
