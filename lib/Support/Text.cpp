#include "conv/Support/Text.h"

#include "conv/Support/Error.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"

using namespace conv;
using llvm::Error;
using llvm::Expected;
using llvm::StringRef;
namespace fs = llvm::sys::fs;

constexpr StringRef utf8Mark = "\xEF\xBB\xBF";

void LineDecoder::visitLine() {
  // In a file with line feeds, a carriage return is a progress bar's, and
  // editors do not count it.
  visit(line, 1 + (lineFeedCount > 0 ? lineFeedCount : visitedCount));
  ++visitedCount;
  line.clear();
}

Error LineDecoder::splitLines(StringRef text) {
  if (text.contains('\0'))
    return makeError("it holds zero bytes, so it is neither UTF-8 text nor "
                     "UTF-16 text with a byte order mark");
  while (!text.empty()) {
    if (text.consume_front("\r")) {
      ++pendingReturnCount;
    } else if (text.consume_front("\n")) {
      pendingReturnCount = 0;
      visitLine();
      ++lineFeedCount;
    } else {
      for (; pendingReturnCount > 0; --pendingReturnCount)
        visitLine();
      StringRef content = text.substr(0, text.find_first_of("\r\n"));
      line += content;
      text = text.drop_front(content.size());
    }
  }
  return Error::success();
}

Error LineDecoder::decodePending(bool isEnd) {
  if (!utf16Mark) {
    if (pendingBytes.size() < utf8Mark.size() && !isEnd)
      return Error::success();
    bool isUtf16 =
        llvm::hasUTF16ByteOrderMark({pendingBytes.data(), pendingBytes.size()});
    utf16Mark = pendingBytes.substr(0, isUtf16 ? 2 : 0);
    pendingBytes.erase(0, pendingBytes.starts_with(utf8Mark)
                              ? utf8Mark.size()
                              : utf16Mark->size());
  }
  if (utf16Mark->empty())
    return splitLines(std::exchange(pendingBytes, ""));

  // Half a code unit, or a high surrogate, waits for the bytes that follow.
  size_t size = pendingBytes.size() / 2 * 2;
  bool isBigEndian = *utf16Mark == "\xFE\xFF";
  if (size > 0 && (pendingBytes[size - 1 - isBigEndian] & 0xFC) == 0xD8)
    size -= 2;
  std::string units = *utf16Mark + pendingBytes.substr(0, size), text;
  pendingBytes.erase(0, size);
  if (!llvm::convertUTF16ToUTF8String({units.data(), units.size()}, text) ||
      (isEnd && !pendingBytes.empty()))
    return makeError("it starts with a UTF-16 byte order mark, but is not "
                     "valid UTF-16");
  return splitLines(text);
}

Error LineDecoder::appendBytes(StringRef bytes) {
  pendingBytes += bytes;
  return decodePending(/*isEnd=*/false);
}

Error LineDecoder::finishInput() {
  if (Error error = decodePending(/*isEnd=*/true))
    return error;
  if (!line.empty())
    visitLine();
  return Error::success();
}

static Error decodeFile(StringRef path, LineVisitor visit) {
  Expected<fs::file_t> file =
      path == "-" ? fs::getStdinHandle() : fs::openNativeFileForRead(path);
  if (!file)
    return file.takeError();
  llvm::scope_exit closeFile([&] {
    if (path != "-")
      std::ignore = fs::closeFile(*file);
  });
  LineDecoder decoder(visit);
  std::vector<char> buffer(fs::DefaultReadChunkSize);
  while (true) {
    Expected<size_t> size = fs::readNativeFile(*file, buffer);
    if (!size)
      return size.takeError();
    if (*size == 0)
      return decoder.finishInput();
    if (Error error = decoder.appendBytes({buffer.data(), *size}))
      return error;
  }
}

Error conv::readLines(StringRef path, LineVisitor visit) {
  if (Error error = decodeFile(path, visit))
    return makeError("cannot read '{0}': {1}", path,
                     toString(std::move(error)));
  return Error::success();
}

Expected<std::string> conv::decodeText(StringRef bytes) {
  std::string text;
  auto appendLine = [&](StringRef line, int64_t) { (text += line) += '\n'; };
  LineDecoder decoder(appendLine);
  if (Error error = decoder.appendBytes(bytes))
    return error;
  if (Error error = decoder.finishInput())
    return error;
  return text;
}
