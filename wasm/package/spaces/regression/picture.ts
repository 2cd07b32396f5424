import { callCore } from "../../core.ts";
import { readScenario } from "../../scenario/read.ts";
import { InputError } from "../../support/errors.ts";
import type { GaussianMeasure, GaussianQuery } from "../gaussian/measures.ts";
import { type Scenario, spaceOf } from "../registry.ts";
import { bindRegression } from "./bind.ts";
import { isRegressionScenario } from "./scenario.ts";

/** A normal measure as curves on the grid or, if it is on the points, as responses at the inputs. */
export interface Band {
  /** 1, except in a mixture. */
  weight: number;
  centre: number[];
  /** The standard deviation at each place. */
  deviation: number[];
  /** Seeded samples, which move smoothly when the measure does. */
  draws: number[][];
}

export interface RegressionMeasurePicture extends Omit<GaussianMeasure, "components"> {
  /** Empty for Lebesgue measure, and for a measure that does not exist. */
  components: Band[];
}

export interface RegressionPicture {
  /** Whether the measures live on models, and not on data points. */
  isOnModels: boolean;
  inputs: number[];
  /** At the inputs. */
  truth: number[];
  /** The focus dataset, up to its 20th row. */
  responses: number[][];
  meanResponses: number[];
  /** The places at which curves are given. For a table of features they are the inputs. */
  grid: number[];
  /** Empty for a truth that is listed by input, as is `knots`. */
  truthCurve: number[];
  /** The truth at evenly spaced places. */
  knots: number[];
  /** The focus model: its coefficients, and its curve. */
  model: number[];
  modelCurve: number[];
  /** The algorithm's output on the focus dataset. */
  output: Band;
  /** The output's mean curve on other datasets. */
  refits: number[][];
  measures: RegressionMeasurePicture[];
}

/** Enough to show a spread, and few enough to tell apart. */
const drawCount = 8;

/** A regression scenario's data, fit and measures, as numbers to draw. See docs/regression.md. */
export function regressionPicture(
  input: Scenario,
  query: GaussianQuery = { scope: "atDataset", measures: [] },
): Promise<RegressionPicture> {
  return callCore((core) => {
    const scenario = readScenario(input);
    if (!isRegressionScenario(scenario)) {
      const { name } = spaceOf(scenario);
      throw new InputError("space", `is “${name}”, but this needs a regression scenario`);
    }
    const blank = { term: "", scope: "", measures: [] };
    return core.regressionPicture(bindRegression(scenario), { ...blank, ...query }, drawCount);
  });
}
