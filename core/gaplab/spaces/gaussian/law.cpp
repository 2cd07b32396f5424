#include "gaplab/spaces/gaussian/law.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gaplab::gaussian {
namespace {

/// Makes the weights sum to 1, and returns the logarithm of their former sum.
Inexact normalise(std::vector<Component>& components) {
  Inexact& first = components.front().logWeight;
  Inexact& last = components.back().logWeight;
  if (components.size() == 1) {
    return std::exchange(first, {});
  }
  const bool isFirstLarger = first.value > last.value;
  Inexact& larger = isFirstLarger ? first : last;
  Inexact& smaller = isFirstLarger ? last : first;
  const Inexact apart = smaller - larger;
  const double mostOdds = std::exp(std::min(0.0, apart.value + apart.error));
  const Inexact excess{std::log1p(std::exp(apart.value)), mostOdds * apart.error};
  smaller = apart - excess;
  return std::exchange(larger, -1 * excess) + excess;
}

} // namespace

double Component::weight() const {
  return std::exp(logWeight.value);
}

Law mixtureOf(const Normal& first, const Normal& second, double alpha) {
  if (alpha == 0 || alpha == 1) {
    return Law::of(alpha == 1 ? first : second);
  }
  return {Law::Form::gaussian, {{first, {std::log(alpha)}}, {second, {std::log1p(-alpha)}}}};
}

Law redrawn(Law law) {
  for (Component& component : law.components) {
    component.normal.mean = redrawn(component.normal.mean);
  }
  return law;
}

double thresholdOf(const Law& reference, const Cost& cost) {
  double threshold = reference.isLebesgue() ? infinity : 0;
  for (const Component& component : reference.components) {
    threshold = std::max(threshold, thresholdOf(component.normal, cost));
  }
  return threshold;
}

TiltedLaw tilt(const Law& reference, const Cost& cost, double temperature) {
  // A β that was typed as the threshold may have been rounded to just above it, by as much as the
  // eigenvalue's own rounding.
  constexpr double margin = 1 + 1e-12;
  if (temperature < 0 && -temperature <= margin * thresholdOf(reference, cost)) {
    return {};
  }
  if (reference.isLebesgue() && !cost.hasOneMinimum) {
    return {};
  }
  if (reference.isLebesgue()) {
    const auto [normal, logPartition] = tiltOfLebesgue(cost, temperature);
    return {Law::of(normal), logPartition};
  }
  TiltedLaw tilted{reference};
  for (Component& component : tilted.law.components) {
    const auto [normal, logPartition] = tilt(component.normal, cost, temperature);
    component = {normal, component.logWeight + logPartition};
  }
  tilted.logPartition = normalise(tilted.law.components);
  return tilted;
}

} // namespace gaplab::gaussian
