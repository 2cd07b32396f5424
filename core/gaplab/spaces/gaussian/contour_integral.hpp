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

QuadraticForm operator-(QuadraticForm form);

/// E log(1 + exp(r)): what a second component adds to the expected log-density of a mixture, in any
/// dimension. It is undefined where its error would be large.
Inexact expectedLogExcess(const QuadraticForm& form);

/// That error alone, which is quick to find. It is large where exp(r) often is, and that of −r is
/// then small.
double errorOfLogExcess(const QuadraticForm& form);

} // namespace gaplab::gaussian
