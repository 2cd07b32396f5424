import {
  check,
  drawExercise,
  evaluate,
  formatScenario,
  markAnswer,
  parseScenario,
  regressionPicture,
  validate,
} from "gaplab";
import { describe, expect, test } from "vitest";

const line = {
  version: 1,
  space: "regression",
  inputs: { count: 5, from: 0, to: 2 },
  features: { kind: "polynomial", degree: 1 },
  data: { truth: { formula: "2x + 1" }, sigma: 0.5 },
  algorithm: { kind: "ridge", penalty: 0 },
};
const inputs = [0, 0.5, 1, 1.5, 2];

function withTruth(truth) {
  return { ...line, data: { ...line.data, truth } };
}

function expectCloseTo(found, expected) {
  expect(found).toEqual(expected.map((value) => expect.closeTo(value, 10)));
}

test("least squares on the right model has gen = 2σ²p/m, and no bias", async () => {
  const found = await evaluate(line, ["gen", "2 σ^2 * 2/m", "squaredBias", "variance"]);
  expectCloseTo(
    found.map(({ value }) => value),
    [0.2, 0.2, 0, 0.1],
  );
});

test("a count and a formula give the report of the lists that they stand for", async () => {
  const listed = { ...withTruth([1, 2, 3, 4, 5]), inputs };
  expect(await check(line)).toEqual(await check(listed));
});

test("a file keeps what was typed", () => {
  const typed = { ...line, worstCase: { reference: { mean: "truth", covariance: "1/10" } } };
  expect(parseScenario(formatScenario(typed))).toEqual(typed);
});

describe("a formula in x", () => {
  test.each([
    ["2x + 1", (x) => 2 * x + 1],
    ["2 x 3", undefined],
    ["2X - 1", (x) => 2 * x - 1],
    ["y = x(1 - x)", (x) => x * (1 - x)],
    ["f(x) = 3x²", (x) => 3 * x * x],
    ["sin(πx)", (x) => Math.sin(Math.PI * x)],
    ["\\cos(2\\pi x)", (x) => Math.cos(2 * Math.PI * x)],
    ["0,5*|x - 1|", (x) => Math.abs(x - 1) / 2],
    ["exp(-x) + tanh x", (x) => Math.exp(-x) + Math.tanh(x)],
    ["sign(x - 1)", (x) => Math.sign(x - 1)],
    [2, () => 2],
  ])("%s", async (formula, expected) => {
    const found = regressionPicture(withTruth({ formula }));
    if (expected) {
      expectCloseTo((await found).truth, inputs.map(expected));
    } else {
      await expect(found).rejects.toMatchObject({ path: "data.truth.formula" });
    }
  });
});

test.each([
  [withTruth({ formula: "2t" }), "data.truth.formula", /only variable is x/],
  [withTruth({ formula: "gen" }), "data.truth.formula", /only variable is x/],
  [withTruth({ formula: " " }), "data.truth.formula", /empty/],
  [withTruth({ formula: "1/x" }), "data.truth.formula", /0/],
  [withTruth("sin(x)"), "data.truth", /formula/],
  [withTruth([1, 2]), "data.truth", /5/],
  [{ ...line, inputs: 5 }, "inputs", /count/],
  [{ ...line, inputs: { count: 1e9 } }, "inputs.count", /200/],
  [{ ...line, features: { kind: "polynomial", degree: 1e12 } }, "features.degree", /199|200/],
  [{ ...line, features: { kind: "polynomial", degree: 1.5 } }, "features.degree", /whole/],
  [{ ...line, features: { kind: "spline" } }, "features.kind", /polynomial, fourier/],
  [{ ...line, features: { kind: "radial", count: 3, width: 0 } }, "features.width", /0/],
  [{ ...line, algorithm: { kind: "descent", rate: 0.1, steps: 2.5 } }, "algorithm.steps", /whole/],
  [{ ...line, algorithm: { ...line.algorithm, covariance: -1 } }, "algorithm.covariance", /1/],
  [
    { ...line, gibbs: { reference: { mean: "truth", covariance: 1 } } },
    "gibbs.reference.mean",
    /truth/,
  ],
  [{ ...line, focus: { seed: "1-9" } }, "focus.seed", /one whole number/],
])("bad input %# is refused at its field", async (scenario, path, rule) => {
  const message = expect.stringMatching(rule);
  await expect(validate(scenario)).rejects.toMatchObject({ path, message });
});

test("a dataset follows its seed, and keeps its noise when the features change", async () => {
  const responsesOf = async (changes) =>
    (await regressionPicture({ ...line, ...changes })).responses;
  const first = await responsesOf({});
  expect(await responsesOf({ features: { kind: "fourier", degree: 2 } })).toEqual(first);
  expect(await responsesOf({ focus: { seed: 2 } })).not.toEqual(first);
});

test("the worst case moves each response away from the model", async () => {
  const scenario = { ...line, worstCase: { beta: 0.8 }, focus: { model: [0, 0] } };
  const query = { scope: "atModel", measures: ["Worst"] };
  const { measures, truth } = await regressionPicture(scenario, query);
  // The precision 1 of N(f, Id) falls by 2/(βm) = 1/2, so the distance from the model doubles.
  expectCloseTo(
    measures[0].components[0].centre,
    truth.map((value) => 2 * value),
  );
});

describe("an exercise", () => {
  const heading = { version: 1, id: "line", title: "A line", question: ["Find it."] };

  test("states what it does not hide", async () => {
    const exercise = {
      ...heading,
      kind: "compute",
      scenario: line,
      key: "gen",
      hide: ["data.truth"],
    };
    const text = JSON.stringify((await drawExercise(exercise, 1)).givens);
    expect(text).toMatch(/5 inputs are evenly spaced from 0 to 2.*degree 0 to 1.*σ = 0.5/);
    expect(text).toContain("minimises the empirical risk (least squares, of least norm).");
    expect(text).not.toContain("2x");
  });

  test("can ask to keep a truth that is a formula", async () => {
    const example = { features: { kind: "polynomial", degree: 0 } };
    const exercise = { ...heading, kind: "construct", scenario: line, example };
    const instance = await drawExercise({ ...exercise, goal: ["gen <= 0.15"], keep: ["data"] }, 1);
    const isRight = async (answer) => (await markAnswer(instance, answer)).verdict === "right";
    expect(await isRight({ ...line, ...example })).toBe(true);
    expect(await isRight({ ...withTruth({ formula: "x" }), ...example })).toBe(false);
  });
});
