// Every direction of a convolution as a matrix product in f64, per group:
//
//   direction   rows           columns   summed over     windowed   plain
//   forward     N, outputs     K         C, taps         x          w
//   data        N, inputs      C         K, taps         dy         w
//   weights     C, taps        K         N, outputs      x          dy

#include "Ops.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Parallel.h"

using namespace conv;
using namespace conv::reference;
using llvm::ArrayRef;

/// What one pass of the innermost loop covers: 12 vectors of sums.
constexpr int64_t blockRows = 3, blockColumns = 4, vectorWidth = 4;
/// What one thread keeps in its cache.
constexpr int64_t tileRows = 192, tileColumns = 128, chunkTerms = 256;

/// Offsets of terms that have no element; they stay apart when summed over
/// axes. A kernel may multiply padding by the other operand, but not the holes
/// between the strides of a data gradient.
constexpr int64_t paddingOffset = -(int64_t{1} << 56);
constexpr int64_t holeOffset = -(int64_t{1} << 60);

/// Adds the dot product of each row and column to `products`, which is
/// row-major. All sizes are multiples of the block's.
CONV_VECTORISED static void addProducts(const double *rows, int64_t numRows,
                                        const double *columns,
                                        int64_t numColumns, int64_t length,
                                        double *products) {
  using Vector
      [[gnu::vector_size(vectorWidth * sizeof(double)), gnu::aligned(8)]] =
          double;
  for (int64_t row = 0; row < numRows; row += blockRows)
    for (int64_t column = 0; column < numColumns; column += blockColumns) {
      Vector sums[blockRows][blockColumns] = {};
      for (int64_t term = 0; term < length; term += vectorWidth)
        for (int64_t i = 0; i < blockRows; ++i)
          for (int64_t j = 0; j < blockColumns; ++j)
            sums[i][j] += *reinterpret_cast<const Vector *>(
                              &rows[(row + i) * length + term]) *
                          *reinterpret_cast<const Vector *>(
                              &columns[(column + j) * length + term]);
      for (int64_t i = 0; i < blockRows; ++i)
        for (int64_t j = 0; j < blockColumns; ++j)
          products[(row + i) * numColumns + column + j] +=
              (sums[i][j][0] + sums[i][j][2]) + (sums[i][j][1] + sums[i][j][3]);
    }
}

namespace {
struct LineSummary {
  double norm, grain;
};
} // namespace

CONV_VECTORISED static LineSummary summarise(const double *values,
                                             int64_t length) {
  double squares = 0;
  // Positive floats order as their bits do, and integer minima vectorise.
  auto grain = std::bit_cast<int64_t>(infinity);
#pragma omp simd reduction(+ : squares) reduction(min : grain)
  for (int64_t term = 0; term < length; ++term) {
    squares += values[term] * values[term];
    grain = std::min(grain, std::bit_cast<int64_t>(getGrain(values[term])));
  }
  return {std::sqrt(squares), std::bit_cast<double>(grain)};
}

namespace {
struct Range {
  int64_t begin, end;
  int64_t size() const { return end - begin; }
};

/// A range along each summed dimension: N or C first, then the spatial ones.
using Chunk = llvm::SmallVector<Range, 4>;

/// Positions in the result's sample. Rows count through all its axes but one.
struct Tile {
  int64_t group;
  Range rows, columns;
};

/// One operand's terms within a chunk, for each row or column of a tile.
struct Panel {
  Panel(int64_t lines, int64_t block, bool hasRadii)
      : numLines(llvm::alignTo(lines, block)), hasRadii(hasRadii),
        summaries(lines) {}

  void reset(int64_t terms) {
    length = llvm::alignTo(terms, vectorWidth);
    values.assign(numLines * length, 0);
    if (hasRadii) {
      squares.assign(values.size(), 0);
      variances.assign(values.size(), 0);
    }
  }
  void load(int64_t line, const Field &field, ArrayRef<int64_t> offsets,
            bool isTf32, bool mayFlush);

  int64_t numLines, length = 0;
  bool hasRadii;
  std::vector<double> values, squares, variances;
  std::vector<LineSummary> summaries;
};

/// An operand, and where its axes are: the one that follows the result's rows
/// or columns, and the summed ones in a chunk's order.
struct Operand {
  Operand(const Field &field, ElementType type, llvm::StringRef layout,
          char kept)
      : field(field), summed(findAxes(layout)), kept(layout.find(kept)),
        mayFlush(type == ElementType::F16 && field.mayReach(64)) {
    llvm::erase(summed, this->kept);
  }

  int64_t getOffset(size_t axis, int64_t index) const {
    return field.getSample().getOffset(axis, index);
  }

  const Field &field;
  Index summed;
  int64_t kept;
  /// gfx90a may read subnormal elements as zero; see docs/verification.md.
  bool mayFlush;
};

class Convolver {
public:
  Convolver(const Convolution &op, Operands operands, Field &result,
            bool isInexact);
  void run();

private:
  std::vector<Tile> listTiles() const;
  Chunk getChunk(int64_t number) const;
  int64_t getResultOffset(int64_t row) const;
  int64_t locate(size_t axis, int64_t position, int64_t term) const;
  template <typename GetOffset>
  void listOffsets(int64_t base, const Chunk &chunk, GetOffset getOffset,
                   std::vector<int64_t> &offsets) const;
  void listRow(int64_t group, int64_t row, const Chunk &chunk,
               std::vector<int64_t> &offsets) const;
  void listColumn(int64_t group, int64_t column, const Chunk &chunk,
                  std::vector<int64_t> &offsets) const;
  std::vector<Sum> sumChunks(const Tile &tile, Range chunks) const;
  void finish(const Tile &tile, ArrayRef<Sum> sums) const;

  const Convolution &op;
  Field &result;
  /// No sum is exact, whatever its terms.
  bool isInexact;
  const Sample &sample;
  Operand windowed, plain;
  /// The result's axes in the order N, C, D, H, W, and the columns' one.
  Index resultAxes;
  size_t columnAxis;
  /// The summed dimensions' sizes, a chunk's, and their order from the
  /// outermost in the windowed operand's memory.
  Index extents, chunkExtents, order;
  int64_t numChunks = 1;
};
} // namespace

void Panel::load(int64_t line, const Field &field, ArrayRef<int64_t> offsets,
                 bool isTf32, bool mayFlush) {
  int64_t first = line * length;
  field.gather(offsets, &values[first], hasRadii ? &variances[first] : nullptr);
  summaries[line] = summarise(&values[first], length);
  if (!hasRadii)
    return;
  for (int64_t term = first; term < first + length; ++term) {
    double value = values[term];
    squares[term] = std::isfinite(value) ? value * value : 0;
    variances[term] *= variances[term];
    constexpr double tf32Error = 0x1p-10,
                     tf32Radius = roundingSlack * tf32Error;
    if (isTf32 && getGrain(value) * 2 <= tf32Error * std::abs(value))
      variances[term] += tf32Radius * tf32Radius * squares[term];
    if (mayFlush && std::abs(value) < getFormat(ElementType::F16).leastNormal)
      variances[term] += roundingSlack * roundingSlack * squares[term];
  }
}

static bool isForWeights(const Convolution &op) {
  return op.direction == Direction::BackwardWeights;
}

static size_t getColumnAxis(const Convolution &op) {
  return op.getResultLayout().find(isForWeights(op) ? 'N' : 'C');
}

static int64_t getColumnsPerGroup(const Convolution &op) {
  return op.getResult().shape[getColumnAxis(op)] / op.groups;
}

static Index getSummedExtents(const Convolution &op) {
  Index extents = {op.batch};
  if (!isForWeights(op))
    extents[0] = (op.direction == Direction::Forward ? op.inputChannels
                                                     : op.outputChannels) /
                 op.groups;
  for (const WindowAxis &axis : op.axes)
    extents.push_back(isForWeights(op) ? axis.getOutput() : axis.taps);
  return extents;
}

int64_t reference::getReductionLength(const Convolution &op) {
  return llvm::product_of(getSummedExtents(op));
}

Convolver::Convolver(const Convolution &op, Operands operands, Field &result,
                     bool isInexact)
    : op(op), result(result), isInexact(isInexact), sample(result.getSample()),
      windowed(*operands[0], op.operandType, op.getOperandLayout(0),
               isForWeights(op) ? 'C' : 'N'),
      plain(*operands[1], op.operandType, op.getOperandLayout(1),
            op.direction == Direction::Forward ? 'N' : 'C'),
      resultAxes(findAxes(op.getResultLayout())), columnAxis(getColumnAxis(op)),
      extents(getSummedExtents(op)), chunkExtents(extents),
      order(llvm::to_vector(llvm::seq<int64_t>(extents.size()))) {
  llvm::sort(order, [&](int64_t left, int64_t right) {
    return windowed.summed[left] < windowed.summed[right];
  });
  int64_t capacity = chunkTerms;
  for (int64_t dimension : llvm::reverse(order)) {
    int64_t chunks = llvm::divideCeil(extents[dimension], capacity);
    chunkExtents[dimension] = llvm::divideCeil(extents[dimension], chunks);
    capacity /= chunkExtents[dimension];
    numChunks *= llvm::divideCeil(extents[dimension], chunkExtents[dimension]);
  }
}

std::vector<Tile> Convolver::listTiles() const {
  const AxisSample &columns = sample.getAxes()[columnAxis];
  int64_t numRows = sample.getCount() / columns.getCount();
  int64_t perGroup = getColumnsPerGroup(op);
  std::vector<Tile> tiles;
  for (int64_t row = 0; row < numRows; row += tileRows)
    for (int64_t column = 0; column < columns.getCount();
         column = tiles.back().columns.end) {
      int64_t group = columns.getIndex(column) / perGroup;
      int64_t groupEnd = columns.getPosition((group + 1) * perGroup);
      tiles.push_back({group,
                       {row, std::min(row + tileRows, numRows)},
                       {column, std::min(column + tileColumns, groupEnd)}});
    }
  return tiles;
}

Chunk Convolver::getChunk(int64_t number) const {
  Chunk chunk(extents.size());
  for (int64_t dimension : llvm::reverse(order)) {
    int64_t step = chunkExtents[dimension];
    int64_t chunks = llvm::divideCeil(extents[dimension], step);
    int64_t begin = number % chunks * step;
    chunk[dimension] = {begin, std::min(begin + step, extents[dimension])};
    number /= chunks;
  }
  return chunk;
}

/// Of the row's first column.
int64_t Convolver::getResultOffset(int64_t row) const {
  int64_t inner = sample.getStride(columnAxis);
  return row / inner * inner * sample.getAxes()[columnAxis].getCount() +
         row % inner;
}

/// The offset along spatial `axis` of the windowed operand's element that the
/// result's `position` takes for `term`.
int64_t Convolver::locate(size_t axis, int64_t position, int64_t term) const {
  const WindowAxis &window = op.axes[axis];
  int64_t index = isForWeights(op) ? window.getInput(term, position)
                                   : window.getInput(position, term);
  int64_t size = window.input;
  if (op.direction == Direction::BackwardData) {
    int64_t step = position - window.getInput(0, term);
    if (step % window.stride != 0)
      return holeOffset;
    index = step / window.stride;
    size = window.getOutput();
  }
  if (index < 0 || index >= size)
    return paddingOffset;
  return windowed.getOffset(windowed.summed[1 + axis], index);
}

/// Lists `base` plus the sum of `getOffset(dimension, term)` over `chunk`.
template <typename GetOffset>
void Convolver::listOffsets(int64_t base, const Chunk &chunk,
                            GetOffset getOffset,
                            std::vector<int64_t> &offsets) const {
  int64_t count = 1;
  for (Range range : chunk)
    count *= range.size();
  offsets.resize(count);
  offsets[0] = base;
  int64_t listed = 1;
  for (int64_t dimension : llvm::reverse(order)) {
    Range range = chunk[dimension];
    // Backwards, since the first copy overwrites the original.
    for (int64_t copy = range.size(); copy-- > 0;) {
      int64_t step = getOffset(dimension, range.begin + copy);
      for (int64_t term = 0; term < listed; ++term)
        offsets[copy * listed + term] = offsets[term] + step;
    }
    listed *= range.size();
  }
}

void Convolver::listRow(int64_t group, int64_t row, const Chunk &chunk,
                        std::vector<int64_t> &offsets) const {
  Index index = sample.getIndex(getResultOffset(row));
  int64_t kept = index[resultAxes[0]], firstSummed = group * extents[0];
  if (isForWeights(op)) {
    kept = group * (op.inputChannels / op.groups) + index[resultAxes[1]];
    firstSummed = 0;
  }
  auto getOffset = [&](size_t dimension, int64_t term) {
    if (dimension == 0)
      return windowed.getOffset(windowed.summed[0], firstSummed + term);
    return locate(dimension - 1, index[resultAxes[1 + dimension]], term);
  };
  listOffsets(windowed.getOffset(windowed.kept, kept), chunk, getOffset,
              offsets);
}

void Convolver::listColumn(int64_t group, int64_t column, const Chunk &chunk,
                           std::vector<int64_t> &offsets) const {
  int64_t kept = sample.getAxes()[columnAxis].getIndex(column), firstSummed = 0;
  if (op.direction == Direction::BackwardData) {
    kept -= group * (op.inputChannels / op.groups);
    firstSummed = group * extents[0];
  }
  auto getOffset = [&](size_t dimension, int64_t term) {
    return plain.getOffset(plain.summed[dimension],
                           dimension == 0 ? firstSummed + term : term);
  };
  listOffsets(plain.getOffset(plain.kept, kept), chunk, getOffset, offsets);
}

/// A dot product that keeps a column's NaN or infinity away from the terms that
/// the row lacks.
static Sum sumCarefully(ArrayRef<int64_t> rowOffsets, const double *row,
                        const double *column) {
  Sum sum;
  for (auto [term, offset] : llvm::enumerate(rowOffsets)) {
    if (offset >= 0) {
      double product = row[term] * column[term];
      sum.add({product, std::abs(product), 0, getGrain(product)});
    } else if (offset > holeOffset / 2 && !std::isfinite(column[term])) {
      sum.variance = infinity;
    }
  }
  return sum;
}

/// Row-major sums of `tile` over some of the chunks.
std::vector<Sum> Convolver::sumChunks(const Tile &tile, Range chunks) const {
  int64_t numRows = tile.rows.size(), numColumns = tile.columns.size();
  bool rowsAreInexact =
      op.allowTf32 || windowed.mayFlush || !windowed.field.isExact();
  bool columnsAreInexact =
      op.allowTf32 || plain.mayFlush || !plain.field.isExact();
  Panel rows(numRows, blockRows, rowsAreInexact || columnsAreInexact);
  Panel columns(numColumns, blockColumns, rows.hasRadii);
  std::vector<Sum> sums(numRows * numColumns);
  std::vector<double> products, variances;
  std::vector<int64_t> offsets;
  auto multiply = [&](ArrayRef<double> left, ArrayRef<double> right,
                      std::vector<double> &into) {
    addProducts(left.data(), rows.numLines, right.data(), columns.numLines,
                rows.length, into.data());
  };

  for (int64_t number = chunks.begin; number < chunks.end; ++number) {
    Chunk chunk = getChunk(number);
    for (int64_t row = 0; row < numRows; ++row) {
      listRow(tile.group, tile.rows.begin + row, chunk, offsets);
      if (row == 0)
        rows.reset(offsets.size());
      rows.load(row, windowed.field, offsets, op.allowTf32, windowed.mayFlush);
    }
    columns.reset(offsets.size());
    for (int64_t column = 0; column < numColumns; ++column) {
      listColumn(tile.group, tile.columns.begin + column, chunk, offsets);
      columns.load(column, plain.field, offsets, op.allowTf32, plain.mayFlush);
    }

    products.assign(rows.numLines * columns.numLines, 0);
    variances.assign(products.size(), 0);
    multiply(rows.values, columns.values, products);
    if (rowsAreInexact)
      multiply(rows.variances, columns.squares, variances);
    if (columnsAreInexact)
      multiply(rows.squares, columns.variances, variances);

    for (int64_t row = 0; row < numRows; ++row)
      for (int64_t column = 0; column < numColumns; ++column) {
        LineSummary left = rows.summaries[row],
                    right = columns.summaries[column];
        int64_t at = row * columns.numLines + column;
        // The product of the norms bounds the terms' absolute sum.
        Sum part{products[at], left.norm * right.norm, 0,
                 left.grain * right.grain};
        if (!std::isfinite(right.norm)) {
          listRow(tile.group, tile.rows.begin + row, chunk, offsets);
          part = sumCarefully(offsets, &rows.values[row * rows.length],
                              &columns.values[column * rows.length]);
        }
        part.variance += variances[at];
        if (isInexact && part.magnitude > 0)
          part.grain = 0;
        sums[row * numColumns + column].add(part);
      }
  }
  return sums;
}

/// Equal operands have equal rounding errors, and those add linearly as far as
/// the terms have one sign. Sums of mixed signs are left as they are.
static Sum allowCorrelatedErrors(Sum sum, double terms) {
  // Each term has two operands.
  double gain = std::sqrt(2 * terms) / roundingSlack * std::abs(sum.value) /
                sum.magnitude;
  if (gain > 1)
    sum.variance *= gain * gain;
  return sum;
}

void Convolver::finish(const Tile &tile, ArrayRef<Sum> sums) const {
  // Inexact dot products also err on the zeros that fill a kernel's last step.
  constexpr double maxStepTerms = 128;
  double terms = llvm::product_of(extents) + isInexact * maxStepTerms;
  const Sum *sum = sums.data();
  for (int64_t row = tile.rows.begin; row < tile.rows.end; ++row) {
    int64_t offset = getResultOffset(row);
    for (int64_t column = tile.columns.begin; column < tile.columns.end;
         ++column, ++sum) {
      Estimate estimate =
          allowCorrelatedErrors(*sum, terms).finish(op.resultType, terms);
      // Cutting operands down to TF32 shrinks every term alike.
      if (op.allowTf32 && estimate.radius > 0)
        estimate.radius += 0x1p-9 * std::abs(estimate.value);
      result.set(offset + column * sample.getStride(columnAxis), estimate);
    }
  }
}

void Convolver::run() {
  // Too few tiles to keep the cores busy also split their sums, in a way that
  // does not depend on the machine.
  constexpr int64_t enoughTasks = 64;
  std::vector<Tile> tiles = listTiles();
  int64_t splits = std::clamp<int64_t>(enoughTasks / tiles.size(), 1,
                                       llvm::divideCeil(numChunks, 4));
  std::vector<std::vector<Sum>> parts(splits > 1 ? tiles.size() * splits : 0);
  llvm::parallelFor(0, tiles.size() * splits, [&](int64_t task) {
    const Tile &tile = tiles[task / splits];
    int64_t split = task % splits;
    std::vector<Sum> sums = sumChunks(
        tile, {split * numChunks / splits, (split + 1) * numChunks / splits});
    if (splits == 1)
      finish(tile, sums);
    else
      parts[task] = std::move(sums);
  });
  llvm::parallelFor(0, parts.size() / splits, [&](int64_t tile) {
    std::vector<Sum> &total = parts[tile * splits];
    for (int64_t split = 1; split < splits; ++split)
      for (auto [sum, part] : llvm::zip(total, parts[tile * splits + split]))
        sum.add(part);
    finish(tiles[tile], total);
  });
}

void reference::compute(const Convolution &op, Operands operands, Field &result,
                        bool hasInexactDotProducts) {
  Convolver(op, operands, result,
            hasInexactDotProducts && getByteWidth(op.operandType) == 2)
      .run();
}

llvm::Expected<Field> reference::allowFolding(const Convolution &op,
                                              const Field &filter) {
  llvm::Expected<Field> result = Field::allocate(filter.getSample());
  if (!result)
    return result;
  int64_t count = filter.getSample().getCount();
  double maxSum = 0, grain = infinity;
  for (int64_t offset = 0; offset < count; ++offset) {
    Estimate weight = filter.get(offset);
    maxSum = std::max(maxSum, std::abs(weight.value));
    grain = std::min(grain, weight.radius == 0 ? getGrain(weight.value) : 0);
  }
  for (const WindowAxis &axis : op.axes)
    maxSum *= axis.taps;
  bool sumsAreExact = getSpacing(op.operandType, maxSum) <= grain;
  for (int64_t offset = 0; offset < count; ++offset) {
    Estimate weight = filter.get(offset);
    if (!sumsAreExact && std::isfinite(weight.value))
      weight.radius = addInQuadrature(
          weight.radius, getRoundingRadius(op.operandType, weight.value));
    result->set(offset, weight);
  }
  return result;
}

Sample reference::getDemand(const Convolution &op, size_t operand,
                            const Sample &result) {
  TensorSpec spec = op.getOperand(operand);
  if (operand == 1 || isForWeights(op))
    return Sample(spec);
  llvm::StringRef layout = op.getOperandLayout(0);
  std::vector<AxisSample> axes =
      followWindows(result, op.getResultLayout(), layout, op.axes,
                    op.direction == Direction::Forward
                        ? &AxisSample::getInputs
                        : &AxisSample::getOutputs)
          .getAxes();
  size_t channels = layout.find('C');
  axes[channels] = AxisSample(spec.shape[channels]);
  return Sample(std::move(axes));
}

double reference::getWork(const Convolution &op, const Sample &result) {
  int64_t columns = result.getAxes()[getColumnAxis(op)].getCount();
  int64_t rows = result.getCount() / columns;
  double fetches = double(rows) * std::min(columns, op.groups) + columns;
  return getReductionLength(op) * (result.getCount() + fetchWork * fetches) +
         2 * fetchWork * result.getCount();
}
