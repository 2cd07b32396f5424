import { callCore, type WorkOptions } from "../core.ts";
import { evaluate } from "../evaluate.ts";
import { requireFinite } from "../scenario/finite.ts";
import type { FiniteScenario } from "../scenario/types.ts";
import {
  type ConfidenceInterval,
  type Estimate,
  type EstimateOptions,
  estimate,
} from "./estimate.ts";

/** gen and the two risks at one n. An exact value is an interval of no width. */
export interface CurvePoint {
  n: number;
  isExact: boolean;
  quantities: Estimate["quantities"];
}

/** Up to this many cells, an exact sum is no slower than an estimate. */
const cheapCells = 5e5;

async function sumExactly(
  scenario: FiniteScenario,
  work: WorkOptions,
): Promise<Estimate["quantities"]> {
  const values = await evaluate(scenario, ["gen", "trainRisk", "testRisk"], work);
  const at = (index: number): ConfidenceInterval => {
    const value = values[index]?.value ?? null;
    return { value, low: value, high: value, standardError: 0 };
  };
  return { gen: at(0), trainRisk: at(1), testRisk: at(2) };
}

/** gen and the two risks for each of `sizes`: exact where that is cheap, and estimated beyond. */
export async function learningCurve(
  scenario: FiniteScenario,
  sizes: number[],
  options: EstimateOptions = {},
): Promise<CurvePoint[]> {
  const curve: CurvePoint[] = [];
  for (const [index, n] of sizes.entries()) {
    // The focus dataset has the length of the scenario's own n.
    const resized = { ...scenario, n, focus: undefined };
    const onProgress = (share: number) => options.onProgress?.((index + share) / sizes.length);
    const work = { ...options, onProgress };
    const isExact =
      (await callCore((core) => core.exactCost(requireFinite(core, resized)))) <= cheapCells;
    const quantities = isExact
      ? await sumExactly(resized, work)
      : (await estimate(resized, work)).quantities;
    curve.push({ n, isExact, quantities });
  }
  return curve;
}
