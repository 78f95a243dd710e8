// Tile accesses and shared-memory layouts.

#include "conv/Analysis/Schedule/TileAccess.h"

using namespace conv;
using namespace llvm;

TileAccess conv::getTileAccess(const Contraction &contraction,
                               const Access &access,
                               ArrayRef<int64_t> tileShape,
                               ArrayRef<int64_t> counts) {
  Ints zeros(tileShape.size());
  TileAccess tileAccess{access,       Ints(tileShape), Ints(tileShape),
                        Ints(counts), zeros,           zeros,
                        zeros};
  for (unsigned dim = 0; dim < tileShape.size(); ++dim) {
    if (!access.uses(dim))
      tileAccess.tileShape[dim] = tileAccess.counts[dim] = 1;
    tileAccess.stepped[dim] = contraction.roles[dim] == Role::K;
  }
  return tileAccess;
}

bool TileAccess::needsCheck(const Axis &axis) const {
  Ints reach;
  for (auto [extent, step, count] : zip(tileShape, steps, counts))
    reach.push_back((count - 1) * step + extent);
  return !axis.staysInBounds(reach);
}

void TileAccess::guard(ArrayRef<int64_t> dims, ArrayRef<int64_t> extents) {
  for (int64_t dim : dims) {
    auto impliesGuard = [&](const Axis &axis) {
      return all_of(axis.coefficients, [](int64_t c) { return c >= 0; }) &&
             axis.offset + axis.coefficients[dim] * extents[dim] >= axis.size;
    };
    if ((counts[dim] - 1) * steps[dim] + tileShape[dim] > extents[dim] &&
        none_of(access.axes, impliesGuard))
      access.axes.push_back(Axis::plain(getRank(), dim, extents[dim], 0));
  }
}

int64_t TileAccess::assignStrides(Ints &steps, ArrayRef<int64_t> dims,
                                  int64_t step) {
  for (int64_t dim : reverse(dims))
    steps[dim] = std::exchange(step, step * tileShape[dim]);
  return step;
}

TileAccess TileAccess::getCompact(bool isSkewed) const {
  TileAccess compact = *this;
  compact.rows.assign(getRank(), 0);
  int64_t step = 1, run = 1, chunk = 16 / access.getBytes();
  for (int64_t dim : access.sortByStride(iota(getRank()))) {
    if (access.getStride(dim) == run)
      run *= tileShape[dim];
    else if (isSkewed && tileShape[dim] > 1 && step % (2 * chunk) == 0)
      step += chunk;
    compact.columns[dim] = std::exchange(step, step * tileShape[dim]);
  }
  return compact;
}

int64_t TileAccess::getNumRows() const {
  return dot(rows, tileShape) - sum_of(rows) + 1;
}

int64_t TileAccess::getSpanBytes() const {
  int64_t span = 1;
  for (unsigned dim = 0; dim < getRank(); ++dim)
    span += std::abs(access.getStride(dim)) * (tileShape[dim] - 1);
  return span * access.getBytes();
}

int64_t TileAccess::getRunBytes() const {
  int64_t run = 1;
  for (int64_t dim : access.sortByStride(iota(getRank()))) {
    int64_t stride = std::abs(access.getStride(dim));
    if (stride > run)
      break;
    run += stride * (tileShape[dim] - 1);
  }
  return run * access.getBytes();
}

SharedLayout SharedLayout::swizzled(int64_t elementBytes, int64_t rows,
                                    int64_t columns, int64_t panelBytes,
                                    int64_t bankBytes) {
  int64_t panel = panelBytes / elementBytes;
  return {elementBytes,
          roundUp(rows, bankBytes / 16),
          roundUp(columns, panel),
          panel,
          panel,
          bankBytes};
}

SharedLayout SharedLayout::padded(int64_t elementBytes, int64_t rows,
                                  int64_t columns, int64_t padBytes) {
  int64_t panel = roundUp(columns, 16 / elementBytes);
  return {elementBytes, rows, columns, panel, panel + padBytes / elementBytes};
}

int64_t SharedLayout::getBytes() const {
  return roundUp(ceilDiv(columns, panel) * getPanelBytes(), getAlignment());
}

int64_t SharedLayout::getUnswizzledOffset(int64_t row, int64_t column) const {
  return column / panel * getPanelBytes() +
         (row * pitch + column % panel) * elementBytes;
}

int64_t SharedLayout::getOffset(int64_t row, int64_t column) const {
  int64_t offset = getUnswizzledOffset(row, column);
  return swizzle ? offset ^ (offset % getAlignment() / swizzle * 16) : offset;
}
