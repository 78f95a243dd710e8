// The error for an unknown flag, which suggests a known one.

#ifndef CONV_RUNNER_COMMANDLINE_UNKNOWNFLAGERROR_H
#define CONV_RUNNER_COMMANDLINE_UNKNOWNFLAGERROR_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <vector>

namespace conv {

class UnknownFlagError : public llvm::ErrorInfo<UnknownFlagError> {
public:
  static inline char ID; // NOLINT(readability-identifier-naming)
  explicit UnknownFlagError(llvm::StringRef flag)
      : flag(flag.split('=').first) {}

  void log(llvm::raw_ostream &out) const override;
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }

  /// If `error` is an UnknownFlagError, lets it suggest `flags` too.
  static llvm::Error addKnownFlags(llvm::Error error,
                                   llvm::ArrayRef<std::string> flags);

private:
  std::string flag;
  std::vector<std::string> knownFlags;
};

} // namespace conv

#endif // CONV_RUNNER_COMMANDLINE_UNKNOWNFLAGERROR_H
