// Breakers that set a field which every space has.

import { setAt } from "../../base/scenario/paths.ts";
import type { Breaker } from "../space.ts";

export const dataDependentQ: Breaker = (scenario) => [
  {
    scenario: setAt(scenario, "gibbs.dependsOnData", true),
    change: "Q now depends on the data: for each dataset, it is the algorithm’s own output law.",
  },
];

export const modelDependentPS: Breaker = (scenario) => [
  {
    scenario: setAt(scenario, "worstCase.dependsOnModel", true),
    change:
      "The worst case’s reference now depends on the model: for each model, it is that model’s likelihood.",
  },
];

/** Under an unbounded loss, such as the squared one, a small β leaves no worst case. */
export const smallBeta: Breaker = (scenario) =>
  [1, 0.1, 0.001].map((beta) => ({
    scenario: setAt(scenario, "worstCase.beta", beta),
    change: `β is now ${beta}, too small a price to keep the adversary near its reference.`,
  }));
