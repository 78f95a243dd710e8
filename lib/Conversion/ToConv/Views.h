// Padding, slices and concatenation as other dialects describe them.

#ifndef CONV_LIB_CONVERSION_TOCONV_VIEWS_H
#define CONV_LIB_CONVERSION_TOCONV_VIEWS_H

#include "Importer.h"

namespace conv {

/// Creates an op of the dialect from numbers that the source op's verifier may
/// not have checked. Its own verifier reports what is wrong.
template <typename Op, typename... Arguments>
Imported createVerified(mlir::ImplicitLocOpBuilder &builder,
                        Arguments &&...arguments) {
  auto op = Op::create(builder, std::forward<Arguments>(arguments)...);
  if (mlir::failed(op.verifyInvariants()))
    return makeError("it is not a valid {0}", Op::getOperationName());
  return op.getResult();
}

/// Padding that no convolution or pool has absorbed.
Imported createPad(mlir::ImplicitLocOpBuilder &builder, mlir::Value tensor,
                   llvm::ArrayRef<int64_t> low, llvm::ArrayRef<int64_t> high,
                   double number);

} // namespace conv

#endif // CONV_LIB_CONVERSION_TOCONV_VIEWS_H
