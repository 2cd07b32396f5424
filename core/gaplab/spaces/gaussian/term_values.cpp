#include "gaplab/spaces/gaussian/answers.hpp"
#include "gaplab/spaces/gaussian/gaussian_bound_terms.hpp"
#include "gaplab/spaces/gaussian/integrals.hpp"

namespace gaplab::gaussian {
namespace {

/// Definition 4. A model's population risk exceeds its empirical risk by 2 (Φθ − μ)ᵀ(z̄ − μ) times
/// the loss's weight, plus a part that the model does not enter and whose mean is 0.
Inexact generalizationError(const Problem& problem) {
  const Side& side = problem.side(Scope::overDatasets);
  const Normal& output = side.law(terms::kernel).normal();
  const Matrix modelSlope = slopeOf(output.mean);
  const Matrix fitSlope = product(side.cost.map, modelSlope);
  const Matrix dataSlope = slopeOf(side.cost.target);
  const double size =
      output.spread.condition * norm(fitSlope) + norm(side.cost.map) * norm(modelSlope);
  return 2 * side.cost.weight *
         Inexact{innerProduct(fitSlope, dataSlope), relativeRounding * size * norm(dataSlope)};
}

/// tr H: how far the fitted values move when one response does, summed over the responses. It
/// trains afresh, and so shares nothing with gen or the information.
Inexact degreesOfFreedom(const Problem& problem) {
  const Matrix& features = problem.scenario.features;
  const Normal output =
      problem.train(varying(problem.scenario.data.mean, identity(features.rows())));
  const Matrix gain = slopeOf(output.mean);
  return {innerProduct(features, transposed(gain)),
          relativeRounding * output.spread.condition * norm(features) * norm(gain)};
}

/// The same cost for the other draw of the outer variable.
Cost redrawnCost(Cost cost) {
  cost.target = redrawn(cost.target);
  return cost;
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

Inexact gapOf(const Law& first, const Law& second, const Cost& cost) {
  const Inexact direct = squaredDistance(first, cost) - squaredDistance(second, cost);
  return first.isSingle() && second.isSingle()
             ? moreExact(direct, gapBetween(first.normal(), second.normal(), cost))
             : direct;
}

Inexact logRatioOf(const Term& term, const Side& side) {
  const Law& under = side.law(term.c);
  const Inexact direct = logRatio(side.law(term.a), side.law(term.b), under);
  const Law& reference = side.law({term.a.source});
  const bool isOfTilt = term.a.source == term.b.source && term.a.tilted != term.b.tilted;
  // Below a tenth of the checker's least tolerance, the direct way is exact enough.
  const bool hasLostDigits = direct.error > 1e-13 + 1e-11 * std::abs(direct.value);
  if (!isOfTilt || !hasLostDigits || !reference.isSingle() || !under.isSingle()) {
    return direct;
  }
  const Inexact ofTilt =
      logRatioOfTilt(side.law({term.a.source, true}).normal(), reference.normal(), under.normal(),
                     side.cost, side.temperature);
  return moreExact(direct, (term.a.tilted ? 1 : -1) * ofTilt);
}

Inexact crossDivergence(const Law& law, const Law& reference, const Side& side) {
  // Where the kernel is thinner than the marginal, two draws put it on two parallel subspaces.
  const bool areApart = reference.codimension() > side.law(terms::marginal).codimension();
  return areApart ? Inexact{infinity} : divergence(law, redrawn(reference));
}

/// The two parts of the test risk that come from the algorithm: ‖μ − Φ·EΘ‖² and tr Cov(ΦΘ), each
/// times the loss's weight.
Inexact biasOrVariance(TermKind kind, const Problem& problem) {
  const LinearScenario& scenario = problem.scenario;
  const Normal& model = problem.modelLaw;
  if (kind == TermKind::squaredBias) {
    return squaredDistance(pointMassAt(model.mean),
                           {scenario.features, scenario.data.mean, scenario.lossWeight});
  }
  return {scenario.lossWeight * sumOfSquares(product(scenario.features, model.spread.root))};
}

bool takesLogarithmOfMixture(const Term& term, const Law& a, const Law& b) {
  const bool hasLogarithm = isInformation(term.kind) && term.kind != TermKind::logPartition;
  return hasLogarithm && (a.isMixture() || b.isMixture());
}

TermValue known(const Inexact& number) {
  return {.value = number.value, .rounding = std::isfinite(number.value) ? number.error : 0};
}

/// A divergence, log-ratio or entropy that takes the logarithm of a mixture.
TermValue valueWithMixture(const Term& term, const Side& side) {
  const Law& under = side.law(term.kind == TermKind::logRatio ? term.c : term.a);
  if (under.isLebesgue()) {
    return {undefined, "the lab integrates the logarithm of a mixture under Lebesgue measure in "
                       "one dimension only"};
  }
  const Law& a = side.law(term.a);
  const Law& b = side.law(term.b);
  Inexact found;
  if (term.kind == TermKind::logRatio) {
    found = logRatio(a, b, under);
  } else {
    found = term.kind == TermKind::entropy ? entropy(a) : divergence(a, b);
  }
  if (std::isnan(found.value)) {
    return {undefined,
            "double precision cannot integrate the logarithm of this mixture of Gaussians"};
  }
  return known(found);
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
  const bool needsContour = takesLogarithmOfMixture(term, a, b) && side.cost.map.cols() > 1;
  if (needsContour && problem.scenario.integratesEveryMixture) {
    return valueWithMixture(term, side);
  }
  if (needsContour) {
    return {undefined, "the logarithm of a mixture of Gaussians has no closed-form integral, and "
                       "the lab integrates it numerically in one dimension only"};
  }
  switch (term.kind) {
  case TermKind::gen:
    return known(generalizationError(problem));
  case TermKind::risk:
    return known(riskOf(a, side.cost));
  case TermKind::gap:
    return known(gapOf(a, b, side.cost));
  case TermKind::divergence:
    return known(divergence(a, b));
  case TermKind::logRatio:
    return known(logRatioOf(term, side));
  case TermKind::entropy:
    return known(entropy(a));
  case TermKind::logPartition:
    return known(side.tiltOn(term.a.source).logPartition -
                 Inexact{side.cost.constant / side.temperature});
  case TermKind::crossRisk:
    return known(riskOf(a, redrawnCost(side.cost)));
  case TermKind::crossDivergence:
    return known(crossDivergence(a, b, side));
  case TermKind::datasetRisk:
  case TermKind::crossDatasetRisk:
    return known(datasetRisk(term, problem));
  case TermKind::degreesOfFreedom:
    return known(degreesOfFreedom(problem));
  case TermKind::squaredBias:
  case TermKind::variance:
    return known(biasOrVariance(term.kind, problem));
  default:
    return boundTermValue(term, problem);
  }
}

} // namespace gaplab::gaussian
