#include "gaplab/spaces/finite/search/referee.hpp"

#include "gaplab/results/checker.hpp"
#include "gaplab/spaces/finite/finite_space.hpp"
#include "gaplab/support/input_error.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gaplab::search {
namespace {

/// A descent would climb rounding error too, so a violation must exceed its bound many times over.
constexpr double safetyFactor = 50;

void score(Trial& trial, const FormulaValue& sides, Relation relation) {
  if (sides.verdict != Verdict::holds && sides.verdict != Verdict::fails) {
    return;
  }
  trial.hasFiniteSides = std::isfinite(sides.left - sides.right);
  if (!trial.hasFiniteSides) {
    const bool fails = sides.verdict == Verdict::fails;
    trial.margin = fails ? 1 : -1;
    // An infinite side gives a descent nothing to follow.
    trial.merit = -2;
    return;
  }
  const double difference = sides.left - sides.right;
  double violation = relation == Relation::atMost ? difference : -difference;
  if (relation == Relation::equal) {
    violation = std::abs(difference);
  }
  const double slack = safetyFactor * sides.tolerance + 1e-300;
  const double margin = (violation - slack) / (sides.size + slack);
  if (!std::isnan(margin)) {
    trial.margin = margin;
    trial.merit = margin + 1e-9 * violation / (1 + std::abs(violation));
  }
}

} // namespace

Referee::Referee(Conjecture conjecture) : conjecture_(std::move(conjecture)) {
  if (!conjecture_.claim.right) {
    throw InputError("", "a claim needs two sides, joined by =, <= or >=");
  }
  addToRequest(conjecture_.claim, request_);
  addToRequest(conjecture_.given, request_);
}

Trial Referee::judge(Candidate candidate) const {
  settle(candidate, assumptions());
  Trial trial{std::move(candidate)};
  if (!obeys(trial.candidate, assumptions())) {
    return trial;
  }
  try {
    FiniteSpace space(trial.candidate.scenario, request_);
    space.finish();
    if (std::ranges::all_of(check(conjecture_.given, space).hypotheses, &Judgement::met)) {
      score(trial, evaluate(conjecture_.claim, space), conjecture_.claim.relation);
    }
  } catch (const InputError&) {
    // Infinite losses can leave a Gibbs rule without an output.
    trial.margin = trial.merit = -infinity;
  }
  return trial;
}

bool Referee::canAfford(Size size, bool readsOrder) const {
  constexpr double mostRows = 110;
  const Enumeration enumeration = readsOrder ? Enumeration::tuples : Enumeration::histograms;
  if (request_.terms.contains(terms::conditionalMutual)) {
    return Supersample::trainingCount(enumeration, size.points, size.n) <= 2 * mostRows;
  }
  return rowCount(enumeration, size.points, size.n) <= (readsOrder ? mostRows / 3 : mostRows);
}

} // namespace gaplab::search
