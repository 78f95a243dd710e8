#include "Scoreboard.h"

#include "ISA/Message.h"
#include "Workgroup.h"

namespace conv::sim {

void Scoreboard::reset(const Architecture &architecture) {
  lds.limit = WaitCounts::getLdsLimit(architecture);
  hasSignalled = false;
  retiredSinceSignal.clear();
  loading.clear();
  scalarLoads.clear();
  now = allLandAt = 0;
  landsAt = {};
  stores = {};
  vectorMemory.oldest = vectorMemory.next = lds.oldest = lds.next = 0;
}

template <typename Visit>
void Scoreboard::forEachInFlight(Visit visit) const {
  auto visitQueue = [&](const auto &queue) {
    for (unsigned i = queue.oldest; i != queue.next; ++i)
      visit(*queue.instructions[i & queue.limit]);
  };
  visitQueue(vectorMemory);
  visitQueue(lds);
  for (const Instruction *load : scalarLoads)
    visit(*load);
}

void Scoreboard::checkLoads(Wave &wave, const Instruction &instruction) const {
  forEachInFlight([&](const Instruction &load) {
    if (load.writes.empty())
      return;
    RegisterRange loaded = load.writes.front();
    auto check = [&](llvm::ArrayRef<RegisterRange> operands, const char *verb) {
      for (RegisterRange registers : operands)
        if (registers.overlaps(loaded))
          wave.fail("missing wait",
                    formatMessage(
                        "%s is %s before the wait for `%s`",
                        getRegisterName(std::max(registers.first, loaded.first))
                            .c_str(),
                        verb, load.text.c_str()),
                    wave.getFirstLane());
    };
    check(instruction.reads, "read");
    // Loads of one kind write their registers in order, except scalar ones and
    // gfx12's from vector memory.
    if (load.unit != instruction.unit || load.unit == Unit::ScalarMemory ||
        (load.unit == Unit::VectorMemory && wave.group.architecture.isGfx12()))
      check(instruction.writes, "overwritten");
  });
}

void Scoreboard::checkWaitStates(Wave &wave,
                                 const Instruction &instruction) const {
  auto checkMatrix = [&](RegisterRange registers, unsigned slack,
                         const char *verb) {
    for (unsigned index = registers.first; index < registers.end(); ++index)
      if (now + slack < landsAt[index])
        wave.fail("MFMA hazard",
                  formatMessage("%s is %s %lu wait states before a matrix "
                                "instruction's result lands in it",
                                getRegisterName(index).c_str(), verb,
                                landsAt[index] - now - slack),
                  wave.getFirstLane());
  };
  for (RegisterRange registers : instruction.reads)
    checkMatrix(registers, 0, "read");
  if (instruction.unit != Unit::Vector)
    return;
  for (RegisterRange registers : instruction.writes) {
    // On gfx908 a write may follow sooner than a read.
    bool isCdna1 = wave.group.architecture.generation == Generation::Cdna1;
    checkMatrix(registers, isCdna1 ? 3 : 0, "overwritten");
    for (const StoreData &store : stores)
      if (now < store.readUntil && registers.overlaps(store.registers))
        wave.fail(
            "store hazard",
            formatMessage("%s is overwritten %lu wait states before a wide "
                          "store has read it",
                          getRegisterName(registers.first).c_str(),
                          store.readUntil - now),
            wave.getFirstLane());
  }
}

void Scoreboard::issue(Wave &wave, const Instruction &instruction) {
  bool touchesLoad = false;
  for (RegisterRange registers : instruction.reads)
    touchesLoad |= loading.intersects(registers);
  for (RegisterRange registers : instruction.writes)
    touchesLoad |= loading.intersects(registers);
  if (touchesLoad)
    checkLoads(wave, instruction);
  if ((now < allLandAt || now < stores[0].readUntil) &&
      instruction.unit != Unit::Matrix)
    checkWaitStates(wave, instruction);
  now += instruction.waitStates;
}

void Scoreboard::noteMatrixResult(RegisterRange registers, unsigned states) {
  std::fill_n(&landsAt[registers.first], registers.count, now + states);
  allLandAt = std::max(allLandAt, now + states);
}

void Scoreboard::noteStoreData(RegisterRange registers, unsigned states) {
  stores = {StoreData{registers, now + states}, stores[0]};
}

template <typename Operations>
void Scoreboard::retire(Wave &wave, Operations &queue, unsigned remaining) {
  if (queue.next - queue.oldest <= remaining)
    return;
  for (; queue.next - queue.oldest > remaining; ++queue.oldest) {
    unsigned slot = queue.oldest & queue.limit;
    if (hasSignalled)
      llvm::append_range(
          retiredSinceSignal,
          llvm::ArrayRef(queue.accesses[slot], queue.accessCounts[slot]));
    const LdsAccess &access = queue.accesses[slot][0];
    if (!queue.accessCounts[slot] || access.kind != LdsAccess::Kind::Copy)
      continue;
    bool isCopiedAgain = false;
    for (unsigned i = queue.oldest + 1; i != queue.next; ++i) {
      const LdsAccess &later = queue.accesses[i & queue.limit][0];
      isCopiedAgain |= queue.accessCounts[i & queue.limit] &&
                       later.addresses[0] == access.addresses[0] &&
                       later.bytes == access.bytes &&
                       !(access.lanes & ~later.lanes);
    }
    if (!isCopiedAgain)
      wave.group.lds.finishCopy(access, wave.index);
  }
}

template <typename Operations>
LdsAccess *Scoreboard::push(Wave &wave, Operations &queue,
                            unsigned ldsAccesses) {
  // A full counter holds the wave until the oldest operation is done.
  retire(wave, queue, queue.limit - 1);
  unsigned slot = queue.next++ & queue.limit;
  queue.instructions[slot] = wave.current;
  queue.accessCounts[slot] = ldsAccesses;
  for (RegisterRange registers : wave.current->writes)
    loading.insert(registers);
  return queue.accesses[slot];
}

LdsAccess *Scoreboard::startVectorMemory(Wave &wave, unsigned ldsAccesses) {
  if (wave.current->usesStoreCounter)
    return nullptr;
  return push(wave, vectorMemory, ldsAccesses);
}

LdsAccess *Scoreboard::startLds(Wave &wave, unsigned ldsAccesses) {
  return push(wave, lds, ldsAccesses);
}

void Scoreboard::startScalarLoad(Wave &wave) {
  scalarLoads.push_back(wave.current);
  loading.insert(wave.current->writes.front());
}

void Scoreboard::wait(Wave &wave, WaitCounts counts) {
  retire(wave, vectorMemory, counts.loads);
  retire(wave, lds, counts.lds);
  // Scalar loads return in any order, so only a count of 0 covers them.
  if (counts.scalarLoads == 0)
    scalarLoads.clear();
  loading.clear();
  forEachInFlight([&](const Instruction &load) {
    for (RegisterRange registers : load.writes)
      loading.insert(registers);
  });
}

void Scoreboard::carryOver(Wave &wave) {
  for (unsigned i = lds.oldest; i != lds.next; ++i)
    for (const LdsAccess &access : llvm::ArrayRef(
             lds.accesses[i & lds.limit], lds.accessCounts[i & lds.limit]))
      wave.group.lds.carryOver(access, wave.index);
  for (const LdsAccess &access : retiredSinceSignal)
    wave.group.lds.carryOver(access, wave.index);
  retiredSinceSignal.clear();
  hasSignalled = false;
}

} // namespace conv::sim
