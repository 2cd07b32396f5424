#include "gaplab/spaces/gaussian/gaussian_ingredients.hpp"
#include "gaplab/spaces/gaussian/answers.hpp"
#include "gaplab/spaces/gaussian/integrals.hpp"

namespace gaplab::gaussian {
namespace {

/// Definition 4. A model's population risk exceeds its empirical risk by 2 (θ − μ)ᵀ(z̄ − μ), plus
/// a part that the model does not enter and whose mean is 0.
Real generalizationError(const Problem& problem) {
  const Side& side = problem.side(Scope::overDatasets);
  const Matrix modelSlope = slopeOf(side.law(terms::kernel).normal().mean);
  return 2 * product(modelSlope, transposed(slopeOf(side.outer))).trace();
}

Real datasetRisk(const Term& term, const Problem& problem) {
  const Affine& model = problem.side(term.scope).outer;
  const Normal sampleMean =
      term.a == terms::kernel ? problem.sampleMeanGiven(model) : problem.sampleMeanLaw;
  const Affine judged = term.kind == TermKind::crossDatasetRisk ? redrawn(model) : model;
  return squaredDistance(sampleMean, judged) + problem.side(Scope::overDatasets).scatter;
}

Real crossDivergence(const Law& law, const Law& reference, const Problem& problem) {
  // Two draws put a singular kernel on two parallel subspaces.
  const bool areApart = law.isSingular() && reference.isSingular() && problem.learns();
  return areApart ? infinity : divergence(law, redrawn(reference));
}

bool takesLogarithmOfMixture(const Term& term, const Law& a, const Law& b) {
  const bool hasLogarithm = isInformation(term.kind) && term.kind != TermKind::logPartition;
  return hasLogarithm && (a.isMixture() || b.isMixture());
}

TermValue known(Real value) {
  return {static_cast<double>(value)};
}

} // namespace

TermValue valueOf(const Term& term, const Problem& problem) {
  const Side& side = problem.side(term.scope);
  const Law& a = side.law(term.a);
  const Law& b = side.law(term.b);
  const Law& c = side.law(term.c);
  if (!a.exists() || !b.exists() || !c.exists()) {
    return {};
  }
  if (takesLogarithmOfMixture(term, a, b) && side.outer.rows() > 1) {
    return {undefined, "the logarithm of a mixture of Gaussians has no closed-form integral, and "
                       "the lab integrates it numerically in one dimension only"};
  }
  switch (term.kind) {
  case TermKind::gen:
    return known(generalizationError(problem));
  case TermKind::risk:
    return known(squaredDistance(a, side.outer) + side.scatter);
  case TermKind::gap:
    return known(squaredDistance(a, side.outer) - squaredDistance(b, side.outer));
  case TermKind::divergence:
    return known(divergence(a, b));
  case TermKind::logRatio:
    return known(logRatio(a, b, c));
  case TermKind::entropy:
    return known(entropy(a));
  case TermKind::logPartition:
    return known(side.tiltOn(term.a.source).logPartition -
                 side.scatter * reciprocal(side.temperature));
  case TermKind::crossRisk:
    return known(squaredDistance(a, redrawn(side.outer)) + side.scatter);
  case TermKind::crossDivergence:
    return known(crossDivergence(a, b, problem));
  case TermKind::datasetRisk:
  case TermKind::crossDatasetRisk:
    return known(datasetRisk(term, problem));
  default:
    return ingredientOf(term, problem);
  }
}

} // namespace gaplab::gaussian
