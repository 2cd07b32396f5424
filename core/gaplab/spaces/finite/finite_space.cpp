#include "gaplab/spaces/finite/finite_space.hpp"

#include "gaplab/spaces/finite/sums/summand.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace gaplab {
namespace {

bool comesFromAlgorithm(MeasureId id, const SideSetting& side) {
  return id.source == Source::kernel || id.source == Source::marginal ||
         (id.source == Source::reference && side.referenceIsKernel);
}

/// Lemmas 46 and 47 compare the same logarithms, with opposite signs.
Condition checkedAs(const Condition& condition) {
  const bool isReciprocal = condition.kind == ConditionKind::reciprocalsAgree;
  return isReciprocal ? Condition{ConditionKind::ratiosAgree} : condition;
}

/// A risk over whole datasets is summed for every model, whether one is asked for or their average.
Term summedAs(Term datasetRisk) {
  datasetRisk.scope = Scope::overModels;
  return datasetRisk;
}

/// A chain is limited in n by the number of its sequences. Privacy and its like do not depend on
/// the data's law, so where nothing else is asked the chain gives way to independent draws.
FiniteScenario withoutNeedlessChain(FiniteScenario scenario, const Request& request) {
  const bool ignoresData = request.conditions.empty() && !request.terms.empty() &&
                           std::ranges::all_of(request.terms, isSensitivity, &Term::kind);
  if (ignoresData && DataLaw(scenario).form == DataLaw::Form::chain) {
    scenario.data.kind = "iid";
    scenario.data.p = scenario.data.initial;
  }
  return scenario;
}

} // namespace

FiniteSpace::FiniteSpace(FiniteScenario scenario, const Request& request)
    : FiniteSpace(std::make_unique<Walk>(withoutNeedlessChain(std::move(scenario), request)),
                  request, Summation::fastest) {}

FiniteSpace::FiniteSpace(std::unique_ptr<Walk> walk, const Request& request, Summation summation)
    : walk_(std::move(walk)), lossScale_(walk_->problem().largestFiniteLoss()),
      lossSpread_(walk_->problem().lossSpread()) {
  if (summation == Summation::fastest) {
    walk_->groupChain();
    fast_ = FastSums::suits(*walk_) ? std::make_unique<FastSums>(*walk_) : nullptr;
  }
  for (const Term& term : request.terms) {
    track(term);
  }
  for (const Condition& condition : request.conditions) {
    track(condition);
  }
  if (FiniteBoundTerms::isAskedFor(request)) {
    boundTerms_ = std::make_unique<FiniteBoundTerms>(*walk_, request);
  } else {
    walk_->omitUnvisitedLikelihoods();
  }
}

void FiniteSpace::track(const Term& term) {
  if (isBoundTerm(term.kind) || isOfLinearFit(term.kind)) {
    return;
  }
  if (fast_ && fast_->track(term)) {
    fast_->subscribeToPatterns(plainSumOf(term));
  } else if (!isDatasetRisk(term) || !datasetRiskSums_.contains(summedAs(term))) {
    subscribeToSums(summationScope(term), plainSumOf(term));
  }
}

/// Starts the term's sum from 0, and gives the visitor that adds to it.
Walk::Visitor FiniteSpace::plainSumOf(const Term& term) {
  const FiniteProblem& problem = walk_->problem();
  if (isDatasetRisk(term)) {
    DatasetRiskSum& sum = datasetRiskSums_.try_emplace(summedAs(term), term, problem).first->second;
    return [&sum](Outcome& outcome) { sum.add(outcome); };
  }
  if (isSingleSum(term)) {
    WeightedSum& sum = singleSums_[term] = {};
    return [term, &sum](Outcome& outcome) { sum.add(outcome.weight(), summandOf(term, outcome)); };
  }
  const Index cells = isOnModels(term.scope) ? problem.modelCount() : problem.pointCount();
  CrossSum& sum = crossSums_.try_emplace(term, term, cells).first->second;
  sum = CrossSum(term, cells);
  return [&sum](Outcome& outcome) { sum.add(outcome); };
}

void FiniteSpace::subscribeToSums(Scope scope, Walk::Visitor visitor) {
  if (fast_ && scope == Scope::overDatasets) {
    fast_->subscribeToSums(std::move(visitor));
  } else {
    walk_->subscribe(scope, std::move(visitor));
  }
}

void FiniteSpace::track(const Condition& condition) {
  if (condition.kind == ConditionKind::boundedLoss ||
      condition.kind == ConditionKind::gibbsEverywhere) {
    return;
  }
  if (condition.kind == ConditionKind::samePositions) {
    trackPositions();
    return;
  }
  const auto [entry, isNew] =
      conditionChecks_.try_emplace(checkedAs(condition), condition, walk_->problem());
  ConditionCheck& conditionCheck = entry->second;
  if (!isNew || !conditionCheck.needsOutcomes()) {
    return;
  }
  Walk::Visitor inspect = [&conditionCheck](Outcome& outcome) { conditionCheck.add(outcome); };
  if (fast_ && FastSums::dependsOnSupportsAlone(condition)) {
    fast_->subscribeToPatterns(std::move(inspect));
  } else if (entry->first.kind == ConditionKind::ratiosAgree) {
    subscribeToSums(condition.scope, std::move(inspect));
  } else {
    walk_->subscribe(condition.scope, std::move(inspect));
  }
}

void FiniteSpace::trackPositions() {
  if (!PositionLaws::isWorthSumming(walk_->problem())) {
    return;
  }
  positions_ = std::make_unique<PositionLaws>(walk_->problem());
  if (walk_->enumeration() == Enumeration::tuples) {
    walk_->subscribe(Scope::overDatasets, [this](Outcome& outcome) {
      positions_->add(outcome.dataset(), outcome.logWeight(), outcome.weight(),
                      *outcome.measure(terms::kernel));
    });
  }
}

// As a difference of two moments, a tiny divergence has lost its digits, and so is summed again.
void FiniteSpace::refineTinyDivergences() {
  // Moments near 1 are rounded at 10⁻¹⁶, so a difference above this keeps ten digits.
  constexpr double tiny = 1e-6;
  for (const Term& term : std::set(fast_->terms())) {
    const double value = sumOf(term);
    const bool isDivergence =
        term.kind == TermKind::divergence || term.kind == TermKind::crossDivergence;
    if (isDivergence && value != 0 && std::abs(value) < tiny) {
      if (!std::exchange(isRefining_, true)) {
        walk_->revisit();
      }
      fast_->forget(term);
      walk_->subscribe(term.scope, plainSumOf(term));
    }
  }
}

// A rare dataset can matter to a hypothesis that no dataset has broken yet.
bool FiniteSpace::needsRareDatasets() const {
  const auto isOpen = [](const auto& entry) {
    const auto& [condition, conditionCheck] = entry;
    return condition.scope == Scope::overDatasets && conditionCheck.needsOutcomes() &&
           conditionCheck.judgement().met && !FastSums::dependsOnSupportsAlone(condition) &&
           condition.kind != ConditionKind::ratiosAgree;
  };
  return positions_ || boundTerms_ || std::ranges::any_of(conditionChecks_, isOpen);
}

bool FiniteSpace::hasPassForPositions() const {
  return positions_ && walk_->enumeration() != Enumeration::tuples;
}

bool FiniteSpace::advance() {
  if (fast_ && !isRefining_ && !needsRareDatasets()) {
    fast_->skipNegligibleDatasets();
  }
  if (!walk_->advance() || (hasPassForPositions() && !positions_->advance()) ||
      (boundTerms_ && !isRefining_ && !boundTerms_->advance())) {
    return false;
  }
  if (fast_ && !isRefining_) {
    refineTinyDivergences();
    return !isRefining_;
  }
  return true;
}

double FiniteSpace::progress() const {
  // Few walks need refining, so it gets a small share of the bar.
  const double refiningShare = fast_ ? 0.05 : 0;
  if (isRefining_) {
    return 1 - refiningShare * (1 - walk_->progress());
  }
  // Where the positions have a pass of their own, it is the longer one.
  const double share = hasPassForPositions() ? positions_->progress() : walk_->progress();
  return (1 - refiningShare) * (boundTerms_ ? (share + boundTerms_->progress()) / 2 : share);
}

Parameters FiniteSpace::parameters() const {
  const FiniteProblem& problem = walk_->problem();
  return {.n = static_cast<double>(problem.scenario.n),
          .lambda = problem.scenario.gibbs.lambda,
          .beta = problem.scenario.worstCase.beta,
          .lossScale = lossScale_};
}

TermValue FiniteSpace::valueOf(const Term& term) const {
  if (isOfLinearFit(term.kind)) {
    return {undefined, "only a linear fit has degrees of freedom, a bias and a variance"};
  }
  if (isBoundTerm(term.kind)) {
    return boundTerms_->valueOf(term);
  }
  return {.value = sumOf(term), .rounding = roundingOf(term)};
}

double FiniteSpace::sumOf(const Term& term) const {
  if (isDatasetRisk(term)) {
    return datasetRiskSums_.at(summedAs(term)).value(term.scope, walk_->joint().marginal);
  }
  const double plain =
      isSingleSum(term) ? singleSums_.at(term).value() : crossSums_.at(term).value();
  return sumsTermByTerm(term) || !std::isfinite(plain) ? plain : fast_->finiteValue(term);
}

// A term is off by at most a few dozen roundings of the largest number that enters it.
double FiniteSpace::roundingOf(const Term& term) const {
  constexpr double relativeError = 64 * std::numeric_limits<double>::epsilon();
  if (!isInformation(term.kind)) {
    const bool isCentred = term.kind == TermKind::gen || term.kind == TermKind::gap;
    return relativeError * (isCentred ? lossSpread_ : lossScale_);
  }
  // The logarithm of the smallest positive double is −745.
  constexpr double largestTypedLog = 745;
  const FiniteProblem& problem = walk_->problem();
  const SideSetting& side = isOnModels(term.scope) ? problem.onModels : problem.onPoints;
  double largestLog = largestTypedLog;
  if (term.a.tilted || term.b.tilted || term.c.tilted) {
    largestLog += lossSpread_ / std::abs(side.temperature);
  }
  // Two measures that both come from the algorithm can share huge logarithms, which then cancel.
  if (term.kind == TermKind::logRatio && comesFromAlgorithm(term.a, side) &&
      comesFromAlgorithm(term.b, side)) {
    largestLog +=
        problem.scenario.n * largestTypedLog + lossSpread_ / problem.algorithm.temperature;
  }
  return relativeError * largestLog;
}

bool FiniteSpace::sumsTermByTerm(const Term& term) const {
  return !fast_ || !fast_->terms().contains(term);
}

Judgement FiniteSpace::judge(const Condition& condition) const {
  if (condition.kind == ConditionKind::boundedLoss) {
    return judgeBoundedLoss(walk_->problem());
  }
  if (condition.kind == ConditionKind::gibbsEverywhere) {
    return boundTerms_->sensitivity().isGibbsEverywhere();
  }
  if (condition.kind != ConditionKind::samePositions) {
    return conditionChecks_.at(checkedAs(condition)).judgement();
  }
  if (positions_) {
    return positions_->areIdentical();
  }
  return {true, "by symmetry, as neither the data nor the algorithm can tell positions apart; at "
                "this size the ordered datasets are not summed one by one"};
}

} // namespace gaplab
