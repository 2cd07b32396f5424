// Gaussian scenarios, their space, and the parameters of their measures.

#include "conversions.hpp"
#include "gaplab/spaces/gaussian/gaussian_space.hpp"
#include "gaplab/spaces/gaussian/portrait.hpp"
#include "guarded.hpp"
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

  value_object<PortraitQuery>("PortraitQuery")
      .field("term", &PortraitQuery::term)
      .field("scope", &PortraitQuery::scope)
      .field("measures", &PortraitQuery::measures);

  value_object<ComponentPortrait>("ComponentPortrait")
      .field("weight", &ComponentPortrait::weight)
      .field("mean", &ComponentPortrait::mean)
      .field("gain", &ComponentPortrait::gain)
      .field("covariance", &ComponentPortrait::covariance)
      .field("major", &ComponentPortrait::major)
      .field("minor", &ComponentPortrait::minor)
      .field("angle", &ComponentPortrait::angle);
  registerArray<ComponentPortrait>("ComponentPortrait[]");

  value_object<MeasurePortrait>("MeasurePortrait")
      .field("name", &MeasurePortrait::name)
      .field("tex", &MeasurePortrait::tex)
      .field("words", &MeasurePortrait::words)
      .field("components", &MeasurePortrait::components)
      .field("absence", &MeasurePortrait::absence)
      .field("threshold", &MeasurePortrait::threshold)
      .field("risk", &MeasurePortrait::risk);
  registerArray<MeasurePortrait>("MeasurePortrait[]");

  value_object<Portrait>("Portrait")
      .field("isOnModels", &Portrait::isOnModels)
      .field("isAveraged", &Portrait::isAveraged)
      .field("outer", &Portrait::outer)
      .field("measures", &Portrait::measures);

  function("gaussianPortrait", guarded<portraitOf>);
}

} // namespace gaplab::bindings
