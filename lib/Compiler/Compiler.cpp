// Compiles a function, and reads the launch plan off the result.

#include "Pipeline.h"

#include "conv/Dialect/Tile/IR/TileOps.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "llvm/ADT/StringMap.h"

using namespace conv;
using namespace mlir;

static StringRef getStringAttr(Operation *op, StringRef name) {
  auto text = op->getAttrOfType<StringAttr>(name);
  return text ? text.getValue() : "";
}

llvm::Error conv::checkTarget(StringRef target) {
  return findTarget(target).takeError();
}

StringRef conv::getCommittedTarget(ModuleOp ir) {
  return getStringAttr(ir, igemm::targetAttrName);
}

StringRef conv::getRecordedSource(ModuleOp ir) {
  return getStringAttr(ir, igemm::sourceAttrName);
}

static BufferRef getBufferRef(Value tensor) {
  tensor = igemm::getStorage(tensor);
  if (auto argument = dyn_cast<BlockArgument>(tensor))
    return {BufferRef::Kind::Input, argument.getArgNumber()};
  ArrayAttr buffers = tensor.getDefiningOp<tile::LaunchOp>().getBuffersAttr();
  auto buffer =
      cast<tile::BufferAttr>(buffers[cast<OpResult>(tensor).getResultNumber()]);
  if (buffer.getKind() == tile::BufferKind::Output)
    return {BufferRef::Kind::Output, buffer.getPosition()};
  return {buffer.getKind() == tile::BufferKind::Prepared
              ? BufferRef::Kind::Prepared
              : BufferRef::Kind::Workspace,
          0, buffer.getPosition()};
}

/// Lowered IR may have been edited since the passes checked it.
static LogicalResult checkLaunches(func::FuncOp function) {
  if (!function.getBody().hasOneBlock())
    return function.emitError("the function needs a body of one block");
  for (Type type : function.getArgumentTypes())
    if (failed(report(function, validateTensorType(type))))
      return failure();
  for (Operation &op : function.front().without_terminator())
    if (!isa<tile::LaunchOp, ReshapeOp, igemm::JoinOp>(op))
      return op.emitOpError("is not allowed in a lowered function");
  Operation *end = function.front().getTerminator();
  for (auto [index, result] : llvm::enumerate(end->getOperands())) {
    BufferRef buffer = getBufferRef(result);
    if (buffer.kind != BufferRef::Kind::Output ||
        buffer.index != int64_t(index))
      return end->emitOpError("needs a launch of its own for each result");
  }
  return success();
}

/// By name: how to launch a kernel, and the index of its code object.
using CompiledKernels =
    llvm::StringMap<std::pair<tile::LaunchInfoAttr, int64_t>>;

static LogicalResult addLaunch(Module &module, tile::LaunchOp op,
                               const CompiledKernels &kernels) {
  auto [info, codeObject] = kernels.lookup(op.getKernel());
  if (!info)
    return op.emitOpError("names a kernel that has no ")
           << tile::launchInfoAttrName;
  auto kernel = llvm::find_if(module.kernels, [&](const Kernel &k) {
    return k.name == op.getKernel();
  });
  Launch launch{kernel - module.kernels.begin(), info.getWorkgroups()};
  if (kernel == module.kernels.end())
    module.kernels.push_back(
        {.name = op.getKernel().str(),
         .codeObject = codeObject,
         .threads = info.getThreads(),
         .sharedBytes = info.getSharedBytes(),
         .dynamicSharedBytes = info.getDynamicSharedBytes(),
         .clusterSize = info.getCluster(),
         .startsEarly = info.getStartsEarly()});
  SmallVector<BufferRef> buffers(
      llvm::map_range(op.getOperands(), getBufferRef));
  for (Value result : op.getResults()) {
    BufferRef buffer = buffers.emplace_back(getBufferRef(result));
    int64_t &size = buffer.kind == BufferRef::Kind::Prepared
                        ? module.preparedBytes
                        : module.workspaceBytes;
    if (buffer.kind != BufferRef::Kind::Output)
      size = std::max(size, buffer.byteOffset +
                                getTensorSpec(result.getType()).getNumBytes());
  }
  llvm::append_range(launch.arguments, buffers);
  for (tile::TensorMapAttr map : info.getMaps()) {
    if (map.getPointer() >= buffers.size())
      return op.emitOpError("has fewer operands than its kernel");
    launch.arguments.push_back(map.getValue(buffers[map.getPointer()]));
  }
  bool isPrepared = buffers.back().kind == BufferRef::Kind::Prepared;
  (isPrepared ? module.preparation : module.launches).push_back(launch);
  return success();
}

FailureOr<func::FuncOp> conv::getOnlyFunction(ModuleOp ir) {
  auto functions = ir.getOps<func::FuncOp>();
  if (!llvm::hasSingleElement(functions))
    return emitError(ir.getLoc())
           << "expected one function, found " << llvm::range_size(functions);
  return *functions.begin();
}

FailureOr<Module> conv::compile(ModuleOp ir, const CompileOptions &options) {
  if (failed(getOnlyFunction(ir)) ||
      failed(lowerTo(ir, Stage::Binary, options)))
    return failure();
  func::FuncOp function = *ir.getOps<func::FuncOp>().begin();
  if (failed(checkLaunches(function)))
    return failure();
  Module module{.name = function.getName().str(),
                .target = getCommittedTarget(ir).str(),
                .config = getStringAttr(function, igemm::configAttrName).str()};
  llvm::append_range(module.inputs, llvm::map_range(function.getArgumentTypes(),
                                                    getTensorSpec));
  llvm::append_range(module.outputs,
                     llvm::map_range(function.getResultTypes(), getTensorSpec));
  CompiledKernels kernels;
  for (auto binary : ir.getOps<gpu::BinaryOp>()) {
    for (auto object : binary.getObjects().getAsRange<gpu::ObjectAttr>()) {
      if (DictionaryAttr properties = object.getProperties())
        for (NamedAttribute kernel : properties)
          kernels[kernel.getName()] = {
              dyn_cast<tile::LaunchInfoAttr>(kernel.getValue()),
              module.codeObjects.size()};
      module.codeObjects.push_back(object.getObject().str());
    }
  }
  for (auto launch : function.getOps<tile::LaunchOp>())
    if (failed(addLaunch(module, launch, kernels)))
      return failure();
  return module;
}
