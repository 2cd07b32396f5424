#include "gaplab/spaces/gaussian/problem.hpp"

#include <cmath>
#include <utility>

namespace gaplab::gaussian {
namespace {

/// A draw from the measure, as the outer variable.
Affine drawFrom(const Normal& law) {
  return varying(law.mean, law.spread.root);
}

/// Fills in the free measures and every tilt, on a side that has its kernel and its marginal.
Side completed(Side side, const FreeMeasures& free, double alpha) {
  const auto source = [&](Source which) -> Law& {
    return side.sources.at(static_cast<std::size_t>(which));
  };
  source(Source::reference) = free.reference.value_or(source(Source::kernel));
  source(Source::first) = Law::of(free.first);
  source(Source::second) = Law::of(free.second);
  source(Source::mixture) = mixtureOf(free.first, free.second, alpha);
  source(Source::flat) = Law::lebesgue();
  for (std::size_t index = 0; index < side.sources.size(); ++index) {
    side.tilts.at(index) = tilt(side.sources.at(index), side.cost, side.temperature);
  }
  return side;
}

} // namespace

Problem::Problem(LinearScenario given) : scenario(std::move(given)) {
  const double n = scenario.n;
  const Normal& data = scenario.data;
  sampleMeanLaw = {data.mean,
                   factorOfGram(scaled(1 / std::sqrt(n), data.spread.root), data.rank())};

  const Normal output = train(drawFrom(sampleMeanLaw));
  modelLaw = {varying(output.mean, zeros(output.dimension(), 0)),
              factorOfSum(slopeOf(output.mean), output.spread.root, scenario.learner.modelRank)};
  modelLaw.spread.condition += output.spread.condition;
  invertAlgorithm(output);

  const double scatter = (n - 1) / n * sumOfSquares(product(scenario.pointMap, data.spread.root));
  sides_.at(static_cast<std::size_t>(Scope::overDatasets)) =
      onModels(drawFrom(sampleMeanLaw), scatter);
  sides_.at(static_cast<std::size_t>(Scope::atDataset)) = atFocusDataset(scatter);
  sides_.at(static_cast<std::size_t>(Scope::overModels)) = onPoints(drawFrom(modelLaw));
  sides_.at(static_cast<std::size_t>(Scope::atModel)) = onPoints(constantAt(scenario.focusModel));
}

Cost Problem::riskOn(const Affine& sampleMean, double scatter) const {
  return {scenario.modelMap, mapped(scenario.pointMap, sampleMean), scatter};
}

Normal Problem::train(const Affine& sampleMean) const {
  const LinearLearner& learner = scenario.learner;
  if (learner.reference) {
    return tilt(*learner.reference, riskOn(sampleMean, 0), learner.lambda).law.normal();
  }
  return {moved(mapped(learner.gain, sampleMean), learner.offset), learner.noise};
}

// The sample mean and the model are linear in one standard normal vector, which drives both the
// data and the algorithm's noise. Seeing the model reveals that vector along some orthonormal
// directions.
void Problem::invertAlgorithm(const Normal& output) {
  const Matrix& whitener = modelLaw.spread.whitener;
  const Matrix revealed = product(whitener, sideBySide(slopeOf(output.mean), output.spread.root));
  Matrix hidden =
      sideBySide(sampleMeanLaw.spread.root, zeros(sampleMeanLaw.dimension(), output.rank()));
  regression_ = product(product(hidden, transposed(revealed)), whitener);
  // Projecting a second time removes what rounding left of the revealed part.
  for (int pass = 0; pass < 2; ++pass) {
    hidden = difference(hidden, product(product(hidden, transposed(revealed)), revealed));
  }
  posteriorSpread_ = factorOfGram(hidden, hidden.cols() - revealed.rows());
  posteriorSpread_.condition += modelLaw.spread.condition;
}

Normal Problem::sampleMeanGiven(const Affine& model) const {
  return {moved(scenario.data.mean, product(regression_, stepBetween(modelLaw.mean, model))),
          posteriorSpread_};
}

// A point is z̄ plus a deviation that is independent of z̄, and so of the model.
Normal Problem::pointGiven(const Affine& model) const {
  Normal law = sampleMeanGiven(model);
  if (const double n = scenario.n; n > 1) {
    const Matrix deviation = scaled(std::sqrt((n - 1) / n), scenario.data.spread.root);
    law.spread = factorOfSum(law.spread.root, deviation, law.dimension());
    law.spread.condition += modelLaw.spread.condition;
  }
  return law;
}

Side Problem::onModels(const Affine& sampleMean, double scatter) const {
  return completed({sampleMean,
                    riskOn(sampleMean, scatter),
                    scenario.onModels.temperature,
                    {Law::of(train(sampleMean)), Law::of(modelLaw)}},
                   scenario.onModels, scenario.alpha);
}

Side Problem::onPoints(const Affine& model) const {
  // A model can lie far from its anchor, and every measure would round that distance differently.
  const Cost loss{scenario.pointMap, mapped(scenario.modelMap, reanchored(model))};
  return completed({model,
                    loss,
                    scenario.onPoints.temperature,
                    {Law::of(pointGiven(model)), Law::of(scenario.data)}},
                   scenario.onPoints, scenario.alpha);
}

Side Problem::atFocusDataset(double expectedScatter) const {
  if (!scenario.focusDataset) {
    return onModels(scenario.data.mean, expectedScatter);
  }
  const Table& points = *scenario.focusDataset;
  const Matrix first = columnOf(points.front());
  Matrix total = zeros(first.rows(), 1);
  for (const Numbers& point : points) {
    total = sum(total, difference(columnOf(point), first));
  }
  const Affine mean{first, scaled(1 / scenario.n, total)};
  double squares = 0;
  for (const Numbers& point : points) {
    const Matrix deviation = stepBetween(mean, constantAt(columnOf(point)));
    squares += sumOfSquares(product(scenario.pointMap, deviation));
  }
  return onModels(mean, squares / scenario.n);
}

} // namespace gaplab::gaussian
