#pragma once

#include "gaplab/results/statement.hpp"

namespace gaplab {

inline constexpr int everyClaim = -1;

/// A condition or, when `premise` is set, a comparison of terms.
struct Hypothesis {
  Condition condition{};
  const Premise* premise = nullptr;
  /// The index of the one claim that needs it.
  int claim = everyClaim;
};

/// All of an assertion's hypotheses, with the existence of each tilt that its claims mention.
std::vector<Hypothesis> hypothesesOf(const Assertion& assertion);

} // namespace gaplab
