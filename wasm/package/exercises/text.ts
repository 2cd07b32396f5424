import { parseFormula } from "../expressions/parse.ts";
import { printExpression } from "../expressions/print.ts";
import type { RichText } from "./types.ts";

/** The even pieces are text, and the odd ones TeX. A dollar sign without a partner is text. */
export function splitAtTex(text: RichText): string[] {
  return text.split(/(?<!\\)\$((?:\\.|[^$\\])+)\$/s);
}

/** A label or other text of the user's, with nothing in it read as TeX. */
export function literal(text: string | number): RichText {
  return String(text).replaceAll("$", "\\$");
}

/** Covers products of two drawn shares with denominators up to 20. */
const largestDenominator = 400;
/** Above this, a short decimal reads better than its fraction: 0.35, and not 7/20. */
const largestFamiliarDenominator = 16;
/** Well above the rounding error of a short sum near 1, and well below the gap between fractions. */
export const sameNumberTolerance = 1e-12;

/** The number as a whole number, a small fraction or a short decimal, if it is one. */
export function exactly(number: number): string | undefined {
  if (!Number.isFinite(number)) {
    return Number.isNaN(number) ? undefined : String(number).replace("Infinity", "inf");
  }
  const fitsDenominator = (denominator: number) =>
    Math.abs(number - Math.round(number * denominator) / denominator) < sameNumberTolerance;
  let denominator = 1;
  while (denominator <= largestDenominator && !fitsDenominator(denominator)) {
    denominator++;
  }
  const hasFourDecimals = fitsDenominator(1e4);
  if (denominator === 1 || (denominator > largestFamiliarDenominator && hasFourDecimals)) {
    return String(Math.round(number * 1e4) / 1e4);
  }
  const numerator = Math.round(number * denominator);
  return denominator <= largestDenominator ? `${numerator}/${denominator}` : undefined;
}

/** The number as it would be typed: exactly if that is short, and otherwise rounded. */
export function typedForm(number: number): string {
  return exactly(number) ?? (Math.abs(number) < 0.01 ? number.toPrecision(3) : number.toFixed(4));
}

/** Like `typedForm`, but with the signs of print: − and ∞. */
export function shown(number: number): string {
  return typedForm(number).replace("NaN", "undefined").replace("inf", "∞").replace(/^-/, "−");
}

/** An expression with each term and parameter replaced by other text. */
export function mapNames(expression: string, replace: (name: string) => string): string {
  return printExpression(parseFormula(expression).left, replace);
}

export function namesIn(expression: string): string[] {
  const names = new Set<string>();
  mapNames(expression, (name) => {
    names.add(name);
    return name;
  });
  return [...names];
}
