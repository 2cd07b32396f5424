// Regression scenarios, their space, and their picture.

#include "conversions.hpp"
#include "gaplab/spaces/gaussian/gaussian_space.hpp"
#include "gaplab/spaces/gaussian/regression/picture.hpp"
#include "guarded.hpp"
#include "measure_summary.hpp"
#include "question.hpp"

namespace gaplab::bindings {
namespace {

std::unique_ptr<Space> regressionSpace(const RegressionScenario& scenario,
                                       const Question& question) {
  return std::make_unique<GaussianSpace>(scenario, requestFor(question));
}

} // namespace

EMSCRIPTEN_BINDINGS(regression) {
  using namespace emscripten;
  register_optional<Numbers>();
  value_object<RegressionNormalSpec>("RegressionNormalSpec")
      .field("mean", &RegressionNormalSpec::mean)
      .field("level", &RegressionNormalSpec::level)
      .field("isAroundTruth", &RegressionNormalSpec::isAroundTruth)
      .field("covariance", &RegressionNormalSpec::covariance)
      .field("variance", &RegressionNormalSpec::variance);
  registerArray<RegressionNormalSpec>("RegressionNormalSpec[]");
  register_optional<RegressionNormalSpec>();

  value_object<InputsSpec>("InputsSpec")
      .field("values", &InputsSpec::values)
      .field("count", &InputsSpec::count)
      .field("from", &InputsSpec::from)
      .field("to", &InputsSpec::to);

  value_object<FeaturesSpec>("FeaturesSpec")
      .field("kind", &FeaturesSpec::kind)
      .field("degree", &FeaturesSpec::degree)
      .field("count", &FeaturesSpec::count)
      .field("width", &FeaturesSpec::width)
      .field("rows", &FeaturesSpec::rows);

  value_object<ResponsesSpec>("ResponsesSpec")
      .field("truth", &ResponsesSpec::truth)
      .field("knots", &ResponsesSpec::knots)
      .field("formula", &ResponsesSpec::formula)
      .field("sigma", &ResponsesSpec::sigma);

  value_object<RegressionAlgorithmSpec>("RegressionAlgorithmSpec")
      .field("kind", &RegressionAlgorithmSpec::kind)
      .field("reference", &RegressionAlgorithmSpec::reference)
      .field("lambda", &RegressionAlgorithmSpec::lambda)
      .field("penalty", &RegressionAlgorithmSpec::penalty)
      .field("rate", &RegressionAlgorithmSpec::rate)
      .field("steps", &RegressionAlgorithmSpec::steps)
      .field("noise", &RegressionAlgorithmSpec::noise);

  value_object<RegressionGibbsSpec>("RegressionGibbsSpec")
      .field("reference", &RegressionGibbsSpec::reference)
      .field("lambda", &RegressionGibbsSpec::lambda)
      .field("dependsOnData", &RegressionGibbsSpec::dependsOnData);

  value_object<RegressionWorstCaseSpec>("RegressionWorstCaseSpec")
      .field("reference", &RegressionWorstCaseSpec::reference)
      .field("beta", &RegressionWorstCaseSpec::beta)
      .field("dependsOnModel", &RegressionWorstCaseSpec::dependsOnModel);

  value_object<RegressionFocusSpec>("RegressionFocusSpec")
      .field("dataset", &RegressionFocusSpec::dataset)
      .field("seed", &RegressionFocusSpec::seed)
      .field("model", &RegressionFocusSpec::model)
      .field("alpha", &RegressionFocusSpec::alpha)
      .field("modelMeasures", &RegressionFocusSpec::modelMeasures)
      .field("pointMeasures", &RegressionFocusSpec::pointMeasures);

  value_object<RegressionScenario>("RegressionScenario")
      .field("n", &RegressionScenario::n)
      .field("inputs", &RegressionScenario::inputs)
      .field("features", &RegressionScenario::features)
      .field("data", &RegressionScenario::data)
      .field("algorithm", &RegressionScenario::algorithm)
      .field("gibbs", &RegressionScenario::gibbs)
      .field("worstCase", &RegressionScenario::worstCase)
      .field("focus", &RegressionScenario::focus);

  function("regressionSpace", guarded<regressionSpace>);

  value_object<Band>("Band")
      .field("weight", &Band::weight)
      .field("centre", &Band::centre)
      .field("deviation", &Band::deviation)
      .field("draws", &Band::draws);
  registerArray<Band>("Band[]");

  registerMeasure<MeasureBands>("MeasureBands");
  registerArray<MeasureBands>("MeasureBands[]");

  value_object<RegressionPicture>("RegressionPicture")
      .field("isOnModels", &RegressionPicture::isOnModels)
      .field("isAveraged", &RegressionPicture::isAveraged)
      .field("featureCount", &RegressionPicture::featureCount)
      .field("inputs", &RegressionPicture::inputs)
      .field("truth", &RegressionPicture::truth)
      .field("responses", &RegressionPicture::responses)
      .field("meanResponses", &RegressionPicture::meanResponses)
      .field("grid", &RegressionPicture::grid)
      .field("truthCurve", &RegressionPicture::truthCurve)
      .field("knots", &RegressionPicture::knots)
      .field("model", &RegressionPicture::model)
      .field("modelCurve", &RegressionPicture::modelCurve)
      .field("fitted", &RegressionPicture::fitted)
      .field("output", &RegressionPicture::output)
      .field("refits", &RegressionPicture::refits)
      .field("meanFit", &RegressionPicture::meanFit)
      .field("measures", &RegressionPicture::measures);

  function("regressionPicture", guarded<pictureOf>);
}

} // namespace gaplab::bindings
