// A decoded instruction. Each family of opcodes derives its own kinds.

#ifndef CONV_LIB_SIMULATOR_EXECUTION_INSTRUCTION_H
#define CONV_LIB_SIMULATOR_EXECUTION_INSTRUCTION_H

#include "ISA/WaitCounts.h"

#include <memory>

namespace conv::sim {

struct Wave;

/// Where an instruction issues.
enum class Unit : uint8_t {
  Matrix,
  Vector,
  Scalar,
  Lds,
  VectorMemory,
  ScalarMemory,
  Control,
};
constexpr unsigned unitCount = 7;

/// The cycles between two instructions of a wave: a gfx9 SIMD takes its turn
/// every fourth cycle, and an RDNA SIMD issues in every cycle.
inline unsigned getIssueCycles(const Architecture &architecture) {
  return architecture.isRdna() ? 1 : 4;
}

/// A scalar register or a constant.
struct ScalarSource {
  RegisterRange registers;
  uint64_t constant = 0;
};

class Instruction {
public:
  /// What the timing model and the hazard checks must know beyond the unit.
  enum class Role : uint8_t {
    Plain,
    Store,
    Wait,
    Barrier,
    BarrierSignal,
    BarrierWait,
    Priority,
    Jump,
    /// s_delay_alu, s_clause and the like, which take no issue slot.
    Hint,
    AluWait,
    Transcendental,
    CompareToExec,
    Permlane,
  };

  explicit Instruction(Unit unit) : unit(unit) {}
  virtual ~Instruction() = default;

  virtual void execute(Wave &wave) const = 0;
  /// Runs before `execute` once the wave has read uninitialised LDS. Unless
  /// overridden, any undefined input is a diagnostic.
  virtual void trackUndefined(Wave &wave) const;

  Unit unit;
  Role role = Role::Plain;
  /// Cleared by a decoder whose operands are not what its opcode takes.
  bool isWellFormed = true;
  uint8_t words = 1;
  /// What it counts for in the manuals' hazard rules.
  uint8_t waitStates = 1;
  /// How long it holds its unit, and how long the vector ALU, in issue slots.
  uint16_t slots = 1, vectorSlots = 0;
  /// Set for a wait.
  WaitCounts waitCounts;
  /// RDNA counts stores apart from loads.
  bool usesStoreCounter = false;
  uint16_t immediate = 0;
  /// One past the highest register it names in each vector file.
  uint16_t vgprEnd = 0, agprEnd = 0;
  /// In words from the start of the program.
  uint32_t position = 0;
  llvm::SmallVector<RegisterRange, 4> reads;
  llvm::SmallVector<RegisterRange, 2> writes;
  std::string text;

protected:
  /// These record an operand for the checks, and make sure of its kind.
  RegisterRange read(RegisterRange registers);
  RegisterRange write(RegisterRange registers);
  RegisterRange readVector(const Operand &operand, unsigned count);
  RegisterRange writeVector(const Operand &operand, unsigned count);
  /// Empty for the null register.
  RegisterRange writeScalar(const Operand &operand, unsigned count);
  ScalarSource readScalar(const Operand &operand, Type type);
  RegisterRange require(const Operand &operand, bool isVector, unsigned count);

private:
  void noteEnd(RegisterRange registers);
};

using InstructionPtr = std::unique_ptr<Instruction>;

/// What decoding depends on besides the instruction.
struct Target {
  const Architecture &architecture;
  /// With SRAM ECC, a d16 load clears the other half of its register.
  bool hasSramEcc;
  unsigned waveSize;

  /// The scalar registers of a mask with a bit for each lane.
  uint16_t countMaskRegisters() const { return waveSize / 32; }
};

/// Each returns null for an opcode that is not of its family.
InstructionPtr decodeScalar(const Assembly &assembly, const Target &target);
InstructionPtr decodeControl(const Assembly &assembly, const Target &target);
InstructionPtr decodeVector(const Assembly &assembly, const Target &target);
InstructionPtr decodeCrossLane(const Assembly &assembly, const Target &target);
InstructionPtr decodeMfma(const Assembly &assembly, const Target &target);
InstructionPtr decodeWmma(const Assembly &assembly, const Target &target);
InstructionPtr decodeLds(const Assembly &assembly, const Target &target);
InstructionPtr decodeMemory(const Assembly &assembly, const Target &target);
/// Joins the two halves of a VOPD instruction.
InstructionPtr decodeDualIssue(const Assembly &x, const Assembly &y,
                               const Target &target);

/// The entry of an opcode table whose space-separated `names` include `name`.
template <typename Table>
auto *findOpcode(const Table &table, llvm::StringRef name) {
  auto found = llvm::find_if(table, [&](const auto &entry) {
    llvm::StringRef names = entry.names;
    while (names.size() >= name.size()) {
      auto [first, rest] = names.split(' ');
      if (first == name)
        return true;
      names = rest;
    }
    return false;
  });
  return found == std::end(table) ? nullptr : &*found;
}

/// A code object's instructions.
class Program {
public:
  Program(llvm::ArrayRef<uint32_t> code, uint64_t address,
          const Target &target);

  /// Null unless an instruction starts at that word.
  const Instruction *at(uint64_t position) const {
    return position < instructions.size() ? instructions[position].get()
                                          : nullptr;
  }
  uint64_t getAddress(uint64_t position) const {
    return address + position * 4;
  }
  uint64_t getPosition(uint64_t target) const { return (target - address) / 4; }

private:
  std::vector<InstructionPtr> instructions;
  uint64_t address = 0;
};

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_EXECUTION_INSTRUCTION_H
