#include "Workgroup.h"

#include "ISA/Message.h"

using namespace llvm::amdhsa;

namespace conv::sim {

/// What registers and scratch hold at first: NaN as f32, f16 and bf16.
static constexpr uint32_t poison = 0x7fdd7fdd;
/// A workgroup's trace stops growing at this size.
static constexpr size_t maxTraceSize = 6'000'000;

Workgroup::Workgroup(const Dispatch &dispatch)
    : dispatch(dispatch), architecture(*dispatch.kernel.architecture),
      banks(architecture, dispatch.kernel.waveSize) {
  for (unsigned index = 0; index < dispatch.countWaves(); ++index)
    waves.push_back(new (waveAllocator.Allocate())
                        Wave(*this, index, dispatch.kernel.waveSize));
}

/// Fills the registers that the descriptor asks for, in the ABI's order.
void Workgroup::setUpScalars(Wave &wave) {
  const kernel_descriptor_t &descriptor = dispatch.kernel.descriptor;
  unsigned next = 0;
  auto pass = [&](uint32_t property, std::initializer_list<uint64_t> pairs) {
    if (descriptor.kernel_code_properties & property)
      for (uint64_t pair : pairs)
        wave.setPair(std::exchange(next, next + 2), pair);
  };
  constexpr uint64_t swizzled = uint64_t(1) << 63, addsLane = uint64_t(1) << 55;
  pass(KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER,
       {scratchBufferBase | swizzled, addsLane | UINT32_MAX});
  pass(KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_PTR, {dispatch.packet});
  pass(KERNEL_CODE_PROPERTY_ENABLE_SGPR_QUEUE_PTR, {dispatch.queue});
  pass(KERNEL_CODE_PROPERTY_ENABLE_SGPR_KERNARG_SEGMENT_PTR,
       {dispatch.arguments});
  pass(KERNEL_CODE_PROPERTY_ENABLE_SGPR_DISPATCH_ID, {0});
  pass(KERNEL_CODE_PROPERTY_ENABLE_SGPR_FLAT_SCRATCH_INIT, {0});
  if (descriptor.kernel_code_properties &
      KERNEL_CODE_PROPERTY_ENABLE_SGPR_PRIVATE_SEGMENT_SIZE)
    wave.scalars[next++] = dispatch.kernel.scratchBytes;

  uint32_t resources = descriptor.compute_pgm_rsrc2;
  unsigned userCount =
      AMDHSA_BITS_GET(resources, COMPUTE_PGM_RSRC2_GFX6_GFX120_USER_SGPR_COUNT);
  if (unsigned count = AMDHSA_BITS_GET(descriptor.kernarg_preload,
                                       KERNARG_PRELOAD_SPEC_LENGTH)) {
    uint64_t first = AMDHSA_BITS_GET(descriptor.kernarg_preload,
                                     KERNARG_PRELOAD_SPEC_OFFSET);
    const char *preloaded = dispatch.memory.translate(
        dispatch.arguments + first * 4, uint64_t(count) * 4);
    if (!preloaded || next + count > userCount)
      return wave.fail("bad kernel descriptor",
                       "the preloaded arguments do not fit");
    std::memcpy(&wave.scalars[next], preloaded, size_t(count) * 4);
    // Firmware that preloads skips the 256 bytes that would load them.
    wave.next += 64;
  }
  setUpSystemScalars(wave, userCount);
}

/// Fills those that the hardware adds after the user SGPRs.
void Workgroup::setUpSystemScalars(Wave &wave, unsigned first) {
  uint32_t resources = dispatch.kernel.descriptor.compute_pgm_rsrc2;
  auto isEnabled = [&](unsigned axis) -> bool {
    return resources & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_X << axis;
  };
  unsigned next = first;
  if (architecture.isGfx12()) {
    bool hasYAndZ = isEnabled(1) || isEnabled(2);
    if (hasYAndZ)
      wave.scalars[ttmp7Register] = id[1] | (isEnabled(2) ? id[2] << 16 : 0);
    wave.scalars[ttmp8Register] = hasYAndZ << 30 | wave.index << 25;
    wave.scalars[ttmp9Register] = id[0];
  } else {
    for (unsigned axis = 0; axis < 3; ++axis)
      if (isEnabled(axis))
        wave.scalars[next++] = id[axis];
  }
  if (resources & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_INFO)
    wave.scalars[next++] = (wave.index == 0) << 31 |
                           (architecture.isRdna() ? wave.index << 20 : 0) |
                           waves.size();
  // Every wave has scratch of its own, so its offset is 0.
  if (resources & COMPUTE_PGM_RSRC2_ENABLE_PRIVATE_SEGMENT &&
      !architecture.hasArchitectedScratch())
    wave.scalars[next] = 0;
}

void Workgroup::setUpThreadIds(Wave &wave) {
  unsigned lastAxis =
      AMDHSA_BITS_GET(dispatch.kernel.descriptor.compute_pgm_rsrc2,
                      COMPUTE_PGM_RSRC2_ENABLE_VGPR_WORKITEM_ID);
  unsigned first = wave.index * wave.size;
  unsigned count = std::min(dispatch.countThreads() - first, wave.size);
  wave.setPair(execRegister, getFirstLanes(count));
  for (unsigned lane = 0; lane < count; ++lane) {
    unsigned rest = first + lane;
    for (unsigned axis = 0; axis <= std::min(lastAxis, 2u); ++axis) {
      unsigned thread = rest % dispatch.block[axis];
      rest /= dispatch.block[axis];
      if (axis > 0 && architecture.packsThreadIds())
        wave.vector(firstVgpr)[lane] |= thread << 10 * axis;
      else
        wave.vector(firstVgpr + axis)[lane] = thread;
    }
  }
}

void Workgroup::start(Wave &wave) {
  const Kernel &kernel = dispatch.kernel;
  wave.state = Wave::State::Running;
  wave.scc = false;
  wave.indexedOperands = 0;
  wave.next = kernel.entry;
  wave.current = nullptr;
  wave.executed = 0;
  wave.vgprLimit = kernel.vgprs;
  wave.agprLimit = architecture.hasUnifiedRegisters() ? 0 : kernel.agprs;
  wave.scoreboard.reset(architecture);
  wave.aluHazards = {};
  wave.undefined.reset();
  wave.scalars.fill(poison);
  for (unsigned index = 0; index < kernel.vgprs; ++index)
    wave.vector(firstVgpr + index).fill(poison);
  for (unsigned index = 0; index < kernel.agprs; ++index)
    wave.vector(firstAgpr + index).fill(poison);
  wave.scratch.assign(size_t(kernel.scratchBytes) * wave.size, char(0xff));

  uint32_t resources = kernel.descriptor.compute_pgm_rsrc1;
  bool saturates = resources & COMPUTE_PGM_RSRC1_GFX9_PLUS_FP16_OVFL;
  wave.setMode(
      (resources >> COMPUTE_PGM_RSRC1_FLOAT_ROUND_MODE_32_SHIFT & 0xff) |
      saturates << 23);
  setUpScalars(wave);
  setUpThreadIds(wave);
}

void Workgroup::countLdsAccess(Wave &wave, const LdsAccess &access) {
  LdsBanks::Cost cost = banks.getCost(access);
  counters.ldsCycles += cost.cycles;
  counters.ldsConflictCycles += cost.conflicts;
  if (wave.trace)
    wave.trace->steps.back().ldsCycles += cost.cycles;
}

/// Lets a wave use the upper part of a unified register file, either as AGPRs
/// or as VGPRs. The simulator keeps those apart, so a wave may not use both.
static bool raiseRegisterLimits(Wave &wave, const Instruction &instruction) {
  const Kernel &kernel = wave.group.dispatch.kernel;
  unsigned vgprCount = std::min(kernel.vectorRegisters, 256u);
  if (instruction.vgprEnd > vgprCount || instruction.agprEnd > kernel.agprs) {
    wave.fail("register out of range",
              formatMessage("the descriptor allots %u VGPRs and %u AGPRs",
                            vgprCount, kernel.agprs));
    return false;
  }
  if (instruction.agprEnd)
    wave.agprLimit = kernel.agprs;
  if (instruction.vgprEnd > wave.vgprLimit) {
    for (; wave.vgprLimit < vgprCount; ++wave.vgprLimit)
      wave.vector(firstVgpr + wave.vgprLimit).fill(poison);
  }
  if (wave.agprLimit && wave.vgprLimit > kernel.vgprs) {
    wave.fail(
        "register out of range",
        formatMessage("the wave uses AGPRs, which alias the VGPRs from v%u on",
                      kernel.vgprs));
    return false;
  }
  return true;
}

void Workgroup::runToBarrier(Wave &wave) {
  const Kernel &kernel = dispatch.kernel;
  bool isRdna = architecture.isRdna();
  size_t traceLimit = maxTraceSize / waves.size();
  while (wave.state == Wave::State::Running) {
    const Instruction *instruction = kernel.program->at(wave.next);
    if (!instruction)
      return wave.fail("bad jump", "no instruction starts where this leads");
    wave.current = instruction;
    wave.next += instruction->words;
    if (++wave.executed > dispatch.instructionLimit)
      return wave.fail(
          "endless kernel",
          formatMessage("the wave has not ended after %lu instructions",
                        dispatch.instructionLimit));
    if (dispatch.isInterrupted.load(std::memory_order_relaxed))
      return wave.fail("interrupted", "the host stopped the launch");
    if ((instruction->vgprEnd > wave.vgprLimit ||
         instruction->agprEnd > wave.agprLimit) &&
        !raiseRegisterLimits(wave, *instruction))
      return;
    ++counters.instructions[unsigned(instruction->unit)];
    if (wave.trace && wave.trace->size() >= traceLimit)
      wave.trace = nullptr;
    if (wave.trace)
      wave.trace->steps.push_back({instruction->position});

    wave.scoreboard.issue(wave, *instruction);
    if (isRdna)
      wave.aluHazards.issue(wave, *instruction);
    if (wave.undefined.isTracking())
      instruction->trackUndefined(wave);
    if (wave.state == Wave::State::Running)
      instruction->execute(wave);
  }
}

bool Workgroup::run(uint64_t number, WorkgroupTrace *trace) {
  for (unsigned axis = 0; axis < 3; ++axis) {
    id[axis] = number % dispatch.grid[axis];
    number /= dispatch.grid[axis];
  }
  lds.reset(dispatch.getLdsBytes());
  if (trace)
    trace->resize(waves.size());
  for (Wave *wave : waves) {
    wave->trace = trace ? &(*trace)[wave->index] : nullptr;
    start(*wave);
    if (wave->state == Wave::State::Failed)
      return false;
  }

  while (true) {
    bool anyAtBarrier = false;
    for (Wave *wave : waves) {
      runToBarrier(*wave);
      if (wave->state == Wave::State::Failed)
        return false;
      anyAtBarrier |= wave->state == Wave::State::AtBarrier;
    }
    if (!anyAtBarrier)
      break;
    lds.passBarrier();
    for (Wave *wave : waves) {
      if (wave->state != Wave::State::AtBarrier)
        continue;
      wave->scoreboard.carryOver(*wave);
      wave->state = Wave::State::Running;
    }
  }
  if (trace)
    for (Wave *wave : waves)
      (*trace)[wave->index].executed = wave->executed;
  return true;
}

} // namespace conv::sim
