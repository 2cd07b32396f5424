#include "gaplab/spaces/finite/figures/landscape.hpp"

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
  explicit Problem(const Contest& contest)
      : contest_(contest), path_(contest.costs, contest.reference, contest.seeksLoss),
        sign_(contest.seeksLoss ? -1 : 1), bound_(contest.bound) {
    requireTemperature("temperature", contest.temperature);
    if (std::isnan(bound_) && contest.constraint != Constraint::none) {
      bound_ = constrainedOf(path_.hasTilts() ? path_.at(contest.temperature) : path_.normalised());
    }
  }

  [[nodiscard]] double bound() const { return bound_; }
  [[nodiscard]] Optimum solve() const;
  [[nodiscard]] Contender contender(const Measure& measure) const;
  [[nodiscard]] std::vector<Contender> path(bool withMasses) const;
  void drawRegions(Landscape& landscape) const;

private:
  [[nodiscard]] double objectiveOf(const Measure& measure) const;
  [[nodiscard]] double constrainedOf(const Measure& measure) const;
  [[nodiscard]] Region withinDivergence(double level) const;
  [[nodiscard]] Region betterThan(double level, const Numbers& optimum) const;
  [[nodiscard]] Numbers levelsFrom(const Contender& best) const;

  const Contest& contest_;
  TiltPath path_;
  /// Times this, every objective is to be minimised.
  double sign_;
  double bound_;
};

double Problem::objectiveOf(const Measure& measure) const {
  switch (contest_.constraint) {
  case Constraint::divergence:
    return path_.riskOf(measure);
  case Constraint::risk:
    return path_.divergenceOf(measure);
  default:
    return path_.riskOf(measure) + sign_ * contest_.temperature * path_.divergenceOf(measure);
  }
}

double Problem::constrainedOf(const Measure& measure) const {
  const bool boundsRisk = contest_.constraint == Constraint::risk;
  return boundsRisk ? path_.riskOf(measure) : path_.divergenceOf(measure);
}

Optimum Problem::solve() const {
  Optimum optimum;
  if (contest_.constraint == Constraint::risk) {
    optimum = minimiseDivergence(contest_.costs, contest_.reference, bound_);
  } else if (contest_.constraint == Constraint::divergence) {
    const auto solver = contest_.seeksLoss ? maximiseLoss : minimiseRisk;
    optimum = solver(contest_.costs, contest_.reference, bound_);
  }
  // A given temperature is kept: near 0, rounding would make the solver mistake it for the limit.
  const bool isByTemperature =
      contest_.constraint == Constraint::none || std::isnan(contest_.bound);
  if (isByTemperature && path_.hasTilts()) {
    const Measure tilt = path_.at(contest_.temperature);
    optimum.regime = Regime::tilted;
    optimum.temperature = contest_.temperature;
    optimum.masses = toNumbers(tilt.mass);
    optimum.risk = path_.riskOf(tilt);
    optimum.divergence = path_.divergenceOf(tilt);
  }
  return optimum;
}

Contender Problem::contender(const Measure& measure) const {
  const double slack = 1e-12 + 1e-10 * std::abs(bound_); // As in results/checker.cpp.
  const bool meetsBound =
      contest_.constraint == Constraint::none || constrainedOf(measure) <= bound_ + slack;
  return {.masses = toNumbers(measure.mass),
          .risk = path_.riskOf(measure),
          .divergence = path_.divergenceOf(measure),
          .objective = objectiveOf(measure),
          .isFeasible = meetsBound && !cellOutside(measure, path_.reference())};
}

std::vector<Contender> Problem::path(bool withMasses) const {
  std::vector<Contender> points{contender(path_.normalised())};
  const double span = std::abs(path_.riskOf(path_.hottest()) - path_.riskOf(path_.coldest()));
  if (path_.hasTilts() && span > 0) {
    // Chosen for a smooth curve: temperatures from 10^2.5 down to 10^−2.5 times the range of risks.
    constexpr int steps = 80;
    constexpr double decades = 2.5;
    for (int step = 0; step <= steps; ++step) {
      const double temperature = span * std::pow(10, decades * (1 - 2.0 * step / steps));
      points.push_back(contender(path_.at(temperature)));
    }
  }
  points.push_back(contender(path_.coldest()));
  for (Contender& point : points) {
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
  if (contest_.constraint == Constraint::risk) {
    return withinDivergence(level);
  }
  if (contest_.constraint == Constraint::divergence) {
    return {halfSimplex(toNumbers(sign_ * toArray(contest_.costs)), sign_ * level)};
  }
  const auto penalty = [&](const Numbers& masses) {
    return sign_ * objectiveOf(Measure::fromMasses(masses));
  };
  return {optimum.empty() ? Table{} : sublevelSet(penalty, optimum, sign_ * level)};
}

/// Levels that give evenly spaced curves, from the objective's best value to its worst corner.
Numbers Problem::levelsFrom(const Contender& best) const {
  const bool isLinear = contest_.constraint == Constraint::divergence;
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
    const bool boundsRisk = contest_.constraint == Constraint::risk;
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

void Problem::drawRegions(Landscape& landscape) const {
  if (contest_.constraint == Constraint::risk) {
    landscape.feasible = {halfSimplex(contest_.costs, bound_)};
  } else if (contest_.constraint == Constraint::divergence) {
    landscape.feasible = withinDivergence(bound_);
  }
  const Contender& best = landscape.best;
  for (const double level : levelsFrom(best)) {
    landscape.levels.push_back(betterThan(level, best.masses));
  }
  landscape.optimalLevel = betterThan(best.objective, best.masses);
  landscape.rivalLevel = betterThan(landscape.rival.objective, best.masses);
}

} // namespace

Landscape landscapeOf(const Contest& contest) {
  const Problem problem(contest);
  const Extent cells{static_cast<double>(contest.costs.size()), "cell"};
  const bool isTriangle = contest.costs.size() == 3;
  Landscape landscape{.optimum = problem.solve(),
                      .bound = problem.bound(),
                      .rival = problem.contender(readProbability("rival", contest.rival, cells)),
                      .path = problem.path(isTriangle)};
  if (!landscape.optimum.masses.empty()) {
    landscape.best = problem.contender(Measure::fromMasses(landscape.optimum.masses));
  }
  if (isTriangle) {
    problem.drawRegions(landscape);
  }
  return landscape;
}

} // namespace gaplab::figures
