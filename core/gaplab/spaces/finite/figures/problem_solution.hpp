#pragma once

#include "gaplab/spaces/finite/figures/optimisation.hpp"

#include <vector>

namespace gaplab::figures {

/// What the slides' problems bound. Problems 1 and 2 bound nothing, and penalise the divergence.
/// Problem 1a and the neighbourhood form of Problem 2 bound the divergence, and 1b the risk.
enum class Constraint : std::uint8_t { none, divergence, risk };

/// One of those problems. `rival` is the reader's own measure, to compare with the optimum.
struct ProblemSpec {
  Numbers costs;
  Numbers reference;
  Numbers rival;
  bool seeksLoss = false;
  double temperature = 1;
  Constraint constraint = Constraint::none;
  /// γ or ξ. If it is undefined, the bound is the one that the tilt at `temperature` just meets.
  double bound = undefined;
};

/// A measure, and how well it does in a problem.
struct ScoredMeasure {
  Numbers masses{};
  double risk = undefined;
  double divergence = undefined;
  double objective = undefined;
  bool isFeasible = false;
};

/// A convex set of measures on three cells, as the masses of its corners. It may be empty.
struct Region {
  Table corners{};
};

/// The optimum of a problem, and all that its figure draws.
struct ProblemSolution {
  Optimum optimum{};
  double bound = undefined;
  /// Without masses where the problem has no solution.
  ScoredMeasure best{};
  ScoredMeasure rival{};
  /// The normalised reference, then tilts down to temperature zero. Masses only for three cells.
  std::vector<ScoredMeasure> path{};

  /// For three cells: the feasible set, sets within which the objective is better than some level,
  /// the one among them that just reaches the optimum, and the one that just reaches the rival.
  Region feasible{};
  std::vector<Region> levels{};
  Region optimalLevel{};
  Region rivalLevel{};
};

ProblemSolution solveProblem(const ProblemSpec& spec);

} // namespace gaplab::figures
