// Runs a graph, node by node.

#include "Check.h"
#include "Ops.h"
#include "Plan.h"

#include "conv/Support/Error.h"
#include "conv/Support/InvalidInputError.h"

#include "llvm/ADT/Sequence.h"

using namespace conv;
using namespace conv::reference;

llvm::SmallVector<TensorSpec> Reference::getInputSpecs() const {
  llvm::SmallVector<TensorSpec> specs;
  for (size_t node = 0; node < graph->numArguments; ++node)
    specs.push_back(graph->nodes[node].spec);
  return specs;
}

llvm::SmallVector<TensorSpec> Reference::getOutputSpecs() const {
  llvm::SmallVector<TensorSpec> specs;
  for (size_t node : graph->results)
    specs.push_back(graph->nodes[node].spec);
  return specs;
}

static llvm::Error checkInputs(const Graph &graph,
                               llvm::ArrayRef<HostTensor> inputs) {
  if (inputs.size() != graph.numArguments)
    return makeError("the function takes {0} inputs, not {1}",
                     graph.numArguments, inputs.size());
  for (auto [number, input] : llvm::enumerate(inputs))
    if (input.getSpec() != graph.nodes[number].spec)
      return makeError("input {0} must be {1}, not {2}", number,
                       graph.nodes[number].spec.str(), input.getSpec().str());
  return llvm::Error::success();
}

/// `category` is a result of `std::fpclassify`.
static bool containsCategory(const Field &field, int category) {
  return llvm::any_of(
      llvm::seq(field.getSample().getCount()), [&](int64_t offset) {
        return std::fpclassify(field.get(offset).value) == category;
      });
}

/// Allows anything for the NaNs of a convolution that may come from a product
/// with padding, or from the sum of the products with one infinite element.
static void allowMissingNaNs(Operands operands, Field &result) {
  if (!containsCategory(result, FP_NAN) ||
      (!containsCategory(*operands[0], FP_INFINITE) &&
       !operands[1]->mayReach(infinity)))
    return;
  for (int64_t offset = 0; offset < result.getSample().getCount(); ++offset)
    if (std::isnan(result.get(offset).value))
      result.set(offset, {NAN, infinity});
}

static llvm::Expected<Field>
computeNode(const Node &node, const Sample &sample,
            llvm::ArrayRef<std::optional<Field>> fields,
            bool hasInexactDotProducts) {
  llvm::Expected<Field> result = Field::allocate(sample);
  if (!result)
    return result;
  llvm::SmallVector<const Field *> operands;
  for (size_t source : node.operands)
    operands.push_back(&*fields[source]);
  std::optional<Field> filter;
  const auto *convolution = std::get_if<Convolution>(&node.op);
  if (node.mayFoldFilter && isFloat(convolution->operandType) &&
      convolution->direction != Direction::BackwardWeights) {
    if (llvm::Error error =
            allowFolding(*convolution, *operands[1]).moveInto(filter))
      return error;
    operands[1] = &*filter;
  }
  if (convolution)
    compute(*convolution, operands, *result, hasInexactDotProducts);
  std::visit(
      [&](const auto &op) {
        if constexpr (requires { compute(op, operands, *result); })
          compute(op, operands, *result);
      },
      node.op);
  if (node.mayFoldView)
    allowMissingNaNs(operands, *result);
  return result;
}

using Outputs = std::vector<std::shared_ptr<const ExpectedOutput>>;

static llvm::Expected<Outputs> run(const Graph &graph,
                                   llvm::ArrayRef<HostTensor> inputs,
                                   const SamplePlan &plan, bool isDefinitive,
                                   bool hasInexactDotProducts = false) {
  if (llvm::Error error = checkInputs(graph, inputs))
    return error;
  std::vector<size_t> readers = countReaders(graph, plan);

  Outputs outputs(graph.results.size());
  std::vector<std::optional<Field>> fields(graph.nodes.size());
  for (auto [number, node] : llvm::enumerate(graph.nodes)) {
    std::optional<Field> &field = fields[number];
    if (node.is<Argument>()) {
      field.emplace(inputs[number]);
    } else if (!plan[number]) {
      continue;
    } else if (llvm::Error error = computeNode(node, *plan[number], fields,
                                               hasInexactDotProducts)
                                       .moveInto(field)) {
      return error;
    }
    bool rounds = !node.is<Argument>() && !node.isView();
    if (rounds && isDefinitive)
      field->store(node.spec.type, Storing::Definitive);
    for (auto [output, result] : llvm::zip(outputs, graph.results))
      if (result == number)
        if (llvm::Error error =
                ExpectedOutput::create(node.spec, *plan[number], *field)
                    .moveInto(output))
          return error;
    if (rounds && !isDefinitive && readers[number] > 0)
      field->store(node.spec.type, node.maySkipRounding ? Storing::MaybeRounded
                                                        : Storing::Rounded);
    for (size_t source : node.operands)
      if (--readers[source] == 0)
        fields[source].reset();
  }
  return outputs;
}

llvm::Expected<Expectation>
Reference::computeExpected(llvm::ArrayRef<HostTensor> inputs,
                           const ExpectationOptions &options) const {
  SamplePlan plan = makePlan(*graph, options);
  if (double bytes = sizeof(Estimate) * countPeakElements(*graph, plan);
      bytes > options.maxBytes)
    return rejectInput(
        "verifying needs {0:f1} GB of host memory, but the limit is {1:f1} GB",
        bytes / 1e9, options.maxBytes / 1e9);
  Expectation expectation;
  if (llvm::Error error = run(*graph, inputs, plan, /*isDefinitive=*/false,
                              options.hasInexactDotProducts)
                              .moveInto(expectation.outputs))
    return error;
  return expectation;
}

llvm::Expected<std::vector<HostTensor>>
Reference::evaluate(llvm::ArrayRef<HostTensor> inputs) const {
  llvm::Expected<Outputs> outputs =
      run(*graph, inputs, makePlan(*graph, {INT64_MAX, INT64_MAX}),
          /*isDefinitive=*/true);
  if (!outputs)
    return outputs.takeError();
  std::vector<HostTensor> results;
  for (const auto &output : *outputs) {
    llvm::Expected<HostTensor> result = HostTensor::allocate(output->spec);
    if (!result)
      return result.takeError();
    std::copy_n(output->low.data(), result->getNumBytes(), result->data());
    results.push_back(std::move(*result));
  }
  return results;
}
