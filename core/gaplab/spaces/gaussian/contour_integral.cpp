// By Mellin's inversion, log(1 + exp(r)) = (1/2πi) ∫ exp(s·r) · π / (s · sin πs) ds along any
// vertical line Re s = c with 0 < c < 1. The mean of exp(s·r) has a closed form, so one integral
// over the line replaces one over all the dimensions.

#include "gaplab/spaces/gaussian/contour_integral.hpp"

#include <algorithm>
#include <complex>
#include <numbers>

namespace gaplab::gaussian {
namespace {

using Complex = std::complex<double>;

/// The integrand is analytic this far to each side of the line, as a share of c. That stays clear
/// of the poles at 0 and 1 for every c up to ½.
constexpr double stripShare = 0.75;

/// E exp(s·r). It is infinite where a square grows faster than the normal density falls.
Complex momentAt(Complex s, const QuadraticForm& form) {
  Complex exponent = s * form.constant;
  for (std::size_t axis = 0; axis < form.square.size(); ++axis) {
    const Complex precision = 1.0 - 2 * form.square[axis] * s;
    if (precision.real() <= 0) {
      return infinity;
    }
    const Complex shift = s * form.linear[axis];
    exponent += (shift * shift / precision - std::log(precision)) / 2.0;
  }
  return std::exp(exponent);
}

/// The rounding of the integral along Re s = c. The moment is largest on the real axis, and there
/// at an edge of the strip, as it is convex. The rest of the integrand is at most about 1/c².
double errorAlong(double c, const QuadraticForm& form) {
  const double left = momentAt(c * (1 - stripShare), form).real();
  const double right = momentAt(c * (1 + stripShare), form).real();
  return relativeRounding * (left + right) / (c * c);
}

/// The trapezoid rule. The halves above and below the real axis are conjugate.
double integrateAlong(double c, const QuadraticForm& form) {
  // The integrand falls as exp(−π·Im s), and the rule's error as exp(−2π · the strip's half-width /
  // step). Both are taken to exp(−40), which is below rounding.
  constexpr double exponent = 40;
  const double step = 2 * std::numbers::pi * stripShare * c / exponent;
  double total = 0;
  for (int node = 0; node * step < exponent / std::numbers::pi; ++node) {
    const Complex s(c, node * step);
    const double value = (momentAt(s, form) / (s * std::sin(std::numbers::pi * s))).real();
    total += node == 0 ? value / 2 : value;
  }
  return total * step;
}

} // namespace

Inexact expectedLogExcess(const QuadraticForm& form) {
  // A line nearer to 0 keeps the moments small, but each halving doubles the nodes.
  constexpr int mostHalvings = 6;
  double best = 0;
  double leastError = infinity;
  for (int halvings = 1; halvings <= mostHalvings; ++halvings) {
    const double c = std::ldexp(1.0, -halvings);
    if (const double error = errorAlong(c, form); error < leastError) {
      best = c;
      leastError = error;
    }
  }
  // With fewer than six decimals, the value is not worth showing.
  constexpr double largestError = 1e-6;
  if (leastError > largestError) {
    return {undefined, infinity};
  }
  return {std::max(0.0, integrateAlong(best, form)), leastError};
}

} // namespace gaplab::gaussian
