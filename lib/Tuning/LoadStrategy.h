// A load strategy is a way for a matrix kernel to read its operands: the
// rewrites, the instruction and the halo tile. It ranks tiles by a rough
// estimate.

#ifndef CONV_LIB_TUNING_LOADSTRATEGY_H
#define CONV_LIB_TUNING_LOADSTRATEGY_H

#include "Candidates.h"

#include <deque>
#include <set>

namespace conv {

/// The waves, and the accumulator's extents.
struct AccumulatorShape {
  std::array<int64_t, 2> waves, extents;
  int64_t consumerGroups = 1, swap = 0;
};

struct KStep {
  Ints tileShape;
  int64_t steps, bytes;
};

class LoadStrategy;

/// A tile, whose other keys the phases of the search fill in.
struct PartialConfig {
  const LoadStrategy *strategy;
  Config config;
  int64_t tiles;
  /// The K steps that may fit, the largest first.
  llvm::ArrayRef<KStep> kSteps;
  /// The rough estimate at first, and then the best full one.
  double microseconds;
  /// The rough estimate is that of a split reduction.
  bool splits;
};

class LoadStrategy {
public:
  LoadStrategy(Candidates &candidates, const Config &config,
               const MatrixInstruction &instruction, Windows haloWindows);

  void addShapes(llvm::ArrayRef<AccumulatorShape> shapes);
  /// A lower bound on the next candidate's time; infinite if there is none.
  double getBound() const {
    return heap.empty() ? HUGE_VAL : heap.front().microseconds;
  }
  std::optional<PartialConfig> takeCandidate();

  const Config config;
  const Rewritten &rewritten;
  const Contraction &contraction = rewritten.contraction;
  const MatrixInstruction &instruction;
  const Windows haloWindows;
  /// The halo tile is a weight gradient's.
  const bool hasHaloAlongK;
  const bool isWarpSpecialized = config.isWarpSpecialized(instruction);
  int64_t taps = 1;

private:
  struct Entry {
    AccumulatorShape shape;
    /// Tile shapes are costly to find, so until the entry is the best, this
    /// assumes no overhang.
    double microseconds;
    bool splits;

    bool operator<(const Entry &other) const {
      return microseconds > other.microseconds;
    }
  };

  const Ints &getTileShape(Role role, int64_t capacity);
  void findKSteps();
  /// `halo` is the ratio of a tile's size with and without its halo.
  Entry estimateRoughly(const AccumulatorShape &shape, double tiles,
                        double halo = 1) const;

  Candidates &candidates;
  /// The points of the reduction that lie in the domain.
  const double points;
  /// Threads have to transpose the first input.
  const bool transposes;
  llvm::SmallVector<Entry, 0> heap;
  std::set<std::tuple<Ints, Ints, int64_t, int64_t, bool>> taken;
  std::vector<KStep> kSteps;
};

std::deque<LoadStrategy> getLoadStrategies(Candidates &candidates);

} // namespace conv

#endif // CONV_LIB_TUNING_LOADSTRATEGY_H
