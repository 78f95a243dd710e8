// States convolutions, pools, their gradients, shuffles and elementwise
// operations as contractions.

#include "conv/Analysis/Contraction/Contraction.h"

#include <map>
#include <numeric>

using namespace conv;
using namespace llvm;

namespace {

/// `offset + sum of coefficient * dim`, while the rank is still growing.
struct Coordinate {
  SmallVector<std::pair<unsigned, int64_t>> terms;
  int64_t offset = 0;
};

/// The coordinates of one point of the loop nest along a spatial axis.
struct SpatialCoordinates {
  Coordinate input, tap, output;
};

class ContractionBuilder {
public:
  unsigned addDim(int64_t extent, bool isReduced) {
    return contraction.addDim(extent, isReduced ? Role::K : Role::Batch);
  }

  /// Loops over outputs and taps.
  void addWindows(ArrayRef<WindowAxis> axes, bool reducesOutputs) {
    Ints outputs;
    for (const WindowAxis &axis : axes)
      outputs.push_back(addDim(axis.getOutput(), reducesOutputs));
    for (auto [axis, output] : zip(axes, outputs)) {
      unsigned tap = addDim(axis.taps, !reducesOutputs);
      spatialAxes.push_back(
          {{{{output, axis.stride}, {tap, axis.dilation}}, -axis.padLow},
           {{{tap, 1}}},
           {{{output, 1}}}});
    }
  }

  /// Loops over inputs, one stride phase at a time, and over the taps of that
  /// phase in reverse: each phase is a forward window of stride 1.
  void addPhases(ArrayRef<WindowAxis> axes) {
    for (const WindowAxis &axis : axes) {
      spatialAxes.push_back(axis.dilation == 1 || axis.taps == 1
                                ? addInputPhase(axis)
                                : addTapPhase(axis));
      conditions.push_back({spatialAxes.back().tap, axis.taps});
    }
  }

  Access getAccess(ElementType type, StringRef layout, const Coordinate &n,
                   int64_t sizeN, const Coordinate &c, int64_t sizeC,
                   Coordinate SpatialCoordinates::*spatial,
                   function_ref<int64_t(const WindowAxis &)> getSize,
                   ArrayRef<WindowAxis> axes) const {
    std::map<char, Axis> byLetter = {{'N', getAxis(n, sizeN)},
                                     {'C', getAxis(c, sizeC)}};
    StringRef letters = StringRef("DHW").take_back(axes.size());
    for (auto [letter, axis, coordinates] : zip(letters, axes, spatialAxes))
      byLetter[letter] = getAxis(coordinates.*spatial, getSize(axis));
    Access access{type};
    for (char letter : layout)
      access.axes.push_back(byLetter[letter]);
    int64_t stride = 1;
    for (Axis &axis : reverse(access.axes))
      axis.stride = std::exchange(stride, stride * axis.size);
    return access;
  }

  Contraction finish(Combiner combiner) {
    contraction.combiner = combiner;
    for (auto &[coordinate, size] : conditions)
      if (Axis axis = getAxis(coordinate, size);
          !axis.staysInBounds(contraction.extents))
        contraction.domain.axes.push_back(axis);
    contraction.assignRoles();
    return contraction;
  }

  Contraction contraction;

private:
  Axis getAxis(const Coordinate &coordinate, int64_t size) const {
    Axis axis{size, 0, coordinate.offset, Ints(contraction.getRank())};
    for (auto [dim, coefficient] : coordinate.terms)
      axis.coefficients[dim] = coefficient;
    return axis;
  }

  /// The phase is the input position modulo the stride.
  SpatialCoordinates addInputPhase(const WindowAxis &axis) {
    int64_t stride = axis.stride, phases = std::min(stride, axis.input);
    int64_t first = ceilDiv(axis.padLow - axis.taps + 1, stride);
    int64_t last = floorDiv(axis.padLow + phases - 1, stride);
    unsigned block = addDim(ceilDiv(axis.input, stride), false);
    unsigned phase = addDim(phases, false);
    unsigned shift = addDim(std::max<int64_t>(last - first + 1, 1), true);
    return {{{{block, stride}, {phase, 1}}},
            {{{phase, 1}, {shift, -stride}}, axis.padLow - first * stride},
            {{{block, 1}, {shift, 1}}, first}};
  }

  /// Under dilation the tap is not affine in the input's phase, so the phase
  /// is the first tap instead. Inputs between multiples of the common factor
  /// of stride and dilation meet no tap.
  SpatialCoordinates addTapPhase(const WindowAxis &axis) {
    int64_t stride = axis.stride, dilation = axis.dilation;
    int64_t common = std::gcd(stride, dilation), phases = stride / common;
    int64_t shifts = ceilDiv(axis.taps, phases), hop = dilation / common;
    int64_t first =
        ceilDiv(axis.padLow - dilation * (phases - 1) - common + 1, stride);
    int64_t last = floorDiv(axis.input - 1 + axis.padLow, stride);
    unsigned block = addDim(last - first + 1, false);
    unsigned phase = addDim(phases, false);
    unsigned gap = addDim(common, false);
    unsigned shift = addDim(shifts, true);
    conditions.push_back({{{{gap, 1}}}, 1});
    return {{{{block, stride}, {phase, dilation}, {gap, 1}},
             first * stride - axis.padLow},
            {{{phase, 1}, {shift, -phases}}, (shifts - 1) * phases},
            {{{block, 1}, {shift, hop}}, first - (shifts - 1) * hop}};
  }

  SmallVector<SpatialCoordinates, 3> spatialAxes;
  SmallVector<std::pair<Coordinate, int64_t>> conditions;
};

int64_t getInputSize(const WindowAxis &axis) { return axis.input; }
int64_t getTapSize(const WindowAxis &axis) { return axis.taps; }
int64_t getOutputSize(const WindowAxis &axis) { return axis.getOutput(); }

/// A pool's loop nest with its accesses to the input and the output.
struct PoolNest {
  PoolNest(const Pooling &pool, bool gathers, Combiner combiner) {
    ContractionBuilder builder;
    Coordinate n{{{builder.addDim(pool.batch, false), 1}}};
    if (gathers)
      builder.addPhases(pool.axes);
    else
      builder.addWindows(pool.axes, /*reducesOutputs=*/false);
    Coordinate c{{{builder.addDim(pool.channels, false), 1}}};
    input = builder.getAccess(pool.type, pool.inputLayout, n, pool.batch, c,
                              pool.channels, &SpatialCoordinates::input,
                              getInputSize, pool.axes);
    output = builder.getAccess(
        pool.getOutput().type, pool.outputLayout, n, pool.batch, c,
        pool.channels, &SpatialCoordinates::output, getOutputSize, pool.axes);
    StringRef spatial = StringRef("DHW").take_back(pool.axes.size());
    if (pool.mode == PoolMode::ArgMax)
      builder.contraction.position = builder.getAccess(
          ElementType::I32, spatial, {}, 1, {}, 1, &SpatialCoordinates::input,
          getInputSize, pool.axes);
    else if (combiner == Combiner::ArgMax || combiner == Combiner::Match)
      builder.contraction.position =
          builder.getAccess(ElementType::I32, spatial, {}, 1, {}, 1,
                            &SpatialCoordinates::tap, getTapSize, pool.axes);
    contraction = builder.finish(combiner);
  }

  Contraction contraction;
  Access input, output;
};

} // namespace

Contraction conv::formConvolution(const Convolution &conv) {
  bool toData = conv.direction == Direction::BackwardData;
  bool toWeights = conv.direction == Direction::BackwardWeights;
  int64_t groupInputs = conv.inputChannels / conv.groups;
  int64_t groupOutputs = conv.outputChannels / conv.groups;

  ContractionBuilder builder;
  unsigned g = builder.addDim(conv.groups, false);
  Coordinate n{{{builder.addDim(conv.batch, toWeights), 1}}};
  if (toData)
    builder.addPhases(conv.axes);
  else
    builder.addWindows(conv.axes, toWeights);
  unsigned c = builder.addDim(groupInputs, !toData && !toWeights);
  unsigned k = builder.addDim(groupOutputs, toData);
  Coordinate inputChannel{{{g, groupInputs}, {c, 1}}};
  Coordinate outputChannel{{{g, groupOutputs}, {k, 1}}};

  ElementType type = conv.operandType;
  Access x = builder.getAccess(
      type, conv.inputLayout, n, conv.batch, inputChannel, conv.inputChannels,
      &SpatialCoordinates::input, getInputSize, conv.axes);
  Access w = builder.getAccess(type, conv.filterLayout, outputChannel,
                               conv.outputChannels, {{{c, 1}}}, groupInputs,
                               &SpatialCoordinates::tap, getTapSize, conv.axes);
  Access y =
      builder.getAccess(type, conv.outputLayout, n, conv.batch, outputChannel,
                        conv.outputChannels, &SpatialCoordinates::output,
                        getOutputSize, conv.axes);
  Contraction &contraction = builder.contraction;
  contraction.operands = {toData ? y : x, toWeights ? y : w};
  contraction.result = toData ? x : toWeights ? w : y;
  contraction.result.type = conv.resultType;
  contraction.allowTf32 = conv.allowTf32;
  return builder.finish(Combiner::Product);
}

Contraction conv::formWindows(const Pooling &pooling, Combiner combiner) {
  PoolNest nest(pooling, /*gathers=*/false, combiner);
  nest.contraction.operands = {nest.input};
  nest.contraction.result = nest.output;
  return nest.contraction;
}

Contraction conv::formWindowGather(const Pooling &pooling, Combiner combiner,
                                   ArrayRef<ElementType> types) {
  PoolNest nest(pooling, /*gathers=*/true, combiner);
  for (ElementType type : types)
    nest.contraction.operands.push_back({type, nest.output.axes});
  nest.contraction.result = nest.input;
  return nest.contraction;
}

Contraction conv::formElementwise(ArrayRef<TensorSpec> operands,
                                  const TensorSpec &result) {
  Contraction contraction;
  Ints dims;
  for (int64_t size : result.shape)
    dims.push_back(contraction.addDim(size, Role::Batch));
  for (const TensorSpec &operand : operands)
    contraction.operands.push_back(Access::dense(operand, dims.size(), dims));
  contraction.result = Access::dense(result, dims.size(), dims);
  return contraction;
}

Contraction conv::formShuffle(const Shuffle &shuffle) {
  Contraction contraction = formElementwise({}, shuffle.getResult());
  Ints dims(contraction.getRank());
  for (auto [dim, axis] : enumerate(shuffle.permutation))
    dims[axis] = dim;
  contraction.operands = {Access::dense(shuffle.input, dims.size(), dims)};
  contraction.isCopy = true;
  return contraction;
}

Contraction conv::formReduction(const TensorSpec &input, ArrayRef<int64_t> axes,
                                Reduction reduction, ElementType resultType) {
  Contraction contraction = formElementwise(input, input);
  TensorSpec result{resultType, input.shape};
  for (int64_t axis : axes) {
    contraction.roles[axis] = Role::K;
    result.shape[axis] = 1;
  }
  contraction.result =
      Access::dense(result, contraction.getRank(), iota(contraction.getRank()));
  contraction.combiner = Combiner::Reduce;
  contraction.reductions = {reduction};
  return contraction;
}
