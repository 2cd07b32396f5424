#include "gaplab/spaces/finite/figures/work.hpp"

#include "gaplab/spaces/finite/sums/dataset_stream.hpp"

namespace gaplab::figures {

double workOf(const FiniteScenario& scenario) {
  const FiniteProblem problem(scenario);
  const auto points = static_cast<double>(problem.pointCount());
  const auto models = static_cast<double>(problem.modelCount());
  // Every run also reads and validates the loss table, at roughly this cost for each entry.
  constexpr double readingCost = 20;
  return cheapestRowCount(problem) * (models + rowOverhead) + readingCost * points * models;
}

} // namespace gaplab::figures
