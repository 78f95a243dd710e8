// The `igemm` ops, and their translation to and from `Contraction`.

#include "conv/Dialect/IGemm/IR/IGemmOps.h"

#include "conv/Support/ScalarOp.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/IRMapping.h"

using namespace conv;
using namespace conv::igemm;
using namespace mlir;

#define GET_OP_CLASSES
#include "conv/Dialect/IGemm/IR/IGemmOps.cpp.inc"

SmallVector<Type> igemm::getRegionArgumentTypes(MLIRContext *context,
                                                const Contraction &contraction,
                                                std::optional<unsigned> input) {
  SmallVector<Type> types;
  auto add = [&](ArrayRef<Access> accesses) {
    for (const Access &access : accesses)
      types.push_back(getScalarType(getType(context, access.type)));
  };
  if (input) {
    add(contraction.operands[*input]);
    add(contraction.prologues[*input]->operands);
    return types;
  }
  if (unsigned count = contraction.getAccumulatorCount())
    types.append(count, getType(context, contraction.getAccumulatorType()));
  add(contraction.getEpilogueOperands());
  return types;
}

void igemm::fillRegion(Region &region, Location location,
                       const Contraction &contraction,
                       std::optional<unsigned> input) {
  OpBuilder builder(location.getContext());
  SmallVector<Type> types =
      getRegionArgumentTypes(builder.getContext(), contraction, input);
  ValueRange arguments =
      builder
          .createBlock(&region, {}, types, SmallVector(types.size(), location))
          ->getArguments();
  size_t count = input ? types.size() : 1 + contraction.extraResults.size();
  YieldOp::create(builder, location, arguments.take_front(count));
}

static void setProperties(ContractionOp::Properties &properties,
                          MLIRContext *context,
                          const Contraction &contraction) {
  Builder builder(context);
  auto convert = [&](const Access &access) {
    return AccessAttr::get(context, access, contraction.getRank());
  };
  SmallVector<Attribute> reads, writes = {convert(contraction.result)};
  for (const Access *read : contraction.getReads())
    reads.push_back(convert(*read));
  SmallVector<Reduction> resultReductions;
  for (const ExtraResult &extra : contraction.extraResults) {
    writes.push_back(convert(extra.access));
    resultReductions.push_back(extra.reduction);
  }
  properties.combiner = CombinerAttr::get(context, contraction.combiner);
  properties.roles = RolesAttr::get(context, contraction.roles);
  properties.extents = builder.getDenseI64ArrayAttr(contraction.extents);
  properties.reads = builder.getArrayAttr(reads);
  properties.writes = builder.getArrayAttr(writes);
  properties.reductions =
      contraction.reductions.empty()
          ? nullptr
          : ReductionsAttr::get(context, contraction.reductions);
  properties.result_reductions =
      contraction.findReducedResult()
          ? ReductionsAttr::get(context, resultReductions)
          : nullptr;
  properties.domain =
      contraction.domain.axes.empty() ? nullptr : convert(contraction.domain);
  properties.position = contraction.position.axes.empty()
                            ? nullptr
                            : convert(contraction.position);
  properties.tf32 = contraction.allowTf32 ? builder.getUnitAttr() : nullptr;
}

void ContractionOp::build(OpBuilder &builder, OperationState &state,
                          TypeRange types, ValueRange operands,
                          const Contraction &contraction) {
  state.addOperands(operands);
  state.addTypes(types);
  ::setProperties(state.getOrAddProperties<Properties>(), builder.getContext(),
                  contraction);
  fillRegion(*state.addRegion(), state.location, contraction, std::nullopt);
  for (unsigned input : {0, 1})
    if (Region *region = state.addRegion(); contraction.prologues[input])
      fillRegion(*region, state.location, contraction, input);
}

void ContractionOp::setContraction(const Contraction &contraction) {
  ::setProperties(getProperties(), getContext(), contraction);
}

void ContractionOp::setConfig(const Config &config) {
  setConfigAttr(ConfigAttr::get(getContext(), config));
}

/// The number of vector ALU issue cycles of `op`, for the cost model.
static int64_t countInstructions(Operation &op) {
  auto flags = op.getAttrOfType<arith::FastMathFlagsAttr>("fastmath");
  bool isApproximate = flags && flags.getValue() == arith::FastMathFlags::afn;
  // Special functions run at a quarter of the rate.
  constexpr int64_t specialFunction = 4;
  if (isa<RoundOp>(op))
    return 1;
  using enum ScalarOp;
  switch (getScalarOp(op.getName().getStringRef()).value_or(Constant)) {
  case Constant:
  case NegF:
  case AbsF:
    return 0;
  case Exp:
  case Exp2:
    return specialFunction + (isApproximate ? 0 : 4);
  case DivF:
  case Sqrt:
    return specialFunction + (isApproximate ? 1 : 10);
  case Rsqrt:
  case Log:
  case Tanh:
  case Erf:
    return 30;
  default:
    return 1;
  }
}

static int64_t countInstructions(Region &region) {
  int64_t count = 0;
  for (Operation &op : region.front().without_terminator())
    count += countInstructions(op);
  return count;
}

Contraction ContractionOp::getContraction() {
  Contraction contraction{.extents = Ints(getExtents()),
                          .combiner = getCombiner(),
                          .allowTf32 = getTf32()};
  llvm::append_range(contraction.roles, getRoles().getValue());
  if (getReductions())
    llvm::append_range(contraction.reductions, getReductions()->getValue());
  auto getReadsOf = [&](OperandRange tensors) {
    SmallVector<Access, 0> reads;
    for (auto [index, tensor] : llvm::enumerate(tensors)) {
      reads.push_back(
          cast<AccessAttr>(getReads()[tensors.getBeginOperandIndex() + index])
              .getValue());
      reads.back().isConstant = isConstant(tensor);
    }
    return reads;
  };
  contraction.operands = getReadsOf(getMainOperands());
  for (unsigned input : {0, 1})
    if (!getPrologue(input).empty())
      contraction.prologues[input] =
          Prologue{getReadsOf(getPrologueOperands(input)),
                   countInstructions(getPrologue(input))};
  for (auto [index, write] :
       llvm::enumerate(getWrites().getAsRange<AccessAttr>())) {
    if (index)
      contraction.extraResults.push_back(
          {write.getValue(), getResultReduction(index)});
    else
      contraction.result = write.getValue();
  }
  if (getDomainAttr())
    contraction.domain = getDomainAttr().getValue();
  if (getPositionAttr())
    contraction.position = getPositionAttr().getValue();
  contraction.hasEpilogue = !llvm::equal(
      getYieldedValues(getEpilogue()), getBody()->getArguments().take_front());
  contraction.epilogueInstructions = countInstructions(getEpilogue());
  contraction.isCopy =
      contraction.combiner == Combiner::None &&
      contraction.operands.size() == 1 &&
      contraction.operands[0].type == contraction.result.type &&
      !contraction.hasEpilogue;
  return contraction;
}

static unsigned countPrologueOperands(Region &prologue) {
  return prologue.empty() ? 0 : prologue.getNumArguments() - 1;
}

OperandRange ContractionOp::getPrologueOperands(unsigned input) {
  return getOperands()
      .drop_back(input ? 0 : countPrologueOperands(getPrologueB()))
      .take_back(countPrologueOperands(getPrologue(input)));
}

OperandRange ContractionOp::getMainOperands() {
  return getOperands().drop_back(countPrologueOperands(getPrologueA()) +
                                 countPrologueOperands(getPrologueB()));
}

Reduction ContractionOp::getResultReduction(unsigned index) {
  return index && getResultReductions()
             ? getResultReductions()->getValue()[index - 1]
             : Reduction::None;
}

bool ContractionOp::mergesPartials() {
  if (getCombiner() != Combiner::Reduce)
    return false;
  auto producer = getOperand(0).getDefiningOp<ContractionOp>();
  return producer && producer.getResultReduction(
                         cast<OpResult>(getOperand(0)).getResultNumber()) !=
                         Reduction::None;
}

bool ContractionOp::isStoredResult(Value value) {
  auto round = value.getDefiningOp<RoundOp>();
  return round && round.getValue() == getYieldedValues(getEpilogue())[0] &&
         round.getElement() == cast<AccessAttr>(getWrites()[0]).getElement();
}

OperandRange igemm::getYieldedValues(Region &region) {
  return region.front().getTerminator()->getOperands();
}

void igemm::extendRegion(Region &region,
                         function_ref<SmallVector<Value>(OpBuilder &)> build) {
  Operation *yield = region.front().getTerminator();
  OpBuilder builder(yield);
  yield->setOperands(build(builder));
}

SmallVector<Value> igemm::inlineRegion(OpBuilder &builder, Region &region,
                                       ValueRange arguments) {
  IRMapping mapping;
  mapping.map(region.getArguments(), arguments);
  for (Operation &op : region.front().without_terminator())
    builder.clone(op, mapping);
  return llvm::map_to_vector(getYieldedValues(region), [&](Value value) {
    return mapping.lookup(value);
  });
}

DenseSet<Value> igemm::collectDependencies(ValueRange values,
                                           function_ref<bool(Value)> isLeaf) {
  DenseSet<Value> found;
  for (SmallVector<Value> pending = values; !pending.empty();) {
    Value value = pending.pop_back_val();
    if (found.insert(value).second && value.getDefiningOp() &&
        !(isLeaf && isLeaf(value)))
      llvm::append_range(pending, value.getDefiningOp()->getOperands());
  }
  return found;
}

LogicalResult JoinOp::verify() {
  if (getParts().empty())
    return emitOpError("needs at least one operand");
  for (auto [index, part] : llvm::enumerate(getParts()))
    if (part.getType() != getType() || isa<BlockArgument>(part) ||
        part.getDefiningOp<ReshapeOp>())
      return emitOpError() << "needs operand " << index << " to be a computed "
                           << getType() << ", not an argument or a reshape";
  return verifyInFunction(*this);
}

FailureOr<TargetInfo> igemm::getTargetInfo(Operation *op) {
  auto module = isa<ModuleOp>(op) ? op : op->getParentOfType<ModuleOp>();
  auto name = module->getAttrOfType<StringAttr>(targetAttrName);
  if (!name)
    return emitError(op->getLoc(),
                     "no target is set; run igemm-choose-config first");
  llvm::Expected<TargetInfo> found = findTarget(name);
  if (!found)
    return emitError(op->getLoc(), toString(found.takeError()));
  TargetInfo targetInfo = std::move(*found);
  if (auto units = module->getAttrOfType<IntegerAttr>(computeUnitsAttrName))
    targetInfo.computeUnits =
        std::max<int64_t>(units.getValue().getLimitedValue(UINT16_MAX), 2);
  return targetInfo;
}

FailureOr<Config> igemm::getConfig(ContractionOp op) {
  if (!op.getConfig())
    return op.emitOpError("has no config; run igemm-choose-config first");
  return op.getConfigAttr().getValue();
}

Value igemm::getStorage(Value tensor) {
  while (isa_and_present<ReshapeOp, JoinOp>(tensor.getDefiningOp()))
    tensor = tensor.getDefiningOp()->getOperand(0);
  return tensor;
}

bool igemm::isConstant(Value tensor) {
  // A few ops derive a filter. The limit keeps a query's time constant.
  constexpr int maxVisitCount = 32;
  SmallVector<Value> worklist = {tensor};
  for (int count = 0; count < maxVisitCount && !worklist.empty(); ++count) {
    Value next = worklist.pop_back_val();
    if (Operation *op = next.getDefiningOp()) {
      if (!op->getNumOperands())
        return false;
      llvm::append_range(worklist, op->getOperands());
      continue;
    }
    auto argument = cast<BlockArgument>(next);
    auto function = dyn_cast<func::FuncOp>(argument.getOwner()->getParentOp());
    if (!function ||
        !function.getArgAttr(argument.getArgNumber(), constantAttrName))
      return false;
  }
  return worklist.empty();
}
