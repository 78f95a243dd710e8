// The two steps of the layout passes: choosing each tensor's memory order, and
// rebuilding the ops for those orders.

#ifndef CONV_LIB_DIALECT_CONV_TRANSFORMS_LAYOUTS_H
#define CONV_LIB_DIALECT_CONV_TRANSFORMS_LAYOUTS_H

#include "MemoryOrder.h"

#include "conv/Dialect/Conv/IR/ConvOps.h"

namespace conv {

/// A tensor with no entry is row-major.
using MemoryOrders = llvm::DenseMap<mlir::Value, MemoryOrder>;

/// The axes of one tensor of `op` in channels-last order, if `op` is a
/// convolution or pool and that tensor is not a gradient op's filter. Tensors
/// are numbered operands first, then the result.
std::optional<Permutation> getChannelsLastAxes(mlir::Operation *op,
                                               unsigned tensor);
/// Whether `operand` is a pool gradient's input, which has its result's layout.
bool sharesResultLayout(mlir::OpOperand &operand);

/// The orders that need the fewest bytes shuffled. With `prefersChannelsLast`,
/// any other order at a convolution or pool counts as a cost too.
MemoryOrders chooseMemoryOrders(mlir::Block &block, bool prefersChannelsLast);

/// Makes each op store its result in the given order if it can. Shuffles remain
/// only where a reader cannot take the order that it gets.
void applyMemoryOrders(mlir::Block &block, const MemoryOrders &orders);

} // namespace conv

#endif // CONV_LIB_DIALECT_CONV_TRANSFORMS_LAYOUTS_H
