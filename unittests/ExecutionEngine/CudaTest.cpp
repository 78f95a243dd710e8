// Runs a plan against a mock of libcuda that is written with the types of
// NVIDIA's own cuda.h, which the runtime does not use.

#include "SampleModule.h"
#include "conv/ExecutionEngine/Executable.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include "gtest/gtest.h"

#include <cuda.h>

using namespace conv;
using llvm::formatv;

static_assert(sizeof(cuda::LaunchAttribute) == sizeof(CUlaunchAttribute));
static_assert(sizeof(cuda::LaunchConfig) == sizeof(CUlaunchConfig));
static_assert(sizeof(cuda::EncodedTensorMap) == sizeof(CUtensorMap));
static_assert(alignof(cuda::EncodedTensorMap) >= alignof(CUtensorMap));

static std::vector<std::string> calls;
static int driverVersion, contextDepth;

template <typename... Arguments>
static CUresult recordCall(const char *format, Arguments... arguments) {
  calls.push_back(formatv(format, arguments...));
  return contextDepth > 0 ? CUDA_SUCCESS : CUDA_ERROR_INVALID_CONTEXT;
}

template <typename T>
static auto makeRange(const T *values, size_t count) {
  return llvm::make_range(values, values + count);
}

static CUresult loadModule(CUmodule *module, const void *image, unsigned count,
                           CUjit_option *options, void **values) {
  if (llvm::StringRef(static_cast<const char *>(image)) != "bad")
    return CUDA_SUCCESS;
  EXPECT_EQ(count, 2U);
  EXPECT_EQ(options[0], CU_JIT_ERROR_LOG_BUFFER);
  EXPECT_EQ(options[1], CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES);
  std::snprintf(static_cast<char *>(values[0]),
                reinterpret_cast<size_t>(values[1]), "line 1: syntax error");
  return CUDA_ERROR_INVALID_PTX;
}

static CUresult launch(const CUlaunchConfig *config, CUfunction,
                       void **arguments, void **) {
  for (const CUlaunchAttribute &attribute :
       makeRange(config->attrs, config->numAttrs)) {
    const auto &cluster = attribute.value.clusterDim;
    if (attribute.id == CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION)
      recordCall("cluster {0}x{1}x{2}", cluster.x, cluster.y, cluster.z);
    if (attribute.id == CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION)
      recordCall("early {0}",
                 attribute.value.programmaticStreamSerializationAllowed);
  }
  if (config->numAttrs > 0)
    recordCall("descriptor {0:x}",
               static_cast<CUtensorMap *>(arguments[1])->opaque[1]);
  return recordCall(
      "launch {0}x{1}x{2} of {3}x{4}x{5}, {6} shared, stream {7:x}, at {8:x}",
      config->gridDimX, config->gridDimY, config->gridDimZ, config->blockDimX,
      config->blockDimY, config->blockDimZ, config->sharedMemBytes,
      reinterpret_cast<size_t>(config->hStream),
      *static_cast<CUdeviceptr *>(arguments[0]));
}

static CUresult
encodeTiled(CUtensorMap *map, CUtensorMapDataType type, cuuint32_t rank,
            void *address, const cuuint64_t *sizes, const cuuint64_t *strides,
            const cuuint32_t *box, const cuuint32_t *traversal,
            CUtensorMapInterleave interleave, CUtensorMapSwizzle swizzle,
            CUtensorMapL2promotion promotion, CUtensorMapFloatOOBfill fill) {
  EXPECT_EQ(interleave, CU_TENSOR_MAP_INTERLEAVE_NONE);
  EXPECT_EQ(promotion, CU_TENSOR_MAP_L2_PROMOTION_L2_128B);
  EXPECT_EQ(fill, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
  map->opaque[1] = 0xffffff;
  EXPECT_EQ(type, CU_TENSOR_MAP_DATA_TYPE_UINT32);
  EXPECT_EQ(swizzle, CU_TENSOR_MAP_SWIZZLE_32B);
  return recordCall("tiled {0:x} [{1}] [{2}] [{3}] [{4}]",
                    reinterpret_cast<size_t>(address), makeRange(sizes, rank),
                    makeRange(strides, rank - 1), makeRange(box, rank),
                    makeRange(traversal, rank));
}

static CUresult getDeviceAttribute(int *value, CUdevice_attribute attribute,
                                   CUdevice) {
  *value = attribute == CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT       ? 132
           : attribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR ? 9
           : attribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR ? 0
                                                                       : -1;
  return CUDA_SUCCESS;
}

static CUresult storeResult(int *result, int value) {
  *result = value;
  return CUDA_SUCCESS;
}

// The cast checks the signature, and the name is the one after cuda.h's macros.
#define SPELL(name) #name
#define MOCK(name, ...)                                                        \
  {SPELL(name),                                                                \
   reinterpret_cast<void *>(static_cast<decltype(&name)>(__VA_ARGS__))}

static void *findSymbol(const char *name) {
  static const llvm::StringMap<void *> functions = {
      MOCK(cuDeviceGetCount, [](int *count) { return storeResult(count, 1); }),
      MOCK(cuDriverGetVersion,
           [](int *version) { return storeResult(version, driverVersion); }),
      MOCK(cuDeviceGetAttribute, getDeviceAttribute),
      MOCK(cuCtxPushCurrent,
           [](CUcontext) {
             return storeResult(&contextDepth, contextDepth + 1);
           }),
      MOCK(cuCtxPopCurrent,
           [](CUcontext *) {
             return storeResult(&contextDepth, contextDepth - 1);
           }),
      MOCK(cuModuleLoadDataEx, loadModule),
      MOCK(cuFuncSetAttribute,
           [](CUfunction, CUfunction_attribute attribute, int value) {
             EXPECT_EQ(attribute,
                       CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES);
             return recordCall("allow {0} shared", value);
           }),
      MOCK(cuFuncGetAttribute,
           [](int *value, CUfunction_attribute attribute, CUfunction) {
             return storeResult(
                 value, attribute == CU_FUNC_ATTRIBUTE_NUM_REGS           ? 168
                        : attribute == CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES ? 8
                                                                          : -1);
           }),
      MOCK(cuLaunchKernelEx, launch),
      MOCK(cuTensorMapEncodeTiled, encodeTiled)};
  void *found = functions.lookup(name);
  return found ? found : reinterpret_cast<void *>(+[] { return CUDA_SUCCESS; });
}

static Device openDevice(int version) {
  calls.clear();
  driverVersion = version;
  return llvm::cantFail(
      Device::open(llvm::cantFail(Driver::load(Api::Cuda, findSymbol)), 0));
}

static void *toPointer(size_t address) {
  return reinterpret_cast<void *>(address);
}

static std::string run(const Device &device, size_t inputAddress = 0x1000) {
  auto executable =
      llvm::cantFail(Executable::load(device, makeSampleModule()));
  const void *input = toPointer(inputAddress);
  void *output = toPointer(0x2000);
  Bindings bindings{input, output, toPointer(0x3000), toPointer(0x4000)};
  std::string error = toString(executable->prepare(bindings, toPointer(0x50)));
  return error.empty() ? toString(executable->launch(bindings, toPointer(0x50)))
                       : error;
}

TEST(Cuda, DescribesTheCardAndItsKernels) {
  Device device = openDevice(13000);
  EXPECT_EQ(device.getTarget(), "sm_90");
  EXPECT_EQ(device.getComputeUnits(), 132);
  KernelResources resources = llvm::cantFail(
      llvm::cantFail(Executable::load(device, makeSampleModule()))
          ->getResources(1));
  EXPECT_EQ(resources.registers, 168);
  EXPECT_EQ(resources.spillBytes, 8);
}

TEST(Cuda, LaunchesThePlan) {
  EXPECT_EQ(run(openDevice(13000)), "");
  std::vector<std::string> expected = {
      "allow 199000 shared",
      "launch 1x1x1 of 64x1x1, 0 shared, stream 0x50, at 0x4000",
      "tiled 0x4100 [16, 8] [64] [8, 4] [1, 1]",
      "cluster 2x1x1",
      "early 1",
      "descriptor 0xffffff",
      "launch 132x1x1 of 384x1x1, 199000 shared, stream 0x50, at 0x2020"};
  EXPECT_EQ(calls, expected);
  EXPECT_EQ(contextDepth, 0);
}

TEST(Cuda, RejectsAMisalignedPointer) {
  EXPECT_EQ(run(openDevice(13000), 0x1008),
            "input 0 is not aligned to 16 bytes");
}

TEST(Cuda, ReportsTheCompilersLog) {
  Module module = makeSampleModule();
  module.codeObjects = {"bad"};
  Device device = openDevice(13000);
  std::string message = toString(Executable::load(device, module).takeError());
  EXPECT_TRUE(message.ends_with("\nline 1: syntax error")) << message;
}
