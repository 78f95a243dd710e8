// conv-runner's own options.

#ifndef CONV_LIB_RUNNER_OPTIONS_H
#define CONV_LIB_RUNNER_OPTIONS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <optional>
#include <string>
#include <vector>

namespace conv::runner {

/// The table in Options.cpp says what each field means.
struct Options {
  static llvm::Expected<Options> parse(llvm::ArrayRef<std::string> arguments);
  static std::string getHelp();
  static std::vector<std::string> getNames();

  /// Whether anything is launched.
  bool runs() const { return emit.empty() && !listConfigs && !compileOnly; }
  /// Whether --emit stops before there is a module.
  bool emitsText() const {
    return !emit.empty() && emit != "binary" && emit != "module";
  }

  /// The other arguments: a command, or the name of a file.
  std::vector<std::string> words;

  std::vector<std::string> problems, load, save;
  std::string only, epilogue, math, target, device, config, emit, saveModules;
  std::optional<uint64_t> gpu, verify, tuneCandidates, randomConfigs, seed,
      jobs, cacheLimit, computeUnits;
  std::optional<double> tuneSeconds, timeout, clockMHz;
  bool constantWeights = false, noSampling = false, noTiming = false,
       compileOnly = false, listConfigs = false, tune = false,
       withDefault = false, printCandidates = false, explain = false,
       statistics = false, profile = false, json = false, noCache = false,
       inProcess = false, printsIr = false, help = false, version = false;
};

} // namespace conv::runner

#endif // CONV_LIB_RUNNER_OPTIONS_H
