// Errors whose message is written with llvm::formatv.

#ifndef CONV_SUPPORT_ERROR_H
#define CONV_SUPPORT_ERROR_H

#include "llvm/Support/Error.h"
#include "llvm/Support/FormatVariadic.h"

namespace conv {

template <typename... Arguments>
llvm::Error makeError(const char *format, Arguments &&...arguments) {
  return llvm::createStringError(
      llvm::formatv(format, std::forward<Arguments>(arguments)...).str());
}

} // namespace conv

#endif // CONV_SUPPORT_ERROR_H
