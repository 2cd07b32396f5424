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

} // namespace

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
