import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  explainNumber,
  isBareNumber,
  readNumber,
  readWholeCell,
  readWholeNumber,
} from "../../wasm/package/expressions/number.ts";
import { parseFormula } from "../../wasm/package/expressions/parse.ts";
import { printExpression } from "../../wasm/package/expressions/print.ts";
import { readSeed } from "../../wasm/package/expressions/seed.ts";
import { InputError } from "../../wasm/package/support/errors.ts";
import { echoOf } from "../../web/base/text/echo.ts";

const { LN2, SQRT2, PI, E, log: ln } = Math;

const readings: [value: number, ...texts: string[]][] = [
  [(3 * ln(1.5)) / 8, "3ln(1.5)/8", "0,375*ln(1,5)", "3/8 ln(3/2)", "(3/8)ln1.5", "⅜ ln 1,5"],
  [(3 * ln(1.5)) / 8, String.raw`\frac{3}{8}\ln\frac32`, "3ln(1.5)/8 ≈ 0.152"],
  [2 * LN2, "2 ln 2", "2ln2", "2 LN(2)", "2log2", String.raw`2\,\ln{2}`, "ln 2²", "2 x ln 2"],
  [LN2, "ln2", "log 2", "log_e(2)", "ln[2]", "-ln½", "𝑙𝑛(2)"],
  [LN2 / 2, "1/2 ln(2)", "½ln2", "ln2/2", "ln 2 / 2", "(ln 2)/2"],
  [LN2 * ln(3), "ln 2 ln 3", "ln(2)ln(3)", "ln2ln3"],
  [2 / 3, "2(1/3)", "(2)(1/3)", "⅔", "²⁄₃", "2/3 = 0.66", "0.667 = 2/3"],
  [Math.log2(3), "log_2(3)", "log₂3", "log2 3", String.raw`\log_{2} 3`, "ln 3/ln 2"],
  [2, "log_3(9)", "log3(9)", "log10 100", "|−2|", "2|1−2|", "2."],
  [0.5, "0·5", " 0⋅5 ", "½", "０．５", "１／２", "0{,}5", "min(0,5; 1)", "\u200e0.5", "2⁻¹"],
  [1.5, "1½", "1 ½", "1 1/2", "max(1, ln(4,481689070338065))"],
  [-0.375, "−0·375", "‐0.375", "—3/8"],
  [9, "3²", "3^{2}"],
  [SQRT2, "√2", "√(2)", "sqrt2", String.raw`\sqrt{2}`, "2√2/2"],
  [0.138, "1.38x10^-1", "1.38 X 10^(-1)", String.raw`$1.38\times10^{-1}$`, "1,38 e−1"],
  [0.9099, "9.099 × 10⁻¹", "9.099·10⁻¹", "9·099×10⁻¹"],
  [1e10, "1 e10", "1 E+10", "1e 10", "10¹⁰", "1·10^10"],
  [1000, "1 000", "1\u00a0000", "1\u202f000", "1'000", "1,000.0", "1.000,0", "1 000,0"],
  [1e6, "1,000,000", "1.000.000", "1 000 000"],
  [Number("0.693147"), "0.693 147"],
  [1 / 3, String.raw`\frac{1}{3}`, String.raw`\(\dfrac13\)`, String.raw`\left(1/3\right)`],
  [Infinity, "Infinite", "+∞", String.raw`\infty`, "D(P||Q) = inf"],
  [0.375, "=0.375", "≈0.375", "~ 0,375", "=3/8", "＝0.375", String.raw`37.5\%`],
  [0.25, "gen = 0.25", "test risk ≈ 1/4", "I(Θ;Z)=.25", "λ = 1/4 = 0.25"],
  [2 * PI, "2π", "2 pi"],
  [2 * E, "2e", "2 e"],
  // These have no second reading, whatever they resemble.
  [6, "2·3", "1·2·3", "2 · 3", "2×3"],
  [19, "2*10-1", "2 × 10 − 1"],
  [7, "10-3"],
  [0.75, "1·3/4", "1.5·0.5"],
  [0, "min(0,5)", "0 · 5", "0·0.5"],
  [150, "1.5×100"],
];

test.each(readings.flatMap(([value, ...texts]) => texts.map((text) => [text, value] as const)))(
  "%s is %d",
  (text, value) => {
    expect(readNumber(text)).toBeCloseTo(value, 12);
  },
);

test.each([
  ["9.099×10−1", "9.099e-1 or 9.099*10 - 1"],
  ["9.099 x 10 -1", "9.099e-1 or 9.099*10 - 1"],
  ["9.099*10-1", "9.099e-1 or 9.099*10 - 1"],
  ["1.5×103", "1.5e3 or 1.5*103"],
  ["10−3", "1e-3 or 10 - 3"],
  ["1e -3", "1e-3 or 1*e - 3"],
  ["2.5e", "2.5*e or an exponent"],
  ["1·5", "1.5 or 1*5"],
  ["3·14", "3.14 or 3*14"],
  ["0·5/2", "0.5 or 0*5"],
  ["1/2n", "(1/2)*n or 1/(2*n)"],
  ["1/2ln(2)", "(1/2)*ln(2) or 1/(2*ln(2))"],
  ["1 / 2 pi", "(1/2)*pi or 1/(2*pi)"],
  ["6/2(1+2)", "(6/2)*(1 + 2) or 6/(2*(1 + 2))"],
  ["e^2pi", "e^2*pi or e^(2*pi)"],
  ["ln 3/2", "ln(3)/2 or ln(3/2)"],
  ["√2π", "sqrt(2)*pi or sqrt(2*pi)"],
  ["log(8,2)", "log(8.2) or log_2(8)"],
  ["ln(1,000)", "1000 or 1.000"],
  ["max(0,5, 0,7)", "0.5, 0.7 or 0, 5, 0, 7"],
  ["0.1(6)", "0.1*6 or a repeating decimal"],
  [String.raw`2\frac{1}{3}`, "2*1/3 or 2 + 1/3"],
])("%s is ambiguous", (text, ways) => {
  expect(() => readNumber(text)).toThrow(`is ambiguous: write ${ways}`);
});

test.each([
  ["2 3", "an operator, such as *, is missing"],
  ["1..5", "“.” has no meaning"],
  ["0 inf", "an operator, such as *, is missing"],
  ["0x10", "“x10” is not a number"],
  ["(1]", "closing bracket"],
  ["1/2 = 0.7", "its sides differ"],
  ["2*gen = 0.5", "“gen” is not a number"],
  ["gen <= 0.5", "it is a comparison"],
  ["gen =", "a number is missing"],
  ["0.5 bits", "“bits” is a unit"],
  ["ln(1, 5)", "ln takes one argument"],
  [String.raw`\sqrt[3]{8}`, "write a root as a power"],
  ["√".repeat(500), "nested more than 40 deep"],
])("%s is refused", (text, message) => {
  expect(() => readNumber(text)).toThrow(message);
});

describe("a claim", () => {
  test.each([
    ["gen ≤ λ(mutual + lautum)", "lambda*(mutual + lautum)"],
    ["gen² =< 2 mutual/(4n)", "2*mutual/(4*n)"],
    [String.raw`|gen| \le \sqrt{\frac{mutual}{2n}}`, "sqrt(mutual/(2*n))"],
    ["0 <= log_W_Q_PTheta + logZ_Q ln2", "log_W_Q_PTheta + logZ_Q*ln(2)"],
  ])("%s is read", (text, right) => {
    const formula = parseFormula(text);
    expect([formula.relation, formula.right && printExpression(formula.right)]).toEqual([
      "<=",
      right,
    ]);
  });

  test.each([
    ["0 <= gen <= 1", "a chain of them: check “0 <= gen” and “gen <= 1” separately"],
    ["0 < gen ≤ 1", "a chain of them"],
    ["gen >= 0 and gen <= 1", "check each separately"],
    ["gen => 0", "“=>” is not one of =, <= and >="],
    ["gen ≠ 0", "compares with =, <= or >="],
    ["gen <= mutual/2n", "write mutual/2*n or mutual/(2*n)"],
    ["mutual <= 1 bit", "one bit is ln(2)"],
  ])("%s is refused", (text, message) => {
    expect(() => parseFormula(text)).toThrow(message);
  });

  test("has its fault placed in the text as typed", () => {
    const text = String.raw`½ + \frac{1}{2} ? 1`;
    expect(() => parseFormula(text)).toThrow(
      expect.objectContaining({ position: text.indexOf("?") }),
    );
  });
});

test("whatever is read is echoed as a formula that has the same value", () => {
  const pieces = fc.constantFrom(
    ...String.raw`0 1 2 10 . , · × x e - + * / ^ ² ½ √ ( ) { } | = ln log_3 pi \frac`.split(" "),
    " ",
  );
  let formulas = 0;
  const echoesOrRefuses = (text: string) => {
    let reading: ReturnType<typeof explainNumber>;
    try {
      reading = explainNumber(text);
    } catch (error) {
      return error instanceof InputError;
    }
    formulas += reading.formula ? 1 : 0;
    return !reading.formula || readNumber(reading.formula) === reading.value;
  };
  const texts = fc.string({ unit: pieces, maxLength: 6 });
  fc.assert(fc.property(texts, echoesOrRefuses), { seed: 1, numRuns: 10_000 });
  expect(formulas).toBeGreaterThan(300);
});

test.each([
  ["0.5", ""],
  ["1/", ""],
  ["0·5", "= 0.5"],
  ["2·3", "2 × 3 = 6"],
  ["1/2 ln(2)", "(1/2) × ln(2) = 0.3465736"],
  ["Infinite", "= ∞"],
])("a cell echoes %s as “%s”", (text, echo) => {
  expect(echoOf(text)).toBe(echo);
});

test("a heading is not taken for a number", () => {
  expect(["θ = 0.5", "2x2", "½", "0,5"].map(isBareNumber)).toEqual([false, false, true, true]);
});

describe("seeds and counts", () => {
  test.each([
    "1-80",
    "80-1",
    "80–1",
    "1..80",
    "1:80",
    "12/3",
    "1+2",
    "2024-01-15",
    "700%",
    "ln(1)",
  ])("%s is not worked out", (text) => {
    expect(() => readWholeNumber(text, "cases", 0)).toThrow("not a range, a list or a sum");
    expect(() => readSeed(text)).toThrow(`The seed is “`);
  });

  test.each(["20000", " 20 000 ", "2e4", "2*10^4", "2×10⁴", "２００００", "20000.0"])(
    "%s is a count",
    (text) => {
      expect(readWholeNumber(text, "cases", 0)).toBe(20_000);
    },
  );

  test("a list is no seed, and a point before three zeros is ambiguous", () => {
    expect(() => readSeed("1 100")).toThrow("no spaces or commas");
    expect(() => readSeed("1,0")).toThrow("no spaces or commas");
    expect(() => readWholeNumber("10.000", "cases", 0)).toThrow("write 10000 or 10");
    expect(readSeed("007")).toBe(7);
  });

  test("a scenario's cell keeps its arithmetic", () => {
    expect(readWholeCell("10/2 - 1", "n", 1)).toBe(4);
  });
});
