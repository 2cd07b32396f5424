import { check, estimate, InputError, learningCurve, outcomes } from "gaplab";
import { describe, expect, test } from "vitest";
import { referenceScenario } from "./reference.ts";

const names = ["gen", "trainRisk", "testRisk"];
const coin = {
  version: 1,
  loss: [
    [0, 1],
    [1, 0],
  ],
  n: 6,
  data: { kind: "iid", p: [0.6, 0.4] },
  algorithm: { kind: "gibbs", lambda: 0.2 },
};
const markov = {
  kind: "markov",
  initial: [1, 0],
  transition: [
    [0.9, 0.1],
    [0.3, 0.7],
  ],
};
const mixture = {
  kind: "mixture",
  weights: [0.3, 0.7],
  components: [
    [0.9, 0.1],
    [0.2, 0.8],
  ],
};

const cases = {
  gibbs: coin,
  thresholds: referenceScenario("thresholds-gibbs-n25"),
  "a null point": referenceScenario("thresholds-null-point"),
  "a table of rules": referenceScenario("coin-first-point"),
  "ERM that rarely errs": { ...coin, n: 200, algorithm: { kind: "erm" } },
  "large n": { ...coin, n: 20000 },
  contrarian: { ...coin, algorithm: { kind: "contrarian", noise: 0.1 } },
  memoriser: { ...coin, algorithm: { kind: "memoriser" } },
  constant: { ...coin, algorithm: { kind: "constant", p: [0.3, 0.7] } },
  online: { ...coin, data: mixture, algorithm: { kind: "online", discount: 0.5, lambda: 0.2 } },
  markov: { ...coin, data: markov },
  mixture: { ...coin, data: mixture },
  "a table of datasets": { ...coin, n: 2, data: { kind: "table", p: [0.1, 0.6, 0, 0.3] } },
  "a rare component": { ...coin, n: 2000, data: { ...mixture, weights: [0.999, 0.001] } },
  "a cold Gibbs rule": { ...coin, n: 200, algorithm: { kind: "gibbs", lambda: 0.005 } },
  "a rare, costly point": {
    ...coin,
    loss: [
      [0, 1],
      [1, 0],
      [1e4, 0],
    ],
    data: { kind: "iid", p: [0.6, 0.3999, 0.0001] },
  },
};

describe("95% intervals cover the exact values", () => {
  test.each(Object.entries(cases))("%s", async (_, scenario) => {
    const exact = (await check(scenario, { results: [] })).quantities;
    const seeds = Array.from({ length: 200 }, (_, seed) => seed);
    const found = await Promise.all(
      seeds.map((seed) => estimate(scenario, { seed, samples: 300 })),
    );
    for (const name of names) {
      const intervals = found.map(({ quantities }) => quantities[name]);
      const covering = intervals.filter(
        ({ low, high }) => low <= exact[name] && exact[name] <= high,
      );
      // Three standard deviations below 95% of 200.
      expect(covering.length, name).toBeGreaterThanOrEqual(181);
    }
  });
});

test("intervals are not much wider than their coverage needs", async () => {
  const { gen } = (await estimate(coin)).quantities;
  expect((gen.high - gen.value) / gen.standardError).toBeLessThan(2.5);
  expect(gen.high - gen.low).toBeLessThan(0.01);
});

test("at n = 10⁹ the estimate follows the law of large samples", async () => {
  // gen → Var(loss difference) · w(1 − w) / (λn), where w is the Gibbs weight at the true risks.
  const weight = 1 / (1 + Math.exp(-1));
  const limit = (0.96 * weight * (1 - weight)) / 0.2 / 1e9;
  const { gen } = (await estimate({ ...coin, n: 1e9 }, { samples: 200_000 })).quantities;
  expect(gen.value / limit).toBeCloseTo(1, 1);
  expect(gen.low).toBeGreaterThan(0.9 * limit);
  expect(gen.low).toBeLessThan(limit);
  expect(gen.high).toBeGreaterThan(limit);
});

test("the law of the model is estimated too", async () => {
  const { rows } = await outcomes(coin, { scope: "overModels", measures: [] });
  expect((await estimate(coin)).modelLaw[0]).toBeCloseTo(rows[0].weight, 1);
});

test("a seed gives the same estimate for good, and never a verdict", async () => {
  const found = await estimate({ ...coin, n: 5000 }, { seed: 42, samples: 1000 });
  expect(found.quantities.gen.value.toPrecision(9)).toMatchInlineSnapshot(`"0.000175735366"`);
  expect(await estimate({ ...coin, n: 5000 }, { seed: 43, samples: 1000 })).not.toEqual(found);
  expect(JSON.stringify(found)).not.toContain("holds");
});

describe("infinite losses", () => {
  const loss = [
    [0, 1],
    ["inf", 0],
  ];

  test("one infinite draw makes ∞ certain", async () => {
    const { gen, trainRisk } = (await estimate({ ...coin, loss, n: 2 })).quantities;
    expect(gen).toMatchObject({ value: "inf", low: "inf", high: "inf" });
    expect(trainRisk.value).toBeLessThan(1);
  });

  test("∞ − ∞ is undefined", async () => {
    const algorithm = { kind: "constant", p: [0.5, 0.5] };
    expect((await estimate({ ...coin, loss, algorithm })).quantities.gen.value).toBeNull();
  });

  test("an ∞ that no draw meets is not ruled out", async () => {
    const scenario = { ...coin, loss, n: 500 };
    expect((await check(scenario, { results: [] })).quantities.gen).toBe("inf");
    const found = await estimate(scenario);
    expect(found.mayBeInfinite).toBe(true);
    expect(found.quantities.gen.high).toBe("inf");
  });

  test("one at a point that never occurs is harmless", async () => {
    const found = await estimate({ ...coin, loss, data: { kind: "iid", p: [1, 0] } });
    expect(found.mayBeInfinite).toBe(false);
  });
});

test.each([
  [{ ...coin, data: markov, n: 1e9 }, {}, "n", /point by point/],
  [coin, { samples: 5 }, "samples", /100 or more/],
  [coin, { seed: 0.5 }, "seed", /whole number/],
  [referenceScenario("gaussian"), {}, "space", /finite/],
])("refuses what it cannot do: %#", async (scenario, options, path, message) => {
  const error = await estimate(scenario, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({ path, message: expect.stringMatching(message) });
});

test("reports progress, and can be cancelled", async () => {
  const controller = new AbortController();
  const shares = [];
  const onProgress = (share) => shares.push(share) === 3 && controller.abort(new Error("enough"));
  const work = estimate(coin, { samples: 1e9, signal: controller.signal, onProgress });
  await expect(work).rejects.toThrow("enough");
  expect(shares[2]).toBeGreaterThan(shares[0]);
});

test("a learning curve is exact where that is cheap", async () => {
  const [small, large] = await learningCurve(coin, [6, 1e7]);
  expect(small.isExact).toBe(true);
  expect(small.quantities.gen.value).toBe((await check(coin, { results: [] })).quantities.gen);
  expect(small.modelLaw[0] + small.modelLaw[1]).toBeCloseTo(1, 12);
  expect(small.modelLaw[0]).toBeGreaterThan(0.5);
  expect(large.isExact).toBe(false);
  expect(large.quantities.gen.low).toBeLessThan(large.quantities.gen.high);
});
