#include "MatrixElements.h"

#include "ISA/Floats.h"
#include "Instruction.h"

namespace conv::sim {

const ElementName *findElement(llvm::StringRef name) {
  static constexpr ElementName elementNames[] = {
      {"f32", Element::F32, 4},   {"xf32", Element::Xf32, 4},
      {"f16", Element::F16, 2},   {"bf16", Element::Bf16, 2},
      {"i8 iu8", Element::I8, 1}, {"fp8", Element::Fp8, 1},
      {"bf8", Element::Bf8, 1}};
  return findOpcode(elementNames, name);
}

std::array<const ElementName *, 2> findFactorElements(llvm::StringRef names) {
  auto [left, right] = names.split('_');
  return {findElement(left), findElement(right.empty() ? left : right)};
}

/// gfx942's 8-bit floats have a bias one higher, and NaN in place of -0.
static float fromFloat8(uint8_t bits, bool isBf8, bool isFnuz) {
  unsigned fractionBits = isBf8 ? 2 : 3, magnitude = bits & 0x7f;
  if (isFnuz ? bits == 0x80 : magnitude > (isBf8 ? 0x7c : 0x7e))
    return NAN;
  int exponent = magnitude >> fractionBits, bias = (isBf8 ? 15 : 7) + isFnuz;
  int significand = magnitude % (1 << fractionBits) | !!exponent
                                                          << fractionBits;
  float value = !isFnuz && isBf8 && magnitude == 0x7c
                    ? INFINITY
                    : std::ldexp(float(significand),
                                 std::max(exponent, 1) - bias - fractionBits);
  return bits & 0x80 ? -value : value;
}

template <unsigned PerRegister, typename Convert>
[[gnu::always_inline]] static inline void
unpackWith(const Lanes *registers, unsigned count, Items &__restrict items,
           Convert convert) {
  for (unsigned index = 0; index < count; ++index)
    for (unsigned part = 0; part < PerRegister; ++part)
      for (unsigned lane = 0; lane < maxWaveSize; ++lane)
        items.values[index * PerRegister + part][lane] =
            convert(registers[index][lane] >> part * (32 / PerRegister));
}

CONV_WIDEST_VECTORS
static void unpack(const Lanes *registers, unsigned count, Element element,
                   Generation generation, Items &items) {
  // gfx90a flushes 16-bit denormals.
  bool flushes = generation == Generation::Cdna2;
  switch (element) {
  case Element::F32:
  case Element::Xf32: {
    uint32_t kept = element == Element::F32 ? UINT32_MAX : UINT32_MAX << 13;
    return unpackWith<1>(registers, count, items,
                         [=](uint32_t bits) { return asFloat(bits & kept); });
  }
  case Element::F16:
    return unpackWith<2>(registers, count, items, [=](uint32_t bits) {
      return flushDenormal(fromHalf(bits), flushes ? smallestNormalHalf : 0);
    });
  case Element::Bf16:
    return unpackWith<2>(registers, count, items, [=](uint32_t bits) {
      return flushDenormal(fromBfloat(bits), flushes ? smallestNormalFloat : 0);
    });
  case Element::I8:
    return unpackWith<4>(registers, count, items,
                         [](uint32_t bits) { return float(int8_t(bits)); });
  case Element::U8:
    return unpackWith<4>(registers, count, items,
                         [](uint32_t bits) { return float(uint8_t(bits)); });
  case Element::Fp8:
  case Element::Bf8:
    return unpackWith<4>(registers, count, items, [=](uint32_t bits) {
      return fromFloat8(bits, element == Element::Bf8,
                        generation == Generation::Cdna3);
    });
  }
}

void unpackItems(const Lanes *registers, unsigned count, Element element,
                 Generation generation, Items &items) {
  unpack(registers, count, element, generation, items);
}

} // namespace conv::sim
