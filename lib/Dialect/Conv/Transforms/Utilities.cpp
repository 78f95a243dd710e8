#include "Utilities.h"

#include "mlir/IR/Dominance.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Transforms/CSE.h"

using namespace mlir;
using namespace conv;

bool conv::isGraphOp(Operation *op) {
  return isa_and_present<ConvDialect>(op->getDialect()) && !isa<YieldOp>(op);
}

bool conv::isWindowOp(Operation *op) {
  return isa<ConvolutionOpInterface, PoolingOpInterface>(op);
}

bool conv::isViewOp(Operation *op) {
  return isa<ReshapeOp, ShuffleOp, PadOp, SliceOp, ConcatOp, UpsampleOp>(op);
}

bool conv::isFullSize(OpOperand &operand) {
  return getShape(operand.get()) == getShape(operand.getOwner()->getResult(0));
}

bool conv::isMuchSmaller(ArrayRef<int64_t> shape, ArrayRef<int64_t> fullShape) {
  return 4 * llvm::product_of(shape) <= llvm::product_of(fullShape);
}

Value conv::getScalarSource(MapOp map, Value scalar) {
  auto argument = dyn_cast<BlockArgument>(scalar);
  return argument ? map.getOperand(argument.getArgNumber()) : nullptr;
}

void conv::dropRedundantOperands(MapOp map) {
  Block *body = map.getBody();
  for (unsigned operand = map.getNumOperands(); operand-- > 0;) {
    unsigned first = llvm::find(map.getInputs(), map.getOperand(operand)) -
                     map.getInputs().begin();
    if (first != operand)
      body->getArgument(operand).replaceAllUsesWith(body->getArgument(first));
    if (body->getArgument(operand).use_empty()) {
      body->eraseArgument(operand);
      map->eraseOperand(operand);
    }
  }
}

void conv::setShape(Value tensor, ArrayRef<int64_t> shape) {
  tensor.setType(cast<RankedTensorType>(tensor.getType()).clone(shape));
}

void conv::fuseLocation(Operation *op, Operation *absorbed) {
  op->setLoc(
      FusedLoc::get(op->getContext(), {op->getLoc(), absorbed->getLoc()}));
}

Value conv::createCopy(ImplicitLocOpBuilder &builder, Value input, Type type) {
  if (input.getType() == type)
    return input;
  return MapOp::create(
      builder, type, input,
      [](OpBuilder &, Location, ValueRange scalars) { return scalars[0]; });
}

Value conv::recreateWindowOp(OpBuilder &builder, Operation *original,
                             const Problem &problem, ValueRange operands) {
  Value result = createOp(builder, original->getLoc(), problem, operands);
  result.getDefiningOp()->setDiscardableAttrs(
      original->getDiscardableAttrDictionary());
  return result;
}

/// Makes a concatenation that extends an earlier one read that one, so that
/// both can share a buffer.
static void reuseConcatenations(Block &block) {
  DenseMap<std::pair<Value, uint64_t>, std::pair<Value, SmallVector<Value>>>
      latest;
  for (ConcatOp concat : block.getOps<ConcatOp>()) {
    SmallVector<Value> inputs = concat.getInputs();
    auto &[earlier, prefix] = latest[{inputs.front(), concat.getAxis()}];
    if (earlier && ArrayRef(inputs).take_front(prefix.size()).equals(prefix))
      concat.getInputsMutable().slice(0, prefix.size()).assign(earlier);
    earlier = concat;
    prefix = inputs;
  }
}

void conv::simplifyGraph(func::FuncOp function) {
  IRRewriter rewriter(function.getContext());
  for (Operation &op : function.getOps())
    if (SmallVector<Value> folded; isGraphOp(&op) &&
                                   succeeded(rewriter.tryFold(&op, folded)) &&
                                   !folded.empty())
      op.replaceAllUsesWith(folded);
  DominanceInfo dominance;
  eliminateCommonSubExpressions(rewriter, dominance, function);
  for (Block &block : function.getBody()) {
    for (Operation &op : llvm::make_early_inc_range(llvm::reverse(block))) {
      if (isOpTriviallyDead(&op))
        op.erase();
      else if (auto map = dyn_cast<MapOp>(op))
        dropRedundantOperands(map);
    }
    reuseConcatenations(block);
  }
}
