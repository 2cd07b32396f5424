#include "gaplab/spaces/finite/search/claim_evaluator.hpp"

#include "gaplab/results/checker.hpp"
#include "gaplab/spaces/finite/finite_space.hpp"
#include "gaplab/support/input_error.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gaplab::search {
namespace {

/// Chosen large, because local search also maximises the rounding error that the tolerance bounds.
constexpr double safetyFactor = 50;

void score(Trial& trial, const FormulaValue& sides, Relation relation) {
  if (sides.verdict != Verdict::holds && sides.verdict != Verdict::fails) {
    return;
  }
  trial.hasFiniteSides = std::isfinite(sides.left - sides.right);
  if (!trial.hasFiniteSides) {
    const bool fails = sides.verdict == Verdict::fails;
    trial.margin = fails ? 1 : -1;
    // An infinite side has no slope to follow, so it ranks below finite margins (about −1 to 1).
    trial.merit = -2;
    return;
  }
  const double difference = sides.left - sides.right;
  double violation = relation == Relation::atMost ? difference : -difference;
  if (relation == Relation::equal) {
    violation = std::abs(difference);
  }
  const double slack = safetyFactor * sides.tolerance + 1e-300; // Never 0, as it divides below.
  const double margin = (violation - slack) / (sides.size + slack);
  if (!std::isnan(margin)) {
    trial.margin = margin;
    // The added term is below 10⁻⁹, so it only breaks ties between margins.
    trial.merit = margin + 1e-9 * violation / (1 + std::abs(violation));
  }
}

} // namespace

ClaimEvaluator::ClaimEvaluator(Conjecture conjecture) : conjecture_(std::move(conjecture)) {
  if (!conjecture_.claim.right) {
    throw InputError("", "a claim needs two sides, joined by =, <= or >=");
  }
  addToRequest(conjecture_.claim, request_);
  addToRequest(conjecture_.given, request_);
}

Trial ClaimEvaluator::judge(Candidate candidate) const {
  fillDerived(candidate, assumptions());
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

bool ClaimEvaluator::canAfford(Size size, bool readsOrder) const {
  constexpr double mostRows = 110; // Enough for the 101 histograms of two points at n = 100.
  const Enumeration enumeration = readsOrder ? Enumeration::tuples : Enumeration::histograms;
  if (request_.terms.contains(terms::conditionalMutual)) {
    return Supersample::trainingCount(enumeration, size.points, size.n) <= 2 * mostRows;
  }
  return rowCount(enumeration, size.points, size.n) <= (readsOrder ? mostRows / 3 : mostRows);
}

} // namespace gaplab::search
