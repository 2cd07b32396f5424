import { readFileSync } from "node:fs";
import {
  drawExercise,
  InputError,
  isExercise,
  markAnswer,
  parseExercise,
  solveExercise,
} from "gaplab";
import { describe, expect, test } from "vitest";

const fileText = readFileSync("tests/fixtures/exercises/bent-coin.json", "utf8");
const bentCoin = JSON.parse(fileText);

// The Gibbs algorithm outputs the point that it saw with probability ¾, and gen is ¼.
const coin = {
  loss: [
    [0, 1],
    [1, 0],
  ],
  data: { kind: "iid", p: ["1/2", "1/2"] },
  algorithm: { kind: "gibbs" },
  gibbs: { lambda: "1/ln(3)" },
};
const own = (fields) => ({ version: 1, scenario: coin, question: "?", ...fields });
const mark = async (fields, answer) => markAnswer(await drawExercise(own(fields)), answer);

describe("typed answers", () => {
  test.each([
    ["gen", "1/4", "right"],
    ["gen", " 0,25 ", "right"],
    ["gen", "25%", "right"],
    ["ln(2)/3", "ln(2)/3", "right"],
    ["ln(3)/ln(2)", "log2(3)", "right"],
    ["ln(2)", "0.693", "right"],
    ["ln(2)", "0.70", "wrong"],
    ["0", "0", "right"],
    ["1e-16", "0", "right"],
    ["inf", "INF", "right"],
    ["inf", "1e300", "wrong"],
    ["inf", "-inf", "wrong"],
    ["gen", "inf", "wrong"],
    ["gen", "", "unreadable"],
    ["gen", "1/", "unreadable"],
    ["gen", "1,000", "unreadable"],
    ["gen", "0/0", "unreadable"],
    ["gen", "gen", "unreadable"],
  ])("with the key %s, “%s” is %s", async (key, answer, verdict) => {
    expect((await mark({ key }, answer)).verdict).toBe(verdict);
  });

  test("the reading is echoed, and the unit may be typed", async () => {
    expect(await mark({ key: "mutual", unit: "nats" }, "0,131 nats")).toMatchObject({
      verdict: "right",
      reading: 0.131,
    });
  });

  test("a lecturer's tolerance replaces ours", async () => {
    expect((await mark({ key: "gen", tolerance: 0.05 }, "0.3")).verdict).toBe("right");
    expect((await mark({ key: "gen", tolerance: 1e-6 }, "0.2501")).verdict).toBe("wrong");
  });
});

describe("the usual mistakes are recognised unasked", () => {
  const skewed = {
    loss: [[0, 1]],
    gibbs: { reference: ["1/3", "2/3"], lambda: "1/ln(4)" },
    focus: { modelMeasures: [[1, 0]] },
  };
  const mass = { scenario: skewed, key: "exp(-atDataset_D_P1_Gibbs)" };
  const memoriser = { ...coin, n: 2, algorithm: { kind: "memoriser" } };

  // Each wrong answer is worked by hand.
  test.each([
    ["bits", { key: "mutual" }, "3/4*log2(3/2) + 1/4*log2(1/2)"],
    ["reversed", { key: "mutual" }, "ln(2/3)/2 + ln(2)/2"],
    ["swapped-risks", { key: "gen" }, "-1/4"],
    ["no-lautum", { key: "lambda*(mutual+lautum)" }, "(3/4*ln(3/2) + 1/4*ln(1/2))/ln(3)"],
    ["dataset-information", { scenario: memoriser, key: "pointMutual" }, "ln(2)/2"],
    ["tilt-sign", mass, "1/(1 + 2*4)"],
    ["no-reference", mass, "1/(1 + 1/4)"],
    ["inverse-temperature", mass, "1/(1 + 2*exp(-1/ln(4)))"],
    ["no-normaliser", { scenario: skewed, key: "exp(-atDataset_logZ_Q)/3" }, "1/3"],
  ])("%s", async (mistake, fields, answer) => {
    expect(await mark(fields, answer)).toMatchObject({ verdict: "wrong", mistake });
  });
});

describe("construct", () => {
  const withRule = ({ scenario }, algorithm) => ({ ...scenario, algorithm });

  test("takes any scenario that meets the goal, and keeps what is fixed by value", async () => {
    const instance = await drawExercise(own({ goal: "gen <= -0.1", keep: ["loss", "data"] }));
    const contrarian = withRule(instance, { kind: "contrarian", noise: 0.3 });
    const verdictOf = async (scenario) => (await markAnswer(instance, scenario)).verdict;
    expect(await verdictOf(contrarian)).toBe("right");
    expect(await verdictOf({ ...contrarian, data: { kind: "iid", p: ["0,5", "50%"] } })).toBe(
      "right",
    );
    expect(await verdictOf({ ...contrarian, data: { kind: "iid", p: [0.4, 0.6] } })).toBe("wrong");
    expect(await verdictOf(withRule(instance, { kind: "constant", p: [1, 1] }))).toBe("unreadable");
  });

  test("tells one broken hypothesis from two", async () => {
    const instance = await drawExercise(
      own({ goal: { result: "theorem-14", unmet: ["continuous_PTheta_W"] } }),
    );
    const erm = withRule(instance, { kind: "erm" });
    expect((await markAnswer(instance, erm)).verdict).toBe("right");
    const both = { ...erm, gibbs: { dependsOnData: true } };
    expect((await markAnswer(instance, both)).verdict).toBe("wrong");
  });
});

test("steps that do not need each other may come in either order", async () => {
  const steps = [{ text: "one" }, { text: "two", needs: [] }, { text: "both", needs: [1, 2] }];
  const instance = await drawExercise(own({ kind: "order", steps }));
  const [one, two, both] = instance.task.key;
  const verdicts = [
    [one, two, both],
    [two, one, both],
    [one, both, two],
    [one, one, both],
  ].map(async (order) => (await markAnswer(instance, order)).verdict);
  expect(await Promise.all(verdicts)).toEqual(["right", "right", "wrong", "unreadable"]);
});

describe("a lecturer's file", () => {
  test("needs only a scenario, a question and a key", async () => {
    expect([isExercise(bentCoin), isExercise(bentCoin.scenario)]).toEqual([true, false]);
    const instance = await drawExercise(parseExercise(fileText));
    expect(instance.task.key).toBeCloseTo(2 / 9, 12);
    expect((await solveExercise(instance)).answer).toBe("2/9");
  });

  test("may be written in any letter case", async () => {
    const shouted = fileText.replace(/"\w+":/g, (name) => name.toUpperCase());
    const { givens, task } = await drawExercise(parseExercise(shouted));
    expect(await drawExercise(bentCoin)).toMatchObject({ givens, task });
  });

  test("computes its key from a reading as it is displayed", async () => {
    const fields = { readings: { i: "mutual" }, question: "I is @i.", key: "1000*@i" };
    const { question, task } = await drawExercise(own(fields));
    expect([question[0].text, task.key]).toEqual(["I is 0.131.", 131]);
  });

  test("shows the defaults that its key uses", async () => {
    const { givens } = await drawExercise(own({ key: "D_V_Worst" }));
    expect(JSON.stringify(givens)).toMatch(/P_S.*β = 1/);
  });

  test.each([
    [{ key: "genn" }, "key cannot be read: “genn” is not the name of a term"],
    [{ key: "gen >= 0" }, "key is a claim"],
    [{ key: "inf - inf" }, "key is undefined"],
    [{ key: "gen", hint: [] }, "hint is not a field here"],
    [{ key: "gen", version: 2 }, "newer Gap Lab"],
    [{ key: "gen", mistakes: ["bytes"] }, "the usual mistakes are bits"],
    [{ key: "gen", scenario: { ...coin, data: { kind: "iid", p: [1, 1] } } }, "data.p"],
    [{ goal: "gen >= 0" }, "goal is already met"],
    [{ goal: "gen" }, "must be a claim"],
    [{ key: "gen", draw: { k: { between: [1, 2] } }, require: ["@k >= 3"] }, "300 unusable draws"],
    [{ key: "gen", draw: { p: { shares: 3, of: 2 } } }, "more shares"],
    [{ key: "gen", question: "x".repeat(300_000) }, "too large"],
    [{ key: "gen", scenario: JSON.parse(`${'{"a":'.repeat(50)}1${"}".repeat(50)}`) }, "nested"],
  ])("is refused with its fault named (%#)", async (fields, message) => {
    const error = await drawExercise(own(fields)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(message);
  });
});

test.each([-1, 1.5, "x", 1e9])("the seed %s is refused", async (seed) => {
  await expect(drawExercise("gibbs-mass", seed)).rejects.toThrow("The seed is");
});
