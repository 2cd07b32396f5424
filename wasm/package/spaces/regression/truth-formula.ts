import type * as Bound from "#core/module.js";
import { compileExpression, nameNode } from "../../expressions/compile.ts";
import { parseFunctionOfX } from "../../expressions/parse.ts";
import { syntaxError } from "../../expressions/syntax.ts";
import { InputError, quoted } from "../../support/errors.ts";

const path = "data.truth.formula";
/** People begin a function with `y =` or `f(x) =`, and a spreadsheet with `=`. */
const leftSide = /^\s*(y|f|f\s*\(\s*x\s*\))?\s*=/i;

function variable(name: string, position: number): Bound.Expression {
  if (name !== "x") {
    throw syntaxError(`${quoted(name)} is unknown: the only variable is x`, position);
  }
  return nameNode(name);
}

/** Turns a formula in x into the tree that the core evaluates at each input. */
export function compileTruth(text: string): Bound.Expression {
  // Spaces take the place of the left side, so that a fault keeps its position.
  const rightSide = text.replace(leftSide, (found) => " ".repeat(found.length));
  if (rightSide.trim() === "") {
    throw new InputError(path, "is empty, but needs a formula in x, such as sin(3x)");
  }
  try {
    return compileExpression(parseFunctionOfX(rightSide), variable);
  } catch (error) {
    if (!(error instanceof InputError)) {
      throw error;
    }
    const detail = `is ${quoted(text)}, which cannot be read: ${error.detail}`;
    throw new InputError(path, detail, "value", error.position);
  }
}
