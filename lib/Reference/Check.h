// The allowed values of one result.

#ifndef CONV_LIB_REFERENCE_CHECK_H
#define CONV_LIB_REFERENCE_CHECK_H

#include "Field.h"

namespace conv::reference {

/// Each element of the sample must lie between its two bounds. A NaN in `low`
/// allows NaN, and one in `high` allows nothing else.
struct ExpectedOutput {
  /// `field` has not been stored yet.
  static llvm::Expected<std::shared_ptr<const ExpectedOutput>>
  create(const TensorSpec &spec, const Sample &sample, const Field &field);

  TensorSpec spec;
  Sample sample;
  HostTensor low, high;
  /// See `CheckReport::unbounded`.
  int64_t unbounded;
};

} // namespace conv::reference

#endif // CONV_LIB_REFERENCE_CHECK_H
