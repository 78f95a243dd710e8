// A compiled function: its device code and the plan that launches it.

#ifndef CONV_EXECUTIONENGINE_MODULE_H
#define CONV_EXECUTIONENGINE_MODULE_H

#include "conv/Support/KernelArgument.h"
#include "conv/Support/Tensor.h"

#include <string>
#include <variant>
#include <vector>

namespace conv {

/// Every input, output and workspace pointer is a multiple of this.
constexpr int64_t bufferAlignment = 16;

struct Kernel {
  std::string name;
  /// Index into `Module::codeObjects`.
  int64_t codeObject = 0;
  int64_t threads = 0;
  /// Shared memory per workgroup, and the part of it requested at launch.
  int64_t sharedBytes = 0;
  int64_t dynamicSharedBytes = 0;
  /// Workgroups per cluster.
  int64_t clusterSize = 1;
  /// The kernel itself waits for the launch before it, so it may start early
  /// (CUDA's programmatic dependent launch).
  bool startsEarly = false;
};

struct Launch {
  /// Index into `Module::kernels`.
  int64_t kernel = 0;
  /// Grids are one-dimensional.
  int64_t workgroups = 1;
  std::vector<std::variant<BufferRef, TensorMap>> arguments;
};

struct Module {
  /// The function's name, the target, and the config that reproduces the code.
  std::string name, target, config;
  std::vector<TensorSpec> inputs, outputs;
  int64_t workspaceBytes = 0;
  int64_t preparedBytes = 0;
  /// hsaco files or PTX texts.
  std::vector<std::string> codeObjects;
  std::vector<Kernel> kernels;
  /// Runs once, and again whenever an input marked constant changes.
  std::vector<Launch> preparation;
  std::vector<Launch> launches;
};

} // namespace conv

#endif // CONV_EXECUTIONENGINE_MODULE_H
