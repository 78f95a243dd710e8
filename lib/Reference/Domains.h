// Which arguments need data from a particular range.

#ifndef CONV_LIB_REFERENCE_DOMAINS_H
#define CONV_LIB_REFERENCE_DOMAINS_H

#include "Graph.h"

namespace conv::reference {

/// For each argument, whether a root, a logarithm or, with `includesDivisors`,
/// a divisor needs it to be positive.
std::vector<bool> findPositiveArguments(const Graph &graph,
                                        bool includesDivisors);

/// For each argument, whether it is an f32 addend of the input of a variance.
std::vector<bool> findOffsetArguments(const Graph &graph);

} // namespace conv::reference

#endif // CONV_LIB_REFERENCE_DOMAINS_H
