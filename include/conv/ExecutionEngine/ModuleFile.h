// Saves and loads modules. docs/c-api.md describes the format.

#ifndef CONV_EXECUTIONENGINE_MODULEFILE_H
#define CONV_EXECUTIONENGINE_MODULEFILE_H

#include "conv/ExecutionEngine/Module.h"
#include "conv/Support/Files.h"

#include "llvm/Support/Error.h"

namespace conv {

/// Any change to the fields of Module.h needs a new version.
constexpr FileFormat moduleFormat = {"CONVCMOD", 1, "module"};

/// Launches keep their arguments on the stack.
constexpr size_t maxKernelArguments = 64;
constexpr size_t maxTensorMapRank = 5;

/// Checks that every index and size in the plan is in range.
llvm::Error validateModule(const Module &module);

std::string serializeModule(const Module &module);
/// Fails on another version of the format and on any damage.
llvm::Expected<Module> deserializeModule(llvm::StringRef bytes);

} // namespace conv

#endif // CONV_EXECUTIONENGINE_MODULEFILE_H
