#include "gaplab/spaces/finite/sums/outcome_table.hpp"

#include "gaplab/measures/integrals.hpp"
#include "gaplab/spaces/finite/sums/summand.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"
#include "gaplab/terms/names.hpp"
#include "gaplab/terms/notation.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace gaplab {
namespace {

std::vector<MeasureId> measuresOf(const Term& term) {
  if (term.kind == TermKind::logPartition) {
    return {term.a, {term.a.source, true}};
  }
  const std::array slots{term.a, term.b, term.c};
  std::vector<MeasureId> measures{term.a};
  for (int slot = 1; slot < arity(term.kind); ++slot) {
    if (std::ranges::find(measures, slots.at(slot)) == measures.end()) {
      measures.push_back(slots.at(slot));
    }
  }
  return measures;
}

double weighted(double weight, double summand) {
  return std::isfinite(summand) ? weight * summand : summand;
}

} // namespace

MeasureHeading measureHeading(Scope scope, MeasureId id) {
  return {nameOf(scope, id), texOf(scope, id), wordsFor(scope, id)};
}

const char* outcomeKind(Scope scope, Enumeration enumeration) {
  if (scope == Scope::overDatasets && enumeration == Enumeration::histograms) {
    return "histogram";
  }
  return isOnModels(scope) ? "dataset" : "model";
}

OutcomeTable::OutcomeTable(FiniteScenario scenario, const OutcomeQuery& query)
    : Walk(std::move(scenario)) {
  readQuery(query);
  page_.outer = outcomeKind(scope_, enumeration());
  page_.cells = cellLabels(problem(), scope_);
  for (const MeasureId id : measures_) {
    page_.measures.push_back(measureHeading(scope_, id));
  }
  if (term_ && !isSingleSum(*term_)) {
    meanIntegrand_.emplace(std::ssize(page_.cells));
    subscribe(scope_, [this](Outcome& outcome) { addToMeanIntegrand(outcome); });
  }
  subscribe(scope_, [this, offset = query.offset, limit = query.limit](Outcome& outcome) {
    if (page_.total >= offset && std::ssize(page_.rows) < limit) {
      record(outcome);
    }
    ++page_.total;
  });
}

void OutcomeTable::readQuery(const OutcomeQuery& query) {
  if (!query.term.empty()) {
    term_ = requireTerm(query.term);
    if (isBoundTerm(term_->kind) || isOfLinearFit(term_->kind)) {
      throw InputError("term", "is " + inQuotes(query.term) + ", which is no sum over outcomes");
    }
    scope_ = summationScope(*term_);
    measures_ = measuresOf(*term_);
    return;
  }
  scope_ = requireScope(query.scope);
  for (const std::string& name : query.measures) {
    measures_.push_back(requireMeasure(scope_, name));
  }
}

void OutcomeTable::record(Outcome& outcome) {
  OutcomeRow row{.label = outcome.label(), .weight = outcome.weight()};
  row.cost = toNumbers(outcome.cost());
  for (const MeasureId id : measures_) {
    const Measure* measure = outcome.measure(id);
    row.masses.push_back(measure != nullptr ? toNumbers(measure->mass) : Numbers{});
    row.logMasses.push_back(measure != nullptr ? toNumbers(measure->log) : Numbers{});
  }
  if (term_ && isSingleSum(*term_)) {
    row.summand = summandOf(*term_, outcome) + omittedFromSummand(*term_, outcome);
    row.contribution = weighted(row.weight, row.summand);
  }
  page_.rows.push_back(std::move(row));
}

void OutcomeTable::addToMeanIntegrand(Outcome& outcome) {
  if (!term_ || !meanIntegrand_) {
    return;
  }
  if (term_->kind == TermKind::crossRisk) {
    meanIntegrand_->add(outcome.weight(), outcome.cost());
  } else if (const Measure* b = outcome.measure(term_->b)) {
    meanIntegrand_->add(outcome.weight(), -b->log);
  } else {
    meanIntegrand_->add(1, Array::Constant(outcome.cost().size(), undefined));
  }
}

void OutcomeTable::fillCrossSummands() {
  if (!term_ || !meanIntegrand_) {
    return;
  }
  const Array integrand = meanIntegrand_->value();
  for (OutcomeRow& row : page_.rows) {
    if (!row.masses.front().empty()) {
      const Measure a{.log = toArray(row.logMasses.front()), .mass = toArray(row.masses.front())};
      const bool isRisk = term_->kind == TermKind::crossRisk;
      row.summand = expectation(integrand, a) - (isRisk ? 0 : entropy(a));
      row.contribution = weighted(row.weight, row.summand);
    }
  }
}

bool OutcomeTable::advance() {
  const bool isDone = Walk::advance();
  if (isDone) {
    fillCrossSummands();
  }
  return isDone;
}

} // namespace gaplab
