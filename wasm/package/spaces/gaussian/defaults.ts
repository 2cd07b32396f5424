import { gaussianDefaults, largestDimension } from "#core/facts.js";
import type { Typed } from "../../expressions/number.ts";
import type { Gaussian, GaussianScenario } from "./scenario.ts";

type Focus = NonNullable<GaussianScenario["focus"]>;

/** A Gaussian scenario with its optional parts filled in. The focus dataset may stay open. */
export interface FullGaussianScenario extends GaussianScenario {
  gibbs: { reference: Gaussian | "lebesgue"; lambda: Typed; dependsOnData?: boolean };
  worstCase: { reference: Gaussian; beta: Typed; dependsOnModel?: boolean };
  focus: Required<Omit<Focus, "dataset">> & Pick<Focus, "dataset">;
}

/** The Gaussian with the same mean and variance in every coordinate, and no correlation. */
export function roundGaussian(dimension: number, mean: Typed = 0, variance: Typed = 1): Gaussian {
  const axes = Array.from({ length: dimension }, (_, axis) => axis);
  return {
    mean: axes.map(() => mean),
    covariance: axes.map((row) => axes.map((column) => (row === column ? variance : 0))),
  };
}

export function withGaussianDefaults(scenario: GaussianScenario): FullGaussianScenario {
  const { gibbs, worstCase, focus } = scenario;
  // The core will refuse a longer mean. Until then, no huge covariance must be built for it.
  const dimension = Math.min(scenario.data.mean.length, largestDimension);
  const standard = roundGaussian(dimension);
  const pair = [roundGaussian(dimension, 1, 0.5), standard];
  return {
    ...scenario,
    gibbs: {
      ...gibbs,
      reference: gibbs?.reference ?? standard,
      lambda: gibbs?.lambda ?? gaussianDefaults.gibbs.lambda,
    },
    worstCase: {
      ...worstCase,
      reference: worstCase?.reference ?? standard,
      beta: worstCase?.beta ?? gaussianDefaults.worstCase.beta,
    },
    focus: {
      ...focus,
      model: focus?.model ?? standard.mean,
      alpha: focus?.alpha ?? gaussianDefaults.focus.alpha,
      modelMeasures: focus?.modelMeasures ?? pair,
      pointMeasures: focus?.pointMeasures ?? pair,
    },
  };
}
