#include "Sample.h"

#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

#include <random>

using namespace conv;
using namespace conv::reference;

std::string reference::formatIndex(llvm::ArrayRef<int64_t> index) {
  return llvm::formatv("[{0}]", llvm::iterator_range(index));
}

std::string reference::formatValue(double value) {
  std::string text;
  llvm::raw_string_ostream(text) << llvm::format("%.10g", value);
  return text;
}

AxisSample::AxisSample(int64_t size, std::vector<int64_t> chosen)
    : size(size), indices(std::move(chosen)) {
  std::erase_if(indices,
                [&](int64_t index) { return index < 0 || index >= size; });
  if (indices.empty())
    indices.push_back(0);
  llvm::sort(indices);
  indices.erase(llvm::unique(indices), indices.end());
  if (std::ssize(indices) == size)
    indices.clear();
}

AxisSample AxisSample::spread(int64_t size, int64_t count) {
  if (count >= size)
    return AxisSample(size);
  int64_t border = std::clamp<int64_t>(count / 3, 1, 4);
  std::vector<int64_t> chosen;
  for (int64_t index = 0; index < border; ++index)
    chosen.insert(chosen.end(), {index, size - 1 - index});
  int64_t inner = size - 2 * border, intervalCount = count - 2 * border;
  std::minstd_rand random(size);
  for (int64_t interval = 0; interval < intervalCount; ++interval) {
    int64_t begin = interval * inner / intervalCount;
    int64_t end = (interval + 1) * inner / intervalCount;
    chosen.push_back(border + begin + random() % (end - begin));
  }
  return {size, std::move(chosen)};
}

AxisSample AxisSample::unite(const AxisSample &other) const {
  if (isWhole() || other.isWhole())
    return AxisSample(size);
  std::vector<int64_t> both = indices;
  llvm::append_range(both, other.indices);
  return {size, std::move(both)};
}

/// Whether listing the positions that `sample` meets would be too much work for
/// what it could save.
static bool coversMuch(const AxisSample &sample, const WindowAxis &window) {
  return sample.isWhole() || sample.getCount() * window.taps >
                                 std::min<int64_t>(2 * window.input, 1 << 22);
}

AxisSample AxisSample::getInputs(const WindowAxis &window) const {
  if (coversMuch(*this, window))
    return AxisSample(window.input);
  std::vector<int64_t> inputs;
  for (int64_t output : indices)
    for (int64_t tap = 0; tap < window.taps; ++tap)
      inputs.push_back(window.getInput(output, tap));
  return {window.input, std::move(inputs)};
}

AxisSample AxisSample::getOutputs(const WindowAxis &window) const {
  if (coversMuch(*this, window))
    return AxisSample(window.getOutput());
  std::vector<int64_t> outputs;
  for (int64_t input : indices)
    for (int64_t tap = 0; tap < window.taps; ++tap)
      if (int64_t step = input - window.getInput(0, tap);
          step % window.stride == 0)
        outputs.push_back(step / window.stride);
  return {window.getOutput(), std::move(outputs)};
}

Sample::Sample(std::vector<AxisSample> axisSamples)
    : axes(std::move(axisSamples)), strides(axes.size()) {
  for (size_t axis = axes.size(); axis-- > 0;) {
    strides[axis] = count;
    count *= axes[axis].getCount();
  }
}

Sample::Sample(const TensorSpec &spec)
    : Sample(std::vector<AxisSample>(spec.shape.begin(), spec.shape.end())) {}

bool Sample::isWhole() const {
  return llvm::all_of(axes, std::mem_fn(&AxisSample::isWhole));
}

Sample Sample::unite(const Sample &other) const {
  std::vector<AxisSample> both;
  for (auto [left, right] : llvm::zip(axes, other.axes))
    both.push_back(left.unite(right));
  return Sample(std::move(both));
}

Index Sample::getIndex(int64_t offset) const {
  Index index(axes.size());
  for (size_t axis = 0; axis < axes.size(); ++axis) {
    index[axis] = axes[axis].getIndex(offset / strides[axis]);
    offset %= strides[axis];
  }
  return index;
}

void Sample::translate(int64_t first, llvm::MutableArrayRef<int64_t> offsets,
                       AxisOffset getAxisOffset) const {
  Index positions(axes.size()), parts(axes.size(), 0);
  int64_t sum = 0;
  auto moveTo = [&](size_t axis, int64_t position) {
    int64_t part = getAxisOffset(axis, axes[axis].getIndex(position));
    sum += part - parts[axis];
    parts[axis] = part;
    positions[axis] = position;
  };
  for (size_t axis = 0; axis < axes.size(); ++axis)
    moveTo(axis, first / strides[axis] % axes[axis].getCount());
  for (int64_t &offset : offsets) {
    offset = sum;
    for (size_t axis = axes.size(); axis-- > 0;) {
      bool carries = positions[axis] + 1 == axes[axis].getCount();
      moveTo(axis, carries ? 0 : positions[axis] + 1);
      if (!carries)
        break;
    }
  }
}

Index reference::findAxes(llvm::StringRef layout) {
  return getLayoutPermutation(layout,
                              getChannelsFirstLayout(layout.size() - 2));
}

Sample reference::followWindows(
    const Sample &sample, llvm::StringRef layout, llvm::StringRef sourceLayout,
    llvm::ArrayRef<WindowAxis> windows,
    AxisSample (AxisSample::*follow)(const WindowAxis &) const) {
  llvm::StringRef spatial =
      getChannelsFirstLayout(windows.size()).drop_front(2);
  std::vector<AxisSample> axes;
  for (char name : sourceLayout) {
    const AxisSample &axis = sample.getAxes()[layout.find(name)];
    axes.push_back(spatial.contains(name)
                       ? (axis.*follow)(windows[spatial.find(name)])
                       : axis);
  }
  return Sample(std::move(axes));
}
