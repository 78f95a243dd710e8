// The simulated device, behind HIP's entry points. Their types are those
// of the runtime's table: handles and addresses are `void *`, a status `int`.

#include "ISA/Message.h"
#include "Launch.h"

#include <list>
#include <mutex>

using llvm::StringRef;

namespace conv::sim {
namespace {

/// hipError_t.
enum Status : int {
  Success = 0,
  InvalidValue = 1,
  OutOfMemory = 2,
  InvalidConfiguration = 9,
  InvalidDevice = 101,
  InvalidImage = 200,
  InvalidHandle = 400,
  NotFound = 500,
  LaunchFailure = 719,
};

/// Work is done at once, so a stream has no state.
struct Stream {};

struct Event {
  std::optional<double> microseconds;
};

/// Statistics that nobody takes are dropped beyond this many launches.
constexpr size_t maxStatistics = 1 << 14;

struct Device {
  std::mutex mutex;
  Options options;
  const Architecture *architecture = nullptr;
  bool timingOnly = false;
  DeviceMemory memory;
  std::list<CodeObject> modules;
  std::list<Stream> streams;
  std::list<Event> events;
  std::list<LaunchStatistics> statistics;
  std::string diagnostic;
  double microseconds = 0;
};

} // namespace

static std::atomic<bool> isInterrupted = false;

static Device &getDevice() {
  // Never destroyed, since other static objects may hold its handles.
  static auto *device = new Device;
  return *device;
}

static llvm::Error applyOptions(Device &device, Options options) {
#ifdef __x86_64__
  if (!__builtin_cpu_supports("x86-64-v3"))
    return llvm::createStringError("the simulator needs a CPU with AVX2");
#endif
  const Architecture *found = nullptr;
  std::string names;
  for (const Architecture &architecture : getArchitectures()) {
    found = architecture.name == options.target ? &architecture : found;
    names += (names.empty() ? "" : ", ") + architecture.name.str();
  }
  if (!found)
    return llvm::createStringError("the simulator has no architecture '" +
                                   options.target + "'; it has " + names);
  if (options.clockMHz == 0)
    options.clockMHz = found->clockMHz;
  if (!(options.clockMHz >= 1 && options.clockMHz <= 1e5))
    return llvm::createStringError("the clock must be from 1 to 100000 MHz");
  device.architecture = found;
  device.options = std::move(options);
  return llvm::Error::success();
}

llvm::Error configure(Options options) {
  std::lock_guard lock(getDevice().mutex);
  isInterrupted = false;
  return applyOptions(getDevice(), std::move(options));
}

void interrupt() { isInterrupted = true; }

void setTimingOnly(bool timingOnly) {
  std::lock_guard lock(getDevice().mutex);
  getDevice().timingOnly = timingOnly;
}

std::string getDiagnostic() {
  std::lock_guard lock(getDevice().mutex);
  return getDevice().diagnostic;
}

std::vector<LaunchStatistics> takeStatistics() {
  std::lock_guard lock(getDevice().mutex);
  std::list<LaunchStatistics> taken = std::exchange(getDevice().statistics, {});
  return {taken.begin(), taken.end()};
}

static Status reject(Device &device, Status status, std::string reason) {
  device.diagnostic = std::move(reason);
  return status;
}

/// The object that `handle` stands for, or null.
template <typename T>
static T *find(std::list<T> &objects, const void *handle) {
  for (T &object : objects)
    if (&object == handle)
      return &object;
  return nullptr;
}

template <typename T>
static Status destroy(std::list<T> &objects, const void *handle) {
  return objects.remove_if([&](const T &object) { return &object == handle; })
             ? Success
             : InvalidHandle;
}

/// Stores a result through a pointer that may be null.
template <typename T, typename Value>
static Status storeResult(T *result, Value value) {
  if (!result)
    return InvalidValue;
  *result = value;
  return Success;
}

static Status init(Device &, unsigned flags) {
  return flags ? InvalidValue : Success;
}
static Status synchronize(Device &) { return Success; }
static Status countDevices(Device &, int *count) {
  return storeResult(count, 1);
}
static Status getOrdinal(Device &, int *ordinal) {
  return storeResult(ordinal, 0);
}
static Status setOrdinal(Device &, int ordinal) {
  return ordinal ? InvalidDevice : Success;
}

/// Fills the fields of hipDeviceProp_tR0600 that say what the device is.
static Status getProperties(Device &device, void *structure, int ordinal) {
  constexpr size_t size = 1472, computeUnitsOffset = 388,
                   architectureOffset = 1160;
  auto *properties = static_cast<char *>(structure);
  if (!properties || ordinal)
    return ordinal ? InvalidDevice : InvalidValue;
  const Architecture &architecture = *device.architecture;
  std::memset(properties, 0, size);
  llvm::copy("simulated " + architecture.deviceName.str(), properties);
  llvm::copy(architecture.name, properties + architectureOffset);
  int count = architecture.countMultiprocessors();
  std::memcpy(properties + computeUnitsOffset, &count, sizeof(count));
  return Success;
}

static Status getAttribute(Device &device, int *value, int attribute,
                           int ordinal) {
  enum { ClockRate = 5, ComputeUnits = 63, SharedMemory = 74, WarpSize = 87 };
  if (ordinal)
    return InvalidDevice;
  switch (attribute) {
  case ClockRate:
    return storeResult(value, device.options.clockMHz * 1000);
  case ComputeUnits:
    return storeResult(value, device.architecture->countMultiprocessors());
  case SharedMemory:
    return storeResult(value, device.architecture->ldsBytes);
  case WarpSize:
    return storeResult(value, device.architecture->getNativeWaveSize());
  default:
    return InvalidValue;
  }
}

static Status getMemoryInfo(Device &device, size_t *free, size_t *total) {
  uint64_t bytes = uint64_t(device.architecture->memoryGiB) << 30;
  storeResult(total, bytes);
  return storeResult(
      free, bytes - std::min(bytes, device.memory.getAllocatedBytes()));
}

static Status allocate(Device &device, void **address, size_t bytes) {
  size_t free;
  getMemoryInfo(device, &free, nullptr);
  if (!address)
    return InvalidValue;
  *address = std::bit_cast<void *>(
      bytes > 0 && bytes <= free ? device.memory.allocate(bytes) : 0);
  return *address || bytes == 0 ? Success : OutOfMemory;
}

static Status release(Device &device, void *address) {
  return !address || device.memory.release(uint64_t(address)) ? Success
                                                              : InvalidValue;
}

static char *translate(Device &device, const void *address, size_t bytes) {
  return device.memory.translate(uint64_t(address), bytes);
}

static Status copy(void *to, const void *from, size_t bytes) {
  if (to && from)
    std::memmove(to, from, bytes);
  return (to && from) || bytes == 0 ? Success : InvalidValue;
}

static Status copyToDevice(Device &device, void *to, const void *from,
                           size_t bytes) {
  return copy(translate(device, to, bytes), from, bytes);
}

static Status copyToHost(Device &device, void *to, const void *from,
                         size_t bytes) {
  return copy(to, translate(device, from, bytes), bytes);
}

static Status copyOnDevice(Device &device, void *to, const void *from,
                           size_t bytes) {
  return copyToDevice(device, to, translate(device, from, bytes), bytes);
}

static Status fill(Device &device, void *address, unsigned char byte,
                   size_t bytes) {
  char *host = translate(device, address, bytes);
  if (host)
    std::memset(host, byte, bytes);
  return host || bytes == 0 ? Success : InvalidValue;
}

static Status createStream(Device &device, void **stream) {
  return stream ? storeResult(stream, &device.streams.emplace_back())
                : InvalidValue;
}
static Status destroyStream(Device &device, void *stream) {
  return destroy(device.streams, stream);
}
static Status checkStream(Device &device, void *stream) {
  return !stream || find(device.streams, stream) ? Success : InvalidHandle;
}

static Status createEvent(Device &device, void **event) {
  return event ? storeResult(event, &device.events.emplace_back())
               : InvalidValue;
}
static Status destroyEvent(Device &device, void *event) {
  return destroy(device.events, event);
}
static Status checkEvent(Device &device, void *event) {
  return find(device.events, event) ? Success : InvalidHandle;
}

static Status recordEvent(Device &device, void *handle, void *stream) {
  Event *event = find(device.events, handle);
  if (!event || checkStream(device, stream))
    return InvalidHandle;
  return storeResult(&event->microseconds, device.microseconds);
}

static Status getElapsedTime(Device &device, float *milliseconds, void *first,
                             void *last) {
  Event *start = find(device.events, first), *stop = find(device.events, last);
  for (Event *event : {start, stop})
    if (!event || !event->microseconds)
      return InvalidHandle;
  return storeResult(milliseconds,
                     (*stop->microseconds - *start->microseconds) / 1000);
}

static Status loadModule(Device &device, void **module, const void *file) {
  if (!module || !file)
    return InvalidValue;
  CodeObject &loaded = device.modules.emplace_back();
  if (llvm::Error error =
          loaded.load(file, *device.architecture, device.memory)) {
    device.modules.pop_back();
    return reject(device, InvalidImage,
                  "bad code object: " + toString(std::move(error)));
  }
  return storeResult(module, &loaded);
}

static Status unloadModule(Device &device, void *module) {
  return destroy(device.modules, module);
}

static Status getFunction(Device &device, void **function, void *handle,
                          const char *name) {
  const CodeObject *module = find(device.modules, handle);
  if (!name || !module)
    return name ? InvalidHandle : InvalidValue;
  std::string names;
  for (const Kernel &kernel : module->getKernels()) {
    if (kernel.name == name)
      return storeResult(function, const_cast<Kernel *>(&kernel));
    names += " " + kernel.name;
  }
  return reject(device, NotFound,
                formatMessage("the code object has no kernel '%s'; it has%s",
                              name, names.c_str()));
}

/// Null unless `function` is loaded, and for the present architecture.
static const Kernel *findKernel(const Device &device, const void *function) {
  for (const CodeObject &module : device.modules)
    for (const Kernel &kernel : module.getKernels())
      if (&kernel == function)
        return kernel.architecture == device.architecture ? &kernel : nullptr;
  return nullptr;
}

static Status getFunctionAttribute(Device &device, int *value, int attribute,
                                   void *function) {
  enum { MaxThreads = 0, SharedBytes = 1, LocalBytes = 3, Registers = 4 };
  const Kernel *kernel = findKernel(device, function);
  if (!kernel)
    return InvalidHandle;
  switch (attribute) {
  case MaxThreads:
    return storeResult(value, kernel->maxThreads);
  case SharedBytes:
    return storeResult(value, kernel->descriptor.group_segment_fixed_size);
  case LocalBytes:
    return storeResult(value, kernel->descriptor.private_segment_fixed_size);
  case Registers:
    return storeResult(value, kernel->vectorRegisters);
  default:
    return InvalidValue;
  }
}

/// Finds each argument in `pointers`, or in the buffer that `extra` describes.
static std::optional<std::vector<const void *>>
findArguments(const Kernel &kernel, void **pointers, void **extra) {
  enum : uintptr_t { BufferPointer = 1, BufferSize = 2, End = 3 };
  if (extra && (pointers || uintptr_t(extra[0]) != BufferPointer || !extra[1] ||
                uintptr_t(extra[2]) != BufferSize || !extra[3] ||
                uintptr_t(extra[4]) != End))
    return std::nullopt;
  std::vector<const void *> values;
  for (const KernelArgument &argument : kernel.arguments) {
    if (argument.isHidden())
      continue;
    const void *value = pointers ? pointers[values.size()] : nullptr;
    if (extra &&
        argument.offset + argument.size <= *static_cast<size_t *>(extra[3]))
      value = static_cast<char *>(extra[1]) + argument.offset;
    if (!value)
      return std::nullopt;
    values.push_back(value);
  }
  return values;
}

static Status launchKernel(Device &device, void *function, unsigned gridX,
                           unsigned gridY, unsigned gridZ, unsigned blockX,
                           unsigned blockY, unsigned blockZ, unsigned ldsBytes,
                           void *stream, void **pointers, void **extra) {
  const Kernel *kernel = findKernel(device, function);
  if (!kernel || checkStream(device, stream))
    return InvalidHandle;
  Dispatch dispatch{*kernel,
                    device.memory,
                    {gridX, gridY, gridZ},
                    {blockX, blockY, blockZ},
                    ldsBytes,
                    device.options.instructionLimit,
                    device.timingOnly,
                    isInterrupted};
  if (std::string reason = checkLaunch(dispatch); !reason.empty())
    return reject(device, InvalidConfiguration, "bad launch: " + reason);
  auto arguments = findArguments(*kernel, pointers, extra);
  if (!arguments)
    return reject(device, InvalidValue,
                  "bad launch: the arguments are malformed, or fewer than the "
                  "kernel takes");
  llvm::Expected<LaunchStatistics> statistics =
      launch(dispatch, *arguments, device.options);
  if (!statistics)
    return reject(device, LaunchFailure, toString(statistics.takeError()));
  device.microseconds += statistics->modelledMicroseconds;
  if (device.options.keepsStatistics)
    device.statistics.push_back(std::move(*statistics));
  if (device.statistics.size() > maxStatistics)
    device.statistics.pop_front();
  return Success;
}

static const char *getErrorString(int status) {
  switch (status) {
  case Success:
    return "no error";
  case InvalidValue:
    return "invalid argument";
  case OutOfMemory:
    return "out of memory";
  case InvalidConfiguration:
    return "invalid configuration argument";
  case InvalidDevice:
    return "invalid device ordinal";
  case InvalidImage:
    return "device kernel image is invalid";
  case InvalidHandle:
    return "invalid resource handle";
  case NotFound:
    return "named symbol not found";
  case LaunchFailure:
    return "the simulator found a fault";
  default:
    return "unknown error";
  }
}

/// Makes a HIP function of one that takes the device first. Its `Ignored` last
/// parameters are flags or a stream, which make no difference here.
template <auto Function, typename... Ignored>
static void *bindToDevice() {
  return []<typename... Parameters>(Status (*)(Device &, Parameters...)) {
    return reinterpret_cast<void *>(
        +[](Parameters... parameters, Ignored...) -> int {
          Device &device = getDevice();
          std::lock_guard lock(device.mutex);
          if (!device.architecture)
            if (llvm::Error error = applyOptions(device, {}))
              return reject(device, InvalidDevice, toString(std::move(error)));
          // A diagnostic outlives later successes, but never explains another
          // failure.
          std::string earlier = std::exchange(device.diagnostic, "");
          Status status = Function(device, parameters...);
          if (status == Success)
            device.diagnostic = std::move(earlier);
          return status;
        });
  }(Function);
}

void *findHipSymbol(StringRef name) {
  static const std::pair<StringRef, void *> symbols[] = {
      {"hipInit", bindToDevice<init>()},
      {"hipGetErrorString", reinterpret_cast<void *>(getErrorString)},
      {"hipGetDeviceCount", bindToDevice<countDevices>()},
      {"hipGetDevice", bindToDevice<getOrdinal>()},
      {"hipSetDevice", bindToDevice<setOrdinal>()},
      {"hipGetDevicePropertiesR0600", bindToDevice<getProperties>()},
      {"hipDeviceGetAttribute", bindToDevice<getAttribute>()},
      {"hipDeviceSynchronize", bindToDevice<synchronize>()},
      {"hipMemGetInfo", bindToDevice<getMemoryInfo>()},
      {"hipMalloc", bindToDevice<allocate>()},
      {"hipFree", bindToDevice<release>()},
      {"hipMemcpyHtoD", bindToDevice<copyToDevice>()},
      {"hipMemcpyDtoH", bindToDevice<copyToHost>()},
      {"hipMemcpyDtoD", bindToDevice<copyOnDevice>()},
      {"hipMemsetD8", bindToDevice<fill>()},
      {"hipMemcpyHtoDAsync", bindToDevice<copyToDevice, void *>()},
      {"hipMemcpyDtoHAsync", bindToDevice<copyToHost, void *>()},
      {"hipMemcpyDtoDAsync", bindToDevice<copyOnDevice, void *>()},
      {"hipMemsetD8Async", bindToDevice<fill, void *>()},
      {"hipStreamCreate", bindToDevice<createStream>()},
      {"hipStreamCreateWithFlags", bindToDevice<createStream, unsigned>()},
      {"hipStreamSynchronize", bindToDevice<checkStream>()},
      {"hipStreamDestroy", bindToDevice<destroyStream>()},
      {"hipEventCreate", bindToDevice<createEvent>()},
      {"hipEventCreateWithFlags", bindToDevice<createEvent, unsigned>()},
      {"hipEventRecord", bindToDevice<recordEvent>()},
      {"hipEventSynchronize", bindToDevice<checkEvent>()},
      {"hipEventElapsedTime", bindToDevice<getElapsedTime>()},
      {"hipEventDestroy", bindToDevice<destroyEvent>()},
      {"hipModuleLoadData", bindToDevice<loadModule>()},
      {"hipModuleUnload", bindToDevice<unloadModule>()},
      {"hipModuleGetFunction", bindToDevice<getFunction>()},
      {"hipFuncGetAttribute", bindToDevice<getFunctionAttribute>()},
      {"hipModuleLaunchKernel", bindToDevice<launchKernel>()}};
  for (auto [known, function] : symbols)
    if (known == name)
      return function;
  return nullptr;
}

} // namespace conv::sim
