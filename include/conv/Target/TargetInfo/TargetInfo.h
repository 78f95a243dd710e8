// Target descriptions. Shared code reads these and never tests for a vendor.

#ifndef CONV_TARGET_TARGETINFO_TARGETINFO_H
#define CONV_TARGET_TARGETINFO_TARGETINFO_H

#include "conv/Analysis/Contraction/Contraction.h"

#include <array>
#include <vector>

namespace conv {

/// One mode of a thread or register index, least significant first, and the row
/// and column increments of a step in it.
struct LayoutMode {
  int64_t size, rowStep, columnStep;
};
using LayoutModes = llvm::SmallVector<LayoutMode, 3>;

enum class Storage : uint8_t { Registers, SharedMemory };

struct MmaOperand {
  ElementType type;
  Storage storage = Storage::Registers;
  /// The layout in registers. For an input, a column is `bytesPerThread` wide,
  /// and `threads` gives the one that each thread reads from shared memory.
  LayoutModes threads, registers;
  int64_t bytesPerThread = 16;
};

/// `accumulator += A * transpose(B)`, where operand `i` is `shape[i]` x
/// `kExtent`.
struct MatrixInstruction {
  /// Unique per architecture and operand types.
  std::string name;
  /// What the back end emits.
  std::string intrinsic;
  std::array<MmaOperand, 2> operands;
  MmaOperand accumulator;
  std::array<int64_t, 2> shape;
  int64_t kExtent;
  /// How long it occupies one SIMD's matrix unit.
  double cycles;
  /// The result is available only after an explicit wait.
  bool isAsync = false;
  bool isTf32 = false;
  /// It reads subnormal f16 operands as zero, so they are scaled up first.
  bool flushesSubnormals = false;
  /// Neighbours along B fuse into one instruction of up to this many rows.
  int64_t maxFusedRows = 0;
  /// Operands may be contiguous along their rows instead of along K.
  bool readsTransposed = false;
  /// A wave can store its 16-bit results as whole 8x8 matrices.
  bool hasMatrixStore = false;

  /// The first operand's; the second's has the same width.
  ElementType getOperandType() const { return operands[0].type; }
  bool readsSharedMemory() const {
    return operands[0].storage == Storage::SharedMemory;
  }
  /// It is an outer product of FMAs or dot products, with one result a thread.
  bool usesVectorAlu() const { return accumulator.registers.empty(); }
  int64_t getThreadCount() const;
  int64_t getResultRegisters() const;
  /// Those that hold one read for each of `repeats`, and half of the next.
  int64_t getFragmentRegisters(std::array<int64_t, 2> repeats) const;
  /// The K extent that one read of the operands covers.
  int64_t getReadKExtent() const;
  /// Multiply-adds per SIMD and cycle.
  double getRate() const { return shape[0] * shape[1] * kExtent / cycles; }
  /// Whether it has the types and the precision that `contraction` needs.
  bool supports(const Contraction &contraction) const;
};

/// How a tile is copied between global and shared memory.
enum class CopyMethod : uint32_t {
  /// Through the threads' registers. Supports every tile access.
  Registers,
  /// Threads issue copies that bypass their registers (cp.async).
  Async,
  /// One thread issues a copy of a whole box (TMA).
  Bulk,
  /// For stores: threads issue a bulk copy for each contiguous run.
  Runs,
};

/// With a split register file, LLVM also reserves ordinary registers for
/// results of up to this many registers.
constexpr int64_t maxUntiedRegisters = 4;

/// An upper bound on the registers that a target's register allocator takes,
/// which benchmarks/spills.py checks. Above `limit` a kernel may spill.
struct RegisterAllocator {
  /// Then no trial compile shows a spill, so the search keeps to the bound.
  bool runsInDriver = false;
  int64_t limit;
  /// For a multistage kernel: a constant, and factors of the schedule's counts.
  double base = 0, perEstimated = 0, perAccumulator = 0, perFragment = 0;
  double perCopyAddress = 0, perCopyData = 0, perHaloAddress = 0;
  /// For a direct kernel: the factor of its estimate; 0 if those never spill.
  double perDirectEstimated = 0;
  /// The `limit` of a producer warp group's estimate, and the registers that a
  /// fused instruction needs besides its results.
  int64_t producerLimit = 0, fusedMmaOverhead = 0;
};

struct CostWeights;

/// What all devices that run the same code have in common.
struct Architecture {
  /// As LLVM spells them.
  llvm::StringRef triple, processor, features;
  int64_t waveSize;
  int64_t simdsPerUnit = 4, maxThreadsPerUnit = 2048;
  /// Scalar f32 multiply-adds per compute unit and cycle.
  int64_t fmasPerCycle;

  /// Per lane: the registers of one SIMD, the most that a wave may allocate,
  /// the most that an instruction can address, and the unit of allocation.
  int64_t registersPerSimd = 512, registersPerWave;
  int64_t addressableRegisters = 256, registerGranule = 8;
  /// Accumulators have half of the registers to themselves.
  bool hasSplitRegisterFile = false;
  RegisterAllocator registerAllocator;
  /// In a loop, the register allocator favours occupancy over loads in flight.
  bool throttlesLoopLoads = false;
  /// The emitter interleaves a multistage loop's copies with its MMAs, and can
  /// hold a further step's loads in registers.
  bool interleavesMainLoop = false;

  int64_t sharedBytesPerUnit, sharedBytesPerWorkgroup;
  /// The bytes in one row of banks, which is also the bandwidth per cycle.
  int64_t bankBytes = 128;
  /// The smallest transfer from the L2 cache.
  int64_t sectorBytes = 32;
  /// Shared memory and the L1 cache are one array with one data path.
  bool hasUnifiedL1 = false;
  /// The L1 cache looks up one sector per cycle, rather than one line.
  bool hasSectorLookup = false;

  bool hasAsyncCopy = false, hasBulkCopy = false;
  /// It has mbarriers, and waves can exchange registers.
  bool hasWarpSpecialization = false;
  bool hasClusters = false, hasDependentLaunch = false;
  /// One instruction gives a maximum that propagates NaNs.
  bool hasNanMaximum = true;
  /// A thread's adjacent loads merge into wide ones at any alignment.
  bool mergesLoads = false;

  std::vector<MatrixInstruction> instructions;
  const CostWeights *costWeights = nullptr;

  const MatrixInstruction *
  findInstruction(llvm::StringRef name, std::array<ElementType, 2> types) const;
  /// The threads of one wave on each SIMD of a compute unit.
  int64_t getSimdThreadCount() const { return simdsPerUnit * waveSize; }
  /// The registers per thread with which a workgroup can be launched.
  int64_t getRegisterBudget(int64_t threads, int64_t limit) const;
};

/// The size and speed of one product of an architecture.
struct DeviceModel {
  int64_t computeUnits;
  /// 0 if the device is one die.
  int64_t computeUnitsPerChiplet = 0;
  double gigahertz;
  double memoryGigabytesPerSecond;
  /// The L2 cache's size, and its bandwidth to one compute unit.
  int64_t cacheBytes;
  double cacheBytesPerCycle;
  double memoryLatencyCycles;
  double launchMicroseconds;

  int64_t getChipletCount() const {
    return computeUnitsPerChiplet
               ? ceilDiv(computeUnits, computeUnitsPerChiplet)
               : 1;
  }
  double toMicroseconds(double cycles) const {
    return cycles / gigahertz / 1e3;
  }
  /// A launch of at most this many threads is not limited by registers, and
  /// needs many loads in flight per thread to hide latency.
  int64_t getSparseThreadCount() const { return 384 * computeUnits; }
};

struct TargetInfo : Architecture, DeviceModel {
  std::string name;
};

/// Fails with a list of the known targets. An unlisted `sm_NN` from 80 on gets
/// sm_86's description, which has the least shared memory.
llvm::Expected<TargetInfo> findTarget(llvm::StringRef name);

std::vector<TargetInfo> getAmdTargets();
std::vector<TargetInfo> getNvidiaTargets();
/// Plain multiply-adds or dot products, as an outer product across a wave.
MatrixInstruction getVectorAluInstruction(llvm::StringRef intrinsic,
                                          ElementType type, int64_t kExtent,
                                          const Architecture &architecture);
/// An accumulator in registers for products of `operandType`.
MmaOperand getAccumulator(ElementType operandType, LayoutModes threads,
                          LayoutModes registers = {});

} // namespace conv

#endif // CONV_TARGET_TARGETINFO_TARGETINFO_H
