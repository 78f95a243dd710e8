#include "LaneRoute.h"

namespace conv::sim {

LaneMask LaneRoute::gather(LaneMask mask) const {
  LaneMask gathered = 0;
  for (unsigned lane = 0; lane < maxWaveSize; ++lane)
    if (sources[lane] != none && hasLane(mask, sources[lane]))
      gathered |= laneBit(lane);
  return gathered;
}

LaneMask LaneRoute::gather(const Lanes &from, LaneMask active,
                           Lanes &to) const {
  LaneMask fed = gather(active);
  to.fill(0);
  for (unsigned lane : EachLane{fed})
    to[lane] = from[sources[lane]];
  return fed;
}

static int permuteQuad(int lane, unsigned selectors) {
  return (lane & ~3) | (selectors >> lane % 4 * 2 & 3);
}

/// A lane's source under a DPP control; outside the wave if it has none.
static std::optional<int> findDppSource(const Assembly &assembly, int lane) {
  int row = lane & ~15, column = lane & 15;
  auto inRow = [&](int from) {
    return from >= 0 && from < 16 ? row + from : -1;
  };
  if (assembly.has("quad_perm"))
    return permuteQuad(lane, assembly.getList("quad_perm", 0, 2));
  if (int count = assembly.getInteger("row_shl"))
    return inRow(column + count);
  if (int count = assembly.getInteger("row_shr"))
    return inRow(column - count);
  if (int count = assembly.getInteger("row_ror"))
    return row + ((column - count) & 15);
  if (assembly.has("dpp8"))
    return (lane & ~7) | (assembly.getList("dpp8", 0, 3) >> lane % 8 * 3 & 7);
  for (const char *broadcast : {"row_newbcast", "row_share"})
    if (assembly.has(broadcast))
      return row + assembly.getInteger(broadcast);
  if (assembly.has("row_xmask"))
    return lane ^ assembly.getInteger("row_xmask");
  if (assembly.has("row_mirror"))
    return lane ^ 15;
  if (assembly.has("row_half_mirror"))
    return lane ^ 7;
  if (int last = assembly.getInteger("row_bcast"))
    return (lane & ~last) - 1;
  if (assembly.has("wave_shl"))
    return lane + 1;
  if (assembly.has("wave_shr"))
    return lane - 1;
  if (assembly.has("wave_rol"))
    return (lane + 1) & 63;
  if (assembly.has("wave_ror"))
    return (lane - 1) & 63;
  return std::nullopt;
}

std::optional<Dpp> Dpp::parse(const Assembly &assembly) {
  Dpp dpp;
  dpp.fillsZero = assembly.has("bound_ctrl") || assembly.has("dpp8");
  dpp.fetchesInactive = assembly.getInteger("fi");
  int64_t rows = assembly.getInteger("row_mask", 15);
  int64_t banks = assembly.getInteger("bank_mask", 15);
  for (unsigned lane = 0; lane < maxWaveSize; ++lane) {
    std::optional<int> source = findDppSource(assembly, lane);
    if (!source)
      return std::nullopt;
    dpp.route.sources[lane] = std::min<unsigned>(*source, LaneRoute::none);
    if (rows >> lane / 16 & banks >> lane / 4 % 4 & 1)
      dpp.enabled |= laneBit(lane);
  }
  return dpp;
}

std::optional<LaneRoute> getSwizzleRoute(uint16_t pattern) {
  if (pattern >= 0xe000)
    return std::nullopt;
  unsigned low = pattern & 31, middle = pattern >> 5 & 31,
           high = pattern >> 10 & 31;
  LaneRoute route;
  for (unsigned lane = 0; lane < maxWaveSize; ++lane) {
    unsigned source;
    if (pattern >= 0xc000) {
      unsigned rotated = high & 1 ? lane - middle : lane + middle;
      source = (lane & low) | (rotated & ~low);
    } else if (pattern >= 0x8000) {
      source = permuteQuad(lane, pattern);
    } else {
      source = ((lane & low) | middle) ^ high;
    }
    route.sources[lane] = (lane & 32) | (source & 31);
  }
  return route;
}

} // namespace conv::sim
