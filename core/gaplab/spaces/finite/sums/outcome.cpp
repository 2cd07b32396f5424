// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/outcome.hpp"

#include <cmath>

namespace gaplab {

[[gnu::cold]] Outcome::Outcome(Scope scope, const FiniteProblem& problem, const JointLaw& joint)
    : scope_(scope), problem_(problem), joint_(joint),
      setting_(isOnModels(scope) ? problem.onModels : problem.onPoints),
      flat_(Measure::counting(setting_.reference.size())),
      tilter_(problem.centredLoss.excess, problem.scenario.n, setting_.temperature),
      sources_{nullptr,
               isOnModels(scope) ? &joint.marginal : &joint.pointLaw,
               &setting_.reference,
               &setting_.first,
               &setting_.second,
               &setting_.mixture,
               &flat_} {}

void Outcome::moveTo(const Dataset& dataset, double logWeight, double weight) {
  dataset_ = &dataset;
  problem_.empiricalRisks(dataset, risks_);
  finishMove(problem_.algorithm.train(dataset, risks_), logWeight, weight);
}

void Outcome::moveTo(Index model, double logWeight) {
  model_ = model;
  risks_.excess = problem_.lossesOf(model);
  likelihood_ = joint_.likelihood(model);
  finishMove(likelihood_ ? &*likelihood_ : nullptr, logWeight, std::exp(logWeight));
}

const Array& Outcome::computeCost() const {
  ensureSize(cost_, risks_.excess.size());
  double* costs = cost_.data();
  const double* excess = risks_.excess.data();
  const double shared = risks_.shared;
  forEachCell(cost_.size(), [&](auto at) { at.set(costs, shared + at(excess)); });
  hasCost_ = true;
  return cost_;
}

void Outcome::finishMove(const Measure* kernel, double logWeight, double weight) {
  logWeight_ = logWeight;
  weight_ = weight;
  sources_[static_cast<std::size_t>(Source::kernel)] = kernel;
  if (setting_.referenceIsKernel) {
    sources_[static_cast<std::size_t>(Source::reference)] = kernel;
  }
  isTilted_.fill(false);
  hasCost_ = false;
  hasTilterCost_ = false;
  hasLikelihoods_ = false;
}

const Likelihoods& Outcome::likelihoods() {
  if (!hasLikelihoods_) {
    joint_.datasetLikelihood.evaluate(logWeight_, weight_, *measure(terms::kernel), likelihoods_);
    hasLikelihoods_ = true;
  }
  return likelihoods_;
}

const Measure* Outcome::tiltedMeasure(Source reference) {
  const Tilt& tilted = tilt(reference);
  return tilted.exists() ? &tilted.measure : nullptr;
}

inline const Tilter& Outcome::tilter() {
  if (!hasTilterCost_) {
    if (isOnModels(scope_)) {
      tilter_.setRisks(*dataset_, risks_.excess);
    } else {
      tilter_.setCost(cost());
    }
    hasTilterCost_ = true;
  }
  return tilter_;
}

std::optional<TiltLogs> Outcome::tiltLogs(Source reference) {
  const auto slot = static_cast<std::size_t>(reference);
  if (isTilted_[slot] || sources_[slot] == nullptr) {
    return std::nullopt;
  }
  return tilter().logsOf(*sources_[slot]);
}

const Tilt& Outcome::computeTilt(std::size_t slot) {
  if (sources_[slot] == nullptr) {
    tilts_[slot].logPartition = undefined;
  } else {
    tilter().apply(*sources_[slot], tilts_[slot]);
    tilts_[slot].logPartition -= risks_.shared / setting_.temperature;
  }
  isTilted_[slot] = true;
  return tilts_[slot];
}

std::string Outcome::label() const {
  const FiniteScenario& scenario = problem_.scenario;
  return isOnModels(scope_) ? dataset_->label(scenario.points) : scenario.models[model_];
}

const std::vector<std::string>& cellLabels(const FiniteProblem& problem, Scope scope) {
  return isOnModels(scope) ? problem.scenario.models : problem.scenario.points;
}

} // namespace gaplab
