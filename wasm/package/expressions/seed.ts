import { InputError, quoted } from "../support/errors.ts";
import { readWholeNumber, type Typed } from "./number.ts";

export const largestSeed = 999_999_999;

/** Reads one seed. A range such as `1-80`, or a list such as `1,2` or `1 100`, is refused. */
export function readSeed(typed: Typed, path = "The seed", largest = largestSeed): number {
  if (typeof typed === "string" && /\d[\s,]+\d/.test(typed)) {
    const rule = "must be one whole number, with no spaces or commas";
    throw new InputError(path, `is ${quoted(typed)}, but ${rule}`);
  }
  return readWholeNumber(typed, path, 0, largest);
}
