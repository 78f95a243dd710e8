// Sums, means, variances and maxima over whole axes.

#include "Ops.h"

#include "llvm/Support/Parallel.h"

using namespace conv;
using namespace conv::reference;

namespace {
/// What rounding to nearest may lose in an f32 sum of `count` terms.
struct SummationError {
  explicit SummationError(double count)
      : random(getRandom(count)), block(getRandom(std::min(count, 64.0))),
        systematic(0x1p-25 * std::min(count, 1024.0)) {}

  static double getRandom(double count) {
    return 0x1p-23 * (2 + std::sqrt(count));
  }

  /// Relative to the magnitude of the terms.
  double random;
  /// The same within a block whose terms are shifted by one of them.
  double block;
  /// Relative to the sum, for terms whose errors have one sign. A kernel that
  /// adds so many in sequence that it loses more is faulty.
  double systematic;
};

/// The elements of the input that make one element of the result.
class Group {
public:
  Group(const Field &input, const Sample &reduced, int64_t base)
      : input(input), reduced(reduced), base(base), count(reduced.getCount()),
        error(count) {}

  Estimate computeMax() const;
  Estimate computeSum() const;
  Estimate computeMean() const;
  Estimate computeVariance() const;

private:
  struct Summary {
    Sum sum;
    /// The radii add linearly, since the elements may share an error, such as
    /// that of a broadcast scale.
    double radiusSum = 0;
    double lowest = infinity, highest = -infinity;

    double getMaxMagnitude() const { return std::max(-lowest, highest); }
    bool isFinite() const { return std::isfinite(sum.value + radiusSum); }
    Estimate getNonFinite(double value) const {
      return {value, radiusSum < infinity ? 0 : infinity};
    }
  };

  Summary summarise() const;

  template <typename Visit>
  void forEachElement(Visit visit) const {
    int64_t offsets[runLength];
    for (int64_t first = 0; first < reduced.getCount(); first += runLength) {
      llvm::MutableArrayRef run(
          offsets, std::min(runLength, reduced.getCount() - first));
      reduced.translate(first, run, [&](size_t axis, int64_t index) {
        return index * input.getSample().getStride(axis);
      });
      for (int64_t offset : run)
        visit(input.get(base + offset));
    }
  }

  const Field &input;
  const Sample &reduced;
  int64_t base;
  double count;
  SummationError error;
};
} // namespace

/// Whether finite terms of this total magnitude may overflow an f32 sum.
static bool mayOverflow(double magnitude) {
  return std::isfinite(magnitude) &&
         magnitude > getFormat(ElementType::F32).highest;
}

Group::Summary Group::summarise() const {
  Summary summary;
  forEachElement([&](Estimate element) {
    double value = element.value;
    summary.sum.add({value, std::abs(value), 0, getGrain(value)});
    summary.radiusSum += element.radius;
    summary.lowest = std::min(summary.lowest, value);
    summary.highest = std::max(summary.highest, value);
  });
  if (mayOverflow(summary.sum.magnitude))
    summary.radiusSum = infinity;
  return summary;
}

Estimate Group::computeMax() const {
  Estimate maximum{-infinity};
  forEachElement(
      [&](Estimate element) { maximum = getMaximum(maximum, element); });
  return maximum;
}

Estimate Group::computeSum() const {
  Summary summary = summarise();
  const Sum &sum = summary.sum;
  if (!summary.isFinite())
    return summary.getNonFinite(sum.value);
  if (summary.radiusSum == 0 && sum.hasExactPartialSums())
    return {sum.value};
  return {sum.value, summary.radiusSum + error.random * sum.magnitude +
                         error.systematic * std::abs(sum.value) + negligible};
}

// A mean is never exact: it may be merged from the rounded means of tiles, or
// come from sums that are shifted by any one element.
Estimate Group::computeMean() const {
  Summary summary = summarise();
  double mean = summary.sum.value / count;
  if (!summary.isFinite())
    return summary.getNonFinite(mean);
  return {mean, summary.radiusSum / count +
                    error.random * summary.sum.magnitude / count +
                    error.block * summary.getMaxMagnitude() +
                    error.systematic * std::abs(mean) + negligible};
}

Estimate Group::computeVariance() const {
  Summary summary = summarise();
  if (!summary.isFinite())
    return summary.getNonFinite(NAN);
  if (count == 1 ||
      (summary.radiusSum == 0 && summary.lowest == summary.highest))
    return {0};
  double mean = summary.sum.value / count, variance = 0, radius = 0;
  forEachElement([&](Estimate element) {
    double deviation = std::abs(element.value - mean);
    variance += deviation * deviation / count;
    radius += element.radius * (2 * deviation + element.radius) / count;
  });
  // The error of the whole mean enters in second order. Those of the tiles'
  // means enter in first order, where moments are merged. A raw sum of squares
  // would lose a multiple of `mean * mean`, which no term here allows.
  double tileError = error.block * summary.getMaxMagnitude();
  double meanError =
      tileError + (error.random + error.systematic) * std::abs(mean);
  double maxShift = std::max(mean - summary.lowest, summary.highest - mean);
  if (mayOverflow(count * maxShift * maxShift))
    return {variance, infinity};
  return {variance,
          radius + meanError * meanError + 2 * std::sqrt(variance) * tileError +
              2 * error.block * maxShift * maxShift +
              (error.random + error.systematic) * variance + negligible};
}

static Estimate reduceGroup(Reduction::Kind kind, const Group &group) {
  switch (kind) {
  case Reduction::Kind::Sum:
    return group.computeSum();
  case Reduction::Kind::Mean:
    return group.computeMean();
  case Reduction::Kind::Variance:
    return group.computeVariance();
  case Reduction::Kind::Max:
    return group.computeMax();
  }
  llvm_unreachable("unknown reduction kind");
}

int64_t Reduction::getLength() const {
  int64_t length = 1;
  for (int64_t axis : axes)
    length *= input.shape[axis];
  return length;
}

Sample reference::getDemand(const Reduction &op, size_t, const Sample &result) {
  std::vector<AxisSample> axes = result.getAxes();
  for (int64_t axis : op.axes)
    axes[axis] = AxisSample(op.input.shape[axis]);
  return Sample(std::move(axes));
}

double reference::getWork(const Reduction &op, const Sample &result) {
  return 2 * fetchWork * op.getLength() * result.getCount();
}

void reference::compute(const Reduction &op, Operands operands, Field &result) {
  const Field &input = *operands.front();
  Sample reduced = getDemand(
      op, 0, Sample(std::vector(op.input.shape.size(), AxisSample(1))));
  llvm::parallelFor(0, result.getSample().getCount(), [&](int64_t offset) {
    int64_t base = 0;
    result.getSample().translate(offset, base, [&](size_t axis, int64_t index) {
      return input.getSample().getOffset(axis, index);
    });
    result.set(offset, reduceGroup(op.kind, Group(input, reduced, base)));
  });
}
