#pragma once

#include "gaplab/spaces/gaussian/inexact.hpp"
#include "gaplab/support/numbers.hpp"

namespace gaplab::gaussian {

/// r = constant + Σ (linear[i] · ξᵢ + square[i] · ξᵢ²), for independent standard normal ξᵢ. The
/// log-ratio of two Gaussian densities has this form under a third Gaussian.
struct QuadraticForm {
  double constant = 0;
  Numbers linear{};
  Numbers square{};
};

/// E log(1 + exp(r)): what a second component adds to the expected log-density of a mixture, in any
/// dimension. The error is large, or infinite, where exp(r) is often large. Then integrate −r
/// instead.
Inexact expectedLogExcess(const QuadraticForm& form);

} // namespace gaplab::gaussian
