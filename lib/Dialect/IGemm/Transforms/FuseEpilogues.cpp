// Folds elementwise contractions into the epilogue of their producer.

#include "ContractionEditor.h"

#include "conv/Dialect/IGemm/Transforms/Passes.h"

namespace conv {
#define GEN_PASS_DEF_FUSEEPILOGUESPASS
#include "conv/Dialect/IGemm/Transforms/Passes.h.inc"
} // namespace conv

using namespace conv;
using namespace conv::igemm;
using namespace mlir;

/// Fuses `reader` into the producer of its operand `index`. Unless
/// `multipleResults`, it has to be the producer's only reader.
static bool tryFuse(ContractionOp reader, unsigned index,
                    bool multipleResults) {
  OpResult tensor = findProducedStorage(reader.getOperand(index));
  if (!tensor)
    return false;
  auto producer = cast<ContractionOp>(tensor.getOwner());
  bool isOnlyReader = producer.getNumResults() == 1 &&
                      llvm::all_of(collectReads(tensor), [&](OpOperand *use) {
                        return use->getOwner() == reader;
                      });
  if (!multipleResults &&
      (!isOnlyReader || producer.getCombiner() == Combiner::Reduce))
    return false;
  Contraction fused = producer.getContraction(), tail = reader.getContraction();
  // A transpose kernel only copies; arithmetic would force a slower kernel.
  if (fused.combiner == Combiner::None && fused.isCopy != tail.isCopy)
    return false;
  // A copy's own kernel transposes better, and a view may need none.
  if (!isOnlyReader && tail.isCopy && fused.combiner != Combiner::Reduce)
    return false;
  std::optional<DimensionMap> map =
      DimensionMap::match(tail, tail.operands[index], fused,
                          fused.getWrite(tensor.getResultNumber()));
  if (!map)
    return false;
  if (map->isBroadcast()) {
    // Repeating this much work costs less than a launch.
    constexpr double maxRepeatedPoints = 1 << 18;
    if (!multipleResults || producer.mergesPartials() ||
        fused.findReducedResult() ||
        !llvm::is_contained({Combiner::None, Combiner::Reduce}, fused.combiner))
      return false;
    map->addBroadcastDims(fused);
    if (llvm::product_of(fused.extents, 1.0) > maxRepeatedPoints)
      return false;
  }
  auto reads = restateForEpilogue(producer, fused, *map, reader.getOperands(),
                                  tail.operands, /*isStored=*/!isOnlyReader);
  if (!reads)
    return false;
  // The fused op replaces a sole reader, and else the producer.
  if (!isOnlyReader && !tryMoveOperandsBefore(reader.getOperands(), producer))
    return false;

  ContractionEditor editor(producer, fused);
  SmallVector<Value> scalars;
  for (auto [operand, read] : llvm::zip(reader.getOperands(), *reads))
    scalars.push_back(editor.readInEpilogue(operand, read, !isOnlyReader));
  editor.addResult(
      inlineRegion(editor.builder, reader.getEpilogue(), scalars)[0],
      {map->restateWrite(tail.result)}, reader.getType(0), reader.getResult(0));
  editor.addLocation(reader);
  reader->setOperands({});
  editor.commit(isOnlyReader ? reader : producer);
  eraseWithViews(reader);
  return true;
}

namespace {
struct FuseEpilogues : conv::impl::FuseEpiloguesPassBase<FuseEpilogues> {
  using Base::Base;

  void runOnOperation() override {
    for (ContractionOp op :
         collectContractions(getOperation(), Combiner::None)) {
      if (op.getNumResults() > 1)
        continue;
      // Among several, the latest producer needs the fewest ops moved.
      Ints indices = multipleResults ? sortByProducer(op.getOperands())
                                     : iota(op.getNumOperands());
      for (int64_t index : indices)
        if (tryFuse(op, index, multipleResults))
          break;
    }
  }
};
} // namespace
