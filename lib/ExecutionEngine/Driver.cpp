#include "conv/ExecutionEngine/Driver.h"

#include "DriverLibrary.h"
#include "conv/Support/Error.h"

#include <cerrno>

#include <dlfcn.h>
#include <unistd.h>

using namespace conv;
using llvm::Error;
using llvm::Expected;

static const char *getVendor(Api api) {
  return api == Api::Hip ? "AMD" : "NVIDIA";
}

static const char *getName(Api api) { return api == Api::Hip ? "HIP" : "CUDA"; }

namespace {
/// Fills the table, and records a function that is missing.
struct Binder {
  template <typename Function>
  void find(Function *&function, const char *name) {
    function = reinterpret_cast<Function *>(lookup(name));
  }
  template <typename Function>
  void require(Function *&function, const char *name) {
    find(function, name);
    if (!function)
      missing = name;
  }
  template <typename Function>
  void require(Function *&function, const char *hipName, const char *cudaName) {
    require(function, api == Api::Hip ? hipName : cudaName);
  }

  Api api;
  Driver::SymbolLookup lookup;
  const char *missing = nullptr;
};
} // namespace

static void bindShared(Driver &d, Binder &b) {
  b.require(d.init, "hipInit", "cuInit");
  b.require(d.getDeviceCount, "hipGetDeviceCount", "cuDeviceGetCount");
  b.require(d.getMemoryInfo, "hipMemGetInfo", "cuMemGetInfo_v2");
  b.require(d.allocate, "hipMalloc", "cuMemAlloc_v2");
  b.require(d.release, "hipFree", "cuMemFree_v2");
  b.require(d.copyToDevice, "hipMemcpyHtoDAsync", "cuMemcpyHtoDAsync_v2");
  b.require(d.copyToHost, "hipMemcpyDtoHAsync", "cuMemcpyDtoHAsync_v2");
  b.require(d.copyOnDevice, "hipMemcpyDtoDAsync", "cuMemcpyDtoDAsync_v2");
  b.require(d.fill, "hipMemsetD8Async", "cuMemsetD8Async");
  b.require(d.createStream, "hipStreamCreateWithFlags", "cuStreamCreate");
  b.require(d.destroyStream, "hipStreamDestroy", "cuStreamDestroy_v2");
  b.require(d.waitForStream, "hipStreamSynchronize", "cuStreamSynchronize");
  b.require(d.createEvent, "hipEventCreateWithFlags", "cuEventCreate");
  b.require(d.destroyEvent, "hipEventDestroy", "cuEventDestroy_v2");
  b.require(d.recordEvent, "hipEventRecord", "cuEventRecord");
  b.require(d.getElapsedTime, "hipEventElapsedTime", "cuEventElapsedTime");
  b.require(d.unloadModule, "hipModuleUnload", "cuModuleUnload");
  b.require(d.getFunction, "hipModuleGetFunction", "cuModuleGetFunction");
  b.require(d.getFunctionAttribute, "hipFuncGetAttribute",
            "cuFuncGetAttribute");
}

static void bindGraphs(Driver &d, Binder b) {
  auto &g = d.graphs;
  b.require(g.beginCapture, "hipStreamBeginCapture", "cuStreamBeginCapture_v2");
  b.require(g.endCapture, "hipStreamEndCapture", "cuStreamEndCapture");
  b.require(g.getNodes, "hipGraphGetNodes", "cuGraphGetNodes");
  b.require(g.instantiate, "hipGraphInstantiateWithFlags",
            "cuGraphInstantiateWithFlags");
  b.require(g.launch, "hipGraphLaunch", "cuGraphLaunch");
  b.require(g.destroy, "hipGraphDestroy", "cuGraphDestroy");
  b.require(g.destroyExecutable, "hipGraphExecDestroy", "cuGraphExecDestroy");
  if (b.missing)
    g = {};
}

static void bindHip(Driver &d, Binder &b) {
  b.require(d.hip.getErrorString, "hipGetErrorString");
  b.find(d.hip.getLastError, "hipGetLastError");
  b.find(d.hip.getVersion, "hipRuntimeGetVersion");
  b.require(d.hip.getDevice, "hipGetDevice");
  b.require(d.hip.setDevice, "hipSetDevice");
  b.require(d.hip.loadModule, "hipModuleLoadData");
  b.require(d.hip.launch, "hipModuleLaunchKernel");
  b.find(d.hip.getPropertiesR0600, "hipGetDevicePropertiesR0600");
  if (!d.hip.getPropertiesR0600)
    b.require(d.hip.getProperties, "hipGetDeviceProperties");
}

static void bindCuda(Driver &d, Binder &b) {
  b.require(d.cuda.getErrorString, "cuGetErrorString");
  b.require(d.cuda.getVersion, "cuDriverGetVersion");
  b.require(d.cuda.getDevice, "cuDeviceGet");
  b.require(d.cuda.getDeviceAttribute, "cuDeviceGetAttribute");
  b.require(d.cuda.getDeviceName, "cuDeviceGetName");
  b.require(d.cuda.retainContext, "cuDevicePrimaryCtxRetain");
  b.require(d.cuda.pushContext, "cuCtxPushCurrent_v2");
  b.require(d.cuda.popContext, "cuCtxPopCurrent_v2");
  b.require(d.cuda.loadModule, "cuModuleLoadDataEx");
  b.require(d.cuda.setFunctionAttribute, "cuFuncSetAttribute");
  b.require(d.cuda.launch, "cuLaunchKernelEx");
  b.require(d.cuda.encodeTiled, "cuTensorMapEncodeTiled");
}

/// The device file through which HIP reaches every AMD GPU.
constexpr const char *amdDeviceFile = "/dev/kfd";

static bool isNoGpuStatus(Api api, int status) {
  constexpr int stubLibrary = 34, noDevice = 100, invalidDevice = 101;
  if (api == Api::Cuda)
    return status == noDevice || status == stubLibrary;
  // hipInit reports every failure of its start-up as an invalid device.
  return status == noDevice ||
         (status == invalidDevice && access(amdDeviceFile, F_OK) != 0);
}

/// Earlier versions cannot load code objects of version 5.
static Error checkHipVersion(const Driver &driver) {
  constexpr std::pair<int, int> required = {5, 6};
  int version = 0;
  if (!driver.hip.getVersion || driver.hip.getVersion(&version) != 0)
    return Error::success();
  std::pair actual = {version / 10'000'000, version / 100'000 % 100};
  if (actual >= required)
    return Error::success();
  return makeError("HIP {0}.{1} is too old: convc needs HIP {2}.{3} or later, "
                   "for code object version 5. Set ROCM_PATH or "
                   "CONV_HIP_LIBRARY to choose another installation",
                   actual.first, actual.second, required.first,
                   required.second);
}

static Error initialize(Driver &driver) {
  Api api = driver.api;
  int status = driver.init(0);
  if (status == 0)
    status = driver.getDeviceCount(&driver.numDevices);
  if (status == 0 && api == Api::Cuda)
    status = driver.cuda.getVersion(&driver.cuda.version);
  Error error = driver.check(status, llvm::Twine("starting ") + getName(api));

  if (api == Api::Hip && status != 0 &&
      access(amdDeviceFile, R_OK | W_OK) != 0 && errno == EACCES)
    return makeError("{0}; this user may not open {1}, which usually needs "
                     "the group 'render'",
                     toString(std::move(error)), amdDeviceFile);
  Error versionError =
      api == Api::Hip ? checkHipVersion(driver) : Error::success();
  bool hasNoGpu =
      status == 0 ? driver.numDevices == 0 : isNoGpuStatus(api, status);
  if (!hasNoGpu)
    return joinErrors(std::move(error), std::move(versionError));

  consumeError(std::move(error));
  std::string message =
      llvm::formatv("{0} is installed, but it finds no {1} GPU", getName(api),
                    getVendor(api));
  if (versionError)
    message += "; also, " + toString(std::move(versionError));
  return llvm::make_error<NoGpuError>(message);
}

Expected<Driver> Driver::load(Api api, SymbolLookup lookup) {
  Driver driver{.api = api};
  Binder binder{api, lookup};
  bindGraphs(driver, binder);
  bindShared(driver, binder);
  (api == Api::Hip ? bindHip : bindCuda)(driver, binder);
  if (binder.missing)
    return makeError("the {0} library is too old: it lacks {1}", getName(api),
                     binder.missing);
  if (Error error = initialize(driver))
    return error;
  return driver;
}

Expected<Driver> Driver::load(Api api) {
  std::vector<std::string> names = listDriverLibraries(api);
  Expected<void *> library = openDriverLibrary(api, names);
  if (!library)
    return makeError("{0}'s library does not load: {1}", getName(api),
                     toString(library.takeError()));
  if (!*library)
    return llvm::make_error<NoGpuError>(llvm::formatv(
        "no {0} GPU: {1}'s library is not installed (tried {2})",
        getVendor(api), getName(api), llvm::iterator_range(names)));
  return load(api, [&](const char *name) { return dlsym(*library, name); });
}

Error Driver::check(int status, const llvm::Twine &action) const {
  if (status == 0)
    return Error::success();
  const char *text = nullptr;
  if (api == Api::Hip)
    text = hip.getErrorString(status);
  else
    cuda.getErrorString(status, &text);
  if (hip.getLastError)
    hip.getLastError();
  std::string diagnostic = getDiagnostic ? getDiagnostic() : "";
  return makeError("{0} failed: {1} ({2} error {3}){4}{5}", action.str(),
                   text ? text : "unknown error", getName(api), status,
                   diagnostic.empty() ? "" : "\n", diagnostic);
}
