#include "Graph.h"

#include "conv/Dialect/Conv/IR/ConvOps.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"

using namespace conv;
using llvm::Error;

static int64_t countBytes(llvm::ArrayRef<TensorSpec> specs) {
  int64_t bytes = 0;
  for (const TensorSpec &spec : specs)
    bytes += spec.getNumBytes();
  return bytes;
}

int64_t runner::Graph::countInputBytes() const { return countBytes(inputs); }

int64_t runner::Graph::countOperandBytes() const {
  return countBytes(inputs) + countBytes(outputs);
}

llvm::Expected<runner::Graph> runner::readGraph(const Source &source) {
  Graph graph;
  if (Error error = source.visitGraph([&](mlir::ModuleOp module) -> Error {
        auto functions = llvm::to_vector(module.getOps<mlir::func::FuncOp>());
        if (functions.size() != 1)
          return rejectInput("the file must have one function, not {0}",
                             functions.size());
        module.walk([&](mlir::Operation *op) {
          if (auto convolution = llvm::dyn_cast<ConvolutionOpInterface>(op))
            graph.operationCount +=
                convolution.getConvolution().getOperations();
          else if (auto pooling = llvm::dyn_cast<PoolingOpInterface>(op))
            graph.operationCount += pooling.getPooling().getOperations();
        });
        if (Error error =
                Reference::create(functions.front()).moveInto(graph.reference))
          return rejectInput(std::move(error));
        return Error::success();
      }))
    return error;
  graph.inputs = graph.reference->getInputSpecs();
  graph.outputs = graph.reference->getOutputSpecs();
  return graph;
}
