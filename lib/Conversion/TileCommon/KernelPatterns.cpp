#include "conv/Conversion/TileCommon/KernelPatterns.h"

using namespace conv;
using namespace mlir;

class KernelPatterns::Pattern : public ConversionPattern {
public:
  Pattern(StringRef name, KernelPatterns &owner, Lowering lower)
      : ConversionPattern(name, /*benefit=*/1, owner.getContext()),
        owner(owner), lower(std::move(lower)) {}

  LogicalResult
  matchAndRewrite(Operation *op, ArrayRef<ValueRange> operands,
                  ConversionPatternRewriter &rewriter) const override {
    Operation *scope = op;
    while (scope && !owner.groups.contains(scope->getBlock()))
      scope = scope->getParentOp();
    if (scope)
      owner.emitter.group = owner.groups.at(scope->getBlock());
    owner.rewriter = &rewriter;
    owner.emitter.builder.setInsertionPoint(op);
    owner.emitter.builder.setLoc(op->getLoc());
    std::optional<Values> values = lower(op, operands);
    if (!values)
      return failure();
    if (op->getNumResults() == 1)
      rewriter.replaceOpWithMultiple(op, {*values});
    else
      rewriter.replaceOp(op, *values);
    return success();
  }

private:
  KernelPatterns &owner;
  Lowering lower;
};

void KernelPatterns::addUntypedLowering(StringRef name, Lowering lower) {
  add<Pattern>(name, *this, std::move(lower));
}
