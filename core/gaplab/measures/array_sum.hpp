#pragma once

#include "gaplab/measures/cell_loops.hpp"
#include "gaplab/measures/measure.hpp"

#include <algorithm>

namespace gaplab {

/// Σ weight · values over many arrays. As in `WeightedSum`, a weight that has underflowed still
/// lets an infinite value through.
class ArraySum {
public:
  explicit ArraySum(Index size) : total_(Array::Zero(size)), batch_(Array::Zero(size)) {}

  EIGEN_ALWAYS_INLINE void add(double weight, const Array& values) {
    // Positive, since 0 · ∞ is NaN. Chosen too small to matter, yet above underflow at 10⁻³⁰⁸.
    constexpr double smallestWeight = 1e-290;
    const double scale = std::max(weight, smallestWeight);
    double* sums = batch_.data();
    const double* added = values.data();
    forEachCell(values.size(), [&](auto at) { at.set(sums, at(sums) + scale * at(added)); });
    // Adding up batches of 1024 first keeps the rounding of 10⁸ additions small and costs little.
    if (++inBatch_ == 1024) {
      flushBatch();
    }
  }

  [[nodiscard]] double at(Index cell) const { return total_[cell] + batch_[cell]; }
  [[nodiscard]] Array value() const { return total_ + batch_; }

private:
  void flushBatch() {
    total_ += batch_;
    batch_.setZero();
    inBatch_ = 0;
  }

  Array total_;
  Array batch_;
  int inBatch_ = 0;
};

} // namespace gaplab
