// The conversion patterns of one kernel's tile ops.

#ifndef CONV_CONVERSION_TILECOMMON_KERNELPATTERNS_H
#define CONV_CONVERSION_TILECOMMON_KERNELPATTERNS_H

#include "conv/Conversion/TileCommon/Emitter.h"

#include "mlir/Transforms/DialectConversion.h"

namespace conv {

/// A fragment becomes its registers, a tile iterator its addresses and masks, a
/// tensor its pointer, and a buffer or barriers their shared address. The
/// conversion never rolls back, so an op's scalar operands are always current.
class KernelPatterns : public mlir::RewritePatternSet {
public:
  explicit KernelPatterns(Emitter &emitter)
      : RewritePatternSet(emitter.builder.getContext()), emitter(emitter) {}

  /// Lowers each `Op` that `matches` by `lower(op, operands)`, with the emitter
  /// at the op. That returns the values for its results, if it has any.
  template <typename Op>
  void addLowering(auto lower, bool (*matches)(Op) = nullptr) {
    using Operands = mlir::OpConversionPattern<Op>::OneToNOpAdaptor;
    addUntypedLowering(
        Op::getOperationName(),
        [=](mlir::Operation *untyped,
            llvm::ArrayRef<mlir::ValueRange> values) -> std::optional<Values> {
          auto op = llvm::cast<Op>(untyped);
          if (matches && !matches(op))
            return std::nullopt;
          if constexpr (Op::template hasTrait<mlir::OpTrait::ZeroResults>()) {
            lower(op, Operands(values, op));
            return Values();
          } else {
            return lower(op, Operands(values, op));
          }
        });
  }

  Emitter &emitter;
  /// The threads that execute each block, and the blocks nested in it.
  llvm::DenseMap<mlir::Block *, ThreadGroup> groups;
  /// The running pattern's.
  mlir::ConversionPatternRewriter *rewriter = nullptr;

private:
  using Lowering = std::function<std::optional<Values>(
      mlir::Operation *, llvm::ArrayRef<mlir::ValueRange>)>;
  class Pattern;

  void addUntypedLowering(llvm::StringRef name, Lowering lower);
};

} // namespace conv

#endif // CONV_CONVERSION_TILECOMMON_KERNELPATTERNS_H
