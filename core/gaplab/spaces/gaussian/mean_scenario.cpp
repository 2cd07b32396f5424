#include "gaplab/spaces/gaussian/mean_scenario.hpp"

#include "gaplab/spaces/gaussian/validation.hpp"

namespace gaplab::gaussian {
namespace {

Normal normalOf(const NormalSpec& spec) {
  return {constantAt(columnOf(spec.mean)),
          factorOf(matrixOf(spec.covariance), std::ssize(spec.mean))};
}

Law lawOf(const ReferenceSpec& reference) {
  return reference ? Law::of(normalOf(*reference)) : Law::lebesgue();
}

LinearLearner learnerOf(const GaussianAlgorithmSpec& spec, Index dimension) {
  if (spec.kind == "gibbs") {
    return {.reference = lawOf(spec.reference), .lambda = spec.lambda, .modelRank = dimension};
  }
  const Index noiseRank = rankOf(spec.covariance);
  return {.gain = scaled(spec.gain, identity(dimension)),
          .offset = columnOf(spec.offset),
          .noise = factorOf(matrixOf(spec.covariance), noiseRank),
          .modelRank = spec.gain == 0 ? noiseRank : dimension};
}

FreeMeasures freeMeasuresOf(const ReferenceSpec& reference, bool isKernel, double temperature,
                            const std::vector<NormalSpec>& pair) {
  return {isKernel ? std::nullopt : std::optional(lawOf(reference)), temperature, normalOf(pair[0]),
          normalOf(pair[1])};
}

} // namespace

LinearScenario linearScenarioOf(const GaussianScenario& scenario) {
  validate(scenario);
  const Index dimension = std::ssize(scenario.data.mean);
  const auto& [n, data, algorithm, gibbs, worstCase, focus] = scenario;
  return {.n = n,
          .pointMap = identity(dimension),
          .modelMap = identity(dimension),
          .data = normalOf(data),
          .learner = learnerOf(algorithm, dimension),
          .onModels = freeMeasuresOf(gibbs.reference, gibbs.dependsOnData, gibbs.lambda,
                                     focus.modelMeasures),
          .onPoints = freeMeasuresOf(worstCase.reference, worstCase.dependsOnModel, -worstCase.beta,
                                     focus.pointMeasures),
          .alpha = focus.alpha,
          .focusDataset = focus.dataset,
          .focusModel = columnOf(focus.model)};
}

} // namespace gaplab::gaussian
