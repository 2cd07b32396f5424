#pragma once

#include "gaplab/spaces/gaussian/law.hpp"

// Integrals of measures that exist, averaged over the outer variable. Above one dimension, the
// logarithm of a mixture has no integral here under Lebesgue measure, and is undefined where it is
// too inexact.

namespace gaplab::gaussian {

/// The expected cost, less its constant.
Inexact squaredDistance(const Law& law, const Cost& cost);

/// E ∫ log(d numerator / d denominator) d(under). Of a ratio that is defined only almost
/// everywhere, it takes the continuous version.
Inexact logRatio(const Law& numerator, const Law& denominator, const Law& under);

Inexact divergence(const Law& law, const Law& reference);

/// Differential entropy, which is −∞ for a measure without a density.
Inexact entropy(const Law& law);

} // namespace gaplab::gaussian
