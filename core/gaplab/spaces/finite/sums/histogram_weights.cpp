// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/histogram_weights.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab {

[[gnu::cold]] HistogramWeights::HistogramWeights(const FiniteProblem& problem)
    : problem_(problem), logFactorials_(problem.scenario.n + 1, -1) {}

inline double HistogramWeights::logFactorial(int count) {
  double& known = logFactorials_[count];
  if (known < 0) {
    known = std::lgamma(count + 1.0);
  }
  return known;
}

double HistogramWeights::logWeightOf(const Dataset& dataset) {
  double logSequences = logFactorial(problem_.scenario.n);
  for (const Tally& tally : dataset.histogram) {
    logSequences -= logFactorial(tally.count);
  }
  // Most large walks are i.i.d., and a call would show.
  const DataLaw& data = problem_.data;
  return logSequences + (data.isIidByForm() ? logProductProbability(dataset, data.rows.front())
                                            : data.logProbability(dataset));
}

int HistogramWeights::weighSeries(const Dataset& dataset, std::span<double> logWeights) {
  const std::span<const Tally> histogram = dataset.histogram;
  const Array& logMasses = problem_.data.rows.front().log;
  double logSequences = logFactorial(problem_.scenario.n);
  double logProduct = 0;
  for (const auto& [point, count] : histogram.first(histogram.size() - 2)) {
    logSequences -= logFactorial(count);
    logProduct += count * logMasses[point];
  }
  const Tally falling = histogram[histogram.size() - 2];
  const Tally rising = histogram.back();
  const int length = std::min(falling.count, static_cast<int>(logWeights.size()));
  for (int step = 0; step < length; ++step) {
    const int fewer = falling.count - step;
    const int more = rising.count + step;
    logWeights[step] =
        (logSequences - logFactorial(fewer) - logFactorial(more)) +
        (logProduct + fewer * logMasses[falling.point] + more * logMasses[rising.point]);
  }
  return length;
}

// Binomial weights rise to one peak and then fall, so bisection finds where they cross the limit.
[[gnu::cold]] int HistogramWeights::rareStepsAfter(Dataset& dataset, double leastLogWeight) {
  const Tally falling = dataset.histogram[dataset.histogram.size() - 2];
  const Tally rising = dataset.histogram.back();
  const auto isRareAfter = [&](int steps) {
    moveAlongSeries(dataset, steps);
    const bool isRare = logWeightOf(dataset) < leastLogWeight;
    moveAlongSeries(dataset, -steps);
    return isRare;
  };
  const Array& masses = problem_.data.rows.front().mass;
  const double risingMass = masses[rising.point];
  const double share = risingMass > 0 ? risingMass / (masses[falling.point] + risingMass) : 0;
  const auto countAtPeak = static_cast<int>((falling.count + rising.count + 1) * share);
  const int lastStep = falling.count - 1;
  int common = std::min(countAtPeak - rising.count, lastStep);
  if (common <= 0 || isRareAfter(common)) {
    return lastStep;
  }
  int rare = 0;
  while (common - rare > 1) {
    const int middle = (rare + common) / 2;
    (isRareAfter(middle) ? rare : common) = middle;
  }
  return rare;
}

} // namespace gaplab
