// Breakers that alter a reference or a focus measure, and leave the learner as it is.

import { type FullFiniteScenario, readNumber, type Scenario, type Typed } from "#package";
import { normalised, tidy } from "../../../base/scenario/masses.ts";
import { getAt, setAt } from "../../../base/scenario/paths.ts";
import { type Breaker, firstFew, withOwnReference } from "./breaker.ts";

/** A measure of the scenario: where it is, what it is called, and what it lives on. */
export interface MeasureField {
  path: string;
  name: string;
  cells: "models" | "points";
}

export const places = {
  Q: { path: "gibbs.reference", name: "Q", cells: "models" },
  PS: { path: "worstCase.reference", name: "the worst case’s reference", cells: "points" },
  modelP1: { path: "focus.modelMeasures[0]", name: "P₁", cells: "models" },
  modelP2: { path: "focus.modelMeasures[1]", name: "P₂", cells: "models" },
  pointP1: { path: "focus.pointMeasures[0]", name: "P₁", cells: "points" },
  pointP2: { path: "focus.pointMeasures[1]", name: "P₂", cells: "points" },
} satisfies Record<string, MeasureField>;

/** Sets a measure. A reference stops following the data or the model, which would hide it. */
function withMeasure(scenario: FullFiniteScenario, field: MeasureField, masses: Typed[]) {
  const changed = setAt(
    field === places.Q ? withOwnReference(scenario) : scenario,
    field.path,
    masses,
  );
  if (field === places.Q) {
    return setAt(changed, "gibbs.dependsOnData", undefined);
  }
  return field === places.PS ? setAt(changed, "worstCase.dependsOnModel", undefined) : changed;
}

export function holeIn(field: MeasureField): Breaker {
  return (scenario) => {
    const masses = getAt(scenario, field.path) as Typed[];
    const labels = scenario[field.cells];
    return firstFew(labels).map((cell) => ({
      scenario: withMeasure(scenario, field, normalised(masses.with(cell, 0))),
      change: `“${labels[cell]}” now has no mass under ${field.name}.`,
    }));
  };
}

export function allMassOnOneCell(field: MeasureField): Breaker {
  return (scenario) => {
    const labels = scenario[field.cells];
    return firstFew(labels).map((cell) => ({
      scenario: withMeasure(
        scenario,
        field,
        labels.map((_, other) => Number(other === cell)),
      ),
      change: `The rival ${field.name} now puts all its mass on “${labels[cell]}”.`,
    }));
  };
}

export const rivalAtReference: Breaker = (scenario) => [
  {
    scenario: withMeasure(scenario, places.modelP1, normalised(scenario.gibbs.reference)),
    change: "The rival P₁ now has the proportions of Q, and pays no attention to the risk.",
  },
];

export const unnormalisedQ: Breaker = (scenario) =>
  [10, 1 / 10].map((factor) => {
    const masses = scenario.gibbs.reference.map((mass) => tidy(readNumber(mass) * factor));
    return {
      scenario: withMeasure(scenario, places.Q, masses),
      change: `Every mass of Q is now ${factor > 1 ? "multiplied" : "divided"} by 10.`,
    };
  });

export const dataDependentQ: Breaker<Scenario> = (scenario) => [
  {
    scenario: setAt(scenario, "gibbs.dependsOnData", true),
    change: "Q now depends on the data: for each dataset, it is the algorithm’s own output law.",
  },
];

export const modelDependentPS: Breaker<Scenario> = (scenario) => [
  {
    scenario: setAt(scenario, "worstCase.dependsOnModel", true),
    change:
      "The worst case’s reference now depends on the model: for each model, it is that model’s likelihood.",
  },
];

export const improperMixture: Breaker = (scenario) => [
  { scenario: setAt(scenario, "focus.alpha", 1), change: "α is now 1: the mixture is P₁ alone." },
  { scenario: setAt(scenario, "focus.alpha", 0), change: "α is now 0: the mixture is P₂ alone." },
];

export const otherBeta: Breaker = (scenario) => [
  {
    scenario: setAt(scenario, "worstCase.beta", tidy(2 * readNumber(scenario.worstCase.beta))),
    change: "β is now twice as large.",
  },
];

/** The squared loss is unbounded, so an adversary that pays too little has no best move. */
export const smallBeta: Breaker<Scenario> = (scenario) =>
  [1, 0.1, 0.001].map((beta) => ({
    scenario: setAt(scenario, "worstCase.beta", beta),
    change: `β is now ${beta}, too small a price to keep the adversary near its reference.`,
  }));
