// The steps that turn a config into a MatrixSchedule, and their common state.

#ifndef CONV_LIB_ANALYSIS_SCHEDULE_MATRIXSCHEDULER_H
#define CONV_LIB_ANALYSIS_SCHEDULE_MATRIXSCHEDULER_H

#include "conv/Analysis/Schedule/Schedule.h"

namespace conv {

class MatrixScheduler {
public:
  MatrixScheduler(const Contraction &contraction, const Config &config,
                  const TargetInfo &targetInfo)
      : contraction(contraction), config(config), targetInfo(targetInfo),
        parallelDims{contraction.getDims(Role::M),
                     contraction.getDims(Role::N)},
        kDims(contraction.getDims(Role::K)) {}

  llvm::Expected<MatrixSchedule> run() {
    for (auto step :
         {&MatrixScheduler::findInstruction, &MatrixScheduler::selectPipeline,
          &MatrixScheduler::setTileShape, &MatrixScheduler::findConditions,
          &MatrixScheduler::assignInputLayouts,
          &MatrixScheduler::assignOutputLayout, &MatrixScheduler::fitRegisters,
          &MatrixScheduler::fitSharedMemory, &MatrixScheduler::orderTiles})
      if (llvm::Error error = (this->*step)())
        return error;
    return std::move(schedule);
  }

private:
  /// The registers that a thread needs for its copies.
  struct CopyRegisters {
    int64_t total = 0;
    /// The part of `total` that holds loaded data, and the part of that which
    /// is transposed in registers.
    int64_t data = 0, transposed = 0;
    /// For addresses, if each access gets one of its own.
    int64_t addresses = 0;
  };
  llvm::Error findInstruction();
  llvm::Error selectPipeline();
  llvm::Error setTileShape();
  llvm::Error findConditions();
  llvm::Error assignInputLayouts();
  TileAccess formHaloTile();
  llvm::Error assignReductionHaloLayout();
  int64_t assignHaloRows(TileAccess &tileAccess);
  void assignTapRows(TileAccess &tileAccess);
  void skewPanels(MatrixOperand &operand) const;
  void assignInputLayout(unsigned input, TileAccess tileAccess,
                         llvm::ArrayRef<int64_t> steps);
  void addPrologue(unsigned input, TileAccess &tileAccess);
  bool tryMethod(Transfer &transfer, CopyMethod method, bool isStore) const;
  llvm::Error splitIntoSubtiles(TileAccess &tileAccess);
  llvm::Error compactOutput();
  llvm::Error assignOutputLayout();
  llvm::Error fitRegisters();
  llvm::Error fitMultistageRegisters(const CopyRegisters &copy);
  llvm::Error fitWarpSpecializedRegisters(const CopyRegisters &copy);
  llvm::Error fitSharedMemory();
  llvm::Error orderTiles();

  unsigned getOperandIndex(unsigned input) const {
    return input ^ schedule.rowInput;
  }
  TileAccess getTile(const Access &access) const {
    return getTileAccess(contraction, access, schedule.tileShape,
                         schedule.counts);
  }
  /// Only the warp-specialized pipeline has the mbarriers for bulk copies.
  bool allows(CopyMethod method) const {
    return method <= config.copy &&
           (method == CopyMethod::Bulk
                ? targetInfo.hasBulkCopy && schedule.isWarpSpecialized()
                : targetInfo.hasAsyncCopy);
  }
  int64_t getAccumulatorRegisters() const {
    return llvm::product_of(schedule.repeats) *
           schedule.instruction->getResultRegisters();
  }
  /// Threads address their own rows, so the accumulator need not cover a halo.
  bool skipsHalo() const {
    return !haloWindows.empty() && !schedule.instruction->readsSharedMemory();
  }
  /// Half of a wave reads this much of each row, so such panels need no
  /// swizzle, which threads would have to apply anew for each tap.
  int64_t getHaloPanelBytes() const {
    const MatrixInstruction &instruction = *schedule.instruction;
    return std::max<int64_t>(instruction.getReadKExtent() *
                                 getByteWidth(instruction.getOperandType()) / 2,
                             16);
  }
  Ints &getAccumulatorSteps(unsigned operandIndex) {
    return operandIndex ? schedule.columns : schedule.rows;
  }

  const Contraction &contraction;
  const Config &config;
  const TargetInfo &targetInfo;
  /// The M and N dimensions, and the K dimensions other than a halo tile's
  /// taps.
  std::array<Ints, 2> parallelDims;
  Ints kDims, tapDims;
  Windows haloWindows, reductionHaloWindows;
  MatrixSchedule schedule;
  /// What the registers allow if copies hold two steps in them.
  int64_t prefetchingOccupancy = 0;
};

} // namespace conv

#endif // CONV_LIB_ANALYSIS_SCHEDULE_MATRIXSCHEDULER_H
