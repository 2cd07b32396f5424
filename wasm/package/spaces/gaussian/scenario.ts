import * as v from "valibot";
import { gaussianAlgorithms } from "#core/facts.js";
import type { Typed } from "../../expressions/number.ts";
import { type AlgorithmOf, algorithmSchema } from "../../scenario/algorithms.ts";
import { type CommonFields, headingSchemas, parameterSchemas } from "../../scenario/common.ts";
import { fields, listOf, numbers, table, typed, word } from "../../scenario/shapes.ts";
import type { Scenario } from "../registry.ts";

export interface Gaussian {
  mean: Typed[];
  covariance: Typed[][];
}

export type GaussianAlgorithm = AlgorithmOf<
  (typeof gaussianAlgorithms)[number],
  Gaussian | "lebesgue"
>;

/** Points and models in ℝᵈ, with the squared loss. */
export interface GaussianScenario extends CommonFields {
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

export function isGaussianScenario<Any extends Scenario>(
  scenario: Any,
): scenario is Extract<Any, GaussianScenario> {
  return scenario.space === "gaussian";
}

const normal = fields({ mean: numbers, covariance: table });
const modelReference = v.lazy((input) => (typeof input === "string" ? word("lebesgue") : normal));

export const gaussianSchema = fields({
  ...headingSchemas,
  space: word("gaussian"),
  n: typed,
  data: normal,
  algorithm: algorithmSchema(gaussianAlgorithms, modelReference),
  ...parameterSchemas({
    modelReference,
    pointReference: normal,
    dataset: table,
    model: numbers,
    measurePair: listOf(normal, "a list of two Gaussian measures"),
  }),
});
