// The vector ALU's integer opcodes.

#include "VectorOpcode.h"

namespace conv::sim {

static Flagged<U32> withCarry(U64 exact) {
  return {U32(exact), bool(exact >> 32)};
}

template <typename Wide, typename Narrow>
static constexpr auto multiplyAddWide = [](Narrow a, Narrow b, Wide c) {
  Flagged<Wide> result;
  result.flag = __builtin_add_overflow(Wide(a) * b, c, &result.value);
  return result;
};

static I64 signed24(I32 value) { return value << 8 >> 8; }
static I64 unsigned24(U32 value) { return value & 0xffffff; }
static U64 concatenate(U32 high, U32 low) { return U64(high) << 32 | low; }

template <typename T>
static constexpr auto median = [](T a, T b, T c) {
  return std::max(std::min(a, b), std::min(std::max(a, b), c));
};

static U32 permuteBytes(U32 a, U32 b, U32 selectors) {
  U32 result = 0;
#pragma GCC unroll 8
  for (unsigned shift = 0; shift < 32; shift += 8) {
    U32 selector = selectors >> shift & 0xff;
    U32 byte = (selector & 4 ? a : b) >> selector % 4 * 8;
    U32 sign = -((selector & 2 ? a : b) >> (selector % 2 * 16 + 15) & 1);
    U32 chosen = selector < 8 ? byte : selector < 12 ? sign : -(selector > 12);
    result |= (chosen & 0xff) << shift;
  }
  return result;
}

static U32 applyTruthTable(U32 a, U32 b, U32 c, U32 table) {
  U32 result = 0;
#pragma GCC unroll 8
  for (unsigned row = 0; row < 8; ++row)
    result |= -(table >> row & 1) & (row & 4 ? a : ~a) & (row & 2 ? b : ~b) &
              (row & 1 ? c : ~c);
  return result;
}

/// Sums `term` over the fields of a and b that are `Bits` wide.
template <unsigned Bits, typename T, typename Term>
static I64 sumFields(T a, T b, T c, Term term) {
  I64 sum = c;
#pragma GCC unroll 8
  for (unsigned offset = 0; offset < 32; offset += Bits)
    sum += term(I64(extractField(a, offset, Bits)),
                I64(extractField(b, offset, Bits)));
  return sum;
}

template <unsigned Bits, typename T>
static constexpr auto dot =
    [](T a, T b, T c) { return sumFields<Bits>(a, b, c, std::multiplies<>()); };

/// The two low bits of `signs` say whether the fields of a and b are signed.
template <unsigned Bits>
static constexpr auto mixedDot = [](I32 a, I32 b, I32 c, U32 signs) {
  I64 left = signs & 1 ? -1 : (1 << Bits) - 1,
      right = signs & 2 ? -1 : (1 << Bits) - 1;
  return sumFields<Bits>(
      a, b, c, [=](I64 x, I64 y) { return (x & left) * (y & right); });
};

template <unsigned Bits>
static constexpr auto sumOfDifferences = [](U32 a, U32 b, U32 c) {
  return sumFields<Bits>(a, b, c, [](I64 x, I64 y) { return std::abs(x - y); });
};

template <typename Byte>
static constexpr auto shiftAndPack = [](I32 a, I32 b, U32 shift) -> U16 {
  return uint8_t(saturate<Byte>(a >> shift % 32)) |
         uint8_t(saturate<Byte>(b >> shift % 32)) << 8;
};

llvm::ArrayRef<VectorOpcode> getIntegerOpcodes() {
  // clang-format off
  static constexpr VectorOpcode opcodes[] = {
    {"v_mov_b32 v_mov_b16 v_movreld_b32 v_movrels_b32 v_movrelsd_b32 v_accvgpr_read_b32 v_accvgpr_write_b32 v_accvgpr_mov_b32", lanes([](U32 a) { return a; })},
    {"v_mov_b64", lanes([](U64 a) { return a; })},
    {"v_cndmask_b32 v_cndmask_b16", lanes([](U32 a, U32 b, bool second) { return second ? b : a; })},

    {"v_cmp_u32", lanes(compare<U32>)},
    {"v_cmp_i32", lanes(compare<I32>)},
    {"v_cmp_u16", lanes(compare<U16>)},
    {"v_cmp_i16", lanes(compare<I16>)},
    {"v_cmp_u64", lanes(compare<U64>)},
    {"v_cmp_i64", lanes(compare<I64>)},

    {"v_add_u32", exact<U32>([](U32 a, U32 b) { return I64(a) + b; })},
    {"v_sub_u32", exact<U32>([](U32 a, U32 b) { return I64(a) - b; })},
    {"v_subrev_u32", exact<U32>([](U32 a, U32 b) { return I64(b) - a; })},
    {"v_add_i32", exact<I32>([](I32 a, I32 b) { return I64(a) + b; })},
    {"v_sub_i32", exact<I32>([](I32 a, I32 b) { return I64(a) - b; })},
    {"v_add_u16", exact<U16, uint16_t>([](U16 a, U16 b) { return I64(a) + b; })},
    {"v_sub_u16", exact<U16, uint16_t>([](U16 a, U16 b) { return I64(a) - b; })},
    {"v_subrev_u16", exact<U16, uint16_t>([](U16 a, U16 b) { return I64(b) - a; })},
    {"v_add_i16", exact<I16, int16_t>([](I16 a, I16 b) { return I64(a) + b; })},
    {"v_sub_i16", exact<I16, int16_t>([](I16 a, I16 b) { return I64(a) - b; })},
    {"v_add_co_u32", lanes([](U32 a, U32 b) { return withCarry(U64(a) + b); })},
    {"v_sub_co_u32", lanes([](U32 a, U32 b) { return withCarry(U64(a) - b); })},
    {"v_subrev_co_u32", lanes([](U32 a, U32 b) { return withCarry(U64(b) - a); })},
    {"v_addc_co_u32", lanes([](U32 a, U32 b, bool c) { return withCarry(U64(a) + b + c); })},
    {"v_subb_co_u32", lanes([](U32 a, U32 b, bool c) { return withCarry(U64(a) - b - c); })},
    {"v_subbrev_co_u32", lanes([](U32 a, U32 b, bool c) { return withCarry(U64(b) - a - c); })},
    {"v_add3_u32", lanes([](U32 a, U32 b, U32 c) { return a + b + c; })},
    {"v_xad_u32", lanes([](U32 a, U32 b, U32 c) { return (a ^ b) + c; })},
    {"v_add_lshl_u32", lanes([](U32 a, U32 b, U32 c) { return (a + b) << c % 32; })},
    {"v_lshl_add_u32", lanes([](U32 a, U32 b, U32 c) { return (a << b % 32) + c; })},
    {"v_lshl_add_u64", lanes([](U64 a, U32 b, U64 c) { return (a << b % 8) + c; })},
    {"v_sad_u8", exact<U32>(sumOfDifferences<8>)},
    {"v_sad_u16", exact<U32>(sumOfDifferences<16>)},
    {"v_sad_u32", exact<U32>(sumOfDifferences<32>)},

    {"v_mul_lo_u16", lanes([](U16 a, U16 b) -> U16 { return a * b; })},
    {"v_mul_lo_u32", slow([](U32 a, U32 b) { return a * b; })},
    {"v_mul_hi_u32", slow([](U32 a, U32 b) -> U32 { return U64(a) * b >> 32; })},
    {"v_mul_hi_i32", slow([](I32 a, I32 b) -> I32 { return I64(a) * b >> 32; })},
    {"v_mul_u32_u24", exact<U32>([](U32 a, U32 b) { return unsigned24(a) * unsigned24(b); })},
    {"v_mul_i32_i24", exact<I32>([](I32 a, I32 b) { return signed24(a) * signed24(b); })},
    {"v_mul_hi_u32_u24", lanes([](U32 a, U32 b) -> U32 { return unsigned24(a) * unsigned24(b) >> 32; })},
    {"v_mul_hi_i32_i24", lanes([](I32 a, I32 b) -> I32 { return signed24(a) * signed24(b) >> 32; })},
    {"v_mad_u32_u24", exact<U32>([](U32 a, U32 b, U32 c) { return unsigned24(a) * unsigned24(b) + c; })},
    {"v_mad_i32_i24", exact<I32>([](I32 a, I32 b, I32 c) { return signed24(a) * signed24(b) + c; })},
    {"v_mad_u16 v_mad_legacy_u16", exact<U16, uint16_t>([](U16 a, U16 b, U16 c) { return I64(a) * b + c; })},
    {"v_mad_i16 v_mad_legacy_i16", exact<I16, int16_t>([](I16 a, I16 b, I16 c) { return I64(a) * b + c; })},
    {"v_mad_u32_u16", exact<U32>([](U16 a, U16 b, U32 c) { return I64(a) * b + c; })},
    {"v_mad_i32_i16", exact<I32>([](I16 a, I16 b, I32 c) { return I64(a) * b + c; })},
    {"v_mad_u64_u32", slow(multiplyAddWide<U64, U32>)},
    {"v_mad_i64_i32", slow(multiplyAddWide<I64, I32>)},
    {"v_dot2_i32_i16 v_dot2c_i32_i16", exact<I32>(dot<16, I32>)},
    {"v_dot2_u32_u16", exact<U32>(dot<16, U32>)},
    {"v_dot4_i32_i8 v_dot4c_i32_i8", exact<I32>(dot<8, I32>)},
    {"v_dot4_u32_u8", exact<U32>(dot<8, U32>)},
    {"v_dot8_i32_i4 v_dot8c_i32_i4", exact<I32>(dot<4, I32>)},
    {"v_dot8_u32_u4", exact<U32>(dot<4, U32>)},
    {"v_dot4_i32_iu8", exact<I32>(mixedDot<8>)},
    {"v_dot8_i32_iu4", exact<I32>(mixedDot<4>)},

    {"v_min_u32 v_min_u16", lanes([](U32 a, U32 b) { return std::min(a, b); })},
    {"v_min_i32 v_min_i16", lanes([](I32 a, I32 b) { return std::min(a, b); })},
    {"v_max_u32 v_max_u16", lanes([](U32 a, U32 b) { return std::max(a, b); })},
    {"v_max_i32 v_max_i16", lanes([](I32 a, I32 b) { return std::max(a, b); })},
    {"v_min3_u32 v_min3_u16", lanes([](U32 a, U32 b, U32 c) { return std::min(std::min(a, b), c); })},
    {"v_min3_i32 v_min3_i16", lanes([](I32 a, I32 b, I32 c) { return std::min(std::min(a, b), c); })},
    {"v_max3_u32 v_max3_u16", lanes([](U32 a, U32 b, U32 c) { return std::max(std::max(a, b), c); })},
    {"v_max3_i32 v_max3_i16", lanes([](I32 a, I32 b, I32 c) { return std::max(std::max(a, b), c); })},
    {"v_minmax_u32", lanes([](U32 a, U32 b, U32 c) { return std::max(std::min(a, b), c); })},
    {"v_minmax_i32", lanes([](I32 a, I32 b, I32 c) { return std::max(std::min(a, b), c); })},
    {"v_maxmin_u32", lanes([](U32 a, U32 b, U32 c) { return std::min(std::max(a, b), c); })},
    {"v_maxmin_i32", lanes([](I32 a, I32 b, I32 c) { return std::min(std::max(a, b), c); })},
    {"v_med3_u32 v_med3_u16", lanes(median<U32>)},
    {"v_med3_i32 v_med3_i16", lanes(median<I32>)},

    {"v_not_b32 v_not_b16", lanes([](U32 a) { return ~a; })},
    {"v_and_b32 v_and_b16", lanes([](U32 a, U32 b) { return a & b; })},
    {"v_or_b32 v_or_b16", lanes([](U32 a, U32 b) { return a | b; })},
    {"v_xor_b32 v_xor_b16", lanes([](U32 a, U32 b) { return a ^ b; })},
    {"v_xnor_b32", lanes([](U32 a, U32 b) { return ~(a ^ b); })},
    {"v_xor3_b32", lanes([](U32 a, U32 b, U32 c) { return a ^ b ^ c; })},
    {"v_or3_b32", lanes([](U32 a, U32 b, U32 c) { return a | b | c; })},
    {"v_and_or_b32", lanes([](U32 a, U32 b, U32 c) { return (a & b) | c; })},
    {"v_lshl_or_b32", lanes([](U32 a, U32 b, U32 c) { return a << b % 32 | c; })},
    {"v_bitop3_b32 v_bitop3_b16", lanes([](U32 a, U32 b, U32 c, U32 table) { return applyTruthTable(a, b, c, table); })},
    {"v_lshlrev_b16", lanes([](U16 a, U16 b) -> U16 { return b << a % 16; })},
    {"v_lshrrev_b16", lanes([](U16 a, U16 b) -> U16 { return b >> a % 16; })},
    {"v_ashrrev_i16", lanes([](U16 a, I16 b) -> I16 { return b >> a % 16; })},
    {"v_lshlrev_b32", lanes([](U32 a, U32 b) { return b << a % 32; })},
    {"v_lshrrev_b32", lanes([](U32 a, U32 b) { return b >> a % 32; })},
    {"v_ashrrev_i32", lanes([](U32 a, I32 b) { return b >> a % 32; })},
    {"v_lshlrev_b64", lanes([](U32 a, U64 b) { return b << a % 64; })},
    {"v_lshrrev_b64", lanes([](U32 a, U64 b) { return b >> a % 64; })},
    {"v_ashrrev_i64", lanes([](U32 a, I64 b) { return b >> a % 64; })},
    {"v_bfe_u32", lanes([](U32 a, U32 b, U32 c) { return extractField(a, b, c % 32); })},
    {"v_bfe_i32", lanes([](I32 a, U32 b, U32 c) { return extractField(a, b, c % 32); })},
    {"v_bfi_b32", lanes([](U32 a, U32 b, U32 c) { return (a & b) | (~a & c); })},
    {"v_bfm_b32", lanes([](U32 a, U32 b) { return makeFieldMask<U32>(a, b); })},
    {"v_bfrev_b32", lanes([](U32 a) { return llvm::reverseBits(a); })},
    {"v_bcnt_u32_b32", lanes([](U32 a, U32 b) { return std::popcount(a) + b; })},
    {"v_ffbl_b32", lanes([](U32 a) { return findLowestOne(a); })},
    {"v_ffbh_u32", lanes([](U32 a) { return findHighestOne(a); })},
    {"v_ffbh_i32", lanes([](I32 a) { return findHighestNonSign(a); })},
    {"v_alignbit_b32", lanes([](U32 a, U32 b, U32 c) -> U32 { return concatenate(a, b) >> c % 32; })},
    {"v_alignbyte_b32", lanes([](U32 a, U32 b, U32 c) -> U32 { return concatenate(a, b) >> c % 4 * 8; })},
    {"v_perm_b32", lanes([](U32 a, U32 b, U32 c) { return permuteBytes(a, b, c); })},

    {"v_cvt_u32_u16", lanes([](U16 a) -> U32 { return a; })},
    {"v_cvt_i32_i16", lanes([](I16 a) -> I32 { return a; })},
    {"v_cvt_pk_u16_u32", lanes([](U32 a, U32 b) { return packHalves(saturate<uint16_t>(a), saturate<uint16_t>(b)); })},
    {"v_cvt_pk_i16_i32", lanes([](I32 a, I32 b) { return packHalves(saturate<int16_t>(a), saturate<int16_t>(b)); })},
    {"v_sat_pk_u8_i16", lanes([](I32 a) -> U16 { return saturate<uint8_t>(int16_t(a)) | saturate<uint8_t>(a >> 16) << 8; })},
    {"v_ashr_pk_i8_i32", lanes(shiftAndPack<int8_t>)},
    {"v_ashr_pk_u8_i32", lanes(shiftAndPack<uint8_t>)},
  };
  // clang-format on
  return opcodes;
}

} // namespace conv::sim
