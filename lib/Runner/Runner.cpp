#include "conv/Runner/Runner.h"

#include "Tuner.h"
#include "conv/ExecutionEngine/ModuleFile.h"
#include "conv/Support/Files.h"

#include "llvm/ADT/StringExtras.h"

#include <csignal>

using namespace conv;
using namespace conv::runner;
using llvm::Error;
using llvm::Expected;
using llvm::formatv;
using llvm::StringRef;

namespace {
/// Executes one job's plan, and records its reports.
class JobRun {
public:
  JobRun(const Session &session, const Job &job, std::string id,
         const Plan &plan)
      : session(session), options(session.options), job(job), id(std::move(id)),
        plan(plan) {}

  /// Returns only errors that are not specific to a variant.
  Error run(Planner &planner) const;

private:
  Error listConfigs(bool needsHeading) const;
  Error emit(const Variant &variant) const;
  Error explain(const Variant &variant) const;
  Error printIr(const Variant &variant) const;
  Error runVariants(Harness *harness) const;

  const Session &session;
  const Options &options;
  const Job &job;
  std::string id;
  const Plan &plan;
};
} // namespace

Error JobRun::listConfigs(bool needsHeading) const {
  auto configs =
      plan.source->listConfigs(session.makeCompileOptions(job.config));
  if (!configs)
    return configs.takeError();
  std::string text;
  if (needsHeading && !options.json)
    text = "# " + Report{session, job}.getHeading() + "\n";
  for (auto [index, candidate] : llvm::enumerate(*configs)) {
    Variant variant{candidate};
    text += options.json
                ? Report{session, job, &plan, &variant}.toCandidateJson(index)
                : candidate.config + "\n";
  }
  session.checkpoints.record(id + " configs", nullptr, text);
  return Error::success();
}

Error JobRun::emit(const Variant &variant) const {
  std::string path = options.save.empty() ? "-" : options.save.front();
  if (options.emit == "launches") {
    Expected<std::vector<LaunchInfo>> launches =
        plan.source->listLaunches(session.makeCompileOptions(variant.config));
    return launches ? writeFile(path, {formatLaunches(*launches)})
                    : launches.takeError();
  }
  if (options.emitsText()) {
    Expected<std::string> text = plan.source->compileToText(
        session.makeCompileOptions(variant.config), options.emit);
    return text ? writeFile(path, {*text}) : text.takeError();
  }
  const Build &build = variant.build.get();
  if (build.failure)
    return build.failure.toError();
  if (options.emit == "module")
    return writeFile(path, {serializeModule(build.module)});
  const std::vector<std::string> &code = build.module.codeObjects;
  if (code.size() != 1)
    return rejectInput(
        "--emit binary needs one code object, but there are {0}; "
        "--emit module holds them all",
        code.size());
  if (options.save.empty() && getApi(build.module.target) == Api::Hip)
    return rejectInput(
        "--emit binary needs --save FILE, since a hsaco is not text");
  return writeFile(path, {code.front()});
}

Error JobRun::explain(const Variant &variant) const {
  std::string key = variant.id + " explanation";
  if (!options.explain || session.checkpoints.lookup(key))
    return Error::success();
  Expected<std::string> text =
      plan.source->explainConfig(session.makeCompileOptions(variant.config));
  if (!text)
    return text.takeError();
  std::string lines = StringRef(*text).rtrim().str() + "\n";
  // --json and --emit reserve standard output.
  bool usesStderr = options.json || !options.emit.empty();
  session.checkpoints.record(key, nullptr, usesStderr ? "" : lines,
                             usesStderr ? lines : "");
  return Error::success();
}

Error JobRun::printIr(const Variant &variant) const {
  std::string key = variant.id + " IR";
  if (!options.printsIr || session.checkpoints.lookup(key))
    return Error::success();
  Expected<std::string> text =
      plan.source->traceLowering(session.makeCompileOptions(variant.config));
  if (!text)
    return text.takeError();
  session.checkpoints.record(key, nullptr, "", *text);
  return Error::success();
}

Error JobRun::runVariants(Harness *harness) const {
  Trial trial(session, job, plan, harness);
  auto finish = [&](Report report, const std::string &reportId) {
    if (report.variant)
      if (Error error = printIr(*report.variant))
        return error;
    // IR that is already lowered has no choice left to explain.
    if (report.build && !session.isInputLowered)
      if (Error error = explain(*report.variant))
        return error;
    if (!report.failure)
      report.failure = Failure(trial.save(report));
    recordReport(report, reportId);
    return Error(Error::success());
  };
  for (auto [index, variant] : llvm::enumerate(plan.variants)) {
    std::string reportId = formatv("{0} {1}", id, index);
    if (!isReportRecorded(session.checkpoints, reportId))
      if (Error error = finish(trial.evaluate(variant), reportId))
        return error;
  }
  if (plan.candidates.empty() || isReportRecorded(session.checkpoints, id))
    return Error::success();
  return finish(tune(trial, id), id);
}

Error JobRun::run(Planner &planner) const {
  if (plan.failure)
    return plan.failure.toError();
  if (options.listConfigs)
    return listConfigs(/*needsHeading=*/planner.getNumJobs() > 1);
  if (!options.emit.empty()) {
    if (Error error = printIr(plan.variants.front()))
      return error;
    if (Error error = explain(plan.variants.front()))
      return error;
    return emit(plan.variants.front());
  }
  // A single variant that does not compile needs no test data.
  if (!options.runs() ||
      (plan.candidates.empty() && plan.variants.size() == 1 &&
       plan.variants.front().build.get().failure))
    return runVariants(nullptr);

  Expected<std::vector<DataSet>> sets = planner.takeData(plan);
  if (!sets)
    return sets.takeError();
  Device::Scope scope(*session.machine.device);
  auto harness =
      Harness::create(session.machine, *plan.graph, std::move(*sets));
  return harness ? runVariants(harness->get()) : harness.takeError();
}

/// The architecture of the first module, or that a single MLIR file is already
/// lowered for.
static Expected<std::string> findCommittedTarget(llvm::ArrayRef<Job> jobs) {
  const Job &job = jobs.front();
  if (job.module)
    return job.module->target;
  if (jobs.size() > 1 || job.part || job.failure)
    return "";
  Expected<Source> source =
      Source::fromBytes(job.text, job.name, /*constantWeights=*/false);
  if (!source)
    return source.takeError();
  return source->getCommittedTarget();
}

/// Runs the jobs that `checkpoints` has not recorded as done.
static Error runJobs(const Options &options, llvm::ArrayRef<Job> jobs,
                     CheckpointLog &checkpoints) {
  std::string activity;
  auto showLaunch = [&, shown = -1](double fraction) mutable {
    if (int percent = fraction * 100; std::exchange(shown, percent) != percent)
      checkpoints.showProgress(formatv("{0,3}% {1}", percent, activity).str());
  };
  std::string committedTarget;
  Machine machine;
  if (Error error = checkpoints.runStep("start", 0, [&]() -> Error {
        if (Error error = findCommittedTarget(jobs).moveInto(committedTarget))
          return error;
        return Machine::open(options, committedTarget, showLaunch)
            .moveInto(machine);
      }))
    return error;
  CachingCompiler compiler(
      Cache(options.noCache ? "" : Cache::getDefaultDirectory()),
      options.runs() && machine.getKind() == "cuda"
          ? Assembler::find(machine.device->getTarget(),
                            machine.device->getDriver().cuda.version)
          : std::nullopt);
  Session session{options, checkpoints, std::move(machine), compiler,
                  !committedTarget.empty()};

  std::vector<size_t> pending;
  for (size_t index = 0; index < jobs.size(); ++index)
    if (!checkpoints.lookup(formatv("{0} done", index).str()))
      pending.push_back(index);
  Planner planner(session, jobs, pending);
  for (size_t index : pending) {
    const Job &job = jobs[index];
    std::string id = std::to_string(index);
    activity = formatv("[{0}/{1}] {2}", index + 1, jobs.size(), job.name);
    checkpoints.showProgress(activity);
    std::shared_ptr<Plan> plan = planner.takePlan();
    Report report{session, job};
    report.failure = Failure(checkpoints.runStep(
        id, 0, [&] { return JobRun(session, job, id, *plan).run(planner); }));
    plan->cancelsBuilds = true;
    if (report.failure)
      recordReport(report, id);
    checkpoints.record(id + " done", nullptr);
  }
  planner.finish();
  return Error::success();
}

static Error runBatch(const Options &options, CheckpointLog &checkpoints) {
  Expected<JobList> list = collectJobs(options);
  if (!list)
    return list.takeError();
  auto work = [&] {
    if (Failure failure{runJobs(options, list->jobs, checkpoints)})
      recordFailure(checkpoints, failure, options.json);
  };
  if (options.inProcess)
    work();
  else if (Error error = checkpoints.supervise(work))
    return error;
  std::string summary = summarize(checkpoints, list->skipped);
  bool usesStderr = options.json || options.listConfigs;
  checkpoints.record("summary", nullptr, usesStderr ? "" : summary,
                     usesStderr ? summary : "");
  return Error::success();
}

int runner::runMain(const std::vector<std::string> &arguments) {
  // Past `ulimit -f` a write then fails, and leaves no temporary file behind.
  std::signal(SIGXFSZ, SIG_IGN);
  // An inherited SIG_IGN would discard the exit status of workers and of ptxas.
  std::signal(SIGCHLD, SIG_DFL);
  CheckpointLog checkpoints;
  Expected<Options> options = Options::parse(arguments);
  if (!options)
    recordFailure(checkpoints, Failure(options.takeError()),
                  llvm::is_contained(arguments, "--json"));
  else if (options->help || options->version)
    std::fputs(options->help ? Options::getHelp().c_str()
                             : "conv-runner " CONV_VERSION "\n",
               stdout);
  else if (Failure failure{runBatch(*options, checkpoints)})
    recordFailure(checkpoints, failure, options->json);
  if (std::fflush(stdout) != 0 || std::ferror(stdout))
    recordFailure(checkpoints,
                  Failure(makeError("cannot write to standard output")),
                  /*asJson=*/false);
  return static_cast<int>(getExitStatus(checkpoints));
}
