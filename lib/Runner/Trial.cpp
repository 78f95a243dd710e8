#include "Trial.h"

#include "Npy.h"
#include "conv/ExecutionEngine/ModuleFile.h"
#include "conv/Support/Files.h"

#include "llvm/Support/FileSystem.h"

using namespace conv;
using namespace conv::runner;
using llvm::Error;

Report Trial::load(const Variant &variant, Action action) const {
  // Loading includes compiling, where the driver is given PTX.
  constexpr double loadTimeoutSeconds = 300;
  const Build &build = variant.build.get();
  Report report{session, job, &plan, &variant};
  report.failure = build.failure;
  if (build.failure)
    return report;
  report.build = &build;
  if (!harness)
    return report;

  std::unique_ptr<Executable> executable;
  report.failure = Failure(session.checkpoints.runStep(
      variant.id + " load", session.getTimeout(loadTimeoutSeconds),
      [&]() -> Error {
        if (Error error =
                Executable::load(*session.machine.device, build.module)
                    .moveInto(executable))
          return error;
        std::vector<KernelResources> resources(build.module.kernels.size());
        for (auto [kernel, found] : llvm::enumerate(resources))
          if (Error error = executable->getResources(kernel).moveInto(found))
            return error;
        report.resources = std::move(resources);
        return Error::success();
      }));
  if (!report.failure)
    report.failure = Failure(action(*executable, report));
  if (report.failure)
    report.microseconds.reset();
  return report;
}

Error Trial::runKernelStep(const std::string &step, const Report &report,
                           llvm::function_ref<Error()> run) const {
  // Ten runs at 1 TFLOP/s and 20 GB/s: far slower than any GPU. Each launch
  // may also be timed alone, and pass over the workspace. The simulator stops
  // an endless kernel itself.
  constexpr double secondsPerLaunch = 0.1;
  double limit =
      session.machine.isSimulated
          ? 0
          : 3 +
                10 * (plan.graph->operationCount / 1e12 +
                      plan.graph->countOperandBytes() / 2e10) +
                secondsPerLaunch * report.build->module.launches.size();
  return session.checkpoints.runStep(step, session.getTimeout(limit), [&] {
    Failure failure(run());
    if (failure && !harness->isDeviceAlive())
      session.checkpoints.abortWorker(failure.message);
    return failure.toError();
  });
}

Error Trial::measure(const Executable &executable, TimingMode mode,
                     Report &report) const {
  return runKernelStep(report.variant->id + " run", report, [&] {
    return harness->time(executable, mode).moveInto(report.microseconds);
  });
}

Error Trial::profile(const Executable &executable, Report &report) const {
  std::vector<LaunchInfo> launches;
  if (job.module)
    for (const Launch &launch : job.module->launches)
      launches.push_back({job.module->kernels[launch.kernel].name});
  else if (Error error = plan.source
                             ->listLaunches(session.makeCompileOptions(
                                 report.variant->config))
                             .moveInto(launches))
    return error;
  llvm::erase_if(launches, std::mem_fn(&LaunchInfo::isPreparation));
  std::vector<double> times;
  for (const sim::LaunchStatistics &launch : report.statistics)
    times.push_back(launch.modelledMicroseconds);
  if (!session.machine.isSimulated)
    if (Error error =
            runKernelStep(report.variant->id + " profile", report, [&] {
              return harness->timeLaunches(executable).moveInto(times);
            }))
      return error;
  for (auto [launch, time] : llvm::zip_equal(launches, times))
    report.profile.push_back({launch, time});
  return Error::success();
}

Error Trial::runSets(const Executable &executable, Report &report) const {
  const Options &options = session.options;
  for (auto [index, set] : llvm::enumerate(harness->getSets())) {
    if (!set.expected && options.save.empty())
      continue;
    if (Error error = runKernelStep(report.variant->id + " run", report, [&] {
          return harness->run(executable, index).moveInto(report.microseconds);
        }))
      return error;
    if (Error error = harness->download())
      return error;
    if (!set.expected)
      continue;
    CheckReport check = set.expected->check(harness->getResults());
    report.sampled |= check.sampled;
    report.unbounded = report.checkedOn.empty()
                           ? check.unbounded
                           : std::min(report.unbounded, check.unbounded);
    report.checkedOn.push_back(set.label);
    if (!check.passed()) {
      report.verified = false;
      return makeError("wrong result on {0}: {1}", set.label,
                       llvm::StringRef(check.describe()).rtrim());
    }
  }
  if (job.verify)
    report.verified = true;
  return Error::success();
}

Error Trial::save(Report &report) const {
  if (harness)
    for (auto [path, result] :
         llvm::zip(session.options.save, harness->getResults()))
      if (Error error = saveNpy(path, result))
        return error;
  const std::string &directory = session.options.saveModules;
  if (directory.empty())
    return Error::success();
  if (std::error_code code = llvm::sys::fs::create_directories(directory))
    return makeError("cannot create '{0}': {1}", directory, code.message());
  std::string bytes = serializeModule(report.build->module);
  report.modulePath = directory + "/" + Cache::makeKey({bytes}) + ".convc";
  return writeFile(report.modulePath, {bytes});
}

Report Trial::time(const Variant &variant, TimingMode mode) const {
  return load(variant, [&](const Executable &executable, Report &report) {
    return measure(executable, mode, report);
  });
}

Report Trial::evaluate(const Variant &variant) const {
  const Options &options = session.options;
  bool isSimulated = session.machine.isSimulated;
  return load(
      variant, [&](const Executable &executable, Report &report) -> Error {
        if (Error error = runSets(executable, report))
          return error;
        // Any simulated run gives the time; a GPU's needs many.
        if (options.noTiming)
          report.microseconds.reset();
        else if (!isSimulated || !report.microseconds)
          if (Error error = measure(executable, TimingMode::Thorough, report))
            return error;
        if (isSimulated)
          report.statistics = sim::takeStatistics();
        return options.profile ? profile(executable, report) : Error::success();
      });
}
