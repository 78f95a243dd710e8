// Fuses reductions with each other, and into the producer of what they reduce.

#include "ContractionEditor.h"

#include "conv/Dialect/IGemm/Transforms/Passes.h"

#include "mlir/IR/OperationSupport.h"

namespace conv {
#define GEN_PASS_DEF_FUSEREDUCTIONSPASS
#include "conv/Dialect/IGemm/Transforms/Passes.h.inc"
} // namespace conv

using namespace conv;
using namespace conv::igemm;
using namespace mlir;

/// The input of `reduce` and its prologue's operands.
static SmallVector<Value> getSources(ContractionOp reduce) {
  SmallVector<Value> sources = {reduce.getOperand(0)};
  llvm::append_range(sources, reduce.getPrologueOperands(0));
  return sources;
}

static SmallVector<Access, 0> getSourceReads(const Contraction &reduce) {
  SmallVector<Access, 0> reads = {reduce.operands[0]};
  if (reduce.prologues[0])
    llvm::append_range(reads, reduce.prologues[0]->operands);
  return reads;
}

/// Returns the values that `reduce` reduces, given its sources' elements.
static SmallVector<Value>
inlinePrologue(OpBuilder &builder, ContractionOp reduce, ValueRange scalars) {
  if (reduce.getPrologueA().empty())
    return scalars;
  return inlineRegion(builder, reduce.getPrologueA(), scalars);
}

/// Whether both have the same loop nest, and read the same tensor or results
/// of the same op.
static bool areSiblings(ContractionOp a, ContractionOp b) {
  if (a.getExtents() != b.getExtents() || a.getRoles() != b.getRoles())
    return false;
  Contraction first = a.getContraction(), second = b.getContraction();
  // The first one's input decides which points are padding, and has to have
  // the axes of every operand.
  auto hasAxesOfInput = [&](const Access &read) {
    return llvm::all_of(read.axes, [&](const Axis &axis) {
      return axis.getDims().empty() ||
             llvm::any_of(first.operands[0].axes, [&](const Axis &own) {
               return own.stride && own.hasSameCoordinate(axis);
             });
    });
  };
  if (!first.operands[0].staysInBounds(first.extents) ||
      !llvm::all_of(getSourceReads(second), hasAxesOfInput))
    return false;
  // Results of one op are ready together, so nothing waits longer for this.
  OpResult produced = findProducedStorage(a.getOperand(0)),
           otherProduced = findProducedStorage(b.getOperand(0));
  if (produced && otherProduced && produced != otherProduced &&
      produced.getOwner() == otherProduced.getOwner() &&
      first.operands[0].hasSameAddresses(second.operands[0], first.extents))
    return true;
  for (auto [tensor, read] : llvm::zip(getSources(a), getSourceReads(first)))
    for (auto [other, otherRead] :
         llvm::zip(getSources(b), getSourceReads(second)))
      if (getStorage(tensor) == getStorage(other) &&
          read.readsSameElements(otherRead, first.extents) &&
          read.hasSameAddresses(first.operands[0], first.extents))
        return true;
  return false;
}

/// Whether two values of one region are computed in the same way.
static bool isEquivalent(Value a, Value b) {
  DenseSet<std::pair<Value, Value>> visited;
  for (SmallVector<std::pair<Value, Value>> pending = {{a, b}};
       !pending.empty();) {
    auto [x, y] = pending.pop_back_val();
    auto defer = [&](Value left, Value right) {
      pending.push_back({left, right});
      return success();
    };
    if (x != y && visited.insert({x, y}).second &&
        !(x.getDefiningOp() && y.getDefiningOp() &&
          OperationEquivalence::isEquivalentTo(
              x.getDefiningOp(), y.getDefiningOp(), defer, nullptr,
              OperationEquivalence::IgnoreLocations)))
      return false;
  }
  return true;
}

/// Makes `first` compute the results of `second` too.
static ContractionOp fuseSiblings(ContractionOp first, ContractionOp second) {
  Contraction added = second.getContraction();
  ContractionEditor editor(first, first.getContraction());
  SmallVector<Value> scalars;
  for (auto [tensor, read] :
       llvm::zip(getSources(second), getSourceReads(added)))
    scalars.push_back(editor.addPrologueOperand(0, tensor, read));
  Region &prologue = editor.getOrCreatePrologue(0);
  SmallVector<Value> values = getYieldedValues(prologue), addedValues;
  extendRegion(prologue, [&](OpBuilder &builder) {
    addedValues = inlinePrologue(builder, second, scalars);
    return values;
  });

  // A reduction that `first` already has, as a mean and a variance have the
  // same moments, is not repeated.
  SmallVector<Reduction, 0> &reductions = editor.contraction.reductions;
  Region &epilogue = first.getEpilogue();
  scalars.clear();
  for (auto [reduction, value] : llvm::zip(added.reductions, addedValues)) {
    unsigned index = 0, position = 0;
    for (; index < reductions.size() && !(reductions[index] == reduction &&
                                          isEquivalent(values[index], value));
         ++index)
      position += getStateSize(reductions[index]);
    bool isNew = index == reductions.size();
    if (isNew) {
      reductions.push_back(reduction);
      values.push_back(value);
    }
    for (unsigned end = position + getStateSize(reduction); position < end;
         ++position)
      scalars.push_back(isNew ? epilogue.insertArgument(
                                    position, value.getType(), value.getLoc())
                              : epilogue.getArgument(position));
  }
  prologue.front().getTerminator()->setOperands(values);
  for (auto [tensor, read] : llvm::zip(second.getMainOperands().drop_front(),
                                       added.getEpilogueOperands()))
    scalars.push_back(editor.addEpilogueOperand(tensor, read));
  for (auto [index, scalar] : llvm::enumerate(
           inlineRegion(editor.builder, second.getEpilogue(), scalars)))
    editor.addResult(scalar, {added.getWrite(index)}, second.getType(index),
                     second.getResult(index));
  editor.addLocation(second);
  ContractionOp fused = editor.commit(first);
  eraseWithViews(second);
  return fused;
}

/// Whether partial states cost less than another pass over the tensor.
static bool isWorthFusing(const Contraction &producer) {
  // The states of a shorter reduction are as large as its elements.
  constexpr int64_t minLength = 16;
  // A thread of a direct kernel holds few elements of the contiguous dimension,
  // so reducing only that takes an exchange between lanes for every few.
  constexpr int64_t minContiguousLength = 1024;
  Ints dims = producer.getEpilogueReducedDims();
  int64_t length = 1;
  for (int64_t dim : dims)
    length *= producer.extents[dim];
  bool isDirect = producer.getExtent(Role::N) == 1;
  return length >=
         (isDirect && producer.combiner != Combiner::None &&
                  llvm::is_contained(dims, producer.getThreadOrder()[0])
              ? minContiguousLength
              : minLength);
}

/// One component of a partial state: a dense array over the parallel dimensions
/// of `reduce`, in the order of its input.
static Access getStateLayout(const Contraction &reduce) {
  Access layout;
  int64_t stride = 1;
  for (int64_t dim :
       reduce.operands[0].sortByStride(reduce.getParallelDims())) {
    int64_t extent = reduce.extents[dim];
    layout.axes.push_back(Axis::plain(reduce.getRank(), dim, extent, stride));
    stride *= extent;
  }
  return layout;
}

/// Makes `reduce` merge `partials`, which hold one state of each reduction.
static void rewriteAsMerge(ContractionOp reduce, Contraction contraction,
                           ValueRange partials) {
  Access layout = getStateLayout(contraction);
  int64_t elementCount = layout.getSpan();
  for (int64_t dim : contraction.getDims(Role::K))
    contraction.extents[dim] = 1;
  contraction.prologues[0].emplace();
  ContractionEditor editor(reduce, contraction);
  SmallVector<Value> values;
  for (auto [reduction, tensor] :
       llvm::zip(editor.contraction.reductions, partials)) {
    int64_t size = getStateSize(reduction);
    for (int64_t component = 0; component < size; ++component) {
      Access read = layout;
      read.axes.push_back(
          {size, elementCount, component, Ints(contraction.getRank())});
      if (values.empty())
        editor.resetInput(0, tensor, read);
      values.push_back(editor.addPrologueOperand(0, tensor, read));
    }
    reduction = getMerging(reduction);
  }
  editor.getOrCreatePrologue(0).front().getTerminator()->setOperands(values);
  editor.commit(reduce);
}

/// Moves `reduce` into the producer of its source `index`.
static bool tryFuseIntoProducer(ContractionOp reduce, unsigned index) {
  SmallVector<Value> sources = getSources(reduce);
  OpResult tensor = findProducedStorage(sources[index]);
  if (!tensor)
    return false;
  auto producer = cast<ContractionOp>(tensor.getOwner());
  Contraction fused = producer.getContraction(), tail = reduce.getContraction();
  if (fused.isCopy || fused.combiner == Combiner::Reduce ||
      !tail.operands[0].staysInBounds(tail.extents))
    return false;
  std::optional<DimensionMap> map = DimensionMap::match(
      tail, index ? tail.prologues[0]->operands[index - 1] : tail.operands[0],
      fused, fused.getWrite(tensor.getResultNumber()));
  if (!map || map->isBroadcast())
    return false;

  Access layout = getStateLayout(tail), write = map->restateWrite(layout);
  Contraction trial = fused;
  trial.extraResults = {{write, Reduction::Sum}};
  // All reduced results of a kernel share one arrangement of its threads.
  auto isSameOrTrivial = [&](int64_t dim) {
    return fused.extents[dim] == 1 || !fused.findReducedResult() ||
           fused.findReducedResult()->access.uses(dim) == write.uses(dim);
  };
  auto reads = restateForEpilogue(producer, fused, *map, sources,
                                  getSourceReads(tail), /*isStored=*/true);
  if (!llvm::all_of(fused.getParallelDims(), isSameOrTrivial) ||
      !trial.canMaskEpilogueReduction() || !isWorthFusing(trial) || !reads ||
      !tryMoveOperandsBefore(sources, producer))
    return false;

  ContractionEditor editor(producer, fused);
  SmallVector<Value> scalars;
  for (auto [source, read] : llvm::zip(sources, *reads))
    scalars.push_back(editor.readInEpilogue(source, read, /*isStored=*/true));
  for (auto [reduction, scalar] : llvm::zip(
           tail.reductions, inlinePrologue(editor.builder, reduce, scalars)))
    editor.addResult(scalar, {write, reduction},
                     getType(reduce.getContext(),
                             {ElementType::F32,
                              {1, getStateSize(reduction), layout.getSpan()}}));
  editor.addLocation(reduce);
  ContractionOp created = editor.commit(producer);
  rewriteAsMerge(reduce, tail,
                 created.getResults().take_back(tail.reductions.size()));
  return true;
}

namespace {
struct FuseReductions : conv::impl::FuseReductionsPassBase<FuseReductions> {
  void runOnOperation() override {
    SmallVector<ContractionOp> reductions;
    for (ContractionOp op :
         collectContractions(getOperation(), Combiner::Reduce)) {
      if (op.mergesPartials() ||
          llvm::is_contained(op.getReductions()->getValue(),
                             Reduction::MergedMoments))
        continue;
      auto *sibling = llvm::find_if(reductions, [&](ContractionOp first) {
        return first->getBlock() == op->getBlock() &&
               first->isBeforeInBlock(op) && areSiblings(first, op) &&
               tryMoveDefinitionsBefore(op.getOperands(), first);
      });
      if (sibling == reductions.end())
        reductions.push_back(op);
      else
        *sibling = fuseSiblings(*sibling, op);
    }
    for (ContractionOp op : reductions)
      for (int64_t index : sortByProducer(getSources(op)))
        if (tryFuseIntoProducer(op, index))
          break;
  }
};
} // namespace
