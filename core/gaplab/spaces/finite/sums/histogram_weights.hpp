#pragma once

#include "gaplab/spaces/finite/learning/problem.hpp"

#include <span>

namespace gaplab {

/// The probabilities of histograms of exchangeable data.
///
/// Most steps from one histogram to the next move one count from the last point but one to the
/// last. The histograms that have both these points, and agree in all others, are a series. For
/// i.i.d. data, the weights along a series are binomial.
class HistogramWeights {
public:
  explicit HistogramWeights(const FiniteProblem& problem);

  double logWeightOf(const Dataset& dataset);

  /// Whether the data are i.i.d., and the histogram is in a series.
  [[nodiscard]] bool isInSeries(const Dataset& dataset) const {
    const auto& histogram = dataset.histogram;
    return histogram.size() >= 2 && problem_.data.isIidByForm() &&
           histogram[histogram.size() - 2].point == problem_.pointCount() - 2;
  }

  /// Writes the logarithms of the weights of this histogram and the next ones, as `logWeightOf`
  /// gives them. Stops at the end of the series or of the span, and returns their number.
  int weighSeries(const Dataset& dataset, std::span<double> logWeights);

  /// How many steps of its series follow a histogram below `leastLogWeight`, and stay below it.
  /// It moves the dataset to find out, and then moves it back.
  int rareStepsAfter(Dataset& dataset, double leastLogWeight);

  /// The steps must stay within the series.
  static void moveAlongSeries(Dataset& dataset, int steps) {
    const auto last = dataset.histogram.end() - 1;
    (last - 1)->count -= steps;
    last->count += steps;
  }

private:
  double logFactorial(int count);

  const FiniteProblem& problem_;
  /// Negative until first needed, since a pass may leave out nearly every count.
  Numbers logFactorials_;
};

} // namespace gaplab
