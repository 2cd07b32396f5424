// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/moment_sums.hpp"

#include <algorithm>

namespace gaplab {

bool MomentSums::suits(const FiniteProblem& problem) {
  return problem.algorithm.chargesEveryModel && problem.onModels.reference.hasFullSupport &&
         !problem.onModels.referenceIsKernel && !problem.hasInfiniteLoss();
}

// gen is left out: splitting it into integrals would assume Lemma 1, which the lab must check.
bool MomentSums::suits(const Term& term) {
  return term.scope == Scope::overDatasets && !integralsOf(term).empty();
}

bool MomentSums::implies(const Condition& condition) {
  switch (condition.kind) {
  case ConditionKind::continuous:
  case ConditionKind::equivalent:
  case ConditionKind::lawContinuous:
  case ConditionKind::likelihoodEquivalent:
  case ConditionKind::tiltExists:
    return condition.scope == Scope::overDatasets;
  default:
    return false;
  }
}

bool MomentSums::Factor::isConstant() const {
  return part != Part::cost && !measure.tilted && measure.source != Source::kernel;
}

inline const Array& MomentSums::Factor::at(Outcome& outcome) const {
  if (part == Part::cost) {
    return outcome.cost();
  }
  const Measure& found = *outcome.measure(measure);
  return part == Part::mass ? found.mass : found.log;
}

bool MomentSums::Integral::factorises() const {
  return hasIndependentDraws || weight.isConstant() || integrand.isConstant();
}

[[gnu::cold]] std::vector<MomentSums::Integral> MomentSums::integralsOf(const Term& term) {
  const Factor underA{Part::mass, term.a};
  const Factor underC{Part::mass, term.c};
  const Factor logA{Part::log, term.a};
  const Factor logB{Part::log, term.b};
  const Factor cost{Part::cost};
  switch (term.kind) {
  case TermKind::risk:
  case TermKind::crossRisk:
    return {{1, underA, cost, term.kind == TermKind::crossRisk}};
  case TermKind::divergence:
  case TermKind::crossDivergence:
    return {{1, underA, logA}, {-1, underA, logB, term.kind == TermKind::crossDivergence}};
  case TermKind::logRatio:
    return {{1, underC, logA}, {-1, underC, logB}};
  default:
    return {};
  }
}

[[gnu::cold]] void MomentSums::track(const Term& term) {
  terms_.push_back(term);
  for (const Integral& integral : integralsOf(term)) {
    if (!integral.factorises()) {
      if (productOf(integral) == nullptr) {
        products_.push_back({integral.weight, integral.integrand});
      }
      continue;
    }
    for (const Factor& factor : {integral.weight, integral.integrand}) {
      if (meanOf(factor) == nullptr) {
        (factor.isConstant() ? constants_ : means_).push_back({factor, ArraySum(models_)});
      }
    }
  }
}

void MomentSums::add(Outcome& outcome) {
  if (!hasConstants_) {
    for (auto& [factor, sum] : constants_) {
      sum.add(1, factor.at(outcome));
    }
    hasConstants_ = true;
  }
  for (auto& [factor, sum] : means_) {
    sum.add(outcome.weight(), factor.at(outcome));
  }
  for (auto& [weight, integrand, sum] : products_) {
    sum.add(outcome.weight(), dot(weight.at(outcome), integrand.at(outcome)));
  }
}

[[gnu::cold]] double MomentSums::value(const Term& term) const {
  double sum = 0;
  for (const Integral& integral : integralsOf(term)) {
    const double value =
        integral.factorises()
            ? (meanOf(integral.weight)->sum.value() * meanOf(integral.integrand)->sum.value()).sum()
            : productOf(integral)->sum.value();
    sum += integral.sign * value;
  }
  return sum;
}

const MomentSums::Mean* MomentSums::meanOf(const Factor& factor) const {
  const auto& means = factor.isConstant() ? constants_ : means_;
  const auto found = std::ranges::find(means, factor, &Mean::factor);
  return found == means.end() ? nullptr : &*found;
}

const MomentSums::Product* MomentSums::productOf(const Integral& integral) const {
  const auto found = std::ranges::find_if(products_, [&](const Product& product) {
    return product.weight == integral.weight && product.integrand == integral.integrand;
  });
  return found == products_.end() ? nullptr : &*found;
}

} // namespace gaplab
