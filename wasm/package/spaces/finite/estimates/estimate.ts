import type * as Bound from "#core/module.js";
import { runJob, type WorkOptions } from "../../../core.ts";
import { readWholeNumber, type Typed } from "../../../expressions/number.ts";
import { readSeed } from "../../../expressions/seed.ts";
import { toValue, type Value } from "../../../support/value.ts";
import type { Scenario } from "../../registry.ts";
import { requireFinite } from "../require-finite.ts";

export interface EstimateOptions extends WorkOptions {
  /** A whole number; 1 by default. One seed always gives one estimate. */
  seed?: Typed;
  /** How many datasets to draw: 10,000 by default, or fewer where those would take long. */
  samples?: Typed;
}

export interface ConfidenceInterval {
  value: Value;
  low: Value;
  high: Value;
  standardError: number;
}

/** What Monte Carlo can say about a scenario. It has no verdicts: an estimate proves no identity. */
export interface Estimate {
  version: 1;
  method: "monte-carlo";
  seed: number;
  samples: number;
  /** The level of each interval. */
  confidence: 0.95;
  quantities: Record<"gen" | "trainRisk" | "testRisk", ConfidenceInterval>;
  /** The estimated probability that the algorithm returns each model. */
  modelLaw: number[];
  /** Whether a dataset that was not drawn could make a risk infinite. Intervals then end at ∞. */
  mayBeInfinite: boolean;
}

function toInterval(interval: Bound.ConfidenceInterval): ConfidenceInterval {
  const { value, low, high, standardError } = interval;
  return { value: toValue(value), low: toValue(low), high: toValue(high), standardError };
}

/** Estimates gen and the two risks of a finite scenario, however far past the exact limit it is. */
export async function estimate(
  scenario: Scenario,
  options: EstimateOptions = {},
): Promise<Estimate> {
  const seed = readSeed(options.seed ?? 1, "seed", Number.MAX_SAFE_INTEGER);
  // With 0, the core chooses the number of samples.
  const samples =
    options.samples === undefined ? 0 : readWholeNumber(options.samples, "samples", 100, 1e9);
  const found = await runJob(
    (core) => core.estimator(requireFinite(core, scenario), seed, samples),
    (estimator) => estimator.estimate(),
    options,
  );
  return {
    version: 1,
    method: "monte-carlo",
    seed,
    samples: found.samples,
    confidence: 0.95,
    quantities: {
      gen: toInterval(found.gen),
      trainRisk: toInterval(found.trainRisk),
      testRisk: toInterval(found.testRisk),
    },
    modelLaw: found.modelLaw,
    mayBeInfinite: found.mayBeInfinite,
  };
}
