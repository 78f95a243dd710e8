// Branches, waits, barriers, the MODE register and register indexing.

#include "Workgroup.h"

namespace conv::sim {

static void branchIf(Wave &wave, bool isTaken) {
  if (isTaken)
    wave.next += int16_t(wave.current->immediate);
}

static void waitUntilIdle(Wave &wave) {
  wave.scoreboard.wait(wave, {0, 0, 0, 0});
}

static void endProgram(Wave &wave) {
  if (wave.scoreboard.isBarrierSignalled())
    return wave.fail(
        "unpaired barrier",
        "the wave ends between s_barrier_signal and s_barrier_wait");
  waitUntilIdle(wave);
  wave.state = Wave::State::Ended;
}

static void signalBarrier(Wave &wave) {
  if (wave.scoreboard.isBarrierSignalled())
    return wave.fail("unpaired barrier",
                     "the wave has not waited since its last s_barrier_signal");
  wave.scoreboard.signalBarrier();
}

static void waitForBarrier(Wave &wave) {
  if (!wave.scoreboard.isBarrierSignalled())
    return wave.fail("unpaired barrier",
                     "the wave waits forever, as it has no s_barrier_signal");
  wave.state = Wave::State::AtBarrier;
}

/// Sets the four bits of MODE from `Shift` on.
template <unsigned Shift>
static void setModeField(Wave &wave) {
  wave.setMode((wave.mode & ~(15 << Shift)) | (wave.current->immediate & 15)
                                                  << Shift);
}

namespace {
using Role = Instruction::Role;

struct ControlOpcode {
  llvm::StringLiteral names;
  void (*run)(Wave &wave);
  Role role = Role::Plain;
};

constexpr ControlOpcode controlOpcodes[] = {
    {"s_nop s_sleep s_wakeup s_icache_inv s_dcache_inv s_dcache_inv_vol "
     "s_dcache_wb s_incperflevel s_decperflevel s_ttracedata v_nop s_sendmsg "
     "s_prefetch_data s_prefetch_inst s_prefetch_inst_pc_rel "
     "s_wait_expcnt s_wait_samplecnt s_wait_bvhcnt s_waitcnt_expcnt",
     [](Wave &) {}},
    {"s_delay_alu s_clause s_inst_prefetch s_set_inst_prefetch_distance "
     "s_version",
     [](Wave &) {}, Role::Hint},
    {"s_waitcnt_depctr", [](Wave &) {}, Role::AluWait},
    {"s_wait_idle", waitUntilIdle},
    {"s_round_mode", setModeField<0>},
    {"s_denorm_mode", setModeField<4>},
    {"s_barrier_signal", signalBarrier, Role::BarrierSignal},
    {"s_barrier_wait", waitForBarrier, Role::BarrierWait},
    {"s_setprio", [](Wave &) {}, Role::Priority},
    {"s_barrier", [](Wave &w) { w.state = Wave::State::AtBarrier; },
     Role::Barrier},
    {"s_set_gpr_idx_off", [](Wave &w) { w.indexedOperands = 0; }},
    {"s_endpgm", endProgram},
    {"s_trap s_sethalt", [](Wave &w) { w.fail("trap", "the kernel aborted"); }},
    {"s_branch", [](Wave &w) { branchIf(w, true); }},
    {"s_cbranch_scc0", [](Wave &w) { branchIf(w, !w.scc); }},
    {"s_cbranch_scc1", [](Wave &w) { branchIf(w, w.scc); }},
    {"s_cbranch_vccz", [](Wave &w) { branchIf(w, !w.getVcc()); }},
    {"s_cbranch_vccnz", [](Wave &w) { branchIf(w, w.getVcc()); }},
    {"s_cbranch_execz", [](Wave &w) { branchIf(w, !w.getExec()); }},
    {"s_cbranch_execnz", [](Wave &w) { branchIf(w, w.getExec()); }},
};

struct Control : Instruction {
  Control(const Assembly &assembly, const ControlOpcode &opcode,
          const Target &target)
      : Instruction(Unit::Control), run(opcode.run) {
    role = opcode.role;
    if (assembly.name.starts_with("s_cbranch_vcc"))
      read({vccRegister, target.countMaskRegisters()});
    if (assembly.name == "s_nop")
      slots = waitStates = (assembly.immediate & 15) + 1;
    if (assembly.name == "s_sleep")
      slots +=
          (assembly.immediate & 127) * 64 / getIssueCycles(target.architecture);
    // RDNA's hazard rules count it as a vector instruction.
    if (assembly.name == "v_nop" && target.architecture.isRdna()) {
      unit = Unit::Vector;
      vectorSlots = 1;
    }
    // The only message is the one that frees the VGPRs before s_endpgm.
    if (assembly.name == "s_sendmsg")
      isWellFormed = assembly.has("sendmsg(MSG_DEALLOC_VGPRS)");
    // Barrier -1 is the workgroup's.
    if (role == Role::BarrierSignal || role == Role::BarrierWait)
      isWellFormed = int16_t(assembly[0].integer) == -1;
  }
  void execute(Wave &wave) const override { run(wave); }

  void (*run)(Wave &wave);
};

struct Wait : Instruction {
  explicit Wait(WaitCounts counts) : Instruction(Unit::Control) {
    role = Role::Wait;
    waitCounts = counts;
  }
  void execute(Wave &wave) const override {
    wave.scoreboard.wait(wave, waitCounts);
  }
};

/// s_getpc, s_setpc and s_swappc.
struct Jump : Instruction {
  Jump(const Assembly &assembly, bool links, bool jumps)
      : Instruction(Unit::Scalar) {
    role = Role::Jump;
    if (links)
      link = writeScalar(assembly[0], 2);
    if (jumps)
      target = readScalar(assembly[links], Type::U64);
  }
  void execute(Wave &wave) const override {
    const Program &program = *wave.group.dispatch.kernel.program;
    uint64_t following = program.getAddress(wave.next);
    if (target)
      wave.next = program.getPosition(wave.get(*target));
    wave.set(link, following);
  }

  RegisterRange link;
  std::optional<ScalarSource> target;
};

/// s_getreg and s_setreg, on the MODE register only.
struct ModeAccess : Instruction {
  ModeAccess(const Assembly &assembly, bool isWrite)
      : Instruction(Unit::Scalar), shift(assembly.immediate >> 6 & 31),
        field(UINT32_MAX >> (31 - (assembly.immediate >> 11)) << shift) {
    constexpr unsigned modeRegister = 1;
    // gfx10 kernels set the base of flat scratch, which no access here uses.
    if (isWrite && llvm::any_of(assembly.modifiers, [](llvm::StringRef token) {
          return token.contains("HW_REG_FLAT_SCR_");
        }))
      field = 0;
    else
      isWellFormed = (assembly.immediate & 63) == modeRegister;
    if (isWrite)
      source = readScalar(assembly[0], Type::U32);
    else
      result = writeScalar(assembly[0], 1);
  }
  void execute(Wave &wave) const override {
    if (result.count)
      wave.scalars[result.first] = (wave.mode & field) >> shift;
    else
      wave.setMode((wave.mode & ~field) | (wave.get(source) << shift & field));
  }

  unsigned shift;
  uint32_t field;
  ScalarSource source;
  RegisterRange result;
};

/// s_set_gpr_idx_on, with which compilers index a vector at run time.
struct StartIndexing : Instruction {
  explicit StartIndexing(const Assembly &assembly)
      : Instruction(Unit::Scalar), index(readScalar(assembly[0], Type::U32)) {}
  void execute(Wave &wave) const override {
    wave.indexedOperands = immediate >> 8 & 15;
    uint32_t &m0 = wave.scalars[m0Register];
    m0 = (m0 & ~0xf0ff) | wave.indexedOperands << 12 | (wave.get(index) & 0xff);
  }

  ScalarSource index;
};

/// s_movrels and s_movreld, which add M0 to the source's or the result's
/// number.
struct RelativeMove : Instruction {
  explicit RelativeMove(const Assembly &assembly)
      : Instruction(Unit::Scalar),
        result(writeScalar(assembly[0], assembly.name.ends_with("64") ? 2 : 1)),
        source(
            readScalar(assembly[1], result.count == 2 ? Type::U64 : Type::U32)),
        movesResult(assembly.name.starts_with("s_movreld")) {}
  void execute(Wave &wave) const override {
    RegisterRange to = result;
    ScalarSource from = source;
    RegisterRange &moved = movesResult ? to : from.registers;
    if (uint64_t(wave.scalars[m0Register]) + moved.end() >
        (wave.group.architecture.isRdna() ? 106 : 102))
      return wave.fail("register out of range",
                       "M0 indexes past the last SGPR");
    moved.first += wave.scalars[m0Register];
    wave.set(to, wave.get(from));
  }

  RegisterRange result;
  ScalarSource source;
  bool movesResult;
};
} // namespace

InstructionPtr decodeControl(const Assembly &assembly, const Target &target) {
  llvm::StringRef name = assembly.name;
  if (const ControlOpcode *opcode = findOpcode(controlOpcodes, name))
    return std::make_unique<Control>(assembly, *opcode, target);
  if (auto counts = WaitCounts::decode(assembly, target.architecture))
    return std::make_unique<Wait>(*counts);
  if (name.starts_with("s_") && name.ends_with("pc_b64"))
    return std::make_unique<Jump>(assembly, name != "s_setpc_b64",
                                  name != "s_getpc_b64");
  if (name.starts_with("s_getreg") || name.starts_with("s_setreg"))
    return std::make_unique<ModeAccess>(assembly, name.starts_with("s_set"));
  if (name == "s_set_gpr_idx_on")
    return std::make_unique<StartIndexing>(assembly);
  if (name.starts_with("s_movrel"))
    return std::make_unique<RelativeMove>(assembly);
  return nullptr;
}

} // namespace conv::sim
