// Gaussian scenarios, their space, and the parameters of their measures.

#include "conversions.hpp"
#include "gaplab/spaces/gaussian/gaussian_space.hpp"
#include "gaplab/spaces/gaussian/measure_parameters.hpp"
#include "guarded.hpp"
#include "measure_summary.hpp"
#include "question.hpp"

namespace gaplab::bindings {
namespace {

std::unique_ptr<Space> gaussianSpace(const GaussianScenario& scenario, const Question& question) {
  return std::make_unique<GaussianSpace>(scenario, requestFor(question));
}

} // namespace

EMSCRIPTEN_BINDINGS(gaussian) {
  using namespace emscripten;
  value_object<NormalSpec>("NormalSpec")
      .field("mean", &NormalSpec::mean)
      .field("covariance", &NormalSpec::covariance);
  registerArray<NormalSpec>("NormalSpec[]");
  register_optional<NormalSpec>();
  register_optional<Table>();

  value_object<GaussianAlgorithmSpec>("GaussianAlgorithmSpec")
      .field("kind", &GaussianAlgorithmSpec::kind)
      .field("reference", &GaussianAlgorithmSpec::reference)
      .field("lambda", &GaussianAlgorithmSpec::lambda)
      .field("gain", &GaussianAlgorithmSpec::gain)
      .field("offset", &GaussianAlgorithmSpec::offset)
      .field("covariance", &GaussianAlgorithmSpec::covariance);

  value_object<GaussianGibbsSpec>("GaussianGibbsSpec")
      .field("reference", &GaussianGibbsSpec::reference)
      .field("lambda", &GaussianGibbsSpec::lambda)
      .field("dependsOnData", &GaussianGibbsSpec::dependsOnData);

  value_object<GaussianWorstCaseSpec>("GaussianWorstCaseSpec")
      .field("reference", &GaussianWorstCaseSpec::reference)
      .field("beta", &GaussianWorstCaseSpec::beta)
      .field("dependsOnModel", &GaussianWorstCaseSpec::dependsOnModel);

  value_object<GaussianFocusSpec>("GaussianFocusSpec")
      .field("dataset", &GaussianFocusSpec::dataset)
      .field("model", &GaussianFocusSpec::model)
      .field("alpha", &GaussianFocusSpec::alpha)
      .field("modelMeasures", &GaussianFocusSpec::modelMeasures)
      .field("pointMeasures", &GaussianFocusSpec::pointMeasures);

  value_object<GaussianScenario>("GaussianScenario")
      .field("n", &GaussianScenario::n)
      .field("data", &GaussianScenario::data)
      .field("algorithm", &GaussianScenario::algorithm)
      .field("gibbs", &GaussianScenario::gibbs)
      .field("worstCase", &GaussianScenario::worstCase)
      .field("focus", &GaussianScenario::focus);

  function("gaussianSpace", guarded<gaussianSpace>);

  value_object<MeasureQuery>("MeasureQuery")
      .field("term", &MeasureQuery::term)
      .field("scope", &MeasureQuery::scope)
      .field("measures", &MeasureQuery::measures);

  value_object<ComponentParameters>("ComponentParameters")
      .field("weight", &ComponentParameters::weight)
      .field("mean", &ComponentParameters::mean)
      .field("gain", &ComponentParameters::gain)
      .field("covariance", &ComponentParameters::covariance)
      .field("major", &ComponentParameters::major)
      .field("minor", &ComponentParameters::minor)
      .field("angle", &ComponentParameters::angle);
  registerArray<ComponentParameters>("ComponentParameters[]");

  registerMeasure<MeasureParameters>("MeasureParameters");
  registerArray<MeasureParameters>("MeasureParameters[]");

  value_object<GaussianMeasures>("GaussianMeasures")
      .field("isOnModels", &GaussianMeasures::isOnModels)
      .field("isAveraged", &GaussianMeasures::isAveraged)
      .field("outer", &GaussianMeasures::outer)
      .field("measures", &GaussianMeasures::measures);

  function("gaussianMeasures", guarded<gaussianMeasuresOf>);
}

} // namespace gaplab::bindings
