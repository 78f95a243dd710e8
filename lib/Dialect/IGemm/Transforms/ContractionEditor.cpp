// Rebuilds a contraction with other operands and results.

#include "ContractionEditor.h"

#include "mlir/IR/PatternMatch.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/ADT/SetVector.h"

using namespace conv;
using namespace conv::igemm;
using namespace mlir;

ContractionEditor::ContractionEditor(ContractionOp op, Contraction edited)
    : contraction(std::move(edited)), builder(op.getBody()->getTerminator()),
      op(op), location(op.getLoc()), operands(op.getMainOperands()),
      prologueOperands{op.getPrologueOperands(0), op.getPrologueOperands(1)} {
  for (auto [index, scalar] :
       llvm::enumerate(getYieldedValues(op.getEpilogue())))
    addResult(scalar,
              {contraction.getWrite(index), op.getResultReduction(index)},
              op.getType(index), op.getResult(index));
}

/// Returns the argument of `region` that reads `tensor` by `access`. The last
/// arguments are those of `tensors` and `accesses` from index `first`.
static Value addOperand(Region &region, SmallVectorImpl<Value> &tensors,
                        SmallVectorImpl<Access> &accesses, size_t first,
                        Value tensor, const Access &access,
                        ArrayRef<int64_t> extents) {
  for (size_t index = first; index < tensors.size(); ++index)
    if (getStorage(tensors[index]) == getStorage(tensor) &&
        accesses[index].readsSameElements(access, extents))
      return region.getArgument(region.getNumArguments() - tensors.size() +
                                index);
  tensors.push_back(tensor);
  accesses.push_back(access);
  return region.addArgument(getScalarType(tensor.getType()), tensor.getLoc());
}

Value ContractionEditor::addEpilogueOperand(Value tensor,
                                            const Access &access) {
  return addOperand(op.getEpilogue(), operands, contraction.operands,
                    contraction.getInputs().size(), tensor, access,
                    contraction.extents);
}

Value ContractionEditor::addPrologueOperand(unsigned input, Value tensor,
                                            const Access &access) {
  Region &prologue = getOrCreatePrologue(input);
  if (getStorage(operands[input]) == getStorage(tensor) &&
      contraction.operands[input].readsSameElements(access,
                                                    contraction.extents))
    return prologue.getArgument(0);
  return addOperand(prologue, prologueOperands[input],
                    contraction.prologues[input]->operands, 0, tensor, access,
                    contraction.extents);
}

Region &ContractionEditor::getOrCreatePrologue(unsigned input) {
  Region &prologue = op.getPrologue(input);
  if (prologue.empty()) {
    OpBuilder::InsertionGuard guard(builder);
    Block *body =
        builder.createBlock(&prologue, {}, builder.getF32Type(), location);
    YieldOp::create(builder, location, body->getArguments());
    contraction.prologues[input].emplace();
  }
  return prologue;
}

void ContractionEditor::resetInput(unsigned input, Value tensor,
                                   const Access &access) {
  operands[input] = tensor;
  contraction.operands[input] = access;
  prologueOperands[input].clear();
  op.getPrologue(input).getBlocks().clear();
  getOrCreatePrologue(input);
}

/// The index of the result of `op` that `tensor` is, or is a view of.
static std::optional<unsigned> findResultIndex(ContractionOp op, Value tensor) {
  OpResult result = findProducedStorage(tensor);
  if (!result || result.getOwner() != op)
    return std::nullopt;
  return result.getResultNumber();
}

std::optional<SmallVector<Access, 0>>
igemm::restateForEpilogue(ContractionOp op, const Contraction &contraction,
                          const DimensionMap &map, ValueRange tensors,
                          ArrayRef<Access> reads, bool isStored) {
  SmallVector<Access, 0> restated;
  for (auto [tensor, read] : llvm::zip(tensors, reads)) {
    restated.push_back(map.restateRead(read));
    // A matrix kernel clamps an epilogue operand's coordinates, with no mask.
    if (!read.staysInBounds(map.getSourceExtents()) &&
        contraction.combiner == Combiner::Product)
      return std::nullopt;
    std::optional<unsigned> index = findResultIndex(op, tensor);
    if (!index)
      continue;
    const Access &write = contraction.getWrite(*index);
    // An integer in between would have to be rounded and saturated.
    bool isExact =
        isFloat(write.type) || (write.type == ElementType::I32 && !isStored);
    if (!isExact || op.getResultReduction(*index) != Reduction::None ||
        getYieldedValues(op.getEpilogue())[*index].getType() !=
            getScalarType(tensor.getType()) ||
        !read.staysInBounds(map.getSourceExtents()) ||
        !restated.back().hasSameAddresses(write, contraction.extents))
      return std::nullopt;
  }
  return restated;
}

Value ContractionEditor::readInEpilogue(Value tensor, const Access &access,
                                        bool isStored) {
  std::optional<unsigned> found = findResultIndex(op, tensor);
  if (!found)
    return addEpilogueOperand(tensor, access);
  unsigned index = *found;
  Value scalar = results[index].scalar;
  Type element = cast<ShapedType>(results[index].type).getElementType();
  if (!isStored)
    return scalar;
  for (Operation *user : scalar.getUsers())
    if (auto round = dyn_cast<RoundOp>(user);
        round && round.getElement() == element)
      return round;
  return RoundOp::create(builder, location, builder.getF32Type(), scalar,
                         element);
}

void ContractionEditor::addResult(Value scalar, ExtraResult result, Type type,
                                  Value replaced) {
  results.push_back({scalar, std::move(result), type, replaced});
}

void ContractionEditor::addLocation(Operation *other) {
  location = builder.getFusedLoc({location, other->getLoc()});
}

void ContractionEditor::dropUnusedResults() {
  auto isUnused = [](const Result &result) {
    return result.replaced && collectReads(result.replaced).empty();
  };
  // The first result has to be a plain one, and a product's other results are
  // computed from it.
  bool keepsFirst = !isUnused(results[0]);
  results.erase(std::remove_if(results.begin() + 1, results.end(), isUnused),
                results.end());
  if (results.size() == 1 || results[1].result.reduction != Reduction::None ||
      (contraction.combiner == Combiner::Product && results.size() > 2))
    keepsFirst = true;
  if (!keepsFirst)
    results.erase(results.begin());
  contraction.result = results[0].result.access;
  contraction.extraResults.clear();
  for (const Result &result : llvm::drop_begin(results))
    contraction.extraResults.push_back(result.result);
  op.getBody()->getTerminator()->setOperands(
      llvm::map_to_vector(results, [](auto &result) { return result.scalar; }));
}

void ContractionEditor::dropUnusedOperands() {
  IRRewriter rewriter(builder);
  std::ignore = runRegionDCE(rewriter, op->getRegions());
  auto drop = [](Region &region, auto &tensors, auto &accesses, size_t first) {
    for (size_t index = tensors.size(); index-- > first;) {
      unsigned number = region.getNumArguments() - tensors.size() + index;
      if (!region.getArgument(number).use_empty())
        continue;
      region.eraseArgument(number);
      tensors.erase(tensors.begin() + index);
      accesses.erase(accesses.begin() + index);
    }
  };
  drop(op.getEpilogue(), operands, contraction.operands,
       contraction.getInputs().size());
  for (unsigned input : {0, 1})
    if (std::optional<Prologue> &prologue = contraction.prologues[input])
      drop(op.getPrologue(input), prologueOperands[input], prologue->operands,
           0);
}

ContractionOp ContractionEditor::commit(Operation *position) {
  dropUnusedResults();
  dropUnusedOperands();
  builder.setInsertionPoint(position);
  auto created = ContractionOp::create(
      builder, location,
      llvm::map_to_vector(results, [](auto &result) { return result.type; }),
      llvm::to_vector(llvm::concat<Value>(operands, prologueOperands[0],
                                          prologueOperands[1])),
      contraction);
  for (auto [to, from] : llvm::zip(created->getRegions(), op->getRegions()))
    to.takeBody(from);
  for (auto [result, value] : llvm::zip(results, created.getResults()))
    if (result.replaced)
      result.replaced.replaceAllUsesWith(value);
  eraseWithViews(op);
  return created;
}

bool igemm::tryMoveDefinitionsBefore(ValueRange values, Operation *anchor) {
  SetVector<Operation *> later;
  for (SmallVector<Value> pending = values; !pending.empty();) {
    Operation *definition = pending.pop_back_val().getDefiningOp();
    if (definition == anchor)
      return false;
    if (definition && anchor->isBeforeInBlock(definition) &&
        later.insert(definition))
      llvm::append_range(pending, definition->getOperands());
  }
  auto ordered = later.takeVector();
  llvm::sort(ordered, std::mem_fn(&Operation::isBeforeInBlock));
  for (Operation *definition : ordered)
    definition->moveBefore(anchor);
  return true;
}

bool igemm::tryMoveOperandsBefore(ValueRange tensors, ContractionOp producer) {
  return tryMoveDefinitionsBefore(
      llvm::filter_to_vector(
          tensors,
          [&](Value tensor) { return !findResultIndex(producer, tensor); }),
      producer);
}

SmallVector<ContractionOp> igemm::collectContractions(Operation *root,
                                                      Combiner combiner) {
  SmallVector<ContractionOp> ops;
  root->walk([&](ContractionOp op) {
    if (op.getCombiner() == combiner && !op.getConfig())
      ops.push_back(op);
  });
  return ops;
}

Ints igemm::sortByProducer(ValueRange tensors) {
  Ints indices = iota(tensors.size());
  auto getProducer = [&](int64_t index) {
    return findProducedStorage(tensors[index]);
  };
  llvm::erase_if(indices, std::not_fn(getProducer));
  llvm::stable_sort(indices, [&](int64_t a, int64_t b) {
    return getProducer(b).getOwner()->isBeforeInBlock(
        getProducer(a).getOwner());
  });
  return indices;
}

OpResult igemm::findProducedStorage(Value tensor) {
  tensor = skipReshapes(tensor);
  auto producer = tensor.getDefiningOp<ContractionOp>();
  return producer && !producer.getConfig() ? cast<OpResult>(tensor) : nullptr;
}

SmallVector<OpOperand *> igemm::collectReads(Value tensor) {
  SmallVector<OpOperand *> reads;
  for (OpOperand &use : tensor.getUses()) {
    if (auto view = dyn_cast<ReshapeOp>(use.getOwner()))
      llvm::append_range(reads, collectReads(view));
    else
      reads.push_back(&use);
  }
  return reads;
}

void igemm::eraseWithViews(Operation *op) {
  while (!op->use_empty())
    eraseWithViews(*op->user_begin());
  op->erase();
}
