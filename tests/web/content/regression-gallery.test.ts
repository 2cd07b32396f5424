// What the notes of the gallery's regressions say.

import { expect, test } from "vitest";
import { evaluate, featureCount, inputCount } from "#package";
import { setAt } from "../../../web/base/scenario/paths.ts";
import { galleryExample } from "../../../web/lab/catalogue/gallery.ts";
import { resultOn } from "./support.ts";

const example = (name) => galleryExample(`regression-${name}`);
const valueOn = async (scenario, term) => (await evaluate(scenario, [term]))[0].value;

test.each([
  ["overfit", 16, 12, "holds"],
  ["ridge", 16, 12, "holds"],
  ["descent", 16, 12, "holds"],
  ["bayes", 16, 12, "holds"],
  ["fourier", 32, 11, "holds"],
  ["wide", 16, 40, "not-applicable"],
])("%s has %i inputs and %i features, and Theorem 14 is “%s”", async (name, m, p, verdict) => {
  expect([inputCount(example(name)), featureCount(example(name))]).toEqual([m, p]);
  expect((await resultOn(example(name), "theorem-14")).verdict).toBe(verdict);
  expect((await resultOn(example(name), "lemma-42")).verdict).toBe("holds");
});

test.each([
  ["ridge", "degreesOfFreedom <= 8"],
  ["descent", "squaredBias <= sigma^2 / 10"],
  ["bayes", "lambda = 2 * sigma^2 / (m * n)"],
  ["bayes", "mutual + lautum = degreesOfFreedom"],
  ["fourier", "squaredBias >= 0.05"],
  ["wide", "trainRisk = 0"],
  ["wide", "testRisk = 2 * sigma^2"],
  ["wide", "mutual = inf"],
])("%s: %s", async (name, claim) => {
  expect((await evaluate(example(name), [claim]))[0].claim.verdict).toBe("holds");
});

test.each([
  ["overfit", "features.degree", 3, "testRisk", -1],
  ["ridge", "algorithm.penalty", 0, "testRisk", 1],
  ["descent", "algorithm.steps", 40, "trainRisk", -1],
  ["descent", "algorithm.steps", 40, "testRisk", 1],
  ["fourier", "data.truth", { formula: "x^2" }, "gen", 0],
])("%s: setting %s to %j moves %s in the direction %i", async (name, path, value, term, sign) => {
  const before = await valueOn(example(name), term);
  const after = await valueOn(setAt(example(name), path, value), term);
  expect(Math.abs(after - before) < 1e-12 ? 0 : Math.sign(after - before)).toBe(sign);
});
