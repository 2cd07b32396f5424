// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/cross_sum.hpp"

#include "gaplab/measures/integrals.hpp"

namespace gaplab {

[[gnu::cold]] CrossSum::CrossSum(const Term& term, Index cells)
    : term_(term), meanMass_(cells), largestLog_(Array::Constant(cells, -infinity)),
      meanIntegrand_(cells) {}

void CrossSum::add(Outcome& outcome) {
  const bool isRisk = term_.kind == TermKind::crossRisk;
  const Measure* a = outcome.measure(term_.a);
  const Measure* b = isRisk ? a : outcome.measure(term_.b);
  if (a == nullptr || b == nullptr) {
    measuresExist_ = false;
    return;
  }
  areProbabilities_ = areProbabilities_ && a->isProbability && b->isProbability;
  meanMass_.add(outcome.weight(), a->mass);
  if (!hasFullSupport_) {
    largestLog_ = largestLog_.max(a->log);
    hasFullSupport_ = a->hasFullSupport;
  }
  if (isRisk) {
    meanIntegrand_.add(outcome.weight(), outcome.cost());
  } else {
    meanIntegrand_.add(outcome.weight(), -b->log);
    meanEntropy_.add(outcome.weight(), entropy(*a));
  }
}

[[gnu::cold]] double CrossSum::value() const {
  if (!measuresExist_) {
    return undefined;
  }
  const Measure mean{.log = largestLog_, .mass = meanMass_.value()};
  const double sum = expectation(meanIntegrand_.value(), mean) - meanEntropy_.value();
  // Between probability measures only rounding can make it negative.
  return areProbabilities_ && sum < 0 ? 0 : sum;
}

} // namespace gaplab
