// Builds the three kinds of kernel from their schedules.

#ifndef CONV_LIB_CONVERSION_IGEMMTOTILE_KERNELS_H
#define CONV_LIB_CONVERSION_IGEMMTOTILE_KERNELS_H

#include "conv/Analysis/Schedule/Schedule.h"
#include "conv/Dialect/Tile/IR/TileOps.h"
#include "conv/Dialect/Tile/Utils/KernelBuilder.h"

#include "mlir/IR/IRMapping.h"

namespace conv::tile {

/// A kernel under construction, with the builder inside it.
struct KernelContext {
  KernelBuilder &builder;
  igemm::ContractionOp source;
  const Contraction &contraction;
  const TargetInfo &targetInfo;
  KernelOp kernel;
  /// The preceding launch produces the second input, and nothing else.
  bool followsSecondInput;

  mlir::Value getOperand(unsigned index) {
    return kernel.getBody()->getArgument(index);
  }
  mlir::Value getResult(unsigned index = 0) {
    return getOperand(source.getNumOperands() + index);
  }
  /// The tensors that the prologue of `input` reads, other than the input.
  mlir::ValueRange getPrologueOperands(unsigned input);

  /// Opens the tile loop, and returns the tile's index along every dimension:
  /// 0 along the reduced ones. `laneIndices` gets those within `tiling.lanes`.
  IntList enterTileLoop(const Tiling &tiling, bool perThread,
                        std::optional<unsigned> pairedDim = std::nullopt,
                        IntList *laneIndices = nullptr);
  /// The first step and the step count of this tile's split-K slice.
  std::pair<Int, Int> getSplitKSlice(Int steps, const IntList &indices) const;
  mlir::Value allocate(const Transfer &transfer, int64_t stageCount,
                       bool zeroed = false);
  mlir::Value createTileIterator(mlir::Value memory, const Transfer &transfer,
                                 int64_t threads, mlir::Value buffer,
                                 const IntList &indices);
  /// Builds `values` of the epilogue or a prologue from those in `mapping`,
  /// which may be raw elements.
  Values evaluate(mlir::ValueRange values, mlir::IRMapping &mapping);
  /// Converts what `evaluate` gives to an element of result `index`.
  mlir::Value narrowResult(mlir::Value value, unsigned index);
};

void buildMatrixKernel(KernelContext context, const MatrixSchedule &schedule);
/// Computes the results after the first from a subtile in `stage` of `buffer`.
/// Subtiles count as tiles in `tileIndices`.
void buildStagedResults(KernelContext context, const MatrixSchedule &schedule,
                        const IntList &tileIndices, mlir::Value buffer,
                        mlir::Value stage);
void buildDirectKernel(KernelContext context, const Tiling &tiling);

} // namespace conv::tile

#endif // CONV_LIB_CONVERSION_IGEMMTOTILE_KERNELS_H
