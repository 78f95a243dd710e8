#include "Elements.h"

#include "llvm/Support/Parallel.h"

using namespace conv;
using namespace conv::reference;

template <ElementType Type>
[[gnu::always_inline]] static inline void
storeElement(char *data, int64_t position, double value) {
  value = roundTo(Type, value);
  if constexpr (Type == ElementType::I8) {
    reinterpret_cast<int8_t *>(data)[position] = static_cast<int32_t>(value);
  } else if constexpr (Type == ElementType::I32) {
    reinterpret_cast<int32_t *>(data)[position] = value;
  } else if constexpr (Type == ElementType::F32) {
    reinterpret_cast<float *>(data)[position] = value;
  } else if constexpr (Type == ElementType::BF16) {
    reinterpret_cast<uint16_t *>(data)[position] =
        std::bit_cast<uint32_t>(static_cast<float>(value)) >> 16;
  } else {
    auto bits = std::bit_cast<uint32_t>(static_cast<float>(value) / halfRebias);
    reinterpret_cast<uint16_t *>(data)[position] =
        (bits >> 16 & 0x8000) | (bits >> 13 & 0x7fff);
  }
}

CONV_VECTORISED static void load(ElementType type, const char *data,
                                 int64_t count, double *values) {
  dispatch(type, [=]<ElementType Type>() {
    for (int64_t index = 0; index < count; ++index)
      values[index] = loadElement<Type>(data, index);
  });
}

CONV_VECTORISED static void store(ElementType type, char *data, int64_t count,
                                  const double *values) {
  dispatch(type, [=]<ElementType Type>() {
    for (int64_t index = 0; index < count; ++index)
      storeElement<Type>(data, index, values[index]);
  });
}

void reference::loadRun(const HostTensor &tensor, int64_t first,
                        llvm::MutableArrayRef<double> values) {
  ElementType type = tensor.getSpec().type;
  load(type, tensor.data() + first * getByteWidth(type), values.size(),
       values.data());
}

void reference::storeRun(HostTensor &tensor, int64_t first,
                         llvm::ArrayRef<double> values) {
  ElementType type = tensor.getSpec().type;
  store(type, tensor.data() + first * getByteWidth(type), values.size(),
        values.data());
}

void reference::forEachRun(
    int64_t count, llvm::function_ref<void(int64_t, int64_t)> function) {
  // Waking a thread costs more than a few runs.
  constexpr int64_t taskLength = 16 * runLength;
  auto runTask = [&](int64_t task) {
    int64_t end = std::min(count, (task + 1) * taskLength);
    for (int64_t first = task * taskLength; first < end; first += runLength)
      function(first, std::min(runLength, end - first));
  };
  if (count <= taskLength)
    return runTask(0);
  llvm::parallelFor(0, llvm::divideCeil(count, taskLength), runTask);
}
