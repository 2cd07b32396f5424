import type { Typed } from "../expressions/number.ts";

export const scenarioVersion = 1;

export type DataLaw =
  | { kind: "iid"; p: Typed[] }
  | { kind: "markov"; initial: Typed[]; transition: Typed[][] }
  /** One component draws the whole dataset. */
  | { kind: "mixture"; weights: Typed[]; components: Typed[][] }
  /** An entry for each dataset, in lexicographic order. */
  | { kind: "table"; p: Typed[] };

export type Algorithm = {
  /** ε in (1 − ε) · algorithm + ε · uniform. */
  noise?: Typed;
} & (
  | { kind: "gibbs"; reference?: Typed[]; lambda?: Typed }
  | { kind: "online"; reference?: Typed[]; lambda?: Typed; discount: Typed }
  | { kind: "erm" | "contrarian" | "memoriser" }
  | { kind: "constant"; p: Typed[] }
  | { kind: "table"; rows: Typed[][] }
);

interface Common {
  version: 1;
  title?: string;
  /** Free text, such as a data set's credit. */
  notes?: string;
  n: Typed;
}

/** A learning problem with finitely many points and models. See docs/scenario.md. */
export interface FiniteScenario extends Common {
  space?: "finite";
  points?: string[];
  models?: string[];
  /** A row for each point, and a column for each model. */
  loss: Typed[][];
  data: DataLaw;
  algorithm: Algorithm;
  gibbs?: { reference?: Typed[]; lambda?: Typed; dependsOnData?: boolean };
  worstCase?: { reference?: Typed[]; beta?: Typed; dependsOnModel?: boolean };
  focus?: {
    dataset?: Typed[];
    model?: Typed;
    alpha?: Typed;
    modelMeasures?: Typed[][];
    pointMeasures?: Typed[][];
  };
}

export interface Gaussian {
  mean: Typed[];
  covariance: Typed[][];
}

export type GaussianAlgorithm =
  | { kind: "gibbs"; reference?: Gaussian | "lebesgue"; lambda?: Typed }
  | { kind: "shrinkage"; gain: Typed; offset: Typed[]; covariance: Typed[][] };

/** Points and models in ℝᵈ, with the squared loss. */
export interface GaussianScenario extends Common {
  space: "gaussian";
  data: Gaussian;
  algorithm: GaussianAlgorithm;
  gibbs?: { reference?: Gaussian | "lebesgue"; lambda?: Typed; dependsOnData?: boolean };
  worstCase?: { reference?: Gaussian; beta?: Typed; dependsOnModel?: boolean };
  focus?: {
    dataset?: Typed[][];
    model?: Typed[];
    alpha?: Typed;
    modelMeasures?: Gaussian[];
    pointMeasures?: Gaussian[];
  };
}

export type Scenario = FiniteScenario | GaussianScenario;
