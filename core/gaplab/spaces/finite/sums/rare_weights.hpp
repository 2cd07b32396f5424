#pragma once

#include "gaplab/support/numbers.hpp"

#include <algorithm>
#include <array>

namespace gaplab {

/// Adds up the weights of datasets by their size, to tell how many of the rarest can be left out.
class RareWeights {
public:
  void add(double logWeight, double weight) {
    const double bin = std::clamp(-logWeight * binsPerNat, 0.0, binCount - 1.0);
    sums_[static_cast<int>(bin)] += weight;
  }

  /// A logarithm such that all the lighter datasets together weigh less than `total`.
  [[nodiscard]] double logWeightBelowTotal(double total) const {
    double sum = 0;
    double logWeight = -infinity;
    for (int bin = binCount - 1; bin > 0 && sum + sums_[bin] < total; --bin) {
      sum += sums_[bin];
      logWeight = -bin / binsPerNat;
    }
    return logWeight;
  }

private:
  static constexpr double binsPerNat = 2;
  /// The last bin takes every weight below e⁻¹²⁸.
  static constexpr int binCount = 257;

  std::array<double, binCount> sums_{};
};

} // namespace gaplab
