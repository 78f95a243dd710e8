// Builds a matrix kernel: a main loop, then an epilogue through shared memory.

#include "Kernels.h"

using namespace conv;
using namespace conv::tile;
using namespace mlir;

namespace {

class MatrixKernel : KernelContext {
public:
  MatrixKernel(KernelContext context, const MatrixSchedule &schedule)
      : KernelContext(context), schedule(schedule), reduced(schedule.stepOrder),
        accumulatorType(getAccumulatorType()) {}

  void build();

private:
  FragmentType getAccumulatorType();
  void allocateOperandBuffers();
  std::pair<IntList, IntList> getStepRanges();
  Value buildMainLoop();
  Values createIterators(unsigned input);
  void buildPrologue(CopyOp copy, unsigned input);
  void buildProduce(MainLoopOp mainLoop, ArrayRef<Values> iterators);
  void buildConsume(MainLoopOp mainLoop);
  void buildSubtile(Value accumulator, Value stage, int64_t subtile);
  void buildEpilogue(Value accumulator);

  const MatrixSchedule &schedule;
  Ints reduced;
  FragmentType accumulatorType;
  IntList indices;
  Values buffers;
  Value staging;
};

} // namespace

FragmentType MatrixKernel::getAccumulatorType() {
  MLIRContext *context = builder.getContext();
  return FragmentType::get(
      context, schedule.extents,
      getType(context, contraction.getAccumulatorType()),
      MmaAttr::get(context, *schedule.instruction, schedule.waves));
}

void MatrixKernel::allocateOperandBuffers() {
  bool zeroes = false;
  for (const MatrixOperand &input : schedule.inputs) {
    // Gaps affect no stored result, but the simulator would report reads of
    // uninitialized shared memory.
    bool zeroed = input.hasGaps && !schedule.isWarpSpecialized();
    buffers.push_back(allocate(input, input.stageCount, zeroed));
    zeroes |= zeroed;
  }
  if (zeroes)
    BarrierOp::create(builder);
}

/// The first index and the count along each reduced dimension, restricted to
/// the steps that meet the conditions.
std::pair<IntList, IntList> MatrixKernel::getStepRanges() {
  IntList lower(reduced.size()), counts;
  for (int64_t dim : reduced)
    counts.push_back(schedule.counts[dim]);
  for (const Axis &axis : schedule.conditions) {
    Int start = dot(axis.coefficients, indices) + axis.offset;
    const auto *dim =
        llvm::find_if(reduced, [&](int64_t d) { return axis.coefficients[d]; });
    if (dim == reduced.end()) {
      counts[0] = (start < axis.size).select(counts[0], 0);
      continue;
    }
    int64_t step = axis.coefficients[*dim];
    if (step < 0)
      start = Int(axis.size - 1) - start;
    auto getFirstReaching = [&](int64_t bound) {
      return (signedMaximum(Int(bound) - start, 0) + std::abs(step) - 1) /
             std::abs(step);
    };
    size_t position = dim - reduced.begin();
    Int end = minimum(getFirstReaching(axis.size), counts[position]);
    lower[position] = minimum(getFirstReaching(0), end);
    counts[position] = end - lower[position];
  }
  return {lower, counts};
}

/// The iterators of an input and of its prologue's operands.
Values MatrixKernel::createIterators(unsigned input) {
  const MatrixOperand &operand = schedule.inputs[input];
  Values iterators = {createTileIterator(getOperand(input), operand,
                                         schedule.getCopyThreads(),
                                         buffers[input], indices)};
  auto first = iterators[0].getDefiningOp<MakeIteratorOp>();
  for (auto [memory, copy] :
       llvm::zip(getPrologueOperands(input), operand.operandCopies))
    iterators.push_back(MakeIteratorOp::create(
        builder, first.getType().getSourceType(copy, iterators.size()), memory,
        first.getIndices(), buffers[input]));
  return iterators;
}

void MatrixKernel::buildPrologue(CopyOp copy, unsigned input) {
  Region &prologue = source.getPrologue(input);
  if (prologue.empty())
    return;
  OpBuilder::InsertionGuard guard(builder);
  Block *body = builder.createBlock(&copy.getPrologue());
  IRMapping mapping;
  for (auto [argument, iterator] :
       llvm::zip(prologue.getArguments(), copy.getIterators()))
    mapping.map(
        argument,
        body->addArgument(cast<IteratorType>(iterator.getType()).getElement(),
                          builder.getLoc()));
  Value result = evaluate(igemm::getYieldedValues(prologue), mapping)[0];
  tile::YieldOp::create(builder,
                        builder.narrow(result, body->getArgument(0).getType()));
}

void MatrixKernel::buildProduce(MainLoopOp mainLoop,
                                ArrayRef<Values> iterators) {
  size_t count = 2 + reduced.size();
  Block *body =
      builder.createBlock(&mainLoop.getProduce(), {},
                          SmallVector<Type>(count, builder.getI32Type()),
                          SmallVector(count, builder.getLoc()));
  Values steps;
  for (int64_t dim : contraction.getDims(Role::K))
    steps.push_back(
        body->getArgument(2 + (llvm::find(reduced, dim) - reduced.begin())));
  for (auto [index, input] : llvm::enumerate(schedule.inputs)) {
    bool isLate = index == 1 && followsSecondInput &&
                  input.method == CopyMethod::Bulk &&
                  schedule.conditions.empty();
    buildPrologue(CopyOp::create(builder, iterators[index][0], steps,
                                 body->getArgument(input.isResident), nullptr,
                                 ArrayRef(iterators[index]).drop_front(),
                                 input.isResident, input.isMulticast, isLate),
                  index);
  }
  tile::YieldOp::create(builder, ValueRange());
}

void MatrixKernel::buildConsume(MainLoopOp mainLoop) {
  Type i32 = builder.getI32Type();
  Block *body = builder.createBlock(&mainLoop.getConsume(), {},
                                    {i32, i32, accumulatorType},
                                    SmallVector(3, builder.getLoc()));
  Value accumulator = body->getArgument(2);
  int64_t readKExtent = schedule.instruction->getReadKExtent();
  for (size_t tap = 0; tap < schedule.inputs[0].tapRows.size(); ++tap) {
    for (int64_t k = 0; k < schedule.kExtent; k += readKExtent) {
      Values reads;
      for (unsigned operandIndex : {0, 1}) {
        unsigned index = operandIndex ^ schedule.rowInput;
        const MatrixOperand &input = schedule.inputs[index];
        int64_t row = input.isTransposed ? k : 0, pitch = input.groupPitch;
        if (!input.kRows.empty()) {
          row = input.kRows[k / 8];
          pitch = input.kRows[k / 8 + 1] - row;
        }
        reads.push_back(LoadOperandOp::create(
            builder, accumulatorType.getOperandType(operandIndex),
            buffers[index], body->getArgument(input.isResident),
            input.tapRows[tap] + row, input.isTransposed ? 0 : k, pitch,
            input.isTransposed, input.rowExtents, input.rowPitches,
            input.panelRows));
      }
      accumulator = MmaOp::create(builder, reads[0], reads[1], accumulator);
    }
  }
  tile::YieldOp::create(builder, accumulator);
}

Value MatrixKernel::buildMainLoop() {
  Values iterators[] = {createIterators(0), createIterators(1)};
  auto [lower, counts] = getStepRanges();
  Int total = 1;
  for (Int count : counts)
    total = total * count;
  auto [first, steps] = getSplitKSlice(total, indices);
  DenseI64ArrayAttr registers;
  if (schedule.producerRegisters)
    registers = builder.getDenseI64ArrayAttr(
        {schedule.registers, schedule.producerRegisters});
  Value zero = ZeroOp::create(builder, accumulatorType);
  Value stepCount = builder.get(steps), firstStep = builder.get(first);
  Values countValues = builder.get(counts);
  auto mainLoop =
      MainLoopOp::create(builder, zero, builder.get(lower), countValues,
                         firstStep, stepCount, schedule.inputs[0].stageCount,
                         schedule.producers, schedule.producerThreads,
                         schedule.consumerGroups, schedule.prefetch, registers);
  OpBuilder::InsertionGuard guard(builder);
  buildProduce(mainLoop, iterators);
  buildConsume(mainLoop);
  return mainLoop;
}

void MatrixKernel::buildSubtile(Value accumulator, Value stage,
                                int64_t subtile) {
  MLIRContext *context = builder.getContext();
  SmallVector<Attribute> tileAccesses;
  SmallVector<Type> types = {accumulatorType.getElement()};
  Value result = igemm::getYieldedValues(source.getEpilogue())[0];
  DenseSet<Value> needed = igemm::collectDependencies(result);
  Values memories, fixed, arguments = {source.getBody()->getArgument(0)};
  for (auto [index, access] :
       llvm::enumerate(contraction.getEpilogueOperands())) {
    if (!needed.contains(source.getBody()->getArgument(1 + index)))
      continue;
    arguments.push_back(source.getBody()->getArgument(1 + index));
    TileAccess tileAccess =
        getTileAccess(contraction, access, schedule.tileShape, schedule.counts);
    tileAccess.tileShape = schedule.tileShape;
    tileAccess.rows = schedule.rows;
    tileAccess.columns = schedule.columns;
    tileAccesses.push_back(TileAccessAttr::get(context, tileAccess));
    memories.push_back(getOperand(2 + index));
    types.push_back(getType(context, access.type));
  }
  if (!tileAccesses.empty())
    for (int64_t dim : contraction.getParallelDims())
      fixed.push_back(builder.get(indices[dim]));
  auto op = EpilogueOp::create(
      builder, accumulator, /*scale=*/nullptr, staging, stage, memories, fixed,
      builder.getArrayAttr(tileAccesses), schedule.transposesOutput, subtile,
      schedule.subtileCount, schedule.subtileOperand,
      schedule.compacted ? TileAccessAttr::get(context, *schedule.compacted)
                         : nullptr,
      schedule.isSkewed);
  OpBuilder::InsertionGuard guard(builder);
  Block *body = builder.createBlock(
      &op.getRegion(), {}, types, SmallVector(types.size(), builder.getLoc()));
  IRMapping mapping;
  mapping.map(arguments, body->getArguments());
  tile::YieldOp::create(builder, narrowResult(evaluate(result, mapping)[0], 0));
}

void MatrixKernel::buildEpilogue(Value accumulator) {
  bool isBulk = llvm::is_contained({CopyMethod::Bulk, CopyMethod::Runs},
                                   schedule.output.method);
  Value stage =
      builder.get(schedule.consumerGroups > 1 ? builder.getId(Unit::Group) : 0);
  for (int64_t subtile = 0; subtile < schedule.subtileCount; ++subtile) {
    if (isBulk)
      BulkStoreWaitOp::create(builder);
    BarrierOp::create(builder);
    buildSubtile(accumulator, stage, subtile);
    if (isBulk)
      ProxyFenceOp::create(builder);
    BarrierOp::create(builder);
    IntList subtileIndices = indices;
    subtileIndices.push_back(subtile);
    StoreGlobalOp::create(builder,
                          createTileIterator(getResult(), schedule.output,
                                             schedule.threads, staging,
                                             subtileIndices),
                          stage);
    if (contraction.extraResults.empty())
      continue;
    subtileIndices.pop_back();
    for (int64_t dim : contraction.getParallelDims())
      if (contraction.result.uses(dim) &&
          schedule.output.tileAccess.tileShape[dim] < schedule.tileShape[dim])
        subtileIndices[dim] = indices[dim] * schedule.subtileCount + subtile;
    buildStagedResults(*this, schedule, subtileIndices, staging, stage);
  }
}

void MatrixKernel::build() {
  kernel.setThreads(schedule.threads * schedule.consumerGroups +
                    schedule.producers * schedule.producerThreads);
  kernel.setCluster(schedule.pairedDim ? 2 : 1);
  // A warp-specialised pipeline's buffers persist across tiles. A multistage
  // one's are freed after the main loop, and the epilogue reuses them.
  if (schedule.isWarpSpecialized()) {
    allocateOperandBuffers();
    staging = allocate(schedule.output, schedule.consumerGroups);
  }
  indices = enterTileLoop(schedule, /*perThread=*/false, schedule.pairedDim);
  if (!schedule.isWarpSpecialized())
    allocateOperandBuffers();
  Value accumulator = buildMainLoop();
  if (!staging)
    staging = allocate(schedule.output, 1);
  buildEpilogue(accumulator);
}

void tile::buildMatrixKernel(KernelContext context,
                             const MatrixSchedule &schedule) {
  MatrixKernel(context, schedule).build();
}
