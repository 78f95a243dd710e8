// Proposes tile shapes.

#ifndef CONV_LIB_TUNING_TILESHAPES_H
#define CONV_LIB_TUNING_TILESHAPES_H

#include "conv/Analysis/CostModel/CostModel.h"

namespace conv {

/// The tile over the dimensions of `role` that fits `capacity` accumulator rows
/// and needs the fewest tiles, given long enough runs in memory. The
/// `haloWindows` windows have a halo, widened to `align`, which takes rows of
/// the accumulator too unless `skipsHalo`.
Ints chooseParallelTileShape(const Contraction &contraction, Role role,
                             int64_t capacity,
                             llvm::ArrayRef<Window> haloWindows, int64_t align,
                             bool skipsHalo);

/// The tile of exactly `kExtent` points over the K dimensions, leaving out the
/// taps of `haloWindows`. Empty if there is none. Threads that transpose meet
/// fewer bank conflicts in a tile along one dimension, which `prefersOneDim`
/// asks for.
Ints chooseKTileShape(const Contraction &contraction, int64_t kExtent,
                      llvm::ArrayRef<Window> haloWindows, bool prefersOneDim);

/// The tile over the M dimensions of a weight gradient's halo tile: the taps of
/// `haloWindows`, and the widest panel of channels that fits `capacity`.
Ints chooseTapTileShape(const Contraction &contraction, int64_t capacity,
                        llvm::ArrayRef<Window> haloWindows);

std::vector<Ints> getDirectTileShapes(const Contraction &contraction);
std::vector<Ints> getTransposeTileShapes(const Contraction &contraction);

} // namespace conv

#endif // CONV_LIB_TUNING_TILESHAPES_H
