// Instructions that move values between lanes or depend on a lane's number.

#include "ISA/LaneRoute.h"
#include "Workgroup.h"

namespace conv::sim {
namespace {

struct VectorInstruction : Instruction {
  VectorInstruction() : Instruction(Unit::Vector) { vectorSlots = slots; }

  /// A source that may be a vector register, a scalar one or a constant.
  ScalarSource readAny(const Operand &operand) {
    isWellFormed &= operand.kind != Operand::Kind::Off;
    return {read(operand.registers), operand.getBits(Type::U32)};
  }
  static Lanes getLanes(Wave &wave, const ScalarSource &source,
                        unsigned word = 0) {
    if (source.registers.isVector())
      return wave.vector(source.registers.first + word);
    Lanes values;
    values.fill(wave.get(source) >> 32 * word);
    return values;
  }
};

/// v_readlane and v_readfirstlane.
struct ReadLane : VectorInstruction {
  explicit ReadLane(const Assembly &assembly)
      : result(writeScalar(assembly[0], 1)),
        source(readVector(assembly[1], 1)) {
    if (assembly.name == "v_readlane_b32")
      selector = readScalar(assembly[2], Type::U32);
  }
  unsigned getLane(const Wave &wave) const {
    return (selector ? wave.get(*selector) : wave.getFirstLane()) % wave.size;
  }
  void execute(Wave &wave) const override {
    wave.set(result, wave.vector(source.first)[getLane(wave)]);
  }
  void trackUndefined(Wave &wave) const override {
    wave.requireDefined(source, laneBit(getLane(wave)));
    wave.undefined.assign(result, allLanes, {});
  }

  RegisterRange result, source;
  std::optional<ScalarSource> selector;
};

struct WriteLane : VectorInstruction {
  explicit WriteLane(const Assembly &assembly)
      : result(writeVector(assembly[0], 1)),
        source(readScalar(assembly[1], Type::U32)),
        selector(readScalar(assembly[2], Type::U32)) {}
  void execute(Wave &wave) const override {
    wave.vector(result.first)[wave.get(selector) % wave.size] =
        wave.get(source);
  }
  void trackUndefined(Wave &wave) const override {
    wave.undefined.assign(result, laneBit(wave.get(selector) % wave.size), {});
  }

  RegisterRange result;
  ScalarSource source, selector;
};

/// v_mbcnt: counts a mask's bits below each lane, in one half of the wave.
struct CountLanes : VectorInstruction {
  explicit CountLanes(const Assembly &assembly)
      : result(writeVector(assembly[0], 1)), mask(readAny(assembly[1])),
        addend(readAny(assembly[2])),
        shift(assembly.name.contains("_hi_") ? 32 : 0) {}
  void execute(Wave &wave) const override {
    Lanes masks = getLanes(wave, mask), sums = getLanes(wave, addend);
    for (unsigned lane = 0; lane < maxWaveSize; ++lane)
      sums[lane] += std::popcount(masks[lane] & (laneBit(lane) - 1) >> shift);
    copyLanes(wave.vector(result.first), sums, wave.getExec());
  }

  RegisterRange result;
  ScalarSource mask, addend;
  unsigned shift;
};

/// v_pk_mov_b32: one word from each of two pairs.
struct MovePair : VectorInstruction {
  explicit MovePair(const Assembly &assembly)
      : result(writeVector(assembly[0], 2)),
        sources{readAny(assembly[1]), readAny(assembly[2])},
        selectors(assembly.getList("op_sel")) {}
  void execute(Wave &wave) const override {
    Lanes low = getLanes(wave, sources[0], selectors & 1);
    Lanes high = getLanes(wave, sources[1], selectors >> 1 & 1);
    copyLanes(wave.vector(result.first), low, wave.getExec());
    copyLanes(wave.vector(result.first + 1), high, wave.getExec());
  }
  void trackUndefined(Wave &wave) const override {
    std::array<Undefined, 2> values;
    for (unsigned word = 0; word < 2; ++word)
      if (RegisterRange from = sources[word].registers; from.isVector())
        values[word] = wave.undefined.get(
            {uint16_t(from.first + (selectors >> word & 1)), 1});
    for (unsigned word = 0; word < 2; ++word)
      wave.undefined.assign({uint16_t(result.first + word), 1}, wave.getExec(),
                            values[word]);
  }

  RegisterRange result;
  std::array<ScalarSource, 2> sources;
  unsigned selectors;
};

/// v_swap and the permlane swaps: a lane of the first register trades with the
/// lane `distance` below it in the second.
struct Swap : VectorInstruction {
  Swap(const Assembly &assembly, unsigned distance)
      : first(write(readVector(assembly[0], 1))),
        second(write(readVector(assembly[1], 1))), distance(distance) {
    for (unsigned lane = 0; lane < maxWaveSize; ++lane)
      if ((lane & distance) == distance)
        upper |= laneBit(lane);
  }
  void execute(Wave &wave) const override {
    if (distance && !wave.requireAllLanes("a permlane swap"))
      return;
    for (unsigned lane : EachLane{upper & wave.getExec()})
      std::swap(wave.vector(first.first)[lane],
                wave.vector(second.first)[lane - distance]);
  }
  void trackUndefined(Wave &wave) const override {
    Undefined down = wave.undefined.get(first), up = wave.undefined.get(second);
    down.lanes >>= distance;
    up.lanes <<= distance;
    LaneMask moved = upper & wave.getExec();
    wave.undefined.assign(first, moved, up);
    wave.undefined.assign(second, moved >> distance, down);
  }

  RegisterRange first, second;
  unsigned distance;
  LaneMask upper = 0;
};

/// v_swap_b16.
struct SwapHalves : VectorInstruction {
  explicit SwapHalves(const Assembly &assembly)
      : operands{write(readVector(assembly[0], 1)),
                 write(readVector(assembly[1], 1))} {}
  void execute(Wave &wave) const override {
    auto getHalf = [&](RegisterRange operand, unsigned lane) {
      return reinterpret_cast<char *>(&wave.vector(operand.first)[lane]) +
             (operand.halves == Halves::High ? 2 : 0);
    };
    for (unsigned lane : EachLane{wave.getExec()})
      std::swap_ranges(getHalf(operands[0], lane),
                       getHalf(operands[0], lane) + 2,
                       getHalf(operands[1], lane));
  }
  /// Each register keeps its other half, so it may hold either state.
  void trackUndefined(Wave &wave) const override {
    Undefined value = wave.undefined.get(operands[0]);
    value |= wave.undefined.get(operands[1]);
    for (RegisterRange operand : operands)
      wave.undefined.assign(operand, wave.getExec(), value);
  }

  std::array<RegisterRange, 2> operands;
};

/// RDNA's v_permlane: each lane selects a lane of the row of 16 that is
/// `distance` lanes away.
struct Permlane : VectorInstruction {
  Permlane(const Assembly &assembly, unsigned distance)
      : result(writeVector(assembly[0], 1)), source(readVector(assembly[1], 1)),
        distance(distance) {
    role = Role::Permlane;
    // v_permlane64 has no selectors, and the _var forms have one in each lane.
    for (const Operand &operand : llvm::drop_begin(
             assembly.operands, std::min<size_t>(assembly.operands.size(), 2)))
      selectors.push_back(readAny(operand));
    unsigned flags = assembly.getList("op_sel");
    control = {{}, allLanes, bool(flags & 2), flags & 1 || selectors.empty()};
  }

  Dpp getControl(Wave &wave) const {
    Dpp routed = control;
    for (unsigned lane = 0; lane < maxWaveSize; ++lane) {
      unsigned column = lane;
      if (selectors.size() == 1)
        column = wave.vector(selectors[0].registers.first)[lane];
      else if (selectors.size() == 2)
        column = wave.get(selectors[lane / 8 % 2]) >> lane % 8 * 4;
      routed.route.sources[lane] = ((lane ^ distance) & ~15) | column % 16;
    }
    return routed;
  }
  void execute(Wave &wave) const override {
    // v_permlane64 does nothing in a wave of 32.
    if (distance >= wave.size)
      return;
    Lanes values;
    LaneMask written = getControl(wave).gather(wave.vector(source.first),
                                               wave.getExec(), values);
    copyLanes(wave.vector(result.first), values, written);
  }
  void trackUndefined(Wave &wave) const override {
    for (const ScalarSource &selector : selectors)
      wave.requireDefined(selector.registers, wave.getExec());
    Undefined value = wave.undefined.get(source);
    value.lanes = getControl(wave).route.gather(value.lanes);
    wave.undefined.assign(result, wave.getExec(), value);
  }

  RegisterRange result, source;
  unsigned distance;
  llvm::SmallVector<ScalarSource, 2> selectors;
  Dpp control;
};

/// ds_swizzle, ds_bpermute and ds_permute use the LDS crossbar, not its memory.
struct Permute : Instruction {
  explicit Permute(const Assembly &assembly)
      : Instruction(Unit::Lds), result(writeVector(assembly[0], 1)),
        pushes(assembly.name == "ds_permute_b32") {
    if (assembly.name == "ds_swizzle_b32") {
      fixedRoute = getSwizzleRoute(assembly.immediate);
      isWellFormed &= fixedRoute.has_value();
    } else {
      addresses = readVector(assembly[1], 1);
    }
    source = readVector(assembly[addresses.count ? 2 : 1], 1);
  }

  LaneRoute getRoute(Wave &wave) const {
    if (fixedRoute)
      return *fixedRoute;
    LaneRoute route;
    route.sources.fill(LaneRoute::none);
    // Before gfx12, RDNA permutes each half of a wave of 64 on its own.
    const Architecture &architecture = wave.group.architecture;
    unsigned span =
        architecture.isGfx12() ? wave.size : architecture.getNativeWaveSize();
    for (unsigned lane : EachLane{wave.getExec()}) {
      unsigned other =
          (lane & -span) |
          ((wave.vector(addresses.first)[lane] + immediate) / 4 & (span - 1));
      route.sources[pushes ? other : lane] = pushes ? lane : other;
    }
    return route;
  }
  void execute(Wave &wave) const override {
    Lanes values;
    getRoute(wave).gather(wave.vector(source.first), wave.getExec(), values);
    copyLanes(wave.vector(result.first), values, wave.getExec());
    wave.scoreboard.startLds(wave, 0);
    // The crossbar is as busy as in a read with no conflicts.
    wave.group.countLdsAccess(wave, {{}, wave.lanes, LdsAccess::Kind::Read, 4});
  }
  void trackUndefined(Wave &wave) const override {
    wave.requireDefined(addresses, wave.getExec());
    Undefined value = wave.undefined.get(source);
    value.lanes = getRoute(wave).gather(value.lanes & wave.getExec());
    wave.undefined.assign(result, wave.getExec(), value);
  }

  RegisterRange result, addresses, source;
  bool pushes;
  std::optional<LaneRoute> fixedRoute;
};

template <typename Kind, unsigned... Arguments>
InstructionPtr make(const Assembly &assembly) {
  return std::make_unique<Kind>(assembly, Arguments...);
}

struct CrossLaneOpcode {
  llvm::StringLiteral names;
  InstructionPtr (*decode)(const Assembly &assembly);
};

constexpr CrossLaneOpcode crossLaneOpcodes[] = {
    {"v_readlane_b32 v_readfirstlane_b32", make<ReadLane>},
    {"v_writelane_b32", make<WriteLane>},
    {"v_mbcnt_lo_u32_b32 v_mbcnt_hi_u32_b32", make<CountLanes>},
    {"v_pk_mov_b32", make<MovePair>},
    {"v_swap_b32", make<Swap, 0>},
    {"v_swap_b16", make<SwapHalves>},
    {"v_permlane16_b32 v_permlane16_var_b32", make<Permlane, 0>},
    {"v_permlanex16_b32 v_permlanex16_var_b32", make<Permlane, 16>},
    {"v_permlane64_b32", make<Permlane, 32>},
    {"v_permlane16_swap_b32", make<Swap, 16>},
    {"v_permlane32_swap_b32", make<Swap, 32>},
    {"ds_swizzle_b32 ds_bpermute_b32 ds_permute_b32", make<Permute>},
};

} // namespace

InstructionPtr decodeCrossLane(const Assembly &assembly, const Target &) {
  const CrossLaneOpcode *opcode = findOpcode(crossLaneOpcodes, assembly.name);
  return opcode ? opcode->decode(assembly) : nullptr;
}

} // namespace conv::sim
