#pragma once

#include "gaplab/formulas/formula.hpp"
#include "gaplab/support/numbers.hpp"

#include <optional>
#include <string>

// A regression scenario with its numbers read. docs/regression.md describes the fields.

namespace gaplab {

/// The most inputs, and the most features.
inline constexpr int largestRegressionSize = 200;

struct RegressionNormalSpec {
  /// Without a value, the truth if `isAroundTruth`, and otherwise `level` in every coordinate.
  std::optional<Numbers> mean{};
  double level = 0;
  bool isAroundTruth = false;
  /// Without a value, variance · Id.
  std::optional<Table> covariance{};
  double variance = 1;
};

/// A reference on the models. Without a value it is Lebesgue measure.
using RegressionReferenceSpec = std::optional<RegressionNormalSpec>;

struct InputsSpec {
  /// Without a value, `count` inputs that are evenly spaced.
  std::optional<Numbers> values{};
  double count = 10;
  double from = -1;
  double to = 1;
};

struct FeaturesSpec {
  /// `polynomial` or `fourier`, with a degree; `radial`, with a count and a width; or `table`.
  std::string kind = "polynomial";
  double degree = 3;
  double count = 5;
  double width = 1;
  Table rows{};
};

/// The truth is given in one of three ways.
struct ResponsesSpec {
  /// Its value at each input.
  std::optional<Numbers> truth{};
  /// Its values at evenly spaced places, which a natural cubic spline joins.
  std::optional<Numbers> knots{};
  /// An expression in x.
  std::optional<Expression> formula{};
  double sigma = 1;
};

struct RegressionAlgorithmSpec {
  /// `gibbs`, `ridge` or `descent`.
  std::string kind = "gibbs";
  RegressionReferenceSpec reference = RegressionNormalSpec{};
  double lambda = 1;
  double penalty = 0;
  double rate = 0.3;
  double steps = 20;
  /// What ridge and descent add to their fit. Its mean is not read.
  RegressionNormalSpec noise{.variance = 0};
};

struct RegressionGibbsSpec {
  RegressionReferenceSpec reference = RegressionNormalSpec{};
  double lambda = 1;
  bool dependsOnData = false;
};

struct RegressionWorstCaseSpec {
  RegressionNormalSpec reference{.isAroundTruth = true};
  double beta = 4;
  bool dependsOnModel = false;
};

struct RegressionFocusSpec {
  /// n rows of m responses. Without a value they are drawn with `seed`.
  std::optional<Table> dataset{};
  double seed = 1;
  /// Without a value, the mean of the algorithm's output on the focus dataset.
  std::optional<Numbers> model{};
  double alpha = 0.5;
  std::vector<RegressionNormalSpec> modelMeasures{{.level = 1, .variance = 0.5}, {}};
  std::vector<RegressionNormalSpec> pointMeasures{{.isAroundTruth = true, .variance = 0.5}, {}};
};

/// Linear regression at m fixed inputs. A data point is a vector y of m responses, a model is θ in
/// ℝᵖ, and the loss is ‖y − Φθ‖²/m.
struct RegressionScenario {
  double n = 1;
  InputsSpec inputs{};
  FeaturesSpec features{};
  ResponsesSpec data{};
  RegressionAlgorithmSpec algorithm{};
  RegressionGibbsSpec gibbs{};
  RegressionWorstCaseSpec worstCase{};
  RegressionFocusSpec focus{};
};

} // namespace gaplab
