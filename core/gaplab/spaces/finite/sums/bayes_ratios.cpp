// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/bayes_ratios.hpp"

#include "gaplab/measures/cell_loops.hpp"

namespace gaplab {

std::optional<BayesRatios> findUnequalRatios(Outcome& outcome) {
  const Measure& output = *outcome.measure(terms::kernel);
  const JointLaw& joint = outcome.joint();
  const double logWeight = outcome.logWeight();
  const double* likelihoods = outcome.likelihoods().log.data();
  const double* outputs = output.log.data();
  const double* marginal = joint.marginal.log.data();
  const auto ofDatasets = [&](auto at) { return at(likelihoods) - logWeight; };
  const auto ofModels = [&](auto at) { return at(outputs) - at(marginal); };
  // The relative tolerance of results/checker.cpp, scaled by the size of the logarithms.
  const double tolerance = 1e-10 * (1 - logWeight);
  const auto square = [&](auto at) {
    const auto difference = ofDatasets(at) - ofModels(at);
    return difference * difference;
  };
  // Where both masses are 0, the ratios agree.
  const auto squareOnSupport = [&](auto at) {
    const auto greater = at(likelihoods) < at(outputs) ? at(outputs) : at(likelihoods);
    return greater == -infinity ? 0.0 : square(at);
  };
  const double squaredDistance = output.hasFullSupport
                                     ? sumOverCells(output.size(), square)
                                     : sumOverCells(output.size(), squareOnSupport);
  if (squaredDistance <= tolerance * tolerance) {
    return std::nullopt;
  }
  for (Index model = 0; model < output.size(); ++model) {
    if (!joint.marginal.charges(model)) {
      continue;
    }
    const double scale = tolerance * (1 - joint.marginal.log[model]);
    const CellIndex<double> at{model, 0};
    if (!sameLogarithm(ofDatasets(at), ofModels(at), scale)) {
      return BayesRatios{model, ofDatasets(at), ofModels(at)};
    }
  }
  return std::nullopt;
}

} // namespace gaplab
