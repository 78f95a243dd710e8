// The kinds of kernel argument, which both the compiler and the runtime use.

#ifndef CONV_SUPPORT_KERNELARGUMENT_H
#define CONV_SUPPORT_KERNELARGUMENT_H

#include <cstdint>
#include <vector>

namespace conv {

/// A device address, passed to a kernel as a pointer.
struct BufferRef {
  /// Prepared is what `Module::preparation` derives from constant inputs.
  enum class Kind : uint8_t { Input, Output, Workspace, Prepared };
  Kind kind = Kind::Input;
  /// Which input or output.
  int64_t index = 0;
  int64_t byteOffset = 0;
};

/// A recipe for a CUtensorMap, passed to a kernel by value. Lists are innermost
/// axis first, as the driver takes them. Out-of-bounds reads give zero.
struct TensorMap {
  BufferRef base;
  int64_t elementBytes = 2;
  std::vector<int64_t> sizes;
  /// Of every axis but the innermost.
  std::vector<int64_t> byteStrides;
  std::vector<int64_t> traversalStrides;
  /// An extent per axis.
  std::vector<int64_t> box;
  /// 0, 32, 64 or 128.
  int64_t swizzleBytes = 0;
};

} // namespace conv

#endif // CONV_SUPPORT_KERNELARGUMENT_H
