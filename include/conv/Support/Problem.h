// One operation described by plain numbers: what a MIOpenDriver line, a graph
// op and the reference have in common.

#ifndef CONV_SUPPORT_PROBLEM_H
#define CONV_SUPPORT_PROBLEM_H

#include "conv/Support/Tensor.h"

#include "llvm/Support/Error.h"

#include <string>
#include <variant>

namespace conv {

/// "NCW", "NCHW" or "NCDHW", and "NWC", "NHWC" or "NDHWC".
llvm::StringRef getChannelsFirstLayout(size_t spatialRank);
llvm::StringRef getChannelsLastLayout(size_t spatialRank);
/// The `Shuffle::permutation` that turns layout `from` into layout `to`.
llvm::SmallVector<int64_t, 5> getLayoutPermutation(llvm::StringRef from,
                                                   llvm::StringRef to);
/// Checks that `layout` is a permutation of the channels-first one. `tensor`
/// names its owner in the message.
llvm::Error validateLayout(llvm::StringRef layout, size_t spatialRank,
                           llvm::StringRef tensor);

/// The largest size, stride, dilation or padding of a convolution or pool.
constexpr int64_t maxExtent = (int64_t{1} << 31) - 1;

/// One spatial axis of a sliding window. Output position `o` and tap `t` meet
/// input position `o * stride + t * dilation - padLow`.
/// A negative `padHigh` leaves the input's end unread. `padLow` may be negative
/// only for backward data: a transposed convolution with a border of zeros.
struct WindowAxis {
  int64_t input = 1;
  int64_t taps = 1;
  int64_t stride = 1;
  int64_t dilation = 1;
  int64_t padLow = 0;
  int64_t padHigh = 0;

  int64_t getSpan() const { return (taps - 1) * dilation + 1; }
  /// Outside [0, input) it is padding.
  int64_t getInput(int64_t output, int64_t tap) const {
    return output * stride + tap * dilation - padLow;
  }
  int64_t getOutput() const {
    return (input + padLow + padHigh - getSpan()) / stride + 1;
  }
};

/// Forward is (x, w) -> y, BackwardData (dy, w) -> dx and BackwardWeights
/// (x, dy) -> dw. A transposed convolution is the BackwardData of its adjoint.
enum class Direction : uint8_t { Forward, BackwardData, BackwardWeights };

/// Sizes and layouts always describe the forward convolution. A layout is a
/// permutation of "NCW", "NCHW" or "NCDHW", outermost axis first; in the
/// filter's, N stands for the output channels.
struct Convolution {
  Direction direction = Direction::Forward;
  ElementType operandType = ElementType::F32;
  ElementType resultType = ElementType::F32;
  int64_t batch = 1;
  /// Totals over all groups.
  int64_t inputChannels = 1;
  int64_t outputChannels = 1;
  int64_t groups = 1;
  llvm::SmallVector<WindowAxis, 3> axes;
  std::string inputLayout, filterLayout, outputLayout;
  /// Lets f32 products lose mantissa bits (TF32, xf32).
  bool allowTf32 = false;

  /// Says, in the user's terms, why this is not a convolution.
  llvm::Error validate() const;
  /// x, w and y, or their gradients.
  TensorSpec getInput() const;
  TensorSpec getFilter() const;
  TensorSpec getOutput() const;
  /// The two operands and the result of `direction`.
  TensorSpec getOperand(unsigned index) const;
  TensorSpec getResult() const;
  llvm::StringRef getOperandLayout(unsigned index) const;
  llvm::StringRef getResultLayout() const;
  /// Multiplications plus additions, padding taps included.
  double getOperations() const;
};

/// A window that holds only padding gives the lowest value (Max) or NaN
/// (Average). Max passes NaN on; its gradient goes to the window's last NaN, or
/// else to its first maximum, in D, H, W order. ArgMax gives that element's
/// row-major position among D, H and W, as an i32.
enum class PoolMode : uint8_t { Max, Average, AverageWithPadding, Sum, ArgMax };

/// Forward is (x) -> y and BackwardData (x, dy) -> dx.
struct Pooling {
  Direction direction = Direction::Forward;
  PoolMode mode = PoolMode::Max;
  ElementType type = ElementType::F32;
  int64_t batch = 1;
  int64_t channels = 1;
  llvm::SmallVector<WindowAxis, 3> axes;
  std::string inputLayout, outputLayout;

  llvm::Error validate() const;
  TensorSpec getInput() const;
  TensorSpec getOutput() const;
  /// y or dx.
  TensorSpec getResult() const;
  double getOperations() const;
};

/// Axis `i` of the result is axis `permutation[i]` of the input.
struct Shuffle {
  TensorSpec input;
  llvm::SmallVector<int64_t, 5> permutation;

  llvm::Error validate() const;
  TensorSpec getResult() const;
};

using Problem = std::variant<Convolution, Pooling, Shuffle>;

llvm::Error validate(const Problem &problem);
llvm::SmallVector<TensorSpec, 2> getOperands(const Problem &problem);
TensorSpec getResult(const Problem &problem);
/// The layout of each operand and then of the result, to read or change; empty
/// for a shuffle.
llvm::SmallVector<std::string *, 3> getLayouts(Problem &problem);

} // namespace conv

#endif // CONV_SUPPORT_PROBLEM_H
