// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/summand.hpp"

#include "gaplab/measures/cell_loops.hpp"
#include "gaplab/measures/integrals.hpp"

#include <cmath>

namespace gaplab {
namespace {

/// Definition 4 at one dataset: ∫ (R_θ(P_Z) − L(z, θ)) dW(θ).
double generalizationGap(const Outcome& outcome, const Measure& output) {
  const Array& population = outcome.joint().populationRisks;
  const double plain = sumOverPlaces(output.size(), [&](auto at) {
    return at(output.mass.data()) * (at(population.data()) - at(outcome.cost().data()));
  });
  return std::isfinite(plain) ? plain : expectation(population - outcome.cost(), output);
}

/// By Bayes' rule, P_Θ(θ) P(z|θ) / P(z) is the algorithm's output law times `evidenceRatio`.
double datasetRisk(const Term& term, Outcome& outcome, const Measure& output) {
  const JointLaw& joint = outcome.joint();
  if (term.scope == Scope::atModel) {
    return outcome.cost()[outcome.problem().scenario.focus.model];
  }
  if (term.a == terms::marginal) {
    return expectation(outcome.cost(), joint.marginal);
  }
  if (term.kind == TermKind::crossDatasetRisk) {
    return dot(output.mass, joint.evidenceRatio) * expectation(outcome.cost(), joint.marginal);
  }
  const double plain = sumOverPlaces(output.size(), [&](auto at) {
    return at(output.mass.data()) * at(joint.evidenceRatio.data()) * at(outcome.cost().data());
  });
  return std::isfinite(plain) ? plain : expectation(joint.evidenceRatio * outcome.cost(), output);
}

} // namespace

Scope summationScope(const Term& term) {
  const bool isOfDatasets =
      term.kind == TermKind::datasetRisk || term.kind == TermKind::crossDatasetRisk;
  return isOfDatasets ? Scope::overDatasets : term.scope;
}

bool isSingleSum(const Term& term) {
  return term.kind != TermKind::crossRisk && term.kind != TermKind::crossDivergence;
}

double summandOf(const Term& term, Outcome& outcome) {
  if (term.kind == TermKind::logPartition) {
    return outcome.tilt(term.a.source).logPartition;
  }
  const int used = arity(term.kind);
  const Measure* a = outcome.measure(term.a);
  const Measure* b = used > 1 ? outcome.measure(term.b) : a;
  const Measure* c = used > 2 ? outcome.measure(term.c) : a;
  if (a == nullptr || b == nullptr || c == nullptr) {
    return undefined;
  }
  switch (term.kind) {
  case TermKind::gen:
    return generalizationGap(outcome, *a);
  case TermKind::risk:
    return expectation(outcome.cost(), *a);
  case TermKind::gap:
    return expectation(outcome.cost(), *a) - expectation(outcome.cost(), *b);
  case TermKind::divergence:
    return divergence(*a, *b);
  case TermKind::logRatio:
    return logRatioIntegral(*a, *b, *c);
  case TermKind::entropy:
    return entropy(*a);
  default:
    return datasetRisk(term, outcome, *outcome.measure(terms::kernel));
  }
}

} // namespace gaplab
