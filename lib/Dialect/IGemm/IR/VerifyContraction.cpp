// The verifier of `igemm.contraction`.

#include "conv/Dialect/IGemm/IR/IGemmOps.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace conv;
using namespace conv::igemm;
using namespace mlir;

/// Far above any formed contraction, and low enough that nothing overflows.
static constexpr size_t maxDims = 32;
static constexpr double maxProduct = 0x1p62;

static LogicalResult verifyAccess(ContractionOp op, AccessAttr attribute,
                                  Type type) {
  if (attribute.getMap().getNumDims() != op.getExtents().size())
    return op.emitOpError() << "has " << op.getExtents().size()
                            << " dimensions, unlike " << attribute;
  if (!type)
    return success();
  auto tensor = cast<ShapedType>(type);
  if (tensor.getElementType() != attribute.getElement() ||
      attribute.getValue().getSpan() > tensor.getNumElements())
    return op.emitOpError() << "cannot access " << type << " by " << attribute;
  return success();
}

/// Returns the constraint that the role of `dim` violates, if any.
static StringRef checkRole(const Contraction &contraction, unsigned dim) {
  auto uses = [&](const Access &access) { return access.uses(dim); };
  for (const Access &input : contraction.getInputs())
    if (llvm::count_if(input.axes, [&](const Axis &axis) {
          return axis.stride && axis.coefficients[dim];
        }) > 1)
      return "may index only one axis of an input";
  Role role = contraction.roles[dim];
  if (role == Role::K)
    return contraction.combiner == Combiner::None || uses(contraction.result) ||
                   llvm::any_of(
                       contraction.extraResults,
                       [&](auto &extra) { return uses(extra.access); }) ||
                   llvm::any_of(contraction.getEpilogueOperands(), uses)
               ? "needs a combiner, and may index only its inputs"
               : "";
  if (contraction.extents[dim] > 1 && !uses(contraction.result))
    return "must index the result";
  for (const ExtraResult &extra : contraction.extraResults)
    if (contraction.extents[dim] > 1 &&
        uses(extra.access) != (extra.reduction == Reduction::None ||
                               uses(contraction.findReducedResult()->access)))
      return "must index each plain result, and all reduced results or none";
  if (role == Role::Split)
    return dim + 1 < contraction.getRank() ||
                   llvm::any_of(contraction.operands, uses)
               ? "must come last, and index no operand"
               : "";
  if (role != Role::Batch &&
      (contraction.combiner != Combiner::Product ||
       uses(contraction.operands[role == Role::M]) || uses(contraction.domain)))
    return "may index only its own input of a product";
  return "";
}

static bool suitsCombiner(const Contraction &contraction) {
  ArrayRef<Access> inputs = contraction.getInputs();
  switch (contraction.combiner) {
  case Combiner::Product:
    return inputs[0].type == inputs[1].type;
  case Combiner::Match:
    return inputs[1].type == ElementType::I32;
  case Combiner::Mean:
  case Combiner::Count:
  case Combiner::Reduce:
    return isFloat(inputs[0].type);
  default:
    return true;
  }
}

static LogicalResult verifyPrologueAccesses(ContractionOp op,
                                            const Contraction &contraction,
                                            unsigned input) {
  const Access &source = contraction.operands[input];
  if (!isFloat(source.type))
    return op.emitOpError("has a prologue for an input of integers");
  for (const Access &operand : contraction.prologues[input]->operands)
    for (const Axis &axis : operand.axes)
      if (!axis.getDims().empty() &&
          llvm::none_of(source.axes, [&](const Axis &own) {
            return own.stride && own.hasSameCoordinate(axis);
          }))
        return op.emitOpError("has a prologue operand with an axis of size ")
               << axis.size << " whose coordinate input " << input << " lacks";
  return success();
}

static LogicalResult verifyReductions(ContractionOp op,
                                      const Contraction &contraction) {
  if ((contraction.combiner == Combiner::Reduce) ==
          contraction.reductions.empty() ||
      llvm::is_contained(contraction.reductions, Reduction::None))
    return op.emitOpError("needs 'reductions', without none, if and only if "
                          "its combiner is reduce");
  for (auto [extra, type] : llvm::zip(contraction.extraResults,
                                      llvm::drop_begin(op.getResultTypes()))) {
    if (extra.reduction == Reduction::None)
      continue;
    auto tensor = cast<ShapedType>(type);
    if (extra.reduction == Reduction::MergedMoments ||
        contraction.combiner == Combiner::Reduce ||
        !contraction.getDims(Role::Split).empty())
      return op.emitOpError("cannot reduce a result by merged_moments, under "
                            "the combiner reduce, or in a split-K slice");
    if (tensor.getRank() != 3 || !tensor.getElementType().isF32() ||
        tensor.getDimSize(1) != getStateSize(extra.reduction) ||
        tensor.getDimSize(2) < extra.access.getSpan())
      return op.emitOpError("needs a reduced result of type tensor<?x")
             << getStateSize(extra.reduction) << "x" << extra.access.getSpan()
             << "xf32>, but has " << type;
  }
  if (!contraction.canMaskEpilogueReduction())
    return op.emitOpError("has padding along an axis of its first result that "
                          "is only partly reduced");
  return success();
}

static LogicalResult verifyNest(ContractionOp op,
                                const Contraction &contraction) {
  if (!suitsCombiner(contraction))
    return op.emitOpError("has inputs whose types do not suit its combiner");
  for (auto [dim, role] : llvm::enumerate(contraction.roles))
    if (StringRef fault = checkRole(contraction, dim); !fault.empty())
      return op.emitOpError()
             << "has a dimension d" << dim << " of role "
             << Twine(roleLetters[size_t(role)]) << ", which " << fault;
  for (const Axis &axis : contraction.domain.axes)
    if (llvm::count_if(axis.getDims(), [&](int64_t dim) {
          return contraction.roles[dim] == Role::K;
        }) > 1)
      return op.emitOpError(
          "has a condition on more than one reduced dimension");
  return success();
}

LogicalResult igemm::verifyInFunction(Operation *op) {
  if (!isa<func::FuncOp>(op->getParentOp()) ||
      !op->getParentRegion()->hasOneBlock())
    return op->emitOpError("must be in a function of one block");
  return verifyTensorTypes(op);
}

LogicalResult ContractionOp::verify() {
  if (failed(verifyInFunction(*this)))
    return failure();
  if (getRoles().getValue().size() != getExtents().size())
    return emitOpError("needs a role for each dimension");
  if (llvm::any_of(getExtents(), [](int64_t extent) { return extent < 1; }))
    return emitOpError("needs positive extents, but has [")
           << getExtents() << "]";
  double points = 1;
  for (int64_t extent : getExtents())
    points *= extent;
  if (getExtents().size() > maxDims || points > maxProduct)
    return emitOpError("has too large a loop nest; the limits are ")
           << maxDims << " dimensions and 2^62 points";
  // A prologue's first argument is its input, and the rest are operands.
  unsigned inputCount = getNumInputs(getCombiner()), operandCount = inputCount;
  for (unsigned input : {0, 1}) {
    if (getPrologue(input).empty())
      continue;
    if (input >= inputCount || !getPrologue(input).getNumArguments())
      return emitOpError("has a prologue that takes no input");
    operandCount += getPrologue(input).getNumArguments() - 1;
  }
  if (getReads().size() != getNumOperands() || getNumOperands() < operandCount)
    return emitOpError("needs its combiner's inputs, and an access for each "
                       "operand");
  if (!getNumResults() || getWrites().size() != getNumResults() ||
      (getResultReductions() &&
       getResultReductions()->getValue().size() != getNumResults() - 1))
    return emitOpError("needs at least one result, an access for each, and "
                       "'result_reductions' for all but the first or for none");
  for (auto [accesses, types] :
       {std::pair<ArrayAttr, TypeRange>(getReads(), getOperandTypes()),
        {getWrites(), getResultTypes()}})
    for (auto [access, type] : llvm::zip(accesses, types))
      if (failed(verifyAccess(*this, cast<AccessAttr>(access), type)))
        return failure();
  for (AccessAttr access : {getDomainAttr(), getPositionAttr()})
    if (access && failed(verifyAccess(*this, access, nullptr)))
      return failure();
  Type type = getType(0);
  if (getFixup() && (getNumOperands() != 3 || getNumResults() != 1 ||
                     operandCount != 2 || getOperand(2).getType() != type ||
                     !isa<FloatType>(cast<ShapedType>(type).getElementType())))
    return emitOpError("with 'fixup' needs one floating-point result, and a "
                       "third operand of its type ")
           << type;
  return success();
}

/// `input` selects a prologue, and else the region is the epilogue.
static LogicalResult verifyRegion(ContractionOp op,
                                  const Contraction &contraction,
                                  std::optional<unsigned> input) {
  Region &region = input ? op.getPrologue(*input) : op.getEpilogue();
  StringRef name = input ? "a prologue" : "an epilogue";
  SmallVector<Type> types =
      getRegionArgumentTypes(op.getContext(), contraction, input);
  if (!llvm::equal(region.getArgumentTypes(), types))
    return op.emitOpError()
           << "needs " << name << " that takes (" << types << ")";
  size_t count =
      input ? contraction.getPrologueValueCount() : op.getNumResults();
  if (getYieldedValues(region).size() != count)
    return op.emitOpError()
           << "needs " << name << " that yields " << count << " values";
  for (auto [index, value] : llvm::enumerate(getYieldedValues(region)))
    if ((input || op.getResultReduction(index) != Reduction::None) &&
        !value.getType().isF32())
      return op.emitOpError()
             << "needs " << name << " whose value #" << index << " is f32";
  for (Operation &scalarOp : region.front().without_terminator())
    if (!isa<RoundOp>(scalarOp))
      if (llvm::Error error = validateScalarOp(&scalarOp))
        return scalarOp.emitOpError(toString(std::move(error)));
  return success();
}

LogicalResult ContractionOp::verifyRegions() {
  for (Region &region : (*this)->getRegions())
    if (!region.empty() &&
        (region.front().empty() || !isa<YieldOp>(region.front().back())))
      return emitOpError("needs regions that end in igemm.yield");
  Contraction contraction = getContraction();
  if (failed(verifyNest(*this, contraction)) ||
      failed(verifyReductions(*this, contraction)) ||
      failed(verifyRegion(*this, contraction, std::nullopt)))
    return failure();
  for (unsigned input : {0, 1})
    if (contraction.prologues[input] &&
        (failed(verifyPrologueAccesses(*this, contraction, input)) ||
         failed(verifyRegion(*this, contraction, input))))
      return failure();
  if (!contraction.prologues[0] && contraction.getPrologueValueCount() > 1)
    return emitOpError("needs a prologue that yields the values to reduce");
  if (getCombiner() == Combiner::Product &&
      collectDependencies(getYieldedValues(getEpilogue()).drop_front(),
                          [&](Value value) { return isStoredResult(value); })
          .contains(getBody()->getArgument(0)))
    return emitOpError("has further results that depend on the accumulator, "
                       "other than through the rounded first result");
  return success();
}
