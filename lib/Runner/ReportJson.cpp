// Reports as lines of JSON. docs/runner.md lists the keys.

#include "Report.h"

using namespace conv;
using namespace conv::runner;
using llvm::StringRef;
namespace json = llvm::json;

/// Six digits are more than any timing has.
static void writeRounded(json::OStream &out, StringRef key,
                         std::optional<double> value) {
  out.attributeBegin(key);
  if (value && std::isfinite(*value))
    out.rawValue(
        [&](llvm::raw_ostream &raw) { raw << llvm::format("%.6g", *value); });
  else
    out.value(nullptr);
  out.attributeEnd();
}

static json::Value orNull(StringRef text) {
  return text.empty() ? json::Value(nullptr) : json::Value(text);
}

static void writeWindow(json::OStream &out, const auto &problem) {
  out.attribute("direction", getDirectionName(problem.direction));
  out.attribute("batch", problem.batch);
  out.attribute("input_layout", problem.inputLayout);
  out.attribute("output_layout", problem.outputLayout);
  for (auto [key, field] : {std::pair{"input", &WindowAxis::input},
                            {"taps", &WindowAxis::taps},
                            {"stride", &WindowAxis::stride},
                            {"dilation", &WindowAxis::dilation},
                            {"pad_low", &WindowAxis::padLow},
                            {"pad_high", &WindowAxis::padHigh}})
    out.attributeArray(key, [&] {
      for (const WindowAxis &axis : problem.axes)
        out.value(axis.*field);
    });
}

static void writeProblem(json::OStream &out, const Convolution &problem) {
  out.attribute("kind", "convolution");
  out.attribute("type", getName(problem.operandType));
  writeWindow(out, problem);
  out.attribute("filter_layout", problem.filterLayout);
  out.attribute("input_channels", problem.inputChannels);
  out.attribute("output_channels", problem.outputChannels);
  out.attribute("groups", problem.groups);
  out.attribute("tf32", problem.allowTf32);
}

static void writeProblem(json::OStream &out, const Pooling &problem) {
  static constexpr llvm::StringLiteral modes[] = {"max", "avg", "avg_in", "sum",
                                                  "argmax"};
  out.attribute("kind", "pooling");
  out.attribute("type", getName(problem.type));
  writeWindow(out, problem);
  out.attribute("channels", problem.channels);
  out.attribute("mode", modes[static_cast<size_t>(problem.mode)]);
}

static void writeProblem(json::OStream &out, const Shuffle &problem) {
  out.attribute("kind", "shuffle");
  out.attribute("type", getName(problem.input.type));
  out.attribute("shape", json::Array(problem.input.shape));
  out.attribute("permutation", json::Array(problem.permutation));
}

static void writeIdentity(json::OStream &out, const Report &report) {
  const Job &job = report.job;
  out.attribute("name", job.name);
  if (job.part)
    out.attribute("direction", getDirectionName(job.part->direction));
  if (!job.file.empty()) {
    out.attribute("file", job.file);
    out.attribute("line", job.line);
    out.attribute("count", job.count);
  }
  out.attribute("target", report.session.machine.target);
  out.attribute("device", orNull(report.session.machine.getKind()));
  if (report.session.machine.isGpu())
    out.attribute("device_name",
                  json::fixUTF8(report.session.machine.device->getName()));
  if (report.variant)
    out.attribute("config", report.build ? report.build->module.config
                                         : report.variant->config);
}

static void writeKernels(json::OStream &out, const Report &report) {
  out.attributeArray("kernels", [&] {
    for (auto [index, kernel] : llvm::enumerate(report.build->module.kernels))
      out.object([&] {
        std::optional<int> registers, spills;
        if (!report.resources.empty()) {
          registers = report.resources[index].registers;
          spills = report.resources[index].spillBytes;
        }
        out.attribute("name", kernel.name);
        out.attribute("registers", registers);
        out.attribute("spills", spills);
        out.attribute("shared_bytes", kernel.sharedBytes);
        out.attribute("threads", kernel.threads);
      });
  });
}

static void writeStatistics(json::OStream &out, const Report &report) {
  using Counters = sim::LaunchStatistics;
  for (const Counters &launch : report.statistics)
    out.object([&] {
      out.attribute("kernel", launch.kernel);
      for (auto [key, field] :
           {std::pair{"workgroups", &Counters::workgroups},
            {"matrix_instructions", &Counters::matrixInstructions},
            {"vector_instructions", &Counters::vectorInstructions},
            {"scalar_instructions", &Counters::scalarInstructions},
            {"lds_instructions", &Counters::ldsInstructions},
            {"vector_memory_instructions", &Counters::vectorMemoryInstructions},
            {"lds_cycles", &Counters::ldsCycles},
            {"lds_conflict_cycles", &Counters::ldsConflictCycles},
            {"global_bytes_requested", &Counters::globalBytesRequested},
            {"global_bytes_touched", &Counters::globalBytesTouched}})
        out.attribute(key, launch.*field);
      writeRounded(out, "modelled_us", launch.modelledMicroseconds);
      writeRounded(out, "matrix_busy", launch.matrixBusy);
      out.attribute("occupancy", launch.occupancy);
      out.attribute("bound", launch.bound);
    });
}

static void writeOutcome(json::OStream &out, const Report &report) {
  if (report.build) {
    writeRounded(out, "time_us", report.microseconds);
    out.attribute("time_kind",
                  orNull(report.microseconds ? report.getTimeKind() : ""));
    writeRounded(out, "compile_ms", report.build->milliseconds);
    out.attribute("workspace_bytes", report.build->module.workspaceBytes);
    out.attribute("launches", report.build->module.launches.size());
    writeKernels(out, report);
    if (!report.build->warnings.empty())
      out.attribute("warnings", report.build->warnings);
  }
  if (report.failure)
    out.attribute("error", json::fixUTF8(report.failure.message));
}

static void writeResult(json::OStream &out, const Report &report) {
  out.attribute("config_origin", report.variant->origin);
  out.attribute("cached", report.build->wasCached);
  out.attribute("verified", report.verified);
  out.attribute("sampled", report.sampled);
  if (report.unbounded > 0)
    out.attribute("unbounded", report.unbounded);
  std::optional<double> teraflops, gigabytes;
  if (report.microseconds && !report.job.module)
    teraflops = report.getTeraflops();
  if (report.microseconds)
    gigabytes = report.getGigabytesPerSecond();
  writeRounded(out, "tflops", teraflops);
  writeRounded(out, "gb_per_s", gigabytes);
  if (report.session.options.statistics && !report.statistics.empty())
    out.attributeArray("statistics", [&] { writeStatistics(out, report); });
  if (!report.profile.empty())
    out.attributeArray("profile", [&] {
      for (const TimedLaunch &launch : report.profile)
        out.object([&] {
          writeLaunch(out, launch);
          writeRounded(out, "time_us", launch.microseconds);
        });
    });
  if (!report.modulePath.empty())
    out.attribute("module", json::fixUTF8(report.modulePath));
}

static std::string writeLine(llvm::function_ref<void(json::OStream &)> fields) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  json::OStream out(stream);
  out.object([&] { fields(out); });
  return text + "\n";
}

std::string Report::toJson() const {
  return writeLine([&](json::OStream &out) {
    writeIdentity(out, *this);
    if (build)
      writeResult(out, *this);
    writeOutcome(out, *this);
    if (search)
      out.attribute("search", json::Object{{"tried", search->tried},
                                           {"failed", search->failed},
                                           {"wrong", search->wrong}});
    if (!job.assumptions.empty())
      out.attribute("assumptions", json::Array(job.assumptions));
    if (job.module)
      for (auto [key, specs] : {std::pair{"inputs", &job.module->inputs},
                                {"outputs", &job.module->outputs}})
        out.attribute(key, json::Array(llvm::map_range(
                               *specs, std::mem_fn(&TensorSpec::str))));
    if (!job.part)
      return;
    out.attribute("epilogue", json::Array(job.epilogue));
    out.attributeObject("problem", [&] {
      std::visit([&](const auto &problem) { writeProblem(out, problem); },
                 job.part->problem);
    });
  });
}

std::string Report::toCandidateJson(size_t rank) const {
  return writeLine([&](json::OStream &out) {
    out.attribute("candidate", rank);
    writeIdentity(out, *this);
    writeRounded(out, "estimate_us", variant->modelledMicroseconds);
    writeOutcome(out, *this);
  });
}
