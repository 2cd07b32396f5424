#pragma once

#include "gaplab/spaces/gaussian/law.hpp"

// Integrals of measures that exist, averaged over the outer variable. The logarithm of a mixture
// can be integrated in one dimension only.

namespace gaplab::gaussian {

/// E ∫ ‖x − point‖² dlaw(x).
Real squaredDistance(const Law& law, const Affine& point);

/// E ∫ log(d numerator / d denominator) d(under). Of a ratio that is defined only almost
/// everywhere, it takes the continuous version.
Real logRatio(const Law& numerator, const Law& denominator, const Law& under);

Real divergence(const Law& law, const Law& reference);

/// Differential entropy, which is −∞ for a measure without a density.
Real entropy(const Law& law);

} // namespace gaplab::gaussian
