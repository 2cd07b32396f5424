#include "gaplab/results/checker.hpp"
#include "gaplab/spaces/finite/finite_space.hpp"
#include "gaplab/spaces/finite/learning/chain_histograms.hpp"
#include "gaplab/spaces/finite/learning/histograms.hpp"
#include "gaplab/terms/names.hpp"

#include <doctest/doctest.h>

using namespace gaplab;

namespace {

/// 729 sequences in 28 histograms, with enough models to be worth grouping.
FiniteScenario largeChain() {
  Table loss(3, Numbers(70));
  for (int model = 0; model < 70; ++model) {
    for (int point = 0; point < 3; ++point) {
      loss[point][model] = ((model + 1) * (3 * point + 2) % 11) / 10.0;
    }
  }
  FiniteScenario scenario = scenarioWithDefaults(loss, 6);
  scenario.algorithm.lambda = 0.1;
  scenario.data = {.kind = "markov",
                   .initial = {0.2, 0.3, 0.5},
                   .transition = {{0.6, 0.4, 0}, {1e-200, 0.9, 0.1}, {0.3, 0.3, 0.4}}};
  return scenario;
}

/// For each histogram, the sum over its sequences, one by one.
std::vector<LogSum> sumsOfSequences(const FiniteProblem& problem,
                                    std::optional<PointAtPosition> event) {
  std::vector<LogSum> sums(28);
  DatasetStream stream(problem, Enumeration::tuples);
  const auto add = [&](const Dataset& dataset, double logWeight, double) {
    if (!event || dataset.sequence[event->position] == event->point) {
      sums[histogramRank(dataset, 3, 6)].add(logWeight);
    }
  };
  while (!stream.visitBlock(add)) {
  }
  return sums;
}

} // namespace

TEST_CASE("a chain's histogram weighs as much as its sequences, even past underflow") {
  const FiniteProblem problem(largeChain());
  using Event = std::optional<PointAtPosition>;
  for (const Event event : {Event(), Event({0, 1}), Event({3, 0}), Event({5, 2})}) {
    const Numbers logWeights = logHistogramWeights(problem.data, 6, event);
    const std::vector<LogSum> expected = sumsOfSequences(problem, event);
    REQUIRE(logWeights.size() == expected.size());
    for (std::size_t row = 0; row < expected.size(); ++row) {
      CHECK(sameLogarithm(logWeights[row], expected[row].value(), 1e-14));
    }
  }
}

TEST_CASE("a grouped chain has the terms and hypotheses of its sequences") {
  FiniteScenario scenario = largeChain();
  bool arePositionsAlike = false;
  SUBCASE("Gibbs") {}
  SUBCASE("ERM, with an infinite loss") {
    scenario.algorithm.kind = "erm";
    scenario.loss[1][4] = infinity;
  }
  SUBCASE("a chain that never moves") {
    scenario.data.transition = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    arePositionsAlike = true;
  }
  REQUIRE(isChainWorthGrouping(FiniteProblem(scenario)));
  const Request request = requestFor(everyResult());
  FiniteSpace grouped(scenario, request);
  FiniteSpace ordered(std::make_unique<Walk>(scenario), request,
                      FiniteSpace::Summation::termByTerm);
  grouped.finish();
  ordered.finish();
  for (const Term& term : request.terms) {
    const double found = grouped.valueOf(term).value;
    const double expected = ordered.valueOf(term).value;
    INFO(nameOf(term).c_str(), ": ", found, " against ", expected);
    CHECK((std::isnan(expected) ? std::isnan(found) : sameLogarithm(found, expected)));
  }
  for (const Condition& condition : request.conditions) {
    INFO(nameOf(condition).c_str());
    CHECK(grouped.judge(condition).met == ordered.judge(condition).met);
  }
  const Condition samePositions{ConditionKind::samePositions};
  CHECK(grouped.judge(samePositions).met == arePositionsAlike);
  CHECK((grouped.judge(samePositions).witness == ordered.judge(samePositions).witness));
  const std::string witness = grouped.judge({ConditionKind::iid}).witness;
  CHECK(witness.find("has probability 0.2 at position 1, but ") != std::string::npos);
}

TEST_CASE("a chain is not grouped where order matters, or where it may be i.i.d.") {
  FiniteScenario scenario = largeChain();
  SUBCASE("an algorithm that forgets") {
    scenario.algorithm.kind = "online";
    scenario.algorithm.discount = 0.5;
  }
  SUBCASE("rows that differ only at a point that is never reached") {
    scenario.data.initial = {0.5, 0.5, 0};
    scenario.data.transition = {{0.5, 0.5, 0}, {0.5, 0.5, 0}, {0, 0, 1}};
  }
  CHECK_FALSE(isChainWorthGrouping(FiniteProblem(scenario)));
}
