import type { RegressionScenario } from "#package";

/** Every hypothesis that a regression can meet is met here, apart from those of the slides' problems. */
export const wave: RegressionScenario = {
  version: 1,
  title: "A wave",
  space: "regression",
  inputs: { count: 10 },
  features: { kind: "polynomial", degree: 4 },
  n: 1,
  data: { truth: { formula: "sin(pi x)" }, sigma: 0.25 },
  algorithm: { kind: "gibbs" },
  gibbs: { lambda: "2*0.25^2/10" },
  worstCase: { reference: { mean: "truth", covariance: 0.1 }, beta: 0.5 },
};
