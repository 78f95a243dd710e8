// Test data. A walk through the graph estimates the size of every tensor, and
// scales each argument for the op that first reads it.

#include "Domains.h"
#include "Ops.h"

#include "conv/Reference/Reference.h"

#include <numbers>

using namespace conv;
using namespace conv::reference;

namespace {
/// Values are `scale` times a random number from [-1, 1), or from the integers
/// up to `steps` either side of 0.
struct Distribution {
  int32_t steps = 0;
  double scale = 1;
  /// The fraction of the elements that are not forced to 0.
  double density = 1;
  /// Is added to the random number.
  double shift = 0;

  /// The root mean square.
  double getSize() const {
    double spread = (steps ? steps * (steps + 1.0) : 1) / 3;
    return scale * std::sqrt(density * (spread + shift * shift));
  }
};
} // namespace

static uint64_t mix64(uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

static uint32_t mix32(uint32_t bits) {
  bits = (bits ^ bits >> 16) * 0x7feb352d;
  bits = (bits ^ bits >> 15) * 0x846ca68b;
  return bits ^ bits >> 16;
}

CONV_VECTORISED static void draw(const Distribution &distribution, uint64_t key,
                                 int32_t length, double *values) {
  uint32_t first = key, salt = key >> 32;
  int32_t steps = distribution.steps;
  float scale = distribution.scale, shift = distribution.shift;
  auto kept = static_cast<uint32_t>(distribution.density * UINT32_MAX);
  for (int32_t element = 0; element < length; ++element) {
    uint32_t bits = mix32(first + element * 0x9e3779b9) ^ salt;
    int32_t step = ((bits >> 16) * (2 * steps + 1) >> 16) - steps;
    float number = steps ? step : static_cast<int32_t>(bits) * 0x1p-31f;
    float value = (number + shift) * scale;
    values[element] = mix32(bits) <= kept ? value : 0;
  }
}

namespace {
class InputPlanner {
public:
  InputPlanner(const Graph &graph, DataKind kind);
  Distribution getDistribution(size_t argument) const;

private:
  /// Integers for sums, and for ops that only move or compare them.
  static constexpr int32_t narrowSteps = 3, wideSteps = 100;
  /// Typical elements of a tensor. Those of two tensors correspond by index.
  static constexpr int32_t probeLength = 128;
  using Probe = std::vector<double>;

  Distribution getDefault(size_t argument, int32_t steps) const;
  /// The argument that `node` is a view of, if nothing has scaled it yet.
  std::optional<size_t> getOpenArgument(size_t node) const;
  double getSize(size_t node) const;
  void choose(size_t node, int32_t steps);

  double planConvolution(size_t number, const Convolution &op);
  Distribution planIntegerFactor(size_t number, const Convolution &op,
                                 double terms, size_t other);
  double planPooling(size_t number, const Pooling &op);
  double planReduction(size_t number, const Reduction &op);
  double planMap(size_t number, const Map &op);
  Probe getProbe(size_t node) const;
  double probeMap(size_t number, const Map &op);

  const Graph &graph;
  bool usesIntegers;
  /// For each argument.
  std::vector<bool> isPositive, hasOffset;
  std::vector<std::optional<Distribution>> chosen;
  /// For each node, the estimated root mean square of its result.
  std::vector<double> sizes;
  /// For each node; empty if its elements are symmetric about 0.
  std::vector<Probe> probes;
  /// For each node, the most convolutions on a path that leaves it.
  std::vector<int> depths;
  std::vector<bool> isRead;
  /// For each node, whether it is or depends on a reduce.
  std::vector<bool> followsReduction;
};
} // namespace

InputPlanner::InputPlanner(const Graph &graph, DataKind kind)
    : graph(graph), usesIntegers(kind == DataKind::SmallIntegers),
      isPositive(findPositiveArguments(graph, usesIntegers)),
      hasOffset(kind == DataKind::OffsetFloats
                    ? findOffsetArguments(graph)
                    : std::vector(graph.numArguments, false)),
      chosen(graph.numArguments), sizes(graph.nodes.size(), 1),
      probes(graph.nodes.size()), depths(graph.nodes.size(), 0),
      isRead(graph.nodes.size(), false),
      followsReduction(graph.nodes.size(), false) {
  for (size_t number = graph.nodes.size(); number-- > 0;) {
    const Node &node = graph.nodes[number];
    for (size_t source : node.operands) {
      depths[source] =
          std::max(depths[source], depths[number] + node.is<Convolution>());
      isRead[source] = true;
    }
  }
  for (auto [number, node] : llvm::enumerate(graph.nodes)) {
    followsReduction[number] =
        node.is<Reduction>() || llvm::any_of(node.operands, [&](size_t source) {
          return followsReduction[source];
        });
    if (const auto *convolution = std::get_if<Convolution>(&node.op))
      sizes[number] = planConvolution(number, *convolution);
    else if (node.is<Concatenation>())
      for (size_t source : llvm::drop_begin(node.operands))
        choose(source, narrowSteps);
    else if (const auto *pooling = std::get_if<Pooling>(&node.op))
      sizes[number] = planPooling(number, *pooling);
    else if (const auto *reduction = std::get_if<Reduction>(&node.op))
      sizes[number] = planReduction(number, *reduction);
    else if (const auto *map = std::get_if<Map>(&node.op))
      sizes[number] = planMap(number, *map);
    if (!std::isnormal(sizes[number]))
      sizes[number] = 1;
  }
}

Distribution InputPlanner::getDistribution(size_t argument) const {
  Distribution distribution =
      chosen[argument].value_or(getDefault(argument, wideSteps));
  if (isPositive[argument])
    distribution.shift = std::max(distribution.steps, 1) + 1;
  // 1,000 standard deviations.
  if (hasOffset[argument])
    distribution.shift = 1000 / std::numbers::sqrt3;
  return distribution;
}

Distribution InputPlanner::getDefault(size_t argument, int32_t steps) const {
  if (usesIntegers)
    return {steps};
  ElementType type = graph.nodes[argument].spec.type;
  if (isFloat(type))
    return {};
  // The one step past an i8's range saturates.
  return {type == ElementType::I8 ? 128 : 4096};
}

/// A concatenation counts as a view of its first operand.
static size_t skipViews(const Graph &graph, size_t node) {
  while (graph.nodes[node].isView())
    node = graph.nodes[node].operands.front();
  return node;
}

std::optional<size_t> InputPlanner::getOpenArgument(size_t node) const {
  node = skipViews(graph, node);
  if (node < graph.numArguments && !chosen[node])
    return node;
  return std::nullopt;
}

double InputPlanner::getSize(size_t node) const {
  node = skipViews(graph, node);
  return node < graph.numArguments ? getDistribution(node).getSize()
                                   : sizes[node];
}

void InputPlanner::choose(size_t node, int32_t steps) {
  if (std::optional<size_t> argument = getOpenArgument(node))
    chosen[*argument] = getDefault(*argument, steps);
}

/// The size of a sum of integers that `type` nearly always holds exactly.
static double getExactSize(ElementType type) {
  constexpr double deviations = 6;
  return isFloat(type)
             ? std::min(2 << getFormat(type).fractionBits, 1 << 18) / deviations
             : 0x1p24;
}

/// Chooses the integers of one operand, and of `other` if that is open. They
/// get fewer as the headroom for the layers that follow shrinks.
Distribution InputPlanner::planIntegerFactor(size_t number,
                                             const Convolution &op,
                                             double terms, size_t other) {
  auto getHeadroom = [&](double size) {
    double gain = std::pow(size / getSize(other), 1.0 / (depths[number] + 1));
    return std::min(std::max(gain, 1.0) / std::sqrt(terms),
                    0x1p23 / getReductionLength(op) / getSize(other));
  };
  double exactSize = getExactSize(op.resultType);
  Distribution dense{narrowSteps}, sparse{1};
  // After a norm some operands may round either way. Results with few terms
  // mostly have none of those, so they still show a single wrong rounding.
  constexpr double termsAfterNorm = 4;
  if (followsReduction[other])
    return {.steps = 1, .density = std::min(1.0, termsAfterNorm / terms)};
  std::optional<size_t> open = getOpenArgument(other);
  choose(other, narrowSteps);
  if (getHeadroom(exactSize) >= dense.getSize())
    return dense;
  if (open)
    chosen[*open] = sparse;
  // A final result is rounded only once, so it just must not overflow.
  double headroom =
      getHeadroom(isRead[number] ? exactSize : std::max(exactSize, 4096.0));
  sparse.density = std::min(1.0, std::pow(headroom / sparse.getSize(), 2));
  return sparse;
}

double InputPlanner::planConvolution(size_t number, const Convolution &op) {
  double terms = getReductionLength(op);
  for (const WindowAxis &axis : op.axes) {
    if (op.direction == Direction::Forward)
      terms *= std::min(1.0, double(axis.input) / axis.taps);
    if (op.direction == Direction::BackwardData)
      terms /= std::min(axis.stride, axis.taps);
  }
  size_t other = graph.nodes[number].operands[0];
  size_t factor = graph.nodes[number].operands[1];
  if (!getOpenArgument(factor))
    std::swap(other, factor);
  if (std::optional<size_t> argument = getOpenArgument(factor)) {
    Distribution distribution = getDefault(*argument, narrowSteps);
    if (usesIntegers) {
      distribution = planIntegerFactor(number, op, terms, other);
    } else {
      choose(other, narrowSteps);
      // Results of size 1, as far as f16 has normal numbers for the factor.
      if (isFloat(op.operandType))
        distribution.scale =
            std::clamp(std::sqrt(3 / terms) / getSize(other), 0x1p-9, 0x1p9);
    }
    chosen[*argument] = distribution;
  }
  return std::sqrt(terms) * getSize(other) * getSize(factor);
}

double InputPlanner::planPooling(size_t number, const Pooling &op) {
  llvm::ArrayRef<size_t> operands = graph.nodes[number].operands;
  bool isMax = op.mode == PoolMode::Max;
  bool onlyCompared = isMax && (operands.size() == 2 || !isRead[number]);
  choose(operands.front(), onlyCompared ? wideSteps : narrowSteps);
  choose(operands.back(), narrowSteps);
  double size = getSize(operands.back());
  if (op.mode == PoolMode::Sum)
    for (const WindowAxis &axis : op.axes)
      size *= std::min(axis.taps, axis.input);
  // The greatest of a few is about twice the typical one.
  return isMax && operands.size() == 1 ? 2 * size : size;
}

double InputPlanner::planReduction(size_t number, const Reduction &op) {
  size_t source = graph.nodes[number].operands.front();
  bool isMax = op.kind == Reduction::Kind::Max;
  choose(source, isMax && !isRead[number] ? wideSteps : narrowSteps);
  Probe input = getProbe(source);
  double mean = llvm::sum_of(input) / probeLength, variance = 0;
  for (double value : input)
    variance += (value - mean) * (value - mean) / probeLength;
  double length = op.getLength(), value = *llvm::max_element(input);
  if (op.kind == Reduction::Kind::Variance)
    value = variance;
  if (op.kind == Reduction::Kind::Mean || op.kind == Reduction::Kind::Sum)
    value = mean + std::sqrt(variance / length);
  if (op.kind == Reduction::Kind::Sum)
    value *= length;
  probes[number].assign(probeLength, value);
  return std::abs(value);
}

InputPlanner::Probe InputPlanner::getProbe(size_t node) const {
  node = skipViews(graph, node);
  if (!probes[node].empty())
    return probes[node];
  Distribution distribution{.scale = std::numbers::sqrt3 * getSize(node)};
  if (node < graph.numArguments)
    distribution = getDistribution(node);
  Probe probe(probeLength);
  draw(distribution, mix64(node + 1), probeLength, probe.data());
  // Pairs of opposite numbers, so that the mean is the shift.
  for (int32_t index = 0; index < probeLength; index += 2)
    probe[index] =
        2 * distribution.shift * distribution.scale - probe[index + 1];
  return probe;
}

/// Runs the body on its operands' probes, and returns the size of the result.
double InputPlanner::probeMap(size_t number, const Map &op) {
  llvm::ArrayRef<size_t> operands = graph.nodes[number].operands;
  MapInterpreter interpreter(op, operands.size(), probeLength);
  for (auto [operand, source] : llvm::enumerate(operands))
    for (auto [scalar, value] :
         llvm::zip(interpreter.getScalar(operand), getProbe(source)))
      scalar = {roundTo(graph.nodes[source].spec.type, value)};
  probes[number].clear();
  double squares = 0;
  for (Estimate estimate : interpreter.run()) {
    probes[number].push_back(estimate.value);
    squares += estimate.value * estimate.value;
  }
  if (!std::isfinite(squares))
    probes[number].clear();
  return std::sqrt(squares / probeLength);
}

double InputPlanner::planMap(size_t number, const Map &op) {
  const Node &node = graph.nodes[number];
  llvm::SmallVector<size_t> open;
  bool changesDomain = false;
  for (size_t source : node.operands) {
    if (std::optional<size_t> argument = getOpenArgument(source))
      open.push_back(*argument);
    choose(source, narrowSteps);
    changesDomain |=
        !isFloat(graph.nodes[source].spec.type) || !isFloat(node.spec.type);
  }

  double size = probeMap(number, op);

  // A quantising or dequantising scale should bring the result into range. A
  // power of two keeps products exact.
  double target = node.spec.type == ElementType::I8 || usesIntegers ? 32 : 1;
  for (size_t argument : open) {
    if (!changesDomain || node.spec.type == ElementType::I32 ||
        !isFloat(graph.nodes[argument].spec.type) || !std::isnormal(size))
      continue;
    Distribution before = *chosen[argument];
    double miss = std::round(std::log2(target / size));
    chosen[argument]->scale =
        std::max(std::exp2(miss),
                 4 * getFormat(graph.nodes[argument].spec.type).leastNormal);
    if (!(std::abs(std::log2(target / probeMap(number, op))) <
          std::abs(miss) - 1))
      chosen[argument] = before;
    size = probeMap(number, op);
  }
  return isFloat(node.spec.type)
             ? size
             : std::min(size, getFormat(node.spec.type).highest);
}

/// One operand of each op that reads only arguments. For a convolution it is x
/// or dy, and under an even `seed` the other one. A product of two would be too
/// small to check, as would one with a subnormal bf16 or f32 factor.
static llvm::SmallVector<size_t> findSubnormalArguments(const Graph &graph,
                                                        uint64_t seed) {
  llvm::SmallVector<size_t> arguments;
  for (const Node &node : graph.nodes) {
    auto isArgument = [&](size_t source) {
      return skipViews(graph, source) < graph.numArguments;
    };
    if (node.operands.empty() || node.isView() ||
        !llvm::all_of(node.operands, isArgument))
      continue;
    const auto *convolution = std::get_if<Convolution>(&node.op);
    size_t operand = convolution && (convolution->direction ==
                                     Direction::BackwardWeights) == seed % 2;
    size_t argument = skipViews(graph, node.operands[operand]);
    ElementType type = graph.nodes[argument].spec.type;
    if (convolution ? type == ElementType::F16 : isFloat(type))
      arguments.push_back(argument);
  }
  return arguments;
}

bool Reference::canTest(DataKind kind) const {
  if (kind == DataKind::SubnormalFloats)
    return !findSubnormalArguments(*graph, /*seed=*/1).empty();
  return kind != DataKind::OffsetFloats ||
         llvm::is_contained(findOffsetArguments(*graph), true);
}

static llvm::Expected<std::vector<HostTensor>>
drawInputs(llvm::ArrayRef<TensorSpec> specs, uint64_t seed,
           llvm::function_ref<Distribution(size_t)> getDistribution) {
  std::vector<HostTensor> inputs;
  for (auto [argument, spec] : llvm::enumerate(specs)) {
    llvm::Expected<HostTensor> input = HostTensor::allocate(spec);
    if (!input)
      return input.takeError();
    Distribution distribution = getDistribution(argument);
    uint64_t key = mix64(mix64(seed + 1) + argument);
    forEachRun(spec.getNumElements(), [&](int64_t first, int64_t length) {
      double values[runLength];
      draw(distribution, mix64(key + first), length, values);
      storeRun(*input, first, {values, values + length});
    });
    inputs.push_back(std::move(*input));
  }
  return inputs;
}

llvm::Expected<std::vector<HostTensor>>
Reference::makeInputs(DataKind kind, uint64_t seed) const {
  InputPlanner planner(*graph, kind);
  llvm::SmallVector<size_t> tiny = findSubnormalArguments(*graph, seed);
  return drawInputs(getInputSpecs(), seed, [&](size_t argument) {
    Distribution distribution = planner.getDistribution(argument);
    if (kind == DataKind::SubnormalFloats && llvm::is_contained(tiny, argument))
      distribution.scale =
          getFormat(graph->nodes[argument].spec.type).leastNormal;
    return distribution;
  });
}

llvm::Expected<std::vector<HostTensor>>
conv::makeArbitraryInputs(llvm::ArrayRef<TensorSpec> specs, uint64_t seed) {
  return drawInputs(specs, seed, [&](size_t argument) {
    return isFloat(specs[argument].type) ? Distribution{.scale = 0x1p-5}
                                         : Distribution{.steps = 3};
  });
}
