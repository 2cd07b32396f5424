// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/joint_law.hpp"

#include <cmath>

namespace gaplab {

[[gnu::cold]] JointLaw::JointLaw(const FiniteProblem& problem)
    : problem_(problem), table_(problem.pointCount() + 2, problem.modelCount()),
      excessRiskSum_(problem.modelCount()), pointSums_(problem.pointCount()) {}

void JointLaw::add(const Dataset& dataset, double logWeight) {
  const double weight = std::exp(logWeight);
  problem_.empiricalRisks(dataset, risks_);
  totalWeight_.add(weight, 1);
  sharedRiskSum_.add(weight, risks_.shared);
  excessRiskSum_.add(weight, risks_.excess);
  table_.moveTo(logWeight, weight, problem_.train(dataset, risks_));
  table_.addTo(problem_.pointCount(), 1);
  table_.addTo(problem_.pointCount() + 1, 1);
  for (const auto& [point, count] : dataset.histogram) {
    const double share = static_cast<double>(count) / problem_.scenario.n;
    table_.addTo(point, share);
    if (!problem_.data.isIidByForm()) {
      pointSums_[point].add(logWeight + std::log(share));
    }
  }
}

[[gnu::cold]] void JointLaw::close() {
  const Index points = problem_.pointCount();
  logTotalWeight = std::log(totalWeight_.value());
  populationRisks.shared = sharedRiskSum_.value() / totalWeight_.value();
  populationRisks.excess = excessRiskSum_.value() / totalWeight_.value();
  datasetLikelihood = DatasetLikelihood(table_.logRow(points + 1) - logTotalWeight);
  marginal.log = table_.logRow(points);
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
