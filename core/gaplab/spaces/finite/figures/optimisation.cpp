#include "gaplab/spaces/finite/figures/optimisation.hpp"

#include "gaplab/spaces/finite/figures/tilt_path.hpp"
#include "gaplab/support/input_error.hpp"

#include <cmath>

namespace gaplab::figures {
namespace {

/// About 45 ε, so that a typed `ln(3)` equals the end of a range that was summed to that number.
double slackAt(double end) {
  return std::isfinite(end) ? 1e-14 * std::abs(end) : 0;
}

bool isBelow(double bound, double end) {
  return bound < end - slackAt(end);
}

bool isAbove(double bound, double end) {
  return bound > end + slackAt(end);
}

class OptimumBuilder {
public:
  OptimumBuilder(const TiltPath& path, double lowestBound, double highestBound)
      : path_(path), lowest_(lowestBound), highest_(highestBound) {}

  [[nodiscard]] Optimum infeasible() const {
    return {.lowestBound = lowest_, .highestBound = highest_};
  }
  [[nodiscard]] Optimum atInfiniteTemperature(const Measure& measure) const {
    return found(Regime::reference, infinity, measure);
  }
  [[nodiscard]] Optimum atZeroTemperature() const {
    return found(Regime::extreme, 0, path_.coldest());
  }
  [[nodiscard]] Optimum tilted(const std::function<bool(const Measure&)>& isTooCold) const {
    const double temperature = path_.temperatureWhere(isTooCold);
    return found(Regime::tilted, temperature, path_.at(temperature));
  }

private:
  [[nodiscard]] Optimum found(Regime regime, double temperature, const Measure& measure) const {
    return {.regime = regime,
            .temperature = temperature,
            .masses = toNumbers(measure.mass),
            .risk = path_.riskOf(measure),
            .divergence = path_.divergenceOf(measure),
            .lowestBound = lowest_,
            .highestBound = highest_};
  }

  const TiltPath& path_;
  double lowest_;
  double highest_;
};

void requireBound(const char* name, double bound) {
  if (std::isnan(bound)) {
    throw InputError(name, "is undefined, but must be a number");
  }
}

Optimum bestWithin(const TiltPath& path, double gamma) {
  requireBound("gamma", gamma);
  const double lowest = path.divergenceOf(path.hottest());
  const double highest = path.divergenceOf(path.coldest());
  const OptimumBuilder optimum(path, lowest, highest);
  if (isBelow(gamma, path.divergenceOf(path.normalised()))) {
    return optimum.infeasible();
  }
  // No measure within γ has a finite risk, so all of them are equally bad.
  if (isBelow(gamma, lowest)) {
    return optimum.atInfiniteTemperature(path.normalised());
  }
  if (!isAbove(gamma, lowest) || !isAbove(highest, lowest)) {
    return optimum.atInfiniteTemperature(path.hottest());
  }
  if (!isBelow(gamma, highest)) {
    return optimum.atZeroTemperature();
  }
  return optimum.tilted([&](const Measure& tilt) { return path.divergenceOf(tilt) > gamma; });
}

} // namespace

Optimum minimiseRisk(const Numbers& risks, const Numbers& reference, double gamma) {
  return bestWithin(TiltPath(risks, reference, false), gamma);
}

Optimum maximiseLoss(const Numbers& losses, const Numbers& reference, double gamma) {
  return bestWithin(TiltPath(losses, reference, true), gamma);
}

Optimum minimiseDivergence(const Numbers& risks, const Numbers& reference, double xi) {
  requireBound("xi", xi);
  const TiltPath path(risks, reference, false);
  const double lowest = path.riskOf(path.coldest());
  const double highest = path.riskOf(path.hottest());
  const OptimumBuilder optimum(path, lowest, highest);
  if (isBelow(xi, lowest)) {
    return optimum.infeasible();
  }
  if (!isBelow(xi, highest)) {
    return optimum.atInfiniteTemperature(xi == infinity ? path.normalised() : path.hottest());
  }
  if (!isAbove(xi, lowest)) {
    return optimum.atZeroTemperature();
  }
  return optimum.tilted([&](const Measure& tilt) { return path.riskOf(tilt) < xi; });
}

} // namespace gaplab::figures
