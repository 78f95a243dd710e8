#include "conv/Analysis/Schedule/TileAccess.h"

#include "gtest/gtest.h"

#include <random>
#include <set>

using namespace conv;

namespace {
/// The first tile of a dense tensor whose axes are its dimensions. The last
/// dimension runs along the columns, and the others along the rows.
struct Tile {
  Tile(const TensorSpec &tensor, const Ints &tileShape, const Ints &axisDims) {
    Contraction nest;
    for (size_t dim = 0; dim < tileShape.size(); ++dim)
      nest.addDim(1, Role::Batch);
    Ints counts(tileShape.size());
    for (auto [size, dim] : llvm::zip(tensor.shape, axisDims))
      counts[dim] = ceilDiv(size, tileShape[dim]);
    tileAccess =
        getTileAccess(nest, Access::dense(tensor, tileShape.size(), axisDims),
                      tileShape, counts);
    tileAccess.columns.back() = 1;
    rows =
        tileAccess.assignStrides(tileAccess.rows, iota(tileShape.size() - 1));
  }
  Tile(const TensorSpec &tensor, const Ints &tileShape)
      : Tile(tensor, tileShape, iota(tileShape.size())) {}

  SharedLayout swizzle(int64_t panelBytes = 128) const {
    return SharedLayout::swizzled(tileAccess.access.getBytes(), rows,
                                  tileAccess.tileShape.back(), panelBytes, 128);
  }
  std::optional<BulkCopy> planBulk(bool isStore = false) const {
    return planBulkCopy(tileAccess, swizzle(), isStore);
  }

  TileAccess tileAccess;
  int64_t rows;
};

/// An element's offset in the tensor and in shared memory.
using Move = std::pair<int64_t, int64_t>;
} // namespace

static std::multiset<Move> getMoves(const TileAccess &tileAccess,
                                    const SharedLayout &layout) {
  std::multiset<Move> moves;
  for (const Ints &point : getAllIndices(tileAccess.tileShape)) {
    int64_t element = 0;
    for (auto [dim, position] : llvm::enumerate(point))
      element += position * tileAccess.access.getStride(dim);
    moves.insert({element, layout.getOffset(dot(tileAccess.rows, point),
                                            dot(tileAccess.columns, point))});
  }
  return moves;
}

static Move locate(const ThreadCopy &copy, const SharedLayout &layout,
                   const Ints &corner, const Ints &point) {
  int64_t element = 0, row = 0, column = 0;
  for (auto [edge, start, position] : llvm::zip(copy.edges, corner, point)) {
    element += (start + position) * edge.stride;
    row += (start + position) * edge.rowStep;
    column += (start + position) * edge.columnStep;
  }
  return {element, layout.getOffset(row, column)};
}

/// The corner of every block that some thread takes.
static std::vector<Ints> getBlocks(const ThreadCopy &copy) {
  llvm::SmallVector<ThreadCopy::Loop> loops = copy.threadLoops;
  loops.append(copy.serialLoops);
  Ints counts(llvm::map_range(loops, [](auto loop) { return loop.count; }));
  std::vector<Ints> corners;
  for (const Ints &index : getAllIndices(counts)) {
    Ints corner(copy.edges.size());
    bool isInside = true;
    for (auto [loop, position] : llvm::zip(loops, index))
      isInside &= (corner[loop.edge] += position * loop.step) <
                  copy.edges[loop.edge].extent;
    if (isInside)
      corners.push_back(corner);
  }
  return corners;
}

/// Whether the vector at `corner` is one aligned run of `offset`s, `step`
/// apart.
static bool isAlignedRun(const ThreadCopy &copy, const SharedLayout &layout,
                         const Ints &corner, const Ints &vector,
                         int64_t Move::*offset, int64_t step) {
  std::set<int64_t> offsets;
  for (const Ints &point : getAllIndices(vector))
    offsets.insert(locate(copy, layout, corner, point).*offset);
  int64_t length = llvm::product_of(vector) * step;
  return std::ssize(offsets) * step == length &&
         *offsets.begin() % length == 0 &&
         *offsets.rbegin() == *offsets.begin() + length - step;
}

TEST(ThreadCopy, MovesEachElementOnceInAlignedVectors) {
  std::mt19937 random(1); // NOLINT(*-random-generator-seed,cert-msc*)
  auto pick = [&](const Ints &choices) {
    return choices[random() % choices.size()];
  };
  for (int iteration = 0; iteration < 500; ++iteration) {
    SCOPED_TRACE(iteration);
    Ints dims = iota(pick({1, 2, 3})), tileShape(dims.size());
    llvm::shuffle(dims.begin(), dims.end(), random);
    TensorSpec tensor{ElementType(pick({0, 1, 2, 3}))};
    for (int64_t dim : dims) {
      tileShape[dim] = pick({2, 3, 4, 7, 8, 12, 16, 32});
      tensor.shape.push_back(tileShape[dim] * pick({1, 1, 2}) +
                             pick({0, 0, 0, 1}));
    }
    Tile tile(tensor, tileShape, dims);
    int64_t bytes = getByteWidth(tensor.type), threads = pick({64, 128, 256});
    SharedLayout layout =
        pick({0, 1}) ? tile.swizzle(pick({32, 64, 128}))
                     : SharedLayout::padded(bytes, tile.rows, tileShape.back(),
                                            pick({4, 16}));

    ThreadCopy copy = planThreadCopy(tile.tileAccess, layout, threads);
    ASSERT_LE(copy.getThreadPositionCount(), copy.passes * threads);
    std::multiset<Move> moves;
    for (const Ints &corner : getBlocks(copy)) {
      ASSERT_TRUE(isAlignedRun(copy, layout, corner, copy.globalVector,
                               &Move::first, 1));
      ASSERT_TRUE(isAlignedRun(copy, layout, corner, copy.sharedVector,
                               &Move::second, bytes));
      for (const Ints &point : getAllIndices(copy.block))
        moves.insert(locate(copy, layout, corner, point));
    }
    ASSERT_EQ(moves, getMoves(tile.tileAccess, layout));
  }
}

TEST(ThreadCopy, TakesSixteenBytesOnlyWhereRowsAreAligned) {
  auto getWidth = [](int64_t channels) {
    Tile tile({ElementType::F16, {256, channels}}, {64, 32});
    return llvm::product_of(
        planThreadCopy(tile.tileAccess, tile.swizzle(64), 256).globalVector);
  };
  EXPECT_EQ(getWidth(64), 8);
  EXPECT_EQ(getWidth(36), 4);
  EXPECT_EQ(getWidth(33), 1);
}

TEST(SharedLayout, ASwizzleIsAPermutationThatSpreadsAColumnOverTheBanks) {
  for (int64_t panelBytes : {32, 64, 128}) {
    auto layout = SharedLayout::swizzled(2, 16, 64, panelBytes, 128);
    std::set<int64_t> offsets, chunks;
    for (const Ints &index : getAllIndices({16, 64}))
      offsets.insert(layout.getOffset(index[0], index[1]));
    EXPECT_EQ(offsets.size(), 16u * 64);
    EXPECT_EQ(*offsets.rbegin() + 2, layout.getBytes());
    for (int64_t row = 0; row < 8; ++row)
      chunks.insert(layout.getOffset(row, 0) % 128);
    EXPECT_EQ(chunks.size(), 8u) << panelBytes;
  }
}

static Tile getHalves(const Ints &shape, const Ints &tileShape) {
  return {{ElementType::F16, {shape.begin(), shape.end()}}, tileShape};
}

TEST(BulkCopy, DescribesABoxInnermostAxisFirstWithAPiecePerPanel) {
  BulkCopy copy =
      getHalves({9, 20, 256}, {4, 8, 128}).planBulk().value_or(BulkCopy());
  EXPECT_EQ(copy.map.sizes, (std::vector<int64_t>{256, 20, 9}));
  EXPECT_EQ(copy.map.byteStrides, (std::vector<int64_t>{512, 10240}));
  EXPECT_EQ(copy.map.box, (std::vector<int64_t>{64, 8, 4}));
  EXPECT_EQ(copy.map.swizzleBytes, 128);
  ASSERT_EQ(copy.pieces.size(), 2u);
  EXPECT_EQ(copy.pieces[1].coordinates, (Ints{64, 0, 0}));
  EXPECT_EQ(copy.pieces[1].sharedOffset, 32 * 128);
}

TEST(BulkCopy, HasAtMostFiveAxesAndBoxesOf256) {
  EXPECT_TRUE(getHalves({2, 2, 2, 8, 64}, {1, 1, 1, 8, 64}).planBulk());
  EXPECT_FALSE(getHalves({2, 2, 2, 2, 8, 64}, {2, 2, 2, 2, 8, 64}).planBulk());
  // Axes outside the box fold into one.
  Tile folded = getHalves({2, 2, 2, 2, 8, 64}, {1, 1, 1, 1, 8, 64});
  EXPECT_EQ(folded.planBulk().value_or(BulkCopy()).map.sizes.size(), 5u);
  EXPECT_TRUE(getHalves({512, 64}, {256, 64}).planBulk());
  EXPECT_FALSE(getHalves({512, 64}, {264, 64}).planBulk());
}

TEST(BulkCopy, NeedsRowsAndBoxesThatStartOnSixteenBytes) {
  EXPECT_TRUE(getHalves({64, 72}, {8, 64}).planBulk());
  EXPECT_FALSE(getHalves({64, 68}, {8, 64}).planBulk());
  Tile shifted = getHalves({64, 64}, {8, 64});
  shifted.tileAccess.access.axes[1].offset = 1;
  EXPECT_FALSE(shifted.planBulk());
}

TEST(BulkCopy, StridesByAtMostEight) {
  Tile tile = getHalves({4096, 64}, {128, 64});
  int64_t &stride = tile.tileAccess.access.axes[0].coefficients[0] = 2;
  EXPECT_EQ(tile.planBulk().value_or(BulkCopy()).map.traversalStrides,
            (std::vector<int64_t>{1, 2}));
  stride = 9;
  EXPECT_FALSE(tile.planBulk());
}

TEST(BulkCopy, ReadsPaddingButDoesNotStoreBeforeTheStart) {
  Tile tile = getHalves({64, 64}, {8, 64});
  tile.tileAccess.access.axes[0].offset = -1;
  EXPECT_TRUE(tile.planBulk(/*isStore=*/false));
  EXPECT_FALSE(tile.planBulk(/*isStore=*/true));
}

TEST(BulkCopy, NeitherTransposesNorPads) {
  EXPECT_FALSE(Tile({ElementType::F16, {64, 64}}, {64, 64}, {1, 0}).planBulk());
  EXPECT_FALSE(planBulkCopy(getHalves({64, 64}, {8, 64}).tileAccess,
                            SharedLayout::padded(2, 8, 64, 16), false));
}
