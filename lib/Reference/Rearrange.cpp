// Shuffles and reshapes.

#include "Ops.h"

using namespace conv;
using namespace conv::reference;

Rearrangement reference::describeShuffle(const Shuffle &shuffle) {
  return {{shuffle.permutation.begin(), shuffle.permutation.end()},
          shuffle.input,
          shuffle.getResult()};
}

Rearrangement reference::describeReshape(const TensorSpec &input,
                                         const TensorSpec &result) {
  Rearrangement op{{}, input, result};
  op.sources.resize(result.shape.size());
  size_t source = 0;
  for (auto [axis, size] : llvm::enumerate(result.shape)) {
    if (size == 1)
      continue;
    while (input.shape[source] == 1)
      ++source;
    if (input.shape[source] != size)
      break;
    op.sources[axis] = source++;
  }
  return op;
}

Sample reference::getDemand(const Rearrangement &op, size_t,
                            const Sample &result) {
  std::vector<AxisSample> axes = Sample(op.input).getAxes();
  for (auto [source, axis] : llvm::zip(op.sources, result.getAxes()))
    if (source)
      axes[*source] = axis;
  return Sample(std::move(axes));
}

double reference::getWork(const Rearrangement &, const Sample &result) {
  return 2 * fetchWork * result.getCount();
}

void reference::compute(const Rearrangement &op, Operands operands,
                        Field &result) {
  const Field &input = *operands.front();
  Index strides = op.result.getStrides();
  auto getAxisOffset = [&](size_t axis, int64_t index) {
    std::optional<size_t> source = op.sources[axis];
    return source ? input.getSample().getOffset(*source, index)
                  : index * strides[axis];
  };
  const Sample &sample = result.getSample();
  forEachRun(sample.getCount(), [&](int64_t first, int64_t length) {
    int64_t offsets[runLength];
    sample.translate(first, {offsets, offsets + length}, getAxisOffset);
    for (int64_t element = 0; element < length; ++element)
      result.set(first + element, input.get(offsets[element]));
  });
}
