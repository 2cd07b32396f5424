#pragma once

#include "gaplab/results/verdict.hpp"
#include "gaplab/spaces/space.hpp"

#include <optional>

namespace gaplab {

struct SumCheck {
  double total = 0;
  /// Each summand with its sign and coefficient, and without.
  Numbers values;
  Numbers unscaled;
  Numbers coefficients;
  /// How far rounding may have moved the total.
  double rounding = 0;
};

struct ClaimCheck {
  Verdict verdict = Verdict::holds;
  /// The verdict if the hypotheses are ignored.
  Verdict regardless = Verdict::holds;
  SumCheck left;
  SumCheck right;
  double tolerance = 0;
  /// Why the claim is not computed.
  std::string reason;
};

struct AssertionCheck {
  Verdict verdict = Verdict::holds;
  Verdict regardless = Verdict::holds;
  /// In the order of `hypothesesOf`.
  std::vector<Judgement> hypotheses;
  std::vector<ClaimCheck> claims;
  std::optional<Judgement> conclusion;
};

struct ResultCheck {
  std::string id;
  AssertionCheck corrected;
  std::optional<AssertionCheck> printed;
};

struct Quantities {
  double gen = 0;
  double trainRisk = 0;
  double testRisk = 0;
  double mutual = 0;
  double lautum = 0;
  double pointMutual = 0;
  double pointLautum = 0;
};

struct Report {
  Quantities quantities;
  std::vector<ResultCheck> results;
};

using Selection = std::vector<const Statement*>;

Selection everyResult();

/// Throws an `InputError` for an id that the catalogue lacks.
Selection resultsNamed(const std::vector<std::string>& ids);

/// What a space must be asked before `check` can report on the selection.
Request requestFor(const Selection& selection);
void addToRequest(const Assertion& assertion, Request& request);

/// The space must have finished.
Report check(const Selection& selection, const Space& space);
AssertionCheck check(const Assertion& assertion, const Space& space);

} // namespace gaplab
