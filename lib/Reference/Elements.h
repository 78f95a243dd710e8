// Conversions between stored elements and f64, written without branches or
// library calls so that loops over them vectorise.

#ifndef CONV_LIB_REFERENCE_ELEMENTS_H
#define CONV_LIB_REFERENCE_ELEMENTS_H

#include "conv/Reference/HostTensor.h"

#include <bit>
#include <cmath>
#include <limits>

// GCC inlines into a clone only under `flatten`, which clang rejects there.
#if defined(__x86_64__) && !defined(__clang__)
#define CONV_VECTORISED                                                        \
  [[gnu::flatten, gnu::target_clones("arch=x86-64-v3", "default")]]
#else
#define CONV_VECTORISED
#endif

namespace conv::reference {

constexpr double infinity = std::numeric_limits<double>::infinity();

struct Format {
  /// Bits after the binary point.
  int fractionBits;
  double leastNormal, lowest, highest;
};

constexpr Format getFormat(ElementType type) {
  constexpr Format formats[] = {{10, 0x1p-14, -65504, 65504},
                                {7, 0x1p-126, -0x1.fep127, 0x1.fep127},
                                {23, 0x1p-126, -0x1.fffffep127, 0x1.fffffep127},
                                {0, 1, INT8_MIN, INT8_MAX},
                                {0, 1, INT32_MIN, INT32_MAX}};
  return formats[static_cast<size_t>(type)];
}

/// The distance between the values of `type` around `value`.
inline double getSpacing(ElementType type, double value) {
  if (!isFloat(type))
    return 1;
  Format format = getFormat(type);
  double power =
      std::bit_cast<double>(std::bit_cast<uint64_t>(value) & 0x7ff0ull << 48);
  return std::clamp(power, format.leastNormal, 0x1p128) /
         (1 << format.fractionBits);
}

/// To nearest even. Floats overflow to infinity; integers saturate, and take
/// NaN as 0.
inline double roundTo(ElementType type, double value) {
  // Adding this pushes the unwanted bits out of the significand.
  double shift = 0x1.8p52 * getSpacing(type, value);
  double rounded = (value + shift) - shift;
  Format format = getFormat(type);
  if (!isFloat(type))
    return std::isnan(value)
               ? 0
               : std::clamp(rounded, format.lowest, format.highest);
  return std::copysign(std::abs(rounded) > format.highest ? infinity : rounded,
                       value);
}

inline double wrapToI32(int64_t value) { return static_cast<int32_t>(value); }

/// Multiplying by this turns f16's exponent bias into f32's.
constexpr float halfRebias = 0x1p112f;

template <ElementType Type>
inline double loadElement(const char *data, int64_t position) {
  if constexpr (Type == ElementType::I8)
    return reinterpret_cast<const int8_t *>(data)[position];
  if constexpr (Type == ElementType::I32)
    return reinterpret_cast<const int32_t *>(data)[position];
  if constexpr (Type == ElementType::F32)
    return reinterpret_cast<const float *>(data)[position];
  uint32_t bits = reinterpret_cast<const uint16_t *>(data)[position];
  if constexpr (Type == ElementType::BF16)
    return std::bit_cast<float>(bits << 16);
  uint32_t nonFinite = (bits & 0x7c00) == 0x7c00 ? 0x7f800000 : 0;
  return std::bit_cast<float>((bits & 0x8000) << 16 | (bits & 0x7fff) << 13 |
                              nonFinite) *
         halfRebias;
}

/// Calls `function.operator()<type>()`.
template <typename Function>
[[gnu::always_inline]] inline auto dispatch(ElementType type,
                                            Function function) {
  using enum ElementType;
  switch (type) {
  case F16:
    return function.template operator()<F16>();
  case BF16:
    return function.template operator()<BF16>();
  case F32:
    return function.template operator()<F32>();
  case I8:
    return function.template operator()<I8>();
  case I32:
    return function.template operator()<I32>();
  }
  llvm_unreachable("unknown element type");
}

/// Convert consecutive elements, starting at position `first`.
void loadRun(const HostTensor &tensor, int64_t first,
             llvm::MutableArrayRef<double> values);
void storeRun(HostTensor &tensor, int64_t first, llvm::ArrayRef<double> values);

/// How many elements a loop keeps on its stack at a time.
constexpr int64_t runLength = 512;

/// Cuts [0, count) into runs of at most `runLength`, and calls
/// `function(first, length)` for each on all cores.
void forEachRun(int64_t count,
                llvm::function_ref<void(int64_t, int64_t)> function);

} // namespace conv::reference

#endif // CONV_LIB_REFERENCE_ELEMENTS_H
