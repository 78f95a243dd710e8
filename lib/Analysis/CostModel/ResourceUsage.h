// Helpers for counting the resource usage of every kind of kernel.

#ifndef CONV_LIB_ANALYSIS_COSTMODEL_RESOURCEUSAGE_H
#define CONV_LIB_ANALYSIS_COSTMODEL_RESOURCEUSAGE_H

#include "conv/Analysis/CostModel/CostModel.h"

namespace conv {

double getMemoryMicroseconds(const Contraction &contraction,
                             const Access &access,
                             const TargetInfo &targetInfo);
/// Sets the times that device memory needs for the operands and the result.
void addMemory(ResourceUsage &usage, const Contraction &contraction,
               const TargetInfo &targetInfo, int64_t partialCount = 1);

/// A thread's instructions for each value that it reduces.
int64_t countReductionInstructions(Reduction reduction);

/// The cycles of `epilogueMath` for a tile of `results` elements.
double getEpilogueMath(const Contraction &contraction, double results,
                       const TargetInfo &targetInfo);

/// A workgroup of a direct kernel counts as a tile.
ResourceUsage getDirectUsage(const Contraction &contraction,
                             const Tiling &tiling,
                             const TargetInfo &targetInfo);
ResourceUsage getTransposeUsage(const Contraction &contraction,
                                const TransposeSchedule &schedule,
                                const TargetInfo &targetInfo);

} // namespace conv

#endif // CONV_LIB_ANALYSIS_COSTMODEL_RESOURCEUSAGE_H
