#include "conv/Reference/HostTensor.h"

#include "Elements.h"
#include "Sample.h"

#include "conv/Support/Error.h"

#include "llvm/Support/MathExtras.h"

#include <cstring>
#include <sys/mman.h>
#include <unistd.h>

using namespace conv;
using namespace conv::reference;

llvm::Expected<HostTensor> HostTensor::allocate(const TensorSpec &spec) {
  if (llvm::Error error = spec.validate())
    return error;
  // Page faults would otherwise take longer than filling a large tensor.
  constexpr int64_t hugePage = 2 << 20;
  int64_t bytes = spec.getNumBytes();
  int64_t alignment = bytes >= hugePage ? hugePage : 64;
  void *memory = nullptr;
  // The kernel may promise more than it has, and kill us when we touch it.
  if (bytes <= sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE))
    memory = std::aligned_alloc(alignment, llvm::alignTo(bytes, alignment));
  if (!memory)
    return makeError("not enough host memory for a tensor of {0} MiB",
                     bytes >> 20);
  if (alignment == hugePage)
    madvise(memory, bytes, MADV_HUGEPAGE);
  return HostTensor(spec, static_cast<char *>(memory));
}

static bool fits(ElementType type, double value) {
  double rounded = roundTo(type, value);
  return isFloat(type) ? std::isinf(rounded) == std::isinf(value)
                       : rounded == value;
}

template <typename Float>
static llvm::Expected<HostTensor> convert(const TensorSpec &spec,
                                          llvm::ArrayRef<Float> values) {
  llvm::Expected<HostTensor> tensor = HostTensor::allocate(spec);
  if (!tensor)
    return tensor;
  if (std::ssize(values) != spec.getNumElements())
    return makeError("{0} values cannot fill a {1} tensor", values.size(),
                     spec.str());
  for (auto [position, value] : llvm::enumerate(values))
    if (!fits(spec.type, value))
      return makeError(
          "the value {0} at {1} does not fit {2}", formatValue(value),
          formatIndex(Sample(spec).getIndex(position)), getName(spec.type));
  forEachRun(values.size(), [&](int64_t first, int64_t length) {
    double run[runLength];
    std::copy_n(&values[first], length, run);
    storeRun(*tensor, first, {run, run + length});
  });
  return tensor;
}

llvm::Expected<HostTensor>
HostTensor::fromValues(const TensorSpec &spec, llvm::ArrayRef<double> values) {
  return convert(spec, values);
}

llvm::Expected<HostTensor>
HostTensor::fromValues(const TensorSpec &spec, llvm::ArrayRef<float> values) {
  return convert(spec, values);
}

double HostTensor::get(int64_t position) const {
  return dispatch(spec.type, [&]<ElementType Type>() {
    return loadElement<Type>(data(), position);
  });
}

void HostTensor::set(int64_t position, double value) {
  storeRun(*this, position, value);
}

void HostTensor::copyTo(llvm::MutableArrayRef<float> values) const {
  forEachRun(spec.getNumElements(), [&](int64_t first, int64_t length) {
    double run[runLength];
    loadRun(*this, first, {run, run + length});
    std::copy_n(run, length, &values[first]);
  });
}

void HostTensor::copyTo(llvm::MutableArrayRef<double> values) const {
  forEachRun(spec.getNumElements(), [&](int64_t first, int64_t length) {
    loadRun(*this, first, values.slice(first, length));
  });
}

void HostTensor::poison() {
  forEachRun(getNumBytes(), [&](int64_t first, int64_t length) {
    std::memset(data() + first, getPoisonByte(spec.type), length);
  });
}
