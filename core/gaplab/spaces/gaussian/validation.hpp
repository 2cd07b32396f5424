#pragma once

#include "gaplab/spaces/gaussian/algebra.hpp"
#include "gaplab/spaces/gaussian/scenario.hpp"

namespace gaplab::gaussian {

/// Throws an `InputError` that names the first field at fault.
void validate(const GaussianScenario& scenario);

/// The rank of a valid covariance, whatever the units of its coordinates.
Index rankOf(const Table& covariance);

} // namespace gaplab::gaussian
