#include "gaplab/spaces/finite/finite_space.hpp"

#include "gaplab/spaces/finite/summand.hpp"

#include <utility>

namespace gaplab {

FiniteSpace::FiniteSpace(FiniteScenario scenario, const Request& request,
                         std::optional<Enumeration> forced)
    : walk_(std::move(scenario), forced) {
  for (const Term& term : request.terms) {
    track(term);
  }
  for (const Condition& condition : request.conditions) {
    track(condition);
  }
  if (FiniteIngredients::isAskedFor(request)) {
    ingredients_ = std::make_unique<FiniteIngredients>(walk_, request);
  }
}

void FiniteSpace::track(const Term& term) {
  if (isBoundIngredient(term.kind)) {
    return;
  }
  if (isSingleSum(term)) {
    walk_.subscribe(summationScope(term), [term, &sum = singleSums_[term]](Outcome& outcome) {
      sum.add(outcome.weight(), summandOf(term, outcome));
    });
    return;
  }
  const FiniteProblem& problem = walk_.problem();
  const Index cells = isOnModels(term.scope) ? problem.modelCount() : problem.pointCount();
  CrossSum& sum = crossSums_.try_emplace(term, term, cells).first->second;
  walk_.subscribe(term.scope, [&sum](Outcome& outcome) { sum.add(outcome); });
}

void FiniteSpace::track(const Condition& condition) {
  if (condition.kind == ConditionKind::boundedLoss) {
    return;
  }
  if (condition.kind == ConditionKind::samePositions) {
    if (PositionLaws::isWorthSumming(walk_.problem())) {
      positions_ = std::make_unique<PositionLaws>(walk_.problem());
    }
    return;
  }
  ConditionWatch& watch = watches_.try_emplace(condition, condition, walk_.problem()).first->second;
  if (watch.needsOutcomes()) {
    walk_.subscribe(condition.scope, [&watch](Outcome& outcome) { watch.add(outcome); });
  }
}

bool FiniteSpace::advance() {
  return walk_.advance() && (!positions_ || positions_->advance()) &&
         (!ingredients_ || ingredients_->advance());
}

double FiniteSpace::progress() const {
  const bool isLong = positions_ && walk_.enumeration() == Enumeration::tuples;
  const double share =
      isLong ? (2 * walk_.progress() + positions_->progress()) / 3 : walk_.progress();
  return ingredients_ ? (share + ingredients_->progress()) / 2 : share;
}

Parameters FiniteSpace::parameters() const {
  const FiniteProblem& problem = walk_.problem();
  return {.n = static_cast<double>(problem.scenario.n),
          .lambda = problem.scenario.gibbs.lambda,
          .beta = problem.scenario.worstCase.beta,
          .lossScale = problem.largestFiniteLoss()};
}

TermValue FiniteSpace::valueOf(const Term& term) const {
  if (isBoundIngredient(term.kind)) {
    return ingredients_->valueOf(term);
  }
  return {isSingleSum(term) ? singleSums_.at(term).value() : crossSums_.at(term).value()};
}

Judgement FiniteSpace::judge(const Condition& condition) const {
  if (condition.kind == ConditionKind::boundedLoss) {
    return judgeBoundedLoss(walk_.problem());
  }
  if (condition.kind != ConditionKind::samePositions) {
    return watches_.at(condition).judgement();
  }
  if (positions_) {
    return positions_->areIdentical();
  }
  return {true, "by symmetry, as neither the data nor the algorithm can tell positions apart; at "
                "this size the ordered datasets are not summed one by one"};
}

} // namespace gaplab
