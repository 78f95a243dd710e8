// Reads the axes of a convolution or pool off a structured op's indexing maps.

#ifndef CONV_LIB_CONVERSION_TOCONV_INDEXING_H
#define CONV_LIB_CONVERSION_TOCONV_INDEXING_H

#include "Importer.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"

namespace conv {

/// What an axis of a structured op's operand becomes in a conv op.
struct AxisRole {
  /// A letter of the layout. Several axes may make up one.
  char letter;
  /// Orders those axes: a group's come before a channel's.
  int64_t order;
};

/// How to view an operand as a conv op's tensor.
class View {
public:
  View(llvm::ArrayRef<AxisRole> roles, llvm::ArrayRef<int64_t> sizes);

  mlir::Value apply(mlir::ImplicitLocOpBuilder &builder,
                    mlir::Value tensor) const {
    return createReshape(builder, createShuffle(builder, tensor, permutation),
                         shape);
  }
  mlir::Value undo(mlir::ImplicitLocOpBuilder &builder,
                   mlir::Value tensor) const {
    return createShuffle(builder, createReshape(builder, tensor, permutedShape),
                         mlir::invertPermutationVector(permutation));
  }
  int64_t getSize(char letter) const { return shape[layout.find(letter)]; }

  std::string layout;

private:
  llvm::SmallVector<int64_t> permutation, permutedShape, shape;
};

/// An index `output * stride + tap * dilation`.
struct SlidingIndex {
  unsigned inputAxis, outputLoop, tapLoop;
  int64_t stride, dilation;
};

/// The indexing of an op that slides a window over its first operand.
class Indexing {
public:
  /// `maps` are those of the input, the filter or window, and the output.
  static llvm::Expected<Indexing> analyse(std::array<mlir::AffineMap, 3> maps,
                                          llvm::ArrayRef<int64_t> loopExtents,
                                          mlir::Value input, bool isPool);

  /// `input` is `source` with padding. Reads `source` instead, if that padding
  /// is all spatial.
  void absorbPadding(mlir::Value source, llvm::ArrayRef<int64_t> low,
                     llvm::ArrayRef<int64_t> high);
  View getView(unsigned operand, mlir::Value tensor) const;

  mlir::Value input;
  llvm::SmallVector<WindowAxis, 3> axes;
  int64_t groups = 1;

private:
  enum Use : uint8_t { InInput = 1, InFilter = 2, InOutput = 4, Slides = 8 };
  static constexpr unsigned groupUse = InInput | InFilter | InOutput;

  llvm::Error readLoops();
  AxisRole getRole(unsigned operand, unsigned axis) const;

  std::array<mlir::AffineMap, 3> maps;
  llvm::SmallVector<int64_t> extents;
  llvm::SmallVector<unsigned> uses;
  llvm::SmallVector<SlidingIndex> sliding;
  bool isPool = false;
};

/// The error for indexing maps of no known kind.
llvm::Error makeIndexingError();

} // namespace conv

#endif // CONV_LIB_CONVERSION_TOCONV_INDEXING_H
