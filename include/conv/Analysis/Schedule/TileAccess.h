// A tile's access to an operand, its layout in shared memory, and its copies.

#ifndef CONV_ANALYSIS_SCHEDULE_TILEACCESS_H
#define CONV_ANALYSIS_SCHEDULE_TILEACCESS_H

#include "conv/Analysis/Contraction/Contraction.h"
#include "conv/Support/KernelArgument.h"

namespace conv {

/// A thread's widest access, and the widest swizzled row.
constexpr int64_t vectorBytes = 16, maxSwizzleBytes = 128;

/// At index `i` of a dimension, the tile covers `i * steps + [0, tileShape)`.
/// An address is therefore a uniform part plus a constant for each thread.
struct TileAccess {
  Access access;
  Ints tileShape, steps, counts;
  /// The row and column strides in the staged matrix, by dimension.
  Ints rows, columns;
  /// Nonzero where the index changes inside the main loop.
  Ints stepped;
  /// The further tensors that a prologue reads at the same points. Each axis
  /// that is not constant has the coordinate of one of `access`.
  llvm::SmallVector<Access, 0> operands;

  /// Source 0 is `access`, and the others are `operands`.
  const Access &getSourceAccess(unsigned source) const {
    return source ? operands[source - 1] : access;
  }
  /// The same tile of one source alone.
  TileAccess getSource(unsigned source) const {
    return {getSourceAccess(source),
            tileShape,
            steps,
            counts,
            rows,
            columns,
            stepped};
  }
  unsigned getRank() const { return tileShape.size(); }
  /// Whether some position of the tile puts `axis` out of bounds.
  bool needsCheck(const Axis &axis) const;
  /// Adds the conditions that keep the tile within `extents` along `dims`.
  void guard(llvm::ArrayRef<int64_t> dims, llvm::ArrayRef<int64_t> extents);
  /// Sets dense `strides` for `dims`, the last innermost with `stride`. Returns
  /// the stride that a further outer dimension would have.
  int64_t assignStrides(Ints &strides, llvm::ArrayRef<int64_t> dims,
                        int64_t stride = 1);
  /// The tile as one row, in the order of memory. If `isSkewed`, its runs are
  /// an odd multiple of 16 bytes apart where they would be an even one.
  TileAccess getCompact(bool isSkewed) const;
  int64_t getNumElements() const { return llvm::product_of(tileShape); }
  /// The rows of the staged matrix up to the last that the tile fills.
  int64_t getNumRows() const;
  /// The bytes from the tile's lowest address to its highest.
  int64_t getSpanBytes() const;
  /// Whether a thread's byte offset within the tile takes 64 bits.
  bool needsWideOffsets() const { return getSpanBytes() > INT32_MAX; }
  /// The bytes of the tile that follow each other in memory.
  int64_t getRunBytes() const;
};

/// `rows` and `columns` of the result are still zero.
TileAccess getTileAccess(const Contraction &contraction, const Access &access,
                         llvm::ArrayRef<int64_t> tileShape,
                         llvm::ArrayRef<int64_t> counts);

/// A matrix in shared memory, cut into panels of whole columns.
struct SharedLayout {
  int64_t elementBytes = 1;
  int64_t rows = 1, columns = 1;
  /// The columns of a panel, and the elements from one row to the next.
  int64_t panel = 1, pitch = 1;
  /// If not 0, the 16-byte chunks of a row are XORed with the address divided
  /// by this.
  int64_t swizzle = 0;

  static SharedLayout swizzled(int64_t elementBytes, int64_t rows,
                               int64_t columns, int64_t panelBytes,
                               int64_t bankBytes);
  static SharedLayout padded(int64_t elementBytes, int64_t rows,
                             int64_t columns, int64_t padBytes);
  int64_t getPanelBytes() const { return rows * pitch * elementBytes; }
  /// The bytes after which the swizzle repeats.
  int64_t getAlignment() const {
    return swizzle ? swizzle * panel * elementBytes / 16 : 16;
  }
  int64_t getBytes() const;
  int64_t getUnswizzledOffset(int64_t row, int64_t column) const;
  int64_t getOffset(int64_t row, int64_t column) const;
};

/// How threads copy a tile. Each takes blocks that it cuts into vectors once
/// for global and once for shared memory, which transposes where they differ.
struct ThreadCopy {
  /// An edge of the tile.
  struct Edge {
    int64_t extent, stride, rowStep, columnStep;
    /// Into each of `checks`.
    Ints coefficients;
  };
  /// Holds if `offset + indexCoefficients . indices` plus the edges' part
  /// is in [0, size).
  struct Check {
    int64_t size, offset;
    Ints indexCoefficients;
  };
  /// Takes `count` positions, `step` apart, along an edge.
  struct Loop {
    int64_t edge, count, step;
  };

  llvm::SmallVector<Edge, 0> edges;
  llvm::SmallVector<Check, 0> checks;
  /// The tile starts at element `offset + indexStrides . indices`. No element
  /// of it lies more than `-lowest` before that.
  int64_t offset = 0, lowest = 0;
  Ints indexStrides;
  /// Extents along each edge.
  Ints globalVector, sharedVector, block;
  /// The thread index is delinearized over `threadLoops`, the first fastest, in
  /// as many passes as that takes. `serialLoops` only add constants to a
  /// thread's addresses.
  llvm::SmallVector<Loop> threadLoops, serialLoops;
  int64_t passes = 1;
  /// The runs are long but start at any address. They are stored in vectors
  /// that are cut at run time, and not by the loops above.
  bool realignsStores = false;

  /// Whether the first edge is contiguous in both memories, and starts and ends
  /// on 16-byte boundaries wherever a bound cuts it.
  bool hasAlignedRuns(const SharedLayout &layout) const;
  int64_t getThreadPositionCount() const;
  /// The initial offset, in units of `step`, of each of the first `threadCount`
  /// active threads.
  llvm::SmallVector<int64_t, 64> getThreadOffsets(int64_t threadCount,
                                                  int64_t Edge::*step) const;
  int64_t getBlocksPerThread() const;
  /// Whether some threads are at times left without a block.
  bool overhangs(const TileAccess &tileAccess, int64_t threads) const {
    return getBlocksPerThread() * threads * llvm::product_of(block) !=
           tileAccess.getNumElements();
  }
  int64_t getAccessesPerThread(llvm::ArrayRef<int64_t> vector) const;
  /// The cycles that one shared access takes, over the conflict-free ones.
  double getBankConflicts(const SharedLayout &layout, int64_t bankBytes) const;
};

/// Sets only the members up to `indexStrides`, which involve no choice. All
/// sources have the same edges.
ThreadCopy describeCopy(const TileAccess &tileAccess, unsigned source = 0);
ThreadCopy planThreadCopy(const TileAccess &tileAccess,
                          const SharedLayout &layout, int64_t threads,
                          int64_t maxVectorBytes = 16);

/// Loads a prologue's operand for the blocks of `input`, but only once where it
/// is broadcast. Its `sharedVector` is its block.
ThreadCopy planOperandCopy(const TileAccess &tileAccess, unsigned source,
                           const ThreadCopy &input, int64_t threads);

/// A TMA copy of a tile: one tensor map, and the boxes to copy.
struct BulkCopy {
  struct Piece {
    /// Added to the coordinates of the tile's origin.
    Ints coordinates;
    int64_t sharedOffset;
  };

  TensorMap map;
  /// In the map's order.
  llvm::SmallVector<Axis, 0> axes;
  llvm::SmallVector<Piece, 0> pieces;
};

/// Returns nothing if no tensor map describes `tileAccess`.
std::optional<BulkCopy> planBulkCopy(const TileAccess &tileAccess,
                                     const SharedLayout &layout, bool isStore);

} // namespace conv

#endif // CONV_ANALYSIS_SCHEDULE_TILEACCESS_H
