// The halo tile of a weight gradient, whose windows slide along the reduction.
//
// It has a row for each position and one panel of channels. A tap is then the
// same panel some rows further on, so the panels of the operand overlap.

#include "MatrixScheduler.h"

#include "conv/Support/Error.h"

using namespace conv;
using namespace llvm;

Windows conv::getReducedWindows(const Contraction &contraction,
                                bool mayStride) {
  Windows windows;
  if (contraction.combiner != Combiner::Product)
    return windows;
  for (const Axis &axis : contraction.operands[0].axes) {
    Ints dims = axis.getDims();
    if (dims.size() == 2 && contraction.roles[dims[0]] == Role::K &&
        contraction.roles[dims[1]] == Role::M &&
        (mayStride || axis.coefficients[dims[0]] == 1) &&
        axis.coefficients[dims[1]] > 0)
      windows.emplace_back(dims[0], dims[1]);
  }
  sort(windows);
  return windows;
}

/// Whether the panels have one stride within an instruction, and one across the
/// waves.
static bool isRegular(ArrayRef<int64_t> rows, int64_t perInstruction,
                      int64_t waves) {
  for (int64_t panel = 0; panel < int64_t(rows.size()); ++panel) {
    int64_t within = panel % perInstruction,
            wave = panel / perInstruction % waves;
    int64_t first = panel - within - wave * perInstruction;
    int64_t expected = rows[first];
    if (within)
      expected += within * (rows[first + 1] - rows[first]);
    if (wave)
      expected += wave * (rows[perInstruction] - rows[0]);
    if (rows[panel] != expected)
      return false;
  }
  return true;
}

Error MatrixScheduler::assignReductionHaloLayout() {
  MatrixOperand &operand = schedule.inputs[0];
  operand.isTransposed = true;
  TileAccess &tileAccess = operand.tileAccess =
      getTile(contraction.operands[0]);
  int64_t channels = parallelDims[0].back();
  int64_t panel = schedule.tileShape[channels],
          bytes = tileAccess.access.getBytes();
  addPrologue(0, tileAccess);
  tileAccess.guard(kDims, contraction.extents);
  Ints taps, dilations;
  for (auto [position, tap] : reductionHaloWindows) {
    // An overhanging tile would multiply the second input's zeros by real data,
    // which may be NaN.
    if (schedule.tileShape[tap] != contraction.extents[tap] ||
        contraction.extents[position] % schedule.tileShape[position])
      return makeError("'patch' along K needs all {0} taps in 'm', and a 'k' "
                       "extent that divides {1}; they are {2} and {3}",
                       contraction.extents[tap], contraction.extents[position],
                       schedule.tileShape[tap], schedule.tileShape[position]);
    taps.push_back(std::exchange(tileAccess.tileShape[tap], 1));
    dilations.push_back(tileAccess.access.getStride(tap) /
                        tileAccess.access.getStride(position));
    tileAccess.tileShape[position] += (taps.back() - 1) * dilations.back();
  }

  if (!schedule.instruction->readsTransposed ||
      !is_contained({32, 64, 128}, panel * bytes) ||
      product_of(config.m) != panel * product_of(taps) ||
      schedule.tileShape[kDims.back()] % 8)
    return makeError(
        "'patch' along K needs an instruction that reads transposed operands, "
        "only taps and 32, 64 or 128 bytes of channels in 'm' (it has {0}), "
        "and an inner 'k' extent that is a multiple of 8 (it is {1})",
        panel * bytes, schedule.tileShape[kDims.back()]);

  tileAccess.columns[channels] = 1;
  tileAccess.assignStrides(tileAccess.rows, kDims);

  Ints kShape, kPitches, tapPitches;
  for (int64_t dim : kDims) {
    kShape.push_back(schedule.tileShape[dim]);
    kPitches.push_back(tileAccess.rows[dim]);
  }
  kShape.back() /= 8;
  kPitches.back() = 8;
  for (const Ints &group : getAllIndices(kShape))
    operand.kRows.push_back(dot(group, kPitches));
  for (auto [window, dilation] : zip(reductionHaloWindows, dilations))
    tapPitches.push_back(tileAccess.rows[window.position] * dilation);
  for (const Ints &tap : getAllIndices(taps))
    operand.panelRows.push_back(dot(tap, tapPitches));

  // Panels past the last tap give results that are never stored.
  unsigned operandIndex = schedule.rowInput;
  Ints &rows = operand.panelRows;
  while (int64_t(rows.size()) * panel < schedule.extents[operandIndex])
    rows.push_back(rows.back() + tapPitches.back());
  if (!isRegular(rows,
                 operandIndex ? rows.size()
                              : schedule.instruction->shape[0] / panel,
                 schedule.waves[operandIndex]))
    return makeError("waves={0}x{1}: the filter taps' row offsets {2} must be "
                     "evenly spaced across the waves",
                     schedule.waves[0], schedule.waves[1],
                     iterator_range(rows));
  operand.layout =
      SharedLayout::swizzled(bytes, rows.back() + operand.kRows.back() + 8,
                             panel, panel * bytes, targetInfo.bankBytes);
  if (!tryMethod(operand, CopyMethod::Bulk, /*isStore=*/false) &&
      !tryMethod(operand, CopyMethod::Async, /*isStore=*/false))
    operand.method = CopyMethod::Registers;
  return Error::success();
}
