import { InputError, quoted } from "../support/errors.ts";
import { matchAt, numeralAt } from "./numerals.ts";
import { respell } from "./respell.ts";
import { brackets, functions, natsPerUnit, syntaxError } from "./syntax.ts";

export interface Token {
  type: "number" | "name" | "function" | "symbol" | "end";
  text: string;
  /** Its index in what was typed. */
  position: number;
  /** Whether a space comes before it. That tells `1/2 ln(2)` from `1/2n`. */
  isSpaced: boolean;
}

type Found = Pick<Token, "type" | "text"> & { length: number };

const spellings = new Map(
  Object.entries({
    "−": "-",
    "×": "*",
    "·": "*",
    "∗": "*",
    "✕": "*",
    x: "*",
    "÷": "/",
    "⁄": "/",
    "∕": "/",
    "**": "^",
    "==": "=",
    "=<": "<=",
    "≤": "<=",
    "⩽": "<=",
    "≥": ">=",
    "⩾": ">=",
    "≠": "!=",
    "~": "≈",
    "≃": "≈",
    "≅": "≈",
    ";": ",",
    "∞": "inf",
    infinite: "inf",
    infty: "inf",
    λ: "lambda",
    β: "beta",
    σ: "sigma",
    π: "pi",
    "√": "sqrt",
    // The paper's logarithms are natural.
    log: "ln",
  }),
);

// Without an argument after it, log2 is the logarithm of 2.
const logWithBase =
  /log(?:_[{(]?(\d+(?:\.\d+)?|e)[})]?(?!\w)|(\d+)(?=\s*[({[√]|\s+(?!x\b)[\w.λβπ]))/iy;
const functionBeforeDigit = /(?:ln|log|exp|sqrt)(?=\d)/iy;
// 0x10 is hexadecimal, and no product.
const timesLetter = /(?<=[\d)}] *)(?<!\b0)x(?= *[\d(]| )/iy;
const word = /[A-Za-z_]\w*|[∞λβσπ√]/y;
const variableX = /x(?![a-z_])/iy;
const symbol = /[<>=!]=|=<|\*\*|[-+*/^%()[\]{}|,;=<>−×·∗✕÷⁄∕≤≥⩽⩾≠≈~≃≅]/y;

const closingBrackets = new Set(brackets.values());

function wordOf(written: string, position: number): Found {
  const lowerCase = written.toLowerCase();
  if (natsPerUnit(lowerCase)) {
    const advice = "write a plain number. Information is in nats, and one bit is ln(2)";
    throw syntaxError(`${quoted(written)} is a unit, and none belongs here: ${advice}`, position);
  }
  const text = spellings.get(lowerCase) ?? written;
  const isFunction = Object.hasOwn(functions, text.toLowerCase()) || text === "frac";
  return isFunction
    ? { type: "function", text: text.toLowerCase(), length: written.length }
    : { type: "name", text, length: written.length };
}

function tokenAt(text: string, position: number, isInList: boolean, hasX: boolean): Found {
  const at = (pattern: RegExp) => matchAt(pattern, text, position);
  const numeral = numeralAt(text, position, isInList);
  if (numeral) {
    return { type: "number", text: numeral.digits, length: numeral.length };
  }
  const log = at(logWithBase);
  if (log) {
    const base = log[1] ?? log[2] ?? "";
    return { type: "function", text: /e/i.test(base) ? "ln" : `log${base}`, length: log[0].length };
  }
  if (hasX && at(variableX)) {
    return { type: "name", text: "x", length: 1 };
  }
  const [sign] = at(timesLetter) ?? at(symbol) ?? [];
  if (sign) {
    return { type: "symbol", text: spellings.get(sign.toLowerCase()) ?? sign, length: sign.length };
  }
  const [name] = at(functionBeforeDigit) ?? at(word) ?? [];
  if (name) {
    return wordOf(name, position);
  }
  const [character = ""] = text.slice(position, position + 2);
  throw syntaxError(`${quoted(character)} has no meaning here`, position);
}

function tokensOf(text: string, hasX: boolean): Token[] {
  const tokens: Token[] = [];
  // For each open bracket, whether commas separate in it. Semicolons leave them to the decimals.
  const areLists: boolean[] = [];
  const commasSeparate = !text.includes(";");
  let position = 0;
  for (;;) {
    const spaces = matchAt(/\s*/y, text, position)?.[0].length ?? 0;
    position += spaces;
    if (position === text.length) {
      return tokens;
    }
    const found = tokenAt(text, position, areLists.at(-1) ?? false, hasX);
    if (brackets.has(found.text)) {
      const opensList = found.text === "[" || /^(min|max)$/.test(tokens.at(-1)?.text ?? "");
      areLists.push(commasSeparate && opensList);
    } else if (closingBrackets.has(found.text)) {
      areLists.pop();
    }
    tokens.push({ type: found.type, text: found.text, position, isSpaced: spaces > 0 });
    position += found.length;
  }
}

/**
 * A comma is a decimal mark, except in the brackets of `min` and `max`, where it separates. The
 * letter x is a times sign, unless `hasX` makes it a variable.
 */
export function tokenise(typed: string, hasX = false): Token[] {
  const { text, origins } = respell(typed);
  const origin = (position = 0) => origins[position] ?? 0;
  try {
    const tokens = tokensOf(text, hasX);
    for (const token of tokens) {
      token.position = origin(token.position);
    }
    return tokens;
  } catch (error) {
    throw error instanceof InputError ? syntaxError(error.detail, origin(error.position)) : error;
  }
}
