#include "Field.h"

#include <atomic>

using namespace conv;
using namespace conv::reference;

Field::Field(Sample sample, HostTensor bytes)
    : sample(std::move(sample)), memory(std::move(bytes)),
      estimates(reinterpret_cast<Estimate *>(memory->data())) {}

llvm::Expected<Field> Field::allocate(Sample sample) {
  llvm::Expected<HostTensor> memory = HostTensor::allocate(
      {ElementType::I8, {sample.getCount(), sizeof(Estimate)}});
  if (!memory)
    return memory.takeError();
  return Field(std::move(sample), std::move(*memory));
}

void Field::gather(llvm::ArrayRef<int64_t> offsets, double *values,
                   double *radii) const {
  size_t count = offsets.size();
  if (!argument) {
    for (size_t index = 0; index < count; ++index) {
      Estimate estimate =
          offsets[index] < 0 ? Estimate{} : estimates[offsets[index]];
      values[index] = estimate.value;
      if (radii)
        radii[index] = estimate.radius;
    }
    return;
  }
  const char *data = argument->data();
  dispatch(argument->getSpec().type, [=]<ElementType Type>() {
    for (size_t index = 0; index < count; ++index)
      values[index] =
          offsets[index] < 0 ? 0 : loadElement<Type>(data, offsets[index]);
  });
  if (radii)
    std::fill_n(radii, count, 0);
}

bool Field::mayReach(double magnitude) const {
  if (!sample.isWhole())
    return true;
  std::atomic<bool> reaches = false;
  forEachRun(sample.getCount(), [&](int64_t first, int64_t length) {
    if (reaches)
      return;
    double values[runLength];
    if (argument)
      loadRun(*argument, first, {values, values + length});
    else
      for (int64_t index = 0; index < length; ++index)
        values[index] = std::abs(estimates[first + index].value) +
                        estimates[first + index].radius;
    if (std::any_of(values, values + length, [&](double value) {
          return !(std::abs(value) < magnitude);
        }))
      reaches = true;
  });
  return reaches;
}

static Estimate storeAndLoad(Estimate estimate, ElementType type,
                             Storing storing) {
  double rounded = roundTo(type, estimate.value);
  if (storing == Storing::Definitive)
    return {rounded};
  if (estimate.isUnknown())
    return {rounded, infinity};
  // An inexact f32 has its rounding in its radius already.
  if (type == ElementType::F32 && estimate.radius > 0)
    return estimate;

  double low = roundTo(type, estimate.getLow());
  double high = roundTo(type, estimate.getHigh());
  if (isSame(low, high) && (storing == Storing::Rounded || !isFloat(type)))
    return {rounded};
  if (isSame(low, high) && isSame(rounded, estimate.value))
    return estimate;
  if (!std::isfinite(low + high))
    return {rounded, infinity};
  // Close to a tie, the error is half a spacing whichever way it goes, which is
  // too much for the slack. Most such elements round as their value does.
  bool isNearTie = storing == Storing::Rounded &&
                   4 * estimate.radius < getSpacing(type, estimate.value);
  return {isFloat(type) && !isNearTie ? estimate.value : rounded,
          addInQuadrature(estimate.radius,
                          getRoundingRadius(type, estimate.value))};
}

void Field::store(ElementType type, Storing storing) {
  std::atomic<bool> allExact = true;
  forEachRun(sample.getCount(), [&](int64_t first, int64_t length) {
    bool runIsExact = true;
    for (Estimate &estimate :
         llvm::MutableArrayRef(estimates + first, length)) {
      estimate = storeAndLoad(estimate, type, storing);
      runIsExact &= estimate.radius == 0;
    }
    if (!runIsExact && allExact)
      allExact = false;
  });
  exact = allExact;
}
