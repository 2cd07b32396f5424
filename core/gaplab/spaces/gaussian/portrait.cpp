#include "gaplab/spaces/gaussian/portrait.hpp"

#include "gaplab/spaces/gaussian/answers.hpp"
#include "gaplab/spaces/gaussian/mean_scenario.hpp"
#include "gaplab/terms/names.hpp"
#include "gaplab/terms/notation.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab {
namespace {

using namespace gaussian;

Numbers centreNumbers(const Affine& vector) {
  return tableOf(transposed(centreOf(vector))).front();
}

void addEllipse(ComponentPortrait& portrait) {
  const Table& covariance = portrait.covariance;
  const bool isOnLine = covariance.size() == 1;
  const double across = covariance[0][0];
  const double up = isOnLine ? 0 : covariance[1][1];
  const double shared = isOnLine ? 0 : covariance[1][0];
  const double middle = (across + up) / 2;
  const double excess = std::hypot((across - up) / 2, shared);
  portrait.major = std::sqrt(middle + excess);
  portrait.minor = std::sqrt(std::max(0.0, middle - excess));
  portrait.angle = std::atan2(2 * shared, across - up) / 2;
}

MeasurePortrait measurePortrait(const Problem& problem, Scope scope, MeasureId id) {
  const Side& side = problem.side(scope);
  const Normal& outerLaw = isOnModels(scope) ? problem.sampleMeanLaw : problem.modelLaw;
  MeasurePortrait portrait{
      .name = nameOf(scope, id),
      .tex = texOf(scope, id),
      .words = wordsFor(scope, id),
      .components = {},
      .absence = judge({ConditionKind::tiltExists, scope, id}, problem).witness,
      .threshold =
          id.tilted && !isOnModels(scope) ? thresholdOf(side.law({id.source}), side.cost) : 0,
      .risk = valueOf({TermKind::risk, scope, id}, problem).value};
  for (const Component& component : side.law(id).components) {
    const Normal& normal = component.normal;
    Matrix slope = zeros(normal.dimension(), outerLaw.rank());
    setColumns(slope, 0, slopeOf(normal.mean));
    portrait.components.push_back({component.weight(), centreNumbers(normal.mean),
                                   tableOf(product(slope, outerLaw.spread.whitener)),
                                   tableOf(normal.covariance())});
    addEllipse(portrait.components.back());
  }
  return portrait;
}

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

Portrait portraitOf(const GaussianScenario& scenario, const PortraitQuery& query) {
  const Problem problem(linearScenarioOf(scenario));
  const bool isOfTerm = !query.term.empty();
  const Scope scope = isOfTerm ? requireTerm(query.term).scope : requireScope(query.scope);
  std::vector<MeasureId> measures;
  if (isOfTerm) {
    measures = measuresBehind(requireTerm(query.term));
  }
  for (const std::string& name : query.measures) {
    measures.push_back(requireMeasure(scope, name));
  }
  Portrait portrait{
      isOnModels(scope), isAveraged(scope), centreNumbers(problem.side(scope).outer), {}};
  for (const MeasureId id : measures) {
    portrait.measures.push_back(measurePortrait(problem, scope, id));
  }
  return portrait;
}

} // namespace gaplab
