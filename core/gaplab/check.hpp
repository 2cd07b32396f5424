#pragma once

#include "gaplab/results/checker.hpp"
#include "gaplab/spaces/finite/learning/scenario.hpp"

namespace gaplab {

/// Checks every result on a finite scenario, in one call. Throws an `InputError` for bad input.
Report check(const FiniteScenario& scenario);

} // namespace gaplab
