// Lists and logs, in each encoding, and the commands in them.

#include "conv/Runner/CommandLine/Command.h"
#include "conv/Runner/CommandLine/ProblemList.h"
#include "conv/Support/Text.h"

#include "Fuzzer.h"

using namespace conv;

void fuzz(llvm::StringRef bytes) {
  std::string text = expectedToOptional(decodeText(bytes)).value_or("");
  for (const ListedCommand &listed : readProblemList(text).commands) {
    llvm::Expected<Command> command =
        parseCommand(listed.words, listed.isLogged);
    if (!command) {
      // Some messages are computed only when they are printed.
      std::ignore = toString(command.takeError());
      continue;
    }
    for (const Command::Part &part : command->parts) {
      require(validate(part.problem));
      require(getResult(part.problem).validate());
    }
  }
}
