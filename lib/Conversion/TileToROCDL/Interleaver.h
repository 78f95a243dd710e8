// Orders a scheduling region of an AMD main loop to keep the matrix unit busy.

#ifndef CONV_LIB_CONVERSION_TILETOROCDL_INTERLEAVER_H
#define CONV_LIB_CONVERSION_TILETOROCDL_INTERLEAVER_H

#include "conv/Target/TargetInfo/TargetInfo.h"

#include "mlir/IR/Builders.h"

namespace conv {

/// A wave issues in order, so other instructions are free only while an MFMA
/// executes. This merges the two sequences, each in its own order, and fixes
/// the result with scheduling barriers; LLVM's scheduling hints are too loose.
class Interleaver {
public:
  explicit Interleaver(const TargetInfo &targetInfo) : targetInfo(targetInfo) {}

  /// Records the ops after `previous` up to `mfma`, which prepare and issue it.
  void addMfma(mlir::Operation *previous, mlir::Operation *mfma, double cycles);
  /// Orders the ops from the end of the previous region to the insertion point.
  void endSchedulingRegion(mlir::OpBuilder &builder, mlir::Location location);

private:
  struct Mfma {
    llvm::SmallVector<mlir::Operation *> ops;
    double start;
  };

  llvm::SmallVector<mlir::Operation *> findOthers(mlir::Operation *end) const;
  /// Moves index arithmetic up into the stalls after shared-memory accesses.
  void fillStalls(llvm::SmallVectorImpl<mlir::Operation *> &ops);
  /// The issue cycle of each op without MFMAs, followed by the cycle at which
  /// the last result arrives.
  llvm::SmallVector<double> getTimes(llvm::ArrayRef<mlir::Operation *> ops);
  double getIssueCycles(mlir::Operation *op);
  double getBankCycles(mlir::Operation *op) const;

  const TargetInfo &targetInfo;
  llvm::SmallVector<Mfma, 0> mfmas;
  llvm::DenseSet<mlir::Operation *> mfmaOps;
  double mfmaCycles = 0;
  /// The ops that are not loop-invariant.
  llvm::DenseSet<mlir::Operation *> varying;
};

} // namespace conv

#endif // CONV_LIB_CONVERSION_TILETOROCDL_INTERLEAVER_H
