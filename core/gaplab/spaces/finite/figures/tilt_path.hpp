#pragma once

#include "gaplab/measures/measure.hpp"

#include <functional>

namespace gaplab::figures {

/// Every tilt of one reference by one cost, from infinite temperature down to zero.
class TiltPath {
public:
  /// Gibbs measures favour low costs. With `seeksLoss` the tilts are worst-case measures.
  TiltPath(const Numbers& costs, const Numbers& reference, bool seeksLoss);

  [[nodiscard]] const Measure& reference() const { return reference_; }
  [[nodiscard]] const Measure& normalised() const { return normalised_; }

  /// The two limits. They are one measure where the cost is constant, or where no tilt exists.
  [[nodiscard]] const Measure& hottest() const { return hottest_; }
  [[nodiscard]] const Measure& coldest() const { return coldest_; }
  [[nodiscard]] bool hasTilts() const { return hasTilts_; }

  /// Only if `hasTilts`.
  [[nodiscard]] Measure at(double temperature) const;

  [[nodiscard]] double riskOf(const Measure& measure) const;
  [[nodiscard]] double divergenceOf(const Measure& measure) const;

  /// The temperature at which `isTooCold` turns from true to false.
  [[nodiscard]] double temperatureWhere(const std::function<bool(const Measure&)>& isTooCold) const;

private:
  Array cost_;
  Measure reference_;
  Measure normalised_;
  double logTotal_;
  double sign_;
  Measure hottest_;
  Measure coldest_;
  bool hasTilts_;
};

} // namespace gaplab::figures
