import { readNumber, type Typed } from "#package";

// Keeps typed masses tidy as the reader drags, adds and removes them.

/** NaN for text that cannot be read. */
export function reading(typed: Typed | undefined): number {
  try {
    return readNumber(typed ?? "");
  } catch {
    return Number.NaN;
  }
}

export function totalOf(masses: readonly number[]): number {
  return masses.reduce((sum, mass) => sum + mass, 0);
}

export function sumsToOne(masses: readonly Typed[]): boolean {
  return Math.abs(totalOf(masses.map(reading)) - 1) <= 1e-9;
}

/** A short decimal or a fraction where one is exact, and otherwise the number itself. */
export function tidy(value: number): Typed {
  const isClose = (other: number) => Math.abs(other - value) <= 1e-13 * value;
  const short = Number(value.toPrecision(4));
  if (isClose(short)) {
    return short;
  }
  for (let denominator = 3; denominator <= 1000; denominator++) {
    const numerator = Math.round(value * denominator);
    if (isClose(numerator / denominator)) {
      return `${numerator}/${denominator}`;
    }
  }
  return value;
}

/** Scaled to sum to 1, and uniform if there is no mass. Unreadable text is left alone. */
export function normalised(masses: readonly Typed[]): Typed[] {
  const values = masses.map(reading);
  const total = totalOf(values);
  if (!Number.isFinite(total) || (masses.length > 0 && sumsToOne(masses))) {
    return [...masses];
  }
  return values.map((value) => tidy(total > 0 ? value / total : 1 / values.length));
}

/** Sets one mass of a probability measure, and shares the rest in the others' proportions. */
export function withMass(masses: readonly Typed[], index: number, mass: number): Typed[] {
  if (masses.length === 1) {
    return [1];
  }
  const others = masses.map((typed, at) => (at === index ? 0 : Math.max(0, reading(typed)) || 0));
  const weights = totalOf(others) > 0 ? others : others.map((_, at) => Number(at !== index));
  const chosen = Math.round(Math.min(1, Math.max(0, mass)) * 100) / 100;
  const factor = (1 - chosen) / totalOf(weights);
  // Rounding to significant digits never empties a cell; the largest takes up what is left over.
  const rounded = weights.map((weight) => Number((weight * factor).toPrecision(3)));
  const largest = rounded.indexOf(rounded.reduce((most, each) => Math.max(most, each)));
  const leftOver = 1 - chosen - totalOf(rounded);
  const corrected = Number(((rounded[largest] ?? 0) + leftOver).toFixed(12));
  const shared =
    corrected >= 0 ? rounded.with(largest, corrected) : weights.map((weight) => weight * factor);
  return shared.with(index, chosen);
}
