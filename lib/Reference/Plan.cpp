#include "Plan.h"

#include "Ops.h"

using namespace conv;
using namespace conv::reference;

/// How many indices a sample takes along each axis of each result.
using Counts = std::vector<Index>;

constexpr int64_t leastCount = 4, mostCount = 1 << 16;

static Sample getOperandDemand(const Graph &graph, const Node &node,
                               size_t operand, const Sample &sample) {
  return std::visit(
      [&]<typename Op>(const Op &op) {
        if constexpr (requires { getDemand(op, operand, sample); })
          return getDemand(op, operand, sample);
        else
          return getBroadcastDemand(graph.nodes[node.operands[operand]].spec,
                                    sample);
      },
      node.op);
}

static SamplePlan propagate(const Graph &graph, const Counts &counts) {
  SamplePlan plan(graph.nodes.size());
  auto demand = [&](size_t node, const Sample &sample) {
    plan[node] = plan[node] ? plan[node]->unite(sample) : sample;
  };
  for (auto [node, axisCounts] : llvm::zip(graph.results, counts)) {
    std::vector<AxisSample> axes;
    for (auto [size, count] :
         llvm::zip(graph.nodes[node].spec.shape, axisCounts))
      axes.push_back(AxisSample::spread(size, count));
    demand(node, Sample(std::move(axes)));
  }
  for (size_t number = graph.nodes.size(); number-- > graph.numArguments;) {
    const Node &node = graph.nodes[number];
    for (auto [operand, source] : llvm::enumerate(node.operands))
      if (plan[number] && source >= graph.numArguments)
        demand(source, getOperandDemand(graph, node, operand, *plan[number]));
  }
  return plan;
}

/// Above 1 if the plan passes a limit.
static double getLoad(const Graph &graph, const Counts &counts,
                      const ExpectationOptions &limits) {
  SamplePlan plan = propagate(graph, counts);
  double work = 0, elements = 0;
  for (auto [node, sample] : llvm::zip(graph.nodes, plan))
    std::visit(
        [&](const auto &op) {
          if constexpr (requires { getWork(op, *sample); })
            work += sample ? getWork(op, *sample) : 0;
        },
        node.op);
  for (size_t node : graph.results)
    elements += plan[node]->getCount();
  return std::max(work / limits.maxFullWork, elements / limits.maxFullElements);
}

/// How much a count is preferred for halving; 0 if it is at its least. A
/// kernel's tile seldom spans the outermost axis, so that one is thinned last:
/// the sample then meets as many tiles as it can.
static int64_t getDensity(size_t axis, int64_t count) {
  constexpr int64_t outermostPreference = 16;
  if (count <= leastCount)
    return 0;
  return axis == 0 ? count : count * outermostPreference;
}

/// Halves one count of each result that has the highest density, so that the
/// number of calls does not grow with the number of results. Returns false if
/// all counts are at their least.
static bool halveDensest(Counts &counts) {
  int64_t highest = 0;
  for (const Index &axisCounts : counts)
    for (auto [axis, count] : llvm::enumerate(axisCounts))
      highest = std::max(highest, getDensity(axis, count));
  if (highest == 0)
    return false;
  for (Index &axisCounts : counts)
    for (auto [axis, count] : llvm::enumerate(axisCounts))
      if (getDensity(axis, count) == highest) {
        count = std::max(count / 2, leastCount);
        break;
      }
  return true;
}

SamplePlan reference::makePlan(const Graph &graph,
                               const ExpectationOptions &limits) {
  Counts counts;
  for (size_t node : graph.results)
    counts.push_back(graph.nodes[node].spec.shape);
  if (getLoad(graph, counts, limits) <= 1)
    return propagate(graph, counts);

  for (Index &axisCounts : counts)
    for (int64_t &count : axisCounts)
      count = std::min(count, mostCount);
  Counts widest = counts;
  double load = getLoad(graph, counts, limits);
  while (load > 1 && halveDensest(counts))
    load = getLoad(graph, counts, limits);

  // Deep in a chain every pixel and channel is needed anyway, and then checking
  // all of the result's is nearly free.
  double affordable = std::max(1.0, 1.25 * load);
  for (size_t axis = 0; axis < maxRank; ++axis) {
    Counts wider = counts;
    for (auto [axisCounts, axisWidest] : llvm::zip(wider, widest))
      if (axis < axisCounts.size())
        axisCounts[axis] = axisWidest[axis];
    if (wider != counts && getLoad(graph, wider, limits) <= affordable)
      counts = std::move(wider);
  }
  return propagate(graph, counts);
}

std::vector<size_t> reference::countReaders(const Graph &graph,
                                            const SamplePlan &plan) {
  std::vector<size_t> readers(graph.nodes.size(), 0);
  for (auto [node, sample] : llvm::zip(graph.nodes, plan))
    for (size_t source : node.operands)
      readers[source] += sample.has_value();
  return readers;
}

double reference::countPeakElements(const Graph &graph,
                                    const SamplePlan &plan) {
  std::vector<size_t> readers = countReaders(graph, plan);
  double live = 0, peak = 0;
  for (auto [node, sample] : llvm::zip(graph.nodes, plan)) {
    if (!sample || node.is<Argument>())
      continue;
    live += sample->getCount();
    peak = std::max(peak, live);
    for (size_t source : node.operands)
      if (--readers[source] == 0 && source >= graph.numArguments)
        live -= plan[source]->getCount();
  }
  return peak;
}
