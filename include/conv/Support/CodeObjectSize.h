// HIP takes a code object without its size and believes the header, so whoever
// knows the size has to check it.

#ifndef CONV_SUPPORT_CODEOBJECTSIZE_H
#define CONV_SUPPORT_CODEOBJECTSIZE_H

#include "llvm/Support/Error.h"

namespace conv {

/// Fails if the ELF header of `file` claims more bytes than it has.
llvm::Error checkCodeObjectSize(llvm::StringRef file);

} // namespace conv

#endif // CONV_SUPPORT_CODEOBJECTSIZE_H
