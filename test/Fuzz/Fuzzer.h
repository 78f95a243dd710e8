// What the fuzzers share.

#ifndef CONV_TEST_FUZZ_FUZZER_H
#define CONV_TEST_FUZZ_FUZZER_H

#include "llvm/Support/Error.h"

/// Gives one input to a parser. Each fuzzer defines it.
void fuzz(llvm::StringRef bytes);

/// Aborts on an error in an input that a parser has accepted.
inline void require(llvm::Error error) {
  if (error)
    llvm::report_fatal_error(std::move(error));
}

inline void require(bool holds, const char *otherwise) {
  if (!holds)
    llvm::report_fatal_error(otherwise);
}

#endif // CONV_TEST_FUZZ_FUZZER_H
