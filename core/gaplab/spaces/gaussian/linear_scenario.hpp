#pragma once

#include "gaplab/spaces/gaussian/law.hpp"

#include <optional>

namespace gaplab::gaussian {

/// A learning algorithm whose output is Gaussian, with a mean that is affine in the dataset's.
struct LinearLearner {
  /// With a reference, it is the Gibbs algorithm at `lambda`.
  std::optional<Law> reference{};
  double lambda = 1;
  /// Otherwise Θ = gain · z̄ + offset + noise, where the gain is p × m.
  Matrix gain{};
  Matrix offset{};
  Factor noise{};
  /// The dimension of P_Θ's support. It follows from the scenario's form, which rounding would
  /// blur.
  Index modelRank = 0;
};

/// What a scenario chooses freely on one side of the paper.
struct FreeMeasures {
  /// Without a value, the kernel stands in for it.
  std::optional<Law> reference;
  /// λ, or −β.
  double temperature = 1;
  Normal first;
  Normal second;
};

/// What the linear-Gaussian engine works on: n independent Gaussian points y in ℝᵐ, models θ in ℝᵖ,
/// and the loss ‖pointMap · y − modelMap · θ‖². It is valid by construction.
struct LinearScenario {
  double n = 1;
  /// k × m and k × p.
  Matrix pointMap;
  Matrix modelMap;
  /// It has full rank.
  Normal data;
  LinearLearner learner;
  FreeMeasures onModels;
  FreeMeasures onPoints;
  double alpha = 0.5;
  /// Without a value, a dataset whose mean and scatter are the expected ones.
  std::optional<Table> focusDataset;
  Matrix focusModel;
};

} // namespace gaplab::gaussian
