import type { TermOutline } from "../checking/catalogue.ts";

/** One side of a statement as an expression, with each term's sign and coefficient. */
export function sumExpression(terms: readonly TermOutline[]): string {
  const summands = terms.map(({ sign, scale, name }) => `${sign < 0 ? "-" : "+"}${scale}*${name}`);
  return `0${summands.join("")}`;
}
