#include "conv/Support/Tensor.h"

#include "conv/Support/Error.h"

#include "llvm/Support/MathExtras.h"

using namespace conv;

llvm::Error TensorSpec::validate() const {
  if (std::ssize(shape) > maxRank)
    return makeError("a tensor has {0} axes; the limit is {1}", shape.size(),
                     maxRank);
  int64_t elements = 1;
  for (int64_t size : shape) {
    if (size < 1)
      return makeError("the sizes of a {0} tensor must be positive", str());
    if (llvm::MulOverflow(elements, size, elements) || elements > maxElements)
      return makeError("a {0} tensor passes the limit of 2^{1} elements", str(),
                       llvm::Log2_64(maxElements));
  }
  return llvm::Error::success();
}

llvm::SmallVector<int64_t, 5> TensorSpec::getStrides() const {
  llvm::SmallVector<int64_t, 5> strides(shape.size(), 1);
  for (size_t axis = shape.size(); axis-- > 1;)
    strides[axis - 1] = strides[axis] * shape[axis];
  return strides;
}

std::string TensorSpec::str() const {
  std::string text;
  for (int64_t size : shape)
    text += std::to_string(size) + "x";
  return text + getName(type).str();
}
