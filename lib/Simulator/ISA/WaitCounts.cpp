#include "WaitCounts.h"

namespace conv::sim {
namespace {

/// The bits of a wait's immediate that hold each count; 0 if it has none.
struct WaitOpcode {
  Generation firstGeneration;
  llvm::StringLiteral name;
  uint16_t loads, stores, lds, scalarLoads;
};

using enum Generation;

/// The first entry that applies to a generation is its encoding.
// clang-format off
constexpr WaitOpcode waitOpcodes[] = {
    //                                 loads   stores  LDS     scalar loads
    {Rdna4, "s_wait_loadcnt",          0x003f, 0,      0,      0},
    {Rdna4, "s_wait_storecnt",         0,      0x003f, 0,      0},
    {Rdna4, "s_wait_dscnt",            0,      0,      0x003f, 0},
    {Rdna4, "s_wait_kmcnt",            0,      0,      0,      0x001f},
    {Rdna4, "s_wait_loadcnt_dscnt",    0x3f00, 0,      0x003f, 0},
    {Rdna4, "s_wait_storecnt_dscnt",   0,      0x3f00, 0x003f, 0},
    {Rdna3, "s_waitcnt",               0xfc00, 0,      0x03f0, 0x03f0},
    {Rdna2, "s_waitcnt",               0xc00f, 0,      0x3f00, 0x3f00},
    {Rdna2, "s_waitcnt_vmcnt",         0x003f, 0,      0,      0},
    {Rdna2, "s_waitcnt_vscnt",         0,      0x003f, 0,      0},
    {Rdna2, "s_waitcnt_lgkmcnt",       0,      0,      0x003f, 0x003f},
    {Vega,  "s_waitcnt",               0xc00f, 0,      0x0f00, 0x0f00},
};
// clang-format on

} // namespace

static uint8_t extractCount(uint16_t immediate, uint16_t field) {
  if (!field)
    return WaitCounts::max;
  unsigned count = 0;
  for (int bit = 15; bit >= 0; --bit)
    if (field >> bit & 1)
      count = count << 1 | (immediate >> bit & 1);
  return count;
}

std::optional<WaitCounts> WaitCounts::decode(const Assembly &assembly,
                                             const Architecture &architecture) {
  // The SOPK forms add an SGPR to the count, which is not simulated.
  if (assembly[0].kind == Operand::Kind::Register)
    return std::nullopt;
  uint16_t bits = assembly.immediate;
  for (const WaitOpcode &opcode : waitOpcodes)
    if (opcode.name == assembly.name &&
        opcode.firstGeneration <= architecture.generation)
      return WaitCounts{extractCount(bits, opcode.loads),
                        extractCount(bits, opcode.stores),
                        extractCount(bits, opcode.lds),
                        extractCount(bits, opcode.scalarLoads)};
  return std::nullopt;
}

} // namespace conv::sim
