#include "gaplab/results/checker.hpp"
#include "gaplab/spaces/finite/finite_space.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/terms/names.hpp"
#include "spaces/finite/learning/examples.hpp"

#include <algorithm>
#include <doctest/doctest.h>

using namespace gaplab;

namespace {

/// A finished space, and how many datasets it trained on.
struct Summed {
  Summed(const FiniteScenario& scenario, FiniteSpace::Summation summation) {
    auto walk = std::make_unique<Walk>(scenario);
    auto& train = const_cast<Algorithm&>(walk->problem().algorithm).train;
    train = [this, original = train](const Dataset& dataset, const Risks& risks) {
      ++trainings;
      return original(dataset, risks);
    };
    space = std::make_unique<FiniteSpace>(std::move(walk), requestFor(everyResult()), summation);
    space->finish();
  }

  int trainings = 0;
  std::unique_ptr<FiniteSpace> space;
};

/// Holds every term and hypothesis of the fast sums to the plain ones.
struct BothWays {
  explicit BothWays(const FiniteScenario& scenario)
      : fast(scenario, FiniteSpace::Summation::fastest),
        plain(scenario, FiniteSpace::Summation::termByTerm) {
    REQUIRE_FALSE(fast.space->sumsTermByTerm(terms::trainRisk));
    REQUIRE(plain.space->sumsTermByTerm(terms::trainRisk));
    const Request request = requestFor(everyResult());
    for (const Term& term : request.terms) {
      const double found = fast.space->valueOf(term).value;
      const double expected = plain.space->valueOf(term).value;
      INFO(nameOf(term).c_str(), ": ", found, " against ", expected);
      CHECK((std::isnan(expected) ? std::isnan(found) : sameLogarithm(found, expected, 1e-11)));
    }
    for (const Condition& condition : request.conditions) {
      INFO(nameOf(condition).c_str());
      CHECK(fast.space->judge(condition).met == plain.space->judge(condition).met);
      CHECK((fast.space->judge(condition).witness == plain.space->judge(condition).witness));
    }
    const double mutual = plain.space->valueOf(terms::mutual).value;
    CHECK(std::abs(valueOf(terms::mutual) - mutual) <= 1e-8 * mutual);
    for (const ResultCheck& result : check(everyResult(), *fast.space).results) {
      CHECK((result.corrected.verdict != Verdict::fails));
    }
  }

  [[nodiscard]] double valueOf(const Term& term) const { return fast.space->valueOf(term).value; }

  Summed fast;
  Summed plain;
};

/// 1326 histograms with 40 models, which is just large enough for the fast sums.
FiniteScenario justLargeEnough() {
  Random random(6);
  Table loss(3, Numbers(40));
  for (Numbers& row : loss) {
    std::ranges::generate(row, [&] { return random.uniform(); });
  }
  FiniteScenario scenario = scenarioWithDefaults(loss, 50);
  scenario.algorithm.lambda = 0.05;
  scenario.gibbs.lambda = 0.2;
  return scenario;
}

} // namespace

TEST_CASE("fast sums: from cold to hot") {
  for (const auto& temperatures : {std::pair{0.05, 0.2}, {1e-4, 1e-4}, {1e-4, 1e4}, {1e4, 1e-4}}) {
    const auto [own, theorems] = temperatures;
    INFO("λ = ", temperatures.first, " and ", temperatures.second);
    FiniteScenario scenario = justLargeEnough();
    scenario.algorithm.lambda = own;
    scenario.gibbs.lambda = theorems;
    const BothWays sums(scenario);
    // Only the hot algorithm has so little information that it is summed a second time.
    CHECK(sums.fast.space->sumsTermByTerm(terms::mutual) == (own > 1));
  }
}

TEST_CASE("fast sums: zeros, infinite losses and other algorithms") {
  FiniteScenario scenario = justLargeEnough();
  bool isLautumFinite = true;
  SUBCASE("zeros in both references") {
    scenario.algorithm.reference[3] = scenario.gibbs.reference[3] = scenario.gibbs.reference[7] = 0;
  }
  SUBCASE("infinite losses") {
    scenario.loss[0][5] = scenario.loss[2][9] = infinity;
    isLautumFinite = false;
  }
  SUBCASE("ERM") {
    scenario.algorithm.kind = "erm";
    isLautumFinite = false;
  }
  SUBCASE("ERM with noise") {
    scenario.algorithm = {.kind = "erm", .noise = 0.1};
  }
  SUBCASE("a memoriser, with a reference that depends on the data") {
    scenario.algorithm.kind = "memoriser";
    scenario.gibbs.dependsOnData = true;
    isLautumFinite = false;
  }
  SUBCASE("no Gibbs measure on some datasets") {
    std::ranges::fill(scenario.gibbs.reference, 0);
    scenario.gibbs.reference[5] = 1;
    scenario.loss[2][5] = infinity;
    scenario.algorithm.noise = 0.2;
  }
  SUBCASE("Markov data, and an algorithm that depends on order") {
    scenario.n = 7;
    scenario.algorithm.kind = "online";
    scenario.algorithm.discount = 0.8;
    scenario.data = {.kind = "markov",
                     .initial = {0.2, 0.3, 0.5},
                     .transition = {{0.6, 0.4, 0}, {0.1, 0.8, 0.1}, {0.3, 0.3, 0.4}}};
  }
  CHECK(std::isfinite(BothWays(scenario).valueOf(terms::lautum)) == isLautumFinite);
}

TEST_CASE("fast sums: negligible datasets are left out only where nothing depends on them") {
  FiniteScenario scenario = scenarioWithDefaults({{0.2, 0.9}, {0.8, 0.1}}, 25000);
  scenario.algorithm.lambda = 0.05;
  SUBCASE("both passes leave them out") {
    const BothWays sums(scenario);
    CHECK(sums.fast.trainings < sums.plain.trainings / 4);
  }
  SUBCASE("each must confirm that the algorithm is the Gibbs measure") {
    scenario.gibbs.lambda = 0.05;
    const BothWays sums(scenario);
    CHECK(sums.fast.trainings > scenario.n);
    CHECK(sums.fast.space->judge({ConditionKind::gibbsAlgorithm}).met);
  }
  SUBCASE("only the rarest dataset spares a model its infinite loss") {
    scenario = scenarioWithDefaults({{0.2, 0.9, infinity}, {0.8, 0.1, 0.5}}, 17000);
    scenario.algorithm.lambda = 0.05;
    const BothWays sums(scenario);
    CHECK(sums.fast.trainings < sums.plain.trainings / 4);
    CHECK(sums.valueOf(terms::lautum) == infinity);
  }
  SUBCASE("only rare datasets leave the algorithm without an output") {
    scenario.loss = {{0, infinity}, {infinity, 0}};
    scenario.data.p = {1, 1e-100};
    FiniteSpace space(scenario, {.terms = {terms::gen}, .conditions = {}});
    CHECK_THROWS_AS(space.finish(), InputError);
  }
  SUBCASE("only the rarest dataset makes ERM choose the second model") {
    scenario.loss = {{0, 1e6}, {1, 0}};
    scenario.algorithm.kind = "erm";
    CHECK(BothWays(scenario).valueOf(terms::lautum) == infinity);
  }
}

TEST_CASE("fast sums: a term is the same with and without the terms on points") {
  const FiniteScenario scenario = justLargeEnough();
  FiniteSpace alone(scenario, {.terms = {terms::gen, terms::lautum}, .conditions = {}});
  alone.finish();
  const Summed all(scenario, FiniteSpace::Summation::fastest);
  for (const Term& term : {terms::gen, terms::lautum}) {
    CHECK(sameLogarithm(alone.valueOf(term).value, all.space->valueOf(term).value, 1e-14));
  }
}

TEST_CASE("fast sums: each pattern of supports is new once") {
  FiniteScenario scenario = justLargeEnough();
  scenario.loss[0][5] = scenario.loss[2][9] = infinity;
  Walk walk(scenario);
  SupportPatterns patterns(walk.problem());
  int count = 0;
  walk.subscribe(Scope::overDatasets,
                 [&](Outcome& each) { count += patterns.isNew(each) ? 1 : 0; });
  walk.finish();
  // A dataset has the first point or not, and the last point or not.
  CHECK(count == 4);
}
