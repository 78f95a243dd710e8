// The simulated device's address space.

#ifndef CONV_LIB_SIMULATOR_EXECUTION_DEVICEMEMORY_H
#define CONV_LIB_SIMULATOR_EXECUTION_DEVICEMEMORY_H

#include <cstdint>
#include <string>
#include <vector>

namespace conv::sim {

/// The base of the buffer descriptor through which older architectures reach
/// scratch.
constexpr uint64_t scratchBufferBase = uint64_t(1) << 47;

struct Allocation {
  uint64_t base = 0, size = 0;
  char *host = nullptr;

  bool contains(uint64_t address, uint64_t bytes) const {
    return address - base <= size && bytes <= size - (address - base);
  }
  char *at(uint64_t address) const { return host + (address - base); }
};

/// Allocations lie gigabytes apart, so that a stray 32-bit offset never lands
/// in a neighbour, and each crosses a 4 GiB boundary after its first page, so
/// that a lost carry shows.
class DeviceMemory {
public:
  DeviceMemory() = default;
  DeviceMemory(const DeviceMemory &) = delete;

  /// Zeroed memory, or address 0 if the capacity is exhausted.
  uint64_t allocate(uint64_t bytes);
  /// Fails unless an allocation starts at `address`.
  bool release(uint64_t address);
  uint64_t getAllocatedBytes() const { return allocatedBytes; }

  /// The only allocation that could hold `address`; empty if there is none.
  const Allocation &getNearest(uint64_t address) const {
    uint64_t slot = address >> slotBits;
    return slots[slot < slotCount ? slot : 0];
  }
  /// The host's view of a range, or null unless one allocation holds it all.
  char *translate(uint64_t address, uint64_t bytes) const {
    const Allocation &allocation = getNearest(address);
    return allocation.contains(address, bytes) ? allocation.at(address)
                                               : nullptr;
  }
  /// Where a bad address lies, for a message.
  std::string describe(uint64_t address) const;

private:
  static constexpr unsigned slotBits = 33;
  static constexpr uint64_t slotCount = scratchBufferBase >> slotBits;
  static uint64_t countSlots(uint64_t bytes);

  std::vector<Allocation> slots{slotCount};
  /// Moves on and on, so that a freed address stays invalid for long.
  uint64_t nextSlot = 1;
  uint64_t allocatedBytes = 0;
};

/// An allocation that the simulator makes for itself.
class OwnedAllocation {
public:
  OwnedAllocation(DeviceMemory &memory, uint64_t bytes)
      : memory(memory), address(memory.allocate(bytes)) {}
  OwnedAllocation(const OwnedAllocation &) = delete;
  ~OwnedAllocation() { memory.release(address); }

  /// 0 if the allocation failed.
  uint64_t getAddress() const { return address; }
  char *getHost() const { return memory.getNearest(address).host; }

private:
  DeviceMemory &memory;
  uint64_t address;
};

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_EXECUTION_DEVICEMEMORY_H
