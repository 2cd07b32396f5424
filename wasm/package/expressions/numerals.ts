import { ambiguity } from "./syntax.ts";

// The ways in which one number is written in digits, and those that could mean two things.

interface Numeral {
  /** As JavaScript reads it. */
  digits: string;
  /** How many characters it took. */
  length: number;
}

const exponent = String.raw`(?<exponent> ?e(?:[-+−]| ?)\d+)?`;

/** A whole part, then perhaps a decimal mark and decimals (which may be grouped), and an exponent. */
function numeral(whole: string, mark: string): RegExp {
  const fraction = String.raw`\d{3}(?: \d{3})*(?: \d{1,3})(?![\d.,/])|\d+`;
  return new RegExp(`(?<whole>${whole})(?:${mark}(?<fraction>${fraction}))?${exponent}`, "iy");
}

/** Thousands set apart by spaces, apostrophes or underscores, as in 1 000 000. */
const groupedDigits = String.raw`[1-9]\d{0,2}(?:[ '’_]\d{3})+(?!\d)`;
const withPoint = [
  numeral(groupedDigits, "\\."),
  numeral(String.raw`\d+\.(?![\d.])|\d+|(?=\.\d)`, "\\."),
];
const withComma = [
  // One comma or point could be either mark. Two of them, or one of each, settle it.
  numeral(String.raw`[1-9]\d{0,2}(?:(?:,\d{3}){2,}|,\d{3}(?=\.\d))(?!\d)`, "\\."),
  numeral(String.raw`[1-9]\d{0,2}(?:(?:\.\d{3}){2,}|\.\d{3}(?=,\d))(?!\d)`, ","),
  numeral(String.raw`(?:${groupedDigits}|\d*)(?=,\d)`, ","),
  ...withPoint,
];

// British print raises the decimal point. Nobody writes 0·5 or 2·05 on its own for a product.
const raisedPoint = new RegExp(
  String.raw`(?<=^\s*[-+−]?)(?<whole>0|\d+(?=·0\d))·(?!10\^)(?<fraction>\d+)${exponent}(?=\s*(?:%|[×x*·]\s*10\^.*)?\s*$)`,
  "iy",
);

/** Text that could mean two things, and how to write each of them from its matched parts. */
type Ambiguity = [pattern: RegExp, readings: (...parts: string[]) => [string, string]];

const pointOrProduct: Ambiguity[1] = (left, right) => [`${left}.${right}`, `${left}*${right}`];
const powerOrDifference: Ambiguity[1] = (factor, power) => [
  `${factor}e-${power}`,
  `${factor}*10 - ${power}`,
];

/** Each pattern starts where a number does. */
const ambiguities: Ambiguity[] = [
  // 0·5 and 2·05 inside a longer expression.
  [/(0)·(?!10\^)(\d+)(?![\d.,])/y, pointOrProduct],
  [/(\d+)·(0\d+)/y, pointOrProduct],
  // 2·3 and 3·20 are products, and so is a factor that goes on, as in 1·3/4 or 1·2·3.
  [/(?<![·/^]-?)(\d+)·(\d+[1-9])(?![\d.,/^]|·(?!10\^))/y, pointOrProduct],
  [/(?<!·)(1)·(\d+)(?![\d.,/^]|·(?!10\^))/y, pointOrProduct],
  // Copying from a PDF flattens the exponent of 9.099×10⁻¹.
  [/([\d.,]+) ?[×x·] ?10(?: ?[-−])(\d+)(?![\d.,/])/iy, powerOrDifference],
  [/(\d*[.,]\d+) ?\* ?10[-−](\d+)(?![\d.,/])/y, powerOrDifference],
  [/(?<=^\s*)10−(\d+)\s*$/y, (power) => [`1e-${power}`, `10 - ${power}`]],
  // The same for 3×10⁴, which becomes 3×104.
  [
    /(\d[.,]\d+ ?[×x·]|\d ?[×x]) ?10([1-9]\d?)(?![\d.,/^])/iy,
    (start = "", power) => {
      const factor = start.slice(0, -1).trim();
      return [`${factor}e${power}`, `${factor}*10${power}`];
    },
  ],
  // In 2e - 3 and in 1.5e, the e may be an exponent or Euler's number.
  [
    /([\d.,]+) ?e(?= [-+−]|[-+−] ) *([-+−]) *(\d+)/iy,
    (factor, sign, power) => [`${factor}e${sign}${power}`, `${factor}*e ${sign} ${power}`],
  ],
  [/(1|\d*[.,]\d+)e\s*$/iy, (factor) => [`${factor}*e`, `an exponent, as in ${factor}e-3`]],
  // 0.1(6) is a product, or a repeating decimal.
  [
    /(?<=^\s*)(\d+[.,]\d*)\((\d+)\)\s*$/y,
    (start, end) => [`${start}*${end}`, "a repeating decimal as a fraction"],
  ],
];

/** Outside a list: log(2,8) and 1,500. */
const commaAmbiguities: Ambiguity[] = [
  [
    /(?<=log ?\()([2-9]|[1-9]\d+),(\d+)(?=\))/iy,
    (left, right) => [`log(${left}.${right})`, `log_${right}(${left})`],
  ],
  [
    /([1-9]\d{0,2}),(\d{3})(?![\de]|[.,]\d)/iy,
    (left, right) => [`${left}${right}`, `${left}.${right}`],
  ],
];

/** Inside a list: max(0,5, 0,25). */
const listAmbiguities: Ambiguity[] = [
  [
    /(\d+),(\d+), +(\d+),(\d+)/y,
    (a, b, c, d) => [`${a}.${b}, ${c}.${d}`, `${a}, ${b}, ${c}, ${d}`],
  ],
];

export function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

function numeralOf(match: RegExpExecArray): Numeral {
  const { whole = "", fraction, exponent = "" } = match.groups ?? {};
  const mantissa = whole.replace(/\D/g, "") + (fraction ? `.${fraction}` : "");
  const digits = (mantissa + exponent).replaceAll(" ", "").replace("−", "-");
  return { digits, length: match[0].length };
}

/** The number that starts at this place, if one does. In a list, a comma is no part of it. */
export function numeralAt(text: string, position: number, isInList: boolean): Numeral | undefined {
  if (!matchAt(isInList ? /\.?\d/y : /[.,]?\d/y, text, position)) {
    return undefined;
  }
  const raised = matchAt(raisedPoint, text, position);
  if (raised) {
    return numeralOf(raised);
  }
  for (const [pattern, readings] of [
    ...ambiguities,
    ...(isInList ? listAmbiguities : commaAmbiguities),
  ]) {
    const [written, ...parts] = matchAt(pattern, text, position) ?? [];
    if (written) {
      throw ambiguity(written, readings(...parts), position);
    }
  }
  const forms = isInList ? withPoint : withComma;
  const match = forms.map((form) => matchAt(form, text, position)).find(Boolean);
  return match ? numeralOf(match) : undefined;
}
