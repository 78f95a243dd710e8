// Finds where the compiler's documented rewrites may change roundings.

#include "Graph.h"

using namespace conv;
using namespace conv::reference;

/// A map or a reduce may be fused with its producer, even through views.
static void markSkippedRoundings(Graph &graph) {
  for (const Node &node : llvm::reverse(graph.nodes))
    if (node.is<Map>() || node.is<Reduction>() ||
        (node.isView() && node.maySkipRounding))
      for (size_t source : node.operands)
        graph.nodes[source].maySkipRounding = true;
}

static bool isElementwise(const Node &node) {
  return node.is<Map>() || node.isView();
}

/// Sets `flag` on each convolution whose input comes, through views and maps,
/// from a reindexing with an axis for which `isFoldable` holds.
static void markFoldedViews(Graph &graph, bool Node::*flag,
                            bool (*isFoldable)(const AxisMap &)) {
  std::vector<bool> followsView(graph.nodes.size(), false);
  for (auto [number, node] : llvm::enumerate(graph.nodes)) {
    node.*flag = node.is<Convolution>() && followsView[node.operands.front()];
    const auto *reindexing = std::get_if<Reindexing>(&node.op);
    followsView[number] =
        (reindexing && llvm::any_of(reindexing->axes, isFoldable)) ||
        (isElementwise(node) && llvm::any_of(node.operands, [&](size_t source) {
           return followsView[source];
         }));
  }
}

void reference::markRewrites(Graph &graph) {
  markSkippedRoundings(graph);
  markFoldedViews(graph, &Node::mayFoldFilter,
                  [](const AxisMap &axis) { return axis.divisor > 1; });
  markFoldedViews(graph, &Node::mayFoldView,
                  [](const AxisMap &) { return true; });
}
