#pragma once

#include "gaplab/spaces/gaussian/linear_scenario.hpp"
#include "gaplab/spaces/gaussian/scenario.hpp"

namespace gaplab::gaussian {

/// The Gaussian mean as a case of the engine, in which Φ is the identity. Throws an
/// `InputError` for bad input.
LinearScenario linearScenarioOf(const GaussianScenario& scenario);

} // namespace gaplab::gaussian
