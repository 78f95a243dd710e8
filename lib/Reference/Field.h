// What the reference knows about one tensor of a function.

#ifndef CONV_LIB_REFERENCE_FIELD_H
#define CONV_LIB_REFERENCE_FIELD_H

#include "Estimate.h"
#include "Sample.h"

namespace conv::reference {

/// How a kernel hands a result on to the ops that read it.
enum class Storing : uint8_t {
  /// Rounded to the tensor's type.
  Rounded,
  /// Rounded, or kept in f32 for a fused map or reduce.
  MaybeRounded,
  /// Rounded, and taken as exact from here on.
  Definitive,
};

/// An argument of the function, or estimates of a sample of an op's result.
class Field {
public:
  explicit Field(const HostTensor &argument)
      : sample(argument.getSpec()), argument(&argument) {}
  static llvm::Expected<Field> allocate(Sample sample);

  const Sample &getSample() const { return sample; }
  bool isArgument() const { return argument; }

  Estimate get(int64_t offset) const {
    return argument ? Estimate{argument->get(offset)} : estimates[offset];
  }
  void set(int64_t offset, Estimate estimate) { estimates[offset] = estimate; }
  /// Negative offsets give an exact 0. `radii` may be null.
  void gather(llvm::ArrayRef<int64_t> offsets, double *values,
              double *radii) const;

  /// Turns the estimates of an op's f32 or i32 result into those of what its
  /// readers see.
  void store(ElementType type, Storing storing);
  /// Whether some element, in the sample or not, may be NaN or this large.
  bool mayReach(double magnitude) const;
  /// Whether every radius is known to be 0.
  bool isExact() const { return argument || exact; }

private:
  Field(Sample sample, HostTensor memory);

  Sample sample;
  const HostTensor *argument = nullptr;
  std::optional<HostTensor> memory;
  Estimate *estimates = nullptr;
  bool exact = false;
};

} // namespace conv::reference

#endif // CONV_LIB_REFERENCE_FIELD_H
