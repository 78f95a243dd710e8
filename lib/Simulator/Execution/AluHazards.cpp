// The rules are from the RDNA 3 and RDNA 4 manuals. The transcendental hazard,
// and what ends a hazard besides a wait, are as LLVM's back end has them.

#include "AluHazards.h"

#include "ISA/Message.h"
#include "Workgroup.h"

namespace conv::sim {

using Role = Instruction::Role;

static bool writesAnyOf(const Instruction &writer, RegisterRange registers) {
  return llvm::any_of(writer.writes, [&](RegisterRange written) {
    return written.overlaps(registers) &&
           uint8_t(written.halves) & uint8_t(registers.halves);
  });
}

const Instruction *AluHazards::findPendingWrite(RegisterRange registers) const {
  for (unsigned age = 1; age < pendingCount; ++age)
    if (writesAnyOf(getRecent(age), registers))
      return &getRecent(age);
  return nullptr;
}

/// The hazards that one vector instruction in between resolves.
void AluHazards::checkAdjacent(Wave &wave,
                               const Instruction &instruction) const {
  const Instruction &previous = getRecent(0);
  if (instruction.unit == Unit::Matrix && previous.unit == Unit::Matrix)
    for (RegisterRange factor : llvm::ArrayRef(instruction.reads).take_front(2))
      if (writesAnyOf(previous, factor))
        wave.fail("WMMA hazard",
                  formatMessage("A or B overlaps the result of `%s`, with no "
                                "vector instruction in between",
                                previous.text.c_str()));
  if (instruction.role == Role::Permlane &&
      previous.role == Role::CompareToExec)
    wave.fail(
        "permlane hazard",
        formatMessage("it follows `%s` with no vector instruction in between",
                      previous.text.c_str()));
}

void AluHazards::checkTranscendentals(Wave &wave,
                                      const Instruction &instruction) const {
  constexpr unsigned vectorDistance = 6, transcendentalDistance = 2;
  unsigned passed = 0;
  for (unsigned age = 0; age < std::min(pendingCount, vectorDistance) &&
                         passed < transcendentalDistance;
       ++age) {
    const Instruction &writer = getRecent(age);
    if (writer.role != Role::Transcendental)
      continue;
    ++passed;
    for (RegisterRange registers : instruction.reads)
      if (writesAnyOf(writer, registers))
        wave.fail("transcendental hazard",
                  formatMessage("%s is read %u vector instructions after `%s`, "
                                "with no wait for va_vdst(0)",
                                getRegisterName(registers.first).c_str(),
                                age + 1, writer.text.c_str()));
  }
}

/// The registers of `ranges` that gfx12's rule covers: all scalar ones but M0
/// and EXEC.
static unsigned __int128 getScalarSet(llvm::ArrayRef<RegisterRange> ranges) {
  unsigned __int128 set = 0;
  for (RegisterRange registers : ranges)
    if (registers.first < m0Register)
      set |= static_cast<unsigned __int128>((1u << registers.count) - 1)
             << registers.first;
  return set;
}

static constexpr auto vccSet = static_cast<unsigned __int128>(3) << vccRegister;

void AluHazards::trackScalars(Wave &wave, const Instruction &instruction,
                              bool isVector) {
  ScalarSet read = getScalarSet(instruction.reads);
  if (ScalarSet early =
          read & (writtenByScalar | (isVector ? writtenByVector : 0))) {
    unsigned index = uint64_t(early)
                         ? std::countr_zero(uint64_t(early))
                         : 64 + std::countr_zero(uint64_t(early >> 64));
    const char *counter = writtenByScalar >> index & 1 ? "sa_sdst"
                          : vccSet >> index & 1        ? "va_vcc"
                                                       : "va_sdst";
    wave.fail("SGPR hazard",
              formatMessage("a vector instruction has read the pair of %s, so "
                            "its new value needs s_wait_alu for %s(0)",
                            getRegisterName(index).c_str(), counter));
  }
  if (isVector) {
    constexpr ScalarSet evenRegisters = ~ScalarSet(0) / 3;
    readByVector |= ((read | read >> 1) & evenRegisters) * 3;
  } else {
    // The scalar ALU waits for the vector ALU's results before it reads.
    writtenByVector &=
        (read & vccSet ? 0 : vccSet) | (read & ~vccSet ? 0 : ~vccSet);
  }
  ScalarSet written = getScalarSet(instruction.writes) & readByVector;
  writtenByScalar &= ~written;
  writtenByVector &= ~written;
  if (instruction.role != Role::Jump)
    (isVector ? writtenByVector : writtenByScalar) |= written;
}

/// Applies the fields of s_waitcnt_depctr, which gfx12 calls s_wait_alu.
void AluHazards::wait(uint16_t immediate) {
  constexpr uint16_t saSdst = 0x0001, vaVcc = 0x0002, vaSdst = 0x0e00,
                     vaVdst = 0xf000;
  if (!(immediate & vaVdst))
    pendingCount = 0;
  if (!(immediate & saSdst))
    writtenByScalar = 0;
  if (!(immediate & vaVcc))
    writtenByVector &= ~vccSet;
  if (!(immediate & vaSdst))
    writtenByVector &= vccSet;
}

void AluHazards::issue(Wave &wave, const Instruction &instruction) {
  const Architecture &architecture = wave.group.architecture;
  switch (instruction.unit) {
  case Unit::VectorMemory:
    writtenByScalar = writtenByVector = 0;
    [[fallthrough]];
  case Unit::Lds:
    pendingCount = 0;
    return;
  case Unit::ScalarMemory:
    writtenByScalar = writtenByVector = 0;
    return;
  case Unit::Control:
    if (instruction.role == Role::AluWait)
      return wait(instruction.immediate);
    [[fallthrough]];
  case Unit::Scalar:
    if (architecture.isGfx12())
      trackScalars(wave, instruction, /*isVector=*/false);
    return;
  case Unit::Matrix:
  case Unit::Vector:
    break;
  }
  if (vectorCount && architecture.generation >= Generation::Rdna3)
    checkAdjacent(wave, instruction);
  if (architecture.generation == Generation::Rdna3)
    checkTranscendentals(wave, instruction);
  if (architecture.isGfx12())
    trackScalars(wave, instruction, /*isVector=*/true);
  history[vectorCount++ % historySize] = &instruction;
  pendingCount = std::min(pendingCount + 1, historySize);
}

} // namespace conv::sim
