#include "gaplab/spaces/gaussian/linear_scenario.hpp"

namespace gaplab::gaussian {

DatasetSummary summaryOf(const Table& points) {
  const auto n = static_cast<double>(points.size());
  const Matrix first = columnOf(points.front());
  Matrix total = zeros(first.rows(), 1);
  for (const Numbers& point : points) {
    total = sum(total, difference(columnOf(point), first));
  }
  DatasetSummary summary{{first, scaled(1 / n, total)}};
  for (const Numbers& point : points) {
    summary.scatter += sumOfSquares(stepBetween(summary.mean, constantAt(columnOf(point)))) / n;
  }
  return summary;
}

DatasetSummary typicalDataset(const Normal& data, double n) {
  return {data.mean, (n - 1) / n * sumOfSquares(data.spread.root)};
}

} // namespace gaplab::gaussian
