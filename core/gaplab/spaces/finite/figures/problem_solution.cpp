#include "gaplab/spaces/finite/figures/problem_solution.hpp"

#include "gaplab/measures/rules.hpp"
#include "gaplab/spaces/finite/figures/simplex.hpp"
#include "gaplab/spaces/finite/figures/tilt_path.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab::figures {
namespace {

/// One of the five optimisation problems, with a missing bound filled in from the temperature.
class Problem {
public:
  explicit Problem(const ProblemSpec& spec)
      : spec_(spec), path_(spec.costs, spec.reference, spec.seeksLoss),
        sign_(spec.seeksLoss ? -1 : 1), bound_(spec.bound) {
    requireTemperature("temperature", spec.temperature);
    if (std::isnan(bound_) && spec.constraint != Constraint::none) {
      bound_ = constrainedOf(path_.hasTilts() ? path_.at(spec.temperature) : path_.normalised());
    }
  }

  [[nodiscard]] double bound() const { return bound_; }
  [[nodiscard]] Optimum solve() const;
  [[nodiscard]] ScoredMeasure scored(const Measure& measure) const;
  [[nodiscard]] std::vector<ScoredMeasure> path(bool withMasses) const;
  void drawRegions(ProblemSolution& solution) const;

private:
  [[nodiscard]] double objectiveOf(const Measure& measure) const;
  [[nodiscard]] double constrainedOf(const Measure& measure) const;
  [[nodiscard]] Region withinDivergence(double level) const;
  [[nodiscard]] Region betterThan(double level, const Numbers& optimum) const;
  [[nodiscard]] Numbers levelsFrom(const ScoredMeasure& best) const;

  const ProblemSpec& spec_;
  TiltPath path_;
  /// Times this, every objective is to be minimised.
  double sign_;
  double bound_;
};

double Problem::objectiveOf(const Measure& measure) const {
  switch (spec_.constraint) {
  case Constraint::divergence:
    return path_.riskOf(measure);
  case Constraint::risk:
    return path_.divergenceOf(measure);
  default:
    return path_.riskOf(measure) + sign_ * spec_.temperature * path_.divergenceOf(measure);
  }
}

double Problem::constrainedOf(const Measure& measure) const {
  const bool boundsRisk = spec_.constraint == Constraint::risk;
  return boundsRisk ? path_.riskOf(measure) : path_.divergenceOf(measure);
}

Optimum Problem::solve() const {
  Optimum optimum;
  if (spec_.constraint == Constraint::risk) {
    optimum = minimiseDivergence(spec_.costs, spec_.reference, bound_);
  } else if (spec_.constraint == Constraint::divergence) {
    const auto solver = spec_.seeksLoss ? maximiseLoss : minimiseRisk;
    optimum = solver(spec_.costs, spec_.reference, bound_);
  }
  // A given temperature is kept: near 0, rounding would make the solver mistake it for the limit.
  const bool isByTemperature = spec_.constraint == Constraint::none || std::isnan(spec_.bound);
  if (isByTemperature && path_.hasTilts()) {
    const Measure tilt = path_.at(spec_.temperature);
    optimum.regime = Regime::tilted;
    optimum.temperature = spec_.temperature;
    optimum.masses = toNumbers(tilt.mass);
    optimum.risk = path_.riskOf(tilt);
    optimum.divergence = path_.divergenceOf(tilt);
  }
  return optimum;
}

ScoredMeasure Problem::scored(const Measure& measure) const {
  const double slack = 1e-12 + 1e-10 * std::abs(bound_); // As in results/checker.cpp.
  const bool meetsBound =
      spec_.constraint == Constraint::none || constrainedOf(measure) <= bound_ + slack;
  return {.masses = toNumbers(measure.mass),
          .risk = path_.riskOf(measure),
          .divergence = path_.divergenceOf(measure),
          .objective = objectiveOf(measure),
          .isFeasible = meetsBound && !cellOutside(measure, path_.reference())};
}

std::vector<ScoredMeasure> Problem::path(bool withMasses) const {
  std::vector<ScoredMeasure> points{scored(path_.normalised())};
  const double span = std::abs(path_.riskOf(path_.hottest()) - path_.riskOf(path_.coldest()));
  if (path_.hasTilts() && span > 0) {
    // Chosen for a smooth curve: temperatures from 10^2.5 down to 10^−2.5 times the range of risks.
    constexpr int steps = 80;
    constexpr double decades = 2.5;
    for (int step = 0; step <= steps; ++step) {
      const double temperature = span * std::pow(10, decades * (1 - 2.0 * step / steps));
      points.push_back(scored(path_.at(temperature)));
    }
  }
  points.push_back(scored(path_.coldest()));
  for (ScoredMeasure& point : points) {
    point.masses.resize(withMasses ? point.masses.size() : 0);
  }
  return points;
}

Region Problem::withinDivergence(double level) const {
  const auto divergence = [&](const Numbers& masses) {
    return path_.divergenceOf(Measure::fromMasses(masses));
  };
  return {sublevelSet(divergence, toNumbers(path_.normalised().mass), level)};
}

Region Problem::betterThan(double level, const Numbers& optimum) const {
  if (!std::isfinite(level)) {
    return {};
  }
  if (spec_.constraint == Constraint::risk) {
    return withinDivergence(level);
  }
  if (spec_.constraint == Constraint::divergence) {
    return {halfSimplex(toNumbers(sign_ * toArray(spec_.costs)), sign_ * level)};
  }
  const auto penalty = [&](const Numbers& masses) {
    return sign_ * objectiveOf(Measure::fromMasses(masses));
  };
  return {optimum.empty() ? Table{} : sublevelSet(penalty, optimum, sign_ * level)};
}

/// Levels that give evenly spaced curves, from the objective's best value to its worst corner.
Numbers Problem::levelsFrom(const ScoredMeasure& best) const {
  const bool isLinear = spec_.constraint == Constraint::divergence;
  double lowest = infinity;
  double highest = -infinity;
  for (const Numbers& corner : Table{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}) {
    if (const double value = sign_ * objectiveOf(Measure::fromMasses(corner));
        std::isfinite(value)) {
      lowest = std::min(lowest, value);
      highest = std::max(highest, value);
    }
  }
  if (!isLinear) {
    const bool boundsRisk = spec_.constraint == Constraint::risk;
    lowest = boundsRisk ? path_.divergenceOf(path_.normalised()) : sign_ * best.objective;
  }
  constexpr int bands = 8;
  Numbers levels;
  for (int band = 1; band < bands && highest > lowest; ++band) {
    const double share = static_cast<double>(band) / bands;
    levels.push_back(sign_ * (lowest + (highest - lowest) * (isLinear ? share : share * share)));
  }
  return levels;
}

void Problem::drawRegions(ProblemSolution& solution) const {
  if (spec_.constraint == Constraint::risk) {
    solution.feasible = {halfSimplex(spec_.costs, bound_)};
  } else if (spec_.constraint == Constraint::divergence) {
    solution.feasible = withinDivergence(bound_);
  }
  const ScoredMeasure& best = solution.best;
  for (const double level : levelsFrom(best)) {
    solution.levels.push_back(betterThan(level, best.masses));
  }
  solution.optimalLevel = betterThan(best.objective, best.masses);
  solution.rivalLevel = betterThan(solution.rival.objective, best.masses);
}

} // namespace

ProblemSolution solveProblem(const ProblemSpec& spec) {
  const Problem problem(spec);
  const Extent cells{static_cast<double>(spec.costs.size()), "cell"};
  const bool isTriangle = spec.costs.size() == 3;
  ProblemSolution solution{.optimum = problem.solve(),
                           .bound = problem.bound(),
                           .rival = problem.scored(readProbability("rival", spec.rival, cells)),
                           .path = problem.path(isTriangle)};
  if (!solution.optimum.masses.empty()) {
    solution.best = problem.scored(Measure::fromMasses(solution.optimum.masses));
  }
  if (isTriangle) {
    problem.drawRegions(solution);
  }
  return solution;
}

} // namespace gaplab::figures
