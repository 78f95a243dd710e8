// The instructions that plain LLVM IR provides on every target.

#include "conv/Conversion/TileCommon/Emitter.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace conv;
using namespace mlir;

static int64_t getBytes(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector ? vector.getNumElements() * vector.getElementTypeBitWidth() / 8
                : type.getIntOrFloatBitWidth() / 8;
}

Value Emitter::offsetPointer(Value base, Int bytes) {
  for (Int part : {bytes.getVariablePart(), Int(bytes.getConstant())}) {
    if (part.is(0))
      continue;
    bool isWide = !llvm::isInt<32>(part.getConstant());
    base = LLVM::GEPOp::create(
        builder, base.getType(), builder.getI8Type(), base,
        ValueRange(
            builder.get(part, builder.getIntegerType(isWide ? 64 : 32))));
  }
  return base;
}

Type Emitter::getDataType(int64_t bytes) {
  if (bytes <= 4)
    return builder.getIntegerType(8 * bytes);
  return VectorType::get(bytes / 4, builder.getI32Type());
}

Value Emitter::bitcast(Value value, Type type) {
  return value.getType() == type
             ? value
             : LLVM::BitcastOp::create(builder, type, value);
}

Value Emitter::pack(ValueRange elements) {
  Value data = elements[0];
  if (elements.size() > 1) {
    data = LLVM::PoisonOp::create(
        builder, VectorType::get(elements.size(), data.getType()));
    for (auto [index, element] : llvm::enumerate(elements))
      data = LLVM::InsertElementOp::create(builder, data, element,
                                           builder.get(index));
  }
  return bitcast(data, getDataType(getBytes(data.getType())));
}

Values Emitter::unpack(ValueRange data, Type element) {
  Values elements;
  for (Value part : data) {
    int64_t count = getBytes(part.getType()) / getBytes(element);
    part =
        bitcast(part, count == 1 ? element : VectorType::get(count, element));
    for (int64_t index = 0; index < count; ++index)
      elements.push_back(count == 1 ? part
                                    : LLVM::ExtractElementOp::create(
                                          builder, part, builder.get(index)));
  }
  return elements;
}

Value Emitter::callIntrinsic(StringRef name, Type type, ValueRange arguments) {
  return LLVM::CallIntrinsicOp::create(builder, type,
                                       builder.getStringAttr(name), arguments)
      .getResult(0);
}

Value Emitter::loadIf(Value pointer, int64_t displacement, Int valid,
                      Value fill, Value fallback) {
  auto choose = [&](Value a, Value b) -> Value {
    return valid.is(1)
               ? a
               : arith::SelectOp::create(builder, builder.getFlag(valid), a, b);
  };
  // A branch around each load would serialize the loads.
  pointer = choose(offsetPointer(pointer, displacement), fallback);
  return choose(LLVM::LoadOp::create(builder, fill.getType(), pointer,
                                     getBytes(fill.getType())),
                fill);
}

Value Emitter::loadShared(Int address, Type type) {
  return LLVM::LoadOp::create(builder, type, offsetPointer(shared, address),
                              getBytes(type));
}

void Emitter::storeIf(Value pointer, Value data, Int valid) {
  builder.buildIf(valid, [&] {
    LLVM::StoreOp::create(builder, data, pointer, getBytes(data.getType()));
  });
}

void Emitter::storeShared(Int address, Value data, Int valid) {
  storeIf(offsetPointer(shared, address), data, valid);
}

void Emitter::multiplyScalars(const MatrixInstruction &instruction,
                              ValueRange rows, ValueRange columns,
                              Value &accumulator) {
  Type type = getType(builder.getContext(), instruction.getOperandType());
  for (auto [a, b] : llvm::zip(unpack(rows, type), unpack(columns, type)))
    accumulator =
        builder.multiplyAdd(builder.widen(a), builder.widen(b), accumulator);
}
