// Prepares a file's bytes for MLIR's parser, which reads only UTF-8 and
// recurses without a limit.

#ifndef CONV_SUPPORT_MLIRTEXT_H
#define CONV_SUPPORT_MLIRTEXT_H

#include "llvm/Support/Error.h"

#include <string>

namespace conv {

/// The most levels of brackets, affine operators and aliases, taken together.
constexpr int64_t maxNestingDepth = 256;

/// Removes and returns the next comment, string, word or punctuation of `text`;
/// empty at its end.
llvm::StringRef takeMlirToken(llvm::StringRef &text);

/// Returns `bytes` as UTF-8, or unchanged if they are MLIR bytecode. Fails on
/// text past `maxNestingDepth`. Errors start with `name`.
llvm::Expected<std::string> decodeMlir(llvm::StringRef bytes,
                                       llvm::StringRef name);

} // namespace conv

#endif // CONV_SUPPORT_MLIRTEXT_H
