import {
  check,
  divergence,
  entropy,
  evaluate,
  expectedRisk,
  gap,
  gibbs,
  outcomes,
  worstCase,
} from "gaplab";
import { expect, test } from "vitest";
import { referenceScenario } from "./reference.ts";

const bare = {
  version: 1,
  loss: [
    [0, 1],
    [1, 0],
  ],
  n: 3,
  data: { kind: "iid", p: ["2/3", "1/3"] },
  algorithm: { kind: "erm", noise: 0.1 },
};

test("the optional fields have defaults, and the 51 results come in order", async () => {
  const report = await check(bare);
  const numbers = report.results.slice(0, 51).map(({ id }) => Number(id.split("-")[1]));
  expect(numbers).toEqual(Array.from({ length: 51 }, (_, index) => index + 1));
  const others = report.results.slice(0, 51).filter(({ verdict }) => verdict !== "holds");
  expect(others.map(({ id }) => id)).toEqual(["corollary-20", "corollary-21", "corollary-41"]);
  expect(JSON.parse(JSON.stringify(report))).toEqual(report);
});

test("the tolerance follows the stated formula", async () => {
  const { results } = await check(referenceScenario("coin"), { results: ["corollary-20"] });
  expect(results[0].claims[0].tolerance).toBeCloseTo(5.1e-11, 15);
  expect(results[0].claims[0].terms.map(({ name }) => name)).toEqual(["mutual", "lautum"]);
});

test("an unmet hypothesis names its cell, and the sides may agree anyway", async () => {
  const { results } = await check(referenceScenario("coin-markov"), { results: ["theorem-26"] });
  const [{ verdict, regardless, hypotheses }] = results;
  expect([verdict, regardless]).toEqual(["not-applicable", "holds"]);
  expect(hypotheses[0]).toMatchObject({ name: "iid", met: false });
  expect(hypotheses[0].witness).toMatch(/dataset \(heads, .*independent draws give/);
});

test.each([
  ["gibbs", "dependsOnData", [11, 13, 14, 17, 18, 20, 21], [4, 8, 12, 15, 19]],
  ["worstCase", "dependsOnModel", [23, 26, 28, 29, 31], [7, 22, 27, 32]],
])(
  "%s.%s breaks only the results that need a fixed reference",
  async (side, flag, broken, intact) => {
    const scenario = referenceScenario("thresholds");
    scenario[side][flag] = true;
    const { results } = await check(scenario);
    for (const number of broken) {
      expect(results[number - 1]).toMatchObject({ verdict: "not-applicable", regardless: "fails" });
    }
    for (const number of intact) {
      expect(results[number - 1].verdict).toBe("holds");
    }
  },
);

test("the building blocks take typed numbers and give plain values", async () => {
  const infinite = await divergence([0.3, 0.3, 0.4], [0.5, 0.5, 0]);
  expect(JSON.parse(JSON.stringify(infinite))).toEqual({ value: "inf", infiniteAt: 2 });
  expect(await entropy([0.04, 0.04, 0.82, 0.1])).toBeCloseTo(0.6505, 4);
  expect((await gibbs([0, 1], [1, 1], "1/ln(3)")).masses[0]).toBeCloseTo(0.75, 14);
  expect((await worstCase([0, 1], ["1/2", "1/2"], "1/ln(3)")).logPartition).toBeCloseTo(
    Math.LN2,
    14,
  );
  expect(await expectedRisk([2, "inf"], [1, 0])).toBe(2);
  expect(await gap([0, 1], ["1/4", "3/4"], [0.5, 0.5])).toBe(0.25);
  await expect(worstCase([0, "inf"], [0.5, 0.5], 1)).rejects.toThrow(/no worst-case measure/);
});

test.each([
  "gen",
  "testRisk",
  "crossD_W_Gibbs",
  "log_V_Worst_PZ",
  "datasetR_V",
  "atDataset_gap_P1_P2",
])("the summands of %s add up to it", async (term) => {
  const scenario = referenceScenario("thresholds");
  const [{ value }] = await evaluate(scenario, [term]);
  const pages = await Promise.all(
    [0, 3].map((offset) => outcomes(scenario, { term, offset, limit: offset ? 1000 : 3 })),
  );
  const rows = pages.flatMap((page) => page.rows);
  expect(rows).toHaveLength(pages[0].total);
  expect(rows.reduce((sum, row) => sum + row.contribution, 0)).toBeCloseTo(value, 12);
});

test("long work reports progress and can be cancelled", async () => {
  const controller = new AbortController();
  const shares = [];
  const onProgress = (share) => shares.push(share) === 3 && controller.abort();
  const work = check({ ...bare, n: 1e6 }, { signal: controller.signal, onProgress });
  await expect(work).rejects.toMatchObject({ name: "AbortError" });
  expect(shares).toHaveLength(3);
  expect(shares[2]).toBeGreaterThan(shares[0]);
});
