// A value together with how far a correct kernel may deviate from it.
//
// Worst-case bounds grow by a factor at every layer and soon allow anything.
// So a radius is instead several times what one rounding can do, and
// independent radii add in quadrature. That is still a strict bound for a few
// terms, and about seven standard deviations for many.

#ifndef CONV_LIB_REFERENCE_ESTIMATE_H
#define CONV_LIB_REFERENCE_ESTIMATE_H

#include "Elements.h"

namespace conv::reference {

/// A radius is this many times the greatest error of one rounding.
constexpr double roundingSlack = 4;
/// Inexact results this small may be flushed to zero.
constexpr double negligible = 0x1p-100;

struct Estimate {
  double value = 0;
  /// 0 if the value is exact; infinite if anything goes, NaN included.
  double radius = 0;

  double getLow() const { return value - radius; }
  double getHigh() const { return value + radius; }
  bool isUnknown() const { return !(radius < infinity); }
};

inline double addInQuadrature(double left, double right) {
  return std::sqrt(left * left + right * right);
}

/// The radius of one rounding of `value` to `type`.
inline double getRoundingRadius(ElementType type, double value) {
  return roundingSlack * getSpacing(type, value) / 2;
}

inline bool isSame(double left, double right) {
  return left == right || (std::isnan(left) && std::isnan(right));
}

/// `value`, with a radius that reaches `low` and `high`.
inline Estimate spanning(double value, double low, double high) {
  if (isSame(low, value) && isSame(high, value))
    return {value};
  if (!std::isfinite(low + value + high))
    return {value, infinity};
  return {value, std::max(std::abs(low - value), std::abs(high - value))};
}

/// The greater of two, or NaN if either is.
inline Estimate getMaximum(Estimate left, Estimate right) {
  auto maximum = [](double a, double b) {
    return a > b || std::isnan(a) ? a : b;
  };
  double value = maximum(left.value, right.value);
  if (left.isUnknown() || right.isUnknown())
    return {value, infinity};
  return spanning(value, maximum(left.getLow(), right.getLow()),
                  maximum(left.getHigh(), right.getHigh()));
}

/// The greatest power of two that divides `value`; infinite for 0.
inline double getGrain(double value) {
  double magnitude = std::abs(value);
  auto bits = std::bit_cast<uint64_t>(magnitude);
  double rest = bits << 12 ? std::bit_cast<double>(bits & (bits - 1)) : 0;
  return bits ? magnitude - rest : infinity;
}

/// A sum that a kernel adds up in f32 or i32, in any order.
struct Sum {
  double value = 0;
  /// At least the sum of the terms' absolute values.
  double magnitude = 0;
  /// The square of the radius that the terms bring with them.
  double variance = 0;
  /// A power of two that divides every term.
  double grain = infinity;

  void add(const Sum &other) {
    value += other.value;
    magnitude += other.magnitude;
    variance += other.variance;
    grain = std::min(grain, other.grain);
  }

  bool hasExactPartialSums() const {
    return magnitude < 0x1p24 * grain && grain > negligible;
  }

  Estimate finish(ElementType type, double terms) const {
    if (!(variance < infinity))
      return {value, infinity};
    if (!isFloat(type))
      return {variance == 0 ? wrapToI32(value) : value, std::sqrt(variance)};
    if (!std::isfinite(value) || (variance == 0 && hasExactPartialSums()))
      return {value};
    // Matrix units truncate, so each step may lose a whole ulp. Partial
    // sums of mixed signs wander; those of one sign grow with the total.
    double lost =
        2 * std::sqrt(terms) * magnitude + terms / 2 * std::abs(value);
    return {value,
            addInQuadrature(std::sqrt(variance), 0x1p-23 * lost + negligible)};
  }
};

} // namespace conv::reference

#endif // CONV_LIB_REFERENCE_ESTIMATE_H
