#include "expectations.hpp"
#include "gaplab/spaces/gaussian/contour_integral.hpp"
#include "gaplab/spaces/gaussian/gaussian_space.hpp"
#include "gaplab/spaces/gaussian/quadrature.hpp"
#include "gaplab/terms/names.hpp"
#include "spaces/gaussian/examples.hpp"

#include <cmath>

using namespace gaplab;

TEST_CASE("mixtures: the contour integral matches the quadrature on the line") {
  const gaussian::Parabola major{0, 0, 1};
  for (const gaussian::Parabola minor :
       {gaussian::Parabola{0.5, 1, 0.3}, {-2, -3, 1}, {3, 20, 40}}) {
    const gaussian::QuadraticForm form{
        minor.at(0), {-minor.shift * minor.slope}, {(1 - minor.slope * minor.slope) / 2}};
    CHECK(expectedLogExcess(form).value ==
          testing::relatively(expectedLogExcess(major, minor), 1e-10));
  }
}

TEST_CASE("mixtures: a ratio that is mostly huge is left to its reciprocal") {
  CHECK(expectedLogExcess(gaussian::QuadraticForm{1e5, {1}, {0}}).error == infinity);
}

TEST_CASE("mixtures: a divergence in three dimensions matches sampling") {
  RegressionScenario scenario = testing::bayesRegression(5, 2);
  scenario.focus.alpha = 0.3;
  // P₁ is the law of (ξ₀, ξ₀ + ξ₁, 1 + ξ₂/2), and P₂ is standard normal.
  scenario.focus.modelMeasures.front() = {.mean = Numbers{0, 0, 1},
                                          .covariance = Table{{1, 1, 0}, {1, 2, 0}, {0, 0, 0.25}}};
  const Term term = requireTerm("atDataset_D_P1_Mix");
  GaussianSpace space(scenario, {{term}, {}});
  space.finish();

  constexpr int samples = 40000;
  Random random(7);
  double mean = 0;
  for (int sample = 0; sample < samples; ++sample) {
    const Numbers xi{random.normal(), random.normal(), random.normal()};
    const double underFirst = xi[0] * xi[0] + xi[1] * xi[1] + xi[2] * xi[2];
    const double underSecond =
        xi[0] * xi[0] + std::pow(xi[0] + xi[1], 2) + std::pow(1 + xi[2] / 2, 2);
    const double densityRatio = std::exp((underFirst - underSecond) / 2) / 2;
    mean -= std::log(0.3 + 0.7 * densityRatio) / samples;
  }
  // The summand's deviation is below 0.7, so this is four standard errors.
  CHECK(std::abs(space.valueOf(term).value - mean) < 0.014);
}
