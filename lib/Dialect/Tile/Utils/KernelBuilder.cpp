// Index arithmetic, control flow and element conversions for kernels.

#include "conv/Dialect/Tile/Utils/KernelBuilder.h"

#include "conv/Dialect/Tile/IR/TileOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace conv::tile {

Int::Int(KernelBuilder &builder, Value value)
    : builder(&builder), value(value) {
  if (auto op = value.getDefiningOp<arith::ConstantOp>()) {
    APInt bits = cast<IntegerAttr>(op.getValue()).getValue();
    *this = bits.getBitWidth() == 1 ? bits.getZExtValue() : bits.getSExtValue();
  }
}

template <typename Op, typename... Attributes>
Int Int::apply(Int a, Int b, Attributes... attributes) {
  const Int &variable = a.value ? a : b;
  KernelBuilder &builder = *variable.builder;
  Type type = variable.value.getType();
  Value left = builder.get(a, type), right = builder.get(b, type);
  return builder.wrap(
      Op::create(builder, attributes..., left, right).getResult());
}

Int operator+(Int a, Int b) {
  int64_t constant =
      std::exchange(a.constant, 0) + std::exchange(b.constant, 0);
  Int sum = !a.value ? b : !b.value ? a : Int::apply<arith::AddIOp>(a, b);
  sum.constant = constant;
  return sum;
}

Int operator-(Int a, Int b) {
  int64_t constant =
      std::exchange(a.constant, 0) - std::exchange(b.constant, 0);
  return (b.value ? Int::apply<arith::SubIOp>(a, b) : a) + constant;
}

Int operator*(Int a, Int b) {
  if (!a.value)
    std::swap(a, b);
  if (b.value)
    return Int::apply<arith::MulIOp>(a, b);
  int64_t constant = std::exchange(a.constant, 0) * b.constant;
  if (!a.value || b.is(0))
    return constant;
  return (b.is(1) ? a : Int::apply<arith::MulIOp>(a, b)) + constant;
}

Int operator/(Int a, Int b) {
  if (!a.value && !b.value)
    return a.constant / b.constant;
  return b.is(1) || a.is(0) ? a : Int::apply<arith::DivUIOp>(a, b);
}

Int operator%(Int a, Int b) {
  if (!a.value && !b.value)
    return a.constant % b.constant;
  return b.is(1) || a.is(0) ? 0 : Int::apply<arith::RemUIOp>(a, b);
}

Int operator^(Int a, Int b) {
  if (!a.value && !b.value)
    return a.constant ^ b.constant;
  return b.is(0) ? a : Int::apply<arith::XOrIOp>(a, b);
}

Int operator&(Int a, Int b) {
  if (!a.value && !b.value)
    return a.constant & b.constant;
  return a.is(0) || b.is(0) ? 0 : Int::apply<arith::AndIOp>(a, b);
}

Int operator|(Int a, Int b) {
  if (!a.value && !b.value)
    return a.constant | b.constant;
  return a.is(0) ? b : b.is(0) ? a : Int::apply<arith::OrIOp>(a, b);
}

Int operator<<(Int a, Int b) {
  return b.value ? Int::apply<arith::ShLIOp>(a, b)
                 : a * (int64_t(1) << b.constant);
}

Int operator&&(Int a, Int b) { return a.is(1) ? b : b.is(1) ? a : a & b; }

Int operator<(Int a, Int b) {
  if (!a.value && !b.value)
    return uint64_t(a.constant) < uint64_t(b.constant);
  return Int::apply<arith::CmpIOp>(a, b, arith::CmpIPredicate::ult);
}

Int equals(Int a, Int b) {
  if (!a.value && !b.value)
    return a.constant == b.constant;
  return Int::apply<arith::CmpIOp>(a, b, arith::CmpIPredicate::eq);
}

Int minimum(Int a, Int b) {
  if (!a.value && !b.value)
    return std::min<uint64_t>(a.constant, b.constant);
  return Int::apply<arith::MinUIOp>(a, b);
}

Int signedMinimum(Int a, Int b) {
  if (!a.value && !b.value)
    return std::min(a.constant, b.constant);
  return Int::apply<arith::MinSIOp>(a, b);
}

Int signedMaximum(Int a, Int b) {
  if (!a.value && !b.value)
    return std::max(a.constant, b.constant);
  return Int::apply<arith::MaxSIOp>(a, b);
}

Int Int::select(Int a, Int b) const {
  if (!value)
    return constant ? a : b;
  Type type = a.value   ? a.value.getType()
              : b.value ? b.value.getType()
                        : Type();
  Value left = builder->get(a, type), right = builder->get(b, type);
  return builder->wrap(
      arith::SelectOp::create(*builder, value, left, right).getResult());
}

Int Int::widen() const {
  if (!value || value.getType().isInteger(64))
    return *this;
  Value wide = arith::ExtSIOp::create(*builder, builder->getI64Type(), value);
  return builder->wrap(wide) + constant;
}

IntList delinearize(Int number, ArrayRef<int64_t> radices) {
  IntList coordinates;
  for (auto [index, radix] : llvm::enumerate(radices)) {
    bool isLast = llvm::product_of(radices.drop_front(index + 1)) == 1;
    coordinates.push_back(isLast && radix > 1 ? number : number % radix);
    if (!isLast)
      number = number / radix;
  }
  return coordinates;
}

Int dot(ArrayRef<int64_t> coefficients, ArrayRef<Int> values) {
  Int sum;
  for (auto [coefficient, value] : llvm::zip(coefficients, values))
    sum += value * coefficient;
  return sum;
}

IntList KernelBuilder::wrap(ValueRange values) {
  return IntList(llvm::map_range(values, [&](Value v) { return wrap(v); }));
}

Value KernelBuilder::get(Int number, Type type) {
  if (number.value && !number.constant)
    return number.value;
  type = number.value ? number.value.getType() : type ? type : getI32Type();
  APInt bits(type.getIntOrFloatBitWidth(), number.constant, /*isSigned=*/false,
             /*implicitTrunc=*/true);
  Value constant = arith::ConstantOp::create(*this, getIntegerAttr(type, bits));
  return number.value ? arith::AddIOp::create(*this, number.value, constant)
                      : constant;
}

Values KernelBuilder::get(ArrayRef<Int> numbers) {
  return Values(llvm::map_range(numbers, [&](Int n) { return get(n); }));
}

Value KernelBuilder::getZero(Type type) {
  return arith::ConstantOp::create(*this, getZeroAttr(type));
}

Int KernelBuilder::getId(Unit unit) {
  return wrap(IdOp::create(*this, getI32Type(), unit).getResult());
}

Values KernelBuilder::buildLoop(Int count, ValueRange state,
                                function_ref<Values(Int, ValueRange)> body) {
  if (count.isConstant() && count.getConstant() <= 2) {
    Values current = state;
    for (int64_t index = 0; index < count.getConstant(); ++index)
      current = body(index, current);
    return current;
  }
  Values bounds = get({0, count, 1});
  auto op = scf::ForOp::create(*this, bounds[0], bounds[1], bounds[2], state,
                               [](OpBuilder &, Location, Value, ValueRange) {});
  InsertionGuard guard(*this);
  setInsertionPointToEnd(op.getBody());
  scf::YieldOp::create(
      *this, body(wrap(op.getInductionVar()), op.getRegionIterArgs()));
  return op.getResults();
}

void KernelBuilder::buildIf(Int condition, function_ref<void()> body) {
  if (condition.isConstant()) {
    if (condition.getConstant())
      body();
    return;
  }
  auto op = scf::IfOp::create(*this, get(condition), /*withElseRegion=*/false);
  InsertionGuard guard(*this);
  setInsertionPointToStart(op.thenBlock());
  body();
}

Value KernelBuilder::widen(Value element) {
  Type type = getScalarType(element.getType());
  if (type == element.getType())
    return element;
  if (isa<FloatType>(type))
    return arith::ExtFOp::create(*this, type, element);
  return arith::ExtSIOp::create(*this, type, element);
}

static Value roundToInteger(KernelBuilder &builder, Value scalar) {
  auto compare = [&](arith::CmpFPredicate predicate, Value other) {
    return builder.wrap(
        arith::CmpFOp::create(builder, predicate, scalar, other).getResult());
  };
  auto constant = [&](float value) -> Value {
    return arith::ConstantOp::create(builder, builder.getF32FloatAttr(value));
  };
  Value rounded =
      arith::FPToSIOp::create(builder, builder.getI32Type(),
                              math::RoundEvenOp::create(builder, scalar));
  Int result = builder.wrap(rounded);
  result = compare(arith::CmpFPredicate::OGE, constant(0x1p31f))
               .select(INT32_MAX, result);
  result = compare(arith::CmpFPredicate::OLE, constant(-0x1p31f))
               .select(INT32_MIN, result);
  return builder.get(
      compare(arith::CmpFPredicate::UNO, scalar).select(0, result));
}

Value KernelBuilder::narrow(Value scalar, Type type) {
  bool isFloat = isa<FloatType>(scalar.getType());
  if (isa<FloatType>(type)) {
    if (!isFloat)
      scalar = arith::SIToFPOp::create(*this, getF32Type(), scalar);
    return type.isF32() ? scalar : arith::TruncFOp::create(*this, type, scalar);
  }
  if (isFloat)
    scalar = roundToInteger(*this, scalar);
  if (type.isInteger(32))
    return scalar;
  Int clamped = signedMaximum(signedMinimum(wrap(scalar), INT8_MAX), INT8_MIN);
  return arith::TruncIOp::create(*this, type, get(clamped));
}

Value KernelBuilder::multiplyAdd(Value a, Value b, Value c) {
  if (isa<FloatType>(c.getType()))
    return math::FmaOp::create(*this, a, b, c);
  return get(wrap(a) * wrap(b) + wrap(c));
}

StepCounter::StepCounter(IntList lower, IntList counts, Int first)
    : lower(std::move(lower)), counts(counts), coordinates(counts.size()) {
  // A tile that no tap reaches has no steps.
  if (llvm::any_of(counts, [](Int count) { return count.is(0); }))
    return;
  for (size_t dim = counts.size(); dim-- > 0; first = first / counts[dim])
    coordinates[dim] = first % counts[dim];
}

IntList StepCounter::getIndices() const {
  IntList indices;
  for (auto [start, coordinate] : llvm::zip(lower, coordinates))
    indices.push_back(start + coordinate);
  return indices;
}

void StepCounter::advance() {
  Int carries = 1;
  for (auto [coordinate, count] :
       llvm::reverse(llvm::zip(coordinates, counts))) {
    if (count.is(1))
      continue;
    Int next = coordinate + carries.select(1, 0);
    carries = equals(next, count);
    coordinate = carries.select(0, next);
  }
}

void StepCounter::save(KernelBuilder &builder, Values &state) const {
  for (auto [coordinate, count] : llvm::zip(coordinates, counts))
    if (!count.is(1))
      state.push_back(builder.get(coordinate));
}

void StepCounter::restore(KernelBuilder &builder, ValueRange &state) {
  for (auto [coordinate, count] : llvm::zip(coordinates, counts)) {
    if (count.is(1))
      continue;
    coordinate = builder.wrap(state.front());
    state = state.drop_front();
  }
}

} // namespace conv::tile
