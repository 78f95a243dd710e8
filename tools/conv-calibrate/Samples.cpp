#include "Samples.h"

#include "conv/Runner/CommandLine/Command.h"
#include "conv/Runner/CommandLine/ProblemList.h"
#include "conv/Support/Error.h"
#include "conv/Support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/LineIterator.h"

using namespace conv;
using namespace llvm;

static std::optional<Contraction> formPart(const Command::Part &part) {
  if (const auto *convolution = std::get_if<Convolution>(&part.problem))
    return formConvolution(*convolution);
  if (const auto *shuffle = std::get_if<Shuffle>(&part.problem))
    return formShuffle(*shuffle);
  const auto &pooling = std::get<Pooling>(part.problem);
  if (part.direction != Direction::Forward)
    return std::nullopt;
  return formWindows(pooling, pooling.mode == PoolMode::Max ? Combiner::Max
                                                            : Combiner::Mean);
}

namespace {
struct SampleReader {
  Error selectLayer(StringRef key);
  Error addSample(double microseconds, StringRef text);
  Error addRun(const json::Object &run);
  Error addLine(StringRef line);

  Layers &layers;
  int64_t &skipped;
  Layer *layer = nullptr;
};
} // namespace

Error SampleReader::selectLayer(StringRef key) {
  auto [entry, isNew] = layers.try_emplace(key.str());
  layer = &entry->second;
  if (!isNew)
    return Error::success();
  auto [target, rest] = key.split(' ');
  auto [direction, line] = rest.split(' ');
  if (Error error = findTarget(target).moveInto(layer->targetInfo))
    return error;
  Expected<Command> command =
      parseCommand(to_vector_of<std::string>(split(line, ' ')));
  if (!command)
    return command.takeError();
  for (const Command::Part &part : command->parts)
    if (getDirectionName(part.direction) == direction &&
        command->epilogue.empty())
      layer->contraction = formPart(part);
  if (layer->contraction)
    simplify(*layer->contraction);
  return Error::success();
}

Error SampleReader::addSample(double microseconds, StringRef text) {
  if (!layer)
    return makeError("a time precedes the first problem");
  if (!std::isfinite(microseconds) || microseconds <= 0)
    return makeError("a time must be positive, but is {0}", microseconds);
  std::optional<ResourceUsage> usage;
  if (layer->contraction) {
    Config config;
    if (Error error = config.set(text))
      return error;
    // A config of an older build may no longer be valid.
    usage = expectedToOptional(
        getResourceUsage(*layer->contraction, config, layer->targetInfo));
  }
  if (usage)
    layer->samples.push_back({text.str(), microseconds, *usage});
  skipped += !usage;
  return Error::success();
}

Error SampleReader::addRun(const json::Object &run) {
  auto get = [&](StringRef key) { return run.getString(key).value_or(""); };
  std::optional<double> microseconds = run.getNumber("time_us");
  // A tuning run's winner is among its candidates too.
  if (!microseconds || get("config").contains('/') ||
      (!run.get("candidate") && get("config_origin").starts_with("tuned")))
    return Error::success();
  std::optional<int64_t> line = run.getInteger("line");
  if (!line)
    return makeError("the run has no 'line'; use conv-runner --problems");
  auto list = readFile(get("file"));
  if (!list)
    return list.takeError();
  for (const ListedCommand &listed :
       readProblemList((*list)->getBuffer()).commands) {
    if (listed.line != line)
      continue;
    if (Error error = selectLayer(join_items(
            ' ', get("target"), get("direction"), join(listed.words, " "))))
      return error;
    return addSample(*microseconds, get("config"));
  }
  return makeError("{0} has no problem on line {1}", get("file"), *line);
}

Error SampleReader::addLine(StringRef line) {
  if (line.starts_with('{')) {
    Expected<json::Value> run = json::parse(line);
    return run ? addRun(*run->getAsObject()) : run.takeError();
  }
  auto [time, config] = line.split(' ');
  double microseconds;
  return to_float(time, microseconds) ? addSample(microseconds, config)
                                      : selectLayer(line);
}

Error conv::readSamples(StringRef path, Layers &layers, int64_t &skipped) {
  auto file = readFile(path);
  if (!file)
    return file.takeError();
  SampleReader reader{layers, skipped};
  for (line_iterator line(**file); !line.is_at_end(); ++line)
    if (Error error = reader.addLine(*line))
      return createFileError(path, line.line_number(), std::move(error));
  std::erase_if(layers,
                [](auto &entry) { return entry.second.samples.empty(); });
  return Error::success();
}

std::string conv::printSamples(const Layers &layers) {
  std::string text;
  for (const auto &[key, layer] : layers) {
    text += key + "\n";
    for (const TimedConfig &sample : layer.samples)
      text += formatv("{0:f2} {1}\n", sample.microseconds, sample.config);
  }
  return text;
}
