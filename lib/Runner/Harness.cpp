#include "Harness.h"

#include "conv/Simulator/Simulator.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/MathExtras.h"

using namespace conv;
using namespace conv::runner;
using llvm::Error;
using llvm::Expected;

constexpr uint8_t scratchPoison = getPoisonByte(ElementType::F32);

Harness::Harness(const Machine &machine, const Graph &graph)
    : machine(machine), device(*machine.device), driver(device.getDriver()),
      inputSpecs(graph.inputs), outputSpecs(graph.outputs),
      operandBytes(graph.countOperandBytes()) {}

Expected<std::unique_ptr<Harness>> Harness::create(const Machine &machine,
                                                   const Graph &graph,
                                                   std::vector<DataSet> sets) {
  std::unique_ptr<Harness> harness(new Harness(machine, graph));
  harness->sets = std::move(sets);
  if (Error error = harness->device.createStream().moveInto(harness->stream))
    return error;
  if (Error error = harness->upload())
    return error;
  return harness;
}

bool Harness::isDeviceAlive() const {
  return machine.isSimulated || driver.waitForStream(stream.get()) == 0;
}

Expected<Harness::Copies> Harness::allocateFilled(int64_t bytes, int64_t count,
                                                  uint8_t byte) const {
  // Nothing pads the end, so that checkers see every access past it.
  Copies copies{.stride = static_cast<int64_t>(llvm::alignTo(bytes, 1024))};
  int64_t total = (count - 1) * copies.stride + bytes;
  if (total == 0)
    return copies;
  if (Error error = device.allocate(total).moveInto(copies.memory))
    return error;
  // The simulator's memory starts as zeros, and takes no host memory until it
  // is written.
  if (machine.isSimulated && byte == 0)
    return copies;
  if (Error error =
          driver.check(driver.fill(copies.get(0), byte, total, stream.get()),
                       "filling a buffer"))
    return error;
  return copies;
}

Error Harness::upload() {
  auto allocate = [&](const TensorSpec &spec, auto &addresses) -> Error {
    if (Error error = allocateFilled(spec.getNumBytes(), 1, 0)
                          .moveInto(buffers.emplace_back()))
      return error;
    addresses.push_back(buffers.back().get(0));
    return Error::success();
  };
  Operands common;
  for (const TensorSpec &spec : outputSpecs)
    if (Error error = allocate(spec, common.outputs))
      return error;
  // With no data, the simulator still needs addresses.
  verified.assign(std::max<size_t>(sets.size(), 1), common);
  for (Operands &operands : verified)
    for (const TensorSpec &spec : inputSpecs)
      if (Error error = allocate(spec, operands.inputs))
        return error;

  for (auto [set, operands] : llvm::zip(sets, verified)) {
    for (auto [input, address] : llvm::zip(set.inputs, operands.inputs))
      if (Error error = driver.finish(
              driver.copyToDevice(const_cast<void *>(address), input.data(),
                                  input.getNumBytes(), stream.get()),
              stream.get(), "copying to the device"))
        return error;
    set.inputs.clear();
  }
  return Error::success();
}

Error Harness::makeRotation() {
  int64_t numCopies =
      countRotatedSets(operandBytes, machine.cacheBytes, machine.freeBytes) - 1;
  const Operands &original = verified.back();
  std::vector<Operands> rotated(numCopies);
  if (numCopies > 0)
    for (auto [index, spec] :
         llvm::enumerate(llvm::concat<TensorSpec>(inputSpecs, outputSpecs))) {
      Copies &copies = buffers.emplace_back();
      if (Error error =
              allocateFilled(spec.getNumBytes(), numCopies, 0).moveInto(copies))
        return error;
      for (auto [copy, operands] : llvm::enumerate(rotated)) {
        if (index >= inputSpecs.size()) {
          operands.outputs.push_back(copies.get(copy));
          continue;
        }
        operands.inputs.push_back(copies.get(copy));
        if (Error error = driver.check(
                driver.copyOnDevice(copies.get(copy), original.inputs[index],
                                    spec.getNumBytes(), stream.get()),
                "copying on the device"))
          return error;
      }
    }
  rotated.push_back(original);
  rotation = std::move(rotated);
  return Error::success();
}

Expected<double> Harness::runOnce(const Executable &executable, size_t set,
                                  bool poisons) {
  const Operands &operands = verified[set];
  // Without data sets nothing writes the outputs, so they still hold zeros.
  if (!sets.empty())
    for (auto [spec, address] : llvm::zip(outputSpecs, operands.outputs))
      if (Error error = driver.check(
              driver.fill(address, poisons ? getPoisonByte(spec.type) : 0,
                          spec.getNumBytes(), stream.get()),
              "poisoning an output"))
        return error;
  Expected<Scratch> scratch =
      prepare(executable, operands, poisons ? scratchPoison : 0);
  if (!scratch)
    return scratch.takeError();
  auto times = Timer(device, stream.get()).timeEach(1, [&] {
    return executable.launch(scratch->bind(operands, 0), stream.get());
  });
  if (!times)
    return times.takeError();
  return times->front();
}

Expected<Harness::Scratch>
Harness::prepare(const Executable &executable,
                 llvm::ArrayRef<Operands> operandSets, uint8_t byte) const {
  const Module &module = executable.getModule();
  Scratch scratch;
  if (Error error = allocateFilled(module.workspaceBytes, 1, byte)
                        .moveInto(scratch.workspace))
    return error;
  if (Error error =
          allocateFilled(module.preparedBytes, operandSets.size(), byte)
              .moveInto(scratch.prepared))
    return error;
  for (auto [index, operands] : llvm::enumerate(operandSets))
    if (Error error =
            executable.prepare(scratch.bind(operands, index), stream.get()))
      return error;
  // Only the launches that follow belong in the statistics.
  if (machine.isSimulated)
    sim::takeStatistics();
  return scratch;
}

Error Harness::download() {
  for (auto [index, spec] : llvm::enumerate(outputSpecs)) {
    if (index == results.size()) {
      Expected<HostTensor> result = HostTensor::allocate(spec);
      if (!result)
        return result.takeError();
      results.push_back(std::move(*result));
    }
    if (Error error =
            driver.finish(driver.copyToHost(results[index].data(),
                                            verified.front().outputs[index],
                                            spec.getNumBytes(), stream.get()),
                          stream.get(), "copying from the device"))
      return error;
  }
  return Error::success();
}

Expected<double> Harness::time(const Executable &executable, TimingMode mode) {
  if (machine.isSimulated) {
    sim::setTimingOnly(true);
    llvm::scope_exit restore([] { sim::setTimingOnly(false); });
    // Only sampled workgroups run, and a later kernel may branch on unwritten
    // outputs, so those must not hold NaNs.
    return runOnce(executable, verified.size() - 1, /*poisons=*/false);
  }
  Expected<Scratch> scratch = prepareRotation(executable);
  if (!scratch)
    return scratch.takeError();
  return timeRotating(executable, executable.getModule().launches, *scratch,
                      mode);
}

Expected<std::vector<double>>
Harness::timeLaunches(const Executable &executable) {
  Expected<Scratch> scratch = prepareRotation(executable);
  if (!scratch)
    return scratch.takeError();
  // In order, so that each launch finds its operands in the workspace.
  std::vector<double> times;
  for (const Launch &launch : executable.getModule().launches)
    if (Error error =
            timeRotating(executable, launch, *scratch, TimingMode::Thorough)
                .moveInto(times.emplace_back()))
      return error;
  return times;
}

Expected<Harness::Scratch>
Harness::prepareRotation(const Executable &executable) {
  if (rotation.empty())
    if (Error error = makeRotation())
      return error;
  return prepare(executable, rotation, scratchPoison);
}

Expected<double> Harness::timeRotating(const Executable &executable,
                                       llvm::ArrayRef<Launch> launches,
                                       const Scratch &scratch,
                                       TimingMode mode) const {
  return Timer(device, stream.get())
      .timeRotating(rotation.size(), mode, [&](int64_t set) {
        return executable.launchSome(launches, scratch.bind(rotation[set], set),
                                     stream.get());
      });
}
