#pragma once

#include "gaplab/measures/tilt.hpp"
#include "gaplab/spaces/finite/learning/dataset.hpp"

#include <vector>

namespace gaplab {

/// Tilts by the empirical risks of datasets. The factor exp(−L/λ) is a product over the histogram,
/// so where it pays, and cannot underflow, it is multiplied from tabulated powers without any exp.
class RiskTilter : public Tilter {
public:
  /// `loss` has the excess losses of all models for each point.
  RiskTilter(const std::vector<Array>& loss, int n, double temperature);

  /// `risks` must be the dataset's average of those losses.
  void setRisks(const Dataset& dataset, const Array& risks);

  [[nodiscard]] bool isTabulated() const { return powers_.size() > 0; }

private:
  int n_;
  double leastLoss_ = infinity;
  /// Models × (points · (n + 1)): a column for each point and count.
  Eigen::ArrayXXd powers_;
};

} // namespace gaplab
