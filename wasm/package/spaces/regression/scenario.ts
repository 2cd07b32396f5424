import * as v from "valibot";
import { regressionAlgorithms } from "#core/facts.js";
import type { Typed } from "../../expressions/number.ts";
import { type AlgorithmOf, algorithmSchema } from "../../scenario/algorithms.ts";
import { type CommonFields, headingSchemas, parameterSchemas } from "../../scenario/common.ts";
import {
  fieldOf,
  fields,
  isRecord,
  kinds,
  listOf,
  mustBe,
  numberOrTable,
  numbers,
  table,
  typed,
  word,
} from "../../scenario/shapes.ts";
import type { Scenario } from "../registry.ts";

/** A number as the mean is that in every coordinate, and as the covariance a multiple of Id. */
export interface RegressionMeasure {
  /** On the points it may be `"truth"`. */
  mean: Typed | Typed[];
  covariance: Typed | Typed[][];
}

export interface EvenInputs {
  count: Typed;
  from?: Typed;
  to?: Typed;
}

export type Features =
  | { kind: "polynomial" | "fourier"; degree: Typed }
  | { kind: "radial"; count: Typed; width?: Typed }
  | { kind: "table"; rows: Typed[][] };

/** A value for each input, a formula in x, or values at even places that a spline joins. */
export type Truth = Typed[] | { formula: Typed } | { knots: Typed[] };

export type RegressionAlgorithm = AlgorithmOf<
  (typeof regressionAlgorithms)[number],
  RegressionMeasure | "lebesgue"
>;

/** Linear regression at fixed inputs. A data point is a response at each of the m inputs. */
export interface RegressionScenario extends Omit<CommonFields, "n"> {
  space: "regression";
  n?: Typed;
  inputs: Typed[] | EvenInputs;
  features: Features;
  data: { truth: Truth; sigma: Typed };
  algorithm: RegressionAlgorithm;
  gibbs?: { reference?: RegressionMeasure | "lebesgue"; lambda?: Typed; dependsOnData?: boolean };
  worstCase?: { reference?: RegressionMeasure; beta?: Typed; dependsOnModel?: boolean };
  focus?: {
    dataset?: Typed[][];
    seed?: Typed;
    model?: Typed[];
    alpha?: Typed;
    modelMeasures?: RegressionMeasure[];
    pointMeasures?: RegressionMeasure[];
  };
}

export function isRegressionScenario<Any extends Scenario>(
  scenario: Any,
): scenario is Extract<Any, RegressionScenario> {
  return scenario.space === "regression";
}

/** Whether a mean is the word for the truth. */
export function isTruthWord(mean: unknown): boolean {
  return typeof mean === "string" && mean.trim().toLowerCase() === "truth";
}

const evenInputs = fields({ count: typed, from: v.optional(typed), to: v.optional(typed) });
const inputs = v.lazy((input) =>
  isRecord(input) ? evenInputs : listOf(typed, 'a list of numbers, or { "count": 10 }'),
);

const features = kinds({
  polynomial: fields({ kind: word("polynomial"), degree: typed }),
  fourier: fields({ kind: word("fourier"), degree: typed }),
  radial: fields({ kind: word("radial"), count: typed, width: v.optional(typed) }),
  table: fields({ kind: word("table"), rows: table }),
});

const truth = v.lazy((input) => {
  if (!isRecord(input)) {
    return listOf(typed, 'a list of numbers, or { "formula": "sin(x)" }');
  }
  return fieldOf(input, "knots") === undefined
    ? fields({ formula: v.union([v.string(), v.number()], mustBe("a formula in x")) })
    : fields({ knots: numbers });
});

const measure = fields({
  mean: v.lazy((input) => (Array.isArray(input) ? numbers : typed)),
  covariance: numberOrTable,
});
const modelReference = v.lazy((input) => (typeof input === "string" ? word("lebesgue") : measure));

export const regressionSchema = fields({
  ...headingSchemas,
  space: word("regression"),
  inputs,
  features,
  n: v.optional(typed),
  data: fields({ truth, sigma: typed }),
  algorithm: algorithmSchema(regressionAlgorithms, modelReference),
  ...parameterSchemas(
    {
      modelReference,
      pointReference: measure,
      dataset: table,
      model: numbers,
      measurePair: listOf(measure, "a list of two Gaussian measures"),
    },
    { seed: v.optional(typed) },
  ),
});
