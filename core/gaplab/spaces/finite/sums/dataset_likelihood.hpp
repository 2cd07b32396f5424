#pragma once

#include "gaplab/spaces/finite/sums/joint_table.hpp"

namespace gaplab {

/// P(z|θ) of one dataset z, for each model θ.
struct Likelihoods {
  Array log;
  /// For weighting. They may underflow, and are too small for a model that is all but never output.
  Array mass;
};

/// The law of whole datasets given a model, by Bayes' rule. It sums its own divisor and never reads
/// P_Θ, so that Lemmas 30, 46, 47 and 51 compare two computations.
class DatasetLikelihood {
public:
  explicit DatasetLikelihood(Index models) : table_(1, models) {}

  /// Counts a dataset, for which the algorithm has the law `output`, towards the divisors.
  void add(double logWeight, double weight, const Measure& output);

  /// To be called after the last dataset, with the logarithm of the weights' sum.
  void close(double logTotalWeight);

  /// Takes a dataset whose weight has been divided by that sum.
  void evaluate(double logWeight, double weight, const Measure& output,
                Likelihoods& likelihoods) const;

private:
  JointTable table_;
  /// For each model, Σ P(z) W(θ|z) over the datasets: as a logarithm, and as a reciprocal.
  Array logEvidence_;
  Array perEvidence_;
};

} // namespace gaplab
