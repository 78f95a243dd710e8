// Emits AMD's instructions as ROCDL ops.

#include "Interleaver.h"

#include "conv/Conversion/TileCommon/KernelPatterns.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/LLVMIR/ROCDLDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/TargetParser/TargetParser.h"

#include <map>

using namespace conv;
using namespace mlir;
using namespace conv::tile;

namespace {

class ROCDLEmitter : public Emitter {
public:
  using Emitter::Emitter;

  void addPatterns(KernelPatterns &patterns) override;
  void declareKernel(LLVM::LLVMFuncOp function, KernelOp kernel) override;
  void finishKernel(LLVM::LLVMFuncOp function) override;
  MathIntrinsics getMathIntrinsics() const override {
    return {"llvm.amdgcn.exp2", "llvm.amdgcn.rcp"};
  }

  Int getThreadId() override {
    return builder.wrap(
        ROCDL::ThreadIdXOp::create(builder, builder.getI32Type()).getResult());
  }
  Int getWorkgroupId() override {
    return builder.wrap(
        ROCDL::BlockIdXOp::create(builder, builder.getI32Type()).getResult());
  }
  Int makeUniform(Int number) override {
    return builder.wrap(ROCDL::ReadfirstlaneOp::create(
                            builder, builder.getI32Type(), builder.get(number))
                            .getResult());
  }
  Value shuffleXor(Value bits, int64_t mask) override {
    // A swizzle needs no address, but stays within 32 lanes. Its pattern holds
    // an AND, an OR and an XOR mask of five bits each.
    if (mask < 32)
      return ROCDL::DsSwizzleOp::create(builder, bits.getType(), bits,
                                        builder.get(mask << 10 | 31));
    Int lane = (getThreadId() ^ mask) % targetInfo.waveSize;
    return ROCDL::DsBpermuteOp::create(builder, bits.getType(),
                                       builder.get(lane * 4), bits);
  }
  Int makeOpaque(Int number) override {
    return builder.wrap(
        emitAssembly(builder.getI32Type(), builder.get(number), "", "=v,0")
            .getResult(0));
  }
  Int voteAny(Int flag) override {
    Value ballot = ROCDL::BallotOp::create(
        builder, builder.getIntegerType(targetInfo.waveSize),
        builder.getFlag(flag));
    return !equals(builder.wrap(ballot), 0);
  }
  void emitBarrier() override;

  Value createBufferResource(Value base, Int live) override;
  bool masksWholeResources() const override { return true; }
  Value load(const GlobalAddress &address, Type type) override;
  void store(const GlobalAddress &address, Value data) override;
  Value loadOrZero(Value pointer, int64_t displacement, Int valid,
                   Type type) override;

  void multiply(const MatrixInstruction &instruction, ValueRange rows,
                ValueRange columns,
                MutableArrayRef<Value> accumulator) override;
  bool usesAccumulatorVectors() const override { return true; }

private:
  Values pinAccumulator(Values accumulator);
  /// An out-of-range buffer offset masks the access without a branch.
  Value mask(Int offset, Int valid) {
    return builder.get(valid.select(offset, INT32_MIN));
  }

  LLVM::InlineAsmOp emitAssembly(TypeRange types, ValueRange operands,
                                 StringRef text, StringRef constraints) {
    return LLVM::InlineAsmOp::create(
        builder, types, operands, text, constraints,
        /*has_side_effects=*/true, /*is_align_stack=*/false,
        LLVM::tailcallkind::TailCallKind::None, nullptr, nullptr);
  }

  Interleaver interleaver{targetInfo};
  bool usesMfma = false;
};

} // namespace

void ROCDLEmitter::addPatterns(KernelPatterns &patterns) {
  patterns.addLowering<InterleaveOp>([&](InterleaveOp, auto) {
    interleaver.endSchedulingRegion(builder, builder.getLoc());
  });
  patterns.addLowering<PinAccumulatorOp>([&](PinAccumulatorOp, auto operands) {
    return pinAccumulator(operands.getAccumulator());
  });
}

void ROCDLEmitter::declareKernel(LLVM::LLVMFuncOp function, KernelOp kernel) {
  int64_t threads = kernel.getThreads(), workgroups = kernel.getWorkgroups(),
          sharedBytes = kernel.getSharedBytes().value_or(0);
  function->setAttr("rocdl.kernel", builder.getUnitAttr());
  function->setAttr("rocdl.reqd_work_group_size",
                    builder.getDenseI32ArrayAttr({int32_t(threads), 1, 1}));
  function->setAttr(
      "rocdl.flat_work_group_size",
      builder.getStringAttr(Twine(threads) + "," + Twine(threads)));
  bool hasLoop = false;
  kernel.walk([&](scf::ForOp) { hasLoop = true; });
  // Use `max-ilp` if the kernel has a loop or `workgroups <= computeUnits`;
  // occupancy cannot hide load latency there.
  if (!sharedBytes && (hasLoop || workgroups <= targetInfo.computeUnits))
    function.setPassthroughAttr(builder.getArrayAttr(
        builder.getStrArrayAttr({"amdgpu-sched-strategy", "max-ilp"})));
}

void ROCDLEmitter::emitBarrier() {
  // The fences cover shared memory alone, so that loads stay in flight.
  auto fence = [&](LLVM::AtomicOrdering ordering) {
    LLVM::FenceOp::create(builder, ordering, "workgroup")
        ->setDiscardableAttr(LLVM::LLVMDialect::getMmraAttrName(),
                             builder.getAttr<LLVM::MMRATagAttr>(
                                 "amdgpu-synchronize-as", "local"));
  };
  fence(LLVM::AtomicOrdering::release);
  ROCDL::SBarrierOp::create(builder);
  fence(LLVM::AtomicOrdering::acquire);
}

/// A loop whose trip count is not constant may end in two branches. LLVM 22
/// counts both as wait states after an MFMA, even if the first is taken. It
/// does not count inline assembly.
void ROCDLEmitter::finishKernel(LLVM::LLVMFuncOp function) {
  function.walk([&](scf::ForOp loop) {
    builder.setInsertionPoint(loop.getBody()->getTerminator());
    if (usesMfma && !loop.getStaticTripCount())
      emitAssembly({}, {}, "s_nop 1", "");
  });
}

Value ROCDLEmitter::createBufferResource(Value base, Int live) {
  // A raw buffer of dwords. From gfx10 on, its range is in bytes only on
  // request.
  int64_t flags = llvm::AMDGPU::getIsaVersion(targetInfo.processor).Major < 10
                      ? 0x27000
                      : 0x31027000;
  return ROCDL::MakeBufferRsrcOp::create(
      builder, LLVM::LLVMPointerType::get(builder.getContext(), 8), base,
      builder.get(0, builder.getI16Type()),
      builder.get(live.select(INT32_MAX, 0).widen(), builder.getI64Type()),
      builder.get(flags));
}

Value ROCDLEmitter::load(const GlobalAddress &address, Type type) {
  return ROCDL::RawPtrBufferLoadOp::create(
      builder, type, address.resource,
      mask(address.offset.getVariablePart(), address.valid),
      builder.get(address.offset.getConstant()), builder.get(0), nullptr,
      nullptr, nullptr);
}

void ROCDLEmitter::store(const GlobalAddress &address, Value data) {
  // LLVM 22 misses the wait state that a wide store with its offset in a scalar
  // register needs, so that offset stays 0.
  ROCDL::RawPtrBufferStoreOp::create(
      builder, data, address.resource, mask(address.offset, address.valid),
      builder.get(0), builder.get(0), nullptr, nullptr, nullptr);
}

/// A masked thread reads a zero global, since a select on the data would wait
/// for the load.
Value ROCDLEmitter::loadOrZero(Value pointer, int64_t displacement, Int valid,
                               Type type) {
  pointer = offsetPointer(pointer, displacement);
  if (!valid.is(1)) {
    auto module =
        builder.getBlock()->getParent()->getParentOfType<gpu::GPUModuleOp>();
    auto zeros = module.lookupSymbol<LLVM::GlobalOp>("zeros");
    if (!zeros) {
      auto moduleBuilder = OpBuilder::atBlockBegin(module.getBody());
      Type vector = getDataType(16);
      zeros = LLVM::GlobalOp::create(
          moduleBuilder, builder.getLoc(), vector, /*isConstant=*/false,
          LLVM::Linkage::Internal, "zeros", builder.getZeroAttr(vector),
          /*alignment=*/16, /*addrSpace=*/1);
    }
    pointer =
        arith::SelectOp::create(builder, builder.getFlag(valid), pointer,
                                LLVM::AddressOfOp::create(builder, zeros));
  }
  return loadIf(pointer, 0, 1, builder.getZero(type), nullptr);
}

using MfmaBuilder = Value (*)(KernelBuilder &, Type, ValueRange);

template <typename Op>
static Value createMfma(KernelBuilder &builder, Type type,
                        ValueRange operands) {
  return Op::create(builder, type, operands);
}

static MfmaBuilder getMfmaBuilder(const MatrixInstruction &instruction) {
  using enum ElementType;
  using namespace ROCDL;
  // The operand type, M and K identify an instruction.
  static const std::map<std::tuple<ElementType, int64_t, int64_t>, MfmaBuilder>
      builders = {{{F16, 32, 8}, createMfma<mfma_f32_32x32x8f16>},
                  {{F16, 16, 16}, createMfma<mfma_f32_16x16x16f16>},
                  {{F16, 32, 16}, createMfma<mfma_f32_32x32x16_f16>},
                  {{F16, 16, 32}, createMfma<mfma_f32_16x16x32_f16>},
                  {{BF16, 32, 4}, createMfma<mfma_f32_32x32x4bf16>},
                  {{BF16, 16, 8}, createMfma<mfma_f32_16x16x8bf16>},
                  {{BF16, 32, 8}, createMfma<mfma_f32_32x32x8bf16_1k>},
                  {{BF16, 16, 16}, createMfma<mfma_f32_16x16x16bf16_1k>},
                  {{BF16, 32, 16}, createMfma<mfma_f32_32x32x16_bf16>},
                  {{BF16, 16, 32}, createMfma<mfma_f32_16x16x32_bf16>},
                  {{F32, 32, 2}, createMfma<mfma_f32_32x32x2f32>},
                  {{F32, 16, 4}, createMfma<mfma_f32_16x16x4f32>},
                  {{F32, 32, 4}, createMfma<mfma_f32_32x32x4_xf32>},
                  {{F32, 16, 8}, createMfma<mfma_f32_16x16x8_xf32>},
                  {{I8, 32, 8}, createMfma<mfma_i32_32x32x8i8>},
                  {{I8, 16, 16}, createMfma<mfma_i32_16x16x16i8>},
                  {{I8, 32, 16}, createMfma<mfma_i32_32x32x16_i8>},
                  {{I8, 16, 32}, createMfma<mfma_i32_16x16x32_i8>},
                  {{I8, 32, 32}, createMfma<mfma_i32_32x32x32_i8>},
                  {{I8, 16, 64}, createMfma<mfma_i32_16x16x64_i8>}};
  return builders.at({instruction.getOperandType(), instruction.shape[0],
                      instruction.kExtent});
}

void ROCDLEmitter::multiply(const MatrixInstruction &instruction,
                            ValueRange rows, ValueRange columns,
                            MutableArrayRef<Value> accumulator) {
  Value &sum = accumulator[0];
  if (instruction.usesVectorAlu() && instruction.intrinsic.empty())
    return multiplyScalars(instruction, rows, columns, sum);

  // Both operands have the same K order, so any order is correct: each lane's
  // bytes feed consecutive instructions.
  int64_t parts = instruction.getReadKExtent() / instruction.kExtent;
  int64_t bytes = instruction.operands[0].bytesPerThread / parts;
  int64_t width = getByteWidth(instruction.getOperandType());
  Type type = getType(builder.getContext(), instruction.getOperandType());
  bool isMfma = instruction.intrinsic.empty(), isInteger = type.isInteger();
  if (type.isBF16() && (bytes < 16 || !isMfma))
    type = builder.getI16Type();
  if (isInteger)
    type = bytes == 8 && isMfma ? builder.getI64Type() : getDataType(bytes);
  else if (bytes > width)
    type = VectorType::get(bytes / width, type);
  Operation *previous = builder.getInsertionPoint()->getPrevNode();
  Values left = unpack(rows, builder.getI32Type());
  Values right = unpack(columns, builder.getI32Type());
  for (int64_t part = 0; part < parts; ++part) {
    auto getPart = [&](ArrayRef<Value> words) {
      return bitcast(pack(words.slice(part * bytes / 4, bytes / 4)), type);
    };
    Values operands = {getPart(left), getPart(right), sum};
    if (instruction.usesVectorAlu()) {
      operands.push_back(builder.getFlag(0));
      sum = callIntrinsic(instruction.intrinsic, sum.getType(), operands);
      continue;
    }
    if (isMfma) {
      usesMfma = true;
      operands.append(3, builder.get(0));
      sum = getMfmaBuilder(instruction)(builder, sum.getType(), operands);
    } else {
      // An integer WMMA takes whether each operand is signed, and whether to
      // clamp.
      if (isInteger) {
        Value isSigned = builder.getFlag(1);
        operands = {isSigned,    operands[0], isSigned,
                    operands[1], sum,         builder.getFlag(0)};
      }
      sum = callIntrinsic(instruction.intrinsic, sum.getType(), operands);
    }
    interleaver.addMfma(previous, sum.getDefiningOp(), instruction.cycles);
    previous = sum.getDefiningOp();
  }
}

/// Keeps the accumulator in AGPRs up to here. LLVM would otherwise also reserve
/// VGPRs for all of it inside the loop.
Values ROCDLEmitter::pinAccumulator(Values accumulator) {
  // Small accumulators are not tied operands, and pinning them makes LLVM copy
  // them at every step.
  auto type = dyn_cast<VectorType>(accumulator[0].getType());
  if (targetInfo.hasSplitRegisterFile && type &&
      type.getNumElements() > maxUntiedRegisters)
    for (Value &sum : accumulator)
      sum = emitAssembly(sum.getType(), sum, "", "=a,0").getResult(0);
  return accumulator;
}

std::unique_ptr<Emitter>
conv::createROCDLEmitter(KernelBuilder &builder, const TargetInfo &targetInfo) {
  return std::make_unique<ROCDLEmitter>(builder, targetInfo);
}
