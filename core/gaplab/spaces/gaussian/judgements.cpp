#include "gaplab/spaces/gaussian/answers.hpp"
#include "gaplab/support/random.hpp"
#include "gaplab/support/text.hpp"
#include "gaplab/terms/notation.hpp"

#include <algorithm>
#include <cmath>

namespace gaplab::gaussian {
namespace {

std::string supportWords(const Normal& normal) {
  constexpr std::array shapes{"a single point", "a line", "a plane"};
  return normal.rank() < std::ssize(shapes)
             ? shapes.at(normal.rank())
             : "a subspace of " + std::to_string(normal.rank()) + " dimensions";
}

Judgement existence(const Problem& problem, Scope scope, MeasureId id) {
  const Side& side = problem.side(scope);
  if (side.law(id).exists()) {
    return {};
  }
  const Law& reference = side.law({id.source});
  if (isOnModels(scope)) {
    return {false, "the features are linearly dependent, or too nearly so for double precision, so "
                   "the risk is flat along a line of models and the total mass is infinite"};
  }
  if (reference.isLebesgue()) {
    return {false, "Lebesgue measure has no tails to hold back exp(loss/β), whatever β is"};
  }
  return {false, "β is " + numberText(-side.temperature, 6) + ", but must exceed " +
                     numberText(thresholdOf(reference, side.cost), 6) +
                     ", twice the largest variance of " + wordsFor(scope, {id.source}) +
                     (side.cost.weight == 1 ? "" : ", divided by m") +
                     "; otherwise exp(loss/β) outgrows its tails and the total mass is infinite"};
}

/// Two measures of this space are either equivalent or mutually singular.
Judgement equivalence(const Problem& problem, Scope scope, MeasureId one, MeasureId other) {
  for (const MeasureId id : {one, other}) {
    if (Judgement exists = existence(problem, scope, id); !exists.met) {
      return exists;
    }
  }
  const Side& side = problem.side(scope);
  if (side.law(one).codimension() == side.law(other).codimension()) {
    return {};
  }
  if (side.law(one).codimension() < side.law(other).codimension()) {
    std::swap(one, other);
  }
  return {false, wordsFor(scope, one) + " puts all its mass on " +
                     supportWords(side.law(one).normal()) + ", which has mass 0 under " +
                     wordsFor(scope, other)};
}

Judgement likelihoodEquivalence(const Problem& problem) {
  const Normal posterior = problem.sampleMeanGiven(problem.modelLaw.mean);
  return metIf(!posterior.isSingular(), "the model confines the dataset's mean to " +
                                            supportWords(posterior) +
                                            ", which has probability 0 under the law of the data");
}

Judgement isGibbs(const Problem& problem) {
  const Side& side = problem.side(Scope::overDatasets);
  if (Judgement same = equivalence(problem, Scope::overDatasets, terms::kernel, terms::tilt);
      !same.met) {
    return same;
  }
  const Normal& output = side.law(terms::kernel).normal();
  const Normal& gibbs = side.law(terms::tilt).normal();
  const Matrix& whitener = gibbs.spread.whitener;
  const auto agree = [](const Matrix& one, const Matrix& other, double floor) {
    // Twelve digits, as for measures on a finite space.
    constexpr double rounding = 1e-12;
    return norm(difference(one, other)) <= rounding * (floor + norm(one));
  };
  if (!agree(gram(product(whitener, output.spread.root)),
             gram(product(whitener, gibbs.spread.root)), 0)) {
    const auto total = [](const Normal& normal) {
      return numberText(sumOfSquares(normal.spread.root), 6);
    };
    return {false, output.dimension() == 1
                       ? "the algorithm's output has variance " + total(output) +
                             ", but the Gibbs measure has " + total(gibbs)
                       : "the algorithm's output and the Gibbs measure have different "
                         "covariances"};
  }
  if (!agree(product(whitener, slopeOf(output.mean)), product(whitener, slopeOf(gibbs.mean)), 0)) {
    return {false, "the algorithm and the Gibbs measure follow the dataset's mean with different "
                   "gains"};
  }
  return metIf(
      agree(product(whitener, centreOf(output.mean)), product(whitener, centreOf(gibbs.mean)), 1),
      "the algorithm's output and the Gibbs measure have different means");
}

Affine sampleOf(const Normal& normal, Random& random) {
  Numbers standard(normal.rank());
  std::ranges::generate(standard, [&] { return random.normal(); });
  return standard.empty() ? normal.mean
                          : moved(normal.mean, product(normal.spread.root, columnOf(standard)));
}

/// Both log-ratios are quadratic in (z̄, θ), so if they differ they differ at almost every draw.
Judgement ratiosAgree(const Problem& problem) {
  if (const Judgement exist = likelihoodEquivalence(problem); !exist.met) {
    return {false, "the densities do not exist: " + exist.witness};
  }
  constexpr int probes = 4;
  Random random(1);
  for (int probe = 0; probe < probes; ++probe) {
    const Normal mean = pointMassAt(sampleOf(problem.sampleMeanLaw, random));
    const Normal output = problem.train(mean.mean);
    const Normal model = pointMassAt(sampleOf(output, random));
    const Inexact ofDatasets = logDensity(problem.sampleMeanGiven(model.mean), mean) -
                               logDensity(problem.sampleMeanLaw, mean);
    const Inexact ofModels = logDensity(output, model) - logDensity(problem.modelLaw, model);
    const Inexact apart = ofDatasets - ofModels;
    // Ten times the relative tolerance of a sum of terms, as a single draw averages nothing out.
    const double excess = std::abs(apart.value) - 1e-9 * (1 + std::abs(ofModels.value));
    if (excess > apart.error * problem.modelLaw.spread.condition) {
      return {false, "at one draw the ratio of datasets is " + massText(ofDatasets.value) +
                         " and that of models is " + massText(ofModels.value)};
    }
    if (excess > 0) {
      return {false, "the two ratios differ by less than double precision can resolve here", false};
    }
  }
  return {true, "both log-ratios are quadratic, and were compared at seeded random draws"};
}

Judgement isAtBayesTemperature(const LinearScenario& scenario) {
  if (std::isnan(scenario.sigma)) {
    return {false, "only a regression has σ and m"};
  }
  const double lambda = scenario.onModels.temperature;
  const double bayes = 2 * scenario.sigma * scenario.sigma * scenario.lossWeight / scenario.n;
  const double distance = std::abs(lambda - bayes);
  // Only two close numbers need many digits to be told apart.
  const int digits = distance < 0.01 * bayes ? 13 : 4;
  // Twelve digits must agree, as for equal measures.
  return metIf(distance <= 1e-12 * bayes, "λ is " + numberText(lambda, digits) +
                                              ", but 2σ²/(mn) is " + numberText(bayes, digits));
}

Judgement isFixed(const Problem& problem, Scope scope) {
  const Law& reference = problem.side(scope).law(terms::reference);
  return metIf(reference.isLebesgue() || sumOfSquares(slopeOf(reference.normal().mean)) == 0,
               isOnModels(scope)
                   ? "the reference is the algorithm's output law, which moves with the dataset"
                   : "the reference is the likelihood of a point, which moves with the model");
}

} // namespace

Judgement judge(const Condition& condition, const Problem& problem) {
  const double alpha = problem.scenario.alpha;
  switch (condition.kind) {
  case ConditionKind::iid:
  case ConditionKind::orderBlind:
  case ConditionKind::continuousSpace:
    return {};
  case ConditionKind::finiteSpace:
    return {false, "the models of this scenario fill a Euclidean space"};
  case ConditionKind::regressionSpace:
    return metIf(!std::isnan(problem.scenario.sigma), "this scenario estimates a mean");
  case ConditionKind::bayesTemperature:
    return isAtBayesTemperature(problem.scenario);
  case ConditionKind::boundedLoss:
    return {false, "the squared distance grows without bound"};
  case ConditionKind::continuous:
  case ConditionKind::equivalent:
    return equivalence(problem, condition.scope, condition.a, condition.b);
  case ConditionKind::likelihoodContinuous:
  case ConditionKind::lawContinuous:
  case ConditionKind::likelihoodEquivalent:
    return likelihoodEquivalence(problem);
  case ConditionKind::tiltExists:
    return existence(problem, condition.scope, condition.a);
  case ConditionKind::fixedReference:
    return isFixed(problem, condition.scope);
  case ConditionKind::probabilityReference:
    return metIf(!problem.side(condition.scope).law(terms::reference).isLebesgue(),
                 "Q is Lebesgue measure, whose total mass is infinite");
  case ConditionKind::gibbsAlgorithm:
  case ConditionKind::gibbsEverywhere:
    return isGibbs(problem);
  case ConditionKind::properMixture:
    return metIf(alpha > 0 && alpha < 1, "α is " + numberText(alpha));
  case ConditionKind::samePositions:
    return {true, "by symmetry, as the algorithm sees the data only through their mean"};
  case ConditionKind::ratiosAgree:
  case ConditionKind::reciprocalsAgree:
    return ratiosAgree(problem);
  default:
    return {false, "this is judged on finite spaces only"};
  }
}

} // namespace gaplab::gaussian
