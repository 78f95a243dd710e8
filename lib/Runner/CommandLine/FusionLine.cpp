// MIOpenDriver's `CBAInfer` lines: a convolution, fused with a bias, a batch
// normalisation or an activation.

#include "Dialects.h"
#include "conv/Support/Error.h"

using namespace conv;
using llvm::ArrayRef;
using llvm::Error;
using llvm::Expected;
using llvm::StringRef;

static constexpr Flag fusionFlags[] = {
    // Its letter differs between versions of MIOpen.
    {"fusion_mode", 'F', "0"},
    {"fusion_mode", 'J', "0"},
    {"activMode", 'm', "3"},
    {"bnMode", 'M', "0"},
    {"alpha", 'A', "1", Flag::Text},
    // These defaults differ from those of `conv`.
    {"batchsize", 'n', "32"},
    {"in_d", '!', "1"},
    // These have no effect on the supported activations.
    {"beta", 'B', "", Flag::Text},
    {"gamma", 'G', "", Flag::Text},
    {"dot_graph", 'D', "", Flag::Text},
};

/// By --fusion_mode: convolution, bias, normalisation and activation.
static constexpr StringRef fusionModes[] = {"cbna", "cna", "na", "cn",
                                            "cba",  "ca",  "cb"};

bool conv::isFusionWithoutConvolution(ArrayRef<std::string> words) {
  if (!words.front().starts_with("CBAInfer"))
    return false;
  // Such a line has a batch normalisation's flags, which `Flags` would reject.
  for (auto [flag, value] : llvm::zip(words, words.drop_front()))
    if ((flag == "-F" || flag == "-J" || flag == "--fusion_mode") &&
        value == "2")
      return true;
  return false;
}

static Error addNormalization(const Flags &flags, const Line &line,
                              Command &command) {
  if (line.isLogged && !flags.isGiven("bnMode"))
    command.assumptions.emplace_back(
        "MIOpen does not log a fused batch "
        "normalisation's mode, so spatial is assumed");
  else if (flags.getInteger("bnMode") != 1)
    return makeError("a fused batch normalisation must be spatial (-M 1), not "
                     "-M {0}",
                     flags.getInteger("bnMode"));
  // In inference it is one scale and one bias for each channel.
  command.epilogue.append({"scale", "bias"});
  return Error::success();
}

static Error addActivation(const Flags &flags, const Line &line,
                           Command &command) {
  enum { Identity = 0, Relu = 3, ClippedRelu = 7 };
  int64_t mode = flags.getInteger("activMode");
  if (line.isLogged && !flags.isGiven("activMode"))
    command.assumptions.emplace_back(
        "MIOpen does not log a fused activation's mode, so ReLU is assumed");
  if (mode == Relu)
    command.epilogue.emplace_back("relu");
  else if (mode == ClippedRelu)
    command.epilogue.push_back("clamp:0:" + flags.getText("alpha").str());
  else if (mode != Identity)
    return makeError("-m (--activMode) must be 0 (none), 3 (ReLU) or 7 "
                     "(clipped ReLU), not {0}",
                     mode);
  return Error::success();
}

Error conv::parseFusion(const Line &line, Command &command) {
  Expected<Flags> flags = parseConvolutionFlags(fusionFlags, line, command);
  if (!flags)
    return flags.takeError();
  if (Error error =
          flags->checkChoice("fusion_mode", {"0", "1", "3", "4", "5", "6"}))
    return error;
  Expected<Convolution> problem =
      readConvolution(*flags, line, /*isTransposed=*/false, command);
  if (!problem)
    return problem.takeError();
  command.parts.push_back({*problem});

  // The steps of --epilogue follow the line's own.
  llvm::SmallVector<std::string> laterSteps =
      std::exchange(command.epilogue, {});
  StringRef steps = fusionModes[flags->getInteger("fusion_mode")];
  if (steps.contains('b'))
    command.epilogue.emplace_back("bias");
  if (steps.contains('n'))
    if (Error error = addNormalization(*flags, line, command))
      return error;
  if (steps.contains('a'))
    if (Error error = addActivation(*flags, line, command))
      return error;
  command.epilogue.append(laterSteps);
  return Error::success();
}
