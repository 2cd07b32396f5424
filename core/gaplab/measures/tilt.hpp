#pragma once

#include "gaplab/measures/measure.hpp"

#include <optional>

namespace gaplab {

/// The probability measure proportional to reference · exp(−cost/τ). It is the Gibbs measure of
/// Definition 5 for τ = λ, and the worst-case measure of Definition 6 for τ = −β.
struct Tilt {
  Measure measure;
  /// log ∫ exp(−cost/τ) d(reference): the paper's K(−1/λ) and J(1/β).
  double logPartition = undefined;

  [[nodiscard]] bool exists() const { return std::isfinite(logPartition); }
};

/// The logarithms of a tilt's masses, each worked out when a loop over the cells asks for it.
struct TiltLogs {
  const double* referenceLogs;
  const double* costs;
  double favoured;
  double perTemperature;
  /// The sum of reference · exp((favoured − cost)/τ), and its logarithm.
  double total;
  double logTotal;

  EIGEN_ALWAYS_INLINE auto operator()(auto at) const {
    return at(referenceLogs) + (favoured - at(costs)) * perTemperature - logTotal;
  }
};

/// Tilts by one cost at one temperature. Several references share the factor exp(−cost/τ).
class Tilter {
public:
  explicit Tilter(double temperature)
      : temperature_(temperature), perTemperature_(1 / temperature) {}

  /// The cost must outlive the calls of `apply` that follow.
  void setCost(const Array& cost);

  /// Writes the tilt of `reference`. Returns false if it had to fall back on `applyInLogDomain`.
  bool apply(const Measure& reference, Tilt& tilt) const;

  /// For a caller that needs no masses. None where `apply` would fall back.
  [[nodiscard]] std::optional<TiltLogs> logsOf(const Measure& reference) const;

  /// Slower, but safe where the shared factor would underflow.
  void applyInLogDomain(const Measure& reference, Tilt& tilt) const;

protected:
  /// `setCost` for a subclass that can compute exp((favoured − cost)/τ) faster, and writes it to
  /// the returned array. The factor must be at most 1, and 0 where the cost is infinite.
  Array& setCostWithFactor(const Array& cost, double favoured, bool isFinite);

private:
  double temperature_;
  double perTemperature_;
  const Array* cost_ = nullptr;
  /// The cost that the tilt favours most. Subtracting it keeps the factor at 1 or below.
  double favoured_ = 0;
  bool hasFactor_ = false;
  bool isCostFinite_ = true;
  Array exponent_;
  Array factor_;
};

Tilt tiltOf(const Measure& reference, const Array& cost, double temperature);

} // namespace gaplab
