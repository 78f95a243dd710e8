// Decodes text files: UTF-8, or UTF-16 with a byte order mark, with LF, CRLF or
// CR line endings.

#ifndef CONV_SUPPORT_TEXT_H
#define CONV_SUPPORT_TEXT_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

#include <optional>
#include <string>

namespace conv {

/// Receives a UTF-8 line without its ending, and its number from 1.
using LineVisitor = llvm::function_ref<void(llvm::StringRef, int64_t)>;

/// Splits a stream of bytes into lines, and holds only the current one.
class LineDecoder {
public:
  explicit LineDecoder(LineVisitor visit) : visit(visit) {}

  /// `bytes` may end anywhere, even inside a character.
  llvm::Error appendBytes(llvm::StringRef bytes);
  /// Visits the last line.
  llvm::Error finishInput();

private:
  llvm::Error decodePending(bool isEnd);
  llvm::Error splitLines(llvm::StringRef text);
  void visitLine();

  LineVisitor visit;
  /// Empty until the first bytes have been seen; "" for UTF-8.
  std::optional<std::string> utf16Mark;
  std::string pendingBytes, line;
  int64_t pendingReturnCount = 0, lineFeedCount = 0, visitedCount = 0;
};

/// Visits the lines of a file of any length. "-" is standard input. Errors name
/// the file.
llvm::Error readLines(llvm::StringRef path, LineVisitor visit);

/// Returns `bytes` as UTF-8 with LF line endings.
llvm::Expected<std::string> decodeText(llvm::StringRef bytes);

} // namespace conv

#endif // CONV_SUPPORT_TEXT_H
