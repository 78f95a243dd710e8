#include "Wave.h"

#include "ISA/Message.h"
#include "Workgroup.h"

namespace conv::sim {

Undefined UndefinedValues::get(RegisterRange range) const {
  Undefined all;
  if (isTracking())
    for (unsigned index = range.first; index < range.end(); ++index)
      all |= registers[index];
  return all;
}

void UndefinedValues::assign(RegisterRange range, LaneMask written,
                             Undefined value) {
  value.lanes &= written;
  if (!isTracking() && !value.lanes)
    return;
  registers.resize(registerCount);
  for (unsigned index = range.first; index < range.end(); ++index) {
    registers[index].lanes &= range.isVector() ? ~written : 0;
    registers[index] |= value;
  }
}

void UndefinedValues::assignSums(RegisterRange result, RegisterRange addend,
                                 llvm::MutableArrayRef<Undefined> products) {
  for (uint16_t index = 0; index < addend.count; ++index)
    products[index] |= get({uint16_t(addend.first + index), 1});
  for (uint16_t index = 0; index < result.count; ++index)
    assign({uint16_t(result.first + index), 1}, allLanes, products[index]);
}

void Wave::requireDefined(RegisterRange registers, LaneMask lanes) {
  Undefined value = undefined.get(registers);
  if (value.lanes & lanes)
    fail("use of uninitialised LDS",
         formatMessage(
             "the value comes from `%s`, which read bytes that nothing had "
             "written",
             value.origin->text.c_str()),
         std::countr_zero(value.lanes & lanes));
}

bool Wave::requireAllLanes(const char *operation) {
  if (getExec() != lanes)
    fail("partial wave",
         formatMessage("%s needs every lane active", operation));
  return getExec() == lanes;
}

void Wave::setMode(uint32_t value) {
  mode = value;
  constexpr uint32_t halfDenormals = 0xc0, halfSaturation = 1 << 23;
  if ((mode & (halfDenormals | halfSaturation)) != halfDenormals)
    fail("unsupported mode",
         formatMessage("MODE is %#x; the simulator keeps f16 and f64 "
                       "denormals, and lets f16 overflow",
                       mode));
}

void Wave::fail(const char *kind, const std::string &detail, unsigned lane) {
  if (state == State::Failed)
    return;
  state = State::Failed;
  const Kernel &kernel = group.dispatch.kernel;
  auto [x, y, z] = group.id;
  group.diagnostic =
      formatMessage("%s: %s\n  in kernel %s, workgroup (%u, %u, %u), wave %u",
                    kind, detail.c_str(), kernel.name.c_str(), x, y, z, index);
  if (lane != noLane)
    group.diagnostic += formatMessage(", lane %u", lane);
  if (current)
    group.diagnostic += "\n  at " + kernel.locate(*current);
}

} // namespace conv::sim
