#include "spaces/gaussian/examples.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace gaplab::testing {
namespace {

class GaussianDrawer {
public:
  explicit GaussianDrawer(Random& random)
      : random_(random), dimension_(random.chance(0.4) ? 1 : random.integer(2, 4)),
        reach_(random.integer(1, 16)), origin_(random.chance(0.3) ? magnitude() : 0) {}

  GaussianScenario scenario() {
    constexpr std::array sizes{1.0, 2.0, 7.0, 1e3, 1e9, 1e12};
    GaussianScenario drawn;
    drawn.n = sizes.at(random_.integer(0, sizes.size() - 1));
    drawn.data = normal();
    drawn.gibbs = {reference(), magnitude(), random_.chance(0.2)};
    drawn.worstCase = {normal(), 100 * magnitude(), random_.chance(0.2)};
    drawn.algorithm = algorithm(drawn.gibbs);
    drawn.focus = {.model = vector(origin_),
                   .alpha = random_.uniform(),
                   .modelMeasures = {normal(), normal()},
                   .pointMeasures = {normal(), normal()}};
    return drawn;
  }

private:
  double magnitude() { return std::pow(10.0, reach_ * (2 * random_.uniform() - 1)); }

  Numbers vector(double origin) {
    const double size = std::sqrt(magnitude());
    Numbers entries(dimension_);
    std::ranges::generate(entries, [&] { return origin + size * random_.normal(); });
    return entries;
  }

  /// Whole numbers and powers of two keep a singular matrix exactly singular.
  Table covariance(int rank, double ridge) {
    const double size = std::exp2(std::round(std::log2(std::max(magnitude(), 1e-12))));
    Table rows(dimension_, Numbers(dimension_));
    for (int part = 0; part < rank; ++part) {
      Numbers axis(dimension_);
      std::ranges::generate(axis, [&] { return random_.integer(-4, 4); });
      for (int row = 0; row < dimension_; ++row) {
        for (int column = 0; column < dimension_; ++column) {
          rows[row][column] += size * axis[row] * axis[column];
        }
      }
    }
    for (int axis = 0; axis < dimension_; ++axis) {
      rows[axis][axis] += size * ridge;
    }
    return rows;
  }

  NormalSpec normal() {
    const double ridge = random_.chance(0.5) ? 1 : 1e-5;
    return {vector(origin_), covariance(random_.integer(dimension_ - 1, dimension_), ridge)};
  }

  ReferenceSpec reference() { return random_.chance(0.3) ? ReferenceSpec() : normal(); }

  GaussianAlgorithmSpec algorithm(const GaussianGibbsSpec& theorems) {
    if (random_.chance(0.25)) {
      return {.reference = theorems.reference, .lambda = theorems.lambda};
    }
    if (random_.chance(0.3)) {
      return {.reference = reference(), .lambda = magnitude()};
    }
    return {.kind = "shrinkage",
            .gain = random_.chance(0.5) ? random_.normal() : random_.integer(0, 1),
            .offset = vector(0),
            .covariance = random_.chance(0.3) ? covariance(random_.integer(0, dimension_ - 1), 0)
                                              : normal().covariance};
  }

  Random& random_;
  int dimension_;
  /// Magnitudes run from 10^−reach to 10^reach.
  int reach_;
  double origin_;
};

class RegressionDrawer {
public:
  explicit RegressionDrawer(Random& random)
      : random_(random), m_(random.integer(1, 12)), reach_(random.integer(1, 8)) {}

  RegressionScenario scenario() {
    constexpr std::array sizes{1.0, 1.0, 2.0, 7.0, 1e9};
    RegressionScenario drawn;
    drawn.n = sizes.at(random_.integer(0, sizes.size() - 1));
    drawn.inputs = {.values =
                        random_.chance(0.5) ? std::optional(wholeNumbers(m_, 8)) : std::nullopt,
                    .count = static_cast<double>(m_)};
    drawn.features = features();
    drawn.data = {.knots = Numbers{level(), level(), level()}, .sigma = std::sqrt(magnitude())};
    const double bayesLambda = 2 * drawn.data.sigma * drawn.data.sigma / (m_ * drawn.n);
    const double lambda = random_.chance(0.2) && drawn.n < 10 ? bayesLambda : magnitude();
    drawn.gibbs = {random_.chance(0.15) ? RegressionReferenceSpec() : normal(), lambda,
                   random_.chance(0.15)};
    drawn.algorithm = algorithm(drawn.gibbs);
    drawn.worstCase = {normal(), 100 * magnitude(), random_.chance(0.15)};
    drawn.worstCase.reference.isAroundTruth = random_.chance(0.5);
    drawn.focus = {.modelMeasures = {normal(), normal()}, .pointMeasures = {normal(), normal()}};
    return drawn;
  }

private:
  double magnitude() { return std::pow(10.0, reach_ * (2 * random_.uniform() - 1)); }
  double level() { return std::sqrt(magnitude()) * random_.normal(); }
  RegressionNormalSpec normal() { return {.level = level(), .variance = magnitude()}; }

  Numbers wholeNumbers(int count, int largest) {
    Numbers numbers(count);
    std::ranges::generate(numbers, [&] { return random_.integer(-largest, largest); });
    return numbers;
  }

  FeaturesSpec features() {
    constexpr std::array kinds{"polynomial", "polynomial", "fourier", "radial", "table"};
    FeaturesSpec spec{.kind = kinds.at(random_.integer(0, kinds.size() - 1)),
                      .degree = static_cast<double>(random_.integer(0, 12)),
                      .count = static_cast<double>(random_.integer(1, 12)),
                      .width = 0.2 + 2 * random_.uniform(),
                      .rows = Table(m_)};
    const int width = random_.integer(1, 6);
    std::ranges::generate(spec.rows, [&] { return wholeNumbers(width, 1); });
    return spec;
  }

  RegressionAlgorithmSpec algorithm(const RegressionGibbsSpec& theorems) {
    constexpr std::array kinds{"gibbs", "ridge", "descent"};
    const bool isTied = random_.chance(0.5);
    return {.kind = kinds.at(random_.integer(0, kinds.size() - 1)),
            .reference = isTied ? theorems.reference : normal(),
            .lambda = isTied ? theorems.lambda : magnitude(),
            .penalty = random_.chance(0.5) ? 0 : magnitude(),
            .rate = 0.01 + 0.3 * random_.uniform(),
            .steps = std::floor(std::pow(1000, random_.uniform())) - 1,
            .noise = {.variance = random_.chance(0.3) ? 0 : magnitude()}};
  }

  Random& random_;
  int m_;
  int reach_;
};

} // namespace

RegressionScenario bayesRegression(int m, int degree) {
  RegressionScenario scenario;
  scenario.inputs.count = m;
  scenario.features.degree = degree;
  scenario.data = {.knots = Numbers{0, -1, 0.2, 1, 0}, .sigma = 0.25};
  scenario.gibbs.lambda = scenario.algorithm.lambda = 0.125 / m;
  return scenario;
}

RegressionScenario extremeRegression(Random& random) {
  return RegressionDrawer(random).scenario();
}

GaussianScenario gaussianLine(double origin) {
  const NormalSpec wide{{origin + 0.5}, {{2}}};
  const NormalSpec narrow{{origin - 1}, {{0.3}}};
  return {.n = 3,
          .data = {{origin + 1}, {{0.7}}},
          .algorithm = {.reference = wide, .lambda = 0.1},
          .gibbs = {.reference = wide, .lambda = 0.1},
          .worstCase = {.reference = narrow, .beta = 9},
          .focus = {
              .model = {origin}, .modelMeasures = {narrow, wide}, .pointMeasures = {wide, narrow}}};
}

GaussianScenario extremeGaussianScenario(Random& random) {
  return GaussianDrawer(random).scenario();
}

} // namespace gaplab::testing
