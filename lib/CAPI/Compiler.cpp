#include "conv-c/Compiler.h"

#include "Errors.h"
#include "conv/Compiler/Compiler.h"
#include "conv/ExecutionEngine/ModuleFile.h"
#include "conv/Simulator/Simulator.h"
#include "conv/Support/TargetName.h"

using namespace conv;

ConvError convCompile(const char *text, const ConvCompileOptions *options,
                      void **bytes, size_t *size) {
  if (!text || !options || !options->target || !bytes || !size)
    return rejectNull(__func__);
  auto source = Source::fromBytes(text, "source", /*constantWeights=*/false);
  if (!source)
    return toC(source.takeError());
  source->printWarning();
  llvm::Expected<Module> module =
      source->compile({options->target, options->computeUnits,
                       options->config ? options->config : ""});
  if (!module)
    return toC(module.takeError());
  std::string saved = serializeModule(*module);
  *bytes = std::malloc(saved.size());
  if (!*bytes)
    return toC(makeError("out of memory"));
  *size = saved.copy(static_cast<char *>(*bytes), saved.size());
  return nullptr;
}

ConvError convConfigureSimulator(const char *target) {
  if (!target)
    return rejectNull(__func__);
  return toC(sim::configure(
      {.target = dropTargetFeatures(target).str(), .keepsStatistics = false}));
}

void convInterruptSimulator() { sim::interrupt(); }

void *convFindSimulatorSymbol(const char *name) {
  return name ? sim::findHipSymbol(name) : nullptr;
}

ConvError convGetSimulatorFindings() {
  std::string diagnostic = sim::getDiagnostic();
  return diagnostic.empty() ? nullptr
                            : toC(llvm::createStringError(diagnostic));
}
