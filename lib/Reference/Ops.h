// What the reference needs of each kind of op:
//
//   getDemand  the part of an operand that a sample of the result depends on
//   getWork    the cost of that sample, in multiply-adds
//   compute    fills in the sample, before it is rounded to the result's type

#ifndef CONV_LIB_REFERENCE_OPS_H
#define CONV_LIB_REFERENCE_OPS_H

#include "Field.h"
#include "Graph.h"

namespace conv::reference {

using Operands = llvm::ArrayRef<const Field *>;

/// The cost of fetching one scattered element.
constexpr double fetchWork = 32;

Sample getDemand(const Convolution &op, size_t operand, const Sample &result);
double getWork(const Convolution &op, const Sample &result);
void compute(const Convolution &op, Operands operands, Field &result,
             bool hasInexactDotProducts);
/// The number of terms in each element's sum, padding included.
int64_t getReductionLength(const Convolution &op);
/// A copy of `filter` whose radii allow for rounding sums of its taps.
llvm::Expected<Field> allowFolding(const Convolution &op, const Field &filter);

Sample getDemand(const Pooling &op, size_t operand, const Sample &result);
double getWork(const Pooling &op, const Sample &result);
void compute(const Pooling &op, Operands operands, Field &result);

Sample getDemand(const Rearrangement &op, size_t operand, const Sample &result);
double getWork(const Rearrangement &op, const Sample &result);
void compute(const Rearrangement &op, Operands operands, Field &result);

Sample getDemand(const Reindexing &op, size_t operand, const Sample &result);
double getWork(const Reindexing &op, const Sample &result);
void compute(const Reindexing &op, Operands operands, Field &result);

Sample getDemand(const Concatenation &op, size_t operand, const Sample &result);
double getWork(const Concatenation &op, const Sample &result);
void compute(const Concatenation &op, Operands operands, Field &result);

Sample getDemand(const Reduction &op, size_t operand, const Sample &result);
double getWork(const Reduction &op, const Sample &result);
void compute(const Reduction &op, Operands operands, Field &result);

/// The demand on an operand of a map.
Sample getBroadcastDemand(const TensorSpec &operand, const Sample &result);
double getWork(const Map &op, const Sample &result);
void compute(const Map &op, Operands operands, Field &result);

/// Runs the body of a map on `length` elements at once.
class MapInterpreter {
public:
  MapInterpreter(const Map &map, size_t numOperands, int64_t length)
      : map(map), numOperands(numOperands), length(length),
        scalars((numOperands + map.body.size()) * length) {}

  llvm::MutableArrayRef<Estimate> getScalar(size_t number) {
    return llvm::MutableArrayRef(scalars).slice(number * length, length);
  }
  /// Runs the body on the operands' scalars, and returns what it yields.
  llvm::ArrayRef<Estimate> run();

private:
  const Map &map;
  size_t numOperands;
  int64_t length;
  std::vector<Estimate> scalars;
};

} // namespace conv::reference

#endif // CONV_LIB_REFERENCE_OPS_H
