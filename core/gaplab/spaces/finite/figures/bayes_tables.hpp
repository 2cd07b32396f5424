#pragma once

#include "gaplab/spaces/finite/figures/cells.hpp"
#include "gaplab/spaces/finite/sums/walk.hpp"

namespace gaplab::figures {

/// The joint law read both ways, as logarithms, so that a support is never lost to underflow.
/// Every table has a row for each model shown. Models that are never output are left out.
struct BayesTables {
  /// Whether a "dataset" stands for all those with one histogram.
  bool byHistogram = false;
  Labels models{};
  Labels datasets{};
  Labels points{};
  /// How many models and datasets have positive probability, and how many points there are.
  double modelCount = 0;
  double datasetCount = 0;
  double pointCount = 0;

  /// P_Z and P_{Z|θ} on whole datasets, then on single points.
  Numbers datasetLaw{};
  Table datasetLikelihoods{};
  Numbers pointLaw{};
  Table pointLikelihoods{};

  /// dP_{Θ|z}/dP_Θ and dP_{Z|θ}/dP_Z, each from its own two measures.
  Table modelRatios{};
  Table datasetRatios{};
};

/// Keeps the most probable models, datasets and points. If some model rules out a dataset or a
/// point, one such pair is kept too.
class BayesWalk : public Walk {
public:
  BayesWalk(FiniteScenario scenario, int models, int columns);

  [[nodiscard]] BayesTables tables() const;

private:
  struct Column {
    std::string label;
    double logWeight;
    Array logOutput;
    Array logLikelihoods;
    bool isRequired;
  };

  void visitDataset(Outcome& outcome);
  void visitModel(Outcome& outcome);
  void dropLightest();
  void addRow(Index model, const std::vector<Index>& points, BayesTables& tables) const;

  int modelLimit_;
  int columnLimit_;
  std::vector<Column> columns_;
  double lightest_ = -infinity;
  double datasetCount_ = 0;
  double modelCount_ = 0;
  /// The first model found to rule out a dataset, the first to rule out a point, and that point.
  std::optional<Index> datasetExcluder_;
  std::optional<Index> pointExcluder_;
  std::optional<Index> excludedPoint_;
};

} // namespace gaplab::figures
