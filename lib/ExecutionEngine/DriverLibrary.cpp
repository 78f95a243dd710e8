#include "DriverLibrary.h"

#include "conv/Support/Error.h"

#include "llvm/ADT/StringExtras.h"

#include <cstring>

#include <dlfcn.h>
#include <glob.h>

using namespace conv;
using llvm::StringRef;

static void appendGlobMatches(const char *pattern,
                              std::vector<std::string> &paths) {
  glob_t matches{};
  if (glob(pattern, 0, nullptr, &matches) == 0)
    paths.insert(paths.end(), matches.gl_pathv,
                 matches.gl_pathv + matches.gl_pathc);
  globfree(&matches);
}

std::vector<std::string> conv::listDriverLibraries(Api api) {
  if (api == Api::Cuda)
    return {"libcuda.so.1"};
  std::vector<std::string> names;
  StringRef rocmPath = std::getenv("ROCM_PATH");
  constexpr StringRef sonames[] = {"libamdhip64.so.8", "libamdhip64.so.7",
                                   "libamdhip64.so.6", "libamdhip64.so.5"};
  if (!rocmPath.empty())
    for (StringRef soname : sonames)
      names.push_back((rocmPath + "/lib/" + soname).str());
  // A later version in /opt/rocm wins over the distribution's earlier one.
  for (StringRef soname : sonames) {
    names.push_back(soname.str());
    for (const char *directory : {"/opt/rocm/lib/", "/opt/rocm/core*/lib/"})
      appendGlobMatches((directory + soname).str().c_str(), names);
  }
  names.emplace_back("/opt/rocm/lib/libamdhip64.so");
  return names;
}

llvm::Expected<void *>
conv::openDriverLibrary(Api api, llvm::ArrayRef<std::string> names) {
  if (const char *path = std::getenv("CONV_HIP_LIBRARY");
      api == Api::Hip && path && *path) {
    if (void *library = dlopen(path, RTLD_NOW))
      return library;
    return makeError("{0} (CONV_HIP_LIBRARY is '{1}')", dlerror(), path);
  }

  // Streams and pointers belong to the version that the process already uses.
  for (const std::string &name : names)
    if (void *library = dlopen(name.c_str(), RTLD_NOW | RTLD_NOLOAD))
      return library;

  std::vector<std::string> failures;
  for (const std::string &name : names) {
    if (void *library = dlopen(name.c_str(), RTLD_NOW))
      return library;
    // If a dependency is missing, the message starts with the dependency's
    // name.
    StringRef message = dlerror();
    if (!message.starts_with(name + ":") ||
        !message.ends_with(std::strerror(ENOENT)))
      failures.push_back(
          llvm::formatv("opening {0} failed: {1}", name, message));
  }
  if (!failures.empty())
    return llvm::createStringError(llvm::join(failures, "; "));
  return nullptr;
}
