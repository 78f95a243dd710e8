// A libamdhip64 that presents the simulator as a GPU with graphs, and gives
// each distinct code object an injected behavior from the list in
// FAKE_GPU_BEHAVIORS: a time in microseconds, or one of crash, hang, fault and
// wrong. The directory fake-gpu remembers the order of the code objects across
// processes.
//
// These variables are optional:
//   FAKE_GPU_DEVICES  The architectures of the devices, such as gfx1036,gfx942.
//   FAKE_GPU_VERSION  What hipRuntimeGetVersion returns.
//   FAKE_GPU_GRAPHS   "empty" runs launches instead of capturing them;
//                     "capture" and "launch" make that step fail.

#include "conv/Simulator/Simulator.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

#include <cstring>
#include <filesystem>
#include <fstream>

#include <elf.h>
#include <unistd.h>

namespace fs = std::filesystem;
using conv::sim::findHipSymbol;

static std::string behavior;
static double clockMicroseconds = 0;
/// The length of the graph being captured, if there is one.
static void *captured = nullptr;
/// As on a device, a fault fails everything that follows.
static int stickyStatus = 0;
static int lastStatus = 0;
static size_t capturedNodeCount = 0;
constexpr int unknownError = 999;

template <typename... Arguments>
static int simulate(const char *name, Arguments... arguments) {
  int status = reinterpret_cast<int (*)(Arguments...)>(findHipSymbol(name))(
      arguments...);
  // As in HIP 7, an error stays until hipGetLastError reads it.
  if (status != 0)
    lastStatus = status;
  return status;
}

static llvm::StringRef getVariable(const char *name, const char *fallback) {
  const char *value = std::getenv(name);
  return value ? value : fallback;
}

static llvm::SmallVector<llvm::StringRef> getArchitectures() {
  return llvm::to_vector(
      llvm::split(getVariable("FAKE_GPU_DEVICES", "gfx942"), ','));
}

static bool hasGraphFault(llvm::StringRef fault) {
  return getVariable("FAKE_GPU_GRAPHS", "") == fault;
}

static llvm::StringRef getBehaviors() {
  return std::getenv("FAKE_GPU_BEHAVIORS");
}

static std::string findBehavior(const void *image) {
  const auto *header = static_cast<const Elf64_Ehdr *>(image);
  fs::path recordPath =
      "fake-gpu/" + llvm::utohexstr(llvm::xxh3_64bits(llvm::StringRef(
                        static_cast<const char *>(image), header->e_shoff)));
  if (!fs::exists(recordPath)) {
    size_t known = std::distance(fs::directory_iterator("fake-gpu"), {});
    auto behaviors = llvm::to_vector(llvm::split(getBehaviors(), ','));
    std::ofstream(recordPath)
        << behaviors[std::min(known, behaviors.size() - 1)].str();
  }
  std::string found;
  std::ifstream(recordPath) >> found;
  return found;
}

/// Events and graphs both hold one time.
static double &getTime(void *handle) { return *static_cast<double *>(handle); }

static int create(void **handle, double time) {
  *handle = new double(time);
  return 0;
}

static int destroy(void *handle) {
  delete &getTime(handle);
  return 0;
}

#define FORWARD(name)                                                          \
  auto find##name() {                                                          \
    return reinterpret_cast<void (*)()>(findHipSymbol("hip" #name));           \
  }                                                                            \
  [[gnu::ifunc("find" #name)]] void hip##name();

extern "C" {
FORWARD(GetDevice)
FORWARD(GetErrorString)
FORWARD(MemGetInfo)
FORWARD(Free)
FORWARD(MemcpyHtoDAsync)
FORWARD(MemcpyDtoHAsync)
FORWARD(MemcpyDtoDAsync)
FORWARD(MemsetD8Async)
FORWARD(StreamCreateWithFlags)
FORWARD(StreamDestroy)
FORWARD(ModuleUnload)
FORWARD(ModuleGetFunction)
FORWARD(FuncGetAttribute)

int hipGetLastError() { return std::exchange(lastStatus, 0); }

int hipRuntimeGetVersion(int *version) {
  return getVariable("FAKE_GPU_VERSION", "70000000").getAsInteger(10, *version);
}

int hipGetDeviceCount(int *count) {
  *count = getArchitectures().size();
  return 0;
}

int hipSetDevice(int) { return 0; }

int hipGetDevicePropertiesR0600(char *properties, int ordinal) {
  constexpr size_t architectureOffset = 1160;
  int status = simulate("hipGetDevicePropertiesR0600", properties, 0);
  std::strcpy(properties + architectureOffset,
              getArchitectures()[ordinal].str().c_str());
  return status;
}

int hipMalloc(void **address, size_t bytes) {
  return simulate("hipMalloc", address, bytes);
}

int hipInit(unsigned flags) {
  return getBehaviors().empty() ? unknownError : simulate("hipInit", flags);
}

int hipModuleLoadData(void **module, const void *image) {
  behavior = findBehavior(image);
  return simulate("hipModuleLoadData", module, image);
}

int hipModuleLaunchKernel(void *function, unsigned gridX, unsigned gridY,
                          unsigned gridZ, unsigned blockX, unsigned blockY,
                          unsigned blockZ, unsigned sharedBytes, void *stream,
                          void **arguments, void **extra) {
  constexpr int illegalAddress = 700;
  if (behavior == "crash")
    std::abort();
  if (behavior == "hang")
    pause();
  if (behavior == "fault")
    stickyStatus = illegalAddress;
  // A wrong kernel is the fastest, since it does nothing.
  double microseconds = 1;
  bool works = llvm::to_float(behavior, microseconds);
  bool isCaptured = captured && !hasGraphFault("empty");
  capturedNodeCount += isCaptured;
  (isCaptured ? getTime(captured) : clockMicroseconds) += microseconds;
  // Simulating the hundreds of launches that replace a graph would take too
  // long.
  if (captured || !works || std::getenv("FAKE_GPU_GRAPHS"))
    return 0;
  return simulate("hipModuleLaunchKernel", function, gridX, gridY, gridZ,
                  blockX, blockY, blockZ, sharedBytes, stream, arguments,
                  extra);
}

int hipStreamSynchronize(void *) { return stickyStatus; }

int hipEventCreateWithFlags(void **event, unsigned) { return create(event, 0); }
int hipEventDestroy(void *event) { return destroy(event); }
int hipEventRecord(void *event, void *) {
  getTime(event) = clockMicroseconds;
  return 0;
}
int hipEventElapsedTime(float *milliseconds, void *start, void *stop) {
  *milliseconds = (getTime(stop) - getTime(start)) / 1e3;
  return 0;
}

int hipStreamBeginCapture(void *, int) {
  capturedNodeCount = 0;
  return hasGraphFault("capture") ? unknownError : create(&captured, 0);
}
int hipGraphGetNodes(void *, void **, size_t *count) {
  *count = capturedNodeCount;
  return 0;
}
int hipStreamEndCapture(void *, void **graph) {
  *graph = std::exchange(captured, nullptr);
  return 0;
}
int hipGraphInstantiateWithFlags(void **executable, void *graph, uint64_t) {
  return create(executable, getTime(graph));
}
int hipGraphLaunch(void *executable, void *) {
  clockMicroseconds += getTime(executable);
  return hasGraphFault("launch") ? unknownError : 0;
}
int hipGraphDestroy(void *graph) { return destroy(graph); }
int hipGraphExecDestroy(void *executable) { return destroy(executable); }
}
