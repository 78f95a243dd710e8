#include "conv/Support/MlirText.h"

#include "conv/Support/Error.h"
#include "conv/Support/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace conv;
using llvm::StringRef;

static bool isIdentifierCharacter(char character) {
  return llvm::isAlnum(character) || character == '_' || character == '$' ||
         character == '.';
}

/// The length of the comment, string, word or punctuation that starts `text`.
static size_t getTokenLength(StringRef text) {
  if (text.starts_with("//"))
    return text.find('\n');
  if (text.starts_with("->"))
    return 2;
  size_t length = 1;
  if (text.front() == '"') {
    while (length < text.size() && text[length] != '"' && text[length] != '\n')
      length += text[length] == '\\' ? 2 : 1;
    return length + 1;
  }
  // The name after a sigil may also hold hyphens.
  bool hasSigil = text.front() == '#' || text.front() == '!';
  if (hasSigil || isIdentifierCharacter(text.front()))
    while (length < text.size() && (isIdentifierCharacter(text[length]) ||
                                    (hasSigil && text[length] == '-')))
      ++length;
  return length;
}

StringRef conv::takeMlirToken(StringRef &text) {
  text = text.ltrim();
  StringRef token = text.take_front(text.empty() ? 0 : getTokenLength(text));
  text = text.drop_front(token.size());
  return token;
}

namespace {
/// Follows how deep the parser, and later the walks over the IR, will recurse.
class DepthTracker {
public:
  /// Returns the depth at `token`, which `rest` follows.
  int64_t visitToken(StringRef token, StringRef rest);

private:
  struct Bracket {
    char opener;
    /// The depth at the start of each element inside it.
    int64_t depth;
  };

  void closeBracket(char closer);
  int64_t visitAlias(StringRef name, StringRef rest);

  std::vector<Bracket> brackets;
  int64_t depth = 0;
  llvm::StringMap<int64_t> aliasDepths;
  /// The alias that was defined last, and the greatest depth since then.
  StringRef currentAlias;
  int64_t currentAliasDepth = 0;
};
} // namespace

void DepthTracker::closeBracket(char closer) {
  // In an affine set, '<' and '>' are comparisons and need not pair up.
  while (!brackets.empty() &&
         (closer != '>' || brackets.back().opener == '<')) {
    Bracket closed = brackets.back();
    brackets.pop_back();
    depth = closed.depth - 1;
    if (closer == '>' || closed.opener != '<')
      return;
  }
}

int64_t DepthTracker::visitAlias(StringRef name, StringRef rest) {
  if (!brackets.empty() || !rest.ltrim().starts_with("="))
    return depth + aliasDepths.lookup(name);
  aliasDepths[currentAlias] = std::exchange(currentAliasDepth, 0);
  aliasDepths.erase(name);
  currentAlias = name;
  return 0;
}

int64_t DepthTracker::visitToken(StringRef token, StringRef rest) {
  int64_t reached = 0;
  bool isInParentheses = !brackets.empty() && brackets.back().opener == '(';
  switch (char first = token.front()) {
  case '<':
    if (rest.ltrim().starts_with("="))
      break;
    [[fallthrough]];
  case '(':
  case '[':
  case '{':
    brackets.push_back({first, ++depth});
    break;
  case '>':
  case ')':
  case ']':
  case '}':
    closeBracket(first);
    break;
  case ',':
    depth = brackets.empty() ? 0 : brackets.back().depth;
    break;
  case '#':
  case '!':
    reached = visitAlias(token, rest);
    break;
  default:
    // Each operator of an affine expression is one more level of its tree.
    depth += isInParentheses &&
             llvm::is_contained<StringRef, StringRef>(
                 {"+", "-", "*", "mod", "floordiv", "ceildiv"}, token);
  }
  reached = std::max(reached, depth);
  currentAliasDepth = std::max(currentAliasDepth, reached);
  return reached;
}

static llvm::Error checkNestingDepth(StringRef text, StringRef name) {
  DepthTracker tracker;
  for (StringRef rest = text, token; !(token = takeMlirToken(rest)).empty();) {
    if (tracker.visitToken(token, rest) <= maxNestingDepth)
      continue;
    StringRef before = text.take_front(token.data() - text.data());
    return makeError("{0}:{1}:{2}: the nesting depth exceeds the limit of {3}",
                     name, before.count('\n') + 1,
                     before.size() - before.rfind('\n'), maxNestingDepth);
  }
  return llvm::Error::success();
}

llvm::Expected<std::string> conv::decodeMlir(StringRef bytes, StringRef name) {
  constexpr StringRef bytecodeMagic = "ML\xEFR";
  if (bytes.starts_with(bytecodeMagic))
    return bytes.str();
  llvm::Expected<std::string> text = decodeText(bytes);
  if (!text)
    return makeError("{0}: this is not MLIR: {1}", name,
                     toString(text.takeError()));
  if (llvm::Error error = checkNestingDepth(*text, name))
    return error;
  return text;
}
