// Lets scripts drive the reference. For each function F of an .mlir file,
// tensors are the raw f64 files F.in0, F.in1, ... and F.out0, ... in a
// directory.

#include "conv/Conversion/ToConv/Dialects.h"
#include "conv/Dialect/Conv/IR/ConvOps.h"
#include "conv/Reference/Reference.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace conv;
namespace cl = llvm::cl;

static cl::opt<std::string> source(cl::Positional, cl::Required,
                                   cl::desc("<.mlir file>"));
static cl::opt<std::string> directory(cl::Positional, cl::Required,
                                      cl::desc("<directory>"));
static cl::opt<DataKind>
    dataKind("fill", cl::desc("Write inputs of this kind"),
             cl::values(clEnumValN(DataKind::SmallIntegers, "integers", ""),
                        clEnumValN(DataKind::RandomFloats, "floats", ""),
                        clEnumValN(DataKind::OffsetFloats, "offset", "")));
static cl::opt<bool> evaluates("evaluate", cl::desc("Write the outputs"));
static cl::opt<bool> checks("check", cl::desc("Print a check of the outputs"));
static cl::opt<int64_t> maxWork("max-work", cl::desc("Sample above this"),
                                cl::init(INT64_MAX));

static llvm::ExitOnError check("conv-evaluate: ");

static std::vector<HostTensor> read(const std::string &stem,
                                    llvm::ArrayRef<TensorSpec> specs) {
  std::vector<HostTensor> tensors;
  for (auto [number, spec] : llvm::enumerate(specs)) {
    auto file = check(llvm::errorOrToExpected(
        llvm::MemoryBuffer::getFile(stem + std::to_string(number))));
    llvm::ArrayRef values(
        reinterpret_cast<const double *>(file->getBufferStart()),
        file->getBufferSize() / sizeof(double));
    tensors.push_back(check(HostTensor::fromValues(spec, values)));
  }
  return tensors;
}

static void write(const std::string &stem, llvm::ArrayRef<HostTensor> tensors) {
  for (auto [number, tensor] : llvm::enumerate(tensors)) {
    std::vector<double> values(tensor.getSpec().getNumElements());
    tensor.copyTo(values);
    std::error_code error;
    llvm::raw_fd_ostream(stem + std::to_string(number), error)
        .write(reinterpret_cast<const char *>(values.data()),
               values.size() * sizeof(double));
    check(llvm::errorCodeToError(error));
  }
}

int main(int argc, char **argv) {
  cl::ParseCommandLineOptions(argc, argv);
  mlir::DialectRegistry registry;
  registerImportDialects(registry);
  mlir::MLIRContext context(registry);
  context.loadDialect<ConvDialect, mlir::func::FuncDialect>();
  auto module = mlir::parseSourceFile<mlir::ModuleOp>(source, &context);
  if (!module)
    return 1;
  uint64_t seed = 0;
  for (auto function : module->getOps<mlir::func::FuncOp>()) {
    Reference reference = check(Reference::create(function));
    std::string stem = directory + "/" + function.getName().str();
    if (dataKind.getNumOccurrences())
      write(stem + ".in", check(reference.makeInputs(dataKind, ++seed)));
    auto inputs = read(stem + ".in", reference.getInputSpecs());
    if (evaluates)
      write(stem + ".out", check(reference.evaluate(inputs)));
    if (!checks)
      continue;
    CheckReport report =
        check(reference.computeExpected(inputs, {.maxFullWork = maxWork}))
            .check(read(stem + ".out", reference.getOutputSpecs()));
    llvm::outs() << (report.passed() ? "passed " : "failed ")
                 << function.getName() << ": " << report.describe() << "\n";
  }
  return 0;
}
