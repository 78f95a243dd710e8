// The implicit GEMM: a loop nest whose operands are read through affine,
// bounded accesses. Every operation that the compiler knows is one of these.

#ifndef CONV_ANALYSIS_CONTRACTION_CONTRACTION_H
#define CONV_ANALYSIS_CONTRACTION_CONTRACTION_H

#include "conv/Support/Problem.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>
#include <optional>

namespace conv {

using Ints = llvm::SmallVector<int64_t, 10>;

inline int64_t ceilDiv(int64_t a, int64_t b) {
  return llvm::divideCeilSigned(a, b);
}
inline int64_t floorDiv(int64_t a, int64_t b) {
  return llvm::divideFloorSigned(a, b);
}
inline int64_t roundUp(int64_t a, int64_t b) { return ceilDiv(a, b) * b; }

inline Ints iota(int64_t count) { return llvm::to_vector(llvm::seq(count)); }
/// Every index vector below `extents`, the last index varying fastest.
llvm::SmallVector<Ints, 0> getAllIndices(llvm::ArrayRef<int64_t> extents);
int64_t dot(llvm::ArrayRef<int64_t> a, llvm::ArrayRef<int64_t> b);

/// The coordinate `offset + coefficients . dims`. Outside [0, size) a read
/// gives the padding value and a write is dropped. An axis of stride 0 is only
/// such a condition.
struct Axis {
  int64_t size = 1;
  int64_t stride = 0;
  int64_t offset = 0;
  Ints coefficients;

  /// The axis that is dimension `dim` of `rank` and nothing else.
  static Axis plain(unsigned rank, unsigned dim, int64_t size, int64_t stride);
  /// The dimensions that the coordinate depends on.
  Ints getDims() const;
  /// The dimension that the coordinate equals, if there is one.
  std::optional<unsigned> getPlainDim() const;
  bool staysInBounds(llvm::ArrayRef<int64_t> extents) const;
  /// Whether two points of the loop nest may share a coordinate, as the
  /// outputs and taps of a sliding window do.
  bool overlaps(llvm::ArrayRef<int64_t> extents) const;
  /// Whether `other` differs at most in its stride.
  bool hasSameCoordinate(const Axis &other) const {
    return size == other.size && offset == other.offset &&
           coefficients == other.coefficients;
  }
};

struct Access {
  ElementType type = ElementType::F32;
  llvm::SmallVector<Axis, 0> axes;
  /// The tensor rarely changes, so packing it costs nothing.
  bool isConstant = false;

  /// Reads a dense tensor whose axis `i` is dimension `dims[i]`; an axis of
  /// size 1 is broadcast.
  static Access dense(const TensorSpec &tensor, unsigned rank,
                      llvm::ArrayRef<int64_t> dims);
  bool uses(unsigned dim) const;
  /// The distance in elements between neighbours along `dim`.
  int64_t getStride(unsigned dim) const;
  /// The element that the first point of the loop nest addresses.
  int64_t getOffset() const;
  /// `dims`, the one with the shortest nonzero stride first.
  Ints sortByStride(llvm::ArrayRef<int64_t> dims) const;
  int64_t getBytes() const { return getByteWidth(type); }
  /// The elements up to the last one that is in bounds.
  int64_t getSpan() const;
  bool staysInBounds(llvm::ArrayRef<int64_t> extents) const;
  /// Whether both address the same element at every point that is in bounds.
  bool hasSameAddresses(const Access &other,
                        llvm::ArrayRef<int64_t> extents) const;
  /// The same, and both also have padding at the same points.
  bool readsSameElements(const Access &other,
                         llvm::ArrayRef<int64_t> extents) const;
};

/// M indexes only the first input and N only the second. K is reduced. Split
/// indexes equal split-K slices, each with a result of its own.
enum class Role : uint32_t { Batch, M, N, K, Split };

/// How the inputs at each point of the reduction enter the accumulator.
enum class Combiner : uint32_t {
  /// No inputs and no reduction: the epilogue alone makes the result.
  None,
  Product,
  Sum,
  /// Max, Mean, Count and ArgMax ignore padding.
  Max,
  Mean,
  Count,
  /// The `position` of the largest input.
  ArgMax,
  /// Adds the first input where the second equals `position`.
  Match,
  /// Each of `reductions` takes the next values of the prologue.
  Reduce,
};

unsigned getNumInputs(Combiner combiner);

/// A reduction whose partial states merge in any grouping.
enum class Reduction : uint32_t {
  None,
  Sum,
  Max,
  /// The count, the mean, and the sum of squared deviations from the mean.
  Moments,
  /// The same, from such triples instead of elements.
  MergedMoments,
};

/// The number of f32 values in the state of `reduction`.
inline unsigned getStateSize(Reduction reduction) {
  return reduction >= Reduction::Moments ? 3 : 1;
}
/// The reduction that merges the states of `reduction`.
inline Reduction getMerging(Reduction reduction) {
  return reduction == Reduction::Moments ? Reduction::MergedMoments : reduction;
}

/// An elementwise function of an input and of further operands, whose value
/// the combiner takes instead of the input's. Padding is applied after it.
struct Prologue {
  /// Each axis that is not constant has the coordinate of one of the input's.
  llvm::SmallVector<Access, 0> operands;
  /// Issue slots for each element.
  int64_t instructions = 0;
};

/// A further result of the epilogue. With a `reduction`, its values are reduced
/// along the parallel dimensions that `access` leaves out, to an array of
/// partial states; `access` addresses one component of one of those.
struct ExtraResult {
  Access access;
  Reduction reduction = Reduction::None;
};

struct Contraction {
  Ints extents;
  llvm::SmallVector<Role, 10> roles;
  Combiner combiner = Combiner::None;
  /// The combiner's inputs, then what only the epilogue reads.
  llvm::SmallVector<Access, 0> operands;
  Access result;
  llvm::SmallVector<ExtraResult, 0> extraResults;
  /// By input index.
  std::array<std::optional<Prologue>, 2> prologues;
  /// For `Combiner::Reduce`. The epilogue gets their states.
  llvm::SmallVector<Reduction, 0> reductions;
  /// Points where one of these axes is out of bounds add nothing.
  Access domain;
  /// The address that this access computes, as a value.
  Access position;
  bool allowTf32 = false;
  /// The epilogue does more than return its first argument.
  bool hasEpilogue = false;
  /// The epilogue's issue slots for each result.
  int64_t epilogueInstructions = 0;
  /// The result is the only operand, bit for bit.
  bool isCopy = false;

  unsigned getRank() const { return extents.size(); }
  Ints getDims(Role role) const;
  Ints getParallelDims() const;
  int64_t getExtent(Role role) const;
  llvm::ArrayRef<Access> getInputs() const {
    return llvm::ArrayRef(operands).take_front(getNumInputs(combiner));
  }
  llvm::ArrayRef<Access> getEpilogueOperands() const {
    return llvm::ArrayRef(operands).drop_front(getNumInputs(combiner));
  }
  ElementType getAccumulatorType() const;
  /// The number of values that the combiner gives to the epilogue.
  unsigned getAccumulatorCount() const;
  /// The number of values that a prologue gives to the combiner.
  unsigned getPrologueValueCount() const;
  /// Bit `i` is set if input `i` has a prologue.
  int64_t getPrologueMask() const {
    return prologues[0].has_value() | prologues[1].has_value() << 1;
  }
  /// `operands`, and then those of the prologues.
  llvm::SmallVector<const Access *> getReads() const;
  /// `result`, and then the accesses of `extraResults`.
  auto &getWrite(this auto &self, unsigned index) {
    return index ? self.extraResults[index - 1].access : self.result;
  }
  /// The first extra result that is reduced, or null.
  const ExtraResult *findReducedResult() const;
  /// The parallel dimensions along which extra results are reduced.
  Ints getEpilogueReducedDims() const;
  /// Whether the result's bounds leave the same points out of each reduced
  /// element, so that one mask serves them all.
  bool canMaskEpilogueReduction() const;
  bool isSplittable() const {
    return combiner == Combiner::Product || combiner == Combiner::Sum ||
           combiner == Combiner::Max || combiner == Combiner::Reduce;
  }
  /// The bytes of the distinct elements that `access` addresses.
  double getTouchedBytes(const Access &access) const;
  /// The parallel dimensions in the result's memory order, fastest first, but
  /// led by the contiguous one of an input that is far larger.
  Ints getThreadOrder() const;
  llvm::SmallVector<Access *> getAccesses();
  /// Appends a dimension that no access uses yet.
  unsigned addDim(int64_t extent, Role role);
  /// Derives the roles from which accesses use each dimension.
  void assignRoles();
};

// Formation. Each access has one axis per tensor axis, in the tensor's order.

Contraction formConvolution(const Convolution &convolution);
/// Reduces each window of the input into a tensor of the output's shape.
Contraction formWindows(const Pooling &pooling, Combiner combiner);
/// Gathers for each input position from the windows that hold it; the inputs
/// have the output's shape and `types`.
Contraction formWindowGather(const Pooling &pooling, Combiner combiner,
                             llvm::ArrayRef<ElementType> types);
Contraction formShuffle(const Shuffle &shuffle);
Contraction formElementwise(llvm::ArrayRef<TensorSpec> operands,
                            const TensorSpec &result);

/// Reduces `axes` of `input`. The result has size 1 along them.
Contraction formReduction(const TensorSpec &input, llvm::ArrayRef<int64_t> axes,
                          Reduction reduction, ElementType resultType);

// Rewrites.

/// Gives each dimension an axis of its own, unless a window or padding ties it.
void separateAxes(Access &access, llvm::ArrayRef<int64_t> extents);

/// Makes `dim` two dimensions, the inner of `innerExtent`, each with an axis of
/// its own. Fails if a window or a bound ties it, and then leaves
/// `contraction` invalid.
bool splitPlainDim(Contraction &contraction, unsigned dim, int64_t innerExtent);
/// Drops dimensions of extent 1, gives dimensions axes of their own where no
/// window or padding ties them, and merges those that are contiguous in every
/// access.
void simplify(Contraction &contraction);

/// How many of the innermost stride phases `mergePhases` can take.
int64_t countMergeablePhases(const Contraction &contraction);
/// Makes that many phases columns of N, which then share their loads of the
/// first input. Each takes all taps, with zeros for those that it lacks, so a
/// NaN or an infinity spreads further than it should. Returns the fix-up
/// contraction, whose last operand is the speculative result.
Contraction mergePhases(Contraction &contraction, int64_t phases);
/// Whether a float product's result may no longer show that its sum was not
/// finite.
bool hidesNonFinite(const Contraction &contraction);

/// The result of a rewrite that adds a launch and a temporary tensor.
struct Helper {
  Contraction contraction;
  TensorSpec temporary;
};

/// Redirects input `index` to a temporary with the same layout, and returns the
/// map that fills it and takes over the input's prologue.
Helper detachPrologue(Contraction &contraction, unsigned index);
/// Redirects input `index` to a temporary with the best layout for a matrix
/// kernel or a direct one, and returns the copy that fills it.
Helper packInput(Contraction &contraction, unsigned index, bool forMatrix);
/// Redirects the result to a temporary that is contiguous along N, and returns
/// the copy from there to the result.
Helper packResult(Contraction &contraction);
/// Redirects the result to `sliceCount` partial sums, and returns the
/// contraction that adds them in order and takes over the epilogue. Each
/// accumulator has a temporary of its own.
Helper splitReduction(Contraction &contraction, int64_t sliceCount);

} // namespace conv

#endif // CONV_ANALYSIS_CONTRACTION_CONTRACTION_H
