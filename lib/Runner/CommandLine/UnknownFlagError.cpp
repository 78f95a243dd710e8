#include "conv/Runner/CommandLine/UnknownFlagError.h"

using namespace conv;
using llvm::Error;

void UnknownFlagError::log(llvm::raw_ostream &out) const {
  out << "unknown flag '" << flag << "'";
  llvm::StringRef name = llvm::StringRef(flag).ltrim('-'), nearest;
  // A transposition counts as two edits.
  size_t distanceLimit = name.size() < 4 ? 1 : 3;
  for (llvm::StringRef known : knownFlags)
    if (size_t distance = name.edit_distance_insensitive(
            known.ltrim('-'), /*AllowReplacements=*/true, distanceLimit);
        distance < distanceLimit) {
      distanceLimit = distance;
      nearest = known;
    }
  if (!nearest.empty())
    out << "; did you mean '" << nearest << "'?";
}

Error UnknownFlagError::addKnownFlags(Error error,
                                      llvm::ArrayRef<std::string> flags) {
  return handleErrors(std::move(error),
                      [&](std::unique_ptr<UnknownFlagError> unknown) {
                        llvm::append_range(unknown->knownFlags, flags);
                        return Error(std::move(unknown));
                      });
}
