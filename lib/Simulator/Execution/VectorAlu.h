// What all lane-wise vector instructions share: reading operands through their
// modifiers, and writing results under EXEC.

#ifndef CONV_LIB_SIMULATOR_EXECUTION_VECTORALU_H
#define CONV_LIB_SIMULATOR_EXECUTION_VECTORALU_H

#include "ISA/LaneRoute.h"
#include "VectorOpcode.h"

namespace conv::sim {

/// Some bits of a register.
struct Field {
  uint8_t offset = 0, width = 32;
  bool isSigned = false;

  U32 getMask() const { return UINT32_MAX >> (32 - width) << offset; }
};

constexpr Field lowHalf{0, 16}, highHalf{16, 16};

/// One 32-bit word of a source.
struct SourceWord {
  /// A constant if empty; two registers only for a mask.
  RegisterRange registers;
  U64 constant = 0;
  Type type = Type::None;
  Field field;
  /// The abs and neg modifiers.
  U32 clear = 0, flip = 0;

  bool isPlain() const { return field.width == 32 && !clear && !flip; }
};

/// One evaluation of the opcode. A packed instruction has two.
struct Pass {
  std::array<std::array<SourceWord, 2>, maxVectorSources> sources;
  uint16_t resultRegister = 0;
  Field resultField;
  /// The register's other bits stay, where otherwise the field is extended.
  bool preserves = false;
};

using Passes = std::array<Pass, 2>;

class VectorAlu : public Instruction {
public:
  /// `implied` is a last source that is not an operand.
  VectorAlu(const Assembly &assembly, const Target &target,
            const VectorSemantics &semantics, std::optional<U32> implied);
  void execute(Wave &wave) const override;
  void trackUndefined(Wave &wave) const override;

private:
  unsigned decodeResults(const Assembly &assembly, const Target &target,
                         bool writesMask);
  void decodeSource(const Assembly &assembly, const Target &target,
                    unsigned index, const Operand &operand, Type type);
  void decodeResultFields(const Assembly &assembly, const Target &target,
                          unsigned operandCount);
  void executeSpecial(Wave &wave) const;
  void executeUniform(Wave &wave) const;
  std::optional<Passes> getIndexedPasses(Wave &wave) const;
  void executePasses(Wave &wave, const Passes &passes) const;
  LaneMask evaluate(Wave &wave, const Pass &pass, LaneOutputs &outputs) const;
  void finishFloat(const Wave &wave, LaneOutputs &outputs) const;
  void store(Wave &wave, const Pass &pass, LaneOutputs &outputs,
             LaneMask written) const;

  LaneFunction run;
  Type resultType;
  uint8_t sourceCount = 0, passCount;
  bool clamps = false, writesExec, isSelect;
  /// RDNA's scalar float and v_s_ opcodes have the vector opcode's semantics,
  /// ignore EXEC, and write an SGPR or SCC.
  bool isUniform;
  /// The operands to which v_movrel adds M0, as in `Wave::indexedOperands`.
  uint8_t indexedOperands = 0;
  F32 outputScale = 1;
  RegisterRange result, mask;
  std::unique_ptr<Dpp> dpp;
  Passes passes;
};

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_EXECUTION_VECTORALU_H
