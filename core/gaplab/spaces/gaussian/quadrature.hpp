#pragma once

namespace gaplab::gaussian {

/// height − (shift + slope · s)² / 2: the logarithm of a weighted Gaussian density.
struct Parabola {
  double height = 0;
  double shift = 0;
  double slope = 0;

  [[nodiscard]] double at(double s) const {
    const double standardised = shift + slope * s;
    return height - standardised * standardised / 2;
  }
};

/// E log(1 + exp(minor(S) − major(S))) for a standard normal S: what a second component adds to
/// the expected log-density of a mixture.
double expectedLogExcess(const Parabola& major, const Parabola& minor);

} // namespace gaplab::gaussian
