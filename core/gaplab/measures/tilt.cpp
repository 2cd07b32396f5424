// Build: for speed, since this runs for every dataset.

#include "gaplab/measures/tilt.hpp"

#include "gaplab/measures/cell_loops.hpp"
#include "gaplab/measures/exponential.hpp"

#include <cmath>

namespace gaplab {

void Tilter::setCost(const Array& cost) {
  const double* costs = cost.data();
  const double least = leastOf(cost);
  const double greatest = greatestOf(cost);
  const double favoured = temperature_ > 0 ? least : greatest;
  setCostWithFactor(cost, favoured, greatest < infinity);
  hasFactor_ = favoured < infinity;
  const double perTemperature = perTemperature_;
  ensureSize(exponent_, cost.size());
  double* exponents = exponent_.data();
  forEachCell(cost.size(),
              [&](auto at) { at.set(exponents, (favoured - at(costs)) * perTemperature); });
  exponentiate(exponent_, factor_);
}

Array& Tilter::setCostWithFactor(const Array& cost, double favoured, bool isFinite) {
  cost_ = &cost;
  hasFactor_ = true;
  isCostFinite_ = isFinite;
  favoured_ = favoured;
  return factor_;
}

std::optional<TiltLogs> Tilter::logsOf(const Measure& reference) const {
  // Factors below 10⁻³⁰⁸ are lost to underflow. This limit is chosen far above that, so that
  // they do not matter once they are multiplied by a mass and divided by the total.
  constexpr double safeTotal = 1e-30;
  const double total = hasFactor_ ? dot(reference.mass, factor_) : 0;
  if (total < safeTotal * reference.massBound || total > 1 / safeTotal) {
    return std::nullopt;
  }
  return TiltLogs{reference.log.data(), cost_->data(), favoured_,
                  perTemperature_,      total,         std::log(total)};
}

bool Tilter::apply(const Measure& reference, Tilt& tilt) const {
  const std::optional<TiltLogs> found = logsOf(reference);
  if (!found) {
    applyInLogDomain(reference, tilt);
    return false;
  }
  const TiltLogs logAt = *found;
  const double perTotal = 1 / logAt.total;
  const Index size = reference.size();
  ensureSize(tilt.measure.log, size);
  ensureSize(tilt.measure.mass, size);
  // This is the hottest loop of all. Eigen would make one pass for each of its two results.
  double* logs = tilt.measure.log.data();
  double* masses = tilt.measure.mass.data();
  const double* factors = factor_.data();
  const double* referenceMasses = reference.mass.data();
  forEachCell(size, [&](auto at) {
    at.set(logs, logAt(at));
    at.set(masses, at(referenceMasses) * at(factors) * perTotal);
  });
  tilt.measure.hasFullSupport = reference.hasFullSupport && isCostFinite_;
  tilt.logPartition = logAt.logTotal - logAt.favoured * logAt.perTemperature;
  return true;
}

void Tilter::applyInLogDomain(const Measure& reference, Tilt& tilt) const {
  const Index size = reference.size();
  const double* costs = cost_->data();
  const double* referenceLogs = reference.log.data();
  const double temperature = temperature_;
  // A negative temperature favours the greatest cost.
  const double sign = temperature > 0 ? 1 : -1;
  const double favoured = sign * leastOverCells(size, [&](auto at) {
                            return at(referenceLogs) > -infinity ? sign * at(costs) : infinity;
                          });
  if (std::isinf(favoured)) {
    tilt.logPartition = -favoured / temperature;
    return;
  }
  ensureSize(tilt.measure.log, size);
  double* logs = tilt.measure.log.data();
  forEachCell(size, [&](auto at) {
    const auto log = at(referenceLogs) + (favoured - at(costs)) / temperature;
    at.set(logs, at(referenceLogs) > -infinity ? log : -infinity);
  });
  tilt.logPartition = tilt.measure.normalise() - favoured / temperature;
}

Tilt tiltOf(const Measure& reference, const Array& cost, double temperature) {
  Tilter tilter(temperature);
  tilter.setCost(cost);
  Tilt tilt;
  tilter.apply(reference, tilt);
  return tilt;
}

} // namespace gaplab
