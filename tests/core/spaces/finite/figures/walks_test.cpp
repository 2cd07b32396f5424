#include "gaplab/spaces/finite/figures/bayes_tables.hpp"
#include "gaplab/spaces/finite/figures/log_ratio.hpp"
#include "gaplab/spaces/finite/figures/outcome_sample.hpp"
#include "gaplab/spaces/finite/figures/positions.hpp"

#include <cmath>
#include <doctest/doctest.h>

using namespace gaplab;
using namespace gaplab::figures;
using doctest::Approx;

namespace {

FiniteScenario coinOf(int n, const char* algorithm = "gibbs") {
  FiniteScenario scenario = scenarioWithDefaults({{0, 1}, {1, 0}}, n);
  scenario.gibbs.lambda = scenario.algorithm.lambda = 1 / std::log(3);
  scenario.algorithm.kind = algorithm;
  return scenario;
}

LogRatioLaws lawsOf(const FiniteScenario& scenario, const char* term) {
  LogRatioWalk walk(scenario, term, 40);
  walk.finish();
  return walk.laws();
}

} // namespace

TEST_CASE("figures: the coin's log-ratio takes two values, with means I and −L") {
  const LogRatioLaws laws = lawsOf(coinOf(1), "log_W_Q_W");
  REQUIRE(laws.bars.size() == 2);
  CHECK(laws.bars[0].from == Approx(std::log(0.5)));
  CHECK(laws.bars[1].to == Approx(std::log(1.5)));
  CHECK(laws.bars[1].joint == Approx(0.75));
  CHECK(laws.bars[1].product == Approx(0.5));
  CHECK(laws.joint.mean == Approx(0.130812035941137));
  CHECK(laws.product.mean == Approx(-0.143841036225890));
}

TEST_CASE("figures: a log-ratio of −∞ is counted apart from the bars") {
  const LogRatioLaws laws = lawsOf(coinOf(1, "erm"), "log_W_Q_W");
  CHECK(laws.product.atMinusInfinity == Approx(0.5));
  CHECK(laws.joint.atMinusInfinity == 0);
  CHECK(laws.product.mean == -infinity);
  CHECK(laws.joint.mean == Approx(std::log(2)));
}

TEST_CASE("figures: many values of a log-ratio are binned without moving the mean") {
  FiniteScenario scenario = coinOf(2000);
  scenario.algorithm.lambda = 0.02;
  const LogRatioLaws laws = lawsOf(scenario, "log_W_Q_W");
  REQUIRE(laws.bars.size() == 40);
  double mass = 0;
  double mean = 0;
  for (const Bar& bar : laws.bars) {
    mass += bar.product;
    mean += bar.product * (bar.from + bar.to) / 2;
  }
  CHECK(mass > 0.998);
  CHECK(std::abs(mean - laws.product.mean) < (laws.bars[0].to - laws.bars[0].from) / 2);
}

TEST_CASE("figures: a sample shows every outcome that fits, and otherwise typical ones") {
  OutcomeSample few(coinOf(2), {"overDatasets", {"W"}, 24, 10});
  few.finish();
  REQUIRE(few.sample().rows.size() == 3);
  CHECK(few.sample().rows[1].share == Approx(0.5));
  CHECK(few.sample().rows[0].risks[0] == Approx(0.25));

  OutcomeSample many(coinOf(2000), {"overDatasets", {"W"}, 24, 1});
  many.finish();
  const Sample sample = many.sample();
  CHECK(sample.total == 2001);
  CHECK(sample.cellsInGroup == 2);
  CHECK(sample.rows.size() <= 24);
  double share = 0;
  for (const SampleRow& row : sample.rows) {
    share += row.share;
    CHECK(row.weight > 1e-5);
    CHECK(row.masses[0][0] == Approx(1));
  }
  CHECK(share == Approx(1));
}

TEST_CASE("figures: a rule that reads the first point only tells the positions apart") {
  FiniteScenario scenario = coinOf(2, "table");
  scenario.algorithm.rows = {{0.75, 0.25}, {0.75, 0.25}, {0.25, 0.75}, {0.25, 0.75}};
  PositionWalk walk(scenario, 4, 4);
  walk.finish();
  const ModelPositions first = walk.positions().models[0];
  CHECK(first.laws[0][0] == Approx(0.75));
  CHECK(first.laws[1][0] == Approx(0.5));
  CHECK(first.average[0] == Approx(0.625));
  CHECK(first.spread == Approx(0.25));

  PositionWalk symmetric(coinOf(200), 4, 4);
  symmetric.finish();
  CHECK(symmetric.positions().models[0].laws.empty());
}

TEST_CASE("figures: the coin's two density ratios are 3/2 and 1/2") {
  BayesWalk walk(coinOf(1), 4, 4);
  walk.finish();
  const BayesTables tables = walk.tables();
  CHECK(std::exp(tables.modelRatios[0][0]) == Approx(1.5));
  CHECK(std::exp(tables.datasetRatios[0][1]) == Approx(0.5));
  CHECK(std::exp(tables.pointLikelihoods[1][1]) == Approx(0.75));
}

TEST_CASE("figures: Bayes' tables keep the likeliest datasets and one that a model rules out") {
  BayesWalk walk(coinOf(40, "erm"), 1, 2);
  walk.finish();
  const BayesTables tables = walk.tables();
  CHECK(tables.datasetCount == 41);
  REQUIRE(tables.datasets.size() == 2);
  CHECK(tables.datasetLikelihoods[0][0] == -infinity);
  CHECK(std::exp(tables.datasetLaw[1]) == Approx(0.12537068761957926));
}

TEST_CASE("figures: Bayes' tables keep a zero among the datasets and one among the points") {
  FiniteScenario scenario = scenarioWithDefaults({{0, 0, 0}, {0, 0, 0}}, 2);
  scenario.algorithm.kind = "table";
  // The second model rules out the first dataset, and the third rules out the second point.
  scenario.algorithm.rows = {{0.9, 0, 0.1}, {0.9, 0.1, 0}, {0.9, 0.1, 0}, {0.9, 0.1, 0}};
  BayesWalk walk(scenario, 2, 1);
  walk.finish();
  const BayesTables tables = walk.tables();
  CHECK(tables.datasetLikelihoods[0][0] == -infinity);
  CHECK(tables.pointLikelihoods[1][0] == -infinity);
}
