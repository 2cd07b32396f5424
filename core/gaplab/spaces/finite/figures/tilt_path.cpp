#include "gaplab/spaces/finite/figures/tilt_path.hpp"

#include "gaplab/measures/integrals.hpp"
#include "gaplab/measures/rules.hpp"
#include "gaplab/measures/tilt.hpp"

#include <cmath>

namespace gaplab::figures {

TiltPath::TiltPath(const Numbers& costs, const Numbers& reference, bool seeksLoss)
    : sign_(seeksLoss ? -1 : 1) {
  const Extent cells{static_cast<double>(costs.size()), "cell"};
  cost_ = readLosses(seeksLoss ? "losses" : "risks", costs, cells);
  reference_ = (seeksLoss ? readProbability : readMeasure)("reference", reference, cells);
  normalised_ = reference_;
  logTotal_ = reference_.isProbability ? 0 : normalised_.normalise();
  hottest_ = coldest_ = normalised_;

  double best = infinity;
  for (Index cell = 0; cell < cost_.size(); ++cell) {
    if (reference_.charges(cell)) {
      best = std::fmin(best, sign_ * cost_[cell]);
    }
  }
  hasTilts_ = std::isfinite(best);
  if (!hasTilts_) {
    return;
  }
  constexpr double tie = 1e-12; // Relative. Chosen so that 0.1 + 0.2 ties with 0.3.
  for (Index cell = 0; cell < cost_.size(); ++cell) {
    if (std::isinf(cost_[cell])) {
      hottest_.log[cell] = -infinity;
    }
    if (sign_ * cost_[cell] - best > tie * std::abs(best)) {
      coldest_.log[cell] = -infinity;
    }
  }
  for (Measure* limit : {&hottest_, &coldest_}) {
    if ((limit->log != normalised_.log).any()) {
      limit->normalise();
    }
  }
}

Measure TiltPath::at(double temperature) const {
  return tiltOf(normalised_, cost_, sign_ * temperature).measure;
}

double TiltPath::riskOf(const Measure& measure) const {
  return expectation(cost_, measure);
}

// Against the normalised reference, a tiny divergence keeps its accuracy.
double TiltPath::divergenceOf(const Measure& measure) const {
  return divergence(measure, normalised_) - logTotal_;
}

double TiltPath::temperatureWhere(const std::function<bool(const Measure&)>& isTooCold) const {
  // Bisecting the logarithm over nearly all doubles needs no guess at the scale of the costs. 62
  // halvings narrow its range of 1200 to 3·10⁻¹⁶.
  constexpr int halvings = 62;
  double cold = -600;
  double hot = 600;
  for (int step = 0; step < halvings; ++step) {
    const double middle = (cold + hot) / 2;
    if (isTooCold(at(std::exp(middle)))) {
      cold = middle;
    } else {
      hot = middle;
    }
  }
  return std::exp((cold + hot) / 2);
}

} // namespace gaplab::figures
