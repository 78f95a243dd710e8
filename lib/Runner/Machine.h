// Chooses the architecture to compile for and the device to run on.

#ifndef CONV_LIB_RUNNER_MACHINE_H
#define CONV_LIB_RUNNER_MACHINE_H

#include "Options.h"
#include "conv/ExecutionEngine/Device.h"

namespace conv::runner {

struct Machine {
  /// `committedTarget` is the architecture that the IR is already lowered for,
  /// if any. The simulator tells `progress` what fraction of a launch is done.
  static llvm::Expected<Machine> open(const Options &options,
                                      llvm::StringRef committedTarget,
                                      std::function<void(double)> progress);

  bool isGpu() const { return device && !isSimulated; }
  /// "hip", "cuda" or "sim"; empty without a device.
  llvm::StringRef getKind() const;

  std::string target;
  /// Empty only if nothing is going to run.
  std::optional<Device> device;
  bool isSimulated = false;
  /// A GPU's free memory when it was opened.
  size_t freeBytes = 0;
  /// The size of a GPU's last-level cache.
  int64_t cacheBytes = 0;
};

} // namespace conv::runner

#endif // CONV_LIB_RUNNER_MACHINE_H
