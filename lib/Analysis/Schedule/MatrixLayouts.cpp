// Assigns a matrix kernel's shared-memory layouts and copy methods.

#include "MatrixScheduler.h"

#include "conv/Support/Error.h"

#include <numeric>

using namespace conv;
using namespace llvm;

constexpr int64_t maxProducts = 2048, maxTileElements = 1 << 17;

/// Assigns the rows of a halo tile, so that each position is on the banks that
/// it would have without a halo. Returns the row count.
int64_t MatrixScheduler::assignHaloRows(TileAccess &tileAccess) {
  MatrixOperand &operand = schedule.inputs[0];
  int64_t step = 1;
  for (int64_t dim : reverse(parallelDims[0])) {
    if (schedule.tileShape[dim] > 1) {
      step += mod(product_of(operand.rowExtents) - step,
                  targetInfo.bankBytes / getHaloPanelBytes());
      operand.rowExtents.push_back(schedule.tileShape[dim]);
      operand.rowPitches.push_back(step);
    }
    tileAccess.rows[dim] =
        std::exchange(step, step * tileAccess.tileShape[dim]);
  }
  if (operand.rowExtents.empty())
    operand.rowExtents = operand.rowPitches = {1};
  return tileAccess.getNumRows();
}

/// Gives the second input a matrix for each tap of the halo tile.
void MatrixScheduler::assignTapRows(TileAccess &tileAccess) {
  MatrixOperand &operand = schedule.inputs[1];
  int64_t taps = schedule.inputs[0].tapRows.size(), tapPitch = 1;
  if (skipsHalo()) {
    // Rows follow a filter's own order, which keeps its stores apart on the
    // banks. An odd pitch does the same for the reads.
    int64_t pitch = taps | 1;
    operand.rowPitches = {pitch};
    operand.rowExtents = {
        tileAccess.assignStrides(tileAccess.rows, parallelDims[1], pitch) /
        pitch};
  } else {
    tapPitch =
        roundUp(tileAccess.assignStrides(tileAccess.rows, parallelDims[1]), 8);
  }
  tileAccess.assignStrides(tileAccess.rows, tapDims, tapPitch);
  for (int64_t tap = 1; tap < taps; ++tap)
    operand.tapRows.push_back(tap * tapPitch);
}

/// Adds the rows that best spread the copies' stores over the banks.
void MatrixScheduler::skewPanels(MatrixOperand &operand) const {
  SharedLayout trial = operand.layout;
  double least = HUGE_VAL;
  for (int64_t skew = 0; skew < 8 && least > 1; ++skew, ++trial.rows)
    if (double cycles =
            operand.threadCopy.getBankConflicts(trial, targetInfo.bankBytes);
        cycles < least)
      std::tie(least, operand.layout) = std::tie(cycles, trial);
}

/// Widens the first input's tile by its halo. The tap dimensions become the
/// phases of the stride, each a plane in which every tap is a shift of rows.
TileAccess MatrixScheduler::formHaloTile() {
  TileAccess tileAccess = getTile(contraction.operands[0]);
  SmallVector<Axis> original;
  Ints leads;
  for (auto [output, tap] : haloWindows) {
    Axis &axis = *find_if(tileAccess.access.axes,
                          [&](Axis &axis) { return axis.coefficients[tap]; });
    original.push_back(axis);
    // Starting a little early lets threads load aligned vectors.
    int64_t align = axis.stride == 1 ? config.align : 1;
    int64_t stride = axis.coefficients[output];
    leads.push_back(mod(axis.offset, align));
    int64_t reach =
        leads.back() + (tileAccess.tileShape[tap] - 1) * axis.coefficients[tap];
    axis.offset -= leads.back();
    axis.coefficients[tap] = 1;
    tileAccess.tileShape[tap] = std::min(stride, reach + 1);
    tileAccess.tileShape[output] = roundUp(
        tileAccess.tileShape[output] + reach / stride, ceilDiv(align, stride));
  }
  int64_t plane =
      skipsHalo() ? assignHaloRows(tileAccess)
                  : tileAccess.assignStrides(tileAccess.rows, parallelDims[0]);
  tileAccess.assignStrides(tileAccess.rows, tapDims, roundUp(plane, 8));

  Ints &tapRows = schedule.inputs[0].tapRows;
  tapRows.clear();
  Ints taps(
      map_range(tapDims, [&](int64_t dim) { return schedule.tileShape[dim]; }));
  for (const Ints &position : getAllIndices(taps)) {
    int64_t &row = tapRows.emplace_back(0);
    for (auto [window, axis, lead, index] :
         zip(haloWindows, original, leads, position)) {
      auto [output, tap] = window;
      int64_t distance = lead + index * axis.coefficients[tap];
      int64_t stride = axis.coefficients[output];
      row += distance / stride * tileAccess.rows[output] +
             distance % stride * tileAccess.rows[tap];
    }
  }
  return tileAccess;
}

/// Gives a prologue's operands the axes that the input has in `tileAccess`.
void MatrixScheduler::addPrologue(unsigned input, TileAccess &tileAccess) {
  if (!contraction.prologues[input])
    return;
  schedule.inputs[input].hasPrologue = true;
  tileAccess.operands = contraction.prologues[input]->operands;
  for (Access &operand : tileAccess.operands)
    for (Axis &axis : operand.axes)
      for (auto [original, tiled] :
           zip(contraction.operands[input].axes, tileAccess.access.axes))
        if (axis.hasSameCoordinate(original)) {
          axis = {tiled.size, axis.stride, tiled.offset, tiled.coefficients};
          break;
        }
}

bool MatrixScheduler::tryMethod(Transfer &transfer, CopyMethod method,
                                bool isStore) const {
  transfer.method = method;
  if (method == CopyMethod::Bulk) {
    if (!allows(method) || transfer.hasPrologue)
      return false;
    std::optional<BulkCopy> copy =
        planBulkCopy(transfer.tileAccess, transfer.layout, isStore);
    transfer.pieces = copy ? copy->pieces.size() : 0;
    return copy.has_value();
  }
  // Copies through registers, which are the fallback, follow the same plan.
  transfer.planThreads(schedule.getCopyThreads());
  const ThreadCopy &copy = transfer.threadCopy;
  // With a prologue, producer warps load the same vectors into registers.
  if (transfer.hasPrologue)
    transfer.method = CopyMethod::Registers;
  return allows(method) &&
         (!transfer.hasPrologue || schedule.isWarpSpecialized()) &&
         copy.globalVector == copy.block && copy.sharedVector == copy.block &&
         product_of(copy.block) * transfer.layout.elementBytes >= 4;
}

/// The widest swizzled row that the innermost of `dims` fills evenly.
static int64_t getPanelBytes(const TileAccess &tileAccess,
                             ArrayRef<int64_t> dims) {
  int64_t bytes = dims.empty() ? 0 : tileAccess.tileShape[dims.back()];
  return std::max<int64_t>(std::gcd(bytes * tileAccess.access.getBytes(), 128),
                           32);
}

/// `tileAccess` has its row strides assigned, for a K-contiguous layout.
void MatrixScheduler::assignInputLayout(unsigned input, TileAccess tileAccess,
                                        ArrayRef<int64_t> steps) {
  MatrixOperand &operand = schedule.inputs[input];
  int64_t bytes = tileAccess.access.getBytes(), kExtent = schedule.kExtent;
  int64_t extent = schedule.extents[getOperandIndex(input)];
  bool isHaloTile = input == 0 && !haloWindows.empty();
  addPrologue(input, tileAccess);
  tileAccess.guard(kDims, contraction.extents);
  tileAccess.assignStrides(tileAccess.columns, kDims);
  int64_t rows =
      *max_element(operand.tapRows) + (extent / 8 - 1) * operand.groupPitch + 8;
  rows = std::max(rows, tileAccess.getNumRows());
  operand.hasGaps =
      !skipsHalo() && rows * kExtent > tileAccess.getNumElements();
  operand.tileAccess = tileAccess;
  int64_t panel = getHaloPanelBytes() / bytes;
  operand.layout =
      skipsHalo()
          ? SharedLayout{bytes, tileAccess.getNumRows(), kExtent, panel, panel}
          : SharedLayout::swizzled(bytes, rows, kExtent,
                                   std::min<int64_t>(kExtent * bytes, 128),
                                   targetInfo.bankBytes);

  for (CopyMethod method : {CopyMethod::Bulk, CopyMethod::Async}) {
    if (tryMethod(operand, method, /*isStore=*/false))
      return;
    if (isHaloTile || !schedule.instruction->readsTransposed || !allows(method))
      continue;
    MatrixOperand transposed = operand;
    TileAccess &transposedAccess = transposed.tileAccess;
    transposed.isTransposed = true;
    transposedAccess.rows = tileAccess.columns;
    transposedAccess.columns.assign(steps.begin(), steps.end());
    rows = input ? transposedAccess.assignStrides(transposedAccess.rows,
                                                  tapDims, kExtent)
                 : kExtent;
    for (auto [tap, row] : enumerate(transposed.tapRows))
      row = tap * kExtent;
    transposed.layout = SharedLayout::swizzled(
        bytes, rows, extent,
        method == CopyMethod::Bulk
            ? getPanelBytes(tileAccess, parallelDims[input])
            : 128,
        targetInfo.bankBytes);
    if (tryMethod(transposed, method, /*isStore=*/false)) {
      operand = std::move(transposed);
      return;
    }
  }
  operand.method = CopyMethod::Registers;

  // Threads without a block store to spare rows, since a branch would split the
  // main loop.
  SharedLayout &layout = operand.layout;
  if (!schedule.isWarpSpecialized() &&
      operand.threadCopy.overhangs(tileAccess, schedule.threads)) {
    int64_t spare = ceilDiv(16 * schedule.threads / targetInfo.waveSize,
                            layout.pitch * bytes);
    layout.rows =
        roundUp(std::max(layout.rows, tileAccess.getNumRows() + spare),
                targetInfo.bankBytes / 16);
  }
}

Error MatrixScheduler::assignInputLayouts() {
  const MatrixInstruction &instruction = *schedule.instruction;
  TileAccess tileAccesses[] = {formHaloTile(),
                               getTile(contraction.operands[1])};
  assignTapRows(tileAccesses[1]);

  for (unsigned input : {0, 1}) {
    const TileAccess &tileAccess = tileAccesses[input];
    if (tileAccess.getNumElements() > maxTileElements)
      return makeError("the tile of input {0} has {1} elements, which does not "
                       "fit in shared memory",
                       input ? "b" : "a", tileAccess.getNumElements());
    unsigned operandIndex = getOperandIndex(input);
    // The accumulator has the rows of the halo tile, so it wastes those of the
    // halo. An inner extent of exactly 8 avoids that.
    const Ints &dims = parallelDims[input];
    int64_t &pitch = schedule.inputs[input].groupPitch;
    if (!dims.empty() && schedule.tileShape[dims.back()] == 8 && !skipsHalo())
      pitch = tileAccess.tileShape[dims.back()];
    Ints &steps = getAccumulatorSteps(operandIndex);
    steps.assign(contraction.getRank(), 0);
    int64_t span = 1;
    for (int64_t dim : reverse(dims)) {
      steps[dim] = dim == dims.back() || skipsHalo()
                       ? span
                       : tileAccess.rows[dim] * 8 / pitch;
      span += steps[dim] * (schedule.tileShape[dim] - 1);
    }
    int64_t granule =
        schedule.waves[operandIndex] * instruction.shape[operandIndex];
    schedule.extents[operandIndex] = roundUp(span, std::lcm(granule, 8));
    schedule.repeats[operandIndex] = schedule.extents[operandIndex] / granule;
    if (input || reductionHaloWindows.empty())
      assignInputLayout(input, tileAccess, steps);
    else if (Error error = assignReductionHaloLayout())
      return error;
    MatrixOperand &operand = schedule.inputs[input];
    if (skipsHalo())
      skewPanels(operand);
    for (size_t index = 0; index < operand.tileAccess.operands.size(); ++index)
      operand.operandCopies.push_back(
          planOperandCopy(operand.tileAccess, index + 1, operand.threadCopy,
                          schedule.getCopyThreads()));
  }
  // A step is unrolled, and has to stay within the instruction cache.
  int64_t products = (instruction.maxFusedRows ? schedule.repeats[0]
                                               : product_of(schedule.repeats)) *
                     schedule.kExtent / instruction.kExtent *
                     schedule.inputs[0].tapRows.size();
  if (products > maxProducts)
    return makeError("a step would take {0} instructions; the limit is {1}",
                     products, maxProducts);
  if (instruction.maxFusedRows &&
      schedule.extents[1] > instruction.maxFusedRows)
    return makeError("mma={0} has at most {1} columns, but the tile has {2}",
                     config.mma, instruction.maxFusedRows, schedule.extents[1]);
  return Error::success();
}

/// An epilogue subtile must be rectangular in the result, and consist of whole
/// repeats of the accumulator.
Error MatrixScheduler::splitIntoSubtiles(TileAccess &tileAccess) {
  int64_t subtileCount = schedule.subtileCount = config.subtileCount;
  for (Axis &axis : tileAccess.access.axes)
    axis.coefficients.push_back(0);
  for (Ints *values :
       {&tileAccess.rows, &tileAccess.columns, &tileAccess.stepped})
    values->push_back(0);
  tileAccess.tileShape.push_back(1);
  tileAccess.steps.push_back(1);
  tileAccess.counts.push_back(subtileCount);
  if (subtileCount == 1)
    return Error::success();

  for (unsigned input : {1, 0}) {
    unsigned operandIndex = getOperandIndex(input);
    const auto *dim = find_if(parallelDims[input], [&](int64_t d) {
      return schedule.tileShape[d] > 1;
    });
    if (dim == parallelDims[input].end() ||
        schedule.tileShape[*dim] % subtileCount ||
        schedule.repeats[operandIndex] % subtileCount ||
        schedule.tileShape[*dim] * getAccumulatorSteps(operandIndex)[*dim] !=
            schedule.extents[operandIndex])
      continue;
    schedule.subtileOperand = operandIndex;
    tileAccess.tileShape[*dim] /= subtileCount;
    for (Axis &axis : tileAccess.access.axes)
      axis.coefficients.back() =
          axis.coefficients[*dim] * tileAccess.tileShape[*dim];
    return Error::success();
  }
  return makeError(
      "rounds={0}: the tile does not divide into {0} epilogue subtiles",
      subtileCount);
}

Error MatrixScheduler::compactOutput() {
  Transfer &output = schedule.output;
  if (!allows(CopyMethod::Bulk) || output.method == CopyMethod::Bulk)
    return makeError(
        "'compact' needs the warp-specialized pipeline, copy=bulk, and a "
        "result tile that no tensor map describes");
  TileAccess &compacted = schedule.compacted.emplace(output.tileAccess);
  if (schedule.transposesOutput)
    std::swap(compacted.rows, compacted.columns);
  schedule.isSkewed = config.compact == 2;
  TileAccess &row = output.tileAccess = compacted.getCompact(schedule.isSkewed);
  output.layout = SharedLayout::padded(
      output.layout.elementBytes, 1,
      dot(row.columns, row.tileShape) - sum_of(row.columns) + 1, 0);
  output.planThreads(schedule.threads);
  const ThreadCopy &copy = output.threadCopy;
  if (copy.edges.empty() ||
      copy.edges[0].extent * output.layout.elementBytes < 128)
    return makeError("'compact' needs contiguous runs of at least 128 bytes in "
                     "the result tile");
  if (copy.hasAlignedRuns(output.layout))
    output.method = CopyMethod::Runs;
  return Error::success();
}

Error MatrixScheduler::assignOutputLayout() {
  const Access &result = contraction.result;
  TileAccess &tileAccess = schedule.output.tileAccess;
  tileAccess = getTile(result);
  Ints dims = result.sortByStride(contraction.getParallelDims());
  tileAccess.guard(dims, contraction.extents);

  erase_if(dims, [&](int64_t dim) { return schedule.tileShape[dim] == 1; });
  const auto *inner = dims.begin();
  // Stride phases come first in memory, but lie far apart in the accumulator.
  // Threads interleave them best from vectors of positions.
  if (dims.size() > 1 &&
      is_contained(drop_end(parallelDims[1], !parallelDims[1].empty()),
                   *inner) &&
      schedule.tileShape[*inner] <= 4 && schedule.tileShape[dims[1]] % 4 == 0)
    ++inner;
  bool transposes = inner != dims.end() && schedule.rows[*inner];
  schedule.transposesOutput = transposes;
  tileAccess.rows = getAccumulatorSteps(transposes);
  tileAccess.columns = getAccumulatorSteps(!transposes);
  if (Error error = splitIntoSubtiles(tileAccess))
    return error;

  std::array<int64_t, 2> extents = schedule.extents;
  extents[schedule.subtileOperand] /= schedule.subtileCount;
  int64_t rows = extents[transposes], columns = extents[!transposes];
  schedule.output.layout = SharedLayout::swizzled(
      result.getBytes(), rows, columns,
      getPanelBytes(tileAccess, parallelDims[getOperandIndex(!transposes)]),
      targetInfo.bankBytes);
  if (!tryMethod(schedule.output, CopyMethod::Bulk, /*isStore=*/true)) {
    schedule.output.method = CopyMethod::Registers;
    // Without a bulk store, padding makes every address a constant offset. It
    // is left out where it would take more memory than the stages do.
    if (schedule.isWarpSpecialized() || columns * result.getBytes() % 128)
      schedule.output.layout =
          SharedLayout::padded(result.getBytes(), rows, columns, 16);
    if (!config.compact)
      schedule.output.planThreads(schedule.threads);
  }

  return config.compact ? compactOutput() : Error::success();
}
