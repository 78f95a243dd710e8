#include "Options.h"

#include "conv/Support/InvalidInputError.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

#include <cmath>
#include <variant>

using namespace conv;
using namespace conv::runner;
using llvm::Error;
using llvm::StringRef;

namespace {
struct Option {
  llvm::StringLiteral name;
  /// Stands for the value in the help. Alternatives joined by '|' are enforced.
  llvm::StringLiteral value;
  std::variant<bool Options::*, std::string Options::*,
               std::vector<std::string> Options::*,
               std::optional<uint64_t> Options::*,
               std::optional<double> Options::*>
      field;
  llvm::StringLiteral help;
};
} // namespace

// clang-format off
static constexpr Option table[] = {
  {"--problems", "FILE", &Options::problems, "Run every problem in a list or log; - is standard input"},
  {"--only", "REGEX", &Options::only, "Run only the problems whose names match"},
  {"--epilogue", "STEPS", &Options::epilogue, "Fuse steps such as bias,relu into each line"},
  {"--math", "exact|tf32", &Options::math, "Whether f32 products may lose mantissa bits"},
  {"--constant-weights", "", &Options::constantWeights, "Repack filters once, outside the timed launches"},
  {"--target", "ARCH", &Options::target, "Default: the GPU that is present, or else gfx942"},
  {"--device", "hip|cuda|sim", &Options::device, "Default: the target's GPU, or else the simulator"},
  {"--gpu", "N", &Options::gpu, "The index of the GPU (0)"},
  {"--compute-units", "N", &Options::computeUnits, "Compile for N compute units (the device's)"},
  {"--clock-mhz", "N", &Options::clockMHz, "The simulator's clock (the device's peak)"},
  {"--verify", "0|1", &Options::verify, "Check against the reference (1)"},
  {"--no-sampling", "", &Options::noSampling, "Check every element of large problems too"},
  {"--no-timing", "", &Options::noTiming, "Verify without timing"},
  {"--seed", "N", &Options::seed, "Seeds the operands and --random-configs (1)"},
  {"--load", "FILE.npy", &Options::load, "The next operand"},
  {"--save", "FILE", &Options::save, "Where the next result, or --emit's output, goes"},
  {"--emit", "conv|igemm|tile|mlir|llvm|asm|binary|module|launches", &Options::emit, "Stop and write that stage"},
  {"--mlir-print-ir-after-all", "", &Options::printsIr, "Print the IR after each pass that changes it"},
  {"--compile-only", "", &Options::compileOnly, "Compile and report, without a device"},
  {"--save-modules", "DIR", &Options::saveModules, "Save the module of each result"},
  {"--config", "KEY=VALUE,...", &Options::config, "Pin these keys, for tuning and listing too"},
  {"--list-configs", "", &Options::listConfigs, "List the configs that the search considers"},
  {"--random-configs", "N", &Options::randomConfigs, "Run each problem under N random valid configs"},
  {"--tune", "", &Options::tune, "Search for the fastest config, and cache it"},
  {"--tune-candidates", "N", &Options::tuneCandidates, "Try the cost model's N best (32)"},
  {"--tune-seconds", "N", &Options::tuneSeconds, "Try candidates for N seconds a problem"},
  {"--with-default", "", &Options::withDefault, "Run the default config before a tuned one"},
  {"--print-candidates", "", &Options::printCandidates, "With --tune, print each candidate as JSON"},
  {"--explain", "", &Options::explain, "Say why this config, and imply --statistics"},
  {"--statistics", "", &Options::statistics, "Print the kernels and the simulator's counters"},
  {"--profile", "", &Options::profile, "Time each launch, and name the ops that it computes"},
  {"--json", "", &Options::json, "Print one JSON object a result"},
  {"--no-cache", "", &Options::noCache, "Neither read nor write the cache"},
  {"--cache-limit", "MB", &Options::cacheLimit, "Bound on the cached modules (1024)"},
  {"--jobs", "N", &Options::jobs, "Threads that compile (all cores)"},
  {"--timeout", "SECONDS", &Options::timeout, "Timeout of a compile or a run; 0 is none"},
  {"--in-process", "", &Options::inProcess, "No worker process: for debuggers and profilers"},
  {"--version", "", &Options::version, "Print the version"},
  {"--help", "", &Options::help, "Print this"},
};
// clang-format on

// Each returns a description of the expected value, or null.
static const char *parseValue(bool &field, StringRef) {
  field = true;
  return nullptr;
}
static const char *parseValue(std::string &field, StringRef text) {
  field = text;
  return nullptr;
}
static const char *parseValue(std::vector<std::string> &field, StringRef text) {
  field.push_back(text.str());
  return nullptr;
}
static const char *parseValue(std::optional<uint64_t> &field, StringRef text) {
  uint32_t value = 0;
  if (text.getAsInteger(10, value))
    return "a whole number from 0 to 2^32 - 1";
  field = value;
  return nullptr;
}
static const char *parseValue(std::optional<double> &field, StringRef text) {
  if (text.empty() || !llvm::to_float(text, field.emplace()) ||
      !std::isfinite(*field) || *field < 0)
    return "a number that is not negative";
  return nullptr;
}

static Error applyOption(const Option &option, StringRef value,
                         Options &options) {
  if (option.value.contains('|') &&
      !llvm::is_contained(llvm::split(option.value, '|'), value))
    return rejectInput("{0} must be {1}, not '{2}'", option.name, option.value,
                       value);
  if (const char *expected = std::visit(
          [&](auto field) { return parseValue(options.*field, value); },
          option.field))
    return rejectInput("{0} needs {1}, not '{2}'", option.name, expected,
                       value);
  return Error::success();
}

static Error checkCombinations(const Options &options) {
  for (auto [name, isZero] :
       {std::pair{"--tune-candidates", options.tuneCandidates == 0U},
        {"--tune-seconds", options.tuneSeconds == 0},
        {"--random-configs", options.randomConfigs == 0U},
        {"--cache-limit", options.cacheLimit == 0U},
        {"--jobs", options.jobs == 0U}})
    if (isZero)
      return rejectInput("{0} must be more than 0", name);

  llvm::SmallVector<StringRef> modes;
  for (auto [name, isChosen] :
       {std::pair{"--emit", !options.emit.empty()},
        {"--list-configs", options.listConfigs},
        {"--tune", options.tune},
        {options.compileOnly ? "--compile-only" : "--random-configs",
         options.compileOnly || options.randomConfigs}})
    if (isChosen)
      modes.push_back(name);
  if (modes.size() > 1)
    return rejectInput("{0} cannot be combined with {1}", modes[0], modes[1]);
  if (!options.tune && options.printCandidates)
    return rejectInput("--print-candidates needs --tune");
  if (options.profile && (!options.runs() || options.noTiming))
    return rejectInput("--profile has no effect when nothing is timed");
  if (!options.runs() && !options.load.empty())
    return rejectInput("--load has no effect when nothing runs");
  if (!options.runs() && options.save.size() > !options.emit.empty())
    return rejectInput("there is nothing for --save '{0}' to hold",
                       options.save.back());
  llvm::StringSet<> savedPaths;
  for (const std::string &path : options.save)
    if (!savedPaths.insert(path).second && path != "-" && path != "/dev/null")
      return rejectInput(
          "--save names '{0}' twice, so one result would be lost", path);
  if (options.emit == "module" && options.save.empty())
    return rejectInput("--emit module needs --save FILE");
  return Error::success();
}

llvm::Expected<Options> Options::parse(llvm::ArrayRef<std::string> arguments) {
  Options options;
  while (!arguments.empty()) {
    StringRef word = arguments.consume_front();
    if (word == "-h" || word == "-?")
      word = "--help";
    auto [name, value] = word.split('=');
    const Option *option = llvm::find_if(
        table, [&](const Option &option) { return option.name == name; });
    if (option == std::end(table)) {
      options.words.push_back(word.str());
      continue;
    }
    if (option->value.empty() && name != word)
      return rejectInput("{0} takes no value", name);
    if (!option->value.empty() && name == word) {
      if (arguments.empty())
        return rejectInput("{0} needs a value: {1}", name, option->value);
      value = arguments.consume_front();
    }
    if (Error error = applyOption(*option, value, options))
      return error;
  }
  options.tune |= options.tuneCandidates || options.tuneSeconds;
  options.statistics |= options.explain;
  if (Error error = checkCombinations(options))
    return error;
  return options;
}

std::vector<std::string> Options::getNames() {
  std::vector<std::string> names;
  for (const Option &option : table)
    names.push_back(option.name.str());
  return names;
}

std::string Options::getHelp() {
  std::string help = R"(Compiles, runs, verifies and times convolutions.

  conv-runner FILE.mlir...
  conv-runner MODULE                                       (from --emit module)
  conv-runner convfp16 -n 2 -c 64 -H 28 -W 28 -k 64 -F 1   (a MIOpenDriver line)
  conv-runner poolfp16 --input 2x64x56x56,NHWC -m max -F 1
  conv-runner shufflefp16 --input 8x64x56x56,NHWC --out_layout NCHW
  conv-runner conv3d_fwd_xdl 1 1 5 ...                     (Composable Kernel)
  conv-runner --problems FILE

Options:
)";
  for (const Option &option : table) {
    std::string usage = (option.name + " " + option.value).str();
    if (usage.size() > 23)
      usage += "\n" + std::string(25, ' ');
    help += llvm::formatv("  {0,-23} {1}\n", usage, option.help);
  }
  return help + "\nExit status: 0 if all is well, 1 for a wrong result or a "
                "failed run, 2 for\nbad input.\n";
}
