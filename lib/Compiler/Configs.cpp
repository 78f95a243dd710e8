// Lists and explains the configs of a whole function.

#include "Pipeline.h"

#include "llvm/Support/FormatVariadic.h"

using namespace conv;
using namespace mlir;
using llvm::formatv;

/// Calls `visit` for each contraction of a copy of `ir`, with its pinned keys.
static LogicalResult
forEachContraction(ModuleOp ir, const CompileOptions &options,
                   function_ref<llvm::Error(igemm::ContractionOp,
                                            const TargetInfo &, StringRef)>
                       visit) {
  OwningOpRef<ModuleOp> copy = ir.clone();
  if (failed(lowerTo(*copy, Stage::Contractions, options)) ||
      failed(commitToTarget(*copy, options.target, options.computeUnits)))
    return failure();
  FailureOr<TargetInfo> targetInfo = igemm::getTargetInfo(*copy);
  auto pairs = distributeConfig(*copy, options.config);
  if (failed(targetInfo) || failed(pairs))
    return failure();
  if (pairs->empty())
    return emitError(ir.getLoc(), "this IR has no configs left to choose");
  for (auto [op, pinned] : *pairs)
    if (llvm::Error error = visit(op, *targetInfo, pinned))
      return emitError(op.getLoc(),
                       "invalid config: " + toString(std::move(error)));
  return success();
}

FailureOr<std::vector<Candidate>>
conv::listConfigs(ModuleOp ir, const CompileOptions &options) {
  std::vector<std::vector<RankedConfig>> lists;
  auto enumerate = [&](igemm::ContractionOp op, const TargetInfo &targetInfo,
                       StringRef pinned) {
    return enumerateConfigs(op.getContraction(), targetInfo, pinned)
        .moveInto(lists.emplace_back());
  };
  if (failed(forEachContraction(ir, options, enumerate)))
    return failure();

  // The space of several contractions is too large to list. Its candidates each
  // change one contraction, and leave the others at their best.
  auto getTime = [](const RankedConfig &ranked) {
    return ranked.estimate.microseconds;
  };
  SmallVector<const RankedConfig *> best;
  for (const std::vector<RankedConfig> &list : lists)
    best.push_back(&*llvm::min_element(
        list, [&](auto &a, auto &b) { return getTime(a) < getTime(b); }));
  std::vector<Candidate> candidates;
  for (auto [index, list] : llvm::enumerate(lists)) {
    for (const RankedConfig &ranked : list) {
      if (index && &ranked == best[index])
        continue;
      SmallVector<const RankedConfig *> choice = best;
      choice[index] = &ranked;
      Candidate &candidate = candidates.emplace_back();
      for (const RankedConfig *part : choice) {
        candidate.config +=
            (candidate.config.empty() ? "" : configSeparator.str()) +
            part->config.str();
        candidate.modelledMicroseconds += getTime(*part);
        candidate.priority += part->priority;
      }
    }
  }
  return candidates;
}

FailureOr<std::string> conv::explainConfig(ModuleOp ir,
                                           const CompileOptions &options) {
  std::string text;
  auto explain = [&](igemm::ContractionOp op, const TargetInfo &targetInfo,
                     StringRef pinned) -> llvm::Error {
    Contraction contraction = op.getContraction();
    llvm::Expected<RankedConfig> best =
        chooseDefaultConfig(op, targetInfo, pinned);
    if (!best)
      return best.takeError();
    const TimeEstimate &estimate = best->estimate;
    text += formatv("config: {0}\n", best->config.str());
    text += formatv(
        "  batch {0}, M {1}, N {2}, K {3}\n",
        contraction.getExtent(Role::Batch), contraction.getExtent(Role::M),
        contraction.getExtent(Role::N), contraction.getExtent(Role::K));
    if (const std::optional<Granularity> &fractions = estimate.granularity)
      text += formatv(
          "  granularity {0:f3}: tile {1:f3} x {2:f3}, compute unit {3:f3} "
          "({4:f2} tiles each), wave {5:f3}\n",
          fractions->getTotal(), fractions->tileM, fractions->tileN,
          fractions->unit, fractions->tilesPerUnit, fractions->wave);
    text += formatv(
        "  modelled {0:f1} us, bound by {1}; the roofline time is {2:f1} us\n",
        estimate.microseconds, estimate.bound,
        getRooflineMicroseconds(contraction, targetInfo));
    return llvm::Error::success();
  };
  if (failed(forEachContraction(ir, options, explain)))
    return failure();
  return text;
}
