// Reads problems from the command lines of MIOpenDriver and of Composable
// Kernel's examples. docs/problems.md lists the flags.

#ifndef CONV_RUNNER_COMMANDLINE_COMMAND_H
#define CONV_RUNNER_COMMANDLINE_COMMAND_H

#include "conv/Support/Problem.h"

#include <optional>
#include <vector>

namespace conv {

/// What one command line asks for.
struct Command {
  struct Part {
    Problem problem;
    /// The direction that the line requests. A transposed convolution's
    /// `problem` is its adjoint, which runs in another direction.
    Direction direction = Direction::Forward;
    /// The line's two operands are those of `problem` in reverse.
    bool swapsOperands = false;
  };

  /// One valid problem for each direction.
  std::vector<Part> parts;
  llvm::SmallVector<std::string> epilogue;
  std::string config;
  std::optional<bool> verify;
  bool tune = false;
  /// Composable Kernel's users expect its `Perf:` line.
  bool printsPerfLine = false;
  /// Assumed values of parameters that a log does not record.
  std::vector<std::string> assumptions;
};

/// Whether `word` starts a command, as `convfp16` does.
bool isBaseWord(llvm::StringRef word);

/// `words` starts with the base word. `isLogged` says that MIOpen wrote them.
llvm::Expected<Command> parseCommand(llvm::ArrayRef<std::string> words,
                                     bool isLogged = false);

/// "forward", "backward-data" or "backward-weights".
llvm::StringRef getDirectionName(Direction direction);

} // namespace conv

#endif // CONV_RUNNER_COMMANDLINE_COMMAND_H
