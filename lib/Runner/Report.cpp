#include "Report.h"

#include "llvm/ADT/StringExtras.h"

using namespace conv;
using namespace conv::runner;
using llvm::formatv;
using llvm::StringRef;

static std::string getLabel(const Job &job) {
  if (!job.part || job.part->direction == Direction::Forward)
    return job.name;
  return formatv("{0} ({1})", job.name, getDirectionName(job.part->direction));
}

std::string Report::getHeading() const {
  if (job.file.empty())
    return getLabel(job);
  return formatv("{0}:{1}: {2}", job.file, job.line, getLabel(job));
}

double Report::getTeraflops() const {
  return plan->graph->operationCount / *microseconds / 1e6;
}

double Report::getGigabytesPerSecond() const {
  return plan->graph->countOperandBytes() / *microseconds / 1e3;
}

StringRef Report::getTimeKind() const {
  return session.machine.isSimulated ? "modelled" : "measured";
}

static void describeKernels(const Report &report, llvm::raw_ostream &out) {
  const Module &module = report.build->module;
  for (const Launch &launch : module.launches) {
    const Kernel &kernel = module.kernels[launch.kernel];
    out << formatv("  launch     {0}: {1} workgroups of {2} threads, {3} bytes "
                   "shared",
                   kernel.name, launch.workgroups, kernel.threads,
                   kernel.sharedBytes);
    if (!report.resources.empty())
      out << formatv(", {0} registers, {1} bytes spilled",
                     report.resources[launch.kernel].registers,
                     report.resources[launch.kernel].spillBytes);
    out << "\n";
  }
  for (const sim::LaunchStatistics &launch : report.statistics) {
    std::string profile = sim::describe(launch);
    for (StringRef line : llvm::split(StringRef(profile).rtrim(), '\n'))
      out << "    " << line << "\n";
  }
}

static void describeModule(const Module &module, llvm::raw_ostream &out) {
  for (const TensorSpec &spec : module.inputs)
    out << "  input      " << spec.str() << "\n";
  for (const TensorSpec &spec : module.outputs)
    out << "  output     " << spec.str() << "\n";
  out << formatv("  plan       {0} launches and {1} to prepare; {2} bytes of "
                 "workspace and {3} prepared\n",
                 module.launches.size(), module.preparation.size(),
                 module.workspaceBytes, module.preparedBytes);
}

/// "a", "a and b" or "a, b and c".
static std::string joinLabels(llvm::ArrayRef<StringRef> labels) {
  if (labels.size() < 2)
    return llvm::join(labels, "");
  return llvm::join(labels.drop_back(), ", ") + " and " + labels.back().str();
}

static void describeRun(const Report &report, llvm::raw_ostream &out) {
  if (report.verified == true)
    out << formatv("  verified   {0}, on {1}\n",
                   report.sampled ? "a sample of the elements"
                                  : "every element",
                   joinLabels(report.checkedOn));
  else if (report.verified == false || !report.failure)
    out << (report.verified ? "  WRONG RESULT\n" : "  not verified\n");
  if (report.verified == true && report.unbounded > 0)
    out << formatv("             but {0} elements have no useful error bound\n",
                   report.unbounded);
  if (!report.microseconds)
    return;
  out << formatv("  time       {0:f2} us {1}, ", *report.microseconds,
                 report.getTimeKind());
  if (!report.job.module)
    out << formatv("{0:f2} TFLOP/s, ", report.getTeraflops());
  out << formatv("{0:f1} GB/s\n", report.getGigabytesPerSecond());
  if (report.job.printsPerfLine)
    out << llvm::format("Perf: %g ms, %g TFlops, %g GB/s",
                        *report.microseconds / 1e3, report.getTeraflops(),
                        report.getGigabytesPerSecond())
        << (report.session.machine.isSimulated ? " (modelled)\n" : "\n");
}

std::string Report::toText() const {
  if (!build)
    return "";
  const Machine &machine = session.machine;
  std::string text;
  llvm::raw_string_ostream out(text);
  out << getLabel(job);
  if (job.count > 1)
    out << formatv(" ({0} times)", job.count);
  out << "\n  target     " << machine.target;
  if (session.options.runs())
    out << (machine.isSimulated ? " in the simulator"
                                : " on " + machine.device->getName());
  out << formatv("\n  config     {0} ({1})\n", build->module.config,
                 variant->origin);
  if (search)
    out << formatv("  search     {0} candidates, {1} failed, {2} wrong\n",
                   search->tried, search->failed, search->wrong);
  if (job.module)
    describeModule(*job.module, out);
  else
    out << formatv("  compiled   in {0:f0} ms{1}; {2} bytes of workspace\n",
                   build->milliseconds,
                   build->wasCached ? " from the cache" : "",
                   build->module.workspaceBytes);
  if (session.options.statistics)
    describeKernels(*this, out);
  if (session.options.runs())
    describeRun(*this, out);
  if (!profile.empty())
    out << formatProfile(profile);
  return text;
}

/// Records whose keys start with this are results.
constexpr llvm::StringLiteral resultPrefix = "result ";

bool runner::isReportRecorded(const CheckpointLog &checkpoints,
                              const std::string &id) {
  return checkpoints.lookup(resultPrefix.str() + id);
}

void runner::recordReport(const Report &report, const std::string &id) {
  const Options &options = report.session.options;
  std::string messages;
  auto addMessage = [&](StringRef kind, StringRef text) {
    // An MLIR file's diagnostics already have a location.
    bool hasLocation =
        report.job.file.empty() && text.starts_with(report.job.name + ":");
    messages += formatv("{0}: {1}{2}\n", kind,
                        hasLocation ? "" : report.getHeading() + ": ", text);
  };
  for (const std::string &assumption : report.job.assumptions)
    addMessage("note", assumption);
  if (report.build && !report.build->warnings.empty())
    addMessage("warning", report.build->warnings);
  if (report.failure && report.build)
    addMessage("error",
               formatv("{0}\n  with --config {1}", report.failure.message,
                       report.build->module.config)
                   .str());
  else if (report.failure)
    addMessage("error", report.failure.message);

  // A wrong candidate is a miscompile, even if another candidate won.
  ExitStatus status = report.search && report.search->wrong > 0
                          ? ExitStatus::Failed
                          : report.failure.status;
  llvm::json::Object summary{{"status", static_cast<int>(status)},
                             {"label", getLabel(report.job)},
                             {"count", report.job.count},
                             {"verified", report.verified == true},
                             {"kind", report.getTimeKind()}};
  // Each job's time counts once, under its final config.
  bool isExtra =
      report.variant &&
      (report.variant->origin == "random" ||
       (report.variant->origin == "default" &&
        report.plan->variants.size() + report.plan->candidates.size() > 1));
  if (report.microseconds && !isExtra)
    summary["time"] = *report.microseconds;
  report.session.checkpoints.record(
      resultPrefix.str() + id, std::move(summary),
      options.json ? report.toJson() : report.toText(), messages);
}

void runner::recordFailure(CheckpointLog &checkpoints, const Failure &failure,
                           bool asJson) {
  llvm::json::Value error =
      llvm::json::Object{{"error", llvm::json::fixUTF8(failure.message)}};
  checkpoints.record(
      resultPrefix.str(),
      llvm::json::Object{{"status", static_cast<int>(failure.status)}},
      asJson ? formatv("{0}\n", error).str() : "",
      "error: " + failure.message + "\n");
}

static std::vector<const llvm::json::Object *>
getResults(const CheckpointLog &checkpoints) {
  std::vector<const llvm::json::Object *> results;
  for (const auto &[key, value] : checkpoints.getRecords())
    if (key.starts_with(resultPrefix))
      results.push_back(value.getAsObject());
  return results;
}

static int64_t countStatus(const CheckpointLog &checkpoints,
                           ExitStatus status) {
  return llvm::count_if(getResults(checkpoints), [&](const auto *result) {
    return result->getInteger("status") == static_cast<int>(status);
  });
}

ExitStatus runner::getExitStatus(const CheckpointLog &checkpoints) {
  for (ExitStatus status : {ExitStatus::Failed, ExitStatus::InvalidInput})
    if (countStatus(checkpoints, status) > 0)
      return status;
  return ExitStatus::Success;
}

std::string runner::summarize(const CheckpointLog &checkpoints,
                              int64_t skipped) {
  constexpr size_t maxRows = 10;
  std::vector<const llvm::json::Object *> results = getResults(checkpoints);
  if (results.empty() || (results.size() == 1 && skipped == 0))
    return "";
  int64_t verified = 0;
  double total = 0;
  StringRef kind;
  std::vector<std::tuple<double, StringRef, int64_t>> rows;
  for (const llvm::json::Object *result : results) {
    verified += result->getBoolean("verified") == true;
    if (std::optional<double> time = result->getNumber("time")) {
      int64_t count = *result->getInteger("count");
      rows.emplace_back(*time * count, *result->getString("label"), count);
      total += *time * count;
      kind = *result->getString("kind");
    }
  }
  std::string text = formatv(
      "\n{0} results: {1} verified, {2} failed, {3} rejected; {4} other "
      "operations skipped\n",
      results.size(), verified, countStatus(checkpoints, ExitStatus::Failed),
      countStatus(checkpoints, ExitStatus::InvalidInput), skipped);
  if (total == 0)
    return text;
  text += formatv("{0:f2} us {1} in all, repeats counted. Most goes to:\n",
                  total, kind);
  llvm::sort(rows, std::greater<>());
  for (auto [time, label, count] : llvm::ArrayRef(rows).take_front(maxRows))
    text += formatv("  {0,6:p1} {1,12:f2} us {2,5} x {3}\n", time / total, time,
                    count, label);
  return text;
}
