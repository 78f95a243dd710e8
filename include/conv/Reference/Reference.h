// What a graph-level function must compute, and the check of a run against it.
//
//   Reference reference = cantFail(Reference::create(function));
//   auto inputs = cantFail(reference.makeInputs(DataKind::SmallIntegers, 1));
//   Expectation expected = cantFail(reference.computeExpected(inputs));
//   CheckReport report = expected.check(outputs); // for any number of runs

#ifndef CONV_REFERENCE_REFERENCE_H
#define CONV_REFERENCE_REFERENCE_H

#include "conv/Reference/HostTensor.h"

#include <string>
#include <vector>

namespace mlir::func {
class FuncOp;
} // namespace mlir::func

namespace conv {

namespace reference {
struct Graph;
struct ExpectedOutput;
} // namespace reference

/// A full verification runs all kinds: small integers make long sums exact,
/// random floats exercise every mantissa bit, subnormal ones show flushing, and
/// ones with a large offset show a variance that cancels.
enum class DataKind : uint8_t {
  SmallIntegers,
  RandomFloats,
  SubnormalFloats,
  OffsetFloats
};

struct Mismatch {
  /// Which result of the function, and where in it.
  int64_t output = 0;
  llvm::SmallVector<int64_t, 5> index;
  double actual = 0;
  double expected = 0;
  /// How far `actual` may be from `expected`; 0 if it must be equal.
  double tolerance = 0;
  /// The element is outside the sample, and still holds poison.
  bool isPoison = false;
};

struct CheckReport {
  /// Elements compared with the reference, and elements found wrong.
  int64_t checked = 0;
  int64_t wrong = 0;
  /// Checked elements whose allowed error exceeds the root mean square of their
  /// result, so that they show next to nothing.
  int64_t unbounded = 0;
  /// Only some elements were compared; the rest were scanned for poison.
  bool sampled = false;
  /// The first few wrong elements, in order.
  std::vector<Mismatch> mismatches;

  bool passed() const { return wrong == 0; }
  /// For people: the counts, then a line for each of `mismatches`.
  std::string describe() const;
};

/// The allowed values of a function's results on one set of inputs. It keeps no
/// reference to those inputs, and many threads may use it at once.
class Expectation {
public:
  /// `outputs` has the function's result types.
  CheckReport check(llvm::ArrayRef<HostTensor> outputs) const;
  bool isSampled() const;

private:
  friend class Reference;
  std::vector<std::shared_ptr<const reference::ExpectedOutput>> outputs;
};

struct ExpectationOptions {
  /// A function with more work than this, or with more elements in its results,
  /// is sampled down to them. Work is in multiply-adds; fetching an element
  /// counts as 32. Set both to INT64_MAX to check every element.
  int64_t maxFullWork = int64_t{1} << 32;
  int64_t maxFullElements = int64_t{1} << 23;
  /// A function whose sample needs more memory is rejected.
  int64_t maxBytes = INT64_MAX;
  /// Sums of f16 or bf16 products may be inexact even on integers, as on gfx11.
  bool hasInexactDotProducts = false;
};

/// A copy of a function's meaning, which outlives the IR and its context.
class Reference {
public:
  /// Ops of other dialects are imported first, on a copy.
  static llvm::Expected<Reference> create(mlir::func::FuncOp function);

  llvm::SmallVector<TensorSpec> getInputSpecs() const;
  llvm::SmallVector<TensorSpec> getOutputSpecs() const;

  /// False if `kind` would give the same data as `DataKind::RandomFloats`.
  bool canTest(DataKind kind) const;
  /// Data scaled so that no layer overflows or dies out. The same seed gives
  /// the same data on any number of cores.
  llvm::Expected<std::vector<HostTensor>> makeInputs(DataKind kind,
                                                     uint64_t seed) const;
  /// Works on any inputs. Wherever they make the result exact, as small
  /// integers do, the check demands equality.
  llvm::Expected<Expectation>
  computeExpected(llvm::ArrayRef<HostTensor> inputs,
                  const ExpectationOptions &options = {}) const;
  /// The results in full, each op's computed in f64 and rounded once.
  llvm::Expected<std::vector<HostTensor>>
  evaluate(llvm::ArrayRef<HostTensor> inputs) const;

private:
  std::shared_ptr<const reference::Graph> graph;
};

/// Data for a function of unknown meaning: floats so small that few networks
/// overflow on them, and small integers.
llvm::Expected<std::vector<HostTensor>>
makeArbitraryInputs(llvm::ArrayRef<TensorSpec> specs, uint64_t seed);

} // namespace conv

#endif // CONV_REFERENCE_REFERENCE_H
