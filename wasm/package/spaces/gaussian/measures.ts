import { callCore } from "../../core.ts";
import { readScenario } from "../../scenario/read.ts";
import { InputError } from "../../support/errors.ts";
import type { Scenario } from "../registry.ts";
import { spaceOf } from "../registry.ts";
import { bindGaussian } from "./bind.ts";
import { isGaussianScenario } from "./scenario.ts";

/** The measures of a term such as `D_W_Gibbs`, or named measures of a scope. */
export type GaussianQuery =
  | { term: string }
  | { scope: "overDatasets" | "atDataset" | "overModels" | "atModel"; measures: string[] };

/** N(mean + gain · (outer variable − its mean), covariance). At the focus the gain is 0. */
export interface GaussianComponent {
  /** 1, except in a mixture. */
  weight: number;
  mean: number[];
  gain: number[][];
  covariance: number[][];
  /** The ellipse of one standard deviation in the first two coordinates: its longer radius. */
  major: number;
  minor: number;
  /** Of the major axis, in radians. */
  angle: number;
}

export interface GaussianMeasure {
  name: string;
  tex: string;
  words: string;
  /** Empty for Lebesgue measure, and for a measure that does not exist. */
  components: GaussianComponent[];
  /** Why the measure does not exist. Empty if it does. */
  absence: string;
  /** For a worst-case measure, the β at and below which it does not exist. Otherwise 0. */
  threshold: number;
  risk: number;
}

export interface GaussianMeasures {
  /** Whether the measures live on models, and not on data points. */
  isOnModels: boolean;
  isAveraged: boolean;
  /** The dataset's mean or the model: at the focus, or on average. */
  outer: number[];
  measures: GaussianMeasure[];
}

/** The means and covariances of a Gaussian scenario's measures. See docs/gaussian.md. */
export function gaussianMeasures(input: Scenario, query: GaussianQuery): Promise<GaussianMeasures> {
  return callCore((core) => {
    const scenario = readScenario(input);
    if (!isGaussianScenario(scenario)) {
      const { name } = spaceOf(scenario);
      throw new InputError("space", `is “${name}”, but this needs a Gaussian scenario`);
    }
    const blank = { term: "", scope: "", measures: [] };
    return core.gaussianMeasures(bindGaussian(scenario), { ...blank, ...query });
  });
}
