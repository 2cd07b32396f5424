#pragma once

#include "gaplab/spaces/gaussian/linear_scenario.hpp"
#include "gaplab/spaces/gaussian/regression/features.hpp"

namespace gaplab::gaussian {

/// Ridge regression or gradient descent, followed by the noise. Throws an `InputError` for bad
/// input.
LinearLearner leastSquaresLearner(const RegressionAlgorithmSpec& spec, const Design& design,
                                  const Factor& noise);

} // namespace gaplab::gaussian
