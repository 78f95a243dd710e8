// Lowers what is left after the tile ops: arith, math and scf.

#include "Lowering.h"

#include "mlir/Conversion/ArithToLLVM/ArithToLLVM.h"
#include "mlir/Conversion/ControlFlowToLLVM/ControlFlowToLLVM.h"
#include "mlir/Conversion/LLVMCommon/ConversionTarget.h"
#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Conversion/MathToLLVM/MathToLLVM.h"
#include "mlir/Conversion/SCFToControlFlow/SCFToControlFlow.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Math/Transforms/Passes.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Dominance.h"
#include "mlir/Transforms/CSE.h"

#include <numbers>

using namespace conv;
using namespace mlir;

/// Both vendors have 2^x in hardware, but e^x only in their device libraries.
static LogicalResult rewriteExp(math::ExpOp op, PatternRewriter &rewriter) {
  Value scale = arith::ConstantOp::create(
      rewriter, op.getLoc(),
      rewriter.getF32FloatAttr(std::numbers::log2e_v<float>));
  rewriter.replaceOpWithNewOp<math::Exp2Op>(
      op, arith::MulFOp::create(rewriter, op.getLoc(), op.getOperand(), scale));
  return success();
}

/// MLIR's logarithm polynomial treats a subnormal number as the least normal
/// one, so such a number is scaled into the normal range first.
static void scaleSubnormalLogarithms(Operation *kernel) {
  kernel->walk([](math::LogOp op) {
    ImplicitLocOpBuilder builder(op.getLoc(), op);
    auto createConstant = [&](float number) -> Value {
      return arith::ConstantOp::create(builder,
                                       builder.getF32FloatAttr(number));
    };
    Value isTiny =
        arith::CmpFOp::create(builder, arith::CmpFPredicate::OLT,
                              op.getOperand(), createConstant(0x1p-126f));
    auto selectIfTiny = [&](float tiny, float other) -> Value {
      Value first = createConstant(tiny);
      return arith::SelectOp::create(builder, isTiny, first,
                                     createConstant(other));
    };
    op.setOperand(arith::MulFOp::create(builder, op.getOperand(),
                                        selectIfTiny(0x1p24f, 1)));
    builder.setInsertionPointAfter(op);
    auto shifted = arith::SubFOp::create(
        builder, op, selectIfTiny(24 * std::numbers::ln2, 0));
    op.getResult().replaceAllUsesExcept(shifted, shifted);
  });
}

/// Binds the ops that have the `afn` flag to the special-function unit.
static void lowerApproximateOps(Operation *kernel, MathIntrinsics intrinsics) {
  IRRewriter rewriter(kernel->getContext());
  auto createCall = [&](StringRef name, Value operand, Operation *op) {
    rewriter.setInsertionPoint(op);
    return LLVM::CallIntrinsicOp::create(rewriter, op->getLoc(),
                                         operand.getType(),
                                         rewriter.getStringAttr(name), operand)
        .getResult(0);
  };
  kernel->walk([&](arith::ArithFastMathInterface op) {
    if (!isa<math::Exp2Op, arith::DivFOp>(op) ||
        op.getFastMathFlagsAttr().getValue() != arith::FastMathFlags::afn)
      return;
    if (isa<math::Exp2Op>(op))
      rewriter.replaceOp(op,
                         createCall(intrinsics.exp2, op->getOperand(0), op));
    else
      rewriter.replaceOpWithNewOp<arith::MulFOp>(
          op, op->getOperand(0),
          createCall(intrinsics.reciprocal, op->getOperand(1), op));
  });
}

/// Where a maximum that keeps NaNs takes three instructions, a tree of them is
/// cheaper as maxima that ignore NaNs, and one test for each pair of leaves.
static void deferNanTests(Operation *kernel) {
  struct Subtree {
    Value maximum, hasNan, untested;
  };
  DenseMap<Value, Subtree> open;
  SmallVector<Operation *> replaced;
  kernel->walk([&](arith::MaximumFOp op) {
    bool isRoot =
        !op->hasOneUse() || !isa<arith::MaximumFOp>(*op->user_begin());
    if (isRoot && !open.contains(op.getLhs()) && !open.contains(op.getRhs()))
      return;
    ImplicitLocOpBuilder builder(op.getLoc(), op);
    auto getSubtree = [&](Value value) {
      return open.lookup_or(value, Subtree{value, nullptr, value});
    };
    Subtree tree = getSubtree(op.getLhs()), other = getSubtree(op.getRhs());
    auto note = [&](Value flag) {
      tree.hasNan =
          tree.hasNan ? arith::OrIOp::create(builder, tree.hasNan, flag) : flag;
    };
    auto test = [&](Value leaf) {
      note(arith::CmpFOp::create(builder, arith::CmpFPredicate::UNO, leaf,
                                 std::exchange(tree.untested, nullptr)));
    };
    tree.maximum = arith::MaxNumFOp::create(
        builder, tree.maximum, other.maximum, arith::FastMathFlags::nnan);
    if (other.hasNan)
      note(other.hasNan);
    if (!tree.untested)
      tree.untested = other.untested;
    else if (other.untested)
      test(other.untested);
    replaced.push_back(op);
    if (!isRoot) {
      open[op] = tree;
      return;
    }
    if (tree.untested)
      test(tree.untested);
    Value nan = arith::ConstantOp::create(
        builder, builder.getFloatAttr(op.getType(), NAN));
    op.replaceAllUsesWith(
        arith::SelectOp::create(builder, tree.hasNan, nan, tree.maximum)
            .getResult());
  });
  for (Operation *op : llvm::reverse(replaced))
    op->erase();
}

LogicalResult tile::lowerScalarOps(LLVM::LLVMFuncOp kernel,
                                   const Emitter &emitter) {
  MLIRContext *context = kernel->getContext();
  // Addresses are recomputed for each access, so most are duplicates.
  IRRewriter rewriter(context);
  DominanceInfo dominance;
  eliminateCommonSubExpressions(rewriter, dominance, kernel);
  if (!emitter.targetInfo.hasNanMaximum)
    deferNanTests(kernel);
  scaleSubnormalLogarithms(kernel);
  lowerApproximateOps(kernel, emitter.getMathIntrinsics());

  LLVMTypeConverter converter(context);
  RewritePatternSet patterns(context);
  patterns.add(rewriteExp, /*benefit=*/2);
  populateMathPolynomialApproximationPatterns(
      patterns,
      [](StringRef name) {
        return llvm::is_contained({"math.tanh", "math.erf", "math.log"}, name);
      },
      /*benefit=*/2);
  populateMathToLLVMConversionPatterns(converter, patterns);
  arith::populateArithToLLVMConversionPatterns(converter, patterns);
  populateSCFToControlFlowConversionPatterns(patterns);
  cf::populateControlFlowToLLVMConversionPatterns(converter, patterns);
  ConversionTarget target(*context);
  target.addLegalDialect<LLVM::LLVMDialect>();
  target.addIllegalDialect<arith::ArithDialect, math::MathDialect,
                           scf::SCFDialect, cf::ControlFlowDialect>();
  return applyPartialConversion(kernel, target, std::move(patterns),
                                getConversionConfig());
}
