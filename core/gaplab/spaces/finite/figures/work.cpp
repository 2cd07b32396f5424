#include "gaplab/spaces/finite/figures/work.hpp"

#include "gaplab/spaces/finite/sums/dataset_stream.hpp"

namespace gaplab::figures {

double workOf(const FiniteScenario& scenario) {
  const FiniteProblem problem(scenario);
  const auto points = static_cast<double>(problem.pointCount());
  const auto models = static_cast<double>(problem.modelCount());
  // A row has a fixed cost too, and every run reads the whole loss table.
  constexpr double rowOverhead = 30;
  constexpr double readingCost = 20;
  const double rows = rowCount(cheapestEnumeration(problem), points, scenario.n);
  return rows * (models + rowOverhead) + readingCost * points * models;
}

} // namespace gaplab::figures
