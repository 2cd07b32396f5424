#include "gaplab/spaces/gaussian/integrals.hpp"

#include "gaplab/spaces/gaussian/quadrature.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab::gaussian {
namespace {

Real weightedLogDensity(const Component& component, const Normal& under) {
  return component.logWeight + logDensity(component.normal, under);
}

/// A component's log-density on the line, in the standard units of `under`.
Parabola parabolaOf(const Component& component, const Normal& under) {
  const Normal& normal = component.normal;
  const Real perUnit = normal.spread.whitener(0, 0);
  const Real deviation = under.isSingular() ? 0 : under.spread.root(0, 0);
  return {static_cast<double>(component.logWeight - normal.spread.logVolume),
          static_cast<double>(perUnit * (under.mean(0, 0) - normal.mean(0, 0))),
          static_cast<double>(perUnit * deviation)};
}

Real logDensity(const Law& law, const Normal& under) {
  if (!law.isMixture()) {
    return law.isLebesgue() ? 0 : logDensity(law.normal(), under);
  }
  // The dominant component is integrated in closed form, and only the rest by quadrature.
  const Component* major = &law.components.front();
  const Component* minor = &law.components.back();
  if (weightedLogDensity(*major, under) < weightedLogDensity(*minor, under)) {
    std::swap(major, minor);
  }
  return weightedLogDensity(*major, under) +
         expectedLogExcess(parabolaOf(*major, under), parabolaOf(*minor, under));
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
  constexpr Real rounding = 1e-24;
  return std::ranges::equal(one.components, other.components,
                            [](const Component& left, const Component& right) {
                              return left.logWeight == right.logWeight &&
                                     divergence(left.normal, right.normal) < rounding;
                            });
}

/// Over all of ℝᵈ the log-ratio has an integral only if it keeps one sign far from the origin.
Real logRatioUnderLebesgue(const Law& numerator, const Law& denominator) {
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

Real squaredDistance(const Law& law, const Affine& point) {
  Real total = law.isLebesgue() ? infinity : 0;
  for (const Component& component : law.components) {
    total += component.weight() * squaredDistance(component.normal, point);
  }
  return total;
}

Real logRatio(const Law& numerator, const Law& denominator, const Law& under) {
  if (numerator.isSingular() != denominator.isSingular()) {
    return numerator.isSingular() == under.isSingular() ? infinity : -infinity;
  }
  if (numerator.isSingular() && !under.isSingular()) {
    return undefined;
  }
  if (under.isLebesgue()) {
    return logRatioUnderLebesgue(numerator, denominator);
  }
  Real total = 0;
  for (const Component& component : under.components) {
    total += component.weight() *
             (logDensity(numerator, component.normal) - logDensity(denominator, component.normal));
  }
  return total;
}

Real divergence(const Law& law, const Law& reference) {
  const bool areSingle = law.components.size() == 1 && reference.components.size() == 1;
  if (areSingle && law.isSingular() == reference.isSingular()) {
    return divergence(law.normal(), reference.normal());
  }
  const Real direct = logRatio(law, reference, law);
  // Between probability measures only rounding can make it negative.
  return direct < 0 && !reference.isLebesgue() ? 0 : direct;
}

Real entropy(const Law& law) {
  return logRatio(Law::lebesgue(), law, law);
}

} // namespace gaplab::gaussian
