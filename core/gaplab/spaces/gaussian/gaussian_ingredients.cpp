#include "gaplab/spaces/gaussian/gaussian_ingredients.hpp"

#include <cmath>

namespace gaplab::gaussian {
namespace {

/// The loss is ‖X‖² for X = Z − Θ ~ N(m, C), whose variance is 2 tr C² + 4 mᵀCm.
double lossVariance(const Problem& problem) {
  const Matrix mean = difference(centreOf(problem.pointLaw.mean), centreOf(problem.modelLaw.mean));
  const Matrix covariance = sum(problem.pointLaw.covariance(), problem.modelLaw.covariance());
  const Real alongMean = product(transposed(mean), product(covariance, mean))(0, 0);
  return static_cast<double>(2 * sumOfSquares(covariance) + 4 * alongMean);
}

} // namespace

TermValue ingredientOf(const Term& term, const Problem& problem) {
  if (term.position > problem.scenario.n) {
    return {undefined, "there is no position " + std::to_string(term.position)};
  }
  // The algorithm reads only the mean of the data, so all positions are alike.
  const double information = valueOf(terms::pointMutual, problem).value;
  switch (term.kind) {
  case TermKind::sampleMutual:
    return {information};
  case TermKind::rootSampleMutual:
    return {std::sqrt(information)};
  case TermKind::lossRange:
    return {infinity};
  case TermKind::lossVariance:
    return {lossVariance(problem)};
  default:
    return {undefined, "supersamples are enumerated on finite spaces only"};
  }
}

} // namespace gaplab::gaussian
