#include "Timing.h"

#include "ComputeUnitModel.h"
#include "ISA/Message.h"

#include <numeric>

namespace conv::sim {

/// From one kernel's end to the next one's first instruction; an assumption.
static constexpr double launchMicroseconds = 2;
/// A resource that is less busy than this is not what bounds a kernel.
static constexpr double boundingFraction = 0.6;
static constexpr unsigned hotspotCount = 6;

static constexpr const char *activityNames[activityCount] = {
    "issuing",       "matrix unit", "vector ALU",    "issue slot",
    "global memory", "LDS",         "scalar memory", "barrier"};

/// The length of an average workgroup of `all`, over the total length of the
/// `replayed` traces, which may have been cut short.
static double getLengthRatio(const Traces &all, const Traces &replayed) {
  double executed = 0;
  for (const WorkgroupTrace *trace : all)
    executed += countExecuted(*trace);
  return executed / all.size() / countRecorded(replayed);
}

static void describeWaves(const Kernel &kernel, const Replay &replay,
                          LaunchStatistics &statistics) {
  double total =
      std::accumulate(replay.activities.begin(), replay.activities.end(), 0.0);
  for (auto [name, cycles] : llvm::zip(activityNames, replay.activities))
    statistics.stalls.push_back({name, cycles / total});
  std::vector<double> waits = replay.waits;
  while (statistics.hotspots.size() < hotspotCount) {
    auto longest = llvm::max_element(waits);
    if (longest == waits.end() || *longest == 0)
      break;
    statistics.hotspots.push_back(
        {kernel.locate(*kernel.program->at(longest - waits.begin())),
         std::exchange(*longest, 0) / total});
  }
}

void modelTime(const Dispatch &dispatch, const WorkgroupSample &sample,
               LaunchStatistics &statistics) {
  Traces typical = sample.getTypical();
  const MemoryModel idleMemory(dispatch, sample, typical, statistics.clockMHz);
  MemoryModel memory = idleMemory;
  Replay busiest = replay(dispatch, typical, memory);
  double scale = getLengthRatio(sample.survey, typical) * sample.perComputeUnit;
  double cycles = busiest.duration * scale;

  // In an uneven grid, one long workgroup may outlast the typical ones.
  auto [least, most] =
      std::ranges::minmax(sample.survey, {}, [](const WorkgroupTrace *trace) {
        return countExecuted(*trace);
      });
  if (countExecuted(*least) < countExecuted(*most)) {
    Traces longest = {most};
    MemoryModel alone = idleMemory;
    cycles = std::max(cycles, replay(dispatch, longest, alone).duration *
                                  getLengthRatio(longest, longest));
  }
  cycles += launchMicroseconds * statistics.clockMHz;
  statistics.modelledMicroseconds = cycles / statistics.clockMHz;
  statistics.occupancy = getOccupancy(dispatch);

  // Other compute units may have a workgroup fewer, or none. They leave their
  // own units idle, but their L2 and memory bandwidth goes to the rest.
  double shared = scale / cycles;
  double own =
      shared * dispatch.countWorkgroups() /
      (sample.perComputeUnit * ComputeUnitShape(dispatch.kernel).count);
  statistics.matrixBusy = busiest.matrixBusy * own;
  statistics.utilization = {{"matrix units", statistics.matrixBusy},
                            {"vector ALUs", busiest.vectorBusy * own},
                            {"LDS", busiest.ldsBusy * own},
                            {"L1", memory.l1.busy * own},
                            {"L2", memory.l2.busy * shared},
                            {memory.isFabricTighter ? "fabric" : "memory",
                             memory.memory.busy * shared}};
  const Fraction &highest =
      *std::ranges::max_element(statistics.utilization, {}, &Fraction::value);
  statistics.bound =
      highest.value >= boundingFraction ? highest.name : "latency";
  describeWaves(dispatch.kernel, busiest, statistics);
}

static std::string describeFractions(const std::vector<Fraction> &fractions) {
  std::string text;
  for (const auto &[name, value] : fractions)
    if (value >= 0.005)
      text += formatMessage("%s%s %.0f%%", text.empty() ? "" : ", ",
                            name.c_str(), value * 100);
  return text.empty() ? "nothing above 1%" : text;
}

std::string describe(const LaunchStatistics &s) {
  std::string text = formatMessage(
      "%s: %.2f us modelled at %.0f MHz, bound by %s\n"
      "  workgroups    %lu, up to %u at once on a compute unit\n"
      "  instructions  %lu matrix, %lu vector, %lu scalar, %lu LDS, %lu vector "
      "memory, %lu scalar memory, %lu control\n"
      "  LDS banks     %lu cycles, %lu of them from conflicts\n"
      "  coalescing    %lu bytes asked for, in %lu bytes of 64-byte lines\n"
      "  busy          %s\n"
      "  wave time     %s\n",
      s.kernel.c_str(), s.modelledMicroseconds, s.clockMHz, s.bound.c_str(),
      s.workgroups, s.occupancy, s.matrixInstructions, s.vectorInstructions,
      s.scalarInstructions, s.ldsInstructions, s.vectorMemoryInstructions,
      s.scalarMemoryInstructions, s.controlInstructions, s.ldsCycles,
      s.ldsConflictCycles, s.globalBytesRequested, s.globalBytesTouched,
      describeFractions(s.utilization).c_str(),
      describeFractions(s.stalls).c_str());
  const char *label = "longest waits";
  for (const auto &[name, value] : s.hotspots)
    text += formatMessage("  %-13s %4.1f%% %s\n", std::exchange(label, ""),
                          value * 100, name.c_str());
  return text;
}

} // namespace conv::sim
