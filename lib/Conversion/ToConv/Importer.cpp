#include "Importer.h"

#include "MapBuilder.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace conv;

TypedAttr conv::getSplat(Value value) {
  Attribute constant;
  if (!matchPattern(value, m_Constant(&constant)))
    return nullptr;
  if (auto splat = dyn_cast<SplatElementsAttr>(constant))
    constant = splat.getSplatValue<Attribute>();
  return isa<FloatAttr, IntegerAttr>(constant) ? cast<TypedAttr>(constant)
                                               : nullptr;
}

double conv::getNumber(TypedAttr number) {
  if (auto real = dyn_cast<FloatAttr>(number))
    return real.getValueAsDouble();
  return cast<IntegerAttr>(number).getValue().signedRoundToDouble();
}

RankedTensorType conv::getTensorType(Value tensor) {
  return cast<RankedTensorType>(tensor.getType());
}

Value conv::castTensor(ImplicitLocOpBuilder &builder, Value tensor,
                       unsigned width) {
  Type type = getTensorType(tensor).clone(builder.getIntegerType(width));
  return UnrealizedConversionCastOp::create(builder, type, tensor).getResult(0);
}

template <typename MoveOp>
static Value createMove(ImplicitLocOpBuilder &builder, Value tensor,
                        ArrayRef<int64_t> argument) {
  if (!getTensorType(tensor).getElementType().isInteger(1))
    return builder.createOrFold<MoveOp>(tensor, argument);
  Value moved =
      builder.createOrFold<MoveOp>(castTensor(builder, tensor, 8), argument);
  return castTensor(builder, moved, 1);
}

Value conv::createReshape(ImplicitLocOpBuilder &builder, Value tensor,
                          ArrayRef<int64_t> shape) {
  return createMove<ReshapeOp>(builder, tensor, shape);
}

Value conv::createShuffle(ImplicitLocOpBuilder &builder, Value tensor,
                          ArrayRef<int64_t> permutation) {
  return createMove<ShuffleOp>(builder, tensor, permutation);
}

Value conv::createSplat(ImplicitLocOpBuilder &builder, Type type,
                        double number) {
  MapBuilder map(builder);
  return map.finish(type, map.getConstant(getElementTypeOrSelf(type), number));
}

Imported conv::importConstant(ImplicitLocOpBuilder &builder, Value tensor) {
  if (TypedAttr number = getSplat(tensor))
    return createSplat(builder, tensor.getType(), getNumber(number));
  return makeError("compiled modules hold no data; pass this tensor as an "
                   "argument marked {0}",
                   constantAttrName);
}

static llvm::Error validateTypes(Operation *op) {
  if (op->getNumResults() != 1 || !isa<TensorType>(op->getResult(0).getType()))
    return makeError("it must give one tensor");
  SmallVector<Type> types(op->getOperandTypes());
  types.push_back(op->getResult(0).getType());
  for (Type type : types) {
    auto shaped = dyn_cast<ShapedType>(type);
    if (!shaped)
      continue;
    if (shaped.getElementType().isSignlessInteger(1))
      type = shaped.clone(IntegerType::get(op->getContext(), 8));
    if (llvm::Error error = validateTensorType(type))
      return error;
  }
  return llvm::Error::success();
}

static llvm::Error importOp(Operation *op, OpImporter import) {
  if (llvm::Error error = validateTypes(op))
    return error;
  ImplicitLocOpBuilder builder(op->getLoc(), op);
  Imported value = import(builder, op);
  if (!value)
    return value.takeError();
  if (value->getType() != op->getResult(0).getType())
    return makeError("it gives {0}, not {1}", value->getType(),
                     op->getResult(0).getType());
  op->getResult(0).replaceAllUsesWith(*value);
  return llvm::Error::success();
}

static void cancelCasts(Block &block) {
  for (auto cast : block.getOps<UnrealizedConversionCastOp>()) {
    SmallVector<Value> folded;
    if (succeeded(OpBuilder(cast).tryFold(cast, folded)) && !folded.empty())
      cast->replaceAllUsesWith(folded);
  }
  for (Operation &op : llvm::make_early_inc_range(llvm::reverse(block)))
    if (isOpTriviallyDead(&op))
      op.erase();
}

LogicalResult conv::importOps(func::FuncOp function, bool keepUnsupported,
                              function_ref<bool(Operation *)> isSelected,
                              OpImporter import) {
  for (Block &block : function.getBody()) {
    if (llvm::none_of(llvm::make_pointer_range(block), isSelected))
      continue;
    // This also visits the new ops, to erase those that a failure left behind.
    for (Operation *op = &block.back(); op;) {
      if (isSelected(op) && !isOpTriviallyDead(op))
        if (llvm::Error error = importOp(op, import)) {
          std::string reason = llvm::toString(std::move(error));
          if (!keepUnsupported)
            return op->emitOpError("cannot be imported: ") << reason;
        }
      Operation *visited = std::exchange(op, op->getPrevNode());
      if (isOpTriviallyDead(visited))
        visited->erase();
    }
    cancelCasts(block);
  }
  return success();
}
