#include "gaplab/spaces/gaussian/integrals.hpp"

#include "gaplab/spaces/gaussian/contour_integral.hpp"
#include "gaplab/spaces/gaussian/quadrature.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab::gaussian {
namespace {

Inexact weightedLogDensity(const Component& component, const Normal& under) {
  return component.logWeight + logDensity(component.normal, under);
}

/// A component's log-density on the line, in the standard units of `under`.
Parabola parabolaOf(const Component& component, const Normal& under) {
  const Normal& normal = component.normal;
  const double perUnit = normal.spread.whitener(0, 0);
  const double deviation = under.isSingular() ? 0 : under.spread.root(0, 0);
  return {component.logWeight.value - normal.spread.logVolume,
          perUnit * stepBetween(normal.mean, under.mean)(0, 0), perUnit * deviation};
}

/// The logarithm of one component's weighted density over the other's, under a third measure.
QuadraticForm logRatioForm(const Component& top, const Component& bottom, const Normal& under) {
  QuadraticForm form;
  Matrix linear = zeros(under.rank(), 1);
  Matrix square = zeros(under.rank(), under.rank());
  for (const Component* component : {&top, &bottom}) {
    const double sign = component == &top ? 1 : -1;
    const Normal& normal = component->normal;
    const Matrix shift = product(normal.spread.whitener, stepBetween(normal.mean, under.mean));
    const Matrix slopes = transposed(product(normal.spread.whitener, under.spread.root));
    form.constant +=
        sign * (component->logWeight.value - normal.spread.logVolume - sumOfSquares(shift) / 2);
    linear = difference(linear, scaled(sign, product(slopes, shift)));
    square = difference(square, scaled(sign / 2, gram(slopes)));
  }
  if (under.rank() > 0) {
    const Spectrum spectrum = spectrumOf(square);
    form.linear = numbersOf(product(transposed(spectrum.vectors), linear));
    form.square = numbersOf(spectrum.values);
  }
  return form;
}

/// Either component can be integrated in closed form, and the rest along a contour. The more exact
/// way is taken.
Inexact logDensityByContour(const Law& mixture, const Normal& under) {
  const Component& first = mixture.components.front();
  const Component& last = mixture.components.back();
  const Inexact ofFirst = weightedLogDensity(first, under);
  const Inexact ofLast = weightedLogDensity(last, under);
  const QuadraticForm lastOverFirst = logRatioForm(last, first, under);
  const bool isFirstBetter = errorOfLogExcess(lastOverFirst) <= errorOfLogExcess(-lastOverFirst);
  const Inexact total = (isFirstBetter ? ofFirst : ofLast) +
                        expectedLogExcess(isFirstBetter ? lastOverFirst : -lastOverFirst);
  // Both components enter the ratio, and so does their rounding.
  return {total.value, total.error + ofFirst.error + ofLast.error};
}

Inexact logDensity(const Law& law, const Normal& under) {
  if (!law.isMixture()) {
    return law.isLebesgue() ? Inexact{} : logDensity(law.normal(), under);
  }
  if (under.dimension() > 1) {
    return logDensityByContour(law, under);
  }
  // The dominant component is integrated in closed form, and only the rest by quadrature.
  const Component* major = &law.components.front();
  const Component* minor = &law.components.back();
  if (weightedLogDensity(*major, under).value < weightedLogDensity(*minor, under).value) {
    std::swap(major, minor);
  }
  const double excess = expectedLogExcess(parabolaOf(*major, under), parabolaOf(*minor, under));
  // Where the minor component shows at all, its error shows too.
  const double minorError = excess > 0 ? weightedLogDensity(*minor, under).error : 0;
  return weightedLogDensity(*major, under) + Inexact{excess, minorError};
}

/// The precision that governs the tails: for a mixture on the line, that of its wider component.
Matrix tailPrecision(const Law& law, Index dimension) {
  if (law.isLebesgue()) {
    return zeros(dimension, dimension);
  }
  const Factor& first = law.components.front().normal.spread;
  const Factor& last = law.components.back().normal.spread;
  return gram(transposed((first.logVolume > last.logVolume ? first : last).whitener));
}

bool areIdentical(const Law& one, const Law& other) {
  // A divergence is about the square of a difference, so this means equal to twelve digits.
  constexpr double rounding = 1e-24;
  return std::ranges::equal(one.components, other.components,
                            [](const Component& left, const Component& right) {
                              return left.logWeight.value == right.logWeight.value &&
                                     divergence(left.normal, right.normal).value < rounding;
                            });
}

/// Over all of ℝᵈ the log-ratio has an integral only if it keeps one sign far from the origin.
double logRatioUnderLebesgue(const Law& numerator, const Law& denominator) {
  if (areIdentical(numerator, denominator)) {
    return 0;
  }
  const Index dimension = (numerator.isLebesgue() ? denominator : numerator).normal().dimension();
  const Spectrum growth = spectrumOf(
      difference(tailPrecision(denominator, dimension), tailPrecision(numerator, dimension)));
  if (growth.smallest() > 0) {
    return infinity;
  }
  return growth.largest() < 0 ? -infinity : undefined;
}

} // namespace

Inexact squaredDistance(const Law& law, const Cost& cost) {
  Inexact total{law.isLebesgue() ? infinity : 0};
  for (const Component& component : law.components) {
    total = total + component.weight() * squaredDistance(component.normal, cost);
  }
  return total;
}

Inexact logRatio(const Law& numerator, const Law& denominator, const Law& under) {
  const bool isOnNumerator = under.codimension() >= numerator.codimension();
  const bool isOnDenominator = under.codimension() >= denominator.codimension();
  if (!isOnNumerator && !isOnDenominator) {
    return {undefined};
  }
  if (numerator.codimension() != denominator.codimension()) {
    // On the thinner support, the thinner measure is infinitely denser. Off it, it has no mass.
    const bool isThinner = numerator.codimension() > denominator.codimension();
    const bool isInfinitelyDenser = isThinner ? isOnNumerator : !isOnDenominator;
    return {isInfinitelyDenser ? infinity : -infinity};
  }
  if (under.isLebesgue()) {
    return {logRatioUnderLebesgue(numerator, denominator)};
  }
  Inexact total;
  for (const Component& component : under.components) {
    total = total + component.weight() * (logDensity(numerator, component.normal) -
                                          logDensity(denominator, component.normal));
  }
  return total;
}

Inexact divergence(const Law& law, const Law& reference) {
  if (law.isSingle() && reference.isSingle() && law.codimension() == reference.codimension()) {
    return divergence(law.normal(), reference.normal());
  }
  const Inexact direct = logRatio(law, reference, law);
  // Between probability measures only rounding can make it negative.
  return direct.value < 0 && !reference.isLebesgue() ? Inexact{0, direct.error} : direct;
}

Inexact entropy(const Law& law) {
  return logRatio(Law::lebesgue(), law, law);
}

} // namespace gaplab::gaussian
