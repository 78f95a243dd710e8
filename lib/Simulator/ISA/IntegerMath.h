// Integer operations that the scalar and vector ALUs share.

#ifndef CONV_LIB_SIMULATOR_ISA_INTEGERMATH_H
#define CONV_LIB_SIMULATOR_ISA_INTEGERMATH_H

#include "llvm/Support/MathExtras.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace conv::sim {

/// Short names, so that an opcode fits on a line.
using U32 = uint32_t;
using I32 = int32_t;
using U64 = uint64_t;
using I64 = int64_t;

template <typename T>
constexpr unsigned bitsOf = sizeof(T) * 8;

/// Bit searches give -1 when they find nothing.
template <typename T>
U32 findLowestOne(T value) {
  return value ? std::countr_zero(value) : -1;
}

template <typename T>
U32 findHighestOne(T value) {
  return value ? std::countl_zero(value) : -1;
}

template <typename T>
U32 findHighestNonSign(T value) {
  return findHighestOne(std::make_unsigned_t<T>(value < 0 ? ~value : value));
}

/// Extends the field by its sign if T has one.
template <typename T>
T extractField(T value, unsigned offset, unsigned width) {
  T shifted = value >> offset % bitsOf<T>;
  unsigned spare = bitsOf<T> - std::min(width, bitsOf<T>);
  return width ? T(shifted << spare % bitsOf<T>) >> spare % bitsOf<T> : 0;
}

template <typename T>
T makeFieldMask(U32 width, U32 offset) {
  return ((T(1) << width % bitsOf<T>)-1) << offset % bitsOf<T>;
}

template <typename T>
T saturate(I64 value) {
  return std::clamp<I64>(value, std::numeric_limits<T>::min(),
                         std::numeric_limits<T>::max());
}

inline U32 packHalves(U32 low, U32 high) { return (low & 0xffff) | high << 16; }

/// How two values compare, as one of the bits of a predicate.
template <typename T>
U32 relate(T a, T b) {
  return a < b ? 1 : a == b ? 2 : a > b ? 4 : 8;
}

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_ISA_INTEGERMATH_H
