// A check proves something only if it can fail. For each result and each measure that it names, an
// error in that measure alone must turn `holds` into `fails`.

#include "gaplab/spaces/gaussian/gaussian_space.hpp"
#include "gaplab/spaces/gaussian/mean_scenario.hpp"
#include "gaplab/spaces/gaussian/problem.hpp"
#include "gaplab/spaces/gaussian/regression/linear_form.hpp"
#include "results/planted_errors.hpp"
#include "spaces/finite/learning/examples.hpp"
#include "spaces/gaussian/examples.hpp"

#include <algorithm>
#include <doctest/doctest.h>

using namespace gaplab;
using testing::NamedMeasure;
using testing::PlantedError;

namespace {

enum class Shows : std::uint8_t { always, ifItVaries, never };

/// The exceptions, which docs/mathematics.md lists too.
Shows expectationFor(const std::string& resultAndMeasure) {
  // These results are true whatever stands in the measure's place, as their pages say.
  const std::set<std::string> never{"lemma-19: Gibbs", "lemma-32: Worst"};
  // Here an error cancels if it is the same at every dataset, or at every model.
  const std::set<std::string> ifItVaries{
      "lemma-4: Q",     "theorem-8: Q",   "theorem-12: Q",  "corollary-13: Q", "theorem-15: Q",
      "equation-66: Q", "lemma-7: PS",    "theorem-22: PS", "theorem-27: PS",  "corollary-28: PS",
      "theorem-18: W",  "equation-93: W", "lemma-1: W"};
  if (never.contains(resultAndMeasure)) {
    return Shows::never;
  }
  return ifItVaries.contains(resultAndMeasure) ? Shows::ifItVaries : Shows::always;
}

FiniteScenario lopsidedScenario() {
  FiniteScenario scenario = scenarioWithDefaults({{0, 1, 0.4}, {1.5, 0.2, 0.7}, {0.3, 0.9, 0}}, 2);
  scenario.data.p = {0.5, 0.3, 0.2};
  scenario.gibbs = {{0.2, 0.5, 0.3}, 0.6};
  scenario.algorithm = {.reference = scenario.gibbs.reference, .lambda = 0.6};
  scenario.worstCase = {{0.3, 0.3, 0.4}, 1.3};
  scenario.focus.modelMeasures = {{0.3, 0.4, 0.3}, {0.1, 0.2, 0.7}};
  scenario.focus.pointMeasures = {{0.3, 0.35, 0.35}, {0.6, 0.1, 0.3}};
  return scenario;
}

/// Between them, these meet every hypothesis, and leave every inequality little room.
std::vector<FiniteScenario> scenariosToSpoil() {
  FiniteScenario withImpossiblePoint = lopsidedScenario();
  withImpossiblePoint.data.p = {0.6, 0, 0.4};

  // The rivals are the optima, and the algorithm's likelihood is the worst-case measure.
  FiniteScenario atTheOptimum = testing::coin();
  atTheOptimum.algorithm = {.kind = "table", .rows = {{0.25, 0.75}, {0.75, 0.25}}};
  atTheOptimum.worstCase.beta = atTheOptimum.gibbs.lambda;
  atTheOptimum.focus.modelMeasures.front() = {0.75, 0.25};
  atTheOptimum.focus.pointMeasures.front() = {0.25, 0.75};

  FiniteScenario nearTheOptimum = atTheOptimum;
  nearTheOptimum.loss = {{100, 101}, {101, 100}};
  nearTheOptimum.focus.modelMeasures.front() = {0.8, 0.2};
  nearTheOptimum.focus.pointMeasures.front() = {0.3, 0.7};

  FiniteScenario nearlyBlind = lopsidedScenario();
  nearlyBlind.algorithm = {.reference = {0.7, 0.1, 0.2}, .lambda = 30};
  nearlyBlind.focus.modelMeasures.front() = nearlyBlind.gibbs.reference;
  return {lopsidedScenario(), withImpossiblePoint, atTheOptimum, nearTheOptimum, nearlyBlind};
}

std::vector<PlantedError> errorsToPlant() {
  return {{0, 1, 0.001}, {1, 0, 0.001}, {.scale = 1.001}, {.scale = 0.999},
          {0, 1, 0.5},   {1, 0, 0.5},   {1, 0, 0.9},      {0, 1, 1},
          {1, 0, 1},     {.scale = 3},  {.scale = 0.3}};
}

/// Where a hypothesis ties the kernel to the tilt, an error in only one of the two makes the result
/// inapplicable. So it goes into both.
std::set<NamedMeasure> measuresToSpoil(const Statement& statement, const NamedMeasure& measure) {
  const std::set<std::string> tied{"corollary-20", "corollary-21", "information-is-freedom",
                                   "zero-remainder-14", "zero-remainder-29"};
  const std::set<NamedMeasure> both{{.scope = measure.scope, .id = terms::kernel},
                                    {.scope = measure.scope, .id = terms::tilt}};
  return tied.contains(statement.id) && both.contains(measure) ? both : std::set{measure};
}

bool someErrorShows(const Statement& statement, const NamedMeasure& measure, bool strikesOnce) {
  for (const FiniteScenario& scenario : scenariosToSpoil()) {
    const auto verdictWith = [&](const std::set<NamedMeasure>& spoilt, const PlantedError& error) {
      return testing::checkWithError(scenario, {&statement}, spoilt, error)
          .results[0]
          .corrected.verdict;
    };
    const auto shows = [&](PlantedError error) {
      error.strikesOnce = strikesOnce;
      return verdictWith(measuresToSpoil(statement, measure), error) == Verdict::fails;
    };
    if (verdictWith({}, {}) == Verdict::holds && std::ranges::any_of(errorsToPlant(), shows)) {
      return true;
    }
  }
  return false;
}

Shows howErrorsShow(const Statement& statement, const NamedMeasure& measure) {
  if (someErrorShows(statement, measure, false)) {
    return Shows::always;
  }
  return someErrorShows(statement, measure, true) ? Shows::ifItVaries : Shows::never;
}

std::vector<std::string> gaussianResults() {
  return {"corollary-41", "optimism", "information-is-freedom"};
}

/// The verdict once the measures' means have been moved and made to follow the data too far. A
/// result that is true of any P₁ and P₂ cannot notice that, so these get a wrong total mass.
Verdict gaussianVerdict(const gaussian::LinearScenario& scenario, const Statement& statement,
                        const std::set<NamedMeasure>& spoilt) {
  auto problem = std::make_unique<gaussian::Problem>(scenario);
  for (const NamedMeasure& measure : spoilt) {
    // The tilt comes first, so that it does not inherit the error.
    static_cast<void>(problem->side(measure.scope).tiltOn(measure.id.source));
    auto& component =
        const_cast<gaussian::Law&>(problem->side(measure.scope).law(measure.id)).components.front();
    if (measure.id.source == Source::first || measure.id.source == Source::second) {
      component.logWeight.value += 0.001;
    } else {
      component.normal.mean.anchor(0) += 0.001;
      component.normal.mean.offsets *= 1.001;
    }
  }
  GaussianSpace space(std::move(problem), requestFor({&statement}));
  space.finish();
  return check(statement.corrected, space).verdict;
}

} // namespace

TEST_CASE("planted errors: each measure of each result on finite spaces") {
  std::size_t pairs = 0;
  for (const Statement& statement : catalogue()) {
    if (std::ranges::count(gaussianResults(), statement.id) > 0) {
      continue;
    }
    for (const NamedMeasure& measure : testing::measuresNamedBy(statement.corrected)) {
      const std::string pair = statement.id + ": " + measure.name();
      INFO(pair.c_str());
      CHECK(howErrorsShow(statement, measure) == expectationFor(pair));
      ++pairs;
    }
  }
  CHECK(pairs > 2 * catalogue().size());
}

TEST_CASE("planted errors: each measure of the results that need a Gaussian space") {
  const auto line = gaussian::linearScenarioOf(testing::gaussianLine(0));
  const auto regression = gaussian::linearScenarioOf(testing::bayesRegression(6, 2));
  // A regression integrates the mixtures of these two in a way of its own.
  std::vector<std::string> ids = gaussianResults();
  ids.insert(ids.end(), {"corollary-39", "corollary-45"});
  for (const Statement* statement : resultsNamed(ids)) {
    const auto& scenario = statement->id == "corollary-41" ? line : regression;
    REQUIRE((gaussianVerdict(scenario, *statement, {}) == Verdict::holds));
    const auto measures = testing::measuresNamedBy(statement->corrected);
    REQUIRE_FALSE(measures.empty());
    for (const NamedMeasure& measure : measures) {
      INFO(statement->id.c_str(), ": ", measure.name().c_str());
      CHECK((gaussianVerdict(scenario, *statement, measuresToSpoil(*statement, measure)) ==
             Verdict::fails));
    }
  }
}
