// Errors with the exit status that they cause.

#ifndef CONV_LIB_RUNNER_FAILURE_H
#define CONV_LIB_RUNNER_FAILURE_H

#include "conv/Support/InvalidInputError.h"

namespace conv::runner {

enum class ExitStatus : uint8_t { Success = 0, Failed = 1, InvalidInput = 2 };

/// An error as a plain value, which can be copied and need not be checked.
struct Failure {
  Failure() = default;
  explicit Failure(llvm::Error error) {
    if (!error)
      return;
    status = error.isA<InvalidInputError>() ? ExitStatus::InvalidInput
                                            : ExitStatus::Failed;
    message = toString(std::move(error));
  }

  explicit operator bool() const { return status != ExitStatus::Success; }
  llvm::Error toError() const {
    if (!*this)
      return llvm::Error::success();
    return status == ExitStatus::InvalidInput
               ? rejectInput("{0}", message)
               : llvm::createStringError(message);
  }

  ExitStatus status = ExitStatus::Success;
  std::string message;
};

} // namespace conv::runner

#endif // CONV_LIB_RUNNER_FAILURE_H
