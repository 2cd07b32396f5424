import fc from "fast-check";
import { evaluate, InputError, readNumber } from "gaplab";
import { expect, test } from "vitest";
import { referenceScenario } from "./reference.ts";

test.each([
  "0,25",
  ".25",
  ",25",
  "1/4",
  "25%",
  "2.5e-1",
  "2,5E−1",
  " 1 / 4 ",
  "25 %",
  "2^−2",
  "1 − 3/4",
  "(0,5)^2",
  "EXP(-Ln(4))",
  "min(1,0.25)",
])("%s is a quarter", (text) => {
  expect(readNumber(text)).toBeCloseTo(0.25, 15);
});

test("powers group from the right, and bind tighter than a sign", () => {
  expect(readNumber("2^3^2")).toBe(512);
  expect(readNumber("-2^2")).toBe(-4);
  expect(readNumber("0,250")).toBe(0.25);
  expect(readNumber("∞")).toBe(Infinity);
});

test.each([
  ["1,000", /ambiguous: write 1000 or 1.000/],
  ["ln(0, 5)", /takes one argument/],
  ["", /is empty/],
  ["1/", /a number is missing at the end/],
  ["0/0", /must be a defined number/],
  ["half", /“half” is not a number/],
  ["constructor(1)", /is not one of/],
  ["1e-400", /beyond the range/],
  [`${"(".repeat(500)}1${")".repeat(500)}`, /nested more than 40 deep/],
  ["π".repeat(2000), /more than 1000 numbers and names/],
  ["1+".repeat(100_000), /the limit is 2000/],
])("unreadable text %# is refused with its cause", (text, message) => {
  expect(() => readNumber(text)).toThrow(message);
});

test("the longest allowed sum is evaluated by the core too", async () => {
  const [{ value }] = await evaluate(referenceScenario("coin"), [`${"n+".repeat(999)}n`]);
  expect(value).toBe(1000);
});

test("any text gives a number or an InputError", () => {
  const pieces = fc.constantFrom(
    ..."0 1 9 . , e - − + * / ^ % ( ) ln( min( inf λ <= \u0000 😀".split(" "),
    " ",
  );
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: pieces }));
  const readsOrRefuses = (text) => {
    try {
      return !Number.isNaN(readNumber(text));
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(texts, readsOrRefuses), { seed: 1, numRuns: 5000 });
});
