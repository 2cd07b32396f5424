// Breakers that set a field which every space has.

import type { HypothesisOutline } from "#package";
import { setAt } from "../../base/scenario/paths.ts";
import type { Breaker } from "../space.ts";

const dataDependentQ: Breaker = (scenario) => [
  {
    scenario: setAt(scenario, "gibbs.dependsOnData", true),
    change: "Q now depends on the data: for each dataset, it is the algorithm’s own output law.",
  },
];

const modelDependentPS: Breaker = (scenario) => [
  {
    scenario: setAt(scenario, "worstCase.dependsOnModel", true),
    change:
      "The worst case’s reference now depends on the model: for each model, it is that model’s likelihood.",
  },
];

/** Breaks the hypothesis that a reference is fixed. */
export function dependentReference({ measures: [reference] }: HypothesisOutline): Breaker {
  return reference?.isOnModels ? dataDependentQ : modelDependentPS;
}

/** Under an unbounded loss, such as the squared one, a small β leaves no worst case. */
const smallBeta: Breaker = (scenario) =>
  [1, 0.1, 0.001].map((beta) => ({
    scenario: setAt(scenario, "worstCase.beta", beta),
    change: `β is now ${beta}, too small a price to keep the adversary near its reference.`,
  }));

/** The breakers that serve any space of normal measures under the squared loss. */
export function squaredLossBreakerFor(hypothesis: HypothesisOutline): Breaker | undefined {
  const { kind, measures } = hypothesis;
  if (kind === "fixedReference") {
    return dependentReference(hypothesis);
  }
  return kind === "tiltExists" && !measures[0]?.isOnModels ? smallBeta : undefined;
}
