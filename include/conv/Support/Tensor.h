// Element types and tensor shapes, for code that does not link MLIR.

#ifndef CONV_SUPPORT_TENSOR_H
#define CONV_SUPPORT_TENSOR_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"

#include <cstdint>
#include <string>

namespace conv {

/// Enumerator, MLIR spelling, byte width, and whether it is a float. Module
/// files store the row's index, so append new types.
#define CONV_ELEMENT_TYPES(X)                                                  \
  X(F16, "f16", 2, true)                                                       \
  X(BF16, "bf16", 2, true)                                                     \
  X(F32, "f32", 4, true)                                                       \
  X(I8, "i8", 1, false)                                                        \
  X(I32, "i32", 4, false)

#define CONV_ENUMERATOR(id, ...) id,
enum class ElementType : uint8_t { CONV_ELEMENT_TYPES(CONV_ENUMERATOR) };
#undef CONV_ENUMERATOR

struct ElementTypeInfo {
  ElementType type;
  llvm::StringLiteral name;
  int64_t byteWidth;
  bool isFloat;
};

#define CONV_ROW(id, ...) {ElementType::id, __VA_ARGS__},
inline constexpr ElementTypeInfo elementTypes[] = {
    CONV_ELEMENT_TYPES(CONV_ROW)};
#undef CONV_ROW

constexpr int64_t getByteWidth(ElementType type) {
  return elementTypes[size_t(type)].byteWidth;
}
constexpr bool isFloat(ElementType type) {
  return elementTypes[size_t(type)].isFloat;
}
constexpr llvm::StringRef getName(ElementType type) {
  return elementTypes[size_t(type)].name;
}

/// Limits under which no product of sizes overflows.
constexpr int64_t maxRank = 8;
constexpr int64_t maxElements = int64_t{1} << 40;

/// A dense row-major tensor.
struct TensorSpec {
  ElementType type = ElementType::F32;
  llvm::SmallVector<int64_t, 5> shape;

  int64_t getNumElements() const { return llvm::product_of(shape); }
  int64_t getNumBytes() const { return getNumElements() * getByteWidth(type); }
  bool operator==(const TensorSpec &) const = default;

  /// Checks that the sizes are positive and within the limits above.
  llvm::Error validate() const;
  /// Elements between neighbours along each axis.
  llvm::SmallVector<int64_t, 5> getStrides() const;
  /// As MLIR spells it: "8x64x56x56xf16".
  std::string str() const;
};

} // namespace conv

#endif // CONV_SUPPORT_TENSOR_H
