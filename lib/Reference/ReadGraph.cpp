// Copies a function's meaning out of the IR.

#include "Graph.h"

#include "conv/Dialect/Conv/IR/ConvOps.h"
#include "conv/Dialect/Conv/Transforms/Passes.h"
#include "conv/Reference/Reference.h"
#include "conv/Support/Error.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace conv;
using namespace conv::reference;

static uint8_t getOutcomes(arith::CmpFPredicate predicate) {
  uint8_t outcomes = 0;
  APFloat zero(0.0), one(1.0), nan(std::nan(""));
  for (const auto &[outcome, left, right] : {std::tuple{Less, zero, one},
                                             {Equal, one, one},
                                             {Greater, one, zero},
                                             {Unordered, nan, one}})
    if (arith::applyCmpPredicate(predicate, left, right))
      outcomes |= outcome;
  return outcomes;
}

static uint8_t getOutcomes(arith::CmpIPredicate predicate) {
  uint8_t outcomes = 0;
  for (auto [outcome, left] : {std::pair{Less, 0}, {Equal, 1}, {Greater, 2}})
    if (arith::applyCmpPredicate(predicate, APInt(32, left), APInt(32, 1)))
      outcomes |= outcome;
  return outcomes;
}

static double getNumber(Attribute constant) {
  if (auto number = dyn_cast<FloatAttr>(constant))
    return number.getValueAsDouble();
  APInt integer = cast<IntegerAttr>(constant).getValue();
  return integer.getBitWidth() == 1 ? integer.getBoolValue()
                                    : integer.getSExtValue();
}

static Map readMap(MapOp op) {
  DenseMap<Value, size_t> numbers;
  for (BlockArgument scalar : op.getBody()->getArguments())
    numbers.try_emplace(scalar, numbers.size());
  Map map;
  for (Operation &scalarOp : op.getBody()->without_terminator()) {
    Instruction instruction{*getScalarOp(scalarOp.getName().getStringRef())};
    for (Value operand : scalarOp.getOperands())
      instruction.operands.push_back(numbers.at(operand));
    if (auto constant = dyn_cast<arith::ConstantOp>(scalarOp))
      instruction.constant = getNumber(constant.getValue());
    if (auto compare = dyn_cast<arith::CmpFOp>(scalarOp))
      instruction.outcomes = getOutcomes(compare.getPredicate());
    if (auto compare = dyn_cast<arith::CmpIOp>(scalarOp)) {
      instruction.outcomes = getOutcomes(compare.getPredicate());
      instruction.isUnsigned =
          arith::stringifyCmpIPredicate(compare.getPredicate())
              .starts_with("u");
    }
    map.body.push_back(instruction);
    numbers.try_emplace(scalarOp.getResult(0), size_t{numbers.size()});
  }
  map.yielded = numbers.at(op.getYieldedValue());
  return map;
}

static Reindexing makeIdentity(Value input) {
  Reindexing reindexing;
  for (int64_t size : getShape(input))
    reindexing.axes.push_back({size});
  return reindexing;
}

static AxisMap::Boundary getBoundary(PadMode mode) {
  switch (mode) {
  case PadMode::Zero:
    return AxisMap::Boundary::Zero;
  case PadMode::Reflect:
    return AxisMap::Boundary::Reflect;
  case PadMode::Replicate:
    return AxisMap::Boundary::Replicate;
  case PadMode::Circular:
    return AxisMap::Boundary::Circular;
  }
  llvm_unreachable("unknown padding mode");
}

static Reindexing readPad(PadOp op) {
  Reindexing reindexing = makeIdentity(op.getInput());
  for (auto [axis, low] : llvm::zip(reindexing.axes, op.getLow())) {
    axis.offset = -low;
    axis.boundary = getBoundary(op.getMode());
  }
  return reindexing;
}

static Reindexing readSlice(SliceOp op) {
  Reindexing reindexing = makeIdentity(op.getInput());
  for (auto [axis, offset, stride] :
       llvm::zip(reindexing.axes, op.getOffsets(), op.getStrides())) {
    axis.offset = offset;
    axis.stride = stride;
  }
  return reindexing;
}

static Reindexing readUpsample(UpsampleOp op) {
  Reindexing reindexing = makeIdentity(op.getInput());
  for (auto [axis, size] : llvm::zip(reindexing.axes, getShape(op)))
    axis.divisor = size / axis.inputSize;
  return reindexing;
}

static Concatenation readConcat(ConcatOp op) {
  Concatenation concatenation;
  int64_t start = 0;
  for (Value input : op.getInputs()) {
    AxisMap &axis = concatenation.parts.emplace_back(makeIdentity(input))
                        .axes[op.getAxis()];
    axis.offset = -start;
    start += axis.inputSize;
  }
  return concatenation;
}

static Reduction::Kind getReductionKind(ReduceKind kind) {
  switch (kind) {
  case ReduceKind::Sum:
    return Reduction::Kind::Sum;
  case ReduceKind::Mean:
    return Reduction::Kind::Mean;
  case ReduceKind::Variance:
    return Reduction::Kind::Variance;
  case ReduceKind::Max:
    return Reduction::Kind::Max;
  }
  llvm_unreachable("unknown reduction kind");
}

static Reduction readReduce(ReduceOp op) {
  return {getReductionKind(op.getKind()),
          getTensorSpec(op.getInput().getType()),
          {op.getAxes().begin(), op.getAxes().end()}};
}

static Node readNode(Operation &op) {
  Node node{.spec = getTensorSpec(op.getResult(0).getType())};
  node.op =
      TypeSwitch<Operation *, decltype(node.op)>(&op)
          .Case([](ConvolutionOpInterface op) { return op.getConvolution(); })
          .Case([](PoolingOpInterface op) { return op.getPooling(); })
          .Case([](ShuffleOp op) { return describeShuffle(op.getShuffle()); })
          .Case([&](ReshapeOp op) {
            return describeReshape(getTensorSpec(op.getInput().getType()),
                                   node.spec);
          })
          .Case<PadOp>(readPad)
          .Case<SliceOp>(readSlice)
          .Case<UpsampleOp>(readUpsample)
          .Case<ConcatOp>(readConcat)
          .Case<ReduceOp>(readReduce)
          .Default([](Operation *op) { return readMap(cast<MapOp>(op)); });
  return node;
}

static Operation *findForeignOp(func::FuncOp function) {
  for (Operation &op : function.getOps())
    if (!isa_and_present<ConvDialect>(op.getDialect()) &&
        !isa<func::ReturnOp>(op))
      return &op;
  return nullptr;
}

static llvm::Expected<Graph> readGraph(func::FuncOp function) {
  if (Operation *op = findForeignOp(function))
    return makeError("the reference cannot evaluate '{0}'",
                     op->getName().getStringRef());
  Graph graph{.numArguments = function.getNumArguments()};
  DenseMap<Value, size_t> nodes;
  for (BlockArgument argument : function.getArguments()) {
    if (llvm::Error error = validateTensorType(argument.getType()))
      return error;
    nodes[argument] = graph.nodes.size();
    graph.nodes.push_back({Argument{}, getTensorSpec(argument.getType())});
  }
  for (Operation &op : function.front().without_terminator()) {
    nodes[op.getResult(0)] = graph.nodes.size();
    graph.nodes.push_back(readNode(op));
    for (Value operand : op.getOperands())
      graph.nodes.back().operands.push_back(nodes.at(operand));
  }
  for (Value result : function.front().getTerminator()->getOperands())
    graph.results.push_back(nodes.at(result));
  markRewrites(graph);
  return graph;
}

llvm::Expected<Reference> Reference::create(func::FuncOp function) {
  if (!function.getBody().hasOneBlock())
    return makeError("function '{0}' must have a body of one block",
                     function.getName());
  OwningOpRef<ModuleOp> copy;
  if (findForeignOp(function)) {
    copy = ModuleOp::create(function.getLoc());
    function = function.clone();
    copy->push_back(function);
    std::string message;
    ScopedDiagnosticHandler handler(function.getContext(),
                                    [&](Diagnostic &diagnostic) {
                                      if (message.empty())
                                        message = diagnostic.str();
                                    });
    PassManager manager(function.getContext());
    buildImportPipeline(manager);
    if (failed(manager.run(*copy)))
      return llvm::createStringError(message);
  }
  llvm::Expected<Graph> graph = readGraph(function);
  if (!graph)
    return graph.takeError();
  Reference reference;
  reference.graph = std::make_shared<const Graph>(std::move(*graph));
  return reference;
}
