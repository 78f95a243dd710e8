// Machine code as LLVM's disassembler spells it, split into its parts.

#ifndef CONV_LIB_SIMULATOR_ISA_ASSEMBLY_H
#define CONV_LIB_SIMULATOR_ISA_ASSEMBLY_H

#include "Registers.h"

#include "llvm/ADT/SmallVector.h"

#include <optional>

namespace conv::sim {

/// How an instruction reads an operand's bits.
enum class Type : uint8_t {
  None,
  U32,
  I32,
  F32,
  U64,
  I64,
  F64,
  U16,
  I16,
  F16,
  /// Floats that the operation unpacks itself: one f16, two f16, two bf16.
  RawF16,
  PairF16,
  PairBF16,
  /// A bit for each lane, in one or two scalar registers.
  Mask,
};

inline bool is64Bit(Type type) {
  return type >= Type::U64 && type <= Type::F64;
}
inline bool is16Bit(Type type) {
  return type >= Type::U16 && type <= Type::RawF16;
}

struct Operand {
  /// Null reads as 0 and discards a result.
  enum class Kind : uint8_t { Off, Register, Null, Integer, Literal, Float };
  Kind kind = Kind::Off;
  RegisterRange registers;
  int64_t integer = 0;
  double real = 0;
  bool negate = false, absolute = false, signExtend = false;

  /// The bits that a constant gives an instruction that reads it as `type`.
  uint64_t getBits(Type type) const;
};

/// Its strings point into the text that it was parsed from.
struct Assembly {
  /// The mnemonic, and its suffix that names an encoding ("e32", "sdwa").
  llvm::StringRef name, encoding;
  llvm::SmallVector<Operand, 6> operands;
  /// Whatever is not an operand, such as "offen" or "offset:16".
  llvm::SmallVector<llvm::StringRef, 6> modifiers;
  /// The first word's low half: the immediate of the SOPK, SOPP and DS formats.
  uint16_t immediate = 0;

  Assembly(llvm::StringRef text, uint32_t firstWord);

  /// The text after a modifier's colon; empty if it has none.
  std::optional<llvm::StringRef> find(llvm::StringRef modifier) const;
  bool has(llvm::StringRef modifier) const { return bool(find(modifier)); }
  int64_t getInteger(llvm::StringRef modifier, int64_t otherwise = 0) const;
  /// A list such as "[1,0,1]", packed with its first item lowest.
  unsigned getList(llvm::StringRef modifier, unsigned otherwise = 0,
                   unsigned itemBits = 1) const;
  /// An operand, or "off" past the last.
  Operand operator[](size_t index) const {
    return index < operands.size() ? operands[index] : Operand();
  }
};

/// While one exists, LLVM's crash recovery handles the process's fatal signals.
class Disassembler {
public:
  Disassembler(const Architecture &architecture, unsigned waveSize);
  Disassembler(const Disassembler &) = delete;
  ~Disassembler();

  /// Returns the size in words of the instruction at the front of `code`, or 0
  /// if there is none.
  size_t disassemble(llvm::ArrayRef<uint32_t> code, std::string &text);

private:
  void *context;
  bool hasSdwa;
};

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_ISA_ASSEMBLY_H
