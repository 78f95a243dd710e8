// Chooses which elements of which tensors the reference computes.

#ifndef CONV_LIB_REFERENCE_PLAN_H
#define CONV_LIB_REFERENCE_PLAN_H

#include "Graph.h"
#include "Sample.h"

#include "conv/Reference/Reference.h"

namespace conv::reference {

/// A sample for each node that the results need.
using SamplePlan = std::vector<std::optional<Sample>>;

/// Covers the results in full if `limits` allow, and otherwise as much of them
/// as fits. The least that it covers is four indices along each axis.
SamplePlan makePlan(const Graph &graph, const ExpectationOptions &limits);

/// For each node, how many operands of planned nodes it is.
std::vector<size_t> countReaders(const Graph &graph, const SamplePlan &plan);
/// The most estimates that are live at once.
double countPeakElements(const Graph &graph, const SamplePlan &plan);

} // namespace conv::reference

#endif // CONV_LIB_REFERENCE_PLAN_H
