#pragma once

#include "gaplab/spaces/finite/figures/cells.hpp"
#include "gaplab/spaces/finite/sums/outcome_table.hpp"
#include "gaplab/support/random.hpp"

namespace gaplab::figures {

struct SampleQuery {
  std::string scope;
  Labels measures;
  /// The most rows and cells that the figure has room for.
  int rows = 1;
  int cells = 1;
};

struct SampleRow {
  std::string label;
  double weight = 0;
  /// The probability that the row stands for: its weight, or in a sample that of its strata.
  double share = 0;
  Numbers cost{};
  /// Measures × cells. The row of a measure that does not exist is empty.
  Table masses{};
  /// The mean cost under each measure. Undefined unless it is a probability measure.
  Numbers risks{};
};

struct Sample {
  /// What a row is: `histogram`, `dataset` or `model`.
  std::string outer;
  /// How many outcomes have positive probability. With fewer rows than that, they are a sample.
  double total = 0;
  Labels cells{};
  /// How many neighbouring cells are merged into one, with their masses added.
  int cellsInGroup = 1;
  std::vector<MeasureHeading> measures{};
  std::vector<SampleRow> rows{};
};

/// Named measures at every outcome or, where there are too many, at typical ones: one is drawn
/// from each of `rows` strata of equal probability, always with the same seed.
class OutcomeSample : public Walk {
public:
  OutcomeSample(FiniteScenario scenario, const SampleQuery& query);

  [[nodiscard]] Sample sample() const;

private:
  void visit(Outcome& outcome);
  int strataUpTo(double cumulativeWeight);
  SampleRow rowOf(Outcome& outcome, double share) const;

  Scope scope_;
  std::vector<MeasureId> measures_;
  int limit_;
  CellGroups groups_;
  Random random_{1};
  WeightedSum weightSoFar_;
  int stratum_ = 0;
  double nextDraw_;
  double total_ = 0;
  std::vector<SampleRow> first_;
  std::vector<SampleRow> drawn_;
};

} // namespace gaplab::figures
