// Conversions between the floating-point formats that registers hold.

#ifndef CONV_LIB_SIMULATOR_ISA_FLOATS_H
#define CONV_LIB_SIMULATOR_ISA_FLOATS_H

#include <bit>
#include <cmath>
#include <cstdint>

namespace conv::sim {

inline float asFloat(uint32_t bits) { return std::bit_cast<float>(bits); }
inline uint32_t asBits(float value) { return std::bit_cast<uint32_t>(value); }

/// These read the low 16 bits.
inline float fromHalf(uint32_t bits) {
  return std::bit_cast<_Float16>(uint16_t(bits));
}
inline float fromBfloat(uint32_t bits) { return asFloat(bits << 16); }

/// These round to nearest even.
inline uint32_t toHalf(float value) {
  return std::bit_cast<uint16_t>(_Float16(value));
}
inline uint32_t toBfloat(float value) {
  uint32_t bits = asBits(value);
  return std::isnan(value) ? bits >> 16 | 0x40
                           : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

constexpr float smallestNormalFloat = 0x1p-126f, smallestNormalHalf = 0x1p-14f;

inline float flushDenormal(float value, float smallest = smallestNormalFloat) {
  return std::abs(value) < smallest ? std::copysign(0.f, value) : value;
}

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_ISA_FLOATS_H
