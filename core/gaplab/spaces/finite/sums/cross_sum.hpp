#pragma once

#include "gaplab/measures/array_sum.hpp"
#include "gaplab/measures/sums.hpp"
#include "gaplab/spaces/finite/sums/outcome.hpp"

namespace gaplab {

/// A risk or divergence averaged over two independent outcomes. The double integral factorises:
/// E D(A‖B′) = E ∫ log A dA − ∫ E log B d(E A), so it costs one pass like any other term.
class CrossSum {
public:
  CrossSum(const Term& term, Index cells);

  void add(Outcome& outcome);
  [[nodiscard]] double value() const;

private:
  Term term_;
  ArraySum meanMass_;
  /// Finite exactly on the support of E A, which the masses lose when they underflow.
  Array largestLog_;
  /// The cost for a risk, and −log B for a divergence.
  ArraySum meanIntegrand_;
  WeightedSum meanEntropy_;
  bool hasFullSupport_ = false;
  bool measuresExist_ = true;
  bool areProbabilities_ = true;
};

} // namespace gaplab
