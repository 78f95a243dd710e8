// Fits the cost model's weights to timed configs, as docs/configs.md describes.

#include "Samples.h"

#include "conv/Support/Error.h"
#include "conv/Support/Files.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Format.h"

#include <random>

using namespace conv;
using namespace llvm;

static cl::list<std::string> inputs(cl::Positional, cl::OneOrMore,
                                    cl::desc("<samples or JSON lines>"));
static cl::opt<std::string>
    weightsPath("o", cl::init("-"), cl::desc("Where the weights are written"));
static cl::opt<std::string>
    samplesPath("save-samples",
                cl::desc("Write the samples there, and do not fit"));
static cl::opt<int> iterations("iterations", cl::init(6000),
                               cl::desc("Steps of the search"));
static cl::opt<bool>
    verbose("verbose", cl::desc("Print each problem's choice beside its best"));
static ExitOnError exitOnError("conv-calibrate: ");

using KernelClass = KernelWeights CostWeights::*;
constexpr std::pair<const char *, KernelClass> kernelClasses[] = {
    {"multistage", &CostWeights::multistage},
    {"direct", &CostWeights::direct},
    {"transpose", &CostWeights::transpose},
    {"bulkProducer", &CostWeights::bulkProducer},
    {"threadProducer", &CostWeights::threadProducer}};
constexpr KernelWeights defaults;

#define CONV_FIELD(name, value) std::pair(#name, &KernelWeights::name),
constexpr std::array fields = {CONV_KERNEL_WEIGHTS(CONV_FIELD)};
#undef CONV_FIELD

static double getModelledTime(const Layer &layer, const TimedConfig &sample) {
  return estimate(sample.usage, layer.targetInfo).microseconds;
}

/// In logarithms of time: the error in ranking the layer's configs of
/// `kernelClass`, their mean error, and what a choice by the model would lose.
/// Zero if the layer has no such config.
static double getLayerLoss(const Layer &layer, KernelClass kernelClass) {
  // Errors below these two count quadratically, and larger ones linearly.
  constexpr double rankingNoise = 0.02, offsetNoise = 0.05, offsetWeight = 0.5;
  // The choice is a softmin, so that the loss is continuous.
  constexpr double temperature = 0.015, squaredRegretWeight = 6;
  auto isFitted = [&](const TimedConfig &sample) {
    return sample.usage.kernelClass == kernelClass;
  };
  if (none_of(layer.samples, isFitted))
    return 0;
  SmallVector<std::pair<double, double>, 128> times;
  SmallVector<double, 128> errors;
  double chosen = HUGE_VAL, best = HUGE_VAL;
  for (const TimedConfig &sample : layer.samples) {
    auto [model, real] =
        times.emplace_back(std::log(getModelledTime(layer, sample)),
                           std::log(sample.microseconds));
    if (isFitted(sample))
      errors.push_back(model - real);
    chosen = std::min(chosen, model);
    best = std::min(best, real);
  }
  double offset = sum_of(errors) / errors.size(), loss = 0, regret = 0,
         total = 0;
  for (double error : errors)
    loss += std::hypot(error - offset, rankingNoise) / errors.size();
  for (auto [model, real] : times) {
    double probability = std::exp((chosen - model) / temperature);
    regret +=
        probability * (real - best) * (1 + squaredRegretWeight * (real - best));
    total += probability;
  }
  return loss + regret / total + offsetWeight * std::hypot(offset, offsetNoise);
}

/// Keeps the model from beating the device's peak rates, which would let the
/// wrong kernel class win on a layer unlike those seen.
static void clampWeights(KernelWeights &weights) {
  constexpr double minTimeRatio = 0.85, minNorm = 2.4;
  for (double *weight :
       {&weights.matrix, &weights.memoryReads, &weights.memoryWrites})
    *weight = std::max(*weight, minTimeRatio);
  for (double *weight : {&weights.stepNorm, &weights.kernelNorm})
    *weight = std::max(*weight, minNorm);
}

/// A random descent. `weights` are those that the layers' targets point to.
static void fitWeights(const Layers &layers, KernelClass kernelClass,
                       KernelWeights &weights) {
  // The pull towards the defaults, and the sizes of a move, in logarithms.
  constexpr double priorWeight = 0.04, largeMove = 0.3, smallMove = 0.05;
  constexpr int maxChanges = 3;
  auto getDataLoss = [&] {
    return sum_of(map_range(make_second_range(layers), [&](const Layer &layer) {
      return getLayerLoss(layer, kernelClass);
    }));
  };
  auto getLoss = [&] {
    double loss = getDataLoss();
    for (auto [name, field] : fields)
      loss +=
          priorWeight * std::pow(std::log(weights.*field / defaults.*field), 2);
    return loss;
  };
  if (getDataLoss() == 0)
    return;
  double least = getLoss();
  std::mt19937 random(1);
  std::normal_distribution<double> normal;
  for (int step = 0; step < iterations; ++step) {
    KernelWeights previous = weights;
    for (int changes = 1 + random() % maxChanges; changes--;) {
      double &weight = weights.*fields[random() % fields.size()].second;
      double deviation = random() % 2 ? largeMove : smallMove;
      weight *= std::exp(deviation * normal(random));
    }
    clampWeights(weights);
    if (double loss = getLoss(); loss < least)
      least = loss;
    else
      weights = previous;
  }
}

static void printAccuracy(const Layers &layers, StringRef label) {
  constexpr double tolerance = 0.25;
  double bias = 0, count = 0, closeCount = 0, regret = 0, worst = 1;
  for (const auto &[key, layer] : layers) {
    auto getTime = std::bind_front(getModelledTime, std::cref(layer));
    for (const TimedConfig &sample : layer.samples) {
      double ratio = getTime(sample) / sample.microseconds;
      bias += std::log(ratio);
      closeCount += std::abs(ratio - 1) <= tolerance;
      ++count;
    }
    TimedConfig chosen = std::ranges::min(layer.samples, {}, getTime);
    TimedConfig best =
        std::ranges::min(layer.samples, {}, &TimedConfig::microseconds);
    double ratio = chosen.microseconds / best.microseconds;
    regret += std::log(ratio);
    worst = std::max(worst, ratio);
    if (!verbose)
      continue;
    errs() << formatv("{0:f2} {1}\n", ratio, key);
    for (const TimedConfig &sample : {chosen, best})
      errs() << formatv("  {0,8:f1} us, model {1,8:f1}: {2}\n",
                        sample.microseconds, getTime(sample), sample.config);
  }
  errs() << formatv("{0} weights, {1:f0} samples of {2} problems: estimate / "
                    "time is {3:f2}, and within {4:P0} for {5:P0}; the model's "
                    "choice takes {6:f3} times the best, and at worst {7:f2}\n",
                    label, count, layers.size(), std::exp(bias / count),
                    tolerance, closeCount / count,
                    std::exp(regret / layers.size()), worst);
}

/// The members of a CostWeights initializer that differ from the defaults.
static std::string printWeights(const CostWeights &weights) {
  std::string text;
  raw_string_ostream out(text);
  out << "// Written by conv-calibrate. CostWeights.h has the units and "
         "defaults.\n";
  for (auto [className, kernelClass] : kernelClasses) {
    out << "." << className << " = {\n";
    for (auto [name, field] : fields)
      if (double value = weights.*kernelClass.*field; value != defaults.*field)
        out << format("  .%s = %g,\n", name, value);
    out << "},\n";
  }
  return text;
}

int main(int argc, char **argv) {
  cl::ParseCommandLineOptions(argc, argv, "Fits convc's cost model\n");
  Layers layers;
  int64_t skipped = 0;
  for (const std::string &path : inputs)
    exitOnError(readSamples(path, layers, skipped));
  if (skipped)
    errs() << formatv(
        "skipped {0} samples of unsupported problems or configs\n", skipped);
  if (layers.empty())
    exitOnError(
        makeError("the input has no timed configs; create it with conv-runner "
                  "--problems LIST --random-configs N --json"));

  const TargetInfo &first = layers.begin()->second.targetInfo;
  const CostWeights *builtIn = first.costWeights;
  CostWeights weights = *builtIn;
  for (Layer &layer : make_second_range(layers))
    if (std::exchange(layer.targetInfo.costWeights, &weights) != builtIn)
      exitOnError(
          makeError("{0} and {1} have different weights; fit them separately",
                    first.name, layer.targetInfo.name));
  printAccuracy(layers, "built-in");
  if (!samplesPath.empty()) {
    exitOnError(writeFile(samplesPath, {printSamples(layers)}));
    return 0;
  }
  // A kernel class competes with the others at their latest weights.
  for (KernelClass kernelClass : make_second_range(kernelClasses))
    fitWeights(layers, kernelClass, weights.*kernelClass);
  printAccuracy(layers, "fitted");
  exitOnError(writeFile(weightsPath, {printWeights(weights)}));
}
