#include "Views.h"

#include "MapBuilder.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;
using namespace conv;

Imported conv::createPad(ImplicitLocOpBuilder &builder, Value tensor,
                         ArrayRef<int64_t> low, ArrayRef<int64_t> high,
                         double number) {
  if (llvm::Error error = validateTensorType(tensor.getType()))
    return error;
  Imported padded =
      createVerified<PadOp>(builder, PadMode::Zero, tensor, low, high);
  if (!padded || number == 0)
    return padded;
  Type bytes = getTensorType(tensor).clone(builder.getI8Type());
  Value mask = PadOp::create(builder, PadMode::Zero,
                             createSplat(builder, bytes, 1), low, high);
  MapBuilder map(builder);
  Value isInside = map.wrap(map.read(mask), map.getI1Type());
  Value element = map.read(*padded);
  Value padding = map.getConstant(element.getType(), number);
  return map.finish(padded->getType(),
                    arith::SelectOp::create(map, isInside, element, padding));
}
