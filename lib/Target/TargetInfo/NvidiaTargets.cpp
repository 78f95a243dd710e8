// NVIDIA's targets and their matrix instructions.

#include "conv/Target/TargetInfo/CostWeights.h"
#include "conv/Target/TargetInfo/TargetInfo.h"

using namespace conv;
using namespace llvm;
using enum ElementType;

constexpr CostWeights weights = {
#include "hopper.inc"
};

/// Fitted to ptxas 13.0 on 246 default configs for sm_80, plus a margin of 16.
constexpr RegisterAllocator ptxas = {.runsInDriver = true,
                                     .limit = 255,
                                     .base = 70,
                                     .perAccumulator = 1,
                                     .perFragment = 3.5,
                                     .perCopyAddress = 1,
                                     .perCopyData = 1.5,
                                     .perHaloAddress = 4,
                                     .perDirectEstimated = 1.3,
                                     .producerLimit = 224,
                                     .fusedMmaOverhead = 26};

/// The operand types of the tensor cores, with their PTX spelling.
static constexpr std::pair<ElementType, const char *> tensorTypes[] = {
    {F16, "f32.f16.f16"},
    {BF16, "f32.bf16.bf16"},
    {F32, "f32.tf32.tf32"},
    {I8, "s32.s8.s8"}};

/// Two adjacent mma.sync, so that one ldmatrix reads either operand.
static MatrixInstruction getWarpMma(ElementType type, StringRef types,
                                    double cycles) {
  MmaOperand operand{.type = type, .threads = {{16, 1, 0}, {2, 0, 1}}};
  return {.name = "mma_sync",
          .intrinsic = types.str(),
          .operands = {operand, operand},
          .accumulator = getAccumulator(type, {{4, 0, 2}, {8, 1, 0}},
                                        {{2, 0, 1}, {2, 8, 0}, {2, 0, 8}}),
          .shape = {16, 16},
          .kExtent = 32 / getByteWidth(type),
          .cycles = cycles,
          .isTf32 = type == F32};
}

static MatrixInstruction getWarpgroupMma(ElementType type, StringRef types) {
  // The integer form comes only in multiples of 16 columns.
  int64_t blocks = type == I8 ? 2 : 1;
  MmaOperand operand{type, Storage::SharedMemory};
  return {.name = "wgmma",
          .intrinsic = types.str(),
          .operands = {operand, operand},
          .accumulator =
              getAccumulator(type, {{4, 0, 2}, {8, 1, 0}, {4, 16, 0}},
                             {{2, 0, 1}, {2, 8, 0}, {blocks, 0, 8}}),
          .shape = {64, 8 * blocks},
          .kExtent = 32 / getByteWidth(type),
          .cycles = 16.0 * blocks,
          .isAsync = true,
          .isTf32 = type == F32,
          .maxFusedRows = 256,
          .readsTransposed = getByteWidth(type) == 2,
          .hasMatrixStore = true};
}

static TargetInfo getTargetInfo(StringRef name, int64_t computeUnits,
                                double gigahertz, double gigabytesPerSecond,
                                int64_t cacheMebibytes, int64_t sharedKibibytes,
                                double mmaCycles) {
  TargetInfo targetInfo = {
      Architecture{.triple = "nvptx64-nvidia-cuda",
                   // The driver compiles this PTX for any later architecture.
                   .processor = "sm_80",
                   .features = "+ptx80",
                   .waveSize = 32,
                   .fmasPerCycle = name == "sm_80" ? 64 : 128,
                   .registersPerWave = 255,
                   .registerAllocator = ptxas,
                   .throttlesLoopLoads = true,
                   .sharedBytesPerUnit = sharedKibibytes << 10,
                   .sharedBytesPerWorkgroup = (sharedKibibytes - 1) << 10,
                   .hasUnifiedL1 = true,
                   .hasAsyncCopy = true,
                   .costWeights = &weights},
      DeviceModel{.computeUnits = computeUnits,
                  .gigahertz = gigahertz,
                  .memoryGigabytesPerSecond = gigabytesPerSecond,
                  .cacheBytes = cacheMebibytes << 20,
                  .cacheBytesPerCycle = 40,
                  .memoryLatencyCycles = 900,
                  .launchMicroseconds = 1.5},
      name.str()};
  for (auto [type, types] : tensorTypes)
    targetInfo.instructions.push_back(getWarpMma(type, types, mmaCycles));
  targetInfo.instructions.push_back(
      getVectorAluInstruction("", F32, 1, targetInfo));
  return targetInfo;
}

/// TMA and setmaxnreg need PTX for exactly one `processor`.
static TargetInfo addBulkCopy(TargetInfo targetInfo, StringRef processor,
                              StringRef features) {
  targetInfo.processor = processor;
  targetInfo.features = features;
  targetInfo.hasBulkCopy = targetInfo.hasWarpSpecialization = true;
  return targetInfo;
}

std::vector<TargetInfo> conv::getNvidiaTargets() {
  TargetInfo hopper = addBulkCopy(
      getTargetInfo("sm_90", 132, 1.7, 3000, 50, 228, 12), "sm_90a", "+ptx80");
  hopper.hasClusters = hopper.hasDependentLaunch = true;
  for (auto [type, types] : tensorTypes)
    hopper.instructions.push_back(getWarpgroupMma(type, types));
  return {getTargetInfo("sm_80", 108, 1.41, 1555, 40, 164, 16),
          getTargetInfo("sm_86", 84, 1.74, 696, 6, 100, 32),
          getTargetInfo("sm_87", 16, 1.3, 204, 4, 164, 32),
          getTargetInfo("sm_89", 128, 2.52, 1008, 72, 100, 64),
          hopper,
          getTargetInfo("sm_100", 148, 1.9, 8000, 126, 228, 12),
          getTargetInfo("sm_103", 148, 1.9, 8000, 126, 228, 12),
          addBulkCopy(getTargetInfo("sm_120", 170, 2.4, 1792, 96, 100, 64),
                      "sm_120a", "+ptx87"),
          addBulkCopy(getTargetInfo("sm_121", 48, 2.4, 273, 24, 100, 64),
                      "sm_121a", "+ptx88")};
}
