// The tensors of a graph and the scalars of its maps as one def-use graph, so
// that an analysis does not depend on how a formula is divided among maps.

#ifndef CONV_LIB_REFERENCE_DATAFLOW_H
#define CONV_LIB_REFERENCE_DATAFLOW_H

#include "Graph.h"

namespace conv::reference {

struct Definition {
  size_t node = 0;
  /// Empty for the result of `node`.
  std::optional<ScalarOp> scalarOp;
  /// Earlier definitions. A map's result has one: the scalar that it yields.
  llvm::SmallVector<size_t, 3> operands;
};

/// In topological order. Definition `i` is argument `i`.
std::vector<Definition> listDefinitions(const Graph &graph);

} // namespace conv::reference

#endif // CONV_LIB_REFERENCE_DATAFLOW_H
