#include "gaplab/spaces/finite/figures/positions.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gaplab::figures {
namespace {

bool isQuickToSum(const FiniteProblem& problem) {
  // Chosen so that the figure appears without a wait, and has room for each position.
  constexpr double quickWork = 2e6;
  constexpr double mostPositions = 32;
  const double n = problem.scenario.n;
  const double tuples = rowCount(Enumeration::tuples, static_cast<double>(problem.pointCount()), n);
  return n <= mostPositions && tuples * n * static_cast<double>(problem.modelCount()) <= quickWork;
}

} // namespace

PositionWalk::PositionWalk(FiniteScenario scenario, int models, int points)
    : Walk(std::move(scenario)), modelLimit_(models), groups_(problem().pointCount(), points) {
  requireRoom("models", models);
  if (enumeration() == Enumeration::tuples || isQuickToSum(problem())) {
    laws_.emplace(problem());
  }
}

bool PositionWalk::advance() {
  hasWalked_ = hasWalked_ || Walk::advance();
  return hasWalked_ && (!laws_ || laws_->advance());
}

double PositionWalk::progress() const {
  return laws_ ? (Walk::progress() + laws_->progress()) / 2 : Walk::progress();
}

double PositionWalk::spreadOf(Index model) const {
  if (!laws_ || !joint().marginal.charges(model)) {
    return 0;
  }
  const Array first = laws_->lawAt(0, model)->mass;
  double spread = 0;
  for (Index position = 1; position < problem().scenario.n; ++position) {
    spread = std::max(spread, (laws_->lawAt(position, model)->mass - first).abs().sum() / 2);
  }
  constexpr double rounding = 1e-10; // As in `PositionLaws::areIdentical`.
  return spread > rounding ? spread : 0;
}

ModelPositions PositionWalk::positionsOf(Index model) const {
  ModelPositions found{.label = problem().scenario.models[model],
                       .weight = joint().marginal.mass[model],
                       .average = groups_.sums(joint().likelihood(model)->mass),
                       .spread = spreadOf(model)};
  for (Index position = 0; laws_ && position < problem().scenario.n; ++position) {
    found.laws.push_back(groups_.sums(laws_->lawAt(position, model)->mass));
  }
  return found;
}

Positions PositionWalk::positions() const {
  Positions found{.points = groups_.labels(problem().scenario.points)};
  std::optional<Index> leastAlike;
  double widest = 0;
  for (Index model = 0; model < problem().modelCount(); ++model) {
    found.modelCount += joint().marginal.charges(model) ? 1 : 0;
    if (const double spread = spreadOf(model); spread > widest) {
      widest = spread;
      leastAlike = model;
    }
  }
  for (const Index model : heaviestCells(joint().marginal.log, modelLimit_, leastAlike)) {
    if (joint().marginal.charges(model)) {
      found.models.push_back(positionsOf(model));
    }
  }
  return found;
}

} // namespace gaplab::figures
