// A module that is loaded on a device and ready to launch.

#ifndef CONV_EXECUTIONENGINE_EXECUTABLE_H
#define CONV_EXECUTIONENGINE_EXECUTABLE_H

#include "conv/ExecutionEngine/Device.h"
#include "conv/ExecutionEngine/Module.h"

#include "llvm/ADT/DenseSet.h"

#include <mutex>

namespace conv {

/// The device addresses that one run of a module works on.
struct Bindings {
  llvm::ArrayRef<const void *> inputs;
  llvm::ArrayRef<void *> outputs;
  /// Scratch memory, which may hold anything.
  void *workspace = nullptr;
  /// Written by `Executable::prepare` and read by `Executable::launch`.
  void *prepared = nullptr;
};

struct KernelResources {
  int registers = 0;
  /// Scratch memory per thread; 0 means that nothing spills.
  int spillBytes = 0;
};

/// Any number of threads may launch one executable at once.
class Executable {
public:
  /// `device` must outlive the result.
  static llvm::Expected<std::unique_ptr<Executable>> load(const Device &device,
                                                          Module module);
  ~Executable();

  const Module &getModule() const { return module; }
  llvm::Expected<KernelResources> getResources(size_t kernel) const;

  /// These enqueue work on `stream`, and neither allocate nor wait, so a graph
  /// can capture them. `launch` fails if `prepare` has never been called with
  /// the same `bindings.prepared`, unless there is nothing to prepare.
  llvm::Error prepare(const Bindings &bindings, void *stream) const;
  llvm::Error launch(const Bindings &bindings, void *stream) const {
    return launchSome(module.launches, bindings, stream);
  }
  /// Only `launches`, which are some of the module's.
  llvm::Error launchSome(llvm::ArrayRef<Launch> launches,
                         const Bindings &bindings, void *stream) const;

private:
  Executable(const Device &device, Module module)
      : device(device), module(std::move(module)) {}
  llvm::Error loadCodeObject(const std::string &code);
  llvm::Error findFunction(const Kernel &kernel);
  llvm::Error checkBindings(const Bindings &bindings) const;
  llvm::Error checkPrepared(const void *address) const;
  llvm::Error run(llvm::ArrayRef<Launch> plan, const Bindings &bindings,
                  void *stream) const;
  llvm::Error enqueue(const Launch &launch, const Bindings &bindings,
                      void *stream) const;

  const Device &device;
  Module module;
  std::vector<Handle> codeObjects;
  std::vector<void *> functions;
  mutable std::mutex preparedMutex;
  mutable llvm::DenseSet<const void *> preparedAddresses;
};

} // namespace conv

#endif // CONV_EXECUTIONENGINE_EXECUTABLE_H
