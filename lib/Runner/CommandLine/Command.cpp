#include "conv/Runner/CommandLine/Command.h"

#include "Dialects.h"
#include "conv/Support/Error.h"

#include "llvm/ADT/StringExtras.h"

using namespace conv;
using llvm::ArrayRef;
using llvm::Error;
using llvm::StringRef;

namespace {
struct BaseWord {
  llvm::StringLiteral word;
  ElementType type;
  Error (*parse)(const Line &, Command &);
};
} // namespace

template <Direction LineDirection>
static Error parseProfiler(const Line &line, Command &command) {
  return parseProfilerCommand(LineDirection, line, command);
}

static constexpr BaseWord baseWords[] = {
    {"conv", ElementType::F32, parseConvolution},
    {"convfp16", ElementType::F16, parseConvolution},
    {"convbfp16", ElementType::BF16, parseConvolution},
    {"convint8", ElementType::I8, parseConvolution},
    {"CBAInfer", ElementType::F32, parseFusion},
    {"CBAInferfp16", ElementType::F16, parseFusion},
    {"CBAInferbfp16", ElementType::BF16, parseFusion},
    {"pool", ElementType::F32, parsePooling},
    {"poolfp16", ElementType::F16, parsePooling},
    {"poolbfp16", ElementType::BF16, parsePooling},
    {"shuffle", ElementType::F32, parseShuffle},
    {"shufflefp16", ElementType::F16, parseShuffle},
    {"shufflebfp16", ElementType::BF16, parseShuffle},
    {"shuffleint8", ElementType::I8, parseShuffle},
    {"conv3d_fwd_xdl", ElementType::F16, parseComposableConvolution},
    {"pool2d_fwd", ElementType::F16, parseComposablePooling},
    {"grouped_conv_fwd", {}, parseProfiler<Direction::Forward>},
    {"grouped_conv_bwd_data", {}, parseProfiler<Direction::BackwardData>},
    {"grouped_conv_bwd_weight", {}, parseProfiler<Direction::BackwardWeights>},
};

/// Extension flags, which may appear anywhere on any kind of line.
static constexpr Flag ownFlags[] = {{"epilogue", 0, "", Flag::Text},
                                    {"math", 0, "exact", Flag::Text},
                                    {"config", 0, "", Flag::Text}};

static const BaseWord *findBaseWord(StringRef word) {
  const BaseWord *base = llvm::find_if(
      baseWords, [&](const BaseWord &base) { return base.word == word; });
  return base == std::end(baseWords) ? nullptr : base;
}

bool conv::isBaseWord(StringRef word) { return findBaseWord(word); }

StringRef conv::getDirectionName(Direction direction) {
  static constexpr llvm::StringLiteral names[] = {"forward", "backward-data",
                                                  "backward-weights"};
  return names[static_cast<size_t>(direction)];
}

static void separateOwnFlags(ArrayRef<std::string> words,
                             std::vector<std::string> &own,
                             std::vector<std::string> &others) {
  while (!words.empty()) {
    const std::string &word = words.consume_front();
    // BOO's lines choose its back end and verbosity.
    if (word == "--verbose" || word.starts_with("--backend="))
      continue;
    StringRef name = StringRef(word).split('=').first;
    bool isOwn = name.consume_front("--") &&
                 llvm::any_of(ownFlags, [&](const Flag &flag) {
                   return flag.name == name;
                 });
    (isOwn ? own : others).push_back(word);
    if (isOwn && !StringRef(word).contains('=') && !words.empty())
      own.push_back(words.consume_front());
  }
}

static Error rejectBaseWord(StringRef word) {
  if (word == "???")
    return makeError("MIOpen logs '{0}' for a pool whose type it cannot name; "
                     "replace it with the type's command, such as poolbfp16",
                     word);
  if (word.starts_with("conv") &&
      (word.contains("fp8") || word.contains("bf8")))
    return makeError("'{0}' is not supported: there are no 8-bit float types",
                     word);
  return makeError(
      "unknown command '{0}'; the commands are {1}", word,
      llvm::join(llvm::map_range(baseWords,
                                 [](const BaseWord &base) -> StringRef {
                                   return base.word;
                                 }),
                 ", "));
}

llvm::Expected<Command> conv::parseCommand(ArrayRef<std::string> words,
                                           bool isLogged) {
  StringRef first = words.empty() ? StringRef() : words.front();
  const BaseWord *base = findBaseWord(first);
  if (!base)
    return rejectBaseWord(first);

  std::vector<std::string> own, others;
  separateOwnFlags(words.drop_front(), own, others);
  llvm::Expected<Flags> flags = Flags::parse(ownFlags, own);
  if (!flags)
    return flags.takeError();
  if (Error error = flags->checkChoice("math", {"exact", "tf32"}))
    return error;
  Command command{.config = flags->getText("config").str()};
  if (StringRef steps = flags->getText("epilogue"); !steps.empty())
    for (StringRef step : llvm::split(steps, ','))
      command.epilogue.push_back(step.str());

  if (Error error = base->parse({base->type, others, isLogged}, command))
    return suggestFlags(std::move(error), ownFlags);
  for (Command::Part &part : command.parts) {
    auto *convolution = std::get_if<Convolution>(&part.problem);
    if (convolution && convolution->operandType == ElementType::F32 &&
        flags->isGiven("math"))
      convolution->allowTf32 = flags->getText("math") == "tf32";
    if (Error error =
            std::visit([](const auto &problem) { return problem.validate(); },
                       part.problem))
      return error;
  }
  return command;
}
