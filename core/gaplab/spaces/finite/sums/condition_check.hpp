#pragma once

#include "gaplab/spaces/finite/sums/outcome.hpp"
#include "gaplab/spaces/space.hpp"

#include <optional>

namespace gaplab {

/// Tests one condition on each outcome in turn, and keeps the first counterexample as its reason.
class ConditionCheck {
public:
  ConditionCheck(const Condition& condition, const FiniteProblem& problem);

  /// False when the scenario's form settles the condition, and no outcome need be seen.
  [[nodiscard]] bool needsOutcomes() const { return needsOutcomes_; }

  void add(Outcome& outcome) {
    if (judgement_.met) {
      inspect(outcome);
    }
  }

  [[nodiscard]] const Judgement& judgement() const { return judgement_; }

private:
  void inspect(Outcome& outcome);
  void refute(const Outcome& outcome, const std::string& because);
  const Measure* requireExists(Outcome& outcome, MeasureId id);

  void requireContinuous(Outcome& outcome, MeasureId measure, MeasureId reference);
  void requireEqual(const Outcome& outcome, const Measure& measure, const Measure& other,
                    const char* whose, const char* otherwise);
  void requireProduct(const Outcome& outcome);
  void requireOrderBlind(Outcome& outcome);
  void requireFixedReference(Outcome& outcome);
  void requireLikelihoodSupport(Outcome& outcome);
  void requireEqualRatios(Outcome& outcome);

  Condition condition_;
  bool needsOutcomes_ = true;
  Judgement judgement_;
  std::optional<Measure> firstReference_;
  /// A second copy, because training overwrites the law that the outcome holds.
  Algorithm algorithm_;
};

} // namespace gaplab
