// The parts of the lowering from tile ops to the LLVM dialect.

#ifndef CONV_LIB_CONVERSION_TILETOLLVM_LOWERING_H
#define CONV_LIB_CONVERSION_TILETOLLVM_LOWERING_H

#include "conv/Conversion/TileCommon/KernelPatterns.h"

namespace conv::tile {

void addThreadCopyPatterns(KernelPatterns &patterns);
/// `getTensorMap` returns the kernel's argument for a pointer and an iterator.
void addBulkCopyPatterns(
    KernelPatterns &patterns,
    std::function<mlir::Value(mlir::Value, IteratorType)> getTensorMap);
void addMmaPatterns(KernelPatterns &patterns);
void addProloguePatterns(KernelPatterns &patterns);
void addEpiloguePatterns(KernelPatterns &patterns);
void addOperandScalingPatterns(KernelPatterns &patterns);
llvm::LogicalResult lowerScalarOps(mlir::LLVM::LLVMFuncOp kernel,
                                   const Emitter &emitter);

inline mlir::ConversionConfig getConversionConfig() {
  mlir::ConversionConfig config;
  config.allowPatternRollback = false;
  config.foldingMode = mlir::DialectConversionFoldingMode::Never;
  return config;
}

/// The types of a thread's part of a fragment; empty for descriptors.
llvm::SmallVector<mlir::Type> getRegisterTypes(Emitter &emitter,
                                               FragmentType type);
/// The row and column of thread or register `number`.
Coordinate applyLayout(const LayoutModes &modes, Int number);
/// The first row (`dim` 0) or column of the wave's first repeat.
Int getWaveStart(Emitter &emitter, MmaAttr mma, unsigned dim);

/// An index for each dimension of `tileAccess`: `given` along those whose
/// `stepped` flag equals the argument, and 0 elsewhere.
IntList spreadIndices(const TileAccess &tileAccess, const IntList &given,
                      bool stepped);
/// The byte offset of an element in a stage. The constant parts of `row` and
/// `column` stay constant as far as the swizzle allows.
Int getSharedOffset(const SharedLayout &layout, Int row, Int column);

/// Clones the elementwise `body` for `arguments`, and returns what it yields.
mlir::Value inlineElementwise(KernelBuilder &builder, mlir::Block &body,
                              mlir::ValueRange arguments);

/// Multiplies the f16 elements in `data` by `factor`. An overflow makes an
/// element of `probe` NaN.
mlir::Value scaleElements(Emitter &emitter, mlir::Value data,
                          mlir::Value factor, mlir::Value &probe);

} // namespace conv::tile

#endif // CONV_LIB_CONVERSION_TILETOLLVM_LOWERING_H
