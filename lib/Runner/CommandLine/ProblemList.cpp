#include "conv/Runner/CommandLine/ProblemList.h"

#include "Dialects.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

using namespace conv;
using llvm::ArrayRef;
using llvm::StringRef;

/// A comment starts at a '#' that begins a word: `-#` is a flag.
static std::pair<StringRef, StringRef> splitComment(StringRef line) {
  size_t hash = line.find('#');
  while (hash != StringRef::npos && hash > 0 && !llvm::isSpace(line[hash - 1]))
    hash = line.find('#', hash + 1);
  return {line.substr(0, hash).trim(), line.substr(hash).ltrim('#').trim()};
}

static std::vector<std::string> splitWords(StringRef text) {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::SmallVector<const char *> words;
  llvm::cl::TokenizeGNUCommandLine(text, saver, words);
  return {words.begin(), words.end()};
}

/// A progress bar leaves its text, with no line end, in front of what MIOpen
/// logs.
static StringRef dropUpToLogPrefix(StringRef line) {
  size_t start = std::min(line.find("MIOpen("), line.find("MIOpen: "));
  bool isCommand = line.substr(start).contains("Command [");
  return isCommand && !line.ltrim().starts_with("#") ? line.substr(start)
                                                     : line;
}

static bool isProgram(StringRef word) {
  // Older versions of MIOpenDriver echo their arguments after a colon.
  word.consume_back(":");
  word.consume_back(".exe");
  return word.ends_with("MIOpenDriver") || word.ends_with("ckProfiler") ||
         word.ends_with("conv-runner");
}

ArrayRef<std::string> conv::dropProgram(ArrayRef<std::string> words) {
  // After a base word, such a name can only be a flag's value.
  const auto *start = llvm::find_if(words, [](StringRef word) {
    return isProgram(word) || isBaseWord(word);
  });
  if (start != words.end() && isProgram(*start))
    return {start + 1, words.end()};
  return words.drop_while([](StringRef word) {
    return word == "$" || (word.contains('=') && !word.starts_with("-"));
  });
}

static bool isLogPrefix(StringRef word) {
  return word.starts_with("MIOpen(") || word == "MIOpen:" ||
         word.starts_with("miopenConvolution");
}

/// Logs of 2019 have no -F, and start with the function that was called.
static void addDirectionOfOldLog(ArrayRef<std::string> prefix,
                                 std::vector<std::string> &words) {
  for (auto [function, mask] : {std::pair{"miopenConvolutionForward:", "1"},
                                {"miopenConvolutionBackwardData:", "2"},
                                {"miopenConvolutionBackwardWeights:", "4"}})
    if (llvm::is_contained(prefix, function))
      words.insert(words.begin() + 1, {"-F", mask});
}

namespace {
enum class LineKind : uint8_t { Command, OtherOperation, OtherText };
} // namespace

/// A command here is one that `parseCommand` must accept or reject by name.
static LineKind classifyLine(ArrayRef<std::string> words, bool hasProgram) {
  StringRef base = words.front();
  StringRef argument = words.size() > 1 ? StringRef(words[1]) : "";
  bool hasFlags = argument.starts_with("-");
  if (isBaseWord(base) && (hasProgram || hasFlags || base.contains('_')))
    return isFusionWithoutConvolution(words) ? LineKind::OtherOperation
                                             : LineKind::Command;
  bool hasNumbers = !argument.empty() && llvm::isDigit(argument.front());
  if (!hasFlags && !(hasProgram && hasNumbers))
    return LineKind::OtherText;
  for (StringRef stem :
       {"conv", "pool", "shuffle", "CBAInfer", "CAInfer", "???"})
    if (hasProgram ? base.contains(stem) : base.starts_with(stem))
      return LineKind::Command;
  return hasProgram ? LineKind::OtherOperation : LineKind::OtherText;
}

void ProblemListReader::addWords(const Line &line, std::string name) {
  // Until a log prefix appears, any line may be a mistake in a list.
  constexpr int64_t maxNonCommandCount = 1000;
  bool isLogged = llvm::any_of(line.words, isLogPrefix);
  isLog |= isLogged;
  ArrayRef<std::string> words = dropProgram(line.words);
  if (words.empty())
    return;
  ArrayRef<std::string> prefix = ArrayRef(line.words).drop_back(words.size());
  LineKind kind = classifyLine(words, llvm::any_of(prefix, isProgram));
  if (kind == LineKind::OtherOperation) {
    ++skippedCount;
    return;
  }
  // A bare base word such as `conv` runs in a list, so it is never dropped
  // there.
  if (kind == LineKind::OtherText &&
      (isLog ||
       (!isBaseWord(words.front()) && ++nonCommandCount > maxNonCommandCount)))
    return;

  ListedCommand command{.name = std::move(name),
                        .words = words,
                        .isLogged = isLogged,
                        .line = line.number};
  addDirectionOfOldLog(prefix, command.words);
  bool isCommand = kind == LineKind::Command;
  auto [index, isNew] =
      entryIndices.try_emplace(command.name + (isLogged ? "\nlog\n" : "\n\n") +
                                   llvm::join(command.words, "\n"),
                               entries.size());
  if (isNew) {
    entries.push_back({std::move(command), isCommand});
    return;
  }
  ++entries[index->second].command.count;
  entries[index->second].isCommand |= isCommand;
}

void ProblemListReader::finishLine() {
  Line line = std::exchange(current, {});
  addWords(line,
           std::exchange(pendingName, line.words.empty() ? line.comment : ""));
}

void ProblemListReader::addLine(StringRef text, int64_t lineNumber) {
  // Lines that were copied from a web page have no-break spaces.
  llvm::SmallVector<StringRef> pieces;
  text.split(pieces, "\u00A0");
  std::string spaced = llvm::join(pieces, " ");
  auto [code, comment] = splitComment(dropUpToLogPrefix(spaced));
  if (!isContinued)
    current = {lineNumber, {}, comment.str()};
  isContinued = code.consume_back("\\");
  llvm::append_range(current.words, splitWords(code));
  if (!isContinued)
    finishLine();
}

ProblemList ProblemListReader::takeList() {
  finishLine();
  ProblemList list{.skipped = skippedCount};
  // A log holds all that a program printed; in a list, every line counts.
  for (Entry &entry : entries)
    if (entry.isCommand || !isLog)
      list.commands.push_back(std::move(entry.command));
  return list;
}

ProblemList conv::readProblemList(StringRef text) {
  ProblemListReader reader;
  int64_t lineNumber = 0;
  for (StringRef line : llvm::split(text, '\n'))
    reader.addLine(line, ++lineNumber);
  return reader.takeList();
}
