#pragma once

#include "gaplab/spaces/finite/sums/outcome.hpp"

#include <optional>

namespace gaplab {

/// The logarithms of P(z|θ)/P(z) and of W(θ|z)/P(θ), at one model.
struct BayesRatios {
  Index model;
  double ofDatasets;
  double ofModels;
};

/// The first model at which the two ratios differ, for the outcome's dataset. They come from
/// separate computations, so that can happen.
std::optional<BayesRatios> findUnequalRatios(Outcome& outcome);

} // namespace gaplab
