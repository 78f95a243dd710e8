// Finds and opens the shared library of HIP or of the CUDA driver.

#ifndef CONV_LIB_EXECUTIONENGINE_DRIVERLIBRARY_H
#define CONV_LIB_EXECUTIONENGINE_DRIVERLIBRARY_H

#include "conv/ExecutionEngine/Driver.h"

#include "llvm/ADT/ArrayRef.h"

#include <vector>

namespace conv {

/// The names and paths to pass to dlopen, in order of preference.
std::vector<std::string> listDriverLibraries(Api api);

/// Returns the handle of the first of `names` that loads, or null if none
/// exists. It is an error if some exist and none loads.
llvm::Expected<void *> openDriverLibrary(Api api,
                                         llvm::ArrayRef<std::string> names);

} // namespace conv

#endif // CONV_LIB_EXECUTIONENGINE_DRIVERLIBRARY_H
