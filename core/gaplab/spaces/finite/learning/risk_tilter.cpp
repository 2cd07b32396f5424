// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/learning/risk_tilter.hpp"

#include "gaplab/measures/exponential.hpp"
#include "gaplab/spaces/finite/learning/fold_histogram.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace gaplab {

[[gnu::cold]] RiskTilter::RiskTilter(const std::vector<Array>& loss, int n, double temperature)
    : Tilter(temperature), n_(n) {
  // With fewer points or samples there are hardly more histograms than powers.
  constexpr int fewestPoints = 3;
  constexpr int fewestSamples = 10;
  // With many points, or in every order, even a few samples make a great many cells.
  constexpr double manyCells = 1e6;
  // 4 MB of doubles.
  constexpr double largestTable = 5e5;
  // A product of powers is then at least exp(−60), which is far from underflow.
  constexpr double widestExponent = 60;
  // The logarithms come from the rounded risks, and the masses from the table. Up to this risk / λ
  // they agree to 10⁻¹³.
  constexpr double largestExponent = 400;

  const Index models = loss.front().size();
  const double columns = static_cast<double>(loss.size()) * (n + 1.0);
  const double orderedCells = std::pow(loss.size(), n) * static_cast<double>(models);
  const bool isWorthwhile =
      loss.size() >= fewestPoints && (n >= fewestSamples || orderedCells >= manyCells);
  if (temperature < 0 || !isWorthwhile || columns * static_cast<double>(models) > largestTable) {
    return;
  }
  double greatestLoss = 0;
  for (const Array& losses : loss) {
    for (const double value : losses) {
      leastLoss_ = std::min(leastLoss_, value);
      greatestLoss = std::max(greatestLoss, value < infinity ? value : 0);
      hasInfiniteLoss_ = hasInfiniteLoss_ || value == infinity;
    }
  }
  if (greatestLoss > largestExponent * temperature ||
      greatestLoss - leastLoss_ > widestExponent * temperature) {
    return;
  }
  powers_.resize(models, static_cast<Index>(columns));
  Array power;
  Index column = 0;
  for (const Array& losses : loss) {
    for (int count = 0; count <= n; ++count) {
      exponentiate((leastLoss_ - losses) * (count / (n * temperature)), power);
      powers_.col(column++) = power;
    }
  }
}

void RiskTilter::setRisks(const Dataset& dataset, const Array& risks) {
  if (!isTabulated()) {
    setCost(risks);
    return;
  }
  const bool isFinite = !hasInfiniteLoss_ || dot(risks, risks) < infinity;
  multiplyPowers(dataset, setCostWithFactor(risks, leastLoss_, isFinite));
}

double RiskTilter::weigh(const Dataset& dataset, const Array& reference, Array& masses) const {
  multiplyPowers(dataset, masses);
  double* cells = masses.data();
  const double* references = reference.data();
  return sumOverCells(masses.size(), [&](auto at) {
    const auto mass = at(cells) * at(references);
    at.set(cells, mass);
    return mass;
  });
}

void RiskTilter::multiplyPowers(const Dataset& dataset, Array& factor) const {
  const auto powerOf = [&](const Tally& tally) {
    const Index column = tally.point * (n_ + 1) + tally.count;
    return [powers = &powers_(0, column)](auto at) { return at(powers); };
  };
  foldHistogram(dataset, powerOf, std::multiplies(), powers_.rows(), factor);
}

} // namespace gaplab
