#include "conv-c/Runtime.h"

#include "Errors.h"
#include "conv/ExecutionEngine/Executable.h"
#include "conv/ExecutionEngine/ModuleFile.h"
#include "conv/Support/Files.h"

using namespace conv;
using llvm::Error;
using llvm::Expected;

struct ConvDevice : Device {};

struct ConvModule {
  std::unique_ptr<Executable> executable;
  std::vector<ConvTensorInfo> inputs, outputs;
  ConvModuleInfo info;
};

static ConvError openDevice(Expected<Driver> driver, int ordinal,
                            ConvDevice **result) {
  if (!driver)
    return toC(driver.takeError());
  Expected<Device> device = Device::open(*driver, ordinal);
  if (!device)
    return toC(device.takeError());
  *result = new ConvDevice{std::move(*device)};
  return nullptr;
}

ConvError convOpenDevice(const char *api, int ordinal, ConvDevice **device) {
  if (!api || !device)
    return rejectNull(__func__);
  llvm::StringRef name = api;
  if (name != "hip" && name != "cuda")
    return toC(makeError("the API must be hip or cuda, not '{0}'", name));
  return openDevice(Driver::load(name == "hip" ? Api::Hip : Api::Cuda), ordinal,
                    device);
}

ConvError convOpenHipDeviceWith(void *(*findSymbol)(const char *),
                                ConvDevice **device) {
  if (!findSymbol || !device)
    return rejectNull(__func__);
  return openDevice(Driver::load(Api::Hip, findSymbol), 0, device);
}

void convCloseDevice(ConvDevice *device) { delete device; }

const char *convGetTarget(const ConvDevice *device) {
  return device ? device->getTarget().c_str() : nullptr;
}

int64_t convGetComputeUnits(const ConvDevice *device) {
  return device ? device->getComputeUnits() : 0;
}

ConvError convAllocate(const ConvDevice *device, size_t bytes, void **address) {
  if (!device || !address)
    return rejectNull(__func__);
  Device::Scope scope(*device);
  Expected<Handle> memory = device->allocate(bytes);
  if (!memory)
    return toC(memory.takeError());
  *address = memory->release();
  return nullptr;
}

void convFree(const ConvDevice *device, void *address) {
  if (!device || !address)
    return;
  Device::Scope scope(*device);
  const Driver &driver = device->getDriver();
  consumeError(driver.check(driver.release(address), "freeing device memory"));
}

static ConvError copyMemory(const ConvDevice *device,
                            decltype(&Driver::copyToHost) direction, void *to,
                            const void *from, size_t bytes) {
  if (!device || !to || !from)
    return rejectNull("a copy");
  Device::Scope scope(*device);
  const Driver &driver = device->getDriver();
  return toC(driver.finish((driver.*direction)(to, from, bytes, nullptr),
                           /*stream=*/nullptr, "copying"));
}

ConvError convCopyToDevice(const ConvDevice *device, void *to, const void *from,
                           size_t bytes) {
  return copyMemory(device, &Driver::copyToDevice, to, from, bytes);
}

ConvError convCopyToHost(const ConvDevice *device, void *to, const void *from,
                         size_t bytes) {
  return copyMemory(device, &Driver::copyToHost, to, from, bytes);
}

static std::vector<ConvTensorInfo>
getTensorInfos(llvm::ArrayRef<TensorSpec> specs) {
  std::vector<ConvTensorInfo> tensors;
  for (const TensorSpec &spec : specs)
    tensors.push_back({getName(spec.type).data(), spec.shape.size(),
                       spec.shape.data(),
                       static_cast<size_t>(spec.getNumBytes())});
  return tensors;
}

ConvError convLoadModule(const ConvDevice *device, const void *bytes,
                         size_t size, ConvModule **result) {
  if (!device || !bytes || !result)
    return rejectNull(__func__);
  Expected<Module> saved =
      deserializeModule({static_cast<const char *>(bytes), size});
  if (!saved)
    return toC(saved.takeError());
  auto loaded = std::make_unique<ConvModule>();
  if (Error error = Executable::load(*device, std::move(*saved))
                        .moveInto(loaded->executable))
    return toC(std::move(error));
  const Module &module = loaded->executable->getModule();
  loaded->inputs = getTensorInfos(module.inputs);
  loaded->outputs = getTensorInfos(module.outputs);
  loaded->info = {module.target.c_str(),
                  module.config.c_str(),
                  loaded->inputs.size(),
                  loaded->inputs.data(),
                  loaded->outputs.size(),
                  loaded->outputs.data(),
                  static_cast<size_t>(module.workspaceBytes),
                  static_cast<size_t>(module.preparedBytes)};
  *result = loaded.release();
  return nullptr;
}

ConvError convLoadModuleFile(const ConvDevice *device, const char *path,
                             ConvModule **module) {
  if (!path)
    return rejectNull(__func__);
  auto file = readFile(path);
  if (!file)
    return toC(file.takeError());
  return convLoadModule(device, (*file)->getBufferStart(),
                        (*file)->getBufferSize(), module);
}

void convUnloadModule(ConvModule *module) { delete module; }

const ConvModuleInfo *convGetModuleInfo(const ConvModule *module) {
  return module ? &module->info : nullptr;
}

static ConvError enqueue(decltype(&Executable::launch) stage,
                         const ConvModule *module, const ConvBindings *bindings,
                         void *stream) {
  if (!module || !bindings || (bindings->numInputs && !bindings->inputs) ||
      (bindings->numOutputs && !bindings->outputs))
    return rejectNull("a launch");
  return toC(
      (*module->executable.*stage)({{bindings->inputs, bindings->numInputs},
                                    {bindings->outputs, bindings->numOutputs},
                                    bindings->workspace,
                                    bindings->prepared},
                                   stream));
}

ConvError convPrepare(const ConvModule *module, const ConvBindings *bindings,
                      void *stream) {
  return enqueue(&Executable::prepare, module, bindings, stream);
}

ConvError convLaunch(const ConvModule *module, const ConvBindings *bindings,
                     void *stream) {
  return enqueue(&Executable::launch, module, bindings, stream);
}
