#include "MemoryModel.h"

namespace conv::sim {

/// The manuals give no latencies. These are round assumptions, in cycles.
static constexpr double l1Latency = 120, l2Latency = 250, memoryLatency = 600;

/// At least 1, so that it can divide.
static double countLines(const Program &program, const Traces &traces,
                         bool isStore) {
  double lines = 0;
  for (const WorkgroupTrace *trace : traces)
    for (const WaveTrace &wave : *trace)
      for (TraceStep step : wave.steps)
        if (step.lines && isStore == (program.at(step.position)->role ==
                                      Instruction::Role::Store))
          lines += step.lines;
  return std::max(lines, 1.0);
}

MemoryModel::MemoryModel(const Dispatch &dispatch,
                         const WorkgroupSample &sample, const Traces &replayed,
                         double clockMHz)
    : lineBytes(dispatch.kernel.architecture->lineBytes),
      waveSize(dispatch.kernel.waveSize),
      addressesPerCycle(dispatch.kernel.architecture->isRdna() ? 32 : 16),
      l1Count(ComputeUnitShape(dispatch.kernel).width),
      l1Cache(dispatch.kernel.architecture->l1Bytes / lineBytes) {
  const Architecture &architecture = *dispatch.kernel.architecture;
  double active = double(dispatch.countWorkgroups()) / sample.perComputeUnit;
  double activePerChiplet = std::max(active / architecture.chiplets, 1.0);
  l2CyclesPerLine = std::max(
      lineBytes * activePerChiplet / architecture.l2BytesPerCycle, 1.0);

  Traffic traffic = estimateTraffic(dispatch, sample);
  double missedBytes = traffic.readBytes + traffic.writtenBytes;
  double cycles = traffic.memoryBytes * active * clockMHz /
                  (architecture.memoryGBPerSecond * 1e3);
  if (architecture.fabricBytesPerCycle) {
    double fabric =
        missedBytes * activePerChiplet / architecture.fabricBytesPerCycle;
    isFabricTighter = fabric > cycles;
    cycles = std::max(cycles, fabric);
  }
  if (missedBytes > 0)
    cyclesPerMiss = cycles / missedBytes * lineBytes;
  dirtyLimit =
      architecture.l2Bytes / activePerChiplet / lineBytes * cyclesPerMiss;

  // The neighbours tell what fraction of the lines miss. The replayed
  // workgroups may have more ragged tiles than the grid has, or fewer, but
  // memory serves the whole grid, so their misses are scaled to its average.
  const Program &program = *dispatch.kernel.program;
  auto getMissesPerLine = [&](double bytes, bool isStore) {
    auto count = [&](const Traces &traces) {
      return countLines(program, traces, isStore);
    };
    auto getDensity = [&](const Traces &traces) {
      return count(traces) / countRecorded(traces);
    };
    return bytes / lineBytes * sample.neighbours.size() /
           count(sample.neighbours) * getDensity(sample.survey) /
           getDensity(replayed);
  };
  missesPerReadLine = getMissesPerLine(traffic.readBytes, false);
  missesPerWrittenLine = getMissesPerLine(traffic.writtenBytes, true);
}

double MemoryModel::access(double now, TraceStep step, const uint64_t *lines,
                           bool isStore) {
  // A cycle takes some addresses, looks up one line, and moves a line's bytes.
  double l1Cycles =
      std::max<unsigned>({waveSize / addressesPerCycle, step.lines,
                          step.laneBytes * waveSize / lineBytes});
  double done = l1.serve(now, l1Cycles / l1Count);
  // L1 writes through.
  unsigned misses = step.lines;
  if (!isStore) {
    for (uint64_t line : llvm::ArrayRef(lines, step.lines))
      misses -= l1Cache.access(line);
    missesOwed += step.lines * missesPerReadLine;
  }
  if (misses == 0)
    return done + l1Latency;
  // L2 takes 64 bytes of a write in a cycle, even where its lines are longer.
  unsigned requests =
      isStore ? std::max<unsigned>(misses, std::min(step.laneBytes * waveSize,
                                                    misses * lineBytes) /
                                               64)
              : misses;
  done = std::max(done, l2.serve(now, requests * l2CyclesPerLine));

  // Dirty lines leave while memory has nothing else to do, or when L2 is full.
  double idle = std::clamp(now - memory.freeAt, 0.0, dirty);
  memory.serve(0, idle);
  dirty -= idle;
  if (isStore) {
    dirty += step.lines * missesPerWrittenLine * cyclesPerMiss;
    if (dirty > dirtyLimit)
      done = std::max(done, memory.serve(now, std::exchange(dirty, dirtyLimit) -
                                                  dirtyLimit));
    return done + l2Latency;
  }
  if (missesOwed < 1)
    return done + l2Latency;
  double cycles = std::exchange(missesOwed, 0) * cyclesPerMiss;
  return std::max(done, memory.serve(now, cycles)) + memoryLatency;
}

} // namespace conv::sim
