// Lowers `tile.epilogue`: applies it to each accumulator register, and stores
// the results to shared memory.

#include "Lowering.h"

#include "conv/Analysis/Schedule/Schedule.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/IRMapping.h"

#include <map>

using namespace conv;
using namespace conv::tile;
using namespace mlir;

Value tile::inlineElementwise(KernelBuilder &builder, Block &body,
                              ValueRange arguments) {
  IRMapping mapping;
  mapping.map(body.getArguments(), arguments);
  for (Operation &op : body.without_terminator())
    builder.clone(op, mapping);
  return mapping.lookup(body.getTerminator()->getOperand(0));
}

/// The point of the tile at `position` along the accumulator's rows
/// (`matrixDim` 0) or columns.
static IntList findPoint(const TileAccess &tileAccess, unsigned matrixDim,
                         Int position) {
  IntList point(tileAccess.getRank());
  for (auto [coordinate, step, extent] :
       llvm::zip(point, matrixDim ? tileAccess.columns : tileAccess.rows,
                 tileAccess.tileShape)) {
    if (!step || extent == 1)
      continue;
    coordinate = position / step;
    position = position % step;
  }
  return point;
}

namespace {

/// Reads an epilogue operand in the accumulator's layout. Coordinates outside
/// the tensor belong to results that are never stored, so they are clamped
/// instead of masked.
class EpilogueOperand {
public:
  EpilogueOperand(Emitter &emitter, Value memory, TileAccess tileAccess,
                  const IntList &indices, Coordinate threadOrigin,
                  ArrayRef<int64_t> extents, LayoutMode run)
      : emitter(emitter), memory(memory), tileAccess(std::move(tileAccess)),
        threadOrigin(threadOrigin) {
    const TileAccess &tile = this->tileAccess;
    for (auto [index, step] :
         llvm::zip(spreadIndices(tile, indices, false), tile.steps))
      origins.push_back(index * step);
    for (unsigned matrixDim : {0, 1}) {
      int64_t points = 1;
      for (unsigned dim = 0; dim < tile.getRank(); ++dim) {
        if (!getSteps(matrixDim)[dim] || tile.tileShape[dim] == 1)
          continue;
        dims[matrixDim].push_back(dim);
        points *= tile.tileShape[dim];
        isUsed[matrixDim] |= tile.access.uses(dim);
      }
      hasSlack |= isUsed[matrixDim] && points != extents[matrixDim];
    }
    // A thread's adjacent registers may be adjacent in the tensor too.
    runDim = run.columnStep != 0;
    ThreadVector vector = getThreadVector(tile);
    if (vector.axis >= 0 && !dims[runDim].empty()) {
      int64_t dim = dims[runDim].back();
      if (tile.access.axes[vector.axis].getPlainDim() == dim &&
          getSteps(runDim)[dim] == 1) {
        width = std::gcd(run.size, vector.width);
        for (int64_t outer : ArrayRef(dims[runDim]).drop_back())
          width = std::gcd(width, getSteps(runDim)[outer]);
      }
    }
  }

  /// The element for the register at `shift` from the thread's first.
  Value get(std::array<int64_t, 2> shift) {
    for (unsigned matrixDim : {0, 1})
      shift[matrixDim] *= isUsed[matrixDim];
    int64_t position = shift[runDim] % width;
    shift[runDim] -= position;
    Values &elements = vectors[shift];
    if (elements.empty())
      elements = load(shift);
    return elements[position];
  }

private:
  const Ints &getSteps(unsigned matrixDim) const {
    return matrixDim ? tileAccess.columns : tileAccess.rows;
  }

  Values load(std::array<int64_t, 2> shift) {
    IntList point = origins;
    for (unsigned matrixDim : {0, 1})
      if (isUsed[matrixDim])
        for (auto [sum, coordinate] : llvm::zip(
                 point, findPoint(tileAccess, matrixDim,
                                  threadOrigin[matrixDim] + shift[matrixDim])))
          sum += coordinate;
    Int offset;
    int64_t bytes = tileAccess.access.getBytes();
    for (const Axis &axis : tileAccess.access.axes) {
      Int coordinate = dot(axis.coefficients, point) + axis.offset;
      if (hasSlack || tileAccess.needsCheck(axis))
        coordinate =
            minimum(coordinate, axis.size - (axis.stride == 1 ? width : 1));
      offset += coordinate.widen() * (axis.stride * bytes);
    }
    Value data = emitter.loadIf(
        emitter.offsetPointer(memory, offset.getVariablePart()),
        offset.getConstant(), 1,
        emitter.builder.getZero(emitter.getDataType(width * bytes)), memory);
    return emitter.unpack(data,
                          getType(memory.getContext(), tileAccess.access.type));
  }

  Emitter &emitter;
  Value memory;
  TileAccess tileAccess;
  Coordinate threadOrigin;
  IntList origins;
  /// For the rows and the columns, outermost first.
  std::array<Ints, 2> dims;
  std::array<bool, 2> isUsed = {};
  bool hasSlack = false;
  unsigned runDim;
  int64_t width = 1;
  std::map<std::array<int64_t, 2>, Values> vectors;
};

class EpilogueLowering {
public:
  EpilogueLowering(Emitter &emitter, EpilogueOp op,
                   EpilogueOp::GenericAdaptor<ArrayRef<ValueRange>> converted);
  void run();

private:
  /// Applies the epilogue to one register of one repeat.
  Value applyEpilogue(std::array<int64_t, 2> repeat, int64_t index);
  std::array<int64_t, 2> getShift(std::array<int64_t, 2> repeat,
                                  int64_t index) const;
  Int getAddress(Coordinate coordinate);
  /// The row or column term of a compact offset, and whether it is in the tile.
  std::pair<Int, Int> getCompactPart(unsigned matrixDim, int64_t shift);
  int64_t getRunWidth();
  void storeRuns(std::array<int64_t, 2> repeat);
  void storeMatrices(std::array<int64_t, 2> repeat, int64_t count);

  Emitter &emitter;
  KernelBuilder &builder;
  EpilogueOp op;
  FragmentType type;
  MmaAttr mma;
  const MatrixInstruction &instruction;
  ValueRange accumulator;
  SharedLayout layout;
  Int thread, start;
  Coordinate wave, threadOrigin;
  std::array<int64_t, 2> firstRepeat = {}, repeats;
  LayoutMode firstMode = {1, 0, 0};
  SmallVector<EpilogueOperand, 2> operands;
  DenseMap<Value, Values> unpacked;
  std::optional<TileAccess> compact;
  Ints compactSteps;
  std::map<std::pair<unsigned, int64_t>, std::pair<Int, Int>> compactParts;
};

} // namespace

EpilogueLowering::EpilogueLowering(
    Emitter &emitter, EpilogueOp op,
    EpilogueOp::GenericAdaptor<ArrayRef<ValueRange>> converted)
    : emitter(emitter), builder(emitter.builder), op(op),
      type(op.getAccumulator().getType()), mma(type.getMma()),
      instruction(*mma.findInstruction(emitter.targetInfo)),
      accumulator(converted.getAccumulator()),
      layout(op.getBuffer().getType().getLayout()),
      thread(emitter.group.thread),
      start(builder.wrap(op.getStage()) * layout.getBytes() +
            builder.wrap(converted.getBuffer()[0])) {
  if (emitter.group.isRole)
    thread = emitter.makeOpaque(thread);
  threadOrigin = applyLayout(instruction.accumulator.threads, thread);
  for (unsigned matrixDim : {0, 1}) {
    wave[matrixDim] = getWaveStart(emitter, mma, matrixDim);
    threadOrigin[matrixDim] += wave[matrixDim];
    repeats[matrixDim] = type.getRepeatCount(matrixDim);
  }
  repeats[op.getSubtileDim()] /= op.getSubtileCount();
  firstRepeat[op.getSubtileDim()] =
      op.getSubtile() * repeats[op.getSubtileDim()];
  if (op.getCompact())
    compactSteps = compact.emplace(op.getCompact()->getValue())
                       .getCompact(op.getSkewed())
                       .columns;
  if (!instruction.usesVectorAlu())
    firstMode = instruction.accumulator.registers[0];
  for (auto [memory, tileAccess] :
       llvm::zip(converted.getMemories(),
                 op.getAccesses().getAsRange<TileAccessAttr>()))
    operands.emplace_back(emitter, memory[0], tileAccess.getValue(),
                          builder.wrap(op.getIndices()), threadOrigin,
                          type.getShape(), firstMode);
}

std::array<int64_t, 2> EpilogueLowering::getShift(std::array<int64_t, 2> repeat,
                                                  int64_t index) const {
  Coordinate coordinate = applyLayout(instruction.accumulator.registers, index);
  return {repeat[0] * mma.getRepeatStep(0) + coordinate[0].getConstant(),
          repeat[1] * mma.getRepeatStep(1) + coordinate[1].getConstant()};
}

Value EpilogueLowering::applyEpilogue(std::array<int64_t, 2> repeat,
                                      int64_t index) {
  for (unsigned matrixDim : {0, 1})
    repeat[matrixDim] += firstRepeat[matrixDim];
  Block &body = *op.getBody();
  int64_t registers = instruction.getResultRegisters();
  int64_t number =
      (repeat[0] * type.getRepeatCount(1) + repeat[1]) * registers + index;
  int64_t perValue = registers * type.getRepeatCount(0) *
                     type.getRepeatCount(1) / accumulator.size();
  Value held = accumulator[number / perValue];
  Values &sums = unpacked[held];
  if (sums.empty())
    sums = emitter.unpack(held, body.getArgument(0).getType());

  Value sum = sums[number % perValue];
  if (op.getScale())
    sum = arith::MulFOp::create(builder, sum, op.getScale());
  Values arguments = {sum};
  for (EpilogueOperand &operand : operands)
    arguments.push_back(operand.get(getShift(repeat, index)));
  return inlineElementwise(builder, body, arguments);
}

Int EpilogueLowering::getAddress(Coordinate coordinate) {
  bool transposed = op.getTransposed();
  return getSharedOffset(layout, coordinate[transposed],
                         coordinate[!transposed]) +
         start;
}

std::pair<Int, Int> EpilogueLowering::getCompactPart(unsigned matrixDim,
                                                     int64_t shift) {
  auto [entry, isNew] = compactParts.try_emplace({matrixDim, shift}, 0, 1);
  auto &[offset, valid] = entry->second;
  if (!isNew)
    return entry->second;
  const Ints &steps = matrixDim ? compact->columns : compact->rows;
  IntList point =
      findPoint(*compact, matrixDim, threadOrigin[matrixDim] + shift);
  offset = dot(compactSteps, point);
  // The accumulator has elements past the tile, and between its rows.
  int64_t span = 1 + conv::dot(steps, compact->tileShape) - llvm::sum_of(steps),
          points = 1;
  for (auto [step, extent] : llvm::zip(steps, compact->tileShape))
    points *= step ? extent : 1;
  if (int64_t step = mma.getRepeatStep(matrixDim);
      shift / step * step + step > span)
    valid = threadOrigin[matrixDim] + shift < span;
  for (auto [coordinate, step, extent] :
       llvm::zip(point, steps, compact->tileShape))
    if (points < span && step && extent > 1)
      valid = valid && coordinate < extent;
  if (points < span)
    valid = valid && equals(dot(steps, point), threadOrigin[matrixDim] + shift);
  return entry->second;
}

/// How many of a thread's registers are contiguous in the buffer.
int64_t EpilogueLowering::getRunWidth() {
  if ((op.getTransposed() ? firstMode.rowStep : firstMode.columnStep) != 1)
    return 1;
  // A swizzle keeps only whole vectors together.
  int64_t width = std::min(firstMode.size, vectorBytes / layout.elementBytes);
  if (compact)
    for (auto [step, dense, extent] :
         llvm::zip(op.getTransposed() ? compact->rows : compact->columns,
                   compactSteps, compact->tileShape))
      if (extent > 1)
        width = step == 1 ? (dense == 1 ? std::gcd(width, extent) : 1)
                          : std::gcd(width, std::gcd(step, dense));
  return width;
}

void EpilogueLowering::storeRuns(std::array<int64_t, 2> repeat) {
  int64_t width = getRunWidth();
  Values elements;
  for (int64_t index = 0; index < instruction.getResultRegisters(); ++index)
    elements.push_back(applyEpilogue(repeat, index));
  if (instruction.isAsync && width == 1 && layout.elementBytes == 2)
    emitter.asyncMma->convertInPairs(elements);
  for (size_t index = 0; index < elements.size(); index += width) {
    auto [row, column] = getShift(repeat, index);
    Value data = emitter.pack(ArrayRef(elements).slice(index, width));
    if (!compact) {
      emitter.storeShared(
          getAddress({threadOrigin[0] + row, threadOrigin[1] + column}), data,
          1);
      continue;
    }
    auto [rowOffset, hasRow] = getCompactPart(0, row);
    auto [columnOffset, hasColumn] = getCompactPart(1, column);
    emitter.storeShared((rowOffset + columnOffset) * layout.elementBytes +
                            start,
                        data, hasRow && hasColumn);
  }
}

/// Stores `count` blocks of 16 rows and 8 columns.
void EpilogueLowering::storeMatrices(std::array<int64_t, 2> repeat,
                                     int64_t count) {
  Values registers;
  int64_t perRepeat = instruction.getResultRegisters();
  for (int64_t index = 0; index < 4 * count; index += 2) {
    std::array<int64_t, 2> owner = {repeat[0], repeat[1] + index / perRepeat};
    Value low = applyEpilogue(owner, index % perRepeat);
    registers.push_back(
        emitter.pack({low, applyEpilogue(owner, index % perRepeat + 1)}));
  }
  auto [row, column] = getShift(repeat, 0);
  emitter.matrixStore->storeMatrices(
      instruction, registers, thread, {wave[0] + row, column},
      op.getTransposed(),
      [&](Coordinate coordinate) { return getAddress(coordinate); });
}

void EpilogueLowering::run() {
  bool usesMatrices =
      instruction.hasMatrixStore && layout.elementBytes == 2 && !compact;
  // One store takes two blocks, which may belong to adjacent repeats.
  int64_t blocks = instruction.shape[1] / 8,
          stride = usesMatrices ? 2 / blocks : 1;
  for (int64_t column = 0; column < repeats[1]; column += stride)
    for (int64_t row = 0; row < repeats[0]; ++row)
      if (usesMatrices)
        storeMatrices({row, column},
                      std::min<int64_t>(2, (repeats[1] - column) * blocks));
      else
        storeRuns({row, column});
}

void tile::addEpiloguePatterns(KernelPatterns &patterns) {
  patterns.addLowering<EpilogueOp>([&](EpilogueOp op, auto operands) {
    EpilogueLowering(patterns.emitter, op, operands).run();
  });
}
