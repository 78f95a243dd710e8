#include "Machine.h"

#include "conv/Compiler/Compiler.h"
#include "conv/Simulator/Simulator.h"
#include "conv/Target/TargetInfo/TargetInfo.h"

#include "llvm/ADT/StringExtras.h"

#include <climits>

using namespace conv;
using namespace conv::runner;
using llvm::Error;
using llvm::Expected;
using llvm::StringRef;

constexpr StringRef defaultTarget = "gfx942";

static Expected<Device> openSimulator(const Options &options, StringRef target,
                                      std::function<void(double)> progress) {
  if (Error error = sim::configure(
          {.target = target.str(),
           .clockMHz = options.clockMHz.value_or(0),
           .progress = [progress](uint64_t done, uint64_t total) {
             progress(static_cast<double>(done) / total);
           }}))
    return rejectInput(std::move(error));
  Expected<Driver> driver = Driver::load(
      Api::Hip, [](const char *name) { return sim::findHipSymbol(name); });
  if (!driver)
    return driver.takeError();
  driver->getDiagnostic = sim::getDiagnostic;
  return Device::open(*driver, 0);
}

namespace {
/// Finds the first GPU that can run `target`, or any supported GPU if `target`
/// is empty.
class GpuSearch {
public:
  GpuSearch(const Options &options, StringRef target)
      : options(options), target(target),
        isRequired(options.runs() && (!options.device.empty() || options.gpu ||
                                      getApi(target) == Api::Cuda)) {}

  /// Finding none is an error if the options require a GPU, a driver is broken
  /// or the only GPUs are unsupported.
  Expected<std::optional<Device>> findDevice();

private:
  std::optional<Device> searchApi(Api api);
  bool acceptDevice(const Device &device, int ordinal);
  void recordError(Error error);

  const Options &options;
  StringRef target;
  bool isRequired;
  /// Reasons that are always errors, and those that matter only if
  /// `isRequired`.
  std::vector<std::string> errors, mismatches;
};
} // namespace

void GpuSearch::recordError(Error error) {
  bool isAbsent = error.isA<NoGpuError>();
  (isAbsent ? mismatches : errors).push_back(toString(std::move(error)));
}

bool GpuSearch::acceptDevice(const Device &device, int ordinal) {
  // PTX also runs on later architectures, and the driver rejects what does not.
  if (!target.empty() && device.getDriver().api == Api::Hip) {
    if (target != device.getTarget())
      mismatches.push_back(
          llvm::formatv("GPU {0} is a {1}, which cannot run code for {2}",
                        ordinal, device.getTarget(), target));
    return target == device.getTarget();
  }
  Error error = checkTarget(device.getTarget());
  if (!error)
    return true;
  recordError(makeError("GPU {0} ({1}) is not supported: {2}", ordinal,
                        device.getName(), toString(std::move(error))));
  return false;
}

std::optional<Device> GpuSearch::searchApi(Api api) {
  Expected<Driver> driver = Driver::load(api);
  if (!driver) {
    recordError(driver.takeError());
    return std::nullopt;
  }
  int first = std::min<uint64_t>(options.gpu.value_or(0), INT_MAX - 1);
  int end = options.gpu ? first + 1 : driver->numDevices;
  for (int ordinal = first; ordinal < end; ++ordinal) {
    Expected<Device> device = Device::open(*driver, ordinal);
    if (!device)
      recordError(device.takeError());
    else if (acceptDevice(*device, ordinal))
      return std::move(*device);
  }
  return std::nullopt;
}

Expected<std::optional<Device>> GpuSearch::findDevice() {
  for (auto [api, name] : {std::pair{Api::Hip, "hip"}, {Api::Cuda, "cuda"}})
    if ((options.device.empty() || options.device == name) &&
        (target.empty() || getApi(target) == api))
      if (std::optional<Device> device = searchApi(api))
        return device;
  if (isRequired)
    return llvm::createStringError(
        llvm::join(errors.empty() ? mismatches : errors, "\n"));
  if (errors.empty())
    return std::nullopt;
  return makeError("{0}\n--device sim uses the simulator instead",
                   llvm::join(errors, "\n"));
}

static Error checkChoices(const Options &options, StringRef target) {
  if (target.empty())
    return Error::success();
  if (Error error = checkTarget(target))
    return rejectInput(std::move(error));
  if (!options.device.empty() &&
      (options.device == "cuda") != (getApi(target) == Api::Cuda))
    return rejectInput("--device {0} cannot run code for {1}", options.device,
                       target);
  return Error::success();
}

Expected<Machine> Machine::open(const Options &options,
                                StringRef committedTarget,
                                std::function<void(double)> progress) {
  Machine machine{.target = options.target.empty()
                                ? committedTarget.str()
                                : dropTargetFeatures(options.target).str()};
  if (Error error = checkChoices(options, machine.target))
    return error;
  // Cross-compiling must not depend on this host's driver.
  if (!options.runs() && !machine.target.empty() && options.device.empty())
    return machine;

  if (options.device != "sim")
    if (Error error = GpuSearch(options, machine.target)
                          .findDevice()
                          .moveInto(machine.device))
      return error;
  if (machine.target.empty())
    machine.target =
        machine.device ? StringRef(machine.device->getTarget()) : defaultTarget;
  if (machine.device) {
    machine.cacheBytes =
        llvm::cantFail(findTarget(machine.device->getTarget())).cacheBytes;
    Device::Scope scope(*machine.device);
    if (Error error =
            machine.device->getFreeBytes().moveInto(machine.freeBytes))
      return error;
  }
  if (machine.device || !options.runs())
    return machine;
  machine.isSimulated = true;
  if (Error error = openSimulator(options, machine.target, std::move(progress))
                        .moveInto(machine.device))
    return error;
  return machine;
}

StringRef Machine::getKind() const {
  if (!device)
    return "";
  if (isSimulated)
    return "sim";
  return device->getDriver().api == Api::Hip ? "hip" : "cuda";
}
