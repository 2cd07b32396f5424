import type * as Bound from "#core/module.js";
import type { Core } from "../core.ts";
import { quoted } from "../support/errors.ts";
import { parseFormula } from "./parse.ts";
import { constants, type Expression, parameters, syntaxError } from "./syntax.ts";

export function node(op: string, ...operands: Bound.Expression[]): Bound.Expression {
  return { op, value: 0, name: "", operands };
}

export function numberNode(value: number): Bound.Expression {
  return { ...node("number"), value };
}

export function nameNode(name: string): Bound.Expression {
  return { ...node("name"), name };
}

function compileName(core: Core, name: string, position: number): Bound.Expression {
  const lowerCase = name.toLowerCase();
  const constant = constants.get(lowerCase);
  if (constant !== undefined) {
    return numberNode(constant);
  }
  const known = parameters.includes(lowerCase) ? lowerCase : core.describeTerm(name)?.name;
  if (!known) {
    throw syntaxError(`${quoted(name)} is not the name of a term`, position);
  }
  return nameNode(known);
}

function compile(core: Core, expression: Expression): Bound.Expression {
  switch (expression.type) {
    case "number":
      return numberNode(expression.value);
    case "name":
      return compileName(core, expression.name, expression.position);
    case "negate":
      return node("negate", compile(core, expression.operand));
    case "percent":
      return node("/", compile(core, expression.operand), numberNode(100));
    case "binary": {
      const { operator, left, right } = expression;
      return node(operator, compile(core, left), compile(core, right));
    }
    case "call":
      return node(expression.name, ...expression.operands.map((each) => compile(core, each)));
  }
}

/** Turns text into the tree that the core evaluates. */
export function compileFormula(core: Core, text: string): Bound.Formula {
  const { left, relation = "=", right } = parseFormula(text);
  return { left: compile(core, left), relation, right: right && compile(core, right) };
}
