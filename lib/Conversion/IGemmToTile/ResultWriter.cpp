// The end of a direct kernel, and of a matrix kernel that has several results.

#include "ResultWriter.h"
#include "Reductions.h"

using namespace conv;
using namespace conv::tile;
using namespace mlir;

ResultWriter::ResultWriter(KernelContext context, ArrayRef<Ints> points,
                           unsigned firstResult)
    : KernelContext(context), points(points), firstResult(firstResult),
      reducedDims(contraction.getEpilogueReducedDims()),
      keptDims(contraction.getParallelDims()) {
  llvm::erase_if(keptDims, [&](int64_t dim) {
    return llvm::is_contained(reducedDims, dim);
  });
  for (unsigned index = 1; index < source.getNumResults(); ++index)
    if (source.getResultReduction(index) != Reduction::None)
      reducedResults.push_back(index);
  for (auto [index, point] : llvm::enumerate(points)) {
    Ints kept = point;
    for (int64_t dim : reducedDims)
      kept[dim] = 0;
    groups[kept].push_back(index);
  }
}

Values ResultWriter::createInitialStates() {
  Values states;
  for (int64_t index : reducedResults) {
    Values initial =
        createInitialState(builder, source.getResultReduction(index));
    for (size_t count = groups.size(); count--;)
      states.append(initial);
  }
  return states;
}

void ResultWriter::write(const ThreadTile &tile, Int isActive,
                         function_ref<void(size_t, IRMapping &)> bind,
                         MutableArrayRef<Value> states) {
  Region &epilogue = source.getEpilogue();
  ValueRange yielded =
      igemm::getYieldedValues(epilogue).drop_front(firstResult);
  DenseSet<Value> needed =
      igemm::collectDependencies(yielded, [&](Value value) {
        return firstResult && source.isStoredResult(value);
      });
  SmallVector<std::pair<Value, ThreadAccess>, 2> operands;
  for (auto [index, access] :
       llvm::enumerate(contraction.getEpilogueOperands()))
    if (Value argument =
            epilogue.getArgument(contraction.getAccumulatorCount() + index);
        needed.contains(argument))
      operands.push_back(
          {argument,
           {builder, tile, access,
            getOperand(contraction.getInputs().size() + index)}});
  Ints dims = contraction.result.sortByStride(contraction.getParallelDims());
  std::map<unsigned, ThreadAccess> outputs;
  for (unsigned index = firstResult; index < source.getNumResults(); ++index)
    if (!llvm::is_contained(reducedResults, index))
      outputs.try_emplace(index, builder, tile, contraction.getWrite(index),
                          getResult(index), dims, contraction.extents);

  SmallVector<Values> values(source.getNumResults());
  for (auto [pointIndex, point] : llvm::enumerate(points)) {
    IRMapping mapping;
    bind(pointIndex, mapping);
    for (auto &[argument, operand] : operands)
      mapping.map(argument, operand.load(point));
    for (auto [index, value] : llvm::enumerate(evaluate(yielded, mapping)))
      values[firstResult + index].push_back(
          narrowResult(value, firstResult + index));
  }
  for (auto &[index, output] : outputs)
    output.store(points, values[index], [&](const Ints &point) {
      return isActive && tile.contains(point, dims);
    });
  if (!reducedResults.empty())
    reduce(tile, values, states);
}

void ResultWriter::reduce(const ThreadTile &tile, ArrayRef<Values> values,
                          MutableArrayRef<Value> states) {
  // The other dimensions are masked when the states are stored.
  Access bounds = contraction.result;
  llvm::erase_if(bounds.axes, [&](const Axis &axis) {
    return llvm::any_of(keptDims, [&](int64_t dim) {
      return axis.coefficients[dim] && contraction.extents[dim] > 1;
    });
  });
  ThreadAccess mask(builder, tile, bounds, nullptr, reducedDims,
                    contraction.extents);
  // Points that differ only along the other dimensions have the same mask.
  IntList valid;
  for (int64_t index : groups.begin()->second) {
    Int isInBounds = mask.isInBounds(points[index]);
    valid.push_back(isInBounds && tile.contains(points[index], reducedDims));
  }
  for (int64_t result : reducedResults) {
    Reduction reduction = source.getResultReduction(result);
    for (const Ints &indices : llvm::make_second_range(groups)) {
      MutableArrayRef<Value> state =
          states.take_front(getRegisterCount(reduction));
      states = states.drop_front(state.size());
      SmallVector<ReductionTerm> terms = {{Values(state.begin(), state.end())}};
      for (auto [index, counts] : llvm::zip(indices, valid))
        terms.push_back({{values[result][index]}, counts});
      llvm::copy(mergeTerms(builder, reduction, terms), state.begin());
    }
  }
}

void ResultWriter::storePartials(ThreadTile tile, ValueRange states,
                                 const LaneLayout &lanes,
                                 const IntList &laneIndices, Int partial) {
  if (reducedResults.empty())
    return;
  Int isFirstLane = 1;
  for (int64_t dim : reducedDims)
    isFirstLane = isFirstLane && equals(laneIndices[dim], 0);
  // The partial state and its component become two more dimensions.
  unsigned rank = contraction.getRank();
  int64_t partialCount =
      cast<ShapedType>(source.getType(reducedResults[0])).getDimSize(0);
  tile.shape.append({1, 1});
  tile.steps.append({1, 1});
  tile.counts.append({partialCount, 1});
  tile.indices.append({partial, 0});
  for (int64_t result : reducedResults) {
    Reduction reduction = source.getResultReduction(result);
    int64_t size = getStateSize(reduction),
            stride = cast<ShapedType>(source.getType(result)).getDimSize(2);
    Access access = contraction.getWrite(result);
    for (Axis &axis : access.axes)
      axis.coefficients.resize(rank + 2);
    access.axes.append(
        {Axis::plain(rank + 2, rank, partialCount, size * stride),
         Axis::plain(rank + 2, rank + 1, size, stride)});
    SmallVector<Ints> statePoints;
    Values merged;
    for (const Ints &point : llvm::make_first_range(groups)) {
      Values state =
          mergeTerms(builder, reduction,
                     {{states.take_front(getRegisterCount(reduction))}},
                     lanes.getMasks(reducedDims));
      states = states.drop_front(state.size());
      llvm::append_range(merged, ArrayRef(state).take_front(size));
      for (int64_t component = 0; component < size; ++component)
        statePoints.emplace_back(point).append({0, component});
    }
    ThreadAccess(builder, tile, access, getResult(result), keptDims,
                 contraction.extents)
        .store(statePoints, merged, [&](const Ints &point) {
          return isFirstLane && tile.contains(point, keptDims);
        });
  }
}
