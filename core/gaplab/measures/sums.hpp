#pragma once

#include "gaplab/support/numbers.hpp"

#include <cmath>

namespace gaplab {

/// Σ weight · value, with Kahan's compensation. Every weight counts as positive, even one that
/// has underflowed to 0, so an infinite value always makes the sum infinite.
class WeightedSum {
public:
  void add(double weight, double value) {
    if (!std::isfinite(value)) {
      nonFinite_ += value;
      return;
    }
    const double step = weight * value - lost_;
    const double next = sum_ + step;
    lost_ = (next - sum_) - step;
    sum_ = next;
  }

  [[nodiscard]] double value() const { return nonFinite_ + sum_; }

private:
  double sum_ = 0;
  double lost_ = 0;
  double nonFinite_ = 0;
};

/// log Σ exp(term), one term at a time. The empty sum is −∞.
class LogSum {
public:
  void add(double term) {
    if (term == -infinity) {
      return;
    }
    if (term > largest_) {
      others_ = (others_ + 1) * std::exp(largest_ - term);
      largest_ = term;
    } else {
      others_ += std::exp(term - largest_);
    }
  }

  [[nodiscard]] double value() const { return largest_ + std::log1p(others_); }

private:
  double largest_ = -infinity;
  /// The other terms as multiples of the largest, kept apart from it for log1p.
  double others_ = 0;
};

} // namespace gaplab
