"""C expressions on a, b and c, by the types of those, for compiled-code.py."""

INTEGER = """
a + b; a - b; a * b; a * b + c; a + b + c; a & b; a | b; a ^ b; ~a; -a; a & ~b; a | ~b
~(a ^ b); ~(a & b); ~(a | b); (a & b) | c; a | b | c; (a ^ b) + c; (a & b) | (~a & c)
(a & b) ^ (c | a); a << (b & TOP); a >> (b & TOP); (a << 3) + b; (a + b) << 2
a << 5 | b
a >> 3 & 15; a / 7; a % 11; a / (b & 63 | 1); a % (b & 63 | 1); a + 100; a * 99
min(a, b); max(a, b); min(min(a, b), c); max(max(a, b), c); min(max(a, (T)3), (T)90)
max(min(a, b), min(max(a, b), c)); add_sat(a, b); sub_sat(a, b); bitreverse(a)
popcount(a); a < b ? c : a; a <= b ? c : b; a == b ? a : c; a != b ? c : ~c
a > 77 ? b : c; a >= b && b > c ? a : c; a < b || a == c ? b : c
max(a, b) - min(a, b) + c
fshl(a, b, c); fshr(a, b, (T)5)
"""

SCALAR_INTEGER = """
(float)a; (double)a; (f16)(a % 50000); (i64)a; (i8)a + (i16)b; (u8)a * (u16)b
__builtin_clzg((u64)a, 64); __builtin_ctzg((u64)a, 64); __builtin_clzg((u32)a, 32)
__builtin_ctzg((u32)a, 32); (u64)a * (u32)b + (u64)c; (i64)(i32)a * (i32)b + c
(u32)((u64)(u32)a * (u32)b >> 32); (i32)((i64)(i32)a * (i32)b >> 32)
((u32)a & 0xffffff) * ((u32)b & 0xffffff) + (u32)c
((i32)a >> 8) * ((i32)b >> 8) + (i32)c
(u64)((u32)a >> 8) * ((u32)b >> 8); (i64)((i32)a >> 8) * ((i32)b >> 8)
b > 0 ? a / b : c; b > 0 ? a % b : c; a + (b < c); a - (b < c)
a >> (b & TOP) & 1 ? b : c
((u32)1 << (a & 31)) - 1 << (b & 31); (u32)a | 1 << 20; (u32)a & ~(1 << 20)
__builtin_bswap32(a); __builtin_bswap16(a); (u8)(a >> 8) + (u8)(b >> 16)
(float)(u8)((u32)a >> 8) + (float)(u8)((u32)b >> 16) + (float)((u32)c >> 24)
table[a & 7]; indexed(a, b); called(a, b); looped(a, b); picked(a, b); abs((i32)a >> 1)
"""

FLOAT = """
a + b; a - b; a * b; a / b; -a; abs(a); -abs(a) * b; a * b + c; (T)2 * a; a - (T)0.5
a * (T)3.25; floor(a); ceil(a); trunc(a); roundeven(a); round(a); copysign(a, b)
sqrt(a)
min(a, b) + (T)0; max(a, b) + (T)0; max(max(a, b), c) + (T)0; min(min(a, b), c) + (T)0
min(max(a + b, (T)0), (T)1) + (T)0; min(max(a + b, (T)-2), (T)6); maximum(a, b)
minimum(minimum(a, b), c); maximum(maximum(a, b), c); a < b ? a : c; a <= b ? b : c
a == b ? a : c; a != b ? a : c; !(a > b) ? b : c; !(a >= b) ? b : c; a != a ? b : c
"""

SCALAR_FLOAT = """
(float)a; (f16)(float)a; (double)a; (bf16)(float)a; (i32)bounded(a)
(u32)abs(bounded(a))
(i16)bounded(a); (u16)abs(bounded(a)); (i64)(bounded(a) * 1e12f)
(u64)abs(bounded(a) * 1e9)
__builtin_isnan(a) + 2 * __builtin_isinf(b) + 4 * __builtin_isfinite(c)
__builtin_isfpclass(a, 0x0a8) + 2 * __builtin_isfpclass(-b, 0x254)
__builtin_isunordered(a, b); __builtin_islessgreater(a, b)
__builtin_fmaf((float)a, (float)b, (float)c); __builtin_fmaf((float)a, -(float)b, 0.3f)
__builtin_ldexpf((float)a, (i32)bounded(b) % 200); (f16)__builtin_fmaf(a, b, 1.5f)
"""

FUSED = "fma(a, b, c); fma(-a, b, -c); fma(a, (T)1.75, b); fma(a, b, (T)1.75)"
BYTES = """
a.wzyx; (T){a.x, b.z, 0, c.w}; (T){b.y, b.y, a.w, a.x}; convert(a, f32x4)
convert(a, i32x4)
(i32)c.x + a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w
"""
PAIRS = "a.yx + b; (T){a.y, b.x}; (T){a.x, b.y} * c.yy; (T){a.y, b.y}; a.xx - b.yx"

EXACT = {
    **dict.fromkeys(
        ["i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64"], INTEGER + SCALAR_INTEGER
    ),
    **dict.fromkeys(["i16x2", "u16x2"], INTEGER + PAIRS),
    **dict.fromkeys(["i8x4", "u8x4"], INTEGER + BYTES),
    "i32x4": "a + b; a.xyz * b.zyx; min(a, b); convert(a, i16x4); convert(a, u8x4)\n"
    "convert(min(max(a >> 20, (T)-128), (T)127), i8x4)\n"
    "convert(min(max(a >> 12, (T)-32768), (T)32767), i16x4)",
    "f16": FLOAT + SCALAR_FLOAT,
    "f32": FLOAT + SCALAR_FLOAT + FUSED,
    "f64": FLOAT + SCALAR_FLOAT + FUSED,
    "f16x2": FLOAT + PAIRS + "; convert(a, f32x2); -a.yx * b - c",
    "f32x2": FLOAT + PAIRS + "; convert(a, f16x2); convert(a, bf16x2);" + FUSED,
    "bf16": "a + b; a * b; -a; (float)a; a < b ? a : c",
}

# These need only be close.
APPROXIMATE = {
    "f32": "exp(a); exp2(a); log(a); log2(a); log10(a); 1 / (1 + exp(-a))",
    "f16": "exp(a); exp2(a); log2(a); fma(a, b, c); 1 / a; 1 / sqrt(a)",
    "f16x2": "fma(a, b, c); fma(-a, b.yx, -c)",
}

PRELUDE = """
#define VECTORS(name, type) \\
  typedef type name; \\
  typedef type name##x2 __attribute__((ext_vector_type(2))); \\
  typedef type name##x4 __attribute__((ext_vector_type(4)));
VECTORS(i8, signed char) VECTORS(u8, unsigned char)
VECTORS(i16, short) VECTORS(u16, unsigned short)
VECTORS(i32, int) VECTORS(u32, unsigned)
VECTORS(i64, long) VECTORS(u64, unsigned long)
VECTORS(f16, _Float16) VECTORS(bf16, __bf16) VECTORS(f32, float) VECTORS(f64, double)
#define convert __builtin_convertvector
// C has no ?: on vectors.
#define BITS(mask, x) ((__typeof__(mask))(x))
#define SELECT(mask, x, y) (T)((mask) & BITS(mask, x) | ~(mask) & BITS(mask, y))
#define bounded(x) (abs(x) < (T)30000 ? (x) : (T)1)
static const int table[8] = {3, 1, 4, 1, 5, 9, 2, 6};
// An array that has to live in scratch.
static int indexed(int a, int b) {
  volatile int items[40];
  for (int i = 0; i < 40; ++i)
    items[i] = a * i;
  return items[b & 31] + ((volatile short *)items)[b & 63];
}
// A real call, which reaches its caller's stack through a flat pointer.
__attribute__((noinline)) static void add(volatile int *to, int b) { *to += b; }
__attribute__((noinline)) static int called(int a, int b) { add(&a, b); return a * 3; }
// An array in registers, indexed at run time.
static int picked(int a, int b) {
  int __attribute__((ext_vector_type(32))) items;
  for (int i = 0; i < 32; ++i)
    items[i] = a >> i;
  items[a & 31] = b;
  return items[b & 31];
}
// Lanes leave this loop at different times.
static int looped(unsigned a, int b) {
  for (a &= 255; a > 1; a = a & 1 ? 3 * a + 1 : a / 2)
    b += a;
  return b;
}
"""
ELEMENTWISE = """
abs add_sat bitreverse ceil copysign exp exp2 floor fma fshl fshr log log10 log2 max
maximum min minimum popcount round roundeven sqrt sub_sat trunc
"""
