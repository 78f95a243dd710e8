// The assembly format of the convolution and pooling ops.

#include "WindowOps.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;
using namespace conv;
using namespace conv::detail;

namespace {
/// Parses all that follows an op's name and mode. Clauses that are left out
/// keep their defaults.
class WindowOpParser {
public:
  WindowOpParser(OpAsmParser &parser, OperationState &state, size_t rank,
                 ArrayRef<StringRef> roles, ArrayRef<StringRef> clauses)
      : parser(parser), builder(parser.getBuilder()), state(state), rank(rank),
        roles(roles), clauses(clauses) {}

  ParseResult parse();

private:
  ParseResult parseClauses();
  ParseResult parseClause(StringRef clause);
  ParseResult parseLayouts();
  ParseResult parsePadding();
  ParseResult
  parseList(StringRef name,
            AsmParser::Delimiter delimiter = AsmParser::Delimiter::None);
  ParseResult checkName(SMLoc location, StringRef name,
                        ArrayRef<StringRef> names);
  void setLayout(StringRef role, StringRef layout) {
    state.attributes.set((role + "_layout").str(),
                         builder.getStringAttr(layout));
  }

  OpAsmParser &parser;
  Builder &builder;
  OperationState &state;
  size_t rank;
  ArrayRef<StringRef> roles, clauses;
  llvm::StringSet<> seen;
};
} // namespace

ParseResult WindowOpParser::parse() {
  for (StringRef role : roles)
    setLayout(role, getChannelsFirstLayout(rank));
  SmallVector<WindowAxis> defaults(rank);
  for (const AxisList &list : sharedLists)
    state.addAttribute(list.name,
                       builder.getDenseI64ArrayAttr(collect(defaults, list)));

  SmallVector<OpAsmParser::UnresolvedOperand> operands;
  SmallVector<Type> types;
  NamedAttrList notes;
  SMLoc location = parser.getCurrentLocation();
  if (parser.parseOperandList(operands) || parseClauses() ||
      parser.parseOptionalAttrDict(notes) || parser.parseColonTypeList(types) ||
      parser.parseArrowTypeList(state.types))
    return failure();
  for (NamedAttribute note : notes)
    if (!note.getName().strref().contains('.'))
      return parser.emitError(location)
             << "has no attribute " << note.getName() << "; its clauses, such "
             << "as strides(...), come before the colon and without braces";
  state.addAttributes(notes);
  return parser.resolveOperands(operands, types, location, state.operands);
}

/// Checks that `name` is one of `names`, and was not given before.
ParseResult WindowOpParser::checkName(SMLoc location, StringRef name,
                                      ArrayRef<StringRef> names) {
  if (!llvm::is_contained(names, name))
    return parser.emitError(location)
           << "has no '" << name << "'; it takes " << llvm::join(names, ", ");
  if (!seen.insert(name).second)
    return parser.emitError(location) << "has '" << name << "' twice";
  return success();
}

ParseResult WindowOpParser::parseClauses() {
  while (true) {
    SMLoc location = parser.getCurrentLocation();
    StringRef clause;
    if (parser.parseOptionalKeyword(&clause))
      return success();
    if (checkName(location, clause, clauses))
      return failure();
    if (clause == "tf32")
      state.addAttribute(clause, builder.getUnitAttr());
    else if (parser.parseLParen() || parseClause(clause) ||
             parser.parseRParen())
      return failure();
  }
}

ParseResult WindowOpParser::parseClause(StringRef clause) {
  if (clause == "layout")
    return parseLayouts();
  if (clause == "padding")
    return parsePadding();
  if (clause != "groups")
    return parseList(clause);
  int64_t groups = 0;
  if (parser.parseInteger(groups))
    return failure();
  state.attributes.set(clause, builder.getI64IntegerAttr(groups));
  return success();
}

ParseResult WindowOpParser::parseLayouts() {
  for (bool isFirst = true; isFirst || succeeded(parser.parseOptionalComma());
       isFirst = false) {
    SMLoc location = parser.getCurrentLocation();
    StringRef word, layout;
    if (parser.parseKeyword(&word))
      return failure();
    if (parser.parseOptionalEqual()) {
      if (!isFirst)
        return parser.emitError(location, "expected 'tensor = layout'");
      for (StringRef role : roles)
        setLayout(role, word);
      return success();
    }
    if (checkName(location, word, roles) || parser.parseKeyword(&layout))
      return failure();
    setLayout(word, layout);
  }
  return success();
}

ParseResult WindowOpParser::parsePadding() {
  if (succeeded(parser.parseOptionalKeyword("low")))
    return failure(parser.parseEqual() ||
                   parseList(padLowList.name, AsmParser::Delimiter::Square) ||
                   parser.parseComma() || parser.parseKeyword("high") ||
                   parser.parseEqual() ||
                   parseList(padHighList.name, AsmParser::Delimiter::Square));
  if (parseList(padLowList.name))
    return failure();
  state.attributes.set(padHighList.name, state.attributes.get(padLowList.name));
  return success();
}

ParseResult WindowOpParser::parseList(StringRef name,
                                      AsmParser::Delimiter delimiter) {
  SMLoc location = parser.getCurrentLocation();
  SmallVector<int64_t> values;
  if (parser.parseCommaSeparatedList(delimiter, [&] {
        return parser.parseInteger(values.emplace_back());
      }))
    return failure();
  if (values.size() != rank)
    return parser.emitError(location)
           << "needs one number for each of its " << rank
           << " spatial axes, not " << values.size();
  state.attributes.set(name, builder.getDenseI64ArrayAttr(values));
  return success();
}

ParseResult conv::detail::parseConvolution(OpAsmParser &parser,
                                           OperationState &state, size_t rank) {
  state.addAttribute("groups", parser.getBuilder().getI64IntegerAttr(1));
  return WindowOpParser(
             parser, state, rank, {"input", "filter", "output"},
             {"layout", "strides", "dilations", "padding", "groups", "tf32"})
      .parse();
}

ParseResult conv::detail::parsePooling(OpAsmParser &parser,
                                       OperationState &state, size_t rank) {
  StringRef mode;
  if (parser.parseOptionalKeyword(&mode))
    return parser.emitError(parser.getCurrentLocation())
           << "needs a mode: " << llvm::join(ArrayRef(poolModeNames), ", ");
  state.addAttribute("mode", parser.getBuilder().getStringAttr(mode));
  if (WindowOpParser(parser, state, rank, {"input", "output"},
                     {"layout", "window", "strides", "dilations", "padding"})
          .parse())
    return failure();
  if (!state.attributes.get(windowList.name))
    return parser.emitError(parser.getNameLoc(), "needs a window(...) clause");
  return success();
}

using RoleLayout = std::pair<StringRef, StringRef>;

static void printLayouts(OpAsmPrinter &printer, ArrayRef<RoleLayout> layouts) {
  StringRef first = layouts.front().second;
  if (llvm::all_equal(llvm::make_second_range(layouts))) {
    if (first != getChannelsFirstLayout(first.size() - 2))
      printer << " layout(" << first << ")";
    return;
  }
  printer << " layout(";
  llvm::interleaveComma(layouts, printer, [&](const RoleLayout &layout) {
    printer << layout.first << " = " << layout.second;
  });
  printer << ")";
}

static void printClause(OpAsmPrinter &printer, StringRef clause,
                        ArrayRef<int64_t> values) {
  printer << " " << clause << "(" << values << ")";
}

static void printAxes(OpAsmPrinter &printer, ArrayRef<WindowAxis> axes) {
  SmallVector<WindowAxis> defaults(axes.size());
  for (const AxisList &list : {strideList, dilationList})
    if (collect(axes, list) != collect(defaults, list))
      printClause(printer, list.name, collect(axes, list));
  SmallVector<int64_t> low = collect(axes, padLowList),
                       high = collect(axes, padHighList);
  if (low != high)
    printer << " padding(low = [" << ArrayRef(low) << "], high = ["
            << ArrayRef(high) << "])";
  else if (low != collect(defaults, padLowList))
    printClause(printer, "padding", low);
}

static void printTypes(OpAsmPrinter &printer, Operation *op) {
  printer.printOptionalAttrDict(op->getDiscardableAttrDictionary().getValue());
  printer << " : " << op->getOperandTypes() << " -> " << op->getResultTypes();
}

void conv::detail::print(OpAsmPrinter &printer, Operation *op,
                         const Convolution &problem) {
  printer << " " << op->getOperands();
  printLayouts(printer, {{"input", problem.inputLayout},
                         {"filter", problem.filterLayout},
                         {"output", problem.outputLayout}});
  printAxes(printer, problem.axes);
  if (problem.groups != 1)
    printClause(printer, "groups", problem.groups);
  if (problem.allowTf32)
    printer << " tf32";
  printTypes(printer, op);
}

void conv::detail::print(OpAsmPrinter &printer, Operation *op,
                         const Pooling &problem) {
  printer << " " << StringRef(poolModeNames[llvm::to_underlying(problem.mode)])
          << " " << op->getOperands();
  printLayouts(printer, {{"input", problem.inputLayout},
                         {"output", problem.outputLayout}});
  printClause(printer, windowList.name, collect(problem.axes, windowList));
  printAxes(printer, problem.axes);
  printTypes(printer, op);
}
