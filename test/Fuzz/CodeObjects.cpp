// The simulator's reader of code objects, and the first steps of their kernel.

#include "conv/ExecutionEngine/Driver.h"
#include "conv/Simulator/Simulator.h"
#include "conv/Support/CodeObjectSize.h"

#include "Fuzzer.h"

using namespace conv;

/// LLVM's disassembler crashes on some encodings, and the simulator's recovery
/// cannot free what it held.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" const char *__lsan_default_suppressions() { return "leak:libLLVM"; }

static Driver openSimulator() {
  require(sim::configure({.instructionLimit = 1000}));
  return cantFail(Driver::load(
      Api::Hip, [](const char *name) { return sim::findHipSymbol(name); }));
}

static void launchKernel(const Driver &driver, void *kernel) {
  // Damaged metadata may ask for any arguments that fit a segment of 1 MiB.
  static std::vector<void *> buffer((1 << 20) / sizeof(void *), [&] {
    void *address = nullptr;
    driver.allocate(&address, 1 << 16);
    return address;
  }());
  size_t size = buffer.size() * sizeof(void *);
  auto key = [](uintptr_t number) { return std::bit_cast<void *>(number); };
  void *extra[] = {key(1), buffer.data(), key(2), &size, key(3)};
  driver.hip.launch(kernel, 1, 1, 1, 64, 1, 1, 0, nullptr, nullptr, extra);
  sim::takeStatistics();
}

void fuzz(llvm::StringRef bytes) {
  static const Driver driver = openSimulator();
  void *module = nullptr, *kernel = nullptr;
  if (errorToBool(checkCodeObjectSize(bytes)) ||
      driver.hip.loadModule(&module, bytes.data()))
    return;
  for (const char *name : {"scale", "matrix_0"})
    if (driver.getFunction(&kernel, module, name) == 0)
      launchKernel(driver, kernel);
  driver.unloadModule(module);
}
