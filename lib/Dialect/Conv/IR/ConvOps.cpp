// conv.reduce and conv.map.

#include "conv/Dialect/Conv/IR/ConvOps.h"

#include "conv/Support/ScalarOp.h"

#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace conv;

//===----------------------------------------------------------------------===//
// ReduceOp
//===----------------------------------------------------------------------===//

void ReduceOp::build(OpBuilder &builder, OperationState &state, ReduceKind kind,
                     Value input, ArrayRef<int64_t> axes, Type elementType) {
  SmallVector<int64_t> shape(getShape(input));
  for (int64_t axis : axes)
    shape[axis] = 1;
  build(builder, state, RankedTensorType::get(shape, elementType), kind, input,
        axes);
}

LogicalResult ReduceOp::verify() {
  if (failed(verifyTensorTypes(*this)))
    return failure();
  TensorSpec expected = getTensorSpec(getInput().getType()),
             result = getTensorSpec(getType());
  if (!isFloat(expected.type))
    return emitOpError() << "needs a float input, not " << expected.str();
  if (getAxes().empty())
    return emitOpError("needs at least one entry in axes");
  int64_t previous = -1, rank = expected.shape.size();
  for (int64_t axis : getAxes()) {
    if (axis <= std::exchange(previous, axis) || axis >= rank)
      return emitOpError() << "needs increasing axes in [0, " << rank
                           << "), not [" << getAxes() << "]";
    expected.shape[axis] = 1;
  }
  if (result.type == ElementType::F32)
    expected.type = ElementType::F32;
  if (result != expected)
    return emitOpError() << "gives " << expected.str() << ", not "
                         << result.str();
  return success();
}

OpFoldResult ReduceOp::fold(FoldAdaptor) {
  if (getKind() != ReduceKind::Variance && getInput().getType() == getType())
    return getInput();
  return {};
}

//===----------------------------------------------------------------------===//
// MapOp
//===----------------------------------------------------------------------===//

void MapOp::build(OpBuilder &builder, OperationState &state, Type type,
                  ValueRange inputs, MapBodyBuilder buildBody) {
  state.addOperands(inputs);
  state.addTypes(type);
  OpBuilder::InsertionGuard guard(builder);
  Block *body = builder.createBlock(state.addRegion());
  for (Value input : inputs)
    body->addArgument(getScalarType(input.getType()), state.location);
  YieldOp::create(builder, state.location,
                  buildBody(builder, state.location, body->getArguments()));
}

Value MapOp::getYieldedValue() { return getBody()->back().getOperand(0); }

Value MapOp::inlineBody(OpBuilder &builder, ValueRange scalars) {
  IRMapping mapping;
  mapping.map(getBody()->getArguments(), scalars);
  for (Operation &op : getBody()->without_terminator())
    builder.clone(op, mapping);
  return mapping.lookup(getYieldedValue());
}

ParseResult MapOp::parse(OpAsmParser &parser, OperationState &state) {
  SmallVector<OpAsmParser::Argument> scalars;
  auto parseInput = [&]() -> ParseResult {
    OpAsmParser::UnresolvedOperand input;
    Type type;
    if (parser.parseArgument(scalars.emplace_back()) || parser.parseEqual() ||
        parser.parseOperand(input) || parser.parseColonType(type))
      return failure();
    scalars.back().type = getScalarType(type);
    return parser.resolveOperand(input, type, state.operands);
  };
  return failure(
      parser.parseCommaSeparatedList(AsmParser::Delimiter::Paren, parseInput) ||
      parser.parseArrowTypeList(state.types) ||
      parser.parseOptionalAttrDictWithKeyword(state.attributes) ||
      parser.parseRegion(*state.addRegion(), scalars,
                         /*enableNameShadowing=*/true));
}

void MapOp::print(OpAsmPrinter &printer) {
  printer << " (";
  llvm::interleaveComma(llvm::zip(getBody()->getArguments(), getInputs()),
                        printer, [&](auto binding) {
                          auto [scalar, input] = binding;
                          printer << scalar << " = " << input << " : "
                                  << input.getType();
                        });
  printer << ") -> " << getType();
  printer.printOptionalAttrDictWithKeyword((*this)->getAttrs());
  printer << " ";
  printer.printRegion(getBodyRegion(), /*printEntryBlockArgs=*/false);
}

LogicalResult MapOp::verify() {
  if (failed(verifyTensorTypes(*this)))
    return failure();
  TensorSpec result = getTensorSpec(getType());
  for (Value input : getInputs()) {
    TensorSpec spec = getTensorSpec(input.getType());
    if (!std::ranges::equal(spec.shape, result.shape,
                            [](int64_t size, int64_t resultSize) {
                              return size == resultSize || size == 1;
                            }))
      return emitOpError() << "cannot broadcast " << spec.str() << " to "
                           << result.str() << ": an operand needs the result's "
                           << "rank, and along each axis its size or 1";
  }
  if (!llvm::equal(getBody()->getArgumentTypes(),
                   llvm::map_range(getInputs().getTypes(), getScalarType)))
    return emitOpError("needs one body argument for each operand: f32 for "
                       "floats and i32 for integers");
  return success();
}

/// Booleans take part in logic, selection and unsigned widening only.
static bool hasSupportedTypes(Operation &op, ScalarOp kind) {
  using enum ScalarOp;
  bool takesBooleans =
      llvm::is_contained({Select, AndI, OrI, XOrI, ExtUI, UIToFP}, kind);
  auto isNumber = [](Type type) { return type == getScalarType(type); };
  Type result = op.getResult(0).getType();
  return llvm::all_of(op.getOperandTypes(),
                      [&](Type type) {
                        return isNumber(type) ||
                               (takesBooleans && type.isSignlessInteger(1));
                      }) &&
         (isNumber(result) || (result.isSignlessInteger(1) && kind != FPToSI));
}

llvm::Error conv::validateScalarOp(Operation *op) {
  std::optional<ScalarOp> kind = getScalarOp(op->getName().getStringRef());
  if (!kind)
    return llvm::createStringError("is not supported in a conv.map");
  if (!hasSupportedTypes(*op, *kind))
    return llvm::createStringError(
        "must work on f32 or i32 in a conv.map, or be logic on i1");
  return llvm::Error::success();
}

LogicalResult MapOp::verifyRegions() {
  if (getBody()->empty() || !isa<YieldOp>(getBody()->back()))
    return emitOpError("must end in conv.yield");
  for (Operation &op : getBody()->without_terminator())
    if (llvm::Error error = validateScalarOp(&op))
      return op.emitOpError(llvm::toString(std::move(error)));
  return success();
}
