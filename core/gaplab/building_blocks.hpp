#pragma once

#include "gaplab/support/numbers.hpp"

// The paper's definitions on plain lists of masses. Each validates its arguments, and throws an
// `InputError` whose path is the argument's name.

namespace gaplab::blocks {

struct TiltedMeasure {
  Numbers masses;
  /// K(−1/λ) for a Gibbs measure, and J(1/β) for a worst-case one.
  double logPartition = 0;
};

struct Divergence {
  double value = 0;
  /// A cell that makes the value infinite, or −1.
  int infiniteAt = -1;
};

/// D(p ‖ reference) in nats. The reference need not sum to 1.
Divergence divergence(const Numbers& p, const Numbers& reference);
double entropy(const Numbers& p);

TiltedMeasure gibbs(const Numbers& risks, const Numbers& reference, double lambda);
TiltedMeasure worstCase(const Numbers& losses, const Numbers& reference, double beta);

double expectedRisk(const Numbers& losses, const Numbers& p);

/// The expected risk under `first` minus that under `second`: either of the paper's gaps.
double gap(const Numbers& losses, const Numbers& first, const Numbers& second);

} // namespace gaplab::blocks
