// A strict simulator of AMD GPUs, reached through HIP's own entry points.

#ifndef CONV_SIMULATOR_SIMULATOR_H
#define CONV_SIMULATOR_SIMULATOR_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <functional>
#include <string>
#include <vector>

namespace conv::sim {

/// Like `dlsym` on libamdhip64: the function with that HIP name and signature,
/// or null. There is one device, and every call finishes before it returns.
/// Events read the modelled clock, which only launches advance; one launch is
/// enough to time a kernel, since the model is deterministic.
void *findHipSymbol(llvm::StringRef name);

struct Options {
  std::string target = "gfx942";
  /// 0 picks the peak clock of the architecture's device.
  double clockMHz = 0;
  /// A wave that runs more instructions than this is stopped as endless.
  uint64_t instructionLimit = 50'000'000;
  /// Told how many of a launch's workgroups are done, on the launching thread.
  std::function<void(uint64_t done, uint64_t total)> progress;
  /// Whether launches are recorded for `takeStatistics`.
  bool keepsStatistics = true;
};

/// Picks the simulated device. Allocations survive; modules that were loaded
/// for another architecture no longer launch. Fails on an unknown one.
llvm::Error configure(Options options);

/// Makes the running launch fail, and every later one until the next
/// `configure`. It takes no lock, so any thread or signal handler may call it.
void interrupt();

/// While set, a launch runs only the workgroups that the timing model samples,
/// and leaves device memory as it was.
void setTimingOnly(bool timingOnly);

/// Why the last failed module load or launch failed: the kind of fault, the
/// kernel, the instruction and the lane.
std::string getDiagnostic();

/// A named part of a total.
struct Fraction {
  std::string name;
  double value = 0;
};

/// What one launch did. After a timing-only launch, the counts are those of the
/// sample, scaled to the whole grid.
struct LaunchStatistics {
  std::string kernel;
  uint64_t workgroups = 0;

  /// Instructions executed by waves, by class.
  uint64_t matrixInstructions = 0;
  uint64_t vectorInstructions = 0;
  uint64_t scalarInstructions = 0;
  uint64_t ldsInstructions = 0;
  uint64_t vectorMemoryInstructions = 0;
  uint64_t scalarMemoryInstructions = 0;
  /// Branches, waits, barriers and no-ops.
  uint64_t controlInstructions = 0;

  /// Cycles that the LDS banks worked, and those of them due to conflicts.
  uint64_t ldsCycles = 0;
  uint64_t ldsConflictCycles = 0;

  /// Bytes that lanes asked global memory for, and bytes of the 64-byte lines
  /// that each instruction touched. They are equal when fully coalesced.
  uint64_t globalBytesRequested = 0;
  uint64_t globalBytesTouched = 0;

  double modelledMicroseconds = 0;
  double clockMHz = 0;
  /// Workgroups that fit on a compute unit at once.
  unsigned occupancy = 0;
  /// The fraction of the modelled time in which the matrix units work.
  double matrixBusy = 0;
  /// The busiest resource, or "latency" when none is near its limit.
  std::string bound;
  /// The busy fraction of each resource.
  std::vector<Fraction> utilization;
  /// What waves spend their cycles on; the fractions add up to 1.
  std::vector<Fraction> stalls;
  /// The instructions at which waves wait longest, as fractions of wave cycles.
  std::vector<Fraction> hotspots;
};

/// Returns the statistics of the launches since the last call, oldest first.
std::vector<LaunchStatistics> takeStatistics();

/// A profile of the launch, in several lines.
std::string describe(const LaunchStatistics &statistics);

} // namespace conv::sim

#endif // CONV_SIMULATOR_SIMULATOR_H
