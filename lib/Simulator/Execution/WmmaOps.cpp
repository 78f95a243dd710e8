// RDNA's dense 16x16x16 WMMA instructions, in waves of 32.
//
// A lane holds row `lane % 16` of A, and that column of B and of D. On gfx11 it
// has all 16 values of k, which both halves of the wave repeat, and the halves
// hold alternate rows of D. On gfx12 each half has 8 values of k and 8 rows.

#include "ISA/Gfx11Dot.h"
#include "ISA/IntegerMath.h"
#include "ISA/Message.h"
#include "MatrixElements.h"
#include "Workgroup.h"

using llvm::StringRef;

namespace conv::sim {
namespace {

constexpr unsigned size = 16;

/// A by k and row, B by k and column, or D by row and column.
template <typename T>
struct alignas(64) Matrix : std::array<std::array<T, size>, size> {};

/// Where a row of C or D is.
struct RowLocation {
  unsigned registerOffset, firstLane, firstBit;
};

class Wmma : public Instruction {
public:
  Wmma(const Assembly &assembly, const Architecture &architecture,
       const ElementName &left, const ElementName &right,
       const ElementName *accumulator);
  void execute(Wave &wave) const override;
  void trackUndefined(Wave &wave) const override;

private:
  RowLocation locateRow(unsigned row) const;
  bool checkReplication(Wave &wave) const;
  void loadFactor(Wave &wave, unsigned index, Matrix<float> &factor) const;
  void multiplyFloats(const Matrix<float> &a, const Matrix<float> &b,
                      Matrix<uint32_t> &sums) const;

  Generation generation;
  bool isGfx11;
  /// A and B.
  std::array<RegisterRange, 2> factors;
  std::array<Element, 2> elements;
  unsigned itemCount;
  /// The type of C and D; none for i32.
  std::optional<Element> sumElement;
  bool isNarrow, saturates;
  /// On gfx11, 16-bit sums are in the half of each register that op_sel picks.
  unsigned selectedBit;
  RegisterRange c, d;
  uint32_t constantC = 0;
};

} // namespace

Wmma::Wmma(const Assembly &assembly, const Architecture &architecture,
           const ElementName &left, const ElementName &right,
           const ElementName *accumulator)
    : Instruction(Unit::Matrix), generation(architecture.generation),
      isGfx11(architecture.isGfx11()), elements{left.element, right.element},
      itemCount(isGfx11 ? size : size / 2),
      isNarrow(accumulator && accumulator->bytes == 2),
      saturates(assembly.has("clamp")),
      selectedBit(assembly.getList("op_sel") & 4 ? 16 : 0) {
  unsigned negated = assembly.getList("neg_lo");
  for (unsigned index = 0; index < 2; ++index) {
    factors[index] =
        readVector(assembly[1 + index], itemCount * left.bytes / 4);
    // For integers, the neg bits mean signed.
    if (!accumulator && !(negated >> index & 1))
      elements[index] = Element::U8;
  }
  if (accumulator)
    sumElement = accumulator->element;
  // Negated floats are not simulated.
  isWellFormed &= !assembly.has("neg_hi") &&
                  (accumulator ? !negated && !saturates : negated < 4);
  d = writeVector(assembly[0], isNarrow && !isGfx11 ? 4 : 8);
  if (assembly[3].registers.count)
    c = readVector(assembly[3], d.count);
  else
    constantC =
        readScalar(assembly[3], !isNarrow                    ? Type::U32
                                : sumElement == Element::F16 ? Type::F16
                                                             : Type::PairBF16)
            .constant;
  // It runs on the vector ALU's multipliers.
  slots = vectorSlots = isGfx11 ? 32 : 8 * left.bytes;
}

RowLocation Wmma::locateRow(unsigned row) const {
  if (isGfx11)
    return {row / 2, row % 2 * size, isNarrow ? selectedBit : 0};
  unsigned item = row % 8, firstLane = row / 8 * size;
  return isNarrow ? RowLocation{item / 2, firstLane, item % 2 * 16}
                  : RowLocation{item, firstLane, 0};
}

bool Wmma::checkReplication(Wave &wave) const {
  for (RegisterRange factor : factors) {
    for (unsigned index = factor.first; index < factor.end(); ++index) {
      const uint32_t *low = wave.vector(index).data(), *high = low + size;
      if (std::equal(low, high, high))
        continue;
      unsigned lane = std::mismatch(low, high, high).first - low;
      wave.fail("unreplicated WMMA operand",
                formatMessage("%s is %#x in lane %u and %#x in lane %u, which "
                              "gfx11 needs to be equal",
                              getRegisterName(index).c_str(), low[lane], lane,
                              high[lane], lane + size),
                lane + size);
      return false;
    }
  }
  return true;
}

/// A and B share their order of k, so gfx12's need not be the manual's.
void Wmma::loadFactor(Wave &wave, unsigned index, Matrix<float> &factor) const {
  Items items;
  unpackItems(&wave.vector(factors[index].first), factors[index].count,
              elements[index], generation, items);
  for (unsigned k = 0; k < size; ++k)
    std::memcpy(factor[k].data(),
                &items.values[k & (itemCount - 1)][k < itemCount ? 0 : size],
                sizeof(factor[k]));
}

/// Rounds once for each term.
CONV_WIDEST_VECTORS
static void addProducts(const Matrix<float> &a, const Matrix<float> &b,
                        Matrix<float> &__restrict sums) {
  for (unsigned k = 0; k < size; ++k)
    for (unsigned row = 0; row < size; ++row)
      for (unsigned column = 0; column < size; ++column)
        sums[row][column] =
            std::fma(a[k][row], b[k][column], sums[row][column]);
}

/// Adds the terms `k` and `k + 1` as gfx11's dot2 does.
CONV_WIDEST_VECTORS
static void addGfx11Pair(const Matrix<float> &a, const Matrix<float> &b,
                         unsigned k, int32_t minExponent,
                         Matrix<float> &__restrict sums) {
  // Rows k and k + 1 of A, then those of B.
  alignas(64) float mantissas[4][size];
  alignas(64) int32_t exponents[4][size];
  for (unsigned line = 0; line < 4; ++line) {
    const float *values = (line < 2 ? a : b)[k + line % 2].data();
    for (unsigned index = 0; index < size; ++index) {
      DotTerm term = DotTerm::split(values[index], minExponent);
      mantissas[line][index] = term.mantissa;
      exponents[line][index] = term.exponent;
    }
  }
  auto get = [&](unsigned line, unsigned index) {
    return DotTerm{mantissas[line][index], exponents[line][index]};
  };
  for (unsigned row = 0; row < size; ++row)
#pragma omp simd
    for (unsigned column = 0; column < size; ++column)
      sums[row][column] =
          addGfx11Products(get(0, row) * get(2, column),
                           get(1, row) * get(3, column), sums[row][column]);
}

template <typename To, typename From, typename Function>
static void mapElements(const Matrix<From> &from, Matrix<To> &to,
                        Function function) {
  for (unsigned row = 0; row < size; ++row)
    for (unsigned column = 0; column < size; ++column)
      to[row][column] = function(from[row][column]);
}

void Wmma::multiplyFloats(const Matrix<float> &a, const Matrix<float> &b,
                          Matrix<uint32_t> &sums) const {
  Matrix<float> values;
  auto widen = [&] {
    if (!isNarrow)
      values = std::bit_cast<Matrix<float>>(sums);
    else
      mapElements(sums, values,
                  sumElement == Element::F16 ? fromHalf : fromBfloat);
  };
  auto narrow = [&] {
    auto truncate = +[](float value) { return asBits(value) >> 16; };
    if (!isNarrow)
      sums = std::bit_cast<Matrix<uint32_t>>(values);
    else
      mapElements(values, sums,
                  sumElement == Element::F16 ? toHalf
                  : isGfx11                  ? truncate
                                             : toBfloat);
  };
  widen();
  if (!isGfx11)
    addProducts(a, b, values);
  for (unsigned k = 0; isGfx11 && k < size; k += 2) {
    addGfx11Pair(a, b, k,
                 elements[0] == Element::F16 ? minHalfExponent
                                             : minBfloatExponent,
                 values);
    // A 16-bit sum is narrowed after each pair.
    if (isNarrow) {
      narrow();
      widen();
    }
  }
  narrow();
}

void Wmma::execute(Wave &wave) const {
  Matrix<uint32_t> sums;
  for (unsigned row = 0; row < size; ++row) {
    auto [offset, firstLane, firstBit] = locateRow(row);
    if (!c.count)
      sums[row].fill(constantC);
    else
      for (unsigned column = 0; column < size; ++column)
        sums[row][column] =
            wave.vector(c.first + offset)[firstLane + column] >> firstBit;
  }
  if (!wave.group.dispatch.timingOnly) {
    if (isGfx11 && !checkReplication(wave))
      return;
    Matrix<float> a, b;
    loadFactor(wave, 0, a);
    loadFactor(wave, 1, b);
    if (sumElement) {
      multiplyFloats(a, b, sums);
    } else {
      Matrix<float> products{};
      addProducts(a, b, products);
      for (unsigned row = 0; row < size; ++row)
        for (unsigned column = 0; column < size; ++column) {
          int64_t sum = int64_t(int32_t(sums[row][column])) +
                        int32_t(products[row][column]);
          sums[row][column] = saturates ? saturate<int32_t>(sum) : sum;
        }
    }
  }
  for (unsigned row = 0; row < size; ++row) {
    auto [offset, firstLane, firstBit] = locateRow(row);
    uint32_t written = isNarrow ? 0xffffu << firstBit : UINT32_MAX;
    uint32_t *lanes = &wave.vector(d.first + offset)[firstLane];
    for (unsigned column = 0; column < size; ++column)
      lanes[column] = (lanes[column] & ~written) |
                      (sums[row][column] << firstBit & written);
  }
}

/// An undefined row of A or column of B makes that row or column of D
/// undefined.
void Wmma::trackUndefined(Wave &wave) const {
  auto getLines = [&](RegisterRange factor) {
    Undefined value = wave.undefined.get(factor);
    value.lanes = uint16_t(value.lanes | value.lanes >> size);
    return value;
  };
  Undefined rows = getLines(factors[0]), columns = getLines(factors[1]);
  std::array<Undefined, 8> results;
  for (unsigned row = 0; row < size; ++row) {
    RowLocation location = locateRow(row);
    Undefined value = hasLane(rows.lanes, row)
                          ? Undefined{getFirstLanes(size), rows.origin}
                          : columns;
    value.lanes <<= location.firstLane;
    results[location.registerOffset] |= value;
  }
  wave.undefined.assignSums(d, c, results);
}

InstructionPtr decodeWmma(const Assembly &assembly, const Target &target) {
  // Names look like v_wmma_i32_16x16x16_iu8 or v_wmma_f32_16x16x16_fp8_bf8.
  StringRef rest = assembly.name;
  if (!rest.consume_front("v_wmma_") || target.waveSize != 32)
    return nullptr;
  auto [sumName, factorNames] = rest.split("_16x16x16_");
  auto [left, right] = findFactorElements(factorNames);
  if (factorNames.empty() || !left || !right)
    return nullptr;
  return std::make_unique<Wmma>(assembly, target.architecture, *left, *right,
                                findElement(sumName));
}

} // namespace conv::sim
