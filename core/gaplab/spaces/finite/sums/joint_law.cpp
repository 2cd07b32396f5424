// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/joint_law.hpp"

#include <cmath>

namespace gaplab {

JointLaw::JointLaw(const FiniteProblem& problem)
    : problem_(problem), table_(problem.pointCount() + 1, problem.modelCount()),
      riskSum_(problem.modelCount()), pointSums_(problem.pointCount()) {}

void JointLaw::add(const Dataset& dataset, double logWeight) {
  const double weight = std::exp(logWeight);
  problem_.empiricalRisks(dataset, risks_);
  totalWeight_.add(weight, 1);
  riskSum_.add(weight, risks_);
  table_.moveTo(logWeight, weight, problem_.train(dataset, risks_));
  table_.addTo(problem_.pointCount(), 1);
  for (const auto& [point, count] : dataset.histogram) {
    const double share = static_cast<double>(count) / problem_.scenario.n;
    table_.addTo(point, share);
    if (!problem_.data.isIidByForm()) {
      pointSums_[point].add(logWeight + std::log(share));
    }
  }
}

void JointLaw::close() {
  const Index points = problem_.pointCount();
  logTotalWeight = std::log(totalWeight_.value());
  populationRisks = riskSum_.value() / totalWeight_.value();
  marginal.log = table_.logRow(points);
  marginal.normalise();

  logEvidence.resize(problem_.modelCount());
  for (Index model = 0; model < problem_.modelCount(); ++model) {
    logEvidence[model] = logSumExp(table_.logColumn(model, 0, points)) - logTotalWeight;
  }
  evidenceRatio = (marginal.log > -infinity).select((marginal.log - logEvidence).exp(), 1);

  if (problem_.data.isIidByForm()) {
    pointLaw = problem_.data.rows.front();
    return;
  }
  pointLaw.log.resize(points);
  for (Index point = 0; point < points; ++point) {
    pointLaw.log[point] = pointSums_[point].value();
  }
  pointLaw.normalise();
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
