#include "conv/ExecutionEngine/Device.h"

#include "conv/Support/Error.h"

#include <cstring>

using namespace conv;
using llvm::Error;
using llvm::Expected;

Device::Scope::Scope(const Device &device) : device(device) {
  // A failure here fails the call that follows, which reports it.
  const Driver &driver = device.driver;
  if (driver.api == Api::Cuda) {
    driver.cuda.pushContext(device.context);
    return;
  }
  driver.hip.getDevice(&previous);
  if (previous != device.ordinal)
    driver.hip.setDevice(device.ordinal);
}

Device::Scope::~Scope() {
  const Driver &driver = device.driver;
  void *context = nullptr;
  if (driver.api == Api::Cuda)
    driver.cuda.popContext(&context);
  else if (previous != device.ordinal)
    driver.hip.setDevice(previous);
}

Expected<Device> Device::open(const Driver &driver, int ordinal) {
  if (ordinal < 0 || ordinal >= driver.numDevices)
    return makeError(
        "there is no GPU {0}: the driver sees {1}, numbered from 0", ordinal,
        driver.numDevices);
  Device device(driver, ordinal);
  if (Error error =
          driver.api == Api::Hip ? device.openHip() : device.openCuda())
    return error;
  return device;
}

Error Device::openHip() {
  // hipDeviceProp_t starts with the name, and was rearranged in HIP 6.
  bool isHip6 = driver.hip.getPropertiesR0600;
  size_t computeUnitsOffset = isHip6 ? 388 : 336;
  size_t architectureOffset = isHip6 ? 1160 : 396;
  auto *query =
      isHip6 ? driver.hip.getPropertiesR0600 : driver.hip.getProperties;
  alignas(16) char properties[4096] = {};
  if (Error error = driver.check(query(properties, ordinal), "opening the GPU"))
    return error;
  name = properties;
  // Features such as ":xnack-" follow the architecture.
  target = llvm::StringRef(properties + architectureOffset).split(':').first;
  std::memcpy(&computeUnits, properties + computeUnitsOffset, sizeof(int));
  if (!target.starts_with("gfx"))
    return makeError("unsupported layout of hipDeviceProp_t: gcnArchName is "
                     "'{0}', expected gfx*",
                     llvm::StringRef(target));
  return Error::success();
}

Error Device::openCuda() {
  constexpr int multiprocessors = 16, majorVersion = 75, minorVersion = 76;
  const auto &cuda = driver.cuda;
  int device = 0, major = 0, minor = 0;
  char text[256] = {};
  if (Error error =
          driver.check(cuda.getDevice(&device, ordinal), "finding the GPU"))
    return error;
  // The context is never released: it lasts as long as the process.
  for (int status :
       {cuda.getDeviceAttribute(&major, majorVersion, device),
        cuda.getDeviceAttribute(&minor, minorVersion, device),
        cuda.getDeviceAttribute(&computeUnits, multiprocessors, device),
        cuda.getDeviceName(text, sizeof(text) - 1, device),
        cuda.retainContext(&context, device)})
    if (Error error = driver.check(status, "opening the GPU"))
      return error;
  name = text;
  target = llvm::formatv("sm_{0}{1}", major, minor);
  return Error::success();
}

Expected<Handle> Device::allocate(size_t bytes) const {
  if (bytes == 0)
    return Handle();
  return Handle::create(
      driver, "allocating " + llvm::Twine(bytes) + " bytes of device memory",
      driver.allocate, driver.release, bytes);
}

Expected<Handle> Device::createStream() const {
  constexpr unsigned nonBlocking = 1;
  return Handle::create(driver, "creating a stream", driver.createStream,
                        driver.destroyStream, nonBlocking);
}

Expected<Handle> Device::createEvent() const {
  return Handle::create(driver, "creating an event", driver.createEvent,
                        driver.destroyEvent, 0U);
}

Expected<size_t> Device::getFreeBytes() const {
  size_t free = 0, total = 0;
  if (Error error = driver.check(driver.getMemoryInfo(&free, &total),
                                 "asking for the free device memory"))
    return error;
  return free;
}
