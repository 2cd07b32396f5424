// Break it, for every space of normal measures under the squared loss. Two such measures are either
// equivalent or mutually singular, so continuity is broken by taking a learner's noise away.

import { type FullScenario, gibbsRuleOf, type HypothesisOutline } from "#package";
import { setAt } from "../../../base/scenario/paths.ts";
import type { Breaker, BrokenExample } from "../../space.ts";
import { dependentReference, improperMixture, otherBeta } from "../breakers.ts";

interface Learner<Full> {
  algorithm(scenario: Full): Full["algorithm" & keyof Full];
  /** What it does, to follow "The algorithm". */
  words: string;
}

/** How a space writes the few things that these breakers put into a scenario. */
export interface NormalAlterations<Full> {
  /** Follows the data, and adds no noise. */
  noiseless: Learner<Full>;
  /** Ignores the data, and adds no noise. */
  constant: Learner<Full>;
  /** Has a density, and is not a Gibbs algorithm. */
  noisy: Learner<Full>;
  roundMeasure(scenario: Full, mean: number, variance: number): unknown;
}

function withLearner<Full extends FullScenario>(scenario: Full, learner: Learner<Full>) {
  return {
    scenario: setAt(scenario, "algorithm", learner.algorithm(scenario)),
    change: `The algorithm now ${learner.words}.`,
  };
}

/** The example with a further breaker applied to it. */
function andThen<Full>(example: { scenario: Full; change: string }, breaker: Breaker<Full>) {
  return breaker(example.scenario).map(({ scenario, change }) => ({
    scenario,
    change: `${example.change} ${change}`,
  }));
}

/** Nearest first: no noise, then a single point, then no learning, then a reference that follows. */
function singularMeasures<Full extends FullScenario>(
  { measures }: HypothesisOutline,
  { noiseless, constant }: NormalAlterations<Full>,
): Breaker<Full> {
  const reference = measures.find(({ source }) => source === "reference");
  return (scenario) => {
    const exact = withLearner(scenario, noiseless);
    const onOnePoint = {
      scenario: setAt(setAt(exact.scenario, "n", 1), "focus.dataset", undefined),
      change: `${exact.change} n is now 1, so the model gives the data point away.`,
    };
    const learners = [exact, onOnePoint, withLearner(scenario, constant)];
    const following = reference
      ? [exact, onOnePoint].flatMap((each) => andThen(each, dependentReference(reference)))
      : [];
    return [...learners, ...following];
  };
}

/** The squared loss is unbounded, so a small β leaves no worst case. */
const smallBeta: Breaker = (scenario) =>
  [1, 0.1, 0.01, 0.001, 0.000001].map((beta) => ({
    scenario: setAt(scenario, "worstCase.beta", beta),
    change: `β is now ${beta}, too small a price to keep the adversary near its reference.`,
  }));

/** A Gibbs algorithm keeps the Q that it had, so that only the theorems' changes. */
export function lebesgueQ<Full extends FullScenario>(scenario: Full): BrokenExample[] {
  const rule = gibbsRuleOf(scenario);
  const kept = rule
    ? setAt(scenario, "algorithm.reference", rule.reference ?? scenario.gibbs.reference)
    : scenario;
  const gibbs = { reference: "lebesgue", lambda: scenario.gibbs.lambda };
  return [
    {
      scenario: setAt(kept, "gibbs", gibbs),
      change: "Q is now Lebesgue measure, whose total mass is infinite.",
    },
  ];
}

/** Rivals P₁ that are far from any reference, and far from the least risk. */
function distantRival<Full extends FullScenario>(
  path: string,
  { roundMeasure }: NormalAlterations<Full>,
): Breaker<Full> {
  return (scenario) =>
    [1, 10, 1000].map((mean) => ({
      scenario: setAt(scenario, path, roundMeasure(scenario, mean, 0.01)),
      change: `The rival P₁ is now gathered around ${mean} in every coordinate.`,
    }));
}

export function normalBreakerFor<Full extends FullScenario>(
  hypothesis: HypothesisOutline,
  alterations: NormalAlterations<Full>,
): Breaker<Full> | undefined {
  const [first] = hypothesis.measures;
  switch (hypothesis.kind ?? hypothesis.name) {
    case "continuous":
    case "equivalent":
    case "likelihoodContinuous":
    case "lawContinuous":
    case "likelihoodEquivalent":
      return singularMeasures(hypothesis, alterations);
    case "tiltExists":
      return first?.isOnModels ? undefined : smallBeta;
    case "fixedReference":
      return dependentReference(first);
    case "probabilityReference":
      return lebesgueQ;
    case "gibbsAlgorithm":
    case "zeroRemainder14":
      return (scenario) => [withLearner(scenario, alterations.noisy)];
    case "zeroRemainder29":
      return otherBeta;
    case "properMixture":
      return improperMixture;
    case "withinBudget":
    case "withinRisk":
      return distantRival("focus.modelMeasures[0]", alterations);
    case "withinNeighbourhood":
      return distantRival("focus.pointMeasures[0]", alterations);
    default:
      return undefined;
  }
}
