import { describe, expect, test } from "vitest";
import {
  maximiseLoss,
  minimiseDivergence,
  minimiseRisk,
  problemAtFocus,
  solveProblem,
  sweep,
  triangles,
} from "#package";

const coin = {
  version: 1,
  loss: [
    [0, 1],
    [1, 0],
  ],
  n: 1,
  data: { kind: "iid", p: [0.5, 0.5] },
  algorithm: { kind: "gibbs" },
  gibbs: { lambda: "1/ln(3)" },
};

describe("the solver", () => {
  test("reads typed numbers, and gives values that survive JSON", async () => {
    const inside = await minimiseDivergence([0, 1], ["1/2", "50%"], "1/4");
    expect(inside.temperature).toBeCloseTo(1 / Math.log(3), 12);
    expect(inside.range).toEqual([0, 0.5]);
    expect(await minimiseRisk([0, 1], [0.5, 0.5], 0)).toMatchObject({ temperature: "inf" });
    expect(await maximiseLoss([0, 1], [0.5, 0.5], "ln(2)")).toMatchObject({
      regime: "extreme",
      masses: [0, 1],
    });
    expect(await minimiseRisk([0, 1], [0.5, 0.5], -1)).toMatchObject({ masses: null, risk: null });
  });

  test("names the argument at fault", async () => {
    await expect(minimiseRisk([0, -1], [0.5, 0.5], 1)).rejects.toMatchObject({ path: "risks[1]" });
    await expect(minimiseRisk([0, 1], [0.5, 0.5], "much")).rejects.toMatchObject({ path: "gamma" });
    await expect(minimiseRisk([], [], 1)).rejects.toMatchObject({ path: "reference" });
  });

  test("takes its bound from the scenario's λ", async () => {
    const { spec } = await problemAtFocus(coin, { seeksLoss: false, constraint: "risk" });
    const { bound, rival } = await solveProblem(spec);
    expect(bound).toBeCloseTo(0.25, 12);
    expect(rival.isFeasible).toBe(false);
  });
});

describe("a sweep", () => {
  const expressions = ["gen", "lambda * mutual"];

  test("over λ holds a tied Gibbs algorithm still, unless it is asked to move it", async () => {
    const held = await sweep(coin, { parameter: "lambda", expressions });
    expect(held.grid).toHaveLength(41);
    for (const [index, lambda] of held.grid.entries()) {
      expect(held.series[0][index]).toBeCloseTo(0.25, 12);
      expect(held.series[1][index]).toBeCloseTo(lambda * 0.130812035941137, 12);
    }
    const moved = await sweep(coin, { parameter: "lambda", expressions, movesAlgorithm: true });
    for (const [index, lambda] of moved.grid.entries()) {
      expect(moved.series[0][index]).toBeCloseTo(Math.tanh(0.5 / lambda) / 2, 12);
    }
  });

  test("over n lets go of the focus dataset, and has no points if a table fixes n", async () => {
    const query = { parameter: "n", expressions };
    const { grid, series } = await sweep({ ...coin, focus: { dataset: [1] } }, query);
    expect([grid[0], grid[1], grid.at(-1)]).toEqual([1, 2, 16]);
    expect(series[0][1]).toBeCloseTo(0.125, 12);
    const tabled = await sweep({ ...coin, data: { kind: "table", p: [0.5, 0.5] } }, query);
    expect(tabled.grid).toEqual([]);
  });

  test("of a large scenario does less, and says so", async () => {
    const large = { ...coin, n: 24, algorithm: { kind: "online", discount: 0.5 } };
    const overBeta = await sweep(large, { parameter: "beta", expressions: ["gen"] });
    expect(overBeta.reducedN).toBeLessThan(24);
    const overN = await sweep(large, { parameter: "n", expressions: ["gen"] });
    expect(overN.isCutShort).toBe(true);
    expect(overN.grid.at(-1)).toBeLessThan(24);
  });

  test("over β of a Gaussian scenario has gaps where no worst case exists", async () => {
    const data = { mean: [0], covariance: [[1]] };
    const gaussian = { version: 1, space: "gaussian", n: 5, data, algorithm: { kind: "gibbs" } };
    const { current, grid, series } = await sweep(gaussian, {
      parameter: "beta",
      expressions: ["D_V_Worst"],
    });
    expect(current).toBe(4);
    expect(series[0].map(Number.isFinite)).toEqual(grid.map((beta) => beta > 2));
  });

  test("can be cancelled", async () => {
    const controller = new AbortController();
    const options = { signal: controller.signal };
    const running = sweep({ ...coin, n: 20000 }, { parameter: "lambda", expressions }, options);
    controller.abort();
    await expect(running).rejects.toMatchObject({ name: "AbortError" });
  });
});

test("the Gibbs algorithm's triangle is right-angled, and another algorithm's is not", async () => {
  const sides = [["gen / lambda", "mutual", "lautum"]];
  const [gibbs] = await triangles(coin, sides);
  expect(gibbs.angle).toBeCloseTo(90, 8);
  expect(gibbs.lengths[1]).toBeCloseTo(Math.sqrt(0.130812035941137), 12);
  const [other] = await triangles({ ...coin, algorithm: { kind: "erm", noise: 0.1 } }, sides);
  expect(other).toMatchObject({ flaw: "none", isRight: false });
});
