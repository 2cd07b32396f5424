#pragma once

#include "gaplab/spaces/finite/learning/problem.hpp"
#include "gaplab/spaces/finite/sums/dataset_likelihood.hpp"
#include "gaplab/spaces/finite/sums/joint_table.hpp"

#include <optional>

namespace gaplab {

/// The first pass over the datasets. It sums the marginals and the likelihoods, which must be
/// complete before any term can be summed.
class JointLaw {
public:
  explicit JointLaw(const FiniteProblem& problem);

  void add(const Dataset& dataset, double logWeight);

  /// Fills the public members, after the last dataset.
  void close();

  /// V = P_{Z|θ} by Bayes' rule, averaged over positions. None for a model that is never output.
  [[nodiscard]] std::optional<Measure> likelihood(Index model) const;

  /// The logarithm of the datasets' total weight: 0, but for the rounding of the log-factorials.
  double logTotalWeight = 0;
  /// P_Θ.
  Measure marginal;
  /// P_Z, averaged over positions.
  Measure pointLaw;
  DatasetLikelihood datasetLikelihood;
  /// For each model, its empirical risk averaged over datasets.
  Risks populationRisks;

private:
  const FiniteProblem& problem_;
  /// A row for each point, one for the marginal, and one for the dataset likelihood's divisors.
  JointTable table_;
  WeightedSum totalWeight_;
  WeightedSum sharedRiskSum_;
  ArraySum excessRiskSum_;
  std::vector<LogSum> pointSums_;
  Risks risks_;
};

} // namespace gaplab
