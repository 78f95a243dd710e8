#include "conv/Support/Text.h"
#include "conv/Support/MlirText.h"

#include "llvm/Support/FormatVariadic.h"
#include "gtest/gtest.h"

using namespace conv;
using llvm::StringRef;

static std::string encodeUtf16(std::u16string_view text, bool isBigEndian) {
  std::string bytes;
  for (char16_t unit : text)
    bytes += isBigEndian ? std::string{char(unit >> 8), char(unit)}
                         : std::string{char(unit), char(unit >> 8)};
  return bytes;
}

/// Each line as "number:text|", or the error.
static std::string decodeInChunks(StringRef bytes, size_t chunkSize) {
  std::string lines;
  auto appendLine = [&](StringRef line, int64_t number) {
    lines += llvm::formatv("{0}:{1}|", number, line);
  };
  LineDecoder decoder(appendLine);
  for (size_t start = 0; start < bytes.size(); start += chunkSize)
    if (llvm::Error error = decoder.appendBytes(bytes.substr(start, chunkSize)))
      return toString(std::move(error));
  llvm::Error error = decoder.finishInput();
  return error ? toString(std::move(error)) : lines;
}

TEST(LineDecoder, EveryEncodingAndChunkSizeGivesTheSameLines) {
  std::u16string_view wide = u"\uFEFFa\r\n\r\né😀\r\nb";
  for (const std::string &bytes : std::vector<std::string>{
           "a\n\né😀\nb\n", "\uFEFFa\r\n\r\né😀\r\nb", "a\r\ré😀\rb\r",
           "a\r\r\n\r\r\né😀\r\r\nb", encodeUtf16(wide, false),
           encodeUtf16(wide, true)})
    for (size_t chunkSize = 1; chunkSize <= bytes.size(); ++chunkSize)
      EXPECT_EQ(decodeInChunks(bytes, chunkSize), "1:a|2:|3:é😀|4:b|");
}

TEST(LineDecoder, ProgressBarsDoNotAdvanceTheLineNumber) {
  EXPECT_EQ(decodeInChunks("a\n1%\r2%\nb", 4), "1:a|2:1%|2:2%|3:b|");
}

TEST(LineDecoder, RejectsWhatIsNotText) {
  std::string truncated = encodeUtf16(u"\uFEFFa😀", false).substr(0, 6);
  EXPECT_TRUE(decodeInChunks(truncated, 3).contains("not valid UTF-16"));
  EXPECT_TRUE(
      decodeInChunks(encodeUtf16(u"conv", false), 3).contains("zero bytes"));
}

static std::string repeatText(StringRef text, int count) {
  std::string result;
  while (count-- > 0)
    result += text;
  return result;
}

static std::string getNestingError(const std::string &text) {
  return toString(decodeMlir(text, "f.mlir").takeError());
}

TEST(MlirText, RejectsEachKindOfNestingPastTheLimit) {
  EXPECT_EQ(getNestingError(repeatText("[", maxNestingDepth)), "");
  EXPECT_EQ(getNestingError("\n " + repeatText("[", maxNestingDepth + 1)),
            "f.mlir:2:258: the nesting depth exceeds the limit of 256");
  std::string aliases = "#a0 = 1\n";
  for (int index = 0; index < 300; ++index)
    aliases += llvm::formatv("#a{0} = [#a{1}]\n", index + 1, index);
  for (const std::string &text :
       {repeatText("module {", 300), repeatText("tuple<() -> i1, ", 300),
        repeatText("[\"]\\\"]\", // ]\n", 300),
        "affine_map<(d0) -> (" + repeatText("-", 300),
        "affine_map<(d0) -> (" + repeatText("d0 mod ", 300), aliases})
    EXPECT_TRUE(getNestingError(text).contains("limit of 256")) << text;
}

TEST(MlirText, AcceptsLongFlatText) {
  for (StringRef piece :
       {"\"([{<\" // ([{<\n", "affine_set<(d0) : (d0 <= 5, d0 - 1 >= 0)>\n",
        "#map = [1]\nfunc.func @f(%x: tensor<1xf32>) { foo #map, -1.0 }\n",
        "-1, "})
    EXPECT_EQ(getNestingError(repeatText(piece, 1000)), "") << piece.str();
  EXPECT_EQ(getNestingError("(" + repeatText("d0 + d1 * 2, ", 1000)), "");
}
