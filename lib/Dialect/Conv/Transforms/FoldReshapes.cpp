// Gives the maps and reduces that reshapes connect one shape.

#include "Utilities.h"

#include "conv/Dialect/Conv/Transforms/Passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/ADT/MapVector.h"

namespace conv {
#define GEN_PASS_DEF_FOLDRESHAPESPASS
#include "conv/Dialect/Conv/Transforms/Passes.h.inc"
} // namespace conv

using namespace mlir;
using namespace conv;

using Shape = SmallVector<int64_t>;

/// Keeps the time linear in a group's size.
constexpr size_t maxShapeCount = 8;

namespace {
/// A map's operand or a reduce's result, once the op has another shape.
struct SmallTensor {
  /// It has each axis of the op's new shape along which it varies at all.
  Shape shape;
  /// The old and the new tensor, under axes that refine both of the op's
  /// shapes. They differ where it varies along only a part of a new axis.
  Shape oldParts, newParts;

  bool isExpanded() const { return oldParts != newParts; }
};

/// Where a shape is used. Later cases are better.
enum class ShapeUse : uint8_t { Other, Broadcast, Required };

/// The maps and reduces on tensors that maps and reshapes connect.
struct Group {
  void addShape(Value tensor, ShapeUse use);
  Shape chooseShape() const;

  SmallVector<Operation *> ops;
  SmallVector<std::pair<Shape, ShapeUse>> shapes;
};
} // namespace

/// Restates a tensor of `small`, which broadcasts to `oldShape`, for
/// `newShape`. Fails if it would grow too much.
static std::optional<SmallTensor>
restateSmallTensor(ArrayRef<int64_t> small, ArrayRef<int64_t> oldShape,
                   ArrayRef<int64_t> newShape) {
  // Runs of axes along which it varies or does not, innermost last.
  SmallVector<std::pair<int64_t, bool>> runs;
  for (auto [size, fullSize] : llvm::zip(small, oldShape)) {
    if (!runs.empty() && runs.back().second == (size > 1))
      runs.back().first *= fullSize;
    else if (fullSize > 1)
      runs.push_back({fullSize, size > 1});
  }
  SmallTensor restated;
  auto *run = runs.begin();
  for (int64_t size : newShape) {
    Shape parts;
    bool varies = false;
    for (int64_t rest = size; rest > 1; rest /= parts.back()) {
      parts.push_back(std::min(rest, run->first));
      if (std::max(rest, run->first) % parts.back())
        return std::nullopt;
      restated.oldParts.push_back(run->second ? parts.back() : 1);
      varies |= run->second;
      if ((run->first /= parts.back()) == 1)
        ++run;
    }
    restated.shape.push_back(varies ? size : 1);
    restated.newParts.append(varies ? parts : Shape(parts.size(), 1));
  }
  if (restated.isExpanded() && (restated.newParts.size() > maxRank ||
                                !isMuchSmaller(restated.shape, newShape)))
    return std::nullopt;
  return restated;
}

static Value getFullTensor(Operation *op) {
  return isa<MapOp>(op) ? op->getResult(0) : op->getOperand(0);
}

/// Restates each operand of a map, or the result of a reduce, for `shape`.
static std::optional<SmallVector<SmallTensor>>
restateSmallTensors(Operation *op, ArrayRef<int64_t> shape) {
  SmallVector<SmallTensor> tensors;
  for (Value tensor : isa<MapOp>(op) ? ValueRange(op->getOperands())
                                     : ValueRange(op->getResults())) {
    auto restated = restateSmallTensor(getShape(tensor),
                                       getShape(getFullTensor(op)), shape);
    // A reduce needs an axis.
    if (!restated || (isa<ReduceOp>(op) && llvm::equal(restated->shape, shape)))
      return std::nullopt;
    tensors.push_back(*restated);
  }
  return tensors;
}

void Group::addShape(Value tensor, ShapeUse use) {
  auto *known = llvm::find_if(shapes, [&](const auto &entry) {
    return llvm::equal(entry.first, getShape(tensor));
  });
  if (known != shapes.end())
    known->second = std::max(known->second, use);
  else if (shapes.size() < maxShapeCount)
    shapes.emplace_back(getShape(tensor), use);
}

Shape Group::chooseShape() const {
  auto getCost = [&](const std::pair<Shape, ShapeUse> &entry) {
    int64_t excludedCount = 0, expandedCount = 0;
    for (Operation *op : ops) {
      if (auto tensors = restateSmallTensors(op, entry.first))
        expandedCount +=
            llvm::count_if(*tensors, std::mem_fn(&SmallTensor::isExpanded));
      else
        ++excludedCount;
    }
    return std::tuple(excludedCount, entry.second != ShapeUse::Required,
                      expandedCount, entry.second == ShapeUse::Other);
  };
  auto costs = llvm::map_to_vector(shapes, getCost);
  return shapes[llvm::min_element(costs) - costs.begin()].first;
}

static void reshapeMap(MapOp map, ArrayRef<int64_t> shape,
                       ArrayRef<SmallTensor> tensors) {
  ImplicitLocOpBuilder builder(map.getLoc(), map);
  for (auto [operand, tensor] : llvm::zip(map->getOpOperands(), tensors)) {
    Value input = operand.get();
    if (tensor.isExpanded()) {
      input = builder.createOrFold<ReshapeOp>(input, tensor.oldParts);
      input = createCopy(
          builder, input,
          cast<RankedTensorType>(input.getType()).clone(tensor.newParts));
    }
    operand.set(builder.createOrFold<ReshapeOp>(input, tensor.shape));
  }
  builder.setInsertionPointAfter(map);
  auto restored = ReshapeOp::create(builder, map, getShape(map));
  map.getResult().replaceAllUsesExcept(restored, restored);
  setShape(map, shape);
}

static Value createF32Reduce(ImplicitLocOpBuilder &builder, ReduceKind kind,
                             Value input, ArrayRef<int64_t> resultShape) {
  SmallVector<int64_t> axes;
  for (auto [axis, size] : llvm::enumerate(getShape(input)))
    if (size != resultShape[axis])
      axes.push_back(axis);
  return ReduceOp::create(builder, kind, input, axes, builder.getF32Type());
}

/// Reduces whole axes of `input` first, and then the parts of axes that remain.
static Value createStagedReduce(ImplicitLocOpBuilder &builder, ReduceKind kind,
                                Value input, const SmallTensor &result) {
  if (!result.isExpanded())
    return createF32Reduce(builder, kind, input, result.shape);
  auto reduceTwice = [&](ReduceKind first, ReduceKind second) {
    Value partial = builder.createOrFold<ReshapeOp>(
        createF32Reduce(builder, first, input, result.shape), result.newParts);
    return createF32Reduce(builder, second, partial, result.oldParts);
  };
  if (kind != ReduceKind::Variance)
    return reduceTwice(kind, kind);
  Value within = reduceTwice(ReduceKind::Variance, ReduceKind::Mean);
  Value between = reduceTwice(ReduceKind::Mean, ReduceKind::Variance);
  return MapOp::create(
      builder, within.getType(), ValueRange{within, between},
      [](OpBuilder &body, Location location, ValueRange scalars) -> Value {
        return arith::AddFOp::create(body, location, scalars[0], scalars[1]);
      });
}

static void reshapeReduce(ReduceOp reduce, ArrayRef<int64_t> shape,
                          const SmallTensor &tensor) {
  ImplicitLocOpBuilder builder(reduce.getLoc(), reduce);
  Value result = createStagedReduce(
      builder, reduce.getKind(),
      builder.createOrFold<ReshapeOp>(reduce.getInput(), shape), tensor);
  result = builder.createOrFold<ReshapeOp>(result, getShape(reduce));
  reduce.replaceAllUsesWith(createCopy(builder, result, reduce.getType()));
}

static SmallVector<Group> formGroups(Block &block) {
  llvm::EquivalenceClasses<Value> connected;
  for (Operation &op : block)
    for (OpOperand &operand : op.getOpOperands())
      if (isa<ReshapeOp>(op) || (isa<MapOp>(op) && isFullSize(operand)))
        connected.unionSets(op.getResult(0), operand.get());
  llvm::MapVector<Value, Group> groups;
  auto addShape = [&](Value tensor, ShapeUse use) -> Group & {
    Group &group = groups[connected.getOrInsertLeaderValue(tensor)];
    group.addShape(tensor, use);
    return group;
  };
  for (Operation &op : block) {
    if (isa<MapOp, ReduceOp>(op)) {
      addShape(getFullTensor(&op), ShapeUse::Other).ops.push_back(&op);
      for (OpOperand &operand : op.getOpOperands())
        if (isa<MapOp>(op) && !isFullSize(operand))
          addShape(operand.get(), ShapeUse::Broadcast);
    } else if (isGraphOp(&op) && !isa<ReshapeOp, ShuffleOp>(op)) {
      for (Value tensor :
           llvm::concat<Value>(op.getOperands(), op.getResults()))
        addShape(tensor, ShapeUse::Required);
    }
  }
  return llvm::to_vector(llvm::make_second_range(groups));
}

static void foldReshapes(const Group &group) {
  if (group.shapes.size() == 1)
    return;
  Shape shape = group.chooseShape();
  for (Operation *op : group.ops) {
    auto tensors = restateSmallTensors(op, shape);
    if (!tensors || llvm::equal(getShape(getFullTensor(op)), shape))
      continue;
    if (auto map = dyn_cast<MapOp>(op))
      reshapeMap(map, shape, *tensors);
    else
      reshapeReduce(cast<ReduceOp>(op), shape, tensors->front());
  }
}

namespace {
struct FoldReshapesPass : conv::impl::FoldReshapesPassBase<FoldReshapesPass> {
  void runOnOperation() override {
    for (Block &block : getOperation().getBody())
      for (const Group &group : formGroups(block))
        foldReshapes(group);
    simplifyGraph(getOperation());
  }
};
} // namespace
