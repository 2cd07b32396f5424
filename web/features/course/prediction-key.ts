import { type Scenario, toNumber } from "#package";
import type { engine } from "../../base/engine/client.ts";
import { type Changes, changed } from "./examples.ts";

/** How the second quantity compares with the first. */
export const comparisons = ["less", "same", "more"] as const;
export type Comparison = (typeof comparisons)[number];

interface Quantity {
  label: string;
  /** An expression over terms. */
  value: string;
  /** Changes to the section's scenario, on which the value is computed. */
  changes?: Changes;
}

/** A content file gives the question and never the answer, which the core computes. */
export interface Prediction {
  question: string;
  first: Quantity;
  second: Quantity;
  options: Record<Comparison, string>;
  explanation: string;
}

/** The right answer to a prediction, and the two values that decide it. */
export interface Key {
  answer: Comparison;
  values: [first: number, second: number];
}

export async function keyOf(
  { first, second }: Prediction,
  scenario: Scenario,
  evaluate: typeof engine.evaluate,
): Promise<Key> {
  const measure = async ({ value, changes }: Quantity) => {
    const [found] = await evaluate(changed(scenario, changes), [value]);
    return { value: toNumber(found?.value), tolerance: found?.tolerance ?? 0 };
  };
  const [from, to] = await Promise.all([measure(first), measure(second)]);
  const isSame = Math.abs(to.value - from.value) <= from.tolerance + to.tolerance;
  const direction = to.value < from.value ? "less" : "more";
  return { answer: isSame ? "same" : direction, values: [from.value, to.value] };
}
