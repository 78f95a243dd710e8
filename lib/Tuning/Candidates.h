// Collects and costs the configs that a search proposes.

#ifndef CONV_LIB_TUNING_CANDIDATES_H
#define CONV_LIB_TUNING_CANDIDATES_H

#include "conv/Tuning/Search.h"

#include <map>

namespace conv {

/// The main contraction after the rewrites that a config asks for.
struct Rewritten {
  Contraction contraction;
  Helpers helpers;
  /// The tile shapes found so far, by role, capacity, halo windows and
  /// alignment.
  mutable std::map<std::tuple<Role, int64_t, Windows, int64_t>, Ints>
      tileShapes;
};

struct Candidates {

  Config pin(Config config) const {
    if (!pinned.empty())
      llvm::cantFail(config.set(pinned));
    return config;
  }
  std::optional<int64_t> getPinned(int64_t Config::*key) const;
  const Rewritten &rewrite(const Config &config);
  /// The counts of stride phases that may be worth merging.
  Ints getMerges() const;
  /// The ways of packing that change how an operand of `base` can be moved.
  Ints getPacks(const Config &base);
  /// No split, and those that bring `tiles` close to each of `goals`.
  Ints getSplits(int64_t tiles, int64_t steps,
                 llvm::ArrayRef<int64_t> goals) const;

  /// Each returns the time, which is infinite for an invalid config.
  double add(const Config &config);
  double add(const Config &config, ResourceUsage usage);
  double reject(llvm::Error reason, const Config &config = {});

  /// What is slower than this is not worth keeping.
  double getCutoff() const { return best * (isThorough ? maxListedRatio : 1); }

  /// The contraction, with some of its prologues detached.
  const Expansion &detached;
  const TargetInfo &targetInfo;
  /// The keys that the user gave, as text and over the defaults.
  const llvm::StringRef pinned;
  const Config given;
  /// A thorough search is for a tuner; the other only has to find the best.
  const bool isThorough;
  const Contraction &original = detached.main;
  std::vector<RankedConfig> found;
  double best = HUGE_VAL;
  /// The fastest config that was left out of `found` because it may spill.
  std::optional<RankedConfig> fallback;
  std::string firstRejection;
  std::map<std::tuple<KernelKind, int64_t, int64_t, int64_t>, Rewritten>
      rewrites;
};

void searchMatrixKernels(Candidates &candidates);

} // namespace conv

#endif // CONV_LIB_TUNING_CANDIDATES_H
