// What the compiler, the module format and the drivers read off a target name.

#ifndef CONV_SUPPORT_TARGETNAME_H
#define CONV_SUPPORT_TARGETNAME_H

#include "llvm/ADT/StringRef.h"

namespace conv {

enum class Api : uint8_t { Hip, Cuda };

/// The driver API that launches code for `target`.
inline Api getApi(llvm::StringRef target) {
  return target.starts_with("sm_") ? Api::Cuda : Api::Hip;
}

/// "gfx942" for "gfx942:sramecc+:xnack-". The generated code runs with either
/// setting of these features.
inline llvm::StringRef dropTargetFeatures(llvm::StringRef target) {
  for (llvm::StringRef feature :
       {":xnack+", ":xnack-", ":sramecc+", ":sramecc-"})
    if (target.consume_back(feature))
      return dropTargetFeatures(target);
  return target;
}

} // namespace conv

#endif // CONV_SUPPORT_TARGETNAME_H
