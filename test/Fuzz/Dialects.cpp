// The decoding and migration of MLIR files, and the assembly and the verifiers
// of the three dialects.

#include "Fuzzer.h"

#include "conv/Compiler/Compiler.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;

void fuzz(StringRef bytes) {
  // A context never frees its attributes, but is too slow to make each time.
  static std::optional<MLIRContext> context;
  static int64_t uses = 0;
  if (uses++ % 1000 == 0) {
    DialectRegistry registry;
    conv::registerDialects(registry);
    context.emplace(registry, MLIRContext::Threading::DISABLED);
    context->getDiagEngine().registerHandler([](Diagnostic &) {});
  }
  auto source = expectedToOptional(
      conv::Source::fromBytes(bytes, "input", /*constantWeights=*/false));
  if (!source)
    return;
  if (auto module = parseSourceString<ModuleOp>(source->getText(), &*context))
    module->print(llvm::nulls());
}
