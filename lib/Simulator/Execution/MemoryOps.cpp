// Scalar loads, and buffer, global, flat and scratch instructions.

#include "Addressing.h"
#include "ISA/Message.h"
#include "Transfer.h"
#include "Workgroup.h"

using llvm::StringRef;

namespace conv::sim {
namespace {

using Space = Addressing::Space;

struct ScalarLoad : Instruction {
  /// `format` matters only for gfx12's loads of less than a word.
  ScalarLoad(const Assembly &assembly, DataFormat format)
      : Instruction(Unit::ScalarMemory),
        result(write(require(assembly[0], /*isVector=*/false,
                             assembly[0].registers.count))),
        base(readScalar(assembly[1], Type::U64)),
        offset(readScalar(assembly[2], Type::U64)),
        extraOffset(assembly.getInteger("offset")), format(format) {}

  void execute(Wave &wave) const override {
    unsigned bytes = format.bytes < 4 ? format.bytes : result.count * 4;
    uint64_t address = (wave.get(base) + wave.get(offset) + extraOffset) &
                       -uint64_t(std::min(bytes, 4u));
    // Compilers widen an aligned load, since it cannot reach another page.
    const DeviceMemory &memory = wave.group.dispatch.memory;
    const char *host =
        memory.translate(address, address % std::bit_ceil(bytes) ? bytes : 1);
    if (!host)
      return wave.fail("access outside an allocation",
                       formatMessage("%u bytes at %s", bytes,
                                     memory.describe(address).c_str()));
    uint32_t &first = wave.scalars[result.first];
    std::memcpy(&first, host, bytes);
    if (bytes < 4)
      first = format.extend(first);
    wave.scoreboard.startScalarLoad(wave);
  }

  RegisterRange result;
  ScalarSource base, offset;
  int64_t extraOffset;
  DataFormat format;
};

/// The simulated memory is always coherent, so these only count as in flight.
struct CacheControl : Instruction {
  explicit CacheControl(bool countsAsStore) : Instruction(Unit::VectorMemory) {
    usesStoreCounter = countsAsStore;
  }
  void execute(Wave &wave) const override {
    wave.scoreboard.startVectorMemory(wave);
  }
};

class VectorMemory : public Instruction {
public:
  enum class Action : uint8_t {
    Load,
    LoadTransposed,
    LoadToLds,
    Store,
    Update
  };

  VectorMemory(const Assembly &assembly, const Architecture &architecture,
               Space space, Action action, DataFormat format,
               Atomic atomic = {});
  void execute(Wave &wave) const override;
  void trackUndefined(Wave &wave) const override;

private:
  void decodeAddress(const Assembly &assembly, unsigned vectorOperand,
                     unsigned scalarOperand);
  void copyToLds(Wave &wave, LaneData &values) const;
  void update(Wave &wave, const LaneTargets &targets, LaneData &values) const;
  bool accessLdsAperture(Wave &wave, const LaneTargets &targets,
                         LaneData &values) const;

  Action action;
  DataFormat format;
  Atomic atomic;
  Addressing addressing;
  RegisterRange result, source;
  /// Wait states for which a wide store goes on reading its data.
  unsigned dataHold = 0;
};

} // namespace

void VectorMemory::decodeAddress(const Assembly &assembly,
                                 unsigned vectorOperand,
                                 unsigned scalarOperand) {
  addressing.offset = assembly.getInteger("offset");
  if (addressing.space == Space::Buffer) {
    isWellFormed &= !assembly.has("idxen") && !assembly.has("tfe");
    addressing.descriptor =
        read(require(assembly[scalarOperand++], /*isVector=*/false, 4));
  }
  Operand vector = assembly[vectorOperand], scalar = assembly[scalarOperand];
  if (vector.kind != Operand::Kind::Off)
    addressing.vector = readVector(vector, vector.registers.count);
  if (scalar.kind != Operand::Kind::Off)
    addressing.scalar = readScalar(scalar, Type::U32);
}

VectorMemory::VectorMemory(const Assembly &assembly,
                           const Architecture &architecture, Space space,
                           Action action, DataFormat format, Atomic atomic)
    : Instruction(Unit::VectorMemory), action(action), format(format),
      atomic(atomic) {
  addressing.space = space;
  addressing.bytes = format.bytes;
  addressing.isAtomic = action == Action::Update;
  bool hasSource = action == Action::Store || action == Action::Update;
  bool returns = assembly.has("glc") || assembly.has("sc0") ||
                 assembly.find("th").value_or("").contains("RETURN");
  bool hasResult = action == Action::Load || action == Action::LoadTransposed ||
                   (action == Action::Update && returns);
  usesStoreCounter = architecture.isRdna() && hasSource && !hasResult;
  unsigned count = format.countRegisters();
  unsigned sourceCount = atomic.compares ? 2 * count : count;
  if (hasSource)
    role = Role::Store;

  if (space == Space::Buffer) {
    // One operand is both the data and the result.
    if (hasSource)
      source = readVector(assembly[0], sourceCount);
    if (hasResult)
      result = hasSource ? write({source.first, uint16_t(count)})
                         : writeVector(assembly[0], count);
    unsigned first = hasSource || hasResult;
    decodeAddress(assembly, first, first + 1);
  } else {
    if (hasResult)
      result = writeVector(assembly[0], count);
    if (hasSource)
      source = readVector(assembly[hasResult + 1], sourceCount);
    decodeAddress(assembly, hasResult, hasResult + 1 + hasSource);
  }
  if (action == Action::LoadToLds)
    read({m0Register, 1});

  // The manuals waive one wait state for a buffer store with a register as its
  // soffset. They also waive gfx942's second one, which hardware needs.
  if (source.count > 2 && !architecture.isRdna())
    dataHold = 1 + (architecture.generation >= Generation::Cdna3) -
               (space == Space::Buffer && addressing.scalar.registers.count);
}

/// Copies a lane's bytes, with the usual sizes known to the compiler.
static void copyBytes(void *to, const void *from, unsigned bytes) {
  if (bytes == 16)
    std::memcpy(to, from, 16);
  else if (bytes == 8)
    std::memcpy(to, from, 8);
  else if (bytes == 4)
    std::memcpy(to, from, 4);
  else if (bytes == 2)
    std::memcpy(to, from, 2);
  else
    std::memcpy(to, from, bytes);
}

void VectorMemory::copyToLds(Wave &wave, LaneData &values) const {
  LdsAccess &access = *wave.scoreboard.startVectorMemory(wave, 1);
  access.lanes = wave.getExec();
  access.kind = LdsAccess::Kind::Copy;
  access.bytes = std::max<uint8_t>(format.bytes, 4);
  bool isLarge = wave.group.architecture.ldsBytes > 0x10000;
  uint32_t base = (wave.scalars[m0Register] & (isLarge ? 0x3ffff : 0xffff)) +
                  addressing.offset;
  if (base % 4)
    wave.fail("misaligned access",
              formatMessage("a direct load to LDS address %u", base));
  for (unsigned lane = 0; lane < maxWaveSize; ++lane)
    access.addresses[lane] = base + lane * std::bit_ceil(access.bytes);
  if (format.bytes < 4)
    for (auto &words : values)
      words[0] = format.extend(words[0]);
  writeLds(wave, access, values, {});
}

void VectorMemory::update(Wave &wave, const LaneTargets &targets,
                          LaneData &values) const {
  for (unsigned lane : EachLane{wave.getExec() & ~targets.lds}) {
    uint64_t old = 0;
    if (wave.group.dispatch.timingOnly && hasLane(targets.global, lane))
      std::memcpy(&old, targets.hosts[lane], atomic.bytes);
    else if (hasLane(targets.global | targets.scratch, lane))
      old = atomic.apply(targets.hosts[lane],
                         getValue(values, lane, atomic.bytes),
                         getValue(values, lane, atomic.bytes, 1));
    std::memcpy(values[lane].data(), &old, sizeof(old));
  }
}

/// Serves the lanes of a flat instruction that point into LDS.
bool VectorMemory::accessLdsAperture(Wave &wave, const LaneTargets &targets,
                                     LaneData &values) const {
  using Kind = LdsAccess::Kind;
  LdsAccess &access = *wave.scoreboard.startLds(wave, 1);
  access = {{},
            targets.lds,
            action == Action::Load    ? Kind::Read
            : action == Action::Store ? Kind::Write
                                      : Kind::Atomic,
            format.bytes};
  for (unsigned lane : EachLane{targets.lds})
    access.addresses[lane] = targets.addresses[lane];
  if (action == Action::Store)
    return writeLds(wave, access, values, source);
  if (action == Action::Update)
    return updateLds(wave, access, atomic, values);
  WordMasks undefined;
  if (!readLds(wave, access, values, undefined))
    return false;
  noteUndefined(wave, result, undefined);
  return true;
}

void VectorMemory::execute(Wave &wave) const {
  if (action == Action::LoadTransposed && wave.getExec() &&
      !wave.requireAllLanes("a transposing load"))
    return;
  LaneTargets targets;
  if (!addressing.resolve(wave, targets))
    return;
  countTraffic(wave, targets, format.bytes);
  // Lanes out of a buffer's range load zeros.
  LaneData values{};
  if (source.count) {
    // Spilling an undefined value is no use of it.
    wave.requireDefined(source, targets.global);
    DataFormat sourceFormat = format;
    sourceFormat.bytes *= 1 + atomic.compares;
    sourceFormat.moveFromRegisters(wave, source.first, values);
  }
  if (dataHold)
    wave.scoreboard.noteStoreData(source, dataHold);
  if (targets.lds && !accessLdsAperture(wave, targets, values))
    return;

  if (action == Action::Update) {
    update(wave, targets, values);
  } else if (action == Action::Store) {
    LaneMask global = wave.group.dispatch.timingOnly ? 0 : targets.global;
    for (unsigned lane : EachLane{global | targets.scratch})
      copyBytes(targets.hosts[lane], values[lane].data(), targets.bytes[lane]);
  } else {
    for (unsigned lane : EachLane{targets.global | targets.scratch})
      copyBytes(values[lane].data(), targets.hosts[lane], targets.bytes[lane]);
  }
  if (action == Action::LoadToLds)
    return copyToLds(wave, values);
  if (action == Action::LoadTransposed && format.bytes == 16)
    LaneTranspose<uint16_t, 8, 8>::apply(values);
  else if (action == Action::LoadTransposed)
    LaneTranspose<uint8_t, 8, 8>::apply(values);
  if (result.count)
    format.moveToRegisters(values, wave, result.first, wave.getExec());
  wave.scoreboard.startVectorMemory(wave);
}

/// The data is checked later, once it is known which lanes store it.
void VectorMemory::trackUndefined(Wave &wave) const {
  wave.requireDefined(addressing.vector, wave.getExec());
  wave.undefined.assign(result, wave.getExec(), {});
}

InstructionPtr decodeMemory(const Assembly &assembly, const Target &target) {
  using Action = VectorMemory::Action;
  if (StringRef type = assembly.name; type.consume_front("s_load_"))
    return std::make_unique<ScalarLoad>(
        assembly, DataFormat::parse(type, target).value_or(DataFormat()));
  struct SpaceName {
    llvm::StringLiteral names;
    Space space;
  };
  static constexpr SpaceName spaces[] = {{"buffer", Space::Buffer},
                                         {"global", Space::Global},
                                         {"flat", Space::Flat},
                                         {"scratch", Space::Scratch}};
  auto [prefix, rest] = assembly.name.split('_');
  const SpaceName *found = findOpcode(spaces, prefix);
  if (!found)
    return nullptr;
  // No load counter covers gfx12's write-backs, or gfx10's and gfx11's
  // invalidations.
  if (rest.starts_with("inv") || rest.starts_with("wb") ||
      rest.ends_with("_inv"))
    return std::make_unique<CacheControl>(target.architecture.isRdna() &&
                                          rest != "inv");
  if (rest.consume_front("atomic_")) {
    std::optional<Atomic> atomic = Atomic::find(rest);
    return atomic ? std::make_unique<VectorMemory>(
                        assembly, target.architecture, found->space,
                        Action::Update, DataFormat{atomic->bytes}, *atomic)
                  : nullptr;
  }
  Action action = Action::Store;
  if (target.waveSize == 32 && rest.consume_front("load_tr_"))
    action = Action::LoadTransposed;
  else if (rest.consume_front("load_"))
    action = rest.consume_front("lds_") || assembly.has("lds")
                 ? Action::LoadToLds
                 : Action::Load;
  else
    rest.consume_front("store_");
  std::optional<DataFormat> format = DataFormat::parse(rest, target);
  return format ? std::make_unique<VectorMemory>(assembly, target.architecture,
                                                 found->space, action, *format)
                : nullptr;
}

} // namespace conv::sim
