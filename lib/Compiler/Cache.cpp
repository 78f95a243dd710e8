#include "conv/Compiler/Cache.h"

#include "conv/ExecutionEngine/ModuleFile.h"
#include "conv/Support/Error.h"
#include "conv/Support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

#include <cmath>

#include <link.h>

using namespace conv;
using llvm::Error;
using llvm::StringRef;

constexpr FileFormat entryFormat = {"CONVCENT", 1, "cache"};

/// The ELF notes of the program and of our, LLVM's and MLIR's libraries. They
/// hold the linker's build ID, a hash of all the code.
static std::string readBuildIdentity() {
  std::string notes;
  dl_iterate_phdr(
      [](dl_phdr_info *object, size_t, void *notes) {
        StringRef name = llvm::sys::path::filename(object->dlpi_name);
        if (!name.empty() && !name.contains("LLVM") && !name.contains("MLIR") &&
            !name.contains("convc"))
          return 0;
        for (const auto &segment :
             llvm::ArrayRef(object->dlpi_phdr, object->dlpi_phnum))
          if (segment.p_type == PT_NOTE)
            static_cast<std::string *>(notes)->append(
                reinterpret_cast<const char *>(object->dlpi_addr +
                                               segment.p_vaddr),
                segment.p_memsz);
        return 0;
      },
      &notes);
  return notes;
}

std::string Cache::getDefaultDirectory() {
  if (const char *chosen = std::getenv("CONV_CACHE_DIR"); chosen && *chosen)
    return chosen;
  llvm::SmallString<128> path;
  if (!llvm::sys::path::cache_directory(path) || path.empty())
    return "";
  llvm::sys::path::append(path, "convc");
  return std::string(path);
}

std::string Cache::makeKey(llvm::ArrayRef<StringRef> parts) {
  static const std::string build = readBuildIdentity();
  llvm::BLAKE3 hasher;
  hasher.update(build);
  for (StringRef part : parts) {
    hasher.update(std::to_string(part.size()) + ":");
    hasher.update(part);
  }
  return llvm::toHex(hasher.final<16>(), /*LowerCase=*/true);
}

// An entry starts with its own name, so a renamed file is a miss.
std::optional<std::string> Cache::load(const std::string &name) const {
  if (directory.empty())
    return std::nullopt;
  auto file = llvm::expectedToOptional(readFile(directory + "/" + name));
  if (!file)
    return std::nullopt;
  auto payload =
      llvm::expectedToOptional(entryFormat.unseal((*file)->getBuffer()));
  if (!payload || !payload->consume_front(name))
    return std::nullopt;
  return payload->str();
}

Error Cache::store(const std::string &name, StringRef payload) const {
  if (directory.empty())
    return Error::success();
  std::string path = directory + "/" + name;
  StringRef directory = llvm::sys::path::parent_path(path);
  if (std::error_code code = llvm::sys::fs::create_directories(directory))
    return makeError("cannot create '{0}': {1}", directory, code.message());
  return writeFile(path, {entryFormat.seal(name + payload.str())});
}

/// llvm::pruneCache removes only files with this prefix.
static std::string getModuleName(StringRef key) {
  return "modules/llvmcache-" + key.str();
}

std::optional<Module> Cache::loadModule(StringRef key) const {
  std::optional<std::string> bytes = load(getModuleName(key));
  if (!bytes)
    return std::nullopt;
  return llvm::expectedToOptional(deserializeModule(*bytes));
}

Error Cache::storeModule(StringRef key, const Module &module) const {
  return store(getModuleName(key), serializeModule(module));
}

void Cache::pruneModules(uint64_t maxBytes) const {
  if (directory.empty())
    return;
  llvm::CachePruningPolicy policy;
  policy.Interval = policy.Expiration = std::chrono::seconds(0);
  policy.MaxSizePercentageOfAvailableSpace = 0;
  policy.MaxSizeBytes = maxBytes;
  llvm::pruneCache(directory + "/modules", policy);
}

static std::string getTuningName(StringRef key, bool isMeasured) {
  return "tuning/" + key.str() + (isMeasured ? ".measured" : ".modelled");
}

std::string TuningResult::str() const {
  llvm::json::Value value =
      llvm::json::Object{{"config", config},
                         {"tried", numTried},
                         {"budget_seconds", budgetSeconds}};
  return llvm::formatv("{0}", value);
}

std::optional<TuningResult> TuningResult::parse(StringRef text) {
  auto value = llvm::expectedToOptional(llvm::json::parse(text));
  if (!value)
    return std::nullopt;
  TuningResult result;
  llvm::json::Path::Root root;
  llvm::json::ObjectMapper fields(*value, root);
  if (fields && fields.map("config", result.config) &&
      fields.map("tried", result.numTried) &&
      fields.map("budget_seconds", result.budgetSeconds) &&
      std::isfinite(result.budgetSeconds))
    return result;
  return std::nullopt;
}

std::optional<TuningResult> Cache::loadTuning(StringRef key) const {
  for (bool isMeasured : {true, false})
    if (std::optional<TuningResult> result = TuningResult::parse(
            load(getTuningName(key, isMeasured)).value_or(""))) {
      result->isMeasured = isMeasured;
      return result;
    }
  return std::nullopt;
}

Error Cache::storeTuning(StringRef key, const TuningResult &result) const {
  return store(getTuningName(key, result.isMeasured), result.str());
}
