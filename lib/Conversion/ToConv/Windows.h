// Convolutions and pools as other dialects describe them.

#ifndef CONV_LIB_CONVERSION_TOCONV_WINDOWS_H
#define CONV_LIB_CONVERSION_TOCONV_WINDOWS_H

#include "Importer.h"

namespace conv {

/// What a quantised convolution subtracts from its operands. Its padding is
/// zero after that subtraction.
struct ZeroPoints {
  double input = 0, filter = 0;
};

/// `createOp`, if `problem` is valid and takes operands of these types.
Imported createChecked(mlir::ImplicitLocOpBuilder &builder,
                       const Problem &problem, mlir::ValueRange operands);

Imported createConvolution(mlir::ImplicitLocOpBuilder &builder,
                           const Convolution &problem, mlir::Value input,
                           mlir::Value filter, ZeroPoints zeroPoints);

} // namespace conv

#endif // CONV_LIB_CONVERSION_TOCONV_WINDOWS_H
