import { type FullFiniteScenario, readNumber, type Scenario } from "#package";

export interface Breakage {
  scenario: Scenario;
  /** A plain sentence on what was altered. */
  change: string;
}

/** Proposes nearby examples, nearest first. The core judges whether they break anything. */
export type Breaker<Start = FullFiniteScenario> = (scenario: Start) => Breakage[];

/** The indices that a breaker tries, when it has a choice of points or of models. */
export function firstFew(labels: string[]): number[] {
  return [...labels.keys()].slice(0, 6);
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
