#include "Timer.h"

#include "conv/Support/Error.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <cmath>

using namespace conv;
using namespace conv::runner;
using llvm::Error;
using llvm::Expected;

/// The most launches in one graph.
constexpr int64_t maxLaunches = 256;

int64_t runner::countRotatedSets(int64_t setBytes, int64_t cacheBytes,
                                 int64_t freeBytes) {
  constexpr int64_t minBytes = 200'000'000, maxSetsAtMinBytes = 64;
  int64_t totalBytes = std::max(minBytes, 3 * cacheBytes);
  // Half of the memory is left for the workspace and the prepared buffers.
  return std::clamp<int64_t>(
      std::min({llvm::divideCeilSigned(totalBytes, setBytes),
                maxSetsAtMinBytes * totalBytes / minBytes,
                freeBytes / 2 / setBytes}),
      1, maxLaunches);
}

Expected<std::vector<double>>
Timer::timeEach(int64_t count, llvm::function_ref<Error()> enqueue) const {
  const Driver &driver = device.getDriver();
  std::vector<Handle> events(count + 1);
  for (Handle &event : events)
    if (Error error = device.createEvent().moveInto(event))
      return error;
  for (auto [index, event] : llvm::enumerate(events)) {
    if (index > 0)
      if (Error error = enqueue())
        return error;
    if (Error error = driver.check(driver.recordEvent(event.get(), stream),
                                   "running the kernels"))
      return error;
  }
  if (Error error =
          driver.check(driver.waitForStream(stream), "running the kernels"))
    return error;

  std::vector<double> times;
  for (auto [start, stop] : llvm::zip(events, llvm::drop_begin(events))) {
    float milliseconds = 0;
    if (Error error = driver.check(
            driver.getElapsedTime(&milliseconds, start.get(), stop.get()),
            "reading an event"))
      return error;
    times.push_back(milliseconds * 1e3);
  }
  return times;
}

Expected<Handle> Timer::captureGraph(llvm::function_ref<Error()> enqueue,
                                     size_t minNodeCount) const {
  constexpr int threadLocalMode = 1;
  const Driver &driver = device.getDriver();
  if (Error error =
          driver.check(driver.graphs.beginCapture(stream, threadLocalMode),
                       "starting to capture a graph"))
    return error;
  Error error = enqueue();
  // The capture has to end even after a failure, or the stream stays unusable.
  void *captured = nullptr;
  int status = driver.graphs.endCapture(stream, &captured);
  Handle graph(captured, driver.graphs.destroy);
  if (error)
    return error;
  if (Error error = driver.check(status, "capturing a graph"))
    return error;
  // Some versions of HIP run module launches instead of capturing them.
  size_t nodeCount = 0;
  if (Error error =
          driver.check(driver.graphs.getNodes(captured, nullptr, &nodeCount),
                       "counting a graph's nodes"))
    return error;
  if (nodeCount < minNodeCount)
    return makeError("the graph has {0} nodes, expected at least {1}",
                     nodeCount, minNodeCount);
  return Handle::create(driver, "instantiating a graph",
                        driver.graphs.instantiate,
                        driver.graphs.destroyExecutable, captured, uint64_t{0});
}

/// How many of `each` make up `total`, within bounds.
static int64_t countRepetitions(double total, double each, int64_t minimum,
                                int64_t maximum) {
  return std::clamp<double>(std::ceil(total / std::max(each, 1.0)), minimum,
                            maximum);
}

Expected<double>
Timer::timeRotating(int64_t numSets, TimingMode mode,
                    llvm::function_ref<Error(int64_t)> launch) const {
  // A replay must last much longer than the gap between replays.
  const double replayMicroseconds = mode == TimingMode::Brief ? 400 : 1500;
  const double totalMicroseconds = mode == TimingMode::Brief ? 0 : 15000;

  int64_t next = 0;
  auto launchNext = [&] { return launch(next++ % numSets); };
  // Plain launches come first: they warm up, and show the order of magnitude.
  Expected<std::vector<double>> first = timeEach(2, launchNext);
  if (!first)
    return first.takeError();
  double estimate = *llvm::min_element(*first);
  if (mode == TimingMode::Brief && estimate > 2 * replayMicroseconds)
    return estimate;

  int64_t launches =
      numSets * countRepetitions(replayMicroseconds, estimate * numSets, 1,
                                 maxLaunches / numSets);
  auto launchAll = [&]() -> Error {
    for (int64_t index = 0; index < launches; ++index)
      if (Error error = launchNext())
        return error;
    return Error::success();
  };
  // The first replay uploads the graph and lets the host get ahead.
  int64_t replays =
      countRepetitions(totalMicroseconds, estimate * launches, 3, 11);
  const Driver &driver = device.getDriver();
  auto timeGraph = [&]() -> Expected<std::vector<double>> {
    if (!driver.graphs.launch)
      return makeError("the driver has no graphs");
    Expected<Handle> graph = captureGraph(launchAll, launches);
    if (!graph)
      return graph.takeError();
    return timeEach(1 + replays, [&] {
      return driver.check(driver.graphs.launch(graph->get(), stream),
                          "running the kernels");
    });
  };
  Expected<std::vector<double>> times = timeGraph();
  if (!times) {
    // An error that is the kernel's and not the graph's occurs again here.
    consumeError(times.takeError());
    times = timeEach(1 + replays, launchAll);
  }
  if (!times)
    return times.takeError();
  llvm::sort(llvm::drop_begin(*times));
  return (*times)[1 + replays / 2] / launches;
}
