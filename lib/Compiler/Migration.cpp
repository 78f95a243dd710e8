// Lowers IR of another version again, from the graph, target and configs that
// it records. Its ops are never parsed, since their syntax may have changed.

#include "Pipeline.h"

#include "conv/Dialect/IGemm/Transforms/Configs.h"
#include "conv/Support/MlirText.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Bytecode/BytecodeReader.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Support/DebugStringHelper.h"
#include "llvm/Support/MemoryBufferRef.h"

using namespace conv;
using namespace mlir;

namespace {
/// What lowered IR records. The values are tokens, so strings keep their
/// quotes.
struct Record {
  SmallVector<StringRef> sources, configs;
  StringRef version, target, computeUnits;
  Stage stage = Stage::Contractions;
};
} // namespace

static Record scanRecord(StringRef text) {
  Record record;
  for (StringRef name; !(name = takeMlirToken(text)).empty();) {
    name = name.trim('"');
    for (auto [marker, stage] :
         {std::pair<StringRef, Stage>{igemm::targetAttrName,
                                      Stage::ConfiguredContractions},
          {"gpu.module", Stage::Tiles},
          {"llvm.func", Stage::LlvmDialect},
          {"gpu.binary", Stage::Binary}})
      if (name == marker)
        record.stage = std::max(record.stage, stage);
    StringRef rest = text;
    if (takeMlirToken(rest) != "=")
      continue;
    StringRef value = takeMlirToken(rest);
    if (name == igemm::sourceAttrName)
      record.sources.push_back(value);
    else if (name == igemm::configAttrName)
      record.configs.push_back(value);
    else if (name == igemm::versionAttrName)
      record.version = value;
    else if (name == igemm::targetAttrName)
      record.target = value;
    else if (name == igemm::computeUnitsAttrName)
      record.computeUnits = value;
  }
  return record;
}

/// The text of the module in `bytecode`, with no body for any op in it.
static std::string printOutline(StringRef bytecode, MLIRContext &context) {
  ScopedDiagnosticHandler ignoreErrors(&context, [](Diagnostic &) {});
  ParserConfig config(&context, /*verifyAfterParse=*/false);
  Block block;
  BytecodeReader reader({bytecode, ""}, config, /*lazyLoad=*/true);
  std::string text;
  llvm::raw_string_ostream stream(text);
  if (succeeded(reader.readTopLevel(&block, llvm::IsaPred<ModuleOp>)))
    for (Operation &op : block)
      op.print(stream, OpPrintingFlags().printGenericOpForm());
  std::ignore = reader.finalize([](Operation *) { return false; });
  return text;
}

static StringRef parseString(StringRef token, MLIRContext &context) {
  auto text = dyn_cast_or_null<StringAttr>(
      token.starts_with('"') ? parseAttribute(token, &context) : nullptr);
  return text ? text.getValue() : "";
}

/// Applies the recorded configs. Returns false if one no longer fits, as when
/// more ops fuse than did then; its function is left to the search.
static bool restoreConfigs(ModuleOp module, const Record &record) {
  MLIRContext &context = *module.getContext();
  ScopedDiagnosticHandler ignoreErrors(&context, [](Diagnostic &) {});
  bool hasRestoredAll = true;
  auto functions = llvm::to_vector(module.getOps<func::FuncOp>());
  for (auto [function, config] : llvm::zip(functions, record.configs)) {
    auto copy = function.clone();
    OpBuilder(function).insert(copy);
    bool isValid = succeeded(chooseConfigs(copy, parseString(config, context)));
    (isValid ? function : copy).erase();
    hasRestoredAll &= isValid;
  }
  return hasRestoredAll;
}

FailureOr<std::string> conv::migrate(std::string &text, StringRef name,
                                     MLIRContext &context) {
  if (!text.contains(igemm::sourceAttrName))
    return std::string();
  std::string outline =
      isBytecode({text, ""}) ? printOutline(text, context) : text;
  Record record = scanRecord(outline);
  if (record.sources.size() != 1 ||
      record.version == std::to_string(igemm::syntaxVersion))
    return std::string();

  Location location = UnknownLoc::get(&context);
  std::string source;
  if (llvm::Error error =
          decodeMlir(parseString(record.sources[0], context), "recorded source")
              .moveInto(source))
    return emitError(location, toString(std::move(error)));
  int64_t computeUnits = 0;
  if (source.empty() || (!record.computeUnits.empty() &&
                         record.computeUnits.getAsInteger(10, computeUnits)))
    return emitError(location)
           << name << ": " << igemm::sourceAttrName << " or "
           << igemm::computeUnitsAttrName << " is invalid";
  auto module =
      parseSourceString<ModuleOp>(source, &context, "recorded source");
  // The graph passes have run, or were left out on purpose.
  if (!module || failed(lowerGraphTo(*module, Stage::Contractions)))
    return failure();
  bool hasRestoredConfigs = true;
  if (record.stage > Stage::Contractions) {
    if (failed(commitToTarget(*module, parseString(record.target, context),
                              computeUnits)))
      return failure();
    hasRestoredConfigs = restoreConfigs(*module, record);
    if (failed(lowerGraphTo(*module, record.stage)))
      return failure();
  }
  text = debugString(*module);
  return llvm::formatv("{0}: another version of convc lowered this IR, so it "
                       "was lowered again from its recorded source{1}; edits "
                       "to the lowered IR have no effect",
                       name,
                       hasRestoredConfigs
                           ? ""
                           : ", with default configs since the recorded ones "
                             "are no longer valid")
      .str();
}
