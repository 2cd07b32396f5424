#include "gaplab/spaces/finite/bounds/finite_bound_terms.hpp"

#include "gaplab/measures/integrals.hpp"
#include "gaplab/support/text.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab {
namespace {

bool asksFor(const Request& request, TermKind kind) {
  return std::ranges::find(request.terms, kind, &Term::kind) != request.terms.end();
}

/// I(Θ; Z) = E D(P_{Z|θ} ‖ P_Z), where `likelihood(model)` is P_{Z|θ}.
template <class Likelihood>
double informationOf(const Measure& marginal, const Measure& pointLaw, Likelihood likelihood) {
  WeightedSum information;
  for (Index model = 0; model < marginal.size(); ++model) {
    if (const std::optional<Measure> law = likelihood(model)) {
      information.add(marginal.mass[model], divergence(*law, pointLaw));
    }
  }
  return information.value();
}

Measure lawOfPosition(const PositionLaws& positions, Index position, const FiniteProblem& problem) {
  std::vector<LogSum> sums(problem.pointCount());
  for (Index model = 0; model < problem.modelCount(); ++model) {
    const Array joint = positions.logJoint(position, model);
    for (Index point = 0; point < joint.size(); ++point) {
      sums[point].add(joint[point]);
    }
  }
  return Measure::fromLogSums(sums);
}

/// The variance of the loss when the point and the model are drawn independently.
double lossVariance(const FiniteProblem& problem, const JointLaw& joint) {
  const double mean = expectation(joint.populationRisks.total(), joint.marginal);
  if (std::isinf(mean)) {
    return infinity;
  }
  Array squares(problem.pointCount());
  for (Index point = 0; point < squares.size(); ++point) {
    squares[point] = expectation((problem.loss[point] - mean).square(), joint.marginal);
  }
  return expectation(squares, joint.pointLaw);
}

} // namespace

FiniteBoundTerms::FiniteBoundTerms(Walk& walk, const Request& request)
    : walk_(walk), sensitivity_(walk.problem(), request),
      needsPositions_(asksFor(request, TermKind::sampleMutual) ||
                      asksFor(request, TermKind::rootSampleMutual)) {
  if (needsPositions_ && cheapestEnumeration(walk.problem()) == Enumeration::tuples) {
    positions_ = std::make_unique<PositionLaws>(walk.problem());
  }
  if (asksFor(request, TermKind::conditionalMutual)) {
    ConditionCheck& conditionCheck = iid_.emplace(Condition{ConditionKind::iid}, walk.problem());
    if (conditionCheck.needsOutcomes()) {
      walk.subscribe(Scope::overDatasets,
                     [&conditionCheck](Outcome& outcome) { conditionCheck.add(outcome); });
    }
  }
}

bool FiniteBoundTerms::isAskedFor(const Request& request) {
  return std::ranges::any_of(request.terms, isBoundTerm, &Term::kind) ||
         request.conditions.contains({ConditionKind::gibbsEverywhere});
}

bool FiniteBoundTerms::advance() {
  if (needsPositions_) {
    if (positions_ && !positions_->advance()) {
      return false;
    }
    byPosition_ = informationByPosition();
    needsPositions_ = false;
  }
  if (iid_) {
    startSupersample();
    iid_.reset();
  }
  return (!supersample_ || supersample_->advance()) && sensitivity_.advance();
}

double FiniteBoundTerms::progress() const {
  const double ofPositions = positions_ ? positions_->progress() : walk_.progress();
  return (ofPositions + (supersample_ ? supersample_->progress() : 0) + sensitivity_.progress()) /
         3;
}

void FiniteBoundTerms::startSupersample() {
  supersampleObstacle_ = iid_->judgement().met ? Supersample::obstacle(walk_.problem())
                                               : "a supersample is defined for i.i.d. data only";
  if (supersampleObstacle_.empty()) {
    supersample_ = std::make_unique<Supersample>(walk_.problem(), walk_.joint().pointLaw);
  }
}

Numbers FiniteBoundTerms::informationByPosition() const {
  const JointLaw& joint = walk_.joint();
  if (!positions_) {
    return {informationOf(joint.marginal, joint.pointLaw,
                          [&](Index model) { return joint.likelihood(model); })};
  }
  Numbers informations;
  for (Index position = 0; position < walk_.problem().scenario.n; ++position) {
    const Measure law = lawOfPosition(*positions_, position, walk_.problem());
    informations.push_back(informationOf(
        joint.marginal, law, [&](Index model) { return positions_->lawAt(position, model); }));
  }
  return informations;
}

TermValue FiniteBoundTerms::sampleInformation(const Term& term) const {
  const int n = walk_.problem().scenario.n;
  if (term.position > n) {
    return {undefined, "there is no position " + std::to_string(term.position) + ", as n is " +
                           std::to_string(n)};
  }
  if (term.position > 0) {
    return {positions_ ? byPosition_[term.position - 1] : byPosition_.front()};
  }
  double sum = 0;
  for (const double information : byPosition_) {
    sum += term.kind == TermKind::rootSampleMutual ? std::sqrt(information) : information;
  }
  return {sum / static_cast<double>(byPosition_.size())};
}

TermValue FiniteBoundTerms::valueOf(const Term& term) const {
  if (isSensitivity(term.kind)) {
    return sensitivity_.valueOf(term.kind);
  }
  switch (term.kind) {
  case TermKind::conditionalMutual:
    return {supersample_ ? supersample_->information() : undefined, supersampleObstacle_};
  case TermKind::lossRange:
    return {lossRange(walk_.problem())};
  case TermKind::lossVariance:
    return {lossVariance(walk_.problem(), walk_.joint())};
  default:
    return sampleInformation(term);
  }
}

double lossRange(const FiniteProblem& problem) {
  double range = 0;
  for (Index model = 0; model < problem.modelCount(); ++model) {
    const Array losses = problem.lossesOf(model);
    const double largest = losses.maxCoeff();
    range = std::max(range, std::isinf(largest) ? largest : largest - losses.minCoeff());
  }
  return range;
}

Judgement judgeBoundedLoss(const FiniteProblem& problem) {
  const FiniteScenario& scenario = problem.scenario;
  for (std::size_t point = 0; point < scenario.loss.size(); ++point) {
    const Numbers& losses = scenario.loss[point];
    if (const auto cell = std::ranges::find(losses, infinity); cell != losses.end()) {
      return {false, "the model " + inQuotes(scenario.models[cell - losses.begin()]) +
                         " has an infinite loss at the point " + inQuotes(scenario.points[point])};
    }
  }
  return {};
}

} // namespace gaplab
