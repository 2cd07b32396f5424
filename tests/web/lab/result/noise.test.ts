import { describe, expect, test } from "vitest";
import { check } from "#package";
import * as page from "../../../../web/base/engine/api.ts";
import { gallery } from "../../../../web/lab/catalogue/gallery.ts";

const coin = {
  version: 1,
  loss: [
    [0.1, 0.9],
    [0.7, 0.3],
  ],
  n: 3,
  data: { kind: "iid", p: ["2/3", "1/3"] },
  algorithm: { kind: "erm", noise: 0.1 },
  gibbs: { reference: [0.35, 0.65], lambda: 0.7 },
};
const blind = { ...coin, algorithm: { kind: "constant", p: [0.3, 0.7] } };

function withLosses(scenario, change) {
  return { ...scenario, loss: scenario.loss.map((row) => row.map(change)) };
}

function valuesIn({ quantities, results }) {
  const ofClaims = results.flatMap((result) =>
    [...result.claims, ...(result.asPrinted?.claims ?? [])].flatMap((claim) => [
      [`${result.id} left`, claim.lhs],
      [`${result.id} right`, claim.rhs],
      ...[...claim.leftTerms, ...claim.terms].map(({ name, unscaled }) => [name, unscaled]),
    ]),
  );
  return [...Object.entries(quantities), ...ofClaims];
}

function tinyIn(report) {
  return valuesIn(report).filter(([, value]) => value && Math.abs(value) < 1e-12);
}

async function shown(scenario, expression) {
  return (await page.evaluate(scenario, [expression]))[0].value;
}

describe("a value that is only rounding error is 0", () => {
  test("in every result, for a learner that ignores its data", async () => {
    expect(tinyIn(await check(blind))).not.toEqual([]);
    expect(tinyIn(await page.check(blind))).toEqual([]);
  });

  test("when the losses, and so the rounding, are large", async () => {
    const large = withLosses(blind, (loss) => loss * 7.7e8);
    expect((await page.check(large, { results: ["lemma-1"] })).results[0].claims[0]).toMatchObject({
      lhs: 0,
      rhs: 0,
    });
  });

  test("in an expression, and on either side of a claim", async () => {
    const remainder = "gen - lambda * (log_W_Gibbs_PTheta - log_W_Gibbs_W + mutual + lautum)";
    expect(await shown(coin, remainder)).toBe(0);
    expect(await shown(coin, `sqrt(abs(${remainder}))`)).toBe(0);
    const [{ claim }] = await page.evaluate(coin, [`1 >= ${remainder}`]);
    expect(claim.rhs).toBe(0);
  });

  test("along a sweep", async () => {
    const { series } = await page.sweep(blind, { parameter: "n", expressions: ["gen", "mutual"] });
    expect(new Set(series.flat())).toEqual(new Set([0]));
  });
});

describe("a value that is tiny and accurate stays", () => {
  test("a relative entropy of 2·10⁻¹⁸", async () => {
    const modelMeasures = [
      [0.5 + 1e-9, 0.5 - 1e-9],
      [0.5, 0.5],
    ];
    const near = { ...coin, focus: { modelMeasures } };
    expect((await shown(near, "atDataset_D_P1_P2")) / 2e-18).toBeCloseTo(1, 5);
    const { results } = await page.check(near, { results: ["corollary-38"] });
    const term = results[0].claims[0].terms.find(({ name }) => name === "atDataset_D_P1_P2");
    expect(term.unscaled / 2e-18).toBeCloseTo(1, 5);
  });

  test("gen, when every loss is tiny", async () => {
    const tiny = withLosses({ ...coin, algorithm: { kind: "erm" } }, (loss) => loss * 1e-20);
    const { gen } = (await check(tiny, { results: [] })).quantities;
    expect(gen).toBeGreaterThan(0);
    expect((await page.check(tiny, { results: [] })).quantities.gen).toBe(gen);
    expect(await shown(tiny, "gen")).toBe(gen);
  });

  test("a small gen between huge risks", async () => {
    const shifted = withLosses(coin, (loss) => loss + 9e8);
    expect(await shown(shifted, "gen")).toBeCloseTo(await shown(coin, "gen"), 5);
  });

  test("a product with a tiny number", async () => {
    expect(await shown(coin, "1e-30 * gen")).toBe(1e-30 * (await shown(coin, "gen")));
  });
});

test.each([...gallery])("on %s, nothing else is changed", async (_, scenario) => {
  const [plain, cleared] = [valuesIn(await check(scenario)), valuesIn(await page.check(scenario))];
  const changed = plain.filter(([, value], index) => value !== cleared[index][1]);
  expect(changed.filter(([, value]) => Math.abs(value) > 1e-10)).toEqual([]);
  expect(cleared.filter(([, value]) => value < 0 && value > -1e-13)).toEqual([]);
});

test("a relative entropy between normal laws that differ only by rounding is 0", async () => {
  const gibbsByHand = {
    version: 1,
    space: "gaussian",
    n: 3,
    data: { mean: [0.3], covariance: [[0.7]] },
    gibbs: { lambda: 0.7 },
    algorithm: {
      kind: "shrinkage",
      gain: "(2/0.7)/(1+2/0.7)",
      offset: [0],
      covariance: [["1/(1+2/0.7)"]],
    },
  };
  expect(await shown(gibbsByHand, "D_W_Gibbs")).toBe(0);
});
