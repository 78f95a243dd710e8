// Atomic file writes, and a checksummed file format.

#ifndef CONV_SUPPORT_FILES_H
#define CONV_SUPPORT_FILES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace conv {

/// "-" is standard input. Errors name the file.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
readFile(const llvm::Twine &path);

/// Replaces the file with `pieces`, or fails and leaves it as it was. "-" is
/// standard output.
llvm::Error writeFile(const llvm::Twine &path,
                      llvm::ArrayRef<llvm::StringRef> pieces);

/// A wrapper of magic bytes, version and checksum around a payload.
struct FileFormat {
  std::string seal(llvm::StringRef payload) const;
  llvm::Expected<llvm::StringRef> unseal(llvm::StringRef bytes) const;

  llvm::StringLiteral magic;
  uint64_t version;
  /// The format's name in messages.
  llvm::StringLiteral noun;
};

} // namespace conv

#endif // CONV_SUPPORT_FILES_H
