#include "gaplab/spaces/finite/learning/chain_histograms.hpp"

#include "gaplab/spaces/finite/learning/histograms.hpp"
#include "gaplab/spaces/finite/learning/limits.hpp"
#include "gaplab/support/text.hpp"

#include <cmath>

namespace gaplab {
namespace {

/// Histograms × points: the logarithm of the probability that the chain so far has the histogram,
/// and ends in the point.
using Layer = Numbers;

/// The probability of a step to `point`, from any of the ends of one histogram.
double logStepTo(int point, const double* logEnds, const DataLaw& chain) {
  LogSum sum;
  for (std::size_t last = 0; last < chain.pointCount; ++last) {
    sum.add(logEnds[last] + chain.rows[last].log[point]);
  }
  return sum.value();
}

Layer nextLayer(const Layer& layer, int position, const DataLaw& chain,
                std::optional<PointAtPosition> event) {
  const auto points = static_cast<int>(chain.pointCount);
  Layer next(static_cast<std::size_t>(histogramCount(points, position + 1) * points), -infinity);
  // Taking one point out keeps the histograms that have it in order. So the shorter histogram is
  // always the next one that this point has not used.
  std::vector<int> used(points, 0);
  Dataset dataset{{{0, position + 1}}, {}};
  for (int row = 0; !dataset.histogram.empty(); ++row, stepHistogram(dataset, points)) {
    for (const Tally& tally : dataset.histogram) {
      const int shorter = used[tally.point]++;
      if (event && event->position == position && event->point != tally.point) {
        continue;
      }
      next[row * points + tally.point] =
          position == 0 ? chain.first.log[tally.point]
                        : logStepTo(tally.point, &layer[shorter * chain.pointCount], chain);
    }
  }
  return next;
}

} // namespace

bool isChainWorthGrouping(const FiniteProblem& problem) {
  // Finding the weights costs about this many sequences for each histogram.
  constexpr double fewestSequencesEach = 10;
  // Under 1 MB of doubles.
  constexpr double largestLayer = 1e5;
  const auto points = static_cast<double>(problem.pointCount());
  const double sequences = std::pow(points, problem.scenario.n);
  const double histograms = histogramCount(points, problem.scenario.n);
  return problem.data.form == DataLaw::Form::chain && problem.algorithm.readsHistogram &&
         sequences * static_cast<double>(problem.modelCount()) >= limits::fewestCellsForShortcuts &&
         sequences >= fewestSequencesEach * histograms && histograms * points <= largestLayer &&
         !dependenceOfChain(problem).empty();
}

Numbers logHistogramWeights(const DataLaw& chain, int n, std::optional<PointAtPosition> event) {
  Layer layer;
  for (int position = 0; position < n; ++position) {
    layer = nextLayer(layer, position, chain, event);
  }
  Numbers logWeights(layer.size() / chain.pointCount);
  for (std::size_t row = 0; row < logWeights.size(); ++row) {
    LogSum sum;
    for (std::size_t last = 0; last < chain.pointCount; ++last) {
      sum.add(layer[row * chain.pointCount + last]);
    }
    logWeights[row] = sum.value();
  }
  return logWeights;
}

std::string dependenceOfChain(const FiniteProblem& problem) {
  // Far above rounding, so that the check of each sequence would find a difference too.
  constexpr double tolerance = 1e-6;
  const DataLaw& chain = problem.data;
  const std::vector<std::string>& labels = problem.scenario.points;
  for (Index last = 0; last < problem.pointCount(); ++last) {
    const auto point = cellOfDifference(chain.first, chain.rows[last], tolerance);
    if (point && chain.first.charges(last)) {
      return "the point " + inQuotes(labels[*point]) + " has probability " +
             massText(chain.first.log[*point]) + " at position 1, but " +
             massText(chain.rows[last].log[*point]) + " after the point " + inQuotes(labels[last]);
    }
  }
  return "";
}

} // namespace gaplab
