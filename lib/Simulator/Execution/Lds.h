// A workgroup's LDS, with the shadow state that finds races.

#ifndef CONV_LIB_SIMULATOR_EXECUTION_LDS_H
#define CONV_LIB_SIMULATOR_EXECUTION_LDS_H

#include "ISA/Registers.h"

#include <optional>
#include <vector>

namespace conv::sim {

/// Up to 16 bytes for each lane, on their way to or from memory.
struct alignas(64) LaneData : std::array<std::array<uint32_t, 4>, maxWaveSize> {
};

/// Some lanes for each word of such data.
using WordMasks = std::array<LaneMask, 4>;

/// The bytes that an instruction touches: `bytes` at each lane's address.
struct LdsAccess {
  /// A copy is a write that comes straight from global memory.
  enum class Kind : uint8_t { Read, Write, Copy, Atomic };
  Lanes addresses;
  LaneMask lanes;
  Kind kind;
  uint8_t bytes;
};

/// Between two barriers, waves run one after another, and each byte remembers
/// who has touched it. A second wave's conflicting access is a race whichever
/// order the hardware would have picked.
class Lds {
public:
  struct Fault {
    const char *kind;
    unsigned lane;
    std::string detail;
  };

  /// Starts a workgroup with `bytes` uninitialised bytes.
  void reset(unsigned bytes);
  /// Orders every finished access before all later ones.
  void passBarrier();
  /// Counts an access that was still in flight at the barrier as happening
  /// after it too.
  void carryOver(const LdsAccess &access, unsigned wave);

  /// Sets `undefined` to the words that have an uninitialised byte.
  std::optional<Fault> read(const LdsAccess &access, unsigned wave,
                            LaneData &data, WordMasks &undefined);
  /// Nobody may touch the bytes of a copy until `finishCopy`.
  std::optional<Fault> write(const LdsAccess &access, unsigned wave,
                             const LaneData &data);
  void finishCopy(const LdsAccess &access, unsigned wave);
  /// Clears an atomic access, which the caller then does through `at`.
  std::optional<Fault> claimAtomic(const LdsAccess &access, unsigned wave);
  /// Marks one word that these lanes wrote as no better than uninitialised.
  void forget(const LdsAccess &access, unsigned word, LaneMask lanes);

  uint8_t *at(uint32_t address) { return &contents[address]; }

private:
  std::optional<Fault> checkBounds(const LdsAccess &access) const;
  template <unsigned Bytes>
  std::optional<Fault> readLanes(const LdsAccess &access, unsigned wave,
                                 LaneData &data, WordMasks &undefined);
  template <unsigned Bytes>
  std::optional<Fault> writeLanes(const LdsAccess &access, unsigned wave,
                                  const LaneData &data);
  Fault describeRace(const LdsAccess &access, unsigned lane,
                     unsigned byte) const;

  std::vector<uint8_t> contents, shadow;
};

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_EXECUTION_LDS_H
