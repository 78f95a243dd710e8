// The sequence of rewrites, for both the search and the passes.

#include "conv/Analysis/Schedule/Expansion.h"

#include "conv/Support/Error.h"

using namespace conv;
using namespace llvm;

Error conv::checkRewrites(const Contraction &contraction,
                          const Config &config) {
  if (int64_t phases = countMergeablePhases(contraction); config.merge > phases)
    return makeError(
        "merge={0}, but only {1} axes have stride phases that can merge",
        config.merge, phases);
  if (config.pack && contraction.combiner != Combiner::Product)
    return makeError("{0}: only the operands of a convolution are packed",
                     Config{.pack = config.pack}.str());
  if (config.pack & 4 && !contraction.extraResults.empty())
    return makeError("{0}: an operation with several results cannot pack one",
                     Config{.pack = config.pack}.str());
  if (config.split > 1 && !contraction.isSplittable())
    return makeError("split={0}: only a sum or a maximum can be split",
                     config.split);
  return Error::success();
}

int64_t conv::getDetachedMask(const Contraction &contraction,
                              const Config &config) {
  // Its prologue yields several values, and runs once for each element anyway.
  if (contraction.combiner == Combiner::Reduce)
    return 0;
  return contraction.getPrologueMask() &
         (config.merge ? ~0 : config.detach | config.pack);
}

Expansion conv::expand(const Contraction &contraction, const Config &config) {
  Expansion expansion{contraction};
  Contraction &main = expansion.main;
  for (unsigned input : {0, 1})
    if (getDetachedMask(contraction, config) >> input & 1)
      expansion.prologues[input] = detachPrologue(main, input);
  if (config.merge) {
    if (hidesNonFinite(main))
      expansion.epilogue = splitReduction(main, 1);
    Contraction fixUp = mergePhases(main, config.merge);
    if (isFloat(main.operands[0].type))
      expansion.fixUp = std::move(fixUp);
  }
  if (config.pack & 4)
    expansion.packs[2] = packResult(main);
  for (unsigned input : {0, 1})
    if (config.pack >> input & 1)
      expansion.packs[input] =
          packInput(main, input, config.kernel == KernelKind::Matrix);
  if (config.pack)
    simplify(main);
  if (config.split > 1)
    expansion.reduction = splitReduction(main, config.split);
  return expansion;
}

Config conv::getFixUpConfig(const Contraction &fixUp) {
  Ints tileShape(fixUp.getRank(), 1);
  int64_t capacity = 32;
  for (int64_t dim : fixUp.getParallelDims())
    if (!fixUp.operands.back().uses(dim))
      capacity /= tileShape[dim] = std::min(fixUp.extents[dim], capacity);
  return {.kernel = KernelKind::Direct, .tileShape = tileShape};
}
