#pragma once

#include "gaplab/measures/cell_loops.hpp"
#include "gaplab/measures/measure.hpp"

#include <algorithm>

namespace gaplab {

/// Σ weight · values over many arrays. As in `WeightedSum`, a weight that has underflowed still
/// lets an infinite value through.
class ArraySum {
public:
  explicit ArraySum(Index size) : settled_(Array::Zero(size)), recent_(Array::Zero(size)) {}

  EIGEN_ALWAYS_INLINE void add(double weight, const Array& values) {
    constexpr double smallestWeight = 1e-290;
    const double scale = std::max(weight, smallestWeight);
    double* sums = recent_.data();
    const double* added = values.data();
    forEachPlace(values.size(), [&](auto at) { at.set(sums, at(sums) + scale * at(added)); });
    // Summing in two levels keeps the rounding of 10⁸ additions small at almost no cost.
    constexpr int batch = 1024;
    if (++pending_ == batch) {
      settle();
    }
  }

  [[nodiscard]] double at(Index cell) const { return settled_[cell] + recent_[cell]; }
  [[nodiscard]] Array value() const { return settled_ + recent_; }

private:
  void settle() {
    settled_ += recent_;
    recent_.setZero();
    pending_ = 0;
  }

  Array settled_;
  Array recent_;
  int pending_ = 0;
};

} // namespace gaplab
