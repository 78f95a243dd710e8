#include "Domains.h"

#include "Dataflow.h"

using namespace conv;
using namespace conv::reference;
using llvm::ArrayRef;

static bool isVariance(const Node &node) {
  const auto *reduction = std::get_if<Reduction>(&node.op);
  return reduction && reduction->kind == Reduction::Kind::Variance;
}

/// Walks backwards. `getOperands(definition, isMarked)` says what to mark next.
static std::vector<bool>
markArguments(const Graph &graph,
              llvm::function_ref<ArrayRef<size_t>(const Definition &, bool)>
                  getOperands) {
  std::vector<Definition> definitions = listDefinitions(graph);
  std::vector<bool> isMarked(definitions.size(), false);
  for (size_t index = definitions.size(); index-- > 0;)
    for (size_t operand : getOperands(definitions[index], isMarked[index]))
      isMarked[operand] = true;
  isMarked.resize(graph.numArguments);
  return isMarked;
}

/// The operands that make `definition` positive if they are, and must for that.
static ArrayRef<size_t> getSignOperands(const Node &node,
                                        const Definition &definition) {
  using enum ScalarOp;
  ArrayRef<size_t> operands = definition.operands;
  if (!definition.scalarOp)
    return node.is<Convolution>() || isVariance(node) ? ArrayRef<size_t>()
                                                      : operands;
  switch (*definition.scalarOp) {
  case MulF:
  case Fma:
    return operands.drop_front(operands[0] == operands[1] ? 2 : 0);
  case Select:
    return operands.drop_front();
  case AddF:
  case DivF:
  case MinimumF:
  case MinNumF:
  case SIToFP:
    return operands;
  default:
    return {};
  }
}

std::vector<bool> reference::findPositiveArguments(const Graph &graph,
                                                   bool includesDivisors) {
  using enum ScalarOp;
  return markArguments(
      graph,
      [&](const Definition &definition, bool isPositive) -> ArrayRef<size_t> {
        if (llvm::is_contained({Sqrt, Rsqrt, Log}, definition.scalarOp))
          return definition.operands;
        if (isPositive)
          return getSignOperands(graph.nodes[definition.node], definition);
        if (includesDivisors && definition.scalarOp == DivF)
          return definition.operands.back();
        return {};
      });
}

std::vector<bool> reference::findOffsetArguments(const Graph &graph) {
  std::vector<bool> arguments = markArguments(
      graph,
      [&](const Definition &definition, bool isAddend) -> ArrayRef<size_t> {
        const Node &node = graph.nodes[definition.node];
        bool keepsOffset = definition.scalarOp
                               ? definition.scalarOp == ScalarOp::AddF
                               : node.spec.type == ElementType::F32 &&
                                     (node.isView() || node.is<Map>());
        if (isVariance(node) || (isAddend && keepsOffset))
          return definition.operands;
        return {};
      });
  for (size_t argument = 0; argument < graph.numArguments; ++argument)
    if (graph.nodes[argument].spec.type != ElementType::F32)
      arguments[argument] = false;
  return arguments;
}
