#include "Interleaver.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/ROCDLDialect.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"

using namespace conv;
using namespace mlir;

static constexpr double issueCycles = 4, sharedLatency = 80;

static bool usesAny(Operation *op, const DenseSet<Operation *> &ops) {
  return llvm::any_of(op->getOperands(), [&](Value operand) {
    return ops.contains(operand.getDefiningOp());
  });
}

void Interleaver::addMfma(Operation *previous, Operation *mfma, double cycles) {
  mfmas.push_back({.start = mfmaCycles});
  for (Operation *op = mfma; op != previous; op = op->getPrevNode()) {
    mfmas.back().ops.push_back(op);
    mfmaOps.insert(op);
  }
  std::ranges::reverse(mfmas.back().ops);
  mfmaCycles += cycles;
}

SmallVector<Operation *> Interleaver::findOthers(Operation *end) const {
  SmallVector<Operation *> others;
  for (Operation *op = end->getPrevNode(); op && !isa<ROCDL::SchedBarrier>(op);
       op = op->getPrevNode())
    // The conversion's casts will be erased.
    if (!mfmaOps.contains(op) && !isa<UnrealizedConversionCastOp>(op))
      others.push_back(op);
  std::ranges::reverse(others);
  return others;
}

double Interleaver::getIssueCycles(Operation *op) {
  auto varies = [&](Value value) {
    return isa<BlockArgument>(value) ? value.getParentBlock() == op->getBlock()
                                     : varying.contains(value.getDefiningOp());
  };
  if (isMemoryEffectFree(op) && llvm::none_of(op->getOperands(), varies))
    return 0;
  varying.insert(op);
  // Inserting a whole register is free, and narrower elements go in pairs.
  if (auto insert = dyn_cast<LLVM::InsertElementOp>(op))
    return insert.getValue().getType().isInteger(32) ? 0 : issueCycles / 2;
  if (isa<LLVM::ExtractElementOp, LLVM::BitcastOp, LLVM::GEPOp>(op))
    return 0;
  return issueCycles;
}

double Interleaver::getBankCycles(Operation *op) const {
  if (!isa<LLVM::LoadOp, LLVM::StoreOp>(op))
    return 0;
  Value data = isa<LLVM::LoadOp>(op) ? op->getResult(0) : op->getOperand(0);
  double bytes = std::max<double>(DataLayout().getTypeSize(data.getType()), 4);
  // The waves of the other SIMDs use the banks at the same time.
  return double(targetInfo.simdsPerUnit) * bytes * targetInfo.waveSize /
         targetInfo.bankBytes;
}

void Interleaver::fillStalls(SmallVectorImpl<Operation *> &ops) {
  DenseSet<Operation *> pending(ops.begin(), ops.end());
  SmallVector<Operation *> ordered;
  auto take = [&](Operation *op) {
    if (pending.erase(op))
      ordered.push_back(op);
  };
  Operation **ahead = ops.begin();
  for (Operation *op : ops) {
    take(op);
    for (double stall = getBankCycles(op) / 2;
         stall > issueCycles && ahead != ops.end(); ++ahead) {
      bool isIndex = isa<arith::ArithDialect>((*ahead)->getDialect()) ||
                     isa<LLVM::GEPOp, ROCDL::MakeBufferRsrcOp>(*ahead);
      if (isIndex && pending.contains(*ahead) && !usesAny(*ahead, pending)) {
        stall -= getIssueCycles(*ahead);
        take(*ahead);
      }
    }
  }
  ops = std::move(ordered);
}

SmallVector<double> Interleaver::getTimes(ArrayRef<Operation *> ops) {
  SmallVector<double> times;
  double now = 0, banksFree = -sharedLatency;
  for (Operation *op : ops) {
    // A barrier's fence waits for the wave's own accesses.
    if (isa<LLVM::FenceOp>(op))
      now = std::max(now, banksFree + sharedLatency);
    if (double cycles = getBankCycles(op)) {
      // At most one access is queued behind the active one.
      now = std::max(now, banksFree - cycles);
      banksFree = std::max(banksFree, now) + cycles;
    }
    times.push_back(now);
    now += getIssueCycles(op);
  }
  times.push_back(std::max(now, banksFree + sharedLatency));
  return times;
}

void Interleaver::endSchedulingRegion(OpBuilder &builder, Location location) {
  Operation *end = ROCDL::SchedBarrier::create(builder, location, 0);
  SmallVector<Operation *> others = findOthers(end);
  if (!mfmas.empty())
    fillStalls(others);
  SmallVector<double> times = getTimes(others);
  DenseSet<Operation *> pending(others.begin(), others.end());
  auto needsPending = [&](Operation *op) { return usesAny(op, pending); };

  OpBuilder pinner(end);
  auto pin = [&] { ROCDL::SchedBarrier::create(pinner, location, 0); };
  size_t next = 0;
  for (const Mfma &mfma : mfmas) {
    // Spreading the other ops over the whole region minimizes register
    // pressure.
    double due = mfma.start / mfmaCycles * times.back();
    auto comesFirst = [&] {
      return next < others.size() &&
             (times[next] < due || llvm::any_of(mfma.ops, needsPending));
    };
    if (comesFirst()) {
      pin();
      while (comesFirst()) {
        others[next]->moveBefore(end);
        pending.erase(others[next++]);
      }
      pin();
    }
    for (Operation *op : mfma.ops)
      op->moveBefore(end);
  }
  if (next)
    pin();
  for (Operation *op : llvm::drop_begin(others, next))
    op->moveBefore(end);
  mfmas.clear();
  mfmaOps.clear();
  mfmaCycles = 0;
}
