#include "MapBuilder.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace conv;

static bool isBoolean(Type type) {
  return getElementTypeOrSelf(type).isInteger(1);
}

static Type getBodyType(Type type) {
  return isBoolean(type) ? getElementTypeOrSelf(type) : getScalarType(type);
}

static bool fitsBody(Type type) {
  type = getElementTypeOrSelf(type);
  return getElementType(type) || type.isSignlessInteger(1) ||
         type.isSignlessInteger(16);
}

Value MapBuilder::read(Value tensor) {
  bool holdsBooleans = isBoolean(tensor.getType());
  inputs.push_back(holdsBooleans ? castTensor(outer, tensor, 8) : tensor);
  Value scalar = body.addArgument(getScalarType(tensor.getType()), getLoc());
  return holdsBooleans ? wrap(scalar, getI1Type()) : scalar;
}

Value MapBuilder::getConstant(Type type, double number) {
  if (isa<FloatType>(type))
    return arith::ConstantOp::create(*this, getF32FloatAttr(number));
  if (isBoolean(type))
    return arith::ConstantOp::create(*this, getBoolAttr(number != 0));
  return arith::ConstantOp::create(*this, getI32IntegerAttr(number));
}

Value MapBuilder::wrap(Value scalar, Type type) {
  unsigned width = getElementTypeOrSelf(type).getIntOrFloatBitWidth();
  if (!scalar.getType().isInteger(32) || width == 32)
    return scalar;
  Value spare = getConstant(getI32Type(), 32 - width);
  Value raised = arith::ShLIOp::create(*this, scalar, spare);
  if (width == 1)
    return arith::CmpIOp::create(*this, arith::CmpIPredicate::ne, raised,
                                 getConstant(getI32Type(), 0));
  return arith::ShRSIOp::create(*this, raised, spare);
}

Value MapBuilder::zeroExtend(Value scalar, Type type) {
  unsigned width = getElementTypeOrSelf(type).getIntOrFloatBitWidth();
  if (width == 1)
    return arith::ExtUIOp::create(*this, getI32Type(), scalar);
  if (width == 32)
    return scalar;
  return arith::AndIOp::create(*this, scalar,
                               getConstant(getI32Type(), (1 << width) - 1));
}

/// Ops that a body lacks, or that mean something else on wider types. Null for
/// the rest.
Value MapBuilder::translateSpecial(Operation *op, ValueRange scalars) {
  Type result = op->getResult(0).getType();
  if (TypedAttr number = getSplat(op->getResult(0)))
    return getConstant(number.getType(), getNumber(number));
  if (scalars.empty())
    return nullptr;
  Value first = scalars.front();
  Type operand = op->getOperand(0).getType();
  if (isa<arith::ExtSIOp>(op) && isBoolean(operand))
    return arith::MulIOp::create(*this, zeroExtend(first, operand),
                                 getConstant(getI32Type(), -1));
  if (isa<arith::ExtFOp, arith::TruncFOp, arith::ExtSIOp>(op))
    return first;
  if (isa<arith::TruncIOp>(op))
    return wrap(first, result);
  if (isa<arith::ExtUIOp>(op))
    return zeroExtend(first, operand);
  if (isa<arith::UIToFPOp>(op))
    return arith::UIToFPOp::create(*this, getF32Type(),
                                   zeroExtend(first, operand));
  if (isBoolean(operand))
    return nullptr;
  if (isa<arith::ShRUIOp>(op))
    return wrap(
        arith::ShRUIOp::create(*this, zeroExtend(first, operand), scalars[1]),
        result);
  if (!isa<arith::MaxUIOp, arith::MinUIOp>(op))
    return nullptr;
  // Sign extension keeps the unsigned order too.
  Value keepsFirst =
      arith::CmpIOp::create(*this,
                            isa<arith::MaxUIOp>(op) ? arith::CmpIPredicate::ugt
                                                    : arith::CmpIPredicate::ult,
                            first, scalars[1]);
  return arith::SelectOp::create(*this, keepsFirst, first, scalars[1]);
}

Imported MapBuilder::translate(Operation *op, ValueRange scalars) {
  StringRef name = op->getName().getStringRef();
  if (op->getNumResults() != 1 || op->getNumRegions() != 0)
    return makeError("'{0}' is not supported in a conv.map", name);
  Type result = op->getResult(0).getType();
  SmallVector<Type> types(op->getOperandTypes());
  types.push_back(result);
  for (Type type : types)
    if (!fitsBody(type))
      return makeError("'{0}' works on {1}, which a conv.map cannot hold", name,
                       getElementTypeOrSelf(type));
  if (Value value = translateSpecial(op, scalars))
    return value;

  Operation *copy = insert(op->clone());
  copy->setOperands(scalars);
  copy->getResult(0).setType(getBodyType(result));
  if (llvm::Error error = validateScalarOp(copy))
    return makeError("'{0}' {1}", name, llvm::toString(std::move(error)));
  if (isa<arith::AddIOp, arith::SubIOp, arith::MulIOp, arith::ShLIOp>(op))
    return wrap(copy->getResult(0), result);
  return copy->getResult(0);
}

Value MapBuilder::finish(Type type, Value yielded) {
  if (isBoolean(type)) {
    Type bytes = cast<RankedTensorType>(type).clone(getI8Type());
    return castTensor(outer, finish(bytes, zeroExtend(yielded, type)), 1);
  }
  return MapOp::create(outer, type, inputs,
                       [&](OpBuilder &builder, Location, ValueRange scalars) {
                         IRMapping mapping;
                         mapping.map(body.getArguments(), scalars);
                         for (Operation &op : body)
                           builder.clone(op, mapping);
                         return mapping.lookup(yielded);
                       });
}
