// AMD's targets and their matrix instructions.

#include "conv/Target/TargetInfo/CostWeights.h"
#include "conv/Target/TargetInfo/TargetInfo.h"

#include "llvm/Support/FormatVariadic.h"

using namespace conv;
using namespace llvm;
using enum ElementType;

constexpr CostWeights weights = {
#include "cdna.inc"
};

/// Adds the 32x32 instruction with `kExtent`, and the 16x16 one, which has
/// twice the K extent and takes half the cycles.
static void addMfma(TargetInfo &targetInfo, ElementType type, int64_t kExtent,
                    double cycles, bool isTf32 = false) {
  for (int64_t size : {32, 16}) {
    int64_t groups = 64 / size, k = kExtent * 32 / size;
    std::string shape = formatv("{0}x{0}x{1}", size, k);
    MmaOperand operand{.type = type, .threads = {{size, 1, 0}, {groups, 0, 1}}};
    targetInfo.instructions.push_back(
        {.name = (isTf32 ? "xf32_" : "mfma_") + shape,
         .operands = {operand, operand},
         .accumulator =
             getAccumulator(type, {{size, 0, 1}, {groups, 4, 0}},
                            {{4, 1, 0}, {size / groups / 4, 4 * groups, 0}}),
         .shape = {size, size},
         .kExtent = k,
         .cycles = cycles * size / 32,
         .isTf32 = isTf32});
  }
}

/// Adds the 16x16x16 instruction.
static void addWmma(TargetInfo &targetInfo, ElementType type, StringRef types,
                    double cycles) {
  // From gfx12 on, each half of a wave holds half of K, and 8 rows of results.
  MmaOperand a{.type = type, .threads = {{16, 1, 0}, {2, 0, 1}}}, b = a;
  MmaOperand sum = getAccumulator(type, {{16, 0, 1}, {2, 8, 0}}, {{8, 1, 0}});
  if (targetInfo.processor.starts_with("gfx11")) {
    // Both halves hold all of K, and alternate rows of results. A's rows are
    // read in the order that gives each thread runs of four results instead.
    a.bytesPerThread = b.bytesPerThread = 16 * getByteWidth(type);
    a.threads = {{2, 4, 0}, {4, 1, 0}, {2, 8, 0}, {2, 0, 0}};
    b.threads = {{16, 1, 0}, {2, 0, 0}};
    sum = getAccumulator(type, {{16, 0, 1}, {2, 4, 0}}, {{4, 1, 0}, {2, 8, 0}});
  }
  targetInfo.instructions.push_back(
      {.name = "wmma",
       .intrinsic = ("llvm.amdgcn.wmma." + types).str(),
       .operands = {a, b},
       .accumulator = sum,
       .shape = {16, 16},
       .kExtent = 16,
       .cycles = cycles});
}

/// For targets without matrix instructions.
static void addVectorAlu(TargetInfo &targetInfo, bool hasDotProducts) {
  auto add = [&](StringRef intrinsic, ElementType type, int64_t kExtent) {
    targetInfo.instructions.push_back(
        getVectorAluInstruction(intrinsic, type, kExtent, targetInfo));
  };
  for (ElementType type : {F16, BF16, F32, I8})
    add("", type, 1);
  if (hasDotProducts) {
    add("llvm.amdgcn.fdot2", F16, 2);
    add("llvm.amdgcn.sdot4", I8, 4);
  }
}

static TargetInfo getTargetInfo(StringRef name, int64_t computeUnits,
                                double gigahertz, double gigabytesPerSecond,
                                int64_t cacheMebibytes,
                                double cacheBytesPerCycle) {
  return {Architecture{
              .triple = "amdgcn-amd-amdhsa",
              .processor = name,
              .waveSize = 64,
              .fmasPerCycle = 64,
              // Past this, LLVM copies values through the accumulator file.
              .registersPerWave = 256,
              // LLVM 22 has taken up to 1.6 times the estimate.
              .registerAllocator = {.limit = 512, .perEstimated = 1.7},
              .interleavesMainLoop = true,
              .sharedBytesPerUnit = 64 << 10,
              .sharedBytesPerWorkgroup = 64 << 10,
              .sectorBytes = 64,
              .hasSectorLookup = true,
              .hasNanMaximum = false,
              .mergesLoads = true,
              .costWeights = &weights},
          DeviceModel{.computeUnits = computeUnits,
                      .gigahertz = gigahertz,
                      .memoryGigabytesPerSecond = gigabytesPerSecond,
                      .cacheBytes = cacheMebibytes << 20,
                      .cacheBytesPerCycle = cacheBytesPerCycle / computeUnits,
                      .memoryLatencyCycles = 800,
                      .launchMicroseconds = 2},
          name.str()};
}

/// A compute unit is a workgroup processor here, as HIP counts them: two of
/// AMD's compute units. `cacheMebibytes` is the last level's.
static TargetInfo getRdna(StringRef name, int64_t registersPerSimd,
                          int64_t computeUnits, double gigahertz,
                          double gigabytesPerSecond, int64_t cacheMebibytes,
                          double cacheBytesPerCycle) {
  TargetInfo targetInfo =
      getTargetInfo(name, computeUnits, gigahertz, gigabytesPerSecond,
                    cacheMebibytes, cacheBytesPerCycle);
  // With true16, LLVM 22 takes minutes for some kernels.
  targetInfo.features = "+wavefrontsize32,-real-true16";
  targetInfo.waveSize = 32;
  targetInfo.fmasPerCycle = targetInfo.sectorBytes = 128;
  targetInfo.registersPerSimd = registersPerSimd;
  targetInfo.registerGranule = registersPerSimd / 64;
  targetInfo.registerAllocator.limit = targetInfo.addressableRegisters;
  // A prefetched step doubles the copied data, and there is no second register
  // file to take it.
  targetInfo.registerAllocator.perCopyData =
      targetInfo.registerAllocator.perEstimated;
  targetInfo.sharedBytesPerUnit = 128 << 10;
  if (name.starts_with("gfx10")) {
    addVectorAlu(targetInfo, /*hasDotProducts=*/true);
    return targetInfo;
  }
  bool isGfx12 = targetInfo.hasNanMaximum = name.starts_with("gfx12");
  addWmma(targetInfo, F16, "f32.16x16x16.f16", isGfx12 ? 16 : 32);
  addWmma(targetInfo, BF16, "f32.16x16x16.bf16", isGfx12 ? 16 : 32);
  addWmma(targetInfo, I8, "i32.16x16x16.iu8", isGfx12 ? 8 : 32);
  targetInfo.instructions.push_back(
      getVectorAluInstruction("", F32, 1, targetInfo));
  return targetInfo;
}

std::vector<TargetInfo> conv::getAmdTargets() {
  TargetInfo gfx900 = getTargetInfo("gfx900", 64, 1.5, 484, 4, 1024);
  TargetInfo gfx906 = getTargetInfo("gfx906", 60, 1.725, 1024, 4, 1024);
  for (TargetInfo *targetInfo : {&gfx900, &gfx906}) {
    targetInfo->registersPerSimd = 256;
    addVectorAlu(*targetInfo, /*hasDotProducts=*/targetInfo == &gfx906);
  }

  TargetInfo gfx908 = getTargetInfo("gfx908", 120, 1.502, 1228, 8, 2048);
  gfx908.hasSplitRegisterFile = true;
  gfx908.registersPerWave = 512;
  addMfma(gfx908, BF16, 4, 64);

  // Before gfx90a, LLVM waits for all loads at each barrier, since one that is
  // retried after a page fault could deadlock there. That costs 10 to 35%, so
  // the code object requires retries to be off, which is the default.
  gfx900.features = gfx906.features = gfx908.features =
      "+back-off-barrier,-xnack";

  TargetInfo gfx90a = getTargetInfo("gfx90a", 104, 1.7, 1600, 8, 4096);
  addMfma(gfx90a, BF16, 8, 64);
  for (TargetInfo *targetInfo : {&gfx908, &gfx90a}) {
    addMfma(*targetInfo, F16, 8, 64);
    addMfma(*targetInfo, I8, 8, 64);
  }
  for (MatrixInstruction &instruction : gfx90a.instructions)
    instruction.flushesSubnormals = instruction.getOperandType() == F16;

  TargetInfo gfx942 = getTargetInfo("gfx942", 304, 2.1, 5300, 256, 8 * 2048);
  addMfma(gfx942, F16, 8, 32);
  addMfma(gfx942, BF16, 8, 32);
  addMfma(gfx942, I8, 16, 32);
  addMfma(gfx942, F32, 4, 32, /*isTf32=*/true);

  TargetInfo gfx950 = getTargetInfo("gfx950", 256, 2.4, 8000, 256, 8 * 2048);
  gfx950.sharedBytesPerUnit = gfx950.sharedBytesPerWorkgroup = 160 << 10;
  gfx950.bankBytes = 256;
  gfx950.hasNanMaximum = true;
  addMfma(gfx950, F16, 16, 32);
  addMfma(gfx950, BF16, 16, 32);
  addMfma(gfx950, I8, 32, 32);

  for (TargetInfo *targetInfo : {&gfx942, &gfx950}) {
    targetInfo->computeUnitsPerChiplet = targetInfo->computeUnits / 8;
    targetInfo->sectorBytes = 128;
  }
  for (TargetInfo *targetInfo : {&gfx908, &gfx90a, &gfx942, &gfx950})
    addMfma(*targetInfo, F32, 2, 64);
  return {gfx900,
          gfx906,
          gfx908,
          gfx90a,
          gfx942,
          gfx950,
          getRdna("gfx1030", 1024, 36, 2.25, 512, 128, 2048),
          getRdna("gfx1031", 1024, 20, 2.581, 384, 96, 1536),
          getRdna("gfx1032", 1024, 16, 2.589, 256, 32, 1024),
          getRdna("gfx1100", 1536, 48, 2.5, 960, 96, 3072),
          getRdna("gfx1101", 1536, 30, 2.43, 624, 64, 2048),
          getRdna("gfx1102", 1024, 16, 2.655, 288, 32, 1024),
          getRdna("gfx1103", 1024, 6, 2.7, 90, 2, 512),
          getRdna("gfx1150", 1024, 8, 2.9, 128, 2, 512),
          getRdna("gfx1151", 1536, 20, 2.9, 256, 32, 1024),
          getRdna("gfx1152", 1024, 4, 3, 128, 1, 512),
          getRdna("gfx1153", 1024, 1, 2.8, 90, 1, 256),
          getRdna("gfx1200", 1536, 16, 3.13, 320, 32, 2048),
          getRdna("gfx1201", 1536, 32, 2.97, 640, 64, 4096)};
}
