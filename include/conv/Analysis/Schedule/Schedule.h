// Derives a kernel's schedule from a config. These functions and checkRewrites
// decide legality, for both the search and the lowering.

#ifndef CONV_ANALYSIS_SCHEDULE_SCHEDULE_H
#define CONV_ANALYSIS_SCHEDULE_SCHEDULE_H

#include "conv/Analysis/Schedule/Config.h"
#include "conv/Analysis/Schedule/ThreadLayout.h"

namespace conv {

/// A tile access, its layout in shared memory, and its copy method.
struct Transfer {
  TileAccess tileAccess;
  SharedLayout layout;
  CopyMethod method = CopyMethod::Registers;
  int64_t maxVectorBytes = 16;
  /// The TMA boxes of a bulk copy.
  int64_t pieces = 0;
  /// Set unless `method` is Bulk.
  ThreadCopy threadCopy;
  /// Threads apply a prologue, so the copy goes through their registers.
  bool hasPrologue = false;
  /// For each of `tileAccess.operands`.
  llvm::SmallVector<ThreadCopy, 0> operandCopies;

  void planThreads(int64_t threads) {
    threadCopy = planThreadCopy(tileAccess, layout, threads, maxVectorBytes);
  }
};

/// The tiles of a loop nest.
struct Tiling {
  Ints tileShape, counts;
  /// The parallel dimensions in tile order, the fastest first.
  Ints order;
  /// The steps of the whole reduction.
  int64_t steps = 1;
  int64_t tiles = 1;
  int64_t threads = 256;
  int64_t workgroups = 1;
  /// Direct kernels only. It varies faster than `order` does.
  LaneLayout lanes;

  /// Derives `counts`, `steps` and `tiles` from `tileShape`.
  void count(const Contraction &contraction);
  /// Sets `lanes`, and rounds `counts` up to them. A step of a lane is then one
  /// of all `laneCount` that reduce together, and a tile is one lane's.
  void assignLanes(const Contraction &contraction, int64_t laneCount);
  /// The partial states of a direct kernel's reduced results.
  int64_t getPartialCount(llvm::ArrayRef<int64_t> reducedDims) const;
  /// Fails if the tiles do not fit a launch or the steps do not fit the split.
  llvm::Error check(const Contraction &contraction) const;
};

struct MatrixOperand : Transfer {
  /// The rows of the staged matrix run along the reduction.
  bool isTransposed = false;
  /// The row at which each tap of a halo tile starts.
  Ints tapRows = {0};
  /// The rows from one group of eight to the next.
  int64_t groupPitch = 8;
  /// For a halo tile along K: the first row of each group of eight K indices,
  /// and the row offset of each panel.
  Ints kRows, panelRows;
  /// Instructions read rows that no copy writes.
  bool hasGaps = false;
  /// If threads skip the halo when they read: the tile's extents, the fastest
  /// first, and the row stride along each.
  Ints rowExtents, rowPitches;
  /// Every step has a stage of its own, filled once for all tiles.
  bool isResident = false;
  /// One copy serves both workgroups of a cluster.
  bool isMulticast = false;
  int64_t stageCount = 1;
};

struct MatrixSchedule : Tiling {
  /// Never Auto.
  PipelineKind pipeline = PipelineKind::Multistage;
  const MatrixInstruction *instruction = nullptr;
  /// By the instruction's operand index: rows, then columns.
  std::array<int64_t, 2> waves, repeats, extents;
  /// By the contraction's input index.
  std::array<MatrixOperand, 2> inputs;
  /// The input that supplies the rows.
  unsigned rowInput = 0;
  /// The part of the reduction that a step covers, per tap.
  int64_t kExtent = 0;
  /// The row and column strides in the accumulator, by dimension.
  Ints rows, columns;
  /// Over the indices of tiles and steps: a step is taken only where all these
  /// are in bounds. Each has at most one reduced dimension.
  llvm::SmallVector<Axis, 0> conditions;
  /// The reduced dimensions, the innermost loop last.
  Ints stepOrder;

  /// The result is stored in `subtileCount` epilogue subtiles along
  /// `subtileOperand`. An extra, last dimension of the tile access indexes
  /// them.
  Transfer output;
  /// If the result is staged compactly, its tile access in the accumulator.
  std::optional<TileAccess> compacted;
  bool isSkewed = false, transposesOutput = false;
  int64_t subtileCount = 1;
  unsigned subtileOperand = 0;

  /// The dimension along which the workgroups of a cluster are neighbours.
  std::optional<unsigned> pairedDim;
  /// `threads` is the size of one consumer warp group.
  int64_t consumerGroups = 1, producers = 0, producerThreads = 0;
  int64_t prefetch = 0;
  /// Per thread. `producerRegisters` is 0 unless warp groups exchange
  /// registers.
  int64_t registers = 0, producerRegisters = 0;
  /// The register allocator's upper bound does not rule out spills.
  bool maySpill = false;
  int64_t sharedBytes = 0;
  /// Workgroups on a compute unit.
  int64_t occupancy = 1;

  bool isWarpSpecialized() const {
    return pipeline == PipelineKind::WarpSpecialized;
  }
  StagedLayout getStagedLayout(const Contraction &contraction,
                               int64_t waveSize) const {
    return planStagedLayout(contraction, output.tileAccess, threads / waveSize,
                            waveSize);
  }
  int64_t getCopyThreads() const {
    return isWarpSpecialized() ? producerThreads : threads;
  }
};

/// The two dimensions of a sliding window's axis in the first input.
struct Window {
  unsigned position, tap;
  auto operator<=>(const Window &) const = default;
};
using Windows = llvm::SmallVector<Window, 3>;

inline bool hasTap(llvm::ArrayRef<Window> windows, int64_t dim) {
  return llvm::any_of(windows, [&](Window w) { return w.tap == dim; });
}

/// The windows that a halo tile can cover, outermost first. They slide along M.
Windows getHaloWindows(const Contraction &contraction);
/// The same for a weight gradient, whose windows slide along K.
Windows getReducedWindows(const Contraction &contraction,
                          bool mayStride = false);

llvm::Expected<MatrixSchedule> scheduleMatrix(const Contraction &contraction,
                                              const Config &config,
                                              const TargetInfo &targetInfo);

/// How one thread of a direct kernel reads or writes an operand: in aligned
/// vectors along `axis`.
struct ThreadVector {
  int64_t axis = -1, width = 1;
};
ThreadVector getThreadVector(const TileAccess &tileAccess);

/// A tile is one thread's work here.
llvm::Expected<Tiling> scheduleDirect(const Contraction &contraction,
                                      const Config &config);

/// The partial states that a kernel writes for each of its reduced results.
llvm::Expected<int64_t> countPartials(const Contraction &contraction,
                                      const Config &config,
                                      const TargetInfo &targetInfo);

struct TransposeSchedule : Tiling {
  Transfer input, output;
};

llvm::Expected<TransposeSchedule>
scheduleTranspose(const Contraction &contraction, const Config &config,
                  const TargetInfo &targetInfo);

} // namespace conv

#endif // CONV_ANALYSIS_SCHEDULE_SCHEDULE_H
