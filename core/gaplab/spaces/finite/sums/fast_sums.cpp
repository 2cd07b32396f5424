// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/fast_sums.hpp"

#include "gaplab/spaces/finite/learning/limits.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gaplab {
namespace {

/// A few roundings of 1, and less than the log-factorials in a weight are off by.
constexpr double negligibleShare = 1e-15;

/// The logarithm of the total probability that a term can do without. A summand is at most
/// lossSpread / λ, so those datasets add at most 10⁻¹⁴: a hundredth of the least tolerance.
[[gnu::cold]] double logMassNegligibleInTerms(const FiniteProblem& problem) {
  const Algorithm& algorithm = problem.algorithm;
  if (!algorithm.chargesEveryModel && algorithm.leastLogMass == -infinity) {
    return -infinity;
  }
  const double coldest = std::min({1.0, problem.onModels.temperature, algorithm.temperature});
  return std::log(std::min(negligibleShare, 1e-14 * coldest / problem.lossSpread()));
}

/// The same for the joint law, whose every entry must keep its digits. The entry of a point and a
/// model is at least the point's probability times the least mass that the algorithm gives.
[[gnu::cold]] double logMassNegligibleInJointLaw(const FiniteProblem& problem) {
  if (!problem.data.isIidByForm() || problem.algorithm.mayRefuse) {
    return -infinity;
  }
  double rarestPoint = 0;
  for (const double log : problem.data.rows.front().log) {
    rarestPoint = std::min(rarestPoint, log > -infinity ? log : 0);
  }
  return logMassNegligibleInTerms(problem) + rarestPoint + problem.algorithm.leastLogMass;
}

} // namespace

[[gnu::cold]] bool FastSums::suits(const Walk& walk) {
  const double cells = walk.rows() * static_cast<double>(walk.problem().modelCount());
  return cells >= limits::fewestCellsForShortcuts;
}

[[gnu::cold]] bool FastSums::dependsOnSupportsAlone(const Condition& condition) {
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

[[gnu::cold]] FastSums::FastSums(Walk& walk)
    : walk_(walk), moments_(walk.problem()), patterns_(walk.problem()) {
  walk.subscribe(Scope::overDatasets, [this](Outcome& outcome) { visit(outcome); });
  const double logWeight = logMassNegligibleInJointLaw(walk.problem()) - std::log(walk.rows());
  walk.shortenJointLaw({logWeight, patterns_.pointsOfCommonPattern()});
}

[[gnu::cold]] bool FastSums::track(const Term& term) {
  if (!moments_.suits(term)) {
    return false;
  }
  terms_.insert(term);
  moments_.track(term);
  return true;
}

[[gnu::cold]] void FastSums::subscribeToPatterns(Walk::Visitor visitor) {
  patternVisitors_.push_back(std::move(visitor));
}

[[gnu::cold]] void FastSums::subscribeToSums(Walk::Visitor visitor) {
  sumVisitors_.push_back(std::move(visitor));
}

// However rare a dataset is, a new pattern of supports can make a term infinite.
void FastSums::skipNegligibleDatasets() {
  walk_.hide({negligibleLogWeight_.value_or(-infinity), patterns_.pointsOfCommonPattern()});
}

// The first pass has weighed all datasets but those that it left out, and these count too.
[[gnu::cold]] double FastSums::findNegligibleLogWeight() const {
  const FiniteProblem& problem = walk_.problem();
  const double total =
      std::exp(logMassNegligibleInTerms(problem)) - std::exp(logMassNegligibleInJointLaw(problem));
  return walk_.joint().rareWeights.logWeightBelowTotal(total);
}

void FastSums::visit(Outcome& outcome) {
  if (!negligibleLogWeight_) {
    negligibleLogWeight_ = findNegligibleLogWeight();
  }
  if (patterns_.isNew(outcome)) {
    for (const Walk::Visitor& visitor : patternVisitors_) {
      visitor(outcome);
    }
  } else if (outcome.logWeight() < *negligibleLogWeight_) {
    return;
  }
  moments_.add(outcome);
  for (const Walk::Visitor& visitor : sumVisitors_) {
    visitor(outcome);
  }
}

} // namespace gaplab
