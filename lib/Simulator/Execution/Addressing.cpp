#include "Addressing.h"

#include "ISA/Message.h"
#include "Workgroup.h"

#include "llvm/Support/MathExtras.h"

namespace conv::sim {

static constexpr uint32_t addsLaneFlag = 1 << 23;

namespace {
/// RDNA's OOB_SELECT. With no index, the two in the middle test only whether
/// the buffer is empty.
enum class RangeCheck : uint8_t { Structured, Index, None, Bytes };
} // namespace

static RangeCheck getRangeCheck(uint32_t flags) {
  return RangeCheck(flags >> 28 & 3);
}

/// Why a descriptor with `flags` as its last word is rejected; null if it is a
/// raw buffer's.
static const char *checkDescriptor(const Architecture &architecture,
                                   uint32_t flags, bool isSwizzled) {
  uint32_t formatBits = !architecture.isRdna() ? 0x78000
                        : architecture.generation == Generation::Rdna2
                            ? 0x7f000
                            : 0x3f000;
  if (!(flags & formatBits))
    return "its data format is 0, which means unbound";
  if (isSwizzled || flags & addsLaneFlag)
    return "only raw buffers and scratch are simulated";
  if (architecture.isRdna() && getRangeCheck(flags) == RangeCheck::Structured)
    return "OOB_SELECT is 0, the range check of structured buffers; a raw "
           "buffer needs 3";
  return nullptr;
}

bool Addressing::addressBuffer(Wave &wave, LaneTargets &targets) const {
  uint64_t head = wave.getPair(descriptor.first);
  uint64_t size = wave.scalars[descriptor.first + 2];
  uint32_t flags = wave.scalars[descriptor.first + 3];
  uint64_t base = head & ((uint64_t(1) << 48) - 1);
  uint64_t scalarOffset = uint32_t(wave.get(scalar));
  LaneMask exec = wave.getExec();
  auto getOffset = [&](unsigned lane) -> uint32_t {
    return offset + (vector.count ? wave.vector(vector.first)[lane] : 0);
  };

  const Architecture &architecture = wave.group.architecture;
  bool isGfx11OrLater = architecture.generation >= Generation::Rdna3;
  bool isSwizzled = head >> (isGfx11OrLater ? 62 : 63);
  if (isSwizzled && flags & addsLaneFlag) {
    // Scratch, whose scalar offsets count the bytes of a whole wave.
    targets.scratch = exec;
    for (unsigned lane : EachLane{exec})
      targets.addresses[lane] =
          (base - scratchBufferBase + scalarOffset) / wave.size +
          getOffset(lane);
    return true;
  }
  if (const char *reason = checkDescriptor(architecture, flags, isSwizzled);
      reason && exec) {
    wave.fail("bad buffer descriptor", reason, wave.getFirstLane());
    return false;
  }
  if (architecture.isRdna() && getRangeCheck(flags) != RangeCheck::Bytes &&
      size)
    size = UINT64_MAX;

  // Before gfx11 the manuals test where each element starts, without the scalar
  // offset. Hardware was seen to test where it ends, with the scalar offset.
  unsigned element = isAtomic ? bytes : std::min<unsigned>(bytes, 4);
  for (unsigned lane : EachLane{exec}) {
    uint64_t start = getOffset(lane);
    if (start >= size)
      continue;
    if (start + scalarOffset + bytes > size) {
      uint64_t remainingBytes = size - std::min(size, start + scalarOffset);
      uint64_t byHardware = remainingBytes / element * element;
      uint64_t byManual =
          std::min<uint64_t>(bytes, llvm::alignTo(size - start, element));
      if (byHardware != byManual && !isGfx11OrLater) {
        wave.fail("ambiguous buffer range",
                  formatMessage(
                      "of %u bytes at offset %lu plus soffset %lu in a "
                      "buffer of %lu, the manuals' rule accesses %lu and "
                      "the rule seen in hardware %lu",
                      bytes, start, scalarOffset, size, byManual, byHardware),
                  lane);
        return false;
      }
      if (!byHardware)
        continue;
      targets.bytes[lane] = byHardware;
    }
    targets.global |= laneBit(lane);
    // Addresses have 48 bits, so a base may lie below 0.
    targets.addresses[lane] = (base + scalarOffset + start) << 16 >> 16;
  }
  return true;
}

void Addressing::addressPointer(Wave &wave, LaneTargets &targets) const {
  uint64_t base = wave.get(scalar) + offset;
  for (unsigned lane : EachLane{wave.getExec()}) {
    uint64_t address = base;
    for (unsigned word = 0; word < vector.count; ++word)
      address += uint64_t(wave.vector(vector.first + word)[lane]) << 32 * word;
    uint64_t aperture = space == Space::Flat ? address >> 32 << 32 : 0;
    LaneMask &lanes = space == Space::Scratch || aperture == privateAperture
                          ? targets.scratch
                      : aperture == sharedAperture ? targets.lds
                                                   : targets.global;
    lanes |= laneBit(lane);
    targets.addresses[lane] =
        &lanes == &targets.global ? address : uint32_t(address);
  }
}

static bool translateGlobal(Wave &wave, LaneTargets &targets) {
  const DeviceMemory &memory = wave.group.dispatch.memory;
  Allocation allocation;
  for (unsigned lane : EachLane{targets.global}) {
    uint64_t address = targets.addresses[lane];
    if (!allocation.contains(address, targets.bytes[lane])) {
      allocation = memory.getNearest(address);
      if (!allocation.contains(address, targets.bytes[lane])) {
        wave.fail("access outside an allocation",
                  formatMessage("%u bytes at %s", targets.bytes[lane],
                                memory.describe(address).c_str()),
                  lane);
        return false;
      }
    }
    targets.hosts[lane] = allocation.at(address);
    __builtin_prefetch(targets.hosts[lane]);
  }
  return true;
}

static bool translateScratch(Wave &wave, LaneTargets &targets) {
  uint64_t size = wave.group.dispatch.kernel.scratchBytes;
  for (unsigned lane : EachLane{targets.scratch}) {
    uint64_t address = targets.addresses[lane];
    if (address + targets.bytes[lane] > size) {
      wave.fail("access outside scratch",
                formatMessage("%u bytes at offset %lu, and a lane has %lu",
                              targets.bytes[lane], address, size),
                lane);
      return false;
    }
    targets.hosts[lane] = &wave.scratch[lane * size + address];
  }
  return true;
}

bool Addressing::resolve(Wave &wave, LaneTargets &targets) const {
  targets.bytes.fill(bytes);
  if (space != Space::Buffer)
    addressPointer(wave, targets);
  else if (!addressBuffer(wave, targets))
    return false;
  for (unsigned lane :
       EachLane{isAtomic ? targets.global | targets.scratch : 0}) {
    if (targets.addresses[lane] % bytes) {
      wave.fail(
          "misaligned access",
          formatMessage("an atomic at address %#lx", targets.addresses[lane]),
          lane);
      return false;
    }
  }
  return translateGlobal(wave, targets) && translateScratch(wave, targets);
}

/// Calls `visit` once for each line of 2^lineBits bytes that the lanes touch.
template <typename Visit>
static void forEachLine(const LaneTargets &targets, unsigned lineBits,
                        Visit visit) {
  // An open-addressed set, whose slots hold positions in `lines` plus one.
  std::array<uint8_t, 256> slots{};
  std::array<uint64_t, 2 * maxWaveSize> lines;
  unsigned count = 0;
  uint64_t previous = 0;
  auto insert = [&](uint64_t line) {
    if (line == std::exchange(previous, line))
      return;
    uint8_t slot = line * 0x9e3779b97f4a7c15 >> 56;
    for (; slots[slot]; ++slot)
      if (lines[slots[slot] - 1] == line)
        return;
    lines[count] = line;
    slots[slot] = ++count;
    visit(line);
  };
  for (unsigned lane : EachLane{targets.global}) {
    insert(targets.addresses[lane] >> lineBits);
    insert((targets.addresses[lane] + targets.bytes[lane] - 1) >> lineBits);
  }
}

void countTraffic(Wave &wave, const LaneTargets &targets, unsigned bytes) {
  uint64_t requested = 0, lines = 0;
  for (unsigned lane : EachLane{targets.global})
    requested += targets.bytes[lane];
  forEachLine(targets, 6, [&](uint64_t) { ++lines; });
  wave.group.counters.globalBytesRequested += requested;
  wave.group.counters.globalBytesTouched += lines * 64;
  if (!wave.trace)
    return;
  TraceStep &step = wave.trace->steps.back();
  step.laneBytes = bytes;
  forEachLine(targets, std::countr_zero(wave.group.architecture.lineBytes),
              [&](uint64_t line) {
                wave.trace->lines.push_back(line);
                ++step.lines;
              });
}

} // namespace conv::sim
