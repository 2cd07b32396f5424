import { quoted } from "../errors.ts";
import { expressionLimits, syntaxError } from "./syntax.ts";

export interface Token {
  type: "number" | "name" | "symbol" | "end";
  text: string;
  position: number;
}

// What keyboards, word processors and copied formulas put in place of the plain spelling.
const spellings = new Map(
  Object.entries({
    "−": "-",
    "–": "-",
    "×": "*",
    "·": "*",
    "⋅": "*",
    "÷": "/",
    "⁄": "/",
    "**": "^",
    "==": "=",
    "≤": "<=",
    "≥": ">=",
    "∞": "inf",
    λ: "lambda",
    β: "beta",
    π: "pi",
  }),
);

const exponent = String.raw`(?:[eE][-+−]?\d+)?`;
const pointNumber = new RegExp(String.raw`(?:\d+\.?\d*|\.\d+)${exponent}`, "y");
const commaNumber = new RegExp(String.raw`\d*,\d+${exponent}`, "y");
const name = /[A-Za-z_]\w*|[∞λβπ]/y;
const symbol = /<=|>=|==|\*\*|[-+*/^%(),=<>−–×·⋅÷⁄≤≥]/y;
const space = /\s*/y;

function matchAt(pattern: RegExp, text: string, position: number): string | undefined {
  pattern.lastIndex = position;
  return pattern.exec(text)?.[0];
}

function refuseThousands(digits: string, position: number): void {
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) {
    const readings = `${digits.replace(",", "")} or ${digits.replace(",", ".")}`;
    throw syntaxError(`${quoted(digits)} is ambiguous: write ${readings}`, position);
  }
}

function tokenAt(text: string, position: number, isInArguments: boolean): [Token, number] {
  const withComma = isInArguments ? undefined : matchAt(commaNumber, text, position);
  const digits = withComma ?? matchAt(pointNumber, text, position);
  if (digits) {
    refuseThousands(digits, position);
    const plain = digits.replace(",", ".").replace("−", "-");
    return [{ type: "number", text: plain, position }, digits.length];
  }
  const word = matchAt(name, text, position);
  const found = word ?? matchAt(symbol, text, position);
  if (!found) {
    const [character = ""] = text.slice(position, position + 2);
    throw syntaxError(`${quoted(character)} has no meaning here`, position);
  }
  const type = word ? "name" : "symbol";
  return [{ type, text: spellings.get(found) ?? found, position }, found.length];
}

/** A comma is a decimal mark, except between a function's brackets, where it separates. */
export function tokenise(text: string): Token[] {
  if (text.length > expressionLimits.characters) {
    const limit = expressionLimits.characters;
    throw syntaxError(`it has ${text.length} characters, and the limit is ${limit}`, limit);
  }
  const tokens: Token[] = [];
  const openBrackets: ("call" | "group")[] = [];
  let position = matchAt(space, text, 0)?.length ?? 0;
  while (position < text.length) {
    const [token, length] = tokenAt(text, position, openBrackets.includes("call"));
    if (token.text === "(") {
      openBrackets.push(tokens.at(-1)?.type === "name" ? "call" : "group");
    } else if (token.text === ")") {
      openBrackets.pop();
    }
    tokens.push(token);
    position += length;
    position += matchAt(space, text, position)?.length ?? 0;
  }
  return tokens;
}
