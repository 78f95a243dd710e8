// Parses source text, and converts diagnostics to errors.

#include "Pipeline.h"

#include "conv/Dialect/Conv/IR/Builder.h"
#include "conv/Dialect/Conv/IR/ConvOps.h"
#include "conv/Dialect/Conv/Transforms/Passes.h"
#include "conv/Support/MlirText.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Support/DebugStringHelper.h"
#include "llvm/Support/SourceMgr.h"

using namespace conv;
using llvm::Error;
using llvm::Expected;
using llvm::StringRef;

static const mlir::DialectRegistry &getRegistry() {
  static const auto *registry = [] {
    auto *registry = new mlir::DialectRegistry();
    registerDialects(*registry);
    return registry;
  }();
  return *registry;
}

/// Marks the arguments that reach a convolution's filter, perhaps through
/// shuffles and other ops of one operand.
static void markWeights(mlir::ModuleOp module) {
  module.walk([](ConvolutionOpInterface op) {
    if (op.getConvolution().direction == Direction::BackwardWeights)
      return;
    mlir::Value filter = op->getOperand(1);
    while (filter.getDefiningOp() &&
           filter.getDefiningOp()->getNumOperands() == 1)
      filter = filter.getDefiningOp()->getOperand(0);
    auto argument = llvm::dyn_cast<mlir::BlockArgument>(filter);
    if (!argument)
      return;
    if (auto function = llvm::dyn_cast<mlir::func::FuncOp>(
            argument.getOwner()->getParentOp()))
      function.setArgAttr(argument.getArgNumber(), constantAttrName,
                          mlir::UnitAttr::get(op.getContext()));
  });
}

/// A context, a module in it, and the diagnostics so far.
class Source::ParsedModule {
public:
  ParsedModule()
      : context(getRegistry(), mlir::MLIRContext::Threading::DISABLED),
        handler(&context, [this](mlir::Diagnostic &diagnostic) {
          appendDiagnostic(diagnostic);
        }) {
    context.printOpOnDiagnostic(false);
  }

  bool parse(const Source &source) {
    showsLocations = !source.path.empty();
    if (!parse(source.text, source.path))
      return false;
    if (source.marksWeights)
      markWeights(*module);
    return true;
  }

  bool parse(StringRef text, StringRef name) {
    llvm::SourceMgr sources;
    sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(text, name),
                               llvm::SMLoc());
    module = mlir::parseSourceFile<mlir::ModuleOp>(sources, &context);
    return static_cast<bool>(module);
  }

  Error takeError() {
    Error error = llvm::createStringError(diagnostics.empty()
                                              ? "the compiler failed"
                                              : StringRef(diagnostics).trim());
    return hasHostError ? std::move(error) : rejectInput(std::move(error));
  }

  /// Parses `source`, and calls `action`, a function of Pipeline.h, on it.
  template <typename T>
  static Expected<T> apply(const Source &source, auto action,
                           const auto &...arguments) {
    ParsedModule parsed;
    if (!parsed.parse(source))
      return parsed.takeError();
    mlir::FailureOr<T> result = action(*parsed.module, arguments...);
    if (failed(result))
      return parsed.takeError();
    return std::move(*result);
  }

  mlir::MLIRContext context;
  mlir::OwningOpRef<mlir::ModuleOp> module;

private:
  void appendDiagnostic(mlir::Diagnostic &diagnostic) {
    for (const mlir::DiagnosticArgument &tag : diagnostic.getMetadata())
      hasHostError |= mlir::debugString(tag) == hostErrorTag;
    auto location =
        diagnostic.getLocation()->findInstanceOf<mlir::FileLineColLoc>();
    if (location && showsLocations)
      diagnostics +=
          llvm::formatv("{0}:{1}:{2}: ", location.getFilename().str(),
                        location.getLine(), location.getColumn());
    diagnostics += diagnostic.str() + "\n";
    for (mlir::Diagnostic &attached : diagnostic.getNotes())
      appendDiagnostic(attached);
  }

  mlir::ScopedDiagnosticHandler handler;
  std::string diagnostics;
  bool showsLocations = false, hasHostError = false;
};

Expected<Source> Source::fromProblem(const Problem &problem,
                                     llvm::ArrayRef<std::string> epilogue,
                                     bool constantWeights) {
  ParsedModule parsed;
  if (Error error = buildModule(parsed.context, problem,
                                {.epilogue = llvm::to_vector(epilogue),
                                 .constantWeights = constantWeights})
                        .moveInto(parsed.module))
    return rejectInput(std::move(error));
  Source source;
  source.text = mlir::debugString(*parsed.module);
  return source;
}

Expected<Source> Source::fromBytes(StringRef bytes, StringRef path,
                                   bool constantWeights) {
  Source source;
  if (Error error = decodeMlir(bytes, path).moveInto(source.text))
    return rejectInput(std::move(error));
  ParsedModule parsed;
  mlir::FailureOr<std::string> warning =
      migrate(source.text, path, parsed.context);
  if (failed(warning))
    return parsed.takeError();
  source.warning = std::move(*warning);
  source.path = path;
  source.marksWeights = constantWeights;
  return source;
}

void Source::printWarning() const {
  if (!warning.empty())
    llvm::errs() << "warning: " + warning + "\n";
}

std::string Source::getFingerprint() const {
  return (marksWeights ? "constant\n" : "variable\n") + text;
}

Expected<std::string> Source::getCommittedTarget() const {
  return ParsedModule::apply<std::string>(*this, [](mlir::ModuleOp ir) {
    return conv::getCommittedTarget(ir).str();
  });
}

Error Source::visitGraph(
    llvm::function_ref<Error(mlir::ModuleOp)> visit) const {
  ParsedModule parsed;
  if (!parsed.parse(*this))
    return parsed.takeError();
  std::string recorded;
  if (Error error =
          decodeMlir(getRecordedSource(*parsed.module), "recorded source")
              .moveInto(recorded))
    return rejectInput(std::move(error));
  if (!recorded.empty() && !parsed.parse(recorded, "recorded source"))
    return parsed.takeError();
  mlir::PassManager importer(&parsed.context);
  buildImportPipeline(importer);
  if (failed(importer.run(*parsed.module)))
    return parsed.takeError();
  return visit(*parsed.module);
}

Expected<Module> Source::compile(const CompileOptions &options) const {
  return ParsedModule::apply<Module>(*this, conv::compile, options);
}

Expected<std::string> Source::compileToText(const CompileOptions &options,
                                            StringRef stage) const {
  return ParsedModule::apply<std::string>(*this, conv::compileToText, options,
                                          stage);
}

Expected<std::string>
Source::traceLowering(const CompileOptions &options) const {
  return ParsedModule::apply<std::string>(*this, conv::traceLowering, options);
}

Expected<std::vector<LaunchInfo>>
Source::listLaunches(const CompileOptions &options) const {
  return ParsedModule::apply<std::vector<LaunchInfo>>(*this, conv::listLaunches,
                                                      options);
}

Expected<std::vector<Candidate>>
Source::listConfigs(const CompileOptions &options) const {
  return ParsedModule::apply<std::vector<Candidate>>(*this, conv::listConfigs,
                                                     options);
}

Expected<std::string>
Source::explainConfig(const CompileOptions &options) const {
  return ParsedModule::apply<std::string>(*this, conv::explainConfig, options);
}
