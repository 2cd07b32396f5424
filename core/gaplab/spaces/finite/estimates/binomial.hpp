#pragma once

#include "gaplab/support/random.hpp"

namespace gaplab {

/// The number of successes in `trials` independent trials, with the exact binomial law, in a
/// handful of steps however many trials there are.
int drawBinomial(Random& random, int trials, double chance);

} // namespace gaplab
