// Tells a 0 that rounding has blurred from a value that is truly tiny. Both lie within their
// tolerance, but only the first is what remains when far larger numbers cancel.

import type * as Bound from "#core/module.js";

/** What is left of a cancellation is at most this share of the numbers that cancelled. */
const remainderShare = 1e-6;

/** Measures whose logarithms differ by rounding alone are at most this far apart, in nats. */
const divergenceOfRounding = 1e-27;

function node(op: string, ...operands: Bound.Expression[]): Bound.Expression {
  return { op, value: 0, name: "", operands };
}

function absolute(name: string): Bound.Expression {
  return node("abs", { ...node("name"), name });
}

function plus(expression: Bound.Expression, value: number): Bound.Expression {
  return node("+", expression, { ...node("number"), value });
}

/** The two risks of which a term is the difference, if it is one. */
function risksIn(term: string): string[] | undefined {
  if (term === "gen") {
    return ["testRisk", "trainRisk"];
  }
  const [, scope = "", first, second] = term.match(/^(\w+_)?gap_(\w+)_(\w+)$/) ?? [];
  return first ? [`${scope}R_${first}`, `${scope}R_${second}`] : undefined;
}

export function isDifferenceOfRisks(term: string): boolean {
  return risksIn(term) !== undefined;
}

/** Whether a term integrates logarithms of both signs, each known to a share of one nat. */
export function isLogIntegral(term: string): boolean {
  return /(^|_)log/.test(term);
}

function sizeOfName(name: string): Bound.Expression {
  const risks = risksIn(name);
  if (risks) {
    return node("+", ...risks.map(absolute));
  }
  if (isLogIntegral(name)) {
    return plus(absolute(name), 1);
  }
  // Nothing cancels in a risk, nor in a relative entropy as the core sums it.
  const isDivergence = /(^|_)(cross)?D_|mutual|lautum/i.test(name);
  return plus(absolute(name), isDivergence ? divergenceOfRounding / remainderShare : 0);
}

/** An expression for what the value of another would be if nothing in it cancelled. */
export function sizeOf(expression: Bound.Expression): Bound.Expression {
  const { op, name, operands } = expression;
  const sizes = operands.map(sizeOf);
  switch (op) {
    case "name":
      return sizeOfName(name);
    case "+":
    case "-":
    case "min":
    case "max":
      return node("+", ...sizes);
    case "negate":
      return node("abs", ...sizes);
    case "*":
    case "abs":
    case "sqrt":
      return node(op, ...sizes);
    case "/":
    case "^":
      return node("abs", node(op, ...sizes.slice(0, 1), ...operands.slice(1)));
    case "ln":
    case "log2":
    case "log10":
      return plus(node("abs", expression), 1);
    default:
      return node("abs", expression);
  }
}

export function isNoise(value: number, tolerance: number, size: number): boolean {
  return Math.abs(value) <= Math.min(tolerance, remainderShare * size);
}

/** For a value that has no tolerance of its own, but is made from numbers as large as `size`. */
export function zeroIfNoise(value: number, size: number): number {
  return Number.isFinite(size) && Math.abs(value) <= 1e-13 * size ? 0 : value;
}
