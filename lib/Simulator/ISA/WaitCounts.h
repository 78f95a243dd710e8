// The counters of memory operations in flight, and the waits on them.

#ifndef CONV_LIB_SIMULATOR_ISA_WAITCOUNTS_H
#define CONV_LIB_SIMULATOR_ISA_WAITCOUNTS_H

#include "Assembly.h"

namespace conv::sim {

/// How many operations of each kind a wait lets stay in flight.
struct WaitCounts {
  /// No counter exceeds this, so it means no wait.
  static constexpr uint8_t max = 63;
  /// On gfx9, `loads` counts vector stores too, in order with the loads.
  uint8_t loads = max, stores = max, lds = max, scalarLoads = max;

  /// None unless the instruction waits for one of these counters.
  static std::optional<WaitCounts> decode(const Assembly &assembly,
                                          const Architecture &architecture);
  /// The most LDS operations that a wave has in flight.
  static unsigned getLdsLimit(const Architecture &architecture) {
    return architecture.isRdna() ? max : 15;
  }
};

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_ISA_WAITCOUNTS_H
