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

/** The number as a whole number, a small fraction or a short decimal, if it is one. */
export function exactly(number: number): string | undefined {
  if (!Number.isFinite(number)) {
    return Number.isNaN(number) ? undefined : String(number).replace("Infinity", "inf");
  }
  const isWhole = (scale: number) => Math.abs(number - Math.round(number * scale) / scale) < 1e-12;
  let denominator = 1;
  while (denominator <= 400 && !isWhole(denominator)) {
    denominator++;
  }
  if (denominator === 1 || (denominator > 16 && isWhole(1e4))) {
    return String(Math.round(number * 1e4) / 1e4 + 0);
  }
  return denominator <= 400 ? `${Math.round(number * denominator)}/${denominator}` : undefined;
}

/** The number as it would be typed: exactly if that is short, and otherwise rounded. */
export function typedForm(number: number): string {
  return exactly(number) ?? (Math.abs(number) < 0.01 ? number.toPrecision(3) : number.toFixed(4));
}

/** The same for reading. */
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
