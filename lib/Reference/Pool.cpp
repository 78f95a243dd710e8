// Pools and their gradients, straight from the definition.

#include "Ops.h"

#include "llvm/Support/Parallel.h"

using namespace conv;
using namespace conv::reference;

/// What multiplying by an approximate reciprocal may lose.
constexpr double reciprocalError = 0x1p-21;

namespace {
/// The taps [begin, end) of one window that are not padding.
struct TapRange {
  TapRange(const WindowAxis &axis, int64_t output) {
    int64_t start = axis.getInput(output, 0);
    begin = start < 0 ? llvm::divideCeilSigned(-start, axis.dilation) : 0;
    end = axis.taps;
    if (start + axis.getSpan() > axis.input)
      end = llvm::divideCeilSigned(axis.input - start, axis.dilation);
    end = std::max(begin, end);
  }

  int64_t begin, end;
};

/// Where a window's maximum is.
struct Winner {
  /// In x's field; negative if the window holds only padding.
  int64_t offset = -1;
  /// If rounding errors leave the winner open, any element that may reach this
  /// value could be it.
  std::optional<double> threshold;
};

/// Indices here are in the order N, C, D, H, W.
class Pooler {
public:
  Pooler(const Pooling &op, Operands operands)
      : op(op), operands(operands), inputAxes(findAxes(op.inputLayout)),
        outputAxes(findAxes(op.outputLayout)) {}

  void computeForward(Field &y) const;
  void computeBackward(Field &dx) const;

private:
  Estimate pool(const Index &output) const;
  Winner findWinner(const Index &output) const;
  Estimate locate(const Winner &winner) const;
  double getDivisor(const Index &output) const;

  /// Calls `visit(offset in x)` for the elements of a window.
  template <typename Visit>
  void forEachInput(const Index &output, Visit visit) const {
    const Sample &x = operands[0]->getSample();
    visitInputs(output, 0,
                x.getOffset(inputAxes[0], output[0]) +
                    x.getOffset(inputAxes[1], output[1]),
                visit);
  }
  template <typename Visit>
  void visitInputs(const Index &output, size_t axis, int64_t offset,
                   Visit &visit) const {
    const WindowAxis &window = op.axes[axis];
    TapRange taps(window, output[2 + axis]);
    for (int64_t tap = taps.begin; tap < taps.end; ++tap) {
      int64_t next = offset + operands[0]->getSample().getOffset(
                                  inputAxes[2 + axis],
                                  window.getInput(output[2 + axis], tap));
      if (axis + 1 == op.axes.size())
        visit(next);
      else
        visitInputs(output, axis + 1, next, visit);
    }
  }

  /// Calls `visit()` with `output` set to each window that holds `input`.
  template <typename Visit>
  void visitOutputs(const Index &input, size_t axis, Index &output,
                    Visit &visit) const {
    if (axis == op.axes.size())
      return visit();
    const WindowAxis &window = op.axes[axis];
    int64_t padded = input[2 + axis] + window.padLow;
    for (int64_t position =
             std::min(padded / window.stride, window.getOutput() - 1);
         position >= 0 && padded - position * window.stride < window.getSpan();
         --position) {
      output[2 + axis] = position;
      if ((padded - position * window.stride) % window.dilation == 0)
        visitOutputs(input, axis + 1, output, visit);
    }
  }

  const Pooling &op;
  Operands operands;
  Index inputAxes, outputAxes;
};

/// Unlike a convolution's, a pool's weights all have one sign, so the errors of
/// similar neighbours do not cancel.
class PoolSum {
public:
  void add(Estimate term) {
    sum.add({term.value, std::abs(term.value), 0, getGrain(term.value)});
    radius += term.radius;
    ++terms;
  }
  Estimate finish(ElementType type) {
    sum.variance = radius * radius;
    return sum.finish(type, terms);
  }

private:
  Sum sum;
  double radius = 0, terms = 0;
};
} // namespace

static Index getCanonicalIndex(const Sample &sample, int64_t offset,
                               const Index &axes) {
  Index index = sample.getIndex(offset), canonical;
  for (int64_t axis : axes)
    canonical.push_back(index[axis]);
  return canonical;
}

static int64_t getOffset(const Sample &sample, const Index &canonical,
                         const Index &axes) {
  int64_t offset = 0;
  for (size_t axis = 0; axis < axes.size(); ++axis)
    offset += sample.getOffset(axes[axis], canonical[axis]);
  return offset;
}

static Estimate divide(Estimate sum, double divisor) {
  double value = sum.value / divisor;
  if (divisor == 1 || sum.isUnknown() || !std::isfinite(value))
    return {value, sum.radius};
  return {value, sum.radius / divisor + reciprocalError * std::abs(value)};
}

/// Calls `visit(offset)` on all cores, however few the elements are: a global
/// pool has much to do for each.
template <typename Visit>
static void forEachElement(const Sample &sample, Visit visit) {
  llvm::parallelFor(0, sample.getCount(), visit);
}

double Pooler::getDivisor(const Index &output) const {
  if (op.mode == PoolMode::Max || op.mode == PoolMode::Sum)
    return 1;
  double divisor = 1;
  for (auto [axis, window] : llvm::enumerate(op.axes)) {
    TapRange taps(window, output[2 + axis]);
    divisor *=
        op.mode == PoolMode::Average ? taps.end - taps.begin : window.taps;
  }
  return divisor;
}

Estimate Pooler::locate(const Winner &winner) const {
  if (winner.offset < 0)
    return {-1};
  Index input =
      getCanonicalIndex(operands[0]->getSample(), winner.offset, inputAxes);
  double position = 0;
  for (auto [axis, window] : llvm::enumerate(op.axes))
    position = position * window.input + input[2 + axis];
  return {position, winner.threshold ? infinity : 0};
}

Estimate Pooler::pool(const Index &output) const {
  if (op.mode == PoolMode::ArgMax)
    return locate(findWinner(output));
  const Field &x = *operands[0];
  if (op.mode == PoolMode::Max) {
    Estimate maximum{isFloat(op.type) ? -infinity : getFormat(op.type).lowest};
    forEachInput(output, [&](int64_t offset) {
      maximum = getMaximum(maximum, x.get(offset));
    });
    return maximum;
  }
  PoolSum sum;
  forEachInput(output, [&](int64_t offset) { sum.add(x.get(offset)); });
  return divide(sum.finish(op.type), getDivisor(output));
}

void Pooler::computeForward(Field &y) const {
  forEachElement(y.getSample(), [&](int64_t offset) {
    y.set(offset, pool(getCanonicalIndex(y.getSample(), offset, outputAxes)));
  });
}

Winner Pooler::findWinner(const Index &output) const {
  const Field &x = *operands[0];
  Winner winner;
  Estimate best;
  forEachInput(output, [&](int64_t offset) {
    Estimate element = x.get(offset);
    if (winner.offset < 0 || element.value > best.value ||
        std::isnan(element.value)) {
      winner.offset = offset;
      best = element;
    }
  });
  if (x.isExact())
    return winner;
  forEachInput(output, [&](int64_t offset) {
    Estimate rival = x.get(offset);
    double margin = rival.radius + best.radius;
    if (offset != winner.offset && margin > 0 &&
        (margin == infinity || best.value - rival.value <= margin))
      winner.threshold = best.getLow();
  });
  return winner;
}

/// The windows that hold an element of `inputs`.
static Sample getWindows(const Pooling &op, const Sample &inputs) {
  return followWindows(inputs, op.inputLayout, op.outputLayout, op.axes,
                       &AxisSample::getOutputs);
}

void Pooler::computeBackward(Field &dx) const {
  const Field &x = *operands[0], &dy = *operands[1];
  bool isMax = op.mode == PoolMode::Max;
  Sample windows = getWindows(op, dx.getSample());
  std::vector<Winner> winners(isMax ? windows.getCount() : 0);
  if (isMax)
    forEachElement(windows, [&](int64_t offset) {
      winners[offset] =
          findWinner(getCanonicalIndex(windows, offset, outputAxes));
    });

  forEachElement(dx.getSample(), [&](int64_t offset) {
    Index input = getCanonicalIndex(dx.getSample(), offset, inputAxes);
    Index output = input;
    PoolSum sum;
    auto addWindow = [&] {
      Estimate term = dy.get(getOffset(dy.getSample(), output, outputAxes));
      if (!isMax)
        return sum.add(divide(term, getDivisor(output)));
      const Winner &winner = winners[getOffset(windows, output, outputAxes)];
      int64_t self = getOffset(x.getSample(), input, inputAxes);
      if (winner.threshold && !(x.get(self).getHigh() < *winner.threshold))
        sum.add({winner.offset == self ? term.value : 0,
                 roundingSlack * std::abs(term.value) + term.radius});
      else if (winner.offset == self)
        sum.add(term);
    };
    visitOutputs(input, 0, output, addWindow);
    dx.set(offset, sum.finish(op.type));
  });
}

void reference::compute(const Pooling &op, Operands operands, Field &result) {
  Pooler pooler(op, operands);
  if (op.direction == Direction::Forward)
    pooler.computeForward(result);
  else
    pooler.computeBackward(result);
}

Sample reference::getDemand(const Pooling &op, size_t operand,
                            const Sample &result) {
  Sample windows =
      op.direction == Direction::Forward ? result : getWindows(op, result);
  if (operand == 1)
    return windows;
  return followWindows(windows, op.outputLayout, op.inputLayout, op.axes,
                       &AxisSample::getInputs);
}

double reference::getWork(const Pooling &op, const Sample &result) {
  double taps = 1, overlap = 1;
  for (const WindowAxis &axis : op.axes) {
    taps *= std::min(axis.taps, axis.input);
    overlap *= std::min<int64_t>(llvm::divideCeil(axis.taps, axis.stride),
                                 axis.getOutput());
  }
  // Finding an element's window costs several fetches.
  constexpr double setUp = 8;
  if (op.direction == Direction::Forward)
    return fetchWork * (setUp + taps) * result.getCount();
  double work = fetchWork * setUp * (1 + overlap) * result.getCount();
  if (op.mode == PoolMode::Max)
    work += fetchWork * (setUp + taps) * getWindows(op, result).getCount();
  return work;
}
