#include "gaplab/spaces/finite/sums/dataset_stream.hpp"
#include "gaplab/spaces/finite/sums/rare_weights.hpp"

#include <doctest/doctest.h>

using namespace gaplab;

namespace {

struct Row {
  std::string label;
  double logWeight;
  bool operator==(const Row&) const = default;
};

std::vector<Row> streamedRows(const FiniteProblem& problem, const Omission& omission) {
  std::vector<Row> rows;
  const auto record = [&](const Dataset& dataset, double logWeight, double weight) {
    REQUIRE(weight == std::exp(logWeight));
    rows.push_back({dataset.label(problem.scenario.points), logWeight});
  };
  DatasetStream stream(problem, Enumeration::histograms);
  while (!stream.visitBlock(record, omission)) {
  }
  CHECK(stream.progress() == 1);
  return rows;
}

/// Weighs each histogram by itself, and jumps over none.
std::vector<Row> filteredRows(const FiniteProblem& problem, const Omission& omission) {
  std::vector<Row> rows;
  HistogramWeights weights(problem);
  Dataset dataset = firstDataset(Enumeration::histograms, problem.scenario.n);
  bool mayOmit = false;
  for (bool hasMore = true; hasMore;
       hasMore = stepDataset(dataset, Enumeration::histograms, problem.pointCount())) {
    const double logWeight = weights.logWeightOf(dataset);
    const bool hasEnoughPoints = std::ssize(dataset.histogram) >= omission.fewestPoints;
    const bool isOmitted = mayOmit && hasEnoughPoints && logWeight < omission.logWeight;
    if (logWeight > -infinity && !isOmitted) {
      rows.push_back({dataset.label(problem.scenario.points), logWeight});
      mayOmit = mayOmit || hasEnoughPoints;
    }
  }
  return rows;
}

} // namespace

TEST_CASE("a stream jumps over exactly the histograms that are too rare") {
  const Table laws{{0.5, 0.5},    {1e-9, 1 - 1e-9}, {0.999, 0.001}, {0.2, 0.3, 0.5},
                   {0.4, 0, 0.6}, {0.4, 0.6, 0},    {1, 0, 0},      {0, 0.1, 0.9}};
  for (const Numbers& law : laws) {
    const int n = law.size() == 2 ? 300 : 40;
    FiniteScenario scenario = scenarioWithDefaults(Table(law.size(), Numbers{0, 1}), n);
    scenario.data.p = law;
    const FiniteProblem problem(scenario);
    for (const Omission& omission : {Omission{}, {-30, 0}, {-4.5, 0}, {-10, std::ssize(law)}}) {
      INFO("p = ", law[0], ", ", law[1], "; from ", omission.logWeight);
      CHECK((streamedRows(problem, omission) == filteredRows(problem, omission)));
    }
  }
}

TEST_CASE("the rarest weights are cut where their total reaches a limit") {
  RareWeights rare;
  for (const double logWeight : {0.0, -20.2, -30.2, -30.3, -30.4, -500.0}) {
    rare.add(logWeight, std::exp(logWeight));
  }
  // Each of the three near e⁻³⁰ is below the first limit, but together they are above it.
  CHECK(rare.logWeightBelowTotal(std::exp(-30)) == -30.5);
  CHECK(rare.logWeightBelowTotal(std::exp(-25)) == -20.5);
  CHECK(rare.logWeightBelowTotal(0) == -infinity);
}
