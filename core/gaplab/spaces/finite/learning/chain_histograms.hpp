#pragma once

#include "gaplab/spaces/finite/learning/problem.hpp"

#include <optional>
#include <string>

namespace gaplab {

/// The event that the dataset has this point at this position, counted from 0.
struct PointAtPosition {
  int position;
  int point;
};

/// Whether the data are a Markov chain whose sequences are much quicker to sum by histogram. That
/// is exact for an algorithm that ignores order.
bool isChainWorthGrouping(const FiniteProblem& problem);

/// For each histogram in turn, the logarithm of the total probability of its sequences. With an
/// `event`, only the sequences in it count.
Numbers logHistogramWeights(const DataLaw& chain, int n, std::optional<PointAtPosition> event);

/// Why a chain's draws are not i.i.d. Empty if its first two draws do not show it.
std::string dependenceOfChain(const FiniteProblem& problem);

} // namespace gaplab
