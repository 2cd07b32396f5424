#pragma once

#include "gaplab/spaces/finite/sums/dataset_stream.hpp"
#include "gaplab/spaces/finite/sums/joint_table.hpp"
#include "gaplab/spaces/space.hpp"

#include <optional>

namespace gaplab {

/// The law of each position of the dataset given the model, summed over ordered datasets.
class PositionLaws : public Job {
public:
  explicit PositionLaws(const FiniteProblem& problem);

  /// True if the problem needs ordered datasets anyway. Otherwise the positions are alike by
  /// symmetry, and summing them to confirm it is worthwhile only if that is cheap.
  static bool isWorthSumming(const FiniteProblem& problem);

  /// Takes one ordered dataset. A walk over all of them can call this in place of `advance`.
  void add(const Dataset& dataset, double logWeight, double weight, const Measure& output);

  bool advance() override;
  [[nodiscard]] double progress() const override;

  /// The logarithms of P(Z_t = point, Θ = model) over the points.
  [[nodiscard]] Array logJoint(Index position, Index model) const;

  /// P_{Z_t|θ}. None for a model that is never output.
  [[nodiscard]] std::optional<Measure> lawAt(Index position, Index model) const;

  /// The conclusion of Lemma 5.
  [[nodiscard]] Judgement areIdentical() const;

private:
  void sumRowOfGroupedChain();
  [[nodiscard]] Index tableRows() const { return problem_.scenario.n * problem_.pointCount(); }

  const FiniteProblem& problem_;
  DatasetStream stream_;
  /// The points of the first position, then those of the second, and so on.
  JointTable table_;
  Risks risks_;
  /// A grouped chain fills the table row by row, each from one pass over the histograms.
  bool isGrouped_;
  Index nextRow_ = 0;
};

} // namespace gaplab
