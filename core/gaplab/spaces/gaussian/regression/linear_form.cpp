#include "gaplab/spaces/gaussian/regression/linear_form.hpp"

#include "gaplab/measures/rules.hpp"
#include "gaplab/spaces/gaussian/regression/draws.hpp"
#include "gaplab/spaces/gaussian/regression/least_squares.hpp"
#include "gaplab/spaces/gaussian/regression/truth.hpp"
#include "gaplab/spaces/gaussian/validation.hpp"
#include "gaplab/support/input_error.hpp"
#include "gaplab/support/text.hpp"

namespace gaplab::gaussian {
namespace {

/// Where a measure lives: on the models, or on the responses.
struct Domain {
  Dimension dimension;
  /// Empty on the models.
  Numbers truth{};
};

Factor readSpread(const RegressionNormalSpec& spec, const std::string& path,
                  const Dimension& dimension, Definite definite) {
  const auto size = static_cast<Index>(dimension.size);
  if (spec.covariance) {
    requireCovariance(*spec.covariance, path, dimension, definite);
    const Matrix covariance = matrixOf(*spec.covariance);
    return factorOf(covariance, definite == Definite::strictly ? size : rankOf(covariance));
  }
  if (definite == Definite::strictly || spec.variance != 0) {
    requirePositive(spec.variance, path, "a variance");
  }
  return isotropicFactor(spec.variance, size);
}

Numbers readMean(const RegressionNormalSpec& spec, const std::string& path, const Domain& domain) {
  if (spec.mean) {
    requireVector(*spec.mean, path, domain.dimension);
    return *spec.mean;
  }
  if (spec.isAroundTruth && domain.truth.empty()) {
    throw InputError(path, "is the truth, but only a measure on the responses can have that mean");
  }
  requireNumber(spec.level, path);
  return spec.isAroundTruth ? domain.truth : Numbers(domain.dimension.size, spec.level);
}

Normal readNormal(const RegressionNormalSpec& spec, const std::string& path, const Domain& domain) {
  return {constantAt(columnOf(readMean(spec, path + ".mean", domain))),
          readSpread(spec, path + ".covariance", domain.dimension, Definite::strictly)};
}

Law readReference(const RegressionReferenceSpec& spec, const std::string& path,
                  const Domain& models) {
  return spec ? Law::of(readNormal(*spec, path, models)) : Law::lebesgue();
}

void readPair(const std::vector<RegressionNormalSpec>& pair, const std::string& path,
              const Domain& domain, FreeMeasures& free) {
  requirePair(pair.size(), path);
  free.first = readNormal(pair[0], indexed(path, 0), domain);
  free.second = readNormal(pair[1], indexed(path, 1), domain);
}

LinearLearner readLearner(const RegressionScenario& scenario, const Design& design,
                          const Domain& models) {
  const RegressionAlgorithmSpec& spec = scenario.algorithm;
  if (spec.kind == "ridge" || spec.kind == "descent") {
    return leastSquaresLearner(
        spec, design,
        readSpread(spec.noise, "algorithm.covariance", models.dimension, Definite::weakly));
  }
  if (spec.kind != "gibbs") {
    throw InputError("algorithm.kind",
                     "is " + inQuotes(spec.kind) + ", but must be gibbs, ridge or descent");
  }
  const Index featureCount = design.features.cols();
  if (!spec.reference && design.rank < featureCount) {
    throw InputError(scenario.gibbs.reference ? "algorithm.reference" : "gibbs.reference",
                     "is Lebesgue measure, on which the Gibbs algorithm needs independent "
                     "features, but the inputs tell apart only " +
                         std::to_string(design.rank) + " of these " + std::to_string(featureCount) +
                         ". Use a Gaussian reference, or fewer features");
  }
  const Law reference = readReference(spec.reference, "algorithm.reference", models);
  requirePositive(spec.lambda, "algorithm.lambda", "λ");
  return {.reference = reference, .lambda = spec.lambda, .modelRank = featureCount};
}

void requireSigma(double sigma) {
  require(sigma != 0, "data.sigma", sigma,
          "σ must be more than 0: without noise every dataset is the same, and nothing can "
          "overfit. Try 1e-6");
  // These are the limits of a variance.
  require(sigma >= 1e-9 && sigma <= 1e9, "data.sigma", sigma, "σ must lie between 1e-9 and 1e9");
}

void readFocus(const RegressionScenario& scenario, const Domain& models, const Domain& points,
               LinearScenario& linear) {
  constexpr double largestSeed = 0xffffffff;
  const RegressionFocusSpec& focus = scenario.focus;
  requireWhole(focus.seed, "focus.seed", 0, largestSeed);
  if (focus.dataset) {
    requireFocusDataset(*focus.dataset, scenario.n, points.dimension);
  }
  linear.focusDataset =
      focus.dataset ? summaryOf(*focus.dataset) : drawFocusDataset(scenario, linear.data);
  if (focus.model) {
    requireVector(*focus.model, "focus.model", models.dimension);
    linear.focusModel = columnOf(*focus.model);
  }
  requireAlpha(focus.alpha);
  linear.alpha = focus.alpha;
  readPair(focus.modelMeasures, "focus.modelMeasures", models, linear.onModels);
  readPair(focus.pointMeasures, "focus.pointMeasures", points, linear.onPoints);
}

} // namespace

LinearScenario linearScenarioOf(const RegressionScenario& scenario) {
  const Inputs inputs(scenario.inputs);
  const std::size_t m = inputs.values.size();
  const Domain points{{m, "needs one for each of " + counted(m, "input")},
                      readTruth(scenario.data, inputs)};
  requireSampleSize(scenario.n);
  requireSigma(scenario.data.sigma);
  const Design design(scenario.features, inputs);
  const auto p = static_cast<std::size_t>(design.features.cols());
  const Domain models{{p, "needs one for each of " + counted(p, "feature")}};

  LinearScenario linear;
  linear.n = scenario.n;
  linear.integratesEveryMixture = true;
  linear.features = design.features;
  linear.hasIndependentFeatures = design.rank == design.features.cols();
  linear.lossWeight = 1 / static_cast<double>(m);
  linear.sigma = scenario.data.sigma;
  linear.data = {constantAt(columnOf(points.truth)),
                 isotropicFactor(linear.sigma * linear.sigma, design.features.rows())};

  // The algorithm may have inherited Q and λ, so they are blamed first.
  const RegressionGibbsSpec& gibbs = scenario.gibbs;
  linear.onModels.setReference(readReference(gibbs.reference, "gibbs.reference", models),
                               gibbs.dependsOnData);
  requirePositive(gibbs.lambda, "gibbs.lambda", "λ");
  linear.onModels.temperature = gibbs.lambda;
  linear.learner = readLearner(scenario, design, models);

  const RegressionWorstCaseSpec& worstCase = scenario.worstCase;
  linear.onPoints.setReference(
      Law::of(readNormal(worstCase.reference, "worstCase.reference", points)),
      worstCase.dependsOnModel);
  requirePositive(worstCase.beta, "worstCase.beta", "β");
  linear.onPoints.temperature = -worstCase.beta;

  readFocus(scenario, models, points, linear);
  return linear;
}

} // namespace gaplab::gaussian
