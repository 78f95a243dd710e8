// .npy files, as an operand of every type.

#include "Npy.h"

#include "Fuzzer.h"

using namespace conv;

void fuzz(llvm::StringRef bytes) {
  using enum ElementType;
  for (ElementType type : {F16, BF16, F32, I8, I32})
    consumeError(runner::parseNpy(bytes, {type, {2, 3, 2}}).takeError());
}
