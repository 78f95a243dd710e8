// The functions of a GPU driver, found at run time so that one build runs
// anywhere. HIP mirrors CUDA's driver API, so one table serves both.

#ifndef CONV_EXECUTIONENGINE_DRIVER_H
#define CONV_EXECUTIONENGINE_DRIVER_H

#include "conv/Support/TargetName.h"

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

#include <cstdint>
#include <string>

namespace conv {

/// The driver is not installed or sees no device, as opposed to being broken.
class NoGpuError : public llvm::ErrorInfo<NoGpuError, llvm::StringError> {
public:
  static inline char ID; // NOLINT(readability-identifier-naming)
  explicit NoGpuError(const llvm::Twine &message)
      : ErrorInfo(message, llvm::inconvertibleErrorCode()) {}
};

namespace cuda {
/// CUlaunchAttribute, for attributes whose value is up to three integers.
struct alignas(8) LaunchAttribute {
  enum : int { ClusterDimension = 4, ProgrammaticStreamSerialization = 6 };
  int id = 0;
  alignas(8) unsigned value[16] = {};
};

/// CUlaunchConfig.
struct LaunchConfig {
  unsigned grid[3], block[3], sharedBytes;
  void *stream;
  const LaunchAttribute *attributes;
  unsigned numAttributes;
};

/// CUtensorMap.
struct alignas(128) EncodedTensorMap {
  uint64_t words[16];
};
} // namespace cuda

/// Every function returns 0 on success. Handles and device addresses are
/// `void *`, and enumerations `int`.
struct Driver {
  using SymbolLookup = llvm::function_ref<void *(const char *)>;

  /// Opens and initialises libamdhip64 or libcuda. CONV_HIP_LIBRARY overrides
  /// the search for the first.
  static llvm::Expected<Driver> load(Api api);
  /// The same for a library whose symbols `lookup` resolves.
  static llvm::Expected<Driver> load(Api api, SymbolLookup lookup);

  /// Turns `status` into an error that starts "`action` failed". It also resets
  /// HIP's last error, which the host program would report as its own.
  llvm::Error check(int status, const llvm::Twine &action) const;
  /// The same, after waiting for the work that was enqueued on `stream`.
  llvm::Error finish(int status, void *stream,
                     const llvm::Twine &action) const {
    return check(status ? status : waitForStream(stream), action);
  }

  Api api = Api::Hip;
  int numDevices = 0;
  /// Describes the last failure in detail; may be null.
  std::string (*getDiagnostic)() = nullptr;

  int (*init)(unsigned flags);
  int (*getDeviceCount)(int *count);
  int (*getMemoryInfo)(size_t *free, size_t *total);
  int (*allocate)(void **address, size_t bytes);
  int (*release)(void *address);
  int (*copyToDevice)(void *to, const void *from, size_t bytes, void *stream);
  int (*copyToHost)(void *to, const void *from, size_t bytes, void *stream);
  int (*copyOnDevice)(void *to, const void *from, size_t bytes, void *stream);
  int (*fill)(void *address, unsigned char byte, size_t bytes, void *stream);
  int (*createStream)(void **stream, unsigned flags);
  int (*destroyStream)(void *stream);
  int (*waitForStream)(void *stream);
  int (*createEvent)(void **event, unsigned flags);
  int (*destroyEvent)(void *event);
  int (*recordEvent)(void *event, void *stream);
  int (*getElapsedTime)(float *milliseconds, void *start, void *stop);
  int (*unloadModule)(void *module);
  int (*getFunction)(void **function, void *module, const char *name);
  int (*getFunctionAttribute)(int *value, int attribute, void *function);

  /// Null where the driver has no graphs.
  struct {
    int (*beginCapture)(void *stream, int mode);
    int (*endCapture)(void *stream, void **graph);
    int (*getNodes)(void *graph, void **nodes, size_t *count);
    int (*instantiate)(void **executable, void *graph, uint64_t flags);
    int (*launch)(void *executable, void *stream);
    int (*destroy)(void *graph);
    int (*destroyExecutable)(void *executable);
  } graphs;

  struct {
    const char *(*getErrorString)(int status);
    /// These two are null in the simulator.
    int (*getLastError)();
    int (*getVersion)(int *version);
    int (*getDevice)(int *ordinal);
    int (*setDevice)(int ordinal);
    /// One of these two may be null; their structures differ.
    int (*getProperties)(void *properties, int ordinal);
    int (*getPropertiesR0600)(void *properties, int ordinal);
    int (*loadModule)(void **module, const void *image);
    int (*launch)(void *function, unsigned gridX, unsigned gridY,
                  unsigned gridZ, unsigned blockX, unsigned blockY,
                  unsigned blockZ, unsigned sharedBytes, void *stream,
                  void **arguments, void **extra);
  } hip;

  struct {
    int (*getErrorString)(int status, const char **text);
    int (*getVersion)(int *version);
    int (*getDevice)(int *device, int ordinal);
    int (*getDeviceAttribute)(int *value, int attribute, int device);
    int (*getDeviceName)(char *name, int size, int device);
    int (*retainContext)(void **context, int device);
    int (*pushContext)(void *context);
    int (*popContext)(void **context);
    int (*loadModule)(void **module, const void *image, unsigned numOptions,
                      int *options, void **values);
    int (*setFunctionAttribute)(void *function, int attribute, int value);
    int (*launch)(const cuda::LaunchConfig *config, void *function,
                  void **arguments, void **extra);
    int (*encodeTiled)(cuda::EncodedTensorMap *map, int type, uint32_t rank,
                       void *address, const uint64_t *sizes,
                       const uint64_t *strides, const uint32_t *box,
                       const uint32_t *traversalStrides, int interleave,
                       int swizzle, int promotion, int fill);
    /// 1000 * major + 10 * minor.
    int version;
  } cuda;
};

} // namespace conv

#endif // CONV_EXECUTIONENGINE_DRIVER_H
