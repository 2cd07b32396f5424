#include "gaplab/spaces/gaussian/measure_parameters.hpp"

#include "gaplab/spaces/gaussian/mean_scenario.hpp"
#include "gaplab/spaces/gaussian/problem.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab {
namespace {

void addEllipse(ComponentParameters& parameters) {
  const Table& covariance = parameters.covariance;
  const bool isOnLine = covariance.size() == 1;
  const double across = covariance[0][0];
  const double up = isOnLine ? 0 : covariance[1][1];
  const double shared = isOnLine ? 0 : covariance[1][0];
  const double middle = (across + up) / 2;
  const double excess = std::hypot((across - up) / 2, shared);
  parameters.major = std::sqrt(middle + excess);
  parameters.minor = std::sqrt(std::max(0.0, middle - excess));
  parameters.angle = std::atan2(2 * shared, across - up) / 2;
}

MeasureParameters parametersOf(const gaussian::Problem& problem, Scope scope, MeasureId id) {
  using namespace gaussian;
  const Normal& outerLaw = isOnModels(scope) ? problem.sampleMeanLaw : problem.modelLaw;
  MeasureParameters parameters{summaryOf(problem, scope, id)};
  for (const Component& component : problem.side(scope).law(id).components) {
    const Normal& normal = component.normal;
    Matrix slope = zeros(normal.dimension(), outerLaw.rank());
    setColumns(slope, 0, slopeOf(normal.mean));
    parameters.components.push_back({component.weight(), numbersOf(centreOf(normal.mean)),
                                     tableOf(product(slope, outerLaw.spread.whitener)),
                                     tableOf(normal.covariance())});
    addEllipse(parameters.components.back());
  }
  return parameters;
}

} // namespace

GaussianMeasures gaussianMeasuresOf(const GaussianScenario& scenario, const MeasureQuery& query) {
  const gaussian::Problem problem(gaussian::linearScenarioOf(scenario));
  const Scope scope = scopeOf(query);
  GaussianMeasures found{isOnModels(scope),
                         isAveraged(scope),
                         gaussian::numbersOf(centreOf(problem.side(scope).outer)),
                         {}};
  for (const MeasureId id : measuresOf(query)) {
    found.measures.push_back(parametersOf(problem, scope, id));
  }
  return found;
}

} // namespace gaplab
