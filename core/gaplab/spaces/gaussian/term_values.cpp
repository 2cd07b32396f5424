#include "gaplab/spaces/gaussian/answers.hpp"
#include "gaplab/spaces/gaussian/gaussian_ingredients.hpp"
#include "gaplab/spaces/gaussian/integrals.hpp"

namespace gaplab::gaussian {
namespace {

/// Definition 4. Seen through the loss's maps, a model's population risk exceeds its empirical risk
/// by 2 (θ − μ)ᵀ(z̄ − μ), plus a part that the model does not enter and whose mean is 0.
Inexact generalizationError(const Problem& problem) {
  const Side& side = problem.side(Scope::overDatasets);
  const Normal& output = side.law(terms::kernel).normal();
  const Matrix modelSlope = product(side.cost.map, slopeOf(output.mean));
  const Matrix dataSlope = slopeOf(side.cost.target);
  const double size = output.spread.condition * norm(modelSlope) * norm(dataSlope);
  return 2 * Inexact{innerProduct(modelSlope, dataSlope), relativeRounding * size};
}

/// The same cost for the other draw of the outer variable.
Cost redrawnCost(const Cost& cost) {
  return {cost.map, redrawn(cost.target), cost.constant};
}

Inexact riskOf(const Law& law, const Cost& cost) {
  return squaredDistance(law, cost) + Inexact{cost.constant};
}

Inexact datasetRisk(const Term& term, const Problem& problem) {
  const Side& side = problem.side(term.scope);
  const Normal sampleMean =
      term.a == terms::kernel ? problem.sampleMeanGiven(side.outer) : problem.sampleMeanLaw;
  Cost cost = term.kind == TermKind::crossDatasetRisk ? redrawnCost(side.cost) : side.cost;
  cost.constant = problem.side(Scope::overDatasets).cost.constant;
  return riskOf(Law::of(sampleMean), cost);
}

Inexact crossDivergence(const Law& law, const Law& reference, const Problem& problem) {
  // Two draws put a singular kernel on two parallel subspaces.
  const bool areApart = law.isSingular() && reference.isSingular() && problem.learns();
  return areApart ? Inexact{infinity} : divergence(law, redrawn(reference));
}

bool takesLogarithmOfMixture(const Term& term, const Law& a, const Law& b) {
  const bool hasLogarithm = isInformation(term.kind) && term.kind != TermKind::logPartition;
  return hasLogarithm && (a.isMixture() || b.isMixture());
}

TermValue known(const Inexact& number) {
  return {.value = number.value, .rounding = std::isfinite(number.value) ? number.error : 0};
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
  if (takesLogarithmOfMixture(term, a, b) && side.cost.map.cols() > 1) {
    return {undefined, "the logarithm of a mixture of Gaussians has no closed-form integral, and "
                       "the lab integrates it numerically in one dimension only"};
  }
  switch (term.kind) {
  case TermKind::gen:
    return known(generalizationError(problem));
  case TermKind::risk:
    return known(riskOf(a, side.cost));
  case TermKind::gap:
    return known(squaredDistance(a, side.cost) - squaredDistance(b, side.cost));
  case TermKind::divergence:
    return known(divergence(a, b));
  case TermKind::logRatio:
    return known(logRatio(a, b, c));
  case TermKind::entropy:
    return known(entropy(a));
  case TermKind::logPartition:
    return known(side.tiltOn(term.a.source).logPartition -
                 Inexact{side.cost.constant / side.temperature});
  case TermKind::crossRisk:
    return known(riskOf(a, redrawnCost(side.cost)));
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
