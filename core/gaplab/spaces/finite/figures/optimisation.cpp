#include "gaplab/spaces/finite/figures/optimisation.hpp"

#include "gaplab/spaces/finite/figures/tilt_path.hpp"
#include "gaplab/support/input_error.hpp"

#include <cmath>

namespace gaplab::figures {
namespace {

/// Lets a typed `ln(3)` count as the end of a range that was summed to the same number.
double slackAt(double end) {
  return std::isfinite(end) ? 1e-14 * std::abs(end) : 0;
}

bool isBelow(double bound, double end) {
  return bound < end - slackAt(end);
}

bool isAbove(double bound, double end) {
  return bound > end + slackAt(end);
}

class Solver {
public:
  Solver(const TiltPath& path, double lowestBound, double highestBound)
      : path_(path), lowest_(lowestBound), highest_(highestBound) {}

  [[nodiscard]] Optimum infeasible() const {
    return {.lowestBound = lowest_, .highestBound = highest_};
  }
  [[nodiscard]] Optimum hot(const Measure& measure) const {
    return found(Regime::reference, infinity, measure);
  }
  [[nodiscard]] Optimum cold() const { return found(Regime::extreme, 0, path_.coldest()); }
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
  const Solver solver(path, lowest, highest);
  if (isBelow(gamma, path.divergenceOf(path.normalised()))) {
    return solver.infeasible();
  }
  // The budget does not reach a measure of finite risk, so all that it allows are equally bad.
  if (isBelow(gamma, lowest)) {
    return solver.hot(path.normalised());
  }
  if (!isAbove(gamma, lowest) || !isAbove(highest, lowest)) {
    return solver.hot(path.hottest());
  }
  if (!isBelow(gamma, highest)) {
    return solver.cold();
  }
  return solver.tilted([&](const Measure& tilt) { return path.divergenceOf(tilt) > gamma; });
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
  const Solver solver(path, lowest, highest);
  if (isBelow(xi, lowest)) {
    return solver.infeasible();
  }
  if (!isBelow(xi, highest)) {
    return solver.hot(xi == infinity ? path.normalised() : path.hottest());
  }
  if (!isAbove(xi, lowest)) {
    return solver.cold();
  }
  return solver.tilted([&](const Measure& tilt) { return path.riskOf(tilt) < xi; });
}

} // namespace gaplab::figures
