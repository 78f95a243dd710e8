// The two layout passes, which differ only in their costs.

#include "Layouts.h"
#include "Utilities.h"

#include "conv/Dialect/Conv/Transforms/Passes.h"

namespace conv {
#define GEN_PASS_DEF_ASSIGNLAYOUTSPASS
#define GEN_PASS_DEF_FOLDSHUFFLESPASS
#include "conv/Dialect/Conv/Transforms/Passes.h.inc"
} // namespace conv

using namespace mlir;
using namespace conv;

/// The tensor and the axis along which the operands of `concat` are its equal
/// chunks in order, apart from reshapes.
static std::optional<std::pair<Value, size_t>> matchChunks(ConcatOp concat) {
  auto first = skipReshapes(concat.getOperand(0)).getDefiningOp<SliceOp>();
  if (!first || !llvm::all_equal(concat.getOperandTypes()))
    return std::nullopt;
  Value source = first.getInput();
  ShapeRef chunk = getShape(first);
  size_t axis =
      std::ranges::mismatch(chunk, getShape(source)).in1 - chunk.begin();
  if (axis == chunk.size() ||
      llvm::product_of(getShape(source)) != concat.getType().getNumElements())
    return std::nullopt;
  SmallVector<int64_t> offsets(chunk.size(), 0), strides(chunk.size(), 1);
  for (Value part : concat.getInputs()) {
    auto slice = skipReshapes(part).getDefiningOp<SliceOp>();
    if (!slice || slice.getInput() != source || getShape(slice) != chunk ||
        !llvm::equal(slice.getOffsets(), offsets) ||
        !llvm::equal(slice.getStrides(), strides))
      return std::nullopt;
    offsets[axis] += chunk[axis];
  }
  return std::pair(source, axis);
}

/// A tensor that is split along one axis and joined along another is shuffled.
static void recognizeShuffle(ConcatOp concat) {
  auto chunks = matchChunks(concat);
  if (!chunks)
    return;
  auto [tensor, axis] = *chunks;
  int64_t count = concat.getNumOperands();
  int64_t chunkSize = concat.getType().getNumElements() / count;
  int64_t oldOuter = llvm::product_of(getShape(tensor).take_front(axis));
  int64_t newOuter =
      llvm::product_of(getShape(concat).take_front(concat.getAxis()));
  ImplicitLocOpBuilder builder(concat.getLoc(), concat);
  for (auto shape : {std::array{oldOuter, count, chunkSize / oldOuter},
                     std::array{count, newOuter, chunkSize / newOuter}})
    tensor = ShuffleOp::create(
        builder, ReshapeOp::create(builder, tensor, ShapeRef(shape)),
        ShapeRef({1, 0, 2}));
  concat.replaceAllUsesWith(
      ReshapeOp::create(builder, tensor, getShape(concat)).getResult());
}

static void reorderTensors(func::FuncOp function, bool prefersChannelsLast) {
  for (ConcatOp concat : function.getOps<ConcatOp>())
    recognizeShuffle(concat);
  simplifyGraph(function);
  for (Block &block : function.getBody())
    applyMemoryOrders(block, chooseMemoryOrders(block, prefersChannelsLast));
  simplifyGraph(function);
}

namespace {
struct FoldShufflesPass : conv::impl::FoldShufflesPassBase<FoldShufflesPass> {
  void runOnOperation() override {
    reorderTensors(getOperation(), /*prefersChannelsLast=*/false);
  }
};

struct AssignLayoutsPass
    : conv::impl::AssignLayoutsPassBase<AssignLayoutsPass> {
  void runOnOperation() override {
    reorderTensors(getOperation(), /*prefersChannelsLast=*/true);
  }
};
} // namespace
