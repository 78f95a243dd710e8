// An analytic estimate of a kernel's time, good for ranking configs.

#ifndef CONV_ANALYSIS_COSTMODEL_COSTMODEL_H
#define CONV_ANALYSIS_COSTMODEL_COSTMODEL_H

#include "conv/Analysis/Schedule/Expansion.h"
#include "conv/Analysis/Schedule/Schedule.h"
#include "conv/Target/TargetInfo/CostWeights.h"

namespace conv {

/// The units in which the weights were fitted, on every architecture: a sector
/// and a line of the cache, a bank's word, and the threads of one access.
constexpr double sectorBytes = 32, lineBytes = 128;
constexpr int64_t wordBytes = 4, accessThreads = 32;

/// A product cut into tiles, in the terms of Tensile's projected performance.
struct TiledProduct {
  double m = 1, n = 1, batch = 1;
  double tileM = 1, tileN = 1;
  /// 0 means as few as cover the extent; multidimensional tiles may need more.
  double tilesM = 0, tilesN = 0;
  double globalSplit = 1, localSplit = 1;
  double threads = 256;
  double computeUnits = 1, waveSize = 64, simdsPerUnit = 4;
};

/// The fractions of the device that partial tiles, a partial last wave of
/// tiles, and idle SIMDs leave in use.
struct Granularity {
  double tilesPerUnit = 1;
  double tileM = 1, tileN = 1, unit = 1, wave = 1;

  explicit Granularity(const TiledProduct &product);
  double getTotal() const { return tileM * tileN * unit * wave; }
  /// The rate to expect where perfect tiling would give `idealRate`.
  double project(double idealRate) const { return idealRate * getTotal(); }
};

struct TimeEstimate {
  double microseconds = 0;
  /// What limits the kernel most.
  llvm::StringRef bound;
  std::optional<Granularity> granularity;
};

/// The registers that the schedule expects a thread to take, and whether the
/// register allocator's upper bound exceeds the limit.
struct RegisterUsage {
  int64_t estimate = 0;
  bool maySpill = false;
};

/// The other launches that a config needs.
struct Helpers {
  double launches = 0;
  /// Microseconds of memory traffic, for copies and for split-K reductions.
  double copies = 0, slices = 0;
};

/// A kernel's resource usage, counted from its schedule. Unless stated
/// otherwise, in cycles of one compute unit at documented rates.
struct ResourceUsage {
  /// Selects the architecture's weights.
  KernelWeights CostWeights::*kernelClass = &CostWeights::direct;
  std::optional<Granularity> granularity;
  /// The tiles of the busiest compute unit, how many of them run concurrently,
  /// and the fraction of compute units that have any.
  double waveCount = 1, concurrentTiles = 1, busyUnits = 1;
  /// The steps of the average tile, and how many more the longest has.
  double steps = 1, extraSteps = 0;

  // Per step.
  double matrix = 0, operandReads = 0, bulkWrites = 0, sharedWrites = 0;
  /// L1 lookups that compete with shared memory for a path, and the others.
  double globalLines = 0, separateGlobalLines = 0;
  double cacheCycles = 0, multicastCycles = 0;
  /// Counts of L2 requests, TMA boxes, operand reads and barriers.
  double cacheRequests = 0, pieces = 0, products = 0, barriers = 0;
  /// A thread's copy instructions, and the waves that copy.
  double copyInstructions = 0, copyingWaves = 0;
  /// The vector ALUs' cycles for prologues.
  double prologueMath = 0;
  /// The steps whose loads are in flight, to shared memory and to registers.
  double asyncSteps = 0, registerSteps = 0, stageCount = 2;
  /// The fraction of L1 that a step's pending loads occupy.
  double pendingLines = 0;
  /// The prefetched lines, and the fraction of L2 that all of them occupy.
  double prefetchedLines = 0, prefetchedFraction = 0;
  /// Loads that wait for earlier ones to free their registers.
  double throttledLoads = 0;
  bool prefetches = false, usesAsync = false, isClustered = false;

  // Per tile.
  double subtileCount = 0, staging = 0, stagingConflicts = 0;
  /// The epilogue's arithmetic, beyond the bias and ReLU that `staging`
  /// includes.
  double epilogueMath = 0;
  double storeLines = 0, storeCycles = 0;
  /// Counts, for the stores to global memory.
  double storeInstructions = 0, storeRequests = 0, storeRuns = 0, tileBytes = 0;

  // Per launch.
  /// The load of a resident input, or the tail of a direct kernel.
  double onceCycles = 0;
  double residentRequests = 0, residentInstructions = 0;
  /// The requests that each line of a small input gets.
  double hotRequests = 0;
  /// How often a compute unit starts a tile with no loads in flight.
  double coldStarts = 0;
  /// The reciprocal of the shortest run of the large operands, in lines.
  double scatter = 0, writeScatter = 0;

  // Microseconds of device memory traffic.
  double readTime = 0, writeTime = 0;
  /// The parts of those that no arithmetic overlaps.
  double firstReads = 0, lastWrites = 0;
  /// Prefetches of lines that the loads use only in part.
  double prefetchWaste = 0;
  /// `readTime`, scaled by the square of the halo's size over the tile's.
  double haloReads = 0;
  /// The part of `writeTime` for sectors that several tiles write.
  double partialWrites = 0;

  Helpers helpers;
  RegisterUsage registers;
};

ResourceUsage getMatrixUsage(const Contraction &contraction,
                             const MatrixSchedule &schedule,
                             const TargetInfo &targetInfo);
/// Schedules one kernel; `config`'s rewrites must already be applied.
llvm::Expected<ResourceUsage> getKernelUsage(const Contraction &contraction,
                                             const Config &config,
                                             const TargetInfo &targetInfo);
Helpers getHelperUsage(const Expansion &expansion, const Config &config,
                       const TargetInfo &targetInfo);
/// Both of those, or why `config` is invalid.
llvm::Expected<ResourceUsage> getResourceUsage(const Contraction &contraction,
                                               const Config &config,
                                               const TargetInfo &targetInfo);

TimeEstimate estimate(const ResourceUsage &usage, const TargetInfo &targetInfo);

/// The larger of the memory traffic and the arithmetic at peak rates.
double getRooflineMicroseconds(const Contraction &contraction,
                               const TargetInfo &targetInfo);
/// The fraction of the reduction's points that lie in the domain.
double getDomainDensity(const Contraction &contraction);

} // namespace conv

#endif // CONV_ANALYSIS_COSTMODEL_COSTMODEL_H
