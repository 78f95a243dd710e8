// What a wave has in flight, and the checks that it waits long enough.

#ifndef CONV_LIB_SIMULATOR_EXECUTION_SCOREBOARD_H
#define CONV_LIB_SIMULATOR_EXECUTION_SCOREBOARD_H

#include "Instruction.h"
#include "Lds.h"

namespace conv::sim {

class RegisterSet {
public:
  void clear() { words = {}; }
  void insert(RegisterRange registers) {
    auto bits = getBits(registers);
    words[registers.first / 64] |= uint64_t(bits);
    words[registers.first / 64 + 1] |= uint64_t(bits >> 64);
  }
  bool intersects(RegisterRange registers) const {
    auto bits = getBits(registers);
    return (words[registers.first / 64] & uint64_t(bits)) |
           (words[registers.first / 64 + 1] & uint64_t(bits >> 64));
  }

private:
  static unsigned __int128 getBits(RegisterRange registers) {
    unsigned __int128 bits = (uint64_t(1) << registers.count) - 1;
    return bits << registers.first % 64;
  }
  std::array<uint64_t, registerCount / 64 + 1> words{};
};

/// The simulator does each access at once. This remembers what the hardware
/// might not have finished, so that relying on it becomes a diagnostic.
class Scoreboard {
public:
  void reset(const Architecture &architecture);

  /// Reports whatever `instruction` does too early, and counts it as issued.
  void issue(Wave &wave, const Instruction &instruction);

  /// These record the current instruction as in flight. The caller fills in
  /// the `ldsAccesses` accesses that they return.
  LdsAccess *startVectorMemory(Wave &wave, unsigned ldsAccesses = 0);
  LdsAccess *startLds(Wave &wave, unsigned ldsAccesses);
  void startScalarLoad(Wave &wave);

  void wait(Wave &wave, WaitCounts counts);
  /// On gfx12 a wave signals a barrier, and waits for it later. The barrier
  /// orders only what was complete at the signal.
  void signalBarrier() { hasSignalled = true; }
  bool isBarrierSignalled() const { return hasSignalled; }
  /// Tells the LDS which accesses were not waited for before a barrier.
  void carryOver(Wave &wave);

  /// The current instruction's result takes that many wait states to land.
  void noteMatrixResult(RegisterRange registers, unsigned states);
  /// The current store goes on reading its data for that many wait states.
  void noteStoreData(RegisterRange registers, unsigned states);

private:
  /// Operations that finish in order, in a circular buffer.
  template <unsigned Accesses>
  struct Queue {
    static constexpr unsigned slots = WaitCounts::max + 1;
    /// The counter's maximum: one less than a power of 2, so also a slot mask.
    unsigned limit = WaitCounts::max;
    const Instruction *instructions[slots];
    uint8_t accessCounts[slots];
    LdsAccess accesses[slots][Accesses];
    unsigned oldest, next;
  };

  template <typename Operations>
  LdsAccess *push(Wave &wave, Operations &queue, unsigned ldsAccesses);
  template <typename Operations>
  void retire(Wave &wave, Operations &queue, unsigned remaining);
  template <typename Visit>
  void forEachInFlight(Visit visit) const;
  void checkLoads(Wave &wave, const Instruction &instruction) const;
  void checkWaitStates(Wave &wave, const Instruction &instruction) const;

  /// Registers that loads in flight will write.
  RegisterSet loading;
  llvm::SmallVector<const Instruction *, 16> scalarLoads;

  /// Wait states since the wave began.
  uint64_t now;
  /// When the last matrix result lands in each vector register, and in any.
  std::array<uint64_t, registerCount> landsAt;
  uint64_t allLandAt;
  struct StoreData {
    RegisterRange registers;
    uint64_t readUntil = 0;
  };
  /// The newest first; no rule spans more than two instructions.
  std::array<StoreData, 2> stores;

  bool hasSignalled;
  /// The LDS accesses that were waited for since the signal.
  std::vector<LdsAccess> retiredSinceSignal;

  /// Without RDNA's stores, on which no register depends.
  Queue<1> vectorMemory;
  Queue<2> lds;
};

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_EXECUTION_SCOREBOARD_H
