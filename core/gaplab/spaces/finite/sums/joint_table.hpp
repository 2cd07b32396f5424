#pragma once

#include "gaplab/measures/array_sum.hpp"
#include "gaplab/measures/sums.hpp"

#include <vector>

namespace gaplab {

/// Sums the joint law of dataset and model into a table of rows × models. Ordinary masses are added
/// as they are, for speed; those near underflow are added as logarithms, so no support is lost.
class JointTable {
public:
  /// Smaller masses are summed as logarithms. Chosen well above underflow at 10⁻³⁰⁸.
  static constexpr double tinyMass = 1e-250;

  JointTable(Index rows, Index models);

  /// Makes a dataset current. `addTo` then adds `share` times its joint masses to a row.
  void moveTo(double logWeight, double weight, const Measure& output);
  /// The same for the joint masses `scale` · `masses`, of which no positive one may be tiny. The
  /// array must last until the next move.
  void moveTo(double scale, const Array& masses);
  void addTo(Index row, double share);

  [[nodiscard]] double logAt(Index row, Index model) const;

  /// The logarithms of `count` rows of one model's column, or of one whole row.
  [[nodiscard]] Array logColumn(Index model, Index firstRow, Index count) const;
  [[nodiscard]] Array logRow(Index row) const;

private:
  bool setTinyMassesAside(double logWeight, const Measure& output);
  void addTinyMasses(Index row, double share);

  Index models_;
  std::vector<ArraySum> ordinary_;
  /// Rows × models, row by row.
  std::vector<LogSum> tiny_;
  /// Rows × models: the logarithm up to which a tiny mass cannot change the sum.
  Numbers negligibleLogs_;
  /// Each model's current mass is in one of these two, and is 0 in the other.
  Array currentMasses_;
  Array currentTinyLogs_;
  /// The ordinary joint masses are `scale_` times these.
  const Array* masses_ = nullptr;
  double scale_ = 1;
  bool hasTinyMasses_ = false;
};

} // namespace gaplab
