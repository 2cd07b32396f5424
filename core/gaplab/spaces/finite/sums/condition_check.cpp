#include "gaplab/spaces/finite/sums/condition_check.hpp"

#include "gaplab/spaces/finite/learning/chain_histograms.hpp"
#include "gaplab/spaces/finite/sums/bayes_ratios.hpp"
#include "gaplab/support/text.hpp"
#include "gaplab/terms/notation.hpp"

namespace gaplab {
namespace {

/// The judgement, if the kinds of data and algorithm decide it without looking at any outcome.
std::optional<Judgement> judgeByForm(const Condition& condition, const FiniteProblem& problem) {
  const auto metOrOpen = [](bool met) { return met ? std::optional(Judgement{}) : std::nullopt; };
  const SideSetting& side = isOnModels(condition.scope) ? problem.onModels : problem.onPoints;
  const double alpha = problem.scenario.focus.alpha;
  switch (condition.kind) {
  case ConditionKind::iid:
    return metOrOpen(problem.data.isIidByForm() || problem.pointCount() == 1);
  case ConditionKind::orderBlind:
    return metOrOpen(problem.algorithm.readsHistogram || problem.pointCount() == 1);
  case ConditionKind::fixedReference:
    return metOrOpen(!side.referenceIsKernel);
  case ConditionKind::properMixture:
    return metIf(alpha > 0 && alpha < 1, "α is " + numberText(alpha));
  // The likelihood comes from Bayes' rule, which multiplies by the dataset's probability.
  case ConditionKind::likelihoodContinuous:
  case ConditionKind::finiteSpace:
    return Judgement{};
  case ConditionKind::continuousSpace:
  case ConditionKind::regressionSpace:
  case ConditionKind::bayesTemperature:
    return Judgement{false, "this scenario has finitely many models"};
  default:
    return std::nullopt;
  }
}

std::string cellText(const Outcome& outcome, Index cell) {
  return (isOnModels(outcome.scope()) ? "the model " : "the point ") +
         inQuotes(outcome.cells()[cell]);
}

std::string whyMissing(Outcome& outcome, MeasureId id) {
  const Measure* source = outcome.measure({id.source});
  const std::string words = wordsFor(outcome.scope(), {id.source});
  if (source == nullptr) {
    return isOnModels(outcome.scope()) ? "the algorithm has no output"
                                       : "there is no likelihood, as that model is never output";
  }
  if (isOnModels(outcome.scope())) {
    return "every model that " + words + " allows has infinite risk";
  }
  Index worst = 0;
  (source->log > -infinity).select(outcome.cost(), 0).maxCoeff(&worst);
  return words + " allows " + cellText(outcome, worst) + ", whose loss is infinite";
}

} // namespace

ConditionCheck::ConditionCheck(const Condition& condition, const FiniteProblem& problem)
    : condition_(condition) {
  if (auto settled = judgeByForm(condition, problem)) {
    judgement_ = std::move(*settled);
    needsOutcomes_ = false;
  } else if (condition.kind == ConditionKind::orderBlind) {
    algorithm_ = problem.algorithm;
  }
}

void ConditionCheck::inspect(Outcome& outcome) {
  switch (condition_.kind) {
  case ConditionKind::iid:
    requireProduct(outcome);
    break;
  case ConditionKind::orderBlind:
    requireOrderBlind(outcome);
    break;
  case ConditionKind::equivalent:
    requireContinuous(outcome, condition_.b, condition_.a);
    [[fallthrough]];
  case ConditionKind::continuous:
    requireContinuous(outcome, condition_.a, condition_.b);
    break;
  case ConditionKind::tiltExists:
    requireExists(outcome, condition_.a);
    break;
  case ConditionKind::fixedReference:
    requireFixedReference(outcome);
    break;
  case ConditionKind::probabilityReference:
    if (const Measure* q = requireExists(outcome, terms::reference);
        q != nullptr && !q->isProbability) {
      judgement_ = {false, "Q sums to " + numberText(q->mass.sum())};
    }
    break;
  case ConditionKind::gibbsAlgorithm:
    if (const Measure* tilted = requireExists(outcome, terms::tilt)) {
      requireEqual(outcome, *outcome.measure(terms::kernel), *tilted, "under the algorithm",
                   "under the Gibbs measure");
    }
    break;
  case ConditionKind::ratiosAgree:
  case ConditionKind::reciprocalsAgree:
    requireEqualRatios(outcome);
    break;
  default:
    requireLikelihoodSupport(outcome);
  }
}

void ConditionCheck::refute(const Outcome& outcome, const std::string& because) {
  const std::string where = isOnModels(outcome.scope()) ? "the dataset " + outcome.label()
                                                        : "the model " + inQuotes(outcome.label());
  judgement_ = {false, "for " + where + ", " + because};
}

const Measure* ConditionCheck::requireExists(Outcome& outcome, MeasureId id) {
  const Measure* measure = outcome.measure(id);
  if (measure == nullptr) {
    refute(outcome, whyMissing(outcome, id));
  }
  return measure;
}

void ConditionCheck::requireContinuous(Outcome& outcome, MeasureId measure, MeasureId reference) {
  const Measure* inner = requireExists(outcome, measure);
  const Measure* outer = requireExists(outcome, reference);
  if (inner == nullptr || outer == nullptr || outer->hasFullSupport) {
    return;
  }
  if (const auto cell = cellOutside(*inner, *outer)) {
    refute(outcome, cellText(outcome, *cell) + " has mass " + massText(inner->log[*cell]) +
                        " under " + wordsFor(outcome.scope(), measure) + ", but 0 under " +
                        wordsFor(outcome.scope(), reference));
  }
}

void ConditionCheck::requireEqual(const Outcome& outcome, const Measure& measure,
                                  const Measure& other, const char* whose, const char* otherwise) {
  if (const auto cell = cellOfDifference(measure, other)) {
    refute(outcome, cellText(outcome, *cell) + " has mass " + massText(measure.log[*cell]) + " " +
                        whose + ", but " + massText(other.log[*cell]) + " " + otherwise);
  }
}

void ConditionCheck::requireProduct(const Outcome& outcome) {
  // A chain is grouped by histogram only where its first two draws show that it is not i.i.d.
  if (outcome.dataset().sequence.empty() && !outcome.problem().data.isExchangeable()) {
    judgement_ = {false, dependenceOfChain(outcome.problem())};
    return;
  }
  const double actual = outcome.problem().data.logProbability(outcome.dataset());
  const double product = logProductProbability(outcome.dataset(), outcome.joint().pointLaw);
  if (!sameLogarithm(actual, product)) {
    refute(outcome, "the probability is " + massText(actual) + ", but independent draws give " +
                        massText(product));
  }
}

void ConditionCheck::requireOrderBlind(Outcome& outcome) {
  Dataset sorted = outcome.dataset();
  sorted.sortSequence();
  const Measure* output = algorithm_.train(sorted, outcome.risks());
  if (output == nullptr) {
    refute(outcome, "the algorithm has no output once the points are sorted");
    return;
  }
  requireEqual(outcome, *outcome.measure(terms::kernel), *output, "in this order",
               "once the points are sorted");
}

void ConditionCheck::requireFixedReference(Outcome& outcome) {
  const Measure& current = *outcome.measure(terms::reference);
  if (!firstReference_) {
    firstReference_ = current;
  }
  requireEqual(outcome, current, *firstReference_, "under the reference",
               isOnModels(outcome.scope()) ? "for another dataset" : "for another model");
}

// By Bayes' rule, a model rules this dataset out exactly when the algorithm gives it no mass.
void ConditionCheck::requireLikelihoodSupport(Outcome& outcome) {
  const Measure& output = *outcome.measure(terms::kernel);
  const JointLaw& joint = outcome.joint();
  if (output.hasFullSupport) {
    return;
  }
  if (const auto model = cellOutside(joint.marginal, output)) {
    refute(outcome, "the probability is " + massText(outcome.logWeight()) + ", but 0 given " +
                        cellText(outcome, *model));
  }
}

void ConditionCheck::requireEqualRatios(Outcome& outcome) {
  if (const auto ratios = findUnequalRatios(outcome)) {
    refute(outcome, "at " + cellText(outcome, ratios->model) + " the ratio of datasets is " +
                        massText(ratios->ofDatasets) + " and that of models is " +
                        massText(ratios->ofModels));
  }
}

} // namespace gaplab
