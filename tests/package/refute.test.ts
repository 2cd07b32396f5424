import { spawnSync } from "node:child_process";
import { catalogue, check, claimsOf, describeTerms, evaluate, refute, termNames } from "gaplab";
import { describe, expect, test } from "vitest";

const anything = { iid: false, unitLoss: false, fixedReferences: false };

const gaplab = (...args) =>
  spawnSync(process.execPath, ["dist/package/cli.js", "refute", ...args], { encoding: "utf8" });

async function resultOn(scenario, id) {
  return (await check(scenario, { results: [id] })).results[0];
}

function expectSmallAndSimple({ title, points, models, ...scenario }) {
  expect(points.length).toBeLessThanOrEqual(3);
  expect(models.length).toBeLessThanOrEqual(3);
  expect(scenario.n).toBeLessThanOrEqual(2);
  expect(JSON.stringify(scenario)).not.toMatch(/\d\.\d|\d{3}/);
}

describe.each([1, 2, 3])("with seed %i", (seed) => {
  test("gen can be negative", async () => {
    const { counterexample } = await refute("gen >= 0", { seed });
    expectSmallAndSimple(counterexample);
    expect([counterexample.loss.length, counterexample.loss[0].length, counterexample.n]).toEqual([
      2, 2, 1,
    ]);
    expect(counterexample.data.kind).toBe("iid");
    expect((await check(counterexample)).quantities.gen).toBeLessThan(-0.001);
  });

  test.each(["corollary-13", "corollary-25", "corollary-35", "corollary-44"])(
    "the printed %s fails where its hypotheses are met",
    async (id) => {
      const printed = (await claimsOf(id)).find(({ asPrinted }) => asPrinted);
      const { counterexample } = await refute(printed.text, { seed });
      expectSmallAndSimple(counterexample);
      const result = await resultOn(counterexample, id);
      expect([result.asPrinted.verdict, result.verdict]).toEqual(["fails", "holds"]);
    },
  );

  test("Corollary 20 fails without its hypothesis, by a finite amount", async () => {
    const [{ text }] = await claimsOf("corollary-20");
    const { counterexample, lhs, rhs } = await refute(text, { seed });
    expectSmallAndSimple(counterexample);
    expect(Math.abs(lhs - rhs)).toBeGreaterThan(1e-4);
    expect(await resultOn(counterexample, "corollary-20")).toMatchObject({
      verdict: "not-applicable",
      regardless: "fails",
    });
  });
});

test("every corrected statement stands under its own hypotheses alone", async () => {
  // The hunt draws finite scenarios, which never meet the hypotheses of these.
  const needsAnotherSpace = ["corollary-41", "optimism", "information-is-freedom"];
  for (const { id } of await catalogue()) {
    const corrected = (await claimsOf(id)).filter(({ asPrinted }) => !asPrinted);
    for (const { text, index } of corrected) {
      const found = await refute(text, {
        given: id,
        givenClaim: index,
        assume: anything,
        cases: 1000,
      });
      expect(found.counterexample, id).toBeNull();
      expect(found.decided > 50, id).toBe(!needsAnotherSpace.includes(id));
    }
  }
});

test("a statement's text has the value of the statement", async () => {
  const scenario = {
    version: 1,
    loss: [
      [0, 1],
      [0.7, 0.2],
    ],
    n: 2,
    data: { kind: "iid", p: [0.3, 0.7] },
    algorithm: { kind: "erm", noise: 0.3 },
    gibbs: { lambda: 0.4 },
    worstCase: { beta: 3 },
  };
  for (const { id, claims } of (await check(scenario)).results) {
    const texts = (await claimsOf(id)).slice(0, claims.length).map(({ text }) => text);
    (await evaluate(scenario, texts)).forEach(({ value, claim }, index) => {
      expect(value, id).toBeCloseTo(claims[index].lhs, 12);
      expect(claim.rhs, id).toBeCloseTo(claims[index].rhs, 12);
      expect(claim.relation, id).toBe(claims[index].relation);
    });
  }
});

test.each([
  ["gibbs", "gen = lambda * (mutual + lautum)"],
  ["orderBlind", "sampleMutual = pointMutual"],
  ["fullSupport", "lautum <= 1e9"],
  ["probabilityQ", "D_W_Q >= 0"],
  ["iid", "mutual >= n * pointMutual"],
  ["unitLoss", "testRisk <= 1"],
  ["fixedReferences", "mutual + lautum = log_W_Q_W - log_W_Q_PTheta"],
])("%s decides whether %s", async (name, claim) => {
  const cases = 4000;
  expect((await refute(claim, { assume: { [name]: true }, cases })).counterexample).toBeNull();
  expect((await refute(claim, { assume: { [name]: false }, cases })).counterexample).not.toBeNull();
});

test.each([
  "beta <= 50",
  "lambda >= 0.02",
  "D_PZ_PS <= 2",
  "atModel_D_Mix_P1 <= 1",
  "atDataset_R_Q = R_Q",
  "mutual <= ln(4)",
  "gen <= 1 / n",
])("the hunter varies what %s reads", async (claim) => {
  const { counterexample } = await refute(claim);
  expect((await evaluate(counterexample, [claim]))[0].claim.verdict).toBe("fails");
});

test.each([
  "0.1 + 0.2 = 0.3",
  "1e12 * (gen - testRisk + trainRisk) = 0",
  "(testRisk - trainRisk) / sqrt(mutual) <= 1",
  "gen / (testRisk - trainRisk) = 1",
  "ln(exp(10 / lambda)) = 10 / lambda",
  "sqrt(abs(gen - testRisk + trainRisk)) <= 0",
  "lautum - lautum = 0",
])("rounding, overflow and undefined sides do not refute %s", async (claim) => {
  const found = await refute(claim, {
    cases: 4000,
    assume: { unitLoss: !claim.startsWith("1e12") },
  });
  expect(found.counterexample).toBeNull();
  expect(found.decided).toBeGreaterThan(0);
});

test("without a counterexample it counts its cases and shows the tightest", async () => {
  const found = await refute("gen <= sqrt(mutual / (2 * n))", { cases: 3000 });
  expect(found).toMatchObject({ counterexample: null, cases: 3000, timedOut: false });
  expect(found.lhs / found.rhs).toBeGreaterThan(0.99);
  expect((await evaluate(found.tightest, ["gen"]))[0].value).toBe(found.lhs);
  expect(await refute("ln(-1) = 0", { cases: 100 })).toMatchObject({ tightest: null, decided: 0 });
});

test("a seed repeats its hunt", async () => {
  const hunt = (seed) => refute("gen <= 1 / n", { seed });
  expect(await hunt(5)).toEqual(await hunt(5));
  expect((await hunt(5)).cases).not.toBe((await hunt(6)).cases);
});

test("a long hunt can be cancelled, or given a time limit", async () => {
  const controller = new AbortController();
  const cancelled = refute("gen <= 1", {
    cases: 1e9,
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  await expect(cancelled).rejects.toMatchObject({ name: "AbortError" });
  expect(await refute("gen <= 1", { cases: 1e9, seconds: 0.05 })).toMatchObject({
    timedOut: true,
    counterexample: null,
  });
});

test.each([
  ["gen <= mutal", {}, { position: 7 }],
  ["gen + 1", {}, { position: 7 }],
  ["gen >= 0", { seed: -1 }, { path: "seed" }],
  ["gen >= 0", { cases: 1e10 }, { path: "cases" }],
  ["gen >= 0", { seconds: 0 }, { path: "seconds" }],
  ["gen >= 0", { given: "theorem-99" }, { path: "given" }],
  ["gen >= 0", { given: "theorem-14", givenClaim: 1 }, { path: "given" }],
  ["gen >= 0", { assume: { idd: true } }, { path: "assume.idd" }],
])("%s with %j is refused", async (claim, options, fault) => {
  await expect(refute(claim, options)).rejects.toMatchObject({ name: "InputError", ...fault });
});

test("every name on offer is a term", async () => {
  const names = await termNames();
  expect(names).toEqual(expect.arrayContaining(["gen", "lossRange", "atModel_gap_P1_P2"]));
  expect((await describeTerms(names)).map((term) => term?.name)).toEqual(names);
});

describe("gaplab refute", () => {
  test("reads a claim that starts with a minus sign", () => {
    const { status, stdout } = gaplab("--seed=4", "-gen <= 0", "--json");
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ seed: 4, counterexample: { n: 1 } });
  });

  test("passes on assumptions, and says that finding nothing is no proof", () => {
    const { status, stdout } = gaplab(
      "gen >= 0",
      "--assume",
      "Gibbs, full-support",
      "--drop=iid",
      "--cases",
      "500",
    );
    expect(status).toBe(0);
    expect(stdout).toContain("Assuming: gibbs, full-support, unit-loss, fixed-references");
    expect(stdout).toContain("No counterexample in 500 cases. This is not a proof.");
  });

  test.each([
    [["gen <= mutal"], "  gen <= mutal\n         ^"],
    [["gen >= 0", "--assume", "smooth"], "“smooth” is not one of the assumptions"],
    [["gen", ">=", "0"], "Give one claim, in quotation marks"],
  ])("refuses %j", (args, message) => {
    const { status, stderr } = gaplab(...args);
    expect(status).toBe(2);
    expect(stderr).toContain(message);
  });
});
