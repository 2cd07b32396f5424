#pragma once

#include "gaplab/measures/measure.hpp"

namespace gaplab {

/// ∫ values d(measure). A cell outside the support adds nothing, even where its value is infinite.
double expectation(const Array& values, const Measure& measure);

/// ∫ log(d numerator / d denominator) d(weight). Undefined if `weight` charges a cell where the
/// ratio is 0/0, or cells where its logarithm is ∞ and −∞.
double logRatioIntegral(const Measure& numerator, const Measure& denominator,
                        const Measure& weight);

/// The relative entropy D(measure ‖ reference) of Definition 1, and ∞ unless measure ≪ reference.
/// Between probability measures it is never negative, and is accurate when tiny.
double divergence(const Measure& measure, const Measure& reference);

/// Shannon's entropy.
double entropy(const Measure& measure);

} // namespace gaplab
