#pragma once

#include "gaplab/support/numbers.hpp"

#include <optional>
#include <string>

namespace gaplab {

struct NormalSpec {
  Numbers mean{};
  Table covariance{};
};

/// A reference on the models. Without a value it is Lebesgue measure.
using ReferenceSpec = std::optional<NormalSpec>;

struct GaussianAlgorithmSpec {
  /// `gibbs`, or `shrinkage`: Θ = gain · z̄ + noise, whose covariance may be singular.
  std::string kind = "gibbs";
  ReferenceSpec reference{};
  double lambda = 1;
  double gain = 1;
  Numbers offset{};
  Table covariance{};
};

struct GaussianGibbsSpec {
  ReferenceSpec reference{};
  double lambda = 1;
  bool dependsOnData = false;
};

struct GaussianWorstCaseSpec {
  NormalSpec reference{};
  double beta = 4;
  bool dependsOnModel = false;
};

struct GaussianFocusSpec {
  /// n points. Without a value, a dataset whose mean and scatter are the expected ones.
  std::optional<Table> dataset{};
  Numbers model{};
  double alpha = 0.5;
  std::vector<NormalSpec> modelMeasures{};
  std::vector<NormalSpec> pointMeasures{};
};

/// Points and models in ℝᵈ, the loss ‖x − θ‖², and n independent Gaussian points.
struct GaussianScenario {
  double n = 1;
  NormalSpec data{};
  GaussianAlgorithmSpec algorithm{};
  GaussianGibbsSpec gibbs{};
  GaussianWorstCaseSpec worstCase{};
  GaussianFocusSpec focus{};
};

inline constexpr int largestDimension = 10;

} // namespace gaplab
