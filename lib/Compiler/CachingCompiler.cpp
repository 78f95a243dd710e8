#include "conv/Compiler/CachingCompiler.h"

using namespace conv;
using llvm::Error;
using llvm::StringRef;

static std::string makeKey(const Source &source, const CompileOptions &options,
                           StringRef codeFormat = "") {
  return Cache::makeKey({source.getFingerprint(), options.target,
                         std::to_string(options.computeUnits), options.config,
                         codeFormat});
}

llvm::Expected<CompileResult>
CachingCompiler::compile(const Source &source, const CompileOptions &options) {
  std::string key =
      makeKey(source, options,
              (assembler ? assembler->getIdentity() : "") +
                  (options.threadCount == 1 ? "one code object" : ""));
  if (std::optional<Module> cached = cache.loadModule(key))
    return CompileResult{.module = std::move(*cached), .wasCached = true};
  CompileResult result;
  if (Error error = source.compile(options).moveInto(result.module))
    return error;
  if (assembler)
    result.warnings = assembler->assemble(result.module, options.threadCount);
  // A cache that cannot be written only costs time.
  if (!llvm::errorToBool(cache.storeModule(key, result.module)))
    hasStoredModule = true;
  return result;
}

void CachingCompiler::pruneCache(uint64_t maxBytes) const {
  if (hasStoredModule)
    cache.pruneModules(maxBytes);
}

std::optional<TuningResult>
CachingCompiler::loadTuning(const Source &source,
                            const CompileOptions &options) const {
  return cache.loadTuning(makeKey(source, options));
}

Error CachingCompiler::storeTuning(const Source &source,
                                   const CompileOptions &options,
                                   const TuningResult &result) const {
  return cache.storeTuning(makeKey(source, options), result);
}

std::vector<Candidate>
conv::selectCandidates(std::vector<Candidate> candidates,
                       const TuningOptions &options,
                       const std::optional<TuningResult> &previous) {
  constexpr size_t defaultCandidateCount = 32;
  std::ranges::sort(candidates, {}, [&](const Candidate &candidate) {
    return std::tuple(!previous || candidate.config != previous->config,
                      candidate.priority, StringRef(candidate.config));
  });
  candidates.resize(std::min<size_t>(
      candidates.size(),
      options.candidateCount.value_or(
          options.seconds ? SIZE_MAX : defaultCandidateCount)));
  return candidates;
}

bool conv::isTuningRedundant(const TuningResult &previous,
                             size_t candidateCount,
                             const TuningOptions &options) {
  return (previous.isMeasured || !options.isMeasured) &&
         (std::cmp_greater_equal(previous.numTried, candidateCount) ||
          (options.seconds && previous.budgetSeconds >= *options.seconds));
}
