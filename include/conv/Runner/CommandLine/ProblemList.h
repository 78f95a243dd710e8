// Finds the commands in a list, a script or a MIOpen log.

#ifndef CONV_RUNNER_COMMANDLINE_PROBLEMLIST_H
#define CONV_RUNNER_COMMANDLINE_PROBLEMLIST_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"

#include <string>
#include <vector>

namespace conv {

struct ListedCommand {
  /// The comment on the line above, if there is one.
  std::string name;
  /// For `parseCommand`, which may still reject them.
  std::vector<std::string> words;
  bool isLogged = false;
  /// Where it first appears, from 1, and how often.
  int64_t line = 0;
  int64_t count = 1;
};

struct ProblemList {
  std::vector<ListedCommand> commands;
  /// Commands for other operations, such as batch normalisation.
  int64_t skipped = 0;
};

/// Takes one line at a time, so its memory depends only on the distinct
/// commands.
class ProblemListReader {
public:
  void addLine(llvm::StringRef text, int64_t lineNumber);
  ProblemList takeList();

private:
  /// A line with its continuations, split as a shell would.
  struct Line {
    int64_t number = 0;
    std::vector<std::string> words;
    std::string comment;
  };
  struct Entry {
    ListedCommand command;
    /// False for a line that is an error in a list, and other output in a log.
    bool isCommand;
  };
  void finishLine();
  void addWords(const Line &line, std::string name);

  Line current;
  bool isContinued = false, isLog = false;
  /// The comment of the previous line, if that line had nothing else.
  std::string pendingName;
  std::vector<Entry> entries;
  llvm::StringMap<size_t> entryIndices;
  int64_t skippedCount = 0, nonCommandCount = 0;
};

/// `text` is decoded, as `decodeText` returns it.
ProblemList readProblemList(llvm::StringRef text);

/// Drops the prompt, variables, log prefix and program in front of a command.
llvm::ArrayRef<std::string> dropProgram(llvm::ArrayRef<std::string> words);

} // namespace conv

#endif // CONV_RUNNER_COMMANDLINE_PROBLEMLIST_H
