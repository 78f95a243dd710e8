// What LDS and global memory instructions share: how data sits in registers,
// and the atomic operations.

#ifndef CONV_LIB_SIMULATOR_EXECUTION_TRANSFER_H
#define CONV_LIB_SIMULATOR_EXECUTION_TRANSFER_H

#include "Wave.h"

namespace conv::sim {

/// The part of a mnemonic such as "dwordx4", "short_d16_hi" or "d16_hi_b16".
struct DataFormat {
  uint8_t bytes = 4;
  bool isSigned = false;
  /// The data is in half of a register, which half, and whether a load leaves
  /// the other alone.
  bool isHalf = false, isUpper = false, keepsOtherHalf = false;

  static std::optional<DataFormat> parse(llvm::StringRef name,
                                         const Target &target);
  unsigned countRegisters() const { return (bytes + 3) / 4; }

  /// Extends what a load of less than a word left in the first word.
  uint32_t extend(uint32_t loaded) const;
  void moveToRegisters(const LaneData &data, Wave &wave, unsigned first,
                       LaneMask lanes) const;
  void moveFromRegisters(Wave &wave, unsigned first, LaneData &data) const;
};

struct Atomic {
  /// Gives the new contents; `expected` is for compare-and-swap.
  uint64_t (*update)(uint64_t old, uint64_t operand, uint64_t expected);
  uint8_t bytes;
  bool compares;

  /// Takes what follows "atomic_" or "ds_" in a mnemonic, less any "_rtn".
  static std::optional<Atomic> find(llvm::StringRef name);

  /// Updates `memory` safely among host threads, and returns what it held.
  uint64_t apply(void *memory, uint64_t operand, uint64_t expected) const;
};

/// A lane's data as one or two 64-bit or 32-bit values.
inline uint64_t getValue(const LaneData &data, unsigned lane, unsigned bytes,
                         unsigned index = 0) {
  uint64_t value = 0;
  std::memcpy(&value, &data[lane][index * bytes / 4], bytes);
  return value;
}

/// For a transposing load: each group of `Columns` lanes has read a matrix of
/// `Rows` rows, row by row, and each of the lanes gets a column.
template <typename Element, unsigned Rows, unsigned Columns>
struct LaneTranspose {
  /// The index of an element among all that the wave has read.
  static unsigned getSource(unsigned lane, unsigned row) {
    return lane / Columns * Columns * Rows + row * Columns + lane % Columns;
  }
  static void apply(LaneData &data) {
    Element elements[maxWaveSize * Rows], column[Rows];
    for (unsigned lane = 0; lane < maxWaveSize; ++lane)
      std::memcpy(&elements[lane * Rows], data[lane].data(), sizeof(column));
    for (unsigned lane = 0; lane < maxWaveSize; ++lane) {
      for (unsigned row = 0; row < Rows; ++row)
        column[row] = elements[getSource(lane, row)];
      std::memcpy(data[lane].data(), column, sizeof(column));
    }
  }
};

/// Reads, writes or updates LDS for the wave's current instruction, with the
/// checks and the bank model. They return false after a diagnostic.
bool readLds(Wave &wave, const LdsAccess &access, LaneData &data,
             WordMasks &undefined);
bool writeLds(Wave &wave, const LdsAccess &access, const LaneData &data,
              RegisterRange source);
/// Marks what the current instruction has read into `result` as undefined.
void noteUndefined(Wave &wave, RegisterRange result,
                   const WordMasks &undefined);
/// Replaces `operands` with the old contents.
bool updateLds(Wave &wave, const LdsAccess &access, const Atomic &atomic,
               LaneData &operands);

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_EXECUTION_TRANSFER_H
