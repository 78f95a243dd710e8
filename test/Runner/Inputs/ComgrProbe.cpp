// Wraps the real libamdhip64, and has the real comgr compile and link a kernel
// in hipInit. HIP does that itself when it creates a queue, but only on a GPU.
// All other functions come from the real library, which this one depends on.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include <dlfcn.h>

/// comgr's handles are structures of one such integer.
using Handle = uint64_t;

template <typename... Arguments>
static void callComgr(const char *name, Arguments... arguments) {
  static void *library = dlopen(COMGR_LIBRARY, RTLD_LAZY);
  auto *function =
      reinterpret_cast<int (*)(Arguments...)>(dlsym(library, name));
  int status = function(arguments...);
  // The one function that returns nothing.
  if (status != 0 && std::string_view(name) != "amd_comgr_get_version") {
    std::fprintf(stderr, "%s failed with status %d\n", name, status);
    std::abort();
  }
}

/// Returns the size of the code object.
static size_t compileKernel() {
  constexpr int sourceKind = 1, executableKind = 8, openCl12 = 1;
  constexpr std::string_view source =
      "kernel void f(global int *p) { *p = 1; }";
  size_t major = 0, minor = 0;
  callComgr("amd_comgr_get_version", &major, &minor);
  // Version 3 renumbered the actions.
  int compile = 2, generate = major < 3 ? 6 : 4, link = major < 3 ? 9 : 7;

  Handle data = 0, inputs = 0, info = 0;
  callComgr("amd_comgr_create_data", sourceKind, &data);
  callComgr("amd_comgr_set_data", data, source.size(), source.data());
  callComgr("amd_comgr_set_data_name", data, "f.cl");
  callComgr("amd_comgr_create_data_set", &inputs);
  callComgr("amd_comgr_data_set_add", inputs, data);
  callComgr("amd_comgr_create_action_info", &info);
  callComgr("amd_comgr_action_info_set_language", info, openCl12);
  callComgr("amd_comgr_action_info_set_isa_name", info,
            "amdgcn-amd-amdhsa--gfx906");
  for (int action : {compile, generate, link}) {
    Handle outputs = 0;
    callComgr("amd_comgr_create_data_set", &outputs);
    callComgr("amd_comgr_do_action", action, info, inputs, outputs);
    inputs = outputs;
  }
  size_t size = 0;
  callComgr("amd_comgr_action_data_get_data", inputs, executableKind, size_t{0},
            &data);
  callComgr("amd_comgr_get_data", data, &size, nullptr);
  return size;
}

extern "C" int hipInit(unsigned flags) {
  int status =
      reinterpret_cast<int (*)(unsigned)>(dlsym(RTLD_NEXT, "hipInit"))(flags);
  std::fprintf(stderr, "comgr linked %zu bytes\n", compileKernel());
  return status;
}
