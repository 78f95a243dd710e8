// Pads, slices, upsamplings and concatenations: views that treat each axis
// separately.

#include "Ops.h"

using namespace conv;
using namespace conv::reference;

std::optional<int64_t> AxisMap::getSource(int64_t index) const {
  int64_t source = offset + index / divisor * stride;
  if (source >= 0 && source < inputSize)
    return source;
  switch (boundary) {
  case Boundary::Zero:
    return std::nullopt;
  case Boundary::Reflect:
    return source < 0 ? -source : 2 * (inputSize - 1) - source;
  case Boundary::Replicate:
    return source < 0 ? 0 : inputSize - 1;
  case Boundary::Circular:
    return (source + inputSize) % inputSize;
  }
  llvm_unreachable("unknown boundary");
}

Sample reference::getDemand(const Reindexing &op, size_t,
                            const Sample &result) {
  // Listing more indices than this costs more than it could save.
  constexpr int64_t maxListedCount = 1 << 22;
  std::vector<AxisSample> axes;
  for (auto [map, sample] : llvm::zip(op.axes, result.getAxes())) {
    if (sample.getCount() > maxListedCount) {
      axes.emplace_back(map.inputSize);
      continue;
    }
    std::vector<int64_t> sources;
    for (int64_t position = 0; position < sample.getCount(); ++position)
      if (std::optional<int64_t> source =
              map.getSource(sample.getIndex(position)))
        sources.push_back(*source);
    axes.emplace_back(map.inputSize, std::move(sources));
  }
  return Sample(std::move(axes));
}

double reference::getWork(const Reindexing &, const Sample &result) {
  return 2 * fetchWork * result.getCount();
}

/// Sets the elements of `result` that have a source in `input`.
static void copyElements(const Reindexing &op, const Field &input,
                         Field &result) {
  // Stays negative when summed with the offsets of the other axes.
  constexpr int64_t noSource = -(int64_t{1} << 56);
  auto getAxisOffset = [&](size_t axis, int64_t index) {
    std::optional<int64_t> source = op.axes[axis].getSource(index);
    return source ? input.getSample().getOffset(axis, *source) : noSource;
  };
  const Sample &sample = result.getSample();
  forEachRun(sample.getCount(), [&](int64_t first, int64_t length) {
    int64_t offsets[runLength];
    sample.translate(first, {offsets, offsets + length}, getAxisOffset);
    for (int64_t element = 0; element < length; ++element)
      if (offsets[element] >= 0)
        result.set(first + element, input.get(offsets[element]));
  });
}

void reference::compute(const Reindexing &op, Operands operands,
                        Field &result) {
  for (int64_t offset = 0; offset < result.getSample().getCount(); ++offset)
    result.set(offset, {});
  copyElements(op, *operands.front(), result);
}

Sample reference::getDemand(const Concatenation &op, size_t operand,
                            const Sample &result) {
  return getDemand(op.parts[operand], 0, result);
}

double reference::getWork(const Concatenation &op, const Sample &result) {
  return op.parts.size() * getWork(op.parts.front(), result);
}

void reference::compute(const Concatenation &op, Operands operands,
                        Field &result) {
  for (auto [part, input] : llvm::zip(op.parts, operands))
    copyElements(part, *input, result);
}
