#include "Planner.h"

#include "llvm/Support/xxhash.h"

#include <random>

#include <unistd.h>

using namespace conv;
using namespace conv::runner;
using llvm::Error;
using llvm::Expected;
using llvm::StringRef;

constexpr double compileTimeoutSeconds = 300;

static unsigned getThreadCount(const Options &options) {
  return std::min<uint64_t>(options.jobs.value_or(0), 1024);
}

CompileOptions Session::makeCompileOptions(StringRef config) const {
  int64_t present = machine.device ? machine.device->getComputeUnits() : 0;
  return {machine.target, int64_t(options.computeUnits.value_or(present)),
          config.str(), options.emit == "binary" ? 1 : getThreadCount(options)};
}

Planner::Planner(Session &session, llvm::ArrayRef<Job> jobs,
                 std::vector<size_t> pending)
    : session(session), jobs(jobs), pending(std::move(pending)),
      compilers(llvm::hardware_concurrency(getThreadCount(session.options))),
      planning(llvm::hardware_concurrency(1)),
      dataGeneration(llvm::hardware_concurrency(1)) {}

Error Planner::build(const Source &source, const std::string &config,
                     Build &result) const {
  // Lowers the priority below that of the thread that launches kernels. On
  // Linux this affects only the calling thread and the programs that it starts.
  static thread_local bool hasLowPriority = false;
  if (session.machine.isGpu() && gettid() != getpid() &&
      !std::exchange(hasLowPriority, true))
    std::ignore = nice(10);

  double start = getSeconds();
  if (Error error =
          session.compiler.compile(source, session.makeCompileOptions(config))
              .moveInto(static_cast<CompileResult &>(result)))
    return error;
  result.milliseconds = (getSeconds() - start) * 1e3;
  return Error::success();
}

static StringRef getTunedOrigin(bool isMeasured) {
  return isMeasured ? "tuned-measured" : "tuned-modelled";
}

Error Planner::chooseVariants(const Job &job, Plan &plan) const {
  const Options &options = session.options;
  CompileOptions compileOptions = session.makeCompileOptions(job.config);
  std::vector<Candidate> candidates;
  if (options.randomConfigs || job.tune) {
    if (Error error =
            plan.source->listConfigs(compileOptions).moveInto(candidates))
      return error;
    if (candidates.empty())
      return rejectInput("no valid config agrees with '{0}'", job.config);
  }
  if (options.randomConfigs) {
    llvm::shuffle(
        candidates.begin(), candidates.end(),
        std::mt19937_64(options.seed.value_or(1) ^
                        llvm::xxh3_64bits(plan.source->getFingerprint())));
    for (const Candidate &candidate :
         llvm::ArrayRef(candidates).take_front(*options.randomConfigs))
      plan.variants.push_back({candidate, "random"});
    return Error::success();
  }

  std::optional<TuningResult> tuned =
      session.compiler.loadTuning(*plan.source, compileOptions);
  TuningOptions tuning{options.tuneCandidates, options.tuneSeconds,
                       session.machine.isGpu()};
  candidates = selectCandidates(std::move(candidates), tuning, tuned);
  if (!tuned || options.printCandidates ||
      !isTuningRedundant(*tuned, candidates.size(), tuning))
    for (const Candidate &candidate : candidates)
      plan.candidates.push_back({candidate, getTunedOrigin(tuning.isMeasured)});
  if (options.withDefault || (!tuned && !job.tune))
    plan.variants.push_back({{job.config}, "default"});
  if (tuned && plan.candidates.empty())
    plan.variants.push_back(
        {{tuned->config}, getTunedOrigin(tuned->isMeasured)});
  return Error::success();
}

Error Planner::checkDataFits(const Job &job, Plan &plan) const {
  const Options &options = session.options;
  // The timing model alone needs no data, and so no host memory.
  if (session.machine.isSimulated && !job.verify && options.load.empty() &&
      options.save.empty())
    return Error::success();
  return checkMemory(job, *plan.graph, session.machine)
      .moveInto(plan.memoryFraction);
}

Error Planner::planModule(size_t index, Plan &plan) const {
  const Module &module = *jobs[index].module;
  std::promise<Build> build;
  build.set_value({{module}});
  plan.variants.push_back({{module.config},
                           "module",
                           llvm::formatv("{0} module", index),
                           build.get_future()});
  plan.graph = {llvm::to_vector(module.inputs),
                llvm::to_vector(module.outputs)};
  return session.options.runs() ? checkDataFits(jobs[index], plan)
                                : Error::success();
}

Error Planner::makePlan(size_t index, const std::shared_ptr<Plan> &plan) {
  const Options &options = session.options;
  const Job &job = jobs[index];
  if (job.failure)
    return job.failure.toError();
  if (job.module)
    return planModule(index, *plan);
  if (Error error =
          (job.part
               ? Source::fromProblem(job.part->problem, job.epilogue,
                                     options.constantWeights)
               : Source::fromBytes(job.text, job.name, options.constantWeights))
              .moveInto(plan->source))
    return error;
  plan->source->printWarning();
  if (options.listConfigs)
    return Error::success();
  if (options.runs()) {
    if (Error error = readGraph(*plan->source).moveInto(plan->graph))
      return error;
    if (Error error = checkDataFits(job, *plan))
      return error;
  }
  if (Error error = chooseVariants(job, *plan))
    return error;

  for (auto [kind, variants] : {std::pair{"variant", &plan->variants},
                                {"candidate", &plan->candidates}})
    for (Variant &variant : *variants) {
      variant.id = llvm::formatv("{0} {1} {2}", index, kind, variant.config);
      if (options.emitsText())
        continue;
      // The plan owns this task, so a shared_ptr would form a cycle.
      variant.build =
          compilers.async([this, weak = std::weak_ptr(plan), id = variant.id,
                           config = variant.config] {
            Build result;
            if (std::shared_ptr<Plan> plan = weak.lock();
                plan && !plan->cancelsBuilds)
              result.failure = Failure(session.checkpoints.runStep(
                  id + " compile", session.getTimeout(compileTimeoutSeconds),
                  [&] { return build(*plan->source, config, result); }));
            return result;
          });
    }
  return Error::success();
}

std::shared_ptr<Plan> Planner::takePlan() {
  // Enough to keep every core busy when each job has one config.
  size_t lookAhead = compilers.getMaxConcurrency() + 1;
  while (plans.size() < std::min(numTaken + lookAhead, pending.size()))
    plans.push_back(planning.async([this, index = pending[plans.size()]] {
      auto plan = std::make_shared<Plan>();
      plan->failure = Failure(
          session.checkpoints.runStep(llvm::formatv("{0} plan", index),
                                      session.getTimeout(compileTimeoutSeconds),
                                      [&] { return makePlan(index, plan); }));
      return plan;
    }));
  return std::exchange(plans[numTaken++], {}).get();
}

std::shared_ptr<Planner::Data> Planner::makeData(size_t index,
                                                 const Plan &plan) const {
  auto data = std::make_shared<Data>();
  data->failure = Failure(
      session.checkpoints.runStep(llvm::formatv("{0} data", index), 0, [&] {
        return makeTestData(session.options, jobs[index], *plan.graph,
                            session.machine)
            .moveInto(data->sets);
      }));
  return data;
}

Expected<std::vector<DataSet>> Planner::takeData(const Plan &plan) {
  size_t index = pending[numTaken - 1];
  std::shared_ptr<Data> data;
  if (auto prefetched = prefetchedData.find(index);
      prefetched != prefetchedData.end())
    data = prefetched->second.get();
  prefetchedData.erase(prefetchedData.begin(),
                       prefetchedData.upper_bound(index));
  if (!data)
    data = makeData(index, plan);

  // The simulator uses the cores itself, so only a GPU gains from an overlap.
  constexpr double maxPrefetchFraction = 0.1;
  constexpr size_t maxPrefetchedJobs = 2;
  if (session.machine.isGpu() && plan.memoryFraction < maxPrefetchFraction)
    for (size_t next = numTaken;
         next < std::min(numTaken + maxPrefetchedJobs, plans.size()); ++next)
      if (!prefetchedData.contains(pending[next]))
        prefetchedData[pending[next]] = dataGeneration.async(
            [this, index = pending[next], future = plans[next]] {
              const Plan &plan = *future.get();
              return !plan.failure && plan.memoryFraction < maxPrefetchFraction
                         ? makeData(index, plan)
                         : nullptr;
            });
  if (data->failure)
    return data->failure.toError();
  return std::move(data->sets);
}

void Planner::finish() {
  dataGeneration.wait();
  planning.wait();
  compilers.wait();
  session.compiler.pruneCache(session.options.cacheLimit.value_or(1024) *
                              1'000'000);
}
