// The `tile` dialect's attributes and types.

#include "Limits.h"

#include "conv/Dialect/Tile/IR/TileOps.h"

#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace conv;
using namespace conv::tile;
using namespace mlir;
using ErrorEmitter = function_ref<InFlightDiagnostic()>;

static ParseResult parseShape(AsmParser &parser,
                              SmallVectorImpl<int64_t> &shape, Type &element) {
  return failure(parser.parseDimensionList(shape, /*allowDynamic=*/false) ||
                 parser.parseType(element));
}

static void printShape(AsmPrinter &printer, ArrayRef<int64_t> shape,
                       Type element) {
  for (int64_t extent : shape)
    printer << extent << "x";
  printer << element;
}

#include "conv/Dialect/Tile/IR/TileDialect.cpp.inc"
#include "conv/Dialect/Tile/IR/TileEnums.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "conv/Dialect/Tile/IR/TileAttrs.cpp.inc"

#define GET_TYPEDEF_CLASSES
#include "conv/Dialect/Tile/IR/TileTypes.cpp.inc"

namespace {
struct AliasInterface : OpAsmDialectInterface {
  using OpAsmDialectInterface::OpAsmDialectInterface;
  AliasResult getAlias(Attribute attribute, raw_ostream &os) const override {
    if (auto operand = dyn_cast<MmaOperandAttr>(attribute))
      return setAlias(os, operand.getIndex() ? "operand_b" : "operand_a");
    return setAlias(os, isa<MmaAttr>(attribute)          ? "mma"
                        : isa<TileAccessAttr>(attribute) ? "tile"
                        : isa<CopyLayoutAttr>(attribute) ? "copy"
                                                         : "");
  }
  AliasResult getAlias(Type type, raw_ostream &os) const override {
    return setAlias(os, isa<SharedType>(type)     ? "shared"
                        : isa<IteratorType>(type) ? "iterator"
                                                  : "");
  }
  static AliasResult setAlias(raw_ostream &os, StringRef name) {
    os << name;
    return name.empty() ? AliasResult::NoAlias : AliasResult::FinalAlias;
  }
};
} // namespace

void TileDialect::initialize() {
  addAttributes<BufferAttr, TileAccessAttr, CopyLayoutAttr, MmaAttr,
                MmaOperandAttr, TensorMapAttr, LaunchInfoAttr>();
  addTypes<BarriersType, GlobalType, SharedType, FragmentType, IteratorType>();
  addOperations<
#define GET_OP_LIST
#include "conv/Dialect/Tile/IR/TileOps.cpp.inc"
      >();
  addInterfaces<AliasInterface>();
}

static Ints toInts(ArrayRef<int64_t> values) { return Ints(values); }

/// Returns a function that makes an attribute of an array.
static auto getArrayBuilder(MLIRContext *context) {
  return [=](ArrayRef<int64_t> values) {
    return DenseI64ArrayAttr::get(context, values);
  };
}

TileAccessAttr TileAccessAttr::get(MLIRContext *context,
                                   const TileAccess &tile) {
  auto toAttr = getArrayBuilder(context);
  auto toAccessAttr = [&](const Access &access) {
    return igemm::AccessAttr::get(context, access, tile.getRank());
  };
  return get(context, toAccessAttr(tile.access), toAttr(tile.tileShape),
             toAttr(tile.steps), toAttr(tile.counts), toAttr(tile.rows),
             toAttr(tile.columns), toAttr(tile.stepped),
             llvm::map_to_vector(tile.operands, toAccessAttr));
}

TileAccess TileAccessAttr::getValue() const {
  return {getAccess().getValue(),
          toInts(getShape()),
          toInts(getSteps()),
          toInts(getCounts()),
          toInts(getRows()),
          toInts(getColumns()),
          toInts(getStepped()),
          llvm::map_to_vector<0>(
              getOperands(), [](auto operand) { return operand.getValue(); })};
}

LogicalResult
TileAccessAttr::verify(ErrorEmitter emitError, igemm::AccessAttr access,
                       DenseI64ArrayAttr tileShape, DenseI64ArrayAttr steps,
                       DenseI64ArrayAttr counts, DenseI64ArrayAttr rows,
                       DenseI64ArrayAttr columns, DenseI64ArrayAttr stepped,
                       ArrayRef<igemm::AccessAttr> operands) {
  for (igemm::AccessAttr operand : operands)
    if (operand.getMap().getNumDims() != access.getMap().getNumDims())
      return emitError() << "needs operands with the dimensions of its access";
  for (DenseI64ArrayAttr list :
       {tileShape, steps, counts, rows, columns, stepped})
    if (list.size() != access.getMap().getNumDims())
      return emitError() << "needs an entry for each dimension in every list";
  if (!fitIn(tileShape, INT32_MAX) || !fitIn(counts, INT64_MAX) ||
      !areWithin(steps, 1, INT32_MAX))
    return emitError() << "needs positive 'shape', 'steps' and 'counts'";
  if (!areWithin(rows, 0, INT32_MAX) || !areWithin(columns, 0, INT32_MAX) ||
      !areWithin(stepped, 0, 1))
    return emitError() << "needs rows and columns that are not negative, and "
                          "a 'stepped' of 0 or 1";
  return success();
}

CopyLayoutAttr CopyLayoutAttr::get(MLIRContext *context, const ThreadCopy &copy,
                                   int64_t threads) {
  auto toAttr = getArrayBuilder(context);
  auto flatten = [&](ArrayRef<ThreadCopy::Loop> loops) {
    Ints numbers;
    for (auto [edge, count, step] : loops)
      numbers.append({edge, count, step});
    return toAttr(numbers);
  };
  return get(context, threads, toAttr(copy.globalVector),
             toAttr(copy.sharedVector), flatten(copy.threadLoops),
             flatten(copy.serialLoops), copy.realignsStores);
}

ThreadCopy CopyLayoutAttr::getValue(ThreadCopy copy) const {
  auto readLoops = [](ArrayRef<int64_t> numbers, auto &loops) {
    for (; !numbers.empty(); numbers = numbers.drop_front(3))
      loops.push_back({numbers[0], numbers[1], numbers[2]});
  };
  copy.globalVector = toInts(getGlobalVector());
  copy.sharedVector = toInts(getSharedVector());
  for (auto [global, shared] : llvm::zip(copy.globalVector, copy.sharedVector))
    copy.block.push_back(std::max(global, shared));
  readLoops(getThreadLoops(), copy.threadLoops);
  readLoops(getSerialLoops(), copy.serialLoops);
  copy.passes = ceilDiv(copy.getThreadPositionCount(), getThreads());
  copy.realignsStores = getRealigns();
  return copy;
}

LogicalResult CopyLayoutAttr::verify(ErrorEmitter emitError, int64_t threads,
                                     DenseI64ArrayAttr globalVector,
                                     DenseI64ArrayAttr sharedVector,
                                     DenseI64ArrayAttr threadLoops,
                                     DenseI64ArrayAttr serialLoops, bool) {
  // An operand's shared vector is its block, which may be transposed.
  if (!fitIn(threads, maxThreads) || !fitIn(globalVector, 16) ||
      !fitIn(sharedVector, 16 * 16) ||
      globalVector.size() != sharedVector.size())
    return emitError() << "needs 'threads' in [1, " << maxThreads
                       << "], and vectors of one rank with 1 to 16 elements";
  Ints counts;
  for (ArrayRef<int64_t> loops : {threadLoops, serialLoops})
    for (; !loops.empty(); loops = loops.drop_front(3)) {
      if (loops.size() < 3 ||
          !areWithin(loops[0], 0, globalVector.size() - 1) ||
          !fitIn(loops[2], INT32_MAX))
        return emitError() << "needs an edge, a count and a positive step for "
                              "each loop";
      counts.push_back(loops[1]);
    }
  if (!fitIn(counts, maxSharedBytes))
    return emitError()
           << "needs positive loop counts, with a product of at most "
           << maxSharedBytes;
  return success();
}

MmaAttr MmaAttr::get(MLIRContext *context, const MatrixInstruction &instruction,
                     ArrayRef<int64_t> waves) {
  auto toAttr = getArrayBuilder(context);
  return get(context, StringAttr::get(context, instruction.name),
             getType(context, instruction.getOperandType()),
             toAttr({instruction.shape[0], instruction.shape[1],
                     instruction.getReadKExtent()}),
             toAttr(waves), instruction.isAsync);
}

const MatrixInstruction *
MmaAttr::findInstruction(const TargetInfo &targetInfo) const {
  for (const MatrixInstruction &instruction : targetInfo.instructions)
    if (getInstruction() == instruction.name &&
        get(getContext(), instruction, getWaves()) == *this)
      return &instruction;
  return nullptr;
}

LogicalResult MmaAttr::verify(ErrorEmitter emitError, StringAttr, Type,
                              DenseI64ArrayAttr shape, DenseI64ArrayAttr waves,
                              bool) {
  if (shape.size() != 3 || !fitIn(shape, INT32_MAX) ||
      !isPair(waves, maxThreads))
    return emitError()
           << "needs three positive numbers in 'shape', and two in 'waves'";
  return success();
}

TensorMapAttr TensorMapAttr::get(MLIRContext *context, unsigned pointer,
                                 const TensorMap &map) {
  auto toAttr = getArrayBuilder(context);
  return get(context, pointer, map.elementBytes, toAttr(map.sizes),
             toAttr(map.byteStrides), toAttr(map.traversalStrides),
             toAttr(map.box), map.swizzleBytes);
}

TensorMap TensorMapAttr::getValue(BufferRef base) const {
  return {base,
          getElementBytes(),
          getSizes().asArrayRef(),
          getByteStrides().asArrayRef(),
          getTraversalStrides().asArrayRef(),
          getBox().asArrayRef(),
          getSwizzleBytes()};
}

SharedLayout SharedType::getLayout() const {
  return {getElement().getIntOrFloatBitWidth() / 8,
          getShape()[1],
          getShape()[2],
          getPanel(),
          getPitch(),
          getSwizzle()};
}

LogicalResult SharedType::verify(ErrorEmitter emitError,
                                 ArrayRef<int64_t> shape, Type element,
                                 int64_t panel, int64_t pitch,
                                 int64_t swizzle) {
  if (shape.size() != 3 || !areWithin(shape, 1, INT32_MAX) ||
      !areWithin(panel, 1, std::min<int64_t>(pitch, INT32_MAX)))
    return emitError() << "needs three positive sizes and pitch >= panel > 0, "
                          "but has pitch = "
                       << pitch << " and panel = " << panel;
  int64_t bytes = element.getIntOrFloatBitWidth() / 8;
  if (!fitIn({shape[0], shape[1], ceilDiv(shape[2], panel), pitch, bytes},
             maxSharedBytes))
    return emitError() << "exceeds the shared memory limit of "
                       << maxSharedBytes << " bytes";
  if (swizzle && !(llvm::isPowerOf2_64(swizzle) && llvm::isPowerOf2_64(pitch) &&
                   pitch == panel &&
                   areWithin({swizzle, pitch * bytes}, 16, maxSharedBytes)))
    return emitError() << "swizzle = " << swizzle
                       << " needs pitch == panel, and powers of two of at "
                          "least 16 bytes for both swizzle and pitch";
  return success();
}

static MmaAttr getMmaOf(Attribute layout) {
  auto operand = dyn_cast<MmaOperandAttr>(layout);
  return operand ? operand.getMma() : dyn_cast<MmaAttr>(layout);
}

MmaAttr FragmentType::getMma() const { return getMmaOf(getLayout()); }

FragmentType FragmentType::getOperandType(unsigned index) const {
  MmaAttr mma = getMma();
  return get(getContext(), {getShape()[index], mma.getShape()[2]},
             mma.getElement(), MmaOperandAttr::get(getContext(), index, mma));
}

LogicalResult FragmentType::verify(ErrorEmitter emitError,
                                   ArrayRef<int64_t> shape, Type element,
                                   Attribute layout) {
  if (isa<CopyLayoutAttr>(layout))
    return success();
  MmaAttr mma = getMmaOf(layout);
  if (!mma)
    return emitError() << "needs a layout of the tile dialect, but has "
                       << layout;
  auto operand = dyn_cast<MmaOperandAttr>(layout);
  if (operand && operand.getIndex() > 1)
    return emitError() << "needs an operand index of 0 or 1";
  Type expected = operand ? mma.getElement() : getScalarType(mma.getElement());
  if (element != expected)
    return emitError() << "the element type must be " << expected
                       << " for this layout, but is " << element;
  int64_t rows = mma.getRepeatStep(operand ? operand.getIndex() : 0),
          columns = operand ? mma.getShape()[2] : mma.getRepeatStep(1);
  if (shape.size() != 2 || shape[0] % rows || shape[1] % columns ||
      !fitIn({shape[0] / rows, shape[1] / columns}, maxRepeats))
    return emitError() << "the shape must be 1 to " << maxRepeats
                       << " repeats of " << rows << "x" << columns
                       << " for this layout";
  return success();
}

Type IteratorType::getElement() const {
  return getSource() ? getAccess().getOperands()[getSource() - 1].getElement()
                     : getBuffer().getElement();
}

IteratorType IteratorType::getSourceType(const ThreadCopy &copy,
                                         unsigned source) const {
  return get(getContext(), getMethod(), getAccess(), getBuffer(),
             CopyLayoutAttr::get(getContext(), copy, getLayout().getThreads()),
             source);
}

FragmentType IteratorType::getFragmentType() const {
  return FragmentType::get(getContext(), getAccess().getShape(), getElement(),
                           getLayout());
}

/// Whether `vector` is one access of at most 16 bytes in the memory in which
/// the edges have the strides `step`.
static bool isContiguous(const ThreadCopy &copy, ArrayRef<int64_t> vector,
                         int64_t ThreadCopy::Edge::*step,
                         int64_t elementBytes) {
  Ints steps(llvm::map_range(copy.edges, [&](auto &e) { return e.*step; }));
  Ints offsets(llvm::map_range(getAllIndices(vector), [&](const Ints &point) {
    return dot(steps, point);
  }));
  llvm::sort(offsets);
  return offsets == iota(offsets.size()) &&
         llvm::isPowerOf2_64(offsets.size()) &&
         offsets.size() * elementBytes <= 16;
}

LogicalResult IteratorType::verify(ErrorEmitter emitError, Method method,
                                   TileAccessAttr access, SharedType buffer,
                                   CopyLayoutAttr layout, unsigned source) {
  TileAccess tile = access.getValue();
  if (source > tile.operands.size() || (source && method != Method::Registers))
    return emitError() << "source " << source
                       << " needs that many operands, and the method registers";
  SharedLayout shared = buffer.getLayout();
  int64_t rows = tile.getNumRows(),
          columns = dot(tile.columns, tile.tileShape) -
                    llvm::sum_of(tile.columns) + 1;
  if (access.getAccess().getElement() != buffer.getElement() ||
      rows > shared.rows || columns > shared.columns ||
      tile.getNumElements() > rows * columns)
    return emitError() << "a tile of " << rows << "x" << columns << " and "
                       << access.getAccess().getElement()
                       << " does not fit the buffer " << buffer;
  if (!layout != (method == Method::Bulk))
    return emitError() << "needs a layout unless its method is bulk";
  if (!layout) {
    if (!planBulkCopy(tile, shared, /*isStore=*/false))
      return emitError() << "no tensor map describes the tile access";
    return success();
  }
  ThreadCopy copy = layout.getValue(describeCopy(tile, source));
  if (copy.block.size() != copy.edges.size() ||
      (copy.edges.empty() && (copy.realignsStores || method == Method::Runs)) ||
      !isContiguous(copy, copy.globalVector, &ThreadCopy::Edge::stride,
                    tile.getSourceAccess(source).getBytes()) ||
      (!source &&
       !isContiguous(copy, copy.sharedVector, &ThreadCopy::Edge::columnStep,
                     shared.elementBytes)) ||
      copy.getAccessesPerThread({}) > 2 * tile.getNumElements())
    return emitError() << "the layout does not fit the tile, which has "
                       << copy.edges.size() << " edges";
  return success();
}
