import { runDescent } from "gaplab";
import { expect, test } from "vitest";

const last = (record) => record.frames.at(-1);

test("a seed gives one record, and another seed another", async () => {
  const run = (seed) => runDescent({ method: "langevin", runs: 100, steps: 3, seed });
  expect(await run(7)).toEqual(await run(7));
  expect(last(await run(8)).gen).not.toBe(last(await run(7)).gen);
});

test.each([
  ["langevin", "gaussian"],
  ["langevin", "signs"],
  ["sgd", "gaussian"],
  ["sgd", "signs"],
])("%s on %s data has gen = 2(1 − (1 − 2η)ᵏ)/n", async (method, data) => {
  const { frames } = await runDescent({ method, data, rate: 0.1, batch: 2, steps: 12, runs: 2e4 });
  for (const [step, { gen, genLow, genHigh, exactGen }] of frames.entries()) {
    expect(exactGen).toBeCloseTo((2 * (1 - 0.8 ** step)) / 4, 13);
    expect(Math.abs(gen - exactGen)).toBeLessThan(genHigh - genLow);
    expect(genHigh - genLow).toBeLessThan(0.07);
  }
});

test("the interval covers the exact gen about 95 times in 100", async () => {
  let covered = 0;
  for (let seed = 0; seed < 300; seed += 1) {
    const frame = last(await runDescent({ method: "sgd", runs: 400, steps: 3, seed }));
    covered += Number(frame.genLow <= frame.exactGen && frame.exactGen <= frame.genHigh);
  }
  expect(covered / 300).toBeGreaterThan(0.91);
  expect(covered / 300).toBeLessThan(0.985);
});

test("Langevin dynamics settles at λ/(1 − η), and its λ(I + L) is (1 − η) gen", async () => {
  const record = await runDescent({ method: "langevin", rate: 0.4, lambda: 3, runs: 2e4 });
  const { variance, mean, kurtosis, information, exactGen } = last(record);
  expect(record.gibbsVariance).toBe(1.5);
  expect(record.limitVariance).toBeCloseTo(2.5, 14);
  expect(variance / 2.5).toBeCloseTo(1, 1);
  expect(mean).toBeCloseTo(record.sampleMean, 1);
  expect(kurtosis / 3).toBeCloseTo(1, 1);
  expect(information / exactGen).toBeCloseTo(0.6, 12);
});

test("SGD on ±1 with η = ¼ settles on the uniform law", async () => {
  const record = await runDescent({ method: "sgd", data: "signs", runs: 4e4 });
  const { density, variance, kurtosis, information } = last(record);
  for (const [bin, height] of density.entries()) {
    const centre = record.from + ((bin + 0.5) * (record.to - record.from)) / density.length;
    expect(height).toBeCloseTo(Math.abs(centre) < 1 ? 0.5 : 0, 1);
  }
  expect(variance).toBeCloseTo(record.limitVariance, 2);
  expect(kurtosis).toBeCloseTo(1.8, 1);
  expect(information).toBeNaN();
});

test("a long run reports progress and can be cancelled", async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  const work = runDescent({ method: "langevin", runs: 1e6, steps: 1000 }, options);
  await expect(work).rejects.toMatchObject({ name: "AbortError" });
});

test.each([
  ["method", "adam"],
  ["rate", 1],
  ["n", 2.5],
  ["runs", 1e9],
  ["lambda", "hot"],
])("a bad %s is refused by name", async (path, value) => {
  await expect(runDescent({ method: "sgd", [path]: value })).rejects.toMatchObject({ path });
});
