#include "gaplab/spaces/gaussian/measure_query.hpp"

#include "gaplab/spaces/gaussian/answers.hpp"
#include "gaplab/terms/names.hpp"
#include "gaplab/terms/notation.hpp"

namespace gaplab {
namespace {

std::vector<MeasureId> measuresBehind(const Term& term) {
  if (term.kind == TermKind::logPartition) {
    return {term.a, {term.a.source, true}};
  }
  if (arity(term.kind) == 0) {
    return {terms::kernel, terms::marginal};
  }
  std::vector<MeasureId> measures{term.a};
  if (arity(term.kind) > 1 && term.b != term.a) {
    measures.push_back(term.b);
  }
  if (arity(term.kind) > 2 && term.c != term.a && term.c != term.b) {
    measures.push_back(term.c);
  }
  return measures;
}

} // namespace

Scope scopeOf(const MeasureQuery& query) {
  return query.term.empty() ? requireScope(query.scope) : requireTerm(query.term).scope;
}

std::vector<MeasureId> measuresOf(const MeasureQuery& query) {
  std::vector<MeasureId> measures;
  if (!query.term.empty()) {
    measures = measuresBehind(requireTerm(query.term));
  }
  for (const std::string& name : query.measures) {
    measures.push_back(requireMeasure(scopeOf(query), name));
  }
  return measures;
}

MeasureSummary summaryOf(const gaussian::Problem& problem, Scope scope, MeasureId id) {
  const gaussian::Side& side = problem.side(scope);
  const bool isWorstCase = id.tilted && !isOnModels(scope);
  return {.name = nameOf(scope, id),
          .tex = texOf(scope, id),
          .words = wordsFor(scope, id),
          .absence = judge({ConditionKind::tiltExists, scope, id}, problem).witness,
          .threshold = isWorstCase ? thresholdOf(side.law({id.source}), side.cost) : 0,
          .risk = valueOf({TermKind::risk, scope, id}, problem).value};
}

} // namespace gaplab
