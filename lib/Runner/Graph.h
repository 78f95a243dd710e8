// What verifying and timing need to know about a function.

#ifndef CONV_LIB_RUNNER_GRAPH_H
#define CONV_LIB_RUNNER_GRAPH_H

#include "conv/Compiler/Compiler.h"
#include "conv/Reference/Reference.h"

namespace conv::runner {

struct Graph {
  /// Bytes of one copy of the inputs, and of the inputs and outputs.
  int64_t countInputBytes() const;
  int64_t countOperandBytes() const;

  llvm::SmallVector<TensorSpec> inputs, outputs;
  /// Empty for a saved module, which does not record its meaning.
  std::optional<Reference> reference;
  /// Multiplications plus additions, over all convolutions and pools.
  double operationCount = 0;
};

llvm::Expected<Graph> readGraph(const Source &source);

} // namespace conv::runner

#endif // CONV_LIB_RUNNER_GRAPH_H
