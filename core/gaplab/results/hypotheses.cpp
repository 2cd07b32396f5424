#include "gaplab/results/hypotheses.hpp"

#include <set>

namespace gaplab {
namespace {

std::set<Condition> tiltsIn(const Claim& claim) {
  std::set<Condition> tilts;
  for (const Sum* side : {&claim.left, &claim.right}) {
    for (const Summand& summand : side->summands) {
      const Term& term = summand.term;
      for (const MeasureId measure : {term.a, term.b, term.c}) {
        if (measure.tilted) {
          tilts.insert({ConditionKind::tiltExists, term.scope, measure});
        }
      }
    }
  }
  return tilts;
}

} // namespace

std::vector<Hypothesis> hypothesesOf(const Assertion& assertion) {
  std::vector<Hypothesis> hypotheses;
  hypotheses.reserve(assertion.given.size());
  for (const Condition& condition : assertion.given) {
    hypotheses.push_back({condition});
  }
  for (int index = 0; index < std::ssize(assertion.claims); ++index) {
    const Claim& claim = assertion.claims[index];
    const int owner = assertion.claims.size() == 1 ? everyClaim : index;
    for (const Condition& condition : claim.given) {
      hypotheses.push_back({condition, nullptr, owner});
    }
    for (const Condition& condition : tiltsIn(claim)) {
      hypotheses.push_back({condition, nullptr, owner});
    }
  }
  for (const Premise& premise : assertion.premises) {
    hypotheses.push_back({.premise = &premise});
  }
  return hypotheses;
}

} // namespace gaplab
