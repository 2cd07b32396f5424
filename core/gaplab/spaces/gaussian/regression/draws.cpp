#include "gaplab/spaces/gaussian/regression/draws.hpp"

#include "gaplab/support/random.hpp"

#include <cmath>

namespace gaplab::gaussian {

Matrix standardNormals(double seed, DrawFor purpose, Index rows, Index columns) {
  // A seed has 32 bits, and the purpose goes above them.
  Random seeds(static_cast<std::uint64_t>(seed) + (static_cast<std::uint64_t>(purpose) << 32U));
  Matrix normals = zeros(rows, columns);
  for (Index column = 0; column < columns; ++column) {
    Random random(seeds.bits());
    for (Index row = 0; row < rows; ++row) {
      normals(row, column) = random.normal();
    }
  }
  return normals;
}

Table drawResponses(const RegressionScenario& scenario, const Numbers& truth, Index count) {
  Table rows = tableOf(transposed(
      standardNormals(scenario.focus.seed, DrawFor::focusDataset, std::ssize(truth), count)));
  for (Numbers& row : rows) {
    for (std::size_t input = 0; input < truth.size(); ++input) {
      row[input] = truth[input] + scenario.data.sigma * row[input];
    }
  }
  return rows;
}

DatasetSummary drawFocusDataset(const RegressionScenario& scenario, const Normal& data) {
  // Past this many rows only the mean is drawn, and the scatter is the expected one, so that the
  // time does not grow with n.
  constexpr double mostRows = 100;
  if (scenario.n <= mostRows) {
    return summaryOf(
        drawResponses(scenario, numbersOf(centreOf(data.mean)), static_cast<Index>(scenario.n)));
  }
  const Matrix normals =
      standardNormals(scenario.focus.seed, DrawFor::focusDataset, data.dimension(), 1);
  DatasetSummary summary = typicalDataset(data, scenario.n);
  summary.mean = moved(summary.mean, scaled(scenario.data.sigma / std::sqrt(scenario.n), normals));
  return summary;
}

} // namespace gaplab::gaussian
