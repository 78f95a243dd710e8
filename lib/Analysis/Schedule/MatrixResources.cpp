// Fits a matrix kernel into the registers and the shared memory of a target.

#include "MatrixScheduler.h"

#include "conv/Support/Error.h"

using namespace conv;
using namespace llvm;

Error MatrixScheduler::fitRegisters() {
  constexpr int64_t maxAccesses = 160, maxPointersInFlight = 8;
  constexpr int64_t prefetchRegisters = 6, passRegisters = 3,
                    masksPerRegister = 4;
  constexpr int64_t prologueRegisters = 12;
  CopyRegisters registers;
  int64_t mostAccesses = 0;
  // Returns the registers that the copy's data would take.
  auto addCopy = [&](const ThreadCopy &copy, const TileAccess &tileAccess) {
    int64_t accesses = copy.getAccessesPerThread(copy.globalVector);
    mostAccesses = std::max(mostAccesses, accesses);
    registers.total += passRegisters * copy.passes +
                       (copy.checks.empty() ? 0 : accesses / masksPerRegister);
    registers.addresses += 2 * copy.passes + accesses;
    // The upper halves of the offsets, and the pointers that are in flight.
    if (tileAccess.needsWideOffsets())
      registers.total +=
          2 * copy.passes + std::min(accesses, maxPointersInFlight);
    return accesses *
           ceilDiv(product_of(copy.globalVector) * tileAccess.access.getBytes(),
                   4);
  };
  for (const MatrixOperand &operand : schedule.inputs) {
    if (operand.method == CopyMethod::Bulk)
      continue;
    const ThreadCopy &copy = operand.threadCopy;
    int64_t words = addCopy(copy, operand.tileAccess);
    registers.total += prefetchRegisters * (config.prefetch > 0) +
                       prologueRegisters * operand.hasPrologue;
    if (operand.method != CopyMethod::Registers)
      continue;
    registers.data += words;
    if (copy.globalVector != copy.sharedVector)
      registers.transposed += words;
    for (auto [index, operandCopy] : enumerate(operand.operandCopies)) {
      TileAccess source = operand.tileAccess.getSource(index + 1);
      registers.data += addCopy(operandCopy, source);
      // Narrow elements that are used many times are widened once.
      if (int64_t elements = operandCopy.getAccessesPerThread({});
          source.access.getBytes() < 4 &&
          elements < copy.getAccessesPerThread({}))
        registers.total += elements;
    }
  }
  if (mostAccesses > maxAccesses)
    return makeError("a thread would need {0} loads per step; the limit is {1}",
                     mostAccesses, maxAccesses);
  registers.total += registers.data;
  return schedule.isWarpSpecialized() ? fitWarpSpecializedRegisters(registers)
                                      : fitMultistageRegisters(registers);
}

Error MatrixScheduler::fitMultistageRegisters(const CopyRegisters &copy) {
  constexpr int64_t baseRegisters = 28, margin = 8;
  int64_t accumulators = getAccumulatorRegisters(),
          budget = targetInfo.getRegisterBudget(schedule.threads,
                                                targetInfo.registersPerWave);
  // With a halo, each repeat has an address of its own.
  int64_t haloAddresses =
      skipsHalo() ? schedule.repeats[getOperandIndex(0)] : 0;
  int64_t others =
      baseRegisters +
      schedule.instruction->getFragmentRegisters(schedule.repeats) +
      copy.total + haloAddresses * std::min<int64_t>(config.stages, 2);
  // Other values cannot use spare accumulator registers, so add a margin.
  if (targetInfo.hasSplitRegisterFile) {
    bool isUntied =
        schedule.instruction->getResultRegisters() <= maxUntiedRegisters;
    others += isUntied ? 3 * accumulators / 2 : margin + copy.total / 2;
  }
  auto getTotal = [&](int64_t others) {
    return targetInfo.hasSplitRegisterFile ? 2 * std::max(accumulators, others)
                                           : accumulators + others;
  };
  auto getOccupancy = [&](int64_t others) -> int64_t {
    if (others > targetInfo.addressableRegisters ||
        accumulators >= targetInfo.addressableRegisters)
      return 0;
    return targetInfo.registersPerSimd /
           roundUp(getTotal(others), targetInfo.registerGranule) *
           targetInfo.getSimdThreadCount() / schedule.threads;
  };
  schedule.registers = getTotal(others);
  schedule.occupancy = getOccupancy(others);
  if (schedule.registers > budget || !schedule.occupancy)
    return makeError("a thread would need {0} registers, {1} of them for "
                     "accumulators; the limits are {2} and {3}",
                     schedule.registers, accumulators, budget,
                     targetInfo.addressableRegisters - 1);
  const RegisterAllocator &allocator = targetInfo.registerAllocator;
  schedule.maySpill =
      allocator.base + allocator.perEstimated * schedule.registers +
          allocator.perAccumulator * accumulators +
          std::floor(allocator.perFragment * sum_of(schedule.repeats)) +
          allocator.perCopyAddress * copy.addresses +
          std::floor(allocator.perCopyData * copy.data) +
          allocator.perHaloAddress * haloAddresses >
      targetInfo.getRegisterBudget(schedule.threads, allocator.limit);
  // This may exceed the budget, since loads can target either register file.
  prefetchingOccupancy =
      getOccupancy(others + copy.data + margin + copy.transposed / 2);
  return Error::success();
}

Error MatrixScheduler::fitWarpSpecializedRegisters(const CopyRegisters &copy) {
  constexpr int64_t baseRegisters = 32, bulkProducerRegisters = 40, margin = 16;

  // An epilogue with more instructions than this has an activation.
  constexpr int64_t simpleEpilogueInstructions = 4;
  bool hasThreadCopy =
      any_of(schedule.inputs, [](const MatrixOperand &operand) {
        return operand.method != CopyMethod::Bulk;
      });
  if (!hasThreadCopy && (config.producers > 1 || config.prefetch))
    return makeError("both inputs use bulk copies, which need producers=1 and "
                     "prefetch=0, not {0} and {1}",
                     config.producers, config.prefetch);
  const RegisterAllocator &allocator = targetInfo.registerAllocator;
  int64_t threads = schedule.threads * schedule.consumerGroups +
                    schedule.producerThreads * schedule.producers;
  int64_t granule = targetInfo.registerGranule,
          budget = targetInfo.getRegisterBudget(threads,
                                                targetInfo.registersPerWave);
  int64_t consumer =
      getAccumulatorRegisters() +
      schedule.instruction->getFragmentRegisters(schedule.repeats) +
      baseRegisters;
  int64_t producer = roundUp(hasThreadCopy ? copy.total + baseRegisters
                                           : bulkProducerRegisters,
                             granule);
  // An activation has many live values, and bytes are transposed in registers
  // of their own.
  bool hasActivation = contraction.epilogueInstructions >
                       std::ssize(contraction.getEpilogueOperands()) +
                           simpleEpilogueInstructions;
  // The allocator overlaps those of a whole subtile.
  int64_t overlapped = 3 * getAccumulatorRegisters() / 4 / config.subtileCount;
  int64_t safeConsumer =
      consumer + std::max(margin, overlapped) * hasActivation;
  int64_t safeProducer =
      producer + (contraction.operands[0].getBytes() == 1) * copy.transposed;
  schedule.registers = budget;
  // Two warp groups are launched with the most that each can have.
  int64_t wavesPerSimd = threads / targetInfo.getSimdThreadCount();
  bool canExchange = wavesPerSimd >= 3;
  if (consumer + margin <= budget && producer <= budget &&
      (safeConsumer <= budget || !canExchange ||
       producer > bulkProducerRegisters)) {
    schedule.maySpill =
        safeConsumer > budget ||
        safeProducer > std::min(budget, allocator.producerLimit);
    if (!hasThreadCopy)
      schedule.producerThreads = targetInfo.waveSize;
    return Error::success();
  }
  // Warp groups exchange registers, but each single instruction must still fit
  // in those of the launch.
  const MatrixInstruction &instruction = *schedule.instruction;
  if (instruction.maxFusedRows &&
      schedule.repeats[1] * instruction.getResultRegisters() +
              allocator.fusedMmaOverhead >
          budget)
    return makeError("an instruction of {0} columns needs more than the {1} "
                     "registers of the launch",
                     schedule.extents[1], budget);
  int64_t limit = targetInfo.addressableRegisters - granule;
  schedule.producerRegisters = producer;
  schedule.registers =
      std::min((budget * wavesPerSimd - producer * schedule.producers) /
                   (wavesPerSimd - schedule.producers) / granule * granule,
               limit);
  if (schedule.registers < consumer || producer > limit || !canExchange)
    return makeError("a consumer would need {0} registers and a producer {1}; "
                     "the {2} warp groups have {3} each on average",
                     consumer, producer, wavesPerSimd, budget);
  schedule.maySpill =
      schedule.registers < safeConsumer ||
      safeProducer > std::min(producer, allocator.producerLimit);
  return Error::success();
}

/// Whether a step is so short that it may end before the next one's loads do.
static bool mayOutrunMemory(const MatrixSchedule &schedule,
                            const TargetInfo &targetInfo) {
  const MatrixInstruction &instruction = *schedule.instruction;
  // Kernels on the vector ALUs are compute-bound, and have no spare registers.
  if (instruction.usesVectorAlu())
    return false;
  int64_t products = product_of(schedule.repeats) * schedule.kExtent /
                     instruction.kExtent * schedule.inputs[0].tapRows.size();
  constexpr int64_t safeLatencies = 4;
  return products * instruction.cycles <
         safeLatencies * targetInfo.memoryLatencyCycles;
}

Error MatrixScheduler::fitSharedMemory() {
  int64_t steps = ceilDiv(schedule.steps, contraction.getExtent(Role::Split));
  schedule.inputs[1].isResident = config.resident;
  if (config.resident && config.cluster)
    return makeError("resident=1 cannot be combined with 'cluster'");
  if (config.cluster) {
    MatrixOperand &shared = schedule.inputs[config.cluster - 1];
    shared.isMulticast = true;
    if (shared.method != CopyMethod::Bulk || config.producers > 1)
      return makeError(
          "'cluster' needs a bulk copy of that input, and producers=1");
  }
  constexpr int64_t swizzleAlignment = 1024;
  int64_t stageBytes = 0;
  for (MatrixOperand &operand : schedule.inputs) {
    operand.stageCount = operand.isResident ? steps : config.stages;
    if (operand.method == CopyMethod::Async && config.stages < 2)
      return makeError(
          "asynchronous copies need at least 2 stages, not stages={0}",
          config.stages);
    stageBytes += roundUp(operand.stageCount * operand.layout.getBytes(),
                          swizzleAlignment);
  }
  int64_t staging = schedule.output.layout.getBytes();
  constexpr int64_t barrierBytes = 256;
  schedule.sharedBytes =
      schedule.isWarpSpecialized()
          ? stageBytes +
                roundUp(staging * schedule.consumerGroups, swizzleAlignment) +
                barrierBytes
          : std::max(stageBytes, staging);
  if (schedule.sharedBytes > targetInfo.sharedBytesPerWorkgroup)
    return makeError("the tile needs {0} bytes of shared memory; {1} has {2}",
                     schedule.sharedBytes, targetInfo.name,
                     targetInfo.sharedBytesPerWorkgroup);
  schedule.occupancy =
      std::clamp<int64_t>(schedule.occupancy, 1,
                          targetInfo.sharedBytesPerUnit / schedule.sharedBytes);
  // Spare registers hold a further step.
  schedule.prefetch |=
      targetInfo.interleavesMainLoop && steps > 2 &&
      prefetchingOccupancy >=
          std::min(schedule.occupancy,
                   ceilDiv(schedule.tiles, targetInfo.computeUnits)) &&
      mayOutrunMemory(schedule, targetInfo);
  return Error::success();
}
