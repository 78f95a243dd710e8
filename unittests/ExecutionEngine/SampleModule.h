// A module that uses every field of the plan.

#ifndef CONV_UNITTESTS_EXECUTIONENGINE_SAMPLEMODULE_H
#define CONV_UNITTESTS_EXECUTIONENGINE_SAMPLEMODULE_H

#include "conv/ExecutionEngine/Module.h"

namespace conv {

inline Module makeSampleModule() {
  using Kind = BufferRef::Kind;
  TensorSpec image{ElementType::F16, {2, 9, 7, 64}};
  TensorMap tiled{.base = {Kind::Prepared, 0, 256},
                  .elementBytes = 4,
                  .sizes = {16, 8},
                  .byteStrides = {64},
                  .traversalStrides = {1, 1},
                  .box = {8, 4},
                  .swizzleBytes = 32};
  return {.name = "main",
          .target = "sm_90",
          .config = "tile=64",
          .inputs = {image},
          .outputs = {image},
          .workspaceBytes = 4096,
          .preparedBytes = 1024,
          .codeObjects = {std::string("some\0code", 9)},
          .kernels = {{.name = "pack", .threads = 64},
                      {.name = "convolve",
                       .threads = 384,
                       .sharedBytes = 200'000,
                       .dynamicSharedBytes = 199'000,
                       .clusterSize = 2,
                       .startsEarly = true}},
          .preparation = {{0, 1, {BufferRef{Kind::Prepared}}}},
          .launches = {{1,
                        132,
                        {BufferRef{Kind::Output, 0, 32}, tiled,
                         BufferRef{Kind::Workspace}}}}};
}

} // namespace conv

#endif // CONV_UNITTESTS_EXECUTIONENGINE_SAMPLEMODULE_H
