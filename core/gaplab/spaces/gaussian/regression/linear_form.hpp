#pragma once

#include "gaplab/spaces/gaussian/linear_scenario.hpp"
#include "gaplab/spaces/gaussian/regression/scenario.hpp"

namespace gaplab::gaussian {

/// A regression as a case of the engine. Throws an `InputError` for bad input.
LinearScenario linearScenarioOf(const RegressionScenario& scenario);

} // namespace gaplab::gaussian
