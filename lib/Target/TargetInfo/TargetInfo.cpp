// Target lookup, and the properties that follow from a description.

#include "conv/Target/TargetInfo/TargetInfo.h"

#include "llvm/ADT/StringExtras.h"

using namespace conv;
using namespace llvm;

static int64_t getCount(const LayoutModes &modes) {
  return product_of(
      map_range(modes, [](LayoutMode mode) { return mode.size; }));
}

int64_t MatrixInstruction::getThreadCount() const {
  return getCount(accumulator.threads);
}

int64_t MatrixInstruction::getResultRegisters() const {
  return getCount(accumulator.registers);
}

int64_t
MatrixInstruction::getFragmentRegisters(std::array<int64_t, 2> repeats) const {
  int64_t words = 0;
  for (auto [operand, count] : zip(operands, repeats))
    if (operand.storage == Storage::Registers)
      words += count * operand.bytesPerThread / 4;
  return words + words / 2;
}

int64_t MatrixInstruction::getReadKExtent() const {
  if (readsSharedMemory())
    return kExtent;
  int64_t columns = 1;
  for (LayoutMode mode : operands[0].threads)
    columns += (mode.size - 1) * mode.columnStep;
  return columns * operands[0].bytesPerThread / getByteWidth(getOperandType());
}

bool MatrixInstruction::supports(const Contraction &contraction) const {
  return contraction.combiner == Combiner::Product &&
         operands[0].type == contraction.operands[0].type &&
         operands[1].type == contraction.operands[1].type &&
         accumulator.type == contraction.getAccumulatorType() &&
         (contraction.allowTf32 || !isTf32);
}

const MatrixInstruction *
Architecture::findInstruction(StringRef name,
                              std::array<ElementType, 2> types) const {
  for (const MatrixInstruction &instruction : instructions)
    if (instruction.name == name && instruction.operands[0].type == types[0] &&
        instruction.operands[1].type == types[1])
      return &instruction;
  return nullptr;
}

int64_t Architecture::getRegisterBudget(int64_t threads, int64_t limit) const {
  return std::min<int64_t>(
      alignDown(registersPerSimd / ceilDiv(threads, getSimdThreadCount()),
                registerGranule),
      limit);
}

MmaOperand conv::getAccumulator(ElementType operandType, LayoutModes threads,
                                LayoutModes registers) {
  return {isFloat(operandType) ? ElementType::F32 : ElementType::I32,
          Storage::Registers, std::move(threads), std::move(registers)};
}

MatrixInstruction
conv::getVectorAluInstruction(StringRef intrinsic, ElementType type,
                              int64_t kExtent,
                              const Architecture &architecture) {
  int64_t rows = architecture.waveSize / 8;
  // Shared memory serves a wide read faster if lanes one or two apart use the
  // same address, so each operand gets one of the two lowest lane bits.
  MmaOperand a{.type = type,
               .threads = {{2, 1, 0}, {8, 0, 0}, {rows / 2, 2, 0}}};
  MmaOperand b{.type = type,
               .threads = {{2, 0, 0}, {8, 1, 0}, {rows / 2, 0, 0}}};
  return {.name = kExtent == 1 ? "fma" : "dot",
          .intrinsic = intrinsic.str(),
          .operands = {a, b},
          .accumulator =
              getAccumulator(type, {{2, 1, 0}, {8, 0, 1}, {rows / 2, 2, 0}}),
          .shape = {rows, 8},
          .kExtent = kExtent,
          .cycles = double(architecture.getSimdThreadCount()) /
                    architecture.fmasPerCycle};
}

Expected<TargetInfo> conv::findTarget(StringRef name) {
  static const std::vector<TargetInfo> targets = [] {
    std::vector<TargetInfo> all = getAmdTargets();
    append_range(all, getNvidiaTargets());
    return all;
  }();
  for (const TargetInfo &targetInfo : targets)
    if (targetInfo.name == name)
      return targetInfo;
  unsigned version;
  if (name.starts_with("sm_") && !name.starts_with("sm_0") &&
      !name.drop_front(3).getAsInteger(10, version) && version >= 80 &&
      version <= 999) {
    TargetInfo generic = cantFail(findTarget("sm_86"));
    generic.name = name;
    return generic;
  }
  auto names = map_range(targets, std::mem_fn(&TargetInfo::name));
  return createStringError("unknown target '" + name + "'; the targets are " +
                           join(names, ", ") + ", and any other from sm_80 on");
}
