// The arithmetic of gfx11's dot2 instructions, from which its WMMA is built.
//
// The accumulator and the two products are truncated to a common unit, and
// summed in the accumulator's sign. A term of the other sign is complemented
// and not negated, so it is one unit too large in magnitude, even if it is
// zero. AMD inferred this from captures on a gfx1100 (ROCm/rocm-systems issue
// 12056).

#ifndef CONV_LIB_SIMULATOR_ISA_GFX11DOT_H
#define CONV_LIB_SIMULATOR_ISA_GFX11DOT_H

#include "Floats.h"

#include <algorithm>

namespace conv::sim {

/// The value `mantissa * 2^exponent`. A mantissa is below 4 in magnitude, or is
/// not finite; zero has an exponent below any other.
struct DotTerm {
  float mantissa;
  int32_t exponent;

  /// `minExponent` is that of the smallest normal number of the value's format.
  /// What is denormal as an f32 is flushed.
  [[gnu::always_inline]] static DotTerm split(float value,
                                              int32_t minExponent = -126) {
    uint32_t bits = asBits(value);
    int32_t own = int32_t(bits >> 23 & 0xff) - 127;
    int32_t exponent = std::max(own, minExponent);
    uint32_t scaled = own == 128 ? bits : bits - (uint32_t(exponent) << 23);
    bool isZero = own == -127;
    return {asFloat(isZero ? bits & 0x80000000 : scaled),
            isZero ? -1024 : exponent};
  }
  [[gnu::always_inline]] DotTerm operator*(DotTerm other) const {
    return {mantissa * other.mantissa, exponent + other.exponent};
  }
};

constexpr int32_t minHalfExponent = -14, minBfloatExponent = -126;

/// Has no branches, so that loops over it vectorise.
[[gnu::always_inline]] inline float
addGfx11Products(DotTerm first, DotTerm second, float accumulator) {
  DotTerm addend = DotTerm::split(accumulator);
  // Not finite exactly if an input is not.
  float special = first.mantissa + second.mantissa + addend.mantissa;
  bool isFinite = std::abs(special) < 16;
  uint32_t sign = asBits(accumulator) & 0x80000000;
  int32_t unit = std::max(std::max(first.exponent, second.exponent) - 24,
                          addend.exponent - 26);
  auto countUnits = [&](DotTerm term) {
    uint32_t bits = asBits(term.mantissa);
    float scale = asFloat((std::max(term.exponent - unit, -64) + 127) << 23);
    auto units = int32_t(asFloat(bits & (isFinite ? 0x7fffffff : 0)) * scale);
    return units ^ int32_t(bits ^ sign) >> 31;
  };
  int32_t total = countUnits(addend) + countUnits(first) + countUnits(second);

  uint32_t rounded = asBits(float(total)) ^ sign;
  int32_t exponent = int32_t(rounded >> 23 & 0xff) + unit;
  uint32_t result = exponent >= 255 ? (rounded & 0x80000000) | 0x7f800000
                                    : rounded + (uint32_t(unit) << 23);
  result = ((total == 0) | (exponent <= 0)) ? 0 : result;
  return asFloat(isFinite ? result : asBits(special));
}

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_ISA_GFX11DOT_H
