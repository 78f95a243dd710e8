// The arithmetic of reductions whose states merge.

#ifndef CONV_LIB_CONVERSION_IGEMMTOTILE_REDUCTIONS_H
#define CONV_LIB_CONVERSION_IGEMMTOTILE_REDUCTIONS_H

#include "conv/Dialect/Tile/Utils/KernelBuilder.h"

namespace conv::tile {

/// An element, or a whole state, which counts only if it is `valid`.
struct ReductionTerm {
  Values values;
  Int valid = 1;
};

/// The values of a state in registers, of which the first `getStateSize` are
/// stored. Moments also carry their mean's rounding error, which would
/// otherwise add up over the merges.
inline size_t getRegisterCount(Reduction reduction) {
  return getStateSize(reduction) + (reduction >= Reduction::Moments);
}

Values createInitialState(KernelBuilder &builder, Reduction reduction);

/// Returns the state of `terms` together, and of those in the lanes whose
/// indices differ in the bits `laneMasks`. All those lanes get the same bits.
Values mergeTerms(KernelBuilder &builder, Reduction reduction,
                  llvm::ArrayRef<ReductionTerm> terms,
                  llvm::ArrayRef<int64_t> laneMasks = {});

} // namespace conv::tile

#endif // CONV_LIB_CONVERSION_IGEMMTOTILE_REDUCTIONS_H
