#include "TestData.h"

#include "Npy.h"
#include "conv/Support/Files.h"

#include <unistd.h>

using namespace conv;
using namespace conv::runner;
using llvm::Error;
using llvm::Expected;

static int64_t getHostBytes() {
  return sysconf(_SC_PHYS_PAGES) * getpagesize();
}

Expected<double> runner::checkMemory(const Job &job, const Graph &graph,
                                     const Machine &machine) {
  double needed = graph.countOperandBytes();
  // The simulator's memory is the host's; a GPU holds two sets of inputs.
  if (machine.isSimulated)
    needed *= 2;
  else if (job.verify)
    needed += graph.countInputBytes();
  double host = getHostBytes();
  double device = machine.isSimulated ? host : machine.freeBytes;
  for (auto [memory, available] : {std::pair{"host", host}, {"device", device}})
    if (needed > available)
      return rejectInput(
          "the run needs {0:f1} GB of {1} memory, but there are only "
          "{2:f1} GB",
          needed / 1e9, memory, available / 1e9);
  return needed / host;
}

static Expected<std::vector<HostTensor>>
loadInputs(std::vector<std::string> paths, const Job &job,
           llvm::ArrayRef<TensorSpec> specs) {
  if (paths.size() != specs.size())
    return rejectInput("the function has {0} operands, but --load names {1}",
                       specs.size(), paths.size());
  if (job.part && job.part->swapsOperands)
    std::swap(paths[0], paths[1]);
  std::vector<HostTensor> inputs;
  for (auto [path, spec] : llvm::zip(paths, specs)) {
    auto file = readFile(path);
    if (!file)
      return rejectInput(file.takeError());
    Expected<HostTensor> tensor = parseNpy((*file)->getBuffer(), spec);
    if (!tensor)
      return rejectInput("cannot load '{0}': {1}", path,
                         toString(tensor.takeError()));
    inputs.push_back(std::move(*tensor));
  }
  return inputs;
}

Expected<std::vector<DataSet>> runner::makeTestData(const Options &options,
                                                    const Job &job,
                                                    const Graph &graph,
                                                    const Machine &machine) {
  size_t numOutputs = graph.outputs.size();
  if (!options.save.empty() && options.save.size() != numOutputs)
    return rejectInput("the function has {0} results, but --save names {1}",
                       numOutputs, options.save.size());

  ExpectationOptions limits{.maxBytes =
                                getHostBytes() - 2 * graph.countOperandBytes()};
  if (options.noSampling)
    limits.maxFullWork = limits.maxFullElements = INT64_MAX;
  limits.hasInexactDotProducts = machine.target.starts_with("gfx11");
  std::vector<DataSet> sets;
  auto add = [&](llvm::StringRef label,
                 Expected<std::vector<HostTensor>> inputs) -> Error {
    if (!inputs)
      return inputs.takeError();
    DataSet &set = sets.emplace_back(label, std::move(*inputs));
    if (!job.verify)
      return Error::success();
    return graph.reference->computeExpected(set.inputs, limits)
        .moveInto(set.expected);
  };
  auto addRandom = [&](llvm::StringRef label, DataKind kind) {
    uint64_t seed = options.seed.value_or(1);
    return add(label, graph.reference
                          ? graph.reference->makeInputs(kind, seed)
                          : makeArbitraryInputs(graph.inputs, seed));
  };

  if (job.verify)
    if (Error error = addRandom("small integers", DataKind::SmallIntegers))
      return error;
  // Flushing and cancellation do not depend on the size, so large problems skip
  // these sets.
  for (auto [label, kind] :
       {std::pair{"subnormal floats", DataKind::SubnormalFloats},
        {"offset floats", DataKind::OffsetFloats}})
    if (job.verify && !sets.front().expected->isSampled() &&
        graph.reference->canTest(kind))
      if (Error error = addRandom(label, kind))
        return error;
  // Simulating a large problem takes minutes, and the error bound of its long
  // sums is loose, so it runs on integers only.
  bool needsFloats =
      !machine.isSimulated || (job.verify ? !sets.front().expected->isSampled()
                                          : !options.save.empty());
  if (!options.load.empty()) {
    if (Error error = add("the loaded operands",
                          loadInputs(options.load, job, graph.inputs)))
      return error;
  } else if (needsFloats) {
    if (Error error = addRandom("random floats", DataKind::RandomFloats))
      return error;
  }
  return sets;
}
