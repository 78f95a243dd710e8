// Chooses memory orders. A family is a set of tensors that maps, reshapes,
// shuffles and other views link, so that one tensor's order implies the rest.
// Each op at its boundary proposes an order, and the cheapest proposal wins.

#include "Layouts.h"
#include "Utilities.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace conv;

// Costs, in passes over a tensor's memory.
constexpr double shuffleCost = 2;
/// The producer stores in an order that is not its fastest.
constexpr double stridedStoreCost = 1;
/// Keeps the time linear in a family's size.
constexpr int maxTrialCount = 8;

namespace {
struct Proposal {
  Value tensor;
  MemoryOrder order;
};

class OrderChooser {
public:
  OrderChooser(Block &block, bool prefersChannelsLast);
  MemoryOrders chooseOrders() const;

private:
  bool isMember(Value tensor) const { return families.contains(tensor); }
  SmallVector<Proposal> listProposals(ArrayRef<Value> family) const;
  void propagateOrder(MemoryOrders &orders, const Proposal &proposal) const;
  bool isFastOrder(Operation *op, unsigned index, Value tensor,
                   const MemoryOrder &order) const;
  double getWriteCost(Value tensor, const MemoryOrders &orders) const;
  double getReadCost(OpOperand &use, const MemoryOrder &order) const;
  double getFamilyCost(ArrayRef<Value> family,
                       const MemoryOrders &orders) const;
  MemoryOrders chooseFamilyOrders(ArrayRef<Value> family) const;

  bool prefersChannelsLast;
  /// The tensors that ops of the dialect compute, in program order.
  SmallVector<Value> members;
  llvm::EquivalenceClasses<Value> families;
  /// The orders of arguments under reshapes and shuffles.
  MemoryOrders fixedOrders;
};
} // namespace

std::optional<Permutation> conv::getChannelsLastAxes(Operation *op,
                                                     unsigned tensor) {
  if (!isWindowOp(op))
    return std::nullopt;
  Problem problem = *getProblem(op);
  std::string *layout = getLayouts(problem)[tensor];
  auto *convolution = std::get_if<Convolution>(&problem);
  if (convolution && layout == &convolution->filterLayout &&
      convolution->direction != Direction::Forward)
    return std::nullopt;
  return Permutation(
      getLayoutPermutation(*layout, getChannelsLastLayout(layout->size() - 2)));
}

bool conv::sharesResultLayout(OpOperand &operand) {
  Operation *op = operand.getOwner();
  return isa<PoolingOpInterface>(op) && op->getNumOperands() == 2 &&
         operand.getOperandNumber() == 0;
}

/// Whether the order of `operand` implies that of its op's result.
static bool isLinked(OpOperand &operand) {
  Operation *op = operand.getOwner();
  return isa<MapOp>(op) ? isFullSize(operand)
                        : isViewOp(op) || sharesResultLayout(operand);
}

/// The order on the other side of the op of a linked `operand`, given `order`
/// for the operand if `isForward`, and else for the result.
static std::optional<MemoryOrder>
transferOrder(OpOperand &operand, const MemoryOrder &order, bool isForward) {
  Operation *op = operand.getOwner();
  ShapeRef from = getShape(operand.get()), to = getShape(op->getResult(0));
  if (!isForward)
    std::swap(from, to);
  if (isa<ReshapeOp>(op) || (isa<MapOp>(op) && splitOrder(order, from)))
    return order;
  if (auto shuffle = dyn_cast<ShuffleOp>(op))
    return shuffleOrder(
        order, from,
        isForward ? Permutation(shuffle.getPermutation())
                  : invertPermutationVector(shuffle.getPermutation()));
  std::optional<Permutation> axes = getAxisOrder(order, from);
  if (!axes)
    return std::nullopt;
  return getMemoryOrder(*axes, to);
}

/// An axis of size 1 has no position in an order, so the order of a tensor
/// does not imply that of one in which the axis is longer.
static bool extendsUnitAxis(Operation *op, Value from, Value to) {
  return !isa<ReshapeOp, ShuffleOp>(op) &&
         llvm::any_of(llvm::zip(getShape(from), getShape(to)), [](auto sizes) {
           return std::get<0>(sizes) == 1 && std::get<1>(sizes) > 1;
         });
}

OrderChooser::OrderChooser(Block &block, bool prefersChannelsLast)
    : prefersChannelsLast(prefersChannelsLast) {
  for (Operation &op : block) {
    if (!isGraphOp(&op))
      continue;
    Value result = op.getResult(0);
    if (isa<ReshapeOp, ShuffleOp>(op) && !isMember(op.getOperand(0))) {
      if (auto order = transferOrder(op.getOpOperand(0),
                                     fixedOrders.lookup(op.getOperand(0)),
                                     /*isForward=*/true)) {
        fixedOrders[result] = *order;
        continue;
      }
    }
    members.push_back(result);
    families.insert(result);
    for (OpOperand &operand : op.getOpOperands())
      if (isLinked(operand) && isMember(operand.get()))
        families.unionSets(result, operand.get());
  }
}

SmallVector<Proposal>
OrderChooser::listProposals(ArrayRef<Value> family) const {
  SmallVector<Proposal> channelsLast, others;
  for (Value tensor : family) {
    auto proposeChannelsLast = [&](Operation *op, unsigned index) {
      if (auto axes = getChannelsLastAxes(op, index);
          axes && prefersChannelsLast)
        channelsLast.push_back(
            {tensor, getMemoryOrder(*axes, getShape(tensor))});
    };
    Operation *producer = tensor.getDefiningOp();
    proposeChannelsLast(producer, producer->getNumOperands());
    for (OpOperand &operand : producer->getOpOperands())
      if (isLinked(operand) && !isMember(operand.get()))
        if (auto order = transferOrder(
                operand, fixedOrders.lookup(operand.get()), /*isForward=*/true))
          others.push_back({tensor, *order});
    for (OpOperand &use : tensor.getUses()) {
      proposeChannelsLast(use.getOwner(), use.getOperandNumber());
      if (!isGraphOp(use.getOwner()) || isWindowOp(use.getOwner()))
        others.push_back({tensor, {}});
    }
  }
  channelsLast.append(others);
  channelsLast.push_back({family.front(), {}});
  return channelsLast;
}

/// Gives each tensor that has no order yet the one that `proposal` implies.
void OrderChooser::propagateOrder(MemoryOrders &orders,
                                  const Proposal &proposal) const {
  SmallVector<Value> worklist;
  if (orders.try_emplace(proposal.tensor, proposal.order).second)
    worklist.push_back(proposal.tensor);
  while (!worklist.empty()) {
    Value tensor = worklist.pop_back_val();
    auto visit = [&](OpOperand &operand, bool isForward) {
      if (!isLinked(operand))
        return;
      Operation *op = operand.getOwner();
      Value next = isForward ? op->getResult(0) : operand.get();
      if (!isMember(next) || orders.contains(next) ||
          extendsUnitAxis(op, tensor, next))
        return;
      if (auto order = transferOrder(operand, orders[tensor], isForward)) {
        orders[next] = *order;
        worklist.push_back(next);
      }
    };
    for (OpOperand &operand : tensor.getDefiningOp()->getOpOperands())
      visit(operand, /*isForward=*/false);
    for (OpOperand &use : tensor.getUses())
      visit(use, /*isForward=*/true);
  }
}

/// Whether `order` is as fast as any for tensor `index` of a convolution or
/// pool.
bool OrderChooser::isFastOrder(Operation *op, unsigned index, Value tensor,
                               const MemoryOrder &order) const {
  if (auto axes = getChannelsLastAxes(op, index); axes && prefersChannelsLast)
    return order == getMemoryOrder(*axes, getShape(tensor));
  return getAxisOrder(order, getShape(tensor)).has_value();
}

static double getByteCount(Value tensor) {
  return getTensorSpec(tensor.getType()).getNumBytes();
}

double OrderChooser::getWriteCost(Value tensor,
                                  const MemoryOrders &orders) const {
  Operation *op = tensor.getDefiningOp();
  MemoryOrder order = orders.lookup(tensor);
  double cost = 0;
  if (isWindowOp(op) && !isFastOrder(op, op->getNumOperands(), tensor, order))
    cost = stridedStoreCost * getByteCount(tensor);
  for (OpOperand &operand : op->getOpOperands()) {
    if (!isLinked(operand))
      continue;
    Value input = operand.get();
    MemoryOrder given = (isMember(input) ? orders : fixedOrders).lookup(input);
    if (isa<SliceOp>(op)
            ? transferOrder(operand, given, /*isForward=*/true) != order
            : transferOrder(operand, order, /*isForward=*/false) != given)
      cost += shuffleCost * std::min(getByteCount(input), getByteCount(tensor));
  }
  return cost;
}

/// Whether `tensor` is the only reader of what a kernel stores.
static bool hasExclusiveStorage(Value tensor) {
  while (tensor.hasOneUse() &&
         isa_and_present<ReshapeOp, ShuffleOp>(tensor.getDefiningOp()))
    tensor = tensor.getDefiningOp()->getOperand(0);
  return tensor.hasOneUse();
}

double OrderChooser::getReadCost(OpOperand &use,
                                 const MemoryOrder &order) const {
  Operation *op = use.getOwner();
  Value tensor = use.get();
  double passes = 0;
  if (isWindowOp(op) && !isFastOrder(op, use.getOperandNumber(), tensor, order))
    passes = shuffleCost;
  // A kernel can store its result in any order, but in only one.
  if (!isGraphOp(op) && !order.empty())
    passes = stridedStoreCost + (hasExclusiveStorage(tensor) ? 0 : shuffleCost);
  return passes * getByteCount(tensor);
}

double OrderChooser::getFamilyCost(ArrayRef<Value> family,
                                   const MemoryOrders &orders) const {
  double cost = 0;
  for (Value tensor : family) {
    cost += getWriteCost(tensor, orders);
    for (OpOperand &use : tensor.getUses())
      cost += getReadCost(use, orders.lookup(tensor));
  }
  return cost;
}

MemoryOrders OrderChooser::chooseFamilyOrders(ArrayRef<Value> family) const {
  MemoryOrders best;
  double leastCost = getFamilyCost(family, best);
  const SmallVector<Proposal> proposals = listProposals(family);
  SmallVector<Proposal> untried = proposals;
  for (int trial = 0; trial < maxTrialCount && leastCost && !untried.empty();
       ++trial) {
    MemoryOrders orders;
    propagateOrder(orders, untried.front());
    // The others decide what the first does not reach.
    for (const Proposal &proposal : proposals)
      propagateOrder(orders, proposal);
    llvm::erase_if(untried, [&](const Proposal &proposal) {
      return orders[proposal.tensor] == proposal.order;
    });
    if (double cost = getFamilyCost(family, orders); cost < leastCost) {
      leastCost = cost;
      best = std::move(orders);
    }
  }
  return best;
}

MemoryOrders OrderChooser::chooseOrders() const {
  llvm::MapVector<Value, SmallVector<Value>> byLeader;
  for (Value tensor : members)
    byLeader[families.getLeaderValue(tensor)].push_back(tensor);
  MemoryOrders orders;
  for (auto &[leader, family] : byLeader)
    orders.insert_range(chooseFamilyOrders(family));
  return orders;
}

MemoryOrders conv::chooseMemoryOrders(Block &block, bool prefersChannelsLast) {
  return OrderChooser(block, prefersChannelsLast).chooseOrders();
}
