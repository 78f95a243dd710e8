// Rebuilds a block's ops for given memory orders.

#include "Layouts.h"
#include "Utilities.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace conv;

namespace {
/// A tensor of the old graph is the memory of `storage`, read in `order`.
struct StoredTensor {
  Value storage;
  MemoryOrder order;
};

class GraphRebuilder {
public:
  GraphRebuilder(MLIRContext *context, const MemoryOrders &orders)
      : builder(UnknownLoc::get(context), context), orders(orders) {}

  void rebuildBlock(Block &block);

private:
  StoredTensor getStored(Value tensor) const {
    return stored.lookup_or(tensor, StoredTensor{tensor});
  }
  Value reorderStorage(const StoredTensor &source, const MemoryOrder &order);
  /// `tensor` as a new value of `shape` whose memory has `order`.
  Value materialize(Value tensor, const MemoryOrder &order, ShapeRef shape) {
    return builder.createOrFold<ReshapeOp>(
        reorderStorage(getStored(tensor), order), shape);
  }
  Value materializeAxes(Value tensor, ShapeRef axes) {
    return materialize(tensor, getMemoryOrder(axes, getShape(tensor)),
                       applyPermutation(getShape(tensor), axes));
  }
  Value materializeParts(Value tensor, const AxisParts &fullParts) {
    AxisParts parts = getBroadcastParts(fullParts, getShape(tensor));
    return materialize(tensor, joinParts(parts, getShape(tensor)),
                       getPartSizes(parts));
  }
  Operation *cloneOp(Operation *op, ValueRange operands, ShapeRef shape);

  StoredTensor rebuildShuffle(ShuffleOp op);
  StoredTensor rebuildMap(MapOp op);
  StoredTensor rebuildReduce(ReduceOp op);
  StoredTensor rebuildView(Operation *op);
  StoredTensor rebuildWindowOp(Operation *op);

  ImplicitLocOpBuilder builder;
  const MemoryOrders &orders;
  DenseMap<Value, StoredTensor> stored;
};
} // namespace

Value GraphRebuilder::reorderStorage(const StoredTensor &source,
                                     const MemoryOrder &order) {
  if (source.order == order)
    return source.storage;
  std::optional<MemoryOrder> relative = getRelativeOrder(order, source.order);
  // Row-major order has modes in common with any other.
  if (!relative)
    return reorderStorage({reorderStorage(source, {})}, order);
  Value input = source.storage;
  if (!getAxisOrder(*relative, getShape(input)))
    input = builder.createOrFold<ReshapeOp>(input, getModeShape(*relative));
  return builder.createOrFold<ShuffleOp>(
      input, *getAxisOrder(*relative, getShape(input)));
}

Operation *GraphRebuilder::cloneOp(Operation *op, ValueRange operands,
                                   ShapeRef shape) {
  Operation *clone = builder.clone(*op);
  clone->setOperands(operands);
  setShape(clone->getResult(0), shape);
  return clone;
}

StoredTensor GraphRebuilder::rebuildShuffle(ShuffleOp op) {
  StoredTensor input = getStored(op.getInput());
  ShapeRef shape = getShape(op.getInput());
  if (!splitOrder(input.order, shape))
    input = {reorderStorage(input, {})};
  return {input.storage,
          *shuffleOrder(input.order, shape, op.getPermutation())};
}

static AxisParts getPartsOrRowMajor(const MemoryOrder &order, ShapeRef shape) {
  return splitOrder(order, shape).value_or(*splitOrder({}, shape));
}

StoredTensor GraphRebuilder::rebuildMap(MapOp op) {
  AxisParts parts = getPartsOrRowMajor(orders.lookup(op), getShape(op));
  auto operands = llvm::map_to_vector(op.getInputs(), [&](Value input) {
    return materializeParts(input, parts);
  });
  return {cloneOp(op, operands, getPartSizes(parts))->getResult(0),
          joinParts(parts, getShape(op))};
}

StoredTensor GraphRebuilder::rebuildReduce(ReduceOp op) {
  Value input = op.getInput();
  AxisParts parts = getPartsOrRowMajor(getStored(input).order, getShape(input));
  SmallVector<int64_t> axes;
  for (auto [index, part] : llvm::enumerate(parts))
    if (llvm::is_contained(op.getAxes(), part.axis))
      axes.push_back(index);
  AxisParts resultParts = getBroadcastParts(parts, getShape(op));
  auto clone = cast<ReduceOp>(
      cloneOp(op, materializeParts(input, parts), getPartSizes(resultParts)));
  clone.setAxes(axes);
  return {clone, joinParts(resultParts, getShape(op))};
}

/// The axis order that `op` uses for its tensor `index`, given `order`.
static Permutation chooseAxes(Operation *op, unsigned index, ShapeRef shape,
                              const MemoryOrder &order) {
  if (std::optional<Permutation> axes = getAxisOrder(order, shape))
    return *axes;
  return getChannelsLastAxes(op, index).value_or(*getAxisOrder({}, shape));
}

StoredTensor GraphRebuilder::rebuildView(Operation *op) {
  // The larger side has the more complete order.
  Value input = op->getOperand(0), result = op->getResult(0);
  Permutation axes =
      isa<SliceOp>(op)
          ? chooseAxes(op, 0, getShape(input), getStored(input).order)
          : chooseAxes(op, 0, getShape(result), orders.lookup(result));
  auto operands = llvm::map_to_vector(op->getOperands(), [&](Value operand) {
    return materializeAxes(operand, axes);
  });
  Operation *clone =
      cloneOp(op, operands, applyPermutation(getShape(result), axes));
  for (StringAttr name : op->getName().getAttributeNames())
    if (auto list = op->getAttrOfType<DenseI64ArrayAttr>(name))
      clone->setAttr(name, builder.getDenseI64ArrayAttr(
                               applyPermutation(list.asArrayRef(), axes)));
  if (auto concat = dyn_cast<ConcatOp>(clone))
    concat.setAxis(invertPermutationVector(axes)[concat.getAxis()]);
  return {clone->getResult(0), getMemoryOrder(axes, getShape(result))};
}

StoredTensor GraphRebuilder::rebuildWindowOp(Operation *op) {
  Problem problem = *getProblem(op), permuted = problem;
  auto setAxes = [&](unsigned index, ShapeRef axes) {
    for (auto [letter, axis] : llvm::zip(*getLayouts(permuted)[index], axes))
      letter = (*getLayouts(problem)[index])[axis];
  };
  Value result = op->getResult(0);
  Permutation resultAxes = chooseAxes(op, op->getNumOperands(),
                                      getShape(result), orders.lookup(result));
  setAxes(op->getNumOperands(), resultAxes);
  SmallVector<Value> operands;
  for (OpOperand &operand : op->getOpOperands()) {
    Value input = operand.get();
    Permutation axes = sharesResultLayout(operand)
                           ? resultAxes
                           : chooseAxes(op, operands.size(), getShape(input),
                                        getStored(input).order);
    setAxes(operands.size(), axes);
    operands.push_back(materializeAxes(input, axes));
  }
  return {recreateWindowOp(builder, op, permuted, operands),
          getMemoryOrder(resultAxes, getShape(result))};
}

void GraphRebuilder::rebuildBlock(Block &block) {
  auto ops = llvm::filter_to_vector(llvm::make_pointer_range(block), isGraphOp);
  auto moveTo = [&](Operation *op) {
    builder.setInsertionPoint(op);
    builder.setLoc(op->getLoc());
  };
  for (Operation *op : ops) {
    moveTo(op);
    StoredTensor result =
        llvm::TypeSwitch<Operation *, StoredTensor>(op)
            .Case([&](ReshapeOp view) { return getStored(view.getInput()); })
            .Case([&](ShuffleOp shuffle) { return rebuildShuffle(shuffle); })
            .Case([&](MapOp map) { return rebuildMap(map); })
            .Case([&](ReduceOp reduce) { return rebuildReduce(reduce); })
            .Default([&](Operation *) {
              return isWindowOp(op) ? rebuildWindowOp(op) : rebuildView(op);
            });
    stored[op->getResult(0)] = result;
  }
  for (Operation *op : llvm::reverse(ops)) {
    moveTo(op);
    if (Value result = op->getResult(0); !result.use_empty())
      result.replaceAllUsesWith(materialize(result, {}, getShape(result)));
    op->erase();
  }
}

void conv::applyMemoryOrders(Block &block, const MemoryOrders &orders) {
  GraphRebuilder(block.getParentOp()->getContext(), orders).rebuildBlock(block);
}
