// The search for a job's fastest config.

#ifndef CONV_LIB_RUNNER_TUNER_H
#define CONV_LIB_RUNNER_TUNER_H

#include "Trial.h"

namespace conv::runner {

/// Times the plan's candidates, and reports on the fastest one that verifies.
/// The winner goes into the cache. `id` names the job in the checkpoint log.
Report tune(const Trial &trial, const std::string &id);

} // namespace conv::runner

#endif // CONV_LIB_RUNNER_TUNER_H
