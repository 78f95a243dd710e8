// Computes maps in the bodies of the maps that read them.

#include "Utilities.h"

#include "conv/Dialect/Conv/Transforms/Passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "llvm/ADT/SetVector.h"

namespace conv {
#define GEN_PASS_DEF_MERGEMAPSPASS
#define GEN_PASS_DEF_RECOMPUTEMAPSPASS
#include "conv/Dialect/Conv/Transforms/Passes.h.inc"
} // namespace conv

using namespace mlir;
using namespace conv;

/// Rounds and saturates an f32 without handing `fptosi` a value out of range.
static Value convertToI32(ImplicitLocOpBuilder &builder, Value value) {
  auto getFloat = [&](float number) -> Value {
    return arith::ConstantOp::create(builder, builder.getF32FloatAttr(number));
  };
  Value isNumber =
      arith::CmpFOp::create(builder, arith::CmpFPredicate::ORD, value, value);
  Value rounded = math::RoundEvenOp::create(builder, value);
  rounded = arith::SelectOp::create(builder, isNumber, rounded, getFloat(0));
  rounded = arith::MaximumFOp::create(builder, rounded, getFloat(-0x1p31f));
  Value fits = arith::CmpFOp::create(builder, arith::CmpFPredicate::OLT,
                                     rounded, getFloat(0x1p31f));
  Value integer =
      arith::FPToSIOp::create(builder, builder.getI32Type(), rounded);
  return arith::SelectOp::create(
      builder, fits, integer,
      arith::ConstantIntOp::create(builder, INT32_MAX, 32));
}

/// What a reader sees of `value` once it is stored as `type`, but for the
/// rounding of floats.
static Value storeAndLoad(ImplicitLocOpBuilder builder, Value value,
                          Type type) {
  if (isa<FloatType>(type))
    return value.getType().isF32()
               ? value
               : arith::SIToFPOp::create(builder, builder.getF32Type(), value);
  if (value.getType().isF32())
    value = convertToI32(builder, value);
  if (type.isInteger(32))
    return value;
  value = arith::MaxSIOp::create(
      builder, value, arith::ConstantIntOp::create(builder, INT8_MIN, 32));
  return arith::MinSIOp::create(
      builder, value, arith::ConstantIntOp::create(builder, INT8_MAX, 32));
}

/// The operand whose elements `map` yields as they are, if any.
static Value getCopiedInput(MapOp map) {
  return getScalarSource(map, map.getYieldedValue());
}

static bool onlyBroadcasts(MapOp map) {
  Value input = getCopiedInput(map);
  return input &&
         getTensorSpec(input.getType()).shape != map.getType().getShape();
}

/// The map behind `input`, if it should be computed in `reader`'s body.
static MapOp getMergeable(Value input, MapOp reader) {
  if (auto constant = skipReshapes(input).getDefiningOp<MapOp>();
      constant && constant.getInputs().empty())
    return constant;
  auto producer = input.getDefiningOp<MapOp>();
  if (!producer || onlyBroadcasts(producer))
    return producer;
  bool hasOneReader = llvm::all_of(
      input.getUsers(), [&](Operation *user) { return user == reader; });
  bool repeatsWork =
      producer.getType().getShape() != reader.getType().getShape();
  // This bounds a kernel's arguments, and the time that each merge takes.
  constexpr unsigned maxOperandCount = 32;
  bool isTooLarge = reader.getNumOperands() - 1 + producer.getNumOperands() >
                    std::max(maxOperandCount, reader.getNumOperands());
  return hasOneReader && !repeatsWork && !isTooLarge ? producer : nullptr;
}

/// Moves the body of `producer` to the front of `reader`'s, in place of the
/// operand that it computed.
static void absorb(MapOp reader, unsigned operand, MapOp producer) {
  Block *body = reader.getBody();
  SmallVector<Value> scalars;
  for (auto [index, input] : llvm::enumerate(producer.getInputs()))
    scalars.push_back(body->insertArgument(
        operand + 1 + index, getScalarType(input.getType()), input.getLoc()));
  reader->insertOperands(operand + 1, producer.getInputs());
  auto builder = ImplicitLocOpBuilder::atBlockBegin(producer.getLoc(), body);
  Value value = producer.inlineBody(builder, scalars);
  body->getArgument(operand).replaceAllUsesWith(
      storeAndLoad(builder, value, producer.getType().getElementType()));
  fuseLocation(reader, producer);
  dropRedundantOperands(reader);
  if (producer->use_empty())
    producer.erase();
}

/// Absorbs one producer; returns whether there was one.
static bool absorbOne(MapOp reader) {
  dropRedundantOperands(reader);
  for (auto [operand, input] : llvm::enumerate(reader.getInputs())) {
    if (MapOp producer = getMergeable(input, reader)) {
      absorb(reader, operand, producer);
      return true;
    }
  }
  return false;
}

static void mergeMaps(func::FuncOp function) {
  // Dead readers and repeated ops would count as further readers.
  simplifyGraph(function);
  for (Block &block : function.getBody()) {
    // From the last map back, so that each body is copied once.
    for (Operation &op : llvm::reverse(block))
      if (auto map = dyn_cast<MapOp>(op))
        while (absorbOne(map))
          continue;
    for (MapOp map : block.getOps<MapOp>())
      if (Value input = getCopiedInput(map);
          input && input.getType() == map.getType())
        map.replaceAllUsesWith(input);
  }
  simplifyGraph(function);
}

/// The bytes of the operands of `map` that are not small, and for which
/// `isCounted` holds.
static int64_t countOperandBytes(MapOp map,
                                 function_ref<bool(Value)> isCounted) {
  int64_t bytes = 0;
  for (Value input : map.getInputs())
    if (!isMuchSmaller(getShape(input), getShape(map)) && isCounted(input))
      bytes += getTensorSpec(input.getType()).getNumBytes();
  return bytes;
}

/// The memory traffic that is saved if each of `readers` computes `map` again.
static int64_t countSavedBytes(MapOp map, ArrayRef<MapOp> readers) {
  // About what memory delivers in the time that a launch adds.
  constexpr int64_t launchBytes = 4 << 20;
  int64_t resultBytes = getTensorSpec(map.getType()).getNumBytes(), saved = 0;
  for (MapOp reader : readers)
    saved += resultBytes - countOperandBytes(map, [&](Value input) {
               return !llvm::is_contained(reader.getInputs(), input);
             });
  // As long as `map` is its only reader, a producer need not store an operand.
  auto isFusible = [](Value input) {
    return input.hasOneUse() && isa<OpResult>(input);
  };
  int64_t fusibleBytes = countOperandBytes(map, isFusible);
  saved -= fusibleBytes;
  if (llvm::all_of(map->getUsers(), llvm::IsaPred<MapOp, ReduceOp>))
    saved += resultBytes;
  if (llvm::all_of(map->getUsers(), llvm::IsaPred<MapOp>))
    saved += countOperandBytes(map, std::not_fn(isFusible)) +
             (fusibleBytes ? 0 : launchBytes);
  return saved;
}

/// Whether the maps that read `map` may skip its rounding. A reduce has to see
/// the same values as they do, or a norm would subtract the wrong mean.
static bool canSkipRounding(MapOp map) {
  auto isF32Reduce = [](Operation *user) {
    auto reduce = dyn_cast<ReduceOp>(user);
    return reduce && reduce.getType().getElementType().isF32();
  };
  bool hasConvolution =
      llvm::any_of(map->getUsers(), llvm::IsaPred<ConvolutionOpInterface>);
  return llvm::all_of(map->getUsers(), [&](Operation *user) {
    return isa<MapOp, ConvolutionOpInterface>(user) ||
           (isF32Reduce(user) && !hasConvolution);
  });
}

static bool isWorthRecomputing(MapOp map, ArrayRef<MapOp> readers) {
  constexpr int64_t maxScalarOpCount = 16;
  auto isComputation = [](Operation &op) { return op.getNumOperands() > 0; };
  if (readers.empty() || !canSkipRounding(map) ||
      llvm::count_if(map.getBody()->without_terminator(), isComputation) >
          maxScalarOpCount)
    return false;
  // A conversion costs less than a launch, however often it is repeated.
  if (llvm::any_of(readers, [&](MapOp reader) {
        return getShape(reader) != getShape(map);
      }))
    return getCopiedInput(map) != nullptr;
  // On a tie, a convolution can then take the map as its prologue.
  return countSavedBytes(map, readers) >=
         llvm::none_of(map->getUsers(), llvm::IsaPred<ConvolutionOpInterface>);
}

static void recomputeInReaders(MapOp map) {
  llvm::SetVector<MapOp> readers;
  for (Operation *user : map->getUsers())
    if (auto reader = dyn_cast<MapOp>(user))
      readers.insert(reader);
  if (!isWorthRecomputing(map, readers.getArrayRef()))
    return;
  if (llvm::any_of(map->getUsers(), llvm::IsaPred<ReduceOp>))
    map.getResult().setType(
        map.getType().clone(Float32Type::get(map.getContext())));
  for (MapOp reader : readers)
    absorb(reader,
           llvm::find(reader.getInputs(), map.getResult()) -
               reader.getInputs().begin(),
           map);
}

namespace {
struct MergeMapsPass : conv::impl::MergeMapsPassBase<MergeMapsPass> {
  void runOnOperation() override { mergeMaps(getOperation()); }
};

struct RecomputeMapsPass
    : conv::impl::RecomputeMapsPassBase<RecomputeMapsPass> {
  void runOnOperation() override {
    mergeMaps(getOperation());
    for (MapOp map : llvm::to_vector(getOperation().getOps<MapOp>()))
      recomputeInReaders(map);
    mergeMaps(getOperation());
  }
};
} // namespace
