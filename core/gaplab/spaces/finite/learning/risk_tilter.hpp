#pragma once

#include "gaplab/measures/tilt.hpp"
#include "gaplab/spaces/finite/learning/dataset.hpp"

#include <vector>

namespace gaplab {

/// Makes the Gibbs measure of each dataset. The factor exp(−L/λ) is a product with one power for
/// each point of the histogram. Where that is quicker and cannot underflow, the powers are computed
/// once and looked up, so that no dataset needs a call to exp.
class RiskTilter : public Tilter {
public:
  /// `loss` has the excess losses of all models for each point.
  RiskTilter(const std::vector<Array>& loss, int n, double temperature);

  /// `risks` must be the dataset's average of those losses.
  void setRisks(const Dataset& dataset, const Array& risks);

  [[nodiscard]] bool isTabulated() const { return powers_.size() > 0; }

  /// Writes `reference` times a multiple of exp(−L/λ), and returns the sum. It needs the table.
  double weigh(const Dataset& dataset, const Array& reference, Array& masses) const;

private:
  void multiplyPowers(const Dataset& dataset, Array& factor) const;

  int n_;
  double leastLoss_ = infinity;
  bool hasInfiniteLoss_ = false;
  /// Models × (points · (n + 1)): a column for each point and count.
  Eigen::ArrayXXd powers_;
};

} // namespace gaplab
