// The cache policy: the keys of modules and tuning results, and when tuning is
// repeated.

#ifndef CONV_COMPILER_CACHINGCOMPILER_H
#define CONV_COMPILER_CACHINGCOMPILER_H

#include "conv/Compiler/Assembler.h"
#include "conv/Compiler/Cache.h"
#include "conv/Compiler/Compiler.h"

#include <atomic>

namespace conv {

struct CompileResult {
  Module module;
  bool wasCached = false;
  /// What ptxas printed.
  std::string warnings;
};

struct TuningOptions {
  /// By default 32, or all if `seconds` is set.
  std::optional<uint64_t> candidateCount;
  std::optional<double> seconds;
  /// Whether the candidates are timed on a GPU.
  bool isMeasured = false;
};

/// Thread-safe.
class CachingCompiler {
public:
  CachingCompiler(Cache cache, std::optional<Assembler> assembler)
      : cache(std::move(cache)), assembler(std::move(assembler)) {}

  llvm::Expected<CompileResult> compile(const Source &source,
                                        const CompileOptions &options);
  /// Evicts modules beyond `maxBytes`, if `compile` has stored any.
  void pruneCache(uint64_t maxBytes) const;

  /// `options.config` holds the keys that were pinned during tuning.
  std::optional<TuningResult> loadTuning(const Source &source,
                                         const CompileOptions &options) const;
  llvm::Error storeTuning(const Source &source, const CompileOptions &options,
                          const TuningResult &result) const;

private:
  Cache cache;
  std::optional<Assembler> assembler;
  std::atomic<bool> hasStoredModule = false;
};

/// The `candidates` to time, in order, starting with the `previous` winner.
std::vector<Candidate>
selectCandidates(std::vector<Candidate> candidates,
                 const TuningOptions &options,
                 const std::optional<TuningResult> &previous);
/// Whether timing `candidateCount` candidates would only repeat the tuning that
/// gave `previous`.
bool isTuningRedundant(const TuningResult &previous, size_t candidateCount,
                       const TuningOptions &options);

} // namespace conv

#endif // CONV_COMPILER_CACHINGCOMPILER_H
