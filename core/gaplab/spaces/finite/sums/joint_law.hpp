#pragma once

#include "gaplab/spaces/finite/learning/problem.hpp"
#include "gaplab/spaces/finite/sums/dataset_likelihood.hpp"
#include "gaplab/spaces/finite/sums/joint_table.hpp"
#include "gaplab/spaces/finite/sums/rare_weights.hpp"

#include <optional>

namespace gaplab {

/// The first pass over the datasets. It sums the marginals and the likelihoods, which must be
/// complete before any term can be summed.
class JointLaw {
public:
  explicit JointLaw(const FiniteProblem& problem);

  /// Lets `add` take a quicker way, which rounds differently.
  void allowShortcuts();
  /// Says that `likelihood` will not be called.
  void omitLikelihoods() { sumsLikelihoods_ = false; }

  void add(const Dataset& dataset, double logWeight, double weight);

  /// Fills the public members, after the last dataset.
  void close();

  /// V = P_{Z|θ} by Bayes' rule, averaged over positions. None for a model that is never output.
  [[nodiscard]] std::optional<Measure> likelihood(Index model) const;

  /// The logarithm of the datasets' total weight: 0, but for the rounding of the log-factorials.
  double logTotalWeight = 0;
  RareWeights rareWeights;
  /// P_Θ.
  Measure marginal;
  /// P_Z, averaged over positions.
  Measure pointLaw;
  DatasetLikelihood datasetLikelihood;
  /// For each model, its empirical risk averaged over datasets.
  Risks populationRisks;

private:
  void moveByRisks(const Dataset& dataset, double logWeight, double weight);
  void moveByCounts(const Dataset& dataset, double weight);
  [[nodiscard]] Risks sumOfRisks() const;

  const FiniteProblem& problem_;
  /// A row for each point, and one for the marginal.
  JointTable table_;
  bool sumsLikelihoods_ = true;
  /// Datasets from this weight on have no tiny joint mass, and take the quicker way.
  double leastQuickLogWeight_ = infinity;
  WeightedSum totalWeight_;
  /// A dataset adds either its risks, or its counts, from which the risks follow at the end.
  WeightedSum sharedRiskSum_;
  ArraySum excessRiskSum_;
  std::vector<WeightedSum> countSums_;
  std::vector<LogSum> pointSums_;
  Risks risks_;
};

} // namespace gaplab
