#include "Dataflow.h"

using namespace conv;
using namespace conv::reference;

std::vector<Definition> reference::listDefinitions(const Graph &graph) {
  std::vector<Definition> definitions;
  std::vector<size_t> results;
  for (auto [number, node] : llvm::enumerate(graph.nodes)) {
    llvm::SmallVector<size_t, 3> values;
    for (size_t source : node.operands)
      values.push_back(results[source]);
    if (const auto *map = std::get_if<Map>(&node.op)) {
      for (const Instruction &instruction : map->body) {
        Definition scalar{number, instruction.op};
        for (size_t operand : instruction.operands)
          scalar.operands.push_back(values[operand]);
        values.push_back(definitions.size());
        definitions.push_back(std::move(scalar));
      }
      values.assign(1, values[map->yielded]);
    }
    results.push_back(definitions.size());
    definitions.push_back({.node = number, .operands = std::move(values)});
  }
  return definitions;
}
