import { type FullFiniteScenario, readNumber, type Scenario, type Typed } from "#wasm/index.ts";

export interface Breakage {
  scenario: Scenario;
  /** A plain sentence on what was altered. */
  change: string;
}

/** Proposes nearby examples, nearest first. The core judges whether they break anything. */
export type Breaker = (scenario: FullFiniteScenario) => Breakage[];

/** The indices that a breaker tries, when it has a choice of points or of models. */
export function firstFew(labels: string[]): number[] {
  return [...labels.keys()].slice(0, 6);
}

export function valuesOf(measure: Typed[]): number[] {
  return measure.map((mass) => readNumber(mass));
}

/** A fraction with a small denominator if there is one, so that the editor stays readable. */
export function friendly(value: number): Typed {
  for (let denominator = 1; denominator <= 200; denominator += 1) {
    const numerator = Math.round(value * denominator);
    if (Math.abs(numerator - value * denominator) <= 1e-12 * numerator) {
      return denominator === 1 ? numerator : `${numerator}/${denominator}`;
    }
  }
  return value;
}

export function normalised(masses: number[]): Typed[] {
  const total = masses.reduce((sum, mass) => sum + mass, 0);
  return masses.map((mass) => friendly(mass / total));
}

/** The same learner, no longer following the theorems' Q. */
export function withOwnReference(scenario: FullFiniteScenario): FullFiniteScenario {
  const { algorithm, gibbs } = scenario;
  if (algorithm.kind !== "gibbs" && algorithm.kind !== "online") {
    return scenario;
  }
  const reference = algorithm.reference ?? gibbs.reference;
  return { ...scenario, algorithm: { ...algorithm, reference } };
}

/** The focus dataset is dropped when n changes, since it has the old length. */
export function withSize(scenario: FullFiniteScenario, n: number): FullFiniteScenario {
  if (n === readNumber(scenario.n)) {
    return scenario;
  }
  const { dataset: _, ...focus } = scenario.focus;
  return { ...scenario, n, focus };
}
