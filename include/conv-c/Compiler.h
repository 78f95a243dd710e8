/* The compiler and the simulator, in the library convc-compiler. */

#ifndef CONV_C_COMPILER_H
#define CONV_C_COMPILER_H

#include "conv-c/Error.h"

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ConvCompileOptions {
  /* An architecture such as "gfx942" or "sm_90". */
  const char *target;
  /* 0 means those of the architecture's best-known device. */
  int64_t computeUnits;
  /* `key=value` pairs joined by commas, or null. */
  const char *config;
} ConvCompileOptions;

/* Compiles the MLIR text `source` to bytes for convLoadModule, which the caller
 * releases with free(). Thread-safe. */
ConvError convCompile(const char *source, const ConvCompileOptions *options,
                      void **bytes, size_t *size);

/* Selects the AMD architecture of the process's one simulated device. */
ConvError convConfigureSimulator(const char *target);
/* Makes the running simulated launch fail, and every later one until the next
 * convConfigureSimulator. Any thread or signal handler may call it. */
void convInterruptSimulator(void);
/* For convOpenHipDeviceWith. */
void *convFindSimulatorSymbol(const char *name);
/* The diagnostic of the last failed load or launch; null if there is none. */
ConvError convGetSimulatorFindings(void);

#ifdef __cplusplus
}
#endif

#endif /* CONV_C_COMPILER_H */
