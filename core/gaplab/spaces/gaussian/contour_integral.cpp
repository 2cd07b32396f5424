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

// The standard library's complex division, exp and log handle infinities that never arise here, and
// every reader would download that code.

Complex reciprocalOf(Complex z) {
  const double squaredLength = z.real() * z.real() + z.imag() * z.imag();
  return {z.real() / squaredLength, -z.imag() / squaredLength};
}

Complex exponentialOf(Complex z) {
  return std::exp(z.real()) * Complex(std::cos(z.imag()), std::sin(z.imag()));
}

Complex logarithmOf(Complex z) {
  return {std::log(std::hypot(z.real(), z.imag())), std::atan2(z.imag(), z.real())};
}

/// E exp(s·r). It is infinite where a square grows faster than the normal density falls.
Complex momentAt(Complex s, const QuadraticForm& form) {
  Complex exponent = s * form.constant;
  for (std::size_t axis = 0; axis < form.square.size(); ++axis) {
    const Complex precision = 1.0 - 2 * form.square[axis] * s;
    if (precision.real() <= 0) {
      return infinity;
    }
    const Complex shift = s * form.linear[axis];
    exponent += (shift * shift * reciprocalOf(precision) - logarithmOf(precision)) / 2.0;
  }
  return exponentialOf(exponent);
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
    const Complex turn = exponentialOf(Complex(0, std::numbers::pi) * s);
    const Complex sine = (turn - reciprocalOf(turn)) * Complex(0, -0.5);
    const double value = (momentAt(s, form) * reciprocalOf(s * sine)).real();
    total += node == 0 ? value / 2 : value;
  }
  return total * step;
}

/// The c with the least error. A line nearer to 0 keeps the moments small, but each halving doubles
/// the nodes.
double bestLineFor(const QuadraticForm& form) {
  constexpr int mostHalvings = 6;
  double best = 0.5;
  for (int halvings = 2; halvings <= mostHalvings; ++halvings) {
    const double c = std::ldexp(1.0, -halvings);
    best = errorAlong(c, form) < errorAlong(best, form) ? c : best;
  }
  return best;
}

} // namespace

QuadraticForm operator-(QuadraticForm form) {
  form.constant = -form.constant;
  for (std::size_t axis = 0; axis < form.square.size(); ++axis) {
    form.linear[axis] = -form.linear[axis];
    form.square[axis] = -form.square[axis];
  }
  return form;
}

double errorOfLogExcess(const QuadraticForm& form) {
  return errorAlong(bestLineFor(form), form);
}

Inexact expectedLogExcess(const QuadraticForm& form) {
  // With fewer than six decimals, the value is not worth showing.
  constexpr double largestError = 1e-6;
  const double error = errorOfLogExcess(form);
  if (error > largestError) {
    return {undefined, infinity};
  }
  return {std::max(0.0, integrateAlong(bestLineFor(form), form)), error};
}

} // namespace gaplab::gaussian
