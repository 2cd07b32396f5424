#pragma once

#include "gaplab/support/numbers.hpp"

#include <cstdint>

// The slides' constrained problems. Each is solved by a tilt whose temperature meets the bound.

namespace gaplab::figures {

enum class Regime : std::uint8_t {
  /// The bound is inside its range, and one Gibbs or worst-case measure meets it exactly.
  tilted,
  /// The limit of infinite temperature: the reference, normalised.
  reference,
  /// The limit of zero temperature: the reference on the best cells. It may not be the only
  /// optimum.
  extreme,
  infeasible,
};

struct Optimum {
  Regime regime = Regime::infeasible;
  /// λ or β. It is ∞ or 0 in the two limits.
  double temperature = undefined;
  /// Empty for an infeasible problem.
  Numbers masses{};
  double risk = undefined;
  double divergence = undefined;
  /// A temperature exists exactly when the bound lies strictly between these.
  double lowestBound = undefined;
  double highestBound = undefined;
};

/// Problem 1a: the least risk with D(P‖Q) ≤ γ. Q need not sum to 1.
Optimum minimiseRisk(const Numbers& risks, const Numbers& reference, double gamma);

/// Problem 1b: the least D(P‖Q) with a risk of ξ at most.
Optimum minimiseDivergence(const Numbers& risks, const Numbers& reference, double xi);

/// Problem 2 in a neighbourhood: the greatest expected loss with D(P‖P_S) ≤ γ.
Optimum maximiseLoss(const Numbers& losses, const Numbers& reference, double gamma);

} // namespace gaplab::figures
