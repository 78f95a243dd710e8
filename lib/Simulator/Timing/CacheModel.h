// What the caches let through to memory.

#ifndef CONV_LIB_SIMULATOR_TIMING_CACHEMODEL_H
#define CONV_LIB_SIMULATOR_TIMING_CACHEMODEL_H

#include "Sample.h"

namespace conv::sim {

/// A 16-way cache that evicts the least recently used line.
class Cache {
public:
  explicit Cache(uint64_t lines) : sets(std::max<uint64_t>(lines / ways, 1)) {}

  /// Returns whether the line was there; it is afterwards.
  bool access(uint64_t line);

private:
  static constexpr unsigned ways = 16;
  /// Tags, the most recently used first.
  std::vector<std::array<uint32_t, ways>> sets;
};

/// Bytes of an average workgroup.
struct Traffic {
  /// Between L2 and what lies beyond it.
  double readBytes = 0, writtenBytes = 0;
  /// The part of both that the last-level cache does not catch.
  double memoryBytes = 0;
};

Traffic estimateTraffic(const Dispatch &dispatch,
                        const WorkgroupSample &sample);

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_TIMING_CACHEMODEL_H
