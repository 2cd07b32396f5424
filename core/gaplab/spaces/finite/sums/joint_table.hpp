#pragma once

#include "gaplab/measures/array_sum.hpp"
#include "gaplab/measures/sums.hpp"

#include <utility>
#include <vector>

namespace gaplab {

/// Sums the joint law of dataset and model into a table of rows × models. Ordinary masses are added
/// as they are, for speed; those near underflow are added as logarithms, so no support is lost.
class JointTable {
public:
  JointTable(Index rows, Index models);

  /// Makes a dataset current. `addTo` then adds `share` times its joint masses to a row.
  void moveTo(double logWeight, double weight, const Measure& output);
  void addTo(Index row, double share);

  [[nodiscard]] double logAt(Index row, Index model) const;

  /// The logarithms of `count` rows of one model's column, or of one whole row.
  [[nodiscard]] Array logColumn(Index model, Index firstRow, Index count) const;
  [[nodiscard]] Array logRow(Index row) const;

private:
  Index models_;
  std::vector<ArraySum> ordinary_;
  /// Rows × models, row by row.
  std::vector<LogSum> tiny_;
  Array currentMasses_;
  std::vector<std::pair<Index, double>> currentTinyLogs_;
};

} // namespace gaplab
