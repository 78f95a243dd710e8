// Compiles kernels from the LLVM dialect to a `gpu.binary`.

#include "conv/Conversion/Passes.h"
#include "conv/Dialect/Tile/IR/TileOps.h"
#include "conv/Support/InvalidInputError.h"
#include "conv/Target/LLVM/Backend.h"

#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Target/LLVMIR/Dialect/GPU/GPUToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/ThreadPool.h"
#include "llvm/Target/TargetMachine.h"

#include <deque>
#include <mutex>

namespace conv {
#define GEN_PASS_DEF_SERIALIZEPASS
#include "conv/Conversion/Passes.h.inc"
} // namespace conv

using namespace conv;
using namespace mlir;

const Backend &conv::getBackend(const TargetInfo &targetInfo) {
  return targetInfo.triple.starts_with("amdgcn") ? getAMDGPUBackend()
                                                 : getNVPTXBackend();
}

void conv::registerBackends(DialectRegistry &registry) {
  registerLLVMDialectTranslation(registry);
  registerGPUDialectTranslation(registry);
  getAMDGPUBackend().registerDialect(registry);
  getNVPTXBackend().registerDialect(registry);
}

static std::unique_ptr<llvm::TargetMachine>
createMachine(const TargetInfo &targetInfo) {
  static std::mutex registryMutex;
  std::lock_guard lock(registryMutex);
  std::string features = getBackend(targetInfo).initializeTarget(targetInfo),
              error;
  llvm::Triple triple(targetInfo.triple);
  return std::unique_ptr<llvm::TargetMachine>(
      llvm::TargetRegistry::lookupTarget(triple, error)
          ->createTargetMachine(triple, targetInfo.processor, features, {},
                                llvm::Reloc::PIC_, std::nullopt,
                                llvm::CodeGenOptLevel::Default));
}

/// Kernels are already unrolled and pipelined, so they need only clean-up. The
/// full pipeline takes several times as long and restructures their loops.
static void optimize(llvm::Module &module, llvm::TargetMachine &machine,
                     StringRef extraPasses) {
  llvm::LoopAnalysisManager loops;
  llvm::FunctionAnalysisManager functions;
  llvm::CGSCCAnalysisManager callGraphs;
  llvm::ModuleAnalysisManager modules;
  llvm::PassBuilder builder(&machine);
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(callGraphs);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, callGraphs, modules);
  std::string pipeline =
      "function(early-cse,instcombine<no-verify-fixpoint>,simplifycfg,"
      "loop-mssa(loop-rotate,licm),early-cse,instsimplify,simplifycfg,adce)";
  pipeline += extraPasses;
  llvm::ModulePassManager passes;
  llvm::cantFail(builder.parsePassPipeline(passes, pipeline));
  passes.run(module, modules);
}

namespace {
/// Compiles some kernels. Only `translate` uses MLIR, so `generate` may run on
/// another thread.
class CodeGenerator {
public:
  explicit CodeGenerator(const TargetInfo &targetInfo)
      : backend(getBackend(targetInfo)), machine(createMachine(targetInfo)) {}

  LogicalResult translate(Operation *kernels);
  void generate(CodeFormat format);
  /// Returns the code, or reports why there is none.
  FailureOr<std::string> takeCode(Location location);

private:
  const Backend &backend;
  std::unique_ptr<llvm::TargetMachine> machine;
  llvm::LLVMContext context;
  std::unique_ptr<llvm::Module> module;
  std::string code, linkError;
};
} // namespace

LogicalResult CodeGenerator::translate(Operation *kernels) {
  Builder builder(kernels);
  kernels->setAttr(LLVM::LLVMDialect::getDataLayoutAttrName(),
                   builder.getStringAttr(
                       machine->createDataLayout().getStringRepresentation()));
  kernels->setAttr(LLVM::LLVMDialect::getTargetTripleAttrName(),
                   builder.getStringAttr(machine->getTargetTriple().str()));
  module = translateModuleToLLVMIR(kernels, context, "kernels");
  return success(module != nullptr);
}

void CodeGenerator::generate(CodeFormat format) {
  optimize(*module, *machine, backend.prepareModule(*module));
  SmallString<0> output;
  llvm::raw_svector_ostream stream(output);
  bool isText = format != CodeFormat::Loadable || backend.loadsAssembly();
  if (format == CodeFormat::LlvmIr) {
    stream << *module;
  } else {
    machine->Options.MCOptions.AsmVerbose = format == CodeFormat::Assembly;
    llvm::legacy::PassManager passes;
    machine->addPassesToEmitFile(passes, stream, nullptr,
                                 isText ? llvm::CodeGenFileType::AssemblyFile
                                        : llvm::CodeGenFileType::ObjectFile);
    passes.run(*module);
  }
  if (isText)
    code = output.str();
  else if (llvm::Error error = backend.link(output).moveInto(code))
    linkError = toString(std::move(error));
}

FailureOr<std::string> CodeGenerator::takeCode(Location location) {
  if (linkError.empty())
    return std::move(code);
  InFlightDiagnostic error = emitError(location, linkError);
  error.getUnderlyingDiagnostic()->getMetadata().emplace_back(
      StringRef(hostErrorTag));
  return error;
}

FailureOr<std::string> conv::generateCode(Operation *kernels,
                                          CodeFormat format) {
  FailureOr<TargetInfo> targetInfo = igemm::getTargetInfo(kernels);
  if (failed(targetInfo))
    return failure();
  CodeGenerator generator(*targetInfo);
  if (failed(generator.translate(kernels)))
    return failure();
  generator.generate(format);
  return generator.takeCode(kernels->getLoc());
}

/// Moves `functions` to a module of their own, with all else of `kernels`.
static OwningOpRef<gpu::GPUModuleOp>
extractKernels(gpu::GPUModuleOp kernels, ArrayRef<Operation *> functions) {
  OpBuilder builder(kernels);
  auto part = gpu::GPUModuleOp::create(builder, kernels.getLoc(), "part");
  builder.setInsertionPointToEnd(part.getBody());
  for (Operation &op : *kernels.getBody())
    if (!op.hasAttr(tile::launchInfoAttrName))
      builder.clone(op);
  for (Operation *function : functions)
    function->moveBefore(part.getBody(), part.getBody()->end());
  return part;
}

static LogicalResult serialize(gpu::GPUModuleOp kernels, unsigned threadCount) {
  // Fewer would not repay another code object's set-up, linking and loading.
  constexpr size_t kernelsPerObject = 8;
  if (!kernels.getOps<tile::KernelOp>().empty())
    return kernels.emitOpError(
        "still holds tile ops; run convert-tile-to-llvm first");
  FailureOr<TargetInfo> targetInfo = igemm::getTargetInfo(kernels);
  if (failed(targetInfo))
    return failure();
  SmallVector<SmallVector<Operation *>> groups(1);
  for (Operation &op : *kernels.getBody()) {
    if (!op.hasAttr(tile::launchInfoAttrName))
      continue;
    if (threadCount != 1 && groups.back().size() == kernelsPerObject)
      groups.emplace_back();
    groups.back().push_back(&op);
  }

  std::deque<std::pair<CodeGenerator, NamedAttrList>> parts;
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(threadCount));
  for (ArrayRef<Operation *> functions : groups) {
    auto &[generator, properties] =
        parts.emplace_back(*targetInfo, NamedAttrList());
    for (Operation *function : functions)
      properties.set(SymbolTable::getSymbolName(function),
                     function->getAttr(tile::launchInfoAttrName));
    if (failed(generator.translate(*extractKernels(kernels, functions))))
      return failure();
    pool.async([&generator] { generator.generate(CodeFormat::Loadable); });
  }
  pool.wait();

  const Backend &backend = getBackend(*targetInfo);
  OpBuilder builder(kernels);
  SmallVector<Attribute> objects;
  for (auto &[generator, properties] : parts) {
    FailureOr<std::string> code = generator.takeCode(kernels.getLoc());
    if (failed(code))
      return failure();
    objects.push_back(gpu::ObjectAttr::get(
        backend.getTargetAttribute(kernels.getContext(), *targetInfo),
        backend.loadsAssembly() ? gpu::CompilationTarget::Assembly
                                : gpu::CompilationTarget::Binary,
        builder.getStringAttr(*code),
        properties.getDictionary(kernels.getContext())));
  }
  gpu::BinaryOp::create(builder, kernels.getLoc(), kernels.getName(), nullptr,
                        objects);
  kernels.erase();
  return success();
}

namespace {
struct Serialize : conv::impl::SerializePassBase<Serialize> {
  using Base::Base;

  void getDependentDialects(DialectRegistry &registry) const override {
    registerBackends(registry);
  }
  void runOnOperation() override {
    for (auto kernels :
         llvm::make_early_inc_range(getOperation().getOps<gpu::GPUModuleOp>()))
      if (failed(serialize(kernels, threadCount)))
        return signalPassFailure();
  }
};
} // namespace
