#pragma once

#include "gaplab/spaces/gaussian/regression/scenario.hpp"
#include "gaplab/spaces/gaussian/scenario.hpp"
#include "gaplab/support/random.hpp"

namespace gaplab::testing {

/// The Gibbs algorithm on the line, with every mean close to `origin`.
GaussianScenario gaussianLine(double origin);

/// Up to four dimensions, with means, variances, λ and β of sizes up to the stated limits.
GaussianScenario extremeGaussianScenario(Random& random);

/// A polynomial through m even inputs around a wavy truth, with σ = ¼, fitted by Bayes' rule.
RegressionScenario bayesRegression(int m, int degree);

/// Up to 12 inputs, some repeated; any features, some dependent and some more than the inputs; any
/// algorithm; and sizes from 10⁻⁸ to 10⁸. A rate in it may diverge, which is bad input.
RegressionScenario extremeRegression(Random& random);

} // namespace gaplab::testing
