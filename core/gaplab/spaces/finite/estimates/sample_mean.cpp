#include "gaplab/spaces/finite/estimates/sample_mean.hpp"

#include <cmath>

namespace gaplab {

void SampleMean::add(double draw) {
  if (!std::isfinite(draw)) {
    nonFinite_ += draw;
    return;
  }
  ++count_;
  const double step = draw - mean_;
  mean_ += step / count_;
  squares_ += step * (draw - mean_);
}

ConfidenceInterval SampleMean::interval(double unseenShift) const {
  if (nonFinite_ != 0) {
    return {nonFinite_, nonFinite_, nonFinite_, 0};
  }
  constexpr double normalQuantile = 1.959963984540054; // Φ⁻¹(0.975).
  // The rule of three: an event of probability above 3 / count escapes all draws less than 5% of
  // the time.
  const double unseen = 3 / count_;
  const double standardError = std::sqrt(squares_ / (count_ - 1) / count_);
  // So that the interval of a constant still covers its exact value, summed in another order.
  const double rounding = 1e-12 * std::abs(mean_);
  const double margin = normalQuantile * standardError + unseen * unseenShift + rounding;
  return {mean_, mean_ - margin, mean_ + margin, standardError};
}

} // namespace gaplab
