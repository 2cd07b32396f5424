import { spawnSync } from "node:child_process";
import { drawExercise, estimate, markAnswer, runDescent, solveExercise } from "gaplab";
import { describe, expect, test } from "vitest";
import { texToHtml } from "../../../wasm/package/support/tex-to-html.ts";
import { referenceScenario } from "../reference.ts";

// gen is ¼, and the mutual information is 0.1308 nats, or 0.1887 bits.
const scenario = {
  loss: [
    [0, 1],
    [1, 0],
  ],
  gibbs: { lambda: "1/ln(3)" },
};
const draw = (fields) => drawExercise({ version: 1, scenario, question: "?", ...fields });
const mark = async (fields, answer) => markAnswer(await draw(fields), answer);

describe("an answer's unit", () => {
  const inNats = { key: "mutual", unit: "nats" };
  const inBits = { key: "mutual/ln(2)", unit: "bits" };

  test.each([
    [inNats, "0.1308 nat", 0.1308],
    [inNats, "I = 0,1308 (Nats)", 0.1308],
    [inNats, String.raw`0.1308\,\text{nats}`, 0.1308],
    [inNats, "0.1887 bits", 0.1308],
    [inNats, "3/4 log_2(3) - 1 bit", 0.1308],
    [{ key: "mutual" }, "0.1887bits", 0.1308],
    [inBits, "0.1308 nats", 0.1887],
    [inBits, "0.1887", 0.1887],
    [{ key: "100*gen", unit: "%" }, "25%", 25],
    [{ key: "4*gen", unit: "errors" }, "1 error", 1],
  ])("for %j, “%s” is right", async (fields, answer, reading) => {
    expect(await mark(fields, answer)).toMatchObject({
      verdict: "right",
      reading: expect.closeTo(reading, 3),
    });
  });

  test.each([
    [{ key: "gen" }, "0.25 nats", "unreadable", "has no unit: leave out “nats”"],
    [{ key: "mutual/ln(2)" }, "0.1887 bits", "unreadable", "leave out “bits”"],
    [{ key: "gen", unit: "errors" }, "0.25 bit", "unreadable", "is in errors"],
    [inNats, "0.1308 bits", "wrong", "right in nats, but you gave it in bits"],
    [inNats, "0.1887 nats", "wrong", "information in bits"],
  ])("for %j, “%s” is %s, with its cause", async (fields, answer, verdict, cause) => {
    expect(await mark(fields, answer)).toMatchObject({
      verdict,
      says: expect.stringContaining(cause),
    });
  });
});

test.each([
  ["inf", "3.2", "No finite number is right"],
  ["gen", "infinite", "The answer is finite"],
  ["inf", "-inf", "check the sign"],
])("with the key %s, the answer %s is diagnosed", async (key, answer, diagnosis) => {
  expect((await mark({ key }, answer)).says).toContain(diagnosis);
});

test("a key as people write it has its mistakes and its working", async () => {
  const fields = { key: "=λ(mutual + lautum)·2 ln 2" };
  const instance = await draw(fields);
  expect(instance.task.key).toBeCloseTo(Math.LN2 / 2, 12);
  expect(instance.task.mistakes.map(({ usual }) => usual)).toContain("no-lautum");
  expect((await solveExercise(instance)).steps[0].text).toContain("0.1308");
});

test("drawn digits around a dot are a product, and a label stays a label", async () => {
  const instance = await draw({
    draw: { a: { pick: [0] }, b: { pick: [5] } },
    scenario: { ...scenario, models: ["t = @a", "t = @b"] },
    key: "@a·@b",
  });
  expect([instance.task.key, instance.scenario.models]).toEqual([0, ["t = 0", "t = 5"]]);
});

test("an exercise's numbers may stand in quotation marks", async () => {
  const fields = {
    version: "1",
    draw: { k: { between: ["3", "3"] } },
    key: "@k",
    tolerance: "0.5",
  };
  expect((await draw(fields)).task).toMatchObject({ key: 3, tolerance: { absolute: 0.5 } });
});

describe("the key to an order", () => {
  const keyOf = async (steps) => {
    const instance = await draw({ kind: "order", steps });
    const letters = instance.task.key.map((step) => "ABC"[step]);
    return { letters, answer: (await solveExercise(instance)).answer };
  };

  test("gives the rule for the other right orders", async () => {
    const steps = [{ text: "one" }, { text: "two", needs: [] }, { text: "both", needs: [1, 2] }];
    const { letters, answer } = await keyOf(steps);
    const rule = `${letters[2]} comes after ${letters.slice(0, 2).sort().join(" and ")}`;
    expect(answer).toBe(`${letters.join(", ")}. Other orders are right too, as long as ${rule}.`);
  });

  test("says so when there are none", async () => {
    const { answer } = await keyOf([{ text: "one" }, { text: "two" }, { text: "three" }]);
    expect(answer).toContain("No other order is right");
  });
});

describe("TeX", () => {
  test.each([
    "x^",
    "x_",
    "\\frac{1}",
    "\\nosuch<b>",
    "\\ref{a}",
    "\\text{see \\eqref{a}}",
    "\\def\\r{\\ref}\\r{a}",
    "\\href{notes.html}{a}",
    "\\begin{equation}a\\label{answer}\\end{equation}",
    "\\def\\a{\\a\\a}\\a",
    "{".repeat(20_000),
  ])("that cannot be typeset is marked text (%#)", (source) => {
    expect(texToHtml(source)).toMatch(/^<code class="tex-fault"[^<>]*>[^<>]+<\/code>$/);
  });

  test("that only looks like a link is typeset", () => {
    expect(texToHtml("\\text{<a id=1>} <a")).toMatch(/^<math/);
  });
});

test("no option works a range out as a difference", async () => {
  const cause = "not a range, a list or a sum";
  const args = ["dist/package/cli.js", "worksheet", "--seed", "1-80"];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`--seed is “1-80”`)]);
  await expect(drawExercise("gibbs-mass", "80-1")).rejects.toThrow(cause);
  await expect(estimate(referenceScenario("coin"), { samples: "900-100" })).rejects.toThrow(cause);
  await expect(runDescent({ method: "sgd", seed: "9-1" })).rejects.toThrow(cause);
});
