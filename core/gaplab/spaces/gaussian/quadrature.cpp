#include "gaplab/spaces/gaussian/quadrature.hpp"

#include "gaplab/support/numbers.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gaplab::gaussian {
namespace {

/// The standard normal law has less than 10⁻³² of its mass further out.
constexpr double reach = 12;

double logOnePlusExp(double x) {
  return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x)));
}

/// Cuts the line where the integrand can bend sharply: where the two parabolas cross or come
/// closest.
Numbers cutsFor(const Parabola& major, const Parabola& minor) {
  const double quadratic = (major.slope * major.slope - minor.slope * minor.slope) / 2;
  const double linear = major.shift * major.slope - minor.shift * minor.slope;
  const double constant = minor.at(0) - major.at(0);
  const double root = std::sqrt(linear * linear - 4 * quadratic * constant);
  const double pivot = -(linear + std::copysign(root, linear)) / 2;

  Numbers cuts{-reach, -4, 0, 4, reach};
  // A cut that does not exist is infinite or NaN here, and fails the test.
  for (const double cut : {pivot / quadratic, constant / pivot, -linear / (2 * quadratic)}) {
    if (std::abs(cut) < reach) {
      cuts.insert(std::ranges::lower_bound(cuts, cut), cut);
    }
  }
  return cuts;
}

/// The tanh-sinh rule. Its nodes crowd towards both ends, and resolve a bend of any width there.
template <class Integrand> double integrate(const Integrand& integrand, double from, double to) {
  constexpr int nodesOnEachSide = 104;
  constexpr double step = 1.0 / 32;
  double total = 0;
  for (int node = -nodesOnEachSide; node <= nodesOnEachSide; ++node) {
    const double growth = std::exp(node * step);
    const double odds = std::exp(std::numbers::pi * (growth - 1 / growth) / 2);
    const double share = odds / (1 + odds);
    const double weight = std::numbers::pi * (growth + 1 / growth) / 2 * share / (1 + odds);
    total += weight * integrand(from + share * (to - from));
  }
  return total * step * (to - from);
}

} // namespace

double expectedLogExcess(const Parabola& major, const Parabola& minor) {
  const auto integrand = [&](double s) {
    return std::exp(-s * s / 2) * logOnePlusExp(minor.at(s) - major.at(s));
  };
  const Numbers cuts = cutsFor(major, minor);
  double total = 0;
  for (std::size_t piece = 1; piece < cuts.size(); ++piece) {
    total += integrate(integrand, cuts[piece - 1], cuts[piece]);
  }
  return total / std::sqrt(2 * std::numbers::pi);
}

} // namespace gaplab::gaussian
