// MIOpenDriver's `pool` lines in both syntaxes, and `shuffle` lines, which
// describe their tensor in the same way.

#include "Dialects.h"
#include "conv/Support/Error.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace conv;
using llvm::ArrayRef;
using llvm::Error;
using llvm::Expected;
using llvm::StringRef;

static constexpr Flag poolingFlags[] = {
    {"forw", 'F', "0"},
    {"win_d", 'Z', "3"},
    {"win_h", 'y', "3"},
    {"win_w", 'x', "3"},
    {"pool_stride_d", 's', "1"},
    // The reverse of a convolution's -u and -v.
    {"pool_stride_h", 'v', "1"},
    {"pool_stride_w", 'u', "1"},
    {"pad_d", 'o', "0"},
    {"mode", 'm', "max", Flag::Text},
    {"out_layout", 0, "", Flag::Text},
    // These have no effect on the result.
    {"index_position", 'M', "0"},
    {"index_type", 'I', "", Flag::Text},
    {"print", 'P', "1"},
    {"mt", 'U', "0"},
    {"dump_root", 'l', "", Flag::Text},

    {"in_data", 'j', "", Flag::Unsupported},
    {"out_data", 'k', "", Flag::Unsupported},
};

static constexpr Flag tensorFlags[] = {
    {"input", 'W', "100x3x32x32", Flag::Text},
    {"dinput", 'D', "", Flag::Text},
    {"output", 'O', "", Flag::Text},
    {"doutput", 'H', "", Flag::Text},
};

/// The syntax before 2022.
static constexpr Flag sizeFlags[] = {
    {"batchsize", 'n', "100"}, {"in_channels", 'c', "3"},
    {"in_d", 'D', "32"},       {"in_h", 'H', "32"},
    {"in_w", 'W', "32"},       {"spatial_dim", 'd', "2"},
};

namespace {
struct DescribedTensor {
  /// Channels-first, whatever the layout.
  llvm::SmallVector<int64_t, 5> sizes;
  std::string layout;

  size_t getSpatialRank() const { return sizes.size() - 2; }
  bool operator==(const DescribedTensor &) const = default;
};
} // namespace

static Error parseList(StringRef text, StringRef flag,
                       llvm::SmallVectorImpl<int64_t> &values) {
  for (StringRef part : llvm::split(text, 'x'))
    if (Error error =
            parseInteger(part, "--" + flag).moveInto(values.emplace_back()))
      return error;
  return Error::success();
}

/// The layout in which a dense tensor has `strides`; empty if there is none.
static std::string findLayout(const DescribedTensor &tensor,
                              ArrayRef<int64_t> strides) {
  StringRef axes = getChannelsFirstLayout(tensor.getSpatialRank());
  auto matches = [&](StringRef layout) {
    int64_t stride = 1;
    for (char letter : llvm::reverse(layout)) {
      size_t axis = axes.find(letter);
      if (tensor.sizes[axis] != 1 && strides[axis] != stride)
        return false;
      stride *= tensor.sizes[axis];
    }
    return true;
  };
  // Axes of size 1 allow several answers; the usual ones come first.
  for (StringRef layout :
       {axes, getChannelsLastLayout(tensor.getSpatialRank())})
    if (matches(layout))
      return layout.str();
  std::string layout = axes.str();
  llvm::sort(layout, [&](char left, char right) {
    return strides[axes.find(left)] > strides[axes.find(right)];
  });
  return matches(layout) ? layout : "";
}

/// Reads `NxCxHxW`, then perhaps a comma and a layout or strides.
static Expected<DescribedTensor> readTensor(const Flags &flags,
                                            StringRef flag) {
  auto [sizes, order] = flags.getText(flag).split(',');
  DescribedTensor tensor;
  if (Error error = parseList(sizes, flag, tensor.sizes))
    return error;
  if (tensor.sizes.size() < 3 || tensor.sizes.size() > 5)
    return makeError("--{0} needs 3 to 5 sizes, as in 8x64x56x56,NHWC, not "
                     "'{1}'",
                     flag, flags.getText(flag));
  if (order.empty())
    order = getChannelsFirstLayout(tensor.getSpatialRank());
  if (!llvm::isDigit(order.front())) {
    tensor.layout = order.upper();
    if (Error error =
            validateLayout(tensor.layout, tensor.getSpatialRank(), flag))
      return error;
    return tensor;
  }

  llvm::SmallVector<int64_t, 5> strides;
  if (Error error = parseList(order, flag, strides))
    return error;
  if (strides.size() == tensor.sizes.size())
    tensor.layout = findLayout(tensor, strides);
  if (tensor.layout.empty())
    return makeError("the strides {0} of --{1} are not those of a dense {2} "
                     "tensor",
                     order, flag, sizes);
  return tensor;
}

static Expected<DescribedTensor> readSizeFlags(const Flags &flags) {
  if (Error error = flags.checkChoice("spatial_dim", {"2", "3"}))
    return error;
  size_t rank = flags.getInteger("spatial_dim");
  DescribedTensor tensor{
      {flags.getInteger("batchsize"), flags.getInteger("in_channels")},
      getChannelsFirstLayout(rank).str()};
  for (StringRef suffix : getAxisSuffixes(rank))
    tensor.sizes.push_back(flags.getInteger("in_" + suffix));
  return tensor;
}

/// -D, -H and -W take a number in the old syntax, and a tensor in the new one.
static bool usesSizeFlags(ArrayRef<std::string> words) {
  for (auto [word, value] :
       llvm::zip(words, llvm::drop_begin(words, !words.empty())))
    for (const Flag &flag : sizeFlags)
      if ((word == std::string{'-', flag.letter} ||
           word == "--" + flag.name.str()) &&
          !StringRef(value).contains('x'))
        return true;
  return false;
}

/// Reads the output's layout, and checks that the other tensors fit `problem`.
static Error readOtherTensors(const Flags &flags, const DescribedTensor &input,
                              Pooling &problem) {
  DescribedTensor output{{problem.batch, problem.channels},
                         problem.outputLayout};
  for (const WindowAxis &axis : problem.axes)
    output.sizes.push_back(axis.getOutput());
  for (auto [flag, expected] :
       {std::pair<StringRef, const DescribedTensor *>{"output", &output},
        {"dinput", &input},
        {"doutput", &output}}) {
    if (!flags.isGiven(flag))
      continue;
    Expected<DescribedTensor> given = readTensor(flags, flag);
    if (!given)
      return given.takeError();
    if (flag == "output")
      problem.outputLayout = output.layout = given->layout;
    if (*given != *expected)
      return makeError("--{0} must be {1:$[x]},{2}, not '{3}'", flag,
                       llvm::iterator_range(expected->sizes), expected->layout,
                       flags.getText(flag));
  }
  return Error::success();
}

static Pooling makePooling(const Flags &flags, ElementType type,
                           const DescribedTensor &input) {
  Pooling problem{.mode = llvm::StringSwitch<PoolMode>(flags.getText("mode"))
                              .Case("max", PoolMode::Max)
                              .Case("avg", PoolMode::Average)
                              .Case("avg_in", PoolMode::AverageWithPadding)
                              .Default(PoolMode::Sum),
                  .type = type,
                  .batch = input.sizes[0],
                  .channels = input.sizes[1],
                  .inputLayout = input.layout,
                  .outputLayout = flags.isGiven("out_layout")
                                      ? flags.getText("out_layout").upper()
                                      : input.layout};
  for (auto [suffix, size] : llvm::zip(getAxisSuffixes(input.getSpatialRank()),
                                       llvm::drop_begin(input.sizes, 2))) {
    WindowAxis axis{.input = size,
                    .taps = flags.getInteger("win_" + suffix),
                    .stride = flags.getInteger("pool_stride_" + suffix)};
    readPadding(flags, suffix, flags.getText("pad_mode"), axis);
    problem.axes.push_back(axis);
  }
  return problem;
}

Error conv::parsePooling(const Line &line, Command &command) {
  bool isOld = usesSizeFlags(line.words);
  std::vector<Flag> known = ArrayRef(poolingFlags);
  for (const Flag &flag :
       isOld ? ArrayRef<Flag>(sizeFlags) : ArrayRef<Flag>(tensorFlags))
    known.push_back(flag);
  Expected<Flags> flags = parseWindowFlags(known, line, command);
  if (!flags)
    return flags.takeError();
  if (Error error = flags->checkChoice("mode", {"max", "avg", "avg_in", "sum"}))
    return error;
  if (Error error = flags->checkChoice("forw", {"0", "1", "2"}))
    return error;
  Expected<DescribedTensor> input =
      isOld ? readSizeFlags(*flags) : readTensor(*flags, "input");
  if (!input)
    return input.takeError();

  Pooling problem = makePooling(*flags, line.type, *input);
  if (Error error = problem.validate())
    return error;
  if (Error error = readOtherTensors(*flags, *input, problem))
    return error;
  int64_t chosen = flags->getInteger("forw");
  // MIOpen logs a backward call as -F 0, and the forward call on its own line.
  if (line.isLogged && chosen == 0 && flags->isGiven("forw"))
    chosen = 2;
  for (auto [number, direction] :
       {std::pair{1, Direction::Forward}, {2, Direction::BackwardData}})
    if (chosen == number || chosen == 0) {
      problem.direction = direction;
      command.parts.push_back({problem, direction});
    }
  return Error::success();
}

Error conv::parseShuffle(const Line &line, Command &command) {
  static constexpr Flag known[] = {{"input", 'W', "", Flag::Text},
                                   {"out_layout", 'O', "", Flag::Text}};
  Expected<Flags> flags = Flags::parse(known, line.words);
  if (!flags)
    return flags.takeError();
  if (!flags->isGiven("input") || !flags->isGiven("out_layout"))
    return makeError("a shuffle needs --input and --out_layout, as in "
                     "--input 8x64x56x56,NHWC --out_layout NCHW");
  Expected<DescribedTensor> input = readTensor(*flags, "input");
  if (!input)
    return input.takeError();
  std::string layout = flags->getText("out_layout").upper();
  if (Error error = validateLayout(layout, input->getSpatialRank(), "output"))
    return error;

  Shuffle problem{{line.type, {}}, getLayoutPermutation(input->layout, layout)};
  for (int64_t axis : getLayoutPermutation(
           getChannelsFirstLayout(input->getSpatialRank()), input->layout))
    problem.input.shape.push_back(input->sizes[axis]);
  command.parts.push_back({problem});
  return Error::success();
}
