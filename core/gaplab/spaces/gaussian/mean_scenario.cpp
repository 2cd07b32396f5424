#include "gaplab/spaces/gaussian/mean_scenario.hpp"

#include "gaplab/spaces/gaussian/validation.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"

namespace gaplab::gaussian {
namespace {

Normal readNormal(const NormalSpec& spec, const std::string& path, const Dimension& dimension) {
  requireVector(spec.mean, path + ".mean", dimension);
  requireCovariance(spec.covariance, path + ".covariance", dimension, Definite::strictly);
  return {constantAt(columnOf(spec.mean)),
          factorOf(matrixOf(spec.covariance), std::ssize(spec.mean))};
}

Law readReference(const ReferenceSpec& spec, const std::string& path, const Dimension& dimension) {
  return spec ? Law::of(readNormal(*spec, path, dimension)) : Law::lebesgue();
}

LinearLearner readLearner(const GaussianAlgorithmSpec& spec, const Dimension& dimension) {
  const auto size = static_cast<Index>(dimension.size);
  if (spec.kind == "gibbs") {
    const Law reference = readReference(spec.reference, "algorithm.reference", dimension);
    requirePositive(spec.lambda, "algorithm.lambda", "λ");
    return {.reference = reference, .lambda = spec.lambda, .modelRank = size};
  }
  if (spec.kind != "shrinkage") {
    throw InputError("algorithm.kind",
                     "is " + inQuotes(spec.kind) + ", but must be gibbs or shrinkage");
  }
  requireNumber(spec.gain, "algorithm.gain");
  requireVector(spec.offset, "algorithm.offset", dimension);
  requireCovariance(spec.covariance, "algorithm.covariance", dimension, Definite::weakly);
  const Matrix noise = matrixOf(spec.covariance);
  const Index noiseRank = rankOf(noise);
  return {.gain = scaled(spec.gain, identity(size)),
          .offset = columnOf(spec.offset),
          .noise = factorOf(noise, noiseRank),
          .modelRank = spec.gain == 0 ? noiseRank : size};
}

void readPair(const std::vector<NormalSpec>& pair, const std::string& path,
              const Dimension& dimension, FreeMeasures& free) {
  requirePair(pair.size(), path);
  free.first = readNormal(pair[0], indexed(path, 0), dimension);
  free.second = readNormal(pair[1], indexed(path, 1), dimension);
}

Dimension dimensionOf(const NormalSpec& data) {
  const std::size_t size = data.mean.size();
  if (size < 1 || size > largestDimension) {
    throw InputError("data.mean", "has " + counted(size, "number") +
                                      ", but the Gaussian space has from 1 to " +
                                      counted(largestDimension, "dimension"));
  }
  return {size, "data.mean sets " + counted(size, "dimension")};
}

} // namespace

LinearScenario linearScenarioOf(const GaussianScenario& scenario) {
  const auto& [n, data, algorithm, gibbs, worstCase, focus] = scenario;
  const Dimension dimension = dimensionOf(data);
  requireSampleSize(n);
  LinearScenario linear;
  linear.n = n;
  linear.features = identity(std::ssize(data.mean));
  linear.data = readNormal(data, "data", dimension);

  // The algorithm may have inherited Q and λ, so they are blamed first.
  linear.onModels.setReference(readReference(gibbs.reference, "gibbs.reference", dimension),
                               gibbs.dependsOnData);
  requirePositive(gibbs.lambda, "gibbs.lambda", "λ");
  linear.onModels.temperature = gibbs.lambda;
  linear.learner = readLearner(algorithm, dimension);

  linear.onPoints.setReference(
      Law::of(readNormal(worstCase.reference, "worstCase.reference", dimension)),
      worstCase.dependsOnModel);
  requirePositive(worstCase.beta, "worstCase.beta", "β");
  linear.onPoints.temperature = -worstCase.beta;

  if (focus.dataset) {
    requireFocusDataset(*focus.dataset, n, dimension);
  }
  linear.focusDataset = focus.dataset ? summaryOf(*focus.dataset) : typicalDataset(linear.data, n);
  requireVector(focus.model, "focus.model", dimension);
  linear.focusModel = columnOf(focus.model);
  requireAlpha(focus.alpha);
  linear.alpha = focus.alpha;
  readPair(focus.modelMeasures, "focus.modelMeasures", dimension, linear.onModels);
  readPair(focus.pointMeasures, "focus.pointMeasures", dimension, linear.onPoints);
  return linear;
}

} // namespace gaplab::gaussian
