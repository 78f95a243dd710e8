// The config space of a contraction: listing it, and choosing from it by cost.

#ifndef CONV_TUNING_SEARCH_H
#define CONV_TUNING_SEARCH_H

#include "conv/Analysis/CostModel/CostModel.h"

namespace conv {

struct RankedConfig {
  Config config;
  /// Its time includes the launches that packing and splitting add.
  TimeEstimate estimate;
  RegisterUsage registers;
  /// The time, raised for each better config that this one resembles.
  double priority = 0;
};

constexpr double maxListedRatio = 1.7;

/// The configs with the keys of `pinned` that the search visits and whose
/// estimate is at most `maxListedRatio` times the best, sorted by their text.
llvm::Expected<std::vector<RankedConfig>>
enumerateConfigs(const Contraction &contraction, const TargetInfo &targetInfo,
                 llvm::StringRef pinned = "");

/// The cheapest config that has the keys of `pinned`.
llvm::Expected<RankedConfig> chooseConfig(const Contraction &contraction,
                                          const TargetInfo &targetInfo,
                                          llvm::StringRef pinned = "");

} // namespace conv

#endif // CONV_TUNING_SEARCH_H
