// Runs the compiler's passes on an .mlir file.

#include "conv/Compiler/Compiler.h"
#include "conv/Support/Files.h"

#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"

using llvm::StringRef;

/// Moves the hundreds of options that LLVM registers to --help-hidden.
static void hideUnrelatedOptions() {
  auto &options = llvm::cl::getRegisteredOptions();
  for (auto &entry : options)
    entry.second->setHiddenFlag(llvm::cl::Hidden);
  // One option lists all passes, and each pass's name leads to it.
  for (StringRef name :
       {"conv-compile", "pass-pipeline", "emit-bytecode", "split-input-file",
        "verify-diagnostics", "mlir-print-ir-after", "mlir-print-ir-after-all",
        "mlir-print-ir-before", "mlir-print-ir-before-all",
        "mlir-print-debuginfo", "mlir-print-op-generic", "mlir-timing", "help",
        "help-hidden", "version"})
    if (llvm::cl::Option *option = options.lookup(name))
      option->setHiddenFlag(llvm::cl::NotHidden);
}

static llvm::Expected<std::string> readInput(StringRef path, StringRef name) {
  auto file = conv::readFile(path);
  if (!file)
    return file.takeError();
  auto source = conv::Source::fromBytes((*file)->getBuffer(), name,
                                        /*constantWeights=*/false);
  if (!source)
    return source.takeError();
  source->printWarning();
  return source->getText();
}

int main(int argc, char **argv) {
  llvm::InitLLVM initLlvm(argc, argv);
  llvm::ExitOnError exitOnBadInput("error: ", 2), exitOnFailure("error: ", 1);
  mlir::DialectRegistry registry;
  conv::registerDialects(registry);
  conv::registerPasses();
  std::string overview = mlir::registerCLIOptions(
      "Runs convc's passes on an MLIR file.", registry);
  hideUnrelatedOptions();
  llvm::cl::SetVersionPrinter([](llvm::raw_ostream &out) {
    out << "conv-opt " CONV_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";
  });
  auto [inputPath, outputPath] = mlir::parseCLIOptions(argc, argv, overview);
  auto config = mlir::MlirOptMainConfig::createFromCLOptions();

  std::string inputName = inputPath == "-" ? "<stdin>" : inputPath, input;
  if (!config.shouldShowDialects() && !config.shouldListPasses())
    input = exitOnBadInput(readInput(inputPath, inputName));
  // A file is replaced only after the passes succeed: it may be the input.
  std::string output;
  llvm::raw_string_ostream outputStream(output);
  bool hasSucceeded = succeeded(mlir::MlirOptMain(
      outputStream, llvm::MemoryBuffer::getMemBuffer(input, inputName),
      registry, config));
  if (hasSucceeded || outputPath == "-")
    exitOnFailure(conv::writeFile(outputPath, {output}));
  return hasSucceeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
