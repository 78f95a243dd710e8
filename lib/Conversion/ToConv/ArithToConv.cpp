#include "MapBuilder.h"

#include "conv/Dialect/Conv/Transforms/Passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"

namespace conv {
#define GEN_PASS_DEF_RAISEELEMENTWISEPASS
#include "conv/Dialect/Conv/Transforms/Passes.h.inc"
} // namespace conv

using namespace mlir;
using namespace conv;

static bool isTensorArithmetic(Operation *op) {
  return isa_and_present<arith::ArithDialect, math::MathDialect>(
             op->getDialect()) &&
         llvm::any_of(op->getResultTypes(), llvm::IsaPred<TensorType>);
}

static Imported raiseOp(ImplicitLocOpBuilder &builder, Operation *op) {
  if (isa<arith::ConstantOp>(op))
    return importConstant(builder, op->getResult(0));
  MapBuilder map(builder);
  SmallVector<Value> scalars;
  for (Value operand : op->getOperands()) {
    if (!isa<TensorType>(operand.getType()))
      return makeError("all of its operands must be tensors");
    scalars.push_back(map.read(operand));
  }
  Imported value = map.translate(op, scalars);
  if (!value)
    return value;
  return map.finish(op->getResult(0).getType(), *value);
}

namespace {
struct RaiseElementwisePass
    : conv::impl::RaiseElementwisePassBase<RaiseElementwisePass> {
  using RaiseElementwisePassBase::RaiseElementwisePassBase;

  void runOnOperation() override {
    if (failed(importOps(getOperation(), keepUnsupported, isTensorArithmetic,
                         raiseOp)))
      signalPassFailure();
  }
};
} // namespace
