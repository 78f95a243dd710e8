// The timed configs that the cost model's weights are fitted to.

#ifndef CONV_TOOLS_CONV_CALIBRATE_SAMPLES_H
#define CONV_TOOLS_CONV_CALIBRATE_SAMPLES_H

#include "conv/Analysis/CostModel/CostModel.h"

#include <map>

namespace conv {

struct TimedConfig {
  std::string config;
  double microseconds;
  ResourceUsage usage;
};

/// One problem on one target.
struct Layer {
  TargetInfo targetInfo;
  /// Empty if the problem is more than one plain contraction.
  std::optional<Contraction> contraction;
  std::vector<TimedConfig> samples;
};

/// By "TARGET DIRECTION COMMAND".
using Layers = std::map<std::string, Layer>;

/// Reads conv-runner's JSON lines, or what `printSamples` gave. Adds to
/// `skipped` the samples whose problem or config is unsupported.
llvm::Error readSamples(llvm::StringRef path, Layers &layers, int64_t &skipped);
/// A line for each layer's key, and one of "MICROSECONDS CONFIG" for each of
/// its samples.
std::string printSamples(const Layers &layers);

} // namespace conv

#endif // CONV_TOOLS_CONV_CALIBRATE_SAMPLES_H
