#pragma once

#include "gaplab/spaces/finite/learning/scenario.hpp"
#include "gaplab/results/checker.hpp"

namespace gaplab {

/// Checks every result on a finite scenario, in one call. Throws an `InputError` for bad input.
Report check(const FiniteScenario& scenario);

} // namespace gaplab
