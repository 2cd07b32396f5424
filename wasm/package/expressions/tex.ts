import { type Core, callCore } from "../core.ts";
import { compileFormula } from "./compile.ts";
import { parseFormula } from "./parse.ts";
import type { Expression, FunctionName, Operator, Relation } from "./syntax.ts";
import { precedence } from "./syntax.ts";

export const relationTex: Record<Relation, string> = { "=": "=", "<=": "\\le", ">=": "\\ge" };

const symbols = new Map(
  Object.entries({
    n: "n",
    lambda: "\\lambda",
    beta: "\\beta",
    sigma: "\\sigma",
    m: "m",
    e: "\\mathrm{e}",
    pi: "\\pi",
    inf: "\\infty",
    infinity: "\\infty",
  }),
);

/** TeX, and the precedence of its outermost operation. */
type Piece = [tex: string, strength: number];

function bracketedBelow(needed: number, [tex, strength]: Piece): string {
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
  const command = name === "sign" ? "operatorname{sign}" : name.replace(/\d+/, "_{$&}");
  return `\\${command}\\left(${list}\\right)`;
}

function binaryPiece(operator: Operator, left: Piece, right: Piece): Piece {
  if (operator === "/") {
    return [`\\frac{${left[0]}}{${right[0]}}`, precedence.power];
  }
  if (operator === "^") {
    return [`{${bracketedBelow(precedence.atom, left)}}^{${right[0]}}`, precedence.power];
  }
  const second = bracketedBelow(precedence.product, right);
  if (operator === "*") {
    // Without a dot, a factor that starts with a digit would run into the one before it.
    const sign = /^([\d.{]|\\frac)/.test(second) ? "\\cdot " : "\\,";
    // A leading minus needs no brackets: −a·b is the same either way.
    const isNegated = left[1] === precedence.negation;
    const first = isNegated ? left[0] : bracketedBelow(precedence.product, left);
    return [first + sign + second, isNegated ? left[1] : precedence.product];
  }
  return [`${left[0]} ${operator} ${second}`, precedence.sum];
}

function pieceOf(core: Core, expression: Expression): Piece {
  const inner = (operand: Expression) => pieceOf(core, operand);
  switch (expression.type) {
    case "number": {
      const [digits = "", exponent] = expression.text.split(/e/i);
      const power = `${digits}\\cdot 10^{${Number(exponent)}}`;
      return exponent ? [power, precedence.product] : [digits, precedence.atom];
    }
    case "name": {
      const { name } = expression;
      // In braces, a line never breaks inside a term, and the sign after it keeps its spacing.
      const symbol = symbols.get(name.toLowerCase()) ?? `{${core.describeTerm(name)?.symbol}}`;
      return [symbol, precedence.atom];
    }
    case "negate":
      return [
        `{-}${bracketedBelow(precedence.product, inner(expression.operand))}`,
        precedence.negation,
      ];
    case "percent":
      return [`${bracketedBelow(precedence.atom, inner(expression.operand))}\\%`, precedence.power];
    case "binary":
      return binaryPiece(expression.operator, inner(expression.left), inner(expression.right));
    case "call": {
      const operands = expression.operands.map((operand) => inner(operand)[0]);
      return [callTex(expression.name, operands), precedence.atom];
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
