// Saved modules, which are also what the cache holds.

#include "conv/ExecutionEngine/ModuleFile.h"
#include "conv/Support/Files.h"

#include "Fuzzer.h"

using namespace conv;

void fuzz(llvm::StringRef bytes) {
  consumeError(deserializeModule(bytes).takeError());
  // No mutation would get past the checksum, so it is made anew.
  static const size_t sealBytes = moduleFormat.seal("").size();
  if (auto module = expectedToOptional(
          deserializeModule(moduleFormat.seal(bytes.substr(sealBytes)))))
    require(deserializeModule(serializeModule(*module)).takeError());
}
