// NumPy's .npy files.

#ifndef CONV_LIB_RUNNER_NPY_H
#define CONV_LIB_RUNNER_NPY_H

#include "conv/Reference/HostTensor.h"

namespace conv::runner {

/// Converts from any of NumPy's float and integer types, in either byte order
/// and either axis order. Fails on another shape, or a value that does not fit.
llvm::Expected<HostTensor> parseNpy(llvm::StringRef bytes,
                                    const TensorSpec &spec);

/// NumPy has no bf16, so that is written as float32.
llvm::Error saveNpy(llvm::StringRef path, const HostTensor &tensor);

} // namespace conv::runner

#endif // CONV_LIB_RUNNER_NPY_H
