// A job's operands on the device, shared by all the modules that run on them.

#ifndef CONV_LIB_RUNNER_HARNESS_H
#define CONV_LIB_RUNNER_HARNESS_H

#include "TestData.h"
#include "Timer.h"
#include "conv/ExecutionEngine/Executable.h"

namespace conv::runner {

/// Every call needs a `Device::Scope`. Times are in microseconds.
class Harness {
public:
  /// Uploads `sets`, and frees their host copies.
  static llvm::Expected<std::unique_ptr<Harness>>
  create(const Machine &machine, const Graph &graph, std::vector<DataSet> sets);

  llvm::ArrayRef<DataSet> getSets() const { return sets; }

  /// Poisons all that `executable` writes, runs it once on a set, and returns
  /// the time of its launches.
  llvm::Expected<double> run(const Executable &executable, size_t set) {
    return runOnce(executable, set, /*poisons=*/true);
  }
  /// Fetches the results of the last run, for `getResults`.
  llvm::Error download();
  llvm::ArrayRef<HostTensor> getResults() const { return results; }

  /// A GPU rotates over copies of the last set. The simulator models the time
  /// from a sample of the workgroups.
  llvm::Expected<double> time(const Executable &executable, TimingMode mode);
  /// On a GPU, the time of each launch when it is repeated alone.
  llvm::Expected<std::vector<double>>
  timeLaunches(const Executable &executable);

  /// False after a fault from which the driver does not recover.
  bool isDeviceAlive() const;

private:
  /// `count` copies of one buffer in one allocation.
  struct Copies {
    void *get(int64_t index) const {
      return static_cast<char *>(memory.get()) + index * stride;
    }
    Handle memory;
    int64_t stride = 0;
  };
  struct Operands {
    llvm::SmallVector<const void *> inputs;
    llvm::SmallVector<void *> outputs;
  };
  /// What one module needs besides the operands.
  struct Scratch {
    Bindings bind(const Operands &operands, int64_t set) const {
      return {operands.inputs, operands.outputs, workspace.get(0),
              prepared.get(set)};
    }
    Copies workspace, prepared;
  };

  Harness(const Machine &machine, const Graph &graph);
  llvm::Error upload();
  llvm::Error makeRotation();
  llvm::Expected<Scratch> prepareRotation(const Executable &executable);
  llvm::Expected<double> timeRotating(const Executable &executable,
                                      llvm::ArrayRef<Launch> launches,
                                      const Scratch &scratch,
                                      TimingMode mode) const;
  llvm::Expected<Copies> allocateFilled(int64_t bytes, int64_t count,
                                        uint8_t byte) const;
  llvm::Expected<Scratch> prepare(const Executable &executable,
                                  llvm::ArrayRef<Operands> operandSets,
                                  uint8_t byte) const;
  /// What `executable` writes starts as poison, or else as zeros.
  llvm::Expected<double> runOnce(const Executable &executable, size_t set,
                                 bool poisons);

  const Machine &machine;
  const Device &device;
  const Driver &driver;
  llvm::SmallVector<TensorSpec> inputSpecs, outputSpecs;
  int64_t operandBytes;
  Handle stream;
  std::vector<DataSet> sets;
  std::vector<Copies> buffers;
  /// By data set, with the outputs in common, and by step of the rotation.
  std::vector<Operands> verified, rotation;
  std::vector<HostTensor> results;
};

} // namespace conv::runner

#endif // CONV_LIB_RUNNER_HARNESS_H
