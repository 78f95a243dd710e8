// A tensor in host memory. Needs no MLIR.

#ifndef CONV_REFERENCE_HOSTTENSOR_H
#define CONV_REFERENCE_HOSTTENSOR_H

#include "conv/Support/Tensor.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <cstdlib>
#include <memory>

namespace conv {

/// Fill outputs and workspace with this byte before a run. It makes a NaN of
/// every float type, and a value that is rare in i8 and i32 results.
constexpr uint8_t getPoisonByte(ElementType type) {
  return isFloat(type) ? 0xff : 0x9b;
}

class HostTensor {
public:
  /// The contents are undefined. Fails if there is not enough memory.
  static llvm::Expected<HostTensor> allocate(const TensorSpec &spec);
  /// Rounds `values`, one for each element, to nearest even. Fails, naming the
  /// index, on one that does not fit: a finite value that would become
  /// infinite or, for an integer type, a fraction or a value out of range.
  static llvm::Expected<HostTensor> fromValues(const TensorSpec &spec,
                                               llvm::ArrayRef<double> values);
  static llvm::Expected<HostTensor> fromValues(const TensorSpec &spec,
                                               llvm::ArrayRef<float> values);

  const TensorSpec &getSpec() const { return spec; }
  /// Aligned to 64 bytes.
  char *data() { return storage.get(); }
  const char *data() const { return storage.get(); }
  size_t getNumBytes() const { return spec.getNumBytes(); }

  /// One element, by its row-major position. `set` rounds to nearest even, and
  /// saturates integers.
  double get(int64_t position) const;
  void set(int64_t position, double value);
  /// Converts every element; `values` has the capacity for them.
  void copyTo(llvm::MutableArrayRef<float> values) const;
  void copyTo(llvm::MutableArrayRef<double> values) const;

  void poison();

private:
  struct Free {
    void operator()(char *pointer) const { std::free(pointer); }
  };

  HostTensor(const TensorSpec &spec, char *memory)
      : spec(spec), storage(memory) {}

  TensorSpec spec;
  std::unique_ptr<char, Free> storage;
};

} // namespace conv

#endif // CONV_REFERENCE_HOSTTENSOR_H
