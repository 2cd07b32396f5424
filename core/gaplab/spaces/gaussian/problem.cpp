#include "gaplab/spaces/gaussian/problem.hpp"

#include "gaplab/spaces/gaussian/validation.hpp"

#include <utility>

namespace gaplab::gaussian {
namespace {

Normal normalOf(const NormalSpec& spec) {
  return {constantAt(columnOf(spec.mean)),
          factorOf(matrixOf(spec.covariance), std::ssize(spec.mean))};
}

Law lawOf(const ReferenceSpec& reference) {
  return reference ? Law::of(normalOf(*reference)) : Law::lebesgue();
}

/// A draw from the measure, as the outer variable.
Affine drawFrom(const Normal& law) {
  return varying(centreOf(law.mean), law.spread.root);
}

/// Adds the measures of the focus and every tilt to a side that has its first three sources.
Side completed(Side side, const std::vector<NormalSpec>& pair, double alpha) {
  const auto source = [&](Source which) -> Law& {
    return side.sources.at(static_cast<std::size_t>(which));
  };
  const Normal first = normalOf(pair[0]);
  const Normal second = normalOf(pair[1]);
  source(Source::first) = Law::of(first);
  source(Source::second) = Law::of(second);
  source(Source::mixture) = mixtureOf(first, second, alpha);
  source(Source::flat) = Law::lebesgue();
  for (std::size_t index = 0; index < side.sources.size(); ++index) {
    side.tilts.at(index) = tilt(side.sources.at(index), side.outer, side.temperature);
  }
  return side;
}

} // namespace

Problem::Problem(GaussianScenario given) : scenario(std::move(given)) {
  validate(scenario);
  const Real n = scenario.n;
  pointLaw = normalOf(scenario.data);
  const Index dimension = pointLaw.dimension();
  sampleMeanLaw = {pointLaw.mean,
                   factorOf(scaled(reciprocal(n), pointLaw.covariance()), dimension)};

  const Normal output = train(drawFrom(sampleMeanLaw));
  const Matrix modelCovariance = sum(gram(slopeOf(output.mean)), output.covariance());
  modelLaw = {constantAt(centreOf(output.mean)),
              learns() ? factorOf(modelCovariance, dimension) : output.spread};
  invertAlgorithm(output);

  const Real expectedScatter = (n - 1) * reciprocal(n) * sumOfSquares(pointLaw.spread.root);
  // In the order of `Scope`.
  sides_ = {onModels(drawFrom(sampleMeanLaw), expectedScatter), atFocusDataset(expectedScatter),
            onPoints(drawFrom(modelLaw)), onPoints(constantAt(columnOf(scenario.focus.model)))};
}

bool Problem::learns() const {
  return scenario.algorithm.kind == "gibbs" || scenario.algorithm.gain != 0;
}

Normal Problem::train(const Affine& sampleMean) const {
  const GaussianAlgorithmSpec& algorithm = scenario.algorithm;
  if (algorithm.kind == "gibbs") {
    return tilt(lawOf(algorithm.reference), sampleMean, algorithm.lambda).law.normal();
  }
  return {sum(scaled(algorithm.gain, sampleMean), constantAt(columnOf(algorithm.offset))),
          factorOf(matrixOf(algorithm.covariance), rankOf(algorithm.covariance))};
}

void Problem::invertAlgorithm(const Normal& output) {
  const Matrix& meanRoot = sampleMeanLaw.spread.root;
  const Matrix& whitener = modelLaw.spread.whitener;
  const Matrix slope = slopeOf(output.mean);
  regression_ = product(product(meanRoot, transposed(product(whitener, slope))), whitener);
  // The residual's two independent parts add up, where the usual formula would subtract.
  const Matrix fromData = difference(meanRoot, product(regression_, slope));
  const Matrix fromNoise = product(regression_, output.spread.root);
  const Index rank = learns() ? output.rank() : output.dimension();
  posteriorSpread_ = factorOf(sum(gram(fromData), gram(fromNoise)), rank);
}

Normal Problem::sampleMeanGiven(const Affine& model) const {
  return {sum(pointLaw.mean, product(regression_, difference(model, modelLaw.mean))),
          posteriorSpread_};
}

// A point is z̄ plus a deviation that is independent of z̄, and so of the model.
Normal Problem::pointGiven(const Affine& model) const {
  Normal law = sampleMeanGiven(model);
  if (const Real n = scenario.n; n > 1) {
    const Matrix deviation = scaled((n - 1) * reciprocal(n), pointLaw.covariance());
    law.spread = factorOf(sum(law.covariance(), deviation), law.dimension());
  }
  return law;
}

Side Problem::onModels(const Affine& sampleMean, Real scatter) const {
  const GaussianGibbsSpec& gibbs = scenario.gibbs;
  const Law kernel = Law::of(train(sampleMean));
  const Law reference = gibbs.dependsOnData ? kernel : lawOf(gibbs.reference);
  return completed({sampleMean, scatter, gibbs.lambda, {kernel, Law::of(modelLaw), reference}},
                   scenario.focus.modelMeasures, scenario.focus.alpha);
}

Side Problem::onPoints(const Affine& model) const {
  const GaussianWorstCaseSpec& worstCase = scenario.worstCase;
  const Law kernel = Law::of(pointGiven(model));
  const Law reference = worstCase.dependsOnModel ? kernel : Law::of(normalOf(worstCase.reference));
  return completed({model, 0, -worstCase.beta, {kernel, Law::of(pointLaw), reference}},
                   scenario.focus.pointMeasures, scenario.focus.alpha);
}

Side Problem::atFocusDataset(Real expectedScatter) const {
  if (!scenario.focus.dataset) {
    return onModels(pointLaw.mean, expectedScatter);
  }
  const Real n = scenario.n;
  Matrix total = zeros(pointLaw.dimension(), 1);
  for (const Numbers& point : *scenario.focus.dataset) {
    total = sum(total, columnOf(point));
  }
  const Matrix mean = scaled(reciprocal(n), total);
  Real squares = 0;
  for (const Numbers& point : *scenario.focus.dataset) {
    squares += sumOfSquares(difference(columnOf(point), mean));
  }
  return onModels(constantAt(mean), squares * reciprocal(n));
}

} // namespace gaplab::gaussian
