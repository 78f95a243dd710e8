// Restates accesses in the loop nest that they are fused into.

#ifndef CONV_ANALYSIS_CONTRACTION_DIMENSIONMAP_H
#define CONV_ANALYSIS_CONTRACTION_DIMENSIONMAP_H

#include "conv/Analysis/Contraction/Contraction.h"

namespace conv {

/// The dimensions of a source nest as functions of a target nest's, which
/// follow from a tensor that both access. Shapes play no part, only strides do,
/// so reshapes in between need no handling.
class DimensionMap {
public:
  /// Fails unless `sourceAccess` visits each element within the bounds of
  /// `targetAccess` exactly once, but for dimensions that it does not use. Each
  /// access belongs to its contraction, whose dimensions may be merged or
  /// split; without a match both are invalid.
  static std::optional<DimensionMap> match(Contraction &source,
                                           const Access &sourceAccess,
                                           Contraction &target,
                                           Access &targetAccess);

  /// Whether the source has dimensions that its access does not use.
  bool isBroadcast() const { return !broadcastDims.empty(); }
  /// Gives `target` a dimension for each of those, along which it repeats its
  /// work. The results that it has so far are written at index 0.
  void addBroadcastDims(Contraction &target);

  llvm::ArrayRef<int64_t> getSourceExtents() const { return sourceExtents; }
  /// For a read, whose value is unused where the target access is padding.
  Access restateRead(Access access) const;
  /// For a write, which has to keep the bounds of the target access. Those
  /// along source dimensions that `access` leaves out are dropped.
  Access restateWrite(const Access &access) const;
  /// For a prologue's operand: each axis has the coordinate of an axis of the
  /// target access. Fails if `access` has padding or runs backwards.
  std::optional<Access> restateByAxis(const Access &access) const;

private:
  Ints sourceExtents, targetExtents, broadcastDims;
  /// By source dimension: the axes whose coordinates, times their strides, add
  /// up to it.
  llvm::SmallVector<llvm::SmallVector<Axis, 0>, 0> terms;
  /// The axes of the target access that only restrict it.
  llvm::SmallVector<Axis, 0> conditions;

  static std::optional<DimensionMap> matchStrides(const Contraction &source,
                                                  const Access &sourceAccess,
                                                  const Contraction &target,
                                                  const Access &targetAccess);
};

} // namespace conv

#endif // CONV_ANALYSIS_CONTRACTION_DIMENSIONMAP_H
