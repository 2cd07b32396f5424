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

  void setReference(const Law& typed, bool isReplacedByKernel) {
    reference = isReplacedByKernel ? std::nullopt : std::optional(typed);
  }
};

/// All that the algorithm and the empirical risk read of a dataset.
struct DatasetSummary {
  Affine mean;
  /// The mean squared distance of the points from their mean.
  double scatter = 0;
};

/// What the linear-Gaussian engine works on: n independent Gaussian points y in ℝᵐ, models θ in ℝᵖ,
/// and the loss lossWeight · ‖y − Φθ‖². It is valid by construction.
struct LinearScenario {
  double n = 1;
  /// Φ, which is m × p.
  Matrix features;
  bool hasIndependentFeatures = true;
  double lossWeight = 1;
  /// It has full rank.
  Normal data;
  /// In a regression, the standard deviation of each response.
  double sigma = undefined;
  LinearLearner learner;
  FreeMeasures onModels;
  FreeMeasures onPoints;
  double alpha = 0.5;
  /// Whether the logarithm of a mixture is integrated above one dimension. The Gaussian mean's
  /// reports promise `not-computed` there.
  bool integratesEveryMixture = false;
  DatasetSummary focusDataset;
  /// Without a value, the mean of the algorithm's output on the focus dataset.
  std::optional<Matrix> focusModel;
};

DatasetSummary summaryOf(const Table& points);

/// A dataset of n points whose mean and scatter are the expected ones.
DatasetSummary typicalDataset(const Normal& data, double n);

} // namespace gaplab::gaussian
