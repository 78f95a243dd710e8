#include "Windows.h"

#include "MapBuilder.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;
using namespace conv;

Imported conv::createChecked(ImplicitLocOpBuilder &builder,
                             const Problem &problem, ValueRange operands) {
  if (llvm::Error error = validate(problem))
    return error;
  for (auto [spec, operand] : llvm::zip(getOperands(problem), operands))
    if (operand.getType() != getType(builder.getContext(), spec))
      return makeError("it needs an operand of {0}, not {1}", spec.str(),
                       operand.getType());
  return createOp(builder, builder.getLoc(), problem, operands);
}

Imported conv::createConvolution(ImplicitLocOpBuilder &builder,
                                 const Convolution &problem, Value input,
                                 Value filter, ZeroPoints zeroPoints) {
  Imported product = createChecked(builder, problem, {input, filter});
  if (!product || (zeroPoints.input == 0 && zeroPoints.filter == 0))
    return product;
  if (isFloat(problem.operandType))
    return makeError("only i8 operands may have zero points");

  // The differences do not fit i8, so (x - a)(w - b) is multiplied out.
  MapBuilder map(builder);
  Value total = map.read(*product);
  Value a = createSplat(builder, input.getType(), 1);
  Value b = createSplat(builder, filter.getType(), 1);
  for (auto [left, right, factor] :
       {std::tuple{a, filter, -zeroPoints.input},
        {input, b, -zeroPoints.filter},
        {a, b, zeroPoints.input * zeroPoints.filter}}) {
    if (factor == 0)
      continue;
    Value sum =
        map.read(createOp(builder, builder.getLoc(), problem, {left, right}));
    Value scale = map.getConstant(sum.getType(), int32_t(int64_t(factor)));
    total = arith::AddIOp::create(map, total,
                                  arith::MulIOp::create(map, sum, scale));
  }
  return map.finish(product->getType(), total);
}
