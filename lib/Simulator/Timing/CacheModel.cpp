#include "CacheModel.h"

namespace conv::sim {

bool Cache::access(uint64_t line) {
  // The hardware hashes addresses too, so strides do not pile onto one set.
  uint64_t hash = line * 0x9e3779b97f4a7c15;
  auto &set = sets[(hash >> 32) * sets.size() >> 32];
  uint32_t tag = hash ^ hash >> 32, carried = tag;
  for (uint32_t &way : set) {
    std::swap(way, carried);
    if (carried == tag)
      return true;
  }
  return false;
}

/// Runs the first `count` neighbours in step, through their fraction of an L2
/// cache. Returns the bytes missed by reads and by writes.
static std::array<double, 2>
countMisses(const Kernel &kernel, const WorkgroupSample &sample, size_t count) {
  const Architecture &architecture = *kernel.architecture;
  Cache cache(architecture.l2Bytes / architecture.lineBytes * count /
              sample.perCache);
  struct TraceIterator {
    llvm::ArrayRef<TraceStep> steps;
    const uint64_t *line;
  };
  std::vector<TraceIterator> iterators;
  for (const WorkgroupTrace *trace :
       llvm::ArrayRef(sample.neighbours).take_front(count))
    for (const WaveTrace &wave : *trace)
      iterators.push_back({wave.steps, wave.lines.data()});

  std::array<double, 2> missed{};
  while (!iterators.empty()) {
    for (auto &[steps, line] : iterators) {
      steps = steps.drop_until([](TraceStep step) { return step.laneBytes; });
      if (steps.empty())
        continue;
      TraceStep step = steps.consume_front();
      bool isStore =
          kernel.program->at(step.position)->role == Instruction::Role::Store;
      for (unsigned index = 0; index < step.lines; ++index)
        missed[isStore] += cache.access(*line++) ? 0 : architecture.lineBytes;
    }
    std::erase_if(iterators, [](const TraceIterator &iterator) {
      return iterator.steps.empty();
    });
  }
  return missed;
}

/// The size of all the allocations that the sample reaches.
static double getFootprint(const Dispatch &dispatch,
                           const WorkgroupSample &sample) {
  std::map<uint64_t, uint64_t> sizes;
  uint64_t latest = 0;
  for (const auto &[number, trace] : sample.traces)
    for (const WaveTrace &wave : trace)
      for (uint64_t line : wave.lines) {
        const Allocation &allocation = dispatch.memory.getNearest(
            line * dispatch.kernel.architecture->lineBytes);
        if (std::exchange(latest, allocation.base) != allocation.base)
          sizes[allocation.base] = allocation.size;
      }
  double bytes = 0;
  for (auto [base, size] : sizes)
    bytes += size;
  return bytes;
}

Traffic estimateTraffic(const Dispatch &dispatch,
                        const WorkgroupSample &sample) {
  size_t count = sample.neighbours.size();
  std::array<double, 2> missed = countMisses(dispatch.kernel, sample, count);
  if (count < sample.perCache) {
    // The workgroups that were left out share what these share, so each adds
    // only as much as one of the later half did.
    size_t half = count / 2;
    std::array<double, 2> fewer = countMisses(dispatch.kernel, sample, half);
    for (auto [all, some] : llvm::zip(missed, fewer))
      all += (sample.perCache - count) *
             std::clamp((all - some) / (count - half), 0.0, all / count);
  }
  Traffic traffic{missed[0] / sample.perCache, missed[1] / sample.perCache};
  traffic.memoryBytes = traffic.readBytes + traffic.writtenBytes;
  const Architecture &architecture = *dispatch.kernel.architecture;
  if (!architecture.fabricBytesPerCycle)
    return traffic;
  // A last-level cache starts cold. It catches the reuse of as large a fraction
  // of the footprint as it holds.
  double footprint = getFootprint(dispatch, sample);
  double reusedBytes = std::max(
      traffic.memoryBytes - footprint / dispatch.countWorkgroups(), 0.0);
  double hitRate = architecture.lastLevelBytes
                       ? std::min(architecture.lastLevelBytes / footprint, 1.0)
                       : 1;
  traffic.memoryBytes -= reusedBytes * hitRate;
  return traffic;
}

} // namespace conv::sim
