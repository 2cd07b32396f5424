#include "gaplab/spaces/gaussian/law.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab::gaussian {
namespace {

/// Makes the weights sum to 1, and returns the logarithm of their former sum.
Real normalise(std::vector<Component>& components) {
  Real logTotal = components.front().logWeight;
  if (components.size() > 1) {
    const Real other = components.back().logWeight;
    const auto apart = static_cast<double>(std::abs(logTotal - other));
    logTotal = std::max(logTotal, other) + std::log1p(std::exp(-apart));
  }
  for (Component& component : components) {
    component.logWeight -= logTotal;
  }
  return logTotal;
}

} // namespace

double Component::weight() const {
  return std::exp(static_cast<double>(logWeight));
}

Law mixtureOf(const Normal& first, const Normal& second, double alpha) {
  if (alpha == 0 || alpha == 1) {
    return Law::of(alpha == 1 ? first : second);
  }
  return {Law::Form::gaussian, {{first, std::log(alpha)}, {second, std::log1p(-alpha)}}};
}

Law redrawn(Law law) {
  for (Component& component : law.components) {
    component.normal.mean = redrawn(component.normal.mean);
  }
  return law;
}

double thresholdOf(const Law& reference) {
  double threshold = reference.isLebesgue() ? infinity : 0;
  for (const Component& component : reference.components) {
    threshold = std::max(threshold, thresholdOf(component.normal));
  }
  return threshold;
}

TiltedLaw tilt(const Law& reference, const Affine& point, double temperature) {
  // A β that was typed as the threshold may have been rounded to just above it.
  constexpr double margin = 1 + 1e-12;
  if (temperature < 0 && -temperature <= margin * thresholdOf(reference)) {
    return {};
  }
  if (reference.isLebesgue()) {
    const auto [normal, logPartition] = tiltOfLebesgue(point, temperature);
    return {Law::of(normal), logPartition};
  }
  TiltedLaw tilted{reference};
  for (Component& component : tilted.law.components) {
    const auto [normal, logPartition] = tilt(component.normal, point, temperature);
    component = {normal, component.logWeight + logPartition};
  }
  tilted.logPartition = normalise(tilted.law.components);
  return tilted;
}

} // namespace gaplab::gaussian
