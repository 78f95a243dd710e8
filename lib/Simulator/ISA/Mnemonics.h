// RDNA's mnemonics for the opcodes that it shares with gfx9.

#ifndef CONV_LIB_SIMULATOR_ISA_MNEMONICS_H
#define CONV_LIB_SIMULATOR_ISA_MNEMONICS_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace conv::sim {

/// The instruction `text`, with an RDNA mnemonic respelled as in the opcode
/// tables, which use gfx9's spelling.
std::string normalizeMnemonic(llvm::StringRef text);

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_ISA_MNEMONICS_H
