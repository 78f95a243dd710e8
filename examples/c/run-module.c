/* Runs a saved f32 module on inputs that are all ones, and prints the sum of
 * its result.
 *
 *   conv-runner conv -n 1 -F 1 --target gfx942 --emit module --save conv.convc
 *   run-module conv.convc hip      (or cuda, or a target to simulate: gfx942)
 */

#include <conv-c/Compiler.h>
#include <conv-c/Runtime.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MaxInputs = 8 };

static void check(ConvError error) {
  if (error) {
    fprintf(stderr, "error: %s\n", error);
    exit(1);
  }
}

static ConvDevice *openDevice(const char *name) {
  ConvDevice *device;
  if (strncmp(name, "gfx", 3) == 0) {
    check(convConfigureSimulator(name));
    check(convOpenHipDeviceWith(convFindSimulatorSymbol, &device));
  } else {
    check(convOpenDevice(name, 0, &device));
  }
  return device;
}

static float *makeOnes(const ConvTensorInfo *tensor) {
  float *values = malloc(tensor->bytes);
  check(values ? NULL : "out of memory");
  check(strcmp(tensor->type, "f32") == 0 ? NULL : "the tensors must be f32");
  for (size_t i = 0; i < tensor->bytes / sizeof(float); ++i)
    values[i] = 1;
  return values;
}

int main(int argc, char **argv) {
  check(argc == 3 ? NULL : "usage: run-module FILE hip|cuda|TARGET");
  ConvDevice *device = openDevice(argv[2]);
  ConvModule *module;
  check(convLoadModuleFile(device, argv[1], &module));
  const ConvModuleInfo *info = convGetModuleInfo(module);
  check(info->numInputs <= MaxInputs ? NULL : "there are too many inputs");

  void *inputs[MaxInputs], *output;
  for (size_t i = 0; i < info->numInputs; ++i) {
    float *ones = makeOnes(&info->inputs[i]);
    check(convAllocate(device, info->inputs[i].bytes, &inputs[i]));
    check(convCopyToDevice(device, inputs[i], ones, info->inputs[i].bytes));
    free(ones);
  }
  ConvBindings bindings = {.numInputs = info->numInputs,
                           .inputs = (const void *const *)inputs,
                           .numOutputs = 1,
                           .outputs = &output};
  check(convAllocate(device, info->outputs[0].bytes, &output));
  check(convAllocate(device, info->workspaceBytes, &bindings.workspace));
  check(convAllocate(device, info->preparedBytes, &bindings.prepared));

  check(convPrepare(module, &bindings, NULL));
  check(convLaunch(module, &bindings, NULL));

  float *result = makeOnes(&info->outputs[0]);
  check(convCopyToHost(device, result, output, info->outputs[0].bytes));
  double sum = 0;
  for (size_t i = 0; i < info->outputs[0].bytes / sizeof(float); ++i)
    sum += result[i];
  printf("sum %.0f\n", sum);

  free(result);
  for (size_t i = 0; i < info->numInputs; ++i)
    convFree(device, inputs[i]);
  convFree(device, output);
  convFree(device, bindings.workspace);
  convFree(device, bindings.prepared);
  convUnloadModule(module);
  convCloseDevice(device);
  return 0;
}
