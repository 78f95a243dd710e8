// Runs workgroups, one at a time, on one host thread.

#ifndef CONV_LIB_SIMULATOR_EXECUTION_WORKGROUP_H
#define CONV_LIB_SIMULATOR_EXECUTION_WORKGROUP_H

#include "CodeObject.h"
#include "LdsBanks.h"
#include "Wave.h"

#include "llvm/Support/Allocator.h"

#include <atomic>

namespace conv::sim {

using Extents = std::array<uint32_t, 3>;

/// One launch of a kernel.
struct Dispatch {
  const Kernel &kernel;
  DeviceMemory &memory;
  Extents grid, block;
  uint32_t dynamicLdsBytes;
  uint64_t instructionLimit;
  /// Global memory stays as it is, and matrix products are not worked out.
  bool timingOnly;
  const std::atomic<bool> &isInterrupted;
  /// Device addresses of the arguments and of what HSA hands a kernel.
  uint64_t arguments = 0, packet = 0, queue = 0;

  uint64_t countWorkgroups() const {
    return uint64_t(grid[0]) * grid[1] * grid[2];
  }
  uint32_t countThreads() const { return block[0] * block[1] * block[2]; }
  uint32_t countWaves() const {
    return (countThreads() + kernel.waveSize - 1) / kernel.waveSize;
  }
  uint64_t getLdsBytes() const {
    return uint64_t(kernel.descriptor.group_segment_fixed_size) +
           dynamicLdsBytes;
  }
};

class Workgroup {
public:
  explicit Workgroup(const Dispatch &dispatch);

  /// Runs the workgroup with that number, x fastest, recording it if there is a
  /// `trace`. On failure `diagnostic` says why.
  bool run(uint64_t number, WorkgroupTrace *trace);

  /// Charges the banks for an access of the wave's current instruction.
  void countLdsAccess(Wave &wave, const LdsAccess &access);

  const Dispatch &dispatch;
  const Architecture &architecture;
  Extents id{};
  Lds lds;
  /// Summed over every run.
  Counters counters;
  std::string diagnostic;

private:
  void start(Wave &wave);
  void setUpScalars(Wave &wave);
  void setUpSystemScalars(Wave &wave, unsigned first);
  void setUpThreadIds(Wave &wave);
  void runToBarrier(Wave &wave);

  LdsBanks banks;
  /// A `Wave` is over-aligned, so `new` would call memalign, which in glibc
  /// cannot reuse a freed block of the same size: the heap would keep growing.
  llvm::SpecificBumpPtrAllocator<Wave> waveAllocator;
  std::vector<Wave *> waves;
};

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_EXECUTION_WORKGROUP_H
