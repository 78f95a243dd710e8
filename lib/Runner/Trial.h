// Loads, verifies and times one job's variants. A fault or a hang fails the
// variant, not the job.

#ifndef CONV_LIB_RUNNER_TRIAL_H
#define CONV_LIB_RUNNER_TRIAL_H

#include "Harness.h"
#include "Report.h"

namespace conv::runner {

class Trial {
public:
  /// `harness` is null if nothing is to run.
  Trial(const Session &session, const Job &job, const Plan &plan,
        Harness *harness)
      : session(session), job(job), plan(plan), harness(harness) {}

  /// Times `variant` without verifying it.
  Report time(const Variant &variant, TimingMode mode) const;
  /// Verifies and times `variant`.
  Report evaluate(const Variant &variant) const;
  /// Saves what the options ask for of the variant that was evaluated last.
  llvm::Error save(Report &report) const;

  const Session &session;
  const Job &job;
  const Plan &plan;

private:
  using Action = llvm::function_ref<llvm::Error(const Executable &, Report &)>;

  Report load(const Variant &variant, Action action) const;
  llvm::Error runKernelStep(const std::string &step, const Report &report,
                            llvm::function_ref<llvm::Error()> run) const;
  llvm::Error runSets(const Executable &executable, Report &report) const;
  llvm::Error profile(const Executable &executable, Report &report) const;
  llvm::Error measure(const Executable &executable, TimingMode mode,
                      Report &report) const;

  Harness *harness;
};

} // namespace conv::runner

#endif // CONV_LIB_RUNNER_TRIAL_H
