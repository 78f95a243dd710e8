// The positional arguments of Composable Kernel's examples.

#include "Dialects.h"
#include "conv/Runner/CommandLine/UnknownFlagError.h"
#include "conv/Support/Error.h"

#include "llvm/ADT/StringExtras.h"

using namespace conv;
using llvm::ArrayRef;
using llvm::Error;
using llvm::Expected;
using llvm::StringRef;

using Numbers = llvm::SmallVector<int64_t, 24>;

Error conv::checkPositional(const Line &line) {
  for (StringRef word : line.words)
    if (word.starts_with("--"))
      return llvm::make_error<UnknownFlagError>(word);
  return Error::success();
}

Expected<Numbers> conv::parseIntegers(ArrayRef<std::string> words,
                                      StringRef names) {
  Numbers numbers;
  auto nameList = llvm::to_vector(llvm::split(names, ' '));
  for (auto [word, name] : llvm::zip(words, nameList))
    if (Error error = parseInteger(word, name).moveInto(numbers.emplace_back()))
      return error;
  return numbers;
}

llvm::SmallVector<WindowAxis, 3>
conv::readPositionalAxes(ArrayRef<int64_t> numbers, bool hasDilations) {
  llvm::SmallVector<int64_t WindowAxis::*> fields = {
      &WindowAxis::taps,     &WindowAxis::input,  &WindowAxis::stride,
      &WindowAxis::dilation, &WindowAxis::padLow, &WindowAxis::padHigh};
  if (!hasDilations)
    llvm::erase(fields, &WindowAxis::dilation);
  llvm::SmallVector<WindowAxis, 3> axes(numbers.size() / fields.size());
  for (auto field : fields)
    for (WindowAxis &axis : axes)
      axis.*field = numbers.consume_front();
  return axes;
}

/// Applies `verify init repeats` and returns the sizes after them, which
/// `names` lists. Either part may be left out.
static Expected<Numbers> readArguments(const Line &line, StringRef names,
                                       Numbers defaultSizes, Command &command) {
  if (Error error = checkPositional(line))
    return error;
  std::string usage = ("verify init repeats " + names).str();
  size_t expectedCount = StringRef(usage).count(' ') + 1;
  size_t count = line.words.size();
  if (count != 0 && count != 3 && count != expectedCount)
    return makeError("expected 3 or {0} numbers ({1}), not {2}", expectedCount,
                     usage, count);
  Numbers numbers;
  if (Error error = parseIntegers(line.words, usage).moveInto(numbers))
    return error;
  command.printsPerfLine = true;
  if (count > 0)
    command.verify = numbers[0] != 0;
  return count > 3 ? Numbers(ArrayRef(numbers).drop_front(3)) : defaultSizes;
}

Error conv::parseComposableConvolution(const Line &line, Command &command) {
  Expected<Numbers> sizes = readArguments(
      line, "N K C Z Y X Di Hi Wi Sz Sy Sx Dz Dy Dx LPz LPy LPx RPz RPy RPx",
      {4, 256, 192, 3, 3, 3, 71, 71, 71, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1},
      command);
  if (!sizes)
    return sizes.takeError();
  command.parts.push_back(
      {Convolution{.operandType = line.type,
                   .resultType = line.type,
                   .batch = (*sizes)[0],
                   .inputChannels = (*sizes)[2],
                   .outputChannels = (*sizes)[1],
                   .axes = readPositionalAxes(ArrayRef(*sizes).drop_front(3)),
                   .inputLayout = "NDHWC",
                   .filterLayout = "NDHWC",
                   .outputLayout = "NDHWC"}});
  return Error::success();
}

Error conv::parseComposablePooling(const Line &line, Command &command) {
  // Later versions of the example take dilations too.
  bool hasDilations = line.words.size() == 17;
  Expected<Numbers> sizes =
      readArguments(line,
                    hasDilations ? "N C Y X Hi Wi Sy Sx Dy Dx LPy LPx RPy RPx"
                                 : "N C Y X Hi Wi Sy Sx LPy LPx RPy RPx",
                    {128, 192, 3, 3, 71, 71, 2, 2, 1, 1, 1, 1}, command);
  if (!sizes)
    return sizes.takeError();
  command.parts.push_back({Pooling{
      .type = line.type,
      .batch = (*sizes)[0],
      .channels = (*sizes)[1],
      .axes = readPositionalAxes(ArrayRef(*sizes).drop_front(2), hasDilations),
      .inputLayout = "NHWC",
      .outputLayout = "NHWC"}});
  return Error::success();
}
