import { regressionDefaults } from "#core/facts.js";
import type { Typed } from "../../expressions/number.ts";
import type { RegressionMeasure, RegressionScenario } from "./scenario.ts";

type Focus = NonNullable<RegressionScenario["focus"]>;
type LeftOpen = "dataset" | "model";

/** A regression scenario with its optional parts filled in. The core draws or fits what stays open. */
export interface FullRegressionScenario extends RegressionScenario {
  n: Typed;
  gibbs: { reference: RegressionMeasure | "lebesgue"; lambda: Typed; dependsOnData?: boolean };
  worstCase: { reference: RegressionMeasure; beta: Typed; dependsOnModel?: boolean };
  focus: Required<Omit<Focus, LeftOpen>> & Pick<Focus, LeftOpen>;
}

export const standardMeasure: RegressionMeasure = { mean: 0, covariance: 1 };

// Narrow enough to be seen beside a truth of size 1.
const modelPair = [
  { mean: 0.2, covariance: 0.01 },
  { mean: 0, covariance: 0.1 },
];
const pointPair = [
  { mean: "truth", covariance: 0.05 },
  { mean: 0, covariance: 0.1 },
];

export function withRegressionDefaults(scenario: RegressionScenario): FullRegressionScenario {
  const { n = regressionDefaults.n, inputs, features, gibbs, worstCase, focus } = scenario;
  const { from, to } = regressionDefaults.inputs;
  return {
    ...scenario,
    n,
    inputs: Array.isArray(inputs)
      ? inputs
      : { ...inputs, from: inputs.from ?? from, to: inputs.to ?? to },
    features:
      features.kind === "radial"
        ? { ...features, width: features.width ?? regressionDefaults.features.width }
        : features,
    gibbs: {
      ...gibbs,
      reference: gibbs?.reference ?? standardMeasure,
      lambda: gibbs?.lambda ?? regressionDefaults.gibbs.lambda,
    },
    worstCase: {
      ...worstCase,
      reference: worstCase?.reference ?? { ...standardMeasure, mean: "truth" },
      beta: worstCase?.beta ?? regressionDefaults.worstCase.beta,
    },
    focus: {
      ...focus,
      seed: focus?.seed ?? regressionDefaults.focus.seed,
      alpha: focus?.alpha ?? regressionDefaults.focus.alpha,
      modelMeasures: focus?.modelMeasures ?? modelPair,
      pointMeasures: focus?.pointMeasures ?? pointPair,
    },
  };
}
