// VOPD: two vector instructions, X and Y, in one.

#include "ISA/Message.h"
#include "Workgroup.h"

namespace conv::sim {
namespace {

class DualIssue : public Instruction {
public:
  DualIssue(InstructionPtr first, InstructionPtr second);
  void checkSources(const Assembly &first, const Assembly &second,
                    const Architecture &architecture);
  void execute(Wave &wave) const override;
  void trackUndefined(Wave &wave) const override;

private:
  InstructionPtr x, y;
  RegisterRange resultOfX;
  /// The two sources that share a register bank's read port, if any do.
  std::optional<std::array<uint16_t, 2>> bankConflict;
  /// On gfx11, sources of equal parity on one port, which may lose the
  /// interlock on an earlier write (llvm/llvm-project pull request 220348).
  llvm::SmallVector<RegisterRange, 4> unguardedSources;
};

} // namespace

DualIssue::DualIssue(InstructionPtr first, InstructionPtr second)
    : Instruction(Unit::Vector), x(std::move(first)), y(std::move(second)),
      resultOfX(x->writes.front()) {
  vectorSlots = 1;
  for (const Instruction *half : {x.get(), y.get()}) {
    for (RegisterRange registers : half->reads)
      read(registers);
    write(half->writes.front());
  }
}

void DualIssue::checkSources(const Assembly &first, const Assembly &second,
                             const Architecture &architecture) {
  // gfx12 reads the source of a second move through the third port.
  if (architecture.isGfx12() && first.name == "v_mov_b32" &&
      second.name == first.name)
    return;
  // v_fmamk has its literal as operand 2, and its VGPR on the third port.
  for (unsigned operand : {1, 2}) {
    RegisterRange left = first[operand].registers,
                  right = second[operand].registers;
    if (!left.isVector() || !right.isVector() ||
        (left.first == right.first && architecture.isGfx12()))
      continue;
    if (left.first % 4 == right.first % 4)
      bankConflict = {left.first, right.first};
    else if (left.first % 2 == right.first % 2 && architecture.isGfx11())
      unguardedSources.append({left, right});
  }
}

void DualIssue::execute(Wave &wave) const {
  if (bankConflict)
    return wave.fail(
        "VOPD hazard",
        formatMessage("like sources %s and %s are in one register bank",
                      getRegisterName(bankConflict->front()).c_str(),
                      getRegisterName(bankConflict->back()).c_str()));
  for (RegisterRange source : unguardedSources)
    if (const Instruction *writer = wave.aluHazards.findPendingWrite(source))
      return wave.fail("VOPD hazard",
                       formatMessage("like sources have equal parity, so %s "
                                     "may be read before `%s` has written it",
                                     getRegisterName(source.first).c_str(),
                                     writer->text.c_str()));
  // Y reads what X's result register held before.
  Lanes &result = wave.vector(resultOfX.first), other = result;
  x->execute(wave);
  std::swap(result, other);
  y->execute(wave);
  result = other;
}

void DualIssue::trackUndefined(Wave &wave) const {
  Undefined before = wave.undefined.get(resultOfX);
  x->trackUndefined(wave);
  Undefined after = wave.undefined.get(resultOfX);
  wave.undefined.assign(resultOfX, allLanes, before);
  y->trackUndefined(wave);
  wave.undefined.assign(resultOfX, allLanes, after);
}

InstructionPtr decodeDualIssue(const Assembly &x, const Assembly &y,
                               const Target &target) {
  InstructionPtr first = decodeVector(x, target),
                 second = decodeVector(y, target);
  if (!first || !second || !first->isWellFormed || !second->isWellFormed ||
      target.waveSize != 32)
    return nullptr;
  auto instruction =
      std::make_unique<DualIssue>(std::move(first), std::move(second));
  instruction->checkSources(x, y, target.architecture);
  return instruction;
}

} // namespace conv::sim
