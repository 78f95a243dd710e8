// Computes a matrix kernel's further results from the staged tile of its first.
// Reading that back costs less than reducing across the accumulator's layout
// does, and gives the operands' loads whole rows.

#include "ResultWriter.h"

using namespace conv;
using namespace conv::tile;
using namespace mlir;

namespace {

class StagedResults : KernelContext {
public:
  StagedResults(KernelContext context, const MatrixSchedule &schedule,
                const IntList &tileIndices, Value buffer, Value stage);
  void build();

private:
  /// The thread's tile in the iteration of `loopIndices`.
  ThreadTile getThreadTile(const IntList &loopIndices);
  /// The elements of the first result at `points`.
  Values loadStaged(const ThreadTile &tile);
  /// Calls `body` for each index of the loops along `dims`.
  Values buildLoops(ArrayRef<int64_t> dims, IntList &loopIndices,
                    ValueRange state, function_ref<Values(ValueRange)> body);

  const TileAccess &staged;
  StagedLayout layout;
  const IntList &tileIndices;
  Value buffer, stage;
  IntList laneIndices, waveIndices;
  /// The vector's elements are adjacent.
  SmallVector<Ints, 0> points;
};

} // namespace

StagedResults::StagedResults(KernelContext context,
                             const MatrixSchedule &schedule,
                             const IntList &tileIndices, Value buffer,
                             Value stage)
    : KernelContext(context), staged(schedule.output.tileAccess),
      layout(schedule.getStagedLayout(contraction, targetInfo.waveSize)),
      tileIndices(tileIndices), buffer(buffer), stage(stage),
      laneIndices(contraction.getRank()) {
  Int lane = builder.getId(Unit::Thread) % targetInfo.waveSize;
  for (int64_t dim : layout.lanes.order) {
    laneIndices[dim] = lane % layout.lanes.counts[dim];
    lane = lane / layout.lanes.counts[dim];
  }
  waveIndices = delinearize(builder.getId(Unit::Wave), layout.waves);
  for (const Ints &repeat : getAllIndices(layout.repeats))
    for (Ints point : getAllIndices(layout.vector)) {
      for (unsigned dim = 0; dim < point.size(); ++dim)
        point[dim] +=
            repeat[dim] * layout.lanes.counts[dim] * layout.vector[dim];
      points.push_back(point);
    }
}

ThreadTile StagedResults::getThreadTile(const IntList &loopIndices) {
  ThreadTile tile{.steps = layout.vector};
  for (unsigned dim = 0; dim < contraction.getRank(); ++dim) {
    // These are in vectors.
    int64_t width = layout.vector[dim], lanes = layout.lanes.counts[dim];
    int64_t extent = layout.tileShape[dim] / width,
            waveExtent = layout.repeats[dim] * lanes,
            covered = layout.loops[dim] * layout.waves[dim] * waveExtent,
            span = waveExtent - lanes + 1;
    Int index =
        (loopIndices[dim] * layout.waves[dim] + waveIndices[dim]) * waveExtent +
        laneIndices[dim];
    tile.shape.push_back(span * width);
    tile.counts.push_back((layout.tileCounts[dim] - 1) * extent + covered -
                          span + 1);
    tile.indices.push_back(tileIndices[dim] * extent + index);
    tile.origin.push_back(index * width);
    tile.limits.push_back(covered > extent ? layout.tileShape[dim] : 0);
  }
  return tile;
}

Values StagedResults::loadStaged(const ThreadTile &tile) {
  unsigned rank = contraction.getRank();
  ArrayRef<int64_t> rows = ArrayRef(staged.rows).take_front(rank),
                    columns = ArrayRef(staged.columns).take_front(rank);
  Int firstRow = dot(rows, tile.origin),
      firstColumn = dot(columns, tile.origin);
  SmallVector<Type> types(
      llvm::product_of(layout.vector),
      getType(builder.getContext(), contraction.result.type));
  Values elements;
  for (size_t index = 0; index < points.size(); index += types.size()) {
    Int isInTile = tile.contains(points[index], iota(rank));
    Value row = builder.get(
        isInTile.select(firstRow + conv::dot(rows, points[index]), 0));
    Value column = builder.get(
        isInTile.select(firstColumn + conv::dot(columns, points[index]), 0));
    llvm::append_range(elements, LoadSharedOp::create(builder, types, buffer,
                                                      stage, row, column)
                                     .getResults());
  }
  return elements;
}

Values StagedResults::buildLoops(ArrayRef<int64_t> dims, IntList &loopIndices,
                                 ValueRange state,
                                 function_ref<Values(ValueRange)> body) {
  Ints counts(
      llvm::map_range(dims, [&](int64_t dim) { return layout.loops[dim]; }));
  return builder.buildLoop(
      llvm::product_of(counts), state, [&](Int number, ValueRange carried) {
        for (auto [dim, index] : llvm::zip(dims, delinearize(number, counts)))
          loopIndices[dim] = index;
        return body(carried);
      });
}

void StagedResults::build() {
  Ints reduced = contraction.getEpilogueReducedDims(),
       kept = contraction.getParallelDims();
  llvm::erase_if(kept,
                 [&](int64_t dim) { return llvm::is_contained(reduced, dim); });
  Int partial;
  for (int64_t dim : reduced)
    partial = (partial * layout.tileCounts[dim] + tileIndices[dim]) *
                  layout.waves[dim] +
              waveIndices[dim];
  Values stored;
  for (Operation &op : source.getBody()->without_terminator())
    if (source.isStoredResult(op.getResult(0)))
      stored.push_back(op.getResult(0));

  ResultWriter writer(*this, points, /*firstResult=*/1);
  IntList loopIndices(contraction.getRank());
  auto writeTile = [&](ValueRange carried) {
    ThreadTile tile = getThreadTile(loopIndices);
    Values elements = loadStaged(tile), states = carried;
    auto bind = [&](size_t index, IRMapping &mapping) {
      for (Value value : stored)
        mapping.map(value, elements[index]);
    };
    writer.write(tile, /*isActive=*/1, bind, states);
    return states;
  };
  buildLoops(kept, loopIndices, {}, [&](ValueRange) {
    Values states = buildLoops(reduced, loopIndices,
                               writer.createInitialStates(), writeTile);
    for (int64_t dim : reduced)
      loopIndices[dim] = 0;
    writer.storePartials(getThreadTile(loopIndices), states, layout.lanes,
                         laneIndices, partial);
    return Values();
  });
}

void tile::buildStagedResults(KernelContext context,
                              const MatrixSchedule &schedule,
                              const IntList &tileIndices, Value buffer,
                              Value stage) {
  StagedResults(context, schedule, tileIndices, buffer, stage).build();
}
