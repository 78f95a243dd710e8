// The vector ALU's floating-point opcodes. An f16 opcode works in f32, which
// has enough digits that rounding twice does no harm, except in an FMA.
// Approximate opcodes such as v_rcp_f32 give the host's result, which is within
// the manuals' bounds and need not equal a device's last bit.

#include "ISA/Gfx11Dot.h"
#include "VectorOpcode.h"

namespace conv::sim {

/// Rounds to odd, so that the later rounding to f16 is the only one that shows.
static F16 fuseHalves(F32 a, F32 b, F32 c) {
  F64 exact = F64(a) * b + c;
  F32 nearest = exact;
  U32 truncated = asBits(nearest) - (std::abs(F64(nearest)) > std::abs(exact));
  return asFloat(truncated | (nearest < exact || nearest > exact));
}

/// The unfused multiply-add has no denormals.
static F32 multiplyAdd(F32 a, F32 b, F32 c) {
  return flushDenormal(flushDenormal(flushDenormal(a) * flushDenormal(b)) +
                       flushDenormal(c));
}

static F16 multiplyAddHalves(F32 a, F32 b, F32 c) {
  auto flush = [](F32 value) {
    return flushDenormal(fromHalf(toHalf(value)), smallestNormalHalf);
  };
  return flush(flush(flush(a) * flush(b)) + flush(c));
}

/// These pass over a NaN, and order -0 below +0.
template <typename T>
static T smaller(T a, T b) {
  return std::isnan(b) || a < b || (a == b && std::signbit(a)) ? a : b;
}

template <typename T>
static T larger(T a, T b) {
  return std::isnan(b) || a > b || (a == b && std::signbit(b)) ? a : b;
}

/// IEEE's minimum and maximum, which propagate a NaN.
template <typename T>
static T getMinimum(T a, T b) {
  return std::isunordered(a, b) ? NAN : smaller(a, b);
}

template <typename T>
static T getMaximum(T a, T b) {
  return std::isunordered(a, b) ? NAN : larger(a, b);
}

static F32 smallest(F32 a, F32 b, F32 c) { return smaller(smaller(a, b), c); }
static F32 largest(F32 a, F32 b, F32 c) { return larger(larger(a, b), c); }

static F32 median(F32 a, F32 b, F32 c) {
  if (std::isnan(a) || std::isnan(b) || std::isnan(c))
    return smallest(a, b, c);
  return larger(smaller(a, b), smaller(larger(a, b), c));
}

/// Truncates and saturates; NaN gives 0.
template <typename Integer>
static Integer toInteger(F64 value) {
  using Limits = std::numeric_limits<Integer>;
  return std::isnan(value)
             ? 0
             : Integer(std::clamp<F64>(value, Limits::min(), Limits::max()));
}

static U32 toHalfTowardZero(F32 value) {
  U32 nearest = toHalf(value);
  return nearest - (std::abs(fromHalf(nearest)) > std::abs(value));
}

/// Whether a float with these fields is of a class in `classes`.
template <unsigned ExponentBits, unsigned FractionBits, typename Bits>
static bool isOfClass(Bits bits, U32 classes) {
  Bits fraction = extractField(bits, 0, FractionBits);
  U32 exponent = extractField(bits, FractionBits, ExponentBits);
  bool isSpecial = exponent == (1 << ExponentBits) - 1;
  bool isNegative = bits >> (ExponentBits + FractionBits) & 1;
  // Zero, denormal, normal and infinite run outward from the middle bits.
  U32 size = isSpecial ? 3 : exponent ? 2 : fraction != 0;
  U32 index = isSpecial && fraction ? U32(fraction >> (FractionBits - 1))
              : isNegative          ? 5 - size
                                    : 6 + size;
  return classes >> index & 1;
}

template <typename T>
static I32 getExponent(T value) {
  int exponent = 0;
  if (std::isfinite(value))
    std::frexp(value, &exponent);
  return exponent;
}

template <typename T>
static constexpr auto mantissa = [](T value) {
  int exponent;
  return std::frexp(value, &exponent);
};

template <typename T>
static T getFraction(T value, T belowOne) {
  return std::min(value - std::floor(value), belowOne);
}

/// The transcendental unit has no f32 denormals.
template <F32 (*Function)(F32)>
static constexpr auto approximate =
    [](F32 a) { return flushDenormal(Function(flushDenormal(a))); };

static F32 reciprocal(F32 a) { return 1 / a; }
static F32 reciprocalRoot(F32 a) { return 1 / std::sqrt(F64(a)); }
static F64 toRadians(F32 turns) {
  return (turns - __builtin_roundevenf(turns)) * 2 * M_PI;
}

namespace {
/// The three steps around the Newton iteration that LLVM divides with.
template <typename T>
struct Division {
  static constexpr bool isSingle = sizeof(T) == 4;
  static constexpr int scale = isSingle ? 64 : 128;
  static constexpr int hugeQuotient = isSingle ? 96 : 768;
  static constexpr int digits = std::numeric_limits<T>::digits;

  static int getBiasedExponent(T value) {
    return std::max(
        std::ilogb(value) + std::numeric_limits<T>::max_exponent - 1, 0);
  }
  static bool isTiny(long double value) {
    return std::abs(value) < std::numeric_limits<T>::min();
  }

  /// Scales `value`, which is the denominator or the numerator, and flags a
  /// quotient that will need scaling back.
  static Flagged<T> prescale(T value, T denominator, T numerator) {
    if (numerator == 0 || denominator == 0)
      return {NAN, false};
    if (!std::isfinite(numerator) || !std::isfinite(denominator))
      return {value, false};
    T up = std::ldexp(value, scale), down = std::ldexp(value, -scale);
    bool hasTinyReciprocal = isTiny(1.0L / denominator);
    bool hasTinyQuotient =
        isTiny(static_cast<long double>(numerator) / denominator);
    if (getBiasedExponent(numerator) - getBiasedExponent(denominator) >=
        hugeQuotient)
      return {value == denominator ? up : value, true};
    if (isTiny(denominator))
      return {up, false};
    if (hasTinyReciprocal && hasTinyQuotient)
      return {value == denominator ? down : value, true};
    if (hasTinyReciprocal)
      return {down, false};
    if (hasTinyQuotient)
      return {value == numerator ? up : value, true};
    return {getBiasedExponent(numerator) <= digits ? up : value, false};
  }

  static T finish(T a, T b, T quotient, bool wasScaled) {
    if (!wasScaled)
      return std::fma(a, b, quotient);
    // Scaled before it is rounded, so that a denormal is rounded once.
    return std::ldexp(static_cast<long double>(a) * b + quotient,
                      std::abs(quotient) >= 1 ? scale : -scale);
  }

  static T fixUp(T quotient, T denominator, T numerator) {
    T exact = numerator / denominator;
    bool isSpecial =
        !std::isfinite(denominator) || !std::isfinite(exact) || exact == 0;
    return isSpecial ? exact : std::copysign(quotient, exact);
  }
};
} // namespace

/// `Product` holds a product exactly.
template <F32 (*Widen)(U32), typename Product>
static F32 dotPairs(U32 a, U32 b, F32 c) {
  auto multiply = [](U32 x, U32 y) -> F64 {
    return Product(Widen(x)) * Widen(y);
  };
  return flushDenormal(multiply(a, b) + multiply(a >> 16, b >> 16) +
                       flushDenormal(c));
}

static U32 insertByte(F32 value, U32 index, U32 word) {
  unsigned shift = index % 4 * 8;
  return (word & ~(0xffu << shift)) | U32(toInteger<uint8_t>(std::rint(value)))
                                          << shift;
}

llvm::ArrayRef<VectorOpcode> getFloatOpcodes() {
  // clang-format off
  static constexpr VectorOpcode opcodes[] = {
    {"v_cmp_f16", lanes(compare<F16>)},
    {"v_cmp_f32", lanes(compare<F32>)},
    {"v_cmp_f64", lanes(compare<F64>)},
    {"v_cmp_class_f16", lanes([](RawF16 a, U32 b) { return isOfClass<5, 10>(U32(a), b); })},
    {"v_cmp_class_f32", lanes([](U32 a, U32 b) { return isOfClass<8, 23>(a, b); })},
    {"v_cmp_class_f64", lanes([](F64 a, U32 b) { return isOfClass<11, 52>(std::bit_cast<U64>(a), b); })},

    {"v_add_f32 v_add_f16", lanes([](F32 a, F32 b) { return a + b; })},
    {"v_sub_f32 v_sub_f16", lanes([](F32 a, F32 b) { return a - b; })},
    {"v_subrev_f32 v_subrev_f16", lanes([](F32 a, F32 b) { return b - a; })},
    {"v_mul_f32 v_mul_f16", lanes([](F32 a, F32 b) { return a * b; })},
    {"v_mul_legacy_f32", lanes([](F32 a, F32 b) { return a == 0 || b == 0 ? 0 : a * b; })},
    {"v_fma_f32 v_fmac_f32 v_fmaak_f32 v_fmamk_f32 v_fma_mix_f32", lanes([](F32 a, F32 b, F32 c) { return std::fma(a, b, c); })},
    {"v_fma_mixlo_f16 v_fma_mixhi_f16", lanes([](F32 a, F32 b, F32 c) -> F16 { return std::fma(a, b, c); })},
    {"v_fma_f16 v_fmac_f16 v_fmaak_f16 v_fmamk_f16 v_fma_legacy_f16", lanes([](F16 a, F16 b, F16 c) { return fuseHalves(a, b, c); })},
    {"v_mad_f32 v_mac_f32 v_madak_f32 v_madmk_f32 v_mad_mix_f32", lanes([](F32 a, F32 b, F32 c) { return multiplyAdd(a, b, c); })},
    {"v_mad_mixlo_f16 v_mad_mixhi_f16", lanes([](F32 a, F32 b, F32 c) -> F16 { return multiplyAdd(a, b, c); })},
    {"v_mad_f16 v_mac_f16 v_madak_f16 v_madmk_f16 v_mad_legacy_f16", lanes([](F16 a, F16 b, F16 c) { return multiplyAddHalves(a, b, c); })},
    {"v_dot2_f32_f16 v_dot2c_f32_f16", lanes([](PairF16 a, PairF16 b, F32 c) { return dotPairs<fromHalf, F32>(a, b, c); })},
    {"v_dot2_f32_bf16 v_dot2c_f32_bf16", lanes([](PairBF16 a, PairBF16 b, F32 c) { return dotPairs<fromBfloat, F64>(a, b, c); })},

    {"v_min_f32 v_min_f16", lanes([](F32 a, F32 b) { return smaller(a, b); })},
    {"v_max_f32 v_max_f16", lanes([](F32 a, F32 b) { return larger(a, b); })},
    {"v_min3_f32 v_min3_f16", lanes([](F32 a, F32 b, F32 c) { return smallest(a, b, c); })},
    {"v_max3_f32 v_max3_f16", lanes([](F32 a, F32 b, F32 c) { return largest(a, b, c); })},
    {"v_med3_f32 v_med3_f16", lanes([](F32 a, F32 b, F32 c) { return median(a, b, c); })},
    {"v_minimum3_f32 v_minimum3_f16", lanes([](F32 a, F32 b, F32 c) { return getMinimum(getMinimum(a, b), c); })},
    {"v_maximum3_f32 v_maximum3_f16", lanes([](F32 a, F32 b, F32 c) { return getMaximum(getMaximum(a, b), c); })},
    {"v_minmax_f32 v_minmax_f16", lanes([](F32 a, F32 b, F32 c) { return larger(smaller(a, b), c); })},
    {"v_maxmin_f32 v_maxmin_f16", lanes([](F32 a, F32 b, F32 c) { return smaller(larger(a, b), c); })},
    {"v_minimum_f32 v_minimum_f16", lanes([](F32 a, F32 b) { return getMinimum(a, b); })},
    {"v_maximum_f32 v_maximum_f16", lanes([](F32 a, F32 b) { return getMaximum(a, b); })},
    {"v_minimummaximum_f32 v_minimummaximum_f16", lanes([](F32 a, F32 b, F32 c) { return getMaximum(getMinimum(a, b), c); })},
    {"v_maximumminimum_f32 v_maximumminimum_f16", lanes([](F32 a, F32 b, F32 c) { return getMinimum(getMaximum(a, b), c); })},

    {"v_floor_f32 v_floor_f16", lanes([](F32 a) { return std::floor(a); })},
    {"v_ceil_f32 v_ceil_f16", lanes([](F32 a) { return std::ceil(a); })},
    {"v_trunc_f32 v_trunc_f16", lanes([](F32 a) { return std::trunc(a); })},
    {"v_rndne_f32 v_rndne_f16", lanes([](F32 a) { return __builtin_roundevenf(a); })},
    {"v_fract_f32", lanes([](F32 a) { return getFraction(a, 0x1.fffffep-1f); })},
    {"v_fract_f16", lanes([](F16 a) -> F16 { return getFraction<F32>(a, 0x1.ffcp-1f); })},
    {"v_ldexp_f32 v_ldexp_f16", lanes([](F32 a, I32 b) { return std::ldexp(a, b); })},
    {"v_frexp_mant_f32 v_frexp_mant_f16", lanes(mantissa<F32>)},
    {"v_frexp_exp_i32_f32 v_frexp_exp_i16_f16", lanes([](F32 a) { return getExponent(a); })},

    {"v_rcp_f32 v_rcp_iflag_f32 v_rcp_f16", slow(approximate<reciprocal>)},
    {"v_rsq_f32 v_rsq_f16", slow(approximate<reciprocalRoot>)},
    {"v_sqrt_f32 v_sqrt_f16", slow(approximate<sqrtf>)},
    {"v_exp_f32 v_exp_f16", slow(approximate<exp2f>)},
    {"v_log_f32 v_log_f16", slow(approximate<log2f>)},
    {"v_sin_f32 v_sin_f16", slow([](F32 a) -> F32 { return std::sin(toRadians(a)); })},
    {"v_cos_f32 v_cos_f16", slow([](F32 a) -> F32 { return std::cos(toRadians(a)); })},
    {"v_div_scale_f32", lanes([](F32 a, F32 b, F32 c) { return Division<F32>::prescale(a, b, c); })},
    {"v_div_fmas_f32", lanes([](F32 a, F32 b, F32 c, bool vcc) { return Division<F32>::finish(a, b, c, vcc); })},
    {"v_div_fixup_f32 v_div_fixup_f16 v_div_fixup_legacy_f16", lanes([](F32 a, F32 b, F32 c) { return Division<F32>::fixUp(a, b, c); })},

    {"v_cvt_f32_f16", lanes([](F16 a) -> F32 { return a; })},
    {"v_cvt_hi_f32_f16", lanes([](U32 a) { return fromHalf(a >> 16); })},
    {"v_cvt_f16_f32", lanes([](F32 a) -> F16 { return a; })},
    {"v_cvt_f32_bf16", lanes([](PairBF16 a) { return fromBfloat(a); })},
    {"v_cvt_f32_i32 v_cvt_f16_i16", lanes([](I32 a) -> F32 { return a; })},
    {"v_cvt_f32_u32 v_cvt_f16_u16", lanes([](U32 a) -> F32 { return a; })},
    {"v_cvt_i32_f32", lanes([](F32 a) { return toInteger<I32>(a); })},
    {"v_cvt_u32_f32", lanes([](F32 a) { return toInteger<U32>(a); })},
    {"v_cvt_i16_f16", lanes([](F16 a) -> I16 { return toInteger<int16_t>(a); })},
    {"v_cvt_u16_f16", lanes([](F16 a) -> U16 { return toInteger<uint16_t>(a); })},
    {"v_cvt_flr_i32_f32", lanes([](F32 a) { return toInteger<I32>(std::floor(a)); })},
    {"v_cvt_rpi_i32_f32", lanes([](F32 a) { return toInteger<I32>(std::floor(a + 0.5)); })},
    {"v_cvt_f32_ubyte0", lanes([](U32 a) -> F32 { return a & 0xff; })},
    {"v_cvt_f32_ubyte1", lanes([](U32 a) -> F32 { return a >> 8 & 0xff; })},
    {"v_cvt_f32_ubyte2", lanes([](U32 a) -> F32 { return a >> 16 & 0xff; })},
    {"v_cvt_f32_ubyte3", lanes([](U32 a) -> F32 { return a >> 24; })},
    {"v_cvt_pk_u8_f32", lanes([](F32 a, U32 b, U32 c) { return insertByte(a, b, c); })},
    {"v_cvt_pk_f16_f32", lanes([](F32 a, F32 b) { return packHalves(toHalf(a), toHalf(b)); })},
    {"v_cvt_pk_bf16_f32", lanes([](F32 a, F32 b) { return packHalves(toBfloat(a), toBfloat(b)); })},
    {"v_cvt_pkrtz_f16_f32", lanes([](F32 a, F32 b) { return packHalves(toHalfTowardZero(a), toHalfTowardZero(b)); })},
    {"v_pack_b32_f16", lanes([](RawF16 a, RawF16 b) { return packHalves(a, b); })},

    {"v_add_f64", lanes([](F64 a, F64 b) { return a + b; })},
    {"v_mul_f64", lanes([](F64 a, F64 b) { return a * b; })},
    {"v_fma_f64 v_fmac_f64", lanes([](F64 a, F64 b, F64 c) { return std::fma(a, b, c); })},
    {"v_min_f64", lanes([](F64 a, F64 b) { return smaller(a, b); })},
    {"v_max_f64", lanes([](F64 a, F64 b) { return larger(a, b); })},
    {"v_minimum_f64", lanes([](F64 a, F64 b) { return getMinimum(a, b); })},
    {"v_maximum_f64", lanes([](F64 a, F64 b) { return getMaximum(a, b); })},
    {"v_floor_f64", lanes([](F64 a) { return std::floor(a); })},
    {"v_ceil_f64", lanes([](F64 a) { return std::ceil(a); })},
    {"v_trunc_f64", lanes([](F64 a) { return std::trunc(a); })},
    {"v_rndne_f64", lanes([](F64 a) { return __builtin_roundeven(a); })},
    {"v_fract_f64", lanes([](F64 a) { return getFraction(a, 0x1.fffffffffffffp-1); })},
    {"v_ldexp_f64", lanes([](F64 a, I32 b) { return std::ldexp(a, b); })},
    {"v_frexp_mant_f64", lanes(mantissa<F64>)},
    {"v_frexp_exp_i32_f64", lanes([](F64 a) { return getExponent(a); })},
    {"v_rcp_f64", slow([](F64 a) { return 1 / a; })},
    {"v_rsq_f64", slow([](F64 a) { return 1 / std::sqrt(a); })},
    {"v_sqrt_f64", slow([](F64 a) { return std::sqrt(a); })},
    {"v_div_scale_f64", lanes([](F64 a, F64 b, F64 c) { return Division<F64>::prescale(a, b, c); })},
    {"v_div_fmas_f64", lanes([](F64 a, F64 b, F64 c, bool vcc) { return Division<F64>::finish(a, b, c, vcc); })},
    {"v_div_fixup_f64", lanes([](F64 a, F64 b, F64 c) { return Division<F64>::fixUp(a, b, c); })},
    {"v_cvt_f64_f32", lanes([](F32 a) -> F64 { return a; })},
    {"v_cvt_f32_f64", lanes([](F64 a) -> F32 { return a; })},
    {"v_cvt_f64_i32", lanes([](I32 a) -> F64 { return a; })},
    {"v_cvt_f64_u32", lanes([](U32 a) -> F64 { return a; })},
    {"v_cvt_i32_f64", lanes([](F64 a) { return toInteger<I32>(a); })},
    {"v_cvt_u32_f64", lanes([](F64 a) { return toInteger<U32>(a); })},
  };
  // clang-format on
  return opcodes;
}

template <F32 (*Widen)(U32), I32 MinExponent>
[[gnu::always_inline]] static inline F32 dotGfx11Pairs(U32 a, U32 b, F32 c) {
  auto multiply = [](U32 x, U32 y) {
    return DotTerm::split(Widen(x), MinExponent) *
           DotTerm::split(Widen(y), MinExponent);
  };
  return addGfx11Products(multiply(a, b), multiply(a >> 16, b >> 16), c);
}

llvm::ArrayRef<VectorOpcode> getGfx11Opcodes() {
  // clang-format off
  static constexpr VectorOpcode opcodes[] = {
    {"v_dot2_f32_f16 v_dot2c_f32_f16", lanes([](PairF16 a, PairF16 b, F32 c) { return dotGfx11Pairs<fromHalf, minHalfExponent>(a, b, c); })},
    {"v_dot2_f32_bf16 v_dot2c_f32_bf16", lanes([](PairBF16 a, PairBF16 b, F32 c) { return dotGfx11Pairs<fromBfloat, minBfloatExponent>(a, b, c); })},
  };
  // clang-format on
  return opcodes;
}

} // namespace conv::sim
