// Inside the stated limits, rounding must never be called a failure.

#include "expectations.hpp"
#include "gaplab/check.hpp"
#include "gaplab/spaces/gaussian/gaussian_space.hpp"
#include "spaces/finite/learning/examples.hpp"
#include "spaces/gaussian/examples.hpp"

#include <cstdlib>
#include <map>

using namespace gaplab;

namespace {

/// GAPLAB_SCENARIOS lengthens the runs; see docs/performance.md.
int scenarioCount(int usual) {
  const char* setting = std::getenv("GAPLAB_SCENARIOS");
  return setting != nullptr ? std::stoi(setting) : usual;
}

template <class Scenario> Report checkGaussian(const Scenario& scenario) {
  GaussianSpace space(scenario, requestFor(everyResult()));
  space.finish();
  return check(everyResult(), space);
}

/// Checks the report that `draw` gives for each seed, and returns the share of the verdicts that
/// rounding leaves open.
template <class Draw> double searchForFailures(int count, Draw draw) {
  std::map<Verdict, int> counts;
  int refused = 0;
  for (int seed = 0; seed < count; ++seed) {
    Random random(seed);
    Report report;
    refused += testing::refusalOf([&] { report = draw(random); }).empty() ? 0 : 1;
    for (const ResultCheck& result : report.results) {
      ++counts[result.corrected.verdict];
      if (result.corrected.verdict == Verdict::fails) {
        FAIL_CHECK(result.id.c_str(), " fails at seed ", seed);
      }
    }
  }
  MESSAGE("holds: ", counts[Verdict::holds], ", not computed: ", counts[Verdict::notComputed],
          ", scenarios refused: ", refused);
  CHECK(refused < count / 10);
  return static_cast<double>(counts[Verdict::notComputed]) / counts[Verdict::holds];
}

void expectSameVerdicts(const Report& found, const Report& expected) {
  for (std::size_t index = 0; index < expected.results.size(); ++index) {
    INFO(expected.results[index].id.c_str());
    CHECK((found.results[index].corrected.verdict == expected.results[index].corrected.verdict));
  }
}

} // namespace

TEST_CASE("extreme scales: no finite scenario gives a false failure") {
  const auto draw = [](Random& random) { return check(testing::extremeScenario(random)); };
  CHECK(searchForFailures(scenarioCount(300), draw) < 0.02);
}

TEST_CASE("extreme scales: no Gaussian scenario gives a false failure") {
  const auto draw = [](Random& random) {
    return checkGaussian(testing::extremeGaussianScenario(random));
  };
  CHECK(searchForFailures(scenarioCount(100), draw) < 0.1);
}

TEST_CASE("extreme scales: no regression gives a false failure") {
  const auto draw = [](Random& random) {
    return checkGaussian(testing::extremeRegression(random));
  };
  CHECK(searchForFailures(scenarioCount(60), draw) < 0.1);
}

TEST_CASE("extreme scales: a polynomial of degree 29 through 30 points holds from cold to hot") {
  RegressionScenario scenario = testing::bayesRegression(30, 29);
  const Selection selection =
      resultsNamed({"theorem-8", "theorem-14", "corollary-20", "theorem-29", "theorem-37",
                    "corollary-39", "corollary-45", "optimism"});
  for (const double lambda : {1e-8, 1e-2, 1e8}) {
    scenario.gibbs.lambda = scenario.algorithm.lambda = lambda;
    GaussianSpace space(scenario, requestFor(selection));
    space.finish();
    for (const ResultCheck& result : check(selection, space).results) {
      INFO(result.id.c_str(), " at λ = ", lambda);
      CHECK((result.corrected.verdict == Verdict::holds));
    }
  }
}

TEST_CASE("extreme scales: equal huge losses under a small λ change no verdict") {
  FiniteScenario scenario = scenarioWithDefaults({{0}, {0}, {0}}, 30);
  scenario.data.p = {0.5, 5e-301, 0.5};
  scenario.algorithm = {.kind = "erm", .noise = 0.1};
  scenario.gibbs.lambda = 1e-6;
  const Report plain = check(scenario);
  scenario.loss = {{1e9}, {1e9}, {1e9}};
  expectSameVerdicts(check(scenario), plain);

  // Small whole losses are not centred.
  scenario = scenarioWithDefaults({{7, 7}, {7, 7}, {7, 7}}, 30);
  scenario.gibbs.lambda = scenario.algorithm.lambda = 1e-12;
  for (const ResultCheck& result : check(scenario).results) {
    INFO(result.id.c_str());
    CHECK((result.corrected.verdict != Verdict::fails));
  }
}

TEST_CASE("extreme scales: a loss that all models share changes neither gen nor the information") {
  FiniteScenario scenario = scenarioWithDefaults({{0, 1}, {1.5, 0.25}, {0.5, 2}}, 12);
  scenario.data.p = {0.3, 0.6, 0.1};
  scenario.gibbs.lambda = scenario.algorithm.lambda = 0.05;
  const Report plain = check(scenario);
  for (Numbers& row : scenario.loss) {
    row = {row[0] + 5e11, row[1] + 5e11};
  }
  const Report shifted = check(scenario);
  CHECK(shifted.quantities.gen == testing::relatively(plain.quantities.gen));
  CHECK(shifted.quantities.lautum == testing::relatively(plain.quantities.lautum));
  CHECK(shifted.quantities.trainRisk == testing::relatively(5e11 + plain.quantities.trainRisk));
  for (const ResultCheck& result : shifted.results) {
    INFO(result.id.c_str());
    const bool hasPremise = result.id.starts_with("problem") || result.id.starts_with("zero");
    CHECK((hasPremise || result.corrected.verdict != Verdict::notComputed));
    CHECK((result.corrected.verdict != Verdict::fails));
  }
}

TEST_CASE("extreme scales: moving every Gaussian mean far from 0 changes nothing") {
  const Report plain = checkGaussian(testing::gaussianLine(0));
  const Report shifted = checkGaussian(testing::gaussianLine(1e15));
  expectSameVerdicts(shifted, plain);
  CHECK(shifted.quantities.trainRisk == testing::relatively(plain.quantities.trainRisk));
  CHECK(shifted.quantities.lautum == testing::relatively(plain.quantities.lautum));
}
