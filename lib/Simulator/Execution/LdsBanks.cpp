// The groups of lanes that share a cycle are from AMD's kernel optimisation
// guide for gfx942 and gfx950. Older architectures are taken to behave like
// gfx942, and so are gfx950's writes. Those of gfx11's and gfx12's reads were
// measured by AMD; gfx10 is taken to behave like gfx11, and RDNA's writes like
// gfx942's.

#include "LdsBanks.h"

namespace conv::sim {

llvm::SmallVector<LaneMask, 8>
LdsBanks::getGroups(const LdsAccess &access) const {
  unsigned banks = architecture.ldsBanks;
  bool isRead = access.kind == LdsAccess::Kind::Read;
  llvm::SmallVector<LaneMask, 8> groups;
  if (isRead && access.bytes > 8 && !architecture.isGfx12()) {
    static constexpr LaneMask narrow[] = {0x00f0000f, 0x000f00f0, 0xf0000f00,
                                          0x0f00f000};
    static constexpr LaneMask wide[] = {0x0ff0f00f, 0xf00f0ff0};
    for (unsigned first = 0; first < waveSize; first += 32)
      for (LaneMask group :
           banks == 64 ? llvm::ArrayRef(wide) : llvm::ArrayRef(narrow))
        groups.push_back(group << first);
    return groups;
  }
  unsigned size =
      (isRead ? banks : 32) / std::bit_ceil((access.bytes + 3u) / 4);
  for (unsigned first = 0; first < waveSize; first += size)
    groups.push_back(getFirstLanes(size) << first);
  return groups;
}

LdsBanks::Cost LdsBanks::computeCost(const LdsAccess &access) const {
  Cost cost;
  unsigned alignment = std::bit_ceil<unsigned>(access.bytes);
  for (LaneMask group : getGroups(access)) {
    LaneMask lanes = group & access.lanes;
    // Lanes that name the same word share one access to its bank.
    llvm::SmallVector<uint32_t, maxWaveSize> words;
    std::array<unsigned, 64> depths{};
    unsigned cycles = 1;
    for (unsigned lane : EachLane{lanes}) {
      uint32_t address = access.addresses[lane];
      // A misaligned access is taken to go one lane at a time.
      if (address % alignment)
        cycles = std::max<unsigned>(cycles, std::popcount(lanes));
      if (access.kind != LdsAccess::Kind::Atomic &&
          llvm::is_contained(words, address / 4))
        continue;
      words.push_back(address / 4);
      for (unsigned byte = 0; byte < access.bytes; byte += 4)
        cycles = std::max(
            cycles, ++depths[(address + byte) / 4 % architecture.ldsBanks]);
    }
    cost.cycles += cycles;
    cost.conflicts += cycles - 1;
  }
  return cost;
}

LdsBanks::Cost LdsBanks::getCost(const LdsAccess &access) {
  // Shifting every address alike only renames the banks.
  uint32_t shift = access.addresses[0] & ~15u, hash = access.bytes;
  Lanes relative;
  for (unsigned lane = 0; lane < maxWaveSize; ++lane) {
    relative[lane] = access.addresses[lane] - shift;
    hash += relative[lane] * (lane * lane * 0x2545f491u | 1);
  }
  Pattern &pattern = patterns[hash * 0x9e3779b1u >> (32 - patternBits)];
  LdsAccess &known = pattern.access;
  if (known.bytes != access.bytes || known.kind != access.kind ||
      known.lanes != access.lanes || known.addresses != relative) {
    known = {relative, access.lanes, access.kind, access.bytes};
    pattern.cost = computeCost(access);
  }
  return pattern.cost;
}

} // namespace conv::sim
