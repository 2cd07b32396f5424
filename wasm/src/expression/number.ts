import { InputError, quoted } from "../errors.ts";
import { parseExpression } from "./parse.ts";
import { constants, type Expression, functions, type Operator, syntaxError } from "./syntax.ts";

/** A JSON number, or a number as a person types it: `"1/3"`, `"0,25"`, `"25%"`, `"1/ln(3)"`. */
export type Typed = number | string;

const operators: Record<Operator, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "^": (left, right) => left ** right,
};

function calculate(expression: Expression): number {
  switch (expression.type) {
    case "number":
      return expression.value;
    case "negate":
      return -calculate(expression.operand);
    case "percent":
      return calculate(expression.operand) / 100;
    case "binary": {
      const { operator, left, right } = expression;
      return operators[operator](calculate(left), calculate(right));
    }
    case "call": {
      const apply: (...operands: number[]) => number = functions[expression.name];
      return apply(...expression.operands.map(calculate));
    }
    case "name": {
      const constant = constants.get(expression.name.toLowerCase());
      if (constant === undefined) {
        throw syntaxError(`${quoted(expression.name)} is not a number`, expression.position);
      }
      return constant;
    }
  }
}

function readText(text: string, path: string): number {
  if (text.trim() === "") {
    throw new InputError(path, "is empty, but needs a number");
  }
  try {
    return calculate(parseExpression(text));
  } catch (error) {
    if (!(error instanceof InputError)) {
      throw error;
    }
    const detail = `is ${quoted(text)}, which cannot be read: ${error.detail}`;
    throw new InputError(path, detail, "value", error.position);
  }
}

/** Reads a typed number. The result may be infinite, but is never NaN. */
export function readNumber(typed: Typed, path = "the number"): number {
  const number = typeof typed === "number" ? typed : readText(typed, path);
  if (Number.isNaN(number)) {
    throw new InputError(path, `is ${quoted(String(typed))}, but must be a defined number`);
  }
  // Adding 0 turns −0 into 0.
  return number + 0;
}

export function readNumbers(list: readonly Typed[], path: string): number[] {
  return list.map((typed, index) => readNumber(typed, `${path}[${index}]`));
}

export function readTable(rows: readonly (readonly Typed[])[], path: string): number[][] {
  return rows.map((row, index) => readNumbers(row, `${path}[${index}]`));
}

export function readWholeNumber(typed: Typed, path: string, least: number): number {
  const number = readNumber(typed, path);
  if (!Number.isInteger(number) || number < least) {
    throw new InputError(path, `is ${number}, but must be a whole number, ${least} or more`);
  }
  return number;
}
