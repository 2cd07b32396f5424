/** A number that survives JSON: infinities are strings, and an undefined value is `null`. */
export type Value = number | "inf" | "-inf" | null;

export function toValue(number: number): Value {
  if (Number.isFinite(number)) {
    return number;
  }
  if (Number.isNaN(number)) {
    return null;
  }
  return number > 0 ? "inf" : "-inf";
}

/** The inverse of `toValue`: `null` becomes NaN. */
export function toNumber(value: Value | undefined): number {
  if (value === "inf" || value === "-inf") {
    return value === "inf" ? Infinity : -Infinity;
  }
  return value ?? Number.NaN;
}
