// The tunable parameters of one contraction's kernel, as named keys.

#ifndef CONV_ANALYSIS_SCHEDULE_CONFIG_H
#define CONV_ANALYSIS_SCHEDULE_CONFIG_H

#include "conv/Analysis/Contraction/Contraction.h"
#include "conv/Target/TargetInfo/TargetInfo.h"

namespace conv {

enum class KernelKind : uint32_t {
  /// Tiles staged in shared memory and multiplied by a matrix instruction.
  Matrix,
  /// Each thread computes a few results straight from global memory.
  Direct,
  /// A copy that changes the contiguous dimension, through shared memory.
  Transpose,
};

enum class PipelineKind : uint32_t {
  /// WarpSpecialized if the instruction is asynchronous, else Multistage.
  Auto,
  /// All waves both copy and multiply, and synchronize with barriers.
  Multistage,
  /// Persistent producer and consumer warp groups synchronize with mbarriers.
  WarpSpecialized,
};

/// docs/configs.md describes the keys.
struct Config {
  KernelKind kernel = KernelKind::Matrix;
  /// How many of the innermost strided axes have their phases join N.
  int64_t merge = 0;
  /// Bit `i` is set if input `i` is first copied to a better layout, and bit 2
  /// if the result is copied from one.
  int64_t pack = 0;
  int64_t split = 1;
  /// Bit `i` is set if the prologue of input `i` is a launch of its own.
  int64_t detach = 0;

  /// Direct and transpose: the extent along every dimension.
  Ints tileShape;
  /// Direct: the lanes that reduce together.
  int64_t lanes = 1;

  /// Matrix: the extents along the dimensions of each role.
  Ints m, n, k;
  std::string mma;
  Ints waves = {1, 1};
  int64_t swap = 0;
  int64_t haloAxes = 0, align = 1;
  PipelineKind pipeline = PipelineKind::Auto;
  int64_t stages = 2, subtileCount = 1, compact = 0;
  int64_t consumerGroups = 1, producers = 1, resident = 0, cluster = 0;
  int64_t prefetch = 0, skip = 0, sweep = 0;
  CopyMethod copy = CopyMethod::Bulk;

  /// Leaves out the keys that have their default value.
  std::string str() const;
  /// Sets the keys that `text` names.
  llvm::Error set(llvm::StringRef text);
  /// Whether the tile is given, so that the other keys need no search.
  bool hasTile() const {
    return !tileShape.empty() || (!mma.empty() && !k.empty());
  }
  bool isWarpSpecialized(const MatrixInstruction &instruction) const {
    return pipeline == PipelineKind::Auto
               ? instruction.isAsync
               : pipeline == PipelineKind::WarpSpecialized;
  }
  bool operator==(const Config &) const = default;
};

} // namespace conv

#endif // CONV_ANALYSIS_SCHEDULE_CONFIG_H
