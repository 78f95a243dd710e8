// The positional arguments of ckProfiler's grouped convolutions.

#include "Dialects.h"
#include "conv/Support/Error.h"

using namespace conv;
using llvm::ArrayRef;
using llvm::Error;
using llvm::StringRef;

static Error readDataType(int64_t number, Convolution &problem) {
  using enum ElementType;
  bool isWeightGradient = problem.direction == Direction::BackwardWeights;
  problem.allowTf32 =
      (problem.direction == Direction::Forward && number == 8) ||
      (isWeightGradient && number == 6);
  if (number == 0 || problem.allowTf32)
    problem.operandType = F32;
  else if (number == 1)
    problem.operandType = F16;
  else if (number == 2 || (isWeightGradient && number == 5))
    problem.operandType = BF16;
  else
    return makeError(
        "data type {0} is not supported: only f32, f16 and bf16 are", number);
  problem.resultType =
      isWeightGradient && number == 2 ? F32 : problem.operandType;
  return Error::success();
}

static Error readLayout(int64_t number, Convolution &problem) {
  struct Layout {
    bool hasGroupsOutermost, isChannelsLast, isFilterChannelsLast;
  };
  static constexpr Layout layouts[] = {{true, false, false},   // GNCHW, GKCYX
                                       {true, true, true},     // GNHWC, GKYXC
                                       {false, true, true},    // NHWGC, GKYXC
                                       {false, false, true},   // NGCHW, GKYXC
                                       {false, false, false}}; // NGCHW, GKCYX
  // Only the weight gradient has the first of them.
  ArrayRef<Layout> choices = ArrayRef(layouts).drop_front(
      problem.direction != Direction::BackwardWeights);
  if (number < 0 || std::cmp_greater_equal(number, choices.size()))
    return makeError("layout must be from 0 to {0}, not {1}",
                     choices.size() - 1, number);
  const Layout &layout = choices[number];
  if (layout.hasGroupsOutermost && problem.groups > 1)
    return makeError("layout {0} has G as its outermost axis, which is "
                     "supported only for G = 1, not {1}",
                     number, problem.groups);
  auto getLetters = [&](bool isChannelsLast) {
    return isChannelsLast ? getChannelsLastLayout(problem.axes.size())
                          : getChannelsFirstLayout(problem.axes.size());
  };
  problem.inputLayout = problem.outputLayout =
      getLetters(layout.isChannelsLast);
  problem.filterLayout = getLetters(layout.isFilterChannelsLast);
  return Error::success();
}

/// The names of the arguments, separated by spaces.
static std::string listArgumentNames(bool hasIndexType, size_t rank) {
  std::string names = hasIndexType ? "type layout index_type" : "type layout";
  names += " verify init print time rank G N K C";
  for (StringRef field :
       {"filter_", "input_", "stride_", "dilation_", "pad_low_", "pad_high_"})
    for (StringRef suffix : getAxisSuffixes(rank))
      names += (" " + field + suffix).str();
  return names;
}

Error conv::parseProfilerCommand(Direction direction, const Line &line,
                                 Command &command) {
  constexpr size_t fixedCount = 11, countPerAxis = 6;
  if (Error error = checkPositional(line))
    return error;
  // One more argument is a forward convolution's index type, or a gradient's
  // split-K factor. Neither affects the result.
  ArrayRef<std::string> words = line.words;
  size_t axisWordCount = std::max(words.size(), fixedCount) - fixedCount;
  size_t rank = axisWordCount / countPerAxis;
  size_t extraCount = axisWordCount % countPerAxis;
  if (rank < 1 || rank > 3 || extraCount > 1)
    return makeError("expected 11 or 12 numbers and 6 more for each of 1 to 3 "
                     "spatial axes (as in: {0}), not {1}",
                     listArgumentNames(false, 2), words.size());
  bool hasIndexType = extraCount == 1 && direction == Direction::Forward;
  auto numbers = parseIntegers(words, listArgumentNames(hasIndexType, rank));
  if (!numbers)
    return numbers.takeError();
  if (hasIndexType)
    numbers->erase(numbers->begin() + 2);

  enum { Type, Layout, Verify, Rank = 6, Groups, Batch, Outputs, Inputs };
  ArrayRef<int64_t> values = *numbers;
  if (std::cmp_not_equal(values[Rank], rank))
    return makeError(
        "rank is {0}, but the {1} numbers describe {2} spatial axes",
        values[Rank], words.size(), rank);
  if (values[Groups] < 1)
    return makeError("G must be at least 1, not {0}", values[Groups]);
  Convolution problem{.direction = direction,
                      .batch = values[Batch],
                      .inputChannels = values[Groups] * values[Inputs],
                      .outputChannels = values[Groups] * values[Outputs],
                      .groups = values[Groups],
                      .axes =
                          readPositionalAxes(values.drop_front(fixedCount))};
  if (Error error = readDataType(values[Type], problem))
    return error;
  if (Error error = readLayout(values[Layout], problem))
    return error;
  command.verify = values[Verify] != 0;
  command.parts.push_back({problem, direction});
  return Error::success();
}
