// Build: for speed, since this runs for every dataset.

#include "gaplab/spaces/finite/sums/dataset_likelihood.hpp"

#include "gaplab/measures/cell_loops.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gaplab {

[[gnu::cold]] DatasetLikelihood::DatasetLikelihood(Array logEvidence)
    : logEvidence_(std::move(logEvidence)), perEvidence_(logEvidence_.size()) {
  // Chosen below 709, where exp overflows. A model rarer than e⁻⁶⁰⁰ adds nothing to a finite sum.
  constexpr double largestExponent = 600;
  for (Index model = 0; model < logEvidence_.size(); ++model) {
    double& logDivisor = logEvidence_[model];
    // A model that is never output keeps the likelihood 0, in place of 0/0.
    logDivisor = logDivisor > -infinity ? logDivisor : 0;
    perEvidence_[model] = std::exp(std::min(-logDivisor, largestExponent));
  }
}

void DatasetLikelihood::evaluate(double logWeight, double weight, const Measure& output,
                                 Likelihoods& likelihoods) const {
  ensureSize(likelihoods.log, output.size());
  ensureSize(likelihoods.mass, output.size());
  double* logs = likelihoods.log.data();
  double* masses = likelihoods.mass.data();
  const double* outputLogs = output.log.data();
  const double* outputMasses = output.mass.data();
  const double* logEvidence = logEvidence_.data();
  const double* perEvidence = perEvidence_.data();
  forEachCell(output.size(), [&](auto at) {
    at.set(logs, logWeight + at(outputLogs) - at(logEvidence));
    at.set(masses, weight * at(outputMasses) * at(perEvidence));
  });
}

} // namespace gaplab
