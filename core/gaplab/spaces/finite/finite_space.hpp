#pragma once

#include "gaplab/spaces/finite/bounds/finite_bound_terms.hpp"
#include "gaplab/spaces/finite/sums/condition_check.hpp"
#include "gaplab/spaces/finite/sums/cross_sum.hpp"
#include "gaplab/spaces/finite/sums/dataset_risk_sum.hpp"
#include "gaplab/spaces/finite/sums/fast_sums.hpp"
#include "gaplab/spaces/finite/sums/position_laws.hpp"
#include "gaplab/spaces/finite/sums/walk.hpp"
#include "gaplab/spaces/space.hpp"

#include <map>
#include <memory>

namespace gaplab {

/// Finitely many points and models, summed exactly. It keeps only sums, so its memory does not grow
/// with the number of datasets.
class FiniteSpace : public Space {
public:
  enum class Summation : std::uint8_t { fastest, termByTerm };

  FiniteSpace(FiniteScenario scenario, const Request& request);

  /// Sums along a walk that has not begun. Its own visitors see each outcome before the space does.
  FiniteSpace(std::unique_ptr<Walk> walk, const Request& request, Summation summation);

  bool advance() override;
  [[nodiscard]] double progress() const override;

  [[nodiscard]] Parameters parameters() const override;
  [[nodiscard]] TermValue valueOf(const Term& term) const override;
  [[nodiscard]] Judgement judge(const Condition& condition) const override;

  /// False for a term whose value comes from the `FastSums`.
  [[nodiscard]] bool sumsTermByTerm(const Term& term) const;

private:
  void track(const Term& term);
  void track(const Condition& condition);
  void trackPositions();
  [[nodiscard]] Walk::Visitor plainSumOf(const Term& term);
  void subscribeToSums(Scope scope, Walk::Visitor visitor);
  [[nodiscard]] bool needsRareDatasets() const;
  [[nodiscard]] bool hasPassForPositions() const;
  void refineTinyDivergences();
  [[nodiscard]] double sumOf(const Term& term) const;
  [[nodiscard]] double roundingOf(const Term& term) const;

  std::unique_ptr<Walk> walk_;
  double lossScale_;
  double lossSpread_;
  std::map<Term, WeightedSum> singleSums_;
  std::map<Term, CrossSum> crossSums_;
  std::map<Term, DatasetRiskSum> datasetRiskSums_;
  std::map<Condition, ConditionCheck> conditionChecks_;
  /// Null for a walk that is summed term by term.
  std::unique_ptr<FastSums> fast_;
  bool isRefining_ = false;
  std::unique_ptr<PositionLaws> positions_;
  std::unique_ptr<FiniteBoundTerms> boundTerms_;
};

} // namespace gaplab
