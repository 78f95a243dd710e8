// The state of one wave.

#ifndef CONV_LIB_SIMULATOR_EXECUTION_WAVE_H
#define CONV_LIB_SIMULATOR_EXECUTION_WAVE_H

#include "AluHazards.h"
#include "Scoreboard.h"
#include "Trace.h"

#include <cstring>

namespace conv::sim {

class Workgroup;

/// Lanes whose value came from uninitialised LDS, and the read that fetched it.
struct Undefined {
  LaneMask lanes = 0;
  const Instruction *origin = nullptr;

  void operator|=(const Undefined &other) {
    lanes |= other.lanes;
    origin = other.lanes ? other.origin : origin;
  }
};

/// Kernels read LDS that they never wrote and then mask the result away, so the
/// diagnostic waits until such a value is stored or steers the wave.
class UndefinedValues {
public:
  bool isTracking() const { return !registers.empty(); }
  void reset() { registers.clear(); }
  Undefined get(RegisterRange range) const;
  /// Sets the state of the `written` lanes; of all, for scalar registers.
  void assign(RegisterRange range, LaneMask written, Undefined value);
  /// Sets a matrix result to `addend`, which may be empty, plus `products`, of
  /// which there is one for each register.
  void assignSums(RegisterRange result, RegisterRange addend,
                  llvm::MutableArrayRef<Undefined> products);

private:
  std::vector<Undefined> registers;
};

struct Wave {
  enum class State : uint8_t { Running, AtBarrier, Ended, Failed };
  static constexpr unsigned noLane = maxWaveSize;

  Wave(Workgroup &group, unsigned index, unsigned size)
      : group(group), index(index), size(size), lanes(getFirstLanes(size)) {}

  Lanes &vector(unsigned number) { return vectors[number - firstVgpr]; }
  uint64_t getPair(unsigned number) const {
    return scalars[number] | uint64_t(scalars[number + 1]) << 32;
  }
  void setPair(unsigned number, uint64_t value) {
    scalars[number] = value;
    scalars[number + 1] = value >> 32;
  }
  uint64_t get(const ScalarSource &source) const {
    auto [first, count, halves] = source.registers;
    return count == 0   ? source.constant
           : count == 1 ? scalars[first]
                        : getPair(first);
  }
  /// Writes no, one or two scalar registers.
  void set(RegisterRange registers, uint64_t value) {
    if (registers.count == 1)
      scalars[registers.first] = value;
    else if (registers.count == 2)
      setPair(registers.first, value);
  }
  LaneMask getExec() const { return getPair(execRegister) & lanes; }
  LaneMask getVcc() const { return getPair(vccRegister) & lanes; }
  /// The lowest active lane, or `noLane`.
  unsigned getFirstLane() const { return std::countr_zero(getExec()); }
  /// Whether the MODE register has f32 denormals flushed.
  bool flushesInputs() const { return !(mode & 0x10); }
  bool flushesOutputs() const { return !(mode & 0x20); }
  /// The MODE register's two rounding fields; 0 is to nearest even in both.
  unsigned getRounding() const { return mode & 0xf; }
  /// Fails on the settings that the arithmetic does not follow.
  void setMode(uint32_t value);

  /// Stops the wave with a diagnostic about the current instruction. Only the
  /// first call counts.
  [[gnu::cold]] void fail(const char *kind, const std::string &detail,
                          unsigned lane = noLane);
  /// Returns whether there was no fault.
  bool check(const std::optional<Lds::Fault> &fault) {
    if (fault)
      fail(fault->kind, fault->detail, fault->lane);
    return !fault;
  }
  /// Fails unless EXEC is full.
  bool requireAllLanes(const char *operation);
  void requireDefined(RegisterRange registers, LaneMask lanes);

  Workgroup &group;
  const unsigned index, size;
  /// A bit for each of the `size` lanes.
  const LaneMask lanes;
  State state;
  bool scc;
  uint32_t mode;
  /// Set by s_set_gpr_idx_on: a bit for each source that M0 is added to, and a
  /// fourth for the result.
  uint8_t indexedOperands;
  /// How many registers of each vector file it may name. In a unified file the
  /// AGPRs are also the upper VGPRs, so one of these grows on first use.
  unsigned vgprLimit, agprLimit;
  /// The position of the next instruction.
  uint64_t next;
  const Instruction *current;
  uint64_t executed;
  /// Null unless the current instruction is being recorded.
  WaveTrace *trace;
  std::array<uint32_t, firstVgpr> scalars;
  UndefinedValues undefined;
  /// Each lane's scratch, one after another.
  std::vector<char> scratch;
  std::array<Lanes, registerCount - firstVgpr> vectors;
  AluHazards aluHazards;
  Scoreboard scoreboard;
};

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_EXECUTION_WAVE_H
