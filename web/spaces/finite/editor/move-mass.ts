import type { Typed } from "#package";
import { totalOf } from "../../../base/scenario/masses.ts";
import { numberOrNaN } from "../../../base/scenario/typed-number.ts";

/** Sets one mass of a probability measure, and shares the rest in the others' proportions. */
export function withMass(masses: readonly Typed[], index: number, mass: number): Typed[] {
  if (masses.length === 1) {
    return [1];
  }
  const others = masses.map((typed, at) =>
    at === index ? 0 : Math.max(0, numberOrNaN(typed)) || 0,
  );
  // If the others are all empty, they share the rest evenly.
  const weights = totalOf(others) > 0 ? others : others.map((_, at) => Number(at !== index));
  const chosen = Math.round(Math.min(1, Math.max(0, mass)) * 100) / 100;
  const factor = (1 - chosen) / totalOf(weights);
  // Rounding to significant digits never empties a cell; the largest takes up what is left over.
  const rounded = weights.map((weight) => Number((weight * factor).toPrecision(3)));
  const largest = rounded.indexOf(rounded.reduce((most, each) => Math.max(most, each)));
  const leftOver = 1 - chosen - totalOf(rounded);
  // Twelve decimals drop the rounding error of the sum, and stay well within 10⁻⁹ of 1.
  const corrected = Number(((rounded[largest] ?? 0) + leftOver).toFixed(12));
  const shared =
    corrected >= 0 ? rounded.with(largest, corrected) : weights.map((weight) => weight * factor);
  return shared.with(index, chosen);
}
