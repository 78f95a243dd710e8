// Lowers accumulators, operand loads and MMAs.

#include "Lowering.h"

using namespace conv;
using namespace conv::tile;
using namespace mlir;

Coordinate tile::applyLayout(const LayoutModes &modes, Int number) {
  Coordinate coordinate;
  for (LayoutMode mode : modes) {
    Int value = number % mode.size;
    coordinate[0] += value * mode.rowStep;
    coordinate[1] += value * mode.columnStep;
    number = number / mode.size;
  }
  return coordinate;
}

Int tile::getWaveStart(Emitter &emitter, MmaAttr mma, unsigned dim) {
  if (mma.getWaves()[dim] == 1)
    return 0;
  int64_t threads = mma.findInstruction(emitter.targetInfo)->getThreadCount();
  Int wave = emitter.group.wave / (threads / emitter.targetInfo.waveSize);
  return delinearize(wave, mma.getWaves())[dim] * mma.getShape()[dim];
}

/// The swizzle permutes chunks of 16 bytes, so no read is wider.
static int64_t getChunkBytes(const MmaOperand &operand) {
  return std::min<int64_t>(operand.bytesPerThread, 16);
}

SmallVector<Type> tile::getRegisterTypes(Emitter &emitter, FragmentType type) {
  if (auto layout = dyn_cast<CopyLayoutAttr>(type.getLayout())) {
    ThreadCopy copy = layout.getValue();
    int64_t bits = llvm::product_of(copy.globalVector) *
                   type.getElement().getIntOrFloatBitWidth();
    return SmallVector<Type>(copy.getAccessesPerThread(copy.globalVector),
                             emitter.getDataType(bits / 8));
  }
  MmaAttr mma = type.getMma();
  const MatrixInstruction &instruction =
      *mma.findInstruction(emitter.targetInfo);
  if (auto layout = dyn_cast<MmaOperandAttr>(type.getLayout())) {
    if (instruction.readsSharedMemory())
      return {};
    const MmaOperand &operand = instruction.operands[layout.getIndex()];
    int64_t repeats = type.getShape()[0] / mma.getRepeatStep(layout.getIndex());
    return SmallVector<Type>(repeats * operand.bytesPerThread /
                                 getChunkBytes(operand),
                             emitter.getDataType(getChunkBytes(operand)));
  }
  int64_t repeats = type.getRepeatCount(0) * type.getRepeatCount(1),
          registers = instruction.getResultRegisters();
  if (registers > 1 && emitter.usesAccumulatorVectors())
    return SmallVector<Type>(repeats,
                             VectorType::get(registers, type.getElement()));
  return SmallVector<Type>(repeats * registers, type.getElement());
}

static Values lowerLoadOperand(Emitter &emitter, LoadOperandOp op,
                               Value buffer) {
  KernelBuilder &builder = emitter.builder;
  MmaAttr mma = op.getType().getMma();
  const MatrixInstruction &instruction =
      *mma.findInstruction(emitter.targetInfo);
  unsigned operandIndex =
      cast<MmaOperandAttr>(op.getType().getLayout()).getIndex();
  SharedLayout layout = op.getBuffer().getType().getLayout();
  Int start =
      builder.wrap(op.getStage()) * layout.getBytes() + builder.wrap(buffer);
  Int first = getWaveStart(emitter, mma, operandIndex);
  int64_t step = mma.getRepeatStep(operandIndex),
          repeats = op.getType().getShape()[0] / step,
          pitch = op.getGroupPitch();
  auto getRow = [&](Int row, int64_t repeat) {
    row += repeat * step;
    ArrayRef<int64_t> extents = op.getRowExtents();
    if (extents.empty())
      return row;
    // Rows past the tile contribute to no result, so they are clamped.
    if (int64_t points = llvm::product_of(extents);
        points < (repeat + 1) * step)
      row = minimum(row, points - 1);
    return dot(op.getRowPitches(), delinearize(row, extents));
  };

  Values reads;
  if (!instruction.readsSharedMemory()) {
    const MmaOperand &operand = instruction.operands[operandIndex];
    Coordinate lane = applyLayout(operand.threads, emitter.group.thread);
    int64_t width = operand.bytesPerThread / layout.elementBytes,
            chunk = getChunkBytes(operand) / layout.elementBytes;
    Int column = lane[1] * width + op.getColumn(), row = first + lane[0];
    for (int64_t repeat = 0; repeat < repeats; ++repeat)
      for (int64_t shift = 0; shift < width; shift += chunk)
        reads.push_back(emitter.readOperand(
            instruction,
            getSharedOffset(layout, getRow(row, repeat) + op.getRow(),
                            column + shift) +
                start,
            emitter.getDataType(getChunkBytes(operand))));
    return reads;
  }

  // The instruction applies the swizzle, and all repeats along N are fused.
  auto getOffset = [&](int64_t distance) {
    if (ArrayRef<int64_t> rows = op.getPanelRows(); !rows.empty())
      return layout.getUnswizzledOffset(
          rows[std::min<size_t>(distance / layout.panel, rows.size() - 1)], 0);
    return op.getTransposed()
               ? layout.getUnswizzledOffset(0, distance)
               : layout.getUnswizzledOffset(distance / 8 * pitch, 0);
  };
  int64_t extent = instruction.shape[operandIndex];
  start += first / extent * getOffset(extent) +
           layout.getUnswizzledOffset(op.getRow(), op.getColumn());
  for (int64_t repeat = 0; repeat < (operandIndex ? 1 : repeats); ++repeat)
    reads.append(emitter.asyncMma->createDescriptor(
        start + getOffset(repeat * step), layout, pitch,
        op.getTransposed()
            ? std::optional(getOffset(repeat * step + layout.panel) -
                            getOffset(repeat * step))
            : std::nullopt));
  return reads;
}

static Values lowerMma(Emitter &emitter, FragmentType type, ValueRange rows,
                       ValueRange columns, Values accumulator) {
  const MatrixInstruction &instruction =
      *type.getMma().findInstruction(emitter.targetInfo);
  size_t rowCount = type.getRepeatCount(0);
  size_t columnCount = instruction.maxFusedRows ? 1 : type.getRepeatCount(1);
  size_t operand = rows.size() / rowCount,
         registers = accumulator.size() / rowCount / columnCount;
  // With the longer dimension outermost, each of its reads dies early.
  for (size_t index = 0; index < rowCount * columnCount; ++index) {
    size_t row =
        rowCount < columnCount ? index % rowCount : index / columnCount;
    size_t column =
        rowCount < columnCount ? index / rowCount : index % columnCount;
    emitter.multiply(
        instruction, rows.slice(row * operand, operand),
        columns.slice(column * operand, operand),
        MutableArrayRef(accumulator)
            .slice((row * columnCount + column) * registers, registers));
  }
  return accumulator;
}

void tile::addMmaPatterns(KernelPatterns &patterns) {
  Emitter &emitter = patterns.emitter;
  patterns.addLowering<ZeroOp>([&](ZeroOp op, auto) {
    SmallVector<Type> types = getRegisterTypes(emitter, op.getType());
    return Values(types.size(), emitter.builder.getZero(types[0]));
  });
  patterns.addLowering<LoadOperandOp>([&](LoadOperandOp op, auto operands) {
    return lowerLoadOperand(emitter, op, operands.getBuffer()[0]);
  });
  patterns.addLowering<MmaOp>([&](MmaOp op, auto operands) {
    return lowerMma(emitter, op.getType(), operands.getA(), operands.getB(),
                    operands.getAccumulator());
  });
}
