#pragma once

#include "gaplab/spaces/finite/search/candidate.hpp"

namespace gaplab::search {

/// A candidate, and how near it comes to refuting the claim.
struct Trial {
  Candidate candidate{};
  /// The violation as a share of the sides' size: positive exactly for a counterexample, and −∞
  /// where an assumption is unmet or a side is undefined.
  double margin = -infinity;
  /// What local search maximises: the margin, with ties broken by the absolute violation.
  double merit = -infinity;
  bool hasFiniteSides = false;

  [[nodiscard]] bool isDecided() const { return margin > -infinity; }
  [[nodiscard]] bool refutes() const { return margin > 0; }
};

/// Evaluates a conjecture on candidates, through the same space and formulas as everything else.
class ClaimEvaluator {
public:
  /// Throws an `InputError` for a formula that is no claim, or has an unknown name.
  explicit ClaimEvaluator(Conjecture conjecture);

  [[nodiscard]] Trial judge(Candidate candidate) const;

  /// Whether scenarios of this size are quick to judge, by histogram or dataset by dataset.
  [[nodiscard]] bool canAfford(Size size, bool readsOrder) const;

  [[nodiscard]] const Assumptions& assumptions() const { return conjecture_.assumptions; }

private:
  Conjecture conjecture_;
  Request request_;
};

} // namespace gaplab::search
