// A graph-level function, without MLIR.

#ifndef CONV_LIB_REFERENCE_GRAPH_H
#define CONV_LIB_REFERENCE_GRAPH_H

#include "conv/Support/Problem.h"
#include "conv/Support/ScalarOp.h"

#include <vector>

namespace conv::reference {

/// The outcomes of a comparison, as bits.
enum Outcome : uint8_t { Less = 1, Equal = 2, Greater = 4, Unordered = 8 };

struct Instruction {
  ScalarOp op = ScalarOp::Constant;
  llvm::SmallVector<size_t, 3> operands;
  double constant = 0;
  /// For a comparison, the outcomes that make it true.
  uint8_t outcomes = 0;
  bool isUnsigned = false;
};

/// The scalars of a body are numbered: its operands, then its instructions.
struct Map {
  std::vector<Instruction> body;
  size_t yielded = 0;
};

struct Argument {};

/// A shuffle or a reshape.
struct Rearrangement {
  /// For each axis of the result, the operand's axis that it is, if any. The
  /// others number the operand's remaining, innermost, axes afresh.
  llvm::SmallVector<std::optional<size_t>, 5> sources;
  TensorSpec input, result;
};

Rearrangement describeShuffle(const Shuffle &shuffle);
Rearrangement describeReshape(const TensorSpec &input,
                              const TensorSpec &result);

/// Index `i` of a result's axis reads `offset + i / divisor * stride`.
struct AxisMap {
  enum class Boundary : uint8_t { Zero, Reflect, Replicate, Circular };

  /// Empty for zero padding.
  std::optional<int64_t> getSource(int64_t index) const;

  int64_t inputSize = 1, offset = 0, stride = 1, divisor = 1;
  Boundary boundary = Boundary::Zero;
};

/// A pad, a slice or a nearest upsampling.
struct Reindexing {
  llvm::SmallVector<AxisMap, 5> axes;
};

struct Concatenation {
  /// Each operand, padded to the result's shape.
  std::vector<Reindexing> parts;
};

struct Reduction {
  enum class Kind : uint8_t { Sum, Mean, Variance, Max };

  /// The number of input elements for each element of the result.
  int64_t getLength() const;

  Kind kind = Kind::Sum;
  TensorSpec input;
  llvm::SmallVector<int64_t, 5> axes;
};

struct Node {
  std::variant<Argument, Convolution, Pooling, Rearrangement, Reindexing,
               Concatenation, Reduction, Map>
      op;
  TensorSpec spec;
  /// Earlier nodes.
  llvm::SmallVector<size_t, 3> operands;
  /// Readers may see the result in f32.
  bool maySkipRounding = false;
  /// For a convolution: taps that meet one upsampled element may be summed.
  bool mayFoldFilter = false;
  /// For a convolution: the products with padded or repeated elements may not
  /// be formed one by one, so they may not give their NaNs.
  bool mayFoldView = false;

  template <typename Op>
  bool is() const {
    return std::holds_alternative<Op>(op);
  }
  /// Whether the op only copies elements.
  bool isView() const {
    return is<Rearrangement>() || is<Reindexing>() || is<Concatenation>();
  }
};

struct Graph {
  /// The arguments come first.
  std::vector<Node> nodes;
  size_t numArguments = 0;
  std::vector<size_t> results;
};

/// Sets the flags of nodes and instructions that allow for a rewrite.
void markRewrites(Graph &graph);

} // namespace conv::reference

#endif // CONV_LIB_REFERENCE_GRAPH_H
