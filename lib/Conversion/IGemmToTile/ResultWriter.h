// Evaluates an epilogue at a thread's points, and stores or reduces the
// results.

#ifndef CONV_LIB_CONVERSION_IGEMMTOTILE_RESULTWRITER_H
#define CONV_LIB_CONVERSION_IGEMMTOTILE_RESULTWRITER_H

#include "Kernels.h"
#include "ThreadAccess.h"

namespace conv::tile {

class ResultWriter : KernelContext {
public:
  /// Handles the results from index `firstResult`, at `points` of each tile.
  ResultWriter(KernelContext context, llvm::ArrayRef<Ints> points,
               unsigned firstResult);

  /// For each reduced result, and each point along the other dimensions.
  Values createInitialStates();
  /// Stores the plain results where `isActive`, and adds the reduced ones to
  /// `states`. `bind` gives the epilogue's values that are not operands, such
  /// as the accumulators, for the point of an index.
  void write(const ThreadTile &tile, Int isActive,
             llvm::function_ref<void(size_t, mlir::IRMapping &)> bind,
             llvm::MutableArrayRef<mlir::Value> states);
  /// Merges `states` across `lanes`, of which the thread is `laneIndices`, and
  /// stores them as the partial state of index `partial`.
  void storePartials(ThreadTile tile, mlir::ValueRange states,
                     const LaneLayout &lanes, const IntList &laneIndices,
                     Int partial);

private:
  void reduce(const ThreadTile &tile, llvm::ArrayRef<Values> values,
              llvm::MutableArrayRef<mlir::Value> states);

  llvm::ArrayRef<Ints> points;
  unsigned firstResult;
  Ints reducedDims, keptDims;
  /// The indices of the points, by the point that they are reduced to.
  std::map<Ints, Ints> groups;
  /// The indices of the reduced results.
  Ints reducedResults;
};

} // namespace conv::tile

#endif // CONV_LIB_CONVERSION_IGEMMTOTILE_RESULTWRITER_H
