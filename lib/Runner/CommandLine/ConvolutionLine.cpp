// MIOpenDriver's `conv` lines, with rocMLIR's spelling of layouts.

#include "Dialects.h"
#include "conv/Support/Error.h"

using namespace conv;
using llvm::Error;
using llvm::Expected;
using llvm::StringRef;

/// `CBAInfer` lines have these too.
static constexpr Flag shapeFlags[] = {
    {"batchsize", 'n', "100"},
    {"in_channels", 'c', "3"},
    {"out_channels", 'k', "32"},
    {"group_count", 'g', "1"},
    {"spatial_dim", '_', "2"},
    {"in_d", '!', "32"},
    {"in_h", 'H', "32"},
    {"in_w", 'W', "32"},
    {"fil_d", '@', "3"},
    {"fil_h", 'y', "3"},
    {"fil_w", 'x', "3"},
    {"conv_stride_d", '#', "1"},
    {"conv_stride_h", 'u', "1"},
    {"conv_stride_w", 'v', "1"},
    {"pad_d", '$', "0"},
    {"dilation_d", '^', "1"},
    {"dilation_h", 'l', "1"},
    {"dilation_w", 'j', "1"},
    {"in_layout", 'I', "", Flag::Text},
    {"fil_layout", 'f', "", Flag::Text},
    {"out_layout", 'O', "", Flag::Text},
};

static constexpr Flag convolutionFlags[] = {
    {"forw", 'F', "0"},
    {"trans_output_pad_d", '%', "0"},
    {"trans_output_pad_h", 'Y', "0"},
    {"trans_output_pad_w", 'X', "0"},
    {"mode", 'm', "conv", Flag::Text},
    {"bias", 'b', "0"},
    {"search", 's', "0"},
    {"math_type", 'M', "-1"},
    // These have no effect on the result.
    {"solution", 'S', "", Flag::Text},
    {"verification_cache", 'C', "", Flag::Text},
    {"printconv", 'P', "1"},
    {"dump_output", 'o', "0"},
    {"gpualloc", 'G', "0"},
    {"init_output_nan", 'N', "0"},
    {"tuning_policy", '&', "0"},

    {"in_data", 'd', "", Flag::Unsupported},
    {"weights", 'e', "", Flag::Unsupported},
    {"in_bias", 'a', "", Flag::Unsupported},
    {"dout_data", 'D', "", Flag::Unsupported},
    {"tensor_vect", 'Z', "0", Flag::Unsupported},
    {"vector_length", 'L', "1", Flag::Unsupported},
    {"in_cast_type", 'U', "-1", Flag::Unsupported},
    {"wei_cast_type", 'R', "-1", Flag::Unsupported},
    {"out_cast_type", 'T', "-1", Flag::Unsupported},
};

static void readAxes(const Flags &flags, bool isTransposed,
                     Convolution &problem) {
  auto suffixes = getAxisSuffixes(flags.getInteger("spatial_dim"));
  bool isDilated = false, isPointwise = true;
  for (StringRef suffix : suffixes) {
    WindowAxis axis{.input = flags.getInteger("in_" + suffix),
                    .taps = flags.getInteger("fil_" + suffix),
                    .stride = flags.getInteger("conv_stride_" + suffix),
                    .dilation = flags.getInteger("dilation_" + suffix)};
    isDilated |= axis.dilation != 1;
    isPointwise &= axis.taps == 1;
    problem.axes.push_back(axis);
  }
  bool obeysMode = !isTransposed && (!isDilated || isPointwise);
  StringRef mode = obeysMode ? flags.getText("pad_mode") : "default";
  for (auto [suffix, axis] : llvm::zip(suffixes, problem.axes)) {
    readPadding(flags, suffix, mode, axis);
    // For a convolution, unlike a pool, MIOpenDriver drops an odd element.
    if (mode == "same")
      axis.padHigh = axis.padLow;
  }
}

/// Turns a transposed convolution into the one whose data gradient it is.
static Error makeAdjoint(const Flags &flags, Convolution &problem) {
  std::swap(problem.inputChannels, problem.outputChannels);
  for (auto [suffix, axis] :
       llvm::zip(getAxisSuffixes(problem.axes.size()), problem.axes)) {
    if (std::min({axis.input, axis.taps, axis.stride, axis.dilation}) < 1 ||
        std::min(axis.padLow, axis.padHigh) < 0)
      return makeError("along {0}, the sizes, stride and dilation must be at "
                       "least 1, and the padding at least 0",
                       suffix.upper());
    // Output padding of a stride or more has to come out of the padding, or
    // the adjoint would have more outputs than the line has inputs.
    int64_t extra = flags.getInteger("trans_output_pad_" + suffix);
    int64_t limit = axis.stride - 1 + axis.padHigh;
    if (extra < 0 || extra > limit)
      return makeError("--trans_output_pad_{0} must be from 0 to {1}, not {2}",
                       suffix, limit, extra);
    axis.input = (axis.input - 1) * axis.stride + axis.getSpan() + extra -
                 axis.padLow - axis.padHigh;
    axis.padHigh = std::min(axis.padHigh, limit - extra);
    if (axis.input < 1)
      return makeError("the padding along {0} leaves no output",
                       suffix.upper());
  }
  return Error::success();
}

/// Reads a layout in MIOpen's letters or in rocMLIR's, which number the spatial
/// axes and give the groups an axis of their own. `shape` is channels-first,
/// and `groups` divide its axis `groupedAxis`.
static Expected<std::string> readLayout(const Flags &flags, StringRef flag,
                                        llvm::ArrayRef<int64_t> shape,
                                        size_t groupedAxis, int64_t groups) {
  size_t rank = shape.size() - 2;
  StringRef axes = getChannelsFirstLayout(rank);
  if (!flags.isGiven(flag))
    return axes.str();

  char grouped = axes[groupedAxis];
  std::string layout = flags.getText(flag).upper();
  for (char &letter : layout) {
    if (size_t spatial = letter - '0'; spatial < rank)
      letter = axes[2 + spatial];
    else if (letter == 'K' && flag != "in_layout")
      letter = flag == "fil_layout" ? 'N' : 'C';
  }
  size_t group = layout.find('G');
  if (group != std::string::npos)
    layout.erase(group, 1);
  if (!std::ranges::is_permutation(layout, axes))
    return makeError("--{0} must be a permutation of {1}, not '{2}'", flag,
                     axes, flags.getText(flag));
  if (group == std::string::npos || groups == 1)
    return layout;

  size_t channel = layout.find(grouped);
  if (shape[groupedAxis] == groups) {
    // With one channel a group, the group axis is the channel axis.
    layout.erase(channel, 1);
    return layout.insert(group - (channel < group), 1, grouped);
  }
  auto hasSizeOne = [&](char axis) { return shape[axes.find(axis)] == 1; };
  if (group > channel ||
      !llvm::all_of(StringRef(layout).slice(group, channel), hasSizeOne))
    return makeError("--{0} {1} is not supported: G must come just before {2}",
                     flag, flags.getText(flag), grouped);
  return layout;
}

/// `problem` is valid, with channels-first layouts.
static Error readLayouts(const Flags &flags, bool isTransposed,
                         Convolution &problem) {
  StringRef input = "in_layout", output = "out_layout";
  if (isTransposed)
    std::swap(input, output);
  for (const auto &[flag, spec, groupedAxis, layout] :
       {std::tuple{input, problem.getInput(), 1, &problem.inputLayout},
        {"fil_layout", problem.getFilter(), 0, &problem.filterLayout},
        {output, problem.getOutput(), 1, &problem.outputLayout}})
    if (Error error =
            readLayout(flags, flag, spec.shape, groupedAxis, problem.groups)
                .moveInto(*layout))
      return error;
  return Error::success();
}

static void assumeWhatLogsLose(Convolution &problem, Command &command) {
  if (problem.groups > 1) {
    command.assumptions.push_back(llvm::formatv(
        "MIOpen logs a transposed layer's -k per group, so {0} groups of {1} "
        "output channels are assumed",
        problem.groups, problem.outputChannels));
    problem.outputChannels *= problem.groups;
  }
  command.assumptions.emplace_back(
      "MIOpen does not log output padding, so none is assumed");
}

static Error addDirections(const Flags &flags, bool isTransposed,
                           Convolution problem, Command &command) {
  int64_t mask = flags.getInteger("forw");
  if (mask < 0 || mask > 7)
    return makeError("-F must be a sum of 1 (forward), 2 (backward data) and 4 "
                     "(backward weights), not {0}",
                     mask);
  if (mask == 0)
    mask = isFloat(problem.operandType) ? 7 : 1;
  if (flags.getInteger("bias") != 0) {
    if (mask != 1)
      return makeError("-b (--bias) needs -F 1: the gradient of a bias is not "
                       "supported");
    command.epilogue.insert(command.epilogue.begin(), "bias");
  }

  using enum Direction;
  for (auto [bit, direction, adjoint] : {std::tuple{1, Forward, BackwardData},
                                         {2, BackwardData, Forward},
                                         {4, BackwardWeights, BackwardWeights}})
    if (mask & bit) {
      problem.direction = isTransposed ? adjoint : direction;
      command.parts.push_back(
          {problem, direction, isTransposed && direction == BackwardWeights});
    }
  return Error::success();
}

Expected<Flags> conv::parseConvolutionFlags(llvm::ArrayRef<Flag> own,
                                            const Line &line,
                                            Command &command) {
  std::vector<Flag> known = own;
  for (const Flag &flag : shapeFlags)
    known.push_back(flag);
  return parseWindowFlags(known, line, command);
}

Expected<Convolution> conv::readConvolution(const Flags &flags,
                                            const Line &line, bool isTransposed,
                                            Command &command) {
  if (Error error = flags.checkChoice("spatial_dim", {"1", "2", "3"}))
    return error;
  int64_t groups = flags.getInteger("group_count");
  Convolution problem{.operandType = line.type,
                      .resultType =
                          isFloat(line.type) ? line.type : ElementType::I32,
                      .batch = flags.getInteger("batchsize"),
                      .inputChannels = flags.getInteger("in_channels"),
                      .outputChannels = flags.getInteger("out_channels"),
                      .groups = groups == 0 ? 1 : groups};
  readAxes(flags, isTransposed, problem);
  if (isTransposed) {
    if (line.isLogged)
      assumeWhatLogsLose(problem, command);
    if (Error error = makeAdjoint(flags, problem))
      return error;
  }
  problem.inputLayout = problem.filterLayout = problem.outputLayout =
      getChannelsFirstLayout(problem.axes.size());
  if (Error error = problem.validate())
    return error;
  if (Error error = readLayouts(flags, isTransposed, problem))
    return error;
  return problem;
}

Error conv::parseConvolution(const Line &line, Command &command) {
  Expected<Flags> flags =
      parseConvolutionFlags(convolutionFlags, line, command);
  if (!flags)
    return flags.takeError();
  if (Error error = flags->checkChoice("mode", {"conv", "trans"}))
    return error;
  bool isTransposed = flags->getText("mode") == "trans";
  command.tune = flags->getInteger("search") != 0;
  Expected<Convolution> problem =
      readConvolution(*flags, line, isTransposed, command);
  if (!problem)
    return problem.takeError();
  problem->allowTf32 =
      line.type == ElementType::F32 && flags->getInteger("math_type") == 0;
  return addDirections(*flags, isTransposed, *problem, command);
}
