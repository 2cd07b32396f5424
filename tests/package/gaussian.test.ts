import { check, evaluate, gaussianMeasures } from "gaplab";
import { describe, expect, test } from "vitest";
import { setAt } from "../../web/base/scenario/paths.ts";
import { gallery } from "../../web/lab/catalogue/gallery.ts";
import { referenceScenario } from "./reference.ts";

const normal = (mean, variance) => ({ mean: [mean], covariance: [[variance]] });
const shrinkage = (gain, variance) => ({
  kind: "shrinkage",
  gain,
  offset: [0],
  covariance: [[variance]],
});
const line = (changes = {}) => ({
  version: 1,
  space: "gaussian",
  n: 4,
  data: normal(1, 1.5),
  algorithm: shrinkage(0.8, 0.25),
  ...changes,
});
const plane = (changes = {}) => ({ ...referenceScenario("gaussian"), focus: {}, ...changes });

const resultOf = async (scenario, id) => (await check(scenario, { results: [id] })).results[0];
const unmet = (result) => result.hypotheses.find(({ met }) => !met);
const valuesOf = async (scenario, ...texts) =>
  (await evaluate(scenario, texts)).map(({ value }) => value);
const idsWith = (report, verdict) =>
  report.results.filter((result) => result.verdict === verdict).map(({ id }) => id);

test.each([1, 1e3, 1e9, 1e12, 1e100])("n = %d keeps every digit", async (n) => {
  const report = await check(line({ n }));
  const { gen, mutual, lautum, pointMutual } = report.quantities;
  const signal = (0.64 * 1.5) / n;
  expect(gen / ((2 * 0.8 * 1.5) / n)).toBeCloseTo(1, 13);
  expect(mutual / (Math.log1p(signal / 0.25) / 2)).toBeCloseTo(1, 13);
  expect((mutual + lautum) / (signal / 0.25)).toBeCloseTo(1, 13);
  expect(pointMutual / (-Math.log1p(-signal / n / (signal + 0.25)) / 2)).toBeCloseTo(1, 13);
  expect(idsWith(report, "fails")).toEqual([]);
});

describe("an algorithm without noise", () => {
  test("has infinite information, finite gen, and finite information in one point", async () => {
    const report = await check(line({ algorithm: shrinkage(1, 0) }));
    expect(report.quantities).toMatchObject({ mutual: "inf", lautum: "inf" });
    expect(report.quantities.gen).toBeCloseTo(0.75, 14);
    expect(report.quantities.pointMutual).toBeCloseTo(Math.log(4 / 3) / 2, 14);
    const lemma6 = report.results.find(({ id }) => id === "lemma-6");
    expect(lemma6).toMatchObject({ verdict: "not-applicable", regardless: "holds" });
    expect(unmet(lemma6).witness).toContain("a single point");
  });

  test("reveals its only point", async () => {
    const { quantities } = await check(line({ n: 1, algorithm: shrinkage(1, 0) }));
    expect(quantities).toMatchObject({ pointMutual: "inf", pointLautum: "inf" });
  });

  test("reveals nothing if it ignores the data", async () => {
    const scenario = line({ algorithm: shrinkage(0, 0) });
    expect(await valuesOf(scenario, "gen", "mutual", "lautum", "crossD_W_W")).toEqual([0, 0, 0, 0]);
    expect((await resultOf(scenario, "theorem-26")).verdict).toBe("holds");
  });

  test("may be noiseless in one direction only", async () => {
    const covariance = [
      [0.1, 0.3],
      [0.3, 0.9],
    ];
    const scenario = setAt(plane(), "algorithm.covariance", covariance);
    expect(unmet(await resultOf(scenario, "lemma-3")).witness).toContain("a line");
    // Along the line the variance is 1, and the tilt multiplies the precision by 1 + 2/λ.
    const [own, entropy, cross] = await valuesOf(scenario, "D_W_W", "H_W", "crossD_W_GibbsW");
    expect([entropy, cross]).toEqual(["-inf", "inf"]);
    expect(own).toBeCloseTo(0, 14);
    const { measures } = await gaussianMeasures(scenario, { term: "R_GibbsW" });
    expect(measures[0].components[0].major ** 2).toBeCloseTo(1 / (1 + 2 / 0.7), 14);
  });
});

test("the worst-case measure exists exactly above twice the largest variance", async () => {
  const covariance = [
    [1, 0.5],
    [0.5, 1],
  ];
  const at = (beta) => plane({ worstCase: { reference: { mean: [0, 0], covariance }, beta } });
  expect((await resultOf(at(3.000000001), "theorem-29")).verdict).toBe("holds");
  expect(unmet(await resultOf(at(3), "theorem-29")).witness).toContain("must exceed 3,");
  expect(await valuesOf(at(3), "logZ_PS", "R_Worst")).toEqual(["inf", null]);
  const { measures } = await gaussianMeasures(at(2), { scope: "atModel", measures: ["Worst"] });
  expect(measures[0]).toMatchObject({ threshold: expect.closeTo(3, 14), components: [] });
});

test("Lebesgue measure has infinite risk, and gives differential entropy", async () => {
  const scenario = line({ gibbs: { reference: "Lebesgue" } });
  const names = ["R_Q", "D_Q_W", "D_Q_Q", "log_W_Q_Q", "D_W_Q", "H_W"];
  const [risk, from, own, under, to, entropy] = await valuesOf(scenario, ...names);
  expect([risk, from, own, under]).toEqual(["inf", "inf", 0, "-inf"]);
  expect(entropy).toBeCloseTo(Math.log(2 * Math.PI * Math.E * 0.25) / 2, 14);
  expect(to).toBe(-entropy);
});

test("a rule that equals the Gibbs algorithm is the Gibbs algorithm", async () => {
  const gibbs = { reference: normal(0, 1), lambda: 1 };
  const judged = (algorithm) => resultOf(line({ gibbs, algorithm }), "corollary-20");
  expect((await judged(shrinkage("2/3", "1/3"))).verdict).toBe("holds");
  expect(unmet(await judged(shrinkage(0.6, "1/3"))).witness).toContain("gains");
  expect(unmet(await judged({ kind: "gibbs", lambda: 2 })).witness).toContain("variance 0.5");
});

test.each([
  ["gibbs", "dependsOnData", "theorem-11", "theorem-12"],
  ["worstCase", "dependsOnModel", "theorem-26", "theorem-27"],
])("a moving reference in %s breaks only what needs it fixed", async (part, flag, broken, kept) => {
  const scenario = line({ [part]: { [flag]: true } });
  const result = await resultOf(scenario, broken);
  expect(result).toMatchObject({ verdict: "not-applicable", regardless: "fails" });
  expect((await resultOf(scenario, kept)).verdict).toBe("holds");
});

test.each(["corollary-39", "corollary-45"])("%s is computed on the line only", async (id) => {
  expect((await resultOf(line(), id)).verdict).toBe("holds");
  const above = await resultOf(plane(), id);
  expect(above.verdict).toBe("not-computed");
  expect(above.reason).toContain("one dimension");
});

test.each([
  ["data.covariance[1][0]", 0.2, "data.covariance[1][0]", "symmetric"],
  ["data.covariance[0][0]", 0, "data.covariance[0][0]", "more than 0"],
  ["data.covariance[0][0]", 0.15, "data.covariance", "singular"],
  ["data.covariance[0][0]", 0.1, "data.covariance", "positive definite"],
  ["algorithm.covariance[0][0]", 0, "algorithm.covariance", "positive definite"],
  ["gibbs.reference.mean", [0], "gibbs.reference.mean", "2 dimensions"],
  ["gibbs.lambda", 0, "gibbs.lambda", "more than 0"],
  ["worstCase.reference.mean[1]", "inf", "worstCase.reference.mean[1]", "between"],
  ["data.mean", Array(100_000).fill(0), "data.mean", "10 dimensions"],
  ["focus.dataset", [[0, 0]], "focus.dataset", "n is 4"],
  ["focus.alpha", 2, "focus.alpha", "between 0 and 1"],
  ["focus.pointMeasures", [], "focus.pointMeasures", "needs 2"],
  ["n", 2.5, "n", "whole number"],
])("a bad %s is refused by name (%#)", async (field, value, path, words) => {
  await expect(check(setAt(plane(), field, value))).rejects.toMatchObject({
    path,
    message: expect.stringContaining(words),
  });
});

test("a pivot that rounds to just below a power of two is inverted correctly", async () => {
  const covariance = [
    [6144, 6144],
    [6144, 10240],
  ];
  const scenario = plane({ gibbs: { reference: { mean: [0, 0], covariance } } });
  const [entropy, toItself] = await valuesOf(scenario, "H_Q", "D_Q_Q");
  expect(entropy).toBeCloseTo(Math.log(2 * Math.PI * Math.E * Math.sqrt(6144 * 4096)), 12);
  expect(toItself).toBeCloseTo(0, 20);
});

test("the bounds' ingredients have closed forms, except the conditional information", async () => {
  const scenario = line({ algorithm: shrinkage(1, 0) });
  const names = ["sampleMutual_4", "rootSampleMutual^2", "lossVariance", "lossRange"];
  const [atPosition, squaredRoot, variance, range] = await valuesOf(scenario, ...names);
  expect(atPosition).toBeCloseTo(Math.log(4 / 3) / 2, 14);
  expect(squaredRoot).toBeCloseTo(atPosition, 14);
  expect(variance).toBeCloseTo(2 * (1.5 * 1.25) ** 2, 13);
  expect(range).toBe("inf");
  const [conditional, beyond] = await evaluate(scenario, ["conditionalMutual", "sampleMutual_5"]);
  expect(conditional.reason).toContain("finite spaces only");
  expect(beyond.reason).toContain("no position 5");
});

test.each([...gallery].filter(([, { space }]) => space === "gaussian"))(
  "the gallery's %s is valid, and its worst case exists",
  async (_, scenario) => {
    expect((await resultOf(scenario, "lemma-42")).verdict).toBe("holds");
  },
);
