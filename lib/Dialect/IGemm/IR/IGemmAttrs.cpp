// The `igemm` dialect and its attributes.

#include "conv/Dialect/IGemm/IR/IGemmOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace conv;
using namespace conv::igemm;
using namespace mlir;

#include "conv/Dialect/IGemm/IR/IGemmDialect.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "conv/Dialect/IGemm/IR/IGemmAttrs.cpp.inc"

namespace {
struct AliasInterface : OpAsmDialectInterface {
  using OpAsmDialectInterface::OpAsmDialectInterface;
  AliasResult getAlias(Attribute attribute, raw_ostream &os) const override {
    if (!isa<AccessAttr>(attribute))
      return AliasResult::NoAlias;
    os << "access";
    return AliasResult::FinalAlias;
  }
};
} // namespace

void IGemmDialect::initialize() {
  addAttributes<AccessAttr, CombinerAttr, ConfigAttr, InstructionAttr,
                ReductionsAttr, RolesAttr>();
  addOperations<ContractionOp, JoinOp, RoundOp, YieldOp>();
  addInterfaces<AliasInterface>();
}

/// Adds `scale * expression` to `axis`; fails if it is not linear.
static bool accumulate(Axis &axis, AffineExpr expression, int64_t scale) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expression)) {
    axis.offset += scale * constant.getValue();
    return true;
  }
  if (auto dim = dyn_cast<AffineDimExpr>(expression)) {
    axis.coefficients[dim.getPosition()] += scale;
    return true;
  }
  auto binary = dyn_cast<AffineBinaryOpExpr>(expression);
  if (binary && binary.getKind() == AffineExprKind::Add)
    return accumulate(axis, binary.getLHS(), scale) &&
           accumulate(axis, binary.getRHS(), scale);
  if (!binary || binary.getKind() != AffineExprKind::Mul)
    return false;
  auto factor = dyn_cast<AffineConstantExpr>(binary.getRHS());
  return factor && accumulate(axis, binary.getLHS(), scale * factor.getValue());
}

AccessAttr AccessAttr::get(MLIRContext *context, const Access &access,
                           unsigned rank) {
  SmallVector<AffineExpr> coordinates;
  Ints sizes, strides;
  for (const Axis &axis : access.axes) {
    AffineExpr sum = getAffineConstantExpr(0, context);
    for (int64_t dim : axis.getDims())
      sum = sum + getAffineDimExpr(dim, context) * axis.coefficients[dim];
    coordinates.push_back(sum + axis.offset);
    sizes.push_back(axis.size);
    strides.push_back(axis.stride);
  }
  return get(context, conv::getType(context, access.type),
             AffineMap::get(rank, 0, coordinates, context),
             DenseI64ArrayAttr::get(context, sizes),
             DenseI64ArrayAttr::get(context, strides));
}

Access AccessAttr::getValue() const {
  Access access{*getElementType(getElement())};
  for (auto [coordinate, size, stride] :
       llvm::zip(getMap().getResults(), getSizes().asArrayRef(),
                 getStrides().asArrayRef())) {
    access.axes.push_back({size, stride, 0, Ints(getMap().getNumDims())});
    accumulate(access.axes.back(), coordinate, 1);
  }
  return access;
}

LogicalResult AccessAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                                 Type element, AffineMap map,
                                 DenseI64ArrayAttr sizes,
                                 DenseI64ArrayAttr strides) {
  if (!getElementType(element))
    return emitError() << "cannot access elements of type " << element;
  if (sizes.size() != map.getNumResults() || strides.size() != sizes.size())
    return emitError() << "needs a size and a stride for each coordinate";
  auto isHuge = [](int64_t n) { return n > maxElements || n < -maxElements; };
  for (auto [coordinate, size, stride] :
       llvm::zip(map.getResults(), sizes.asArrayRef(), strides.asArrayRef())) {
    Axis axis{.coefficients = Ints(map.getNumDims())};
    if (!accumulate(axis, coordinate, 1))
      return emitError() << "coordinates must be linear in the dimensions";
    if (size < 1 || stride < 0)
      return emitError() << "sizes must be positive and strides not negative, "
                            "but an axis has size "
                         << size << " and stride " << stride;
    if (isHuge(size) || isHuge(axis.offset) ||
        llvm::any_of(axis.coefficients, isHuge) ||
        double(size - 1) * stride > maxElements)
      return emitError() << "an axis of size " << size << ", stride " << stride
                         << " and offset " << axis.offset
                         << " exceeds the limit of " << maxElements
                         << " elements";
  }
  return success();
}

// In the order of the enumerations.
static constexpr StringLiteral combinerNames[] = {
    "none",  "product", "sum",   "max",   "mean",
    "count", "argmax",  "match", "reduce"};
static constexpr StringLiteral reductionNames[] = {"none", "sum", "max",
                                                   "moments", "merged_moments"};

template <typename Enum>
static ParseResult parseEnum(AsmParser &parser, ArrayRef<StringLiteral> names,
                             Enum &value) {
  SMLoc location = parser.getCurrentLocation();
  StringRef keyword;
  std::ignore = parser.parseOptionalKeyword(&keyword);
  const auto *name = llvm::find(names, keyword);
  if (name == names.end())
    return parser.emitError(location, "expected one of ")
           << llvm::join(names, ", ");
  value = Enum(name - names.begin());
  return success();
}

Attribute ReductionsAttr::parse(AsmParser &parser, Type) {
  SmallVector<Reduction> reductions;
  if (parser.parseCommaSeparatedList(AsmParser::Delimiter::LessGreater, [&] {
        return parseEnum(parser, reductionNames, reductions.emplace_back());
      }))
    return {};
  return get(parser.getContext(), reductions);
}

void ReductionsAttr::print(AsmPrinter &printer) const {
  printer << '<';
  llvm::interleaveComma(getValue(), printer, [&](Reduction reduction) {
    printer << reductionNames[size_t(reduction)];
  });
  printer << '>';
}

Attribute CombinerAttr::parse(AsmParser &parser, Type) {
  Combiner combiner{};
  if (parseEnum(parser, combinerNames, combiner))
    return {};
  return get(parser.getContext(), combiner);
}

void CombinerAttr::print(AsmPrinter &printer) const {
  printer << ' ' << combinerNames[size_t(getValue())];
}

Attribute RolesAttr::parse(AsmParser &parser, Type) {
  StringRef letters;
  if (parser.parseLess())
    return {};
  SMLoc location = parser.getCurrentLocation();
  std::ignore = parser.parseOptionalKeyword(&letters);
  if (letters.find_first_not_of(roleLetters) != StringRef::npos) {
    parser.emitError(location, "expected roles out of ") << roleLetters;
    return {};
  }
  if (parser.parseGreater())
    return {};
  return get(parser.getContext(), llvm::map_to_vector(letters, [](char letter) {
               return Role(roleLetters.find(letter));
             }));
}

void RolesAttr::print(AsmPrinter &printer) const {
  printer << '<';
  for (Role role : getValue())
    printer << roleLetters[size_t(role)];
  printer << '>';
}

llvm::hash_code conv::hash_value(const Config &config) {
  return llvm::hash_value(config.str());
}

Attribute ConfigAttr::parse(AsmParser &parser, Type) {
  std::string text;
  if (parser.parseLess() || parser.parseString(&text) || parser.parseGreater())
    return {};
  Config config;
  if (llvm::Error error = config.set(text)) {
    parser.emitError(parser.getNameLoc(), toString(std::move(error)));
    return {};
  }
  return get(parser.getContext(), config);
}

void ConfigAttr::print(AsmPrinter &printer) const {
  printer << '<';
  printer.printString(getValue().str());
  printer << '>';
}
