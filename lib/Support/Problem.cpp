#include "conv/Support/Problem.h"

#include "conv/Support/Error.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

using namespace conv;
using llvm::ArrayRef;
using llvm::Error;
using llvm::StringRef;

StringRef conv::getChannelsFirstLayout(size_t spatialRank) {
  static constexpr llvm::StringLiteral layouts[] = {"NCW", "NCHW", "NCDHW"};
  return layouts[spatialRank - 1];
}

StringRef conv::getChannelsLastLayout(size_t spatialRank) {
  static constexpr llvm::StringLiteral layouts[] = {"NWC", "NHWC", "NDHWC"};
  return layouts[spatialRank - 1];
}

llvm::SmallVector<int64_t, 5> conv::getLayoutPermutation(StringRef from,
                                                         StringRef to) {
  llvm::SmallVector<int64_t, 5> permutation;
  for (char axis : to)
    permutation.push_back(from.find(axis));
  return permutation;
}

Error conv::validateLayout(StringRef layout, size_t spatialRank,
                           StringRef tensor) {
  StringRef axes = getChannelsFirstLayout(spatialRank);
  if (std::ranges::is_permutation(layout, axes))
    return Error::success();
  return makeError("the {0} layout '{1}' is not a permutation of {2}", tensor,
                   layout, axes);
}

static Error validateExtent(const llvm::Twine &name, int64_t value,
                            int64_t least = 1) {
  if (value < least)
    return makeError("the {0} must be at least {1}, not {2}", name.str(), least,
                     value);
  if (value > maxExtent)
    return makeError("the {0} must be at most {1}, not {2}", name.str(),
                     maxExtent, value);
  return Error::success();
}

static Error validateAxis(const WindowAxis &axis, StringRef name,
                          int64_t leastPadLow) {
  using Bounded = std::tuple<const char *, int64_t, int64_t>;
  for (auto [what, value, least] : {Bounded{"input size", axis.input, 1},
                                    {"window size", axis.taps, 1},
                                    {"stride", axis.stride, 1},
                                    {"dilation", axis.dilation, 1},
                                    {"padding", axis.padLow, leastPadLow},
                                    {"padding", axis.padHigh, -maxExtent}})
    if (Error error = validateExtent(what + (" along " + name), value, least))
      return error;
  int64_t padded = axis.input + axis.padLow + axis.padHigh;
  if (axis.getSpan() > padded)
    return makeError("the window spans {0} elements along {1}, but the padded "
                     "input has only {2}",
                     axis.getSpan(), name, padded);
  return validateExtent("padded input size along " + name, padded);
}

static Error validateAxes(ArrayRef<WindowAxis> axes, int64_t leastPadLow = 0) {
  if (axes.empty() || axes.size() > 3)
    return makeError("there must be 1, 2 or 3 spatial axes, not {0}",
                     axes.size());
  StringRef names = getChannelsFirstLayout(axes.size()).drop_front(2);
  for (auto [index, axis] : llvm::enumerate(axes))
    if (Error error = validateAxis(axis, names.substr(index, 1), leastPadLow))
      return error;
  return Error::success();
}

/// A tensor with axes N and C, and `getSize(axis)` along each of `axes`.
template <typename GetSize>
static TensorSpec arrange(ElementType type, StringRef layout, int64_t n,
                          int64_t c, ArrayRef<WindowAxis> axes,
                          GetSize getSize) {
  llvm::SmallVector<int64_t, 5> sizes = {n, c};
  for (const WindowAxis &axis : axes)
    sizes.push_back(std::invoke(getSize, axis));
  TensorSpec spec{type, {}};
  for (int64_t axis :
       getLayoutPermutation(getChannelsFirstLayout(axes.size()), layout))
    spec.shape.push_back(sizes[axis]);
  return spec;
}

static double countTaps(ArrayRef<WindowAxis> axes) {
  double taps = 1;
  for (const WindowAxis &axis : axes)
    taps *= axis.taps;
  return taps;
}

static Error validateTypes(const Convolution &problem) {
  ElementType operand = problem.operandType, result = problem.resultType;
  if (operand == ElementType::I32)
    return makeError("the operands must be f16, bf16, f32 or i8, not i32");
  ElementType sum = isFloat(operand) ? ElementType::F32 : ElementType::I32;
  if (result != sum && (result != operand || !isFloat(operand)))
    return makeError(
        "the result of {0} operands must be {1}{2}, not {3}", getName(operand),
        getByteWidth(operand) == 2 ? (getName(operand) + " or ").str() : "",
        getName(sum), getName(result));
  if (problem.allowTf32 && operand != ElementType::F32)
    return makeError("tf32 needs f32 operands, not {0}", getName(operand));
  return Error::success();
}

Error Convolution::validate() const {
  if (Error error = validateTypes(*this))
    return error;
  for (auto [name, value] : {std::pair{"batch size", batch},
                             {"number of groups", groups},
                             {"number of input channels", inputChannels},
                             {"number of output channels", outputChannels}})
    if (Error error = validateExtent(name, value))
      return error;
  for (auto [name, channels] :
       {std::pair{"input", inputChannels}, {"output", outputChannels}})
    if (channels % groups != 0)
      return makeError("{0} {1} channels cannot be split into {2} groups",
                       channels, name, groups);
  if (Error error = validateAxes(
          axes, direction == Direction::BackwardData ? -maxExtent : 0))
    return error;
  for (auto [name, layout] : {std::pair{"input", &inputLayout},
                              {"filter", &filterLayout},
                              {"output", &outputLayout}})
    if (Error error = validateLayout(*layout, axes.size(), name))
      return error;
  for (const TensorSpec &spec : {getInput(), getFilter(), getOutput()})
    if (Error error = spec.validate())
      return error;
  return Error::success();
}

TensorSpec Convolution::getInput() const {
  return arrange(direction == Direction::BackwardData ? resultType
                                                      : operandType,
                 inputLayout, batch, inputChannels, axes, &WindowAxis::input);
}

TensorSpec Convolution::getFilter() const {
  return arrange(direction == Direction::BackwardWeights ? resultType
                                                         : operandType,
                 filterLayout, outputChannels, inputChannels / groups, axes,
                 &WindowAxis::taps);
}

TensorSpec Convolution::getOutput() const {
  return arrange(direction == Direction::Forward ? resultType : operandType,
                 outputLayout, batch, outputChannels, axes,
                 &WindowAxis::getOutput);
}

TensorSpec Convolution::getOperand(unsigned index) const {
  if (index == 0)
    return direction == Direction::BackwardData ? getOutput() : getInput();
  return direction == Direction::BackwardWeights ? getOutput() : getFilter();
}

TensorSpec Convolution::getResult() const {
  if (direction == Direction::Forward)
    return getOutput();
  return direction == Direction::BackwardData ? getInput() : getFilter();
}

/// Pointers to the layouts of the two operands and the result.
template <typename MaybeConstConvolution>
static auto listLayouts(MaybeConstConvolution &problem) {
  std::array layouts = {&problem.inputLayout, &problem.filterLayout,
                        &problem.outputLayout};
  if (problem.direction == Direction::BackwardData)
    std::swap(layouts[0], layouts[2]);
  if (problem.direction == Direction::BackwardWeights)
    std::swap(layouts[1], layouts[2]);
  return layouts;
}

StringRef Convolution::getOperandLayout(unsigned index) const {
  return *listLayouts(*this)[index];
}

StringRef Convolution::getResultLayout() const {
  return *listLayouts(*this).back();
}

double Convolution::getOperations() const {
  int64_t groupChannels = inputChannels / groups;
  return 2.0 * getOutput().getNumElements() * groupChannels * countTaps(axes);
}

Error Pooling::validate() const {
  if (direction == Direction::BackwardWeights)
    return makeError("a pool has no weights");
  if (mode == PoolMode::ArgMax && direction != Direction::Forward)
    return makeError("an argmax pool has no gradient");
  if (!isFloat(type) &&
      (direction != Direction::Forward || mode == PoolMode::Average ||
       mode == PoolMode::AverageWithPadding))
    return makeError("{0} pools can only be forward max or sum pools",
                     getName(type));
  for (auto [name, value] :
       {std::pair{"batch size", batch}, {"number of channels", channels}})
    if (Error error = validateExtent(name, value))
      return error;
  if (Error error = validateAxes(axes))
    return error;
  for (auto [name, layout] :
       {std::pair{"input", &inputLayout}, {"output", &outputLayout}})
    if (Error error = validateLayout(*layout, axes.size(), name))
      return error;
  if (countTaps(axes) > maxElements)
    return makeError("the window passes the limit of 2^{0} elements",
                     llvm::Log2_64(maxElements));
  if (Error error = getInput().validate())
    return error;
  if (mode == PoolMode::ArgMax &&
      getInput().getNumElements() / batch / channels > INT32_MAX)
    return makeError("an argmax pool's positions must fit in an i32");
  // The gradient finds each maximum again by its position in the window.
  if (mode == PoolMode::Max && direction != Direction::Forward &&
      countTaps(axes) > INT32_MAX)
    return makeError(
        "a max pool's gradient needs a window below 2^31 elements");
  return getOutput().validate();
}

TensorSpec Pooling::getInput() const {
  return arrange(type, inputLayout, batch, channels, axes, &WindowAxis::input);
}

TensorSpec Pooling::getOutput() const {
  return arrange(mode == PoolMode::ArgMax ? ElementType::I32 : type,
                 outputLayout, batch, channels, axes, &WindowAxis::getOutput);
}

TensorSpec Pooling::getResult() const {
  return direction == Direction::Forward ? getOutput() : getInput();
}

double Pooling::getOperations() const {
  return getOutput().getNumElements() * countTaps(axes);
}

Error Shuffle::validate() const {
  if (Error error = input.validate())
    return error;
  auto axes = llvm::to_vector(llvm::seq<int64_t>(input.shape.size()));
  if (std::ranges::is_permutation(permutation, axes))
    return Error::success();
  return makeError("[{0}] is not a permutation of the input's {1} axes",
                   llvm::iterator_range(permutation), axes.size());
}

TensorSpec Shuffle::getResult() const {
  TensorSpec result{input.type, {}};
  for (int64_t axis : permutation)
    result.shape.push_back(input.shape[axis]);
  return result;
}

Error conv::validate(const Problem &problem) {
  return std::visit([](const auto &op) { return op.validate(); }, problem);
}

llvm::SmallVector<TensorSpec, 2> conv::getOperands(const Problem &problem) {
  if (const auto *convolution = std::get_if<Convolution>(&problem))
    return {convolution->getOperand(0), convolution->getOperand(1)};
  if (const auto *shuffle = std::get_if<Shuffle>(&problem))
    return {shuffle->input};
  const auto &pooling = std::get<Pooling>(problem);
  if (pooling.direction == Direction::Forward)
    return {pooling.getInput()};
  return {pooling.getInput(), pooling.getOutput()};
}

TensorSpec conv::getResult(const Problem &problem) {
  return std::visit([](const auto &op) { return op.getResult(); }, problem);
}

llvm::SmallVector<std::string *, 3> conv::getLayouts(Problem &problem) {
  if (auto *pooling = std::get_if<Pooling>(&problem)) {
    std::string *x = &pooling->inputLayout, *y = &pooling->outputLayout;
    if (pooling->direction == Direction::Forward)
      return {x, y};
    return {x, y, x};
  }
  auto *convolution = std::get_if<Convolution>(&problem);
  if (!convolution)
    return {};
  auto layouts = listLayouts(*convolution);
  return {layouts.begin(), layouts.end()};
}
