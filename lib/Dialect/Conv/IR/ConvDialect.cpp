// The dialect, its types' counterparts in Tensor.h, and the generated code.

#include "WindowOps.h"

#include "conv/Dialect/Conv/IR/ConvOps.h"
#include "conv/Support/Error.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace conv;

#include "conv/Dialect/Conv/IR/ConvDialect.cpp.inc"
#include "conv/Dialect/Conv/IR/ConvEnums.cpp.inc"
#include "conv/Dialect/Conv/IR/ConvInterfaces.cpp.inc"

#define GET_OP_CLASSES
#include "conv/Dialect/Conv/IR/ConvOps.cpp.inc"

void ConvDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "conv/Dialect/Conv/IR/ConvOps.cpp.inc"
      >();
}

LogicalResult ConvDialect::verifyRegionArgAttribute(Operation *op, unsigned,
                                                    unsigned,
                                                    NamedAttribute attribute) {
  if (attribute.getName() != constantAttrName)
    return op->emitError() << "unknown argument attribute "
                           << attribute.getName() << "; did you mean "
                           << constantAttrName << "?";
  if (!isa<UnitAttr>(attribute.getValue()))
    return op->emitError() << constantAttrName << " takes no value";
  return success();
}

Type conv::getType(MLIRContext *context, ElementType type) {
  if (!isFloat(type))
    return IntegerType::get(context, 8 * getByteWidth(type));
  if (type == ElementType::F32)
    return Float32Type::get(context);
  if (type == ElementType::F16)
    return Float16Type::get(context);
  return BFloat16Type::get(context);
}

RankedTensorType conv::getType(MLIRContext *context, const TensorSpec &spec) {
  return RankedTensorType::get(spec.shape, getType(context, spec.type));
}

std::optional<ElementType> conv::getElementType(Type type) {
  for (const ElementTypeInfo &info : elementTypes)
    if (type == getType(type.getContext(), info.type))
      return info.type;
  return std::nullopt;
}

llvm::Error conv::validateTensorType(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor || !tensor.hasStaticShape() || tensor.getEncoding())
    return makeError("{0} is not a dense tensor with a static shape", type);
  if (!getElementType(tensor.getElementType()))
    return makeError("the elements of {0} are not f16, bf16, f32, i8 or i32",
                     type);
  return getTensorSpec(type).validate();
}

TensorSpec conv::getTensorSpec(Type type) {
  auto tensor = cast<RankedTensorType>(type);
  return {*getElementType(tensor.getElementType()),
          SmallVector<int64_t, 5>(tensor.getShape())};
}

ArrayRef<int64_t> conv::getShape(Value tensor) {
  return cast<RankedTensorType>(tensor.getType()).getShape();
}

Type conv::getScalarType(Type type) {
  return getType(type.getContext(), isa<FloatType>(getElementTypeOrSelf(type))
                                        ? ElementType::F32
                                        : ElementType::I32);
}

LogicalResult conv::report(Operation *op, llvm::Error error) {
  if (!error)
    return success();
  return op->emitOpError("is invalid: ") << llvm::toString(std::move(error));
}

LogicalResult conv::verifyTensorTypes(Operation *op) {
  for (TypeRange types :
       {TypeRange(op->getOperands()), TypeRange(op->getResults())})
    for (Type type : types)
      if (failed(report(op, validateTensorType(type))))
        return failure();
  return success();
}
