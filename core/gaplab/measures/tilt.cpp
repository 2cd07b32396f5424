#include "gaplab/measures/tilt.hpp"

#include "gaplab/measures/exponential.hpp"

#include <cmath>

namespace gaplab {

void Tilter::setCost(const Array& cost) {
  cost_ = &cost;
  hasFactor_ = false;
  if (std::isfinite(cost.sum())) {
    setCostWithFactor(cost, temperature_ > 0 ? cost.minCoeff() : cost.maxCoeff());
    exponentiate(exponent_, factor_);
  }
}

Array& Tilter::setCostWithFactor(const Array& cost, double favoured) {
  cost_ = &cost;
  hasFactor_ = true;
  favoured_ = favoured;
  exponent_ = (favoured - cost) * (1 / temperature_);
  return factor_;
}

void Tilter::apply(const Measure& reference, Tilt& tilt) const {
  // Against a total this large, whatever has underflowed is negligible.
  constexpr double safeTotal = 1e-30;
  const double total = hasFactor_ ? (reference.mass * factor_).sum() : 0;
  if (total < safeTotal || total > 1 / safeTotal) {
    applyInLogDomain(reference, tilt);
    return;
  }
  const double logTotal = std::log(total);
  tilt.measure.log = reference.log + exponent_ - logTotal;
  tilt.measure.mass = reference.mass * factor_ * (1 / total);
  tilt.measure.hasFullSupport = reference.hasFullSupport;
  tilt.logPartition = logTotal - favoured_ / temperature_;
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
