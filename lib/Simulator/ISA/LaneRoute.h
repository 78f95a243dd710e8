// Which lane each lane takes its value from.

#ifndef CONV_LIB_SIMULATOR_ISA_LANEROUTE_H
#define CONV_LIB_SIMULATOR_ISA_LANEROUTE_H

#include "Assembly.h"

namespace conv::sim {

struct LaneRoute {
  /// A lane's source, or `none`.
  static constexpr uint8_t none = maxWaveSize;
  std::array<uint8_t, maxWaveSize> sources;

  /// Lanes with no source, or whose source is not in `active`, get 0. Returns
  /// the others.
  LaneMask gather(const Lanes &from, LaneMask active, Lanes &to) const;
  /// The lanes whose source is in `mask`.
  LaneMask gather(LaneMask mask) const;
};

/// The data-parallel modifiers of a vector instruction's first source.
struct Dpp {
  LaneRoute route;
  /// What the row and bank masks let be written.
  LaneMask enabled = 0;
  /// A lane with no source computes with 0, where otherwise it would not write.
  bool fillsZero = false;
  /// A lane that EXEC disables is still a source.
  bool fetchesInactive = false;

  /// Returns the lanes that may be written.
  LaneMask gather(const Lanes &from, LaneMask exec, Lanes &to) const {
    LaneMask fed = route.gather(from, fetchesInactive ? allLanes : exec, to);
    return exec & enabled & (fillsZero ? allLanes : fed);
  }
  static std::optional<Dpp> parse(const Assembly &assembly);
};

/// The route of ds_swizzle_b32, or none for the FFT mode.
std::optional<LaneRoute> getSwizzleRoute(uint16_t pattern);

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_ISA_LANEROUTE_H
