// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/dataset_stream.hpp"

#include "gaplab/spaces/finite/learning/histograms.hpp"
#include "gaplab/spaces/finite/learning/limits.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab {
namespace {

/// Chosen so that a block takes a few milliseconds.
constexpr Index cellsInBlock = 60000;

/// Changes how often a point occurs.
void changeCount(std::vector<Tally>& histogram, int point, int change) {
  const auto tally =
      std::ranges::find_if(histogram, [&](const Tally& each) { return each.point >= point; });
  if (tally == histogram.end() || tally->point != point) {
    histogram.insert(tally, {point, change});
    return;
  }
  tally->count += change;
  if (tally->count == 0) {
    histogram.erase(tally);
  }
}

bool stepTuple(Dataset& dataset, Index pointCount) {
  for (auto point = dataset.sequence.rbegin(); point != dataset.sequence.rend(); ++point) {
    changeCount(dataset.histogram, *point, -1);
    *point = *point + 1 < pointCount ? *point + 1 : 0;
    changeCount(dataset.histogram, *point, 1);
    if (*point > 0) {
      return true;
    }
  }
  return false;
}

} // namespace

[[gnu::cold]] Dataset firstDataset(Enumeration enumeration, int n) {
  Dataset dataset;
  dataset.histogram.assign(n > 0 ? 1 : 0, {0, n});
  dataset.sequence.assign(enumeration == Enumeration::tuples ? n : 0, 0);
  return dataset;
}

bool stepDataset(Dataset& dataset, Enumeration enumeration, Index pointCount) {
  return enumeration == Enumeration::histograms
             ? stepHistogram(dataset, static_cast<int>(pointCount))
             : stepTuple(dataset, pointCount);
}

Enumeration cheapestEnumeration(const FiniteProblem& problem) {
  const bool isSymmetric = problem.data.isExchangeable() && problem.algorithm.readsHistogram;
  return isSymmetric || problem.pointCount() == 1 ? Enumeration::histograms : Enumeration::tuples;
}

double rowCount(Enumeration enumeration, double points, double n) {
  return enumeration == Enumeration::tuples ? std::pow(points, n) : histogramCount(points, n);
}

[[gnu::cold]] double cheapestRowCount(const FiniteProblem& problem) {
  const auto points = static_cast<double>(problem.pointCount());
  return rowCount(cheapestEnumeration(problem), points, problem.scenario.n);
}

[[gnu::cold]] DatasetStream::DatasetStream(const FiniteProblem& problem, Enumeration enumeration)
    : problem_(problem), enumeration_(enumeration),
      rows_(rowCount(enumeration, static_cast<double>(problem.pointCount()), problem.scenario.n)),
      rowsInBlock_(cellsInBlock / (problem.modelCount() + rowOverhead)) {
  const int n = problem.scenario.n;
  const bool byHistogram = enumeration == Enumeration::histograms;
  limits::requireExactSize(n, rows_, static_cast<double>(problem.modelCount()),
                           byHistogram ? "histograms" : "ordered datasets");
  if (byHistogram) {
    histogramWeights_.emplace(problem);
  }
  rewind();
}

[[gnu::cold]] void DatasetStream::groupChain(std::optional<PointAtPosition> event) {
  chainLogWeights_ = logHistogramWeights(problem_.data, problem_.scenario.n, event);
  enumeration_ = Enumeration::histograms;
  rows_ = static_cast<double>(chainLogWeights_.size());
  rewind();
}

[[gnu::cold]] void DatasetStream::rewind(double logDivisor) {
  dataset_ = firstDataset(enumeration_, problem_.scenario.n);
  logDivisor_ = logDivisor;
  visited_ = 0;
  hasEnded_ = false;
  mayOmit_ = false;
}

inline double DatasetStream::currentLogWeight() {
  if (histogramWeights_) {
    return histogramWeights_->logWeightOf(dataset_);
  }
  return enumeration_ == Enumeration::tuples ? problem_.data.logProbability(dataset_)
                                             : chainLogWeights_[static_cast<std::size_t>(visited_)];
}

int DatasetStream::weighNextRows(const Omission& omission) {
  const bool isInSeries = histogramWeights_ && histogramWeights_->isInSeries(dataset_);
  int weighed = 1;
  if (isInSeries) {
    // With a great many models, even one series would make a block too long.
    const auto room = std::min<std::size_t>(rowsWeighedTogether, rowsInBlock_);
    weighed = histogramWeights_->weighSeries(dataset_, std::span(logWeights_).first(room));
  } else {
    logWeights_[0] = currentLogWeight();
  }
  const bool hasEnoughPoints = std::ssize(dataset_.histogram) >= omission.fewestPoints;
  const double least = hasEnoughPoints ? omission.logWeight : -infinity;
  const auto isVisited = [&](int row) {
    const bool mustBeShown = row == 0 && !mayOmit_;
    return logWeights_[row] > -infinity && (mustBeShown || logWeights_[row] >= least);
  };
  int count = 0;
  for (; count < weighed && isVisited(count); ++count) {
    logWeights_[count] -= logDivisor_;
    weights_[count] = std::exp(logWeights_[count]);
  }
  if (count > 0) {
    mayOmit_ = mayOmit_ || hasEnoughPoints;
  } else if (isInSeries && least > -infinity) {
    const int steps = histogramWeights_->rareStepsAfter(dataset_, least);
    HistogramWeights::moveAlongSeries(dataset_, steps);
    visited_ += steps;
  }
  return count;
}

void DatasetStream::step(int rowsDone) {
  visited_ += rowsDone;
  hasEnded_ = !stepDataset(dataset_, enumeration_, problem_.pointCount());
}

} // namespace gaplab
