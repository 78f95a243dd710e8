// Translates convolution and pooling ops from and to problems, and verifies
// them.

#include "WindowOps.h"

#include "conv/Dialect/Conv/IR/ConvOps.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace conv;
using namespace conv::detail;

SmallVector<int64_t> conv::detail::collect(ArrayRef<WindowAxis> axes,
                                           const AxisList &list) {
  return llvm::map_to_vector(
      axes, [&](const WindowAxis &axis) { return axis.*list.field; });
}

//===----------------------------------------------------------------------===//
// Building
//===----------------------------------------------------------------------===//

template <typename WindowProblem>
static void buildShared(OpBuilder &builder, OperationState &state,
                        const WindowProblem &problem, ValueRange operands) {
  state.addOperands(operands);
  state.addTypes(getType(builder.getContext(), problem.getResult()));
  state.addAttribute("input_layout",
                     builder.getStringAttr(problem.inputLayout));
  state.addAttribute("output_layout",
                     builder.getStringAttr(problem.outputLayout));
  for (const AxisList &list : sharedLists)
    state.addAttribute(
        list.name, builder.getDenseI64ArrayAttr(collect(problem.axes, list)));
}

void conv::detail::build(OpBuilder &builder, OperationState &state,
                         const Convolution &problem, ValueRange operands) {
  buildShared(builder, state, problem, operands);
  state.addAttribute("filter_layout",
                     builder.getStringAttr(problem.filterLayout));
  state.addAttribute("groups", builder.getI64IntegerAttr(problem.groups));
  if (problem.allowTf32)
    state.addAttribute("tf32", builder.getUnitAttr());
}

void conv::detail::build(OpBuilder &builder, OperationState &state,
                         const Pooling &problem, ValueRange operands) {
  buildShared(builder, state, problem, operands);
  state.addAttribute(
      "mode",
      builder.getStringAttr(poolModeNames[llvm::to_underlying(problem.mode)]));
  state.addAttribute(windowList.name, builder.getDenseI64ArrayAttr(
                                          collect(problem.axes, windowList)));
}

template <typename WindowProblem>
static Value createWindowOp(OpBuilder &builder, Location location,
                            const WindowProblem &problem, ValueRange operands,
                            StringRef stem, ArrayRef<StringRef> suffixes) {
  OperationState state(location,
                       (stem + Twine(problem.axes.size()) + "d" +
                        suffixes[llvm::to_underlying(problem.direction)])
                           .str());
  build(builder, state, problem, operands);
  return builder.create(state)->getResult(0);
}

Value conv::createOp(OpBuilder &builder, Location location,
                     const Problem &problem, ValueRange operands) {
  if (const auto *convolution = std::get_if<Convolution>(&problem))
    return createWindowOp(builder, location, *convolution, operands,
                          "conv.conv",
                          {"", "_backward_data", "_backward_weights"});
  if (const auto *pooling = std::get_if<Pooling>(&problem))
    return createWindowOp(builder, location, *pooling, operands, "conv.pool",
                          {"", "_backward"});
  return ShuffleOp::create(builder, location, operands.front(),
                           std::get<Shuffle>(problem).permutation);
}

//===----------------------------------------------------------------------===//
// Reading
//===----------------------------------------------------------------------===//

namespace {
/// One of x, w and y, or its gradient.
struct NamedTensor {
  NamedTensor(Operation *op, StringRef role, Value value)
      : role(role), spec(getTensorSpec(value.getType())),
        layout(op->getAttrOfType<StringAttr>((role + "_layout").str())) {}

  int64_t getSize(char axis) const { return spec.shape[layout.find(axis)]; }

  StringRef role;
  TensorSpec spec;
  StringRef layout;
};
} // namespace

/// x, w and y.
static std::array<NamedTensor, 3> getConvolutionTensors(Operation *op,
                                                        Direction direction) {
  Value x = op->getOperand(0), w = op->getOperand(1), y = op->getResult(0);
  if (direction == Direction::BackwardData)
    std::swap(x, y);
  if (direction == Direction::BackwardWeights)
    std::swap(w, y);
  return {{{op, "input", x}, {op, "filter", w}, {op, "output", y}}};
}

/// x and y.
static std::array<NamedTensor, 2> getPoolingTensors(Operation *op,
                                                    Direction direction) {
  Value y = direction == Direction::Forward ? Value(op->getResult(0))
                                            : op->getOperand(1);
  return {{{op, "input", op->getOperand(0)}, {op, "output", y}}};
}

static ArrayRef<int64_t> getList(Operation *op, const AxisList &list) {
  return op->getAttrOfType<DenseI64ArrayAttr>(list.name).asArrayRef();
}

static StringRef getSpatialAxes(size_t rank) {
  return getChannelsFirstLayout(rank).drop_front(2);
}

/// Everything but the taps.
static SmallVector<WindowAxis, 3> readAxes(Operation *op, const NamedTensor &x,
                                           size_t rank) {
  SmallVector<WindowAxis, 3> axes(rank);
  for (auto [index, name] : llvm::enumerate(getSpatialAxes(rank))) {
    axes[index].input = x.getSize(name);
    for (const AxisList &list : sharedLists)
      axes[index].*list.field = getList(op, list)[index];
  }
  return axes;
}

Convolution conv::detail::readConvolution(Operation *op, WindowOpForm form) {
  auto [x, w, y] = getConvolutionTensors(op, form.direction);
  Convolution problem{
      .direction = form.direction,
      .operandType = getTensorSpec(op->getOperand(0).getType()).type,
      .resultType = getTensorSpec(op->getResult(0).getType()).type,
      .batch = x.getSize('N'),
      .inputChannels = x.getSize('C'),
      .outputChannels = w.getSize('N'),
      .groups = op->getAttrOfType<IntegerAttr>("groups").getInt(),
      .axes = readAxes(op, x, form.rank),
      .inputLayout = x.layout.str(),
      .filterLayout = w.layout.str(),
      .outputLayout = y.layout.str(),
      .allowTf32 = bool(op->getAttr("tf32"))};
  for (auto [axis, name] : llvm::zip(problem.axes, getSpatialAxes(form.rank)))
    axis.taps = w.getSize(name);
  return problem;
}

static StringRef getModeName(Operation *op) {
  return op->getAttrOfType<StringAttr>("mode");
}

Pooling conv::detail::readPooling(Operation *op, WindowOpForm form) {
  auto [x, y] = getPoolingTensors(op, form.direction);
  Pooling problem{
      .direction = form.direction,
      .mode = static_cast<PoolMode>(llvm::find(poolModeNames, getModeName(op)) -
                                    poolModeNames),
      .type = x.spec.type,
      .batch = x.getSize('N'),
      .channels = x.getSize('C'),
      .axes = readAxes(op, x, form.rank),
      .inputLayout = x.layout.str(),
      .outputLayout = y.layout.str()};
  for (auto [axis, taps] : llvm::zip(problem.axes, getList(op, windowList)))
    axis.taps = taps;
  return problem;
}

std::optional<Problem> conv::getProblem(Operation *op) {
  if (auto convolution = dyn_cast<ConvolutionOpInterface>(op))
    return convolution.getConvolution();
  if (auto pooling = dyn_cast<PoolingOpInterface>(op))
    return pooling.getPooling();
  if (auto shuffle = dyn_cast<ShuffleOp>(op))
    return shuffle.getShuffle();
  return std::nullopt;
}

//===----------------------------------------------------------------------===//
// Verifying
//===----------------------------------------------------------------------===//

static LogicalResult verifyList(Operation *op, const AxisList &list,
                                size_t rank) {
  size_t size = getList(op, list).size();
  if (size == rank)
    return success();
  return op->emitOpError() << "needs one entry in '" << list.name
                           << "' for each of its " << rank
                           << " spatial axes, not " << size;
}

/// Checks what reading the problem relies on.
static LogicalResult
verifyReadable(Operation *op, ArrayRef<NamedTensor> tensors, size_t rank) {
  if (failed(verifyTensorTypes(op)))
    return failure();
  // A misspelt attribute in the generic form must not pass for a note.
  for (NamedAttribute attribute : op->getDiscardableAttrs())
    if (!attribute.getName().strref().contains('.'))
      return op->emitOpError() << "has no attribute " << attribute.getName();
  for (const NamedTensor &tensor : tensors) {
    if (tensor.spec.shape.size() != rank + 2)
      return op->emitOpError()
             << "needs " << rank + 2 << " axes in its " << tensor.role
             << ", not " << tensor.spec.shape.size();
    if (failed(report(op, validateLayout(tensor.layout, rank, tensor.role))))
      return failure();
  }
  return success(llvm::all_of(sharedLists, [&](const AxisList &list) {
    return succeeded(verifyList(op, list, rank));
  }));
}

static LogicalResult verifyTensor(Operation *op, const NamedTensor &tensor,
                                  const TensorSpec &expected) {
  if (tensor.spec == expected)
    return success();
  return op->emitOpError() << "needs its " << tensor.layout << " "
                           << tensor.role << " to be " << expected.str()
                           << ", not " << tensor.spec.str();
}

LogicalResult conv::detail::verifyConvolution(Operation *op,
                                              WindowOpForm form) {
  auto tensors = getConvolutionTensors(op, form.direction);
  if (failed(verifyReadable(op, tensors, form.rank)))
    return failure();
  Convolution problem = readConvolution(op, form);
  if (failed(report(op, problem.validate())))
    return failure();
  auto [x, w, y] = tensors;
  if (w.getSize('C') != problem.inputChannels / problem.groups)
    return op->emitOpError()
           << "has " << problem.inputChannels << " input channels in "
           << problem.groups << " group(s), but its " << w.layout
           << " filter takes " << w.getSize('C') << " for each group";
  return success(succeeded(verifyTensor(op, w, problem.getFilter())) &&
                 succeeded(verifyTensor(op, y, problem.getOutput())));
}

LogicalResult conv::detail::verifyPooling(Operation *op, WindowOpForm form) {
  auto tensors = getPoolingTensors(op, form.direction);
  if (failed(verifyReadable(op, tensors, form.rank)) ||
      failed(verifyList(op, windowList, form.rank)))
    return failure();
  if (!llvm::is_contained(poolModeNames, getModeName(op)))
    return op->emitOpError()
           << "has no mode '" << getModeName(op) << "'; the modes are "
           << llvm::join(ArrayRef(poolModeNames), ", ");
  Pooling problem = readPooling(op, form);
  if (failed(report(op, problem.validate())) ||
      failed(verifyTensor(op, tensors[1], problem.getOutput())))
    return failure();
  if (getTensorSpec(op->getResult(0).getType()) != problem.getResult())
    return op->emitOpError("needs its result to have the input's type");
  return success();
}
