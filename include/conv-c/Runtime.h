/* Loads and launches compiled modules. The library, convc-runtime, holds no
 * compiler and finds HIP or CUDA when a device is opened. Every function is
 * thread-safe. */

#ifndef CONV_C_RUNTIME_H
#define CONV_C_RUNTIME_H

#include "conv-c/Error.h"

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ConvDevice ConvDevice;
typedef struct ConvModule ConvModule;

/* A dense row-major tensor. The pointers last as long as the module. */
typedef struct ConvTensorInfo {
  /* "f16", "bf16", "f32", "i8" or "i32". */
  const char *type;
  size_t rank;
  const int64_t *shape;
  size_t bytes;
} ConvTensorInfo;

/* The pointers last as long as the module. */
typedef struct ConvModuleInfo {
  const char *target;
  const char *config;
  size_t numInputs;
  const ConvTensorInfo *inputs;
  size_t numOutputs;
  const ConvTensorInfo *outputs;
  size_t workspaceBytes;
  size_t preparedBytes;
} ConvModuleInfo;

/* Device addresses, each a multiple of 16. The last two may be null if the
 * module needs no bytes of them. */
typedef struct ConvBindings {
  size_t numInputs;
  const void *const *inputs;
  size_t numOutputs;
  void *const *outputs;
  /* Scratch memory, which may hold anything. */
  void *workspace;
  /* Written by convPrepare, and read by convLaunch. */
  void *prepared;
} ConvBindings;

/* `api` is "hip" or "cuda". */
ConvError convOpenDevice(const char *api, int ordinal, ConvDevice **device);
/* Opens a device whose HIP functions come from `findSymbol`, such as
 * convFindSimulatorSymbol. */
ConvError convOpenHipDeviceWith(void *(*findSymbol)(const char *name),
                                ConvDevice **device);
/* The device's modules must have been unloaded. */
void convCloseDevice(ConvDevice *device);
/* What to compile for: "gfx942" or "sm_90", and the number of compute units. */
const char *convGetTarget(const ConvDevice *device);
int64_t convGetComputeUnits(const ConvDevice *device);

/* For programs that do not use HIP or CUDA themselves. The copies run on the
 * default stream, and wait for it. */
ConvError convAllocate(const ConvDevice *device, size_t bytes, void **address);
void convFree(const ConvDevice *device, void *address);
ConvError convCopyToDevice(const ConvDevice *device, void *to, const void *from,
                           size_t bytes);
ConvError convCopyToHost(const ConvDevice *device, void *to, const void *from,
                         size_t bytes);

/* Loads what convCompile or `conv-runner --emit module` made. */
ConvError convLoadModule(const ConvDevice *device, const void *bytes,
                         size_t size, ConvModule **module);
ConvError convLoadModuleFile(const ConvDevice *device, const char *path,
                             ConvModule **module);
void convUnloadModule(ConvModule *module);
const ConvModuleInfo *convGetModuleInfo(const ConvModule *module);

/* These enqueue work on `stream`, a hipStream_t or CUstream, or null for the
 * default stream. They neither allocate nor wait, so a graph can capture them.
 * Call convPrepare first, and again whenever a constant input changes. If
 * preparedBytes is not 0, convLaunch fails on a `prepared` address that
 * convPrepare has not been given for this module. */
ConvError convPrepare(const ConvModule *module, const ConvBindings *bindings,
                      void *stream);
ConvError convLaunch(const ConvModule *module, const ConvBindings *bindings,
                     void *stream);

#ifdef __cplusplus
}
#endif

#endif /* CONV_C_RUNTIME_H */
