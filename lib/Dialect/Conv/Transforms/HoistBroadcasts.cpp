// Moves what a map computes from its broadcast operands alone to smaller maps.

#include "Utilities.h"

#include "conv/Dialect/Conv/Transforms/Passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/SetVector.h"

namespace conv {
#define GEN_PASS_DEF_HOISTBROADCASTSPASS
#include "conv/Dialect/Conv/Transforms/Passes.h.inc"
} // namespace conv

using namespace mlir;
using namespace conv;

namespace {
/// What a scalar of a map's body is computed from.
struct Dependence {
  void add(const Dependence &other);

  /// The shape that holds all of its values.
  SmallVector<int64_t> shape;
  llvm::SmallSetVector<Value, 4> tensors;
  /// It takes a division or a special function of a tensor's element.
  bool isExpensive = false;
};

class BroadcastHoister {
public:
  explicit BroadcastHoister(MapOp map);
  void hoistScalars();

private:
  Dependence combineDependences(ValueRange scalars) const;
  bool isSmall(const Dependence &dependence) const {
    return isMuchSmaller(dependence.shape, getShape(map->getResult(0)));
  }
  bool isWorthHoisting(const Dependence &dependence) const;
  void reassociateProduct(arith::MulFOp outer);
  void hoistScalar(Value scalar);

  MapOp map;
  DenseMap<Value, Dependence> dependences;
};
} // namespace

void Dependence::add(const Dependence &other) {
  for (auto [size, otherSize] : llvm::zip(shape, other.shape))
    size = std::max(size, otherSize);
  tensors.insert_range(other.tensors);
  isExpensive |= other.isExpensive;
}

Dependence BroadcastHoister::combineDependences(ValueRange scalars) const {
  Dependence combined{
      SmallVector<int64_t>(getShape(map->getResult(0)).size(), 1)};
  for (Value scalar : scalars)
    combined.add(dependences.at(scalar));
  // Only small scalars need the list, which would grow with the body.
  if (!isSmall(combined))
    combined.tensors.clear();
  return combined;
}

/// A cheap map is worth a launch only if it can share that of an operand.
bool BroadcastHoister::isWorthHoisting(const Dependence &dependence) const {
  auto isComputed = [](Value tensor) {
    return isa<OpResult>(skipReshapes(tensor));
  };
  return isSmall(dependence) &&
         (dependence.isExpensive ||
          (dependence.tensors.size() > 1 &&
           llvm::any_of(dependence.tensors, isComputed)));
}

/// Turns `(x * a) * b` into `x * (a * b)` if `a * b` can then be hoisted.
void BroadcastHoister::reassociateProduct(arith::MulFOp outer) {
  for (unsigned outerIndex : {0, 1}) {
    auto inner = outer.getOperand(outerIndex).getDefiningOp<arith::MulFOp>();
    if (!inner || !inner->hasOneUse() || isSmall(dependences.at(inner)))
      continue;
    for (unsigned innerIndex : {0, 1}) {
      Value factors[] = {inner.getOperand(1 - innerIndex),
                         outer.getOperand(1 - outerIndex)};
      Dependence product = combineDependences(ArrayRef(factors));
      if (!isWorthHoisting(product))
        continue;
      outer->setOperands({inner.getOperand(innerIndex), inner});
      inner->setOperands(ArrayRef(factors));
      inner->moveBefore(outer);
      dependences[inner] = product;
      return;
    }
  }
}

BroadcastHoister::BroadcastHoister(MapOp map) : map(map) {
  for (auto [scalar, input] :
       llvm::zip(map.getBody()->getArguments(), map.getInputs())) {
    dependences[scalar].shape.assign(getShape(input));
    dependences[scalar].tensors.insert(input);
  }
  for (Operation &op : map.getBody()->without_terminator()) {
    if (auto product = dyn_cast<arith::MulFOp>(op))
      reassociateProduct(product);
    Dependence dependence = combineDependences(op.getOperands());
    dependence.isExpensive |=
        !dependence.tensors.empty() &&
        isa<arith::DivFOp, math::SqrtOp, math::RsqrtOp, math::ExpOp,
            math::Exp2Op, math::LogOp, math::TanhOp, math::ErfOp>(op);
    dependences[op.getResult(0)] = dependence;
  }
}

void BroadcastHoister::hoistScalar(Value scalar) {
  const Dependence &dependence = dependences.at(scalar);
  OpBuilder builder(map);
  auto buildBody = [&](OpBuilder &body, Location, ValueRange scalars) {
    IRMapping mapping;
    for (auto [argument, input] :
         llvm::zip(map.getBody()->getArguments(), map.getInputs()))
      if (dependence.tensors.contains(input))
        mapping.map(argument, scalars[llvm::find(dependence.tensors, input) -
                                      dependence.tensors.begin()]);
    // This includes unused ops, which CSE erases.
    for (Operation &op : map.getBody()->without_terminator())
      if (llvm::all_of(op.getOperands(),
                       [&](Value value) { return mapping.contains(value); }))
        body.clone(op, mapping);
    return mapping.lookup(scalar);
  };
  Value hoisted =
      MapOp::create(builder, map.getLoc(),
                    RankedTensorType::get(dependence.shape, scalar.getType()),
                    dependence.tensors.getArrayRef(), buildBody);
  map.getInputsMutable().append(hoisted);
  scalar.replaceAllUsesWith(
      map.getBody()->addArgument(scalar.getType(), scalar.getLoc()));
}

void BroadcastHoister::hoistScalars() {
  // From the last op back, so that only the largest expressions move.
  for (Operation &op : llvm::make_early_inc_range(
           llvm::drop_begin(llvm::reverse(*map.getBody())))) {
    Value scalar = op.getResult(0);
    if (!scalar.use_empty() && !scalar.getType().isInteger(1) &&
        isWorthHoisting(dependences.at(scalar)))
      hoistScalar(scalar);
    if (scalar.use_empty())
      op.erase();
  }
}

namespace {
struct HoistBroadcastsPass
    : conv::impl::HoistBroadcastsPassBase<HoistBroadcastsPass> {
  void runOnOperation() override {
    for (MapOp map : getOperation().getOps<MapOp>())
      BroadcastHoister(map).hoistScalars();
    simplifyGraph(getOperation());
  }
};
} // namespace
