// Expands a contraction into the launches that its config asks for.

#ifndef CONV_ANALYSIS_SCHEDULE_EXPANSION_H
#define CONV_ANALYSIS_SCHEDULE_EXPANSION_H

#include "conv/Analysis/Schedule/Config.h"

namespace conv {

/// The members after `main` are in the order of the rewrites. Each applies to
/// what the earlier ones leave of `main`.
struct Expansion {
  Contraction main;
  /// The prologues of the two inputs, where they are detached.
  std::array<std::optional<Helper>, 2> prologues;
  /// The epilogue, if it would hide a non-finite sum from `fixUp`.
  std::optional<Helper> epilogue;
  /// Recomputes the non-finite results of merged phases.
  std::optional<Contraction> fixUp;
  /// The copies of the two inputs and of the result.
  std::array<std::optional<Helper>, 3> packs;
  /// Combines the split-K slices.
  std::optional<Helper> reduction;
};

/// The reduction of more split-K slices than this may be split in turn.
constexpr int64_t maxSerialSlices = 192;

/// Fails if `contraction` does not support `config`'s merge, pack or split.
llvm::Error checkRewrites(const Contraction &contraction, const Config &config);
/// The inputs whose prologue `config` detaches. Packing and merging need that.
int64_t getDetachedMask(const Contraction &contraction, const Config &config);
/// Applies `detach` and those three keys, which must pass `checkRewrites`.
Expansion expand(const Contraction &contraction, const Config &config);

/// A direct kernel in which a thread tests one element of the speculative
/// result as the sentinel for its whole tile.
Config getFixUpConfig(const Contraction &fixUp);

} // namespace conv

#endif // CONV_ANALYSIS_SCHEDULE_EXPANSION_H
