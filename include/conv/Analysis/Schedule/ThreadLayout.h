// Spreads threads over the points of a tile, so that a reduction needs only
// exchanges between the lanes of a wave.

#ifndef CONV_ANALYSIS_SCHEDULE_THREADLAYOUT_H
#define CONV_ANALYSIS_SCHEDULE_THREADLAYOUT_H

#include "conv/Analysis/Schedule/TileAccess.h"

namespace conv {

/// Adjacent lanes take `counts[d]` adjacent indices along each dimension `d`.
/// Each count is a power of two.
struct LaneLayout {
  Ints counts;
  /// The dimensions with a count above 1, the fastest first.
  Ints order;

  /// The bits of the lane index that select a position along `dims`.
  Ints getMasks(llvm::ArrayRef<int64_t> dims) const;
};

/// The dimensions whose points the lanes of a direct kernel may reduce
/// together, the fastest in memory first.
Ints getLaneReducedDims(const Contraction &contraction);

/// Spreads `laneCount` lanes over those, given `tileCounts` tiles of one
/// thread each.
LaneLayout planReducingLanes(const Contraction &contraction,
                             llvm::ArrayRef<int64_t> tileCounts,
                             int64_t laneCount);

/// How the threads of a matrix kernel read a staged tile of the first result,
/// to compute the others. Along each dimension, a position in the tile is
/// `(((loop * waves + wave) * repeats + repeat) * lanes + lane) * vector +
/// element`; a thread holds its repeats and elements at the same time.
struct StagedLayout {
  /// Epilogue subtiles count as tiles here.
  Ints tileShape, tileCounts;
  Ints loops, waves, repeats, vector;
  LaneLayout lanes;

  /// One for each tile and wave along `reducedDims`.
  int64_t getPartialCount(llvm::ArrayRef<int64_t> reducedDims) const;
};

/// `staged` is the first result's access for one subtile, whose index is its
/// last dimension.
StagedLayout planStagedLayout(const Contraction &contraction,
                              const TileAccess &staged, int64_t waveCount,
                              int64_t waveSize);

} // namespace conv

#endif // CONV_ANALYSIS_SCHEDULE_THREADLAYOUT_H
