import { expressionLimits, syntaxError } from "./syntax.ts";

// Turns what keyboards, word processors and TeX produce into the characters that the grammar knows.

export interface Respelt {
  text: string;
  /** For each character, and for the end, its index in what was typed. */
  origins: number[];
}

type Rule = [pattern: RegExp, replace: (...matched: string[]) => string];

const normalised = (text = "") => text.normalize("NFKC");

/** Any other command loses its backslash, as `\ln` and `\lambda` do. */
const texCommands = new Map(
  Object.entries({
    cdot: " * ",
    times: "×",
    div: "/",
    le: "<=",
    leq: "<=",
    ge: ">=",
    geq: ">=",
    approx: "≈",
    dfrac: " frac",
    tfrac: " frac",
    left: "",
    right: "",
    bigl: "",
    bigr: "",
  }),
);

const rules: Rule[] = [
  // Full-width and mathematical letters and digits, and every width of space.
  [/[！-～\u{1d400}-\u{1d7ff}ℯ]|(?! )\p{Zs}/gu, normalised],
  // Invisible characters are dropped, except the invisible times sign.
  [/\p{Cf}/gu, (invisible) => (invisible === "\u2062" ? "*" : "")],
  [/。/g, () => "."],
  [/[‐-―]/g, () => "−"],
  [/[⋅∙•・]/g, () => "·"],

  // TeX: delimiters, text, fractions, commands, spaces and escapes.
  [/^\s*(?:\$+|\\[([])([^$]+)(?:\$+|\\[)\]])\s*$/g, (_, formula = "") => formula],
  [/\\(?:text|mathrm|operatorname)\{([^{}]*)\}/g, (_, word) => ` ${word}`],
  [/\\[dt]?frac ?(\d) ?(\d)/g, (_, top, bottom) => `\\frac{${top}}{${bottom}}`],
  [/\\([a-z]+)/gi, (_, name = "") => texCommands.get(name) ?? ` ${name}`],
  [/\\[,;:! ]/g, () => " "],
  [/\\%|\{,\}/g, (escaped) => escaped.charAt(1)],

  // Superscripts and subscripts.
  [/[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+/g, (fraction) => `(${normalised(fraction)})`],
  [/[⁺⁻]?[⁰¹²³⁴-⁹ⁿ]+/g, (exponent) => `^(${normalised(exponent)})`],
  [/(?<=log)[₀-₉ₑ]+/gi, (base) => `_${normalised(base)} `],
  // Mixed numbers, as in 1½ and in a spreadsheet's 1 1/2.
  [/(?<![\w.,/^])(\d+) ?([¼-¾⅐-⅞])/g, (_, whole, part) => `(${whole}+${normalised(part)})`],
  [/[¼-¾⅐-⅞]/g, (fraction) => `(${normalised(fraction)})`],
  [
    /^\s*([-−]?)([1-9]\d*) (\d+)[/⁄](\d+)\s*$/g,
    (typed, sign, whole, top, bottom) =>
      Number(top) < Number(bottom) ? `${sign}(${whole}+${top}/${bottom})` : typed,
  ],
];

function applyRule(before: Respelt, [pattern, replace]: Rule): Respelt {
  if (before.text.search(pattern) < 0) {
    return before;
  }
  let text = "";
  const origins: number[] = [];
  let copied = 0;
  for (const match of before.text.matchAll(pattern)) {
    const replacement = replace(...match);
    text += before.text.slice(copied, match.index) + replacement;
    origins.push(...before.origins.slice(copied, match.index));
    origins.push(...Array(replacement.length).fill(before.origins[match.index]));
    copied = match.index + match[0].length;
  }
  return {
    text: text + before.text.slice(copied),
    origins: [...origins, ...before.origins.slice(copied)],
  };
}

export function respell(typed: string): Respelt {
  if (typed.length > expressionLimits.characters) {
    const limit = expressionLimits.characters;
    throw syntaxError(`it has ${typed.length} characters, and the limit is ${limit}`, limit);
  }
  const origins = [...Array(typed.length + 1).keys()];
  return rules.reduce(applyRule, { text: typed, origins });
}
