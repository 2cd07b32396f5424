#include "gaplab/spaces/finite/estimates/dataset_sampler.hpp"

#include "gaplab/spaces/finite/estimates/binomial.hpp"
#include "gaplab/spaces/finite/sums/dataset_stream.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace gaplab {
namespace {

// Rough costs of one draw, in cells of the loss table. They only set limits and block sizes.
constexpr double pointCost = 50;
constexpr double binomialCost = 300;

/// Chosen to keep Cancel prompt, since drawing one dataset cannot be interrupted.
constexpr double largestSequenceCost = 6e7;

double costOfPosition(const FiniteProblem& problem) {
  const bool trainsByPosition = !problem.algorithm.readsHistogram;
  return pointCost + (trainsByPosition ? static_cast<double>(problem.modelCount()) : 1);
}

} // namespace

CellSampler::CellSampler(const Measure& law) : mass_(law.mass), tail_(law.size()) {
  double tail = 0;
  for (Index cell = law.size() - 1; cell >= 0; --cell) {
    tail += mass_[cell];
    tail_[cell] = tail;
  }
}

int CellSampler::draw(Random& random) const {
  const double level = random.uniform() * tail_.front();
  const auto end = std::ranges::partition_point(tail_, [&](double tail) { return tail > level; });
  return static_cast<int>(end - tail_.begin()) - 1;
}

void CellSampler::drawHistogram(Random& random, int n, std::vector<Tally>& histogram) const {
  histogram.clear();
  // At the last cell with mass the chance is exactly 1, so the loop ends there at the latest.
  for (int cell = 0, left = n; left > 0; ++cell) {
    const int count = drawBinomial(random, left, mass_[cell] / tail_[cell]);
    if (count > 0) {
      histogram.push_back({cell, count});
      left -= count;
    }
  }
}

DatasetSampler::DatasetSampler(const FiniteProblem& problem)
    : problem_(problem), drawsHistograms_(cheapestEnumeration(problem) == Enumeration::histograms),
      first_(problem.data.first), rows_(problem.data.rows.begin(), problem.data.rows.end()) {
  const double longest = std::floor(largestSequenceCost / costOfPosition(problem));
  if (!drawsHistograms_ && problem.scenario.n > longest) {
    const std::string cause = problem.data.isExchangeable()
                                  ? "The algorithm reads the points in order"
                                  : "The order of the points matters";
    throw InputError("n", "is " + numberText(problem.scenario.n) +
                              ", but estimates of this scenario stop at " + numberText(longest) +
                              ". " + cause + ", so each dataset is drawn point by point");
  }
}

const Dataset& DatasetSampler::draw(Random& random) {
  const int n = problem_.scenario.n;
  const int firstDraw = first_.draw(random);
  if (problem_.pointCount() == 1 && drawsHistograms_) {
    dataset_.histogram = {{0, n}};
  } else if (drawsHistograms_) {
    rows_[firstDraw].drawHistogram(random, n, dataset_.histogram);
  } else {
    drawSequence(random, firstDraw);
    dataset_.recount();
  }
  return dataset_;
}

void DatasetSampler::drawSequence(Random& random, int firstDraw) {
  auto& sequence = dataset_.sequence;
  sequence.resize(problem_.scenario.n);
  switch (problem_.data.form) {
  case DataLaw::Form::mixture:
    for (int& point : sequence) {
      point = rows_[firstDraw].draw(random);
    }
    break;
  case DataLaw::Form::chain:
    sequence.front() = firstDraw;
    for (std::size_t position = 1; position < sequence.size(); ++position) {
      sequence[position] = rows_[sequence[position - 1]].draw(random);
    }
    break;
  case DataLaw::Form::table:
    const auto points = static_cast<int>(problem_.pointCount());
    int rank = firstDraw;
    for (int& point : std::views::reverse(sequence)) {
      point = rank % points;
      rank /= points;
    }
    break;
  }
}

double DatasetSampler::cost() const {
  const double n = problem_.scenario.n;
  const auto points = static_cast<double>(problem_.pointCount());
  const double drawing = drawsHistograms_ ? points * binomialCost : n * costOfPosition(problem_);
  // Training and scoring pass over the models a few dozen times, besides once for each point.
  return drawing + (std::min(n, points) + 50) * static_cast<double>(problem_.modelCount());
}

} // namespace gaplab
