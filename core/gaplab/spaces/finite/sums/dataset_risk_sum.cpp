// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/dataset_risk_sum.hpp"

#include "gaplab/measures/integrals.hpp"

#include <cmath>

namespace gaplab {

DatasetRiskSum::DatasetRiskSum(const Term& term, const FiniteProblem& problem)
    : term_(term), focusModel_(problem.scenario.focus.model),
      hasInfiniteLoss_(problem.hasInfiniteLoss()), integrals_(problem.modelCount()),
      products_(problem.modelCount()) {}

void DatasetRiskSum::add(Outcome& outcome) {
  if (term_.a == terms::marginal) {
    integrals_.add(outcome.weight(), outcome.cost());
    return;
  }
  const Likelihoods& likelihoods = outcome.likelihoods();
  if (term_.kind == TermKind::datasetRisk) {
    addAgainst(likelihoods, outcome.cost());
    return;
  }
  // Two independent models: the dataset is drawn given one, and the risk is that of the other.
  const double riskOfAnother = expectation(outcome.cost(), outcome.joint().marginal);
  if (riskOfAnother == infinity) {
    addAgainst(likelihoods, Array::Constant(products_.size(), infinity));
  } else if (riskOfAnother > 0) {
    integrals_.add(riskOfAnother, likelihoods.mass);
  }
}

void DatasetRiskSum::addAgainst(const Likelihoods& likelihoods, const Array& risks) {
  double* products = products_.data();
  const double* masses = likelihoods.mass.data();
  const double* values = risks.data();
  forEachCell(risks.size(), [&](auto at) { at.set(products, at(masses) * at(values)); });
  // An infinite risk counts exactly on the support, even where the mass has underflowed.
  for (Index model = 0; hasInfiniteLoss_ && model < risks.size(); ++model) {
    if (std::isinf(risks[model])) {
      products[model] = likelihoods.log[model] > -infinity ? infinity : 0;
    }
  }
  integrals_.add(1, products_);
}

double DatasetRiskSum::value(const Measure& marginal) const {
  return term_.scope == Scope::atModel ? integrals_.at(focusModel_)
                                       : expectation(integrals_.value(), marginal);
}

} // namespace gaplab
