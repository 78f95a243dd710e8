#include "Sample.h"

#include "llvm/Support/MathExtras.h"

#include <numbers>
#include <numeric>

using llvm::divideCeil;

namespace conv::sim {

/// Sizes of traces that take a fraction of a second to record and replay.
static constexpr uint64_t timedBudget = 1'500'000, neighbourBudget = 4'000'000;

/// Enough workgroups to tell the mix in an uneven grid.
static constexpr uint64_t surveyCount = 256;

uint64_t countExecuted(const WorkgroupTrace &trace) {
  uint64_t executed = 0;
  for (const WaveTrace &wave : trace)
    executed += wave.executed;
  return executed;
}

uint64_t countRecorded(const Traces &traces) {
  uint64_t recorded = 0;
  for (const WorkgroupTrace *trace : traces)
    for (const WaveTrace &wave : *trace)
      recorded += wave.steps.size();
  return recorded;
}

/// Grows with the instructions and with the lines that they touch.
static uint64_t getSize(const WorkgroupTrace &trace) {
  uint64_t size = 0;
  for (const WaveTrace &wave : trace)
    size += wave.size();
  return size;
}

static unsigned getWavesPerSimd(const Kernel &kernel) {
  const Architecture &architecture = *kernel.architecture;
  if (architecture.isRdna()) {
    // The file is allotted in 64 blocks, and a wave of 64 needs twice as much.
    uint64_t registers =
        llvm::alignTo(kernel.vectorRegisters * kernel.waveSize / 32,
                      architecture.vgprsPerSimd / 64);
    return std::min<uint64_t>(16, architecture.vgprsPerSimd / registers);
  }
  constexpr unsigned sgprsPerSimd = 800;
  return std::min({architecture.hasUnifiedRegisters() ? 8u : 10u,
                   architecture.vgprsPerSimd / kernel.vectorRegisters,
                   sgprsPerSimd / kernel.sgprs});
}

unsigned getOccupancy(const Dispatch &dispatch) {
  const Architecture &architecture = *dispatch.kernel.architecture;
  ComputeUnitShape shape(dispatch.kernel);
  constexpr unsigned barriersPerCu = 16;
  unsigned workgroups = getWavesPerSimd(dispatch.kernel) * shape.simdCount /
                        dispatch.countWaves();
  if (dispatch.countWaves() > 1)
    workgroups = std::min(workgroups, barriersPerCu * shape.width);
  if (uint64_t bytes =
          llvm::alignTo(dispatch.getLdsBytes(), architecture.ldsGranule))
    workgroups = std::min<uint64_t>(workgroups, architecture.ldsBytes *
                                                    shape.width / bytes);
  return workgroups;
}

void WorkgroupSample::choose(const Dispatch &dispatch) {
  const Architecture &architecture = *dispatch.kernel.architecture;
  uint64_t total = dispatch.countWorkgroups(),
           occupancy = getOccupancy(dispatch);
  // Starting a wave costs about as much as a hundred instructions.
  uint64_t size = getSize(traces[0]) + 100 * traces[0].size();

  unsigned computeUnits = ComputeUnitShape(dispatch.kernel).count;
  perComputeUnit = divideCeil(total, computeUnits);
  uint64_t batchCount = std::max<uint64_t>(timedBudget / size / occupancy, 1);
  typicalCount = std::min(perComputeUnit, batchCount * occupancy);
  uint64_t count = std::max(typicalCount,
                            std::min({total, surveyCount, timedBudget / size}));
  // Steps of the golden ratio cover the grid evenly, and having no factor in
  // common with its size, they also cover every period within it.
  uint64_t step = total / std::numbers::phi;
  while (std::gcd(step, total) != 1)
    ++step;
  std::vector<uint64_t> numbers = {step % total};
  while (numbers.size() < count)
    numbers.push_back((numbers.back() + step) % total);
  llvm::sort(numbers);
  for (uint64_t number : numbers)
    survey.push_back(&traces[number]);

  // Workgroups are dealt to the chiplets in turn.
  uint64_t inFlight = std::min(total, computeUnits * occupancy);
  uint64_t first = total / inFlight / 2 * inFlight;
  perCache = divideCeil(inFlight, architecture.chiplets);
  count = std::min(perCache, std::max<uint64_t>(neighbourBudget / size, 2));
  for (uint64_t index = 0; index < count; ++index)
    neighbours.push_back(&traces[first + index * architecture.chiplets]);
}

Traces WorkgroupSample::getTypical() const {
  std::vector<std::pair<std::array<uint64_t, 2>, size_t>> byLength;
  for (auto [index, trace] : llvm::enumerate(survey))
    byLength.push_back({{countExecuted(*trace), getSize(*trace)}, index});
  llvm::sort(byLength);
  Traces typical(survey.size());
  for (uint64_t rank = 0; rank < typicalCount; ++rank) {
    size_t index =
        byLength[(2 * rank + 1) * survey.size() / (2 * typicalCount)].second;
    typical[index] = survey[index];
  }
  llvm::erase(typical, nullptr);
  return typical;
}

} // namespace conv::sim
