// The closed forms against simulations that share no formula with them.

#include "gaplab/spaces/gaussian/gaussian_space.hpp"
#include "gaplab/support/random.hpp"
#include "gaplab/terms/names.hpp"

#include <array>
#include <cmath>
#include <doctest/doctest.h>
#include <numbers>

using namespace gaplab;

namespace {

constexpr int drawCount = 40000;

using Point = std::array<double, 2>;

class Average {
public:
  void add(double value) {
    count_ += 1;
    sum_ += value;
    squares_ += value * value;
  }
  [[nodiscard]] double mean() const { return sum_ / count_; }
  [[nodiscard]] double variance() const { return squares_ / count_ - mean() * mean(); }

  /// Within four standard errors, which must be small enough for the test to mean something.
  void confirm(double exact) const {
    const double error = 4 * std::sqrt(variance() / count_);
    CHECK(std::abs(mean() - exact) < error);
    CHECK(error < 0.1 * std::abs(exact));
  }

private:
  double count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

double valueOf(const GaussianScenario& scenario, const std::string& name) {
  const Term term = requireTerm(name);
  GaussianSpace space(scenario, {{term}, {}});
  space.finish();
  return space.valueOf(term).value;
}

Point drawFrom(const NormalSpec& normal, Random& random) {
  const Table& covariance = normal.covariance;
  const double first = std::sqrt(covariance[0][0]) * random.normal();
  const double slope = covariance[1][0] / covariance[0][0];
  const double rest = std::sqrt(covariance[1][1] - slope * covariance[1][0]) * random.normal();
  return {normal.mean[0] + first, normal.mean[1] + slope * first + rest};
}

double loss(const Point& point, const Point& model) {
  return std::pow(point[0] - model[0], 2) + std::pow(point[1] - model[1], 2);
}

GaussianScenario inThePlane() {
  const NormalSpec wide{{0, 0}, {{2, 0.5}, {0.5, 1}}};
  const NormalSpec narrow{{0.2, -0.5}, {{0.6, -0.1}, {-0.1, 0.4}}};
  return {.n = 3,
          .data = {{0.5, -1}, {{1, 0.3}, {0.3, 0.6}}},
          .algorithm = {.kind = "shrinkage",
                        .gain = 0.8,
                        .offset = {0.1, 0},
                        .covariance = {{0.5, -0.1}, {-0.1, 0.3}}},
          .gibbs = {.reference = wide, .lambda = 2},
          .worstCase = {.reference = narrow, .beta = 8},
          .focus = {.dataset = Table{{1, -1}, {0.2, 0.4}, {-0.7, -2}},
                    .model = {0.3, 0.2},
                    .modelMeasures = {wide, narrow},
                    .pointMeasures = {wide, narrow}}};
}

GaussianScenario onTheLine(const NormalSpec& first, const NormalSpec& second) {
  const NormalSpec standard{{0}, {{1}}};
  return {.n = 2,
          .data = standard,
          .algorithm = {.kind = "shrinkage", .gain = 0.9, .offset = {0}, .covariance = {{0.2}}},
          .worstCase = {.reference = standard},
          .focus = {.model = {0},
                    .alpha = 0.3,
                    .modelMeasures = {first, second},
                    .pointMeasures = {first, second}}};
}

double density(const NormalSpec& normal, double x) {
  const double variance = normal.covariance[0][0];
  return std::exp(-std::pow(x - normal.mean[0], 2) / (2 * variance)) /
         std::sqrt(2 * std::numbers::pi * variance);
}

} // namespace

TEST_CASE("Gaussian risks and gen match training on sampled datasets") {
  const GaussianScenario scenario = inThePlane();
  const GaussianAlgorithmSpec& rule = scenario.algorithm;
  Random random(1);
  Average train;
  Average test;
  Average gen;
  for (int draw = 0; draw < drawCount; ++draw) {
    std::array<Point, 3> dataset{};
    Point model = drawFrom({rule.offset, rule.covariance}, random);
    for (Point& point : dataset) {
      point = drawFrom(scenario.data, random);
      model = {model[0] + rule.gain * point[0] / 3, model[1] + rule.gain * point[1] / 3};
    }
    const double seen =
        (loss(dataset[0], model) + loss(dataset[1], model) + loss(dataset[2], model)) / 3;
    const double fresh = loss(drawFrom(scenario.data, random), model);
    train.add(seen);
    test.add(fresh);
    gen.add(fresh - seen);
  }
  train.confirm(valueOf(scenario, "trainRisk"));
  test.confirm(valueOf(scenario, "testRisk"));
  gen.confirm(valueOf(scenario, "gen"));
}

TEST_CASE("Gaussian tilts match reweighted draws from their references") {
  const GaussianScenario scenario = inThePlane();
  Random random(2);
  std::array<Average, 2> gibbs;
  std::array<Average, 2> worst;
  for (int draw = 0; draw < drawCount; ++draw) {
    const Point model = drawFrom(*scenario.gibbs.reference, random);
    double risk = 0;
    for (const Numbers& point : *scenario.focus.dataset) {
      risk += loss({point[0], point[1]}, model) / 3;
    }
    gibbs[0].add(std::exp(-risk / scenario.gibbs.lambda));
    gibbs[1].add(risk * std::exp(-risk / scenario.gibbs.lambda));

    const double cost = loss(drawFrom(scenario.worstCase.reference, random), {0.3, 0.2});
    worst[0].add(std::exp(cost / scenario.worstCase.beta));
    worst[1].add(cost * std::exp(cost / scenario.worstCase.beta));
  }
  const double gibbsTotal = std::exp(valueOf(scenario, "atDataset_logZ_Q"));
  gibbs[0].confirm(gibbsTotal);
  gibbs[1].confirm(gibbsTotal * valueOf(scenario, "atDataset_R_Gibbs"));
  const double worstTotal = std::exp(valueOf(scenario, "atModel_logZ_PS"));
  worst[0].confirm(worstTotal);
  worst[1].confirm(worstTotal * valueOf(scenario, "atModel_R_Worst"));
}

TEST_CASE("Gaussian information matches sampled log-ratios") {
  const NormalSpec standard{{0}, {{1}}};
  const GaussianScenario scenario = onTheLine(standard, standard);
  // Θ = 0.45 (Z₁ + Z₂) + noise. Conditioning it on Z₁ needs no Bayes' rule, which the space uses.
  const double ofOnePoint = 0.45 * 0.45;
  const NormalSpec marginal{{0}, {{2 * ofOnePoint + 0.2}}};
  Random random(3);
  std::array<Average, 4> sampled;
  for (int draw = 0; draw < drawCount; ++draw) {
    const double first = 0.45 * random.normal();
    const double both = first + 0.45 * random.normal();
    const double model = both + std::sqrt(0.2) * random.normal();
    const double unrelated = std::sqrt(marginal.covariance[0][0]) * random.normal();
    const NormalSpec givenBoth{{both}, {{0.2}}};
    const NormalSpec givenFirst{{first}, {{ofOnePoint + 0.2}}};
    sampled[0].add(std::log(density(givenBoth, model) / density(marginal, model)));
    sampled[1].add(std::log(density(marginal, unrelated) / density(givenBoth, unrelated)));
    sampled[2].add(std::log(density(givenFirst, model) / density(marginal, model)));
    sampled[3].add(std::log(density(marginal, unrelated) / density(givenFirst, unrelated)));
  }
  sampled[0].confirm(valueOf(scenario, "mutual"));
  sampled[1].confirm(valueOf(scenario, "lautum"));
  sampled[2].confirm(valueOf(scenario, "pointMutual"));
  sampled[3].confirm(valueOf(scenario, "pointLautum"));
}

TEST_CASE("Gaussian quadrature matches a fine Riemann sum, also beside a narrow spike") {
  const NormalSpec first{{0.5}, {{1}}};
  for (const NormalSpec& second :
       {NormalSpec{{-1}, {{2}}}, NormalSpec{{3}, {{1}}}, NormalSpec{{1.3}, {{1e-4}}}}) {
    constexpr double step = 5e-4;
    double sum = 0;
    for (int node = -20000; node <= 20000; ++node) {
      const double own = density(first, node * step);
      sum += step * own * std::log(own / (0.3 * own + 0.7 * density(second, node * step)));
    }
    CHECK(valueOf(onTheLine(first, second), "atDataset_D_P1_Mix") ==
          doctest::Approx(sum).epsilon(1e-11));
  }
}
