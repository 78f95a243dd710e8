// Times work on a stream with device events.

#ifndef CONV_LIB_RUNNER_TIMER_H
#define CONV_LIB_RUNNER_TIMER_H

#include "conv/ExecutionEngine/Device.h"

namespace conv::runner {

enum class TimingMode : uint8_t {
  /// Enough to rank candidates.
  Brief,
  Thorough,
};

/// How many sets of operands, of `setBytes` each, timed launches rotate over so
/// that none is still in a cache of `cacheBytes` when it is used again.
int64_t countRotatedSets(int64_t setBytes, int64_t cacheBytes,
                         int64_t freeBytes);

/// Every call needs a `Device::Scope`. Times are in microseconds.
class Timer {
public:
  Timer(const Device &device, void *stream) : device(device), stream(stream) {}

  /// Calls `enqueue` `count` times in a row, waits, and returns the time of
  /// each.
  llvm::Expected<std::vector<double>>
  timeEach(int64_t count, llvm::function_ref<llvm::Error()> enqueue) const;

  /// The time of one `launch(set)`: the median over replays of a graph that
  /// rotates over the sets, so that neither the host nor a warm cache counts.
  /// If the driver cannot capture the launches, they are timed without a graph.
  llvm::Expected<double>
  timeRotating(int64_t numSets, TimingMode mode,
               llvm::function_ref<llvm::Error(int64_t set)> launch) const;

private:
  /// Fails unless the graph has at least `minNodeCount` nodes.
  llvm::Expected<Handle> captureGraph(llvm::function_ref<llvm::Error()> enqueue,
                                      size_t minNodeCount) const;

  const Device &device;
  void *stream;
};

} // namespace conv::runner

#endif // CONV_LIB_RUNNER_TIMER_H
