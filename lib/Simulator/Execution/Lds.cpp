#include "Lds.h"

#include "ISA/Message.h"

#include <cstring>

namespace conv::sim {

namespace {
/// A shadow byte. Those that end in "By" carry a wave's number in the low bits.
enum State : uint8_t {
  Untouched = 0x00,
  ReadBy = 0x20,
  ReadByMany = 0x40,
  WrittenBy = 0x60,
  UpdatedBy = 0x80,
  UpdatedByMany = 0xa0,
  // The rest outlast a barrier.
  BeingCopiedBy = 0xc0,
  Uninitialised = 0xe0,
};

/// A workgroup has up to 32 waves.
constexpr uint8_t waveBits = 0x1f;

/// The shadow of one lane's access; bytes beyond it are Untouched.
using States [[gnu::vector_size(16)]] = uint8_t;
} // namespace

static States broadcastState(uint8_t state) { return States{} + state; }

template <unsigned Bytes>
static States loadStates(const uint8_t *shadow) {
  States states = broadcastState(Untouched);
  std::memcpy(&states, shadow, Bytes);
  return states;
}

template <typename Flags>
static bool any(Flags flags) {
  return std::bit_cast<unsigned __int128>(flags) != 0;
}

/// Whether no other wave has touched the byte, or each of the bytes.
template <typename T>
static auto isOwn(T state, unsigned wave) {
  return (state == uint8_t(Untouched)) | (state == uint8_t(ReadBy | wave)) |
         (state == uint8_t(WrittenBy | wave));
}

static States markRead(States states, unsigned wave) {
  States byWave = broadcastState(ReadBy | wave),
         byMany = broadcastState(ReadByMany);
  States marked = states == uint8_t(Untouched) ? byWave : byMany;
  auto stays = (states == byWave) | (states >= uint8_t(WrittenBy));
  return stays ? states : marked;
}

/// Calls `body` with the access's size as a template argument.
template <typename Body>
static auto withSize(const LdsAccess &access, Body body) {
  switch (access.bytes) {
  case 1:
    return body.template operator()<1>();
  case 2:
    return body.template operator()<2>();
  case 4:
    return body.template operator()<4>();
  case 8:
    return body.template operator()<8>();
  case 12:
    return body.template operator()<12>();
  default:
    return body.template operator()<16>();
  }
}

void Lds::reset(unsigned bytes) {
  contents.assign(bytes, 0xff);
  shadow.assign(bytes, Uninitialised);
}

void Lds::passBarrier() {
  for (uint8_t &state : shadow)
    state = state < BeingCopiedBy ? uint8_t(Untouched) : state;
}

void Lds::carryOver(const LdsAccess &access, unsigned wave) {
  withSize(access, [&]<unsigned Bytes> {
    for (unsigned lane : EachLane{access.lanes}) {
      uint8_t *where = &shadow[access.addresses[lane]];
      States states = loadStates<Bytes>(where);
      States changed = broadcastState(access.kind == LdsAccess::Kind::Write
                                          ? WrittenBy | wave
                                          : unsigned(UpdatedByMany));
      if (access.kind == LdsAccess::Kind::Read)
        states = markRead(states, wave);
      else
        states = states < uint8_t(BeingCopiedBy) ? changed : states;
      std::memcpy(where, &states, Bytes);
    }
  });
}

std::optional<Lds::Fault> Lds::checkBounds(const LdsAccess &access) const {
  uint32_t highest = 0;
  for (uint32_t address : access.addresses)
    highest = std::max(highest, address);
  if (uint64_t(highest) + access.bytes <= contents.size())
    return std::nullopt;
  for (unsigned lane : EachLane{access.lanes})
    if (uint64_t(access.addresses[lane]) + access.bytes > contents.size())
      return Fault{
          "access outside LDS", lane,
          formatMessage("%u bytes at address %u, and the workgroup has %zu",
                        access.bytes, access.addresses[lane], contents.size())};
  return std::nullopt;
}

Lds::Fault Lds::describeRace(const LdsAccess &access, unsigned lane,
                             unsigned byte) const {
  unsigned address = access.addresses[lane] + byte;
  unsigned state = shadow[address] & ~waveBits,
           other = shadow[address] & waveBits;
  if (state == BeingCopiedBy)
    return {"LDS race", lane,
            formatMessage(
                "wave %u has not waited for its direct load to address %u",
                other, address)};
  std::string who = state == ReadByMany || state == UpdatedByMany
                        ? "another wave"
                        : formatMessage("wave %u", other);
  return {"LDS race", lane,
          formatMessage("%s %s address %u, with no wait and barrier in between",
                        who.c_str(), state < WrittenBy ? "reads" : "writes",
                        address)};
}

template <unsigned Bytes>
std::optional<Lds::Fault> Lds::readLanes(const LdsAccess &access, unsigned wave,
                                         LaneData &data, WordMasks &undefined) {
  const uint8_t *allContents = contents.data();
  uint8_t *allStates = shadow.data();
  uint8_t written = WrittenBy | wave;
  for (unsigned lane : EachLane{access.lanes}) {
    uint32_t address = access.addresses[lane];
    States states = loadStates<Bytes>(allStates + address);
    auto unusual = (states >= uint8_t(WrittenBy)) & (states != written);
    if (any(unusual)) [[unlikely]] {
      for (unsigned byte = 0; byte < Bytes; ++byte) {
        uint8_t state = allStates[address + byte];
        if (state == Uninitialised)
          undefined[byte / 4] |= laneBit(lane);
        else if (state >= WrittenBy && state != written &&
                 state != (UpdatedBy | wave))
          return describeRace(access, lane, byte);
      }
    }
    states = markRead(states, wave);
    std::memcpy(allStates + address, &states, Bytes);
    std::memcpy(data[lane].data(), allContents + address, Bytes);
  }
  return std::nullopt;
}

std::optional<Lds::Fault> Lds::read(const LdsAccess &access, unsigned wave,
                                    LaneData &data, WordMasks &undefined) {
  undefined = {};
  if (std::optional<Fault> fault = checkBounds(access))
    return fault;
  return withSize(access, [&]<unsigned Bytes> {
    return readLanes<Bytes>(access, wave, data, undefined);
  });
}

template <unsigned Bytes>
std::optional<Lds::Fault> Lds::writeLanes(const LdsAccess &access,
                                          unsigned wave, const LaneData &data) {
  uint8_t *allContents = contents.data(), *allStates = shadow.data();
  bool isCopy = access.kind == LdsAccess::Kind::Copy;
  uint8_t mark = (isCopy ? BeingCopiedBy : WrittenBy) | wave;
  for (unsigned lane : EachLane{access.lanes}) {
    uint32_t address = access.addresses[lane];
    auto *bytes = reinterpret_cast<const uint8_t *>(data[lane].data());
    States states = loadStates<Bytes>(allStates + address);
    auto isFree = isOwn(states, wave) | (states == uint8_t(Uninitialised)) |
                  (states == mark);
    if (any(~isFree)) [[unlikely]] {
      for (unsigned byte = 0; byte < Bytes; ++byte) {
        uint8_t state = allStates[address + byte];
        // Waves that hold copies of one tile all store it, which is harmless.
        bool isRepeat = (state & ~waveBits) == (mark & ~waveBits) &&
                        allContents[address + byte] == bytes[byte];
        if (!isFree[byte] && !isRepeat && state != (UpdatedBy | wave))
          return describeRace(access, lane, byte);
      }
    }
    std::memset(allStates + address, mark, Bytes);
    std::memcpy(allContents + address, bytes, Bytes);
  }
  return std::nullopt;
}

std::optional<Lds::Fault> Lds::write(const LdsAccess &access, unsigned wave,
                                     const LaneData &data) {
  if (std::optional<Fault> fault = checkBounds(access))
    return fault;
  return withSize(access, [&]<unsigned Bytes> {
    return writeLanes<Bytes>(access, wave, data);
  });
}

void Lds::finishCopy(const LdsAccess &access, unsigned wave) {
  States written = broadcastState(WrittenBy | wave);
  withSize(access, [&]<unsigned Bytes> {
    for (unsigned lane : EachLane{access.lanes}) {
      uint8_t *where = &shadow[access.addresses[lane]];
      States states = loadStates<Bytes>(where);
      states = states == uint8_t(BeingCopiedBy | wave) ? written : states;
      std::memcpy(where, &states, Bytes);
    }
  });
}

std::optional<Lds::Fault> Lds::claimAtomic(const LdsAccess &access,
                                           unsigned wave) {
  if (std::optional<Fault> fault = checkBounds(access))
    return fault;
  for (unsigned lane : EachLane{access.lanes}) {
    uint32_t address = access.addresses[lane];
    if (address % access.bytes)
      return Fault{"misaligned access", lane,
                   formatMessage("an atomic at LDS address %u", address)};
    for (unsigned byte = 0; byte < access.bytes; ++byte) {
      uint8_t &state = shadow[address + byte];
      if (state == Uninitialised)
        return Fault{
            "use of uninitialised LDS", lane,
            formatMessage("nothing has written address %u", address + byte)};
      if (state == Untouched)
        state = UpdatedBy | wave;
      else if (isOwn(state, wave))
        state = WrittenBy | wave;
      else if (state < UpdatedBy || state > UpdatedByMany)
        return describeRace(access, lane, byte);
      else if (state != (UpdatedBy | wave))
        state = UpdatedByMany;
    }
  }
  return std::nullopt;
}

void Lds::forget(const LdsAccess &access, unsigned word, LaneMask lanes) {
  for (unsigned lane : EachLane{access.lanes & lanes})
    std::memset(&shadow[access.addresses[lane] + word * 4], Uninitialised,
                std::min<unsigned>(access.bytes, 4));
}

} // namespace conv::sim
