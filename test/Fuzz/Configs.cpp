// Configs, and the check of their legality. An input is a command, an
// architecture and a config, on a line each.

#include "conv/Analysis/CostModel/CostModel.h"
#include "conv/Runner/CommandLine/Command.h"
#include "conv/Runner/CommandLine/ProblemList.h"

#include "Fuzzer.h"

using namespace conv;

static Contraction form(const Convolution &convolution) {
  return formConvolution(convolution);
}
static Contraction form(const Pooling &pooling) {
  return formWindows(pooling, Combiner::Max);
}
static Contraction form(const Shuffle &shuffle) { return formShuffle(shuffle); }

void fuzz(llvm::StringRef bytes) {
  auto [line, rest] = bytes.split('\n');
  auto [target, text] = rest.split('\n');
  Config config, reread;
  if (errorToBool(config.set(text)))
    return;
  require(reread.set(config.str()));
  require(reread == config, "a config does not parse back");

  llvm::Expected<TargetInfo> targetInfo = findTarget(target);
  if (!targetInfo)
    return consumeError(targetInfo.takeError());
  for (const ListedCommand &listed : readProblemList(line).commands)
    if (auto command = expectedToOptional(parseCommand(listed.words)))
      for (const Command::Part &part : command->parts) {
        Contraction contraction = std::visit(
            [](const auto &problem) { return form(problem); }, part.problem);
        simplify(contraction);
        consumeError(
            getResourceUsage(contraction, config, *targetInfo).takeError());
      }
}
