#include "gaplab/spaces/gaussian/problem.hpp"

#include <cmath>
#include <utility>

namespace gaplab::gaussian {
namespace {

/// A draw from the measure, as the outer variable.
Affine drawFrom(const Normal& law) {
  return varying(law.mean, law.spread.root);
}

/// In the order of `Source`.
std::array<Law, sourceCount> sourcesOf(const Normal& kernel, const Normal& marginal,
                                       const FreeMeasures& free, double alpha) {
  return {
      Law::of(kernel),     Law::of(marginal),    free.reference ? *free.reference : Law::of(kernel),
      Law::of(free.first), Law::of(free.second), mixtureOf(free.first, free.second, alpha),
      Law::lebesgue()};
}

} // namespace

const TiltedLaw& Side::tiltOn(Source source) const {
  std::optional<TiltedLaw>& known = tilts.at(static_cast<std::size_t>(source));
  if (!known) {
    known = tilt(law({source}), cost, temperature);
  }
  return *known;
}

const Law& Side::law(MeasureId id) const {
  return id.tilted ? tiltOn(id.source).law : sources.at(static_cast<std::size_t>(id.source));
}

Problem::Problem(LinearScenario given) : scenario(std::move(given)) {
  const Normal& data = scenario.data;
  const double rootOfN = std::sqrt(scenario.n);
  sampleMeanLaw = {data.mean,
                   {scaled(1 / rootOfN, data.spread.root), scaled(rootOfN, data.spread.whitener),
                    data.spread.logVolume - data.rank() * std::log(rootOfN),
                    data.spread.condition}};

  output_ = train(drawFrom(sampleMeanLaw));
  modelLaw = {varying(output_.mean, zeros(output_.dimension(), 0)),
              factorOfSum(slopeOf(output_.mean), output_.spread.root, scenario.learner.modelRank)};
  modelLaw.spread.condition += output_.spread.condition;
}

const Side& Problem::side(Scope scope) const {
  std::optional<Side>& known = sides_.at(static_cast<std::size_t>(scope));
  if (!known) {
    known = sideOf(scope);
  }
  return *known;
}

Side Problem::sideOf(Scope scope) const {
  if (!isOnModels(scope)) {
    return onPoints(isAveraged(scope) ? drawFrom(modelLaw) : focusModel());
  }
  if (!isAveraged(scope)) {
    return onModels(scenario.focusDataset, train(scenario.focusDataset.mean));
  }
  return onModels({drawFrom(sampleMeanLaw), typicalDataset(scenario.data, scenario.n).scatter},
                  output_);
}

Affine Problem::focusModel() const {
  return scenario.focusModel ? constantAt(*scenario.focusModel)
                             : train(scenario.focusDataset.mean).mean;
}

Cost Problem::riskOn(const DatasetSummary& dataset) const {
  return {scenario.features, dataset.mean, scenario.lossWeight,
          scenario.lossWeight * dataset.scatter, scenario.hasIndependentFeatures};
}

Normal Problem::train(const Affine& sampleMean) const {
  const LinearLearner& learner = scenario.learner;
  if (learner.reference) {
    return tilt(*learner.reference, riskOn({sampleMean}), learner.lambda).law.normal();
  }
  // The offset joins the anchor, where it cannot swamp the part that varies with the data.
  const Affine fit = mapped(learner.gain, sampleMean);
  return {moved(reanchored({fit.anchor, learner.offset}), fit.offsets), learner.noise};
}

// The sample mean and the model are linear in one standard normal vector, which drives both the
// data and the algorithm's noise. Seeing the model reveals that vector along some orthonormal
// directions.
Problem::Posterior Problem::invertAlgorithm() const {
  const Matrix& whitener = modelLaw.spread.whitener;
  const Matrix revealed = product(whitener, sideBySide(slopeOf(output_.mean), output_.spread.root));
  Matrix hidden =
      sideBySide(sampleMeanLaw.spread.root, zeros(sampleMeanLaw.dimension(), output_.rank()));
  const Matrix gain = product(product(hidden, transposed(revealed)), whitener);
  // Projecting a second time removes what rounding left of the revealed part.
  for (int pass = 0; pass < 2; ++pass) {
    hidden = difference(hidden, product(product(hidden, transposed(revealed)), revealed));
  }
  Factor spread = factorOfGram(hidden, hidden.cols() - revealed.rows());
  spread.condition += modelLaw.spread.condition;
  return {gain, spread};
}

Normal Problem::sampleMeanGiven(const Affine& model) const {
  if (!posterior_) {
    posterior_ = invertAlgorithm();
  }
  return {moved(scenario.data.mean, product(posterior_->gain, stepBetween(modelLaw.mean, model))),
          posterior_->spread};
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

Side Problem::onModels(const DatasetSummary& dataset, const Normal& output) const {
  const FreeMeasures& free = scenario.onModels;
  return {dataset.mean, riskOn(dataset), free.temperature,
          sourcesOf(output, modelLaw, free, scenario.alpha)};
}

Side Problem::onPoints(const Affine& model) const {
  const FreeMeasures& free = scenario.onPoints;
  // A model can lie far from its anchor, and every measure would round that distance differently.
  const Cost loss{identity(scenario.data.dimension()), mapped(scenario.features, reanchored(model)),
                  scenario.lossWeight};
  return {model, loss, free.temperature,
          sourcesOf(pointGiven(model), scenario.data, free, scenario.alpha)};
}

} // namespace gaplab::gaussian
