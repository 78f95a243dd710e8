// lld initialises every target that LLVM was built with, and its link-time
// optimiser asks for Polly. These empty stand-ins keep the ones that we never
// use out of a self-contained program.

#include <cstdlib>

// NOLINTBEGIN(readability-identifier-naming)
#define STAND_IN(Function)                                                     \
  extern "C" void Function() {}

#define UNUSED_TARGET(Name)                                                    \
  STAND_IN(LLVMInitialize##Name##TargetInfo)                                   \
  STAND_IN(LLVMInitialize##Name##Target)                                       \
  STAND_IN(LLVMInitialize##Name##TargetMC)                                     \
  STAND_IN(LLVMInitialize##Name##AsmPrinter)                                   \
  STAND_IN(LLVMInitialize##Name##AsmParser)                                    \
  STAND_IN(LLVMInitialize##Name##Disassembler)
#include "UnusedTargets.def"

void getPollyPluginInfo() { std::abort(); }
// NOLINTEND(readability-identifier-naming)
