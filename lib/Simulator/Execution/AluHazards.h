// Dependencies between ALU instructions that RDNA's hardware does not
// interlock.

#ifndef CONV_LIB_SIMULATOR_EXECUTION_ALUHAZARDS_H
#define CONV_LIB_SIMULATOR_EXECUTION_ALUHAZARDS_H

#include "Instruction.h"

namespace conv::sim {

class AluHazards {
public:
  /// Reports whatever `instruction` reads too early, and counts it as issued.
  void issue(Wave &wave, const Instruction &instruction);

  /// The newest vector instruction before the current one that writes
  /// `registers` and may be incomplete; null if there is none.
  const Instruction *findPendingWrite(RegisterRange registers) const;

private:
  /// A bit for each scalar register.
  using ScalarSet = unsigned __int128;
  /// The va_vdst counter holds up to 15 incomplete vector instructions.
  static constexpr unsigned historySize = 16;

  /// The vector instruction that issued `age` before the newest.
  const Instruction &getRecent(unsigned age) const {
    return *history[(vectorCount - 1 - age) % historySize];
  }
  void checkAdjacent(Wave &wave, const Instruction &instruction) const;
  void checkTranscendentals(Wave &wave, const Instruction &instruction) const;
  void trackScalars(Wave &wave, const Instruction &instruction, bool isVector);
  void wait(uint16_t immediate);

  std::array<const Instruction *, historySize> history{};
  uint64_t vectorCount = 0;
  /// How many of the newest vector instructions may be incomplete.
  unsigned pendingCount = 0;
  /// On gfx12, the SGPR pairs that a vector instruction has read, and those of
  /// their registers with a new value from the scalar or the vector ALU.
  ScalarSet readByVector = 0, writtenByScalar = 0, writtenByVector = 0;
};

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_EXECUTION_ALUHAZARDS_H
