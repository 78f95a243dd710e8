#include "conv/ExecutionEngine/Executable.h"

#include "conv/ExecutionEngine/ModuleFile.h"
#include "conv/Support/CodeObjectSize.h"
#include "conv/Support/Error.h"

#include "llvm/Support/MathExtras.h"

using namespace conv;
using llvm::Error;
using llvm::Expected;

namespace {
/// HIP and CUDA number these alike.
enum FunctionAttribute : int {
  LocalBytes = 3,
  NumRegisters = 4,
  MaxDynamicSharedBytes = 8,
  AllowLargeClusters = 14,
};
} // namespace

Expected<std::unique_ptr<Executable>> Executable::load(const Device &device,
                                                       Module module) {
  if (Error error = validateModule(module))
    return error;
  // PTX also runs on later architectures, so CUDA's driver checks the target.
  Api api = getApi(module.target);
  if (api != device.getDriver().api ||
      (api == Api::Hip && module.target != device.getTarget()))
    return makeError("the module was compiled for {0}, but the device is {1}",
                     module.target, device.getTarget());

  Device::Scope scope(device);
  std::unique_ptr<Executable> executable(
      new Executable(device, std::move(module)));
  for (const std::string &code : executable->module.codeObjects)
    if (Error error = executable->loadCodeObject(code))
      return error;
  for (const Kernel &kernel : executable->module.kernels)
    if (Error error = executable->findFunction(kernel))
      return error;
  return executable;
}

Executable::~Executable() {
  Device::Scope scope(device);
  codeObjects.clear();
}

Error Executable::loadCodeObject(const std::string &code) {
  const Driver &driver = device.getDriver();
  void *loaded = nullptr;
  char log[4096] = {};
  int status = 0;
  if (driver.api == Api::Hip) {
    if (Error error = checkCodeObjectSize(code))
      return error;
    status = driver.hip.loadModule(&loaded, code.data());
  } else {
    constexpr int errorLog = 5, errorLogSize = 6;
    int options[] = {errorLog, errorLogSize};
    void *values[] = {log, reinterpret_cast<void *>(sizeof(log) - 1)};
    status = driver.cuda.loadModule(&loaded, code.c_str(), std::size(options),
                                    options, values);
  }
  if (Error error = driver.check(status, "loading the device code"))
    return makeError("{0}{1}{2}", toString(std::move(error)),
                     log[0] ? "\n" : "", llvm::StringRef(log).trim());
  codeObjects.emplace_back(loaded, driver.unloadModule);
  return Error::success();
}

Error Executable::findFunction(const Kernel &kernel) {
  constexpr int64_t maxPortableCluster = 8;
  const Driver &driver = device.getDriver();
  void *&function = functions.emplace_back();
  int status = driver.getFunction(
      &function, codeObjects[kernel.codeObject].get(), kernel.name.c_str());
  if (driver.api == Api::Cuda) {
    if (status == 0 && kernel.dynamicSharedBytes > 0)
      status = driver.cuda.setFunctionAttribute(function, MaxDynamicSharedBytes,
                                                kernel.dynamicSharedBytes);
    if (status == 0 && kernel.clusterSize > maxPortableCluster)
      status =
          driver.cuda.setFunctionAttribute(function, AllowLargeClusters, 1);
  }
  return driver.check(status, "setting up kernel " + kernel.name);
}

Expected<KernelResources> Executable::getResources(size_t kernel) const {
  const Driver &driver = device.getDriver();
  Device::Scope scope(device);
  KernelResources resources;
  for (auto [value, attribute] : {std::pair{&resources.registers, NumRegisters},
                                  {&resources.spillBytes, LocalBytes}})
    if (Error error = driver.check(
            driver.getFunctionAttribute(value, attribute, functions[kernel]),
            "asking for a kernel's registers"))
      return error;
  return resources;
}

static Error checkAddress(const void *address, const llvm::Twine &name) {
  if (!address)
    return makeError("{0} is null", name.str());
  if (reinterpret_cast<uintptr_t>(address) % bufferAlignment != 0)
    return makeError("{0} is not aligned to {1} bytes", name.str(),
                     bufferAlignment);
  return Error::success();
}

Error Executable::checkBindings(const Bindings &bindings) const {
  if (bindings.inputs.size() != module.inputs.size() ||
      bindings.outputs.size() != module.outputs.size())
    return makeError("the module has {0} inputs and {1} outputs, not {2} and "
                     "{3}",
                     module.inputs.size(), module.outputs.size(),
                     bindings.inputs.size(), bindings.outputs.size());
  for (auto [index, address] : llvm::enumerate(bindings.inputs))
    if (Error error = checkAddress(address, "input " + llvm::Twine(index)))
      return error;
  for (auto [index, address] : llvm::enumerate(bindings.outputs))
    if (Error error = checkAddress(address, "output " + llvm::Twine(index)))
      return error;
  if (module.workspaceBytes > 0)
    if (Error error = checkAddress(bindings.workspace, "the workspace"))
      return error;
  if (module.preparedBytes > 0)
    return checkAddress(bindings.prepared, "the prepared buffer");
  return Error::success();
}

static void *getAddress(const BufferRef &buffer, const Bindings &bindings) {
  auto getBase = [&]() -> void * {
    switch (buffer.kind) {
    case BufferRef::Kind::Input:
      return const_cast<void *>(bindings.inputs[buffer.index]);
    case BufferRef::Kind::Output:
      return bindings.outputs[buffer.index];
    case BufferRef::Kind::Workspace:
      return bindings.workspace;
    case BufferRef::Kind::Prepared:
      return bindings.prepared;
    }
    llvm_unreachable("modules are validated on loading");
  };
  return static_cast<char *>(getBase()) + buffer.byteOffset;
}

static Error encodeTensorMap(const Driver &driver, const TensorMap &map,
                             void *address, cuda::EncodedTensorMap &encoded) {
  constexpr int noInterleave = 0, promote128Bytes = 2, fillWithZero = 0;
  // TMA only moves bits, so unsigned integers stand for all types.
  constexpr int unsignedTypeByLog2Bytes[] = {0, 1, 2, 4};
  int type = unsignedTypeByLog2Bytes[llvm::Log2_64(map.elementBytes)];
  int swizzle = map.swizzleBytes ? llvm::Log2_64(map.swizzleBytes / 16) : 0;
  uint64_t sizes[maxTensorMapRank] = {}, strides[maxTensorMapRank] = {};
  uint32_t box[maxTensorMapRank] = {}, traversal[maxTensorMapRank] = {};
  llvm::copy(map.sizes, sizes);
  llvm::copy(map.byteStrides, strides);
  llvm::copy(map.box, box);
  llvm::copy(map.traversalStrides, traversal);
  int status = driver.cuda.encodeTiled(
      &encoded, type, map.sizes.size(), address, sizes, strides, box, traversal,
      noInterleave, swizzle, promote128Bytes, fillWithZero);
  if (status == 0)
    return Error::success();
  // The driver does not say which value it rejects.
  using llvm::iterator_range;
  return driver.check(
      status,
      llvm::formatv("encoding a tensor map (sizes {0}; byte strides {1}; box "
                    "{2}; traversal {3}; swizzle {4})",
                    iterator_range(map.sizes), iterator_range(map.byteStrides),
                    iterator_range(map.box),
                    iterator_range(map.traversalStrides), map.swizzleBytes));
}

static int launchOnCuda(const Driver &driver, const Kernel &kernel,
                        void *function, unsigned workgroups, void **arguments,
                        void *stream) {
  using Attribute = cuda::LaunchAttribute;
  Attribute attributes[2];
  unsigned numAttributes = 0;
  if (kernel.clusterSize > 1)
    attributes[numAttributes++] = {Attribute::ClusterDimension,
                                   {unsigned(kernel.clusterSize), 1, 1}};
  if (kernel.startsEarly)
    attributes[numAttributes++] = {Attribute::ProgrammaticStreamSerialization,
                                   {1}};
  cuda::LaunchConfig config{{workgroups, 1, 1},
                            {unsigned(kernel.threads), 1, 1},
                            unsigned(kernel.dynamicSharedBytes),
                            stream,
                            attributes,
                            numAttributes};
  return driver.cuda.launch(&config, function, arguments, nullptr);
}

Error Executable::enqueue(const Launch &launch, const Bindings &bindings,
                          void *stream) const {
  const Driver &driver = device.getDriver();
  const Kernel &kernel = module.kernels[launch.kernel];
  union {
    void *address;
    cuda::EncodedTensorMap map;
  } values[maxKernelArguments];
  void *arguments[maxKernelArguments];
  for (auto [index, argument] : llvm::enumerate(launch.arguments)) {
    arguments[index] = &values[index];
    const auto *map = std::get_if<TensorMap>(&argument);
    if (!map)
      values[index].address =
          getAddress(std::get<BufferRef>(argument), bindings);
    else if (Error error =
                 encodeTensorMap(driver, *map, getAddress(map->base, bindings),
                                 values[index].map))
      return error;
  }

  void *function = functions[launch.kernel];
  int status =
      driver.api == Api::Cuda
          ? launchOnCuda(driver, kernel, function, launch.workgroups, arguments,
                         stream)
          : driver.hip.launch(function, launch.workgroups, 1, 1, kernel.threads,
                              1, 1, kernel.dynamicSharedBytes, stream,
                              arguments, nullptr);
  return driver.check(status, llvm::Twine("launching ") + kernel.name);
}

Error Executable::run(llvm::ArrayRef<Launch> plan, const Bindings &bindings,
                      void *stream) const {
  Device::Scope scope(device);
  for (const Launch &launch : plan)
    if (Error error = enqueue(launch, bindings, stream))
      return error;
  return Error::success();
}

Error Executable::prepare(const Bindings &bindings, void *stream) const {
  if (Error error = checkBindings(bindings))
    return error;
  if (Error error = run(module.preparation, bindings, stream))
    return error;
  if (module.preparedBytes > 0) {
    std::lock_guard lock(preparedMutex);
    preparedAddresses.insert(bindings.prepared);
  }
  return Error::success();
}

Error Executable::checkPrepared(const void *address) const {
  if (module.preparedBytes == 0)
    return Error::success();
  std::lock_guard lock(preparedMutex);
  if (preparedAddresses.contains(address))
    return Error::success();
  return makeError("the prepared buffer at {0} has not been written: call "
                   "convPrepare with this module and buffer before convLaunch",
                   address);
}

Error Executable::launchSome(llvm::ArrayRef<Launch> launches,
                             const Bindings &bindings, void *stream) const {
  if (Error error = checkBindings(bindings))
    return error;
  if (Error error = checkPrepared(bindings.prepared))
    return error;
  return run(launches, bindings, stream);
}
