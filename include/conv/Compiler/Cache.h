// Compiled modules and tuning results on disk. Each entry is one checksummed
// file that appears atomically, so processes share a cache without locks and
// caches merge by copying files. A damaged entry reads as a missing one.

#ifndef CONV_COMPILER_CACHE_H
#define CONV_COMPILER_CACHE_H

#include "conv/ExecutionEngine/Module.h"

#include <optional>

namespace conv {

struct TuningResult {
  std::string config;
  /// Timed on a GPU, and not by the simulator's model.
  bool isMeasured = false;
  /// How many candidates were tried, and the seconds allowed (0 for no limit).
  int64_t numTried = 0;
  double budgetSeconds = 0;

  /// The text of an entry, whose name says whether it is measured.
  std::string str() const;
  static std::optional<TuningResult> parse(llvm::StringRef text);
};

class Cache {
public:
  /// An empty `directory` makes a cache that holds nothing.
  explicit Cache(std::string directory) : directory(std::move(directory)) {}

  /// $CONV_CACHE_DIR, or else convc in the XDG cache directory.
  static std::string getDefaultDirectory();
  /// Hashes `parts` and the identity of this build of the compiler.
  static std::string makeKey(llvm::ArrayRef<llvm::StringRef> parts);

  std::optional<Module> loadModule(llvm::StringRef key) const;
  llvm::Error storeModule(llvm::StringRef key, const Module &module) const;
  /// Removes the least recently used modules beyond `maxBytes`.
  void pruneModules(uint64_t maxBytes) const;

  /// Measured and modelled results are kept apart, and a measured one takes
  /// precedence.
  std::optional<TuningResult> loadTuning(llvm::StringRef key) const;
  llvm::Error storeTuning(llvm::StringRef key,
                          const TuningResult &result) const;

private:
  std::optional<std::string> load(const std::string &name) const;
  llvm::Error store(const std::string &name, llvm::StringRef payload) const;

  std::string directory;
};

} // namespace conv

#endif // CONV_COMPILER_CACHE_H
