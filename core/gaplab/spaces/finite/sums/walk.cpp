// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/walk.hpp"

#include <algorithm>
#include <utility>

namespace gaplab {

[[gnu::cold]] Walk::Walk(FiniteScenario scenario, std::optional<Enumeration> forced)
    : problem_(std::move(scenario)),
      stream_(problem_, forced.value_or(cheapestEnumeration(problem_))), joint_(problem_),
      dataset_(Scope::overDatasets, problem_, joint_), model_(Scope::overModels, problem_, joint_) {
}

[[gnu::cold]] void Walk::subscribe(Scope scope, Visitor visitor) {
  visitors_.at(static_cast<std::size_t>(scope)).push_back(std::move(visitor));
}

[[gnu::cold]] void Walk::shortenJointLaw(const Omission& omission) {
  omittedFromJointLaw_ = omission;
  joint_.allowShortcuts();
}

[[gnu::cold]] void Walk::omitUnvisitedLikelihoods() {
  if (visitorsOf(Scope::overModels).empty() && visitorsOf(Scope::atModel).empty()) {
    joint_.omitLikelihoods();
  }
}

[[gnu::cold]] void Walk::groupChain() {
  if (isChainWorthGrouping(problem_)) {
    stream_.groupChain();
  }
}

[[gnu::cold]] void Walk::revisit() {
  for (std::vector<Visitor>& visitors : visitors_) {
    visitors.clear();
  }
  stream_.rewind(joint_.logTotalWeight);
  stage_ = Stage::datasets;
  nextModel_ = 0;
  hidden_ = {};
}

bool Walk::advance() {
  if (stage_ == Stage::joint) {
    sumJointLaw();
  }
  if (stage_ == Stage::datasets) {
    visitDatasets();
  }
  if (stage_ == Stage::models) {
    visitModels();
  }
  return stage_ == Stage::done;
}

double Walk::progress() const {
  constexpr double firstPassShare = 0.3; // A rough guess, for the progress bar only.
  switch (stage_) {
  case Stage::joint:
    return firstPassShare * stream_.progress();
  case Stage::datasets:
    return firstPassShare + (1 - firstPassShare) * stream_.progress();
  default:
    return 1;
  }
}

void Walk::sumJointLaw() {
  const auto add = [&](const Dataset& dataset, double logWeight, double weight) {
    joint_.add(dataset, logWeight, weight);
  };
  if (stream_.visitBlock(add, omittedFromJointLaw_)) {
    joint_.close();
    stream_.rewind(joint_.logTotalWeight);
    stage_ = visitorsOf(Scope::overDatasets).empty() ? Stage::models : Stage::datasets;
  }
}

void Walk::visitDatasets() {
  const auto visit = [&](const Dataset& dataset, double logWeight, double weight) {
    dataset_.moveTo(dataset, logWeight, weight);
    callVisitors(dataset_);
  };
  if (stream_.visitBlock(visit, hidden_)) {
    stage_ = Stage::models;
  }
}

void Walk::visitModels() {
  constexpr Index modelsInBlock = 64;
  const Index end = std::min(nextModel_ + modelsInBlock, problem_.modelCount());
  for (; nextModel_ < end; ++nextModel_) {
    if (joint_.marginal.charges(nextModel_) && !visitorsOf(Scope::overModels).empty()) {
      model_.moveTo(nextModel_, joint_.marginal.log[nextModel_]);
      callVisitors(model_);
    }
  }
  if (nextModel_ == problem_.modelCount()) {
    visitFocus();
    stage_ = Stage::done;
  }
}

[[gnu::cold]] void Walk::visitFocus() {
  if (!visitorsOf(Scope::atDataset).empty()) {
    const Dataset dataset = problem_.focusDataset();
    Outcome outcome(Scope::atDataset, problem_, joint_);
    outcome.moveTo(dataset, 0, 1);
    callVisitors(outcome);
  }
  if (!visitorsOf(Scope::atModel).empty()) {
    Outcome outcome(Scope::atModel, problem_, joint_);
    outcome.moveTo(problem_.scenario.focus.model, 0);
    callVisitors(outcome);
  }
}

void Walk::callVisitors(Outcome& outcome) const {
  for (const Visitor& visit : visitorsOf(outcome.scope())) {
    visit(outcome);
  }
}

const std::vector<Walk::Visitor>& Walk::visitorsOf(Scope scope) const {
  return visitors_.at(static_cast<std::size_t>(scope));
}

} // namespace gaplab
