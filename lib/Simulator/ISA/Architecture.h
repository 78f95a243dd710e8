// What the simulator knows about each architecture.

#ifndef CONV_LIB_SIMULATOR_ISA_ARCHITECTURE_H
#define CONV_LIB_SIMULATOR_ISA_ARCHITECTURE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace conv::sim {

/// Registers have this many lanes. A wave of 32 never enables the upper half.
constexpr unsigned maxWaveSize = 64;

/// Flat addresses with these high halves reach LDS and scratch.
constexpr uint64_t sharedAperture = uint64_t(1) << 48;
constexpr uint64_t privateAperture = uint64_t(2) << 48;

/// In the order of the gfx numbers: gfx9 ends at Cdna4, and Rdna2 is gfx10.3.
enum class Generation : uint8_t {
  Vega,
  Cdna1,
  Cdna2,
  Cdna3,
  Cdna4,
  Rdna2,
  Rdna3,
  Rdna35,
  Rdna4
};

/// An architecture, with the size and the rates of one device that has it.
struct Architecture {
  llvm::StringLiteral name, deviceName;
  Generation generation;
  /// The processor's number in an ELF header's flags.
  unsigned elfMachine;
  unsigned computeUnits;
  /// Each chiplet has its own L2 cache.
  unsigned chiplets;
  double clockMHz;
  unsigned memoryGiB;
  double memoryGBPerSecond;
  /// Registers of 64 lanes on gfx9, and of 32 on RDNA.
  unsigned vgprsPerSimd;
  /// Per compute unit.
  unsigned ldsBytes, ldsGranule, ldsBanks;
  /// A compute unit's cache, which RDNA calls L0, moves one line a cycle.
  unsigned lineBytes, l1Bytes;
  /// Per chiplet.
  unsigned l2Bytes, l2BytesPerCycle;
  /// From a chiplet to the last-level cache; 0 where there is no such cache.
  unsigned fabricBytesPerCycle;
  /// 0 where that cache is taken to catch all reuse.
  unsigned lastLevelBytes = 0;

  bool isRdna() const { return generation >= Generation::Rdna2; }
  bool isGfx11() const {
    return generation == Generation::Rdna3 || generation == Generation::Rdna35;
  }
  bool isGfx12() const { return generation == Generation::Rdna4; }
  /// Vector and accumulation registers come from one file of 512.
  bool hasUnifiedRegisters() const {
    return generation >= Generation::Cdna2 && !isRdna();
  }
  /// The hardware sets scratch up, and passes the kernel no registers for it.
  bool hasArchitectedScratch() const {
    return generation >= Generation::Cdna3 && generation != Generation::Rdna2;
  }
  /// A thread's three coordinates share v0.
  bool packsThreadIds() const {
    return generation >= Generation::Cdna2 && generation != Generation::Rdna2;
  }
  /// The lanes that a SIMD's registers hold, and HIP's warp size.
  unsigned getNativeWaveSize() const { return isRdna() ? 32 : 64; }
  /// HIP counts RDNA's workgroup processors, each of two compute units.
  unsigned countMultiprocessors() const {
    return isRdna() ? computeUnits / 2 : computeUnits;
  }
};

llvm::ArrayRef<Architecture> getArchitectures();

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_ISA_ARCHITECTURE_H
