// A part of a tensor: every combination of some indices along each axis. What
// such a part of an op's result depends on is again such a part of its
// operands.

#ifndef CONV_LIB_REFERENCE_SAMPLE_H
#define CONV_LIB_REFERENCE_SAMPLE_H

#include "conv/Support/Problem.h"

#include <vector>

namespace conv::reference {

using Index = llvm::SmallVector<int64_t, 5>;

/// For messages: "[0, 3, 1]", and a number with all the digits of an f32.
std::string formatIndex(llvm::ArrayRef<int64_t> index);
std::string formatValue(double value);

/// Some indices of one axis. An index's position is its rank among them.
class AxisSample {
public:
  /// The whole axis.
  explicit AxisSample(int64_t size) : size(size) {}
  /// `chosen` may repeat, and may leave the axis. Never empty.
  AxisSample(int64_t size, std::vector<int64_t> chosen);
  /// `count` indices: both ends, and a random one from each interval between.
  static AxisSample spread(int64_t size, int64_t count);

  bool isWhole() const { return indices.empty(); }
  int64_t getCount() const { return isWhole() ? size : std::ssize(indices); }
  int64_t getIndex(int64_t position) const {
    return isWhole() ? position : indices[position];
  }
  int64_t getPosition(int64_t index) const {
    return isWhole() ? index
                     : llvm::lower_bound(indices, index) - indices.begin();
  }

  bool contains(int64_t index) const {
    return isWhole() || llvm::binary_search(indices, index);
  }

  AxisSample unite(const AxisSample &other) const;
  /// The inputs that these outputs read, and the outputs that read these
  /// inputs; possibly more.
  AxisSample getInputs(const WindowAxis &window) const;
  AxisSample getOutputs(const WindowAxis &window) const;

private:
  int64_t size;
  std::vector<int64_t> indices;
};

/// Its elements are kept densely, in row-major order of their positions.
class Sample {
public:
  explicit Sample(std::vector<AxisSample> axes);
  /// The whole tensor.
  explicit Sample(const TensorSpec &spec);

  llvm::ArrayRef<AxisSample> getAxes() const { return axes; }
  int64_t getCount() const { return count; }
  bool isWhole() const;
  Sample unite(const Sample &other) const;

  int64_t getStride(size_t axis) const { return strides[axis]; }
  /// What `index` along `axis` adds to an element's offset in the sample.
  int64_t getOffset(size_t axis, int64_t index) const {
    return axes[axis].getPosition(index) * strides[axis];
  }
  /// The index in the tensor of the element at `offset` in the sample.
  Index getIndex(int64_t offset) const;

  /// What an index along an axis adds to an offset somewhere else.
  using AxisOffset = llvm::function_ref<int64_t(size_t axis, int64_t index)>;
  /// The sums of `getAxisOffset` for consecutive elements from `first` on.
  void translate(int64_t first, llvm::MutableArrayRef<int64_t> offsets,
                 AxisOffset getAxisOffset) const;

private:
  std::vector<AxisSample> axes;
  Index strides;
  int64_t count = 1;
};

/// Where the axes of `layout` are, in the order N, C, D, H, W.
Index findAxes(llvm::StringRef layout);

/// The part of a window op's source tensor that `sample` of its result needs:
/// the same N and C, and `follow` of each spatial axis.
Sample followWindows(const Sample &sample, llvm::StringRef layout,
                     llvm::StringRef sourceLayout,
                     llvm::ArrayRef<WindowAxis> windows,
                     AxisSample (AxisSample::*follow)(const WindowAxis &)
                         const);

} // namespace conv::reference

#endif // CONV_LIB_REFERENCE_SAMPLE_H
