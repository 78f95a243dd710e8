// The bounds that the verifiers of types, attributes and ops apply.

#ifndef CONV_LIB_DIALECT_TILE_IR_LIMITS_H
#define CONV_LIB_DIALECT_TILE_IR_LIMITS_H

#include "llvm/ADT/ArrayRef.h"

namespace conv::tile {

/// Above every target's limits. The lowering unrolls by these numbers, so they
/// bound its time and memory.
constexpr int64_t maxThreads = 1024, maxRepeats = 1024, maxStages = 64,
                  maxSharedBytes = 1 << 20;

inline bool areWithin(llvm::ArrayRef<int64_t> values, int64_t low,
                      int64_t high) {
  return llvm::all_of(values, [&](int64_t n) { return low <= n && n <= high; });
}

/// Whether `values` are positive, with a product of at most `limit`.
inline bool fitIn(llvm::ArrayRef<int64_t> values, int64_t limit) {
  for (int64_t value : values) {
    if (value < 1 || value > limit)
      return false;
    limit /= value;
  }
  return true;
}

inline bool isPair(llvm::ArrayRef<int64_t> values, int64_t limit) {
  return values.size() == 2 && fitIn(values, limit);
}

} // namespace conv::tile

#endif // CONV_LIB_DIALECT_TILE_IR_LIMITS_H
