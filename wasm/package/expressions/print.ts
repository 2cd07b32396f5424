import { constants, type Expression } from "./syntax.ts";

const binding = { sum: 1, negation: 2, product: 3, power: 4, atom: 5 };

/** Text, and how tightly its outermost operation binds. */
type Piece = [text: string, strength: number];
type Rename = (name: string) => string;

function atLeast(needed: number, [text, strength]: Piece): string {
  return strength >= needed ? text : `(${text})`;
}

function pieceOf(expression: Expression, rename: Rename): Piece {
  const inner = (operand: Expression) => pieceOf(operand, rename);
  switch (expression.type) {
    case "number":
      return [expression.text, binding.atom];
    case "name": {
      const { name } = expression;
      return [constants.has(name.toLowerCase()) ? name : rename(name), binding.atom];
    }
    case "negate":
      return [`-${atLeast(binding.power, inner(expression.operand))}`, binding.negation];
    case "percent":
      return [`${atLeast(binding.atom, inner(expression.operand))}%`, binding.power];
    case "call": {
      const operands = expression.operands.map((operand) => inner(operand)[0]);
      return [`${expression.name}(${operands.join(", ")})`, binding.atom];
    }
    case "binary": {
      const { operator } = expression;
      const [left, right] = [inner(expression.left), inner(expression.right)];
      if (operator === "^") {
        return [`${atLeast(binding.atom, left)}^${atLeast(binding.atom, right)}`, binding.power];
      }
      if (operator === "+" || operator === "-") {
        return [`${left[0]} ${operator} ${atLeast(binding.product, right)}`, binding.sum];
      }
      // The brackets of (1/2)*n leave a reader in no doubt.
      const isFraction = /^[\d.]+\/[\d.]+$/.test(left[0]);
      const first = atLeast(isFraction ? binding.atom : binding.negation, left);
      return [first + operator + atLeast(binding.power, right), binding.product];
    }
  }
}

/** The expression with every operator written out. `rename` replaces terms and parameters. */
export function printExpression(expression: Expression, rename: Rename = (name) => name): string {
  return pieceOf(expression, rename)[0];
}
