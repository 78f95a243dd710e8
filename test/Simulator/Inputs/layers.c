// Layers of a network, for RDNA. The compile defines T as the element type, and
// each workgroup has 64 threads.

#define KERNEL __attribute__((device_kernel)) void
#define GLOBAL __attribute__((address_space(1)))
#define SHARED static __attribute__((address_space(3), loader_uninitialized))
#define VECTOR(type, count) type __attribute__((ext_vector_type(count)))
#define THREAD __builtin_amdgcn_workitem_id_x()
#define GROUP __builtin_amdgcn_workgroup_id_x()
#define INLINE static inline __attribute__((always_inline))

typedef _Float16 f16;
typedef __bf16 bf16;
typedef float f32;
typedef signed char i8;
typedef VECTOR(T, 16) Row;
typedef VECTOR(T, 8) HalfRow;

enum { SIDE = 8, CHANNELS = 16 };

INLINE void synchronize(void) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

// The byte offset of a pixel's channels under a 3x3 tap, or one out of range.
INLINE int locate(int pixel, int tap) {
  unsigned h = pixel / SIDE + tap / 3 - 1, w = pixel % SIDE + tap % 3 - 1;
  return h < SIDE && w < SIDE ? (h * SIDE + w) * sizeof(Row) : 1 << 30;
}

// Padding is the buffer's range check.
INLINE Row loadPixel(GLOBAL T *x, int pixel, int tap) {
  __amdgpu_buffer_rsrc_t image = __builtin_amdgcn_make_buffer_rsrc(
      (T *)x, 0, SIDE * SIDE * sizeof(Row), 0x31027000);
  VECTOR(unsigned, 4) parts[sizeof(T)];
  for (int part = 0; part < sizeof(T); ++part)
    parts[part] = __builtin_amdgcn_raw_buffer_load_b128(
        image, locate(pixel, tap) + 16 * part, 0, 0);
  return __builtin_bit_cast(Row, parts);
}

// Overloads by element type. The bf16 builtins take vectors of short.
#define OVERLOAD INLINE __attribute__((overloadable))
#define AS(type, count, value) __builtin_bit_cast(VECTOR(type, count), value)

OVERLOAD float dot(VECTOR(f16, 16) a, VECTOR(f16, 16) b) {
  float sum = 0;
  for (int k = 0; k < 16; k += 2)
    sum = __builtin_amdgcn_fdot2((VECTOR(f16, 2)){a[k], a[k + 1]},
                                 (VECTOR(f16, 2)){b[k], b[k + 1]}, sum, 0);
  return sum;
}
OVERLOAD float dot(VECTOR(i8, 16) a, VECTOR(i8, 16) b) {
  int sum = 0;
  for (int k = 0; k < 4; ++k)
#ifdef __GFX10__
    sum = __builtin_amdgcn_sdot4(AS(int, 4, a)[k], AS(int, 4, b)[k], sum, 0);
#else
    sum = __builtin_amdgcn_sudot4(1, AS(int, 4, a)[k], 1, AS(int, 4, b)[k], sum,
                                  0);
#endif
  return sum;
}
OVERLOAD float dot(VECTOR(f32, 16) a, VECTOR(f32, 16) b) {
  float sum = 0;
  for (int k = 0; k < 16; ++k)
    sum += a[k] * b[k];
  return sum;
}
OVERLOAD float dot(VECTOR(bf16, 16) a, VECTOR(bf16, 16) b) {
  return dot(__builtin_convertvector(a, VECTOR(f32, 16)),
             __builtin_convertvector(b, VECTOR(f32, 16)));
}

// A 3x3 convolution from 16 to 16 channels: a pixel for each thread, and a
// filter, staged in LDS, for each workgroup.
KERNEL convolve(GLOBAL T *x, GLOBAL Row *w, GLOBAL float *y) {
  SHARED Row filter[9];
  if (THREAD < 9)
    filter[THREAD] = w[GROUP * 9 + THREAD];
  synchronize();
  float sum = 0;
  for (int tap = 0; tap < 9; ++tap)
    sum += dot(loadPixel(x, THREAD, tap), filter[tap]);
  y[THREAD * CHANNELS + GROUP] = sum;
}

#ifdef WMMA
// The same convolution with 16 pixels for each wave. The compile defines WMMA
// as the builtin, and SUM as the type of its result.
KERNEL convolve_wmma(GLOBAL T *x, GLOBAL Row *w, GLOBAL float *y) {
  int line = THREAD % 16, half = THREAD / 16 % 2;
  int firstPixel = GROUP * 32 + THREAD / 32 * 16;
  VECTOR(SUM, 8) sums = 0;
  for (int tap = 0; tap < 9; ++tap) {
    Row a = loadPixel(x, firstPixel + line, tap), b = w[line * 9 + tap];
#ifdef __GFX12__
    HalfRow left = half ? a.hi : a.lo, right = half ? b.hi : b.lo;
#else
    Row left = a, right = b;
#endif
    sums = WMMA(left, right, sums);
  }
  for (int item = 0; item < 8; ++item) {
#ifdef __GFX12__
    int row = 8 * half + item;
#else
    int row = 2 * item + half;
#endif
    y[(firstPixel + row) * CHANNELS + line] = sums[item];
  }
}
#endif

// A 3x3 maximum over zero padding, then a ReLU6.
KERNEL pool(GLOBAL T *x, GLOBAL Row *y) {
  Row largest = 0;
  for (int tap = 0; tap < 9; ++tap)
    largest = __builtin_elementwise_max(largest, loadPixel(x, THREAD, tap));
  y[THREAD] = __builtin_elementwise_min(largest, (Row)(T)6);
}

// Each channel's sum over the image, by DPP, a permlane and LDS.
KERNEL reduce(GLOBAL T *x, GLOBAL float *y) {
  SHARED float partials[2];
  float sum = x[THREAD * CHANNELS + GROUP];
#define ADD(moved) sum += __builtin_bit_cast(float, moved)
#define BITS __builtin_bit_cast(int, sum)
#define ADD_XOR(mask)                                                          \
  ADD(__builtin_amdgcn_update_dpp(0, BITS, 0x160 + mask, 15, 15, 1))
  ADD_XOR(1), ADD_XOR(2), ADD_XOR(4), ADD_XOR(8);
  ADD(__builtin_amdgcn_permlanex16(0, BITS, 0, 0, 0, 0));
  if (THREAD % 32 == 0)
    partials[THREAD / 32] = sum;
  synchronize();
  if (THREAD == 0)
    y[GROUP] = partials[0] + partials[1];
}

// 8 * SiLU, converted back to T.
KERNEL activate(GLOBAL Row *x, GLOBAL Row *y) {
  VECTOR(f32, 16) values = __builtin_convertvector(x[THREAD], VECTOR(f32, 16));
  y[THREAD] = __builtin_convertvector(
      8 * values / (1 + __builtin_elementwise_exp(-values)), Row);
}
