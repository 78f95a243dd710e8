// Passes errors across the C interface.

#ifndef CONV_LIB_CAPI_ERRORS_H
#define CONV_LIB_CAPI_ERRORS_H

#include "conv-c/Error.h"
#include "conv/Support/Error.h"

namespace conv {

inline ConvError toC(llvm::Error error) {
  static thread_local std::string message;
  if (!error)
    return nullptr;
  message = toString(std::move(error));
  return message.c_str();
}

inline ConvError rejectNull(const char *function) {
  return toC(makeError("an argument of {0} is null", function));
}

} // namespace conv

#endif // CONV_LIB_CAPI_ERRORS_H
