// In each issue slot, a SIMD issues at most one instruction from each of its
// waves and at most one to each unit; matrix and vector instructions share a
// unit. The wave with the highest priority goes first, and then the oldest.
// GCN's slots of four cycles hide the ALUs' latency, and RDNA's of one do not.

#include "ComputeUnitModel.h"

#include <cmath>
#include <list>

namespace conv::sim {
namespace {

using Role = Instruction::Role;

/// The manuals give no latencies. These are round assumptions, in cycles.
constexpr double ldsLatency = 64, scalarMemoryLatency = 100,
                 takenBranchLatency = 16;
/// The cycles from the last issue slot of an RDNA instruction to the first that
/// may read its result. These are assumptions too.
constexpr double vectorLatency = 5, transcendentalLatency = 10,
                 scalarLatency = 2;
constexpr double never = 1e300;

/// When each of the latest operations of an in-order counter is done.
class InFlight {
public:
  void push(double done) {
    done = std::max(done, getTimeOfCount(0));
    times[++count % times.size()] = done;
  }
  /// When no more than `allowed` remain.
  double getTimeOfCount(unsigned allowed) const {
    return times[(count - allowed) % times.size()];
  }
  /// When a counter whose maximum is `limit` can take another.
  double getTimeOfCapacity(unsigned limit = WaitCounts::max) const {
    return getTimeOfCount(limit - 1);
  }

private:
  std::array<double, WaitCounts::max + 1> times{};
  unsigned count = 0;
};

struct ResidentGroup;

struct ResidentWave {
  ResidentGroup *group;
  llvm::ArrayRef<TraceStep> steps;
  const uint64_t *lines;
  /// When its last instruction had issued, and when the next may be tried.
  double idleSince, wakeAt;
  uint64_t age;
  unsigned priority = 0;
  /// Whether it has signalled a barrier that is not complete, and waits for it.
  bool hasSignalled = false, isAtBarrier = false;
  double scalarLoadsDoneAt = 0;
  InFlight loads, stores, lds;
  /// On RDNA, when each register's latest ALU result may be read.
  std::vector<double> readyAt;
};

struct ResidentGroup {
  std::vector<ResidentWave> waves;
  unsigned running = 0, signalled = 0;
};

struct Simd {
  /// In the order in which they get to issue.
  llvm::SmallVector<ResidentWave *, 16> waves;
  Server matrix, vector, transcendental;
  double wakeAt = 0;
};

/// Why and until when an instruction cannot issue.
struct Stall {
  double until;
  Activity activity;

  bool operator<(const Stall &other) const { return until < other.until; }
};

class ComputeUnit {
public:
  ComputeUnit(const Dispatch &dispatch, MemoryModel &memory)
      : program(*dispatch.kernel.program), shape(dispatch.kernel),
        occupancy(getOccupancy(dispatch)),
        isRdna(dispatch.kernel.architecture->isRdna()),
        issueCycles(getIssueCycles(*dispatch.kernel.architecture)),
        vectorCycles(isRdna ? dispatch.kernel.waveSize / 32 : issueCycles),
        ldsLimit(WaitCounts::getLdsLimit(*dispatch.kernel.architecture)),
        memory(memory), simds(shape.simdCount) {}
  Replay run(llvm::ArrayRef<const WorkgroupTrace *> waiting);

private:
  void admit(const WorkgroupTrace &trace);
  void tick(Simd &simd);
  Stall findStall(const Simd &simd, const ResidentWave &wave,
                  const Instruction &instruction) const;
  void issue(Simd &simd, ResidentWave &wave, const Instruction &instruction);
  void issueVector(Simd &simd, ResidentWave &wave,
                   const Instruction &instruction);
  void noteResults(ResidentWave &wave, const Instruction &instruction,
                   double latency);
  void arriveAtBarrier(ResidentWave &wave, Role role);
  void releaseBarrier(ResidentGroup &group);
  void account(ResidentWave &wave, uint32_t position, Activity activity);

  const Program &program;
  ComputeUnitShape shape;
  unsigned occupancy;
  bool isRdna;
  /// The cycles of an issue slot, and of one pass of the vector ALU over a
  /// wave.
  unsigned issueCycles, vectorCycles;
  unsigned ldsLimit;
  MemoryModel &memory;
  std::list<ResidentGroup> groups;
  llvm::SmallVector<Simd, 4> simds;
  Server lds;
  double now = 0;
  uint64_t nextAge = 0;
  /// A wave has come or gone, or changed its priority.
  bool hasChanged = true;
  Replay result;
};

} // namespace

void ComputeUnit::admit(const WorkgroupTrace &trace) {
  ResidentGroup &group = groups.emplace_back();
  for (const WaveTrace &wave : trace)
    group.waves.push_back(
        {&group, wave.steps, wave.lines.data(), now, now, nextAge++});
  group.running = group.waves.size();
  for (ResidentWave &wave : group.waves) {
    wave.readyAt.resize(isRdna ? firstAgpr : 0);
    Simd &emptiest = *llvm::min_element(simds, [](Simd &a, Simd &b) {
      return a.waves.size() < b.waves.size();
    });
    emptiest.waves.push_back(&wave);
    emptiest.wakeAt = now;
  }
}

Stall ComputeUnit::findStall(const Simd &simd, const ResidentWave &wave,
                             const Instruction &instruction) const {
  Stall stall{0, Activity::IssueSlot};
  switch (instruction.unit) {
  case Unit::Matrix:
    stall = {std::max(simd.matrix.freeAt, simd.vector.freeAt),
             Activity::MatrixUnit};
    break;
  case Unit::Vector:
    stall = {
        std::max(simd.vector.freeAt, instruction.role == Role::Transcendental
                                         ? simd.transcendental.freeAt
                                         : 0),
        Activity::VectorAlu};
    break;
  case Unit::Lds:
    stall = {wave.lds.getTimeOfCapacity(ldsLimit), Activity::Lds};
    break;
  case Unit::VectorMemory:
    stall = {(instruction.usesStoreCounter ? wave.stores : wave.loads)
                 .getTimeOfCapacity(),
             Activity::GlobalMemory};
    break;
  default:
    break;
  }
  if (instruction.role == Role::Wait) {
    WaitCounts counts = instruction.waitCounts;
    return std::max<Stall>(
        {{std::max(wave.loads.getTimeOfCount(counts.loads),
                   wave.stores.getTimeOfCount(counts.stores)),
          Activity::GlobalMemory},
         {wave.lds.getTimeOfCount(counts.lds), Activity::Lds},
         {counts.scalarLoads ? 0 : wave.scalarLoadsDoneAt,
          Activity::ScalarMemory}});
  }
  if (isRdna)
    for (RegisterRange registers : instruction.reads)
      for (unsigned index = registers.first; index < registers.end(); ++index)
        stall.until = std::max(stall.until, wave.readyAt[index]);
  return stall;
}

/// Puts the time for which the wave has been idle down to `activity`.
void ComputeUnit::account(ResidentWave &wave, uint32_t position,
                          Activity activity) {
  if (now <= wave.idleSince)
    return;
  if (position >= result.waits.size())
    result.waits.resize(position + 1);
  result.waits[position] += now - wave.idleSince;
  result.activities[unsigned(activity)] += now - wave.idleSince;
  wave.idleSince = now;
}

void ComputeUnit::releaseBarrier(ResidentGroup &group) {
  if (group.signalled == 0 || group.signalled < group.running)
    return;
  group.signalled = 0;
  for (ResidentWave &wave : group.waves) {
    wave.hasSignalled = false;
    if (!std::exchange(wave.isAtBarrier, false))
      continue;
    account(wave, wave.steps.data()[-1].position, Activity::Barrier);
    wave.wakeAt = wave.idleSince = now + issueCycles;
  }
  for (Simd &simd : simds)
    simd.wakeAt = std::min(simd.wakeAt, now + issueCycles);
}

/// s_barrier is both the signal and the wait.
void ComputeUnit::arriveAtBarrier(ResidentWave &wave, Role role) {
  if (role != Role::BarrierWait) {
    wave.hasSignalled = true;
    ++wave.group->signalled;
  }
  if (role != Role::BarrierSignal && wave.hasSignalled) {
    wave.isAtBarrier = true;
    wave.wakeAt = never;
  }
  releaseBarrier(*wave.group);
}

void ComputeUnit::noteResults(ResidentWave &wave,
                              const Instruction &instruction, double latency) {
  if (isRdna)
    for (RegisterRange registers : instruction.writes)
      std::fill_n(&wave.readyAt[registers.first], registers.count,
                  now + latency);
}

void ComputeUnit::issueVector(Simd &simd, ResidentWave &wave,
                              const Instruction &instruction) {
  double cycles = instruction.vectorSlots * vectorCycles;
  if (instruction.unit == Unit::Matrix) {
    simd.matrix.serve(now, instruction.slots * issueCycles);
    simd.vector.serve(now, cycles);
    noteResults(wave, instruction, cycles);
  } else if (isRdna && instruction.role == Role::Transcendental) {
    // These have a unit of their own.
    simd.transcendental.serve(now, cycles);
    simd.vector.serve(now, vectorCycles);
    noteResults(wave, instruction, transcendentalLatency);
  } else {
    simd.vector.serve(now, cycles);
    noteResults(wave, instruction, cycles - 1 + vectorLatency);
  }
}

void ComputeUnit::issue(Simd &simd, ResidentWave &wave,
                        const Instruction &instruction) {
  TraceStep step = wave.steps.consume_front();
  double cycles = issueCycles;
  switch (instruction.unit) {
  case Unit::Matrix:
  case Unit::Vector:
    issueVector(simd, wave, instruction);
    break;
  case Unit::Lds:
    wave.lds.push(lds.serve(now, double(step.ldsCycles) / shape.width) +
                  ldsLatency);
    break;
  case Unit::VectorMemory: {
    double done =
        memory.access(now, step, wave.lines, instruction.role == Role::Store);
    wave.lines += step.lines;
    // A direct load's turn at the banks is booked now, to keep them in order.
    if (step.ldsCycles)
      done = std::max(done, lds.serve(now, step.ldsCycles));
    (instruction.usesStoreCounter ? wave.stores : wave.loads).push(done);
    break;
  }
  case Unit::ScalarMemory:
    wave.scalarLoadsDoneAt = now + scalarMemoryLatency;
    break;
  case Unit::Scalar:
  case Unit::Control:
    cycles = instruction.slots * issueCycles;
    noteResults(wave, instruction, scalarLatency);
    if (!wave.steps.empty() &&
        wave.steps.front().position != step.position + instruction.words)
      cycles = takenBranchLatency;
  }
  result.activities[unsigned(Activity::Issuing)] += cycles;
  wave.wakeAt = wave.idleSince = now + cycles;

  if (instruction.role == Role::Priority) {
    wave.priority = instruction.immediate & 3;
    hasChanged = true;
  } else if (instruction.role == Role::Barrier ||
             instruction.role == Role::BarrierSignal ||
             instruction.role == Role::BarrierWait) {
    arriveAtBarrier(wave, instruction.role);
  }
}

void ComputeUnit::tick(Simd &simd) {
  unsigned usedUnits = 0;
  for (ResidentWave *&slot : simd.waves) {
    ResidentWave &wave = *slot;
    if (wave.wakeAt > now)
      continue;
    while (isRdna && wave.steps.size() > 1 &&
           program.at(wave.steps.front().position)->role == Role::Hint)
      wave.steps.consume_front();
    if (wave.steps.empty()) {
      // A wave stays resident until its stores are done.
      wave.wakeAt =
          std::max(wave.loads.getTimeOfCount(0), wave.stores.getTimeOfCount(0));
      if (wave.wakeAt > now)
        continue;
      account(wave, wave.steps.data()[-1].position, Activity::GlobalMemory);
      --wave.group->running;
      releaseBarrier(*wave.group);
      slot = nullptr;
      hasChanged = true;
      continue;
    }
    const Instruction &instruction = *program.at(wave.steps.front().position);
    Stall stall = findStall(simd, wave, instruction);
    Unit unit = instruction.unit == Unit::ScalarMemory ? Unit::Scalar
                                                       : instruction.unit;
    if (stall.until > now) {
      wave.wakeAt = stall.until;
    } else if (unit == Unit::Control || !(usedUnits >> unsigned(unit) & 1)) {
      usedUnits |= 1 << unsigned(unit);
      account(wave, instruction.position, stall.activity);
      issue(simd, wave, instruction);
    }
  }
  llvm::erase(simd.waves, nullptr);
  simd.wakeAt = never;
  for (const ResidentWave *wave : simd.waves)
    simd.wakeAt = std::min(simd.wakeAt, wave->wakeAt);
}

Replay ComputeUnit::run(llvm::ArrayRef<const WorkgroupTrace *> waiting) {
  while (true) {
    if (std::exchange(hasChanged, false)) {
      groups.remove_if([](ResidentGroup &group) { return !group.running; });
      while (groups.size() < occupancy && !waiting.empty())
        admit(*waiting.consume_front());
      if (groups.empty())
        break;
      for (Simd &simd : simds)
        std::ranges::sort(simd.waves, {}, [](const ResidentWave *wave) {
          return uint64_t(3 - wave->priority) << 62 | wave->age;
        });
    }
    for (Simd &simd : simds)
      if (simd.wakeAt <= now)
        tick(simd);
    double wakeAt = hasChanged ? now : never;
    for (const Simd &simd : simds)
      wakeAt = std::min(wakeAt, simd.wakeAt);
    now = std::max(now + issueCycles,
                   std::ceil(wakeAt / issueCycles) * issueCycles);
  }
  result.duration = std::max(now, memory.finishAccesses());
  result.ldsBusy = lds.busy;
  for (const Simd &simd : simds) {
    result.matrixBusy += simd.matrix.busy / simds.size();
    result.vectorBusy += simd.vector.busy / simds.size();
  }
  return std::move(result);
}

Replay replay(const Dispatch &dispatch, const Traces &workgroups,
              MemoryModel &memory) {
  return ComputeUnit(dispatch, memory).run(workgroups);
}

} // namespace conv::sim
