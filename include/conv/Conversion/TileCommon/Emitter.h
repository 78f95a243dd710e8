// The target-specific instructions that the lowering of tile ops is built from.

#ifndef CONV_CONVERSION_TILECOMMON_EMITTER_H
#define CONV_CONVERSION_TILECOMMON_EMITTER_H

#include "conv/Dialect/Tile/IR/TileOps.h"
#include "conv/Dialect/Tile/Utils/KernelBuilder.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace conv {

class KernelPatterns;
using tile::Int;
using tile::IntList;
using tile::KernelBuilder;
using tile::Values;

/// A row and a column.
using Coordinate = std::array<Int, 2>;

/// A thread's predicated address in global memory.
struct GlobalAddress {
  /// From `Emitter::createBufferResource`, or a plain pointer.
  mlir::Value resource;
  /// In bytes; below 2 GiB unless `resource` is a plain pointer.
  Int offset;
  Int valid;
};

/// The threads that execute a region together.
struct ThreadGroup {
  int64_t threads;
  /// The thread's and its wave's index within the group.
  Int thread, wave;
  /// The group's index among those of its role.
  Int index;
  /// The group is one role of a warp-specialised workgroup.
  bool isRole = false;
};

/// Per-thread copies from global to shared memory that bypass registers.
struct AsyncCopyInterface {
  /// Writes zeros if `source` is not valid, and nothing unless `writes`.
  virtual void copyAsync(const GlobalAddress &source, Int target, int64_t bytes,
                         Int writes) = 0;
};

/// Copies by a copy engine, such as TMA.
struct BulkCopyInterface {
  /// Runs `body` in one thread of the group.
  virtual void emitInOneThread(llvm::function_ref<void()> body) = 0;
  virtual void arriveExpectBytes(Int barrier, Int bytes) = 0;
  virtual void prefetchTensorMap(mlir::Value map) = 0;
  /// Loads if `barrier` is given, and stores otherwise.
  virtual void copyBulk(mlir::Value map, llvm::ArrayRef<Int> coordinates,
                        Int shared, std::optional<Int> barrier,
                        bool multicast) = 0;
  virtual void storeRun(mlir::Value pointer, Int shared, Int bytes) = 0;
  virtual void commitBulkStores() = 0;
};

/// Asynchronous MMA that reads its operands from shared memory.
struct AsyncMmaInterface {
  /// `panelBytes` is the distance between the panels of a transposed operand.
  virtual Values createDescriptor(Int address, const SharedLayout &layout,
                                  int64_t groupPitch,
                                  std::optional<int64_t> panelBytes) = 0;
  /// Rounds each pair of adjacent 16-bit results in one instruction.
  virtual void convertInPairs(llvm::MutableArrayRef<mlir::Value> elements) = 0;
};

/// Stores of 8x8 matrices of 16-bit results to shared memory.
struct MatrixStoreInterface {
  /// Each of `registers` holds one matrix of the results of `instruction`, from
  /// `origin` on. `getAddress` gives an element's shared address.
  virtual void
  storeMatrices(const MatrixInstruction &instruction,
                mlir::ValueRange registers, Int thread, Coordinate origin,
                bool transposed,
                llvm::function_ref<Int(Coordinate)> getAddress) = 0;
};

/// The LLVM intrinsics of the special-function unit. They work on f32, are
/// accurate to 2 ulp, and flush subnormal numbers.
struct MathIntrinsics {
  llvm::StringRef exp2, reciprocal;
};

/// Emits the instructions that every target has. Data are integers or vectors
/// of i32, and shared addresses are byte offsets.
class Emitter {
public:
  Emitter(KernelBuilder &builder, const TargetInfo &targetInfo)
      : builder(builder), targetInfo(targetInfo) {}
  virtual ~Emitter() = default;

  /// Adds the patterns for the ops that only some targets have, and for hints.
  virtual void addPatterns(KernelPatterns &patterns) = 0;
  /// Sets the attributes of the `function` that `kernel` becomes.
  virtual void declareKernel(mlir::LLVM::LLVMFuncOp function,
                             tile::KernelOp kernel) = 0;
  /// Runs once no tile op is left in `function`.
  virtual void finishKernel(mlir::LLVM::LLVMFuncOp function) {}
  /// Whether the launch, and not the code, states the size of shared memory.
  virtual bool usesDynamicSharedMemory() const { return false; }
  virtual MathIntrinsics getMathIntrinsics() const = 0;

  virtual Int getThreadId() = 0;
  virtual Int getWorkgroupId() = 0;
  /// Tells the compiler that all lanes of a wave hold the same `number`.
  virtual Int makeUniform(Int number) = 0;
  /// Whether `flag` is set in any lane of the wave.
  virtual Int voteAny(Int flag) = 0;
  /// The i32 `bits` of lane `lane ^ mask`.
  virtual mlir::Value shuffleXor(mlir::Value bits, int64_t mask) = 0;
  /// Keeps the compiler from hoisting computations that depend on `number`.
  virtual Int makeOpaque(Int number) = 0;
  /// A barrier for `group`.
  virtual void emitBarrier() = 0;
  /// Moves registers between roles, on a target whose roles can exchange them.
  virtual void setRegisterCount(int64_t count, bool increases) {}

  /// Unless `live`, no address in the resource is valid.
  virtual mlir::Value createBufferResource(mlir::Value base, Int live) = 0;
  /// Whether the resource applies `live`, so that addresses need not.
  virtual bool masksWholeResources() const { return false; }
  /// Returns zeros if `address` is not valid.
  virtual mlir::Value load(const GlobalAddress &address, mlir::Type type) = 0;
  virtual void store(const GlobalAddress &address, mlir::Value data) = 0;
  /// For threads with no common base. `fallback` is always safe to read.
  virtual mlir::Value loadIf(mlir::Value pointer, int64_t displacement,
                             Int valid, mlir::Value fill, mlir::Value fallback);
  /// `loadIf` with a fill of zeros and no select, so the load stays in flight.
  virtual mlir::Value loadOrZero(mlir::Value pointer, int64_t displacement,
                                 Int valid, mlir::Type type) = 0;
  /// A hint to fetch a line into L2.
  virtual void prefetch(mlir::Value pointer, Int valid) {}
  void storeIf(mlir::Value pointer, mlir::Value data, Int valid);
  mlir::Value loadShared(Int address, mlir::Type type);
  virtual void storeShared(Int address, mlir::Value data, Int valid);

  /// Reads a `type` for each lane, in the operand layout of `instruction`.
  virtual mlir::Value readOperand(const MatrixInstruction &instruction,
                                  Int address, mlir::Type type) {
    return loadShared(address, type);
  }
  /// Accumulates over the K extent of one read. `accumulator` holds the
  /// registers of one instruction, or of a row of fused ones.
  virtual void multiply(const MatrixInstruction &instruction,
                        mlir::ValueRange rows, mlir::ValueRange columns,
                        llvm::MutableArrayRef<mlir::Value> accumulator) = 0;
  /// Whether the results of one instruction are one vector, and not scalars.
  virtual bool usesAccumulatorVectors() const { return false; }

  /// `base + bytes`, with the constant last.
  mlir::Value offsetPointer(mlir::Value base, Int bytes);
  /// The integer or vector of i32 that has this size.
  mlir::Type getDataType(int64_t bytes);
  mlir::Value pack(mlir::ValueRange elements);
  Values unpack(mlir::ValueRange data, mlir::Type element);
  mlir::Value bitcast(mlir::Value value, mlir::Type type);

  KernelBuilder &builder;
  const TargetInfo &targetInfo;
  /// The threads that execute the op that is being lowered.
  ThreadGroup group;
  /// The start of the workgroup's shared memory.
  mlir::Value shared;
  /// Each is null if none of the emitter's targets has the capability.
  AsyncCopyInterface *asyncCopy = nullptr;
  BulkCopyInterface *bulkCopy = nullptr;
  AsyncMmaInterface *asyncMma = nullptr;
  MatrixStoreInterface *matrixStore = nullptr;

protected:
  /// Scalar multiply-adds over the two reads.
  void multiplyScalars(const MatrixInstruction &instruction,
                       mlir::ValueRange rows, mlir::ValueRange columns,
                       mlir::Value &accumulator);
  mlir::Value callIntrinsic(llvm::StringRef name, mlir::Type type,
                            mlir::ValueRange arguments);
};

std::unique_ptr<Emitter> createROCDLEmitter(KernelBuilder &builder,
                                            const TargetInfo &targetInfo);
std::unique_ptr<Emitter> createNVVMEmitter(KernelBuilder &builder,
                                           const TargetInfo &targetInfo);

} // namespace conv

#endif // CONV_CONVERSION_TILECOMMON_EMITTER_H
