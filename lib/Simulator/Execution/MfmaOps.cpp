// The dense MFMA instructions, by the layout formulas of the CDNA 4 manual.
//
// With square blocks of `size`, lane i + size * (block + blocks * group) holds
// row i of A, or column i of B, for one group of consecutive values of k. Four
// consecutive rows of D go to four registers, with a column in each lane; the
// next four rows take the next `size` lanes, and then the next four registers.

#include "ISA/Floats.h"
#include "MatrixElements.h"
#include "Workgroup.h"

#include <cstring>

using llvm::StringRef;

namespace conv::sim {
namespace {

struct Shape {
  unsigned size, blocks;
  /// Values of k in one lane.
  unsigned items;
};

struct Input {
  RegisterRange registers;
  Element element;
  /// Set by the cbsz, abid and blgp modifiers.
  std::optional<std::array<uint8_t, maxWaveSize>> sourceLanes;

  unsigned getSourceLane(unsigned lane) const {
    return sourceLanes ? (*sourceLanes)[lane] : lane;
  }
};

} // namespace

/// Adds the product to D, for blocks of 16 or 32, in tiles of 8 rows by 16.
/// Like the hardware, it rounds once for each term.
CONV_WIDEST_VECTORS
static void multiplyLarge(Shape shape, const Items &a, const Items &b,
                          Lanes *d) {
  unsigned size = shape.size, groupLanes = size * shape.blocks;
  for (unsigned firstRow = 0; firstRow < groupLanes; firstRow += 8) {
    unsigned blockLane = firstRow & -size, quadLane = firstRow / 4 * size;
    for (unsigned column = 0; column < size; column += 16) {
      auto getRow = [&](unsigned row) {
        Lanes &values = d[quadLane / maxWaveSize * 4 + row % 4];
        return &values[quadLane % maxWaveSize + row / 4 * size + column];
      };
      float sums[8][16];
#pragma GCC unroll 8
      for (unsigned row = 0; row < 8; ++row)
        std::memcpy(sums[row], getRow(row), sizeof(sums[row]));
      for (unsigned group = 0; group < maxWaveSize; group += groupLanes) {
        for (unsigned item = 0; item < shape.items; ++item) {
          const float *left = &a.values[item][group + firstRow];
          const float *right = &b.values[item][group + blockLane + column];
#pragma GCC unroll 8
          for (unsigned row = 0; row < 8; ++row)
            for (unsigned index = 0; index < 16; ++index)
              sums[row][index] =
                  std::fma(left[row], right[index], sums[row][index]);
        }
      }
#pragma GCC unroll 8
      for (unsigned row = 0; row < 8; ++row)
        std::memcpy(getRow(row), sums[row], sizeof(sums[row]));
    }
  }
}

/// Adds the product to D, for sixteen blocks of 4.
static void multiplySmall(Shape shape, const Items &a, const Items &b,
                          Lanes *d) {
  for (unsigned item = 0; item < shape.items; ++item)
    for (unsigned row = 0; row < 4; ++row)
      for (unsigned lane = 0; lane < maxWaveSize; ++lane)
        d[row][lane] =
            asBits(std::fma(a.values[item][lane / 4 * 4 + row],
                            b.values[item][lane], asFloat(d[row][lane])));
}

namespace {
class Mfma : public Instruction {
public:
  Mfma(const Assembly &assembly, const Architecture &architecture,
       unsigned size, unsigned kExtent, const ElementName &left,
       const ElementName &right);
  void execute(Wave &wave) const override;
  void trackUndefined(Wave &wave) const override;

private:
  void decodeBroadcasts(const Assembly &assembly);
  void decodeTiming();
  void load(Wave &wave, const Input &input, Items &items) const;

  Generation generation;
  Shape shape;
  Input a, b;
  RegisterRange c, d;
  uint32_t constantC = 0;
  /// Wait states until anything but another MFMA may touch D.
  unsigned latency;
};
} // namespace

Mfma::Mfma(const Assembly &assembly, const Architecture &architecture,
           unsigned size, unsigned kExtent, const ElementName &left,
           const ElementName &right)
    : Instruction(Unit::Matrix), generation(architecture.generation) {
  unsigned count = assembly[1].registers.count;
  unsigned items = count * 4 / left.bytes;
  unsigned blocks = items * maxWaveSize / (size * kExtent);
  isWellFormed = blocks > 0 && items <= std::size(Items().values);
  if (!isWellFormed)
    return;
  shape = {size, blocks, items};
  a = {readVector(assembly[1], count), left.element};
  b = {readVector(assembly[2], count), right.element};
  d = writeVector(assembly[0], size * size * blocks / maxWaveSize);
  if (assembly[3].registers.count)
    c = readVector(assembly[3], d.count);
  else
    constantC = readScalar(assembly[3], Type::U32).constant;
  decodeBroadcasts(assembly);
  decodeTiming();
}

void Mfma::decodeBroadcasts(const Assembly &assembly) {
  unsigned span = maxWaveSize >> assembly.getInteger("cbsz");
  unsigned first = span * assembly.getInteger("abid");
  unsigned pattern = assembly.getInteger("blgp");
  // Only a broadcast of one block to all of them is simulated.
  isWellFormed &= (span == maxWaveSize || span * shape.blocks == maxWaveSize) &&
                  first < maxWaveSize;
  if (!isWellFormed)
    return;
  if (span < maxWaveSize)
    for (auto [lane, source] : llvm::enumerate(a.sourceLanes.emplace()))
      source = first + lane % span;
  if (pattern)
    for (auto [lane, source] : llvm::enumerate(b.sourceLanes.emplace()))
      source = pattern < 3    ? lane % 32 + (pattern - 1) * 32
               : pattern == 3 ? (lane + 16) % maxWaveSize
                              : lane % 16 + (pattern - 4) * 16;
}

void Mfma::decodeTiming() {
  // From gfx942 on, f32 products run on the vector ALU's multipliers, and the
  // others twice as fast as before unless they have several blocks.
  bool isRecent = generation >= Generation::Cdna3;
  bool usesVectorAlu = isRecent && a.element == Element::F32;
  unsigned passes = shape.size / 2;
  if (isRecent && !usesVectorAlu && shape.blocks == 1)
    passes /= 2;
  slots = passes;
  vectorSlots = usesVectorAlu                     ? passes
                : generation == Generation::Cdna1 ? 2
                                                  : 1;
  if (usesVectorAlu || generation == Generation::Cdna1)
    latency = passes + 2;
  else
    latency = passes + 3 + (generation == Generation::Cdna4 && passes > 2);
}

void Mfma::load(Wave &wave, const Input &input, Items &items) const {
  const Lanes *registers = &wave.vector(input.registers.first);
  Lanes adjusted[4];
  bool flushes = input.element == Element::F32 && wave.flushesInputs();
  if (input.sourceLanes || flushes) {
    for (unsigned index = 0; index < input.registers.count; ++index)
      for (unsigned lane = 0; lane < maxWaveSize; ++lane) {
        uint32_t bits = registers[index][input.getSourceLane(lane)];
        adjusted[index][lane] =
            flushes ? asBits(flushDenormal(asFloat(bits))) : bits;
      }
    registers = adjusted;
  }
  unpackItems(registers, input.registers.count, input.element, generation,
              items);
}

void Mfma::execute(Wave &wave) const {
  wave.scoreboard.noteMatrixResult(d, latency);
  bool skipsProduct = wave.group.dispatch.timingOnly;
  Items left, right;
  if (!skipsProduct) {
    load(wave, a, left);
    load(wave, b, right);
  }
  llvm::MutableArrayRef<Lanes> result(&wave.vector(d.first), d.count);
  if (!c.count)
    for (Lanes &values : result)
      values.fill(constantC);
  else if (c.first != d.first)
    std::memmove(result.data(), &wave.vector(c.first), d.count * sizeof(Lanes));
  if (skipsProduct)
    return;

  auto *multiply = shape.size == 4 ? multiplySmall : multiplyLarge;
  if (a.element == Element::I8) {
    Lanes products[32];
    std::fill_n(products, d.count, Lanes{});
    multiply(shape, left, right, products);
    for (unsigned index = 0; index < d.count; ++index)
      for (unsigned lane = 0; lane < maxWaveSize; ++lane)
        result[index][lane] += int32_t(asFloat(products[index][lane]));
    return;
  }
  multiply(shape, left, right, result.data());
  if (generation == Generation::Cdna2 && a.element != Element::F32)
    for (Lanes &values : result)
      for (uint32_t &bits : values)
        bits = asBits(flushDenormal(asFloat(bits)));
}

/// An undefined row of A or column of B makes that one of D undefined.
void Mfma::trackUndefined(Wave &wave) const {
  unsigned size = shape.size, groupLanes = size * shape.blocks;
  auto getLines = [&](const Input &input) {
    Undefined value = wave.undefined.get(input.registers);
    LaneMask lanes = std::exchange(value.lanes, 0);
    for (unsigned lane = 0; lanes && lane < maxWaveSize; ++lane)
      if (hasLane(lanes, input.getSourceLane(lane)))
        value.lanes |= laneBit(lane % groupLanes);
    return value;
  };
  Undefined rows = getLines(a), columns = getLines(b);
  LaneMask wholeRow = getFirstLanes(size);
  std::array<Undefined, 32> results;
  for (unsigned row = 0; (rows.lanes | columns.lanes) && row < groupLanes;
       ++row) {
    Undefined propagated =
        hasLane(rows.lanes, row)
            ? Undefined{allLanes, rows.origin}
            : Undefined{columns.lanes >> (row & -size), columns.origin};
    unsigned quadLane = row / 4 * size;
    propagated.lanes = (propagated.lanes & wholeRow) << quadLane % maxWaveSize;
    results[quadLane / maxWaveSize * 4 + row % 4] |= propagated;
  }
  wave.undefined.assignSums(d, c, results);
}

InstructionPtr decodeMfma(const Assembly &assembly, const Target &target) {
  // Names look like v_mfma_f32_32x32x8bf16_1k or v_mfma_f32_4x4x4_16b_f16.
  StringRef rest = assembly.name;
  unsigned size, kExtent;
  if (!(rest.consume_front("v_mfma_f32_") || rest.consume_front("v_mfma_i32_")))
    return nullptr;
  if (rest.consumeInteger(10, size))
    return nullptr;
  rest = rest.drop_front().split('x').second;
  if (rest.consumeInteger(10, kExtent))
    return nullptr;
  rest.consume_back("_1k");
  if (rest.contains("b_"))
    rest = rest.split("b_").second;
  auto [left, right] = findFactorElements(rest.ltrim('_'));
  if (!left || !right)
    return nullptr;
  return std::make_unique<Mfma>(assembly, target.architecture, size, kExtent,
                                *left, *right);
}

} // namespace conv::sim
