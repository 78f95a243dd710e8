// One GPU, real or simulated, with its memory and streams.

#ifndef CONV_EXECUTIONENGINE_DEVICE_H
#define CONV_EXECUTIONENGINE_DEVICE_H

#include "conv/ExecutionEngine/Driver.h"

#include <memory>

namespace conv {

/// A driver's object, with the driver's function that destroys it.
class Handle {
public:
  Handle() = default;
  Handle(void *object, int (*destroy)(void *)) : object(object, {destroy}) {}

  /// Calls `create(&object, arguments...)`.
  template <typename Create, typename... Arguments>
  static llvm::Expected<Handle>
  create(const Driver &driver, const llvm::Twine &action, Create create,
         int (*destroy)(void *), Arguments... arguments) {
    void *object = nullptr;
    if (llvm::Error error = driver.check(create(&object, arguments...), action))
      return error;
    return Handle(object, destroy);
  }

  void *get() const { return object.get(); }
  void *release() { return object.release(); }

private:
  struct Destroy {
    void operator()(void *object) const { destroy(object); }
    int (*destroy)(void *);
  };
  std::unique_ptr<void, Destroy> object;
};

class Device {
public:
  /// Driver calls go to `device` on this thread while a scope lives. The
  /// thread's previous device is restored afterwards.
  class Scope {
  public:
    explicit Scope(const Device &device);
    Scope(const Scope &) = delete;
    ~Scope();

  private:
    const Device &device;
    int previous = 0;
  };

  /// On CUDA this uses the device's primary context, as PyTorch and the CUDA
  /// runtime do, so their pointers and streams are valid here.
  static llvm::Expected<Device> open(const Driver &driver, int ordinal);

  const Driver &getDriver() const { return driver; }
  /// "gfx942" or "sm_90".
  const std::string &getTarget() const { return target; }
  const std::string &getName() const { return name; }
  int64_t getComputeUnits() const { return computeUnits; }

  /// These need a `Scope`, as does destroying what they return.
  llvm::Expected<Handle> allocate(size_t bytes) const;
  llvm::Expected<Handle> createStream() const;
  llvm::Expected<Handle> createEvent() const;
  llvm::Expected<size_t> getFreeBytes() const;

private:
  Device(const Driver &driver, int ordinal)
      : driver(driver), ordinal(ordinal) {}
  llvm::Error openHip();
  llvm::Error openCuda();

  Driver driver;
  int ordinal;
  void *context = nullptr;
  std::string target, name;
  int computeUnits = 0;
};

} // namespace conv

#endif // CONV_EXECUTIONENGINE_DEVICE_H
