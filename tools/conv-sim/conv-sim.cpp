// Runs one kernel of any AMDGPU code object in the simulator.

#include "conv/Simulator/Simulator.h"
#include "conv/Support/CodeObjectSize.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"

#include <array>
#include <bit>

using namespace llvm;
namespace sim = conv::sim;

static cl::OptionCategory category("Simulation");
static cl::opt<std::string> codeObject(cl::Positional, cl::Required,
                                       cl::desc("<hsaco>"), cl::cat(category));
static cl::opt<std::string> kernelName(cl::Positional, cl::Required,
                                       cl::desc("<kernel>"), cl::cat(category));
static cl::list<std::string>
    arguments(cl::Positional, cl::desc("<argument>..."), cl::cat(category));
static cl::opt<std::string> target("target", cl::init(sim::Options().target),
                                   cl::desc("The architecture"),
                                   cl::cat(category));
static cl::list<unsigned> grid("grid", cl::CommaSeparated,
                               cl::desc("Workgroups along x, y and z"),
                               cl::cat(category));
static cl::list<unsigned>
    block("block", cl::CommaSeparated, cl::OneOrMore,
          cl::desc("A workgroup's threads along x, y and z"),
          cl::cat(category));
static cl::opt<unsigned> ldsBytes("lds", cl::desc("Bytes of dynamic LDS"),
                                  cl::cat(category));
static cl::opt<double> clockMHz("clock", cl::desc("The modelled clock in MHz"),
                                cl::cat(category));
static cl::opt<bool> timingOnly("timing-only",
                                cl::desc("Run only the timing model's sample"),
                                cl::cat(category));
static cl::opt<uint64_t> instructionLimit(
    "instruction-limit", cl::init(sim::Options().instructionLimit),
    cl::desc("Stop a wave after this many instructions"), cl::cat(category));

static constexpr const char *overview =
    R"(Checks and profiles a kernel in the AMDGPU simulator.

  Each of the kernel's arguments is one of:
    in:FILE      a buffer with the file's bytes
    inout:FILE   the same, written back to the file afterwards
    zeros:BYTES  a buffer of zeros
    i32:N, i64:N, f32:X
)";

/// The exit statuses are 1 for a diagnostic and 2 for bad input.
static ExitOnError exitOnDiagnostic("conv-sim: ", 1),
    exitOnBadInput("conv-sim: ", 2);

/// The arguments must have the very types that the function takes.
template <typename... Parameters>
static Error callHip(StringRef name, Parameters... parameters) {
  auto *function =
      reinterpret_cast<int (*)(Parameters...)>(sim::findHipSymbol(name));
  int status = function(parameters...);
  if (status == 0)
    return Error::success();
  auto *getErrorString = reinterpret_cast<const char *(*)(int)>(
      sim::findHipSymbol("hipGetErrorString"));
  std::string diagnostic = sim::getDiagnostic();
  return createStringError(diagnostic.empty() ? getErrorString(status)
                                              : diagnostic);
}

static std::unique_ptr<MemoryBuffer> readFile(StringRef path) {
  auto file = MemoryBuffer::getFile(path);
  if (!file)
    exitOnBadInput(createFileError(path, file.getError()));
  return std::move(*file);
}

static void *allocate(size_t bytes) {
  void *address = nullptr;
  exitOnBadInput(callHip("hipMalloc", &address, bytes));
  return address;
}

namespace {
struct Output {
  StringRef path;
  const void *address;
  size_t bytes;
};

/// Arguments at their natural alignment, as kernels take them.
struct ArgumentBuffer {
  template <typename T>
  void append(T value) {
    bytes.resize(alignTo(bytes.size(), sizeof(T)));
    bytes.append(reinterpret_cast<const char *>(&value), sizeof(T));
  }
  void parse(StringRef argument);

  std::string bytes;
  std::vector<Output> outputs;
};
} // namespace

void ArgumentBuffer::parse(StringRef argument) {
  auto [kind, value] = argument.split(':');
  int64_t integer;
  double real;
  bool isInteger = !value.getAsInteger(0, integer);
  if (kind == "in" || kind == "inout") {
    std::unique_ptr<MemoryBuffer> file = readFile(value);
    size_t size = file->getBufferSize();
    void *address = allocate(size);
    const void *bytes = file->getBufferStart();
    exitOnBadInput(callHip("hipMemcpyHtoD", address, bytes, size));
    append(address);
    if (kind == "inout")
      outputs.push_back({value, address, size});
  } else if (kind == "zeros" && isInteger && integer >= 0) {
    append(allocate(integer));
  } else if (kind == "i32" && isInteger &&
             (isInt<32>(integer) || isUInt<32>(integer))) {
    append<int32_t>(integer);
  } else if (kind == "i64" && isInteger) {
    append(integer);
  } else if (kind == "f32" && !value.getAsDouble(real)) {
    append<float>(real);
  } else {
    exitOnBadInput(createStringError("cannot make an argument of '" + argument +
                                     "'; see --help"));
  }
}

static std::array<unsigned, 3> getExtents(const cl::list<unsigned> &option) {
  if (option.size() > 3)
    exitOnBadInput(createStringError("--" + option.ArgStr +
                                     " takes at most three numbers"));
  std::array<unsigned, 3> extents = {1, 1, 1};
  copy(option, extents.begin());
  return extents;
}

static Error saveOutput(const Output &output) {
  std::string bytes(output.bytes, '\0');
  void *host = bytes.data();
  if (Error error =
          callHip("hipMemcpyDtoH", host, output.address, output.bytes))
    return error;
  return writeToOutput(output.path, [&](raw_ostream &out) {
    out << bytes;
    return Error::success();
  });
}

int main(int argc, char **argv) {
  InitLLVM init(argc, argv);
  cl::HideUnrelatedOptions(category);
  if (!cl::ParseCommandLineOptions(argc, argv, overview, &errs()))
    return 2;
  exitOnBadInput(sim::configure({target, clockMHz, instructionLimit}));
  sim::setTimingOnly(timingOnly);

  void *module = nullptr, *kernel = nullptr;
  std::unique_ptr<MemoryBuffer> file = readFile(codeObject);
  exitOnBadInput(conv::checkCodeObjectSize(file->getBuffer()));
  const void *image = file->getBufferStart();
  exitOnBadInput(callHip("hipModuleLoadData", &module, image));
  exitOnBadInput(
      callHip("hipModuleGetFunction", &kernel, module, kernelName.c_str()));
  ArgumentBuffer buffer;
  for (StringRef argument : arguments)
    buffer.parse(argument);

  auto [gridX, gridY, gridZ] = getExtents(grid);
  auto [blockX, blockY, blockZ] = getExtents(block);
  size_t size = buffer.bytes.size();
  auto key = [](uintptr_t number) { return std::bit_cast<void *>(number); };
  void *extra[] = {key(1), buffer.bytes.data(), key(2), &size, key(3)};
  void *stream = nullptr, **pointers = nullptr;
  exitOnDiagnostic(callHip("hipModuleLaunchKernel", kernel, gridX, gridY, gridZ,
                           blockX, blockY, blockZ, ldsBytes.getValue(), stream,
                           pointers, extra));
  for (const Output &output : buffer.outputs)
    exitOnBadInput(saveOutput(output));
  outs() << sim::describe(sim::takeStatistics().front());
  return 0;
}
