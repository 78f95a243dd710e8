// Emits NVIDIA's instructions, most as inline PTX: NVVM's ops cannot be
// predicated, and its wgmma wait is not tied to the accumulators.

#include "conv/Conversion/TileCommon/KernelPatterns.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/NVVMDialect.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace conv;
using namespace conv::tile;
using namespace mlir;
using llvm::formatv;

namespace {

/// `Ordered` statements keep their relative order; `Memory` ones are also
/// ordered with ordinary loads and stores.
enum class Effect : uint8_t { Ordered, Memory };

/// One inline PTX statement. Adding an operand returns its placeholder; add the
/// outputs first.
class PtxStatement {
public:
  explicit PtxStatement(KernelBuilder &builder) : builder(builder) {}

  std::string addOutput(Type type) {
    results.push_back(type);
    constraints.push_back("=" + getConstraint(type));
    return formatv("${0}", results.size() - 1);
  }
  std::string addOutput(Type type, size_t count) {
    return formatList(llvm::seq(count),
                      [&](size_t) { return addOutput(type); });
  }
  /// An output that is tied to the input `value`.
  std::string addInOut(Value value) {
    tied.push_back({results.size(), value});
    return addOutput(value.getType());
  }
  std::string addInOut(ValueRange values) {
    return formatList(values, [&](Value value) { return addInOut(value); });
  }
  std::string addInput(Value value) {
    operands.push_back(value);
    constraints.push_back(getConstraint(value.getType()));
    return formatv("${0}", constraints.size() - 1);
  }
  std::string addInput(ValueRange values) {
    return formatList(values, [&](Value value) { return addInput(value); });
  }
  std::string addInput(Int number) { return addInput(builder.get(number)); }
  std::string addAddress(Value base, int64_t offset) {
    return formatv("[{0}+{1}]", addInput(base), offset);
  }
  std::string addPredicate(Int flag) {
    return flag.is(1) ? "" : "@" + addInput(builder.getFlag(flag)) + " ";
  }

  Values emit(const Twine &text, Effect effect = Effect::Memory) {
    for (auto [result, value] : tied) {
      operands.push_back(value);
      constraints.push_back(std::to_string(result));
    }
    if (effect == Effect::Memory)
      constraints.push_back("~{memory}");
    Type type =
        results.size() > 1
            ? LLVM::LLVMStructType::getLiteral(builder.getContext(), results)
        : results.empty() ? Type()
                          : results[0];
    auto op = LLVM::InlineAsmOp::create(
        builder, type, operands, text.str(), llvm::join(constraints, ","),
        /*has_side_effects=*/true, /*is_align_stack=*/false,
        LLVM::tailcallkind::TailCallKind::None, nullptr, nullptr);
    if (results.size() <= 1)
      return op->getResults();
    Values values;
    for (int64_t index : llvm::seq<int64_t>(results.size()))
      values.push_back(
          LLVM::ExtractValueOp::create(builder, op.getRes(), index));
    return values;
  }

private:
  static std::string getConstraint(Type type) {
    return type.isF32()         ? "f"
           : type.isInteger(1)  ? "b"
           : type.isInteger(16) ? "h"
           : type.isInteger(32) ? "r"
                                : "l";
  }
  template <typename Range, typename Format>
  static std::string formatList(Range &&range, Format format) {
    std::string text;
    for (auto element : range)
      text += (text.empty() ? "{" : ", ") + format(element);
    return text + "}";
  }

  KernelBuilder &builder;
  SmallVector<Type> results;
  Values operands;
  SmallVector<std::string> constraints;
  SmallVector<std::pair<size_t, Value>> tied;
};

class NVVMEmitter final : public Emitter,
                          AsyncCopyInterface,
                          BulkCopyInterface,
                          AsyncMmaInterface,
                          MatrixStoreInterface {
public:
  NVVMEmitter(KernelBuilder &builder, const TargetInfo &targetInfo)
      : Emitter(builder, targetInfo) {
    asyncCopy = this;
    bulkCopy = this;
    asyncMma = this;
    matrixStore = this;
  }

  void addPatterns(KernelPatterns &patterns) override;
  void declareKernel(LLVM::LLVMFuncOp function, KernelOp kernel) override;
  bool usesDynamicSharedMemory() const override { return true; }
  MathIntrinsics getMathIntrinsics() const override {
    return {"llvm.nvvm.ex2.approx.ftz", "llvm.nvvm.rcp.approx.ftz.f"};
  }

  Int getThreadId() override {
    return builder.wrap(
        NVVM::ThreadIdXOp::create(builder, builder.getI32Type()).getResult());
  }
  Int getWorkgroupId() override {
    return builder.wrap(
        NVVM::BlockIdXOp::create(builder, builder.getI32Type()).getResult());
  }
  Int makeUniform(Int number) override {
    return builder.wrap(callIntrinsic("llvm.nvvm.shfl.sync.idx.i32",
                                      builder.getI32Type(),
                                      builder.get({-1, number, 0, 31}))) &
           31;
  }
  Int voteAny(Int flag) override {
    return builder.wrap(
        callIntrinsic("llvm.nvvm.vote.any.sync", builder.getI1Type(),
                      {builder.get(-1), builder.getFlag(flag)}));
  }
  Value shuffleXor(Value bits, int64_t mask) override {
    return callIntrinsic("llvm.nvvm.shfl.sync.bfly.i32", bits.getType(),
                         builder.get({-1, builder.wrap(bits), mask, 31}));
  }
  Int makeOpaque(Int number) override {
    // ptxas optimizes across a move, but not across a shuffle.
    PtxStatement ptx(builder);
    std::string result = ptx.addOutput(builder.getI32Type());
    return builder.wrap(ptx.emit("shfl.sync.bfly.b32 " + result + ", " +
                                     ptx.addInput(number) + ", 0, 31, -1;",
                                 Effect::Ordered)[0]) &
           1023;
  }
  void emitBarrier() override {
    if (group.isRole)
      return emitNamedBarrier("sync", group.index + 1, group.threads);
    NVVM::Barrier0Op::create(builder);
  }

  Value createBufferResource(Value base, Int) override { return base; }
  Value load(const GlobalAddress &address, Type type) override {
    return loadOrZero(getPointer(address), address.offset.getConstant(),
                      address.valid, type);
  }
  Value loadOrZero(Value pointer, int64_t displacement, Int valid,
                   Type type) override {
    return loadIf(pointer, displacement, valid, builder.getZero(type), nullptr);
  }
  void store(const GlobalAddress &address, Value data) override {
    storeGuarded("global", getPointer(address), address.offset.getConstant(),
                 data, address.valid);
  }
  Value loadIf(Value pointer, int64_t displacement, Int valid, Value fill,
               Value fallback) override;
  void prefetch(Value pointer, Int valid) override {
    PtxStatement ptx(builder);
    ptx.emit(ptx.addPredicate(valid) + "prefetch.global.L2 " +
                 ptx.addAddress(pointer, 0) + ";",
             Effect::Ordered);
  }
  void storeShared(Int address, Value data, Int valid) override {
    if (valid.is(1))
      return Emitter::storeShared(address, data, valid);
    storeGuarded("shared", getSharedBase(address), address.getConstant(), data,
                 valid);
  }
  void copyAsync(const GlobalAddress &source, Int target, int64_t bytes,
                 Int writes) override;

  Value readOperand(const MatrixInstruction &instruction, Int address,
                    Type type) override;
  Values createDescriptor(Int address, const SharedLayout &layout,
                          int64_t groupPitch,
                          std::optional<int64_t> panelBytes) override;
  void multiply(const MatrixInstruction &instruction, ValueRange rows,
                ValueRange columns,
                MutableArrayRef<Value> accumulator) override;
  void storeMatrices(const MatrixInstruction &instruction, ValueRange registers,
                     Int thread, Coordinate origin, bool transposed,
                     function_ref<Int(Coordinate)> getAddress) override {
    // Each group of eight lanes addresses the rows of one 8x8 matrix, and each
    // warp of the instruction has 16 rows.
    int64_t warps = instruction.getThreadCount() / 32;
    Coordinate coordinate = {
        origin[0] + thread / 32 % warps * 16 + thread / 8 % 2 * 8,
        origin[1] + thread / 16 % (registers.size() / 2) * 8};
    coordinate[transposed] += thread % 8;
    Int address = getAddress(coordinate);
    PtxStatement ptx(builder);
    ptx.emit(formatv("stmatrix.sync.aligned.m8n8.x{0}{1}.shared.b16 {2}, {3};",
                     registers.size(), transposed ? ".trans" : "",
                     formatSharedAddress(ptx, address),
                     ptx.addInput(registers)),
             Effect::Ordered);
  }

  void convertInPairs(MutableArrayRef<Value> elements) override {
    // If ptxas pairs them itself, it does so before the wgmma wait, and then
    // serializes the wgmma instructions (warning C7514).
    for (; elements.size() > 1; elements = elements.drop_front(2)) {
      PtxStatement ptx(builder);
      std::string halves = ptx.addOutput(builder.getI16Type(), 2);
      llvm::copy(ptx.emit("mov.b32 " + halves + ", " +
                              ptx.addInput(pack(elements.take_front(2))) + ";",
                          Effect::Ordered),
                 elements.begin());
    }
  }
  void setRegisterCount(int64_t count, bool increases) override {
    emit(formatv("setmaxnreg.{0}.sync.aligned.u32 {1};",
                 increases ? "inc" : "dec", count));
  }
  void emitInOneThread(function_ref<void()> body) override {
    builder.buildIf(equals(group.wave, 0), [&] {
      PtxStatement ptx(builder);
      std::string flag = ptx.addOutput(builder.getI1Type());
      builder.buildIf(
          builder.wrap(ptx.emit("elect.sync _|" + flag + ", -1;")[0]), body);
    });
  }
  void prefetchTensorMap(Value map) override {
    PtxStatement ptx(builder);
    ptx.emit("prefetch.tensormap [" + ptx.addInput(map) + "];");
  }
  void copyBulk(Value map, ArrayRef<Int> coordinates, Int shared,
                std::optional<Int> barrier, bool multicast) override;
  void storeRun(Value pointer, Int shared, Int bytes) override {
    PtxStatement ptx(builder);
    ptx.emit(
        formatv("cp.async.bulk.global.shared::cta.bulk_group {0}, {1}, {2};",
                ptx.addAddress(pointer, 0), formatSharedAddress(ptx, shared),
                ptx.addInput(bytes)));
  }
  void commitBulkStores() override { emit("cp.async.bulk.commit_group;"); }
  void arriveExpectBytes(Int address, Int bytes) override {
    PtxStatement ptx(builder);
    ptx.emit("mbarrier.arrive.expect_tx.shared::cta.b64 _, " +
             formatSharedAddress(ptx, address) + ", " + ptx.addInput(bytes) +
             ";");
  }

private:
  void emit(const Twine &text) { PtxStatement(builder).emit(text); }
  /// Barrier 0 is the workgroup's. Consumer group `i` has barrier `1 + i`, and
  /// the ping-pong barrier `3 + i`.
  void emitNamedBarrier(StringRef operation, Int number, int64_t threads) {
    PtxStatement ptx(builder);
    ptx.emit(
        formatv("bar.{0} {1}, {2};", operation, ptx.addInput(number), threads));
  }
  void addBarrierPatterns(KernelPatterns &patterns);
  void arriveBarrier(Int address, Arrival kind, Int live);
  Value getPointer(const GlobalAddress &address) {
    return offsetPointer(address.resource, address.offset.getVariablePart());
  }
  /// The shared-space address of `address`, without its constant part.
  Value getSharedBase(Int address) {
    Value start =
        LLVM::PtrToIntOp::create(builder, builder.getI32Type(), shared);
    return builder.get(builder.wrap(start) + address.getVariablePart());
  }
  std::string formatSharedAddress(PtxStatement &ptx, Int address) {
    return ptx.addAddress(getSharedBase(address), address.getConstant());
  }
  /// PTX has no 8-bit registers, and writes vectors as register lists.
  Values toRegisters(Value data);
  static std::string getSuffix(Type type);
  void storeGuarded(StringRef space, Value base, int64_t offset, Value data,
                    Int valid);
  void emitMmaSync(const MatrixInstruction &instruction, Value rows,
                   Value columns, MutableArrayRef<Value> accumulator);
};

} // namespace

void NVVMEmitter::addPatterns(KernelPatterns &patterns) {
  auto addPtx = [&]<typename Op>(Op, StringRef text) {
    patterns.addLowering<Op>([this, text](Op op, auto) {
      if constexpr (requires { op.getPending(); })
        emit(text + " " + Twine(op.getPending()) + ";");
      else
        emit(text + ";");
    });
  };
  addPtx(WaitPreviousLaunchOp(),
         "griddepcontrol.wait;\ngriddepcontrol.launch_dependents");
  addPtx(WaveBarrierOp(), "bar.warp.sync -1");
  addPtx(ClusterBarrierOp(), "barrier.cluster.arrive;\nbarrier.cluster.wait");
  addPtx(ProxyFenceOp(), "fence.proxy.async.shared::cta");
  addPtx(AsyncCommitOp(), "cp.async.commit_group");
  addPtx(AsyncWaitOp(), "cp.async.wait_group");
  addPtx(BulkStoreWaitOp(), "cp.async.bulk.wait_group.read 0");
  addPtx(MmaFenceOp(), "wgmma.fence.sync.aligned");
  addPtx(MmaCommitOp(), "wgmma.commit_group.sync.aligned");
  addPtx(MmaWaitOp(), "wgmma.wait_group.sync.aligned");
  patterns.addLowering<WaitAccumulatorOp>(
      [&](WaitAccumulatorOp, auto operands) {
        PtxStatement ptx(builder);
        ptx.addInOut(operands.getAccumulator());
        return ptx.emit("wgmma.wait_group.sync.aligned 0;");
      });
  // ptxas schedules the instructions itself.
  patterns.addLowering<InterleaveOp>([](InterleaveOp, auto) {});
  addBarrierPatterns(patterns);
}

void NVVMEmitter::addBarrierPatterns(KernelPatterns &patterns) {
  patterns.addLowering<PingPongWaitOp>([&](PingPongWaitOp, auto) {
    emitNamedBarrier("sync", group.index + 3, 2 * group.threads);
  });
  patterns.addLowering<PingPongArriveOp>([&](PingPongArriveOp, auto) {
    emitNamedBarrier("arrive", Int(4) - group.index, 2 * group.threads);
  });
  patterns.addLowering<AllocBarriersOp>([&](AllocBarriersOp op, auto) {
    builder.buildIf(group.thread < op.getCount(), [&] {
      PtxStatement ptx(builder);
      ptx.emit(
          formatv("mbarrier.init.shared::cta.b64 {0}, {1};",
                  formatSharedAddress(ptx, group.thread * 8 + *op.getOffset()),
                  op.getArrivals()));
      emit("fence.mbarrier_init.release.cluster;");
    });
    return Values{builder.get(*op.getOffset())};
  });
  auto getAddress = [&](auto op, auto operands) {
    return builder.wrap(op.getIndex()) * 8 +
           builder.wrap(operands.getBarriers()[0]);
  };
  patterns.addLowering<BarrierWaitOp>([=, this](BarrierWaitOp op,
                                                auto operands) {
    Int address = getAddress(op, operands);
    PtxStatement ptx(builder);
    ptx.emit("{\n.reg .pred done;\nagain:\n"
             "mbarrier.try_wait.parity.shared::cta.b64 done, " +
             formatSharedAddress(ptx, address) + ", " +
             ptx.addInput(Value(op.getParity())) + ";\n@!done bra again;\n}");
  });
  patterns.addLowering<BarrierArriveOp>(
      [=, this](BarrierArriveOp op, auto operands) {
        if (Int live = builder.wrap(op.getLive()); !live.is(0))
          arriveBarrier(getAddress(op, operands), op.getKind(), live);
      });
}

void NVVMEmitter::declareKernel(LLVM::LLVMFuncOp function, KernelOp kernel) {
  int64_t threads = kernel.getThreads(), workgroups = kernel.getWorkgroups(),
          sharedBytes = kernel.getSharedBytes().value_or(0);
  function->setAttr("nvvm.kernel", builder.getUnitAttr());
  function->setAttr("nvvm.maxntid",
                    builder.getDenseI32ArrayAttr({int32_t(threads), 1, 1}));
  // Without this ptxas ignores setmaxnreg.
  if (sharedBytes > targetInfo.sharedBytesPerUnit / 2 || threads > 256)
    function->setAttr("nvvm.minctasm", builder.getI32IntegerAttr(1));
  // Otherwise ptxas limits registers for an occupancy that the grid cannot
  // reach, and keeps few loads in flight.
  else if (!sharedBytes &&
           workgroups * threads <= targetInfo.getSparseThreadCount())
    function->setAttr("nvvm.minctasm",
                      builder.getI32IntegerAttr(
                          ceilDiv(workgroups, targetInfo.computeUnits)));
  for (unsigned index = 0; index < function.getNumArguments(); ++index)
    if (function.getArgAttr(index, LLVM::LLVMDialect::getByValAttrName()))
      function.setArgAttr(index, "nvvm.grid_constant", builder.getUnitAttr());
}

Values NVVMEmitter::toRegisters(Value data) {
  if (isa<VectorType>(data.getType()))
    return unpack(data, builder.getI32Type());
  if (data.getType().isInteger(8))
    data = arith::ExtUIOp::create(builder, builder.getI16Type(), data);
  return {data};
}

std::string NVVMEmitter::getSuffix(Type type) {
  if (auto vector = dyn_cast<VectorType>(type))
    return formatv("v{0}.b32", vector.getNumElements());
  return formatv("b{0}", type.getIntOrFloatBitWidth());
}

Value NVVMEmitter::loadIf(Value pointer, int64_t displacement, Int valid,
                          Value fill, Value) {
  if (!llvm::isInt<32>(displacement))
    pointer = offsetPointer(pointer, std::exchange(displacement, 0));
  PtxStatement ptx(builder);
  Values padding = toRegisters(fill);
  std::string registers =
      valid.is(1) ? ptx.addOutput(padding[0].getType(), padding.size())
                  : ptx.addInOut(padding);
  Value data =
      pack(ptx.emit(formatv("{0}ld.global.{1} {2}, {3};",
                            ptx.addPredicate(valid), getSuffix(fill.getType()),
                            registers, ptx.addAddress(pointer, displacement)),
                    Effect::Ordered));
  if (fill.getType().isInteger(8))
    return arith::TruncIOp::create(builder, fill.getType(), data);
  return data;
}

void NVVMEmitter::storeGuarded(StringRef space, Value base, int64_t offset,
                               Value data, Int valid) {
  PtxStatement ptx(builder);
  ptx.emit(formatv("{0}st.{1}.{2} {3}, {4};", ptx.addPredicate(valid), space,
                   getSuffix(data.getType()), ptx.addAddress(base, offset),
                   ptx.addInput(toRegisters(data))),
           Effect::Ordered);
}

void NVVMEmitter::copyAsync(const GlobalAddress &source, Int target,
                            int64_t bytes, Int writes) {
  PtxStatement ptx(builder);
  std::string size = source.valid.is(1)
                         ? ""
                         : ", " + ptx.addInput(source.valid.select(bytes, 0));
  ptx.emit(ptx.addPredicate(writes) +
               formatv("cp.async.{0}.shared.global {1}, {2}, {3}{4};",
                       bytes == 16 ? "cg" : "ca",
                       formatSharedAddress(ptx, target),
                       ptx.addAddress(getPointer(source),
                                      source.offset.getConstant()),
                       bytes, size),
           Effect::Ordered);
}

Value NVVMEmitter::readOperand(const MatrixInstruction &instruction,
                               Int address, Type type) {
  if (instruction.usesVectorAlu())
    return loadShared(address, type);
  PtxStatement ptx(builder);
  std::string registers = ptx.addOutput(builder.getI32Type(), 4);
  return pack(ptx.emit("ldmatrix.sync.aligned.m8n8.x4.shared.b16 " + registers +
                           ", " + formatSharedAddress(ptx, address) + ";",
                       Effect::Ordered));
}

Values NVVMEmitter::createDescriptor(Int address, const SharedLayout &layout,
                                     int64_t groupPitch,
                                     std::optional<int64_t> panelBytes) {
  // Fields count 16 bytes: the start and the step between panels in the low
  // word, the step between groups of eight rows and the swizzle in the high.
  int64_t rowBytes = layout.pitch * layout.elementBytes;
  int64_t swizzle = 8 - llvm::Log2_64(rowBytes);
  int64_t panels = panelBytes.value_or(16) / 16;
  Int start = (builder.wrap(getSharedBase(address)) & 0x3ffff) / 16;
  return builder.get({start, address.getConstant() / 16 + (panels << 16),
                      groupPitch * rowBytes / 16 | swizzle << 30,
                      panelBytes.has_value()});
}

void NVVMEmitter::emitMmaSync(const MatrixInstruction &instruction, Value rows,
                              Value columns,
                              MutableArrayRef<Value> accumulator) {
  Values right = unpack(columns, builder.getI32Type());
  StringRef types = instruction.intrinsic;
  for (unsigned half : {0, 1}) {
    PtxStatement ptx(builder);
    MutableArrayRef<Value> sums = accumulator.slice(4 * half, 4);
    std::string registers = ptx.addInOut(sums);
    std::string text = formatv(
        "mma.sync.aligned.m16n8k{0}.row.col.{1}.{2} {3}, {4}, {5}, {3};",
        instruction.kExtent, types, types.take_front(3), registers,
        ptx.addInput(unpack(rows, builder.getI32Type())),
        ptx.addInput(ValueRange{right[half], right[half + 2]}));
    llvm::copy(ptx.emit(text, Effect::Ordered), sums.begin());
  }
}

void NVVMEmitter::multiply(const MatrixInstruction &instruction,
                           ValueRange rows, ValueRange columns,
                           MutableArrayRef<Value> accumulator) {
  if (instruction.usesVectorAlu())
    return multiplyScalars(instruction, rows, columns, accumulator[0]);
  if (!instruction.readsSharedMemory())
    return emitMmaSync(instruction, rows[0], columns[0], accumulator);
  std::string modifiers =
      instruction.getOperandType() == ElementType::I8 ? "" : ", 1, 1";
  if (instruction.readsTransposed)
    modifiers += formatv(", {0}, {1}", builder.wrap(rows[3]).getConstant(),
                         builder.wrap(columns[3]).getConstant());
  PtxStatement ptx(builder);
  // The first MMA overwrites its accumulator, so that no zeros are written
  // after the fence.
  bool adds = !accumulator[0].getDefiningOp<arith::ConstantOp>();
  std::string registers =
      adds ? ptx.addInOut(accumulator)
           : ptx.addOutput(accumulator[0].getType(), accumulator.size());
  // Descriptors are assembled inside the statement; LLVM would hoist each one
  // into a register of its own.
  std::string text = "{\n.reg .b32 low;\n.reg .b64 a, b;\n";
  for (auto [name, parts] : {std::pair("a", rows), std::pair("b", columns)})
    text +=
        formatv("add.s32 low, {0}, {1};\nmov.b64 {2}, {{low, {3}};\n",
                ptx.addInput(parts[0]), builder.wrap(parts[1]).getConstant(),
                name, builder.wrap(parts[2]).getConstant());
  text += formatv(
      "wgmma.mma_async.sync.aligned.m64n{0}k{1}.{2} {3}, a, b, {4}{5};\n}",
      2 * accumulator.size(), instruction.kExtent, instruction.intrinsic,
      registers, int(adds), modifiers);
  llvm::copy(ptx.emit(text, Effect::Ordered), accumulator.begin());
}

void NVVMEmitter::copyBulk(Value map, ArrayRef<Int> coordinates, Int shared,
                           std::optional<Int> barrier, bool multicast) {
  PtxStatement ptx(builder);
  std::string tensorBox = "[" + ptx.addInput(map) + ", " +
                          ptx.addInput(builder.get(coordinates)) + "]";
  std::string buffer = formatSharedAddress(ptx, shared);
  std::string prefix =
      formatv("cp.async.bulk.tensor.{0}d.", coordinates.size());
  if (!barrier) {
    ptx.emit(prefix + "global.shared::cta.bulk_group " + tensorBox + ", " +
             buffer + ";");
    return;
  }
  std::string mask =
      multicast ? ", " + ptx.addInput(builder.get(3, builder.getI16Type()))
                : "";
  // On sm_120, ptxas makes a copy to shared::cluster a call into the driver.
  ptx.emit(prefix +
           (targetInfo.hasClusters ? "shared::cluster" : "shared::cta") +
           ".global.mbarrier::complete_tx::bytes" +
           (multicast ? ".multicast::cluster " : " ") + buffer + ", " +
           tensorBox + ", " + formatSharedAddress(ptx, *barrier) + mask + ";");
}

void NVVMEmitter::arriveBarrier(Int address, Arrival kind, Int live) {
  PtxStatement ptx(builder);
  Int lane = getThreadId() % 32;
  if (kind == Arrival::Cluster) {
    // Lane `i` arrives at the barrier of the cluster's workgroup `i`.
    ptx.emit("{\n.reg .b32 remote;\nmapa.shared::cluster.u32 remote, " +
             ptx.addInput(builder.wrap(getSharedBase(address)) +
                          address.getConstant()) +
             ", " + ptx.addInput(lane % 2) + ";\n" +
             ptx.addPredicate(live && lane < 2) +
             "mbarrier.arrive.shared::cluster.b64 _, [remote];\n}");
    return;
  }
  ptx.emit(
      ptx.addPredicate(kind == Arrival::Wave ? live && equals(lane, 0) : live) +
      (kind == Arrival::Copies
           ? "cp.async.mbarrier.arrive.noinc.shared::cta.b64 "
           : "mbarrier.arrive.shared::cta.b64 _, ") +
      formatSharedAddress(ptx, address) + ";");
}

std::unique_ptr<Emitter> conv::createNVVMEmitter(KernelBuilder &builder,
                                                 const TargetInfo &targetInfo) {
  return std::make_unique<NVVMEmitter>(builder, targetInfo);
}
