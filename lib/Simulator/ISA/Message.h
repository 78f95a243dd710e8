// Formatting that costs the simulator's many files little compile time.

#ifndef CONV_LIB_SIMULATOR_ISA_MESSAGE_H
#define CONV_LIB_SIMULATOR_ISA_MESSAGE_H

#include <string>

namespace conv::sim {

/// What printf would print.
[[gnu::format(printf, 1, 2), gnu::cold]] std::string
formatMessage(const char *format, ...);

} // namespace conv::sim

#endif // CONV_LIB_SIMULATOR_ISA_MESSAGE_H
