#pragma once

#include "gaplab/spaces/gaussian/scenario.hpp"
#include "gaplab/support/random.hpp"

namespace gaplab::testing {

/// The Gibbs algorithm on the line, with every mean close to `origin`.
GaussianScenario gaussianLine(double origin);

/// Up to four dimensions, with means, variances, λ and β of sizes up to the stated limits.
GaussianScenario extremeGaussianScenario(Random& random);

} // namespace gaplab::testing
