#pragma once

#include "gaplab/spaces/finite/learning/scenario.hpp"

namespace gaplab::figures {

/// What summing the scenario exactly would cost, in cells, so that a sweep can plan its points.
double workOf(const FiniteScenario& scenario);

} // namespace gaplab::figures
