// A libcuda whose devices can be opened but run nothing. FAKE_CUDA_DEVICES
// lists their compute capabilities, such as "75 90".

#include <cstddef>
#include <cstdlib>
#include <iterator>
#include <sstream>
#include <vector>

static std::vector<int> getCapabilities() {
  const char *text = std::getenv("FAKE_CUDA_DEVICES");
  std::istringstream stream(text ? text : "");
  return {std::istream_iterator<int>(stream), {}};
}

#define RETURN_STATUS(name, status)                                            \
  int cu##name() { return status; }
#define SUCCEED(name) RETURN_STATUS(name, 0)
#define UNSUPPORTED(name) RETURN_STATUS(name, 801)

extern "C" {
SUCCEED(Init)
SUCCEED(DriverGetVersion)
SUCCEED(DeviceGetName)
SUCCEED(DevicePrimaryCtxRetain)
SUCCEED(CtxPushCurrent_v2)
SUCCEED(CtxPopCurrent_v2)
SUCCEED(MemGetInfo_v2)
UNSUPPORTED(GetErrorString)
UNSUPPORTED(MemAlloc_v2)
UNSUPPORTED(MemFree_v2)
UNSUPPORTED(MemcpyHtoDAsync_v2)
UNSUPPORTED(MemcpyDtoHAsync_v2)
UNSUPPORTED(MemcpyDtoDAsync_v2)
UNSUPPORTED(MemsetD8Async)
UNSUPPORTED(StreamCreate)
UNSUPPORTED(StreamDestroy_v2)
UNSUPPORTED(StreamSynchronize)
UNSUPPORTED(EventCreate)
UNSUPPORTED(EventDestroy_v2)
UNSUPPORTED(EventRecord)
UNSUPPORTED(EventElapsedTime)
UNSUPPORTED(ModuleLoadDataEx)
UNSUPPORTED(ModuleUnload)
UNSUPPORTED(ModuleGetFunction)
UNSUPPORTED(FuncGetAttribute)
UNSUPPORTED(FuncSetAttribute)
UNSUPPORTED(LaunchKernelEx)
UNSUPPORTED(TensorMapEncodeTiled)

int cuDeviceGetCount(int *count) {
  *count = getCapabilities().size();
  return 0;
}

int cuDeviceGet(int *device, int ordinal) {
  *device = ordinal;
  return 0;
}

int cuDeviceGetAttribute(int *value, int attribute, int device) {
  constexpr int major = 75, minor = 76, multiprocessorCount = 20;
  int capability = getCapabilities()[device];
  *value = attribute == major   ? capability / 10
           : attribute == minor ? capability % 10
                                : multiprocessorCount;
  return 0;
}
}
