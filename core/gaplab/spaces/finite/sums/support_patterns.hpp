#pragma once

#include "gaplab/spaces/finite/sums/outcome.hpp"

#include <vector>

namespace gaplab {

/// The pattern of a dataset says which models the algorithm gives mass to, and which have infinite
/// risk. It decides the support of every measure there, and so which summands are infinite or
/// undefined, and which measures are absolutely continuous. One dataset can answer for its pattern.
class SupportPatterns {
public:
  explicit SupportPatterns(const FiniteProblem& problem);

  /// All datasets with at least this many different points have the same pattern.
  [[nodiscard]] Index pointsOfCommonPattern() const { return pointsOfCommonPattern_; }

  /// False only if an earlier dataset had the same pattern. Memory is bounded, so a pattern may be
  /// forgotten, and then counts as new again.
  bool isNew(Outcome& outcome);

private:
  Index pointsOfCommonPattern_;
  bool hasSeenCommonPattern_ = false;
  /// For each model: 1 if the algorithm gives it mass, plus 2 if its risk is infinite.
  Array current_;
  /// A pattern is kept in the slot that its product with these numbers chooses.
  Array hashFactors_;
  std::vector<Array> slots_;
};

} // namespace gaplab
