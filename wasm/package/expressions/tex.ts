import { type Core, callCore } from "../core.ts";
import { compileFormula } from "./compile.ts";
import { parseFormula } from "./parse.ts";
import type { Expression, FunctionName, Operator, Relation } from "./syntax.ts";

export const relationTex: Record<Relation, string> = { "=": "=", "<=": "\\le", ">=": "\\ge" };

const symbols = new Map(
  Object.entries({
    n: "n",
    lambda: "\\lambda",
    beta: "\\beta",
    e: "\\mathrm{e}",
    pi: "\\pi",
    inf: "\\infty",
    infinity: "\\infty",
  }),
);

const binding = { sum: 1, negation: 2, product: 3, power: 4, atom: 5 };

/** TeX, and how tightly its outermost operation binds. */
type Piece = [tex: string, strength: number];

function atLeast(needed: number, [tex, strength]: Piece): string {
  return strength >= needed ? tex : `\\bigl(${tex}\\bigr)`;
}

function callTex(name: FunctionName, operands: string[]): string {
  const list = operands.join(",\\,");
  if (name === "sqrt") {
    return `\\sqrt{${list}}`;
  }
  if (name === "abs") {
    return `\\left|${list}\\right|`;
  }
  return `\\${name.replace(/\d+/, "_{$&}")}\\left(${list}\\right)`;
}

function binaryPiece(operator: Operator, left: Piece, right: Piece): Piece {
  if (operator === "/") {
    return [`\\frac{${left[0]}}{${right[0]}}`, binding.power];
  }
  if (operator === "^") {
    return [`{${atLeast(binding.atom, left)}}^{${right[0]}}`, binding.power];
  }
  const second = atLeast(binding.product, right);
  if (operator === "*") {
    const sign = /^([\d.{]|\\frac)/.test(second) ? "\\cdot " : "\\,";
    // A leading minus needs no brackets: −a·b is the same either way.
    const isNegated = left[1] === binding.negation;
    const first = isNegated ? left[0] : atLeast(binding.product, left);
    return [first + sign + second, isNegated ? left[1] : binding.product];
  }
  return [`${left[0]} ${operator} ${second}`, binding.sum];
}

function pieceOf(core: Core, expression: Expression): Piece {
  const inner = (operand: Expression) => pieceOf(core, operand);
  switch (expression.type) {
    case "number": {
      const [digits = "", exponent] = expression.text.split(/e/i);
      const power = `${digits}\\cdot 10^{${Number(exponent)}}`;
      return exponent ? [power, binding.product] : [digits, binding.atom];
    }
    case "name": {
      const { name } = expression;
      // In braces, a line never breaks inside a term, and the sign after it keeps its spacing.
      const symbol = symbols.get(name.toLowerCase()) ?? `{${core.describeTerm(name)?.symbol}}`;
      return [symbol, binding.atom];
    }
    case "negate":
      return [`{-}${atLeast(binding.product, inner(expression.operand))}`, binding.negation];
    case "percent":
      return [`${atLeast(binding.atom, inner(expression.operand))}\\%`, binding.power];
    case "binary":
      return binaryPiece(expression.operator, inner(expression.left), inner(expression.right));
    case "call": {
      const operands = expression.operands.map((operand) => inner(operand)[0]);
      return [callTex(expression.name, operands), binding.atom];
    }
  }
}

function formulaTex(core: Core, text: string): string {
  // Refuses unknown names, so that no text of the user's reaches the TeX.
  compileFormula(core, text);
  const { left, relation, right } = parseFormula(text);
  const [leftTex] = pieceOf(core, left);
  return relation ? `${leftTex} ${relationTex[relation]} ${pieceOf(core, right)[0]}` : leftTex;
}

/** The TeX of expressions and claims over named terms. */
export function typeset(texts: string[]): Promise<string[]> {
  return callCore((core) => texts.map((text) => formulaTex(core, text)));
}
