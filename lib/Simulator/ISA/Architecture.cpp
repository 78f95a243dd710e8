// The figures are from AMD's specifications and CDNA white papers; Vega's cache
// figures are those of the GCN design that CDNA 1 inherited. RDNA's clocks and
// bandwidths are from product tables, and its cache rates are assumed.

#include "Architecture.h"

namespace conv::sim {

llvm::ArrayRef<Architecture> getArchitectures() {
  using enum Generation;
  constexpr unsigned kib = 1024, mib = kib * kib;
  // clang-format off
  static constexpr Architecture architectures[] = {
    //                                ELF   CUs     MHz   GiB  GB/s  VGPRs LDS                  L1             L2             last level
    {"gfx900",  "MI25",       Vega,   0x2c,  64, 1, 1500,  16,  484,  256,  64 * kib,  512, 32,  64, 16 * kib, 4 * mib, 1024,    0},
    {"gfx906",  "MI50",       Vega,   0x2f,  60, 1, 1725,  32, 1024,  256,  64 * kib,  512, 32,  64, 16 * kib, 4 * mib, 1024,    0},
    {"gfx908",  "MI100",      Cdna1,  0x30, 120, 1, 1502,  32, 1228,  256,  64 * kib,  512, 32,  64, 16 * kib, 8 * mib, 2048,    0},
    {"gfx90a",  "MI210",      Cdna2,  0x3f, 104, 1, 1700,  64, 1600,  512,  64 * kib,  512, 32,  64, 16 * kib, 8 * mib, 4096,    0},
    {"gfx942",  "MI300X",     Cdna3,  0x4c, 304, 8, 2100, 192, 5300,  512,  64 * kib,  512, 32, 128, 32 * kib, 4 * mib, 2048, 1024},
    {"gfx950",  "MI355X",     Cdna4,  0x4f, 256, 8, 2400, 288, 8000,  512, 160 * kib, 1280, 64, 128, 32 * kib, 4 * mib, 2048, 1024},
    {"gfx1030", "RX 6800 XT", Rdna2,  0x36,  72, 1, 2250,  16,  512, 1024,  64 * kib, 1024, 32, 128, 16 * kib, 4 * mib, 2048, 1024, 128 * mib},
    {"gfx1031", "RX 6700 XT", Rdna2,  0x37,  40, 1, 2581,  12,  384, 1024,  64 * kib, 1024, 32, 128, 16 * kib, 3 * mib, 1536,  768,  96 * mib},
    {"gfx1032", "RX 6600 XT", Rdna2,  0x38,  32, 1, 2589,   8,  256, 1024,  64 * kib, 1024, 32, 128, 16 * kib, 2 * mib, 1024,  512,  32 * mib},
    {"gfx1100", "RX 7900 XTX",Rdna3,  0x41,  96, 1, 2500,  24,  960, 1536,  64 * kib, 1024, 32, 128, 32 * kib, 6 * mib, 3072, 1536,  96 * mib},
    {"gfx1101", "RX 7800 XT", Rdna3,  0x46,  60, 1, 2430,  16,  624, 1536,  64 * kib, 1024, 32, 128, 32 * kib, 4 * mib, 2048, 1024,  64 * mib},
    {"gfx1102", "RX 7600",    Rdna3,  0x47,  32, 1, 2655,   8,  288, 1024,  64 * kib, 1024, 32, 128, 32 * kib, 2 * mib, 1024,  512,  32 * mib},
    {"gfx1103", "780M",       Rdna3,  0x44,  12, 1, 2700,  16,   90, 1024,  64 * kib, 1024, 32, 128, 32 * kib, 2 * mib,  512,    0},
    {"gfx1150", "890M",       Rdna35, 0x43,  16, 1, 2900,  16,  128, 1024,  64 * kib, 1024, 32, 128, 32 * kib, 2 * mib,  512,    0},
    {"gfx1151", "8060S",      Rdna35, 0x4a,  40, 1, 2900,  96,  256, 1536,  64 * kib, 1024, 32, 128, 32 * kib, 2 * mib, 1024,  512,  32 * mib},
    {"gfx1152", "860M",       Rdna35, 0x55,   8, 1, 3000,  16,  128, 1024,  64 * kib, 1024, 32, 128, 32 * kib, 1 * mib,  512,    0},
    {"gfx1153", "820M",       Rdna35, 0x58,   2, 1, 2800,  16,   90, 1024,  64 * kib, 1024, 32, 128, 32 * kib, 1 * mib,  256,    0},
    {"gfx1200", "RX 9060 XT", Rdna4,  0x48,  32, 1, 3130,  16,  320, 1536,  64 * kib, 1024, 32, 128, 32 * kib, 4 * mib, 2048,  512,  32 * mib},
    {"gfx1201", "RX 9070 XT", Rdna4,  0x4e,  64, 1, 2970,  16,  640, 1536,  64 * kib, 1024, 32, 128, 32 * kib, 8 * mib, 4096, 1024,  64 * mib},
  };
  // clang-format on
  return architectures;
}

} // namespace conv::sim
