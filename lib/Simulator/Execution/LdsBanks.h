// How long the LDS banks take over an access.

#ifndef CONV_LIB_SIMULATOR_EXECUTION_LDSBANKS_H
#define CONV_LIB_SIMULATOR_EXECUTION_LDSBANKS_H

#include "Lds.h"

#include "llvm/ADT/SmallVector.h"

namespace conv::sim {

class LdsBanks {
public:
  struct Cost {
    /// All cycles, and those of them that conflicts added.
    uint16_t cycles = 0, conflicts = 0;
  };

  LdsBanks(const Architecture &architecture, unsigned waveSize)
      : architecture(architecture), waveSize(waveSize) {}
  Cost getCost(const LdsAccess &access);

private:
  /// The sets of lanes that the banks serve together.
  llvm::SmallVector<LaneMask, 8> getGroups(const LdsAccess &access) const;
  Cost computeCost(const LdsAccess &access) const;

  /// A loop repeats a few patterns of addresses, shifted as a whole.
  struct Pattern {
    LdsAccess access{};
    Cost cost;
  };
  static constexpr unsigned patternBits = 8;
  /// Over-aligned, so not on the heap; see `Workgroup::waveAllocator`.
  std::array<Pattern, 1 << patternBits> patterns;
  const Architecture &architecture;
  unsigned waveSize;
};

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_EXECUTION_LDSBANKS_H
