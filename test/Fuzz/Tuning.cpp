// The tuning results in the cache.

#include "conv/Compiler/Cache.h"

#include "Fuzzer.h"

using namespace conv;

void fuzz(llvm::StringRef bytes) {
  if (std::optional<TuningResult> result = TuningResult::parse(bytes))
    require(TuningResult::parse(result->str()).has_value(),
            "a result does not parse back");
}
