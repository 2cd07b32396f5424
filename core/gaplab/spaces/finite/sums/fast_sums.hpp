#pragma once

#include "gaplab/spaces/finite/sums/moment_sums.hpp"
#include "gaplab/spaces/finite/sums/support_patterns.hpp"
#include "gaplab/spaces/finite/sums/walk.hpp"
#include "gaplab/terms/condition.hpp"

#include <optional>
#include <set>

namespace gaplab {

/// Spares a large walk most of its work. Terms share their integrals, what depends on supports
/// alone is judged once for each pattern of supports, and datasets too rare to change a sum are
/// left out of it.
class FastSums {
public:
  /// Whether the walk is large enough to need them.
  static bool suits(const Walk& walk);

  /// Whether the supports at a dataset decide the condition there.
  static bool dependsOnSupportsAlone(const Condition& condition);

  /// The walk must not have begun.
  explicit FastSums(Walk& walk);

  /// Sums the term if it suits `MomentSums`, and says whether it does. That value holds only if the
  /// term is finite, which its plain sum over one dataset of each pattern tells.
  bool track(const Term& term);
  void forget(const Term& term) { terms_.erase(term); }
  [[nodiscard]] const std::set<Term>& terms() const { return terms_; }
  [[nodiscard]] double finiteValue(const Term& term) const { return moments_.value(term); }

  /// Shows the visitor the first dataset of each pattern of supports.
  void subscribeToPatterns(Walk::Visitor visitor);
  /// Shows the visitor those, and every dataset that is not negligible.
  void subscribeToSums(Walk::Visitor visitor);

  /// Says that no visitor of the walk itself needs the negligible datasets any more.
  void skipNegligibleDatasets();

private:
  void visit(Outcome& outcome);
  [[nodiscard]] double findNegligibleLogWeight() const;

  Walk& walk_;
  MomentSums moments_;
  SupportPatterns patterns_;
  std::set<Term> terms_;
  std::vector<Walk::Visitor> patternVisitors_;
  std::vector<Walk::Visitor> sumVisitors_;
  /// Known from the first visit on.
  std::optional<double> negligibleLogWeight_;
};

} // namespace gaplab
