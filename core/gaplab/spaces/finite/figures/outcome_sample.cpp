#include "gaplab/spaces/finite/figures/outcome_sample.hpp"

#include "gaplab/measures/integrals.hpp"
#include "gaplab/terms/names.hpp"

#include <utility>

namespace gaplab::figures {

OutcomeSample::OutcomeSample(FiniteScenario scenario, const SampleQuery& query)
    : Walk(std::move(scenario)), scope_(requireScope(query.scope)), limit_(query.rows),
      groups_(std::ssize(cellLabels(problem(), scope_)), query.cells),
      nextDraw_(random_.uniform()) {
  requireRoom("rows", limit_);
  for (const std::string& name : query.measures) {
    measures_.push_back(requireMeasure(scope_, name));
  }
  subscribe(scope_, [this](Outcome& outcome) { visit(outcome); });
}

void OutcomeSample::visit(Outcome& outcome) {
  if (++total_ <= limit_) {
    first_.push_back(rowOf(outcome, outcome.weight()));
  }
  weightSoFar_.add(outcome.weight(), 1);
  if (const int strata = strataUpTo(weightSoFar_.value()); strata > 0) {
    drawn_.push_back(rowOf(outcome, static_cast<double>(strata) / limit_));
  }
}

int OutcomeSample::strataUpTo(double cumulativeWeight) {
  const int before = stratum_;
  while (stratum_ < limit_ && stratum_ + nextDraw_ < cumulativeWeight * limit_) {
    ++stratum_;
    nextDraw_ = random_.uniform();
  }
  return stratum_ - before;
}

SampleRow OutcomeSample::rowOf(Outcome& outcome, double share) const {
  SampleRow row{outcome.label(), outcome.weight(), share, groups_.means(outcome.cost())};
  for (const MeasureId id : measures_) {
    const Measure* measure = outcome.measure(id);
    const bool hasRisk = measure != nullptr && measure->isProbability;
    row.masses.push_back(measure != nullptr ? groups_.sums(measure->mass) : Numbers{});
    row.risks.push_back(hasRisk ? expectation(outcome.cost(), *measure) : undefined);
  }
  return row;
}

Sample OutcomeSample::sample() const {
  Sample sample{.outer = outcomeKind(scope_, enumeration()),
                .total = total_,
                .cells = groups_.labels(cellLabels(problem(), scope_)),
                .cellsInGroup = static_cast<int>(groups_.cellsInGroup()),
                .rows = total_ <= limit_ ? first_ : drawn_};

  for (const MeasureId id : measures_) {
    sample.measures.push_back(measureHeading(scope_, id));
  }
  return sample;
}

} // namespace gaplab::figures
