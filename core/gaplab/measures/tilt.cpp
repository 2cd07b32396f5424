// Build: for speed, since this runs for every dataset.

#include "gaplab/measures/tilt.hpp"

#include "gaplab/measures/cell_loops.hpp"
#include "gaplab/measures/exponential.hpp"

#include <cmath>

namespace gaplab {

void Tilter::setCost(const Array& cost) {
  cost_ = &cost;
  hasFactor_ = false;
  if (std::isfinite(cost.sum())) {
    setCostWithFactor(cost, temperature_ > 0 ? cost.minCoeff() : cost.maxCoeff());
    exponent_ = (favoured_ - cost) * (1 / temperature_);
    exponentiate(exponent_, factor_);
  }
}

Array& Tilter::setCostWithFactor(const Array& cost, double favoured) {
  cost_ = &cost;
  hasFactor_ = true;
  favoured_ = favoured;
  return factor_;
}

bool Tilter::apply(const Measure& reference, Tilt& tilt) const {
  // Factors below 10⁻³⁰⁸ are lost to underflow. This limit is chosen far above that, so that
  // they do not matter once they are multiplied by a mass and divided by the total.
  constexpr double safeTotal = 1e-30;
  const double total = hasFactor_ ? dot(reference.mass, factor_) : 0;
  if (total < safeTotal * reference.massBound || total > 1 / safeTotal) {
    applyInLogDomain(reference, tilt);
    return false;
  }
  const double logTotal = std::log(total);
  const double perTotal = 1 / total;
  const double perTemperature = 1 / temperature_;
  const Index size = reference.size();
  ensureSize(tilt.measure.log, size);
  ensureSize(tilt.measure.mass, size);
  // This is the hottest loop of all. Eigen would make one pass for each of its two results.
  double* logs = tilt.measure.log.data();
  double* masses = tilt.measure.mass.data();
  const double* costs = cost_->data();
  const double* factors = factor_.data();
  const double* referenceLogs = reference.log.data();
  const double* referenceMasses = reference.mass.data();
  const double favoured = favoured_;
  forEachCell(size, [&](auto at) {
    at.set(logs, at(referenceLogs) + (favoured - at(costs)) * perTemperature - logTotal);
    at.set(masses, at(referenceMasses) * at(factors) * perTotal);
  });
  tilt.measure.hasFullSupport = reference.hasFullSupport;
  tilt.logPartition = logTotal - favoured * perTemperature;
  return true;
}

void Tilter::applyInLogDomain(const Measure& reference, Tilt& tilt) const {
  const Array& cost = *cost_;
  const auto charged = reference.log > -infinity;
  const double favoured = temperature_ > 0 ? charged.select(cost, infinity).minCoeff()
                                           : charged.select(cost, -infinity).maxCoeff();
  if (std::isinf(favoured)) {
    tilt.logPartition = -favoured / temperature_;
    return;
  }
  tilt.measure.log = charged.select(reference.log + (favoured - cost) / temperature_, -infinity);
  tilt.logPartition = tilt.measure.normalise() - favoured / temperature_;
}

Tilt tiltOf(const Measure& reference, const Array& cost, double temperature) {
  Tilter tilter(temperature);
  tilter.setCost(cost);
  Tilt tilt;
  tilter.apply(reference, tilt);
  return tilt;
}

} // namespace gaplab
