import { InputError, quoted } from "../support/errors.ts";
import { explainNumber, type NumberReading } from "./number.ts";
import { respell } from "./respell.ts";
import { expressionLimits, natsPerUnit } from "./syntax.ts";

/** A number in the unit that was asked for. */
export interface QuantityReading extends NumberReading {
  /** What was typed, if it was in another unit. `formula` then belongs to this. */
  converted?: { value: number; unit: string };
}

/** The last word, which may stand in brackets or before a full stop. */
const lastWord = /(?<![a-z])(?:in )?[([]?([a-z]+)[)\]]?\.?$/i;

/**
 * Reads a number that may end in a unit. `unit` is the one asked for, if there is one. Any unit of
 * information is converted to any other.
 */
export function readQuantity(
  typed: string,
  unit: string | undefined,
  path: string,
): QuantityReading {
  if (typed.length > expressionLimits.characters) {
    return explainNumber(typed, path);
  }
  if (unit && typed.trim().toLowerCase().endsWith(unit.toLowerCase())) {
    return explainNumber(typed.trim().slice(0, -unit.length), path);
  }
  const text = respell(typed).text.trim();
  const match = lastWord.exec(text);
  const word = match?.[1] ?? "";
  const [given, wanted] = [natsPerUnit(word), natsPerUnit(unit ?? "")];
  const isSingular = `${word}s`.toLowerCase() === unit?.toLowerCase();
  if (!given && !(word && isSingular)) {
    return explainNumber(typed, path);
  }
  const reading = explainNumber(text.slice(0, match?.index).trim(), path);
  if (given === wanted) {
    return reading;
  }
  if (!given || !wanted) {
    const asked = unit ? `is in ${unit}` : "has no unit";
    const detail = `is in ${word}, a unit of information, but the quantity asked for ${asked}`;
    throw new InputError(path, `${detail}: leave out ${quoted(word)}`);
  }
  const converted = { value: reading.value, unit: word.toLowerCase() };
  return { ...reading, value: (reading.value * given) / wanted, converted };
}
