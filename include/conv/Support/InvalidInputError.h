// Errors caused by the input, as opposed to the host or the device.

#ifndef CONV_SUPPORT_INVALIDINPUTERROR_H
#define CONV_SUPPORT_INVALIDINPUTERROR_H

#include "conv/Support/Error.h"

namespace conv {

class InvalidInputError
    : public llvm::ErrorInfo<InvalidInputError, llvm::StringError> {
public:
  static inline char ID; // NOLINT(readability-identifier-naming)
  explicit InvalidInputError(const llvm::Twine &message)
      : ErrorInfo(message, llvm::inconvertibleErrorCode()) {}
};

/// As the metadata of an MLIR diagnostic, says that the input is not its cause.
constexpr llvm::StringLiteral hostErrorTag = "host error";

inline llvm::Error rejectInput(llvm::Error error) {
  return llvm::make_error<InvalidInputError>(toString(std::move(error)));
}

template <typename... Arguments>
llvm::Error rejectInput(const char *format, Arguments &&...arguments) {
  return rejectInput(makeError(format, std::forward<Arguments>(arguments)...));
}

} // namespace conv

#endif // CONV_SUPPORT_INVALIDINPUTERROR_H
