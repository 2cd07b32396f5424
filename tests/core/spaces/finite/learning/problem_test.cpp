#include "expectations.hpp"
#include "gaplab/spaces/finite/learning/problem.hpp"
#include "gaplab/spaces/finite/learning/risk_tilter.hpp"
#include "gaplab/spaces/finite/sums/dataset_stream.hpp"
#include "spaces/finite/learning/examples.hpp"

using namespace gaplab;
using doctest::Contains;
using testing::coin;
using testing::relatively;

namespace {

Array outputFor(FiniteScenario scenario, const std::vector<int>& sequence) {
  scenario.n = static_cast<int>(sequence.size());
  const FiniteProblem problem(scenario);
  const Dataset dataset = Dataset::ofSequence(sequence);
  Risks risks;
  problem.empiricalRisks(dataset, risks);
  return problem.train(dataset, risks).mass;
}

FiniteScenario coinWith(const char* kind) {
  FiniteScenario scenario = coin();
  scenario.algorithm.kind = kind;
  return scenario;
}

doctest::String refusalOf(const FiniteScenario& scenario) {
  return testing::refusalOf([&] {
           const FiniteProblem problem(scenario);
           const DatasetStream stream(problem, cheapestEnumeration(problem));
         })
      .c_str();
}

} // namespace

TEST_CASE("each algorithm follows its rule") {
  CHECK(outputFor(coin(), {0})[0] == relatively(0.75));
  CHECK(outputFor(coinWith("erm"), {0, 1, 0})[0] == 1);
  CHECK(outputFor(coinWith("erm"), {0, 1})[0] == relatively(0.5));
  CHECK(outputFor(coinWith("contrarian"), {0, 1, 0})[0] == 0);
  CHECK(outputFor(coinWith("memoriser"), {0, 1, 0})[0] == relatively(2.0 / 3));

  FiniteScenario noisy = coinWith("erm");
  noisy.algorithm.noise = 0.1;
  CHECK(outputFor(noisy, {0})[0] == relatively(0.95));

  FiniteScenario online = coinWith("online");
  online.algorithm.discount = 0.5;
  // The risks are ⅓ and ⅔, so the odds are the cube root of 3.
  CHECK(outputFor(online, {1, 0})[0] == relatively(1 / (1 + 1 / std::cbrt(3.0))));
}

TEST_CASE("rounding cannot break a tie") {
  FiniteScenario scenario = coinWith("erm");
  scenario.loss = {{0.1, 0.3}, {0.2, 0}};
  CHECK(outputFor(scenario, {0, 1})[0] == relatively(0.5));
}

TEST_CASE("bad input is refused with its path, value and rule") {
  FiniteScenario scenario = coin();
  SUBCASE("a negative mass") {
    scenario.data.p = {-0.5, 1.5};
    CHECK(refusalOf(scenario) == "data.p[0] is -0.5, but a mass must be 0 or more");
  }
  SUBCASE("a wrong sum") {
    scenario.data.p = {0.33, 0.66};
    CHECK(refusalOf(scenario) == "data.p sums to 0.99, but must sum to 1");
  }
  SUBCASE("NaN") {
    scenario.loss[1][0] = undefined;
    CHECK(refusalOf(scenario) == Contains("loss[1][0] is NaN"));
  }
  SUBCASE("a short row") {
    scenario.loss[1].pop_back();
    CHECK(refusalOf(scenario) == "loss[1] has 1 entry, but needs 2: one for each model");
  }
  SUBCASE("too many datasets") {
    scenario.algorithm = {.kind = "online", .reference = {1, 1}, .discount = 0.5};
    scenario.n = 5000;
    CHECK(refusalOf(scenario) == Contains("over 10³⁰⁸ ordered datasets"));
  }
}

TEST_CASE("tabulated powers give the same Gibbs measure as exp") {
  const FiniteProblem problem(
      scenarioWithDefaults({{0.2, 0.9, 0}, {0.5, 0.1, infinity}, {1, 0.3, 0.4}}, 12));
  const Measure reference = Measure::fromMasses({1, 3, 2});
  RiskTilter tabulated(problem.centredLoss.excess, 12, 0.02);
  REQUIRE(tabulated.isTabulated());
  CHECK_FALSE(RiskTilter(problem.centredLoss.excess, 12, 1e-4).isTabulated());
  DatasetStream stream(problem, Enumeration::histograms);
  const bool hasEnded = stream.visitBlock([&](const Dataset& dataset, double, double) {
    Risks risks;
    problem.empiricalRisks(dataset, risks);
    Tilt fast;
    tabulated.setRisks(dataset, risks.excess);
    REQUIRE(tabulated.apply(reference, fast));
    const Tilt plain = tiltOf(reference, risks.total(), 0.02);
    REQUIRE_FALSE(cellOfDifference(fast.measure, plain.measure, 1e-13));
    REQUIRE(fast.measure.mass[1] == relatively(plain.measure.mass[1]));
    REQUIRE(fast.measure.hasFullSupport == plain.measure.hasFullSupport);
  });
  CHECK(hasEnded);
}

TEST_CASE("noise on many models is the mixture of logarithms, and no mass is below the least") {
  FiniteScenario scenario = scenarioWithDefaults({{0, 1, 2, 3, 4, 5, 6, 7, 900}}, 1);
  const FiniteProblem clean(scenario);
  const Dataset dataset = Dataset::ofSequence({0});
  Risks risks;
  clean.empiricalRisks(dataset, risks);
  CHECK(clean.train(dataset, risks).log.minCoeff() >= clean.algorithm.leastLogMass);
  for (const double noise : {1.0, 0.3, 1e-150, 1e-320}) {
    scenario.algorithm.noise = noise;
    const FiniteProblem noisy(scenario);
    Measure expected;
    mix(noise, Measure::uniform(9), clean.train(dataset, risks), expected);
    CHECK_FALSE(cellOfDifference(noisy.train(dataset, risks), expected, 1e-14));
    CHECK(expected.log.minCoeff() >= noisy.algorithm.leastLogMass - 1e-12);
  }
}
