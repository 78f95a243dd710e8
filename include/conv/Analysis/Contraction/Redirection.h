// Composes an access with a copy, so that the copy need not run.

#ifndef CONV_ANALYSIS_CONTRACTION_REDIRECTION_H
#define CONV_ANALYSIS_CONTRACTION_REDIRECTION_H

#include "conv/Analysis/Contraction/Contraction.h"

namespace conv {

/// The two accesses of a simplified copy, in either direction.
struct Redirection {
  Ints extents;
  Access from, to;

  /// Whether `from` addresses each of `elementCount` elements exactly once,
  /// which `redirect` requires.
  bool coversTensor(int64_t elementCount) const;
  /// Whether some points are out of the bounds of `to`.
  bool addsPadding() const;
  /// Whether `to` addresses the same element all along some dimension.
  bool broadcasts() const;
  /// Whether `to` runs backwards along some dimension.
  bool reverses() const;
  /// If the two accesses are contiguous along different dimensions, the shorter
  /// extent of those; else 1.
  int64_t getTransposedWidth() const;

  /// Makes `access`, which belongs to `user` and addresses the tensor of
  /// `from`, address the same elements in the tensor of `to`. May split
  /// dimensions of `user`. Returns false, and leaves `user` invalid, if the
  /// result is not affine.
  bool redirect(Contraction &user, Access &access) const;
};

} // namespace conv

#endif // CONV_ANALYSIS_CONTRACTION_REDIRECTION_H
