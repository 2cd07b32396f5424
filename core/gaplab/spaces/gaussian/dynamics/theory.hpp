#pragma once

#include "gaplab/spaces/gaussian/dynamics/descent.hpp"

// What the dynamics do on average, in closed form. The runs themselves use none of it.

namespace gaplab {

/// The mean of the iterate after `step` steps on a dataset with this mean, for both methods.
double expectedIterate(const DescentSettings& settings, double step, double sampleMean);

/// The variance of the iterate in the long run, on a dataset with this scatter.
double limitVariance(const DescentSettings& settings, double scatter);

struct DescentTheory {
  double gen = 0;
  /// λ(I + L), for Langevin dynamics only.
  double information = undefined;
};

DescentTheory theoryAt(const DescentSettings& settings, double step);

} // namespace gaplab
