#pragma once

#include "gaplab/spaces/finite/learning/scenario.hpp"
#include "gaplab/support/random.hpp"

namespace gaplab::testing {

/// Two points, two models, 0-1 loss and n = 1. It outputs the point it saw with probability ¾.
FiniteScenario coin();

/// A small scenario of any kind: with zeros, infinite losses, algorithms that depend on order, and
/// λ and β from 10⁻⁴ to 10⁴. A Gibbs algorithm in it may lack an output, which is bad input.
FiniteScenario randomScenario(Random& random);

} // namespace gaplab::testing
