// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/joint_law.hpp"

#include <cmath>

namespace gaplab {

[[gnu::cold]] JointLaw::JointLaw(const FiniteProblem& problem)
    : problem_(problem), table_(problem.pointCount() + 1, problem.modelCount()),
      excessRiskSum_(problem.modelCount()), countSums_(problem.pointCount()),
      pointSums_(problem.pointCount()) {}

[[gnu::cold]] void JointLaw::allowShortcuts() {
  leastQuickLogWeight_ = std::log(JointTable::tinyMass) - problem_.algorithm.leastLogMass;
}

void JointLaw::add(const Dataset& dataset, double logWeight, double weight) {
  totalWeight_.add(weight, 1);
  rareWeights.add(logWeight, weight);
  if (logWeight >= leastQuickLogWeight_) {
    moveByCounts(dataset, weight);
  } else {
    moveByRisks(dataset, logWeight, weight);
  }
  table_.addTo(problem_.pointCount(), 1);
  const double n = problem_.scenario.n;
  if (sumsLikelihoods_) {
    for (const auto& [point, count] : dataset.histogram) {
      table_.addTo(point, count / n);
    }
  }
  if (!problem_.data.isIidByForm()) {
    for (const auto& [point, count] : dataset.histogram) {
      pointSums_[point].add(logWeight + std::log(count / n));
    }
  }
}

void JointLaw::moveByRisks(const Dataset& dataset, double logWeight, double weight) {
  problem_.empiricalRisks(dataset, risks_);
  sharedRiskSum_.add(weight, risks_.shared);
  excessRiskSum_.add(weight, risks_.excess);
  table_.moveTo(logWeight, weight, problem_.train(dataset, risks_));
}

void JointLaw::moveByCounts(const Dataset& dataset, double weight) {
  for (const auto& [point, count] : dataset.histogram) {
    countSums_[point].add(weight, count);
  }
  const Algorithm& algorithm = problem_.algorithm;
  UnscaledLaw law = algorithm.unscaledLaw ? algorithm.unscaledLaw(dataset) : UnscaledLaw{};
  if (law.total == 0) {
    problem_.empiricalRisks(dataset, risks_);
    law = {&problem_.train(dataset, risks_).mass, 1};
  }
  table_.moveTo(weight / law.total, *law.masses);
}

[[gnu::cold]] Risks JointLaw::sumOfRisks() const {
  Risks sum{sharedRiskSum_.value(), excessRiskSum_.value()};
  for (Index point = 0; point < problem_.pointCount(); ++point) {
    const double share = countSums_[point].value() / problem_.scenario.n;
    if (share > 0) {
      sum.shared += share * problem_.centredLoss.least[point];
      sum.excess += share * problem_.centredLoss.excess[point];
    }
  }
  return sum;
}

[[gnu::cold]] void JointLaw::close() {
  logTotalWeight = std::log(totalWeight_.value());
  populationRisks = sumOfRisks();
  populationRisks.shared /= totalWeight_.value();
  populationRisks.excess /= totalWeight_.value();
  marginal.log = table_.logRow(problem_.pointCount());
  datasetLikelihood = DatasetLikelihood(marginal.log - logTotalWeight);
  marginal.normalise();

  if (problem_.data.isIidByForm()) {
    pointLaw = problem_.data.rows.front();
    return;
  }
  pointLaw = Measure::fromLogSums(pointSums_);
}

std::optional<Measure> JointLaw::likelihood(Index model) const {
  if (!marginal.charges(model)) {
    return std::nullopt;
  }
  Measure law;
  law.log = table_.logColumn(model, 0, problem_.pointCount());
  law.normalise();
  return law;
}

} // namespace gaplab
