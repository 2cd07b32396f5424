#pragma once

#include "gaplab/measures/sums.hpp"
#include "gaplab/support/numbers.hpp"

#include <Eigen/Core>
#include <optional>

namespace gaplab {

using Array = Eigen::ArrayXd;
using Index = Eigen::Index;

/// How far from 1 the masses of a probability measure may sum. Chosen to accept thirds typed to ten
/// decimals, and to refuse a slip such as three times 0.33.
inline constexpr double sumTolerance = 1e-9;

/// A non-negative measure on a finite set of cells.
struct Measure {
  /// Logarithms of the masses. They define the measure: the support is where they are finite.
  Array log;
  /// The masses, for weighting. They may underflow to 0 inside the support.
  Array mass;
  bool hasFullSupport = false;
  bool isProbability = true;
  /// No mass is larger. It is at least 1.
  double massBound = 1;

  /// Masses that sum to 1 within `sumTolerance` are divided by their sum; others are kept.
  static Measure fromMasses(const Numbers& masses);
  /// The probability measure proportional to the sums.
  static Measure fromLogSums(const std::vector<LogSum>& sums);
  static Measure uniform(Index size);
  static Measure counting(Index size);

  /// Makes this the probability measure proportional to exp(log), and returns the logarithm of the
  /// divisor. That is −∞ for an empty support, and the measure is then unusable.
  double normalise();

  [[nodiscard]] Index size() const { return log.size(); }
  /// Whether the cell has positive mass.
  [[nodiscard]] bool charges(Index cell) const { return log[cell] > -infinity; }
};

Array toArray(const Numbers& numbers);
Numbers toNumbers(const Array& array);

double logSumExp(const Array& terms);

/// Writes share · first + (1 − share) · second to `mixture`, which may be one of the two.
void mix(double share, const Measure& first, const Measure& second, Measure& mixture);

/// A cell that `measure` charges and `reference` does not. None exactly when measure ≪ reference.
std::optional<Index> cellOutside(const Measure& measure, const Measure& reference);

/// Whether two logarithms of masses agree within tolerance · max(1, |log|). The default is chosen
/// as about 4,500 ε, to absorb the rounding of the sums that a measure comes from.
bool sameLogarithm(double first, double second, double tolerance = 1e-12);

/// A cell at which the two measures differ, as `sameLogarithm` judges.
std::optional<Index> cellOfDifference(const Measure& first, const Measure& second,
                                      double tolerance = 1e-12);

} // namespace gaplab
