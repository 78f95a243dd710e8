#include "conv/ExecutionEngine/ModuleFile.h"

#include "conv/Support/Error.h"
#include "conv/Support/TargetName.h"

#include "llvm/Support/Endian.h"

#include <climits>

using namespace conv;
using llvm::Error;
using llvm::StringRef;

namespace {
/// A word of the format that must be 0.
struct ReservedWord {};
} // namespace

// Structured bindings stop compiling when a structure gains a field.
template <typename Archive, typename T>
static void visitFields(Archive &archive, T &value) {
  using Plain = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Plain, TensorSpec>) {
    auto &[type, shape] = value;
    archive.visitAll(type, shape);
  } else if constexpr (std::is_same_v<Plain, BufferRef>) {
    auto &[kind, index, offset] = value;
    archive.visitAll(kind, index, offset);
  } else if constexpr (std::is_same_v<Plain, TensorMap>) {
    ReservedWord reserved;
    archive.visitAll(value.base, value.elementBytes, value.sizes,
                     value.byteStrides, value.traversalStrides, value.box,
                     reserved, reserved, value.swizzleBytes);
  } else if constexpr (std::is_same_v<Plain, Kernel>) {
    auto &[name, code, threads, shared, dynamic, cluster, early] = value;
    archive.visitAll(name, code, threads, shared, dynamic, cluster, early);
  } else if constexpr (std::is_same_v<Plain, Launch>) {
    auto &[kernel, workgroups, arguments] = value;
    archive.visitAll(kernel, workgroups, arguments);
  } else {
    auto &[name, target, config, inputs, outputs, workspace, prepared, code,
           kernels, preparation, launches] = value;
    archive.visitAll(name, target, config, inputs, outputs, workspace, prepared,
                     code, kernels, preparation, launches);
  }
}

namespace {
using Argument = std::variant<BufferRef, TensorMap>;

struct Writer {
  void visitAll(const auto &...fields) { (visit(fields), ...); }

  void visit(const std::string &text) {
    visit(text.size());
    bytes += text;
  }
  void visit(ReservedWord) { visit(0); }
  void visit(const Argument &argument) {
    visit(argument.index());
    std::visit([&](const auto &held) { visit(held); }, argument);
  }
  template <typename T>
  void visit(const T &value) {
    if constexpr (std::is_scalar_v<T>) {
      char word[8];
      llvm::support::endian::write64le(word, static_cast<uint64_t>(value));
      bytes.append(word, sizeof(word));
    } else if constexpr (std::ranges::range<T>) {
      visit(value.size());
      for (const auto &element : value)
        visit(element);
    } else {
      visitFields(*this, value);
    }
  }

  std::string bytes;
};

struct Reader {
  void visitAll(auto &...fields) { (visit(fields), ...); }

  StringRef take(uint64_t size) {
    isMalformed |= size > rest.size();
    StringRef taken = isMalformed ? "" : rest.take_front(size);
    rest = rest.drop_front(taken.size());
    return taken;
  }
  uint64_t takeWord() {
    StringRef word = take(8);
    return isMalformed ? 0 : llvm::support::endian::read64le(word.data());
  }

  void visit(std::string &text) { text = take(takeWord()); }
  void visit(ReservedWord &) { isMalformed |= takeWord() != 0; }
  void visit(Argument &argument) {
    if (takeWord())
      argument = TensorMap();
    std::visit([&](auto &held) { visit(held); }, argument);
  }
  template <typename T>
  void visit(T &value) {
    if constexpr (std::is_scalar_v<T>) {
      value = static_cast<T>(takeWord());
    } else if constexpr (std::ranges::range<T>) {
      for (uint64_t left = takeWord(); left > 0 && !isMalformed; --left)
        visit(value.emplace_back());
    } else {
      visitFields(*this, value);
    }
  }

  StringRef rest;
  bool isMalformed = false;
};
} // namespace

static bool isWithin(int64_t value, int64_t minimum, int64_t maximum) {
  return value >= minimum && value <= maximum;
}

static bool isInside(const BufferRef &buffer, const Module &module) {
  auto fits = [&](int64_t bytes) {
    return isWithin(buffer.byteOffset, 0, bytes);
  };
  auto fitsOneOf = [&](const std::vector<TensorSpec> &tensors) {
    return isWithin(buffer.index, 0, std::ssize(tensors) - 1) &&
           fits(tensors[buffer.index].getNumBytes());
  };
  switch (buffer.kind) {
  case BufferRef::Kind::Input:
    return fitsOneOf(module.inputs);
  case BufferRef::Kind::Output:
    return fitsOneOf(module.outputs);
  case BufferRef::Kind::Workspace:
    return fits(module.workspaceBytes);
  case BufferRef::Kind::Prepared:
    return fits(module.preparedBytes);
  }
  return false;
}

/// Checks the list lengths and the enumerations; the driver checks the values.
static bool isWellFormed(const TensorMap &map) {
  size_t rank = map.sizes.size();
  return rank >= 1 && rank <= maxTensorMapRank &&
         map.byteStrides.size() == rank - 1 &&
         map.traversalStrides.size() == rank && map.box.size() == rank &&
         llvm::is_contained({1, 2, 4, 8}, map.elementBytes) &&
         llvm::is_contained({0, 32, 64, 128}, map.swizzleBytes);
}

static Error validateLaunch(const Launch &launch, const Module &module) {
  if (!isWithin(launch.kernel, 0, std::ssize(module.kernels) - 1))
    return makeError(
        "a launch names kernel {0}, but the module has {1} kernels",
        launch.kernel, module.kernels.size());
  const Kernel &kernel = module.kernels[launch.kernel];
  bool isCuda = getApi(module.target) == Api::Cuda;
  // HIP counts a grid's threads in 32 bits.
  int64_t maxWorkgroups = isCuda ? INT_MAX : UINT_MAX / kernel.threads;
  if (!isWithin(launch.workgroups, 1, maxWorkgroups) ||
      launch.workgroups % kernel.clusterSize != 0)
    return makeError("{0} cannot be launched with {1} workgroups", kernel.name,
                     launch.workgroups);
  if (launch.arguments.size() > maxKernelArguments)
    return makeError("{0} has more than {1} arguments", kernel.name,
                     maxKernelArguments);
  for (auto [index, argument] : llvm::enumerate(launch.arguments)) {
    const auto *map = std::get_if<TensorMap>(&argument);
    if (map && !(isCuda && isWellFormed(*map)))
      return makeError("argument {0} of {1} is a malformed tensor map", index,
                       kernel.name);
    // A map's byteOffset is not checked: the kernel's coordinates can cancel
    // it.
    BufferRef buffer = map ? BufferRef{map->base.kind, map->base.index}
                           : std::get<BufferRef>(argument);
    if (!isInside(buffer, module))
      return makeError("argument {0} of {1} lies outside its buffer", index,
                       kernel.name);
  }
  return Error::success();
}

Error conv::validateModule(const Module &module) {
  for (const TensorSpec &spec :
       llvm::concat<const TensorSpec>(module.inputs, module.outputs)) {
    if (size_t(spec.type) >= std::size(elementTypes))
      return makeError("a tensor of the module has an unknown type");
    if (Error error = spec.validate())
      return error;
  }
  if (module.workspaceBytes < 0 || module.preparedBytes < 0)
    return makeError(
        "workspaceBytes={0} and preparedBytes={1} must not be negative",
        module.workspaceBytes, module.preparedBytes);
  for (const Kernel &kernel : module.kernels)
    if (!isWithin(kernel.codeObject, 0, std::ssize(module.codeObjects) - 1) ||
        !isWithin(kernel.threads, 1, 1024) ||
        !isWithin(kernel.dynamicSharedBytes, 0, INT_MAX) ||
        !isWithin(kernel.clusterSize, 1, 16))
      return makeError("kernel {0} has a field out of range: codeObject={1}, "
                       "threads={2}, dynamicSharedBytes={3}, clusterSize={4}",
                       kernel.name, kernel.codeObject, kernel.threads,
                       kernel.dynamicSharedBytes, kernel.clusterSize);
  for (const Launch &launch :
       llvm::concat<const Launch>(module.preparation, module.launches))
    if (Error error = validateLaunch(launch, module))
      return error;
  return Error::success();
}

std::string conv::serializeModule(const Module &module) {
  Writer writer;
  writer.visit(module);
  return moduleFormat.seal(writer.bytes);
}

llvm::Expected<Module> conv::deserializeModule(StringRef bytes) {
  Reader reader;
  if (Error error = moduleFormat.unseal(bytes).moveInto(reader.rest))
    return error;
  Module module;
  reader.visit(module);
  if (reader.isMalformed || !reader.rest.empty())
    return makeError(
        "the module file is damaged: its fields do not match the format");
  if (Error error = validateModule(module))
    return error;
  return module;
}
