// Replays traces on one compute unit, by GCN's or RDNA's issue rules.

#ifndef CONV_LIB_SIMULATOR_TIMING_COMPUTEUNITMODEL_H
#define CONV_LIB_SIMULATOR_TIMING_COMPUTEUNITMODEL_H

#include "MemoryModel.h"

namespace conv::sim {

/// What a wave spends a cycle on.
enum class Activity : uint8_t {
  Issuing,
  MatrixUnit,
  VectorAlu,
  IssueSlot,
  GlobalMemory,
  Lds,
  ScalarMemory,
  Barrier,
};
constexpr unsigned activityCount = 8;

/// All in cycles.
struct Replay {
  double duration = 0;
  /// The first two are averages over the SIMDs.
  double matrixBusy = 0, vectorBusy = 0, ldsBusy = 0;
  /// Summed over waves.
  std::array<double, activityCount> activities{};
  /// How long waves waited at each instruction, by its position.
  std::vector<double> waits;
};

/// Starts the workgroups in order, whenever the compute unit has capacity.
Replay replay(const Dispatch &dispatch, const Traces &workgroups,
              MemoryModel &memory);

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_TIMING_COMPUTEUNITMODEL_H
