#pragma once

#include "gaplab/measures/measure.hpp"

namespace gaplab {

/// P(z|θ) of one dataset z, for each model θ.
struct Likelihoods {
  Array log;
  /// For weighting. They may underflow, and are too small for a model that is all but never output.
  Array mass;
};

/// The law of whole datasets given a model, by Bayes' rule. Its divisor is scaled by the datasets'
/// total weight, and P_Θ by its own total, so Lemmas 30, 46, 47 and 51 compare two computations.
class DatasetLikelihood {
public:
  DatasetLikelihood() = default;

  /// Takes the divisors: for each model, the logarithm of Σ P(z) W(θ|z) over the datasets.
  explicit DatasetLikelihood(Array logEvidence);

  /// Takes a dataset of this probability, on which the algorithm has the law `output`.
  void evaluate(double logWeight, double weight, const Measure& output,
                Likelihoods& likelihoods) const;

private:
  /// The divisors as logarithms, and as reciprocals.
  Array logEvidence_;
  Array perEvidence_;
};

} // namespace gaplab
