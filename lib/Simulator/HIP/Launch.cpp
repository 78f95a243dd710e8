#include "Launch.h"

#include "ISA/Message.h"
#include "Timing/Timing.h"

#include "llvm/Support/Threading.h"

#include <atomic>
#include <mutex>
#include <thread>

using llvm::StringRef;

namespace conv::sim {

std::string checkLaunch(const Dispatch &dispatch) {
  const Kernel &kernel = dispatch.kernel;
  uint64_t threads = 1;
  for (auto [groups, size] : llvm::zip(dispatch.grid, dispatch.block)) {
    if (groups == 0 || size == 0 || uint64_t(groups) * size > UINT32_MAX)
      return "each axis of a grid must have between 1 and 2^32 - 1 threads";
    threads = llvm::SaturatingMultiply<uint64_t>(threads, size);
  }
  if (dispatch.grid[1] > UINT16_MAX || dispatch.grid[2] > UINT16_MAX)
    return "a grid may have at most 65535 workgroups along y and z";
  if (threads > kernel.maxThreads)
    return formatMessage(
        "the workgroup has %lu threads, and the kernel allows %u", threads,
        kernel.maxThreads);
  if (dispatch.getLdsBytes() > kernel.architecture->ldsBytes)
    return formatMessage("the workgroup needs %lu bytes of LDS, and %s has %u",
                         dispatch.getLdsBytes(),
                         kernel.architecture->name.data(),
                         kernel.architecture->ldsBytes);
  if (getOccupancy(dispatch) == 0)
    return "the workgroup's registers do not fit on a compute unit";
  return "";
}

static uint64_t getHiddenArgument(const Dispatch &dispatch, StringRef kind) {
  unsigned axis = kind.back() - 'x';
  if (kind.starts_with("hidden_block_count_") && axis < 3)
    return dispatch.grid[axis];
  if (kind.starts_with("hidden_group_size_") && axis < 3)
    return dispatch.block[axis];
  if (kind == "hidden_grid_dims")
    return dispatch.grid[2] * dispatch.block[2] > 1   ? 3
           : dispatch.grid[1] * dispatch.block[1] > 1 ? 2
                                                      : 1;
  if (kind == "hidden_dynamic_lds_size")
    return dispatch.dynamicLdsBytes;
  return kind == "hidden_queue_ptr" ? dispatch.queue : 0;
}

static void writeArguments(const Dispatch &dispatch,
                           llvm::ArrayRef<const void *> values, char *segment) {
  for (const KernelArgument &argument : dispatch.kernel.arguments) {
    char *destination = segment + argument.offset;
    if (!argument.isHidden()) {
      std::memcpy(destination, values.consume_front(), argument.size);
      continue;
    }
    uint64_t value = getHiddenArgument(dispatch, argument.kind);
    std::memcpy(destination, &value,
                std::min<size_t>(argument.size, sizeof(value)));
  }
}

namespace {
/// HSA's kernel dispatch packet.
struct Packet {
  uint16_t header, setup, block[3], reserved;
  uint32_t threads[3], scratchBytes, ldsBytes;
  uint64_t descriptor, arguments, unused[2];
};

/// Assigns workgroups to host threads in order, and collects their results.
class Scheduler {
public:
  Scheduler(const Dispatch &dispatch, const Options &options)
      : dispatch(dispatch), options(options) {}
  llvm::Expected<LaunchStatistics> run();

private:
  bool runWorkgroup(Workgroup &group, uint64_t number);
  void runRemaining(Workgroup &group, bool reportsProgress);
  LaunchStatistics summarize() const;

  const Dispatch &dispatch;
  const Options &options;
  WorkgroupSample sample;
  /// In a timing-only launch, the numbers of the workgroups that run.
  std::vector<uint64_t> chosen;
  uint64_t count = 0;
  std::atomic<uint64_t> next = 1, done = 1, firstFailed = UINT64_MAX;
  std::mutex mutex;
  std::string diagnostic;
  Counters counters;
};
} // namespace

bool Scheduler::runWorkgroup(Workgroup &group, uint64_t number) {
  auto found = sample.traces.find(number);
  if (group.run(number,
                found == sample.traces.end() ? nullptr : &found->second))
    return true;
  std::lock_guard lock(mutex);
  if (number < firstFailed) {
    firstFailed = number;
    diagnostic = group.diagnostic;
  }
  return false;
}

void Scheduler::runRemaining(Workgroup &group, bool reportsProgress) {
  for (uint64_t index; (index = next++) < count;) {
    uint64_t number = dispatch.timingOnly ? chosen[index] : index;
    if (number > firstFailed || !runWorkgroup(group, number))
      return;
    ++done;
    if (reportsProgress)
      options.progress(done, count);
  }
  std::lock_guard lock(mutex);
  counters += group.counters;
}

LaunchStatistics Scheduler::summarize() const {
  uint64_t total = dispatch.countWorkgroups();
  auto scale = [&](uint64_t value) -> uint64_t {
    return static_cast<unsigned __int128>(value) * total / count;
  };
  auto countUnit = [&](Unit unit) {
    return scale(counters.instructions[unsigned(unit)]);
  };
  LaunchStatistics statistics{
      .kernel = dispatch.kernel.name,
      .workgroups = total,
      .matrixInstructions = countUnit(Unit::Matrix),
      .vectorInstructions = countUnit(Unit::Vector),
      .scalarInstructions = countUnit(Unit::Scalar),
      .ldsInstructions = countUnit(Unit::Lds),
      .vectorMemoryInstructions = countUnit(Unit::VectorMemory),
      .scalarMemoryInstructions = countUnit(Unit::ScalarMemory),
      .controlInstructions = countUnit(Unit::Control),
      .ldsCycles = scale(counters.ldsCycles),
      .ldsConflictCycles = scale(counters.ldsConflictCycles),
      .globalBytesRequested = scale(counters.globalBytesRequested),
      .globalBytesTouched = scale(counters.globalBytesTouched),
      .clockMHz = options.clockMHz};
  modelTime(dispatch, sample, statistics);
  return statistics;
}

llvm::Expected<LaunchStatistics> Scheduler::run() {
  Workgroup own(dispatch);
  if (!runWorkgroup(own, 0))
    return llvm::createStringError(diagnostic);
  sample.choose(dispatch);
  llvm::append_range(chosen, llvm::make_first_range(sample.traces));
  count = dispatch.timingOnly ? chosen.size() : dispatch.countWorkgroups();

  uint64_t threads = std::min<uint64_t>(
      llvm::hardware_concurrency().compute_thread_count(), count - 1);
  std::vector<std::thread> workers;
  for (uint64_t thread = 1; thread < threads; ++thread)
    workers.emplace_back([this] {
      Workgroup group(dispatch);
      runRemaining(group, /*reportsProgress=*/false);
    });
  bool reportsProgress = options.progress && !dispatch.timingOnly;
  runRemaining(own, reportsProgress);
  for (std::thread &worker : workers)
    worker.join();
  if (!diagnostic.empty())
    return llvm::createStringError(diagnostic);
  if (reportsProgress)
    options.progress(count, count);
  return summarize();
}

llvm::Expected<LaunchStatistics> launch(Dispatch dispatch,
                                        llvm::ArrayRef<const void *> arguments,
                                        const Options &options) {
  // Compilers load past the last argument, to use one wide load.
  constexpr unsigned argumentPadding = 64, queueBytes = 256;
  OwnedAllocation segment(dispatch.memory,
                          dispatch.kernel.argumentBytes + argumentPadding);
  OwnedAllocation runtime(dispatch.memory, sizeof(Packet) + queueBytes);
  if (!segment.getAddress() || !runtime.getAddress())
    return llvm::createStringError(
        "the device has no memory for the arguments");
  dispatch.arguments = segment.getAddress();
  dispatch.packet = runtime.getAddress();
  dispatch.queue = dispatch.packet + sizeof(Packet);
  writeArguments(dispatch, arguments, segment.getHost());

  Packet packet{.setup = 3,
                .scratchBytes = dispatch.kernel.scratchBytes,
                .ldsBytes = uint32_t(dispatch.getLdsBytes()),
                .arguments = dispatch.arguments};
  for (unsigned axis = 0; axis < 3; ++axis) {
    packet.block[axis] = dispatch.block[axis];
    packet.threads[axis] = dispatch.block[axis] * dispatch.grid[axis];
  }
  std::memcpy(runtime.getHost(), &packet, sizeof(packet));
  return Scheduler(dispatch, options).run();
}

} // namespace conv::sim
