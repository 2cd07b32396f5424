#pragma once

#include "gaplab/spaces/finite/learning/scenario.hpp"
#include "gaplab/support/random.hpp"

namespace gaplab::testing {

/// Two points, two models, 0-1 loss and n = 1. It outputs the point it saw with probability ¾.
FiniteScenario coin();

/// A small scenario of any kind: with zeros, infinite losses, algorithms that depend on order, and
/// λ and β from 10⁻⁴ to 10⁴. A Gibbs algorithm in it may lack an output, which is bad input.
FiniteScenario randomScenario(Random& random);

/// The same, pushed to the stated limits: losses scaled, and shifted in all, by point or by model,
/// up to 10¹²; λ and β from 10⁻¹² to 10¹²; masses from 10⁻³⁰⁰ to 10³⁰⁰; and larger n, at which the
/// fast sums take over.
FiniteScenario extremeScenario(Random& random);

} // namespace gaplab::testing
