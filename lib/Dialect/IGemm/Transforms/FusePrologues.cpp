// Folds elementwise contractions into the inputs that read them.

#include "ContractionEditor.h"

#include "conv/Dialect/IGemm/Transforms/Passes.h"

namespace conv {
#define GEN_PASS_DEF_FUSEPROLOGUESPASS
#include "conv/Dialect/IGemm/Transforms/Passes.h.inc"
} // namespace conv

using namespace conv;
using namespace conv::igemm;
using namespace mlir;

namespace {
/// A reader's contraction, and a map's operands as its prologue reads them.
struct PrologueFusion {
  Contraction contraction;
  SmallVector<Access, 0> reads;
  /// The operand of the map that becomes the input.
  unsigned sourceIndex;
};
} // namespace

static std::optional<PrologueFusion> planFusion(ContractionOp producer,
                                                OpOperand &use) {
  auto reader = dyn_cast<ContractionOp>(use.getOwner());
  unsigned input = use.getOperandNumber();
  if (!reader || reader.getConfig() ||
      input >= getNumInputs(reader.getCombiner()) ||
      !reader.getPrologue(input).empty())
    return std::nullopt;
  PrologueFusion fusion{reader.getContraction()};
  Contraction map = producer.getContraction();
  // The reader keeps its access, and a matrix kernel its operand type.
  const Access *source = llvm::find_if(map.operands, [&](const Access &read) {
    return read.readsSameElements(map.result, map.extents) &&
           isFloat(read.type) &&
           (read.type == map.result.type ||
            reader.getCombiner() == Combiner::Reduce);
  });
  if (source == map.operands.end())
    return std::nullopt;
  fusion.sourceIndex = source - map.operands.begin();
  Access &access = fusion.contraction.operands[input];
  std::optional<DimensionMap> dimensions =
      DimensionMap::match(map, map.result, fusion.contraction, access);
  if (!dimensions)
    return std::nullopt;
  for (const Access &read : map.operands) {
    std::optional<Access> restated = &read == source
                                         ? Access{read.type, access.axes}
                                         : dimensions->restateByAxis(read);
    if (!restated)
      return std::nullopt;
    fusion.reads.push_back(*restated);
  }
  return fusion;
}

static void applyFusion(ContractionOp producer, OpOperand &use) {
  PrologueFusion fusion = *planFusion(producer, use);
  auto reader = cast<ContractionOp>(use.getOwner());
  unsigned input = use.getOperandNumber();
  ContractionEditor editor(reader, fusion.contraction);
  editor.resetInput(input, producer.getOperand(fusion.sourceIndex),
                    fusion.reads[fusion.sourceIndex]);
  SmallVector<Value> scalars;
  for (auto [tensor, read] : llvm::zip(producer.getOperands(), fusion.reads))
    scalars.push_back(editor.addPrologueOperand(input, tensor, read));
  extendRegion(editor.getOrCreatePrologue(input), [&](OpBuilder &builder) {
    return inlineRegion(builder, producer.getEpilogue(), scalars);
  });
  editor.addLocation(producer);
  editor.commit(reader);
}

/// Whether `map` may be computed again by each of its readers.
static bool isRecomputable(ContractionOp map) {
  // What depends only on constants is computed once, before all launches.
  return map.getNumResults() == 1 && !map.getContraction().isCopy &&
         isFloat(map.getContraction().result.type) &&
         getYieldedValues(map.getEpilogue())[0].getType().isF32() &&
         !llvm::all_of(map.getOperands(), isConstant);
}

namespace {
struct FusePrologues : conv::impl::FuseProloguesPassBase<FusePrologues> {
  void runOnOperation() override {
    for (ContractionOp map :
         collectContractions(getOperation(), Combiner::None)) {
      SmallVector<OpOperand *> uses = collectReads(map.getResult(0));
      if (!isRecomputable(map) || uses.empty() ||
          !llvm::all_of(uses, [&](OpOperand *use) {
            return planFusion(map, *use).has_value();
          }))
        continue;
      // Each fusion replaces a reader, which may read the map twice.
      while (!(uses = collectReads(map.getResult(0))).empty() &&
             planFusion(map, *uses[0]))
        applyFusion(map, *uses[0]);
      if (uses.empty())
        eraseWithViews(map);
    }
  }
};
} // namespace
