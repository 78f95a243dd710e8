#include "DeviceMemory.h"

#include "ISA/Message.h"

#include <algorithm>
#include <sys/mman.h>

namespace conv::sim {

static constexpr uint64_t offsetInSlot = (uint64_t(1) << 32) - 4096;
/// An aligned scalar load may run this far past an allocation's end.
static constexpr uint64_t tailPadding = 64;

uint64_t DeviceMemory::countSlots(uint64_t bytes) {
  return ((offsetInSlot + bytes) >> slotBits) + 1;
}

uint64_t DeviceMemory::allocate(uint64_t bytes) {
  if (bytes >= scratchBufferBase)
    return 0;
  uint64_t needed = countSlots(bytes);
  for (uint64_t step = 0; step < slotCount; ++step) {
    uint64_t first = (nextSlot + step) % slotCount;
    if (first == 0 || first + needed > slotCount ||
        std::any_of(&slots[first], &slots[first] + needed,
                    [](const Allocation &slot) { return slot.host; }))
      continue;
    // Pages are backed when touched, so a tensor may exceed the host's memory.
    void *host = mmap(nullptr, bytes + tailPadding, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (host == MAP_FAILED)
      return 0;
    Allocation allocation{(first << slotBits) + offsetInSlot, bytes,
                          static_cast<char *>(host)};
    std::fill_n(&slots[first], needed, allocation);
    nextSlot = first + needed;
    allocatedBytes += bytes;
    return allocation.base;
  }
  return 0;
}

bool DeviceMemory::release(uint64_t address) {
  Allocation allocation = getNearest(address);
  if (!allocation.host || allocation.base != address)
    return false;
  munmap(allocation.host, allocation.size + tailPadding);
  std::fill_n(&slots[address >> slotBits], countSlots(allocation.size),
              Allocation());
  allocatedBytes -= allocation.size;
  return true;
}

std::string DeviceMemory::describe(uint64_t address) const {
  const Allocation &allocation = getNearest(address);
  if (!allocation.host)
    return formatMessage("address %#lx, near no allocation", address);
  return formatMessage("offset %ld of the %lu-byte allocation at %#lx",
                       int64_t(address - allocation.base), allocation.size,
                       allocation.base);
}

} // namespace conv::sim
